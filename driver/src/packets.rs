//! What the two streams of a cluster carry. A packet is 32-bit limbs, the last of them with `TLAST`.

use core::ops::Range;

use ecc19_isa::{CodeAddress, Core, DataAddress, Word, cluster::Verdict};

use crate::Completion;

/// A job for the stream of jobs. An input that is not given is 0.
#[derive(Clone)]
pub struct JobPacket<'a> {
    /// Any number. It opens the result.
    pub tag: u32,
    /// Where the run starts.
    pub entry: CodeAddress,
    /// The most instructions that it may execute.
    pub budget: u32,
    /// The addresses of the outputs that the result is to hold.
    pub outputs: Range<u16>,
    /// The inputs, by their addresses.
    pub inputs: &'a [(DataAddress, &'a Word)],
}

impl<'a> JobPacket<'a> {
    /// The packet, for a cluster of such cores.
    pub fn limbs(&self, core: &Core) -> impl Iterator<Item = u32> + use<'a> {
        let outputs = u32::from(self.outputs.start) | (self.outputs.len() as u32) << u16::BITS;
        let limbs = core.limbs();
        let inputs = self.inputs.iter().flat_map(move |(address, word)| {
            [address.0].into_iter().chain(word.limbs()[..limbs].iter().copied())
        });
        [self.tag, self.entry.0, self.budget, outputs].into_iter().chain(inputs)
    }
}

/// A whole packet from the stream of results.
pub struct ResultPacket<'a> {
    /// The job's.
    pub tag: u32,
    /// How it ended.
    pub completion: Completion,
    outputs: &'a [u32],
    limbs: usize,
}

/// Why a packet holds no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PacketError {
    /// The cluster could not make sense of the job with this tag.
    #[error("the job with tag {0} was malformed")]
    Malformed(u32),
    /// A wipe came while the result was on its way.
    #[error("a wipe has cut the result short")]
    Wiped,
    /// No cluster of such cores sends this packet.
    #[error("the packet is no result")]
    Garbled,
}

impl<'a> ResultPacket<'a> {
    /// Reads a packet from a cluster of such cores.
    pub fn parse(core: &Core, packet: &'a [u32]) -> Result<Self, PacketError> {
        const MALFORMED: u32 = Verdict::Malformed as u32;
        const WIPED: u32 = Verdict::Wiped as u32;
        let limbs = core.limbs();
        match *packet {
            [tag, .., MALFORMED] => Err(PacketError::Malformed(tag)),
            [.., WIPED] => Err(PacketError::Wiped),
            [tag, ref outputs @ .., cycles, address, code, cause] if outputs.len() % limbs == 0 => {
                let completion = Completion::of(cycles, [cause, address, code]);
                Ok(Self {
                    tag,
                    completion: completion.ok_or(PacketError::Garbled)?,
                    outputs,
                    limbs,
                })
            }
            _ => Err(PacketError::Garbled),
        }
    }

    /// The outputs that the job asked for. After a trap they are 0.
    pub fn outputs(&self) -> impl Iterator<Item = Word> {
        let word = |limbs: &[u32]| Word::from_fn(|limb| limbs.get(limb).copied().unwrap_or(0));
        self.outputs.chunks(self.limbs).map(word)
    }
}
