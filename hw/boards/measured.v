// A core on a serial line, as it is measured on a part whose pins cannot be left to the placer, or are too few
// for a bus. `ecc19 synth` defines the macros.
module ecc19_measured (
`ifndef ECC19_OSCILLATOR_DIVIDE
  input  wire clk,
`endif
  input  wire uart_rx,
  output wire uart_tx
);
  wire reset;
`ifdef ECC19_OSCILLATOR_DIVIDE
  wire clk;
  OSCA #(.HF_CLK_DIV(`ECC19_OSCILLATOR_DIVIDE)) oscillator (.HFOUTEN(1'b1), .HFCLKOUT(clk));
`endif

  ecc19_board_reset board_reset (.clk(clk), .locked(1'b1), .pressed(1'b0), .reset(reset));

  `ECC19_CORE core (.clk(clk), .reset(reset), .uart_rx(uart_rx), .uart_tx(uart_tx), .cycles_per_bit(16'd434));
endmodule
