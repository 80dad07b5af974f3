package ecc19.processor

import ecc19.generated.Isa
import ecc19.{Cycles, LongUnit, Profile, UnitKind}
import spinal.core._
import spinal.lib._

/** Where the result of a long unit goes, and how it is reduced. */
final case class Delivery() extends Bundle {
  val rd: UInt = Types.register
  val modulus: ModulusChoice = ModulusChoice()
}

/** How the scoreboard drives a unit that works for many cycles. */
final case class UnitControl() extends Bundle {
  val active: Bool = Bool()
  val delivery: Flow[Delivery] = Flow(Delivery())
}

/** What the units of a DSP datapath are told before an operation issues. */
final case class Lookahead(profile: Profile) extends Bundle {

  /** The operation at the issue stage is a product, and the multiplier has room for it. */
  val productIsNext: Bool = Bool()

  /** A long unit delivers. This has a flip-flop of its own, since those of the units each reach a whole word. */
  val delivers: Bool = Bool()
  val grains: UInt = UInt(log2Up(profile.maxGrains + 1) bits)
}

/** Decides when an operation may issue. It implements the rules of the emulator's cycle model. */
final class Scoreboard(profile: Profile) extends Component {
  val io = new Bundle {
    /** While this is low, nothing is pending. */
    val running: Bool = in(Bool())
    val grains: UInt = in(UInt(log2Up(profile.maxGrains + 1) bits))
    val op: MicroOp = in(MicroOp(profile))
    val mayIssue: Bool = out(Bool())

    /** Every long unit would accept an operation. */
    val hasRoom: Bool = profile.isVault generate out(Bool())

    /** The operation enters the pipeline. */
    val commits: Bool = in(Bool())

    /** This register can be read from the next cycle on. */
    val written: Flow[UInt] = slave(Flow(Types.register))
    val ahead: Lookahead = profile.isDsp generate out(Lookahead(profile))

    /** One for each row of the core's long units. */
    val units: Seq[UnitControl] = profile.timing.longUnits.map(unit => out(UnitControl()).setName(s"io_${unit.name}"))
  }
  import io.op.{effect, sources}
  import profile.timing

  def control(kind: UnitKind): UnitControl = io.units(timing.longUnits.indexWhere(_.kind == kind))

  /** A latency for the loaded curve. */
  private def lookUp(cycles: Cycles): UInt = {
    val width = log2Up(cycles.at(profile.maxGrains) + 1)
    RegNext(io.grains.muxListDc((1 to profile.maxGrains).map(grains => grains -> U(cycles.at(grains), width bits))))
  }

  /** Counts down a unit's interval, then delays its destination until the result is there. */
  private final class Timer(val unit: LongUnit) extends Area {
    require(unit.count == 1, s"the scoreboard drives only one ${unit.name}")
    require(unit.interval.perGrain == unit.delivery.perGrain && unit.interval.fixed <= unit.delivery.fixed)
    val lag: Int = unit.delivery.fixed - unit.interval.fixed
    private val starts = io.commits && effect.starts(unit.kind)
    private val firstCount = lookUp(unit.interval + -1)

    /** The cycles until the unit accepts another operation. */
    val remaining: UInt = Reg(cloneOf(firstCount))
    val occupied: Bool = Reg(Bool())
    private val ending = Flow(Delivery())
    ending.valid := remaining === 1
    ending.rd := RegNextWhen(effect.rd, !occupied)
    ending.modulus := RegNextWhen(sources.modulus, !occupied)
    private val delayed = Seq.iterate(ending, lag + 2)(_.m2sPipe(flush = !io.running))

    when(occupied)(remaining := remaining - 1)
    occupied.clearWhen(ending.valid)
    when(starts) {
      remaining := firstCount
      occupied := True
    }
    when(!io.running) {
      remaining := 0
      occupied := False
    }
    def deliversNext: Bool = delayed(lag).valid
    control(unit.kind).delivery := delayed.last
    control(unit.kind).active := RegNext(io.running && (starts || occupied || delayed.init.map(_.valid).orR))
  }

  // A binary core has no unit that works for more than a cycle on one operation.
  private val units = Option.when(profile.hasLongUnits)(new Area {
    private val timers = timing.longUnits.map(unit => new Timer(unit).setName(s"units_${unit.name}"))

    /** An operation issued to `unit` now would deliver together with one that a slower unit has under way. */
    private def wouldCollide(unit: LongUnit): Option[Bool] = {
      val slower = timers.filter(_.unit.delivery.at(profile.maxGrains) > unit.delivery.at(profile.maxGrains))
      val collisions = slower.map(other => other.remaining === lookUp(unit.delivery + (1 - other.lag)))
      collisions.reduceOption(_ || _).map(RegNext(_).setWeakName("units_wouldCollide"))
    }

    if (profile.isVault) io.hasRoom := !timers.map(_.occupied).orR

    for (multiplier <- timers.find(_.unit.kind == UnitKind.Multiplier) if profile.isDsp) {
      io.ahead.productIsNext := io.running && effect.multiplies && !multiplier.occupied
      io.ahead.delivers := RegNext(io.running && timers.map(_.deliversNext).orR)
      io.ahead.grains := io.grains
    }

    val inTheWay: Bool = timers.map { timer =>
      effect.starts(timer.unit.kind) && wouldCollide(timer.unit).foldLeft(timer.occupied)(_ || _)
    }.reduce(_ || _)
  }.setName("units"))
  if (units.isEmpty) io.units.foreach(_.clearAll())

  private val pending = Reg(Bits(Isa.RegisterCount bits))
  private def oneHot(valid: Bool, register: UInt): Bits = UIntToOh(register).andMask(valid)
  pending := pending & ~oneHot(io.written.valid, io.written.payload) |
    oneHot(io.op.hasDestination && !effect.keeps, effect.rd).andMask(io.commits)
  when(!io.running)(pending.clearAll())

  /** Whether an operation that `changes` some state issued too recently for that to be visible. */
  private def unsettled(changes: Bool): Bool = RegNext(History(io.commits && changes, timing.state - 1).orR)

  io.mayIssue := !(Seq(
    sources.readsA && pending(sources.a),
    sources.readsB && pending(sources.b),
    io.op.hasDestination && pending(effect.rd),
    io.op.readsFlag && unsettled(effect.changesFlag),
    io.op.indexed && unsettled(effect.changesIndex),
    effect.loads && unsettled(effect.stores),
    units.fold(False)(_.inTheWay)
  ) ++ (if (profile.isDsp) Seq(io.ahead.delivers) else io.units.map(_.delivery.valid))).orR
}
