// A host for any top level, in a simulator that starts every register and memory as x.
//
// It gives the shortest reset that the manual allows, and drives x on every input that the bus does
// not need at the moment. An x on an output that counts ends the simulation.
//
// On a bus it reads lines of `WRITES ADDRESS DATA`, and answers each with `ERROR DATA`. On a serial
// line it reads a number of bytes and then those bytes, and answers with the frame that comes back.
// All numbers are in hex.
module bench;
  localparam STDIN = 32'h8000_0000;

  reg clk = 0, reset = 1;
  always #1 clk = !clk;

  // No access takes this long, not even the first of a preloaded core.
  integer patience;
  task tick;
    @(posedge clk) patience = patience - 1;
    if (patience == 0) $fatal(1, "the core does not answer");
    if (^controls === 1'bx) $fatal(1, "the core's control outputs are %b", controls);
  endtask

  initial begin
    @(posedge clk) reset <= 0;
    forever begin
      patience = 50000;
      serve;
      $fflush;
    end
  end

`ifdef ROOT_SECRET
  // The source pauses in every other cycle. Its bytes are the multiples of `STEP.
  reg entropy_valid = 0;
  reg [7:0] multiple = 0;
  reg [2:0] place = 7;
  wire entropy_ready;
  wire entropy_bit = entropy_valid ? multiple[place] : 1'bx;
  always @(posedge clk) if (!reset) begin
    if (entropy_ready === 1'bx) $fatal(1, "entropy_ready is x");
    entropy_valid <= !entropy_valid;
    if (entropy_valid && entropy_ready) begin
      place <= place - 1;
      if (place == 0) multiple <= multiple + `STEP;
    end
  end
  `define PINS .root_secret(`ROOT_SECRET), .entropy_valid, .entropy_bit, .entropy_ready,
`else
  `define PINS
`endif

`ifdef uart
  localparam CYCLES_PER_BIT = 4, FLAG = 8'h7e;
  reg rx = 1;
  wire tx;
  wire controls = tx;
  `TOP core (
    .clk, .reset, `PINS .uart_rx(rx), .uart_tx(tx), .cycles_per_bit(16'(CYCLES_PER_BIT))
  );

  task serve;
    reg [7:0] octet;
    integer count;
    if ($fscanf(STDIN, "%h", count) != 1) $finish;
    repeat (count) begin
      if ($fscanf(STDIN, "%h", octet) != 1) $finish;
      for (int position = 0; position < 10; position++) begin
        rx <= {1'b1, octet, 1'b0} >> position;
        repeat (CYCLES_PER_BIT) tick;
      end
    end
    for (int flags = 0; flags < 2; flags += octet == FLAG) begin
      while (tx) tick;
      repeat (8) begin
        repeat (CYCLES_PER_BIT) tick;
        octet = {tx, octet[7:1]};
      end
      repeat (CYCLES_PER_BIT) tick;
      $write("%h ", octet);
    end
    $display;
  endtask
`else
  reg writes;
  reg [17:0] address;
  reg [31:0] data;
  wire [31:0] answer;
  wire irq, error;

  task serve;
    reg [31:0] line_writes, line_address, line_data;
    if ($fscanf(STDIN, "%h %h %h", line_writes, line_address, line_data) != 3) $finish;
    writes <= line_writes;
    address <= line_address;
    data <= line_writes ? line_data : 'x;
    access;
    $display("%h %h", error, writes ? 0 : answer);
    {writes, address, data} <= 'x;
    tick;
  endtask
`endif

`ifdef axi
  reg valid = 0;
  wire awready, wready, arready, bvalid, rvalid;
  wire [1:0] bresp, rresp;
  wire [5:0] controls = {irq, awready, wready, arready, bvalid, rvalid};
  assign error = |(writes ? bresp : rresp);
  `TOP core (
    .clk, .reset, `PINS .irq,
    .s_axi_awvalid(valid && writes), .s_axi_awready(awready), .s_axi_awprot(3'bx),
    .s_axi_awaddr(writes ? address : 18'bx),
    .s_axi_wvalid(valid && writes), .s_axi_wready(wready),
    .s_axi_wdata(data), .s_axi_wstrb(writes ? 4'hf : 4'bx),
    .s_axi_bvalid(bvalid), .s_axi_bready(1'b1), .s_axi_bresp(bresp),
    .s_axi_arvalid(valid && !writes), .s_axi_arready(arready), .s_axi_arprot(3'bx),
    .s_axi_araddr(writes ? 18'bx : address),
    .s_axi_rvalid(rvalid), .s_axi_rready(1'b1), .s_axi_rdata(answer), .s_axi_rresp(rresp)
  );

  task access;
    valid <= 1;
    do tick; while (!awready && !arready);
    valid <= 0;
    do tick; while (!bvalid && !rvalid);
  endtask
`endif

`ifdef wishbone
  reg valid = 0;
  wire ack;
  wire [2:0] controls = {irq, ack, error};
  `TOP core (
    .clk, .reset, `PINS .irq,
    .wb_cyc(valid), .wb_stb(valid), .wb_we(writes), .wb_adr(address[17:2]),
    .wb_sel(writes ? 4'hf : 4'bx), .wb_dat_w(data), .wb_ack(ack), .wb_err(error), .wb_dat_r(answer)
  );

  task access;
    valid <= 1;
    do tick; while (!ack && !error);
    valid <= 0;
  endtask
`endif

`ifdef apb
  reg psel = 0, penable = 0;
  wire pready;
  wire [2:0] controls = {irq, pready, error};
  `TOP core (
    .clk, .reset, `PINS .irq,
    .s_apb_psel(psel), .s_apb_penable(psel ? penable : 1'bx), .s_apb_pwrite(writes), .s_apb_paddr(address),
    .s_apb_pprot(3'bx), .s_apb_pwdata(data), .s_apb_pstrb(writes ? 4'hf : 4'bx),
    .s_apb_pready(pready), .s_apb_pslverr(error), .s_apb_prdata(answer)
  );

  task access;
    psel <= 1;
    tick;
    penable <= 1;
    do tick; while (!pready);
    {psel, penable} <= 0;
  endtask
`endif

`ifdef ahb
  reg addresses = 0;
  wire hready;
  wire [2:0] controls = {irq, hready, error};
  `TOP core (
    .clk, .reset, `PINS .irq,
    .s_ahb_hsel(1'b1), .s_ahb_htrans({addresses, 1'b0}), .s_ahb_haddr(addresses ? address : 18'bx),
    .s_ahb_hwrite(addresses ? writes : 1'bx), .s_ahb_hsize(addresses ? 3'd2 : 3'bx),
    .s_ahb_hburst(3'bx), .s_ahb_hprot(4'bx), .s_ahb_hmastlock(1'bx), .s_ahb_hwdata(addresses ? 32'bx : data),
    .s_ahb_hready(hready), .s_ahb_hreadyout(hready), .s_ahb_hresp(error), .s_ahb_hrdata(answer)
  );

  task access;
    addresses <= 1;
    tick;
    addresses <= 0;
    do tick; while (!hready);
  endtask
`endif
endmodule
