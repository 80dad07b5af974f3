// The root secret affects the rest of `vault` only through whole permutations of Ascon.
//
// This is one of the two copies that twins.ys compares, on every port of the top level. Nothing is assumed of the bus,
// the entropy, the programs in the ROM or the reset.
module harness (input wire clk, reset);
  // Any secret but the two that the core refuses. It may even change.
  (* anyseq *) wire [255:0] any_secret;
  `TOP dut (.clk, .reset, .root_secret(any_secret == 0 || &any_secret ? 256'd1 : any_secret));
endmodule

// Stands for Ascon's state. The two copies get the same lanes from it, but for the time from a secret addend until twelve
// more rounds have passed. Each copy then gets its own.
module `MODULE(MaskedAscon) (
  input wire clk, reset, io_clears, io_substitutes, io_diffuses,
  input wire [319:0] io_random,
  input wire [3:0] io_round,
  input wire [4:0] io_addsTo,
  input wire [63:0] io_addend_0, io_addend_1,
  output wire [63:0] io_lanes_0_0, io_lanes_1_0, io_lanes_2_0, io_lanes_3_0, io_lanes_4_0,
  output wire [63:0] io_lanes_0_1, io_lanes_1_1, io_lanes_2_1, io_lanes_3_1, io_lanes_4_1
);
  localparam HALF_ROUNDS = 24;

  // root.ys connects this. Every addend that it does not announce must be the same in both copies.
  wire takes_root;
  reg is_secret;
  reg [4:0] owed;
  wire [4:0] done = HALF_ROUNDS - owed;
  always @(posedge clk) begin
    is_secret <= takes_root;
    if (io_clears) owed <= 0;
    else if (is_secret && io_addsTo != 0) owed <= HALF_ROUNDS;
    else if (owed != 0 && {io_round, io_diffuses, io_substitutes} == {done, !done[0]}) owed <= owed - 1;
  end

  (* anyseq *) wire [639:0] secret_lanes;
  wire [639:0] public_lanes;
  public_state state (
    .controls({io_clears, io_substitutes, io_diffuses, io_round, io_addsTo, io_random}),
    .addend(is_secret ? 128'd0 : {io_addend_1, io_addend_0}), .lanes(public_lanes)
  );
  assign {
    io_lanes_0_0, io_lanes_1_0, io_lanes_2_0, io_lanes_3_0, io_lanes_4_0,
    io_lanes_0_1, io_lanes_1_1, io_lanes_2_1, io_lanes_3_1, io_lanes_4_1
  } = owed != 0 ? secret_lanes : public_lanes;
endmodule

(* blackbox *)
module public_state (input wire [331:0] controls, input wire [127:0] addend, output wire [639:0] lanes);
endmodule
