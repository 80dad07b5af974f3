// A ROM whose contents come from vault.h. It has the ports and the latency of the one in src/rom.rs.
module @PREFIX@_Rom (
  input  wire        clk,
  output reg  [4:0]  images,
  input  wire [3:0]  image,
  input  wire [1:0]  part,
  input  wire [13:0] position,
  output reg  [31:0] limb
);
  import "DPI-C" function int rom_images();
  import "DPI-C" function int rom_limb(input int of_image, of_part, at_position);

  reg [31:0] addressed, found;
  always @(posedge clk) begin
    images <= 5'(rom_images());
    addressed <= rom_limb(32'(image), 32'(part), 32'(position));
    {limb, found} <= {found, addressed};
  end
endmodule
