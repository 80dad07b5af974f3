//! The two AXI4-Streams of a simulated cluster. `sim/streams.h` is the other end.

use super::{Request, Simulation, SimulationError};

/// How a host uses the streams.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    /// In how many cycles of a hundred it has no limb of a job ready, and apart from that, no room
    /// for one of a result.
    pub stalls: u32,
    /// Decides which cycles those are.
    pub seed: u32,
}

/// A limb on a stream, and whether it ends its packet.
pub type Beat = (u32, bool);

/// What passed the streams.
#[derive(Clone, Debug)]
pub struct Streamed {
    /// The beats that the cluster took.
    pub taken: usize,
    /// Those that it gave.
    pub results: Vec<Beat>,
    /// The cycles from the first offer to the end.
    pub cycles: u32,
}

impl Simulation {
    /// Offers `jobs`, and takes results until all are taken and `packets` have ended, or for `cycles`.
    /// A single core has no streams, and passes nothing.
    pub fn stream(
        &mut self,
        jobs: &[Beat],
        packets: u32,
        cycles: u32,
        Traffic { stalls, seed }: Traffic,
    ) -> Result<Streamed, SimulationError> {
        let head = [stalls, seed, packets, cycles, jobs.len() as u32];
        let beats = jobs.iter().flat_map(|&(limb, is_last)| [limb, is_last.into()]);
        match &self.exchange(Request::Stream, &Vec::from_iter(head.into_iter().chain(beats)))?[..] {
            &[taken, cycles, ref beats @ ..] => {
                let results = beats.as_chunks().0.iter().map(|&[limb, last]| (limb, last == 1));
                Ok(Streamed { taken: taken as usize, results: results.collect(), cycles })
            }
            _ => Err(SimulationError::Malformed),
        }
    }
}
