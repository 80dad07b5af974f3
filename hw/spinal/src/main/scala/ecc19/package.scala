import spinal.core._

package object ecc19 {
  implicit final class Slices(private val value: UInt) extends AnyVal {

    /** ⌊value / 2^bits⌋. Unlike `>>`, it becomes Verilog whose widths match, which linters ask for. */
    def above(bits: Int): UInt = value(value.high downto bits)
  }

  /** Tells Yosys that no word is used which was read while it was being written. For the ECP5 it would otherwise put a
    * multiplexer behind the block RAM, whose word is late as it is.
    */
  def ignoreCollisions(memory: Mem[Bits]): Unit = memory.addAttribute("no_rw_check")

  /** Synthesis maps such a component by itself, and so at its least depth. A mapper knows nothing of wires, and saves
    * LUTs by making every path as deep as the deepest that it sees: beside a wide adder, about ten LUTs.
    */
  trait MappedApart extends Component {
    addAttribute("keep_hierarchy", "yes")
  }
}
