package ecc19

import ecc19.bus.Rom
import ecc19.generated.Isa
import ecc19.generated.RegisterMap._
import ecc19.ports.Bench
import spinal.core.BaseType
import spinal.core.sim._

import java.nio.file.{Files, Path}
import scala.util.Random

/** Here the root secret, a gathered word and the message are secrets too. */
final class VaultWipeTest extends WipeSuite("vault") {

  /** The ports work while the inversion does, and the run ends with something in each of their registers. */
  override protected def spreadSecrets: Seq[BigInt] = (encode("GATHER") +: super.spreadSecrets) ++ Seq(
    encode("XOF_ROOT"),
    encode("XOR", 4, 1),
    encode("SHA512"),
    encode("HASH", 1),
    encode("MASK", 1),
    encode("ABSORB", 4),
    encode("SQUEEZE"),
    encode("MASK", 1),
    encode("HASH", 4)
  )
  private def listen = Seq("SHA256", "XOF_ROOT", "MESSAGE", "HALT").map(encode(_))
  private def programs = Seq(spin, products, listen) ++ endings.map { case (_, last) => spreadSecrets :+ last }

  /** As much of an image's file as the core reads. */
  private def file(program: Seq[BigInt]): Seq[BigInt] = {
    import Header.{CodeEnd, DataEnd, InputEnd, ScratchEnd}
    val header = Map(Header.Bits -> profile.maxBits, CodeEnd -> program.size, InputEnd -> 1, ScratchEnd -> 2, DataEnd -> 2)
    val slots = Seq.fill(Isa.Slot.Key)(Seq.tabulate(profile.wordBits / 32)(limb => modulus >> 32 * limb & 0xffffffffL))
    Seq.tabulate(Header.Limbs)(field => BigInt(header.getOrElse(field, 0))) ++ slots.flatten ++ program
  }

  private def summary(image: Int, file: Seq[BigInt]): Seq[BigInt] = {
    val open = Seq[BigInt](0, 1, (file.take(Header.Limbs) ++ Seq[BigInt](1, image)).map(_.bitCount).sum % 2)
    val timesX = (it: BigInt) => it << 1 ^ (if (it.testBit(31)) BigInt(Rom.SignaturePolynomial).setBit(32) else 0)
    open :+ (timesX((file ++ open).foldLeft(BigInt(1))(timesX(_) ^ _)) ^ 0xffffffffL)
  }

  /** A ROM of the programs. Each has one entry, at address 0. */
  override protected def sources: Seq[String] = {
    val limbs = for {
      (program, image) <- programs.zipWithIndex
      (part, contents) <- Seq(Rom.Part.File -> file(program), Rom.Part.Summary -> summary(image, file(program)))
      (value, position) <- contents.zipWithIndex
    } yield s"if (part == ${part.position} && image == $image && position == $position) found <= 32'd$value;"
    val verilog =
      s"""module ${profile.prefix}_Rom (input clk, input [3:0] image, input [1:0] part, input [13:0] position, output [4:0] images, output reg [31:0] limb);
         |  reg [31:0] found, held;
         |  assign images = ${programs.size};
         |  always @(posedge clk) begin
         |    found <= 32'd0;
         |    ${limbs.mkString("\n")}
         |    {limb, held} <= {held, found};
         |  end
         |endmodule
         |""".stripMargin
    Seq(Files.writeString(Files.createDirectories(Path.of("target/simulation")).resolve("rom.v"), verilog).toString)
  }

  override protected def unload: (String, Int) = "Select" -> Command.Select

  override protected def attach(top: AxiTop, secrets: Random): Host = new Host(top) {
    private def pin(name: String): BaseType = core.getAllIo.find(_.getName() == name).get
    pin("root_secret").assignBigInt(BigInt(ports.WordBits, secrets))
    pin("entropy_valid").assignBigInt(1)

    // Only the first word is secret: the bits of a start-up test live on as masks.
    private val word = Seq.fill(ports.WordBits)(secrets.nextBoolean())
    private val bits = Bench.healthyBits(1).take(Isa.Entropy.StartUpBits) ++ word ++ Bench.healthyBits(2)
    private def offerBit(): Unit = pin("entropy_bit").assignBigInt(if (bits.next()) 1 else 0)
    offerBit()
    core.clockDomain.onSamplings(if (pin("entropy_ready").toBigInt == 1) offerBit())

    override def load(program: Seq[BigInt]): Unit = {
      settle()
      bus.write(Register.Image.address, programs.indexOf(program))
      command(Command.Select)
      settle()
      core.clockDomain.waitSamplingWhere(pin("entropy_ready").toBigInt == 0)
    }
  }

  /** The health tests go on from one word to the next, so their tallies remember something of the last. */
  override protected def remnants(program: Seq[BigInt])(end: (AxiTop, Host) => Unit): Set[String] =
    super.remnants(program)(end).filterNot(_.contains("entropy/health_"))

  private def assertSeen(seen: Set[String], places: String*): Unit = for (place <- places) assert(seen.exists(_.contains(place)), place)

  test("during a run, the comparison sees the secrets behind the ports") {
    val seen = remnants(spin)((_, _) => ())
    assertSeen(seen, "ascon/state", "ascon/crossing", "secret/operand", "secret/mask", "hash/operand", "sha/schedule", "entropy/io_result")
  }

  for ((moment, handsOver) <- Seq("is being written" -> false, "is being read" -> true)) test(s"after Wipe while a piece $moment, nothing differs") {
    val messages = new Random(3)
    def write(host: Host): Unit = {
      for (offset <- 0 until Window.Message.size by 4) host.bus.write(Window.Message.base + offset, BigInt(32, messages))
      if (handsOver) host.bus.write(Register.Piece.address, Window.Message.size)
    }
    assertSeen(remnants(listen)((_, host) => write(host)), "buffer")
    assert(remnants(listen) { (_, host) => write(host); host.command(Command.Wipe); host.settle() }.isEmpty)
  }
}
