// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.{Access, BusRegister, BusWindow}

object RegisterMap {
  val AddressBits: Int = 18
  val IdentityValue: Int = 0x45433139
  val VersionValue: Int = 1
  val WordStride: Int = 128

  object Register {
    val Identity: BusRegister = BusRegister(0x00, Access.Read)
    val Version: BusRegister = BusRegister(0x04, Access.Read)
    val Core: BusRegister = BusRegister(0x08, Access.Read)
    val Field: BusRegister = BusRegister(0x0c, Access.Read)
    val MaxBits: BusRegister = BusRegister(0x10, Access.Read)
    val CodeCapacity: BusRegister = BusRegister(0x14, Access.Read)
    val DataCapacity: BusRegister = BusRegister(0x18, Access.Read)
    val Command: BusRegister = BusRegister(0x20, Access.Write)
    val Status: BusRegister = BusRegister(0x24, Access.Read)
    val InterruptEnable: BusRegister = BusRegister(0x28, Access.ReadWrite)
    val Entry: BusRegister = BusRegister(0x2c, Access.WriteIdle)
    val Budget: BusRegister = BusRegister(0x30, Access.WriteIdle)
    val Cycles: BusRegister = BusRegister(0x34, Access.Read)
    val TrapCause: BusRegister = BusRegister(0x38, Access.Read)
    val TrapAddress: BusRegister = BusRegister(0x3c, Access.Read)
    val TrapCode: BusRegister = BusRegister(0x40, Access.Read)
    val Bits: BusRegister = BusRegister(0x50, Access.WriteLoading)
    val CodeEnd: BusRegister = BusRegister(0x54, Access.WriteLoading)
    val ConstantEnd: BusRegister = BusRegister(0x58, Access.WriteLoading)
    val InputEnd: BusRegister = BusRegister(0x5c, Access.WriteLoading)
    val ScratchEnd: BusRegister = BusRegister(0x60, Access.WriteLoading)
    val DataEnd: BusRegister = BusRegister(0x64, Access.WriteLoading)
    val Checksum: BusRegister = BusRegister(0x68, Access.WriteLoading)
    val All: Seq[BusRegister] = Seq(Identity, Version, Core, Field, MaxBits, CodeCapacity, DataCapacity, Command, Status, InterruptEnable, Entry, Budget, Cycles, TrapCause, TrapAddress, TrapCode, Bits, CodeEnd, ConstantEnd, InputEnd, ScratchEnd, DataEnd, Checksum)
  }

  object Command {
    val BeginLoad: Int = 1
    val Commit: Int = 2
    val Start: Int = 3
    val Wipe: Int = 4
    val Acknowledge: Int = 5
    val Claim: Int = 6
  }

  object Status {
    val Busy: Int = 0
    val Loading: Int = 1
    val Loaded: Int = 2
    val Done: Int = 3
    val Claimed: Int = 4
  }

  object Window {
    val Slots: BusWindow = BusWindow(0x1000, 0x800)
    val Code: BusWindow = BusWindow(0x8000, 0x8000)
    val Data: BusWindow = BusWindow(0x20000, 0x20000)
  }
}
