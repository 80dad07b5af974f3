// A core on the serial port of an iCEBreaker. `ecc19 synth` defines the macros.
// This design has been routed and simulated, but has not run on a board.
module ecc19_icebreaker (
  input  wire clk_12mhz,
  input  wire button_n,
  input  wire uart_rx,
  output wire uart_tx,
  output wire led_running_n
);
  wire clk, locked, reset;

  // The VCO runs at 12 MHz * (DIVF + 1), and the core's clock is that over 2^DIVQ. The filter's range
  // is the one for a reference below 17 MHz.
  SB_PLL40_PAD #(
    .FEEDBACK_PATH("SIMPLE"), .FILTER_RANGE(1),
    .DIVR(0), .DIVF(`ECC19_MULTIPLY - 1), .DIVQ($clog2(`ECC19_DIVIDE))
  ) pll (.PACKAGEPIN(clk_12mhz), .PLLOUTGLOBAL(clk), .LOCK(locked), .RESETB(1'b1), .BYPASS(1'b0));

  ecc19_board_reset board_reset (.clk(clk), .locked(locked), .pressed(!button_n), .reset(reset));

  `ECC19_CORE core (
    .clk(clk), .reset(reset),
    .uart_rx(uart_rx), .uart_tx(uart_tx), .cycles_per_bit(`ECC19_CYCLES_PER_BIT)
  );

  assign led_running_n = reset;
endmodule
