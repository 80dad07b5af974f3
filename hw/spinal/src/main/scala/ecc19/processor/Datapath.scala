package ecc19.processor

import ecc19.Profile
import spinal.core._
import spinal.lib._

/** The storage and the arithmetic units, around one pipeline that never stalls.
  *
  * {{{
  * issue    read the operands, or take the result of the multiplier or the inverter
  * first    first half of the adder; start the multiplier or the inverter; address data memory; word logic; ports
  * second   second half of the adder; read data memory; set the flag and X
  * write    write a register, a slot or data memory
  * }}}
  *
  * A core that forwards also takes an operand from the end of the second stage, or from the write stage.
  */
final class Datapath(profile: Profile) extends Component {
  private val width = profile.wordBits
  require((profile.forwards || profile.timing.register == Datapath.Depth) && profile.timing.state == 3)
  require(profile.forwards == profile.isDsp, "forwarding needs the look-ahead of a DSP datapath, which needs forwarded operands")

  val io = new Bundle {
    /** While this is low, the pipeline holds only zeros, and the direct port is served. */
    val running: Bool = in(Bool())
    val sources: Sources = in(Sources())
    val committed: Flow[Operation] = slave(Flow(Operation()))
    val multiplier, inverter = in(UnitControl())
    val flag: Bool = out(Bool())
    val index: UInt = out(Types.pointer)
    val retired: Flow[Retirement] = master(Flow(Retirement(width)))

    /** The register whose new value will be forwarded in the next cycle. */
    val promised: Flow[UInt] = profile.forwards generate master(Flow(Types.register))
    val ahead: Lookahead = profile.isDsp generate in(Lookahead(profile))

    /** Every result can be used. */
    val empty: Bool = out(Bool())

    val direct: DirectPort = slave(DirectPort(width))

    val logic: LogicChoice = profile.hasWordLogic generate in(LogicChoice())

    /** The words to and from the ports, in the first stage. */
    val toPort: Bits = profile.isVault generate out(Bits(width bits))
    val fromPort: Flow[Bits] = profile.isVault generate slave(Flow(Bits(width bits)))
    val alarm: Bool = profile.isVault generate out(Bool())
  }

  private val storage = new Storage(profile)
  private val bits = new BitUnit(width)

  private val forwarded = Option.when(profile.forwards)(new Forwarding(io.sources, io.flag, storage).setName("forwarded"))

  private val issue = new Area {
    import io.sources
    storage.io.registerA := sources.a
    storage.io.registerB := sources.b
    storage.io.slot := sources.slot
    val a: Bits = forwarded.fold(storage.io.a.andMask(sources.takesA(io.flag)))(_.a)
    private def storedB = storage.io.b.andMask(sources.takesB(io.flag)) | storage.io.slotValue.andMask(sources.readsSlot)
    val b: Bits = forwarded.fold(storedB)(_.b)
  }

  private val issued = Issued(io.running, io.committed, io.sources.modulus, issue.a, issue.b)
  private val arithmetic: Arithmetic = profile.polynomial match {
    case None             => new PrimeArithmetic(profile, issued, storage, io.multiplier, io.inverter, Option(io.ahead))
    case Some(polynomial) => new BinaryArithmetic(profile, polynomial, issued, storage)
  }

  private val first = new Area {
    val operation: Flow[Operation] = arithmetic.operation.m2sPipe(flush = !io.running)
    // Data memory shows whatever it is asked for, so `vault` asks for word 0 unless it loads.
    private def address = if (profile.isVault) operation.argument.andMask(operation.valid && operation.effect.loads) else operation.argument
    storage.io.dataAddress := Mux(io.running, address.resized, io.direct.readAddress)
    private val limbs = storage.io.data.resize(Types.LimbBits * Types.limbCount(width)).subdivideIn(Types.LimbBits bits)
    io.direct.readData := limbs(io.direct.readLimb)
  }

  private val logic = Option.when(profile.hasWordLogic) {
    val choice = RegNext(io.logic).setName("logic_choice")
    choice.valid.clearWhen(!io.committed.valid)
    new WordLogic(choice, arithmetic.word, arithmetic.otherWord, Option(io.fromPort)).setName("logic")
  }
  if (profile.isVault) io.toPort := arithmetic.word

  private val second = new Area {
    val operation: Flow[Operation] = first.operation.m2sPipe(flush = !io.running)
    import operation.payload.effect

    val destination: Destination = Destination(width)
    destination.aimAt(operation.payload, operation.valid, effect.writesRegister)
    destination.limbs.setAll()

    private val repeatedLimb = (io.direct.writeData #* widthOf(destination.limbs)).resize(width)
    private val bypassesArithmetic = effect.loads || !io.running
    val value: Bits = Mux(bypassesArithmetic, Mux(io.running, storage.io.data, repeatedLimb), arithmetic.result)
    for (result <- logic.map(_.result)) when(result.valid && io.running)(value := result.payload)
    when(!io.running)(destination := io.direct.destination)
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

  for (result <- forwarded) {
    io.promised.valid := first.operation.valid && first.operation.effect.writesRegister
    io.promised.payload := first.operation.effect.rd
    result.underway.leaving := io.promised.m2sPipe(flush = !io.running)
    result.underway.loads := second.operation.effect.loads
    result.underway.keeps := RegNext(second.destination.slot.valid && second.destination.slot.payload === Types.KeptSlot).setName("writesKept")
    result.underway.isDelivered := io.ahead.delivers
    result.computed := arithmetic.result
    result.deliveries := Vec(arithmetic.deliveries)
  }

  if (profile.isVault) {
    // A store to the wrong word could change the digest that is signed, and that is then verified.
    val operationParity = Delay(arithmetic.operation.payload.asBits.xorR, 2).setName("operationParity")
    val destinationParity = RegNext(second.destination.asBits.xorR).setName("destinationParity")
    storage.io.running := io.running
    storage.io.loads := second.operation.valid && second.operation.effect.loads
    val strays = second.operation.valid && second.operation.payload.asBits.xorR =/= operationParity
    // The host, the loader and the sweep pass the last stage too. Their word is one limb, an even number of times over.
    require(Types.limbCount(width) % 2 == 0)
    val spoilsWrite = storage.io.destination.asBits.xorR =/= destinationParity || RegNext(!io.running) && storage.io.value.xorR
    io.alarm := storage.io.alarm || Guard.alarm(io.running, strays) || RegNext(spoilsWrite, init = False)
  }

  bits.io.running := io.running
  bits.io.first := first.operation
  bits.io.second := second.operation
  bits.io.word := arithmetic.word
  bits.io.equal := arithmetic.equal
  bits.io.less := arithmetic.less
  io.flag := bits.io.flag
  io.index := bits.io.index
  io.empty := !(if (profile.forwards) first.operation.valid else first.operation.valid || second.operation.valid || write.valid)
}

object Datapath {

  /** The number of stages. */
  val Depth: Int = 4
}
