package ecc19.bus

import ecc19.generated.RegisterMap.{Header, Register, Window}
import ecc19.processor.{ImageSizes, ProcessorPort, Types}
import ecc19.{BusRegister, Profile}
import spinal.core._
import spinal.lib._

/** How `vault` comes by its image and its entry: from the ROM, and from nowhere else.
  *
  * The ROM has one port. While the core is idle it serves the window, for the image that `Image`
  * names. While the core is busy it knows only the image that the last `Select` named: first for the
  * loader, and from then on for the address of the entry. `Entry` cannot change meanwhile, and the sweep
  * before a run outlasts the ROM's latency.
  */
final class RomRules(profile: Profile, judge: Judge, rom: RomPort, supervisor: Supervisor, entry: UInt) extends Area {
  import judge.{grant, position, request, within}
  import supervisor.io.{commands, copying, report}

  private val image = Reg(cloneOf(rom.image)) init 0
  private val selected = RegNextWhen(image, commands.beginLoad) init 0
  private val entryCount = Reg(cloneOf(entry)) init 0
  private val loader = new Loader(profile)
  import loader.io.placement

  private val parity = Reg(UInt(1 bits)) init 0

  /** Whether the image's number, its count of entries and `sizes` together have the parity that the ROM gave. */
  def hasParity(sizes: Bits): Bool = (sizes ## selected ## entryCount).xorR === parity.lsb
  // What an abandoned `Select` leaves behind has no entry, even if a fault were to call it loaded.
  when(!report.loaded && !report.loading)(entryCount := 0)

  // A fault that changes a limb on its way, or has the loader lose its place, changes the limbs that it takes.
  private val signature = Reg(cloneOf(rom.limb))
  when(placement.isAny)(signature := (signature |<< 1) ^ B(Rom.SignaturePolynomial, 32 bits).andMask(signature.msb) ^ rom.limb)
  when(!copying)(signature := 1)
  val isMiscopied: Bool = loader.io.done && !signature.andR

  val contents: Seq[(BusRegister, UInt)] = Seq(Register.Images -> rom.images, Register.Image -> image)

  /** The value that is being written names an image. */
  def isImage: Bool = request.data.resize(Rom.ImageBits).asUInt.expand < rom.images
  def hasImage: Bool = image.expand < rom.images
  def hasEntry: Bool = entry < entryCount
  def entryAddress: UInt = rom.limb.asUInt.resize(widthOf(Types.codeAddress))

  /** The ROM shows that address from before a run to its end, so a fault on its way shows as a change. */
  def keepsEntry: Bool = hasEntry && entryAddress === RegNext(entryAddress)

  rom.image := Mux(report.busy, selected, image)
  rom.part := Mux(report.loading, loader.io.part, Mux(report.busy, Rom.Part.Entries(), Rom.Part.File()).asBits)
  rom.position := Mux(report.loading, loader.io.position, Mux(report.busy, entry.resized, position(Window.Rom, 4)))

  /** A read of the window is granted in its second cycle like any other, but answered later. */
  val defers: Bool = grant(write = false, within(Window.Rom) && !report.busy)
  val answers: Bool = Delay(defers, Rom.Latency - 1, init = False)
  val data: Bits = rom.limb.andMask(answers)

  /** Has the loader write the processor's memories, and the registers that describe an image. */
  def load(processor: ProcessorPort, sizes: ImageSizes, bits: UInt, checksum: UInt, imageFits: Bool): Unit = {
    loader.io.copying := copying
    loader.io.sizes := sizes
    loader.io.grains := processor.settings.grains
    supervisor.io.copied := loader.io.done && imageFits

    val header = Seq(
      Header.Bits -> bits,
      Header.CodeEnd -> sizes.codeEnd,
      Header.ConstantEnd -> sizes.constantEnd,
      Header.InputEnd -> sizes.inputEnd,
      Header.ScratchEnd -> sizes.scratchEnd,
      Header.DataEnd -> sizes.dataEnd
    )
    val summary = Seq(Rom.Summary.Checksum -> checksum, Rom.Summary.EntryCount -> entryCount, Rom.Summary.Parity -> parity)
    for ((placed, fields) <- Seq(placement.header -> header, placement.summary -> summary); (item, register) <- fields) {
      when(placed && placement.item.resize(log2Up(Header.Limbs)) === item)(register := rom.limb.asUInt.resized)
    }

    processor.codeWrite.valid := placement.code
    processor.codeWrite.address := placement.item
    processor.codeWrite.word := rom.limb.resized
    when(copying) {
      import processor.direct.destination
      destination.slot.valid := placement.slot
      destination.slot.payload := placement.item.resized
      destination.data.valid := placement.constant
      destination.data.payload := placement.item.resized
      destination.limbs := UIntToOh(placement.limb).resized
      processor.direct.writeData := rom.limb
    }
  }
}
