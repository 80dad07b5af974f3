package ecc19.bus

import ecc19.Profile
import ecc19.processor.{Destination, Ending, ImageSizes, Types}
import ecc19.generated.Isa
import spinal.core._
import spinal.lib._

/** The host's commands, each high for one cycle and already found to be allowed. */
final case class Commands() extends Bundle {
  val beginLoad, commit, start, wipe, acknowledge, claim = Bool()
}

/** What the host can learn about the core's state and its last run. */
final case class Report() extends Bundle {
  val busy, loading, loaded, done, claimed = Bool()
  val ending: Ending = Ending()
  val cycles: UInt = UInt(32 bits)
}

/** The life cycle of images and runs, and the wiping between them.
  *
  * Reset, `BeginLoad`, `Wipe`, `Start` and the end of a run each begin a sweep, which writes zeros to
  * every register, to the slots of multi-step instructions and to a range of data memory. The core is busy meanwhile.
  *
  * On `vault`, `Select` stands for `BeginLoad`, and the core stays busy until its loader has copied the image.
  */
final class Supervisor(profile: Profile) extends Component {
  val io = new Bundle {
    val commands: Commands = in(Commands())
    val sizes: ImageSizes = in(ImageSizes())
    val report: Report = out(Report())

    val running: Bool = out(RegInit(False))
    val finished: Bool = in(Bool())
    val ending: Ending = in(Ending())
    val cycles: UInt = in(UInt(32 bits))

    /** Where a zero is to be written. */
    val wiped: Flow[Destination] = master(Flow(Destination(profile.wordBits)))

    /** The loader is at work, and it has placed a whole image. */
    val copying: Bool = profile.isVault generate out(Bool())
    val copied: Bool = profile.isVault generate in(Bool())
  }
  import io.{commands, report, sizes}

  private object Sequel extends SpinalEnum {
    val Rest, Run, Done = newElement()
  }

  private val sweeping = RegInit(True)
  private val sequel = RegInit(Sequel.Rest)
  private val clearsKey = RegInit(True)
  private val address = Reg(Types.dataAddress) init 0
  private val end = Reg(Types.dataAddress) init profile.dataWords
  private val register = Reg(Types.register) init 0

  /** A digit-serial core writes one limb in a cycle, the others a whole word. */
  private val limbs = io.wiped.limbs
  if (profile.isDigitSerial) {
    limbs.setAsReg().init(1)
    when(sweeping)(limbs := limbs.rotateLeft(1))
  } else limbs.setAll()

  private def sweep(from: UInt, until: UInt, key: Boolean, next: Sequel.E): Unit = {
    io.running := False
    sweeping := True
    address := from
    end := until
    register := 0
    if (profile.isDigitSerial) limbs := 1
    clearsKey := Bool(key)
    sequel := next
  }
  private def sweepAll(): Unit = sweep(U(0), U(profile.dataWords), key = true, Sequel.Rest)

  Seq(report.loading, report.loaded, report.done, report.claimed).foreach(_.setAsReg().init(False))
  report.ending.setAsReg().init(report.ending.getZero)
  report.cycles.setAsReg().init(0)
  report.busy := (if (profile.isVault) sweeping || io.running || report.loading else sweeping || io.running)

  private val dataLeft = address < end
  private val registersLeft = !register.andR
  io.wiped.valid := sweeping
  io.wiped.register.valid := True
  io.wiped.register.payload := register
  io.wiped.slot.valid := True
  io.wiped.slot.payload := Mux(register.lsb, U(Types.PowerSlot), U(Types.KeptSlot))
  when(clearsKey && register.msb)(io.wiped.slot.payload := Isa.Slot.Key)
  io.wiped.data.valid := dataLeft
  io.wiped.data.payload := address

  when(sweeping && limbs.msb) {
    when(dataLeft)(address := address + 1)
    when(registersLeft)(register := register + 1)
    when(!dataLeft && !registersLeft) {
      sweeping := False
      io.running := sequel === Sequel.Run
      report.done := sequel === Sequel.Done
    }
  }

  when(io.running && io.finished) {
    report.ending := io.ending
    report.cycles := io.cycles
    val trapped = io.ending.cause =/= 0
    sweep(sizes.constantEnd, Mux(trapped, sizes.dataEnd, sizes.scratchEnd), key = false, Sequel.Done)
  }

  if (profile.isVault) {
    // The loader writes only the limbs that its image has.
    when(!report.loaded)(io.wiped.slot.payload := register.resized)
    io.copying := report.loading && !sweeping
    // A `Wipe` in this very cycle still finds nothing loaded, and goes on to clear the constants.
    when(io.copied && !commands.wipe) {
      report.loading := False
      report.loaded := True
    }
  }

  when(commands.start)(sweep(sizes.scratchEnd, sizes.dataEnd, key = false, Sequel.Run))
  when(commands.wipe) {
    report.loading := False
    when(report.loaded)(sweep(sizes.constantEnd, sizes.dataEnd, key = true, Sequel.Rest)) otherwise sweepAll()
  }
  when(commands.beginLoad) {
    report.loading := True
    report.loaded := False
    sweepAll()
  }
  when(commands.commit) {
    report.loading := False
    report.loaded := True
  }
  report.done.clearWhen(commands.start || commands.wipe || commands.beginLoad || commands.acknowledge)
  report.claimed.setWhen(commands.claim)
}
