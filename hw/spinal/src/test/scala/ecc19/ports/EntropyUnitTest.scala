package ecc19.ports

import ecc19.Port
import ecc19.generated.Isa.Entropy._
import ecc19.ports.Bench._
import org.scalatest.funsuite.AnyFunSuite
import spinal.core.sim._

final class EntropyUnitTest extends AnyFunSuite {
  private def alternating(count: Int): Seq[Boolean] = Seq.tabulate(count)(_ % 2 == 1)

  /** A window with this many copies of its first bit, and the others spread evenly among them. */
  private def biased(copies: Int): Seq[Boolean] = {
    def others(until: Int) = until * (Window - copies) / Window
    Seq.tabulate(Window)(at => others(at + 1) > others(at))
  }

  /** Whether the tests have failed once they have seen two windows that begin with `bits`. */
  private def check(bits: Seq[Boolean], fails: Boolean): Unit =
    for (flipped <- Seq(false, true)) simulate((bits ++ alternating(2 * Window)).iterator.map(_ ^ flipped)) { (units, bench) =>
      for (_ <- StartUpBits until 2 * Window by WordBits) bench.move(Port.Gather)
      bench.settle()
      assert(units.io.host.unhealthy.toBoolean == fails)
    }

  for (before <- Seq(0, StartUpBits - 20, 2 * Window - RepetitionCutOff - 1)) test(s"a run after $before bits fails at its cut-off") {
    for (length <- Seq(RepetitionCutOff - 1, RepetitionCutOff))
      check(alternating(before) ++ Seq.fill(length)(false) :+ true, fails = length == RepetitionCutOff)
  }

  test("a window fails at its cut-off, and the next counts anew") {
    val (passing, failing) = (biased(ProportionCutOff - 1), biased(ProportionCutOff))
    check(passing ++ passing, fails = false)
    check(failing, fails = true)
    check(passing ++ failing.map(!_), fails = true)
  }

  test("the verdict on the last bit of the start-up test is there when that ends, and lasts until reset") {
    val stuck = alternating(StartUpBits - RepetitionCutOff - 1) ++ (true +: Seq.fill(RepetitionCutOff)(false))
    simulate(stuck.iterator ++ healthyBits(1)) { (units, bench) =>
      import units.io.host.unhealthy
      bench.move(Port.Gather)
      bench.settle()
      bench.restart()
      assert(unhealthy.toBoolean)
      bench.reset()
      assert(!unhealthy.toBoolean)
    }
    simulate(healthyBits(1).take(StartUpBits) ++ stuck) { (units, bench) =>
      import units.io.host.{tested, unhealthy}
      bench.watchers += (() => assert(!units.clockDomain.isResetAsserted || !units.io.pins.entropy.ready.toBoolean))
      bench.watchers += (() => assert(!tested.toBoolean || unhealthy.toBoolean))
      bench.reset()
    }
  }

  test("words are the bits that follow the start-up test, and no others are taken") {
    val bits = healthyBits(2).take(StartUpBits + 3 * WordBits).toSeq
    simulate(bits.iterator) { (units, bench) =>
      for (word <- bits.drop(StartUpBits).grouped(WordBits)) {
        bench.restart()
        bench.move(Port.Gather)
        assert(bench.move(Port.Entropy) == word.foldLeft(BigInt(0))((word, bit) => 2 * word + (if (bit) 1 else 0)))
        assert(units.io.host.waited.toLong > WordBits - ecc19.generated.Isa.Drain && !units.io.host.starved.toBoolean)
      }
    }
  }
}
