// A binary core's Kogge-Stone adder, which only compares, equals `<` and `==`.
module harness (
  input wire clk, reset,
  input wire [`WIDTH-1:0] a, b
);
  wire is_less, is_equal;
  `MODULE(BinaryUnit) dut (.clk, .reset, .io_a(a), .io_b(b), .io_less(is_less), .io_equal(is_equal));

  reg started = 0, less, equal;
  always @(posedge clk) {started, less, equal} <= {1'b1, a < b, a == b};

  always @* if (started) assert ({is_less, is_equal} == {less, equal});
endmodule
