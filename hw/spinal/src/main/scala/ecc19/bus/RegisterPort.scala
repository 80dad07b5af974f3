package ecc19.bus

import ecc19.processor.{ImageSizes, ProcessorPort, Types}
import ecc19.generated.Isa
import ecc19.generated.RegisterMap._
import ecc19.{Access, BusRegister, Profile, Slices}
import spinal.core._
import spinal.lib._

/** The register map, for any bus.
  *
  * A request is judged in its first cycle and carried out in its second. Only the host makes an idle
  * core busy, so the verdict still holds. All that no rule below allows is refused.
  *
  * Reads are allowed by rows of `WordStride` bytes, which hold the registers or one word. A master with
  * a wider bus fetches the neighbours of the limb that it wants, so the rest of a row reads as zero.
  *
  * `vault` adds `RomRules`, `MessageRules` and `FaultRules`, and has no state in which its host loads.
  */
final class RegisterPort(profile: Profile) extends Component {
  val io = new Bundle {
    val transfer: Transfer = slave(Transfer())
    val processor: ProcessorPort = master(ProcessorPort(profile))
    val interrupt: Bool = out(Bool())
    val rom: RomPort = profile.isVault generate master(RomPort())
    val working: Bool = profile.isVault generate out(Bool())
  }
  import io.processor
  import io.transfer.{request, response}

  private val supervisor = new Supervisor(profile)
  import supervisor.io.{commands, report}

  private val idle = !report.busy
  private val idleLoading = if (profile.isVault) False else idle && report.loading
  private val idleLoaded = idle && report.loaded
  private val wellFormed = request.valid && !request.partial && request.address(1 downto 0) === 0
  private val judge = new Judge(request.payload, wellFormed)
  import judge.{at, grant, position, within}

  private val sizes = Reg(ImageSizes()) init ImageSizes().getZero
  private val bits = Reg(UInt(log2Up(profile.maxBits + 1) bits)) init 0
  private val checksum = Reg(UInt(32 bits)) init 0
  private val entry = Reg(Types.codeAddress) init 0
  private val budget = Reg(UInt(32 bits)) init Isa.DefaultBudget
  private val interruptEnable = Reg(UInt(1 bits)) init 0

  private val rom = profile.isVault generate new RomRules(profile, judge, io.rom, supervisor, entry)
  private val message = profile.isVault generate new MessageRules(judge, processor, supervisor)
  private def onVault[T](items: => Seq[T]): Seq[T] = if (profile.isVault) items else Nil

  private val registers = new Area {
    private val status = B(0, 32 bits).allowOverride()
    status(Status.Busy) := report.busy
    status(Status.Loading) := report.loading
    status(Status.Loaded) := report.loaded
    status(Status.Done) := report.done
    status(Status.Claimed) := report.claimed
    for ((position, bit) <- onVault(message.status)) status(position) := bit

    private val contents: Seq[(BusRegister, UInt)] = Seq(
      Register.Identity -> U(IdentityValue),
      Register.Version -> U(profile.mapVersion),
      Register.Core -> U(profile.id),
      Register.Field -> U(profile.field),
      Register.MaxBits -> U(profile.maxBits),
      Register.CodeCapacity -> U(profile.codeWords),
      Register.DataCapacity -> U(profile.dataWords),
      Register.Status -> status.asUInt,
      Register.InterruptEnable -> interruptEnable,
      Register.Entry -> entry,
      Register.Budget -> budget,
      Register.Cycles -> report.cycles,
      Register.TrapCause -> report.ending.cause,
      Register.TrapAddress -> report.ending.address,
      Register.TrapCode -> report.ending.code,
      Register.Bits -> bits,
      Register.CodeEnd -> sizes.codeEnd,
      Register.ConstantEnd -> sizes.constantEnd,
      Register.InputEnd -> sizes.inputEnd,
      Register.ScratchEnd -> sizes.scratchEnd,
      Register.DataEnd -> sizes.dataEnd,
      Register.Checksum -> checksum
    ) ++ onVault(rom.contents ++ message.contents)
    private val readable = Register.All.filter(it => it.since <= profile.mapVersion && it.access != Access.Write)
    require(contents.map(_._1).sortBy(_.address) == readable, "a register is missing")

    // `vault` has no flip-flop that would let a write through to the sizes, since a fault could set that.
    private val writableWhen: Map[Access, Bool] =
      Map[Access, Bool](Access.ReadWrite -> True, Access.WriteIdle -> idle, Access.WriteLoading -> idleLoading) -- onVault(Seq(Access.WriteLoading))

    // A value too wide for its register is refused, not cut.
    val writes: Seq[Bool] = for ((register, value) <- contents; writable <- writableWhen.get(register.access)) yield {
      val fits = (request.data.asUInt |>> widthOf(value)) === 0
      val isValid = if (register == Register.Image) fits && rom.isImage else fits
      val granted = grant(write = true, at(register) && writable && isValid)
      when(granted)(value := request.data.asUInt.resized)
      granted
    }

    require(Register.All.forall(_.address < WordStride), "the registers fill more than a row")
    val readsRow: Bool = grant(write = false, request.address.above(log2Up(WordStride)) === 0)
    private val reads = contents.map { case (register, _) => grant(write = false, at(register)) }
    val data: Bits = OhMux.or(reads.asBits(), contents.map(_._2.asBits.resize(32)).toIndexedSeq)
  }

