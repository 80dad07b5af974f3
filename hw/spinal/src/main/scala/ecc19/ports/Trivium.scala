package ecc19.ports

import spinal.core._
import spinal.lib._

/** The keystream generator Trivium (De Cannière and Preneel), unrolled to `width` steps a cycle, as a source of masks.
  *
  * Its key and IV together could take only 160 raw bits, which hold little entropy. So it starts from the
  * key and IV 0, and absorbs any number of bits: each is added to the state after `width` more steps.
  */
final class Trivium(width: Int) extends Component {
  private val Stride = 32
  require(width % Stride == 0)

  val io = new Bundle {
    val seed: Flow[Bool] = slave(Flow(Bool()))

    /** `random` is spent, and is new in the next cycle. */
    val advances: Bool = in(Bool())

    /** The keystream, with its first bit on top. */
    val random: Bits = out(Reg(Bits(width bits)))
  }

  // Bit i of a register is the specification's bit i + 1 of it.
  private val registers = Seq(RegInit(B(0, 93 bits)), RegInit(B(0, 84 bits)), RegInit(B(BigInt(7) << 108, 111 bits)))

  /** The state after `Stride` steps, and their keystream. No tap is so near the front that it would see a new bit. */
  private def stride(state: Seq[Bits]): (Seq[Bits], Bits) = {
    def tap(register: Int, position: Int): Bits = state(register)(position - Stride, Stride bits)
    def last(register: Int, back: Int): Bits = tap(register, widthOf(state(register)) - back)
    val outputs = Seq(66, 69, 66).zipWithIndex.map { case (position, register) => tap(register, position) ^ last(register, 0) }
    val next = Seq(69, 78, 87).zipWithIndex.map { case (position, register) =>
      val feeder = (register + 2) % 3
      state(register).dropHigh(Stride) ## (outputs(feeder) ^ (last(feeder, 1) & last(feeder, 2)) ^ tap(register, position))
    }
    (next, outputs.reduce(_ ^ _))
  }

  private val strides = Seq.iterate(stride(registers), width / Stride) { case (state, _) => stride(state) }
  when(io.advances || io.seed.valid) {
    val next = strides.last._1
    registers.head := next.head ^ (io.seed.valid && io.seed.payload).asBits.resized
    registers.zip(next).tail.foreach { case (register, value) => register := value }
    io.random := strides.map(_._2).reverse.asBits()
  }
}
