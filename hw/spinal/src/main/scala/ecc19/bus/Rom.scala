package ecc19.bus

import ecc19.Profile
import ecc19.generated.RegisterMap.Window
import spinal.core._
import spinal.lib._

/** The ROM of `vault`. `hw/src/rom.rs` writes this module, and describes its contents. */
final class Rom(profile: Profile) extends BlackBox {
  val io: RomPort = slave(RomPort())
  val clk: Bool = in(Bool())
  mapCurrentClockDomain(clk)
  noIoPrefix()
  setDefinitionName(s"${profile.prefix}_Rom")
}

object Rom {
  val ImageBits: Int = 4
  val Latency: Int = 3

  /** What the ROM holds for each image. */
  object Part extends SpinalEnum(binarySequential) {
    val File, Entries, Summary = newElement()
  }

  /** The limbs of `Part.Summary`. */
  object Summary {
    val Checksum: Int = 0
    val EntryCount: Int = 1

    /** Of the header's sizes and `Bits`, the count of entries and the image's number, all together. */
    val Parity: Int = 2

    /** It brings the signature of all limbs that the loader takes to all ones. Zero would absorb further zeros. */
    val Closing: Int = 3
    val Limbs: Int = 4
  }

  /** A signature starts at 1. For each limb it is multiplied by x mod x³² + this, which is CRC-32's polynomial, and the
    * limb is added.
    */
  val SignaturePolynomial: Int = 0x04c11db7
}

final case class RomPort() extends Bundle with IMasterSlave {

  /** How many images there are. It is constant. */
  val images: UInt = UInt(Rom.ImageBits + 1 bits)

  val image: UInt = UInt(Rom.ImageBits bits)
  val part: Bits = Bits(log2Up(Rom.Part.elements.size) bits)
  val position: UInt = UInt(log2Up(Window.Rom.size / 4) bits)

  /** The limb that the three above named `Rom.Latency` cycles ago, or 0 beyond the end of the part. */
  val limb: Bits = Bits(32 bits)

  override def asMaster(): Unit = {
    out(image, part, position)
    in(images, limb)
  }
}
