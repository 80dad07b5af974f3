`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_vault



module ecc19_vault (
  input  wire          reset,
  input  wire          clk,
  input  wire          s_axi_awvalid,
  output wire          s_axi_awready,
  input  wire [17:0]   s_axi_awaddr,
  input  wire [2:0]    s_axi_awprot,
  input  wire          s_axi_wvalid,
  output wire          s_axi_wready,
  input  wire [31:0]   s_axi_wdata,
  input  wire [3:0]    s_axi_wstrb,
  output wire          s_axi_bvalid,
  input  wire          s_axi_bready,
  output wire [1:0]    s_axi_bresp,
  input  wire          s_axi_arvalid,
  output wire          s_axi_arready,
  input  wire [17:0]   s_axi_araddr,
  input  wire [2:0]    s_axi_arprot,
  output wire          s_axi_rvalid,
  input  wire          s_axi_rready,
  output wire [31:0]   s_axi_rdata,
  output wire [1:0]    s_axi_rresp,
  output wire          irq,
  input  wire          root_bit,
  input  wire          entropy_valid,
  input  wire          entropy_bit,
  output wire          entropy_ready
);

  wire                bridge_io_axi_aw_ready;
  wire                bridge_io_axi_w_ready;
  wire                bridge_io_axi_b_valid;
  wire       [1:0]    bridge_io_axi_b_payload_resp;
  wire                bridge_io_axi_ar_ready;
  wire                bridge_io_axi_r_valid;
  wire       [31:0]   bridge_io_axi_r_payload_data;
  wire       [1:0]    bridge_io_axi_r_payload_resp;
  wire                bridge_io_transfer_request_valid;
  wire                bridge_io_transfer_request_payload_write;
  wire       [17:0]   bridge_io_transfer_request_payload_address;
  wire       [31:0]   bridge_io_transfer_request_payload_data;
  wire                bridge_io_transfer_request_payload_partial;
  wire                core_io_transfer_response_valid;
  wire                core_io_transfer_response_payload_error;
  wire       [31:0]   core_io_transfer_response_payload_data;
  wire                core_io_interrupt;
  wire                core_io_probe_valid;
  wire       [4:0]    core_io_probe_register;
  wire       [255:0]  core_io_probe_value;
  wire       [31:0]   core_io_probe_cycle;
  wire                core_io_pins_entropy_ready;
  wire                core_io_working;
  reg        [255:0]  root_secret;
  wire                probe_working;
  wire                probe_valid;
  wire       [4:0]    probe_register;
  wire       [255:0]  probe_value;
  wire       [31:0]   probe_cycle;

  ecc19_shared_AxiLiteBridge bridge (
    .io_axi_aw_valid                     (s_axi_awvalid                                   ), //i
    .io_axi_aw_ready                     (bridge_io_axi_aw_ready                          ), //o
    .io_axi_aw_payload_addr              (s_axi_awaddr[17:0]                              ), //i
    .io_axi_aw_payload_prot              (s_axi_awprot[2:0]                               ), //i
    .io_axi_w_valid                      (s_axi_wvalid                                    ), //i
    .io_axi_w_ready                      (bridge_io_axi_w_ready                           ), //o
    .io_axi_w_payload_data               (s_axi_wdata[31:0]                               ), //i
    .io_axi_w_payload_strb               (s_axi_wstrb[3:0]                                ), //i
    .io_axi_b_valid                      (bridge_io_axi_b_valid                           ), //o
    .io_axi_b_ready                      (s_axi_bready                                    ), //i
    .io_axi_b_payload_resp               (bridge_io_axi_b_payload_resp[1:0]               ), //o
    .io_axi_ar_valid                     (s_axi_arvalid                                   ), //i
    .io_axi_ar_ready                     (bridge_io_axi_ar_ready                          ), //o
    .io_axi_ar_payload_addr              (s_axi_araddr[17:0]                              ), //i
    .io_axi_ar_payload_prot              (s_axi_arprot[2:0]                               ), //i
    .io_axi_r_valid                      (bridge_io_axi_r_valid                           ), //o
    .io_axi_r_ready                      (s_axi_rready                                    ), //i
    .io_axi_r_payload_data               (bridge_io_axi_r_payload_data[31:0]              ), //o
    .io_axi_r_payload_resp               (bridge_io_axi_r_payload_resp[1:0]               ), //o
    .io_transfer_request_valid           (bridge_io_transfer_request_valid                ), //o
    .io_transfer_request_payload_write   (bridge_io_transfer_request_payload_write        ), //o
    .io_transfer_request_payload_address (bridge_io_transfer_request_payload_address[17:0]), //o
    .io_transfer_request_payload_data    (bridge_io_transfer_request_payload_data[31:0]   ), //o
    .io_transfer_request_payload_partial (bridge_io_transfer_request_payload_partial      ), //o
    .io_transfer_response_valid          (core_io_transfer_response_valid                 ), //i
    .io_transfer_response_payload_error  (core_io_transfer_response_payload_error         ), //i
    .io_transfer_response_payload_data   (core_io_transfer_response_payload_data[31:0]    ), //i
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  ecc19_vault_Core core (
    .io_transfer_request_valid           (bridge_io_transfer_request_valid                ), //i
    .io_transfer_request_payload_write   (bridge_io_transfer_request_payload_write        ), //i
    .io_transfer_request_payload_address (bridge_io_transfer_request_payload_address[17:0]), //i
    .io_transfer_request_payload_data    (bridge_io_transfer_request_payload_data[31:0]   ), //i
    .io_transfer_request_payload_partial (bridge_io_transfer_request_payload_partial      ), //i
    .io_transfer_response_valid          (core_io_transfer_response_valid                 ), //o
    .io_transfer_response_payload_error  (core_io_transfer_response_payload_error         ), //o
    .io_transfer_response_payload_data   (core_io_transfer_response_payload_data[31:0]    ), //o
    .io_interrupt                        (core_io_interrupt                               ), //o
    .io_probe_valid                      (core_io_probe_valid                             ), //o
    .io_probe_register                   (core_io_probe_register[4:0]                     ), //o
    .io_probe_value                      (core_io_probe_value[255:0]                      ), //o
    .io_probe_cycle                      (core_io_probe_cycle[31:0]                       ), //o
    .io_pins_rootSecret                  (root_secret[255:0]                              ), //i
    .io_pins_entropy_valid               (entropy_valid                                   ), //i
    .io_pins_entropy_ready               (core_io_pins_entropy_ready                      ), //o
    .io_pins_entropy_payload             (entropy_bit                                     ), //i
    .io_working                          (core_io_working                                 ), //o
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  assign s_axi_awready = bridge_io_axi_aw_ready;
  assign s_axi_wready = bridge_io_axi_w_ready;
  assign s_axi_bvalid = bridge_io_axi_b_valid;
  assign s_axi_bresp = bridge_io_axi_b_payload_resp;
  assign s_axi_arready = bridge_io_axi_ar_ready;
  assign s_axi_rvalid = bridge_io_axi_r_valid;
  assign s_axi_rdata = bridge_io_axi_r_payload_data;
  assign s_axi_rresp = bridge_io_axi_r_payload_resp;
  assign irq = core_io_interrupt;
  assign entropy_ready = core_io_pins_entropy_ready;
  assign probe_working = core_io_working;
  assign probe_valid = core_io_probe_valid;
  assign probe_register = core_io_probe_register;
  assign probe_value = core_io_probe_value;
  assign probe_cycle = core_io_probe_cycle;
  always @(posedge clk) begin
    root_secret <= {root_secret[254 : 0],root_bit};
  end


endmodule
