package ecc19.arithmetic

import spinal.core.sim._

final class ModularAdderTest extends UnitSuite {
  private def apply(adder: ModularAdder, a: BigInt, b: BigInt, subtract: Boolean, modulus: BigInt): BigInt = {
    val wrap = power(adder.io.terms.width + 1)
    adder.io.terms.a #= a.mod(wrap)
    adder.io.terms.b #= b.mod(wrap)
    adder.io.terms.subtract #= subtract
    adder.io.modulus #= modulus
    tick(adder)
    adder.io.result.toBigInt
  }

  private def checkResidues(adder: ModularAdder, m: BigInt, operands: Seq[BigInt]): Unit =
    for (a <- operands; b <- operands) {
      assert(apply(adder, a, b, subtract = false, m) == (a + b) % m, s"$a + $b mod $m")
      assert(apply(adder, a, b, subtract = true, m) == (a - b).mod(m), s"$a - $b mod $m")
      // The multiplier's terms may exceed m, and the inverter's may be negative.
      assert(apply(adder, a + b, 0, subtract = false, m) == (a + b) % m, s"($a + $b) mod $m")
      assert(apply(adder, 0, a - b, subtract = true, m) == (b - a).mod(m), s"-($a - $b) mod $m")
      assert(apply(adder, a - b, 0, subtract = true, m) == (a - b).mod(m), s"($a - $b) mod $m")
    }

  private def checkWords(adder: ModularAdder, words: Seq[BigInt]): Unit =
    for (a <- words) {
      assert(apply(adder, a, 0, subtract = false, modulus = 0) == a)
      for (b <- words) {
        apply(adder, a, b, subtract = true, modulus = 0)
        assert((adder.io.less.toBoolean, adder.io.equal.toBoolean) == ((a < b, a == b)), s"$a against $b")
      }
    }

  for ((blockBits, isForwarded) <- Seq(1 -> false, 2 -> true)) test(s"every operand and modulus of 5 bits, in blocks of $blockBits") {
    simulate(new ModularAdder(5, blockBits, isForwarded)) { adder =>
      oddModuli(5).foreach(m => checkResidues(adder, m, below(m)))
      checkWords(adder, below(power(5)))
    }
  }

  for (width <- wordWideCores.map(_.wordBits).distinct) test(s"corner operands at $width bits") {
    simulate(new ModularAdder(width)) { adder =>
      (primes(width) :+ power(width) - 1).foreach(m => checkResidues(adder, m, corners(m)))
      checkWords(adder, corners(power(width)))
    }
  }
}
