// The modular adder's two Kogge-Stone adders equal `+` and `-`, for all operands, and their signs choose the result.
module harness (
  input wire clk, reset, subtract,
  input wire [`WIDTH:0] a, b,
  input wire [`WIDTH-1:0] m
);
  wire [`WIDTH-1:0] result;
  `MODULE(ModularAdder) dut (
    .clk, .reset, .io_terms_a(a), .io_terms_b(b), .io_terms_subtract(subtract), .io_modulus(m), .io_result(result)
  );
  (* hierconn *) wire [`WIDTH:0] \dut.plain , \dut.corrected ;

  // -x is ~x + 1.
  wire [`WIDTH:0] signed_b = subtract ? ~b : b;
  wire [`WIDTH:0] signed_m = subtract ? {1'b0, m} : ~{1'b0, m};

  reg started = 0, subtracted;
  reg [`WIDTH:0] plain, corrected;
  always @(posedge clk) begin
    started <= 1;
    subtracted <= subtract;
    plain <= a + signed_b + subtract;
    corrected <= a + signed_b + signed_m + 1'b1;
  end

  wire out_of_range = subtracted ? plain[`WIDTH] : !corrected[`WIDTH];

  always @* if (started) begin
    assert (\dut.plain == plain);
    assert (\dut.corrected == corrected);
    assert (result == (out_of_range ? corrected[`WIDTH-1:0] : plain[`WIDTH-1:0]));
  end
endmodule
