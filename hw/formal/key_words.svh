// The part of key.sv for a back end of whole words, which reads a slot while the operation stands at issue.
(* hierconn *) wire [`WIDTH-1:0] \dut.core.processor.backend.datapath.storage.io_slotValue ;
wire [`WIDTH-1:0] slot_value = at_issue ? public_operand : \dut.core.processor.backend.datapath.storage.io_slotValue ;

// A lemma: the word at the write port is public, unless it goes to the key's slot alone. `held_word` shows that,
// and the storage is given `stored_word` in its place.
(* hierconn *) wire [`WIDTH-1:0] \dut.core.processor.backend.datapath.second_value_regNext ;
(* hierconn *) wire [3:0] \dut.core.processor.backend.datapath.storage.io_destination_slot_payload ;
(* hierconn *) wire \dut.core.processor.backend.datapath.storage.io_destination_register_valid ;
(* hierconn *) wire \dut.core.processor.backend.datapath.storage.io_destination_data_valid ;
wire stores_key = \dut.core.processor.backend.datapath.storage.io_destination_slot_payload == `KEY_SLOT
  && !\dut.core.processor.backend.datapath.storage.io_destination_register_valid
  && !\dut.core.processor.backend.datapath.storage.io_destination_data_valid ;
(* anyseq *) wire [`WIDTH-1:0] secret_word;
assign held_word = stores_key ? 0 : \dut.core.processor.backend.datapath.second_value_regNext ;
wire [`WIDTH-1:0] stored_word = stores_key ? secret_word : public_word;
