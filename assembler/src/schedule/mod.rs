//! `.schedule`: an order and registers for straight-line code.
//!
//! A block is first taken apart into [values](graph), so that a register which the source uses twice
//! ties no instructions together. A [search] then tries orders. Each gets [registers] from those that
//! are [spare], and is timed by the cycle model on a [clock] for each kind of core.

mod clock;
mod graph;
mod registers;
mod search;
mod spare;

use std::ops::Range;

use ecc19_isa::{CodeAddress, Instruction, Reg};

use self::{clock::Clocks, graph::Graph, registers::Plan, spare::Flow};
use crate::{
    Error,
    error::Result,
    expand::{Expansion, ScheduledBlock},
};

/// An instruction word, in which 0 stands for each temporary.
#[derive(Clone, Copy)]
pub struct Encoded {
    pub word: u32,
    /// The temporary that each operand names, in the table's order.
    pub temporaries: [Option<usize>; OPERANDS],
}

/// The most operands of an instruction.
pub const OPERANDS: usize = 3;

/// A temporary's value is in `register` before each instruction of `code`.
pub struct Residence {
    pub temporary: usize,
    pub register: Reg,
    pub code: Range<CodeAddress>,
}

/// The program's words, and where its temporaries are. It also reorders `expansion.code`.
pub fn schedule(expansion: &mut Expansion, code: &[Encoded]) -> Result<(Vec<u32>, Vec<Residence>)> {
    let mut words: Vec<_> = code.iter().map(|it| it.word).collect();
    if expansion.schedules.is_empty() && expansion.temporaries.is_empty() {
        return Ok((words, Vec::new()));
    }
    let moduli = expansion.environment.moduli.clone().expect("a curve has moduli");
    let written: Vec<_> = words.iter().map(|&word| moduli.decode(word)).collect();
    check_boundaries(expansion, code, &written)?;

    // Every block has registers before any is timed, since its neighbours count.
    let (flow, mut current) = (Flow::new(expansion, code, &written), written.clone());
    let mut blocks = Vec::new();
    for block in &expansion.schedules {
        let (graph, plan) = as_written(expansion, block, code, &written, &flow)?;
        place(&mut current, block, &graph, &plan);
        blocks.push((graph, plan));
    }
    let mut residences = Vec::new();
    for (block, (graph, mut plan)) in expansion.schedules.iter().zip(blocks) {
        if !expansion.keeps_order {
            let clocks = Clocks::new(&moduli, block, &current, &graph, &plan);
            plan = search::improve(&graph, &clocks, plan);
            place(&mut current, block, &graph, &plan);
        }
        for (address, instruction) in block.code.clone().zip(&current[block.code.clone()]) {
            words[address] = instruction.expect("a block has no raw word").word();
        }
        let sources = expansion.code[block.code.clone()].to_vec();
        for (address, &step) in block.code.clone().zip(&plan.order) {
            expansion.code[address] = sources[step].clone();
        }
        residences.extend(plan.residences(&graph, block.code.start));
    }
    Ok((words, residences))
}

fn as_written(
    expansion: &Expansion,
    block: &ScheduledBlock,
    code: &[Encoded],
    written: &[Option<Instruction>],
    flow: &Flow<'_>,
) -> Result<(Graph, Plan)> {
    let instructions = written[block.code.clone()].iter().flatten().copied();
    let lines = instructions.zip(code[block.code.clone()].iter().map(|it| it.temporaries));
    let spare = flow.spare(block.code.clone());
    let graph = Graph::new(lines, spare).map_err(|(step, temporary)| {
        let name = &expansion.temporaries[temporary].0.text;
        let origin = expansion.code[block.code.start + step].origin();
        Error::at(&origin, format!("the temporary `{name}` is read before it is written"))
    })?;
    let shared = || Plan::new(&graph, (0..block.code.len()).collect());
    let plan = Plan::unshared(&graph).or_else(|| shared().filter(|_| !expansion.keeps_order));
    let plan = plan.ok_or_else(|| {
        let message = format!(
            "the temporaries of this block need more registers than the {} that are spare here: \
             give its routine a contract whose `.clobbers` lists more",
            spare.count_ones()
        );
        Error::at(&block.origin, message)
    })?;
    Ok((graph, plan))
}

fn place(code: &mut [Option<Instruction>], block: &ScheduledBlock, graph: &Graph, plan: &Plan) {
    for (address, &step) in block.code.clone().zip(&plan.order) {
        code[address] = Some(graph.steps[step].with(plan.operands(graph, step)));
    }
}

/// Arithmetic on a label can lead into a block, and `.set` can carry a temporary out of one.
fn check_boundaries(
    expansion: &Expansion,
    code: &[Encoded],
    written: &[Option<Instruction>],
) -> Result<()> {
    let blocks = &expansion.schedules;
    let block_at = |address| {
        let index = blocks.partition_point(|block| block.code.end <= address);
        blocks.get(index).filter(|block| block.code.contains(&address)).map(|_| index)
    };
    for (address, (encoded, instruction)) in code.iter().zip(written).enumerate() {
        let target = instruction.filter(|it| it.spec().redirects()).and_then(|it| it.immediate());
        let enters = |to: usize| block_at(to).is_some_and(|it| blocks[it].code.start != to);
        let strays = |&it: &usize| block_at(address) != Some(expansion.temporaries[it].1);
        let message = if target.is_some_and(|to| enters(to as usize)) {
            "a jump cannot go into the middle of a `.schedule`"
        } else if encoded.temporaries.iter().flatten().any(strays) {
            "a temporary cannot be used outside its `.schedule`"
        } else {
            continue;
        };
        return Err(Error::at(&expansion.code[address].origin(), message));
    }
    Ok(())
}
