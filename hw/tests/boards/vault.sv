// Takes the place of `vault` in its ULX3S design. It prints its root secret, and then each raw bit.
module stand_in (
  input  wire         clk, reset, uart_rx, entropy_valid, entropy_bit,
  input  wire [15:0]  cycles_per_bit,
  input  wire [255:0] root_secret,
  output wire         uart_tx, entropy_ready
);
  integer taken = 0;
  assign {uart_tx, entropy_ready} = 2'b11;
  always @(posedge clk) if (!reset && entropy_valid) begin
    if (taken == 0) $display("%h", root_secret);
    $write("%b", entropy_bit);
    taken = taken + 1;
    if (taken == `BITS) $finish(0);
  end
endmodule

// It has the name by which the stand-in for a LUT finds the clock, and needs no PLL.
module ecc19_ulx3s;
  reg clk = 0, reset = 1;
  always #1 clk = !clk;
  initial #8 reset = 0;
  initial #1000000 $fatal(1, "the source is silent");
  `ECC19_CORE core (.clk, .reset, .uart_rx(1'b1), .uart_tx(), .cycles_per_bit(16'd4));
endmodule
