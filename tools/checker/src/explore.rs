//! Following every path from an entry.

use std::collections::BTreeMap;

use ecc19_isa::{
    CodeAddress, Condition, Instruction, Location, Spec, Transfer, TrapCause, image::Entry,
};

use crate::{
    budget::Endings,
    cycles::Cycles,
    finding::{Findings, Kind},
    position::{Frames, Position},
    program::Program,
    state::{ANY_INDEX, State},
    visit::Visit,
};

/// The most work for one attempt at an entry, and for a whole program. A visit to an instruction
/// is one unit, and an indexed access more by the words that it may reach.
const WORK_PER_ATTEMPT: u32 = 200_000;
pub const WORK_PER_PROGRAM: u32 = 2_000_000;
const WORDS_PER_UNIT: u32 = 16;
/// For each attempt, the most turns of a loop that it counts. A longer loop may end after any turn,
/// which is coarser, but short.
const COUNTED_TURNS: [i32; 3] = [i32::MAX, 32, 0];
/// After one jump has changed the head of its loop this often, what still grows there is given up.
const PATIENCE: usize = 8;

/// Checks every run of an entry, and gives the cycles of those that halt.
pub fn entry(
    program: &Program<'_>,
    entry: &Entry,
    reached: &mut [bool],
    findings: &mut Findings<'_>,
    work_left: &mut u32,
) -> Option<Cycles> {
    let address = entry.address.0;
    for counted_turns in COUNTED_TURNS {
        let pending = BTreeMap::from([(Frames::default().at(address), program.start(entry))]);
        let (heads, endings) = (BTreeMap::new(), Endings::default());
        let mut explorer =
            Explorer { program, findings, counted_turns, pending, heads, cycles: None, endings };
        let end = work_left.saturating_sub(WORK_PER_ATTEMPT);
        while *work_left > end {
            let Some((position, state)) = explorer.pending.pop_first() else {
                if let Some(fault) = explorer.endings.fault() {
                    explorer.findings.add(address, Kind::Budget, fault);
                }
                return explorer.cycles;
            };
            *work_left = work_left.saturating_sub(explorer.visit(position, state, reached));
        }
    }
    reached.fill(true);
    let message = "there are too many paths to check from here";
    findings.add(address, Kind::Limit, message);
    Some(Cycles { least: 0, most: None })
}

struct Explorer<'a, 'b> {
    program: &'a Program<'a>,
    findings: &'a mut Findings<'b>,
    counted_turns: i32,
    pending: BTreeMap<Position, State>,
    /// Where jumps backward have led: all that has arrived there, and the jumps that changed it.
    heads: BTreeMap<Position, (State, Vec<u32>)>,
    cycles: Option<Cycles>,
    endings: Endings,
}

impl Explorer<'_, '_> {
    /// Returns the work that it took.
    fn visit(&mut self, position: Position, mut state: State, reached: &mut [bool]) -> u32 {
        let (frames, address) = position.split();
        let is_indexed = |spec: &Spec| {
            spec.reads(Location::Index)
                && (spec.reads(Location::Data) || spec.writes(Location::Data))
        };
        let spec = self.program.code[address as usize].map(Instruction::spec);
        let words =
            if spec.is_some_and(is_indexed) { state.index.end() - state.index.start() } else { 0 };
        reached[address as usize] = true;
        state.tally.count_instruction();
        let outcome = match self.program.code[address as usize] {
            Some(instruction) => self
                .apply(&frames, address, instruction, &mut state)
                .and_then(|()| self.follow(frames, address, instruction, state)),
            None => Err(TrapCause::IllegalInstruction),
        };
        if let Err(cause) = outcome {
            self.trap(address, cause);
        }
        1 + words / WORDS_PER_UNIT
    }

    fn trap(&mut self, address: u32, cause: TrapCause) {
        // This fault is reported, and comes before any of the budget.
        self.endings.trap_after(0);
        self.findings.add(
            address,
            Kind::Trap,
            format_args!("a run can trap here: {}", cause.description()),
        );
    }

    fn apply(
        &mut self,
        frames: &Frames,
        address: u32,
        instruction: Instruction,
        state: &mut State,
    ) -> Result<(), TrapCause> {
        let contracts = frames.calls().map(|call| self.program.contract(call)).collect();
        self.program.apply_claims(address, false, state);
        let mut visit =
            Visit { program: self.program, findings: self.findings, state, address, contracts };
        visit.execute(instruction)
    }

