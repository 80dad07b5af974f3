//! The search for a quick order: threshold accepting (Dueck and Scheuer, 1990), from the order in which
//! the longest chains of results come first. Its numbers are fixed, so a source always gives one image.

use std::cmp::Reverse;

use super::{clock::Clocks, graph::Graph, registers::Plan};

/// The instructions that the search times, for each instruction of the block.
const EFFORT: usize = 4_000;
/// At first a move may raise the cost by one part in this many. The margin then shrinks to nothing.
const MARGIN: u64 = 100;
/// The farthest that one move takes a step.
const FARTHEST: usize = 12;

/// The best plan that is slower than `written` on no core.
pub fn improve(graph: &Graph, clocks: &Clocks, written: Plan) -> Plan {
    let steps = written.order.len();
    if steps < 2 {
        return written;
    }
    let mut best = (clocks.cost(graph, &written).weighted, written);
    let mut current = best.clone();
    let mut consider = |order, current: &mut (u64, Plan), limit: u64| {
        let Some(plan) = Plan::new(graph, order) else { return };
        let cost = clocks.cost(graph, &plan);
        if cost.weighted < best.0 && !cost.is_slower {
            best = (cost.weighted, plan.clone());
        }
        if cost.weighted <= limit {
            *current = (cost.weighted, plan);
        }
    };
    for latencies in clocks.latencies() {
        let limit = current.0;
        consider(longest_chains_first(graph, &latencies), &mut current, limit);
    }
    let (moves, mut dice) = ((EFFORT * steps / clocks.work) as u64, Dice(19));
    for left in (0..moves).rev() {
        let from = dice.below(steps);
        let to = (from + dice.below(2 * FARTHEST + 1)).saturating_sub(FARTHEST).min(steps - 1);
        let order = moved(graph, &current.1.order, from, to);
        if order != current.1.order {
            let limit = current.0 + current.0 * left / (moves * MARGIN);
            consider(order, &mut current, limit);
        }
    }
    best.1
}

/// A step's chain is longer than that of any later step that it is tied to, so all ties hold.
fn longest_chains_first(graph: &Graph, latencies: &[u64]) -> Vec<usize> {
    let steps = latencies.len();
    let mut chains = vec![0; steps];
    for step in (0..steps).rev() {
        let later = (step + 1..steps).filter(|&other| graph.are_tied(step, other));
        chains[step] = latencies[step].max(1) + later.map(|other| chains[other]).max().unwrap_or(0);
    }
    let mut order: Vec<_> = (0..steps).collect();
    order.sort_by_key(|&step| Reverse(chains[step]));
    order
}

/// Takes the step at `from` past that at `to`, and with it those between that are tied to it.
fn moved(graph: &Graph, order: &[usize], from: usize, to: usize) -> Vec<usize> {
    let mut order = order.to_vec();
    let window = &mut order[from.min(to)..=from.max(to)];
    if to < from {
        window.reverse();
    }
    // The steps that travel are `window[passed..next]`.
    let mut passed = 0;
    for next in 1..window.len() {
        if !window[passed..next].iter().any(|&step| graph.are_tied(step, window[next])) {
            window[passed..=next].rotate_right(1);
            passed += 1;
        }
    }
    if to < from {
        window.reverse();
    }
    order
}

/// Marsaglia's xorshift. A library's generator could change its numbers, and with them an image.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % count as u64) as usize
    }
}
