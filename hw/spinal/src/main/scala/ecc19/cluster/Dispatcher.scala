package ecc19.cluster

import ecc19.bus.{Judge, Request, Response, Transfer}
import ecc19.generated.RegisterMap.{Cluster, Command, Register, Status, Window}
import spinal.core._
import spinal.lib._

/** The way to all cores at once. Those that are selected take a request, and later all answer in one cycle. */
final case class CoresPort() extends Bundle with IMasterSlave {
  val selected: Bits = Bits(Cluster.MaxCores bits)
  val request: Request = Request()

  /** The OR of their answers, each from a register beside its core. */
  val response: Flow[Response] = Flow(Response())
  val interrupts: Bits = Bits(Cluster.MaxCores bits)

  override def asMaster(): Unit = {
    out(selected, request)
    in(response, interrupts)
  }
}

/** The cores as a ring. Jobs enter at `next` and leave at `oldest`, so results keep their order. */
final case class Ring() extends Bundle {
  val oldest, next = UInt(log2Up(Cluster.MaxCores) bits)
  val hasJob, hasRoom = Bool()

  /** The queue is open to the streams. */
  val streams: Bool = Bool()
}

/** Hands each access to the cores that it is meant for, and serves the registers of the queue.
  *
  * While the queue is closed, every core takes every write, so all are loaded at once and act as one. While
  * it is open, the writes of a job go to the next free core. Reads go to the oldest job's.
  */
final class Dispatcher extends Component {
  val io = new Bundle {
    val cores: UInt = in(UInt(log2Up(Cluster.MaxCores + 1) bits))
    val transfer: Transfer = slave(Transfer())

    /** The request is not the host's. */
    val fromStreams: Bool = in(Bool())

    /** The stream of jobs has given part of one. */
    val reading: Bool = in(Bool())
    val port: CoresPort = master(CoresPort())
    val ring: Ring = out(Ring())
    val interrupt: Bool = out(Bool())
  }
  import io.ring
  import io.transfer.{request, response}
  import Cluster.{Queue, Register => Own}

  private val queue = Reg(UInt(log2Up(Queue.Streams + 1) bits)) init Queue.Closed
  private val jobs = Reg(cloneOf(io.cores)) init 0
  private val tags = Mem(Bits(32 bits), Cluster.MaxCores)
  private val isOpen = queue =/= Queue.Closed
  Seq(ring.oldest, ring.next).foreach(_.setAsReg().init(0))
  ring.hasJob := jobs =/= 0
  ring.hasRoom := jobs =/= io.cores
  ring.streams := queue === Queue.Streams

  /** The next core holds part of a job. */
  private val filling = RegInit(False)
  private val isPartway = filling || io.reading

  /** `Status` has shown the oldest job's end. */
  private val oldestIsDone = RegInit(False)

  private val wellFormed = !request.partial && request.address(1 downto 0) === 0
  private val judge = new Judge(request.payload, wellFormed)
  import judge.{at, within}
  private val (reads, writes) = (wellFormed && !request.write, wellFormed && request.write)
  private def commands(codes: Int*): Bool = writes && at(Register.Command) && codes.map(request.data === _).orR

  private val stops = commands(Command.Wipe, Command.BeginLoad)
  private val ownsQueue = isOpen && io.fromStreams === ring.streams
  private val mayFill = writes && ownsQueue && ring.hasRoom
  private val submits = mayFill && commands(Command.Start)
  private val fills = submits || mayFill && (at(Register.Entry) || at(Register.Budget) || within(Window.Data))
  private val tagsJob = mayFill && at(Own.Tag)
  private val releases = ownsQueue && oldestIsDone && commands(Command.Acknowledge)
  private val opens = writes && at(Own.Queue) && !isOpen && Seq(Queue.Registers, Queue.Streams).map(request.data === _).orR
  private val closes = writes && at(Own.Queue) && request.data === Queue.Closed && !ring.hasJob && !isPartway

  // Cores that kept other settings from their last jobs can differ, so the cluster is busy if any core is.
  private val readsStatus = reads && at(Register.Status)
  private val reachesAll =
    !isOpen && (readsStatus || writes && !at(Own.Queue)) || opens || stops || commands(Command.Claim) || writes && at(Register.InterruptEnable)

  private val contents = Seq(
    Own.Cores -> io.cores.asBits,
    Own.Queue -> queue.asBits,
    Own.Jobs -> isPartway ## jobs.resize(Cluster.PartwayBit),
    Own.Tag -> tags.readAsync(ring.oldest, writeFirst).andMask(ring.hasJob)
  )
  private val readsOwn = reads && contents.map { case (register, _) => at(register) }.orR
  private val reachesOldest = reads && !readsOwn || releases

  private val selected = (B(1, Cluster.MaxCores bits) |<< Mux(fills, ring.next, ring.oldest)).andMask(fills || reachesOldest).orMask(reachesAll)
  io.port.selected := RegNext(selected.andMask(request.valid)) init 0
  io.port.request.setAsReg()
  when(request.valid) {
    io.port.request := request.payload
    // The queue opens only if the cores are loaded and idle.
    when(opens) {
      io.port.request.write := False
      io.port.request.address := Register.Status.address
    }
  }

  private val passesOn = reachesAll || fills || reachesOldest
  private val answer = io.port.response
  private val isReady = answer.data(Status.Loaded) && !answer.data(Status.Busy)
  private def decided(condition: Bool): Bool = RegNextWhen(condition, request.valid)
  private val (passedOn, opened) = (decided(passesOn), decided(opens))

  response.valid := answer.valid || RegNext(request.valid && !passesOn, init = False)
  response.error := Mux(passedOn, answer.error || opened && !isReady, !decided(readsOwn || tagsJob || closes))
  response.data := answer.data.andMask(passedOn && !opened) |
    RegNext(contents.map { case (register, value) => value.resize(32).andMask(reads && at(register)) }.reduce(_ | _))
  response.data(Status.Clustered).setWhen(decided(readsStatus))

  private def succeeded(condition: Bool): Bool = response.valid && !response.error && decided(condition)
  private def after(core: UInt): UInt = (core + 1).andMask(core +^ 1 =/= io.cores)

  tags.write(ring.next, request.data, request.valid && tagsJob)
  filling.setWhen(succeeded(fills || tagsJob))
  oldestIsDone.setWhen(succeeded(readsStatus && ring.hasJob) && answer.data(Status.Done))
  when(succeeded(opens || closes))(queue := request.data.asUInt.resized)
  when(succeeded(submits)) {
    ring.next := after(ring.next)
    jobs := jobs + 1
    filling := False
  }
  when(succeeded(releases)) {
    ring.oldest := after(ring.oldest)
    jobs := jobs - 1
    oldestIsDone := False
  }
  when(succeeded(stops)) {
    queue := Queue.Closed
    Seq(jobs, ring.oldest, ring.next, filling, oldestIsDone).foreach(_.clearAll())
  }
  // The last limb of a key does not linger here.
  when(response.valid)(io.port.request.data.clearAll())

  io.interrupt := RegNext(io.port.interrupts(ring.oldest) && (ring.hasJob || !isOpen), init = False)
}
