//! The README's table of figures.

use anyhow::{Context, Result};

use super::text::{Unit, clock, code, count, ours, rounded, table, time};
use crate::results::{
    cycles::{Operation, SECP256K1},
    designs::{SMALL, Target, VAULT, WHOLE_PART},
    figures::Figures,
};

const HEAD: [&str; 7] = ["Core", "LUTs", "DSP", "BRAM36", "Clock", "Sign", "Verify"];

/// `readme`, with the record's figures in its table.
pub fn updated(readme: &str, figures: &Figures) -> Result<String> {
    let head = format!("| {} |", HEAD.join(" | "));
    let (before, rest) = readme.split_once(&head).context("the README has no table of figures")?;
    let (_, after) = rest.split_once("\n\n").context("the README ends in its table of figures")?;
    Ok(format!("{before}{}\n\n{after}", table(HEAD, rows(figures))))
}

fn rows(figures: &Figures) -> impl Iterator<Item = [String; HEAD.len()]> {
    let designs = [
        (SMALL, "`compact`, with small memories".into()),
        ("compact", code("compact")),
        ("standard", code("standard")),
        ("fast", code("fast")),
        (WHOLE_PART, "`fast`, two cores".into()),
        (VAULT, "`vault`, which verifies what it signs".into()),
    ];
    designs.into_iter().map(|(design, title)| {
        let area = figures.area(design, Target::Xc7);
        let [luts, dsps, brams] =
            [area.map(|it| it.luts as f64), area.map(|it| it.dsps as f64), area.map(|it| it.brams)]
                .map(|it| ours(it, count));
        let [sign, verify] =
            [(Operation::Sign, "sign"), (Operation::Verify, "verify")].map(|(operation, name)| {
                let rate: Unit = |it| format!("{} a second", rounded(it));
                match design {
                    WHOLE_PART => ours(figures.per_second(design, SECP256K1, name), rate),
                    _ => ours(figures.ms(design, SECP256K1, operation), time),
                }
            });
        [title, luts, dsps, brams, ours(figures.mhz(design), clock), sign, verify]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_table_changes_and_it_has_no_figure_that_the_record_lacks() {
        let readme = format!("before\n{}\n\nafter\n", table(HEAD, [HEAD.map(|_| "1".into())]));
        let figures = Figures::of_signer("standard", 18_000, 11_000, Some(60.0));
        let new = updated(&readme, &figures).unwrap();
        assert!(new.starts_with("before\n| Core") && new.ends_with("|\n\nafter\n"), "{new}");
        assert!(
            new.contains("| `standard` | 11,000 | 0 | 0 | 60.0 MHz | 0.300 ms | not measured |"),
            "{new}"
        );
        assert!(!new.contains("| 1 |") && updated(&new, &figures).unwrap() == new);
    }
}
