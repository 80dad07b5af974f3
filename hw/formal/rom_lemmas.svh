// The part of rom.sv that makes its claim inductive. These lemmas are proved with the claim.
(* hierconn *) wire \dut.supervisor.io_report_loading , \dut.supervisor.io_report_loaded , \dut.supervisor.sweeping ;
(* hierconn *) wire [1:0] \dut.supervisor.sequel_1 ;
(* hierconn *) wire [4:0] \dut.supervisor.register_1 ;
(* hierconn *) wire [10:0] \dut.supervisor.address , \dut.supervisor.end_1 ;
(* hierconn *) wire [5:0] \dut.rom_loader.stage ;
(* hierconn *) wire [13:0] \dut.rom_loader.io_placement_item , \dut.rom_loader.io_position , \dut.rom_entryCount ;
(* hierconn *) wire [2:0] \dut.rom_loader.io_placement_limb ;
(* hierconn *) wire [8:0] \dut.bits ;

// The supervisor.
localparam RUN = 1;
wire loading = \dut.supervisor.io_report_loading , loaded = \dut.supervisor.io_report_loaded ;
wire sweeping = \dut.supervisor.sweeping , starting = sweeping && \dut.supervisor.sequel_1 == RUN;
wire is_swept = kind == SLOT ? \dut.supervisor.register_1 > item : \dut.supervisor.address > item;
always @* if (started) begin
  assert (!(loading && loaded) && !(running && sweeping));
  if (starting || running) assert (loaded && \dut.entry < \dut.rom_entryCount );
  if (loading || loaded) assert (\dut.rom_selected < images);
  if (loading && sweeping) begin
    assert (\dut.supervisor.end_1 == `DATA_WORDS);
    if (is_selected && is_of_image && !is_in_file && is_swept) assert (held == 0);
  end
  if (loaded && is_selected) begin
    assert (has_sizes && \dut.bits == bits && has_limb && \dut.rom_entryCount == entries);
    if (sweeping) assert (\dut.supervisor.address >= constant_end && \dut.supervisor.end_1 <= `DATA_WORDS);
  end
end

// The loader. Its stages are the header, the three kinds of limb, the summary, and the end.
localparam HEADER = 0, LAST = 4;
wire [5:0] stage = \dut.rom_loader.stage ;
wire [13:0] at_item = \dut.rom_loader.io_placement_item , at_position = \dut.rom_loader.io_position ;
wire [2:0] at_limb = \dut.rom_loader.io_placement_limb ;
wire [1:0] at_kind = stage[SLOT] ? SLOT : stage[CODE] ? CODE : CONSTANT;
wire [13:0] items = stage[HEADER] ? `HEADER_LIMBS : stage[SLOT] ? `KEY_SLOT : stage[CODE] ? code_end
  : stage[CONSTANT] ? constant_end : 4;
function automatic has_passed(input [2:0] that_stage, input [13:0] that_item, input [2:0] that_limb);
  has_passed = stage >> that_stage > 1 || stage[that_stage] && {at_item, at_limb} > {that_item, that_limb};
endfunction
always @* if (started && loading && !sweeping && is_selected) begin
  assert ($onehot(stage) && {at_item, at_limb} <= {items, 3'd0});
  assert (stage[SLOT] || stage[CONSTANT] ? at_limb < limbs : at_limb == 0);
  if (stage[HEADER] || stage[LAST]) assert (at_position == at_item);
  if (stage[CONSTANT:SLOT]) assert (at_position == position_of(at_kind, at_item, at_limb));

  if (has_passed(HEADER, `HEADER_Bits, 0)) assert (\dut.bits == bits);
  if (has_passed(HEADER, `HEADER_CodeEnd, 0)) assert (sizes[57:44] == code_end);
  if (has_passed(HEADER, `HEADER_ConstantEnd, 0)) assert (sizes[43:33] == constant_end);
  if (has_passed(HEADER, `HEADER_InputEnd, 0)) assert (sizes[32:22] == input_end);
  if (has_passed(HEADER, `HEADER_ScratchEnd, 0)) assert (sizes[21:11] == scratch_end);
  if (has_passed(HEADER, `HEADER_DataEnd, 0)) assert (sizes[10:0] == data_end);
  if (has_passed(LAST, 1, 0)) assert (\dut.rom_entryCount == entries);
  if (!is_in_file || has_passed(kind, item, kind == CODE ? 0 : limb)) assert (has_limb);
end
