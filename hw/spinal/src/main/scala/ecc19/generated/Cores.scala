// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.{Cycles, Profile, Timing, UnitTiming}

object Cores {
  val All: Seq[Profile] = Seq(
    Profile(
      name = "standard",
      id = 1,
      field = 1,
      maxBits = 256,
      wordBits = 256,
      maxGrains = 4,
      codeWords = 4096,
      dataWords = 512,
      digitBits = 8,
      timing = Timing(
        register = 4,
        state = 3,
        redirect = 3,
        multiplier = UnitTiming(interval = Cycles(2, 8), delivery = Cycles(4, 8)),
        inverter = UnitTiming(interval = Cycles(2, 296), delivery = Cycles(2, 296))
      )
    ),
    Profile(
      name = "wide",
      id = 2,
      field = 1,
      maxBits = 521,
      wordBits = 528,
      maxGrains = 9,
      codeWords = 4096,
      dataWords = 512,
      digitBits = 8,
      timing = Timing(
        register = 4,
        state = 3,
        redirect = 3,
        multiplier = UnitTiming(interval = Cycles(2, 8), delivery = Cycles(4, 8)),
        inverter = UnitTiming(interval = Cycles(2, 296), delivery = Cycles(2, 296))
      )
    ),
  )
}
