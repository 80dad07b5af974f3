package ecc19.ports

import ecc19.Port
import spinal.core._
import spinal.lib._

object HashUnit {

  /** From a command to the next. At worst a word is the last of its block, and the padding is a block of its own. */
  val cycles: Map[Port, Int] = Map(
    Port.Sha256 -> 1,
    Port.Sha512 -> 1,
    Port.Hash -> (1 + Sha2.cyclesFrom(16 - LanesInWord)),
    Port.HashEnd -> (1 + Sha2.cyclesFrom(0)),
    Port.Digest -> 1
  )
}

/** SHA-256 and SHA-512 of words from registers, and then of the host's message. It pads them by itself, and is not masked. */
final class HashUnit extends Component {
  val io = new Bundle {
    /** While this is low, the unit holds only constants. */
    val running: Bool = in(Bool())
    val command: PortLines = in(PortLines())
    val operand: Bits = in(word)
    val message: Stream[MessageLane] = slave(Stream(MessageLane()))

    /** The next word of the digest. */
    val result: Bits = out(word)
    val busy: Bool = out(Bool())
  }
  import io.{command, message}

  /** Where the next lane comes from. SHA-512's length takes two lanes, of which the first is the `Gap`. */
  private object Source extends SpinalEnum(binaryOneHot) {
    val Message, Operand, Mark, Gap, Filling = newElement()
  }
  private val source = Reg(Source())
  private val wide = Reg(Bool())
  private val operand = RegNextWhen(io.operand, command(Port.Hash))
  private val digestIsHalfTaken = Reg(Bool()) setWhen command(Port.Digest)

  // The length in bits has 64 bits: whole lanes, the bytes of the last one, and three zeros.
  private val lastBytes = Reg(cloneOf(message.count))
  private val wholeLanes = Reg(UInt(LaneBits - widthOf(lastBytes) - 3 bits))
  private val laneInWord = wholeLanes.resize(log2Up(LanesInWord))

  private val sha = new Sha2
  import sha.io.{closesBlock, lanes}
  private val begins = command.any(Port.Sha256, Port.Sha512) || !io.running
  sha.io.begins := begins
  sha.io.wide := wide

  private val listens = source === Source.Message
  lanes.valid := !listens || message.valid
  lanes.payload := Seq(
    message.bytes.andMask(listens),
    Vec(operand.subdivideIn(LaneBits bits).reverse)(laneInWord).andMask(source === Source.Operand),
    B(BigInt(EndMark) << LaneBits - 8, LaneBits bits).andMask(source === Source.Mark),
    (wholeLanes ## lastBytes ## B"000").andMask(source === Source.Filling && closesBlock)
  ).reduce(_ | _)
  message.ready := listens && lanes.ready

  private val afterMark = Mux(wide, Source.Gap(), Source.Filling())
  when(lanes.fire) {
    when(source === Source.Operand || listens && !message.last)(wholeLanes := wholeLanes + 1)
    switch(source) {
      is(Source.Message)(when(message.last) {
        source := afterMark
        lastBytes := message.count
      })
      is(Source.Operand)(when(laneInWord.andR)(source := Source.Message))
      is(Source.Mark)(source := afterMark)
      is(Source.Gap)(source := Source.Filling)
      is(Source.Filling)(when(closesBlock)(source := Source.Message))
    }
  }
  when(command(Port.Hash))(source := Source.Operand)
  when(command(Port.HashEnd))(source := Source.Mark)
  when(begins) {
    source := Source.Message
    wide := command(Port.Sha512) && io.running
    Seq(operand, wholeLanes, lastBytes, digestIsHalfTaken).foreach(_.clearAll())
  }

  private val hash = sha.io.hash.reverse
  io.result := Mux(wide, hash.asBits().subdivideIn(WordBits bits)((!digestIsHalfTaken).asUInt), hash.map(_.takeHigh(LaneBits / 2)).asBits())
  io.busy := !listens || sha.io.busy
}
