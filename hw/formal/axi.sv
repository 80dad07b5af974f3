// The AXI4-Lite top level obeys the protocol, for any legal master, from any state at power-up.
module harness (
  input wire clk, reset, awvalid, wvalid, bready, arvalid, rready,
  input wire [17:0] awaddr, araddr,
  input wire [2:0] awprot, arprot,
  input wire [31:0] wdata,
  input wire [3:0] wstrb
);
  wire awready, wready, bvalid, arready, rvalid;
  wire [1:0] bresp, rresp;
  wire [31:0] rdata;
  `TOP dut (
    .clk, .reset,
    .s_axi_awvalid(awvalid), .s_axi_awready(awready), .s_axi_awaddr(awaddr), .s_axi_awprot(awprot),
    .s_axi_wvalid(wvalid), .s_axi_wready(wready), .s_axi_wdata(wdata), .s_axi_wstrb(wstrb),
    .s_axi_bvalid(bvalid), .s_axi_bready(bready), .s_axi_bresp(bresp),
    .s_axi_arvalid(arvalid), .s_axi_arready(arready), .s_axi_araddr(araddr), .s_axi_arprot(arprot),
    .s_axi_rvalid(rvalid), .s_axi_rready(rready), .s_axi_rdata(rdata), .s_axi_rresp(rresp)
  );

  localparam OKAY = 0, SLVERR = 2;
  // The most cycles that a request waits for READY, not counting those in which the master stalls a response.
  localparam ACCEPTED_WITHIN = 7 + `ROM_DELAY;

  wire aw = awvalid && awready, w = wvalid && wready, b = bvalid && bready;
  wire ar = arvalid && arready, r = rvalid && rready;
  wire master_stalls = bvalid && !bready || rvalid && !rready;

  reg started = 0, wrote = 0;
  reg write_is_open, read_is_open;
  reg [3:0] write_waited, read_waited, unanswered;
  always @(posedge clk) begin
    started <= 1;
    wrote <= !reset && (wrote || b && bresp == OKAY);
    write_is_open <= !reset && (aw || write_is_open && !b);
    read_is_open <= !reset && (ar || read_is_open && !r);
    write_waited <= reset || aw ? 0 : write_waited + (awvalid && wvalid && !master_stalls);
    unanswered <= read_is_open && !rvalid ? unanswered + 1 : 0;
    read_waited <= reset || ar ? 0 : read_waited + (arvalid && !master_stalls);
  end

  // The master: it starts in reset, and holds each request until it is taken.
  always @* if (!started) assume (reset);
  always @(posedge clk) if (started && !reset && !$past(reset)) begin
    if ($past(awvalid && !awready)) assume (awvalid && $stable({awaddr, awprot}));
    if ($past(wvalid && !wready)) assume (wvalid && $stable({wdata, wstrb}));
    if ($past(arvalid && !arready)) assume (arvalid && $stable({araddr, arprot}));
  end

  // The core.
  always @(posedge clk) if (started) begin
    if ($past(reset)) begin
      assert (!awready && !wready && !bvalid && !arready && !rvalid);
    end else if (!reset) begin
      // One access is open at a time, and a write's address and data are taken together.
      assert (aw == w && !(aw && ar));
      if (write_is_open || read_is_open) assert (!aw && !ar);

      // A response belongs to an open access, and closes it.
      if (bvalid) assert (write_is_open && (bresp == OKAY || bresp == SLVERR));
      if (rvalid) assert (read_is_open && (rresp == OKAY || rresp == SLVERR && rdata == 0));

      // It stays until it is taken.
      if ($past(bvalid && !bready)) assert (bvalid && $stable(bresp));
      if ($past(rvalid && !rready)) assert (rvalid && $stable({rresp, rdata}));

      // It comes two cycles after the request is taken, and later from a ROM.
      if ($past(write_is_open) && write_is_open) assert (bvalid);
      if (read_is_open && unanswered > `ROM_DELAY) assert (rvalid);
      assert (write_waited <= ACCEPTED_WITHIN && read_waited <= ACCEPTED_WITHIN);

      // A write succeeds, and then a read whose response the master has stalled.
      cover (wrote && r && rresp == OKAY && rdata != 0 && $past(master_stalls));
    end
  end
endmodule
