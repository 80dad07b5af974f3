// The parity of a word, in a form that the prover can follow. `vault` takes it of all that the host writes, which is one
// limb an even number of times over. So the parity of a key's word is 0, whatever the key.
(* techmap_celltype = "$reduce_xor" *)
module parity (A, Y);
  parameter A_SIGNED = 0, A_WIDTH = 64, Y_WIDTH = 1;
  input wire [A_WIDTH-1:0] A;
  output wire [Y_WIDTH-1:0] Y;

  wire _TECHMAP_FAIL_ = A_WIDTH % 64 != 0;
  wire [A_WIDTH-1:0] kept = A == {A_WIDTH / 32 {A[31:0]}} ? 0 : A;
  // With one more bit, this cell is not mapped again.
  assign Y = ^{kept, 1'b0};
endmodule
