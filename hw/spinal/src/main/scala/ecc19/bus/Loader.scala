package ecc19.bus

import ecc19.Profile
import ecc19.generated.Isa
import ecc19.generated.RegisterMap.Header
import ecc19.processor.{ImageSizes, Types}
import spinal.core._

/** Where the limb that the ROM shows belongs. At most one of the flags is high. */
final case class Placement(profile: Profile) extends Bundle {
  val header, slot, code, constant, summary = Bool()
  def isAny: Bool = header || slot || code || constant || summary

  /** Which field, slot, instruction or data word, and which limb of a word. */
  val item: UInt = Types.codeAddress
  val limb: UInt = UInt(log2Up(Types.limbCount(profile.wordBits)) bits)
}

/** Walks through an image's file in the ROM, as far as its constants, and then through its summary.
  *
  * Each limb takes `Rom.Latency` + 1 cycles, and so does the end of each stage. A word has two limbs
  * for each grain of R. The rest of a shorter word keeps the zeros of the sweep that precedes the walk.
  * Whenever `copying` is low the walk returns to its start, so none is ever resumed.
  */
final class Loader(profile: Profile) extends Component {
  require(Isa.GrainBits == 2 * Types.LimbBits && isPow2(Rom.Latency + 1))

  val io = new Bundle {
    val copying: Bool = in(Bool())

    /** From the header, as soon as it has been placed. */
    val sizes: ImageSizes = in(ImageSizes())
    val grains: UInt = in(UInt(log2Up(profile.maxGrains + 1) bits))

    val part: Bits = out(cloneOf(RomPort().part))
    val position: UInt = out(Reg(cloneOf(RomPort().position)))
    val placement: Placement = out(Placement(profile))
    val done: Bool = out(Bool())
  }
  import io.placement
  import placement.{item, limb}

  private val stages = Seq(
    placement.header -> U(Header.Limbs),
    placement.slot -> U(Isa.Slot.Key),
    placement.code -> io.sizes.codeEnd,
    placement.constant -> io.sizes.constantEnd,
    placement.summary -> U(Rom.Summary.Limbs)
  )

  /** One bit for each stage, and a last one for the end. */
  private val stage = Reg(Bits(stages.size + 1 bits))
  private def isAt(flag: Bool): Bool = stage(stages.indexWhere(_._1 eq flag))
  private val beat = Reg(UInt(log2Up(Rom.Latency + 1) bits))
  Seq(item, limb).foreach(_.setAsReg())

  private val items = stages.map { case (flag, count) => count.resize(widthOf(item)).andMask(isAt(flag)) }.reduce(_ | _)
  private val stageIsOver = RegNext(item === items)
  private val itemIsOver = RegNext(!isAt(placement.slot) && !isAt(placement.constant) || limb +^ 1 === io.grains @@ False)
  private val steps = io.copying && beat === Rom.Latency && !stage.msb
  for ((flag, _) <- stages) flag := steps && !stageIsOver && isAt(flag)

  beat := beat + 1
  when(steps && stageIsOver) {
    stage := stage |<< 1
    item := 0
    when(isAt(placement.constant))(io.position := 0)
  }
  when(steps && !stageIsOver) {
    io.position := io.position + 1
    limb := limb + 1
    when(itemIsOver) {
      item := item + 1
      limb := 0
    }
  }
  when(!io.copying) {
    stage := 1
    Seq(beat, item, limb, io.position).foreach(_ := 0)
  }

  io.part := Mux(isAt(placement.summary), Rom.Part.Summary(), Rom.Part.File()).asBits
  io.done := io.copying && stage.msb
}
