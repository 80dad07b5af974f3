// Stand-ins for the vendors' clock cells. Each passes its input clock on unchanged.

// It locks after 1,000 cycles, and tells the harness which frequency its settings give.
module EHXPLLL #(
  parameter FEEDBK_PATH = "", CLKOP_ENABLE = "", CLKOS_ENABLE = "",
  parameter CLKI_DIV = 0, CLKFB_DIV = 0, CLKOP_DIV = 0, CLKOS_DIV = 0,
  /* verilator lint_off UNUSEDPARAM */
  parameter CLKOP_CPHASE = 0, CLKOS_CPHASE = 0
  /* verilator lint_on UNUSEDPARAM */
) (
  input  wire CLKI, CLKFB, RST, STDBY, PLLWAKESYNC, ENCLKOP, ENCLKOS,
  input  wire PHASESEL0, PHASESEL1, PHASEDIR, PHASESTEP, PHASELOADREG,
  output wire CLKOP, CLKOS, LOCK
);
  import "DPI-C" function void set_clock_hz(input real hz);

  localparam real VCO_HZ = 25.0e6 / CLKI_DIV * CLKFB_DIV * CLKOP_DIV;
  localparam SOUND = VCO_HZ >= 400.0e6 && VCO_HZ <= 800.0e6
    && FEEDBK_PATH == "CLKOP" && CLKOP_ENABLE == "ENABLED" && CLKOS_ENABLE == "ENABLED";
  initial set_clock_hz(VCO_HZ / CLKOS_DIV);

  reg [9:0] age = 0;
  always @(posedge CLKFB) if (!LOCK) age <= age + 1'b1;
  assign LOCK = SOUND && !RST && !STDBY && age == 1000;
  assign {CLKOP, CLKOS} = {2{CLKI}};
endmodule

/* verilator lint_off UNUSEDPARAM */
module PLLE2_BASE #(
  parameter CLKIN1_PERIOD = 0.0, DIVCLK_DIVIDE = 1, CLKFBOUT_MULT = 5, CLKOUT0_DIVIDE = 1
) (
  input  wire CLKIN1, CLKFBIN, RST, PWRDWN,
  output wire CLKFBOUT, CLKOUT0, LOCKED
);
  assign {CLKFBOUT, CLKOUT0, LOCKED} = {CLKIN1, CLKIN1, !RST};
endmodule
/* verilator lint_on UNUSEDPARAM */

module BUFG (input wire I, output wire O);
  assign O = I;
endmodule