    /// Passes `state` on to each instruction that can come next.
    fn follow(
        &mut self,
        mut frames: Frames,
        address: u32,
        instruction: Instruction,
        mut state: State,
    ) -> Result<(), TrapCause> {
        let table = &self.program.issues;
        let transfer = instruction.action().transfer();
        if transfer != Transfer::Halt {
            state.clock.issue(table.at(CodeAddress(address)));
        }
        let target = instruction.immediate().unwrap_or(0).unsigned_abs();
        match transfer {
            Transfer::Halt => {
                self.endings.halt_after(state.tally.total());
                let cycles = state.clock.halt(table, CodeAddress(address));
                self.cycles = Some(self.cycles.map_or(cycles, |others| others.or(cycles)));
            }
            Transfer::Fail => self.endings.trap_after(state.tally.total()),
            Transfer::Jump(Condition::Always) => self.jump(frames, address, target, state),
            Transfer::Jump(condition) => {
                let mut taken = state.clone();
                taken.learn(condition == Condition::IfSet);
                state.learn(condition != Condition::IfSet);
                self.jump(frames.clone(), address, target, taken);
                self.go_past(frames, address, state);
            }
            Transfer::Call => {
                if let Some(contract) = self.program.contract(address) {
                    contract.check_systems(&state, address, self.program.systems(), self.findings);
                }
                frames.open_call(address)?;
                state.written.push(0);
                self.go(frames, address, target, state);
            }
            Transfer::Return => {
                let call = frames.close_call()?;
                let written = state.written.pop().unwrap_or_default();
                if let Some(contract) = self.program.contract(call) {
                    contract.check_outputs(written, &state, address, self.findings);
                    contract.leave(&mut state, call);
                }
                self.go_past(frames, call, state);
            }
            Transfer::Loop => {
                frames.open_loop(address)?;
                state.tally.open_loop();
                self.go_past(frames, address, state);
            }
            Transfer::EndLoop => self.end_turn(frames, address, target, state)?,
            Transfer::Next => self.go_past(frames, address, state),
        }
        Ok(())
    }

    /// Follows the `ENDLOOP` at `address`, whose body begins at `body`.
    fn end_turn(
        &mut self,
        mut frames: Frames,
        address: u32,
        body: u32,
        mut state: State,
    ) -> Result<(), TrapCause> {
        let innermost = frames.innermost_loop()?;
        let turns = self.program.code[innermost.opening as usize].and_then(Instruction::immediate);
        if turns > Some(self.counted_turns) {
            self.jump(frames.clone(), address, body, state.clone());
            state.tally.close_loop(turns.unwrap_or(1).unsigned_abs());
        } else {
            // No path comes back to a turn that has ended.
            self.heads.retain(|head, _| !frames.is_in_turn(&innermost, head));
            if Some(innermost.turn) < turns {
                frames.next_turn(&innermost);
                self.go(frames, address, body, state);
                return Ok(());
            }
            state.tally.close_loop(1);
        }
        frames.close_loop(&innermost);
        self.go_past(frames, address, state);
        Ok(())
    }

    /// Like [`Self::go`], but a jump backward goes on only if it brings something new, or for as
    /// many turns as `.turns` allows.
    fn jump(&mut self, mut frames: Frames, from: u32, to: u32, mut state: State) {
        if let Some(most) = self.program.most_turns(from).filter(|&it| it <= self.counted_turns) {
            if frames.turn_again(to, from) <= most {
                self.go(frames, from, to, state);
            }
            return;
        }
        if to <= from {
            let position = frames.clone().at(to);
            let mut changes = vec![from];
            if let Some((known, earlier)) = self.heads.get(&position) {
                let news = std::mem::replace(&mut state, known.clone());
                state.merge(&news);
                if state == *known {
                    return;
                }
                changes.extend(earlier);
                if changes.iter().filter(|&&jump| jump == from).count() > PATIENCE {
                    state.clock.drop_upper_bound();
                    if let Some(bounds) = self.program.round_bounds() {
                        state.round_up(known, &bounds);
                    }
                    if state.index != known.index {
                        state.index = ANY_INDEX;
                    }
                }
            }
            self.heads.insert(position, (state.clone(), changes));
        }
        self.go(frames, from, to, state);
    }

    /// Goes on in a straight line, and so meets the claims above the next instruction's labels.
    fn go_past(&mut self, frames: Frames, from: u32, mut state: State) {
        self.program.apply_claims(from + 1, true, &mut state);
        self.go(frames, from, from + 1, state);
    }

    fn go(&mut self, frames: Frames, from: u32, to: u32, state: State) {
        if to as usize >= self.program.code.len() {
            return self.trap(from, TrapCause::CodeAddress);
        }
        let position = frames.at(to);
        match self.pending.get_mut(&position) {
            Some(waiting) => waiting.merge(&state),
            None => drop(self.pending.insert(position, state)),
        }
    }
}
