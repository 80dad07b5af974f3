//! The tables of clusters.

use super::{
    published::ZCASH_GLV,
    text::{clock, code, count, ours, rounded, table},
};
use crate::results::{
    cycles::{P256, SECP256K1},
    designs::{Kind, Subject, WHOLE_PART},
    figures::Figures,
    host::OPENSSL,
    sustained,
};

pub fn whole_part(figures: &Figures) -> String {
    let openssl = figures.host.as_ref().and_then(|host| host.rates(P256, OPENSSL));
    let work = sustained::WHOLE_PART
        .iter()
        .flat_map(|&(curve, all)| all.iter().map(move |&it| (curve, it)));
    let rows = work.map(|(curve, operation)| {
        let peer = match (curve, operation) {
            (P256, "sign") => {
                format!("{}: OpenSSL, one processor", ours(openssl.map(|it| it.sign), rounded))
            }
            (P256, _) => {
                format!("{}: OpenSSL, one processor", ours(openssl.map(|it| it.verify), rounded))
            }
            (SECP256K1, "verify") => {
                let rate = ZCASH_GLV.ms(ZCASH_GLV.verify).map(|ms| 1000.0 / ms);
                format!("{}: zcash-fpga with GLV, VU37P", ours(rate, rounded))
            }
            ("Ed25519", _) => "about 1,000,000: Wiredancer, VU9P".into(),
            ("X25519", _) => "over 32,000: Sasdrich and Güneysu, Zynq 7020".into(),
            _ => String::new(),
        };
        let cycles = ours(figures.sustained(WHOLE_PART, curve, operation), count);
        let rate = ours(figures.per_second(WHOLE_PART, curve, operation), rounded);
        [curve.into(), code(operation), cycles, ours(figures.mhz(WHOLE_PART), clock), rate, peer]
    });
    table(["Curve", "Operation", "Cycles for each", "Clock", "A second", "Others, a second"], rows)
}

pub fn scaling(figures: &Figures) -> String {
    let rows = Subject::all().into_iter().filter(|it| it.kind == Kind::Scaling).map(|subject| {
        let cycles = figures.sustained(&subject.name, SECP256K1, "verify");
        let share = ours(figures.share_of_linear(&subject), |it| format!("{:.1}%", 100.0 * it));
        [subject.cores.unwrap_or(1).to_string(), ours(cycles, count), share]
    });
    table(["Cores", "Cycles for each verification", "Share of linear"], rows)
}
