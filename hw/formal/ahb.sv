// The AHB-Lite top level obeys the protocol, for any legal master and beside any other slaves, from any state at power-up.
module harness (
  input wire clk, reset, hsel, hwrite, hmastlock, others_ready,
  input wire [17:0] haddr,
  input wire [1:0] htrans,
  input wire [2:0] hsize, hburst,
  input wire [3:0] hprot,
  input wire [31:0] hwdata
);
  wire hreadyout, hresp;
  wire [31:0] hrdata;

  // The transfer whose data phase is under way, if it is the core's. Its slave then drives HREADY.
  reg is_ours, writes;
  reg [17:0] address;
  reg [2:0] size;
  wire hready = is_ours ? hreadyout : others_ready;

  `TOP dut (
    .clk, .reset, .s_ahb_hsel(hsel), .s_ahb_haddr(haddr), .s_ahb_htrans(htrans), .s_ahb_hwrite(hwrite),
    .s_ahb_hsize(hsize), .s_ahb_hburst(hburst), .s_ahb_hprot(hprot), .s_ahb_hmastlock(hmastlock),
    .s_ahb_hwdata(hwdata), .s_ahb_hready(hready), .s_ahb_hreadyout(hreadyout), .s_ahb_hresp(hresp), .s_ahb_hrdata(hrdata)
  );
  `include "request.svh"
  wire passes_this = passes && asked_write == writes && asked_address == address
    && (!writes || asked_data == hwdata && asked_partial == (size != 2));

  // Three wait states, and the first cycle of an error.
  localparam ANSWERED_WITHIN = 4 + `ROM_DELAY;

  wire waits = !reset && is_ours && !hreadyout;

  reg started = 0, wrote = 0;
  reg passed, refused;
  reg [3:0] waited;
  always @(posedge clk) begin
    started <= 1;
    if (hready) {is_ours, writes, address, size} <= {hsel && htrans[1], hwrite, haddr, hsize};
    if (reset) is_ours <= 0;
    wrote <= !reset && (wrote || is_ours && hready && writes && !hresp);
    passed <= waits && (passed || passes_this);
    refused <= waits && (refused || is_refused);
    waited <= waits ? waited + 1 : 0;
  end

  // The master: it starts in reset, and holds a write's data while it waits.
  always @* if (!started) assume (reset);
  always @(posedge clk) if (started && $past(waits) && writes) assume ($stable(hwdata));

  // The core.
  always @(posedge clk) if (started && !reset) begin
    assert (waited <= ANSWERED_WITHIN);

    // It is ready and says OKAY after reset, for IDLE and BUSY, and while it is not selected.
    if (!is_ours) assert (hreadyout && !hresp);

    // A transfer reaches the register port exactly once, and ends in an error just if it is refused there.
    if (passes) assert (is_ours && passes_this && !passed);
    if (is_ours && hreadyout) assert (passed && hresp == refused);

    // An error takes two cycles, of which the first waits.
    assert ((hresp && hreadyout) == $past(hresp && waits));
    if (hresp) assert (hrdata == 0);

    // A write succeeds, and then a read whose address phase has followed an error at once.
    cover (wrote && is_ours && hreadyout && hrdata != 0 && $past(hresp, 4));
  end
endmodule
