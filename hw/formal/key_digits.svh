// The part of key.sv for the digit-serial back end. That takes an operation when it is ready, and a digit comes a
// cycle after its address.
(* hierconn *) wire \dut.core.processor.backend.turns_ready ;
reg under_way, reading;
always @(posedge clk) begin
  if (\dut.core.processor.backend.turns_ready ) under_way <= at_issue;
  reading <= under_way;
end

(* hierconn *) wire [15:0] \dut.core.processor.backend.storage.io_slotValue ;
wire [15:0] slot_value = reading ? public_operand : \dut.core.processor.backend.storage.io_slotValue ;

// A write port of one limb needs no lemma.
assign held_word = 0;
