// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.{Access, BusRegister, BusWindow}

object RegisterMap {
  val AddressBits: Int = 18
  val IdentityValue: Int = 0x45433139
  val WordStride: Int = 128

  object Register {
    val Identity: BusRegister = BusRegister(0x00, Access.Read, since = 1)
    val Version: BusRegister = BusRegister(0x04, Access.Read, since = 1)
    val Core: BusRegister = BusRegister(0x08, Access.Read, since = 1)
    val Field: BusRegister = BusRegister(0x0c, Access.Read, since = 1)
    val MaxBits: BusRegister = BusRegister(0x10, Access.Read, since = 1)
    val CodeCapacity: BusRegister = BusRegister(0x14, Access.Read, since = 1)
    val DataCapacity: BusRegister = BusRegister(0x18, Access.Read, since = 1)
    val Images: BusRegister = BusRegister(0x1c, Access.Read, since = 2)
    val Command: BusRegister = BusRegister(0x20, Access.Write, since = 1)
    val Status: BusRegister = BusRegister(0x24, Access.Read, since = 1)
    val InterruptEnable: BusRegister = BusRegister(0x28, Access.ReadWrite, since = 1)
    val Entry: BusRegister = BusRegister(0x2c, Access.WriteIdle, since = 1)
    val Budget: BusRegister = BusRegister(0x30, Access.WriteIdle, since = 1)
    val Cycles: BusRegister = BusRegister(0x34, Access.Read, since = 1)
    val TrapCause: BusRegister = BusRegister(0x38, Access.Read, since = 1)
    val TrapAddress: BusRegister = BusRegister(0x3c, Access.Read, since = 1)
    val TrapCode: BusRegister = BusRegister(0x40, Access.Read, since = 1)
    val Waited: BusRegister = BusRegister(0x44, Access.Read, since = 2)
    val Image: BusRegister = BusRegister(0x48, Access.WriteIdle, since = 2)
    val Piece: BusRegister = BusRegister(0x4c, Access.Write, since = 2)
    val Bits: BusRegister = BusRegister(0x50, Access.WriteLoading, since = 1)
    val CodeEnd: BusRegister = BusRegister(0x54, Access.WriteLoading, since = 1)
    val ConstantEnd: BusRegister = BusRegister(0x58, Access.WriteLoading, since = 1)
    val InputEnd: BusRegister = BusRegister(0x5c, Access.WriteLoading, since = 1)
    val ScratchEnd: BusRegister = BusRegister(0x60, Access.WriteLoading, since = 1)
    val DataEnd: BusRegister = BusRegister(0x64, Access.WriteLoading, since = 1)
    val Checksum: BusRegister = BusRegister(0x68, Access.WriteLoading, since = 1)
    val Pieces: BusRegister = BusRegister(0x6c, Access.Read, since = 2)
    val All: Seq[BusRegister] = Seq(Identity, Version, Core, Field, MaxBits, CodeCapacity, DataCapacity, Images, Command, Status, InterruptEnable, Entry, Budget, Cycles, TrapCause, TrapAddress, TrapCode, Waited, Image, Piece, Bits, CodeEnd, ConstantEnd, InputEnd, ScratchEnd, DataEnd, Checksum, Pieces)
  }

  object Command {
    val BeginLoad: Int = 1
    val Commit: Int = 2
    val Start: Int = 3
    val Wipe: Int = 4
    val Acknowledge: Int = 5
    val Claim: Int = 6
    val Select: Int = 7
  }

  object Status {
    val Busy: Int = 0
    val Loading: Int = 1
    val Loaded: Int = 2
    val Done: Int = 3
    val Claimed: Int = 4
    val Hungry: Int = 5
    val Working: Int = 6
    val Starved: Int = 7
    val Unhealthy: Int = 8
    val Clustered: Int = 9
  }

  object Window {
    val Message: BusWindow = BusWindow(0x800, 0x80)
    val Slots: BusWindow = BusWindow(0x1000, 0x800)
    val Code: BusWindow = BusWindow(0x8000, 0x8000)
    val Rom: BusWindow = BusWindow(0x10000, 0x10000)
    val Data: BusWindow = BusWindow(0x20000, 0x20000)
  }

  object Cluster {
    val MaxCores: Int = 16
    val PartwayBit: Int = 8

    object Register {
      val Cores: BusRegister = BusRegister(0x70, Access.Read, since = 1)
      val Queue: BusRegister = BusRegister(0x74, Access.ReadWrite, since = 1)
      val Jobs: BusRegister = BusRegister(0x78, Access.Read, since = 1)
      val Tag: BusRegister = BusRegister(0x7c, Access.ReadWrite, since = 1)
    }

    object Queue {
      val Closed: Int = 0
      val Registers: Int = 1
      val Streams: Int = 2
    }

    object Verdict {
      val Malformed: Int = 256
      val Wiped: Int = 257
    }
  }

  /** The first limbs of an image's file. */
  object Header {
    val Magic: Int = 0
    val Version: Int = 1
    val Length: Int = 2
    val Field: Int = 3
    val Bits: Int = 4
    val CodeEnd: Int = 5
    val ConstantEnd: Int = 6
    val InputEnd: Int = 7
    val ScratchEnd: Int = 8
    val DataEnd: Int = 9
    val Limbs: Int = 10
  }
}
