`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared_wishbone



module ecc19_shared_wishbone (
  input  wire          reset,
  input  wire          clk,
  input  wire          wb_cyc,
  input  wire          wb_stb,
  output wire          wb_ack,
  input  wire          wb_we,
  input  wire [15:0]   wb_adr,
  output wire [31:0]   wb_dat_r,
  input  wire [31:0]   wb_dat_w,
  input  wire [3:0]    wb_sel,
  output wire          wb_err,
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

  wire       [31:0]   bridge_io_wishbone_DAT_MISO;
  wire                bridge_io_wishbone_ACK;
  wire                bridge_io_wishbone_ERR;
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

  ecc19_shared_WishboneBridge bridge (
    .io_wishbone_CYC                     (wb_cyc                                          ), //i
    .io_wishbone_STB                     (wb_stb                                          ), //i
    .io_wishbone_ACK                     (bridge_io_wishbone_ACK                          ), //o
    .io_wishbone_WE                      (wb_we                                           ), //i
    .io_wishbone_ADR                     (wb_adr[15:0]                                    ), //i
    .io_wishbone_DAT_MISO                (bridge_io_wishbone_DAT_MISO[31:0]               ), //o
    .io_wishbone_DAT_MOSI                (wb_dat_w[31:0]                                  ), //i
    .io_wishbone_SEL                     (wb_sel[3:0]                                     ), //i
    .io_wishbone_ERR                     (bridge_io_wishbone_ERR                          ), //o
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
  assign wb_ack = bridge_io_wishbone_ACK;
  assign wb_dat_r = bridge_io_wishbone_DAT_MISO;
  assign wb_err = bridge_io_wishbone_ERR;
  assign irq = cluster_io_interrupt;
  assign s_axis_tready = cluster_io_jobs_ready;
  assign m_axis_tvalid = cluster_io_results_valid;
  assign m_axis_tlast = cluster_io_results_payload_last;
  assign m_axis_tdata = cluster_io_results_payload_fragment;

endmodule
