// The Kogge-Stone adder in the DSP multiplier equals `+`.
module harness (
  input wire clk, reset, start, active,
  input wire [`WIDTH-1:0] a, b
);
  `MODULE(DspMultiplier) dut (.clk, .reset, .io_start(start), .io_active(active), .io_a(a), .io_b(b));
  (* hierconn *) wire \dut.inexact ;
  (* hierconn *) wire [`WIDTH-1:0] \dut.product_rest_0 , \dut.product_rest_1 , \dut.ceiling ;

  localparam LATENCY = 4;
  reg [LATENCY-1:0] filled = 0;
  reg [LATENCY*`WIDTH-1:0] sums;
  wire [`WIDTH-1:0] sum = \dut.product_rest_0 + \dut.product_rest_1 + \dut.inexact ;
  always @(posedge clk) begin
    filled <= {filled, 1'b1};
    sums <= {sums, sum};
  end

  always @* if (filled[LATENCY-1]) assert (\dut.ceiling == sums[LATENCY*`WIDTH-1 -: `WIDTH]);
endmodule
