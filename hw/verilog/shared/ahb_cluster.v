`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared_ahb



module ecc19_shared_ahb (
  input  wire          reset,
  input  wire          clk,
  input  wire [17:0]   s_ahb_haddr,
  input  wire          s_ahb_hsel,
  input  wire          s_ahb_hready,
  input  wire          s_ahb_hwrite,
  input  wire [2:0]    s_ahb_hsize,
  input  wire [2:0]    s_ahb_hburst,
  input  wire [3:0]    s_ahb_hprot,
  input  wire [1:0]    s_ahb_htrans,
  input  wire          s_ahb_hmastlock,
  input  wire [31:0]   s_ahb_hwdata,
  output wire [31:0]   s_ahb_hrdata,
  output wire          s_ahb_hreadyout,
  output wire          s_ahb_hresp,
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

  wire                bridge_io_ahb_HREADYOUT;
  wire                bridge_io_ahb_HRESP;
  wire       [31:0]   bridge_io_ahb_HRDATA;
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

  ecc19_shared_AhbLiteBridge bridge (
    .io_ahb_HADDR                        (s_ahb_haddr[17:0]                               ), //i
    .io_ahb_HSEL                         (s_ahb_hsel                                      ), //i
    .io_ahb_HREADY                       (s_ahb_hready                                    ), //i
    .io_ahb_HWRITE                       (s_ahb_hwrite                                    ), //i
    .io_ahb_HSIZE                        (s_ahb_hsize[2:0]                                ), //i
    .io_ahb_HBURST                       (s_ahb_hburst[2:0]                               ), //i
    .io_ahb_HPROT                        (s_ahb_hprot[3:0]                                ), //i
    .io_ahb_HTRANS                       (s_ahb_htrans[1:0]                               ), //i
    .io_ahb_HMASTLOCK                    (s_ahb_hmastlock                                 ), //i
    .io_ahb_HWDATA                       (s_ahb_hwdata[31:0]                              ), //i
    .io_ahb_HRDATA                       (bridge_io_ahb_HRDATA[31:0]                      ), //o
    .io_ahb_HREADYOUT                    (bridge_io_ahb_HREADYOUT                         ), //o
    .io_ahb_HRESP                        (bridge_io_ahb_HRESP                             ), //o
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
  assign s_ahb_hrdata = bridge_io_ahb_HRDATA;
  assign s_ahb_hreadyout = bridge_io_ahb_HREADYOUT;
  assign s_ahb_hresp = bridge_io_ahb_HRESP;
  assign irq = cluster_io_interrupt;
  assign s_axis_tready = cluster_io_jobs_ready;
  assign m_axis_tvalid = cluster_io_results_valid;
  assign m_axis_tlast = cluster_io_results_payload_last;
  assign m_axis_tdata = cluster_io_results_payload_fragment;

endmodule
