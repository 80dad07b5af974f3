// The APB top level obeys the protocol, for any legal master, from any state at power-up.
module harness (
  input wire clk, reset, psel, penable, pwrite,
  input wire [17:0] paddr,
  input wire [2:0] pprot,
  input wire [31:0] pwdata,
  input wire [3:0] pstrb
);
  wire pready, pslverr;
  wire [31:0] prdata;
  `TOP dut (
    .clk, .reset, .s_apb_psel(psel), .s_apb_penable(penable), .s_apb_pwrite(pwrite), .s_apb_paddr(paddr),
    .s_apb_pprot(pprot), .s_apb_pwdata(pwdata), .s_apb_pstrb(pstrb),
    .s_apb_pready(pready), .s_apb_pslverr(pslverr), .s_apb_prdata(prdata)
  );
  `include "request.svh"
  wire passes_this = passes && asked_write == pwrite && asked_address == paddr
    && (!pwrite || asked_data == pwdata && asked_partial == (pstrb != 4'hf));

  // The setup cycle and two wait states.
  localparam ANSWERED_WITHIN = 3 + `ROM_DELAY;

  wire waits = !reset && psel && !(penable && pready);

  reg started = 0, wrote = 0;
  reg passed, refused;
  reg [3:0] waited;
  always @(posedge clk) begin
    started <= 1;
    wrote <= !reset && (wrote || pready && pwrite && !pslverr);
    passed <= waits && (passed || passes_this);
    refused <= is_refused;
    waited <= waits ? waited + 1 : 0;
  end

  // The master: it starts in reset, and holds each request from its setup cycle until it is answered. PENABLE is
  // shared by all slaves, so it may do anything while PSEL is low.
  always @* if (!started) assume (reset);
  always @(posedge clk) if (started && !reset) begin
    if ($past(waits)) assume (psel && penable && $stable({pwrite, paddr, pprot, pstrb}) && (!pwrite || $stable(pwdata)));
    else if (psel) assume (!penable);
  end

  // The core.
  always @(posedge clk) if (started && !reset) begin
    assert (waited <= ANSWERED_WITHIN);

    // An answer belongs to the present request, which has reached the register port exactly once.
    if (pready) assert (psel && penable && passed);
    if (passes) assert (passes_this && !passed);

    // It is an error just if the port has refused it, and it is no empty write.
    assert (pslverr == (pready && refused && !(pwrite && pstrb == 0)));
    if (pslverr) assert (prdata == 0);

    // A write succeeds, and then a read.
    cover (wrote && pready && !pwrite && prdata != 0);
  end
endmodule
