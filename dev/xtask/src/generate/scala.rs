//! The tables as Scala, for the hardware generator. `Specification.scala` declares their types.

use ecc19_isa::{
    Action, CALL_DEPTH, CORES, Core, Cycles, DEFAULT_BUDGET, FieldKind, INSTRUCTION_BITS,
    LOOP_DEPTH, Location, LongUnit, Op, Operand, POINTER_BITS, Precision, REGISTER_COUNT, Step,
    Timing, TrapCause, VARIANTS,
    entropy::{PROPORTION_CUTOFF, REPETITION_CUTOFF, STARTUP_BITS, WINDOW_BITS},
    image::HeaderField,
    registers::{self, Command, Register, Status, Window},
};

use super::{lines, list, pattern_bit, slots};

pub fn isa() -> String {
    let operands = lines(Operand::ALL, |operand| {
        let (name, field) = (format!("{operand:?}"), operand.field());
        format!(
            "    val {name}: OperandField = OperandField({name:?}, {}, {})",
            field.offset, field.width
        )
    });
    let slots = constants(slots(), |slot| slot as u32);
    let causes = constants(TrapCause::ALL, |cause| cause as u32);
    let encodings = lines(Op::ALL, |&op| format!("    {},", encoding(op)));
    let scale_steps = lines(Operand::Factor.range(), |factor| {
        let steps = Step::scaling(factor.unsigned_abs());
        format!("    Seq({}),", list(steps, |step| format!("{step:?}")))
    });
    let ports = Op::ALL
        .iter()
        .filter_map(|op| if let Action::Port(port) = op.spec().action { Some(port) } else { None });
    let ports = lines(ports, |port| {
        let (cycles, waits) = (port.cycles(), port.waits());
        format!("    PortTiming(ecc19.Port.{port:?}, cycles = {cycles}, waits = {waits}),")
    });
    let (grain_bits, drain) = (Precision::GRAIN_BITS, Timing::DRAIN);
    let tree_digit_bits = Timing::TREE_DIGIT_BITS;
    format!(
        "import ecc19.Action._
import ecc19.Addend._
import ecc19.Addressing._
import ecc19.BitUse._
import ecc19.Condition._
import ecc19.Location._
import ecc19.Modulus._
import ecc19.Step._
import ecc19.{{Encoding, OperandField, PortTiming, Step, UnitKind}}
import spinal.core.MaskedLiteral

object Isa {{
  val InstructionBits: Int = {INSTRUCTION_BITS}
  val RegisterCount: Int = {REGISTER_COUNT}
  val PointerBits: Int = {POINTER_BITS}
  val CallDepth: Int = {CALL_DEPTH}
  val LoopDepth: Int = {LOOP_DEPTH}
  val GrainBits: Int = {grain_bits}
  val DefaultBudget: Int = {DEFAULT_BUDGET}
  val Drain: Int = {drain}
  val TreeDigitBits: Int = {tree_digit_bits}

  object Entropy {{
    val StartUpBits: Int = {STARTUP_BITS}
    val RepetitionCutOff: Int = {REPETITION_CUTOFF}
    val Window: Int = {WINDOW_BITS}
    val ProportionCutOff: Int = {PROPORTION_CUTOFF}
  }}

  object Operand {{
{operands}
  }}

  object Slot {{
{slots}
  }}

  object TrapCause {{
{causes}
  }}

  val Encodings: Seq[Encoding] = Seq(
{encodings}
  )

  val Ports: Seq[PortTiming] = Seq(
{ports}
  )

  /** The steps of `MUL_CNST`, by factor. */
  val ScaleSteps: Seq[Seq[Step]] = Seq(
{scale_steps}
  )
}}
"
    )
}

fn encoding(op: Op) -> String {
    let spec = op.spec();
    let bits: String = (0..INSTRUCTION_BITS).rev().map(|bit| pattern_bit(spec, bit)).collect();
    let operands = list(spec.operands, |operand| format!("Operand.{operand:?}"));
    let locations = |is_member: &dyn Fn(Location) -> bool| {
        list(Location::ALL.into_iter().filter(|&it| is_member(it)), |it| format!("{it:?}"))
    };
    let (reads, writes) = (locations(&|it| spec.reads(it)), locations(&|it| spec.writes(it)));
    // Scala spells an action as Rust does, but knows a slot by its address, and has a port
    // and a location of the same name.
    let action = if let Action::MultiplyBy(modulus, slot) = spec.action {
        format!("MultiplyBy({modulus:?}, Slot.{slot:?})")
    } else if let Action::Logic(function) = spec.action {
        format!("Logic(ecc19.Logic.{function:?})")
    } else if let Action::Port(port) = spec.action {
        format!("Port(ecc19.Port.{port:?})")
    } else {
        format!("{:?}", spec.action)
    };
    format!(
        "Encoding({:?}, MaskedLiteral({bits:?}), Seq({operands}), {action}, UnitKind.{:?}, {:?}, \
         reads = Set({reads}), writes = Set({writes}))",
        spec.mnemonic,
        spec.unit,
        spec.feature.name(),
    )
}

