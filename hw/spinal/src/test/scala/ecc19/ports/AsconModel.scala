package ecc19.ports

import java.nio.{ByteBuffer, ByteOrder}

/** Ascon as NIST SP 800-232 writes it, with the S-box as a table, for inputs of whole blocks. */
object AsconModel {
  private type State = Seq[Long]

  private val SBox = Seq(4, 11, 31, 20, 26, 21, 9, 2, 27, 5, 8, 18, 29, 3, 6, 28, 30, 19, 7, 14, 0, 13, 17, 24, 16, 12, 1, 25, 22, 10, 15, 23)
  private val Constants = Seq(0xf0, 0xe1, 0xd2, 0xc3, 0xb4, 0xa5, 0x96, 0x87, 0x78, 0x69, 0x5a, 0x4b)
  private val Rotations = Seq(Seq(0, 19, 28), Seq(0, 61, 39), Seq(0, 1, 6), Seq(0, 10, 17), Seq(0, 7, 41))

  private def buffer(bytes: Array[Byte]) = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)
  private def lanes(bytes: Seq[Byte]): Seq[Long] = bytes.grouped(8).map(lane => buffer(lane.toArray).getLong).toSeq
  private def bytes(lanes: Seq[Long]): Seq[Byte] = lanes.flatMap(buffer(new Array(8)).putLong(_).array)

  private def add(state: State, first: Int, addends: Seq[Long]): State =
    state.zipWithIndex.map { case (lane, i) => lane ^ addends.lift(i - first).getOrElse(0L) }

  private def permute(state: State, rounds: Int): State = Constants.takeRight(rounds).foldLeft(state) { (state, constant) =>
    val before = add(state, 2, Seq(constant))
    val columns = Seq.tabulate(64)(bit => SBox(before.foldLeft(0)((column, lane) => 2 * column + (lane >> bit & 1).toInt)))
    Rotations.zipWithIndex.map { case (rotations, i) =>
      val lane = columns.foldRight(0L)((column, lane) => 2 * lane + (column >> 4 - i & 1))
      rotations.map(java.lang.Long.rotateRight(lane, _)).reduce(_ ^ _)
    }
  }

  def xof(message: Seq[Byte], length: Int): Seq[Byte] = {
    val begun = permute(Seq(0x0000080000cc0003L, 0, 0, 0, 0), 12)
    val absorbed = (lanes(message) :+ 1L).foldLeft(begun)((state, lane) => permute(add(state, 0, Seq(lane)), 12))
    bytes(Seq.iterate(absorbed, length / 8)(permute(_, 12)).map(_.head))
  }

  /** The ciphertext and the tag. */
  def encrypt(keyAndNonce: Seq[Byte], associated: Seq[Byte], plaintext: Seq[Byte]): (Seq[Byte], Seq[Byte]) = {
    def absorb(state: State, block: Seq[Long]) = permute(add(state, 0, block), 8)
    val key = lanes(keyAndNonce).take(2)
    val begun = add(permute(0x00001000808c0001L +: lanes(keyAndNonce), 12), 3, key)
    val associating = if (associated.isEmpty) begun else (lanes(associated) :+ 1L).grouped(2).foldLeft(begun)(absorb)
    val states = lanes(plaintext).grouped(2).toSeq.scanLeft(add(associating, 4, Seq(Long.MinValue)))(absorb)
    val stream = states.init.flatMap(_.take(2))
    val end = permute(add(add(states.last, 0, Seq(1)), 2, key), 12)
    (bytes(add(stream, 0, lanes(plaintext))), bytes(add(end, 3, key).drop(3)))
  }
}
