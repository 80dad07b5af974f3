package ecc19.uart

import ecc19.bus.Transfer
import ecc19.generated.RegisterMap.AddressBits
import ecc19.generated.Serial._
import spinal.core._
import spinal.lib._

object UartBridge {

  /** What the next limb of a request means. */
  object Expect extends SpinalEnum {
    val Tag, Header, Data, Check, End, Rubbish = newElement()
  }

  object State extends SpinalEnum(binaryOneHot) {
    val Clear, Listen, SendTag, Ask, Await, Advance, SendCount = newElement()
  }
}

/** Serves the protocol of `docs/serial.md`.
  *
  * A request waits in a buffer until its checksum has proved right; any other is dropped in silence,
  * as is one that arrives while another is served. Either way the buffer is then cleared, since it
  * may hold a key. A write that repeats the request before it only gets the same reply again.
  */
final class UartBridge extends Component {
  import UartBridge.State._
  import UartBridge.Expect

  val io = new Bundle {
    val rx: Bool = in(Bool())
    val tx: Bool = out(Bool())
    val cyclesPerBit: UInt = in(Line.cyclesPerBit)
    val transfer: Transfer = master(Transfer())
  }
  import io.transfer.{request, response}
  require(MaxBurst < Line.BitsPerByte * MinCyclesPerBit, "the buffer must be clear before the next byte has arrived")

  private val receiver = new Receiver
  private val deframer = new Deframer
  private val framer = new Framer
  private val transmitter = new Transmitter
  receiver.io.rx := io.rx
  receiver.io.cyclesPerBit := io.cyclesPerBit
  receiver.io.bytes >> deframer.io.bytes
  framer.io.bytes >> transmitter.io.bytes
  transmitter.io.cyclesPerBit := io.cyclesPerBit
  io.tx := transmitter.io.tx

  private val state = RegInit(Clear())
  private val expect = RegInit(Expect.Tag())
  private val buffer = Mem(Bits(32 bits), MaxBurst)
  private val index = Reg(buffer.addressType) init 0

  private val tag = Reg(Bits(32 bits))
  private val write = Reg(Bool())
  private val address = Reg(UInt(AddressBits bits))
  private val lastIndex = Reg(buffer.addressType)

  import deframer.io.{intact, limbs}
  private val hears = limbs.valid && state === Listen
  private val countBits = CountOffset until CountOffset + widthOf(lastIndex)
  private val reservedBits = (AddressBits until WriteBit).diff(countBits)

  when(limbs.valid)(expect := Expect.Rubbish)
  when(hears) {
    switch(expect) {
      is(Expect.Tag) {
        tag := limbs.payload
        expect := Expect.Header
      }
      is(Expect.Header) {
        write := limbs.payload(WriteBit)
        address := limbs.payload.resize(AddressBits).asUInt
        lastIndex := limbs.payload(countBits).asUInt
        when(!reservedBits.map(limbs.payload(_)).orR)(expect := Mux(limbs.payload(WriteBit), Expect.Data(), Expect.Check()))
      }
      is(Expect.Data) {
        index := index + 1
        expect := Mux(index === lastIndex, Expect.Check(), Expect.Data())
      }
      is(Expect.Check)(expect := Expect.End)
    }
  }
  when(intact.valid)(expect := Expect.Tag)
  buffer.write(index, limbs.payload.andMask(state === Listen), enable = hears && expect === Expect.Data || state === Clear)

  // The last request that was served, and how many of its accesses succeeded.
  private val servedTag = Reg(Bits(32 bits))
  private val servedWrite = RegInit(False)
  private val succeeded = Reg(UInt(log2Up(MaxBurst + 1) bits))
  private val isRepeat = RegNext(write && servedWrite && tag === servedTag)

  /** The limb of the reply that is being sent. */
  private val outgoing = Reg(Bits(32 bits))
  private val finished = Reg(Bool())
  private val reply = framer.io.limbs
  reply.valid := state === SendTag || state === SendCount || state === Advance && !write
  reply.fragment := Mux(state === SendCount, succeeded.asBits.resize(32), outgoing)
  reply.last := state === SendCount

  request.valid := state === Ask
  request.write := write
  request.address := address
  request.data := buffer.readSync(index)
  request.partial := False

  switch(state) {
    is(Clear) {
      outgoing.clearAll()
      index := index + 1
      when(index === MaxBurst - 1)(state := Listen)
    }
    is(Listen) {
      outgoing := tag
      when(intact.valid) {
        index := 0
        state := Mux(intact.payload && expect === Expect.End, SendTag(), Clear())
      }
    }
    is(SendTag) {
      when(reply.ready) {
        servedTag := tag
        servedWrite := write
        when(!isRepeat)(succeeded := 0)
        state := Mux(isRepeat, SendCount(), Ask())
      }
    }
    is(Ask)(state := Await)
    is(Await) {
      outgoing := response.data
      finished := index === lastIndex
      when(response.valid) {
        index := index + 1
        address := address + 4
        state := Mux(response.error, SendCount(), Advance())
      }
    }
    is(Advance) {
      when(write || reply.ready) {
        succeeded := succeeded + 1
        state := Mux(finished, SendCount(), Ask())
      }
    }
    is(SendCount) {
      index := 0
      when(reply.ready)(state := Clear)
    }
  }
}
