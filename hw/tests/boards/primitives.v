// Stand-ins for the vendors' cells. Each clock cell passes its input clock on unchanged.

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

// The same for an iCE40 that is given 12 MHz.
module SB_PLL40_PAD #(parameter FEEDBACK_PATH = "", FILTER_RANGE = 0, DIVR = 0, DIVF = 0, DIVQ = 0) (
  input  wire PACKAGEPIN, RESETB, BYPASS,
  output wire PLLOUTGLOBAL, LOCK
);
  import "DPI-C" function void set_clock_hz(input real hz);

  localparam real VCO_HZ = 12.0e6 / (DIVR + 1) * (DIVF + 1);
  localparam SOUND = VCO_HZ >= 533.0e6 && VCO_HZ <= 1066.0e6 && DIVQ >= 1 && DIVQ <= 6
    && FEEDBACK_PATH == "SIMPLE" && FILTER_RANGE == 1;
  initial set_clock_hz(VCO_HZ / (1 << DIVQ));

  reg [9:0] age = 0;
  always @(posedge PACKAGEPIN) if (!LOCK) age <= age + 1'b1;
  assign LOCK = SOUND && RESETB && !BYPASS && age == 1000;
  assign PLLOUTGLOBAL = PACKAGEPIN;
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

// An inverter takes one or two of the core's cycles, at random, so that a ring of them has jitter. Any
// other LUT has no delay.
module LUT4 #(parameter [15:0] INIT = 0) (input wire A, B, C, D, output wire Z);
  wire value = INIT[{D, C, B, A}];
  generate if (INIT == 16'h5555) begin : inverter
    reg late = 0, shown = 0;
    always @(posedge ecc19_ulx3s.clk) begin
      late <= !late && $urandom % 2 == 1;
      if (!late) shown <= value;
    end
    assign Z = shown;
  end else begin : prompt
    assign Z = value;
  end endgenerate
endmodule
