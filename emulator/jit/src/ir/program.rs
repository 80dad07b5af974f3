//! The program itself, as one function. `control.ll` explains how it traps and counts.

use std::{collections::BTreeSet, fmt::Display};

use ecc19_isa::{
    Action, Addend, Addressing, CodeAddress, Condition, Image, Instruction, Modulus,
    REGISTER_COUNT, Reg, Slot, Transfer, TrapCause,
};

use super::{HALTED, MODULO_N, text::Body};

const CONTROL: &str = "%Control* %control";
/// A word for a value within one instruction.
const SPARE: &str = "{W}* %spare";

/// LLVM's time to optimise a function grows faster than its length. The firmware is well below this.
const MOST_LINES_OPTIMISED: usize = 8000;

/// `@program`, which runs from the target of the last jump until a reason to stop is on record.
pub fn function(image: &Image, is_probed: bool) -> String {
    let end = image.needs().code_words;
    let code = || (0..end).map(|address| (address, image.instruction(CodeAddress(address))));
    let legal = || code().filter_map(|(address, it)| Some((address, it?)));

    let returns =
        legal().filter(|(_, it)| it.action().transfer() == Transfer::Call).map(|(at, _)| at + 1);
    let computed: BTreeSet<_> =
        returns.chain(image.entries().iter().map(|it| it.address.0)).collect();
    let jumps =
        legal().filter(|(_, it)| it.spec().redirects()).filter_map(|(_, it)| it.immediate());
    let targets: BTreeSet<_> = jumps.map(i32::unsigned_abs).chain(computed.clone()).collect();

    let mut writer = Writer { image, body: Body::default(), address: 0, reduced: BTreeSet::new() };
    writer.begin(&computed, is_probed);
    for (address, instruction) in code().chain([(end, None)]) {
        writer.address = address;
        if targets.contains(&address) {
            writer.body.line(format_args!("br label %at{address}"));
            writer.body.label(format_args!("at{address}"));
            writer.reduced.clear();
        }
        match instruction {
            Some(instruction) if is_probed => writer.probed(instruction),
            Some(instruction) => writer.instruction(instruction),
            None if address < end => writer.end_run(TrapCause::IllegalInstruction as u32, 0),
            None => writer.end_run(TrapCause::CodeAddress as u32, 0),
        }
    }
    let head = "@program(%Control* %control, {W}* %data, {W}* %Key{PORTS}) nounwind";
    let effort = if writer.body.text.lines().count() > MOST_LINES_OPTIMISED {
        "noinline optnone"
    } else {
        ""
    };
    format!("define private void {head} {effort} {{\n{}  unreachable\n}}\n", writer.body.text)
}

struct Writer<'a> {
    image: &'a Image,
    body: Body,
    address: u32,
    /// The registers that are known to be below a modulus here, and so need no check.
    reduced: BTreeSet<(usize, bool)>,
}

fn register(register: Reg) -> String {
    format!("{{W}}* %{register}")
}

fn number(value: impl Display) -> String {
    format!("i32 {value}")
}

