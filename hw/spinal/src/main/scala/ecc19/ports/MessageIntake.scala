package ecc19.ports

import ecc19.processor.{MessageLimb, Types}
import spinal.core._
import spinal.lib._

/** Eight bytes of message ‖ `EndMark` ‖ zeros, with the first on top. */
final case class MessageLane() extends Bundle {
  val bytes: Bits = Bits(LaneBits bits)

  /** The mark is in this lane, after `count` bytes. */
  val last: Bool = Bool()
  val count: UInt = UInt(log2Up(LaneBits / 8) bits)
}

/** The buffer into which the host writes a message piece by piece, and the way from there to the units.
  *
  * Each piece is followed by a walk through the whole buffer, which hands on what belongs to the message and leaves
  * zeros behind. A stop or a reset lets the walk end, or makes one, and hands on nothing.
  */
final class MessageIntake extends Component {
  val io = new Bundle {
    val running: Bool = in(Bool())

    /** Begins a pass, for the units that are open. */
    val begins, hashIsOpen, xofIsOpen = in(Bool())
    val limb: Flow[MessageLimb] = slave(Flow(MessageLimb()))
    val piece: Flow[UInt] = slave(Flow(UInt(8 bits)))
    val hungry: Bool = out(RegInit(False))

    /** The hash unit gets the lanes up to the mark, and the XOF those up to the end of the mark's word. */
    val toHash, toXof = master(Stream(MessageLane()))
    val busy: Bool = out(Bool())
  }
  import io.{hungry, toHash, toXof}

  private val walking = RegInit(True)
  private val index = Reg(UInt(widthOf(io.limb.address) - 1 bits)) init 0
  private val steps = walking && toHash.isFree && toXof.isFree

  private val buffer = Seq.tabulate(LaneBits / Types.LimbBits) { half =>
    val limbs = Mem(Bits(Types.LimbBits bits), 1 << widthOf(index))
    val written = hungry && io.limb.valid && io.limb.address.lsb === Bool(half == 1)
    limbs.write(Mux(walking, index, io.limb.address.dropLow(1).asUInt), io.limb.data.andMask(!walking), written || steps)
    limbs
  }

  private val count = RegNextWhen(io.piece.payload, io.piece.valid && hungry)
  private val feedsHash = RegNextWhen(io.hashIsOpen, io.begins)
  private val feedsXof = RegNextWhen(io.xofIsOpen, io.begins)
  private val lane = Reg(MessageLane())

  /** Beyond the buffer, if the piece is full. */
  private val markLane = count.dropLow(widthOf(lane.count)).asUInt
  private val markByte = count.resize(widthOf(lane.count))
  private val (before, atMark) = (index < markLane, index === markLane)
  private def wordOf(lane: UInt): UInt = lane.dropLow(log2Up(LanesInWord)).asUInt

  for (stream <- Seq(toHash, toXof)) {
    stream.valid.setAsReg().clearWhen(stream.ready)
    stream.payload := lane
  }
  when(steps) {
    val stored = buffer.map(_.readAsync(index, writeFirst)).asBits().subdivideIn(8 bits)
    val beyond = B(0xff, stored.size bits) |<< markByte
    lane.bytes := stored.zipWithIndex.reverse.map { case (byte, i) =>
      byte.andMask(before || atMark && !beyond(i)) | B(EndMark, 8 bits).andMask(atMark && markByte === i)
    }.asBits()
    lane.last := atMark
    lane.count := markByte
    toHash.valid := feedsHash && (before || atMark)
    toXof.valid := feedsXof && wordOf(index) <= wordOf(markLane)
    index := index + 1
    when(index.andR) {
      walking := False
      hungry := count.msb
    }
  }

  hungry.setWhen(io.begins)
  when(hungry && (io.piece.valid || !io.running)) {
    hungry := False
    walking := True
  }
  when(!io.running)(Seq(hungry, count, feedsHash, feedsXof, lane, toHash.valid, toXof.valid).foreach(_.clearAll()))
  io.busy := hungry || walking || toHash.valid || toXof.valid
}
