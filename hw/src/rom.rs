//! The ROM of `vault`, which `Rom.scala` declares as a black box.
//!
//! It holds three parts for each image: its file, the address of each of its entries, and a summary,
//! whose limbs `Rom.scala` names. The parts lie end to end in one memory, which packs
//! block RAM best, behind a table of their starts and lengths.

use ecc19_isa::{
    Core, Image, Slot,
    image::{HeaderField, Layout, View},
    registers::Window,
};

use crate::{DesignError, verilog};

/// The most images that a ROM holds: `Image` is a register of 4 bits.
pub(crate) const MAX_IMAGES: usize = 16;
const PARTS: usize = 3;

/// What takes the place of an empty ROM in a simulation, so that one build serves every image.
const FILLED_AT_RUN_TIME: &str = include_str!("../sim/rom.sv");

/// The parts of each image, in limbs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rom(Vec<[Vec<u32>; PARTS]>);

impl Rom {
    /// Refuses images that `core` could not run from its ROM, or that a host could not find there.
    pub fn new(core: &Core, images: &[Image]) -> Result<Self, DesignError> {
        if !core.is_vault() {
            return Err(DesignError::NoRom(core.name));
        } else if images.is_empty() {
            return Err(DesignError::NoImage);
        } else if images.len() > MAX_IMAGES {
            return Err(DesignError::TooManyImages(images.len()));
        }
        let mut rom = Self::default();
        for (number, image) in images.iter().enumerate() {
            let parts = parts(core, number, image).map_err(|reason| DesignError::Image {
                number,
                curve: image.program().curve.clone(),
                reason: reason.into(),
            })?;
            // A file ends in its checksum.
            if let Some(twin) = rom.0.iter().position(|other| other[0].last() == parts[0].last()) {
                return Err(DesignError::SameChecksum(twin, number));
            }
            rom.0.push(parts);
        }
        Ok(rom)
    }

    /// The Verilog of the ROM.
    pub fn module(&self, prefix: &str) -> String {
        let (mut limbs, mut rows) = (Vec::new(), String::new());
        for (image, parts) in self.0.iter().enumerate() {
            for (part, contents) in parts.iter().enumerate() {
                let (start, length) = (limbs.len(), contents.len());
                rows += &format!(
                    "    {{4'd{image}, 2'd{part}}}: {{start, length}} = {{19'd{start}, 15'd{length}}};\n"
                );
                limbs.extend(contents);
            }
        }
        // A memory needs an address line.
        limbs.resize(limbs.len().max(2), 0);
        let (images, last, top_bit) = (self.0.len(), limbs.len() - 1, (limbs.len() - 1).ilog2());
        let contents = verilog::initial_limbs(&limbs);
        format!(
            "module {prefix}_Rom (
  input  wire        clk,
  output wire [4:0]  images,
  input  wire [3:0]  image,
  input  wire [1:0]  part,
  input  wire [13:0] position,
  output reg  [31:0] limb
);
  assign images = 5'd{images};

  reg [18:0] start, address;
  reg [14:0] length;
  always @* case ({{image, part}})
{rows}    default: {{start, length}} = 34'd0;
  endcase

  (* rom_style = \"block\" *) reg [31:0] limbs [0:{last}];
  reg [31:0] found;
  reg [1:0] is_within;
  wire [15:0] distance = {{2'd0, position}} - {{1'b0, length}};
  always @(posedge clk) begin
    address <= start + {{5'd0, position}};
    is_within <= {{is_within[0], distance[15]}};
    found <= limbs[address[{top_bit}:0]];
    limb <= is_within[1] ? found : 32'd0;
  end

{contents}endmodule
"
        )
    }

    /// The contents as `sim/vault.h` reads them: the number of images, and then each part after its
    /// length.
    pub fn for_harness(&self) -> Vec<u32> {
        let parts =
            self.0.iter().flatten().flat_map(|part| [&[part.len() as u32], &part[..]].concat());
        [self.0.len() as u32].into_iter().chain(parts).collect()
    }
}

/// `design`, in which an empty ROM of `core` has become one that the harness fills.
pub(crate) fn fillable(core: &Core, design: &str) -> String {
    let prefix = verilog::prefix(core.name);
    design
        .replace(&Rom::default().module(&prefix), &FILLED_AT_RUN_TIME.replace("@PREFIX@", &prefix))
}

/// Why an image cannot go into a ROM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RomFault {
    /// The core has no room for it.
    #[error(transparent)]
    Misfit(#[from] ecc19_isa::Misfit),
    /// Its file has this many bytes, and the window has fewer.
    #[error("its file has {0} bytes, but the window `Rom` shows at most {most}", most = Window::Rom.size())]
    TooLong(usize),
    /// The core knows no formats, so it would not trap where every other engine does.
    #[error(
        "the word at code address {0} is illegal in its image format 1, but the core would execute \
         it; remove that word"
    )]
    DormantWord(u32),
}

fn parts(core: &Core, number: usize, image: &Image) -> Result<[Vec<u32>; PARTS], RomFault> {
    core.admit(image.needs())?;
    if let Some(address) = image.dormant_word() {
        return Err(RomFault::DormantWord(address.0));
    }
    let bytes = image.to_bytes();
    if bytes.len() > Window::Rom.size() as usize {
        return Err(RomFault::TooLong(bytes.len()));
    }
    let view = View::parse(&bytes).expect("an image's own bytes are well formed");
    let file: Vec<_> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let entries: Vec<_> = image.entries().iter().map(|entry| entry.address.0).collect();
    let Layout { constant_end, input_end, scratch_end, data_end, .. } = image.layout();
    let (precision, code_end) = (image.precision(), image.needs().code_words);
    let sizes = precision.bits() ^ code_end ^ constant_end ^ input_end ^ scratch_end ^ data_end;
    let parity = (sizes ^ (entries.len() ^ number) as u32).count_ones() % 2;
    let mut summary = vec![view.checksum(), entries.len() as u32, parity];

    let words = Slot::OF_IMAGE.len() as u32 + constant_end;
    let copied = HeaderField::ALL.len() + (code_end + words * 2 * precision.grains()) as usize;
    let signature = file[..copied].iter().chain(&summary).fold(1, |all, limb| times_x(all) ^ limb);
    summary.push(!times_x(signature));
    Ok([file, entries, summary])
}

/// One step of the loader's signature.
const fn times_x(signature: u32) -> u32 {
    (signature << 1) ^ ((signature >> 31) * 0x04c1_1db7)
}
