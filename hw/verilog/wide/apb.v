`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_wide_apb



module ecc19_wide_apb (
  input  wire          reset,
  input  wire          clk,
  input  wire [17:0]   s_apb_paddr,
  input  wire [0:0]    s_apb_psel,
  input  wire          s_apb_penable,
  output wire          s_apb_pready,
  input  wire          s_apb_pwrite,
  input  wire [3:0]    s_apb_pstrb,
  input  wire [2:0]    s_apb_pprot,
  input  wire [31:0]   s_apb_pwdata,
  output wire [31:0]   s_apb_prdata,
  output wire          s_apb_pslverr,
  output wire          irq
);

  wire                bridge_io_apb_PREADY;
  wire       [31:0]   bridge_io_apb_PRDATA;
  wire                bridge_io_apb_PSLVERR;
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
  wire       [527:0]  core_io_probe_value;
  wire       [31:0]   core_io_probe_cycle;

  ecc19_shared_ApbBridge bridge (
    .io_apb_PADDR                        (s_apb_paddr[17:0]                               ), //i
    .io_apb_PSEL                         (s_apb_psel                                      ), //i
    .io_apb_PENABLE                      (s_apb_penable                                   ), //i
    .io_apb_PREADY                       (bridge_io_apb_PREADY                            ), //o
    .io_apb_PWRITE                       (s_apb_pwrite                                    ), //i
    .io_apb_PSTRB                        (s_apb_pstrb[3:0]                                ), //i
    .io_apb_PPROT                        (s_apb_pprot[2:0]                                ), //i
    .io_apb_PWDATA                       (s_apb_pwdata[31:0]                              ), //i
    .io_apb_PRDATA                       (bridge_io_apb_PRDATA[31:0]                      ), //o
    .io_apb_PSLVERR                      (bridge_io_apb_PSLVERR                           ), //o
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
  ecc19_wide_Core core (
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
    .io_probe_value                      (core_io_probe_value[527:0]                      ), //o
    .io_probe_cycle                      (core_io_probe_cycle[31:0]                       ), //o
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  assign s_apb_pready = bridge_io_apb_PREADY;
  assign s_apb_prdata = bridge_io_apb_PRDATA;
  assign s_apb_pslverr = bridge_io_apb_PSLVERR;
  assign irq = core_io_interrupt;

endmodule
