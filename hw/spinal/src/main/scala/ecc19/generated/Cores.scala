// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.Step._
import ecc19.{Cycles, DatapathKind, LongUnit, Profile, Timing, UnitKind}

object Cores {
  val All: Seq[Profile] = Seq(
    Profile(
      name = "standard",
      id = 1,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 16,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 4), delivery = Cycles(6, 4)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
    Profile(
      name = "wide",
      id = 2,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 521,
      wordBits = 528,
      maxGrains = 9,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 8,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 8), delivery = Cycles(4, 8)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
    Profile(
      name = "fast",
      id = 3,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Dsp,
      digitBits = 32,
      timing = Timing(
        overlaps = true,
        register = 2,
        state = 3,
        redirect = 2,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(0, 2), delivery = Cycles(6, 2)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(13, 148), delivery = Cycles(13, 148)),
        )
      )
    ),
    Profile(
      name = "compact",
      id = 4,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.DigitSerial,
      digitBits = 16,
      timing = Timing(
        overlaps = false,
        register = 36,
        state = 36,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(36, 72), delivery = Cycles(0, 72)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(36, 2664), delivery = Cycles(0, 2664)),
        )
      )
    ),
    Profile(
      name = "gf163",
      id = 5,
      mapVersion = 1,
      field = 2,
      features = Set("base", "fused"),
      polynomial = Some(BigInt("c9", 16).setBit(163)),
      inversion = Seq(Keep, Copy, KeepPower, Square(1), MultiplyByPower, KeepPower, Square(2), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(2), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(1), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(1), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), MultiplyByPower, Square(1)),
      maxBits = 163,
      wordBits = 168,
      maxGrains = 3,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 163,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
        )
      )
    ),
    Profile(
      name = "gf233",
      id = 6,
      mapVersion = 1,
      field = 2,
      features = Set("base", "fused"),
      polynomial = Some(BigInt("4000000000000000001", 16).setBit(233)),
      inversion = Seq(Keep, Copy, KeepPower, Square(1), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(1), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(1), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, Square(1)),
      maxBits = 233,
      wordBits = 240,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 233,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
        )
      )
    ),
    Profile(
      name = "gf283",
      id = 7,
      mapVersion = 1,
      field = 2,
      features = Set("base", "fused"),
      polynomial = Some(BigInt("10a1", 16).setBit(283)),
      inversion = Seq(Keep, Copy, KeepPower, Square(1), MultiplyByPower, KeepPower, Square(2), MultiplyByPower, KeepPower, Square(3), Square(1), MultiplyByPower, KeepPower, Square(3), Square(3), Square(2), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(2), MultiplyByPower, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(1), MultiplyByPower, Square(1), MultiplyByKept, KeepPower, Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), Square(3), MultiplyByPower, Square(1)),
      maxBits = 283,
      wordBits = 288,
      maxGrains = 5,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 283,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0)),
        )
      )
    ),
    Profile(
      name = "vault",
      id = 8,
      mapVersion = 2,
      field = 1,
      features = Set("base", "order", "multiples", "logic", "ports"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 8,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 8), delivery = Cycles(4, 8)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
  )

  val Variants: Seq[Profile] = Seq(
    Profile(
      name = "standard-1",
      id = 1,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 1,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 64), delivery = Cycles(4, 64)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
    Profile(
      name = "standard-2",
      id = 1,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 2,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 32), delivery = Cycles(4, 32)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
    Profile(
      name = "standard-4",
      id = 1,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 4,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 16), delivery = Cycles(4, 16)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
    Profile(
      name = "standard-8",
      id = 1,
      mapVersion = 1,
      field = 1,
      features = Set("base", "order", "multiples"),
      polynomial = None,
      inversion = Seq(),
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      datapath = DatapathKind.Fabric,
      digitBits = 8,
      timing = Timing(
        overlaps = true,
        register = 4,
        state = 3,
        redirect = 3,
        longUnits = Seq(
          LongUnit(UnitKind.Multiplier, count = 1, interval = Cycles(2, 8), delivery = Cycles(4, 8)),
          LongUnit(UnitKind.Inverter, count = 1, interval = Cycles(2, 296), delivery = Cycles(2, 296)),
        )
      )
    ),
  )
}
