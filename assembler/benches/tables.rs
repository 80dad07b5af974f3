//! How long tables of points take to assemble: `cargo bench -p ecc19-assembler`.

use std::time::Instant;

use ecc19_assembler::{Error, NoIncludes, Source, assemble};

const RUNS: usize = 11;
const CURVES: [(&str, &str); 2] = [
    ("secp256k1", ".curve secp256k1"),
    ("P-521, checks included", include_str!("../tests/p521.e19")),
];
const SCALARS: [(&str, &str); 2] = [
    ("comb", "sum(tooth, 6, (2 * (i >> tooth & 1) - 1) << (curve.bits / 6 * tooth)) << i / 64 * 8"),
    ("dense", "n / (i + 3) + i"),
];

fn main() -> Result<(), Error> {
    for (curve, prelude) in CURVES {
        for (scalars, k) in SCALARS {
            let tables =
                format!(".table xs, 192, i, point_x({k})\n.table ys, 192, i, point_y({k})");
            let source = Source::new("tables.e19", format!("{prelude}\n{tables}"));
            let mut times = Vec::new();
            for _ in 0..RUNS {
                let start = Instant::now();
                assemble(&source, &NoIncludes, &[])?;
                times.push(start.elapsed());
            }
            times.sort();
            println!("{curve}: 192 {scalars} points in {:.1?} (median of {RUNS})", times[RUNS / 2]);
        }
    }
    Ok(())
}
