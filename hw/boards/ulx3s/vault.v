// `vault` with its root secret and its entropy source, behind the ports of any other core.
// WHOEVER HAS THIS FILE, OR A BITSTREAM MADE FROM IT, HAS THE ROOT SECRET.
module ecc19_ulx3s_vault (
  input  wire        clk,
  input  wire        reset,
  input  wire        uart_rx,
  output wire        uart_tx,
  input  wire [15:0] cycles_per_bit
);
  localparam [255:0] ROOT_SECRET = `ECC19_ROOT_SECRET;
  wire [255:0] root_secret;
  wire entropy_valid, entropy_bit, entropy_ready;

  // Each bit is the contents of a LUT, which synthesis cannot fold into the logic that reads it. So
  // the area, the routes and the clock are the same for every root secret.
  genvar position;
  generate for (position = 0; position < 256; position = position + 1) begin : root
    (* keep *) LUT4 #(.INIT({16{ROOT_SECRET[position]}})) held (
      .A(1'b0), .B(1'b0), .C(1'b0), .D(1'b0), .Z(root_secret[position])
    );
  end endgenerate

  ecc19_ulx3s_entropy source (.clk(clk), .reset(reset), .valid(entropy_valid), .raw(entropy_bit));

  `ECC19_VAULT core (
    .clk(clk), .reset(reset), .uart_rx(uart_rx), .uart_tx(uart_tx), .cycles_per_bit(cycles_per_bit),
    .root_secret(root_secret),
    .entropy_valid(entropy_valid), .entropy_bit(entropy_bit), .entropy_ready(entropy_ready)
  );
endmodule
