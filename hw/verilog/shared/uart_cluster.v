`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared_uart



module ecc19_shared_uart (
  input  wire          reset,
  input  wire          clk,
  input  wire          uart_rx,
  output wire          uart_tx,
  input  wire [15:0]   cycles_per_bit
);

  wire                cluster_io_jobs_payload_last;
  wire       [31:0]   cluster_io_jobs_payload_fragment;
  wire                bridge_io_tx;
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
  wire       [32:0]   _zz_io_jobs_payload_last;

  ecc19_shared_uart_UartBridge bridge (
    .io_rx                               (uart_rx                                         ), //i
    .io_tx                               (bridge_io_tx                                    ), //o
    .io_cyclesPerBit                     (cycles_per_bit[15:0]                            ), //i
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
    .io_jobs_valid                       (1'b0                                            ), //i
    .io_jobs_ready                       (cluster_io_jobs_ready                           ), //o
    .io_jobs_payload_last                (cluster_io_jobs_payload_last                    ), //i
    .io_jobs_payload_fragment            (cluster_io_jobs_payload_fragment[31:0]          ), //i
    .io_results_valid                    (cluster_io_results_valid                        ), //o
    .io_results_ready                    (1'b1                                            ), //i
    .io_results_payload_last             (cluster_io_results_payload_last                 ), //o
    .io_results_payload_fragment         (cluster_io_results_payload_fragment[31:0]       ), //o
    .clk                                 (clk                                             ), //i
    .reset                               (reset                                           )  //i
  );
  assign uart_tx = bridge_io_tx;
  assign _zz_io_jobs_payload_last = 33'h0;
  assign cluster_io_jobs_payload_last = _zz_io_jobs_payload_last[0];
  assign cluster_io_jobs_payload_fragment = _zz_io_jobs_payload_last[32 : 1];

endmodule
