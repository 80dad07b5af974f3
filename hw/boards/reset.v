// The synchronous reset of a board: high from configuration until the PLL has been locked, and the
// button released, for 2^QUIET_BITS cycles in a row. That outlasts the bounces of a button.
module ecc19_board_reset #(
  parameter QUIET_BITS = 18
) (
  input  wire clk,
  input  wire locked,
  input  wire pressed,
  output wire reset
);
  // Neither input keeps time with `clk`.
  (* ASYNC_REG = "TRUE" *) reg [1:0] ready = 2'b00;
  reg [QUIET_BITS:0] quiet = 0;

  always @(posedge clk) begin
    ready <= {ready[0], locked && !pressed};
    if (!ready[1]) quiet <= 0;
    else if (reset) quiet <= quiet + 1'b1;
  end

  assign reset = !quiet[QUIET_BITS];
endmodule
