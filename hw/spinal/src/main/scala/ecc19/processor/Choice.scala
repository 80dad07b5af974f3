package ecc19.processor

import ecc19.MappedApart
import spinal.core._
import spinal.lib._

/** The OR of the words that are chosen. For up to eight, that is two levels of four-input LUTs. */
final class Choice(width: Int, count: Int) extends Component with MappedApart {
  val io = new Bundle {
    val words: Vec[Flow[Bits]] = in(Vec.fill(count)(Flow(Bits(width bits))))
    val chosen: Bits = out(Bits(width bits))
  }
  io.chosen := io.words.map(word => word.payload.andMask(word.valid)).reduceBalancedTree(_ | _)
}

object Choice {
  def apply(words: Seq[(Bool, Bits)]): Bits = {
    val choice = new Choice(words.map(_._2.getWidth).max, words.size)
    for (((isChosen, word), port) <- words.zip(choice.io.words)) {
      port.valid := isChosen
      port.payload := word.resized
    }
    choice.io.chosen
  }
}
