//! The phases that the units behind the ports may be in. The checker has no rules of its own for
//! them: it tries every port in every phase on the emulator's units.

use std::sync::LazyLock;

use ecc19_emulator::{Phases, Units};
use ecc19_isa::{Action, Op, Port};

/// Phases that a run can reach, and the index of the node to which each legal port leads.
struct Node {
    phases: Phases,
    moves: Vec<(Port, usize)>,
}

/// The first node is that of a run's start.
static GRAPH: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let (mut found, mut graph) = (vec![Units::rehearsal()], Vec::new());
    while let Some(units) = found.get(graph.len()).cloned() {
        let moves = Op::ALL.iter().filter_map(|op| {
            let Action::Port(port) = op.spec().action else { return None };
            let mut next = units.clone();
            next.carry_out(port, &[0; _], b"").ok()?;
            let known = found.iter().position(|it| it.phases() == next.phases());
            found.extend(known.is_none().then_some(next));
            Some((port, known.unwrap_or(found.len() - 1)))
        });
        graph.push(Node { phases: units.phases(), moves: moves.collect() });
    }
    assert!(graph.len() <= u128::BITS as usize, "a set has one bit for each node");
    graph
});

/// A set of phases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PhaseSet(u128);

impl PhaseSet {
    pub const START: Self = Self(1);

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The phases after `port`, on the paths on which it does not trap, if there are any.
    pub fn after(self, port: Port) -> Option<Self> {
        let moves = self.nodes().flat_map(|node| &node.moves).filter(|it| it.0 == port);
        moves.map(|&(_, next)| Self(1 << next)).reduce(Self::or)
    }

    /// Any of the phases in which `port` traps.
    pub fn refusing(self, port: Port) -> Option<Phases> {
        self.nodes().find(|node| node.moves.iter().all(|it| it.0 != port)).map(|node| node.phases)
    }

    fn nodes(self) -> impl Iterator<Item = &'static Node> {
        GRAPH.iter().zip(0..).filter(move |(_, index)| self.0 >> index & 1 == 1).map(|it| it.0)
    }
}
