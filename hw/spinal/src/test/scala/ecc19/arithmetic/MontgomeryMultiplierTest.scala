package ecc19.arithmetic

import ecc19.Cycles
import ecc19.generated.Isa
import spinal.core.roundUp
import spinal.core.sim._

final class MontgomeryMultiplierTest extends UnitSuite {

  /** Multiplies every pair of operands, by the two moduli in turn and at the shortest interval, with R = 2^radixBits. */
  private def check(unit: MontgomeryMultiplier, radixBits: Int, moduli: Seq[BigInt], as: Seq[BigInt], bs: BigInt => Seq[BigInt]): Unit = {
    def cycles(count: Cycles) = count.fixed + count.perGrain * radixBits / Isa.GrainBits
    val (interval, latency) = (cycles(unit.interval), cycles(unit.latency))
    val radix = power(radixBits)
    val radixInverses = moduli.map(radix.modInverse)
    unit.io.active #= true
    for ((port, m) <- unit.io.moduli.zip(moduli)) {
      port.modulus #= m
      port.negatedInverse #= (-m).modInverse(radix) % power(unit.io.width)
    }

    val jobs = for (a <- as; pair <- bs(moduli.head).zipAll(bs(moduli.last), BigInt(0), BigInt(0)); job <- Seq(pair._1, pair._2).zipWithIndex) yield (a, job)
    val starts = jobs.zipWithIndex.map { case (job, number) => number * interval -> job }.toMap
    val load = Option(unit.io.load)
    for (cycle <- -1 to starts.keys.max + latency) {
      for ((a, (b, choice)) <- starts.get(cycle - latency); m = moduli(choice))
        assert(reduce(unit.io.result, m) == a * b * radixInverses(choice) % m, s"$a * $b mod $m")
      unit.io.start #= starts.contains(cycle)
      load.foreach(_ #= starts.contains(cycle + 1))
      for ((a, (b, choice)) <- starts.get(cycle + load.size)) {
        unit.io.a #= a
        unit.io.b #= b
        unit.io.choice #= choice
        Option(unit.io.chosenModulus).foreach(_ #= moduli(choice))
      }
      tick(unit)
    }
  }

  private def checkExhaustively(width: Int)(unit: => MontgomeryMultiplier): Unit = simulate(unit) { unit =>
    for (moduli <- oddModuli(width).prepended(BigInt(3)).grouped(2)) check(unit, width, moduli, below(power(width)), below)
  }

  // Blocks of the least width, so that even these words span two.
  for ((width, digitBits) <- Seq((5, 1), (6, 2))) test(s"every operand and modulus of $width bits, $digitBits a cycle in LUTs") {
    checkExhaustively(width)(new TreeMultiplier(width, digitBits, minBlockBits = 1))
  }

  test("every operand and modulus of 6 bits, 2 a cycle in three stages of LUTs") {
    checkExhaustively(6)(new ChainMultiplier(6, 2, minBlockBits = 1))
  }

  test("every operand and modulus of 6 bits, 2 a cycle in DSP blocks") {
    checkExhaustively(6)(new DspMultiplier(6, 2))
  }

  for (core <- wordWideCores) test(s"corner operands on ${core.name}") {
    val width = core.wordBits
    simulate(MontgomeryMultiplier.of(core)) { unit =>
      for (moduli <- (primes(width) :+ power(width) - 1).sorted.grouped(2)) {
        val radixBits = roundUp(moduli.max.bitLength, Isa.GrainBits).toInt
        check(unit, radixBits, moduli, corners(power(radixBits min width)), corners)
      }
      unit.io.active #= false
      (0 to unit.latency.fixed).foreach(_ => tick(unit))
      assert(unit.io.result.a.toBigInt == 0 && unit.io.result.b.toBigInt == 0)
    }
  }
}
