package ecc19.ports

import ecc19.generated.Isa
import ecc19.{Generate, Port}
import spinal.core.BaseType
import spinal.core.sim._

import scala.collection.mutable
import scala.util.Random

/** Plays the issue stage, the host and the entropy source for the units. Each move issues as early as the table allows. */
final class Bench(units: PortUnits, source: Iterator[Boolean]) {
  import units.io

  private val bits = source.buffered
  val random = new Random(19)

  /** Each is called after every cycle. */
  val watchers: mutable.Buffer[() => Unit] = mutable.Buffer()

  def randomBytes(count: Int): Seq[Byte] = random.nextBytes(count).toSeq
  def randomWord(): BigInt = BigInt(WordBits, random)

  def tick(): Unit = {
    val offers = bits.hasNext && random.nextInt(8) != 0
    io.pins.entropy.valid #= offers
    io.pins.entropy.payload #= offers == (offers && bits.head)
    if (offers && io.pins.entropy.ready.toBoolean) bits.next()
    units.clockDomain.fallingEdge()
    sleep(1)
    units.clockDomain.risingEdge()
    sleep(1)
    watchers.foreach(_())
  }

  private def tickUntil(condition: => Boolean): Unit =
    assert(Iterator.range(0, 5000).exists(_ => condition || { tick(); false }), "the units hang")

  /** Stops the run, if there is one, and starts another as early as a core would. */
  def restart(): Unit = {
    io.started #= false
    for (_ <- 1 to Isa.RegisterCount) tick()
    io.started #= true
    tickUntil(io.host.tested.toBoolean)
    tick()
  }

  private def offer(port: Port): Unit = {
    io.next.lines #= BigInt(1) << Isa.Ports.indexWhere(_.port == port)
    sleep(1)
    tickUntil(io.mayIssue.toBoolean)
  }

  /** Gives the word that the move reads, if it reads one. */
  def move(port: Port, operand: BigInt = randomWord()): BigInt = {
    offer(port)
    assert(!io.faults.flatten.exists(_.toBigInt != 0), s"$port traps")
    io.commits #= true
    tick()
    io.commits #= false
    io.backend.operand #= operand
    io.backend.result.payload.toBigInt
  }

  /** Gives a word to the secret unit as two shares, and returns the mask. */
  def moveShared(port: Port, value: BigInt): BigInt = {
    val mask = randomWord()
    move(Port.Mask, mask)
    move(port, value ^ mask)
    mask
  }

  /** Lets the last move end. */
  def settle(): Unit = offer(Port.Gather)

  /** Hands over a piece of `count` bytes, of which only `bytes` are written. */
  def piece(bytes: Seq[Byte], count: Int): Unit = {
    tickUntil(io.host.hungry.toBoolean)
    io.host.messageLimb.valid #= true
    for ((limb, address) <- bytes.grouped(4).zipWithIndex) {
      io.host.messageLimb.address #= address
      io.host.messageLimb.data #= Bench.number(limb.reverse)
      tick()
    }
    io.host.messageLimb.valid #= false
    io.host.piece.valid #= true
    io.host.piece.payload #= count
    tick()
    io.host.piece.valid #= false
    assert(!io.host.hungry.toBoolean)
  }

  /** One pass. The last piece has rubbish after its end. */
  def message(bytes: Seq[Byte]): Unit = {
    move(Port.Message)
    for (start <- 0 to bytes.size by Bench.PieceBytes) {
      val part = bytes.slice(start, start + Bench.PieceBytes)
      piece(part ++ randomBytes(Bench.PieceBytes - part.size), part.size)
    }
    settle()
  }

  def reset(): Unit = {
    Seq(io.started, io.commits, io.host.messageLimb.valid, io.host.piece.valid).foreach(_ #= false)
    io.backend.hasRoom #= true
    io.next.lines #= 0
    units.clockDomain.assertReset()
    units.clockDomain.fallingEdge()
    sleep(1)
    units.clockDomain.risingEdge()
    sleep(1)
    tick()
    units.clockDomain.deassertReset()
    restart()
  }
}

object Bench {
  val PieceBytes: Int = 128
  val WordBytes: Int = WordBits / 8

  def number(bytes: Seq[Byte]): BigInt = BigInt(1, bytes.toArray)
  def bytes(words: BigInt*): Seq[Byte] = words.flatMap(_.setBit(WordBits).toByteArray.takeRight(WordBytes))

  def healthyBits(seed: Int): Iterator[Boolean] = {
    val random = new Random(seed)
    Iterator.continually(random.nextBoolean())
  }

  val flipFlops: mutable.Buffer[BaseType] = mutable.Buffer()
  private lazy val model = SimConfig.withConfig(Generate.config).workspacePath("target/simulation").compile {
    val units = new PortUnits
    units.walkComponents(_.dslBody.walkDeclarations {
      case signal: BaseType if signal.isReg => flipFlops += signal.simPublic()
      case _                                => ()
    })
    units
  }

  /** Runs `body` on units that start from random register contents, once their start-up test has ended. */
  def simulate(source: Iterator[Boolean] = healthyBits(1))(body: (PortUnits, Bench) => Unit): Unit = model.doSim(seed = 19) { units =>
    val bench = new Bench(units, source)
    units.io.pins.rootSecret #= bench.randomWord()
    bench.reset()
    body(units, bench)
  }
}
