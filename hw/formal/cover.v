// Denies each `cover`, so that a counterexample is a trace that reaches it.
(* techmap_celltype = "$cover" *)
module denial (input wire A, EN);
  \$assert _TECHMAP_REPLACE_ (.A(!A), .EN(EN));
endmodule
