//! Running a batch through the streams of a simulated cluster.

use std::{collections::BTreeMap, ops::Range};

use ecc19_driver::{JobPacket, PacketError, ResultPacket};
use ecc19_isa::{DataAddress, Engine, EngineError, Outcome, Request, Word};

use crate::{Rtl, SimulationError, Traffic, rtl::backend};

/// Far more cycles than any job's transfers take, so that only a lost job runs out of them.
const TRANSFER_PATIENCE: u64 = 1 << 20;

impl Rtl {
    /// Like [`Engine::run_batch`], but over the streams of a [cluster](Self::cluster), and with the
    /// cycles from the first limb of the first job to the last limb of the last result.
    pub fn stream(
        &mut self,
        requests: &[Request<'_>],
        traffic: Traffic,
    ) -> Result<(Vec<Outcome>, u64), EngineError> {
        self.stream_wanting(requests, traffic, |_, _| true)
    }

    /// The same, but a job asks only for the outputs that are wanted of its entry, and any between
    /// them. The others are zero in its outcome.
    pub fn stream_wanting(
        &mut self,
        requests: &[Request<'_>],
        traffic: Traffic,
        is_wanted: impl Fn(&str, DataAddress) -> bool,
    ) -> Result<(Vec<Outcome>, u64), EngineError> {
        let core = *self.core();
        let patience = requests.iter().map(|it| Ok(self.engine.try_out(it)? + TRANSFER_PATIENCE));
        let patience = patience.sum::<Result<u64, EngineError>>()?.try_into().unwrap_or(u32::MAX);
        let engine = self.engine.engine_mut();
        let image = engine.image().ok_or(EngineError::NotLoaded)?.clone();
        let (mut beats, mut wishes) = (Vec::new(), Vec::new());
        for (tag, request) in (0..).zip(requests) {
            let (entry, inputs) = (request.entry_address(&image)?, &request.placed_inputs(&image)?);
            let addresses = image.outputs().iter().map(|port| port.address);
            let outputs = span(addresses.filter(|&address| is_wanted(request.entry, address)));
            wishes.push(outputs.clone());
            let job = JobPacket { tag, entry, budget: request.budget, outputs, inputs };
            let limbs: Vec<_> = job.limbs(&core).collect();
            beats.extend(limbs.iter().zip(1..).map(|(&limb, count)| (limb, count == limbs.len())));
        }

        let driver = engine.driver_mut();
        driver.open_streams()?;
        let streamed = driver.bus_mut().stream(&beats, requests.len() as u32, patience, traffic);
        let streamed = streamed.map_err(backend)?;
        if streamed.results.iter().filter(|&&(_, is_last)| is_last).count() != requests.len() {
            driver.wipe()?;
            return Err(backend(ecc19_driver::Error::<SimulationError>::Timeout(patience.into())));
        }
        driver.close_streams()?;

        let packets = streamed.results.split_inclusive(|&(_, is_last)| is_last);
        let outcomes = (0..).zip(packets).zip(wishes).map(|((tag, packet), wish)| {
            let limbs: Vec<_> = packet.iter().map(|&(limb, _)| limb).collect();
            let packet = ResultPacket::parse(&core, &limbs)?;
            if packet.tag != tag || packet.outputs().count() != wish.len() {
                return Err(PacketError::Garbled);
            }
            let words: BTreeMap<_, _> = wish.map(u32::from).zip(packet.outputs()).collect();
            let zero = Word::default();
            let outputs =
                image.outputs().iter().map(|it| words.get(&it.address.0).unwrap_or(&zero));
            Ok(packet.completion.outcome(&image, outputs))
        });
        Ok((outcomes.collect::<Result<_, _>>().map_err(backend)?, streamed.cycles.into()))
    }
}

/// The shortest range that holds all of `addresses`.
fn span(addresses: impl Iterator<Item = DataAddress>) -> Range<u16> {
    let ranges = addresses.map(|DataAddress(it)| it as u16..it as u16 + 1);
    ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}