  private val wrongPolynomial = RegInit(False)
  private val imageFits = RegNext {
    val ends = Seq(sizes.constantEnd, sizes.inputEnd, sizes.scratchEnd, sizes.dataEnd, U(profile.dataWords))
    val inOrder = ends.zip(ends.tail).map { case (low, high) => low <= high }.andR
    val fieldFits = if (profile.isBinary) bits === profile.maxBits && !wrongPolynomial else bits =/= 0 && bits <= profile.maxBits
    inOrder && sizes.codeEnd <= profile.codeWords && fieldFits
  }

  private def command(code: Int, allowed: Bool): Bool =
    grant(write = true, at(Register.Command) && request.data === code && allowed)
  commands.beginLoad := (if (profile.isVault) command(Command.Select, rom.hasImage) else command(Command.BeginLoad, True))
  commands.commit := command(Command.Commit, idleLoading && imageFits)
  commands.start := command(Command.Start, if (profile.isVault) idleLoaded && rom.hasEntry else idleLoaded)
  commands.wipe := command(Command.Wipe, True)
  commands.acknowledge := command(Command.Acknowledge, True)
  commands.claim := command(Command.Claim, True)
  when(commands.beginLoad)(checksum := 0)

  private val windows = new Area {
    private val limbCount = Types.limbCount(profile.wordBits)
    val limb: UInt = request.address(2 until log2Up(WordStride))
    val slot: UInt = position(Window.Slots, WordStride)
    val word: UInt = position(Window.Data, WordStride)
    val instruction: UInt = position(Window.Code, 4)

    private val atSlot = within(Window.Slots) && limb < limbCount
    private val atWord = within(Window.Data) && limb < limbCount
    private val atInstruction = within(Window.Code) && instruction.expand < profile.codeWords
    private def between(start: UInt, end: UInt): Bool = start <= word && word < end

    private val isImageSlot = slot < Isa.Slot.Key
    private val isConstant = word < sizes.constantEnd && word.expand < profile.dataWords
    private val isInput = between(sizes.constantEnd, sizes.inputEnd)
    private val isOutput = between(sizes.scratchEnd, sizes.dataEnd)

    val writesCode: Bool = grant(write = true, atInstruction && idleLoading && request.data.dropLow(Isa.InstructionBits) === 0)
    val writesSlot: Bool = grant(write = true, atSlot && (idleLoading && isImageSlot || idleLoaded && slot === Isa.Slot.Key))
    val writesWord: Bool = grant(write = true, atWord && (idleLoading && isConstant || idleLoaded && isInput))
    val readsRow: Bool = grant(write = false, within(Window.Data) && idleLoaded && isOutput)
    val readsLimb: Bool = grant(write = false, atWord && idleLoaded && isOutput)
    // In a run the memory shows secrets, so on `vault` it takes more than one flip-flop to pass them on.
    val data: Bits = processor.direct.readData.andMask(if (profile.isVault) readsLimb && readsRow else readsLimb)
  }

  for (polynomial <- profile.polynomial) {
    val expected = B(polynomial, Types.LimbBits << widthOf(windows.limb) bits).subdivideIn(Types.LimbBits bits)(windows.limb)
    wrongPolynomial.setWhen(windows.writesSlot && windows.slot === Isa.Slot.ModulusP && request.data =/= expected)
  }
  wrongPolynomial.clearWhen(commands.beginLoad)

  if (!profile.isVault) {
    processor.codeWrite.valid := windows.writesCode
    processor.codeWrite.address := windows.instruction.resized
    processor.codeWrite.word := request.data.resized
  }

  locally {
    import processor.direct._
    readAddress := windows.word.resized
    readLimb := windows.limb.resized
    destination.register.setIdle()
    destination.slot.valid := windows.writesSlot
    destination.slot.payload := windows.slot
    destination.data.valid := windows.writesWord
    destination.data.payload := windows.word.resized
    destination.limbs := UIntToOh(windows.limb).resized
    writeData := request.data.andMask(windows.writesSlot || windows.writesWord)
    when(supervisor.io.wiped.valid)(destination := supervisor.io.wiped.payload)
  }
  if (profile.isVault) rom.load(processor, sizes, bits, checksum, imageFits)

  private val granted = registers.writes :+ registers.readsRow :+ commands.asBits.orR :+
    windows.writesCode :+ windows.writesSlot :+ windows.writesWord :+ windows.readsRow
  private def isJudged = RegNext(request.valid, init = False)
  response.valid := (if (profile.isVault) isJudged && !rom.defers || rom.answers else isJudged)
  response.error := !(granted ++ onVault(rom.answers +: message.writes)).orR
  response.data := onVault(Seq(rom.data)).foldLeft(registers.data | windows.data)(_ | _)

  processor.settings.sizes := sizes
  processor.settings.grains := RegNext((bits +^ (Isa.GrainBits - 1)).above(log2Up(Isa.GrainBits)).resize(widthOf(processor.settings.grains)))
  processor.settings.entry := (if (profile.isVault) rom.entryAddress else entry)
  processor.settings.budget := budget
  processor.running := supervisor.io.running
  supervisor.io.sizes := sizes
  supervisor.io.finished := processor.finished
  supervisor.io.ending := processor.ending
  supervisor.io.cycles := processor.cycles
  if (profile.isVault) {
    val faults = new FaultRules(processor, supervisor, rom, sizes, bits).setName("faults")
    windows.readsLimb.clearWhen(faults.hidesData)
    // So no host takes the image for loaded.
    when(faults.faulted)(checksum := 0)
  }
  io.interrupt := RegNext(report.done && interruptEnable.lsb, init = False)
  if (profile.isVault) io.working := message.working
}
