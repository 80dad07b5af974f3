package ecc19.processor

import ecc19.arithmetic.{Inverter, ModularAdder, MontgomeryMultiplier, Unreduced}
import ecc19.{Profile, UnitTiming}
import spinal.core._
import spinal.lib._

/** A write from outside a run: one limb, repeated across the word. */
final case class DirectWrite(wordBits: Int) extends Bundle {
  val destination: Destination = Destination(wordBits)
  val limb: Bits = Bits(Types.LimbBits bits)
}

/** An instruction's result, as it is written. */
final case class Retirement(wordBits: Int) extends Bundle {
  val register: UInt = Types.register
  val value: Bits = Bits(wordBits bits)

  /** This is no intermediate value of `MUL_CNST`. */
  val last: Bool = Bool()
}

/** The storage and the arithmetic units, around one pipeline that never stalls.
  *
  * {{{
  * issue    read the operands, or take the result of the multiplier or the inverter
  * first    first half of the adder; start the multiplier or the inverter; address data memory
  * second   second half of the adder; read data memory; set the flag and X
  * write    write a register, a slot or data memory
  * }}}
  *
  * A product or an inverse passes the pipeline a second time, to be reduced and written. So one adder
  * and one write port serve all.
  */
final class Datapath(profile: Profile) extends Component {
  private val width = profile.wordBits
  private val multiplierSteps = MontgomeryMultiplier.steps(profile.digitBits)
  require(profile.timing.register == 4 && profile.timing.state == 3)
  require(profile.timing.multiplier == UnitTiming(multiplierSteps, multiplierSteps + 2))
  require(profile.timing.inverter == UnitTiming(Inverter.cycles + 2, Inverter.cycles + 2))

  val io = new Bundle {
    /** While this is low, the pipeline holds only zeros, and the direct ports are served. */
    val running: Bool = in(Bool())
    val sources: Sources = in(Sources())
    val committed: Flow[Operation] = slave(Flow(Operation()))
    val multiplier, inverter = in(UnitControl())
    val flag: Bool = out(Bool())
    val index: UInt = out(Types.pointer)
    val retired: Flow[Retirement] = master(Flow(Retirement(width)))
    val empty: Bool = out(Bool())

    val directWrite: DirectWrite = in(DirectWrite(width))
    val directAddress: UInt = in(Types.dataAddress)

    /** The data word at the last cycle's `directAddress`. */
    val directData: Bits = out(Bits(width bits))
  }

  private val storage = new Storage(profile)
  private val adder = new ModularAdder(width)
  private val multiplier = new MontgomeryMultiplier(width, profile.digitBits)
  private val inverter = new Inverter(width)
  private val bits = new BitUnit(width)

  private def wiped[T <: Data](value: T): T = {
    val register = RegNext(value)
    when(!io.running)(register.clearAll())
    register
  }

  private val issue = new Area {
    import io.sources
    val operation: Flow[Operation] = CombInit(io.committed)
    val modulus: ModulusChoice = CombInit(sources.modulus)
    val terms: Unreduced = Unreduced(width)

    storage.io.registerA := sources.a
    storage.io.registerB := sources.b
    storage.io.slot := sources.slot
    private val takesA = sources.readsA && (!sources.selects || io.flag)
    private val takesB = sources.readsB && !(sources.selects && io.flag)
    terms.a := storage.io.a.andMask(takesA).resized
    terms.b := (storage.io.b.andMask(takesB) | storage.io.slotValue.andMask(sources.readsSlot)).resized
    terms.subtract := io.committed.effect.subtracts

    for ((unit, result) <- Seq(io.multiplier -> multiplier.io.result, io.inverter -> inverter.io.result)) {
      when(unit.delivery.valid) {
        operation.valid := True
        operation.effect.clearAll()
        operation.effect.allowOverride()
        operation.effect.rd := unit.delivery.rd
        operation.effect.writesRegister := True
        operation.effect.last := True
        modulus := unit.delivery.modulus
        terms := result
      }
    }
  }

  private val first = new Area {
    val operation: Flow[Operation] = issue.operation.m2sPipe(flush = !io.running)
    val terms: Unreduced = wiped(issue.terms)
    val modulus: Bits = RegNext(storage.io.p.andMask(issue.modulus.p) | storage.io.n.andMask(issue.modulus.n))
    private val negatedInverse = Mux(RegNext(issue.modulus.n), storage.io.negatedInverseN, storage.io.negatedInverseP)
    private def starts(wanted: Bool): Bool = RegNext(io.committed.valid && wanted)

    adder.io.terms := terms
    adder.io.modulus := modulus

    multiplier.io.active := io.multiplier.active
    multiplier.io.start := starts(io.committed.effect.multiplies)
    multiplier.io.a := terms.a.resized
    multiplier.io.b := terms.b.resized
    multiplier.io.modulus := modulus
    multiplier.io.negatedInverse := negatedInverse.asUInt.resized

    inverter.io.active := io.inverter.active
    inverter.io.start := starts(io.committed.effect.inverts)
    inverter.io.x := terms.a.resized
    inverter.io.modulus := modulus

    storage.io.dataAddress := Mux(io.running, operation.argument.resized, io.directAddress)
    io.directData := storage.io.data
  }

  private val second = new Area {
    val operation: Flow[Operation] = first.operation.m2sPipe(flush = !io.running)
    import operation.payload.{argument, effect}

    val destination: Destination = Destination(width)
    destination.register.valid := operation.valid && effect.writesRegister
    destination.register.payload := effect.rd
    destination.slot.valid := operation.valid && effect.keeps
    destination.slot.payload := Types.KeptSlot
    destination.data.valid := operation.valid && effect.stores
    destination.data.payload := argument.resized
    destination.limbs.setAll()

    private val repeatedLimb = (io.directWrite.limb #* widthOf(destination.limbs)).resize(width)
    private val bypassesAdder = effect.loads || !io.running
    val value: Bits = Mux(bypassesAdder, Mux(io.running, storage.io.data, repeatedLimb), adder.io.result)
    when(!io.running)(destination := io.directWrite.destination)
  }

  private val write = new Area {
    val valid: Bool = RegNext(second.operation.valid)
    storage.io.destination := RegNext(second.destination)
    storage.io.value := RegNext(second.value)

    io.retired.valid := valid && storage.io.destination.register.valid
    io.retired.register := storage.io.destination.register.payload
    io.retired.value := storage.io.value
    io.retired.last := RegNext(second.operation.effect.last)
  }

  bits.io.running := io.running
  bits.io.first := first.operation
  bits.io.second := second.operation
  bits.io.word := first.terms.a.resized
  bits.io.equal := adder.io.equal
  bits.io.less := adder.io.less
  io.flag := bits.io.flag
  io.index := bits.io.index
  io.empty := !(first.operation.valid || second.operation.valid || write.valid)
}
