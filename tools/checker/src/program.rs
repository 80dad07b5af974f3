//! The facts about a program that hold on every path.

use std::{collections::BTreeMap, rc::Rc};

use ecc19_assembler::{Annotation, Assembly, Claim, DebugInfo, FrameKind};
use ecc19_emulator::timing::IssueTable;
use ecc19_isa::{
    Action, CodeAddress, Core, Feature, FieldKind, Image, Instruction, Modulus,
    image::{Entry, Port},
};
use num_bigint::BigUint;

use crate::{
    budget::Tally,
    contract::{Contract, Places, set_of},
    cycles::Clock,
    finding::{Findings, Kind},
    number::{Number, Powers},
    phases::PhaseSet,
    state::{Cell, Gap, Secret, State, all_places},
};

pub struct Program<'a> {
    pub image: &'a Image,
    debug: &'a DebugInfo,
    /// `None` stands for an illegal word.
    pub code: Vec<Option<Instruction>>,
    pub issues: IssueTable,
    pub constants: Vec<Cell>,
    /// By the routine's address.
    contracts: BTreeMap<u32, Contract>,
    /// What `.declassify` and `.assume` say before each address.
    claims: BTreeMap<u32, Vec<&'a Annotation>>,
    /// What `.turns` says of each jump backward.
    turns: BTreeMap<u32, i32>,
    pub zeros: Places,
    /// The greatest residue of p, and of n.
    greatest: [Rc<BigUint>; 2],
}

impl<'a> Program<'a> {
    pub fn new(Assembly { image, debug, .. }: &'a Assembly, core: &Core) -> Self {
        let addresses = (0..image.needs().code_words).map(CodeAddress);
        let code: Vec<_> = addresses.map(|address| image.instruction(address)).collect();
        let greatest = [Modulus::P, Modulus::N].map(|modulus| match image.moduli().field() {
            FieldKind::Prime => Rc::new(image.moduli().get(modulus) - 1u8),
            FieldKind::Binary => all_ones(image.precision().bits()),
        });
        let mut program = Self {
            image,
            debug,
            issues: IssueTable::new(image, core),
            code,
            constants: Vec::new(),
            contracts: BTreeMap::new(),
            claims: BTreeMap::new(),
            turns: BTreeMap::new(),
            zeros: 0,
            greatest,
        };
        program.constants = program.constant_cells();
        debug.annotations.iter().for_each(|annotation| program.annotate(annotation));
        let limits = debug.turn_limits.iter().filter(|it| program.jumps_backward(it.address));
        program.turns = limits.map(|it| (it.address.0, it.most)).collect();
        program
    }

    fn annotate(&mut self, annotation: &'a Annotation) {
        let Annotation { address, claim, place, .. } = *annotation;
        if claim.is_contract() {
            let routines = &self.debug.routines;
            let routine =
                routines[..routines.partition_point(|it| it.code.start <= address)].last();
            let contract = self.contracts.entry(address.0).or_default();
            contract.routine = routine.map(|it| it.name.clone()).unwrap_or_default();
            contract.add(annotation);
        } else if claim == Claim::Zero {
            self.zeros |= set_of(place);
        } else {
            self.claims.entry(address.0).or_default().push(annotation);
        }
    }

    fn constant_cells(&self) -> Vec<Cell> {
        let moduli = self.image.moduli();
        let radices = [Modulus::P, Modulus::N].map(|modulus| {
            let radix = moduli.radix() % moduli.get(modulus);
            (&radix * &radix % moduli.get(modulus), radix)
        });
        let number = |value: &BigUint, montgomery: Option<Modulus>| {
            if value.bits() == 0 {
                return Number::zero();
            }
            // R and R² have many spellings, and in a tiny field may also be meant as plain numbers.
            let is_power_of_r = (radices.iter())
                .any(|(square, radix)| value == square || value == radix && montgomery.is_none());
            let powers = self.power(montgomery.is_some().into());
            Number {
                greatest: Rc::new(value.clone()),
                moduli: Number::only(montgomery),
                powers: if is_power_of_r { Powers::UNKNOWN } else { powers },
                systems: 0,
            }
        };
        let constants = self.image.program().constants.iter().zip(&self.debug.montgomery);
        constants.map(|(value, &form)| Cell::new(number(value, form), Secret::default())).collect()
    }

    /// The contract of the routine that is called at `call`, if it has one.
    pub fn contract(&self, call: u32) -> Option<&Contract> {
        self.contracts.get(&self.code[call as usize]?.immediate()?.unsigned_abs())
    }

    /// The names of the systems of coordinates.
    pub fn systems(&self) -> &[String] {
        &self.debug.systems
    }

    /// How often the jump at `address` can go back, if the source says.
    pub fn most_turns(&self, address: u32) -> Option<i32> {
        self.turns.get(&address).copied()
    }

