`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared



module ecc19_shared (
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
  input  wire          s_axis_tvalid,
  output wire          s_axis_tready,
  input  wire          s_axis_tlast,
  input  wire [31:0]   s_axis_tdata,
  output wire          m_axis_tvalid,
  input  wire          m_axis_tready,
  output wire          m_axis_tlast,
  output wire [31:0]   m_axis_tdata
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
  wire                cluster_io_transfer_response_valid;
  wire                cluster_io_transfer_response_payload_error;
  wire       [31:0]   cluster_io_transfer_response_payload_data;
  wire                cluster_io_interrupt;
  wire                cluster_io_jobs_ready;
  wire                cluster_io_results_valid;
  wire                cluster_io_results_payload_last;
  wire       [31:0]   cluster_io_results_payload_fragment;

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
  assign s_axi_awready = bridge_io_axi_aw_ready;
  assign s_axi_wready = bridge_io_axi_w_ready;
  assign s_axi_bvalid = bridge_io_axi_b_valid;
  assign s_axi_bresp = bridge_io_axi_b_payload_resp;
  assign s_axi_arready = bridge_io_axi_ar_ready;
  assign s_axi_rvalid = bridge_io_axi_r_valid;
  assign s_axi_rdata = bridge_io_axi_r_payload_data;
  assign s_axi_rresp = bridge_io_axi_r_payload_resp;
  assign irq = cluster_io_interrupt;
  assign s_axis_tready = cluster_io_jobs_ready;
  assign m_axis_tvalid = cluster_io_results_valid;
  assign m_axis_tlast = cluster_io_results_payload_last;
  assign m_axis_tdata = cluster_io_results_payload_fragment;

endmodule
