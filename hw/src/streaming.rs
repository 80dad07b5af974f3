//! Running a batch through the streams of a simulated cluster.

use ecc19_driver::{JobPacket, PacketError, ResultPacket};
use ecc19_isa::{Engine, EngineError, Outcome, Request};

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
        let core = *self.core();
        let patience = requests.iter().map(|it| Ok(self.engine.try_out(it)? + TRANSFER_PATIENCE));
        let patience = patience.sum::<Result<u64, EngineError>>()?.try_into().unwrap_or(u32::MAX);
        let engine = self.engine.engine_mut();
        let image = engine.image().ok_or(EngineError::NotLoaded)?.clone();
        let (first, end) = (image.layout().scratch_end, image.layout().data_end);
        let mut beats = Vec::new();
        for (tag, request) in (0..).zip(requests) {
            let (entry, inputs) = (request.entry_address(&image)?, &request.placed_inputs(&image)?);
            let outputs = first as u16..end as u16;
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
        let outcomes = (0..).zip(packets).map(|(tag, packet)| {
            let limbs: Vec<_> = packet.iter().map(|&(limb, _)| limb).collect();
            let packet = ResultPacket::parse(&core, &limbs)?;
            let words: Vec<_> = packet.outputs().collect();
            if packet.tag != tag || words.len() as u32 != end - first {
                return Err(PacketError::Garbled);
            }
            let outputs = image.outputs().iter().map(|it| &words[(it.address.0 - first) as usize]);
            Ok(packet.completion.outcome(&image, outputs))
        });
        Ok((outcomes.collect::<Result<_, _>>().map_err(backend)?, streamed.cycles.into()))
    }
}