pub fn cores() -> String {
    let profiles = lines(CORES, profile);
    let variants = lines(VARIANTS, profile);
    format!(
        "import ecc19.Step._
import ecc19.{{Cycles, DatapathKind, LongUnit, Profile, Timing, UnitKind}}

object Cores {{
  val All: Seq[Profile] = Seq(
{profiles}
  )

  val Variants: Seq[Profile] = Seq(
{variants}
  )
}}
"
    )
}

fn profile(core: &Core) -> String {
    let cycles = |Cycles { fixed, per_grain }| format!("Cycles({fixed}, {per_grain})");
    let unit = |LongUnit { kind, count, interval, delivery }| {
        let (interval, delivery) = (cycles(interval), cycles(delivery));
        format!(
            "          LongUnit(UnitKind.{kind:?}, count = {count}, interval = {interval}, \
             delivery = {delivery}),"
        )
    };
    let features = list(core.features.iter(), |feature| format!("{:?}", feature.name()));
    let Core { name, id, field, max_bits, code_words, data_words, datapath, digit_bits, .. } =
        *core;
    let timing = core.timing();
    let map_version = if core.is_vault() { registers::VAULT_VERSION } else { registers::VERSION };
    let (polynomial, inversion) = match field {
        FieldKind::Prime => ("None".into(), String::new()),
        FieldKind::Binary => (
            format!("Some(BigInt(\"{:x}\", 16).setBit({max_bits}))", core.polynomial),
            list(Step::inversion(max_bits), |step| format!("{step:?}")),
        ),
    };
    format!(
        "    Profile(
      name = {name:?},
      id = {id},
      mapVersion = {map_version},
      field = {},
      features = Set({features}),
      polynomial = {polynomial},
      inversion = Seq({inversion}),
      maxBits = {max_bits},
      wordBits = {},
      maxGrains = {},
      codeWords = {code_words},
      dataWords = {data_words},
      datapath = DatapathKind.{datapath:?},
      digitBits = {digit_bits},
      timing = Timing(
        overlaps = {},
        register = {},
        state = {},
        redirect = {},
        longUnits = Seq(
{}
        )
      )
    ),",
        field as u32,
        core.word_bits(),
        max_bits.div_ceil(Precision::GRAIN_BITS),
        timing.overlaps,
        timing.register,
        timing.state,
        timing.redirect,
        lines(timing.long_units(), unit),
    )
}

pub fn register_map() -> String {
    use ecc19_isa::cluster::{ClusterRegister, MAX_CORES, PARTWAY_BIT, QueueState, Verdict};
    use registers::{ADDRESS_BITS, IDENTITY, WORD_STRIDE};
    let registers = lines(Register::ALL, |&register| {
        let (address, access, since) = (register as u32, register.access(), register.since());
        format!(
            "    val {register:?}: BusRegister = BusRegister({address:#04x}, Access.{access:?}, since = {since})"
        )
    });
    let all = list(Register::ALL, |register| format!("{register:?}"));
    let commands = constants(Command::ALL.iter().copied(), |command| command as u32);
    let status = constants(Status::ALL.iter().copied(), |bit| bit as u32);
    let windows = lines(Window::ALL, |&window| {
        format!(
            "    val {window:?}: BusWindow = BusWindow({:#x}, {:#x})",
            window as u32,
            window.size()
        )
    });
    let cluster_registers = lines(ClusterRegister::ALL, |&register| {
        let (address, access) = (register as u32, register.access());
        format!(
            "      val {register:?}: BusRegister = BusRegister({address:#04x}, Access.{access:?}, since = 1)"
        )
    });
    let [states, verdicts] = [
        constants(QueueState::ALL.iter().copied(), |state| state as u32),
        constants(Verdict::ALL.iter().copied(), |verdict| verdict as u32),
    ]
    .map(|text| text.replace("    val", "      val"));
    let header = constants(HeaderField::ALL, |field| field as u32);
    let header_limbs = HeaderField::ALL.len();
    format!(
        "import ecc19.{{Access, BusRegister, BusWindow}}

object RegisterMap {{
  val AddressBits: Int = {ADDRESS_BITS}
  val IdentityValue: Int = {IDENTITY:#x}
  val WordStride: Int = {WORD_STRIDE}

  object Register {{
{registers}
    val All: Seq[BusRegister] = Seq({all})
  }}

  object Command {{
{commands}
  }}

  object Status {{
{status}
  }}

  object Window {{
{windows}
  }}

  object Cluster {{
    val MaxCores: Int = {MAX_CORES}
    val PartwayBit: Int = {PARTWAY_BIT}

    object Register {{
{cluster_registers}
    }}

    object Queue {{
{states}
    }}

    object Verdict {{
{verdicts}
    }}
  }}

  /** The first limbs of an image's file. */
  object Header {{
{header}
    val Limbs: Int = {header_limbs}
  }}
}}
"
    )
}

fn constants<T: Copy + std::fmt::Debug>(
    items: impl IntoIterator<Item = T>,
    value: fn(T) -> u32,
) -> String {
    lines(items, |item| format!("    val {item:?}: Int = {}", value(item)))
}
