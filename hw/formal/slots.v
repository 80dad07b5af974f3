// What key.sv puts in place of each RAM of the slots: the key's words hold secrets, and the others are public.
`include "defines.vh"

(* techmap_celltype = "$mem_v2" *)
module slots (RD_CLK, RD_EN, RD_ARST, RD_SRST, RD_ADDR, RD_DATA, WR_CLK, WR_EN, WR_ADDR, WR_DATA);
  parameter MEMID = "", SIZE = 0, OFFSET = 0, ABITS = 4, WIDTH = 32, INIT = 0, RD_PORTS = 1, WR_PORTS = 1;
  parameter RD_CLK_ENABLE = 0, RD_CLK_POLARITY = 0, RD_TRANSPARENCY_MASK = 0, RD_COLLISION_X_MASK = 0;
  parameter RD_WIDE_CONTINUATION = 0, RD_CE_OVER_SRST = 0, RD_ARST_VALUE = 0, RD_SRST_VALUE = 0, RD_INIT_VALUE = 0;
  parameter WR_CLK_ENABLE = 0, WR_CLK_POLARITY = 0, WR_PRIORITY_MASK = 0, WR_WIDE_CONTINUATION = 0;
  input wire RD_CLK, RD_EN, RD_ARST, RD_SRST, WR_CLK;
  input wire [ABITS-1:0] RD_ADDR, WR_ADDR;
  input wire [WIDTH-1:0] WR_EN, WR_DATA;
  output wire [WIDTH-1:0] RD_DATA;

  // A RAM of any other shape stays as it is, and the proof then fails.
  wire _TECHMAP_FAIL_ = RD_PORTS != 1 || WR_PORTS != 1 || RD_CLK_ENABLE || WIDTH > 33;

  // An address starts with the slot's number.
  wire reads_key = RD_ADDR[ABITS-1 -: 4] == `KEY_SLOT;
  wire writes_key = WR_ADDR[ABITS-1 -: 4] == `KEY_SLOT;

  // On `vault` a limb has a parity bit above it. Whether that is wrong is public, and is all that the RAM keeps of a key.
  wire [32:0] write_enable = WR_EN, write_address = WR_ADDR, read_address = RD_ADDR;
  wire [32:0] write_data = writes_key ? WIDTH == 33 && ^WR_DATA : WR_DATA;
  wire [32:0] public_word;
  wire [31:0] secret;
  \$anyseq #(.WIDTH(32)) key (.Y(secret));
  public_ram others (
    .write_enable(write_enable), .write_address(write_address), .write_data(write_data),
    .read_address(read_address), .read_data(public_word)
  );
  assign RD_DATA = reads_key ? {^secret ^ public_word[0], secret} : public_word;
endmodule
