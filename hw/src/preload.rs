//! The ROM from which a preloaded core loads its image.
//!
//! It holds the writes that the driver would make, as bursts. A burst is one limb with the number
//! of values above the bus address of the first, and then the values. A limb of 0 ends the script.
//! `Preloaded.scala` replays it, and waits before each burst until the core is not busy. The
//! image's outline follows the script.

use std::convert::Infallible;

use ecc19_driver::image_bursts;
use ecc19_isa::{
    Core, Image,
    image::View,
    registers::{ADDRESS_BITS, Command, Register, Window},
};

use crate::verilog;

/// The Verilog of the ROM.
pub(crate) fn script_module(prefix: &str, core: &Core, image: &Image) -> String {
    let script = script(core, image);
    let (last, top_bit) = (script.len() - 1, (script.len() - 1).ilog2());
    let contents = verilog::initial_limbs(&script);
    format!(
        "module {prefix}_Script (
  input  wire        clk,
  input  wire [15:0] position,
  output wire [31:0] limb
);
  reg [31:0] limbs [0:{last}];
  reg [31:0] found;
  reg is_within;
  always @(posedge clk) begin
    found <= limbs[position[{top_bit}:0]];
    is_within <= position <= 16'd{last};
  end
  assign limb = is_within ? found : 32'd0;

{contents}endmodule
"
    )
}

fn script(core: &Core, image: &Image) -> Vec<u32> {
    let bytes = image.to_bytes();
    let view = View::parse(&bytes).expect("an image's own bytes are well formed");
    let mut script = Vec::new();
    let mut burst = |address: u32, values: &[u32]| {
        script.push((values.len() as u32) << ADDRESS_BITS | address);
        script.extend(values);
    };
    burst(Register::Command as u32, &[Command::BeginLoad as u32]);
    let Ok(()) = image_bursts::<Infallible>(core, &view, |address, values| {
        burst(address, values);
        Ok(())
    });
    burst(Register::Command as u32, &[Command::Commit as u32]);
    script.push(0);
    let outline = view.outline_bytes();
    let shown = outline.as_chunks().0.iter().take(Window::Rom.size() as usize / 4);
    script.extend(shown.copied().map(u32::from_le_bytes));
    script
}
