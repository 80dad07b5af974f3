package ecc19.ports

import ecc19.Port._
import spinal.core._
import spinal.lib._

/** Where each unit is in its work, as the issue stage sees it. A unit itself does whatever it is told. */
final class Phases(running: Bool, next: PortLines, commits: Bool) extends Area {
  private val secretPorts = Recipes.OfPorts.map(_._1)

  /** Whether the last of the ports `among` was one of `set`. */
  private def follows(set: ecc19.Port*)(among: Seq[ecc19.Port]): Bool =
    RegNextWhen(next.any(set: _*), commits && next.any(among: _*)) clearWhen !running

  val absorbing: Bool = follows(Xof, XofRoot, Absorb)(secretPorts)
  private val squeezing = follows(Squeeze)(secretPorts)
  private val keyed = follows(Aead)(secretPorts)
  private val associating = follows(Associate)(secretPorts)
  private val inText = follows(Encrypt, Decrypt)(secretPorts)
  private val hasResult = follows(Squeeze, Encrypt, Decrypt, Tag)(secretPorts :+ Take)

  val hashIsOpen: Bool = follows(Sha256, Sha512)(Seq(Sha256, Sha512, HashEnd, Message))

  /** A bit for each word of the digest that has not been read. */
  private val digestWords = Reg(Bits(2 bits))
  when(commits) {
    when(next.any(Sha256, Sha512))(digestWords := next(Sha512) ## True)
    when(next(Digest))(digestWords := digestWords |>> 1)
  }
  when(!running)(digestWords := 0)

  private val gathered = follows(Gather)(Seq(Gather, Entropy))

  /** The next operation needs another phase. */
  val outOfOrder: Bool = Seq(
    next(Absorb) -> absorbing,
    next(Squeeze) -> (absorbing || squeezing),
    next(Associate) -> (keyed || associating),
    next.any(Encrypt, Decrypt) -> (associating || inText),
    next(Tag) -> inText,
    next(Take) -> hasResult,
    next.any(Hash, HashEnd) -> hashIsOpen,
    next(Message) -> (hashIsOpen || absorbing),
    next(Digest) -> (!hashIsOpen && digestWords.lsb),
    next(Entropy) -> gathered
  ).map { case (wanted, allowed) => wanted && !allowed }.orR
}
