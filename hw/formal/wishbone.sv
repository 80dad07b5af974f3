// The Wishbone top level obeys the classic protocol, for any legal master, from any state at power-up.
module harness (
  input wire clk, reset, cyc, stb, we,
  input wire [15:0] adr,
  input wire [31:0] dat_w,
  input wire [3:0] sel
);
  wire ack, err;
  wire [31:0] dat_r;
  `TOP dut (
    .clk, .reset, .wb_cyc(cyc), .wb_stb(stb), .wb_we(we), .wb_adr(adr), .wb_sel(sel), .wb_dat_w(dat_w),
    .wb_ack(ack), .wb_err(err), .wb_dat_r(dat_r)
  );
  `include "request.svh"
  wire passes_this = passes && asked_write == we && asked_address == {adr, 2'b00} && (!we || asked_data == dat_w);

  // The most cycles that a request waits: three of its own, and two of an abandoned one. Each may be a ROM's.
  localparam WITHOUT_ROM = 5, ANSWERED_WITHIN = WITHOUT_ROM + 2 * `ROM_DELAY;

  wire strobed = cyc && stb, answered = ack || err;
  wire waits = !reset && strobed && !answered;

  reg started = 0, wrote = 0;
  reg passed;
  reg [3:0] waited;
  always @(posedge clk) begin
    started <= 1;
    wrote <= !reset && (wrote || ack && we);
    passed <= waits && (passed || waited != 0 && passes_this);
    waited <= waits ? waited + 1 : 0;
  end

  // The master: it starts in reset, and holds each request until it is answered or abandoned.
  always @* if (!started) assume (reset);
  always @(posedge clk) if (started && $past(waits) && strobed) begin
    assume ($stable({we, adr, sel}));
    if (we) assume ($stable(dat_w));
  end

  // The core.
  always @(posedge clk) if (started) begin
    if ($past(reset)) assert (!answered);
    assert (!(ack && err));
    if (err) assert (dat_r == 0);
    assert (waited <= ANSWERED_WITHIN);

    // An answer belongs to the present request, which has reached the register port exactly once.
    if (answered) assert (strobed && passed);
    if (passed) assert (!passes);

    // A write succeeds, and then a read that has waited for an abandoned access. The ROM answers only after the
    // sweep that follows a reset, which is too long for a search.
    cover (wrote && ack && !we && dat_r != 0 && waited == WITHOUT_ROM);
  end
endmodule