impl Writer<'_> {
    /// The registers, and the blocks that all instructions share.
    fn begin(&mut self, computed_targets: &BTreeSet<u32>, is_probed: bool) {
        let body = &mut self.body;
        for name in (0..REGISTER_COUNT).map(|it| format!("r{it}")).chain(["spare".into()]) {
            body.line(format_args!("%{name} = alloca {{W}}, align 8"));
            body.line(format_args!("store {{W}} 0, {{W}}* %{name}, align 8"));
        }
        // A probe finds the registers by a table. One array of them would take LLVM far longer.
        if is_probed {
            body.line(format_args!("%registers = alloca {{W}}*, i32 {REGISTER_COUNT}"));
            for number in 0..REGISTER_COUNT {
                let place = body
                    .value(format_args!("getelementptr {{W}}*, {{W}}** %registers, i32 {number}"));
                body.line(format_args!("store {{W}}* %r{number}, {{W}}** {place}"));
            }
        }
        body.line("%words = bitcast {W}* %data to [{LIMBS} x i64]*");
        body.line("br label %dispatch");
        body.label("dispatch");
        body.line(format_args!("%target = call i32 @target({CONTROL})"));
        let cases = computed_targets.iter().map(|it| format!("    i32 {it}, label %at{it}\n"));
        body.line(format_args!(
            "switch i32 %target, label %beyond [\n{}  ]",
            String::from_iter(cases)
        ));
        body.label("beyond");
        body.line(format_args!("%outside = call i32 @target({CONTROL})"));
        body.line(format_args!(
            "call void @stop({CONTROL}, i32 %outside, i32 {{CodeAddress}}, i32 0)"
        ));
        body.line("br label %stopping");
        body.label("stopping");
        body.line(format_args!("call i1 @jump({CONTROL}, i32 0, i32 0)"));
        body.line("br label %stopped");
        body.label("stopped");
        body.line("ret void");
        body.label("code");
    }

    fn call(&mut self, function: impl Display, arguments: &[&str]) {
        self.body.line(format_args!("call void @{function}({})", arguments.join(", ")));
    }

    /// Calls a function of the control state, and returns its result with its type.
    fn ask(&mut self, result: &str, function: &str, arguments: &[&str]) -> String {
        let arguments = [&[CONTROL], arguments].concat().join(", ");
        format!(
            "{result} {}",
            self.body.value(format_args!("call {result} @{function}({arguments})"))
        )
    }

    /// The instruction, unless the probe has it skipped.
    fn probed(&mut self, instruction: Instruction) {
        let address = self.address;
        let state = ["%Ports* %ports", &number(address), "{W}** %registers", "{W}* %data"];
        let skips = self.ask("i1", "probe", &state);
        self.body.line(format_args!("br {skips}, label %past{address}, label %doing{address}"));
        self.body.label(format_args!("doing{address}"));
        self.reduced.clear();
        self.instruction(instruction);
        self.body.line(format_args!("br label %past{address}"));
        self.body.label(format_args!("past{address}"));
    }

    fn instruction(&mut self, instruction: Instruction) {
        self.body.line(format_args!("; {}: {instruction}", self.address));
        self.check_operands(instruction);
        let mut sources = instruction.sources().map(register);
        let [a, b] = &[(); 2].map(|()| sources.next().unwrap_or_default());
        let rd = &instruction.destination().map(register).unwrap_or_default();
        let immediate = instruction.immediate().unwrap_or(0);
        let (here, operand) = (&number(self.address), &number(immediate));
        match instruction.action() {
            Action::Add(m) => self.call(format_args!("add_{m}"), &[rd, a, b]),
            Action::Subtract(m) => self.call(format_args!("subtract_{m}"), &[rd, a, b]),
            Action::Multiply(m) => self.call(format_args!("multiply_{m}"), &[rd, a, b]),
            Action::MultiplyBy(m, slot) => {
                let sigil = if slot == Slot::Key { '%' } else { '@' };
                self.call(
                    format_args!("multiply_{m}"),
                    &[rd, a, &format!("{{W}}* {sigil}{slot:?}")],
                );
            }
            Action::Fused(addend, squarings) => {
                self.call("multiply_p", &[SPARE, a, b]);
                match addend {
                    Addend::Zero => self.call("move", &[rd, SPARE]),
                    Addend::Destination => self.call("add_p", &[rd, rd, SPARE]),
                }
                (0..squarings).for_each(|_| self.call("multiply_p", &[rd, rd, rd]));
            }
            Action::Scale => self.call("scale", &[rd, a, operand]),
            Action::Invert(m) => self.call(format_args!("invert_{m}"), &[rd, a]),
            Action::Move => self.call("move", &[rd, a]),
            Action::Select => self.call("select", &[CONTROL, rd, a, b]),
            Action::Load(mode) => {
                let word = self.data_word(mode, immediate.unsigned_abs(), 0);
                self.call("move", &[rd, &word]);
            }
            Action::Store(mode) => {
                let least = self.image.layout().constant_end;
                let word = self.data_word(mode, immediate.unsigned_abs(), least);
                self.call("move", &[&word, a]);
            }
            Action::Equal => self.call("equal", &[CONTROL, a, b]),
            Action::Less => self.call("less", &[CONTROL, a, b]),
            Action::Bit(bit_use) => {
                self.call(format_args!("bit_{bit_use:?}"), &[CONTROL, a, operand])
            }
            Action::SetPointer => self.call("change_pointer", &[CONTROL, "i32 0", operand]),
            Action::AddPointer => self.call("change_pointer", &[CONTROL, "i32 1", operand]),
            Action::SetIndex => self.call("change_index", &[CONTROL, "i32 0", operand]),
            Action::AddIndex => self.call("change_index", &[CONTROL, "i32 1", operand]),
            Action::Jump(Condition::Always) => self.jump(immediate.unsigned_abs()),
            Action::Jump(condition) => {
                let flag = self.ask("i1", "flag", &[]);
                self.branch(&flag, condition == Condition::IfSet, immediate.unsigned_abs());
            }
            Action::Call => {
                self.call("call", &[CONTROL, here]);
                self.jump(immediate.unsigned_abs());
            }
            Action::Return => {
                let target = self.ask("i32", "return", &[here]);
                self.leave(&target, "dispatch");
            }
            Action::Loop => self.call("loop", &[CONTROL, here, operand]),
            Action::EndLoop => {
                let again = self.ask("i1", "end_loop", &[here]);
                self.branch(&again, true, immediate.unsigned_abs());
            }
            Action::Logic(_) => self.call(instruction.spec().mnemonic, &[rd, a]),
            Action::Port(_) => {
                let word = [rd, a].into_iter().find(|it| !it.is_empty()).map_or(SPARE, |it| it);
                self.call("port", &[CONTROL, "%Ports* %ports", here, word]);
            }
            Action::Halt => self.end_run(HALTED, 0),
            Action::Fail => self.end_run(TrapCause::Fail as u32, immediate.unsigned_abs()),
        }
        if let Some(written) = instruction.destination() {
            self.reduced.retain(|&(register, _)| register != written.index());
            let modulus = instruction.action().modulus();
            self.reduced.extend(modulus.map(|it| (written.index(), it == Modulus::N)));
        }
    }

    fn check_operands(&mut self, instruction: Instruction) {
        let field = self.image.moduli().field();
        for (operand, modulus) in instruction.reduced_operands(field) {
            let is_n = modulus == Modulus::N;
            if self.reduced.insert((operand.index(), is_n)) {
                let code = number(operand.index() as u32 + MODULO_N * u32::from(is_n));
                let arguments = [CONTROL, &number(self.address), &register(operand), &code];
                self.call(format_args!("check_{modulus}"), &arguments);
            }
        }
    }

    /// The data word that an instruction names. Below `least` it may not go.
    fn data_word(&mut self, mode: Addressing, base: u32, least: u32) -> String {
        let end = self.image.layout().data_end;
        let [here, first, lowest] = [self.address, base, least].map(number);
        if mode == Addressing::Indexed {
            return self.ask("{W}*", "indexed", &[&here, "{W}* %data", &first, &lowest, SPARE]);
        }
        if !(least..end).contains(&base) {
            let cause =
                if base < end { TrapCause::StoreToConstant } else { TrapCause::DataAddress };
            self.end_run(cause as u32, 0);
            return SPARE.into();
        }
        let limbs = "[{LIMBS} x i64]";
        let place =
            self.body.value(format_args!("getelementptr {limbs}, {limbs}* %words, {first}"));
        format!("{{W}}* {}", self.body.value(format_args!("bitcast {limbs}* {place} to {{W}}*")))
    }

    /// Jumps if `condition` is `wanted`.
    fn branch(&mut self, condition: &str, wanted: bool, target: u32) {
        let (taken, next) = (format!("taken{}", self.address), format!("after{}", self.address));
        let (if_true, if_false) = if wanted { (&taken, &next) } else { (&next, &taken) };
        self.body.line(format_args!("br {condition}, label %{if_true}, label %{if_false}"));
        self.body.label(taken);
        self.jump(target);
    }

    fn jump(&mut self, target: u32) {
        let is_code = target <= self.image.needs().code_words;
        self.leave(&number(target), &if is_code { format!("at{target}") } else { "beyond".into() });
    }

    /// Ends a straight run of instructions with this one, and goes to `block` unless the run stops.
    fn leave(&mut self, target: &str, block: &str) {
        let goes_on = self.ask("i1", "jump", &[&number(self.address + 1), target]);
        self.body.line(format_args!("br {goes_on}, label %{block}, label %stopped"));
        self.body.label(format_args!("after{}", self.address));
    }

    fn end_run(&mut self, cause: u32, code: u32) {
        let [here, cause, code] = [self.address, cause, code].map(number);
        self.call("stop", &[CONTROL, &here, &cause, &code]);
        self.body.line("br label %stopping");
        self.body.label(format_args!("after{}", self.address));
    }
}
