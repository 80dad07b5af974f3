import spinal.core._

package object ecc19 {
  implicit final class Slices(private val value: UInt) extends AnyVal {

    /** ⌊value / 2^bits⌋. Unlike `>>`, it becomes Verilog whose widths match, which linters ask for. */
    def above(bits: Int): UInt = value(value.high downto bits)
  }
}
