package ecc19.ports

import ecc19.Port
import spinal.core._
import spinal.lib._

object SecretUnit {

  /** From a command to the next: the steps, two cycles before the first, and one in which the last takes effect. */
  val cycles: Map[Port, Int] =
    Recipes.OfPorts.toMap.view.mapValues(_.steps.map(_.cycles).sum + 3).toMap ++ Seq(Port.Mask -> 1, Port.Take -> 1)
}

/** Ascon's XOF and authenticated encryption on masked data. Nothing else reads the root secret.
  *
  * Every lane that enters or leaves the state is a sum of two shares, each with the same fresh lane added
  * before it meets a flip-flop. The operand, the root secret and the message go to share 0, and the mask
  * word to share 1. The only place where shares meet is the result, and by then the mask word is in them.
  * Each register that holds a word from the program is zero before it takes the next.
  */
final class SecretUnit extends Component {
  val io = new Bundle {
    /** While this is low, the unit holds only zeros, but for the generator of its masks. */
    val running: Bool = in(Bool())
    val command: PortLines = in(PortLines())
    val operand: Bits = in(word)
    val message: Stream[MessageLane] = slave(Stream(MessageLane()))
    val result: Bits = out(word)
    val busy: Bool = out(Bool())

    val seed: Flow[Bool] = slave(Flow(Bool()))
    val rootSecret: Bits = in(word)

    /** The root secret is all zeros or all ones. */
    val rootIsBlank: Bool = out(Bool())
  }
  import io.command

  io.rootIsBlank := RegNext(io.rootSecret.dropHigh(1) === io.rootSecret.dropLow(1))

  private val reader = new RecipeReader
  import reader.io.{halfRound, proceeds, step}
  reader.io.running := io.running
  reader.io.command := command
  reader.io.hasMessage := io.message.valid
  io.message.ready := step.takesMessage
  io.busy := reader.io.busy

  // A round spends the bits of two cycles. Neither of those is a sum's, so no bit is used twice.
  private val generator = new Trivium(MaskedAscon.RandomBits / 2)
  generator.io.seed := io.seed
  generator.io.advances := step.valid
  private val earlierRandom = RegNext(generator.io.random)

  private val ascon = new MaskedAscon
  ascon.io.clears := RegNext(step.clears || !io.running)
  ascon.io.substitutes := RegNext(step.permutes && !halfRound.lsb)
  ascon.io.diffuses := RegNext(step.permutes && halfRound.lsb)
  ascon.io.round := RegNext(halfRound.dropLow(1).asUInt)
  ascon.io.random := earlierRandom ## generator.io.random
  ascon.io.addsTo := RegNext(step.addsTo.andMask(proceeds))

  private val operand = RegNextWhen(io.operand, command.any(Port.Absorb, Port.Aead, Port.Associate, Port.Encrypt, Port.Decrypt, Port.Tag))
  private val mask = RegNextWhen(io.operand, command(Port.Mask))
  when(step.last && proceeds || !io.running)(Seq(operand, mask).foreach(_.clearAll()))

  /** A word's first byte is its highest, and a lane's is its lowest. */
  private def laneOf(word: Bits, taken: Bool): Bits = EndiannessSwap(word).subdivideIn(LaneBits bits)(step.lane).andMask(taken)

  private val outside = Seq(
    laneOf(operand, step.takesOperand) | laneOf(io.rootSecret, step.takesRoot) | step.constant |
      EndiannessSwap(io.message.bytes).andMask(step.takesMessage),
    laneOf(mask, step.takesMask)
  )
  private val sum = Vec(outside.zipWithIndex.map { case (lane, share) =>
    generator.io.random.takeLow(LaneBits) ^ lane ^ OHMux.or(step.takesState, ascon.io.lanes.map(_(share)))
  })

  private def sumIf(wanted: Bool): Vec[Bits] = {
    val register = RegNext(sum)
    when(!wanted)(register.clearAll())
    register
  }
  ascon.io.addend := sumIf(step.addsTo.orR)

  // Registers of its own keep every other sum away from the gates that join the shares.
  private val leaving = sumIf(step.gives)
  private val leavesFor = RegNext(UIntToOh(step.lane).andMask(step.gives))
  private val result = Vec(leavesFor.asBools.map(RegNextWhen(leaving.reduce(_ ^ _), _)))
  when(command.any(Port.Take +: Recipes.OfPorts.map(_._1): _*) || !io.running)(result.clearAll())
  io.result := EndiannessSwap(result.asBits)
}
