// A core on the serial port of a ULX3S. `ecc19 synth` defines the macros.
// This design has been routed and simulated, but has not run on a board.
module ecc19_ulx3s (
  input  wire clk_25mhz,
  input  wire button,
  input  wire uart_rx,
  output wire uart_tx,
  output wire led_running,
  output wire wifi_gpio0
);
  wire clk, feedback, locked, reset;

  // The loop closes through CLKOP at 25 MHz, so the VCO runs at 25 MHz * CLKOP_DIV, and the core's
  // clock is divided from it. The attributes set the loop filter.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
    .FEEDBK_PATH("CLKOP"), .CLKI_DIV(1), .CLKFB_DIV(1),
    .CLKOP_ENABLE("ENABLED"), .CLKOP_DIV(`ECC19_MULTIPLY), .CLKOP_CPHASE(`ECC19_MULTIPLY - 1),
    .CLKOS_ENABLE("ENABLED"), .CLKOS_DIV(`ECC19_DIVIDE), .CLKOS_CPHASE(`ECC19_DIVIDE - 1)
  ) pll (
    .CLKI(clk_25mhz), .CLKFB(feedback), .CLKOP(feedback), .CLKOS(clk), .LOCK(locked),
    .RST(1'b0), .STDBY(1'b0), .PLLWAKESYNC(1'b0), .ENCLKOP(1'b0), .ENCLKOS(1'b0),
    .PHASESEL0(1'b0), .PHASESEL1(1'b0), .PHASEDIR(1'b1), .PHASESTEP(1'b1), .PHASELOADREG(1'b1)
  );

  ecc19_board_reset board_reset (.clk(clk), .locked(locked), .pressed(button), .reset(reset));

  `ECC19_CORE core (
    .clk(clk), .reset(reset),
    .uart_rx(uart_rx), .uart_tx(uart_tx), .cycles_per_bit(`ECC19_CYCLES_PER_BIT)
  );

  assign led_running = !reset;
  // Low, this pin would send the board's ESP32 into its boot loader.
  assign wifi_gpio0 = 1'b1;
endmodule