    pub fn jumps_backward(&self, address: CodeAddress) -> bool {
        self.image.instruction(address).is_some_and(|it| {
            matches!(it.action(), Action::Jump(_)) && it.immediate() <= Some(address.0 as i32)
        })
    }

    /// Applies the claims before `address`: those above its labels, or else those below.
    pub fn apply_claims(&self, address: u32, above_label: bool, state: &mut State) {
        let claims = self.claims.get(&address).into_iter().flatten();
        for annotation in claims.filter(|it| it.above_label == above_label) {
            let cell = state.at(annotation.place);
            match annotation.claim {
                Claim::Form(modulus, power) => {
                    cell.number = self.residue(modulus, self.power(power))
                }
                Claim::Declassified => cell.secret = Secret::default(),
                Claim::Zero | Claim::In | Claim::Out | Claim::Clobbered => {}
            }
        }
    }

    pub fn power(&self, power: i32) -> Powers {
        match self.image.moduli().field() {
            FieldKind::Prime => Powers::only(power),
            FieldKind::Binary => Powers::ANY,
        }
    }

    pub fn residue(&self, modulus: Modulus, powers: Powers) -> Number {
        let greatest = self.greatest[modulus as usize].clone();
        Number { greatest, moduli: Number::only(Some(modulus)), powers, systems: 0 }
    }

    /// Any word, with no factor R.
    pub fn any_word(&self) -> Number {
        let greatest = all_ones(self.image.precision().word_bits());
        Number { greatest, moduli: Number::only(None), powers: self.power(0), systems: 0 }
    }

    /// The bounds to which one that keeps growing in a loop is raised. Only word logic makes any grow
    /// by small steps.
    pub fn round_bounds(&self) -> Option<[Rc<BigUint>; 3]> {
        let has_logic = self.image.needs().features.contains(Feature::Logic);
        let [p, n] = self.greatest.clone();
        has_logic.then(|| [p, n, self.any_word().greatest])
    }

    /// The outputs that are not declared secret.
    pub fn public_outputs(&self) -> impl Iterator<Item = &'a Port> {
        let secret = &self.debug.secret_outputs;
        self.image.outputs().iter().filter(|port| secret.binary_search(&port.address).is_err())
    }

    /// What is known as a run starts. An input is any word, with no factor R. One that engines do
    /// not take the entry to read may not have been written.
    pub fn start(&self, entry: &Entry) -> State {
        let footprint = self.image.footprint(&entry.name).expect("the entry is the image's");
        let (layout, word) = (self.image.layout(), self.any_word());
        let inputs = self.image.inputs().iter().map(|port| Cell {
            number: word.clone(),
            secret: if port.secret { Secret::source() } else { Secret::default() },
            gap: (!footprint.reads(port.address)).then_some(Gap::Unwritten),
        });
        let others = (layout.input_end..layout.data_end).map(|_| Cell::unwritten());
        State {
            places: all_places().map(|_| Cell::unwritten()).collect(),
            variables: Rc::new(inputs.chain(others).collect()),
            index: 0..=0,
            comparison: None,
            written: Vec::new(),
            phases: PhaseSet::START,
            hashed: Secret::default(),
            clock: Clock::new(),
            tally: Tally::new(),
        }
    }

    fn is_fail(&self, address: ecc19_isa::CodeAddress) -> bool {
        self.image.instruction(address).is_some_and(|it| it.op() == ecc19_isa::Op::Fail)
    }

    /// Reports each stretch of code that was not reached. A library may hold routines that a
    /// program never calls, so those of included files are let be. So is a routine that is one `FAIL`,
    /// which stands where only a fault leads.
    pub fn report_unreached(&self, reached: &[bool], findings: &mut Findings<'_>) {
        let mut excused = reached.to_vec();
        for routine in &self.debug.routines {
            let code = routine.code.start.0 as usize..routine.code.end.0 as usize;
            let frames = self.debug.code.get(code.start).into_iter().flat_map(|it| it.frames());
            let is_included = frames.last().is_some_and(|it| it.kind == FrameKind::Include);
            let is_fence = code.len() == 1 && self.is_fail(routine.code.start);
            if (is_included || is_fence) && !reached[code.clone()].contains(&true) {
                excused[code].fill(true);
            }
        }
        let mut address = 0;
        for stretch in excused.chunk_by(bool::eq) {
            let what = match stretch.len() {
                1 => "this instruction".into(),
                count => format!("the {count} instructions from here on"),
            };
            if !stretch[0] {
                findings.add(address, Kind::Unreachable, format_args!("no path leads to {what}"));
            }
            address += stretch.len() as u32;
        }
    }
}

pub fn all_ones(bits: u32) -> Rc<BigUint> {
    Rc::new((BigUint::from(1u8) << bits) - 1u8)
}
