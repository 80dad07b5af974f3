package ecc19.ports

import ecc19.Port
import ecc19.ports.Bench._
import org.scalatest.funsuite.AnyFunSuite
import spinal.core.sim._

import scala.collection.mutable

final class SecretUnitTest extends AnyFunSuite {
  private def take(bench: Bench, mask: BigInt): BigInt = bench.move(Port.Take) ^ mask
  private def squeeze(bench: Bench): BigInt = take(bench, bench.moveShared(Port.Squeeze, 0))
  private def checkXof(bench: Bench, input: Seq[Byte]): Unit =
    assert(bytes(squeeze(bench), squeeze(bench)) == AsconModel.xof(input, 2 * WordBytes), s"for ${input.size} bytes")

  test("the XOF of nothing is NIST's known answer") {
    simulate() { (_, bench) =>
      bench.move(Port.Xof)
      assert(squeeze(bench) == BigInt("473d5e6164f58b39dfd84aacdb8ae42ec2d91fed33388ee0d960d9b3993295c6", 16))
    }
  }

  test("the XOF of shared words, with and without the root secret") {
    simulate() { (units, bench) =>
      for (count <- 0 to 2; (begin, prefix) <- Seq(Port.Xof -> Seq(), Port.XofRoot -> Seq(units.io.pins.rootSecret.toBigInt))) {
        val words = Seq.fill(count)(bench.randomWord())
        bench.moveShared(begin, 0)
        // Every other word comes without a mask, and so sees whether the last was cleared.
        for ((word, i) <- words.zipWithIndex) if (i % 2 == 0) bench.move(Port.Absorb, word) else bench.moveShared(Port.Absorb, word)
        checkXof(bench, bytes(prefix ++ words: _*))
      }
    }
  }

  test("the XOF of a message, alone and beside the hash, with a mask on its first word") {
    simulate() { (_, bench) =>
      for (length <- Seq(0, 7, 8, 31, 32, 96, 127, 128, 300); beside <- Seq(Port.Xof, Port.Sha512)) {
        val (message, mask) = (bench.randomBytes(length), bench.randomWord())
        Seq(Port.Xof, beside).foreach(bench.move(_))
        bench.move(Port.Mask, mask)
        bench.message(message)
        val words = (message :+ EndMark.toByte).grouped(WordBytes).map(word => number(word.padTo(WordBytes, 0))).toSeq
        checkXof(bench, bytes(words.updated(0, words.head ^ mask): _*))
      }
    }
  }

  test("encryption, decryption and their tags") {
    simulate() { (_, bench) =>
      for ((associatedCount, textCount) <- Seq((1, 1), (3, 1), (2, 3)); encrypts <- Seq(true, false)) {
        val key = bench.randomWord()
        val (associated, plain) = (Seq.fill(associatedCount)(bench.randomWord()), Seq.fill(textCount)(bench.randomWord()))
        val (cipher, tag) = AsconModel.encrypt(bytes(key), bytes(associated: _*), bytes(plain: _*))
        bench.moveShared(Port.Aead, key)
        associated.foreach(bench.moveShared(Port.Associate, _))
        for ((plain, cipher) <- plain.zip(cipher.grouped(WordBytes).map(number))) {
          if (encrypts) {
            bench.moveShared(Port.Encrypt, plain)
            assert(bench.move(Port.Take) == cipher)
          } else {
            val mask = bench.randomWord()
            bench.move(Port.Mask, mask)
            bench.move(Port.Decrypt, cipher)
            assert(take(bench, mask) == plain)
          }
        }
        val mask = bench.moveShared(Port.Tag, key)
        assert(take(bench, mask.mod(BigInt(1) << WordBits / 2)) == number(tag))
      }
    }
  }

  test("a root secret is refused only if it is all zeros or all ones") {
    simulate() { (units, bench) =>
      val ones = (BigInt(1) << WordBits) - 1
      units.io.next.lines #= BigInt(1) << ecc19.generated.Isa.Ports.indexWhere(_.port == Port.XofRoot)
      for (blank <- Seq(BigInt(0), ones); root <- blank +: Seq.tabulate(WordBits)(blank.flipBit)) {
        units.io.pins.rootSecret #= root
        bench.tick()
        assert(units.io.faults.rootSecret.toBoolean == (root == blank))
      }
    }
  }

  /** The registers with a bit whose value or change in some cycle is the same in all runs with one secret, and the opposite with another. */
  private def giveaways(program: (Bench, BigInt) => Unit): Set[String] = {
    val found = mutable.Set[String]()
    simulate() { (units, bench) =>
      val watched = flipFlops.filter(_.getRtlPath().startsWith("secret")).toSeq
      val states = mutable.Buffer[Seq[BigInt]]()
      bench.watchers += (() => states += watched.map(_.toBigInt))

      def observations(secret: BigInt): Seq[BigInt] = {
        units.io.pins.rootSecret #= secret
        bench.restart()
        states.clear()
        program(bench, secret)
        bench.settle()
        bench.restart()
        val trace = states.toSeq
        trace.flatten ++ trace.zip(trace.tail).flatMap { case (before, after) => before.lazyZip(after).map(_ ^ _) }
      }

      // For each observation, the bits that were always 1 and those that were ever 1.
      def bounds(secret: BigInt) = Seq.fill(24)(observations(secret)).transpose.map(all => (all.reduce(_ & _), all.reduce(_ | _)))
      for ((((always, ever), (otherAlways, otherEver)), i) <- bounds(bench.randomWord()).zip(bounds(bench.randomWord())).zipWithIndex)
        if ((always &~ otherEver | otherAlways &~ ever) != 0) found += watched(i % watched.size).getRtlPath()
    }
    found.toSet
  }

  test("no flip-flop holds a bit of a shared secret, or changes by one") {
    assert(giveaways { (bench, secret) =>
      bench.move(Port.XofRoot)
      bench.moveShared(Port.Absorb, secret)
      squeeze(bench)
      Seq(Port.Aead, Port.Associate).foreach(bench.moveShared(_, secret))
      bench.move(Port.Mask)
      bench.move(Port.Decrypt, 0)
      bench.moveShared(Port.Tag, secret)
    }.isEmpty)
  }

  test("without a mask, the same search finds the operand and the result, but never the state") {
    val found = giveaways { (bench, secret) =>
      Seq(Port.Aead, Port.Associate, Port.Encrypt).foreach(bench.move(_, secret))
    }
    assert(found.map(_.stripPrefix("secret/").takeWhile(_ != '_')) == Set("operand", "result"), found)
  }
}
