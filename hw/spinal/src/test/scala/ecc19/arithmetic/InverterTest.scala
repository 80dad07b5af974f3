package ecc19.arithmetic

import ecc19.generated.Isa
import spinal.core.sim._

final class InverterTest extends UnitSuite {
  private def provenSteps(bits: Int): Int = (45907 * bits + 26313) / 19929

  private def check(inverter: Inversion, m: BigInt, operands: Seq[BigInt], cycles: Int): Unit =
    for (x <- operands) {
      inverter.io.active #= true
      inverter.io.modulus #= m
      inverter.io.x #= x
      inverter.io.start #= true
      tick(inverter)
      inverter.io.start #= false
      (1 to cycles).foreach(_ => tick(inverter))
      assert(reduce(inverter.io.result, m) == (if (x == 0) x else x.modInverse(m)), s"1/$x mod $m")
    }

  test("the number of steps meets the proven bound at every length") {
    for (grains <- 1 to 9) assert(Inverter.StepsPerGrain * grains >= provenSteps(Isa.GrainBits * grains))
  }

  test("every invertible operand and odd modulus of 7 bits, within the proven bound") {
    simulate(new Inverter(7, blockBits = 2)) { inverter =>
      for (m <- oddModuli(7)) check(inverter, m, below(m).filter(x => x == 0 || x.gcd(m) == 1), 2 * provenSteps(7))
    }
  }

  test("every invertible operand and odd modulus of 6 bits, in two blocks that save their carries") {
    simulate(new CarrySaveInverter(6, blockBits = 3)) { inverter =>
      inverter.io.grains #= 1
      for (m <- oddModuli(6)) check(inverter, m, below(m).filter(x => x == 0 || x.gcd(m) == 1), inverter.cycles.at(1))
    }
  }

  for (core <- wordWideCores.distinctBy(it => (it.wordBits, it.datapath))) test(s"corner operands on ${core.name}") {
    simulate(Inversion.of(core)) { inverter =>
      def atRest(): Seq[BigInt] = {
        inverter.io.active #= false
        inverter.io.start #= false
        tick(inverter)
        Seq(inverter.io.result.a, inverter.io.result.b).map(_.toBigInt)
      }
      val before = atRest()
      for (m <- primes(core.wordBits); grains = (m.bitLength - 1) / Isa.GrainBits + 1) {
        if (core.isDsp) inverter.io.grains #= grains
        check(inverter, m, corners(m), inverter.cycles.at(grains))
      }
      assert(atRest() == before && before.head == 0)
      // The carry-save inverter's second term holds its bias.
      assert(core.isDsp || before.last == 0)
    }
  }
}
