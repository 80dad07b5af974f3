package ecc19.cluster

import ecc19.HostPorts
import ecc19.bus.{Request, Response}
import ecc19.generated.RegisterMap.{AddressBits, Cluster, Window, WordStride}
import ecc19.processor.Types
import spinal.core._
import spinal.lib._

/** What a top level connects: a host's ports, and a packet for each job and each result. */
class ClusterPorts extends HostPorts {
  val jobs: Stream[Fragment[Bits]] = slave(Stream(Fragment(Bits(32 bits))))
  val results: Stream[Fragment[Bits]] = master(Stream(Fragment(Bits(32 bits))))
}

/** A master of the dispatcher. Its request stays until the response. */
final case class Accesses() extends Bundle with IMasterSlave {
  val request: Flow[Request] = Flow(Request())
  val response: Flow[Response] = Flow(Response())

  override def asMaster(): Unit = {
    master(request)
    slave(response)
  }
}

/** A limb of a data word. The word's address has a bit too many, so that one beyond all memory can be seen. */
final class Cursor(limbs: UInt) extends Area {
  val word: UInt = Reg(Types.dataAddress)
  val limb: UInt = Reg(UInt(Cursor.LimbBits bits))

  def isAtLastLimb: Bool = limb + 1 === limbs
  def isBeyondMemory: Bool = word.msb
  def busAddress: UInt = U(Window.Data.base, AddressBits bits) | (word.dropHigh(1).asUInt @@ limb @@ U"00").resized

  def moveTo(address: UInt): Unit = {
    word := address
    limb := 0
  }
  def advance(): Unit = when(isAtLastLimb)(moveTo(word + 1)) otherwise (limb := limb + 1)
}

object Cursor {
  val LimbBits: Int = log2Up(WordStride / 4)
}

/** All of a cluster but its cores. The streams' two ends make the same accesses as a host that feeds the queue.
  * `hw/src/cluster.rs` wires this to the cores.
  */
final class Front extends Component {
  val io: ClusterPorts = new ClusterPorts
  val cores: UInt = in(UInt(log2Up(Cluster.MaxCores + 1) bits))
  val limbs: UInt = in(UInt(Cursor.LimbBits bits))
  val port: CoresPort = master(CoresPort())

  private val dispatcher = new Dispatcher
  private val reader = new JobReader
  private val writer = new ResultWriter
  import dispatcher.io.{ring, transfer}

  dispatcher.io.cores := cores
  dispatcher.io.port <> port
  io.interrupt := dispatcher.io.interrupt

  private val wishes = Mem(Wish(), Cluster.MaxCores)
  wishes.write(ring.next, reader.io.wish.payload, reader.io.wish.valid)
  reader.io.jobs << io.jobs
  reader.io.ring := ring
  reader.io.limbs := limbs
  writer.io.results >> io.results
  writer.io.ring := ring
  writer.io.limbs := limbs
  writer.io.wish := wishes.readAsync(ring.oldest, writeFirst)

  private val host = Accesses()
  host.request.valid := io.transfer.request.valid || RegNext(host.request.valid && !host.response.valid, init = False)
  host.request.payload := io.transfer.request.payload
  io.transfer.response := host.response
  reader.io.yields := RegNext(host.request.valid, init = False)
  dispatcher.io.reading := reader.io.reading

  // The first that wants the dispatcher gets it. A bridge rests between its accesses, so the streams are never shut out.
  private val masters = Seq(host, reader.io.accesses, writer.io.accesses)
  private val wanting = masters.map(_.request.valid).asBits()
  private val served = Reg(cloneOf(wanting)) init 0
  private val chooses = served === 0
  when(chooses)(served := OHMasking.first(wanting))
  when(transfer.response.valid)(served := 0)

  transfer.request.valid := RegNext(chooses && wanting.orR, init = False)
  transfer.request.payload := OhMux.or(served, masters.map(_.request.payload).toIndexedSeq)
  dispatcher.io.fromStreams := !served.lsb
  for ((master, isServed) <- masters.zip(served.asBools)) master.response := transfer.response.takeWhen(isServed)
}

/** An instance of the module that holds a `Front` and its cores, whichever core has this prefix. */
final class ClusterInstance(prefix: String) extends BlackBox {
  val io: ClusterPorts = new ClusterPorts
  val clk, reset = in(Bool())
  mapCurrentClockDomain(clk, reset)
  setDefinitionName(s"${prefix}_Cluster")
}
