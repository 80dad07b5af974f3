//! Other designs, with their figures as published.

use crate::results::{cycles::SECP256K1, figures};

/// A 7-series slice has four LUTs, so a count of slices bounds the LUTs from above.
pub const LUTS_PER_SLICE: f64 = 4.0;

#[derive(Clone, Copy)]
pub enum Logic {
    Luts(f64),
    Slices(f64),
}

/// One design on one curve. The operations are in cycles.
#[derive(Clone, Copy)]
pub struct Published {
    pub name: &'static str,
    pub curve: &'static str,
    pub sign: Option<f64>,
    pub verify: Option<f64>,
    /// A scalar multiplication.
    pub multiply: Option<f64>,
    /// Its time, from a source that gives neither cycles nor a clock.
    pub multiply_ms: Option<f64>,
    pub mhz: Option<f64>,
    pub logic: Option<Logic>,
    pub dsps: Option<f64>,
    pub brams: Option<f64>,
    pub tool_and_device: &'static str,
}

impl Published {
    pub fn ms(&self, cycles: Option<f64>) -> Option<f64> {
        Some(figures::ms(cycles?, self.mhz?))
    }

    /// The cycles and the milliseconds of signing, verifying and multiplying.
    pub fn costs(&self) -> [(Option<f64>, Option<f64>); 3] {
        let cost = |cycles, ms: Option<f64>| (cycles, ms.or(self.ms(cycles)));
        [cost(self.sign, None), cost(self.verify, None), cost(self.multiply, self.multiply_ms)]
    }

    /// The LUTs, or the most that its slices can hold.
    pub fn luts(&self) -> Option<f64> {
        self.logic.map(|logic| match logic {
            Logic::Luts(luts) => luts,
            Logic::Slices(slices) => slices * LUTS_PER_SLICE,
        })
    }
}

const fn design(
    name: &'static str,
    curve: &'static str,
    tool_and_device: &'static str,
) -> Published {
    Published {
        name,
        curve,
        sign: None,
        verify: None,
        multiply: None,
        multiply_ms: None,
        mhz: None,
        logic: None,
        dsps: None,
        brams: None,
        tool_and_device,
    }
}

pub const NGUYEN: Published = Published {
    sign: Some(654_000.0),
    multiply: Some(163_000.0),
    mhz: Some(110.44),
    logic: Some(Logic::Luts(23_187.0)),
    dsps: Some(0.0),
    brams: Some(8.0),
    ..design("Nguyen et al. (2025)", SECP256K1, "Vivado, Artix-7")
};

pub const KIEU: Published = Published {
    sign: Some(1_078_000.0),
    verify: Some(2_158_000.0),
    mhz: Some(135.96),
    logic: Some(Logic::Slices(4_929.0)),
    dsps: Some(0.0),
    ..design("Kieu-Do-Nguyen et al., two curves", "P-256", "Vivado, Virtex-7")
};
pub const KIEU_FOUR_CURVES: Published = Published {
    name: "Kieu-Do-Nguyen et al., four curves",
    curve: "P-384",
    sign: Some(2_438_000.0),
    verify: Some(4_986_000.0),
    mhz: Some(109.7),
    logic: Some(Logic::Slices(11_401.0)),
    ..KIEU
};
/// Of the design with four curves, as an ASIC.
pub const KIEU_GATES: f64 = 377_471.0;

pub const HE: Published = Published {
    multiply: Some(1_763_000.0),
    mhz: Some(222.2),
    logic: Some(Logic::Slices(1_439.0)),
    dsps: Some(2.0),
    brams: Some(2.0),
    ..design("He et al. (2023)", "any of 256 bits", "Vivado, Kintex-7")
};

pub const ZCASH: Published = Published {
    verify: Some(20_224.0),
    mhz: Some(200.0),
    logic: Some(Logic::Luts(57_697.0)),
    dsps: Some(144.0),
    brams: Some(2.0),
    ..design("zcash-fpga", SECP256K1, "its design document, VU37P")
};
pub const ZCASH_GLV: Published = Published {
    name: "zcash-fpga, with GLV",
    verify: Some(10_100.0),
    logic: Some(Logic::Luts(98_792.0)),
    ..ZCASH
};

const fn otbn(curve: &'static str) -> Published {
    design("OpenTitan's OTBN", curve, "its documentation")
}

pub const OTBN: Published = Published {
    sign: Some(704_126.0),
    verify: Some(420_220.0),
    multiply: Some(670_089.0),
    ..otbn("P-256")
};
pub const OTBN_X25519: Published = Published { multiply: Some(114_488.0), ..otbn("X25519") };

/// The designs that are hardened against side channels.
pub const HARDENED: [Published; 4] = [
    OTBN,
    Published {
        sign: Some(1_697_985.0),
        verify: Some(1_075_092.0),
        multiply: Some(1_632_638.0),
        ..otbn("P-384")
    },
    OTBN_X25519,
    Published {
        sign: Some(736_978.0),
        verify: Some(960_404.0),
        multiply: Some(717_421.0),
        ..design("Caliptra", "P-384", "its specification")
    },
];

pub const AWALUDIN: Published = Published {
    multiply_ms: Some(0.138),
    ..design("Awaludin et al. (2021)", "any of 256 bits", "its abstract, Kintex-7")
};

pub const SAJID: Published = Published {
    multiply: Some(3_244.0),
    mhz: Some(179.8),
    logic: Some(Logic::Luts(24_533.0)),
    ..design("Sajid et al. (2021)", "Edwards, GF(2^233)", "ISE, Virtex-7")
};

const fn abebe(curve: &'static str, [cycles, mhz, luts, dsps, brams]: [f64; 5]) -> Published {
    Published {
        multiply: Some(cycles),
        mhz: Some(mhz),
        logic: Some(Logic::Luts(luts)),
        dsps: Some(dsps),
        brams: Some(brams),
        ..design("Abebe et al. (2022)", curve, "Vivado HLS, Kintex-7")
    }
}

/// Each with our core for the same field.
pub const ABEBE: [(&str, Published); 3] = [
    ("gf163", abebe("GF(2^163)", [1_031.0, 324.52, 2_877.0, 32.0, 4.0])),
    ("gf233", abebe("GF(2^233)", [1_098.0, 345.324, 3_168.0, 64.0, 6.0])),
    ("gf283", abebe("GF(2^283)", [1_194.0, 375.745, 3_225.0, 64.0, 6.0])),
];

pub const ALL: &[Published] = &[
    NGUYEN,
    ZCASH,
    ZCASH_GLV,
    AWALUDIN,
    HE,
    KIEU,
    Published { curve: "Ed25519", sign: Some(925_000.0), ..KIEU },
    KIEU_FOUR_CURVES,
    Published {
        curve: "P-521",
        sign: Some(4_571_000.0),
        verify: Some(9_141_000.0),
        ..KIEU_FOUR_CURVES
    },
    SAJID,
    ABEBE[0].1,
    ABEBE[1].1,
    ABEBE[2].1,
];
