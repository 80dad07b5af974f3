// Whatever the bus does, `vault` runs only a whole image of its ROM, and only from an entry of that image.
//
// The proof watches one image, one of its entries and one limb of the processor's memories. All three are arbitrary,
// so it holds for each. The register port starts in any state and is reset, and the processor may do anything.
module harness (
  input wire clk, any_reset, any_valid, any_write, any_partial, finished, hungry, alarm,
  input wire [17:0] any_address,
  input wire [31:0] any_data, any_limb,
  input wire [3:0] trap_cause
);
  // The image. For the proof its header is any that the core has room for, and for a trace a short one.
`ifdef INDUCTION
  (* anyconst *) reg [4:0] images;
  (* anyconst *) reg [3:0] image;
  (* anyconst *) reg [8:0] bits;
  (* anyconst *) reg [13:0] code_end;
  (* anyconst *) reg [10:0] constant_end, input_end, scratch_end, data_end;
`else
  wire [4:0] images = 2;
  wire [3:0] image = 0;
  wire [8:0] bits = 64;
  wire [13:0] code_end = 1;
  wire [10:0] constant_end = 1, input_end = 2, scratch_end = 2, data_end = 3;
`endif
  (* anyconst *) reg [13:0] entries, entry, entry_address;
  wire fits = bits != 0 && bits <= `WIDTH && code_end <= `CODE_WORDS && constant_end <= input_end
    && input_end <= scratch_end && scratch_end <= data_end && data_end <= `DATA_WORDS;
  wire [2:0] grains = (bits + 10'd63) / 64;
  wire [3:0] limbs = 2 * grains;

  // The limb: an instruction, or a limb of a slot or of a constant. docs/image.md says where the file has it.
  localparam SLOT = 1, CODE = 2, CONSTANT = 3;
  (* anyconst *) reg [1:0] kind;
  (* anyconst *) reg [13:0] item;
  (* anyconst *) reg [2:0] limb;
  (* anyconst *) reg [31:0] file_limb;
  function automatic [13:0] position_of(input [1:0] kind, input [13:0] item, input [2:0] limb);
    reg [13:0] words;
    words = (kind == SLOT ? 14'd0 : `KEY_SLOT) + (kind == CODE ? 14'd0 : item);
    position_of = `HEADER_LIMBS + words * limbs + (kind == CONSTANT ? code_end : 14'd0) + (kind == CODE ? item : limb);
  endfunction
  wire is_of_image = kind == SLOT ? item < `KEY_SLOT : kind == CODE ? item < code_end : kind == CONSTANT && item < constant_end;
  wire is_in_file = kind == CODE || limb < limbs;
  wire [31:0] expected = !is_in_file ? 0 : kind == CODE ? file_limb[18:0] : file_limb;

  // The ROM answers after three cycles. All that is not watched may read as anything.
  localparam FILE = 0, ENTRIES = 1, SUMMARY = 2;
  wire [19:0] asked;
  reg [19:0] first, second;
  reg [3:0] shown_image;
  reg [1:0] part;
  reg [13:0] position;
  always @(posedge clk) {first, second, shown_image, part, position} <= {asked, first, second};
  reg [31:0] rom_limb;
  always @* begin
    rom_limb = any_limb;
    if (shown_image == image) case (part)
      FILE: case (position)
        `HEADER_Bits: rom_limb = bits;
        `HEADER_CodeEnd: rom_limb = code_end;
        `HEADER_ConstantEnd: rom_limb = constant_end;
        `HEADER_InputEnd: rom_limb = input_end;
        `HEADER_ScratchEnd: rom_limb = scratch_end;
        `HEADER_DataEnd: rom_limb = data_end;
        default: if (position == position_of(kind, item, limb)) rom_limb = file_limb;
      endcase
      ENTRIES: if (position == entry) rom_limb = entry_address;
      SUMMARY: if (position == 1) rom_limb = entries;
    endcase
  end

  // A proof covers all traffic. A search for a trace goes straight to its goal: it selects the image at once, and
  // lets that load.
  localparam LOADED_BY = `DATA_WORDS + 168;
`ifdef INDUCTION
  wire follows_script = 0, is_selecting = 0;
`else
  reg [9:0] cycle = 0;
  always @(posedge clk) cycle <= cycle + 1;
  wire follows_script = cycle < LOADED_BY, is_selecting = cycle == 1;
`endif

  // The bridge keeps the one rule that bridge.sv proves.
  reg started = 0, was_valid;
  reg [17:0] last_address;
  wire reset = any_reset && !follows_script || !started, valid = follows_script ? is_selecting : any_valid && !was_valid;
  wire [17:0] address = follows_script ? `COMMAND_ADDRESS : was_valid ? last_address : any_address;
  wire [31:0] data = follows_script ? `SELECT : any_data;
  wire write = follows_script || any_write, partial = !follows_script && any_partial;
  always @(posedge clk) {started, was_valid, last_address} <= {1'b1, valid && !reset, address};

  wire running, writes_code, writes_slot, writes_data;
  wire [57:0] sizes;
  wire [2:0] given_grains;
  wire [13:0] start, code_address;
  wire [18:0] code_word;
  wire [3:0] slot;
  wire [10:0] data_address;
  wire [7:0] written_limbs;
  wire [31:0] written;
  `MODULE(RegisterPort) dut (
    .clk, .reset,
    .io_transfer_request_valid(valid), .io_transfer_request_payload_write(write),
    .io_transfer_request_payload_address(address), .io_transfer_request_payload_data(data),
    .io_transfer_request_payload_partial(partial),
    .io_rom_images(images), .io_rom_image(asked[19:16]), .io_rom_part(asked[15:14]), .io_rom_position(asked[13:0]),
    .io_rom_limb(rom_limb),
    .io_processor_finished(finished), .io_processor_ending_cause(trap_cause), .io_processor_vault_hungry(hungry),
    .io_processor_vault_alarm(alarm),
    .io_processor_running(running), .io_processor_settings_entry(start), .io_processor_settings_grains(given_grains),
    .io_processor_settings_sizes_codeEnd(sizes[57:44]), .io_processor_settings_sizes_constantEnd(sizes[43:33]),
    .io_processor_settings_sizes_inputEnd(sizes[32:22]), .io_processor_settings_sizes_scratchEnd(sizes[21:11]),
    .io_processor_settings_sizes_dataEnd(sizes[10:0]),
    .io_processor_codeWrite_valid(writes_code), .io_processor_codeWrite_payload_address(code_address),
    .io_processor_codeWrite_payload_word(code_word),
    .io_processor_direct_destination_slot_valid(writes_slot), .io_processor_direct_destination_slot_payload(slot),
    .io_processor_direct_destination_data_valid(writes_data), .io_processor_direct_destination_data_payload(data_address),
    .io_processor_direct_destination_limbs(written_limbs), .io_processor_direct_writeData(written)
  );

  // What the processor holds in the limb. It starts as anything, and a memory ignores an address's upper bits.
  reg [31:0] held;
  always @(posedge clk) case (kind)
    SLOT: if (writes_slot && slot == item && written_limbs[limb]) held <= written;
    CODE: if (writes_code && code_address % `CODE_WORDS == item) held <= code_word;
    CONSTANT: if (writes_data && data_address % `DATA_WORDS == item && written_limbs[limb]) held <= written;
  endcase

  // The claim. The port's own registers only say which image and which entry it is that must then be right.
  (* hierconn *) wire [3:0] \dut.rom_selected ;
  (* hierconn *) wire [13:0] \dut.entry ;
  wire is_selected = \dut.rom_selected == image && fits;
  wire has_sizes = sizes == {code_end, constant_end, input_end, scratch_end, data_end} && given_grains == grains;
  wire has_limb = !is_of_image || held == expected;
  reg [13:0] last_start;
  always @(posedge clk) last_start <= start;
  always @* if (started && running) begin
    assert (\dut.rom_selected < images);
    assert (!writes_code && !writes_slot && !writes_data);
    if (is_selected) begin
      assert (has_sizes && has_limb);
      assert (\dut.entry < entries);
      if (\dut.entry == entry) assert (start == entry_address && last_start == entry_address);
      cover (is_of_image && held != 0 && \dut.entry == entry);
    end
  end

`ifdef INDUCTION
  `include "rom_lemmas.svh"
`endif
endmodule
