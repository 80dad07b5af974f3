// The inverter's two Kogge-Stone adders equal `+`: from any state, a step gives the g and e of its formula.
module harness (
  input wire clk, reset, active, start,
  input wire [`WIDTH-1:0] x, m
);
  `MODULE(Inverter) dut (.clk, .reset, .io_active(active), .io_start(start), .io_x(x), .io_modulus(m));
  (* hierconn *) wire [`WIDTH:0] \dut.f , \dut.g , \dut.d , \dut.e ;
  (* hierconn *) wire [`WIDTH-1:0] \dut.modulus ;
  (* hierconn *) wire \dut.finishing , \dut.odd , \dut.swap , \dut.addsModulus , \dut.subtractsModulus ;

  // The value with its sign extended, or 0, or the one's complement of either.
  function automatic [`WIDTH+1:0] term(input [`WIDTH:0] value, input present, input negated);
    term = (present ? {value[`WIDTH], value} : 0) ^ {(`WIDTH + 2){negated}};
  endfunction

  wire [`WIDTH+1:0] twice_g = term(\dut.g , 1, 0) + term(\dut.f , \dut.odd , \dut.swap ) + \dut.swap ;
  wire [`WIDTH+1:0] twice_e = term(\dut.e , 1, 0) + term(\dut.d , \dut.odd , \dut.swap )
    + term(\dut.modulus , \dut.addsModulus , \dut.subtractsModulus ) + \dut.swap + \dut.subtractsModulus ;

  reg started = 0, stepped = 0;
  always @(posedge clk) begin
    started <= 1;
    stepped <= started && \dut.finishing && active && !start;
  end

  reg [`WIDTH:0] half_g, half_e, g, e;
  always @(posedge clk) begin
    {half_g, half_e} <= {twice_g[`WIDTH+1:1], twice_e[`WIDTH+1:1]};
    {g, e} <= {half_g, half_e};
  end

  always @* if (stepped) begin
    assert (\dut.g == g);
    assert (\dut.e == e);
  end
endmodule
