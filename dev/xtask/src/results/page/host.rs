//! The engines' speed on a host, beside software libraries.

use super::text::{NOT_MEASURED, code, factor, ours, rounded, table};
use crate::results::{
    cycles::{P256, SECP256K1},
    figures::Figures,
    host::{Compilation, Host, INTERPRETER, JIT, OPENSSL},
};

/// The curve, who is measured, and the title.
const ROWS: &[(&str, &str, &str)] = &[
    (P256, JIT, "`--engine jit`"),
    (P256, INTERPRETER, "`--engine interp`"),
    (P256, "p256", "RustCrypto's p256"),
    (P256, OPENSSL, "`openssl speed ecdsap256`"),
    (SECP256K1, JIT, "`--engine jit`"),
    (SECP256K1, INTERPRETER, "`--engine interp`"),
    (SECP256K1, "k256", "RustCrypto's k256"),
];

pub fn rates(figures: &Figures) -> String {
    let host = figures.host.as_ref();
    let rows = ROWS.iter().map(|&(curve, who, title)| {
        let rates = host.and_then(|host| host.rates(curve, who));
        let [sign, verify] = [rates.map(|it| it.sign), rates.map(|it| it.verify)];
        let lead = host.and_then(|host| host.lead_over(curve, who)).filter(|_| who != JIT);
        let lead = lead.map(factor).unwrap_or_default();
        [curve.into(), title.into(), ours(sign, rounded), ours(verify, rounded), lead]
    });
    let head = [
        "Curve",
        "Computed by",
        "Signatures a second",
        "Verifications a second",
        "`jit` verifies this many times as fast",
    ];
    table(head, rows)
}

pub fn compilation(figures: &Figures) -> String {
    describe(figures, |host| {
        let Compilation { curve, core, compile_seconds } = &host.slowest_compilation;
        format!("{} s, for {curve} on {}", rounded(*compile_seconds), code(core))
    })
}

pub fn machine(figures: &Figures) -> String {
    describe(figures, |host| format!("{}, {}, {}", host.processor, code(&host.llvm), host.openssl))
}

fn describe(figures: &Figures, text: impl FnOnce(&Host) -> String) -> String {
    figures.host.as_ref().map_or_else(|| NOT_MEASURED.into(), text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_stands_beside_the_jit_or_is_not_measured() {
        let host = Some(Host::verifying(6_000.0, 100.0, 12_000.0, 1.0));
        let table = rates(&Figures { host, ..Figures::default() });
        assert!(table.contains("| P-256 | `--engine interp` | 1.00 | 100 | 60.0× |"));
        assert!(table.contains("| `openssl speed ecdsap256` | 1.00 | 12,000 | 0.500× |"));
        assert!(table.contains("| RustCrypto's k256 | not measured | not measured |  |"));
    }
}
