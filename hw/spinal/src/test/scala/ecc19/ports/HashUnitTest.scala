package ecc19.ports

import ecc19.Port
import ecc19.ports.Bench._
import org.scalatest.funsuite.AnyFunSuite
import spinal.core.sim._

import java.security.MessageDigest

final class HashUnitTest extends AnyFunSuite {
  private val algorithms = Seq(("SHA-256", Port.Sha256, 64), ("SHA-512", Port.Sha512, 128))

  for ((name, begin, blockBytes) <- algorithms) {
    def hashWords(bench: Bench, count: Int): Seq[Byte] = {
      val words = Seq.fill(count)(bench.randomWord())
      bench.move(begin)
      words.foreach(bench.move(Port.Hash, _))
      bytes(words: _*)
    }

    def checkDigest(bench: Bench, message: Seq[Byte]): Unit = {
      val expected = MessageDigest.getInstance(name).digest(message.toArray).toSeq
      val digest = Seq.fill(expected.size / WordBytes)(bench.move(Port.Digest))
      assert(bytes(digest: _*) == expected, s"for ${message.size} bytes")
    }

    test(s"$name of words from registers") {
      simulate() { (_, bench) =>
        for (count <- 0 to 9) {
          val message = hashWords(bench, count)
          bench.move(Port.HashEnd)
          checkDigest(bench, message)
        }
      }
    }

    test(s"$name of a message of each length up to a piece and beyond, alone and after words") {
      simulate() { (_, bench) =>
        for (length <- (0 to PieceBytes + 9) ++ Seq(255, 256, 257); count <- Seq(0, 1 + length / 4 % 3)) {
          val (prefix, message) = (hashWords(bench, count), bench.randomBytes(length))
          bench.message(message)
          checkDigest(bench, prefix ++ message)
        }
      }
    }

    test(s"$name shows zeros for what the host has not written, and nothing of an earlier piece or run") {
      simulate() { (_, bench) =>
        def begins(): Seq[Byte] = {
          val first = bench.randomBytes(PieceBytes)
          Seq(begin, Port.Message).foreach(bench.move(_))
          bench.piece(first, PieceBytes)
          first
        }
        val first = begins()
        bench.piece(Seq(), 127)
        checkDigest(bench, first ++ Seq.fill(127)(0))

        begins()
        bench.restart()
        Seq(begin, Port.Message).foreach(bench.move(_))
        bench.piece(Seq(), 127)
        checkDigest(bench, Seq.fill(127)(0))
      }
    }

    test(s"$name takes at most 100 cycles for each block of a message") {
      simulate() { (units, bench) =>
        def waitedFor(blocks: Int): Long = {
          bench.restart()
          bench.move(begin)
          bench.message(bench.randomBytes(blocks * blockBytes))
          units.io.host.waited.toLong
        }
        val cycles = (waitedFor(12) - waitedFor(2)) / 10.0
        info(s"$cycles cycles a block")
        assert(64 <= cycles && cycles <= 100)
      }
    }
  }
}
