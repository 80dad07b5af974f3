package ecc19.arithmetic

import ecc19.generated.Isa
import spinal.core.roundUp
import spinal.core.sim._

final class MontgomeryMultiplierTest extends UnitSuite {

  /** Multiplies every pair, each starting in the last step of the one before, with R = 2^radixBits. */
  private def check(unit: MontgomeryMultiplier, digitBits: Int, radixBits: Int, m: BigInt, as: Seq[BigInt], bs: Seq[BigInt]): Unit = {
    val steps = radixBits / digitBits + MontgomeryMultiplier.steps(digitBits).fixed
    val radixInverse = power(radixBits).modInverse(m)
    unit.io.active #= true
    unit.io.modulus #= m
    unit.io.negatedInverse #= (-m).modInverse(power(2 * digitBits))

    def start(a: BigInt, b: BigInt): Unit = {
      unit.io.a #= a
      unit.io.b #= b
      unit.io.start #= true
      tick(unit)
      unit.io.start #= false
    }
    val pairs = for (a <- as; b <- bs) yield (a, b)
    start(as.head, bs.head)
    for (((a, b), (nextA, nextB)) <- pairs.zip(pairs.tail :+ pairs.head)) {
      (1 until steps).foreach(_ => tick(unit))
      start(nextA, nextB)
      assert(reduce(unit.io.result, m) == a * b * radixInverse % m, s"$a * $b mod $m")
    }
  }

  // Blocks of the least width, so that even these words span two.
  for ((width, digitBits) <- Seq((5, 1), (6, 2))) test(s"every operand and modulus of $width bits, $digitBits a cycle") {
    simulate(new MontgomeryMultiplier(width, digitBits, minBlockBits = 1)) { unit =>
      oddModuli(width).foreach(m => check(unit, digitBits, width, m, below(power(width)), below(m)))
    }
  }

  for ((width, digitBits) <- primeCores.map(core => (core.wordBits, core.digitBits)).distinct)
    test(s"corner operands at $width bits, $digitBits a cycle") {
      simulate(new MontgomeryMultiplier(width, digitBits)) { unit =>
        for (m <- primes(width) :+ power(width) - 1) {
          val radixBits = roundUp(m.bitLength, Isa.GrainBits).toInt
          check(unit, digitBits, radixBits, m, corners(power(radixBits min width)), corners(m))
        }
        unit.io.active #= false
        tick(unit)
        assert(unit.io.result.a.toBigInt == 0 && unit.io.result.b.toBigInt == 0)
      }
    }
}
