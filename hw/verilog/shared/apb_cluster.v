`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared_apb



module ecc19_shared_apb (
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
  output wire          irq,
  input  wire          s_axis_tvalid,
  output wire          s_axis_tready,
  input  wire          s_axis_tlast,
  input  wire [31:0]   s_axis_tdata,
  output wire          m_axis_tvalid,
  input  wire          m_axis_tready,
  output wire          m_axis_tlast,
  output wire [31:0]   m_axis_tdata
);

  wire                bridge_io_apb_PREADY;
  wire       [31:0]   bridge_io_apb_PRDATA;
  wire                bridge_io_apb_PSLVERR;
  wire                bridge_io_transfer_request_valid;
  wire                bridge_io_transfer_request_payload_write;
  wire       [17:0]   bridge_io_transfer_request_payload_address;
  wire       [31:0]   bridge_io_transfer_request_payload_data;
  wire                bridge_io_transfer_request_payload_partial;
  wire                cluster_io_transfer_response_valid;
  wire                cluster_io_transfer_response_payload_error;
  wire       [31:0]   cluster_io_transfer_response_payload_data;
  wire                cluster_io_interrupt;
  wire                cluster_io_jobs_ready;
  wire                cluster_io_results_valid;
  wire                cluster_io_results_payload_last;
  wire       [31:0]   cluster_io_results_payload_fragment;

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
    .io_transfer_response_valid          (cluster_io_transfer_response_valid              ), //i
    .io_transfer_response_payload_error  (cluster_io_transfer_response_payload_error      ), //i
    .io_transfer_response_payload_data   (cluster_io_transfer_response_payload_data[31:0] ), //i
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  ecc19_shared_Cluster cluster (
    .io_transfer_request_valid           (bridge_io_transfer_request_valid                ), //i
    .io_transfer_request_payload_write   (bridge_io_transfer_request_payload_write        ), //i
    .io_transfer_request_payload_address (bridge_io_transfer_request_payload_address[17:0]), //i
    .io_transfer_request_payload_data    (bridge_io_transfer_request_payload_data[31:0]   ), //i
    .io_transfer_request_payload_partial (bridge_io_transfer_request_payload_partial      ), //i
    .io_transfer_response_valid          (cluster_io_transfer_response_valid              ), //o
    .io_transfer_response_payload_error  (cluster_io_transfer_response_payload_error      ), //o
    .io_transfer_response_payload_data   (cluster_io_transfer_response_payload_data[31:0] ), //o
    .io_interrupt                        (cluster_io_interrupt                            ), //o
    .io_jobs_valid                       (s_axis_tvalid                                   ), //i
    .io_jobs_ready                       (cluster_io_jobs_ready                           ), //o
    .io_jobs_payload_last                (s_axis_tlast                                    ), //i
    .io_jobs_payload_fragment            (s_axis_tdata[31:0]                              ), //i
    .io_results_valid                    (cluster_io_results_valid                        ), //o
    .io_results_ready                    (m_axis_tready                                   ), //i
    .io_results_payload_last             (cluster_io_results_payload_last                 ), //o
    .io_results_payload_fragment         (cluster_io_results_payload_fragment[31:0]       ), //o
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  assign s_apb_pready = bridge_io_apb_PREADY;
  assign s_apb_prdata = bridge_io_apb_PRDATA;
  assign s_apb_pslverr = bridge_io_apb_PSLVERR;
  assign irq = cluster_io_interrupt;
  assign s_axis_tready = cluster_io_jobs_ready;
  assign m_axis_tvalid = cluster_io_results_valid;
  assign m_axis_tlast = cluster_io_results_payload_last;
  assign m_axis_tdata = cluster_io_results_payload_fragment;

endmodule
