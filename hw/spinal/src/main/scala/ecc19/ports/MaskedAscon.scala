package ecc19.ports

import spinal.core._

object MaskedAscon {
  val Lanes: Int = 5
  val Shares: Int = 2
  val MostRounds: Int = 12

  /** One for each AND of a round. */
  val RandomBits: Int = Lanes * LaneBits

  private val Rotations = Seq((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))

  /** A lane, as shares whose sum it is. */
  def sharedLane: Vec[Bits] = Vec.fill(Shares)(Bits(LaneBits bits))

  /** The linear step with which the S-box opens, and its inverse. */
  private def open(x: Seq[Bits]): Seq[Bits] = Seq(x(0) ^ x(4), x(1), x(2) ^ x(1), x(3), x(4) ^ x(3))
  private def unopen(y: Seq[Bits]): Seq[Bits] = Seq(y(0) ^ y(4) ^ y(3), y(1), y(2) ^ y(1), y(3), y(4) ^ y(3))

  /** The linear step with which it closes, but for the complement of lane 2. */
  private def close(z: Seq[Bits]): Seq[Bits] = Seq(z(0) ^ z(4), z(1) ^ z(0), z(2), z(3) ^ z(2), z(4))

  private def diffuse(x: Seq[Bits]): Seq[Bits] =
    x.zip(Rotations).map { case (lane, (near, far)) => lane ^ lane.rotateRight(near) ^ lane.rotateRight(far) }
}

/** The state and the round of the Ascon permutation (NIST SP 800-232) on two shares, in two cycles a round.
  *
  * All is linear but the S-box's middle, zᵢ = yᵢ + ¬yᵢ₊₁ · yᵢ₊₂. Its products are those of domain-oriented
  * masking (Groß, Mangard and Korak): of the four terms of (a₀ + a₁)(b₀ + b₁), the two that cross from one share to
  * the other each get the same fresh bit, and pass a register before they are summed.
  *
  * The state rests as y, after the S-box's opening step. Were that step ahead of the products, a glitch
  * in one of them could see both shares of a bit. Constants and complements go to share 0.
  */
final class MaskedAscon extends Component {
  import MaskedAscon._

  val io = new Bundle {
    /** Sets every register to zero. */
    val clears: Bool = in(Bool())

    /** The two halves of a round. The first needs the other two inputs. */
    val substitutes, diffuses = in(Bool())
    val random: Bits = in(Bits(RandomBits bits))

    /** A permutation ends with round 11. */
    val round: UInt = in(UInt(log2Up(MostRounds) bits))

    /** The lanes to which `addend` is added. */
    val addsTo: Bits = in(Bits(Lanes bits))
    val addend: Vec[Bits] = in(sharedLane)
    val lanes: Vec[Vec[Bits]] = out(Vec.fill(Lanes)(sharedLane))
  }

  private def registers = Seq.fill(Shares)(Vec.fill(Lanes)(Reg(Bits(LaneBits bits))))
  private val state = registers
  private val inner = registers
  private val crossing = registers

  private val constant = (~io.round ## io.round).resize(LaneBits)
  private val y = state.updated(0, state.head.updated(2, state.head(2) ^ constant))
  private val fresh = io.random.subdivideIn(LaneBits bits)
  private val changed = open(io.addsTo.subdivideIn(1 bits).toSeq)

  for (share <- 0 until Shares) {
    def complemented(lane: Bits): Bits = if (share == 0) ~lane else lane
    val (own, other) = (y(share), y(1 - share))
    val next = open(diffuse(close((inner(share) ^ crossing(share)).toSeq)))

    for ((lane, i) <- unopen(state(share).toSeq).zipWithIndex) {
      io.lanes(i)(share) := lane
      val (a, b) = (complemented(own((i + 1) % Lanes)), (i + 2) % Lanes)
      when(io.substitutes) {
        // The closing step complements lane 2 after it has added it to lane 3. Complementing both now does the same.
        inner(share)(i) := (if (i == 2 || i == 3) complemented(own(i)) else own(i)) ^ (a & own(b))
        crossing(share)(i) := (a & other(b)) ^ fresh(i)
      }
      when(io.diffuses || changed(i).lsb)(state(share)(i) := Mux(io.diffuses, next(i), state(share)(i) ^ io.addend(share)))
    }
  }

  when(io.clears)((state ++ inner ++ crossing).foreach(_.clearAll()))
}
