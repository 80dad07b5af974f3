// The modular adder's two Kogge-Stone adders equal `+` and `-`, for all operands.
module harness (
  input wire clk, reset, subtract,
  input wire [`WIDTH:0] a, b,
  input wire [`WIDTH-1:0] m
);
  `MODULE(ModularAdder) dut (
    .clk, .reset, .io_terms_a(a), .io_terms_b(b), .io_terms_subtract(subtract), .io_modulus(m)
  );
  (* hierconn *) wire [`WIDTH:0] \dut.plain , \dut.corrected ;

  // -x is ~x + 1.
  wire [`WIDTH:0] signed_b = subtract ? ~b : b;
  wire [`WIDTH:0] signed_m = subtract ? {1'b0, m} : ~{1'b0, m};

  reg started = 0;
  reg [`WIDTH:0] plain, corrected;
  always @(posedge clk) begin
    started <= 1;
    plain <= a + signed_b + subtract;
    corrected <= a + signed_b + signed_m + 1'b1;
  end

  always @* if (started) begin
    assert (\dut.plain == plain);
    assert (\dut.corrected == corrected);
  end
endmodule
