// The key affects the bus and the interrupt only while a MUL_PRV_KEY stands at the issue stage.
//
// This is one of the two copies that twins.ys compares. Nothing is assumed of the master, the firmware or the reset.
module harness (
  input wire clk, reset,
`ifdef AXI
  input wire awvalid, wvalid, bready, arvalid, rready,
  input wire [17:0] awaddr, araddr,
  input wire [2:0] awprot, arprot,
  output wire awready, wready, bvalid, arready, rvalid,
  output wire [1:0] bresp, rresp,
`elsif APB
  input wire psel, penable, pwrite,
  input wire [17:0] paddr,
  input wire [2:0] pprot,
  output wire pready, pslverr,
`elsif AHB
  input wire hsel, hwrite, hmastlock, hready,
  input wire [17:0] haddr,
  input wire [1:0] htrans,
  input wire [2:0] hsize, hburst,
  input wire [3:0] hprot,
  output wire hreadyout, hresp,
`else
  input wire cyc, stb, we,
  input wire [15:0] adr,
  output wire ack, err,
`endif
`ifdef VAULT
  input wire [255:0] root_secret,
  input wire entropy_valid, entropy_bit,
  `define PINS .root_secret, .entropy_valid, .entropy_bit,
`else
  `define PINS
`endif
  input wire [31:0] public_data,
  input wire [3:0] strobes,
  input wire [`WIDTH-1:0] public_operand, public_word,
  output wire [31:0] read_data,
  output wire irq,
  // For the lemmas.
  output wire [31:0] held_data,
  output wire [`WIDTH-1:0] held_word
);
  function automatic at_key(input [17:0] address);
    at_key = address >> 7 == `KEY_ADDRESS >> 7;
  endfunction

  // The write data are secret, unless the master is writing them to some other place than the key's slot.
  (* anyseq *) wire [31:0] secret_data;
  wire writes;
  wire [17:0] address;
  wire [31:0] write_data = writes && !at_key(address) ? public_data : secret_data;

`ifdef AXI
  assign {writes, address} = {awvalid && wvalid, awaddr};
  `TOP dut (
    `PINS .clk, .reset, .irq,
    .s_axi_awvalid(awvalid), .s_axi_awready(awready), .s_axi_awaddr(awaddr), .s_axi_awprot(awprot),
    .s_axi_wvalid(wvalid), .s_axi_wready(wready), .s_axi_wdata(write_data), .s_axi_wstrb(strobes),
    .s_axi_bvalid(bvalid), .s_axi_bready(bready), .s_axi_bresp(bresp),
    .s_axi_arvalid(arvalid), .s_axi_arready(arready), .s_axi_araddr(araddr), .s_axi_arprot(arprot),
    .s_axi_rvalid(rvalid), .s_axi_rready(rready), .s_axi_rdata(read_data), .s_axi_rresp(rresp)
  );
`elsif APB
  assign {writes, address} = {psel && pwrite, paddr};
  `TOP dut (
    `PINS .clk, .reset, .irq, .s_apb_psel(psel), .s_apb_penable(penable), .s_apb_pwrite(pwrite), .s_apb_paddr(paddr),
    .s_apb_pprot(pprot), .s_apb_pwdata(write_data), .s_apb_pstrb(strobes),
    .s_apb_pready(pready), .s_apb_pslverr(pslverr), .s_apb_prdata(read_data)
  );
`elsif AHB
  // The data follow their address by a cycle.
  reg [18:0] last_phase;
  always @(posedge clk) last_phase <= {hsel && htrans[1] && hwrite, haddr};
  assign {writes, address} = last_phase;
  `TOP dut (
    `PINS .clk, .reset, .irq, .s_ahb_hsel(hsel), .s_ahb_haddr(haddr), .s_ahb_htrans(htrans), .s_ahb_hwrite(hwrite),
    .s_ahb_hsize(hsize), .s_ahb_hburst(hburst), .s_ahb_hprot(hprot), .s_ahb_hmastlock(hmastlock),
    .s_ahb_hwdata(write_data), .s_ahb_hready(hready), .s_ahb_hreadyout(hreadyout), .s_ahb_hresp(hresp), .s_ahb_hrdata(read_data)
  );
`else
  assign {writes, address} = {cyc && stb && we, adr, 2'b00};
  `TOP dut (
    `PINS .clk, .reset, .irq, .wb_cyc(cyc), .wb_stb(stb), .wb_we(we), .wb_adr(adr), .wb_sel(strobes),
    .wb_dat_w(write_data), .wb_ack(ack), .wb_err(err), .wb_dat_r(read_data)
  );
`endif

  // The one exception: for MUL_PRV_KEY, `slot_value` is public. It takes the place of the slots' read port.
  (* hierconn *) wire [18:0] \dut.core.processor.backend.io_op_word ;
  wire at_issue = (\dut.core.processor.backend.io_op_word & `MUL_PRV_KEY_MASK) == `MUL_PRV_KEY;
`ifdef DIGIT_SERIAL
  `include "key_digits.svh"
`else
  `include "key_words.svh"
`endif

  // Lemmas, which are proved with the rest and make it quick.
  // No other operation names the key's slot.
  (* hierconn *) wire [3:0] \dut.core.processor.backend.io_op_sources_slot ;
  always @* if (\dut.core.processor.backend.io_op_sources_slot == `KEY_SLOT) assert (at_issue);

  // The data that the bridge holds are public during a write to any other place.
  (* hierconn *) wire \dut.bridge.request_write ;
  (* hierconn *) wire [17:0] \dut.bridge.request_address ;
  (* hierconn *) wire [31:0] \dut.bridge.request_data ;
  wire holds;
  assign held_data = holds && \dut.bridge.request_write && !at_key(\dut.bridge.request_address ) ? \dut.bridge.request_data : 0;

  // The bridge has one access under way at most.
  (* hierconn *) wire \dut.bridge.open_1 , \dut.core.io_transfer_request_valid , \dut.core.io_transfer_response_valid ;
`ifdef AXI
  wire [1:0] answers = {bvalid, rvalid};
`elsif AHB
  (* hierconn *) wire \dut.bridge.takesData , \dut.bridge.warns ;
  wire [1:0] answers = {\dut.bridge.takesData , \dut.bridge.warns };
`else
  (* hierconn *) wire \dut.bridge.answers ;
  wire answers = \dut.bridge.answers ;
`endif
`ifdef AHB
  // Until the data phase ends, the data are still those of an access that a reset cut short.
  assign holds = \dut.bridge.open_1 && !\dut.bridge.takesData ;
  always @* if (\dut.bridge.takesData ) assert (last_phase == {\dut.bridge.request_write , \dut.bridge.request_address });
`else
  assign holds = 1;
`endif
`ifdef VAULT
  (* hierconn *) wire \dut.core.port_1.rom_defers , \dut.core.port_1.rom_defers_delay_1 ;
  wire [1:0] deferred = {\dut.core.port_1.rom_defers , \dut.core.port_1.rom_defers_delay_1 };
`else
  wire deferred = 0;
`endif
  always @* assert ($onehot({
    !\dut.bridge.open_1 , \dut.core.io_transfer_request_valid , deferred, \dut.core.io_transfer_response_valid , answers
  }));
endmodule

// The slots other than the key's: see slots.v.
(* blackbox *)
module public_ram (
  input wire [32:0] write_enable, write_address, write_data, read_address,
  output wire [32:0] read_data
);
endmodule
