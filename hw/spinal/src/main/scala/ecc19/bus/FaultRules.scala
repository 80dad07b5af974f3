package ecc19.bus

import ecc19.generated.Isa
import ecc19.generated.Isa.TrapCause
import ecc19.processor.{ImageSizes, ProcessorPort}
import spinal.core._

/** What `vault` does once a bit of its state has flipped, in a run or before it.
  *
  * The fault may have changed the image, so every run ends in a trap until `Select` has copied that afresh. It may have
  * moved the bounds of the sweep and of the outputs too, so nothing can be read after that trap.
  */
final class FaultRules(processor: ProcessorPort, supervisor: Supervisor, rom: RomRules, sizes: ImageSizes, bits: UInt) extends Area {
  import processor.direct.destination.{data, slot}
  import supervisor.io.{commands, ending, finished, report, running}

  private val writesImage =
    processor.codeWrite.valid || slot.valid && slot.payload < Isa.Slot.Key || data.valid && data.payload < sizes.constantEnd
  private val startsAstray = RegNext(running && !rom.keepsEntry, init = False)
  private val alarm = processor.vault.alarm || startsAstray || report.loaded && !rom.hasParity(sizes ## bits)
  // A run would take the write port from the loader.
  private val changesImage = RegNext(rom.isMiscopied || report.loading && running || report.loaded && writesImage, init = False)
  val faulted: Bool = RegInit(False) setWhen (alarm || changesImage) clearWhen commands.beginLoad

  finished.clearWhen(alarm)
  when(faulted) {
    finished := True
    ending.cause := TrapCause.Fault
    ending.address := 0
    ending.code := 0
  }

  val hidesData: Bool = RegNext(report.ending.cause === TrapCause.Fault)
}
