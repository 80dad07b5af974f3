package ecc19

import ecc19.generated.Cores
import spinal.core._

/** Writes the Verilog of every core into the folder that its argument names. */
object Generate {
  val config: SpinalConfig = SpinalConfig(
    defaultConfigForClockDomains = ClockDomainConfig(resetKind = SYNC),
    headerWithRepoHash = false,
    // Names made from line numbers would change the Verilog with every edit of a comment.
    nameWhenByFile = false,
    inlineConditionalExpression = true,
    withTimescale = false
  )

  /** Writes `top` as `name`.v. Every module's name starts with `name`, so that several cores can share a design. */
  def verilog(folder: String, name: String)(top: => Component): Unit =
    config.copy(targetDirectory = folder).generateVerilog {
      val component = top
      component.walkComponents(part => part.setDefinitionName(s"${name}_${part.getClass.getSimpleName}"))
      component.setDefinitionName(name)
    }

  def main(arguments: Array[String]): Unit =
    for (profile <- Cores.All) verilog(arguments.head, s"ecc19_${profile.name}")(new Core(profile))
}
