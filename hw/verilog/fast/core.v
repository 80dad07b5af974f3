`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_fast_Core



module ecc19_fast_Core (
  input  wire          io_transfer_request_valid,
  input  wire          io_transfer_request_payload_write,
  input  wire [17:0]   io_transfer_request_payload_address,
  input  wire [31:0]   io_transfer_request_payload_data,
  input  wire          io_transfer_request_payload_partial,
  output wire          io_transfer_response_valid,
  output wire          io_transfer_response_payload_error,
  output wire [31:0]   io_transfer_response_payload_data,
  output wire          io_interrupt,
  output wire          io_probe_valid,
  output wire [4:0]    io_probe_register,
  output wire [255:0]  io_probe_value,
  output wire [31:0]   io_probe_cycle,
  input  wire          clk,
  input  wire          reset
);

  wire                port_1_io_transfer_response_valid;
  wire                port_1_io_transfer_response_payload_error;
  wire       [31:0]   port_1_io_transfer_response_payload_data;
  wire       [13:0]   port_1_io_processor_settings_sizes_codeEnd;
  wire       [10:0]   port_1_io_processor_settings_sizes_constantEnd;
  wire       [10:0]   port_1_io_processor_settings_sizes_inputEnd;
  wire       [10:0]   port_1_io_processor_settings_sizes_scratchEnd;
  wire       [10:0]   port_1_io_processor_settings_sizes_dataEnd;
  wire       [2:0]    port_1_io_processor_settings_grains;
  wire       [13:0]   port_1_io_processor_settings_entry;
  wire       [31:0]   port_1_io_processor_settings_budget;
  wire                port_1_io_processor_running;
  wire                port_1_io_processor_codeWrite_valid;
  wire       [13:0]   port_1_io_processor_codeWrite_payload_address;
  wire       [18:0]   port_1_io_processor_codeWrite_payload_word;
  wire                port_1_io_processor_direct_destination_register_valid;
  wire       [4:0]    port_1_io_processor_direct_destination_register_payload;
  wire                port_1_io_processor_direct_destination_slot_valid;
  wire       [3:0]    port_1_io_processor_direct_destination_slot_payload;
  wire                port_1_io_processor_direct_destination_data_valid;
  wire       [10:0]   port_1_io_processor_direct_destination_data_payload;
  wire       [7:0]    port_1_io_processor_direct_destination_limbs;
  wire       [31:0]   port_1_io_processor_direct_writeData;
  wire       [10:0]   port_1_io_processor_direct_readAddress;
  wire       [2:0]    port_1_io_processor_direct_readLimb;
  wire                port_1_io_interrupt;
  wire                processor_io_host_finished;
  wire       [3:0]    processor_io_host_ending_cause;
  wire       [13:0]   processor_io_host_ending_address;
  wire       [9:0]    processor_io_host_ending_code;
  wire       [31:0]   processor_io_host_cycles;
  wire       [31:0]   processor_io_host_direct_readData;
  wire                processor_io_retired_valid;
  wire       [4:0]    processor_io_retired_payload_register;
  wire       [255:0]  processor_io_retired_payload_value;
  wire                processor_io_retired_payload_last;
  wire       [31:0]   _zz_io_probe_cycle;

  assign _zz_io_probe_cycle = (processor_io_host_cycles + 32'h00000001);
  ecc19_fast_RegisterPort port_1 (
    .io_transfer_request_valid                        (io_transfer_request_valid                                   ), //i
    .io_transfer_request_payload_write                (io_transfer_request_payload_write                           ), //i
    .io_transfer_request_payload_address              (io_transfer_request_payload_address[17:0]                   ), //i
    .io_transfer_request_payload_data                 (io_transfer_request_payload_data[31:0]                      ), //i
    .io_transfer_request_payload_partial              (io_transfer_request_payload_partial                         ), //i
    .io_transfer_response_valid                       (port_1_io_transfer_response_valid                           ), //o
    .io_transfer_response_payload_error               (port_1_io_transfer_response_payload_error                   ), //o
    .io_transfer_response_payload_data                (port_1_io_transfer_response_payload_data[31:0]              ), //o
    .io_processor_settings_sizes_codeEnd              (port_1_io_processor_settings_sizes_codeEnd[13:0]            ), //o
    .io_processor_settings_sizes_constantEnd          (port_1_io_processor_settings_sizes_constantEnd[10:0]        ), //o
    .io_processor_settings_sizes_inputEnd             (port_1_io_processor_settings_sizes_inputEnd[10:0]           ), //o
    .io_processor_settings_sizes_scratchEnd           (port_1_io_processor_settings_sizes_scratchEnd[10:0]         ), //o
    .io_processor_settings_sizes_dataEnd              (port_1_io_processor_settings_sizes_dataEnd[10:0]            ), //o
    .io_processor_settings_grains                     (port_1_io_processor_settings_grains[2:0]                    ), //o
    .io_processor_settings_entry                      (port_1_io_processor_settings_entry[13:0]                    ), //o
    .io_processor_settings_budget                     (port_1_io_processor_settings_budget[31:0]                   ), //o
    .io_processor_running                             (port_1_io_processor_running                                 ), //o
    .io_processor_finished                            (processor_io_host_finished                                  ), //i
    .io_processor_ending_cause                        (processor_io_host_ending_cause[3:0]                         ), //i
    .io_processor_ending_address                      (processor_io_host_ending_address[13:0]                      ), //i
    .io_processor_ending_code                         (processor_io_host_ending_code[9:0]                          ), //i
    .io_processor_cycles                              (processor_io_host_cycles[31:0]                              ), //i
    .io_processor_codeWrite_valid                     (port_1_io_processor_codeWrite_valid                         ), //o
    .io_processor_codeWrite_payload_address           (port_1_io_processor_codeWrite_payload_address[13:0]         ), //o
    .io_processor_codeWrite_payload_word              (port_1_io_processor_codeWrite_payload_word[18:0]            ), //o
    .io_processor_direct_destination_register_valid   (port_1_io_processor_direct_destination_register_valid       ), //o
    .io_processor_direct_destination_register_payload (port_1_io_processor_direct_destination_register_payload[4:0]), //o
    .io_processor_direct_destination_slot_valid       (port_1_io_processor_direct_destination_slot_valid           ), //o
    .io_processor_direct_destination_slot_payload     (port_1_io_processor_direct_destination_slot_payload[3:0]    ), //o
    .io_processor_direct_destination_data_valid       (port_1_io_processor_direct_destination_data_valid           ), //o
    .io_processor_direct_destination_data_payload     (port_1_io_processor_direct_destination_data_payload[10:0]   ), //o
    .io_processor_direct_destination_limbs            (port_1_io_processor_direct_destination_limbs[7:0]           ), //o
    .io_processor_direct_writeData                    (port_1_io_processor_direct_writeData[31:0]                  ), //o
    .io_processor_direct_readAddress                  (port_1_io_processor_direct_readAddress[10:0]                ), //o
    .io_processor_direct_readLimb                     (port_1_io_processor_direct_readLimb[2:0]                    ), //o
    .io_processor_direct_readData                     (processor_io_host_direct_readData[31:0]                     ), //i
    .io_interrupt                                     (port_1_io_interrupt                                         ), //o
    .clk                                              (clk                                                         ), //i
    .reset                                            (reset                                                       )  //i
  );
  ecc19_fast_Processor processor (
    .io_host_settings_sizes_codeEnd              (port_1_io_processor_settings_sizes_codeEnd[13:0]            ), //i
    .io_host_settings_sizes_constantEnd          (port_1_io_processor_settings_sizes_constantEnd[10:0]        ), //i
    .io_host_settings_sizes_inputEnd             (port_1_io_processor_settings_sizes_inputEnd[10:0]           ), //i
    .io_host_settings_sizes_scratchEnd           (port_1_io_processor_settings_sizes_scratchEnd[10:0]         ), //i
    .io_host_settings_sizes_dataEnd              (port_1_io_processor_settings_sizes_dataEnd[10:0]            ), //i
    .io_host_settings_grains                     (port_1_io_processor_settings_grains[2:0]                    ), //i
    .io_host_settings_entry                      (port_1_io_processor_settings_entry[13:0]                    ), //i
    .io_host_settings_budget                     (port_1_io_processor_settings_budget[31:0]                   ), //i
    .io_host_running                             (port_1_io_processor_running                                 ), //i
    .io_host_finished                            (processor_io_host_finished                                  ), //o
    .io_host_ending_cause                        (processor_io_host_ending_cause[3:0]                         ), //o
    .io_host_ending_address                      (processor_io_host_ending_address[13:0]                      ), //o
    .io_host_ending_code                         (processor_io_host_ending_code[9:0]                          ), //o
    .io_host_cycles                              (processor_io_host_cycles[31:0]                              ), //o
    .io_host_codeWrite_valid                     (port_1_io_processor_codeWrite_valid                         ), //i
    .io_host_codeWrite_payload_address           (port_1_io_processor_codeWrite_payload_address[13:0]         ), //i
    .io_host_codeWrite_payload_word              (port_1_io_processor_codeWrite_payload_word[18:0]            ), //i
    .io_host_direct_destination_register_valid   (port_1_io_processor_direct_destination_register_valid       ), //i
    .io_host_direct_destination_register_payload (port_1_io_processor_direct_destination_register_payload[4:0]), //i
    .io_host_direct_destination_slot_valid       (port_1_io_processor_direct_destination_slot_valid           ), //i
    .io_host_direct_destination_slot_payload     (port_1_io_processor_direct_destination_slot_payload[3:0]    ), //i
    .io_host_direct_destination_data_valid       (port_1_io_processor_direct_destination_data_valid           ), //i
    .io_host_direct_destination_data_payload     (port_1_io_processor_direct_destination_data_payload[10:0]   ), //i
    .io_host_direct_destination_limbs            (port_1_io_processor_direct_destination_limbs[7:0]           ), //i
    .io_host_direct_writeData                    (port_1_io_processor_direct_writeData[31:0]                  ), //i
    .io_host_direct_readAddress                  (port_1_io_processor_direct_readAddress[10:0]                ), //i
    .io_host_direct_readLimb                     (port_1_io_processor_direct_readLimb[2:0]                    ), //i
    .io_host_direct_readData                     (processor_io_host_direct_readData[31:0]                     ), //o
    .io_retired_valid                            (processor_io_retired_valid                                  ), //o
    .io_retired_payload_register                 (processor_io_retired_payload_register[4:0]                  ), //o
    .io_retired_payload_value                    (processor_io_retired_payload_value[255:0]                   ), //o
    .io_retired_payload_last                     (processor_io_retired_payload_last                           ), //o
    .clk                                         (clk                                                         ), //i
    .reset                                       (reset                                                       )  //i
  );
  assign io_transfer_response_valid = port_1_io_transfer_response_valid;
  assign io_transfer_response_payload_error = port_1_io_transfer_response_payload_error;
  assign io_transfer_response_payload_data = port_1_io_transfer_response_payload_data;
  assign io_interrupt = port_1_io_interrupt;
  assign io_probe_valid = (processor_io_retired_valid && processor_io_retired_payload_last);
  assign io_probe_register = processor_io_retired_payload_register;
  assign io_probe_value = processor_io_retired_payload_value;
  assign io_probe_cycle = (_zz_io_probe_cycle - 32'h00000002);

endmodule

module ecc19_fast_Processor (
  input  wire [13:0]   io_host_settings_sizes_codeEnd,
  input  wire [10:0]   io_host_settings_sizes_constantEnd,
  input  wire [10:0]   io_host_settings_sizes_inputEnd,
  input  wire [10:0]   io_host_settings_sizes_scratchEnd,
  input  wire [10:0]   io_host_settings_sizes_dataEnd,
  input  wire [2:0]    io_host_settings_grains,
  input  wire [13:0]   io_host_settings_entry,
  input  wire [31:0]   io_host_settings_budget,
  input  wire          io_host_running,
  output wire          io_host_finished,
  output wire [3:0]    io_host_ending_cause,
  output wire [13:0]   io_host_ending_address,
  output wire [9:0]    io_host_ending_code,
  output reg  [31:0]   io_host_cycles,
  input  wire          io_host_codeWrite_valid,
  input  wire [13:0]   io_host_codeWrite_payload_address,
  input  wire [18:0]   io_host_codeWrite_payload_word,
  input  wire          io_host_direct_destination_register_valid,
  input  wire [4:0]    io_host_direct_destination_register_payload,
  input  wire          io_host_direct_destination_slot_valid,
  input  wire [3:0]    io_host_direct_destination_slot_payload,
  input  wire          io_host_direct_destination_data_valid,
  input  wire [10:0]   io_host_direct_destination_data_payload,
  input  wire [7:0]    io_host_direct_destination_limbs,
  input  wire [31:0]   io_host_direct_writeData,
  input  wire [10:0]   io_host_direct_readAddress,
  input  wire [2:0]    io_host_direct_readLimb,
  output wire [31:0]   io_host_direct_readData,
  output wire          io_retired_valid,
  output wire [4:0]    io_retired_payload_register,
  output wire [255:0]  io_retired_payload_value,
  output wire          io_retired_payload_last,
  input  wire          clk,
  input  wire          reset
);

  wire                frontend_io_ops_valid;
  wire       [13:0]   frontend_io_ops_payload_address;
  wire       [18:0]   frontend_io_ops_payload_word;
  wire       [4:0]    frontend_io_ops_payload_sources_a;
  wire       [4:0]    frontend_io_ops_payload_sources_b;
  wire                frontend_io_ops_payload_sources_readsA;
  wire                frontend_io_ops_payload_sources_readsB;
  wire                frontend_io_ops_payload_sources_readsSlot;
  wire       [3:0]    frontend_io_ops_payload_sources_slot;
  wire                frontend_io_ops_payload_sources_selects;
  wire                frontend_io_ops_payload_sources_modulus_p;
  wire                frontend_io_ops_payload_sources_modulus_n;
  wire       [4:0]    frontend_io_ops_payload_effect_rd;
  wire                frontend_io_ops_payload_effect_writesRegister;
  wire                frontend_io_ops_payload_effect_last;
  wire                frontend_io_ops_payload_effect_keeps;
  wire                frontend_io_ops_payload_effect_keepsPower;
  wire                frontend_io_ops_payload_effect_loads;
  wire                frontend_io_ops_payload_effect_stores;
  wire                frontend_io_ops_payload_effect_subtracts;
  wire                frontend_io_ops_payload_effect_multiplies;
  wire                frontend_io_ops_payload_effect_inverts;
  wire                frontend_io_ops_payload_effect_accumulates;
  wire       [1:0]    frontend_io_ops_payload_effect_squarings;
  wire                frontend_io_ops_payload_effect_testsEqual;
  wire                frontend_io_ops_payload_effect_testsLess;
  wire                frontend_io_ops_payload_effect_bitToFlag;
  wire                frontend_io_ops_payload_effect_bitXorFlag;
  wire                frontend_io_ops_payload_effect_bitIntoIndex;
  wire                frontend_io_ops_payload_effect_setsPointer;
  wire                frontend_io_ops_payload_effect_addsPointer;
  wire                frontend_io_ops_payload_effect_setsIndex;
  wire                frontend_io_ops_payload_effect_addsIndex;
  wire                frontend_io_ops_payload_control_jumpsIfSet;
  wire                frontend_io_ops_payload_control_jumpsIfClear;
  wire                frontend_io_ops_payload_control_calls;
  wire                frontend_io_ops_payload_control_returns;
  wire                frontend_io_ops_payload_control_loops;
  wire                frontend_io_ops_payload_control_endsLoop;
  wire                frontend_io_ops_payload_control_halts;
  wire                frontend_io_ops_payload_control_fails;
  wire                frontend_io_ops_payload_control_beyondCode;
  wire                frontend_io_ops_payload_control_illegal;
  wire                frontend_io_ops_payload_hasDestination;
  wire                frontend_io_ops_payload_readsFlag;
  wire                frontend_io_ops_payload_indexed;
  wire                sequencer_io_ops_ready;
  wire                sequencer_io_redirect_valid;
  wire       [13:0]   sequencer_io_redirect_payload;
  wire                sequencer_io_committed_valid;
  wire       [4:0]    sequencer_io_committed_payload_effect_rd;
  wire                sequencer_io_committed_payload_effect_writesRegister;
  wire                sequencer_io_committed_payload_effect_last;
  wire                sequencer_io_committed_payload_effect_keeps;
  wire                sequencer_io_committed_payload_effect_keepsPower;
  wire                sequencer_io_committed_payload_effect_loads;
  wire                sequencer_io_committed_payload_effect_stores;
  wire                sequencer_io_committed_payload_effect_subtracts;
  wire                sequencer_io_committed_payload_effect_multiplies;
  wire                sequencer_io_committed_payload_effect_inverts;
  wire                sequencer_io_committed_payload_effect_accumulates;
  wire       [1:0]    sequencer_io_committed_payload_effect_squarings;
  wire                sequencer_io_committed_payload_effect_testsEqual;
  wire                sequencer_io_committed_payload_effect_testsLess;
  wire                sequencer_io_committed_payload_effect_bitToFlag;
  wire                sequencer_io_committed_payload_effect_bitXorFlag;
  wire                sequencer_io_committed_payload_effect_bitIntoIndex;
  wire                sequencer_io_committed_payload_effect_setsPointer;
  wire                sequencer_io_committed_payload_effect_addsPointer;
  wire                sequencer_io_committed_payload_effect_setsIndex;
  wire                sequencer_io_committed_payload_effect_addsIndex;
  wire       [9:0]    sequencer_io_committed_payload_argument;
  wire                sequencer_io_stopped;
  wire       [3:0]    sequencer_io_ending_cause;
  wire       [13:0]   sequencer_io_ending_address;
  wire       [9:0]    sequencer_io_ending_code;
  wire       [31:0]   backend_io_direct_readData;
  wire                backend_io_mayIssue;
  wire                backend_io_flag;
  wire       [9:0]    backend_io_index;
  wire                backend_io_retired_valid;
  wire       [4:0]    backend_io_retired_payload_register;
  wire       [255:0]  backend_io_retired_payload_value;
  wire                backend_io_retired_payload_last;
  wire                backend_io_empty;
  wire       [31:0]   _zz_io_host_cycles;
  wire                _zz_lastRetired;
  reg                 _zz_lastRetired_1;
  wire                lastRetired;

  assign _zz_io_host_cycles = (io_host_cycles + 32'h00000001);
  ecc19_fast_Frontend frontend (
    .io_running                           (io_host_running                              ), //i
    .io_write_valid                       (io_host_codeWrite_valid                      ), //i
    .io_write_payload_address             (io_host_codeWrite_payload_address[13:0]      ), //i
    .io_write_payload_word                (io_host_codeWrite_payload_word[18:0]         ), //i
    .io_codeEnd                           (io_host_settings_sizes_codeEnd[13:0]         ), //i
    .io_redirect_valid                    (sequencer_io_redirect_valid                  ), //i
    .io_redirect_payload                  (sequencer_io_redirect_payload[13:0]          ), //i
    .io_ops_valid                         (frontend_io_ops_valid                        ), //o
    .io_ops_ready                         (sequencer_io_ops_ready                       ), //i
    .io_ops_payload_address               (frontend_io_ops_payload_address[13:0]        ), //o
    .io_ops_payload_word                  (frontend_io_ops_payload_word[18:0]           ), //o
    .io_ops_payload_sources_a             (frontend_io_ops_payload_sources_a[4:0]       ), //o
    .io_ops_payload_sources_b             (frontend_io_ops_payload_sources_b[4:0]       ), //o
    .io_ops_payload_sources_readsA        (frontend_io_ops_payload_sources_readsA       ), //o
    .io_ops_payload_sources_readsB        (frontend_io_ops_payload_sources_readsB       ), //o
    .io_ops_payload_sources_readsSlot     (frontend_io_ops_payload_sources_readsSlot    ), //o
    .io_ops_payload_sources_slot          (frontend_io_ops_payload_sources_slot[3:0]    ), //o
    .io_ops_payload_sources_selects       (frontend_io_ops_payload_sources_selects      ), //o
    .io_ops_payload_sources_modulus_p     (frontend_io_ops_payload_sources_modulus_p    ), //o
    .io_ops_payload_sources_modulus_n     (frontend_io_ops_payload_sources_modulus_n    ), //o
    .io_ops_payload_effect_rd             (frontend_io_ops_payload_effect_rd[4:0]       ), //o
    .io_ops_payload_effect_writesRegister (frontend_io_ops_payload_effect_writesRegister), //o
    .io_ops_payload_effect_last           (frontend_io_ops_payload_effect_last          ), //o
    .io_ops_payload_effect_keeps          (frontend_io_ops_payload_effect_keeps         ), //o
    .io_ops_payload_effect_keepsPower     (frontend_io_ops_payload_effect_keepsPower    ), //o
    .io_ops_payload_effect_loads          (frontend_io_ops_payload_effect_loads         ), //o
    .io_ops_payload_effect_stores         (frontend_io_ops_payload_effect_stores        ), //o
    .io_ops_payload_effect_subtracts      (frontend_io_ops_payload_effect_subtracts     ), //o
    .io_ops_payload_effect_multiplies     (frontend_io_ops_payload_effect_multiplies    ), //o
    .io_ops_payload_effect_inverts        (frontend_io_ops_payload_effect_inverts       ), //o
    .io_ops_payload_effect_accumulates    (frontend_io_ops_payload_effect_accumulates   ), //o
    .io_ops_payload_effect_squarings      (frontend_io_ops_payload_effect_squarings[1:0]), //o
    .io_ops_payload_effect_testsEqual     (frontend_io_ops_payload_effect_testsEqual    ), //o
    .io_ops_payload_effect_testsLess      (frontend_io_ops_payload_effect_testsLess     ), //o
    .io_ops_payload_effect_bitToFlag      (frontend_io_ops_payload_effect_bitToFlag     ), //o
    .io_ops_payload_effect_bitXorFlag     (frontend_io_ops_payload_effect_bitXorFlag    ), //o
    .io_ops_payload_effect_bitIntoIndex   (frontend_io_ops_payload_effect_bitIntoIndex  ), //o
    .io_ops_payload_effect_setsPointer    (frontend_io_ops_payload_effect_setsPointer   ), //o
    .io_ops_payload_effect_addsPointer    (frontend_io_ops_payload_effect_addsPointer   ), //o
    .io_ops_payload_effect_setsIndex      (frontend_io_ops_payload_effect_setsIndex     ), //o
    .io_ops_payload_effect_addsIndex      (frontend_io_ops_payload_effect_addsIndex     ), //o
    .io_ops_payload_control_jumpsIfSet    (frontend_io_ops_payload_control_jumpsIfSet   ), //o
    .io_ops_payload_control_jumpsIfClear  (frontend_io_ops_payload_control_jumpsIfClear ), //o
    .io_ops_payload_control_calls         (frontend_io_ops_payload_control_calls        ), //o
    .io_ops_payload_control_returns       (frontend_io_ops_payload_control_returns      ), //o
    .io_ops_payload_control_loops         (frontend_io_ops_payload_control_loops        ), //o
    .io_ops_payload_control_endsLoop      (frontend_io_ops_payload_control_endsLoop     ), //o
    .io_ops_payload_control_halts         (frontend_io_ops_payload_control_halts        ), //o
    .io_ops_payload_control_fails         (frontend_io_ops_payload_control_fails        ), //o
    .io_ops_payload_control_beyondCode    (frontend_io_ops_payload_control_beyondCode   ), //o
    .io_ops_payload_control_illegal       (frontend_io_ops_payload_control_illegal      ), //o
    .io_ops_payload_hasDestination        (frontend_io_ops_payload_hasDestination       ), //o
    .io_ops_payload_readsFlag             (frontend_io_ops_payload_readsFlag            ), //o
    .io_ops_payload_indexed               (frontend_io_ops_payload_indexed              ), //o
    .clk                                  (clk                                          ), //i
    .reset                                (reset                                        )  //i
  );
  ecc19_fast_Sequencer sequencer (
    .io_running                                 (io_host_running                                     ), //i
    .io_entry                                   (io_host_settings_entry[13:0]                        ), //i
    .io_budget                                  (io_host_settings_budget[31:0]                       ), //i
    .io_sizes_codeEnd                           (io_host_settings_sizes_codeEnd[13:0]                ), //i
    .io_sizes_constantEnd                       (io_host_settings_sizes_constantEnd[10:0]            ), //i
    .io_sizes_inputEnd                          (io_host_settings_sizes_inputEnd[10:0]               ), //i
    .io_sizes_scratchEnd                        (io_host_settings_sizes_scratchEnd[10:0]             ), //i
    .io_sizes_dataEnd                           (io_host_settings_sizes_dataEnd[10:0]                ), //i
    .io_flag                                    (backend_io_flag                                     ), //i
    .io_index                                   (backend_io_index[9:0]                               ), //i
    .io_ops_valid                               (frontend_io_ops_valid                               ), //i
    .io_ops_ready                               (sequencer_io_ops_ready                              ), //o
    .io_ops_payload_address                     (frontend_io_ops_payload_address[13:0]               ), //i
    .io_ops_payload_word                        (frontend_io_ops_payload_word[18:0]                  ), //i
    .io_ops_payload_sources_a                   (frontend_io_ops_payload_sources_a[4:0]              ), //i
    .io_ops_payload_sources_b                   (frontend_io_ops_payload_sources_b[4:0]              ), //i
    .io_ops_payload_sources_readsA              (frontend_io_ops_payload_sources_readsA              ), //i
    .io_ops_payload_sources_readsB              (frontend_io_ops_payload_sources_readsB              ), //i
    .io_ops_payload_sources_readsSlot           (frontend_io_ops_payload_sources_readsSlot           ), //i
    .io_ops_payload_sources_slot                (frontend_io_ops_payload_sources_slot[3:0]           ), //i
    .io_ops_payload_sources_selects             (frontend_io_ops_payload_sources_selects             ), //i
    .io_ops_payload_sources_modulus_p           (frontend_io_ops_payload_sources_modulus_p           ), //i
    .io_ops_payload_sources_modulus_n           (frontend_io_ops_payload_sources_modulus_n           ), //i
    .io_ops_payload_effect_rd                   (frontend_io_ops_payload_effect_rd[4:0]              ), //i
    .io_ops_payload_effect_writesRegister       (frontend_io_ops_payload_effect_writesRegister       ), //i
    .io_ops_payload_effect_last                 (frontend_io_ops_payload_effect_last                 ), //i
    .io_ops_payload_effect_keeps                (frontend_io_ops_payload_effect_keeps                ), //i
    .io_ops_payload_effect_keepsPower           (frontend_io_ops_payload_effect_keepsPower           ), //i
    .io_ops_payload_effect_loads                (frontend_io_ops_payload_effect_loads                ), //i
    .io_ops_payload_effect_stores               (frontend_io_ops_payload_effect_stores               ), //i
    .io_ops_payload_effect_subtracts            (frontend_io_ops_payload_effect_subtracts            ), //i
    .io_ops_payload_effect_multiplies           (frontend_io_ops_payload_effect_multiplies           ), //i
    .io_ops_payload_effect_inverts              (frontend_io_ops_payload_effect_inverts              ), //i
    .io_ops_payload_effect_accumulates          (frontend_io_ops_payload_effect_accumulates          ), //i
    .io_ops_payload_effect_squarings            (frontend_io_ops_payload_effect_squarings[1:0]       ), //i
    .io_ops_payload_effect_testsEqual           (frontend_io_ops_payload_effect_testsEqual           ), //i
    .io_ops_payload_effect_testsLess            (frontend_io_ops_payload_effect_testsLess            ), //i
    .io_ops_payload_effect_bitToFlag            (frontend_io_ops_payload_effect_bitToFlag            ), //i
    .io_ops_payload_effect_bitXorFlag           (frontend_io_ops_payload_effect_bitXorFlag           ), //i
    .io_ops_payload_effect_bitIntoIndex         (frontend_io_ops_payload_effect_bitIntoIndex         ), //i
    .io_ops_payload_effect_setsPointer          (frontend_io_ops_payload_effect_setsPointer          ), //i
    .io_ops_payload_effect_addsPointer          (frontend_io_ops_payload_effect_addsPointer          ), //i
    .io_ops_payload_effect_setsIndex            (frontend_io_ops_payload_effect_setsIndex            ), //i
    .io_ops_payload_effect_addsIndex            (frontend_io_ops_payload_effect_addsIndex            ), //i
    .io_ops_payload_control_jumpsIfSet          (frontend_io_ops_payload_control_jumpsIfSet          ), //i
    .io_ops_payload_control_jumpsIfClear        (frontend_io_ops_payload_control_jumpsIfClear        ), //i
    .io_ops_payload_control_calls               (frontend_io_ops_payload_control_calls               ), //i
    .io_ops_payload_control_returns             (frontend_io_ops_payload_control_returns             ), //i
    .io_ops_payload_control_loops               (frontend_io_ops_payload_control_loops               ), //i
    .io_ops_payload_control_endsLoop            (frontend_io_ops_payload_control_endsLoop            ), //i
    .io_ops_payload_control_halts               (frontend_io_ops_payload_control_halts               ), //i
    .io_ops_payload_control_fails               (frontend_io_ops_payload_control_fails               ), //i
    .io_ops_payload_control_beyondCode          (frontend_io_ops_payload_control_beyondCode          ), //i
    .io_ops_payload_control_illegal             (frontend_io_ops_payload_control_illegal             ), //i
    .io_ops_payload_hasDestination              (frontend_io_ops_payload_hasDestination              ), //i
    .io_ops_payload_readsFlag                   (frontend_io_ops_payload_readsFlag                   ), //i
    .io_ops_payload_indexed                     (frontend_io_ops_payload_indexed                     ), //i
    .io_mayIssue                                (backend_io_mayIssue                                 ), //i
    .io_redirect_valid                          (sequencer_io_redirect_valid                         ), //o
    .io_redirect_payload                        (sequencer_io_redirect_payload[13:0]                 ), //o
    .io_committed_valid                         (sequencer_io_committed_valid                        ), //o
    .io_committed_payload_effect_rd             (sequencer_io_committed_payload_effect_rd[4:0]       ), //o
    .io_committed_payload_effect_writesRegister (sequencer_io_committed_payload_effect_writesRegister), //o
    .io_committed_payload_effect_last           (sequencer_io_committed_payload_effect_last          ), //o
    .io_committed_payload_effect_keeps          (sequencer_io_committed_payload_effect_keeps         ), //o
    .io_committed_payload_effect_keepsPower     (sequencer_io_committed_payload_effect_keepsPower    ), //o
    .io_committed_payload_effect_loads          (sequencer_io_committed_payload_effect_loads         ), //o
    .io_committed_payload_effect_stores         (sequencer_io_committed_payload_effect_stores        ), //o
    .io_committed_payload_effect_subtracts      (sequencer_io_committed_payload_effect_subtracts     ), //o
    .io_committed_payload_effect_multiplies     (sequencer_io_committed_payload_effect_multiplies    ), //o
    .io_committed_payload_effect_inverts        (sequencer_io_committed_payload_effect_inverts       ), //o
    .io_committed_payload_effect_accumulates    (sequencer_io_committed_payload_effect_accumulates   ), //o
    .io_committed_payload_effect_squarings      (sequencer_io_committed_payload_effect_squarings[1:0]), //o
    .io_committed_payload_effect_testsEqual     (sequencer_io_committed_payload_effect_testsEqual    ), //o
    .io_committed_payload_effect_testsLess      (sequencer_io_committed_payload_effect_testsLess     ), //o
    .io_committed_payload_effect_bitToFlag      (sequencer_io_committed_payload_effect_bitToFlag     ), //o
    .io_committed_payload_effect_bitXorFlag     (sequencer_io_committed_payload_effect_bitXorFlag    ), //o
    .io_committed_payload_effect_bitIntoIndex   (sequencer_io_committed_payload_effect_bitIntoIndex  ), //o
    .io_committed_payload_effect_setsPointer    (sequencer_io_committed_payload_effect_setsPointer   ), //o
    .io_committed_payload_effect_addsPointer    (sequencer_io_committed_payload_effect_addsPointer   ), //o
    .io_committed_payload_effect_setsIndex      (sequencer_io_committed_payload_effect_setsIndex     ), //o
    .io_committed_payload_effect_addsIndex      (sequencer_io_committed_payload_effect_addsIndex     ), //o
    .io_committed_payload_argument              (sequencer_io_committed_payload_argument[9:0]        ), //o
    .io_stopped                                 (sequencer_io_stopped                                ), //o
    .io_ending_cause                            (sequencer_io_ending_cause[3:0]                      ), //o
    .io_ending_address                          (sequencer_io_ending_address[13:0]                   ), //o
    .io_ending_code                             (sequencer_io_ending_code[9:0]                       ), //o
    .clk                                        (clk                                                 ), //i
    .reset                                      (reset                                               )  //i
  );
  ecc19_fast_OverlappedBackend backend (
    .io_running                                 (io_host_running                                     ), //i
    .io_grains                                  (io_host_settings_grains[2:0]                        ), //i
    .io_direct_destination_register_valid       (io_host_direct_destination_register_valid           ), //i
    .io_direct_destination_register_payload     (io_host_direct_destination_register_payload[4:0]    ), //i
    .io_direct_destination_slot_valid           (io_host_direct_destination_slot_valid               ), //i
    .io_direct_destination_slot_payload         (io_host_direct_destination_slot_payload[3:0]        ), //i
    .io_direct_destination_data_valid           (io_host_direct_destination_data_valid               ), //i
    .io_direct_destination_data_payload         (io_host_direct_destination_data_payload[10:0]       ), //i
    .io_direct_destination_limbs                (io_host_direct_destination_limbs[7:0]               ), //i
    .io_direct_writeData                        (io_host_direct_writeData[31:0]                      ), //i
    .io_direct_readAddress                      (io_host_direct_readAddress[10:0]                    ), //i
    .io_direct_readLimb                         (io_host_direct_readLimb[2:0]                        ), //i
    .io_direct_readData                         (backend_io_direct_readData[31:0]                    ), //o
    .io_op_address                              (frontend_io_ops_payload_address[13:0]               ), //i
    .io_op_word                                 (frontend_io_ops_payload_word[18:0]                  ), //i
    .io_op_sources_a                            (frontend_io_ops_payload_sources_a[4:0]              ), //i
    .io_op_sources_b                            (frontend_io_ops_payload_sources_b[4:0]              ), //i
    .io_op_sources_readsA                       (frontend_io_ops_payload_sources_readsA              ), //i
    .io_op_sources_readsB                       (frontend_io_ops_payload_sources_readsB              ), //i
    .io_op_sources_readsSlot                    (frontend_io_ops_payload_sources_readsSlot           ), //i
    .io_op_sources_slot                         (frontend_io_ops_payload_sources_slot[3:0]           ), //i
    .io_op_sources_selects                      (frontend_io_ops_payload_sources_selects             ), //i
    .io_op_sources_modulus_p                    (frontend_io_ops_payload_sources_modulus_p           ), //i
    .io_op_sources_modulus_n                    (frontend_io_ops_payload_sources_modulus_n           ), //i
    .io_op_effect_rd                            (frontend_io_ops_payload_effect_rd[4:0]              ), //i
    .io_op_effect_writesRegister                (frontend_io_ops_payload_effect_writesRegister       ), //i
    .io_op_effect_last                          (frontend_io_ops_payload_effect_last                 ), //i
    .io_op_effect_keeps                         (frontend_io_ops_payload_effect_keeps                ), //i
    .io_op_effect_keepsPower                    (frontend_io_ops_payload_effect_keepsPower           ), //i
    .io_op_effect_loads                         (frontend_io_ops_payload_effect_loads                ), //i
    .io_op_effect_stores                        (frontend_io_ops_payload_effect_stores               ), //i
    .io_op_effect_subtracts                     (frontend_io_ops_payload_effect_subtracts            ), //i
    .io_op_effect_multiplies                    (frontend_io_ops_payload_effect_multiplies           ), //i
    .io_op_effect_inverts                       (frontend_io_ops_payload_effect_inverts              ), //i
    .io_op_effect_accumulates                   (frontend_io_ops_payload_effect_accumulates          ), //i
    .io_op_effect_squarings                     (frontend_io_ops_payload_effect_squarings[1:0]       ), //i
    .io_op_effect_testsEqual                    (frontend_io_ops_payload_effect_testsEqual           ), //i
    .io_op_effect_testsLess                     (frontend_io_ops_payload_effect_testsLess            ), //i
    .io_op_effect_bitToFlag                     (frontend_io_ops_payload_effect_bitToFlag            ), //i
    .io_op_effect_bitXorFlag                    (frontend_io_ops_payload_effect_bitXorFlag           ), //i
    .io_op_effect_bitIntoIndex                  (frontend_io_ops_payload_effect_bitIntoIndex         ), //i
    .io_op_effect_setsPointer                   (frontend_io_ops_payload_effect_setsPointer          ), //i
    .io_op_effect_addsPointer                   (frontend_io_ops_payload_effect_addsPointer          ), //i
    .io_op_effect_setsIndex                     (frontend_io_ops_payload_effect_setsIndex            ), //i
    .io_op_effect_addsIndex                     (frontend_io_ops_payload_effect_addsIndex            ), //i
    .io_op_control_jumpsIfSet                   (frontend_io_ops_payload_control_jumpsIfSet          ), //i
    .io_op_control_jumpsIfClear                 (frontend_io_ops_payload_control_jumpsIfClear        ), //i
    .io_op_control_calls                        (frontend_io_ops_payload_control_calls               ), //i
    .io_op_control_returns                      (frontend_io_ops_payload_control_returns             ), //i
    .io_op_control_loops                        (frontend_io_ops_payload_control_loops               ), //i
    .io_op_control_endsLoop                     (frontend_io_ops_payload_control_endsLoop            ), //i
    .io_op_control_halts                        (frontend_io_ops_payload_control_halts               ), //i
    .io_op_control_fails                        (frontend_io_ops_payload_control_fails               ), //i
    .io_op_control_beyondCode                   (frontend_io_ops_payload_control_beyondCode          ), //i
    .io_op_control_illegal                      (frontend_io_ops_payload_control_illegal             ), //i
    .io_op_hasDestination                       (frontend_io_ops_payload_hasDestination              ), //i
    .io_op_readsFlag                            (frontend_io_ops_payload_readsFlag                   ), //i
    .io_op_indexed                              (frontend_io_ops_payload_indexed                     ), //i
    .io_mayIssue                                (backend_io_mayIssue                                 ), //o
    .io_committed_valid                         (sequencer_io_committed_valid                        ), //i
    .io_committed_payload_effect_rd             (sequencer_io_committed_payload_effect_rd[4:0]       ), //i
    .io_committed_payload_effect_writesRegister (sequencer_io_committed_payload_effect_writesRegister), //i
    .io_committed_payload_effect_last           (sequencer_io_committed_payload_effect_last          ), //i
    .io_committed_payload_effect_keeps          (sequencer_io_committed_payload_effect_keeps         ), //i
    .io_committed_payload_effect_keepsPower     (sequencer_io_committed_payload_effect_keepsPower    ), //i
    .io_committed_payload_effect_loads          (sequencer_io_committed_payload_effect_loads         ), //i
    .io_committed_payload_effect_stores         (sequencer_io_committed_payload_effect_stores        ), //i
    .io_committed_payload_effect_subtracts      (sequencer_io_committed_payload_effect_subtracts     ), //i
    .io_committed_payload_effect_multiplies     (sequencer_io_committed_payload_effect_multiplies    ), //i
    .io_committed_payload_effect_inverts        (sequencer_io_committed_payload_effect_inverts       ), //i
    .io_committed_payload_effect_accumulates    (sequencer_io_committed_payload_effect_accumulates   ), //i
    .io_committed_payload_effect_squarings      (sequencer_io_committed_payload_effect_squarings[1:0]), //i
    .io_committed_payload_effect_testsEqual     (sequencer_io_committed_payload_effect_testsEqual    ), //i
    .io_committed_payload_effect_testsLess      (sequencer_io_committed_payload_effect_testsLess     ), //i
    .io_committed_payload_effect_bitToFlag      (sequencer_io_committed_payload_effect_bitToFlag     ), //i
    .io_committed_payload_effect_bitXorFlag     (sequencer_io_committed_payload_effect_bitXorFlag    ), //i
    .io_committed_payload_effect_bitIntoIndex   (sequencer_io_committed_payload_effect_bitIntoIndex  ), //i
    .io_committed_payload_effect_setsPointer    (sequencer_io_committed_payload_effect_setsPointer   ), //i
    .io_committed_payload_effect_addsPointer    (sequencer_io_committed_payload_effect_addsPointer   ), //i
    .io_committed_payload_effect_setsIndex      (sequencer_io_committed_payload_effect_setsIndex     ), //i
    .io_committed_payload_effect_addsIndex      (sequencer_io_committed_payload_effect_addsIndex     ), //i
    .io_committed_payload_argument              (sequencer_io_committed_payload_argument[9:0]        ), //i
    .io_flag                                    (backend_io_flag                                     ), //o
    .io_index                                   (backend_io_index[9:0]                               ), //o
    .io_retired_valid                           (backend_io_retired_valid                            ), //o
    .io_retired_payload_register                (backend_io_retired_payload_register[4:0]            ), //o
    .io_retired_payload_value                   (backend_io_retired_payload_value[255:0]             ), //o
    .io_retired_payload_last                    (backend_io_retired_payload_last                     ), //o
    .io_empty                                   (backend_io_empty                                    ), //o
    .clk                                        (clk                                                 ), //i
    .reset                                      (reset                                               )  //i
  );
  assign io_host_direct_readData = backend_io_direct_readData;
  assign io_retired_valid = backend_io_retired_valid;
  assign io_retired_payload_register = backend_io_retired_payload_register;
  assign io_retired_payload_value = backend_io_retired_payload_value;
  assign io_retired_payload_last = backend_io_retired_payload_last;
  assign _zz_lastRetired = sequencer_io_stopped;
  assign lastRetired = (&{_zz_lastRetired_1,_zz_lastRetired});
  assign io_host_finished = (lastRetired && backend_io_empty);
  assign io_host_ending_cause = sequencer_io_ending_cause;
  assign io_host_ending_address = sequencer_io_ending_address;
  assign io_host_ending_code = sequencer_io_ending_code;
  always @(posedge clk) begin
    _zz_lastRetired_1 <= _zz_lastRetired;
    io_host_cycles <= (io_host_running ? _zz_io_host_cycles : 32'hffffffff);
  end


endmodule

module ecc19_fast_RegisterPort (
  input  wire          io_transfer_request_valid,
  input  wire          io_transfer_request_payload_write,
  input  wire [17:0]   io_transfer_request_payload_address,
  input  wire [31:0]   io_transfer_request_payload_data,
  input  wire          io_transfer_request_payload_partial,
  output wire          io_transfer_response_valid,
  output wire          io_transfer_response_payload_error,
  output wire [31:0]   io_transfer_response_payload_data,
  output wire [13:0]   io_processor_settings_sizes_codeEnd,
  output wire [10:0]   io_processor_settings_sizes_constantEnd,
  output wire [10:0]   io_processor_settings_sizes_inputEnd,
  output wire [10:0]   io_processor_settings_sizes_scratchEnd,
  output wire [10:0]   io_processor_settings_sizes_dataEnd,
  output wire [2:0]    io_processor_settings_grains,
  output wire [13:0]   io_processor_settings_entry,
  output wire [31:0]   io_processor_settings_budget,
  output wire          io_processor_running,
  input  wire          io_processor_finished,
  input  wire [3:0]    io_processor_ending_cause,
  input  wire [13:0]   io_processor_ending_address,
  input  wire [9:0]    io_processor_ending_code,
  input  wire [31:0]   io_processor_cycles,
  output wire          io_processor_codeWrite_valid,
  output wire [13:0]   io_processor_codeWrite_payload_address,
  output wire [18:0]   io_processor_codeWrite_payload_word,
  output reg           io_processor_direct_destination_register_valid,
  output reg  [4:0]    io_processor_direct_destination_register_payload,
  output reg           io_processor_direct_destination_slot_valid,
  output reg  [3:0]    io_processor_direct_destination_slot_payload,
  output reg           io_processor_direct_destination_data_valid,
  output reg  [10:0]   io_processor_direct_destination_data_payload,
  output reg  [7:0]    io_processor_direct_destination_limbs,
  output wire [31:0]   io_processor_direct_writeData,
  output wire [10:0]   io_processor_direct_readAddress,
  output wire [2:0]    io_processor_direct_readLimb,
  input  wire [31:0]   io_processor_direct_readData,
  output wire          io_interrupt,
  input  wire          clk,
  input  wire          reset
);

  wire                supervisor_io_report_busy;
  wire                supervisor_io_report_loading;
  wire                supervisor_io_report_loaded;
  wire                supervisor_io_report_done;
  wire                supervisor_io_report_claimed;
  wire       [3:0]    supervisor_io_report_ending_cause;
  wire       [13:0]   supervisor_io_report_ending_address;
  wire       [9:0]    supervisor_io_report_ending_code;
  wire       [31:0]   supervisor_io_report_cycles;
  wire                supervisor_io_running;
  wire                supervisor_io_wiped_valid;
  wire                supervisor_io_wiped_payload_register_valid;
  wire       [4:0]    supervisor_io_wiped_payload_register_payload;
  wire                supervisor_io_wiped_payload_slot_valid;
  wire       [3:0]    supervisor_io_wiped_payload_slot_payload;
  wire                supervisor_io_wiped_payload_data_valid;
  wire       [10:0]   supervisor_io_wiped_payload_data_payload;
  wire       [7:0]    supervisor_io_wiped_payload_limbs;
  wire       [31:0]   _zz_registers_writes_0;
  wire       [31:0]   _zz_interruptEnable;
  wire       [31:0]   _zz_registers_writes_1;
  wire       [31:0]   _zz_entry;
  wire       [31:0]   _zz_registers_writes_2;
  wire       [31:0]   _zz_registers_writes_3;
  wire       [31:0]   _zz_bits;
  wire       [31:0]   _zz_registers_writes_4;
  wire       [31:0]   _zz_sizes_codeEnd;
  wire       [31:0]   _zz_registers_writes_5;
  wire       [31:0]   _zz_sizes_constantEnd;
  wire       [31:0]   _zz_registers_writes_6;
  wire       [31:0]   _zz_sizes_inputEnd;
  wire       [31:0]   _zz_registers_writes_7;
  wire       [31:0]   _zz_sizes_scratchEnd;
  wire       [31:0]   _zz_registers_writes_8;
  wire       [31:0]   _zz_sizes_dataEnd;
  wire       [31:0]   _zz_registers_writes_9;
  wire       [0:0]    _zz__zz_registers_data;
  wire       [10:0]   _zz__zz_registers_data_1;
  wire       [31:0]   _zz_registers_data_1;
  wire                _zz_registers_data_2;
  wire       [31:0]   _zz_registers_data_3;
  wire       [30:0]   _zz_registers_data_4;
  wire       [31:0]   _zz_registers_data_5;
  wire                _zz_registers_data_6;
  wire       [31:0]   _zz_registers_data_7;
  wire       [0:0]    _zz_registers_data_8;
  wire       [31:0]   _zz_registers_data_9;
  wire       [31:0]   _zz_registers_data_10;
  wire                _zz_registers_data_11;
  wire       [31:0]   _zz_registers_data_12;
  wire       [1:0]    _zz_registers_data_13;
  wire       [31:0]   _zz_registers_data_14;
  wire                _zz_registers_data_15;
  wire       [31:0]   _zz_registers_data_16;
  wire       [0:0]    _zz_registers_data_17;
  wire       [31:0]   _zz_registers_data_18;
  wire       [31:0]   _zz_registers_data_19;
  wire                _zz_registers_data_20;
  wire       [31:0]   _zz_registers_data_21;
  wire       [8:0]    _zz_registers_data_22;
  wire       [31:0]   _zz_registers_data_23;
  wire                _zz_registers_data_24;
  wire       [31:0]   _zz_registers_data_25;
  wire       [12:0]   _zz_registers_data_26;
  wire       [31:0]   _zz_registers_data_27;
  wire       [31:0]   _zz_registers_data_28;
  wire                _zz_registers_data_29;
  wire       [31:0]   _zz_registers_data_30;
  wire       [9:0]    _zz_registers_data_31;
  wire       [31:0]   _zz_registers_data_32;
  wire                _zz_registers_data_33;
  wire       [31:0]   _zz_registers_data_34;
  wire       [31:0]   _zz_registers_data_35;
  wire       [31:0]   _zz_registers_data_36;
  wire                _zz_registers_data_37;
  wire       [31:0]   _zz_registers_data_38;
  wire       [0:0]    _zz_registers_data_39;
  wire       [31:0]   _zz_registers_data_40;
  wire                _zz_registers_data_41;
  wire       [31:0]   _zz_registers_data_42;
  wire       [13:0]   _zz_registers_data_43;
  wire       [31:0]   _zz_registers_data_44;
  wire       [31:0]   _zz_registers_data_45;
  wire                _zz_registers_data_46;
  wire       [31:0]   _zz_registers_data_47;
  wire       [31:0]   _zz_registers_data_48;
  wire                _zz_registers_data_49;
  wire       [31:0]   _zz_registers_data_50;
  wire       [31:0]   _zz_registers_data_51;
  wire       [31:0]   _zz_registers_data_52;
  wire                _zz_registers_data_53;
  wire       [31:0]   _zz_registers_data_54;
  wire       [3:0]    _zz_registers_data_55;
  wire       [31:0]   _zz_registers_data_56;
  wire                _zz_registers_data_57;
  wire       [31:0]   _zz_registers_data_58;
  wire       [13:0]   _zz_registers_data_59;
  wire       [31:0]   _zz_registers_data_60;
  wire       [31:0]   _zz_registers_data_61;
  wire                _zz_registers_data_62;
  wire       [31:0]   _zz_registers_data_63;
  wire       [9:0]    _zz_registers_data_64;
  wire       [31:0]   _zz_registers_data_65;
  wire                _zz_registers_data_66;
  wire       [31:0]   _zz_registers_data_67;
  wire       [8:0]    _zz_registers_data_68;
  wire       [31:0]   _zz_registers_data_69;
  wire       [31:0]   _zz_registers_data_70;
  wire       [31:0]   _zz_registers_data_71;
  wire       [13:0]   _zz_registers_data_72;
  wire       [31:0]   _zz_registers_data_73;
  wire       [31:0]   _zz_registers_data_74;
  wire       [10:0]   _zz_registers_data_75;
  wire       [31:0]   _zz_registers_data_76;
  wire       [31:0]   _zz_registers_data_77;
  wire       [10:0]   _zz_registers_data_78;
  wire       [31:0]   _zz_registers_data_79;
  wire       [31:0]   _zz_registers_data_80;
  wire       [10:0]   _zz_registers_data_81;
  wire                _zz_registers_data_82;
  wire       [31:0]   _zz_registers_data_83;
  wire       [10:0]   _zz_registers_data_84;
  wire       [31:0]   _zz_registers_data_85;
  wire                _zz_registers_data_86;
  wire       [31:0]   _zz_registers_data_87;
  wire       [31:0]   _zz_registers_data_88;
  wire       [10:0]   _zz_windows_isConstant;
  wire       [10:0]   _zz_windows_isInput;
  wire       [10:0]   _zz_windows_isInput_1;
  wire       [10:0]   _zz_windows_isOutput;
  wire       [10:0]   _zz_windows_isOutput_1;
  wire       [31:0]   _zz_io_processor_direct_destination_limbs;
  wire       [0:0]    _zz_io_transfer_response_payload_error;
  wire       [5:0]    _zz_io_transfer_response_payload_error_1;
  wire       [3:0]    _zz__zz_io_processor_settings_grains;
  wire       [9:0]    _zz__zz_io_processor_settings_grains_1;
  wire       [9:0]    _zz__zz_io_processor_settings_grains_2;
  wire       [6:0]    _zz__zz_io_processor_settings_grains_3;
  wire                idle;
  wire                idleLoading;
  wire                idleLoaded;
  wire                wellFormed;
  reg        [13:0]   sizes_codeEnd;
  reg        [10:0]   sizes_constantEnd;
  reg        [10:0]   sizes_inputEnd;
  reg        [10:0]   sizes_scratchEnd;
  reg        [10:0]   sizes_dataEnd;
  reg        [8:0]    bits;
  reg        [31:0]   checksum;
  reg        [13:0]   entry;
  reg        [31:0]   budget;
  reg        [0:0]    interruptEnable;
  reg        [31:0]   registers_status;
  wire       [30:0]   registers_contents_0_1;
  wire       [0:0]    registers_contents_1_1;
  wire       [1:0]    registers_contents_2_1;
  wire       [0:0]    registers_contents_3_1;
  wire       [8:0]    registers_contents_4_1;
  wire       [12:0]   registers_contents_5_1;
  wire       [9:0]    registers_contents_6_1;
  wire       [31:0]   registers_contents_7_1;
  reg                 registers_writes_0;
  reg                 registers_writes_1;
  reg                 registers_writes_2;
  reg                 registers_writes_3;
  reg                 registers_writes_4;
  reg                 registers_writes_5;
  reg                 registers_writes_6;
  reg                 registers_writes_7;
  reg                 registers_writes_8;
  reg                 registers_writes_9;
  reg                 registers_readsRow;
  reg                 registers_reads_0;
  reg                 registers_reads_1;
  reg                 registers_reads_2;
  reg                 registers_reads_3;
  reg                 registers_reads_4;
  reg                 registers_reads_5;
  reg                 registers_reads_6;
  reg                 registers_reads_7;
  reg                 registers_reads_8;
  reg                 registers_reads_9;
  reg                 registers_reads_10;
  reg                 registers_reads_11;
  reg                 registers_reads_12;
  reg                 registers_reads_13;
  reg                 registers_reads_14;
  reg                 registers_reads_15;
  reg                 registers_reads_16;
  reg                 registers_reads_17;
  reg                 registers_reads_18;
  reg                 registers_reads_19;
  reg                 registers_reads_20;
  reg                 registers_reads_21;
  wire       [21:0]   _zz_registers_data;
  wire       [31:0]   registers_data;
  reg                 wrongPolynomial;
  reg                 imageFits;
  reg                 _zz_io_commands_beginLoad;
  reg                 _zz_io_commands_commit;
  reg                 _zz_io_commands_start;
  reg                 _zz_io_commands_wipe;
  reg                 _zz_io_commands_acknowledge;
  reg                 _zz_io_commands_claim;
  wire       [4:0]    windows_limb;
  wire       [3:0]    windows_slot;
  wire       [9:0]    windows_word;
  wire       [12:0]   windows_instruction;
  wire                windows_atSlot;
  wire                windows_atWord;
  wire                windows_atInstruction;
  wire                windows_isImageSlot;
  wire                windows_isConstant;
  wire                windows_isInput;
  wire                windows_isOutput;
  reg                 windows_writesCode;
  reg                 windows_writesSlot;
  reg                 windows_writesWord;
  reg                 windows_readsRow;
  reg                 windows_readsLimb;
  wire       [31:0]   windows_data;
  wire                granted_11;
  reg                 io_transfer_request_valid_regNext;
  reg        [2:0]    _zz_io_processor_settings_grains;
  reg                 _zz_io_interrupt;

  assign _zz_registers_writes_0 = (io_transfer_request_payload_data >>> 1);
  assign _zz_interruptEnable = io_transfer_request_payload_data;
  assign _zz_registers_writes_1 = (io_transfer_request_payload_data >>> 14);
  assign _zz_entry = io_transfer_request_payload_data;
  assign _zz_registers_writes_2 = (io_transfer_request_payload_data >>> 32);
  assign _zz_registers_writes_3 = (io_transfer_request_payload_data >>> 9);
  assign _zz_bits = io_transfer_request_payload_data;
  assign _zz_registers_writes_4 = (io_transfer_request_payload_data >>> 14);
  assign _zz_sizes_codeEnd = io_transfer_request_payload_data;
  assign _zz_registers_writes_5 = (io_transfer_request_payload_data >>> 11);
  assign _zz_sizes_constantEnd = io_transfer_request_payload_data;
  assign _zz_registers_writes_6 = (io_transfer_request_payload_data >>> 11);
  assign _zz_sizes_inputEnd = io_transfer_request_payload_data;
  assign _zz_registers_writes_7 = (io_transfer_request_payload_data >>> 11);
  assign _zz_sizes_scratchEnd = io_transfer_request_payload_data;
  assign _zz_registers_writes_8 = (io_transfer_request_payload_data >>> 11);
  assign _zz_sizes_dataEnd = io_transfer_request_payload_data;
  assign _zz_registers_writes_9 = (io_transfer_request_payload_data >>> 32);
  assign _zz_registers_data_4 = registers_contents_0_1;
  assign _zz_registers_data_3 = {1'd0, _zz_registers_data_4};
  assign _zz_registers_data_8 = registers_contents_1_1;
  assign _zz_registers_data_7 = {31'd0, _zz_registers_data_8};
  assign _zz_registers_data_13 = registers_contents_2_1;
  assign _zz_registers_data_12 = {30'd0, _zz_registers_data_13};
  assign _zz_registers_data_17 = registers_contents_3_1;
  assign _zz_registers_data_16 = {31'd0, _zz_registers_data_17};
  assign _zz_registers_data_22 = registers_contents_4_1;
  assign _zz_registers_data_21 = {23'd0, _zz_registers_data_22};
  assign _zz_registers_data_26 = registers_contents_5_1;
  assign _zz_registers_data_25 = {19'd0, _zz_registers_data_26};
  assign _zz_registers_data_31 = registers_contents_6_1;
  assign _zz_registers_data_30 = {22'd0, _zz_registers_data_31};
  assign _zz_registers_data_39 = interruptEnable;
  assign _zz_registers_data_38 = {31'd0, _zz_registers_data_39};
  assign _zz_registers_data_43 = entry;
  assign _zz_registers_data_42 = {18'd0, _zz_registers_data_43};
  assign _zz_registers_data_55 = supervisor_io_report_ending_cause;
  assign _zz_registers_data_54 = {28'd0, _zz_registers_data_55};
  assign _zz_registers_data_59 = supervisor_io_report_ending_address;
  assign _zz_registers_data_58 = {18'd0, _zz_registers_data_59};
  assign _zz_registers_data_64 = supervisor_io_report_ending_code;
  assign _zz_registers_data_63 = {22'd0, _zz_registers_data_64};
  assign _zz_registers_data_68 = bits;
  assign _zz_registers_data_67 = {23'd0, _zz_registers_data_68};
  assign _zz_registers_data_72 = sizes_codeEnd;
  assign _zz_registers_data_71 = {18'd0, _zz_registers_data_72};
  assign _zz_registers_data_75 = sizes_constantEnd;
  assign _zz_registers_data_74 = {21'd0, _zz_registers_data_75};
  assign _zz_registers_data_78 = sizes_inputEnd;
  assign _zz_registers_data_77 = {21'd0, _zz_registers_data_78};
  assign _zz_registers_data_81 = sizes_scratchEnd;
  assign _zz_registers_data_80 = {21'd0, _zz_registers_data_81};
  assign _zz_registers_data_84 = sizes_dataEnd;
  assign _zz_registers_data_83 = {21'd0, _zz_registers_data_84};
  assign _zz_windows_isConstant = {1'd0, windows_word};
  assign _zz_windows_isInput = {1'd0, windows_word};
  assign _zz_windows_isInput_1 = {1'd0, windows_word};
  assign _zz_windows_isOutput = {1'd0, windows_word};
  assign _zz_windows_isOutput_1 = {1'd0, windows_word};
  assign _zz_io_processor_direct_destination_limbs = (32'h00000001 <<< windows_limb);
  assign _zz__zz_io_processor_settings_grains = _zz__zz_io_processor_settings_grains_1[9 : 6];
  assign _zz__zz_io_processor_settings_grains_1 = ({1'b0,bits} + _zz__zz_io_processor_settings_grains_2);
  assign _zz__zz_io_processor_settings_grains_3 = {1'b0,6'h3f};
  assign _zz__zz_io_processor_settings_grains_2 = {3'd0, _zz__zz_io_processor_settings_grains_3};
  assign _zz__zz_registers_data = registers_reads_11;
  assign _zz__zz_registers_data_1 = {registers_reads_10,{registers_reads_9,{registers_reads_8,{registers_reads_7,{registers_reads_6,{registers_reads_5,{registers_reads_4,{registers_reads_3,{registers_reads_2,{registers_reads_1,registers_reads_0}}}}}}}}}};
  assign _zz_registers_data_1 = ((_zz_registers_data_2 ? _zz_registers_data_3 : _zz_registers_data_5) | (_zz_registers_data_6 ? _zz_registers_data_7 : _zz_registers_data_9));
  assign _zz_registers_data_10 = ((_zz_registers_data_11 ? _zz_registers_data_12 : _zz_registers_data_14) | (_zz_registers_data_15 ? _zz_registers_data_16 : _zz_registers_data_18));
  assign _zz_registers_data_19 = ((_zz_registers_data_20 ? _zz_registers_data_21 : _zz_registers_data_23) | (_zz_registers_data_24 ? _zz_registers_data_25 : _zz_registers_data_27));
  assign _zz_registers_data_28 = ((_zz_registers_data_29 ? _zz_registers_data_30 : _zz_registers_data_32) | (_zz_registers_data_33 ? _zz_registers_data_34 : _zz_registers_data_35));
  assign _zz_registers_data_36 = ((_zz_registers_data_37 ? _zz_registers_data_38 : _zz_registers_data_40) | (_zz_registers_data_41 ? _zz_registers_data_42 : _zz_registers_data_44));
  assign _zz_registers_data_45 = ((_zz_registers_data_46 ? _zz_registers_data_47 : _zz_registers_data_48) | (_zz_registers_data_49 ? _zz_registers_data_50 : _zz_registers_data_51));
  assign _zz_registers_data_52 = ((_zz_registers_data_53 ? _zz_registers_data_54 : _zz_registers_data_56) | (_zz_registers_data_57 ? _zz_registers_data_58 : _zz_registers_data_60));
  assign _zz_registers_data_61 = ((_zz_registers_data_62 ? _zz_registers_data_63 : _zz_registers_data_65) | (_zz_registers_data_66 ? _zz_registers_data_67 : _zz_registers_data_69));
  assign _zz_registers_data_70 = (_zz_registers_data[16] ? _zz_registers_data_71 : 32'h0);
  assign _zz_registers_data_73 = (_zz_registers_data[17] ? _zz_registers_data_74 : 32'h0);
  assign _zz_registers_data_76 = (_zz_registers_data[18] ? _zz_registers_data_77 : 32'h0);
  assign _zz_registers_data_79 = (_zz_registers_data[19] ? _zz_registers_data_80 : 32'h0);
  assign _zz_registers_data_82 = _zz_registers_data[20];
  assign _zz_registers_data_85 = 32'h0;
  assign _zz_registers_data_86 = _zz_registers_data[21];
  assign _zz_registers_data_87 = checksum;
  assign _zz_registers_data_88 = 32'h0;
  assign _zz_registers_data_2 = _zz_registers_data[0];
  assign _zz_registers_data_5 = 32'h0;
  assign _zz_registers_data_6 = _zz_registers_data[1];
  assign _zz_registers_data_9 = 32'h0;
  assign _zz_registers_data_11 = _zz_registers_data[2];
  assign _zz_registers_data_14 = 32'h0;
  assign _zz_registers_data_15 = _zz_registers_data[3];
  assign _zz_registers_data_18 = 32'h0;
  assign _zz_registers_data_20 = _zz_registers_data[4];
  assign _zz_registers_data_23 = 32'h0;
  assign _zz_registers_data_24 = _zz_registers_data[5];
  assign _zz_registers_data_27 = 32'h0;
  assign _zz_registers_data_29 = _zz_registers_data[6];
  assign _zz_registers_data_32 = 32'h0;
  assign _zz_registers_data_33 = _zz_registers_data[7];
  assign _zz_registers_data_34 = registers_contents_7_1;
  assign _zz_registers_data_35 = 32'h0;
  assign _zz_registers_data_37 = _zz_registers_data[8];
  assign _zz_registers_data_40 = 32'h0;
  assign _zz_registers_data_41 = _zz_registers_data[9];
  assign _zz_registers_data_44 = 32'h0;
  assign _zz_registers_data_46 = _zz_registers_data[10];
  assign _zz_registers_data_47 = budget;
  assign _zz_registers_data_48 = 32'h0;
  assign _zz_registers_data_49 = _zz_registers_data[11];
  assign _zz_registers_data_50 = supervisor_io_report_cycles;
  assign _zz_registers_data_51 = 32'h0;
  assign _zz_registers_data_53 = _zz_registers_data[12];
  assign _zz_registers_data_56 = 32'h0;
  assign _zz_registers_data_57 = _zz_registers_data[13];
  assign _zz_registers_data_60 = 32'h0;
  assign _zz_registers_data_62 = _zz_registers_data[14];
  assign _zz_registers_data_65 = 32'h0;
  assign _zz_registers_data_66 = _zz_registers_data[15];
  assign _zz_registers_data_69 = 32'h0;
  assign _zz_io_transfer_response_payload_error = registers_writes_6;
  assign _zz_io_transfer_response_payload_error_1 = {registers_writes_5,{registers_writes_4,{registers_writes_3,{registers_writes_2,{registers_writes_1,registers_writes_0}}}}};
  ecc19_fast_Supervisor supervisor (
    .io_commands_beginLoad             (_zz_io_commands_beginLoad                        ), //i
    .io_commands_commit                (_zz_io_commands_commit                           ), //i
    .io_commands_start                 (_zz_io_commands_start                            ), //i
    .io_commands_wipe                  (_zz_io_commands_wipe                             ), //i
    .io_commands_acknowledge           (_zz_io_commands_acknowledge                      ), //i
    .io_commands_claim                 (_zz_io_commands_claim                            ), //i
    .io_sizes_codeEnd                  (sizes_codeEnd[13:0]                              ), //i
    .io_sizes_constantEnd              (sizes_constantEnd[10:0]                          ), //i
    .io_sizes_inputEnd                 (sizes_inputEnd[10:0]                             ), //i
    .io_sizes_scratchEnd               (sizes_scratchEnd[10:0]                           ), //i
    .io_sizes_dataEnd                  (sizes_dataEnd[10:0]                              ), //i
    .io_report_busy                    (supervisor_io_report_busy                        ), //o
    .io_report_loading                 (supervisor_io_report_loading                     ), //o
    .io_report_loaded                  (supervisor_io_report_loaded                      ), //o
    .io_report_done                    (supervisor_io_report_done                        ), //o
    .io_report_claimed                 (supervisor_io_report_claimed                     ), //o
    .io_report_ending_cause            (supervisor_io_report_ending_cause[3:0]           ), //o
    .io_report_ending_address          (supervisor_io_report_ending_address[13:0]        ), //o
    .io_report_ending_code             (supervisor_io_report_ending_code[9:0]            ), //o
    .io_report_cycles                  (supervisor_io_report_cycles[31:0]                ), //o
    .io_running                        (supervisor_io_running                            ), //o
    .io_finished                       (io_processor_finished                            ), //i
    .io_ending_cause                   (io_processor_ending_cause[3:0]                   ), //i
    .io_ending_address                 (io_processor_ending_address[13:0]                ), //i
    .io_ending_code                    (io_processor_ending_code[9:0]                    ), //i
    .io_cycles                         (io_processor_cycles[31:0]                        ), //i
    .io_wiped_valid                    (supervisor_io_wiped_valid                        ), //o
    .io_wiped_payload_register_valid   (supervisor_io_wiped_payload_register_valid       ), //o
    .io_wiped_payload_register_payload (supervisor_io_wiped_payload_register_payload[4:0]), //o
    .io_wiped_payload_slot_valid       (supervisor_io_wiped_payload_slot_valid           ), //o
    .io_wiped_payload_slot_payload     (supervisor_io_wiped_payload_slot_payload[3:0]    ), //o
    .io_wiped_payload_data_valid       (supervisor_io_wiped_payload_data_valid           ), //o
    .io_wiped_payload_data_payload     (supervisor_io_wiped_payload_data_payload[10:0]   ), //o
    .io_wiped_payload_limbs            (supervisor_io_wiped_payload_limbs[7:0]           ), //o
    .clk                               (clk                                              ), //i
    .reset                             (reset                                            )  //i
  );
  assign idle = (! supervisor_io_report_busy);
  assign idleLoading = (idle && supervisor_io_report_loading);
  assign idleLoaded = (idle && supervisor_io_report_loaded);
  assign wellFormed = ((io_transfer_request_valid && (! io_transfer_request_payload_partial)) && (io_transfer_request_payload_address[1 : 0] == 2'b00));
  always @(*) begin
    registers_status = 32'h0;
    registers_status[0] = supervisor_io_report_busy;
    registers_status[1] = supervisor_io_report_loading;
    registers_status[2] = supervisor_io_report_loaded;
    registers_status[3] = supervisor_io_report_done;
    registers_status[4] = supervisor_io_report_claimed;
  end

  assign registers_contents_0_1 = 31'h45433139;
  assign registers_contents_1_1 = 1'b1;
  assign registers_contents_2_1 = 2'b11;
  assign registers_contents_3_1 = 1'b1;
  assign registers_contents_4_1 = 9'h100;
  assign registers_contents_5_1 = 13'h1000;
  assign registers_contents_6_1 = 10'h200;
  assign registers_contents_7_1 = registers_status;
  assign _zz_registers_data = {registers_reads_21,{registers_reads_20,{registers_reads_19,{registers_reads_18,{registers_reads_17,{registers_reads_16,{registers_reads_15,{registers_reads_14,{registers_reads_13,{registers_reads_12,{_zz__zz_registers_data,_zz__zz_registers_data_1}}}}}}}}}}};
  assign registers_data = ((((_zz_registers_data_1 | _zz_registers_data_10) | (_zz_registers_data_19 | _zz_registers_data_28)) | ((_zz_registers_data_36 | _zz_registers_data_45) | (_zz_registers_data_52 | _zz_registers_data_61))) | (((_zz_registers_data_70 | _zz_registers_data_73) | (_zz_registers_data_76 | _zz_registers_data_79)) | ((_zz_registers_data_82 ? _zz_registers_data_83 : _zz_registers_data_85) | (_zz_registers_data_86 ? _zz_registers_data_87 : _zz_registers_data_88))));
  assign windows_limb = io_transfer_request_payload_address[6 : 2];
  assign windows_slot = io_transfer_request_payload_address[10 : 7];
  assign windows_word = io_transfer_request_payload_address[16 : 7];
  assign windows_instruction = io_transfer_request_payload_address[14 : 2];
  assign windows_atSlot = ((io_transfer_request_payload_address[17 : 11] == 7'h02) && (windows_limb < 5'h08));
  assign windows_atWord = ((io_transfer_request_payload_address[17 : 17] == 1'b1) && (windows_limb < 5'h08));
  assign windows_atInstruction = ((io_transfer_request_payload_address[17 : 15] == 3'b001) && ({1'b0,windows_instruction} < 14'h1000));
  assign windows_isImageSlot = (windows_slot < 4'b1000);
  assign windows_isConstant = ((_zz_windows_isConstant < sizes_constantEnd) && ({1'b0,windows_word} < 11'h200));
  assign windows_isInput = ((sizes_constantEnd <= _zz_windows_isInput) && (_zz_windows_isInput_1 < sizes_inputEnd));
  assign windows_isOutput = ((sizes_scratchEnd <= _zz_windows_isOutput) && (_zz_windows_isOutput_1 < sizes_dataEnd));
  assign windows_data = (windows_readsLimb ? io_processor_direct_readData : 32'h0);
  assign io_processor_codeWrite_valid = windows_writesCode;
  assign io_processor_codeWrite_payload_address = {1'd0, windows_instruction};
  assign io_processor_codeWrite_payload_word = io_transfer_request_payload_data[18:0];
  assign io_processor_direct_readAddress = {1'd0, windows_word};
  assign io_processor_direct_readLimb = windows_limb[2:0];
  always @(*) begin
    io_processor_direct_destination_register_valid = 1'b0;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_register_valid = supervisor_io_wiped_payload_register_valid;
    end
  end

  always @(*) begin
    io_processor_direct_destination_register_payload = 5'bxxxxx;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_register_payload = supervisor_io_wiped_payload_register_payload;
    end
  end

  always @(*) begin
    io_processor_direct_destination_slot_valid = windows_writesSlot;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_slot_valid = supervisor_io_wiped_payload_slot_valid;
    end
  end

  always @(*) begin
    io_processor_direct_destination_slot_payload = windows_slot;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_slot_payload = supervisor_io_wiped_payload_slot_payload;
    end
  end

  always @(*) begin
    io_processor_direct_destination_data_valid = windows_writesWord;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_data_valid = supervisor_io_wiped_payload_data_valid;
    end
  end

  always @(*) begin
    io_processor_direct_destination_data_payload = {1'd0, windows_word};
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_data_payload = supervisor_io_wiped_payload_data_payload;
    end
  end

  always @(*) begin
    io_processor_direct_destination_limbs = _zz_io_processor_direct_destination_limbs[7:0];
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_limbs = supervisor_io_wiped_payload_limbs;
    end
  end

  assign io_processor_direct_writeData = ((windows_writesSlot || windows_writesWord) ? io_transfer_request_payload_data : 32'h0);
  assign granted_11 = (|{_zz_io_commands_claim,{_zz_io_commands_acknowledge,{_zz_io_commands_wipe,{_zz_io_commands_start,{_zz_io_commands_commit,_zz_io_commands_beginLoad}}}}});
  assign io_transfer_response_valid = io_transfer_request_valid_regNext;
  assign io_transfer_response_payload_error = (! (|{windows_readsRow,{windows_writesWord,{windows_writesSlot,{windows_writesCode,{granted_11,{registers_readsRow,{registers_writes_9,{registers_writes_8,{registers_writes_7,{_zz_io_transfer_response_payload_error,_zz_io_transfer_response_payload_error_1}}}}}}}}}}));
  assign io_transfer_response_payload_data = (registers_data | windows_data);
  assign io_processor_settings_sizes_codeEnd = sizes_codeEnd;
  assign io_processor_settings_sizes_constantEnd = sizes_constantEnd;
  assign io_processor_settings_sizes_inputEnd = sizes_inputEnd;
  assign io_processor_settings_sizes_scratchEnd = sizes_scratchEnd;
  assign io_processor_settings_sizes_dataEnd = sizes_dataEnd;
  assign io_processor_settings_grains = _zz_io_processor_settings_grains;
  assign io_processor_settings_entry = entry;
  assign io_processor_settings_budget = budget;
  assign io_processor_running = supervisor_io_running;
  assign io_interrupt = _zz_io_interrupt;
  always @(posedge clk) begin
    if(reset) begin
      sizes_codeEnd <= 14'h0;
      sizes_constantEnd <= 11'h0;
      sizes_inputEnd <= 11'h0;
      sizes_scratchEnd <= 11'h0;
      sizes_dataEnd <= 11'h0;
      bits <= 9'h0;
      checksum <= 32'h0;
      entry <= 14'h0;
      budget <= 32'h00989680;
      interruptEnable <= 1'b0;
      registers_writes_0 <= 1'b0;
      registers_writes_1 <= 1'b0;
      registers_writes_2 <= 1'b0;
      registers_writes_3 <= 1'b0;
      registers_writes_4 <= 1'b0;
      registers_writes_5 <= 1'b0;
      registers_writes_6 <= 1'b0;
      registers_writes_7 <= 1'b0;
      registers_writes_8 <= 1'b0;
      registers_writes_9 <= 1'b0;
      registers_readsRow <= 1'b0;
      registers_reads_0 <= 1'b0;
      registers_reads_1 <= 1'b0;
      registers_reads_2 <= 1'b0;
      registers_reads_3 <= 1'b0;
      registers_reads_4 <= 1'b0;
      registers_reads_5 <= 1'b0;
      registers_reads_6 <= 1'b0;
      registers_reads_7 <= 1'b0;
      registers_reads_8 <= 1'b0;
      registers_reads_9 <= 1'b0;
      registers_reads_10 <= 1'b0;
      registers_reads_11 <= 1'b0;
      registers_reads_12 <= 1'b0;
      registers_reads_13 <= 1'b0;
      registers_reads_14 <= 1'b0;
      registers_reads_15 <= 1'b0;
      registers_reads_16 <= 1'b0;
      registers_reads_17 <= 1'b0;
      registers_reads_18 <= 1'b0;
      registers_reads_19 <= 1'b0;
      registers_reads_20 <= 1'b0;
      registers_reads_21 <= 1'b0;
      wrongPolynomial <= 1'b0;
      _zz_io_commands_beginLoad <= 1'b0;
      _zz_io_commands_commit <= 1'b0;
      _zz_io_commands_start <= 1'b0;
      _zz_io_commands_wipe <= 1'b0;
      _zz_io_commands_acknowledge <= 1'b0;
      _zz_io_commands_claim <= 1'b0;
      windows_writesCode <= 1'b0;
      windows_writesSlot <= 1'b0;
      windows_writesWord <= 1'b0;
      windows_readsRow <= 1'b0;
      windows_readsLimb <= 1'b0;
      io_transfer_request_valid_regNext <= 1'b0;
      _zz_io_interrupt <= 1'b0;
    end else begin
      registers_writes_0 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00028) && 1'b1) && (_zz_registers_writes_0 == 32'h0)));
      if(registers_writes_0) begin
        interruptEnable <= _zz_interruptEnable[0:0];
      end
      registers_writes_1 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h0002c) && idle) && (_zz_registers_writes_1 == 32'h0)));
      if(registers_writes_1) begin
        entry <= _zz_entry[13:0];
      end
      registers_writes_2 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00030) && idle) && (_zz_registers_writes_2 == 32'h0)));
      if(registers_writes_2) begin
        budget <= io_transfer_request_payload_data;
      end
      registers_writes_3 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00050) && idleLoading) && (_zz_registers_writes_3 == 32'h0)));
      if(registers_writes_3) begin
        bits <= _zz_bits[8:0];
      end
      registers_writes_4 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00054) && idleLoading) && (_zz_registers_writes_4 == 32'h0)));
      if(registers_writes_4) begin
        sizes_codeEnd <= _zz_sizes_codeEnd[13:0];
      end
      registers_writes_5 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00058) && idleLoading) && (_zz_registers_writes_5 == 32'h0)));
      if(registers_writes_5) begin
        sizes_constantEnd <= _zz_sizes_constantEnd[10:0];
      end
      registers_writes_6 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h0005c) && idleLoading) && (_zz_registers_writes_6 == 32'h0)));
      if(registers_writes_6) begin
        sizes_inputEnd <= _zz_sizes_inputEnd[10:0];
      end
      registers_writes_7 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00060) && idleLoading) && (_zz_registers_writes_7 == 32'h0)));
      if(registers_writes_7) begin
        sizes_scratchEnd <= _zz_sizes_scratchEnd[10:0];
      end
      registers_writes_8 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00064) && idleLoading) && (_zz_registers_writes_8 == 32'h0)));
      if(registers_writes_8) begin
        sizes_dataEnd <= _zz_sizes_dataEnd[10:0];
      end
      registers_writes_9 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00068) && idleLoading) && (_zz_registers_writes_9 == 32'h0)));
      if(registers_writes_9) begin
        checksum <= io_transfer_request_payload_data;
      end
      registers_readsRow <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address[17 : 7] == 11'h0));
      registers_reads_0 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0));
      registers_reads_1 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00004));
      registers_reads_2 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00008));
      registers_reads_3 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0000c));
      registers_reads_4 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00010));
      registers_reads_5 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00014));
      registers_reads_6 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00018));
      registers_reads_7 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00024));
      registers_reads_8 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00028));
      registers_reads_9 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0002c));
      registers_reads_10 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00030));
      registers_reads_11 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00034));
      registers_reads_12 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00038));
      registers_reads_13 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0003c));
      registers_reads_14 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00040));
      registers_reads_15 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00050));
      registers_reads_16 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00054));
      registers_reads_17 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00058));
      registers_reads_18 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0005c));
      registers_reads_19 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00060));
      registers_reads_20 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00064));
      registers_reads_21 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00068));
      _zz_io_commands_beginLoad <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000001)) && 1'b1));
      _zz_io_commands_commit <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000002)) && (idleLoading && imageFits)));
      _zz_io_commands_start <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000003)) && idleLoaded));
      _zz_io_commands_wipe <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000004)) && 1'b1));
      _zz_io_commands_acknowledge <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000005)) && 1'b1));
      _zz_io_commands_claim <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000006)) && 1'b1));
      if(_zz_io_commands_beginLoad) begin
        checksum <= 32'h0;
      end
      windows_writesCode <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && ((windows_atInstruction && idleLoading) && (io_transfer_request_payload_data[31 : 19] == 13'h0)));
      windows_writesSlot <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (windows_atSlot && ((idleLoading && windows_isImageSlot) || (idleLoaded && (windows_slot == 4'b1000)))));
      windows_writesWord <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (windows_atWord && ((idleLoading && windows_isConstant) || (idleLoaded && windows_isInput))));
      windows_readsRow <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (((io_transfer_request_payload_address[17 : 17] == 1'b1) && idleLoaded) && windows_isOutput));
      windows_readsLimb <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && ((windows_atWord && idleLoaded) && windows_isOutput));
      if(_zz_io_commands_beginLoad) begin
        wrongPolynomial <= 1'b0;
      end
      io_transfer_request_valid_regNext <= io_transfer_request_valid;
      _zz_io_interrupt <= (supervisor_io_report_done && interruptEnable[0]);
    end
  end

  always @(posedge clk) begin
    imageFits <= (((&{(sizes_dataEnd <= 11'h200),{(sizes_scratchEnd <= sizes_dataEnd),{(sizes_inputEnd <= sizes_scratchEnd),(sizes_constantEnd <= sizes_inputEnd)}}}) && (sizes_codeEnd <= 14'h1000)) && ((bits != 9'h0) && (bits <= 9'h100)));
    _zz_io_processor_settings_grains <= _zz__zz_io_processor_settings_grains[2:0];
  end


endmodule

module ecc19_fast_OverlappedBackend (
  input  wire          io_running,
  input  wire [2:0]    io_grains,
  input  wire          io_direct_destination_register_valid,
  input  wire [4:0]    io_direct_destination_register_payload,
  input  wire          io_direct_destination_slot_valid,
  input  wire [3:0]    io_direct_destination_slot_payload,
  input  wire          io_direct_destination_data_valid,
  input  wire [10:0]   io_direct_destination_data_payload,
  input  wire [7:0]    io_direct_destination_limbs,
  input  wire [31:0]   io_direct_writeData,
  input  wire [10:0]   io_direct_readAddress,
  input  wire [2:0]    io_direct_readLimb,
  output wire [31:0]   io_direct_readData,
  input  wire [13:0]   io_op_address,
  input  wire [18:0]   io_op_word,
  input  wire [4:0]    io_op_sources_a,
  input  wire [4:0]    io_op_sources_b,
  input  wire          io_op_sources_readsA,
  input  wire          io_op_sources_readsB,
  input  wire          io_op_sources_readsSlot,
  input  wire [3:0]    io_op_sources_slot,
  input  wire          io_op_sources_selects,
  input  wire          io_op_sources_modulus_p,
  input  wire          io_op_sources_modulus_n,
  input  wire [4:0]    io_op_effect_rd,
  input  wire          io_op_effect_writesRegister,
  input  wire          io_op_effect_last,
  input  wire          io_op_effect_keeps,
  input  wire          io_op_effect_keepsPower,
  input  wire          io_op_effect_loads,
  input  wire          io_op_effect_stores,
  input  wire          io_op_effect_subtracts,
  input  wire          io_op_effect_multiplies,
  input  wire          io_op_effect_inverts,
  input  wire          io_op_effect_accumulates,
  input  wire [1:0]    io_op_effect_squarings,
  input  wire          io_op_effect_testsEqual,
  input  wire          io_op_effect_testsLess,
  input  wire          io_op_effect_bitToFlag,
  input  wire          io_op_effect_bitXorFlag,
  input  wire          io_op_effect_bitIntoIndex,
  input  wire          io_op_effect_setsPointer,
  input  wire          io_op_effect_addsPointer,
  input  wire          io_op_effect_setsIndex,
  input  wire          io_op_effect_addsIndex,
  input  wire          io_op_control_jumpsIfSet,
  input  wire          io_op_control_jumpsIfClear,
  input  wire          io_op_control_calls,
  input  wire          io_op_control_returns,
  input  wire          io_op_control_loops,
  input  wire          io_op_control_endsLoop,
  input  wire          io_op_control_halts,
  input  wire          io_op_control_fails,
  input  wire          io_op_control_beyondCode,
  input  wire          io_op_control_illegal,
  input  wire          io_op_hasDestination,
  input  wire          io_op_readsFlag,
  input  wire          io_op_indexed,
  output wire          io_mayIssue,
  input  wire          io_committed_valid,
  input  wire [4:0]    io_committed_payload_effect_rd,
  input  wire          io_committed_payload_effect_writesRegister,
  input  wire          io_committed_payload_effect_last,
  input  wire          io_committed_payload_effect_keeps,
  input  wire          io_committed_payload_effect_keepsPower,
  input  wire          io_committed_payload_effect_loads,
  input  wire          io_committed_payload_effect_stores,
  input  wire          io_committed_payload_effect_subtracts,
  input  wire          io_committed_payload_effect_multiplies,
  input  wire          io_committed_payload_effect_inverts,
  input  wire          io_committed_payload_effect_accumulates,
  input  wire [1:0]    io_committed_payload_effect_squarings,
  input  wire          io_committed_payload_effect_testsEqual,
  input  wire          io_committed_payload_effect_testsLess,
  input  wire          io_committed_payload_effect_bitToFlag,
  input  wire          io_committed_payload_effect_bitXorFlag,
  input  wire          io_committed_payload_effect_bitIntoIndex,
  input  wire          io_committed_payload_effect_setsPointer,
  input  wire          io_committed_payload_effect_addsPointer,
  input  wire          io_committed_payload_effect_setsIndex,
  input  wire          io_committed_payload_effect_addsIndex,
  input  wire [9:0]    io_committed_payload_argument,
  output wire          io_flag,
  output wire [9:0]    io_index,
  output wire          io_retired_valid,
  output wire [4:0]    io_retired_payload_register,
  output wire [255:0]  io_retired_payload_value,
  output wire          io_retired_payload_last,
  output wire          io_empty,
  input  wire          clk,
  input  wire          reset
);

  wire                scoreboard_io_mayIssue;
  wire                scoreboard_io_ahead_productIsNext;
  wire                scoreboard_io_ahead_delivers;
  wire       [2:0]    scoreboard_io_ahead_grains;
  wire                scoreboard_io_multiplier_active;
  wire                scoreboard_io_multiplier_delivery_valid;
  wire       [4:0]    scoreboard_io_multiplier_delivery_payload_rd;
  wire                scoreboard_io_multiplier_delivery_payload_modulus_p;
  wire                scoreboard_io_multiplier_delivery_payload_modulus_n;
  wire                scoreboard_io_inverter_active;
  wire                scoreboard_io_inverter_delivery_valid;
  wire       [4:0]    scoreboard_io_inverter_delivery_payload_rd;
  wire                scoreboard_io_inverter_delivery_payload_modulus_p;
  wire                scoreboard_io_inverter_delivery_payload_modulus_n;
  wire                datapath_io_flag;
  wire       [9:0]    datapath_io_index;
  wire                datapath_io_retired_valid;
  wire       [4:0]    datapath_io_retired_payload_register;
  wire       [255:0]  datapath_io_retired_payload_value;
  wire                datapath_io_retired_payload_last;
  wire                datapath_io_promised_valid;
  wire       [4:0]    datapath_io_promised_payload;
  wire                datapath_io_empty;
  wire       [31:0]   datapath_io_direct_readData;

  ecc19_fast_Scoreboard scoreboard (
    .io_running                               (io_running                                         ), //i
    .io_grains                                (io_grains[2:0]                                     ), //i
    .io_op_address                            (io_op_address[13:0]                                ), //i
    .io_op_word                               (io_op_word[18:0]                                   ), //i
    .io_op_sources_a                          (io_op_sources_a[4:0]                               ), //i
    .io_op_sources_b                          (io_op_sources_b[4:0]                               ), //i
    .io_op_sources_readsA                     (io_op_sources_readsA                               ), //i
    .io_op_sources_readsB                     (io_op_sources_readsB                               ), //i
    .io_op_sources_readsSlot                  (io_op_sources_readsSlot                            ), //i
    .io_op_sources_slot                       (io_op_sources_slot[3:0]                            ), //i
    .io_op_sources_selects                    (io_op_sources_selects                              ), //i
    .io_op_sources_modulus_p                  (io_op_sources_modulus_p                            ), //i
    .io_op_sources_modulus_n                  (io_op_sources_modulus_n                            ), //i
    .io_op_effect_rd                          (io_op_effect_rd[4:0]                               ), //i
    .io_op_effect_writesRegister              (io_op_effect_writesRegister                        ), //i
    .io_op_effect_last                        (io_op_effect_last                                  ), //i
    .io_op_effect_keeps                       (io_op_effect_keeps                                 ), //i
    .io_op_effect_keepsPower                  (io_op_effect_keepsPower                            ), //i
    .io_op_effect_loads                       (io_op_effect_loads                                 ), //i
    .io_op_effect_stores                      (io_op_effect_stores                                ), //i
    .io_op_effect_subtracts                   (io_op_effect_subtracts                             ), //i
    .io_op_effect_multiplies                  (io_op_effect_multiplies                            ), //i
    .io_op_effect_inverts                     (io_op_effect_inverts                               ), //i
    .io_op_effect_accumulates                 (io_op_effect_accumulates                           ), //i
    .io_op_effect_squarings                   (io_op_effect_squarings[1:0]                        ), //i
    .io_op_effect_testsEqual                  (io_op_effect_testsEqual                            ), //i
    .io_op_effect_testsLess                   (io_op_effect_testsLess                             ), //i
    .io_op_effect_bitToFlag                   (io_op_effect_bitToFlag                             ), //i
    .io_op_effect_bitXorFlag                  (io_op_effect_bitXorFlag                            ), //i
    .io_op_effect_bitIntoIndex                (io_op_effect_bitIntoIndex                          ), //i
    .io_op_effect_setsPointer                 (io_op_effect_setsPointer                           ), //i
    .io_op_effect_addsPointer                 (io_op_effect_addsPointer                           ), //i
    .io_op_effect_setsIndex                   (io_op_effect_setsIndex                             ), //i
    .io_op_effect_addsIndex                   (io_op_effect_addsIndex                             ), //i
    .io_op_control_jumpsIfSet                 (io_op_control_jumpsIfSet                           ), //i
    .io_op_control_jumpsIfClear               (io_op_control_jumpsIfClear                         ), //i
    .io_op_control_calls                      (io_op_control_calls                                ), //i
    .io_op_control_returns                    (io_op_control_returns                              ), //i
    .io_op_control_loops                      (io_op_control_loops                                ), //i
    .io_op_control_endsLoop                   (io_op_control_endsLoop                             ), //i
    .io_op_control_halts                      (io_op_control_halts                                ), //i
    .io_op_control_fails                      (io_op_control_fails                                ), //i
    .io_op_control_beyondCode                 (io_op_control_beyondCode                           ), //i
    .io_op_control_illegal                    (io_op_control_illegal                              ), //i
    .io_op_hasDestination                     (io_op_hasDestination                               ), //i
    .io_op_readsFlag                          (io_op_readsFlag                                    ), //i
    .io_op_indexed                            (io_op_indexed                                      ), //i
    .io_mayIssue                              (scoreboard_io_mayIssue                             ), //o
    .io_commits                               (io_committed_valid                                 ), //i
    .io_written_valid                         (datapath_io_promised_valid                         ), //i
    .io_written_payload                       (datapath_io_promised_payload[4:0]                  ), //i
    .io_ahead_productIsNext                   (scoreboard_io_ahead_productIsNext                  ), //o
    .io_ahead_delivers                        (scoreboard_io_ahead_delivers                       ), //o
    .io_ahead_grains                          (scoreboard_io_ahead_grains[2:0]                    ), //o
    .io_multiplier_active                     (scoreboard_io_multiplier_active                    ), //o
    .io_multiplier_delivery_valid             (scoreboard_io_multiplier_delivery_valid            ), //o
    .io_multiplier_delivery_payload_rd        (scoreboard_io_multiplier_delivery_payload_rd[4:0]  ), //o
    .io_multiplier_delivery_payload_modulus_p (scoreboard_io_multiplier_delivery_payload_modulus_p), //o
    .io_multiplier_delivery_payload_modulus_n (scoreboard_io_multiplier_delivery_payload_modulus_n), //o
    .io_inverter_active                       (scoreboard_io_inverter_active                      ), //o
    .io_inverter_delivery_valid               (scoreboard_io_inverter_delivery_valid              ), //o
    .io_inverter_delivery_payload_rd          (scoreboard_io_inverter_delivery_payload_rd[4:0]    ), //o
    .io_inverter_delivery_payload_modulus_p   (scoreboard_io_inverter_delivery_payload_modulus_p  ), //o
    .io_inverter_delivery_payload_modulus_n   (scoreboard_io_inverter_delivery_payload_modulus_n  ), //o
    .clk                                      (clk                                                ), //i
    .reset                                    (reset                                              )  //i
  );
  ecc19_fast_Datapath datapath (
    .io_running                                 (io_running                                         ), //i
    .io_sources_a                               (io_op_sources_a[4:0]                               ), //i
    .io_sources_b                               (io_op_sources_b[4:0]                               ), //i
    .io_sources_readsA                          (io_op_sources_readsA                               ), //i
    .io_sources_readsB                          (io_op_sources_readsB                               ), //i
    .io_sources_readsSlot                       (io_op_sources_readsSlot                            ), //i
    .io_sources_slot                            (io_op_sources_slot[3:0]                            ), //i
    .io_sources_selects                         (io_op_sources_selects                              ), //i
    .io_sources_modulus_p                       (io_op_sources_modulus_p                            ), //i
    .io_sources_modulus_n                       (io_op_sources_modulus_n                            ), //i
    .io_committed_valid                         (io_committed_valid                                 ), //i
    .io_committed_payload_effect_rd             (io_committed_payload_effect_rd[4:0]                ), //i
    .io_committed_payload_effect_writesRegister (io_committed_payload_effect_writesRegister         ), //i
    .io_committed_payload_effect_last           (io_committed_payload_effect_last                   ), //i
    .io_committed_payload_effect_keeps          (io_committed_payload_effect_keeps                  ), //i
    .io_committed_payload_effect_keepsPower     (io_committed_payload_effect_keepsPower             ), //i
    .io_committed_payload_effect_loads          (io_committed_payload_effect_loads                  ), //i
    .io_committed_payload_effect_stores         (io_committed_payload_effect_stores                 ), //i
    .io_committed_payload_effect_subtracts      (io_committed_payload_effect_subtracts              ), //i
    .io_committed_payload_effect_multiplies     (io_committed_payload_effect_multiplies             ), //i
    .io_committed_payload_effect_inverts        (io_committed_payload_effect_inverts                ), //i
    .io_committed_payload_effect_accumulates    (io_committed_payload_effect_accumulates            ), //i
    .io_committed_payload_effect_squarings      (io_committed_payload_effect_squarings[1:0]         ), //i
    .io_committed_payload_effect_testsEqual     (io_committed_payload_effect_testsEqual             ), //i
    .io_committed_payload_effect_testsLess      (io_committed_payload_effect_testsLess              ), //i
    .io_committed_payload_effect_bitToFlag      (io_committed_payload_effect_bitToFlag              ), //i
    .io_committed_payload_effect_bitXorFlag     (io_committed_payload_effect_bitXorFlag             ), //i
    .io_committed_payload_effect_bitIntoIndex   (io_committed_payload_effect_bitIntoIndex           ), //i
    .io_committed_payload_effect_setsPointer    (io_committed_payload_effect_setsPointer            ), //i
    .io_committed_payload_effect_addsPointer    (io_committed_payload_effect_addsPointer            ), //i
    .io_committed_payload_effect_setsIndex      (io_committed_payload_effect_setsIndex              ), //i
    .io_committed_payload_effect_addsIndex      (io_committed_payload_effect_addsIndex              ), //i
    .io_committed_payload_argument              (io_committed_payload_argument[9:0]                 ), //i
    .io_multiplier_active                       (scoreboard_io_multiplier_active                    ), //i
    .io_multiplier_delivery_valid               (scoreboard_io_multiplier_delivery_valid            ), //i
    .io_multiplier_delivery_payload_rd          (scoreboard_io_multiplier_delivery_payload_rd[4:0]  ), //i
    .io_multiplier_delivery_payload_modulus_p   (scoreboard_io_multiplier_delivery_payload_modulus_p), //i
    .io_multiplier_delivery_payload_modulus_n   (scoreboard_io_multiplier_delivery_payload_modulus_n), //i
    .io_inverter_active                         (scoreboard_io_inverter_active                      ), //i
    .io_inverter_delivery_valid                 (scoreboard_io_inverter_delivery_valid              ), //i
    .io_inverter_delivery_payload_rd            (scoreboard_io_inverter_delivery_payload_rd[4:0]    ), //i
    .io_inverter_delivery_payload_modulus_p     (scoreboard_io_inverter_delivery_payload_modulus_p  ), //i
    .io_inverter_delivery_payload_modulus_n     (scoreboard_io_inverter_delivery_payload_modulus_n  ), //i
    .io_flag                                    (datapath_io_flag                                   ), //o
    .io_index                                   (datapath_io_index[9:0]                             ), //o
    .io_retired_valid                           (datapath_io_retired_valid                          ), //o
    .io_retired_payload_register                (datapath_io_retired_payload_register[4:0]          ), //o
    .io_retired_payload_value                   (datapath_io_retired_payload_value[255:0]           ), //o
    .io_retired_payload_last                    (datapath_io_retired_payload_last                   ), //o
    .io_promised_valid                          (datapath_io_promised_valid                         ), //o
    .io_promised_payload                        (datapath_io_promised_payload[4:0]                  ), //o
    .io_ahead_productIsNext                     (scoreboard_io_ahead_productIsNext                  ), //i
    .io_ahead_delivers                          (scoreboard_io_ahead_delivers                       ), //i
    .io_ahead_grains                            (scoreboard_io_ahead_grains[2:0]                    ), //i
    .io_empty                                   (datapath_io_empty                                  ), //o
    .io_direct_destination_register_valid       (io_direct_destination_register_valid               ), //i
    .io_direct_destination_register_payload     (io_direct_destination_register_payload[4:0]        ), //i
    .io_direct_destination_slot_valid           (io_direct_destination_slot_valid                   ), //i
    .io_direct_destination_slot_payload         (io_direct_destination_slot_payload[3:0]            ), //i
    .io_direct_destination_data_valid           (io_direct_destination_data_valid                   ), //i
    .io_direct_destination_data_payload         (io_direct_destination_data_payload[10:0]           ), //i
    .io_direct_destination_limbs                (io_direct_destination_limbs[7:0]                   ), //i
    .io_direct_writeData                        (io_direct_writeData[31:0]                          ), //i
    .io_direct_readAddress                      (io_direct_readAddress[10:0]                        ), //i
    .io_direct_readLimb                         (io_direct_readLimb[2:0]                            ), //i
    .io_direct_readData                         (datapath_io_direct_readData[31:0]                  ), //o
    .clk                                        (clk                                                ), //i
    .reset                                      (reset                                              )  //i
  );
  assign io_mayIssue = scoreboard_io_mayIssue;
  assign io_direct_readData = datapath_io_direct_readData;
  assign io_flag = datapath_io_flag;
  assign io_index = datapath_io_index;
  assign io_retired_valid = datapath_io_retired_valid;
  assign io_retired_payload_register = datapath_io_retired_payload_register;
  assign io_retired_payload_value = datapath_io_retired_payload_value;
  assign io_retired_payload_last = datapath_io_retired_payload_last;
  assign io_empty = ((datapath_io_empty && (! scoreboard_io_multiplier_active)) && (! scoreboard_io_inverter_active));

endmodule

module ecc19_fast_Sequencer (
  input  wire          io_running,
  input  wire [13:0]   io_entry,
  input  wire [31:0]   io_budget,
  input  wire [13:0]   io_sizes_codeEnd,
  input  wire [10:0]   io_sizes_constantEnd,
  input  wire [10:0]   io_sizes_inputEnd,
  input  wire [10:0]   io_sizes_scratchEnd,
  input  wire [10:0]   io_sizes_dataEnd,
  input  wire          io_flag,
  input  wire [9:0]    io_index,
  input  wire          io_ops_valid,
  output wire          io_ops_ready,
  input  wire [13:0]   io_ops_payload_address,
  input  wire [18:0]   io_ops_payload_word,
  input  wire [4:0]    io_ops_payload_sources_a,
  input  wire [4:0]    io_ops_payload_sources_b,
  input  wire          io_ops_payload_sources_readsA,
  input  wire          io_ops_payload_sources_readsB,
  input  wire          io_ops_payload_sources_readsSlot,
  input  wire [3:0]    io_ops_payload_sources_slot,
  input  wire          io_ops_payload_sources_selects,
  input  wire          io_ops_payload_sources_modulus_p,
  input  wire          io_ops_payload_sources_modulus_n,
  input  wire [4:0]    io_ops_payload_effect_rd,
  input  wire          io_ops_payload_effect_writesRegister,
  input  wire          io_ops_payload_effect_last,
  input  wire          io_ops_payload_effect_keeps,
  input  wire          io_ops_payload_effect_keepsPower,
  input  wire          io_ops_payload_effect_loads,
  input  wire          io_ops_payload_effect_stores,
  input  wire          io_ops_payload_effect_subtracts,
  input  wire          io_ops_payload_effect_multiplies,
  input  wire          io_ops_payload_effect_inverts,
  input  wire          io_ops_payload_effect_accumulates,
  input  wire [1:0]    io_ops_payload_effect_squarings,
  input  wire          io_ops_payload_effect_testsEqual,
  input  wire          io_ops_payload_effect_testsLess,
  input  wire          io_ops_payload_effect_bitToFlag,
  input  wire          io_ops_payload_effect_bitXorFlag,
  input  wire          io_ops_payload_effect_bitIntoIndex,
  input  wire          io_ops_payload_effect_setsPointer,
  input  wire          io_ops_payload_effect_addsPointer,
  input  wire          io_ops_payload_effect_setsIndex,
  input  wire          io_ops_payload_effect_addsIndex,
  input  wire          io_ops_payload_control_jumpsIfSet,
  input  wire          io_ops_payload_control_jumpsIfClear,
  input  wire          io_ops_payload_control_calls,
  input  wire          io_ops_payload_control_returns,
  input  wire          io_ops_payload_control_loops,
  input  wire          io_ops_payload_control_endsLoop,
  input  wire          io_ops_payload_control_halts,
  input  wire          io_ops_payload_control_fails,
  input  wire          io_ops_payload_control_beyondCode,
  input  wire          io_ops_payload_control_illegal,
  input  wire          io_ops_payload_hasDestination,
  input  wire          io_ops_payload_readsFlag,
  input  wire          io_ops_payload_indexed,
  input  wire          io_mayIssue,
  output wire          io_redirect_valid,
  output wire [13:0]   io_redirect_payload,
  output wire          io_committed_valid,
  output wire [4:0]    io_committed_payload_effect_rd,
  output reg           io_committed_payload_effect_writesRegister,
  output wire          io_committed_payload_effect_last,
  output wire          io_committed_payload_effect_keeps,
  output wire          io_committed_payload_effect_keepsPower,
  output wire          io_committed_payload_effect_loads,
  output reg           io_committed_payload_effect_stores,
  output wire          io_committed_payload_effect_subtracts,
  output wire          io_committed_payload_effect_multiplies,
  output wire          io_committed_payload_effect_inverts,
  output wire          io_committed_payload_effect_accumulates,
  output wire [1:0]    io_committed_payload_effect_squarings,
  output wire          io_committed_payload_effect_testsEqual,
  output wire          io_committed_payload_effect_testsLess,
  output wire          io_committed_payload_effect_bitToFlag,
  output wire          io_committed_payload_effect_bitXorFlag,
  output wire          io_committed_payload_effect_bitIntoIndex,
  output wire          io_committed_payload_effect_setsPointer,
  output wire          io_committed_payload_effect_addsPointer,
  output wire          io_committed_payload_effect_setsIndex,
  output wire          io_committed_payload_effect_addsIndex,
  output reg  [9:0]    io_committed_payload_argument,
  output reg           io_stopped,
  output reg  [3:0]    io_ending_cause,
  output reg  [13:0]   io_ending_address,
  output reg  [9:0]    io_ending_code,
  input  wire          clk,
  input  wire          reset
);

  wire       [10:0]   _zz_dataAddress;
  wire       [10:0]   _zz_dataAddress_1;
  wire       [9:0]    _zz_dataAddress_2;
  wire       [10:0]   _zz_dataAddress_3;
  wire       [9:0]    _zz_dataAddress_4;
  wire       [9:0]    _zz_io_committed_payload_argument;
  wire       [4:0]    _zz_io_committed_payload_argument_1;
  wire       [13:0]   _zz_io_redirect_payload_1;
  wire       [12:0]   _zz_io_redirect_payload_2;
  wire       [3:0]    _zz_io_ending_cause_3;
  wire       [3:0]    _zz_io_ending_cause_4;
  wire       [3:0]    _zz_io_ending_cause_5;
  wire       [3:0]    _zz_io_ending_cause_6;
  wire       [3:0]    _zz_io_ending_cause_7;
  wire       [3:0]    _zz_io_ending_cause_8;
  wire       [3:0]    _zz_io_ending_cause_9;
  wire       [3:0]    _zz_io_ending_cause_10;
  reg        [13:0]   returnAddresses_entries_0;
  reg        [13:0]   returnAddresses_entries_1;
  reg        [13:0]   returnAddresses_entries_2;
  reg        [13:0]   returnAddresses_entries_3;
  reg        [13:0]   returnAddresses_entries_4;
  reg        [13:0]   returnAddresses_entries_5;
  reg        [13:0]   returnAddresses_entries_6;
  reg        [13:0]   returnAddresses_entries_7;
  reg        [7:0]    returnAddresses_occupied;
  reg        [9:0]    turns_entries_0;
  reg        [9:0]    turns_entries_1;
  reg        [9:0]    turns_entries_2;
  reg        [9:0]    turns_entries_3;
  reg        [3:0]    turns_occupied;
  reg        [31:0]   budget;
  reg                 exhausted;
  wire       [10:0]   dataAddress;
  wire                faults_3_1;
  wire                faults_4_1;
  wire                faults_5_1;
  wire                faults_6_1;
  wire                faults_7_1;
  wire                faults_8_1;
  wire                traps;
  wire                stops;
  wire                issues;
  wire       [13:0]   next_1;
  wire                lastTurn;
  wire                taken;
  wire                _zz_io_redirect_payload;
  wire                _zz_io_ending_cause;
  wire                _zz_io_ending_cause_1;
  wire                _zz_io_ending_cause_2;

  assign _zz_dataAddress = (_zz_dataAddress_1 + {1'b0,io_index});
  assign _zz_dataAddress_2 = {1'b0,io_ops_payload_word[8 : 0]};
  assign _zz_dataAddress_1 = {1'd0, _zz_dataAddress_2};
  assign _zz_dataAddress_4 = io_ops_payload_word[9 : 0];
  assign _zz_dataAddress_3 = {1'd0, _zz_dataAddress_4};
  assign _zz_io_committed_payload_argument_1 = io_ops_payload_word[4 : 0];
  assign _zz_io_committed_payload_argument = {{5{_zz_io_committed_payload_argument_1[4]}}, _zz_io_committed_payload_argument_1};
  assign _zz_io_redirect_payload_2 = io_ops_payload_word[12 : 0];
  assign _zz_io_redirect_payload_1 = {1'd0, _zz_io_redirect_payload_2};
  assign _zz_io_ending_cause_3 = 4'b0001;
  assign _zz_io_ending_cause_4 = 4'b0010;
  assign _zz_io_ending_cause_5 = 4'b0011;
  assign _zz_io_ending_cause_6 = 4'b0100;
  assign _zz_io_ending_cause_7 = 4'b0101;
  assign _zz_io_ending_cause_8 = 4'b0110;
  assign _zz_io_ending_cause_9 = 4'b0111;
  assign _zz_io_ending_cause_10 = 4'b1000;
  assign dataAddress = (io_ops_payload_indexed ? _zz_dataAddress : _zz_dataAddress_3);
  assign faults_3_1 = ((io_ops_payload_effect_loads || io_ops_payload_effect_stores) && (io_sizes_dataEnd <= dataAddress));
  assign faults_4_1 = (io_ops_payload_effect_stores && (dataAddress < io_sizes_constantEnd));
  assign faults_5_1 = (io_ops_payload_control_calls && returnAddresses_occupied[7]);
  assign faults_6_1 = (io_ops_payload_control_returns && (! returnAddresses_occupied[0]));
  assign faults_7_1 = (io_ops_payload_control_loops && turns_occupied[3]);
  assign faults_8_1 = (io_ops_payload_control_endsLoop && (! turns_occupied[0]));
  assign traps = (|{io_ops_payload_control_fails,{faults_8_1,{faults_7_1,{faults_6_1,{faults_5_1,{faults_4_1,{faults_3_1,{io_ops_payload_control_illegal,{io_ops_payload_control_beyondCode,exhausted}}}}}}}}});
  assign stops = (traps || io_ops_payload_control_halts);
  assign io_ops_ready = (io_mayIssue && (! io_stopped));
  assign issues = (io_ops_valid && io_ops_ready);
  assign io_committed_valid = (issues && (! exhausted));
  assign io_committed_payload_effect_rd = io_ops_payload_effect_rd;
  always @(*) begin
    io_committed_payload_effect_writesRegister = io_ops_payload_effect_writesRegister;
    if(((io_ops_payload_effect_loads || io_ops_payload_effect_stores) && (io_sizes_dataEnd <= dataAddress))) begin
      io_committed_payload_effect_writesRegister = 1'b0;
    end
  end

  assign io_committed_payload_effect_last = io_ops_payload_effect_last;
  assign io_committed_payload_effect_keeps = io_ops_payload_effect_keeps;
  assign io_committed_payload_effect_keepsPower = io_ops_payload_effect_keepsPower;
  assign io_committed_payload_effect_loads = io_ops_payload_effect_loads;
  always @(*) begin
    io_committed_payload_effect_stores = io_ops_payload_effect_stores;
    if((((io_ops_payload_effect_loads || io_ops_payload_effect_stores) && (io_sizes_dataEnd <= dataAddress)) || (io_ops_payload_effect_stores && (dataAddress < io_sizes_constantEnd)))) begin
      io_committed_payload_effect_stores = 1'b0;
    end
  end

  assign io_committed_payload_effect_subtracts = io_ops_payload_effect_subtracts;
  assign io_committed_payload_effect_multiplies = io_ops_payload_effect_multiplies;
  assign io_committed_payload_effect_inverts = io_ops_payload_effect_inverts;
  assign io_committed_payload_effect_accumulates = io_ops_payload_effect_accumulates;
  assign io_committed_payload_effect_squarings = io_ops_payload_effect_squarings;
  assign io_committed_payload_effect_testsEqual = io_ops_payload_effect_testsEqual;
  assign io_committed_payload_effect_testsLess = io_ops_payload_effect_testsLess;
  assign io_committed_payload_effect_bitToFlag = io_ops_payload_effect_bitToFlag;
  assign io_committed_payload_effect_bitXorFlag = io_ops_payload_effect_bitXorFlag;
  assign io_committed_payload_effect_bitIntoIndex = io_ops_payload_effect_bitIntoIndex;
  assign io_committed_payload_effect_setsPointer = io_ops_payload_effect_setsPointer;
  assign io_committed_payload_effect_addsPointer = io_ops_payload_effect_addsPointer;
  assign io_committed_payload_effect_setsIndex = io_ops_payload_effect_setsIndex;
  assign io_committed_payload_effect_addsIndex = io_ops_payload_effect_addsIndex;
  always @(*) begin
    io_committed_payload_argument = dataAddress[9:0];
    if(((io_ops_payload_effect_bitToFlag || io_ops_payload_effect_bitXorFlag) || io_ops_payload_effect_bitIntoIndex)) begin
      io_committed_payload_argument = _zz_io_committed_payload_argument;
    end
  end

  assign next_1 = (io_ops_payload_address + 14'h0001);
  assign lastTurn = (turns_entries_0 == 10'h0);
  assign taken = ((io_flag ? io_ops_payload_control_jumpsIfSet : io_ops_payload_control_jumpsIfClear) || (io_ops_payload_control_endsLoop && (! lastTurn)));
  assign io_redirect_valid = ((! io_running) || (io_ops_valid && (((io_ops_payload_control_jumpsIfSet || io_ops_payload_control_jumpsIfClear) || io_ops_payload_control_returns) || io_ops_payload_control_endsLoop)));
  assign _zz_io_redirect_payload = (! io_running);
  assign io_redirect_payload = ((_zz_io_redirect_payload || io_ops_payload_control_returns) ? (_zz_io_redirect_payload ? io_entry : returnAddresses_entries_0) : (taken ? _zz_io_redirect_payload_1 : next_1));
  assign _zz_io_ending_cause = (exhausted || io_ops_payload_control_beyondCode);
  assign _zz_io_ending_cause_1 = (faults_4_1 || faults_5_1);
  assign _zz_io_ending_cause_2 = (_zz_io_ending_cause || (io_ops_payload_control_illegal || faults_3_1));
  always @(posedge clk) begin
    if(issues) begin
      if(io_ops_payload_control_calls) begin
        returnAddresses_entries_0 <= next_1;
        returnAddresses_entries_1 <= returnAddresses_entries_0;
        returnAddresses_entries_2 <= returnAddresses_entries_1;
        returnAddresses_entries_3 <= returnAddresses_entries_2;
        returnAddresses_entries_4 <= returnAddresses_entries_3;
        returnAddresses_entries_5 <= returnAddresses_entries_4;
        returnAddresses_entries_6 <= returnAddresses_entries_5;
        returnAddresses_entries_7 <= returnAddresses_entries_6;
        returnAddresses_occupied <= {returnAddresses_occupied[6 : 0],1'b1};
      end
      if(io_ops_payload_control_returns) begin
        returnAddresses_entries_0 <= returnAddresses_entries_1;
        returnAddresses_entries_1 <= returnAddresses_entries_2;
        returnAddresses_entries_2 <= returnAddresses_entries_3;
        returnAddresses_entries_3 <= returnAddresses_entries_4;
        returnAddresses_entries_4 <= returnAddresses_entries_5;
        returnAddresses_entries_5 <= returnAddresses_entries_6;
        returnAddresses_entries_6 <= returnAddresses_entries_7;
        returnAddresses_entries_7 <= returnAddresses_entries_7;
        returnAddresses_occupied <= (returnAddresses_occupied >>> 1);
      end
      if(io_ops_payload_control_loops) begin
        turns_entries_0 <= io_ops_payload_word[9 : 0];
        turns_entries_1 <= turns_entries_0;
        turns_entries_2 <= turns_entries_1;
        turns_entries_3 <= turns_entries_2;
        turns_occupied <= {turns_occupied[2 : 0],1'b1};
      end
      if(io_ops_payload_control_endsLoop) begin
        if(lastTurn) begin
          turns_entries_0 <= turns_entries_1;
          turns_entries_1 <= turns_entries_2;
          turns_entries_2 <= turns_entries_3;
          turns_entries_3 <= turns_entries_3;
          turns_occupied <= (turns_occupied >>> 1);
        end else begin
          turns_entries_0 <= (turns_entries_0 - 10'h001);
        end
      end
      if(io_ops_payload_effect_last) begin
        budget <= (budget - 32'h00000001);
        exhausted <= (budget == 32'h00000001);
      end
      io_stopped <= stops;
    end
    if((! io_stopped)) begin
      io_ending_cause <= (traps ? ((_zz_io_ending_cause_2 || (_zz_io_ending_cause_1 || (faults_6_1 || faults_7_1))) ? (_zz_io_ending_cause_2 ? (_zz_io_ending_cause ? (exhausted ? _zz_io_ending_cause_3 : _zz_io_ending_cause_4) : (io_ops_payload_control_illegal ? _zz_io_ending_cause_5 : _zz_io_ending_cause_6)) : (_zz_io_ending_cause_1 ? (faults_4_1 ? _zz_io_ending_cause_7 : _zz_io_ending_cause_8) : (faults_6_1 ? _zz_io_ending_cause_9 : _zz_io_ending_cause_10))) : (faults_8_1 ? 4'b1001 : 4'b1010)) : 4'b0000);
      io_ending_address <= (traps ? io_ops_payload_address : 14'h0);
      io_ending_code <= ((io_ops_payload_control_fails && (! exhausted)) ? io_ops_payload_word[9 : 0] : 10'h0);
    end
    if((! io_running)) begin
      returnAddresses_occupied <= 8'h0;
      turns_occupied <= 4'b0000;
      budget <= io_budget;
      exhausted <= (io_budget == 32'h0);
      io_stopped <= 1'b0;
    end
  end


endmodule

module ecc19_fast_Frontend (
  input  wire          io_running,
  input  wire          io_write_valid,
  input  wire [13:0]   io_write_payload_address,
  input  wire [18:0]   io_write_payload_word,
  input  wire [13:0]   io_codeEnd,
  input  wire          io_redirect_valid,
  input  wire [13:0]   io_redirect_payload,
  output wire          io_ops_valid,
  input  wire          io_ops_ready,
  output wire [13:0]   io_ops_payload_address,
  output wire [18:0]   io_ops_payload_word,
  output wire [4:0]    io_ops_payload_sources_a,
  output wire [4:0]    io_ops_payload_sources_b,
  output wire          io_ops_payload_sources_readsA,
  output wire          io_ops_payload_sources_readsB,
  output wire          io_ops_payload_sources_readsSlot,
  output wire [3:0]    io_ops_payload_sources_slot,
  output wire          io_ops_payload_sources_selects,
  output wire          io_ops_payload_sources_modulus_p,
  output wire          io_ops_payload_sources_modulus_n,
  output wire [4:0]    io_ops_payload_effect_rd,
  output wire          io_ops_payload_effect_writesRegister,
  output wire          io_ops_payload_effect_last,
  output wire          io_ops_payload_effect_keeps,
  output wire          io_ops_payload_effect_keepsPower,
  output wire          io_ops_payload_effect_loads,
  output wire          io_ops_payload_effect_stores,
  output wire          io_ops_payload_effect_subtracts,
  output wire          io_ops_payload_effect_multiplies,
  output wire          io_ops_payload_effect_inverts,
  output wire          io_ops_payload_effect_accumulates,
  output wire [1:0]    io_ops_payload_effect_squarings,
  output wire          io_ops_payload_effect_testsEqual,
  output wire          io_ops_payload_effect_testsLess,
  output wire          io_ops_payload_effect_bitToFlag,
  output wire          io_ops_payload_effect_bitXorFlag,
  output wire          io_ops_payload_effect_bitIntoIndex,
  output wire          io_ops_payload_effect_setsPointer,
  output wire          io_ops_payload_effect_addsPointer,
  output wire          io_ops_payload_effect_setsIndex,
  output wire          io_ops_payload_effect_addsIndex,
  output wire          io_ops_payload_control_jumpsIfSet,
  output wire          io_ops_payload_control_jumpsIfClear,
  output wire          io_ops_payload_control_calls,
  output wire          io_ops_payload_control_returns,
  output wire          io_ops_payload_control_loops,
  output wire          io_ops_payload_control_endsLoop,
  output wire          io_ops_payload_control_halts,
  output wire          io_ops_payload_control_fails,
  output wire          io_ops_payload_control_beyondCode,
  output wire          io_ops_payload_control_illegal,
  output wire          io_ops_payload_hasDestination,
  output wire          io_ops_payload_readsFlag,
  output wire          io_ops_payload_indexed,
  input  wire          clk,
  input  wire          reset
);

  reg        [18:0]   code_spinal_port1;
  wire                recogniser_io_isKnown;
  wire       [11:0]   _zz_code_port;
  wire       [13:0]   _zz_read_next;
  wire       [11:0]   _zz_code_port_1;
  wire       [11:0]   _zz_read_word_1;
  wire       [0:0]    _zz_decoder_op_hasDestination;
  wire       [6:0]    _zz_decoder_op_hasDestination_1;
  wire       [0:0]    _zz_decoder_op_sources_readsA;
  wire       [11:0]   _zz_decoder_op_sources_readsA_1;
  wire       [0:0]    _zz_decoder_op_sources_readsA_2;
  wire       [0:0]    _zz_decoder_op_sources_readsA_3;
  wire       [0:0]    _zz_decoder_op_sources_readsB;
  wire       [4:0]    _zz_decoder_op_sources_readsB_1;
  wire       [31:0]   _zz_decoder_op_sources_readsB_2;
  wire                _zz_decoder_op_sources_readsB_3;
  wire       [0:0]    _zz_decoder_op_sources_readsB_4;
  wire       [20:0]   _zz_decoder_op_sources_readsB_5;
  wire                _zz_decoder_op_sources_readsB_6;
  wire       [0:0]    _zz_decoder_op_sources_readsB_7;
  wire       [9:0]    _zz_decoder_op_sources_readsB_8;
  wire       [511:0]  _zz_decoder_op_sources_readsB_9;
  wire       [15:0]   _zz_decoder_op_sources_readsB_10;
  wire       [255:0]  _zz_decoder_op_sources_readsB_11;
  wire       [31:0]   _zz_decoder_op_sources_readsSlot;
  wire                _zz_decoder_op_sources_readsSlot_1;
  wire       [0:0]    _zz_decoder_op_sources_readsSlot_2;
  wire       [20:0]   _zz_decoder_op_sources_readsSlot_3;
  wire                _zz_decoder_op_sources_readsSlot_4;
  wire       [0:0]    _zz_decoder_op_sources_readsSlot_5;
  wire       [9:0]    _zz_decoder_op_sources_readsSlot_6;
  wire       [511:0]  _zz_decoder_op_sources_readsSlot_7;
  wire       [15:0]   _zz_decoder_op_sources_readsSlot_8;
  wire       [255:0]  _zz_decoder_op_sources_readsSlot_9;
  wire       [31:0]   _zz_decoder_op_effect_last;
  wire                _zz_decoder_op_effect_last_1;
  wire       [0:0]    _zz_decoder_op_effect_last_2;
  wire       [20:0]   _zz_decoder_op_effect_last_3;
  wire                _zz_decoder_op_effect_last_4;
  wire       [0:0]    _zz_decoder_op_effect_last_5;
  wire       [9:0]    _zz_decoder_op_effect_last_6;
  wire       [511:0]  _zz_decoder_op_effect_last_7;
  wire       [15:0]   _zz_decoder_op_effect_last_8;
  wire       [255:0]  _zz_decoder_op_effect_last_9;
  wire       [31:0]   _zz_decoder_op_effect_keeps;
  wire                _zz_decoder_op_effect_keeps_1;
  wire       [0:0]    _zz_decoder_op_effect_keeps_2;
  wire       [20:0]   _zz_decoder_op_effect_keeps_3;
  wire                _zz_decoder_op_effect_keeps_4;
  wire       [0:0]    _zz_decoder_op_effect_keeps_5;
  wire       [9:0]    _zz_decoder_op_effect_keeps_6;
  wire       [511:0]  _zz_decoder_op_effect_keeps_7;
  wire       [15:0]   _zz_decoder_op_effect_keeps_8;
  wire       [255:0]  _zz_decoder_op_effect_keeps_9;
  wire       [31:0]   _zz_decoder_op_effect_subtracts;
  wire                _zz_decoder_op_effect_subtracts_1;
  wire       [0:0]    _zz_decoder_op_effect_subtracts_2;
  wire       [20:0]   _zz_decoder_op_effect_subtracts_3;
  wire                _zz_decoder_op_effect_subtracts_4;
  wire       [0:0]    _zz_decoder_op_effect_subtracts_5;
  wire       [9:0]    _zz_decoder_op_effect_subtracts_6;
  wire       [511:0]  _zz_decoder_op_effect_subtracts_7;
  wire       [15:0]   _zz_decoder_op_effect_subtracts_8;
  wire       [255:0]  _zz_decoder_op_effect_subtracts_9;
  wire                fetches;
  reg        [13:0]   read_address;
  wire       [13:0]   read_next;
  wire                read_advances;
  wire       [13:0]   _zz_read_word;
  wire       [18:0]   read_word;
  wire                fetched_valid;
  wire       [18:0]   fetched_word;
  wire       [13:0]   fetched_address;
  wire                fetched_beyondCode;
  reg        [3:0]    fetched_step;
  reg                 fetched_rdIsWritten;
  wire                is_ADDP;
  wire                is_SUBP;
  wire                is_MULP;
  wire                is_ADDN;
  wire                is_SUBN;
  wire                is_MULN;
  wire                is_MUL_CNST;
  wire                is_MOV;
  wire                is_MULP_R_SQR;
  wire                is_MULN_R_SQR;
  wire                is_MUL_PRE_INVP;
  wire                is_MUL_PRE_INVN;
  wire                is_INVP;
  wire                is_INVN;
  wire                is_MUL_PRV_KEY;
  wire                is_SEL;
  wire                is_LOAD;
  wire                is_STORE;
  wire                is_LOADX;
  wire                is_STOREX;
  wire                is_EQ;
  wire                is_LT;
  wire                is_BIT;
  wire                is_XORBIT;
  wire                is_SHIFTBIT;
  wire                is_SETPTR;
  wire                is_ADDPTR;
  wire                is_SETX;
  wire                is_ADDX;
  wire                is_RET;
  wire                is_HALT;
  wire                is_FAIL;
  wire                is_JMP;
  wire                is_CALL;
  wire                is_BT;
  wire                is_BF;
  wire                is_LOOP;
  wire                is_ENDLOOP;
  wire                decoder_expands;
  reg        [4:0]    heldFactor;
  wire       [13:0]   decoder_op_address;
  wire       [18:0]   decoder_op_word;
  wire       [4:0]    decoder_op_sources_a;
  wire       [4:0]    decoder_op_sources_b;
  wire                decoder_op_sources_readsA;
  wire                decoder_op_sources_readsB;
  wire                decoder_op_sources_readsSlot;
  reg        [3:0]    decoder_op_sources_slot;
  wire                decoder_op_sources_selects;
  wire                decoder_op_sources_modulus_p;
  wire                decoder_op_sources_modulus_n;
  wire       [4:0]    decoder_op_effect_rd;
  wire                decoder_op_effect_writesRegister;
  wire                decoder_op_effect_last;
  wire                decoder_op_effect_keeps;
  wire                decoder_op_effect_keepsPower;
  wire                decoder_op_effect_loads;
  wire                decoder_op_effect_stores;
  wire                decoder_op_effect_subtracts;
  wire                decoder_op_effect_multiplies;
  wire                decoder_op_effect_inverts;
  wire                decoder_op_effect_accumulates;
  reg        [1:0]    decoder_op_effect_squarings;
  wire                decoder_op_effect_testsEqual;
  wire                decoder_op_effect_testsLess;
  wire                decoder_op_effect_bitToFlag;
  wire                decoder_op_effect_bitXorFlag;
  wire                decoder_op_effect_bitIntoIndex;
  wire                decoder_op_effect_setsPointer;
  wire                decoder_op_effect_addsPointer;
  wire                decoder_op_effect_setsIndex;
  wire                decoder_op_effect_addsIndex;
  wire                decoder_op_control_jumpsIfSet;
  wire                decoder_op_control_jumpsIfClear;
  wire                decoder_op_control_calls;
  wire                decoder_op_control_returns;
  wire                decoder_op_control_loops;
  wire                decoder_op_control_endsLoop;
  wire                decoder_op_control_halts;
  wire                decoder_op_control_fails;
  wire                decoder_op_control_beyondCode;
  wire                decoder_op_control_illegal;
  wire                decoder_op_hasDestination;
  wire                decoder_op_readsFlag;
  wire                decoder_op_indexed;
  wire       [4:0]    _zz_decoder_op_sources_a;
  wire                decodes;
  reg                 _zz_io_ops_valid;
  reg        [13:0]   decoder_op_regNextWhen_address;
  reg        [18:0]   decoder_op_regNextWhen_word;
  reg        [4:0]    decoder_op_regNextWhen_sources_a;
  reg        [4:0]    decoder_op_regNextWhen_sources_b;
  reg                 decoder_op_regNextWhen_sources_readsA;
  reg                 decoder_op_regNextWhen_sources_readsB;
  reg                 decoder_op_regNextWhen_sources_readsSlot;
  reg        [3:0]    decoder_op_regNextWhen_sources_slot;
  reg                 decoder_op_regNextWhen_sources_selects;
  reg                 decoder_op_regNextWhen_sources_modulus_p;
  reg                 decoder_op_regNextWhen_sources_modulus_n;
  reg        [4:0]    decoder_op_regNextWhen_effect_rd;
  reg                 decoder_op_regNextWhen_effect_writesRegister;
  reg                 decoder_op_regNextWhen_effect_last;
  reg                 decoder_op_regNextWhen_effect_keeps;
  reg                 decoder_op_regNextWhen_effect_keepsPower;
  reg                 decoder_op_regNextWhen_effect_loads;
  reg                 decoder_op_regNextWhen_effect_stores;
  reg                 decoder_op_regNextWhen_effect_subtracts;
  reg                 decoder_op_regNextWhen_effect_multiplies;
  reg                 decoder_op_regNextWhen_effect_inverts;
  reg                 decoder_op_regNextWhen_effect_accumulates;
  reg        [1:0]    decoder_op_regNextWhen_effect_squarings;
  reg                 decoder_op_regNextWhen_effect_testsEqual;
  reg                 decoder_op_regNextWhen_effect_testsLess;
  reg                 decoder_op_regNextWhen_effect_bitToFlag;
  reg                 decoder_op_regNextWhen_effect_bitXorFlag;
  reg                 decoder_op_regNextWhen_effect_bitIntoIndex;
  reg                 decoder_op_regNextWhen_effect_setsPointer;
  reg                 decoder_op_regNextWhen_effect_addsPointer;
  reg                 decoder_op_regNextWhen_effect_setsIndex;
  reg                 decoder_op_regNextWhen_effect_addsIndex;
  reg                 decoder_op_regNextWhen_control_jumpsIfSet;
  reg                 decoder_op_regNextWhen_control_jumpsIfClear;
  reg                 decoder_op_regNextWhen_control_calls;
  reg                 decoder_op_regNextWhen_control_returns;
  reg                 decoder_op_regNextWhen_control_loops;
  reg                 decoder_op_regNextWhen_control_endsLoop;
  reg                 decoder_op_regNextWhen_control_halts;
  reg                 decoder_op_regNextWhen_control_fails;
  reg                 decoder_op_regNextWhen_control_beyondCode;
  reg                 decoder_op_regNextWhen_control_illegal;
  reg                 decoder_op_regNextWhen_hasDestination;
  reg                 decoder_op_regNextWhen_readsFlag;
  reg                 decoder_op_regNextWhen_indexed;
  (* no_rw_check *) reg [18:0] code [0:4095];
  function [1:0] zz_decoder_op_effect_squarings(input dummy);
    begin
      zz_decoder_op_effect_squarings = 2'b00;
      if((1'b0 || 1'b0)) begin
        zz_decoder_op_effect_squarings = 2'b01;
      end
      if((1'b0 || 1'b0)) begin
        zz_decoder_op_effect_squarings = 2'b10;
      end
    end
  endfunction
  wire [1:0] _zz_3;

  assign _zz_code_port = io_write_payload_address[11:0];
  assign _zz_read_next = (read_address + 14'h0001);
  assign _zz_read_word_1 = _zz_read_word[11:0];
  assign _zz_decoder_op_sources_readsB_2 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_sources_readsB_3,{_zz_decoder_op_sources_readsB_4,_zz_decoder_op_sources_readsB_5}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsB_9 = {16'h00aa,{16'h00aa,{16'h006a,{16'h006a,{16'h005a,{16'h005a,{16'h003a,{16'h003a,{16'h0056,{16'h0056,{16'h0036,{16'h0036,{16'h002e,{16'h002e,{16'h001e,{_zz_decoder_op_sources_readsB_10,_zz_decoder_op_sources_readsB_11}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_sources_readsSlot_1,{_zz_decoder_op_sources_readsSlot_2,_zz_decoder_op_sources_readsSlot_3}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot_7 = {16'h0154,{16'h0054,{16'h0094,{16'h0014,{16'h00a4,{16'h0024,{16'h0044,{16'h0004,{16'h00a8,{16'h0028,{16'h0048,{16'h0008,{16'h0050,{16'h0010,{16'h0020,{_zz_decoder_op_sources_readsSlot_8,_zz_decoder_op_sources_readsSlot_9}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_last = {1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{_zz_decoder_op_effect_last_1,{_zz_decoder_op_effect_last_2,_zz_decoder_op_effect_last_3}}}}}}}}}}};
  assign _zz_decoder_op_effect_last_7 = {16'h00ff,{16'h007f,{16'h007f,{16'h003f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h003f,{16'h001f,{16'h001f,{_zz_decoder_op_effect_last_8,_zz_decoder_op_effect_last_9}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps = {1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{_zz_decoder_op_effect_keeps_1,{_zz_decoder_op_effect_keeps_2,_zz_decoder_op_effect_keeps_3}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps_7 = {16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{_zz_decoder_op_effect_keeps_8,_zz_decoder_op_effect_keeps_9}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_effect_subtracts_1,{_zz_decoder_op_effect_subtracts_2,_zz_decoder_op_effect_subtracts_3}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts_7 = {16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{_zz_decoder_op_effect_subtracts_8,_zz_decoder_op_effect_subtracts_9}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_hasDestination = is_MOV;
  assign _zz_decoder_op_hasDestination_1 = {is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}}}};
  assign _zz_decoder_op_sources_readsA = is_INVP;
  assign _zz_decoder_op_sources_readsA_1 = {is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MOV,{is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{_zz_decoder_op_sources_readsA_2,_zz_decoder_op_sources_readsA_3}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsA_2 = is_SUBP;
  assign _zz_decoder_op_sources_readsA_3 = is_ADDP;
  assign _zz_decoder_op_sources_readsB_10 = 16'h000f;
  assign _zz_decoder_op_sources_readsB_11 = {16'h002a,{16'h002a,{16'h001a,{16'h001a,{16'h0016,{16'h0016,{16'h000e,{16'h0007,{16'h000a,{16'h000a,{16'h0006,{16'h0003,{16'h0002,{16'h0001,{16'h0,16'h0001}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsB_3 = 1'b0;
  assign _zz_decoder_op_sources_readsB_4 = 1'b0;
  assign _zz_decoder_op_sources_readsB_5 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b1,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_sources_readsB_6,{_zz_decoder_op_sources_readsB_7,_zz_decoder_op_sources_readsB_8}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsB_6 = 1'b0;
  assign _zz_decoder_op_sources_readsB_7 = 1'b0;
  assign _zz_decoder_op_sources_readsB_8 = {1'b0,{1'b1,{1'b0,{1'b0,{1'b0,{1'b1,{1'b0,{1'b1,{1'b0,1'b1}}}}}}}}};
  assign _zz_decoder_op_sources_readsB = is_MULN;
  assign _zz_decoder_op_sources_readsB_1 = {is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}};
  assign _zz_decoder_op_sources_readsSlot_8 = 16'h0;
  assign _zz_decoder_op_sources_readsSlot_9 = {16'h0054,{16'h0014,{16'h0024,{16'h0004,{16'h0028,{16'h0008,{16'h0010,{16'h0,{16'h0014,{16'h0004,{16'h0008,{16'h0,{16'h0004,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot_1 = 1'b0;
  assign _zz_decoder_op_sources_readsSlot_2 = 1'b0;
  assign _zz_decoder_op_sources_readsSlot_3 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_sources_readsSlot_4,{_zz_decoder_op_sources_readsSlot_5,_zz_decoder_op_sources_readsSlot_6}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot_4 = 1'b0;
  assign _zz_decoder_op_sources_readsSlot_5 = 1'b0;
  assign _zz_decoder_op_sources_readsSlot_6 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,1'b0}}}}}}}}};
  assign _zz_decoder_op_effect_last_8 = 16'h0007;
  assign _zz_decoder_op_effect_last_9 = {16'h003f,{16'h001f,{16'h001f,{16'h000f,{16'h001f,{16'h000f,{16'h000f,{16'h0003,{16'h000f,{16'h0007,{16'h0007,{16'h0001,{16'h0003,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_last_1 = 1'b1;
  assign _zz_decoder_op_effect_last_2 = 1'b1;
  assign _zz_decoder_op_effect_last_3 = {1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{_zz_decoder_op_effect_last_4,{_zz_decoder_op_effect_last_5,_zz_decoder_op_effect_last_6}}}}}}}}}}};
  assign _zz_decoder_op_effect_last_4 = 1'b1;
  assign _zz_decoder_op_effect_last_5 = 1'b1;
  assign _zz_decoder_op_effect_last_6 = {1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b1,{1'b0,{1'b0,1'b0}}}}}}}}};
  assign _zz_decoder_op_effect_keeps_8 = 16'h0;
  assign _zz_decoder_op_effect_keeps_9 = {16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0,{16'h0001,{16'h0001,{16'h0001,{16'h0,{16'h0001,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps_1 = 1'b1;
  assign _zz_decoder_op_effect_keeps_2 = 1'b1;
  assign _zz_decoder_op_effect_keeps_3 = {1'b1,{1'b1,{1'b1,{1'b1,{1'b0,{1'b1,{1'b1,{1'b1,{1'b1,{_zz_decoder_op_effect_keeps_4,{_zz_decoder_op_effect_keeps_5,_zz_decoder_op_effect_keeps_6}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps_4 = 1'b1;
  assign _zz_decoder_op_effect_keeps_5 = 1'b1;
  assign _zz_decoder_op_effect_keeps_6 = {1'b1,{1'b0,{1'b1,{1'b1,{1'b1,{1'b0,{1'b1,{1'b0,{1'b0,1'b0}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts_8 = 16'h0;
  assign _zz_decoder_op_effect_subtracts_9 = {16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,16'h0001}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts_1 = 1'b0;
  assign _zz_decoder_op_effect_subtracts_2 = 1'b0;
  assign _zz_decoder_op_effect_subtracts_3 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_decoder_op_effect_subtracts_4,{_zz_decoder_op_effect_subtracts_5,_zz_decoder_op_effect_subtracts_6}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts_4 = 1'b0;
  assign _zz_decoder_op_effect_subtracts_5 = 1'b0;
  assign _zz_decoder_op_effect_subtracts_6 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,1'b1}}}}}}}}};
  always @(posedge clk) begin
    if(io_write_valid) begin
      code[_zz_code_port] <= io_write_payload_word;
    end
  end

  always @(posedge clk) begin
    if(read_advances) begin
      code_spinal_port1 <= code[_zz_read_word_1];
    end
  end

  (* keep_hierarchy = "yes" *) ecc19_fast_Recogniser recogniser (
    .io_word    (fetched_word[18:0]   ), //i
    .io_isKnown (recogniser_io_isKnown)  //o
  );
  assign read_next = (io_redirect_valid ? io_redirect_payload : _zz_read_next);
  assign read_advances = (fetches || io_redirect_valid);
  assign _zz_read_word = read_next;
  assign read_word = code_spinal_port1;
  assign fetched_valid = 1'b1;
  assign fetched_word = read_word;
  assign fetched_address = read_address;
  assign fetched_beyondCode = (io_codeEnd <= read_address);
  assign is_ADDP = (((fetched_word & 19'h78000) == 19'h08000) && (! fetched_beyondCode));
  assign is_SUBP = (((fetched_word & 19'h78000) == 19'h10000) && (! fetched_beyondCode));
  assign is_MULP = (((fetched_word & 19'h78000) == 19'h18000) && (! fetched_beyondCode));
  assign is_ADDN = (((fetched_word & 19'h78000) == 19'h20000) && (! fetched_beyondCode));
  assign is_SUBN = (((fetched_word & 19'h78000) == 19'h28000) && (! fetched_beyondCode));
  assign is_MULN = (((fetched_word & 19'h78000) == 19'h30000) && (! fetched_beyondCode));
  assign is_MUL_CNST = (((fetched_word & 19'h78000) == 19'h38000) && (! fetched_beyondCode));
  assign is_MOV = (((fetched_word & 19'h7801f) == 19'h40000) && (! fetched_beyondCode));
  assign is_MULP_R_SQR = (((fetched_word & 19'h7801f) == 19'h40002) && (! fetched_beyondCode));
  assign is_MULN_R_SQR = (((fetched_word & 19'h7801f) == 19'h40003) && (! fetched_beyondCode));
  assign is_MUL_PRE_INVP = (((fetched_word & 19'h7801f) == 19'h40004) && (! fetched_beyondCode));
  assign is_MUL_PRE_INVN = (((fetched_word & 19'h7801f) == 19'h40005) && (! fetched_beyondCode));
  assign is_INVP = (((fetched_word & 19'h7801f) == 19'h40006) && (! fetched_beyondCode));
  assign is_INVN = (((fetched_word & 19'h7801f) == 19'h40007) && (! fetched_beyondCode));
  assign is_MUL_PRV_KEY = (((fetched_word & 19'h7801f) == 19'h40009) && (! fetched_beyondCode));
  assign is_SEL = (((fetched_word & 19'h78000) == 19'h48000) && (! fetched_beyondCode));
  assign is_LOAD = (((fetched_word & 19'h78000) == 19'h50000) && (! fetched_beyondCode));
  assign is_STORE = (((fetched_word & 19'h78000) == 19'h58000) && (! fetched_beyondCode));
  assign is_LOADX = (((fetched_word & 19'h78200) == 19'h60000) && (! fetched_beyondCode));
  assign is_STOREX = (((fetched_word & 19'h78200) == 19'h60200) && (! fetched_beyondCode));
  assign is_EQ = (((fetched_word & 19'h7fc00) == 19'h68000) && (! fetched_beyondCode));
  assign is_LT = (((fetched_word & 19'h7fc00) == 19'h68400) && (! fetched_beyondCode));
  assign is_BIT = (((fetched_word & 19'h7fc00) == 19'h69000) && (! fetched_beyondCode));
  assign is_XORBIT = (((fetched_word & 19'h7fc00) == 19'h69400) && (! fetched_beyondCode));
  assign is_SHIFTBIT = (((fetched_word & 19'h7fc00) == 19'h69800) && (! fetched_beyondCode));
  assign is_SETPTR = (((fetched_word & 19'h7fc00) == 19'h6a000) && (! fetched_beyondCode));
  assign is_ADDPTR = (((fetched_word & 19'h7fc00) == 19'h6a400) && (! fetched_beyondCode));
  assign is_SETX = (((fetched_word & 19'h7fc00) == 19'h6a800) && (! fetched_beyondCode));
  assign is_ADDX = (((fetched_word & 19'h7fc00) == 19'h6ac00) && (! fetched_beyondCode));
  assign is_RET = (((fetched_word & 19'h7ffff) == 19'h6c000) && (! fetched_beyondCode));
  assign is_HALT = (((fetched_word & 19'h7ffff) == 19'h6c400) && (! fetched_beyondCode));
  assign is_FAIL = (((fetched_word & 19'h7fc00) == 19'h6c800) && (! fetched_beyondCode));
  assign is_JMP = (((fetched_word & 19'h7e000) == 19'h70000) && (! fetched_beyondCode));
  assign is_CALL = (((fetched_word & 19'h7e000) == 19'h72000) && (! fetched_beyondCode));
  assign is_BT = (((fetched_word & 19'h7e000) == 19'h74000) && (! fetched_beyondCode));
  assign is_BF = (((fetched_word & 19'h7e000) == 19'h76000) && (! fetched_beyondCode));
  assign is_LOOP = (((fetched_word & 19'h7fc00) == 19'h78000) && (! fetched_beyondCode));
  assign is_ENDLOOP = (((fetched_word & 19'h7e000) == 19'h7a000) && (! fetched_beyondCode));
  assign decoder_expands = (|is_MUL_CNST);
  assign decoder_op_address = fetched_address;
  assign decoder_op_word = fetched_word;
  assign decoder_op_hasDestination = (|{is_LOADX,{is_LOAD,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{is_INVP,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{_zz_decoder_op_hasDestination,_zz_decoder_op_hasDestination_1}}}}}}}}}}});
  assign decoder_op_readsFlag = (|{is_BF,{is_BT,is_SEL}});
  assign decoder_op_indexed = (|{is_STOREX,is_LOADX});
  assign _zz_decoder_op_sources_a = (fetched_rdIsWritten ? fetched_word[14 : 10] : fetched_word[9 : 5]);
  assign decoder_op_sources_a = ((|{is_STOREX,is_STORE}) ? fetched_word[14 : 10] : _zz_decoder_op_sources_a);
  assign decoder_op_sources_b = (decoder_expands ? _zz_decoder_op_sources_a : fetched_word[4 : 0]);
  assign decoder_op_sources_readsA = (|{is_SHIFTBIT,{is_XORBIT,{is_BIT,{is_LT,{is_EQ,{is_STOREX,{is_STORE,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{_zz_decoder_op_sources_readsA,_zz_decoder_op_sources_readsA_1}}}}}}}}}}});
  assign decoder_op_sources_readsB = (((|{is_LT,{is_EQ,{is_SEL,{_zz_decoder_op_sources_readsB,_zz_decoder_op_sources_readsB_1}}}}) || ((fetched_step == 4'b0000) ? (decoder_expands && _zz_decoder_op_sources_readsB_2[fetched_word[4 : 0]]) : _zz_decoder_op_sources_readsB_9[{heldFactor,fetched_step}])) || 1'b0);
  assign decoder_op_sources_readsSlot = ((|{is_MUL_PRV_KEY,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,is_MULP_R_SQR}}}}) || ((fetched_step == 4'b0000) ? (decoder_expands && _zz_decoder_op_sources_readsSlot[fetched_word[4 : 0]]) : _zz_decoder_op_sources_readsSlot_7[{heldFactor,fetched_step}]));
  always @(*) begin
    decoder_op_sources_slot = 4'b1001;
    if(is_MULP_R_SQR) begin
      decoder_op_sources_slot = 4'b0010;
    end
    if(is_MULN_R_SQR) begin
      decoder_op_sources_slot = 4'b0011;
    end
    if(is_MUL_PRE_INVP) begin
      decoder_op_sources_slot = 4'b0100;
    end
    if(is_MUL_PRE_INVN) begin
      decoder_op_sources_slot = 4'b0101;
    end
    if(is_MUL_PRV_KEY) begin
      decoder_op_sources_slot = 4'b1000;
    end
  end

  assign decoder_op_sources_selects = (|is_SEL);
  assign decoder_op_sources_modulus_p = (|{is_INVP,{is_MUL_PRE_INVP,{is_MULP_R_SQR,{is_MUL_CNST,{is_MULP,{is_SUBP,is_ADDP}}}}}});
  assign decoder_op_sources_modulus_n = (|{is_MUL_PRV_KEY,{is_INVN,{is_MUL_PRE_INVN,{is_MULN_R_SQR,{is_MULN,{is_SUBN,is_ADDN}}}}}});
  assign decoder_op_effect_rd = fetched_word[14 : 10];
  assign decoder_op_effect_writesRegister = ((decoder_op_hasDestination && (! decoder_op_effect_keeps)) && (! (1'b1 && (decoder_op_effect_multiplies || decoder_op_effect_inverts))));
  assign decoder_op_effect_last = (! ((fetched_step == 4'b0000) ? (decoder_expands && _zz_decoder_op_effect_last[fetched_word[4 : 0]]) : _zz_decoder_op_effect_last_7[{heldFactor,fetched_step}]));
  assign decoder_op_effect_keeps = ((fetched_step == 4'b0000) ? (decoder_expands && _zz_decoder_op_effect_keeps[fetched_word[4 : 0]]) : _zz_decoder_op_effect_keeps_7[{heldFactor,fetched_step}]);
  assign decoder_op_effect_keepsPower = 1'b0;
  assign decoder_op_effect_loads = (|{is_LOADX,is_LOAD});
  assign decoder_op_effect_stores = (|{is_STOREX,is_STORE});
  assign decoder_op_effect_subtracts = ((|{is_LT,{is_EQ,{is_SUBN,is_SUBP}}}) || ((fetched_step == 4'b0000) ? (decoder_expands && _zz_decoder_op_effect_subtracts[fetched_word[4 : 0]]) : _zz_decoder_op_effect_subtracts_7[{heldFactor,fetched_step}]));
  assign decoder_op_effect_multiplies = (((|{is_MUL_PRV_KEY,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MULN,is_MULP}}}}}}) || 1'b0) || 1'b0);
  assign decoder_op_effect_inverts = (|{is_INVN,is_INVP});
  assign decoder_op_effect_accumulates = 1'b0;
  assign _zz_3 = zz_decoder_op_effect_squarings(1'b0);
  always @(*) decoder_op_effect_squarings = _zz_3;
  assign decoder_op_effect_testsEqual = (|is_EQ);
  assign decoder_op_effect_testsLess = (|is_LT);
  assign decoder_op_effect_bitToFlag = (|is_BIT);
  assign decoder_op_effect_bitXorFlag = (|is_XORBIT);
  assign decoder_op_effect_bitIntoIndex = (|is_SHIFTBIT);
  assign decoder_op_effect_setsPointer = (|is_SETPTR);
  assign decoder_op_effect_addsPointer = (|{is_ADDPTR,{is_SHIFTBIT,{is_XORBIT,is_BIT}}});
  assign decoder_op_effect_setsIndex = (|is_SETX);
  assign decoder_op_effect_addsIndex = (|is_ADDX);
  assign decoder_op_control_jumpsIfSet = (|{is_BT,{is_CALL,is_JMP}});
  assign decoder_op_control_jumpsIfClear = (|{is_BF,{is_CALL,is_JMP}});
  assign decoder_op_control_calls = (|is_CALL);
  assign decoder_op_control_returns = (|is_RET);
  assign decoder_op_control_loops = (|is_LOOP);
  assign decoder_op_control_endsLoop = (|is_ENDLOOP);
  assign decoder_op_control_halts = (|is_HALT);
  assign decoder_op_control_fails = (|is_FAIL);
  assign decoder_op_control_illegal = (! (recogniser_io_isKnown && (! fetched_beyondCode)));
  assign decoder_op_control_beyondCode = fetched_beyondCode;
  assign decodes = (io_ops_ready || (! io_ops_valid));
  assign io_ops_valid = _zz_io_ops_valid;
  assign io_ops_payload_address = decoder_op_regNextWhen_address;
  assign io_ops_payload_word = decoder_op_regNextWhen_word;
  assign io_ops_payload_sources_a = decoder_op_regNextWhen_sources_a;
  assign io_ops_payload_sources_b = decoder_op_regNextWhen_sources_b;
  assign io_ops_payload_sources_readsA = decoder_op_regNextWhen_sources_readsA;
  assign io_ops_payload_sources_readsB = decoder_op_regNextWhen_sources_readsB;
  assign io_ops_payload_sources_readsSlot = decoder_op_regNextWhen_sources_readsSlot;
  assign io_ops_payload_sources_slot = decoder_op_regNextWhen_sources_slot;
  assign io_ops_payload_sources_selects = decoder_op_regNextWhen_sources_selects;
  assign io_ops_payload_sources_modulus_p = decoder_op_regNextWhen_sources_modulus_p;
  assign io_ops_payload_sources_modulus_n = decoder_op_regNextWhen_sources_modulus_n;
  assign io_ops_payload_effect_rd = decoder_op_regNextWhen_effect_rd;
  assign io_ops_payload_effect_writesRegister = decoder_op_regNextWhen_effect_writesRegister;
  assign io_ops_payload_effect_last = decoder_op_regNextWhen_effect_last;
  assign io_ops_payload_effect_keeps = decoder_op_regNextWhen_effect_keeps;
  assign io_ops_payload_effect_keepsPower = decoder_op_regNextWhen_effect_keepsPower;
  assign io_ops_payload_effect_loads = decoder_op_regNextWhen_effect_loads;
  assign io_ops_payload_effect_stores = decoder_op_regNextWhen_effect_stores;
  assign io_ops_payload_effect_subtracts = decoder_op_regNextWhen_effect_subtracts;
  assign io_ops_payload_effect_multiplies = decoder_op_regNextWhen_effect_multiplies;
  assign io_ops_payload_effect_inverts = decoder_op_regNextWhen_effect_inverts;
  assign io_ops_payload_effect_accumulates = decoder_op_regNextWhen_effect_accumulates;
  assign io_ops_payload_effect_squarings = decoder_op_regNextWhen_effect_squarings;
  assign io_ops_payload_effect_testsEqual = decoder_op_regNextWhen_effect_testsEqual;
  assign io_ops_payload_effect_testsLess = decoder_op_regNextWhen_effect_testsLess;
  assign io_ops_payload_effect_bitToFlag = decoder_op_regNextWhen_effect_bitToFlag;
  assign io_ops_payload_effect_bitXorFlag = decoder_op_regNextWhen_effect_bitXorFlag;
  assign io_ops_payload_effect_bitIntoIndex = decoder_op_regNextWhen_effect_bitIntoIndex;
  assign io_ops_payload_effect_setsPointer = decoder_op_regNextWhen_effect_setsPointer;
  assign io_ops_payload_effect_addsPointer = decoder_op_regNextWhen_effect_addsPointer;
  assign io_ops_payload_effect_setsIndex = decoder_op_regNextWhen_effect_setsIndex;
  assign io_ops_payload_effect_addsIndex = decoder_op_regNextWhen_effect_addsIndex;
  assign io_ops_payload_control_jumpsIfSet = decoder_op_regNextWhen_control_jumpsIfSet;
  assign io_ops_payload_control_jumpsIfClear = decoder_op_regNextWhen_control_jumpsIfClear;
  assign io_ops_payload_control_calls = decoder_op_regNextWhen_control_calls;
  assign io_ops_payload_control_returns = decoder_op_regNextWhen_control_returns;
  assign io_ops_payload_control_loops = decoder_op_regNextWhen_control_loops;
  assign io_ops_payload_control_endsLoop = decoder_op_regNextWhen_control_endsLoop;
  assign io_ops_payload_control_halts = decoder_op_regNextWhen_control_halts;
  assign io_ops_payload_control_fails = decoder_op_regNextWhen_control_fails;
  assign io_ops_payload_control_beyondCode = decoder_op_regNextWhen_control_beyondCode;
  assign io_ops_payload_control_illegal = decoder_op_regNextWhen_control_illegal;
  assign io_ops_payload_hasDestination = decoder_op_regNextWhen_hasDestination;
  assign io_ops_payload_readsFlag = decoder_op_regNextWhen_readsFlag;
  assign io_ops_payload_indexed = decoder_op_regNextWhen_indexed;
  assign fetches = ((! fetched_valid) || (decodes && decoder_op_effect_last));
  always @(posedge clk) begin
    if(read_advances) begin
      read_address <= read_next;
    end
    heldFactor <= fetched_word[4 : 0];
    if(decodes) begin
      _zz_io_ops_valid <= (fetched_valid && (! io_redirect_valid));
    end
    if((! io_running)) begin
      _zz_io_ops_valid <= 1'b0;
    end
    if(decodes) begin
      decoder_op_regNextWhen_address <= decoder_op_address;
      decoder_op_regNextWhen_word <= decoder_op_word;
      decoder_op_regNextWhen_sources_a <= decoder_op_sources_a;
      decoder_op_regNextWhen_sources_b <= decoder_op_sources_b;
      decoder_op_regNextWhen_sources_readsA <= decoder_op_sources_readsA;
      decoder_op_regNextWhen_sources_readsB <= decoder_op_sources_readsB;
      decoder_op_regNextWhen_sources_readsSlot <= decoder_op_sources_readsSlot;
      decoder_op_regNextWhen_sources_slot <= decoder_op_sources_slot;
      decoder_op_regNextWhen_sources_selects <= decoder_op_sources_selects;
      decoder_op_regNextWhen_sources_modulus_p <= decoder_op_sources_modulus_p;
      decoder_op_regNextWhen_sources_modulus_n <= decoder_op_sources_modulus_n;
      decoder_op_regNextWhen_effect_rd <= decoder_op_effect_rd;
      decoder_op_regNextWhen_effect_writesRegister <= decoder_op_effect_writesRegister;
      decoder_op_regNextWhen_effect_last <= decoder_op_effect_last;
      decoder_op_regNextWhen_effect_keeps <= decoder_op_effect_keeps;
      decoder_op_regNextWhen_effect_keepsPower <= decoder_op_effect_keepsPower;
      decoder_op_regNextWhen_effect_loads <= decoder_op_effect_loads;
      decoder_op_regNextWhen_effect_stores <= decoder_op_effect_stores;
      decoder_op_regNextWhen_effect_subtracts <= decoder_op_effect_subtracts;
      decoder_op_regNextWhen_effect_multiplies <= decoder_op_effect_multiplies;
      decoder_op_regNextWhen_effect_inverts <= decoder_op_effect_inverts;
      decoder_op_regNextWhen_effect_accumulates <= decoder_op_effect_accumulates;
      decoder_op_regNextWhen_effect_squarings <= decoder_op_effect_squarings;
      decoder_op_regNextWhen_effect_testsEqual <= decoder_op_effect_testsEqual;
      decoder_op_regNextWhen_effect_testsLess <= decoder_op_effect_testsLess;
      decoder_op_regNextWhen_effect_bitToFlag <= decoder_op_effect_bitToFlag;
      decoder_op_regNextWhen_effect_bitXorFlag <= decoder_op_effect_bitXorFlag;
      decoder_op_regNextWhen_effect_bitIntoIndex <= decoder_op_effect_bitIntoIndex;
      decoder_op_regNextWhen_effect_setsPointer <= decoder_op_effect_setsPointer;
      decoder_op_regNextWhen_effect_addsPointer <= decoder_op_effect_addsPointer;
      decoder_op_regNextWhen_effect_setsIndex <= decoder_op_effect_setsIndex;
      decoder_op_regNextWhen_effect_addsIndex <= decoder_op_effect_addsIndex;
      decoder_op_regNextWhen_control_jumpsIfSet <= decoder_op_control_jumpsIfSet;
      decoder_op_regNextWhen_control_jumpsIfClear <= decoder_op_control_jumpsIfClear;
      decoder_op_regNextWhen_control_calls <= decoder_op_control_calls;
      decoder_op_regNextWhen_control_returns <= decoder_op_control_returns;
      decoder_op_regNextWhen_control_loops <= decoder_op_control_loops;
      decoder_op_regNextWhen_control_endsLoop <= decoder_op_control_endsLoop;
      decoder_op_regNextWhen_control_halts <= decoder_op_control_halts;
      decoder_op_regNextWhen_control_fails <= decoder_op_control_fails;
      decoder_op_regNextWhen_control_beyondCode <= decoder_op_control_beyondCode;
      decoder_op_regNextWhen_control_illegal <= decoder_op_control_illegal;
      decoder_op_regNextWhen_hasDestination <= decoder_op_hasDestination;
      decoder_op_regNextWhen_readsFlag <= decoder_op_readsFlag;
      decoder_op_regNextWhen_indexed <= decoder_op_indexed;
    end
    if(decodes) begin
      fetched_step <= (fetched_step + 4'b0001);
      if((! decoder_op_effect_keeps)) begin
        fetched_rdIsWritten <= 1'b1;
      end
    end
    if((fetches || io_redirect_valid)) begin
      fetched_step <= 4'b0000;
      fetched_rdIsWritten <= 1'b0;
    end
  end


endmodule

module ecc19_fast_Supervisor (
  input  wire          io_commands_beginLoad,
  input  wire          io_commands_commit,
  input  wire          io_commands_start,
  input  wire          io_commands_wipe,
  input  wire          io_commands_acknowledge,
  input  wire          io_commands_claim,
  input  wire [13:0]   io_sizes_codeEnd,
  input  wire [10:0]   io_sizes_constantEnd,
  input  wire [10:0]   io_sizes_inputEnd,
  input  wire [10:0]   io_sizes_scratchEnd,
  input  wire [10:0]   io_sizes_dataEnd,
  output wire          io_report_busy,
  output reg           io_report_loading,
  output reg           io_report_loaded,
  output reg           io_report_done,
  output reg           io_report_claimed,
  output reg  [3:0]    io_report_ending_cause,
  output reg  [13:0]   io_report_ending_address,
  output reg  [9:0]    io_report_ending_code,
  output reg  [31:0]   io_report_cycles,
  output reg           io_running,
  input  wire          io_finished,
  input  wire [3:0]    io_ending_cause,
  input  wire [13:0]   io_ending_address,
  input  wire [9:0]    io_ending_code,
  input  wire [31:0]   io_cycles,
  output wire          io_wiped_valid,
  output wire          io_wiped_payload_register_valid,
  output wire [4:0]    io_wiped_payload_register_payload,
  output wire          io_wiped_payload_slot_valid,
  output reg  [3:0]    io_wiped_payload_slot_payload,
  output wire          io_wiped_payload_data_valid,
  output wire [10:0]   io_wiped_payload_data_payload,
  output wire [7:0]    io_wiped_payload_limbs,
  input  wire          clk,
  input  wire          reset
);
  localparam Sequel_Rest = 2'd0;
  localparam Sequel_Run = 2'd1;
  localparam Sequel_Done = 2'd2;

  reg                 sweeping;
  reg        [1:0]    sequel_1;
  reg                 clearsKey;
  reg        [10:0]   address;
  reg        [10:0]   end_1;
  reg        [4:0]    register_1;
  wire                dataLeft;
  wire                registersLeft;
  `ifndef SYNTHESIS
  reg [31:0] sequel_1_string;
  `endif


  `ifndef SYNTHESIS
  always @(*) begin
    case(sequel_1)
      Sequel_Rest : sequel_1_string = "Rest";
      Sequel_Run : sequel_1_string = "Run ";
      Sequel_Done : sequel_1_string = "Done";
      default : sequel_1_string = "????";
    endcase
  end
  `endif

  assign io_wiped_payload_limbs = 8'hff;
  assign io_report_busy = (sweeping || io_running);
  assign dataLeft = (address < end_1);
  assign registersLeft = (! (&register_1));
  assign io_wiped_valid = sweeping;
  assign io_wiped_payload_register_valid = 1'b1;
  assign io_wiped_payload_register_payload = register_1;
  assign io_wiped_payload_slot_valid = 1'b1;
  always @(*) begin
    io_wiped_payload_slot_payload = (register_1[0] ? 4'b1010 : 4'b1001);
    if((clearsKey && register_1[4])) begin
      io_wiped_payload_slot_payload = 4'b1000;
    end
  end

  assign io_wiped_payload_data_valid = dataLeft;
  assign io_wiped_payload_data_payload = address;
  always @(posedge clk) begin
    if(reset) begin
      io_running <= 1'b0;
      sweeping <= 1'b1;
      sequel_1 <= Sequel_Rest;
      clearsKey <= 1'b1;
      address <= 11'h0;
      end_1 <= 11'h200;
      register_1 <= 5'h0;
      io_report_loading <= 1'b0;
      io_report_loaded <= 1'b0;
      io_report_done <= 1'b0;
      io_report_claimed <= 1'b0;
      io_report_ending_cause <= 4'b0000;
      io_report_ending_address <= 14'h0;
      io_report_ending_code <= 10'h0;
      io_report_cycles <= 32'h0;
    end else begin
      if((sweeping && io_wiped_payload_limbs[7])) begin
        if(dataLeft) begin
          address <= (address + 11'h001);
        end
        if(registersLeft) begin
          register_1 <= (register_1 + 5'h01);
        end
        if(((! dataLeft) && (! registersLeft))) begin
          sweeping <= 1'b0;
          io_running <= (sequel_1 == Sequel_Run);
          io_report_done <= (sequel_1 == Sequel_Done);
        end
      end
      if((io_running && io_finished)) begin
        io_report_ending_cause <= io_ending_cause;
        io_report_ending_address <= io_ending_address;
        io_report_ending_code <= io_ending_code;
        io_report_cycles <= io_cycles;
        io_running <= 1'b0;
        sweeping <= 1'b1;
        address <= io_sizes_constantEnd;
        end_1 <= ((io_ending_cause != 4'b0000) ? io_sizes_dataEnd : io_sizes_scratchEnd);
        register_1 <= 5'h0;
        clearsKey <= 1'b0;
        sequel_1 <= Sequel_Done;
      end
      if(io_commands_start) begin
        io_running <= 1'b0;
        sweeping <= 1'b1;
        address <= io_sizes_scratchEnd;
        end_1 <= io_sizes_dataEnd;
        register_1 <= 5'h0;
        clearsKey <= 1'b0;
        sequel_1 <= Sequel_Run;
      end
      if(io_commands_wipe) begin
        io_report_loading <= 1'b0;
        if(io_report_loaded) begin
          io_running <= 1'b0;
          sweeping <= 1'b1;
          address <= io_sizes_constantEnd;
          end_1 <= io_sizes_dataEnd;
          register_1 <= 5'h0;
          clearsKey <= 1'b1;
          sequel_1 <= Sequel_Rest;
        end else begin
          io_running <= 1'b0;
          sweeping <= 1'b1;
          address <= 11'h0;
          end_1 <= 11'h200;
          register_1 <= 5'h0;
          clearsKey <= 1'b1;
          sequel_1 <= Sequel_Rest;
        end
      end
      if(io_commands_beginLoad) begin
        io_report_loading <= 1'b1;
        io_report_loaded <= 1'b0;
        io_running <= 1'b0;
        sweeping <= 1'b1;
        address <= 11'h0;
        end_1 <= 11'h200;
        register_1 <= 5'h0;
        clearsKey <= 1'b1;
        sequel_1 <= Sequel_Rest;
      end
      if(io_commands_commit) begin
        io_report_loading <= 1'b0;
        io_report_loaded <= 1'b1;
      end
      if((((io_commands_start || io_commands_wipe) || io_commands_beginLoad) || io_commands_acknowledge)) begin
        io_report_done <= 1'b0;
      end
      if(io_commands_claim) begin
        io_report_claimed <= 1'b1;
      end
    end
  end


endmodule

module ecc19_fast_Datapath (
  input  wire          io_running,
  input  wire [4:0]    io_sources_a,
  input  wire [4:0]    io_sources_b,
  input  wire          io_sources_readsA,
  input  wire          io_sources_readsB,
  input  wire          io_sources_readsSlot,
  input  wire [3:0]    io_sources_slot,
  input  wire          io_sources_selects,
  input  wire          io_sources_modulus_p,
  input  wire          io_sources_modulus_n,
  input  wire          io_committed_valid,
  input  wire [4:0]    io_committed_payload_effect_rd,
  input  wire          io_committed_payload_effect_writesRegister,
  input  wire          io_committed_payload_effect_last,
  input  wire          io_committed_payload_effect_keeps,
  input  wire          io_committed_payload_effect_keepsPower,
  input  wire          io_committed_payload_effect_loads,
  input  wire          io_committed_payload_effect_stores,
  input  wire          io_committed_payload_effect_subtracts,
  input  wire          io_committed_payload_effect_multiplies,
  input  wire          io_committed_payload_effect_inverts,
  input  wire          io_committed_payload_effect_accumulates,
  input  wire [1:0]    io_committed_payload_effect_squarings,
  input  wire          io_committed_payload_effect_testsEqual,
  input  wire          io_committed_payload_effect_testsLess,
  input  wire          io_committed_payload_effect_bitToFlag,
  input  wire          io_committed_payload_effect_bitXorFlag,
  input  wire          io_committed_payload_effect_bitIntoIndex,
  input  wire          io_committed_payload_effect_setsPointer,
  input  wire          io_committed_payload_effect_addsPointer,
  input  wire          io_committed_payload_effect_setsIndex,
  input  wire          io_committed_payload_effect_addsIndex,
  input  wire [9:0]    io_committed_payload_argument,
  input  wire          io_multiplier_active,
  input  wire          io_multiplier_delivery_valid,
  input  wire [4:0]    io_multiplier_delivery_payload_rd,
  input  wire          io_multiplier_delivery_payload_modulus_p,
  input  wire          io_multiplier_delivery_payload_modulus_n,
  input  wire          io_inverter_active,
  input  wire          io_inverter_delivery_valid,
  input  wire [4:0]    io_inverter_delivery_payload_rd,
  input  wire          io_inverter_delivery_payload_modulus_p,
  input  wire          io_inverter_delivery_payload_modulus_n,
  output wire          io_flag,
  output wire [9:0]    io_index,
  output wire          io_retired_valid,
  output wire [4:0]    io_retired_payload_register,
  output wire [255:0]  io_retired_payload_value,
  output wire          io_retired_payload_last,
  output wire          io_promised_valid,
  output wire [4:0]    io_promised_payload,
  input  wire          io_ahead_productIsNext,
  input  wire          io_ahead_delivers,
  input  wire [2:0]    io_ahead_grains,
  output wire          io_empty,
  input  wire          io_direct_destination_register_valid,
  input  wire [4:0]    io_direct_destination_register_payload,
  input  wire          io_direct_destination_slot_valid,
  input  wire [3:0]    io_direct_destination_slot_payload,
  input  wire          io_direct_destination_data_valid,
  input  wire [10:0]   io_direct_destination_data_payload,
  input  wire [7:0]    io_direct_destination_limbs,
  input  wire [31:0]   io_direct_writeData,
  input  wire [10:0]   io_direct_readAddress,
  input  wire [2:0]    io_direct_readLimb,
  output wire [31:0]   io_direct_readData,
  input  wire          clk,
  input  wire          reset
);

  wire       [10:0]   storage_io_dataAddress;
  wire       [256:0]  choice_io_words_0_payload;
  wire       [256:0]  choice_io_words_1_payload;
  wire       [256:0]  choice_io_words_2_payload;
  wire       [256:0]  choice_io_words_3_payload;
  wire       [256:0]  choice_1_io_words_0_payload;
  wire       [256:0]  choice_1_io_words_1_payload;
  wire       [256:0]  choice_1_io_words_2_payload;
  wire       [256:0]  choice_1_io_words_3_payload;
  wire       [256:0]  choice_1_io_words_4_payload;
  wire       [255:0]  arithmetic_multiplier_io_a;
  wire       [255:0]  arithmetic_multiplier_io_b;
  wire       [0:0]    arithmetic_multiplier_io_choice;
  wire       [255:0]  storage_io_a;
  wire       [255:0]  storage_io_b;
  wire       [255:0]  storage_io_slotValue;
  wire       [255:0]  storage_io_data;
  wire       [255:0]  storage_io_p;
  wire       [255:0]  storage_io_n;
  wire       [255:0]  storage_io_negatedInverseP;
  wire       [255:0]  storage_io_negatedInverseN;
  wire                bits_io_flag;
  wire       [9:0]    bits_io_index;
  wire       [9:0]    bits_io_pointer;
  wire                forwarded_origins_io_a_stored;
  wire                forwarded_origins_io_a_written;
  wire                forwarded_origins_io_a_loaded;
  wire                forwarded_origins_io_a_computed;
  wire                forwarded_origins_io_b_stored;
  wire                forwarded_origins_io_b_written;
  wire                forwarded_origins_io_b_loaded;
  wire                forwarded_origins_io_b_computed;
  wire                forwarded_origins_io_takesSlot;
  wire       [256:0]  choice_io_chosen;
  wire       [256:0]  choice_1_io_chosen;
  wire       [255:0]  arithmetic_adder_io_result;
  wire                arithmetic_adder_io_less;
  wire                arithmetic_adder_io_equal;
  wire       [256:0]  arithmetic_multiplier_io_result_a;
  wire       [256:0]  arithmetic_multiplier_io_result_b;
  wire                arithmetic_multiplier_io_result_subtract;
  wire       [256:0]  arithmetic_inverter_io_result_a;
  wire       [256:0]  arithmetic_inverter_io_result_b;
  wire                arithmetic_inverter_io_result_subtract;
  wire       [10:0]   _zz_io_dataAddress;
  reg        [31:0]   _zz_io_direct_readData;
  wire                forwarded_underway_leaving_valid;
  wire       [4:0]    forwarded_underway_leaving_payload;
  wire                forwarded_underway_loads;
  wire                forwarded_underway_register_valid;
  wire       [4:0]    forwarded_underway_register_payload;
  wire                forwarded_underway_keeps;
  wire                forwarded_underway_isDelivered;
  wire       [255:0]  forwarded_computed;
  wire                forwarded_deliveries_0_valid;
  wire       [256:0]  forwarded_deliveries_0_payload_a;
  wire       [256:0]  forwarded_deliveries_0_payload_b;
  wire                forwarded_deliveries_0_payload_subtract;
  wire                forwarded_deliveries_1_valid;
  wire       [256:0]  forwarded_deliveries_1_payload_a;
  wire       [256:0]  forwarded_deliveries_1_payload_b;
  wire                forwarded_deliveries_1_payload_subtract;
  reg                 arithmetic_operation_valid;
  reg        [4:0]    arithmetic_operation_payload_effect_rd;
  reg                 arithmetic_operation_payload_effect_writesRegister;
  reg                 arithmetic_operation_payload_effect_last;
  reg                 arithmetic_operation_payload_effect_keeps;
  reg                 arithmetic_operation_payload_effect_keepsPower;
  reg                 arithmetic_operation_payload_effect_loads;
  reg                 arithmetic_operation_payload_effect_stores;
  reg                 arithmetic_operation_payload_effect_subtracts;
  reg                 arithmetic_operation_payload_effect_multiplies;
  reg                 arithmetic_operation_payload_effect_inverts;
  reg                 arithmetic_operation_payload_effect_accumulates;
  reg        [1:0]    arithmetic_operation_payload_effect_squarings;
  reg                 arithmetic_operation_payload_effect_testsEqual;
  reg                 arithmetic_operation_payload_effect_testsLess;
  reg                 arithmetic_operation_payload_effect_bitToFlag;
  reg                 arithmetic_operation_payload_effect_bitXorFlag;
  reg                 arithmetic_operation_payload_effect_bitIntoIndex;
  reg                 arithmetic_operation_payload_effect_setsPointer;
  reg                 arithmetic_operation_payload_effect_addsPointer;
  reg                 arithmetic_operation_payload_effect_setsIndex;
  reg                 arithmetic_operation_payload_effect_addsIndex;
  wire       [9:0]    arithmetic_operation_payload_argument;
  reg                 arithmetic_choice_p;
  reg                 arithmetic_choice_n;
  wire       [256:0]  arithmetic_chosen_a;
  wire       [256:0]  arithmetic_chosen_b;
  reg                 arithmetic_chosen_subtract;
  wire       [25:0]   _zz_arithmetic_operation_payload_effect_rd;
  wire       [25:0]   _zz_arithmetic_operation_payload_effect_rd_1;
  reg        [256:0]  arithmetic_terms_a;
  reg        [256:0]  arithmetic_terms_b;
  reg                 arithmetic_terms_subtract;
  wire       [514:0]  _zz_arithmetic_terms_a;
  reg        [255:0]  arithmetic_modulus;
  wire       [255:0]  arithmetic_word;
  reg                 _zz_io_start;
  reg                 _zz_io_start_1;
  reg                 first_operation_valid;
  reg        [4:0]    first_operation_payload_effect_rd;
  reg                 first_operation_payload_effect_writesRegister;
  reg                 first_operation_payload_effect_last;
  reg                 first_operation_payload_effect_keeps;
  reg                 first_operation_payload_effect_keepsPower;
  reg                 first_operation_payload_effect_loads;
  reg                 first_operation_payload_effect_stores;
  reg                 first_operation_payload_effect_subtracts;
  reg                 first_operation_payload_effect_multiplies;
  reg                 first_operation_payload_effect_inverts;
  reg                 first_operation_payload_effect_accumulates;
  reg        [1:0]    first_operation_payload_effect_squarings;
  reg                 first_operation_payload_effect_testsEqual;
  reg                 first_operation_payload_effect_testsLess;
  reg                 first_operation_payload_effect_bitToFlag;
  reg                 first_operation_payload_effect_bitXorFlag;
  reg                 first_operation_payload_effect_bitIntoIndex;
  reg                 first_operation_payload_effect_setsPointer;
  reg                 first_operation_payload_effect_addsPointer;
  reg                 first_operation_payload_effect_setsIndex;
  reg                 first_operation_payload_effect_addsIndex;
  reg        [9:0]    first_operation_payload_argument;
  wire       [255:0]  _zz_first_limbs_0;
  wire       [31:0]   first_limbs_0;
  wire       [31:0]   first_limbs_1;
  wire       [31:0]   first_limbs_2;
  wire       [31:0]   first_limbs_3;
  wire       [31:0]   first_limbs_4;
  wire       [31:0]   first_limbs_5;
  wire       [31:0]   first_limbs_6;
  wire       [31:0]   first_limbs_7;
  reg                 second_operation_valid;
  reg        [4:0]    second_operation_payload_effect_rd;
  reg                 second_operation_payload_effect_writesRegister;
  reg                 second_operation_payload_effect_last;
  reg                 second_operation_payload_effect_keeps;
  reg                 second_operation_payload_effect_keepsPower;
  reg                 second_operation_payload_effect_loads;
  reg                 second_operation_payload_effect_stores;
  reg                 second_operation_payload_effect_subtracts;
  reg                 second_operation_payload_effect_multiplies;
  reg                 second_operation_payload_effect_inverts;
  reg                 second_operation_payload_effect_accumulates;
  reg        [1:0]    second_operation_payload_effect_squarings;
  reg                 second_operation_payload_effect_testsEqual;
  reg                 second_operation_payload_effect_testsLess;
  reg                 second_operation_payload_effect_bitToFlag;
  reg                 second_operation_payload_effect_bitXorFlag;
  reg                 second_operation_payload_effect_bitIntoIndex;
  reg                 second_operation_payload_effect_setsPointer;
  reg                 second_operation_payload_effect_addsPointer;
  reg                 second_operation_payload_effect_setsIndex;
  reg                 second_operation_payload_effect_addsIndex;
  reg        [9:0]    second_operation_payload_argument;
  reg                 second_destination_register_valid;
  reg        [4:0]    second_destination_register_payload;
  reg                 second_destination_slot_valid;
  reg        [3:0]    second_destination_slot_payload;
  reg                 second_destination_data_valid;
  reg        [10:0]   second_destination_data_payload;
  reg        [7:0]    second_destination_limbs;
  wire       [255:0]  second_repeatedLimb;
  wire                second_bypassesArithmetic;
  wire       [255:0]  second_value;
  reg                 write_valid;
  reg                 second_destination_regNext_register_valid;
  reg        [4:0]    second_destination_regNext_register_payload;
  reg                 second_destination_regNext_slot_valid;
  reg        [3:0]    second_destination_regNext_slot_payload;
  reg                 second_destination_regNext_data_valid;
  reg        [10:0]   second_destination_regNext_data_payload;
  reg        [7:0]    second_destination_regNext_limbs;
  reg        [255:0]  second_value_regNext;
  reg                 second_operation_payload_effect_last_regNext;
  reg                 io_promised_regNext_valid;
  reg        [4:0]    io_promised_regNext_payload;
  reg                 writesKept;

  assign _zz_io_dataAddress = {1'd0, first_operation_payload_argument};
  ecc19_fast_Storage storage (
    .io_destination_register_valid   (second_destination_regNext_register_valid       ), //i
    .io_destination_register_payload (second_destination_regNext_register_payload[4:0]), //i
    .io_destination_slot_valid       (second_destination_regNext_slot_valid           ), //i
    .io_destination_slot_payload     (second_destination_regNext_slot_payload[3:0]    ), //i
    .io_destination_data_valid       (second_destination_regNext_data_valid           ), //i
    .io_destination_data_payload     (second_destination_regNext_data_payload[10:0]   ), //i
    .io_destination_limbs            (second_destination_regNext_limbs[7:0]           ), //i
    .io_value                        (second_value_regNext[255:0]                     ), //i
    .io_registerA                    (io_sources_a[4:0]                               ), //i
    .io_registerB                    (io_sources_b[4:0]                               ), //i
    .io_slot                         (io_sources_slot[3:0]                            ), //i
    .io_dataAddress                  (storage_io_dataAddress[10:0]                    ), //i
    .io_a                            (storage_io_a[255:0]                             ), //o
    .io_b                            (storage_io_b[255:0]                             ), //o
    .io_slotValue                    (storage_io_slotValue[255:0]                     ), //o
    .io_data                         (storage_io_data[255:0]                          ), //o
    .io_p                            (storage_io_p[255:0]                             ), //o
    .io_n                            (storage_io_n[255:0]                             ), //o
    .io_negatedInverseP              (storage_io_negatedInverseP[255:0]               ), //o
    .io_negatedInverseN              (storage_io_negatedInverseN[255:0]               ), //o
    .clk                             (clk                                             ), //i
    .reset                           (reset                                           )  //i
  );
  ecc19_fast_BitUnit bits (
    .io_running                              (io_running                                    ), //i
    .io_first_valid                          (first_operation_valid                         ), //i
    .io_first_payload_effect_rd              (first_operation_payload_effect_rd[4:0]        ), //i
    .io_first_payload_effect_writesRegister  (first_operation_payload_effect_writesRegister ), //i
    .io_first_payload_effect_last            (first_operation_payload_effect_last           ), //i
    .io_first_payload_effect_keeps           (first_operation_payload_effect_keeps          ), //i
    .io_first_payload_effect_keepsPower      (first_operation_payload_effect_keepsPower     ), //i
    .io_first_payload_effect_loads           (first_operation_payload_effect_loads          ), //i
    .io_first_payload_effect_stores          (first_operation_payload_effect_stores         ), //i
    .io_first_payload_effect_subtracts       (first_operation_payload_effect_subtracts      ), //i
    .io_first_payload_effect_multiplies      (first_operation_payload_effect_multiplies     ), //i
    .io_first_payload_effect_inverts         (first_operation_payload_effect_inverts        ), //i
    .io_first_payload_effect_accumulates     (first_operation_payload_effect_accumulates    ), //i
    .io_first_payload_effect_squarings       (first_operation_payload_effect_squarings[1:0] ), //i
    .io_first_payload_effect_testsEqual      (first_operation_payload_effect_testsEqual     ), //i
    .io_first_payload_effect_testsLess       (first_operation_payload_effect_testsLess      ), //i
    .io_first_payload_effect_bitToFlag       (first_operation_payload_effect_bitToFlag      ), //i
    .io_first_payload_effect_bitXorFlag      (first_operation_payload_effect_bitXorFlag     ), //i
    .io_first_payload_effect_bitIntoIndex    (first_operation_payload_effect_bitIntoIndex   ), //i
    .io_first_payload_effect_setsPointer     (first_operation_payload_effect_setsPointer    ), //i
    .io_first_payload_effect_addsPointer     (first_operation_payload_effect_addsPointer    ), //i
    .io_first_payload_effect_setsIndex       (first_operation_payload_effect_setsIndex      ), //i
    .io_first_payload_effect_addsIndex       (first_operation_payload_effect_addsIndex      ), //i
    .io_first_payload_argument               (first_operation_payload_argument[9:0]         ), //i
    .io_second_valid                         (second_operation_valid                        ), //i
    .io_second_payload_effect_rd             (second_operation_payload_effect_rd[4:0]       ), //i
    .io_second_payload_effect_writesRegister (second_operation_payload_effect_writesRegister), //i
    .io_second_payload_effect_last           (second_operation_payload_effect_last          ), //i
    .io_second_payload_effect_keeps          (second_operation_payload_effect_keeps         ), //i
    .io_second_payload_effect_keepsPower     (second_operation_payload_effect_keepsPower    ), //i
    .io_second_payload_effect_loads          (second_operation_payload_effect_loads         ), //i
    .io_second_payload_effect_stores         (second_operation_payload_effect_stores        ), //i
    .io_second_payload_effect_subtracts      (second_operation_payload_effect_subtracts     ), //i
    .io_second_payload_effect_multiplies     (second_operation_payload_effect_multiplies    ), //i
    .io_second_payload_effect_inverts        (second_operation_payload_effect_inverts       ), //i
    .io_second_payload_effect_accumulates    (second_operation_payload_effect_accumulates   ), //i
    .io_second_payload_effect_squarings      (second_operation_payload_effect_squarings[1:0]), //i
    .io_second_payload_effect_testsEqual     (second_operation_payload_effect_testsEqual    ), //i
    .io_second_payload_effect_testsLess      (second_operation_payload_effect_testsLess     ), //i
    .io_second_payload_effect_bitToFlag      (second_operation_payload_effect_bitToFlag     ), //i
    .io_second_payload_effect_bitXorFlag     (second_operation_payload_effect_bitXorFlag    ), //i
    .io_second_payload_effect_bitIntoIndex   (second_operation_payload_effect_bitIntoIndex  ), //i
    .io_second_payload_effect_setsPointer    (second_operation_payload_effect_setsPointer   ), //i
    .io_second_payload_effect_addsPointer    (second_operation_payload_effect_addsPointer   ), //i
    .io_second_payload_effect_setsIndex      (second_operation_payload_effect_setsIndex     ), //i
    .io_second_payload_effect_addsIndex      (second_operation_payload_effect_addsIndex     ), //i
    .io_second_payload_argument              (second_operation_payload_argument[9:0]        ), //i
    .io_word                                 (arithmetic_word[255:0]                        ), //i
    .io_equal                                (arithmetic_adder_io_equal                     ), //i
    .io_less                                 (arithmetic_adder_io_less                      ), //i
    .io_flag                                 (bits_io_flag                                  ), //o
    .io_index                                (bits_io_index[9:0]                            ), //o
    .io_pointer                              (bits_io_pointer[9:0]                          ), //o
    .clk                                     (clk                                           ), //i
    .reset                                   (reset                                         )  //i
  );
  (* keep_hierarchy = "yes" *) ecc19_fast_OriginFinder forwarded_origins (
    .io_sources_a                 (io_sources_a[4:0]                       ), //i
    .io_sources_b                 (io_sources_b[4:0]                       ), //i
    .io_sources_readsA            (io_sources_readsA                       ), //i
    .io_sources_readsB            (io_sources_readsB                       ), //i
    .io_sources_readsSlot         (io_sources_readsSlot                    ), //i
    .io_sources_slot              (io_sources_slot[3:0]                    ), //i
    .io_sources_selects           (io_sources_selects                      ), //i
    .io_sources_modulus_p         (io_sources_modulus_p                    ), //i
    .io_sources_modulus_n         (io_sources_modulus_n                    ), //i
    .io_flag                      (io_flag                                 ), //i
    .io_underway_leaving_valid    (forwarded_underway_leaving_valid        ), //i
    .io_underway_leaving_payload  (forwarded_underway_leaving_payload[4:0] ), //i
    .io_underway_loads            (forwarded_underway_loads                ), //i
    .io_underway_register_valid   (forwarded_underway_register_valid       ), //i
    .io_underway_register_payload (forwarded_underway_register_payload[4:0]), //i
    .io_underway_keeps            (forwarded_underway_keeps                ), //i
    .io_underway_isDelivered      (forwarded_underway_isDelivered          ), //i
    .io_a_stored                  (forwarded_origins_io_a_stored           ), //o
    .io_a_written                 (forwarded_origins_io_a_written          ), //o
    .io_a_loaded                  (forwarded_origins_io_a_loaded           ), //o
    .io_a_computed                (forwarded_origins_io_a_computed         ), //o
    .io_b_stored                  (forwarded_origins_io_b_stored           ), //o
    .io_b_written                 (forwarded_origins_io_b_written          ), //o
    .io_b_loaded                  (forwarded_origins_io_b_loaded           ), //o
    .io_b_computed                (forwarded_origins_io_b_computed         ), //o
    .io_takesSlot                 (forwarded_origins_io_takesSlot          )  //o
  );
  (* keep_hierarchy = "yes" *) ecc19_fast_Choice choice (
    .io_words_0_valid   (forwarded_origins_io_a_stored          ), //i
    .io_words_0_payload (choice_io_words_0_payload[256:0]       ), //i
    .io_words_1_valid   (forwarded_origins_io_a_written         ), //i
    .io_words_1_payload (choice_io_words_1_payload[256:0]       ), //i
    .io_words_2_valid   (forwarded_origins_io_a_loaded          ), //i
    .io_words_2_payload (choice_io_words_2_payload[256:0]       ), //i
    .io_words_3_valid   (forwarded_origins_io_a_computed        ), //i
    .io_words_3_payload (choice_io_words_3_payload[256:0]       ), //i
    .io_words_4_valid   (forwarded_deliveries_0_valid           ), //i
    .io_words_4_payload (forwarded_deliveries_0_payload_a[256:0]), //i
    .io_words_5_valid   (forwarded_deliveries_1_valid           ), //i
    .io_words_5_payload (forwarded_deliveries_1_payload_a[256:0]), //i
    .io_chosen          (choice_io_chosen[256:0]                )  //o
  );
  (* keep_hierarchy = "yes" *) ecc19_fast_Choice_1 choice_1 (
    .io_words_0_valid   (forwarded_origins_io_b_stored          ), //i
    .io_words_0_payload (choice_1_io_words_0_payload[256:0]     ), //i
    .io_words_1_valid   (forwarded_origins_io_takesSlot         ), //i
    .io_words_1_payload (choice_1_io_words_1_payload[256:0]     ), //i
    .io_words_2_valid   (forwarded_origins_io_b_written         ), //i
    .io_words_2_payload (choice_1_io_words_2_payload[256:0]     ), //i
    .io_words_3_valid   (forwarded_origins_io_b_loaded          ), //i
    .io_words_3_payload (choice_1_io_words_3_payload[256:0]     ), //i
    .io_words_4_valid   (forwarded_origins_io_b_computed        ), //i
    .io_words_4_payload (choice_1_io_words_4_payload[256:0]     ), //i
    .io_words_5_valid   (forwarded_deliveries_0_valid           ), //i
    .io_words_5_payload (forwarded_deliveries_0_payload_b[256:0]), //i
    .io_words_6_valid   (forwarded_deliveries_1_valid           ), //i
    .io_words_6_payload (forwarded_deliveries_1_payload_b[256:0]), //i
    .io_chosen          (choice_1_io_chosen[256:0]              )  //o
  );
  ecc19_fast_ModularAdder arithmetic_adder (
    .io_terms_a        (arithmetic_terms_a[256:0]        ), //i
    .io_terms_b        (arithmetic_terms_b[256:0]        ), //i
    .io_terms_subtract (arithmetic_terms_subtract        ), //i
    .io_modulus        (arithmetic_modulus[255:0]        ), //i
    .io_result         (arithmetic_adder_io_result[255:0]), //o
    .io_less           (arithmetic_adder_io_less         ), //o
    .io_equal          (arithmetic_adder_io_equal        ), //o
    .clk               (clk                              ), //i
    .reset             (reset                            )  //i
  );
  ecc19_fast_DspMultiplier arithmetic_multiplier (
    .io_active                  (io_multiplier_active                    ), //i
    .io_start                   (_zz_io_start                            ), //i
    .io_load                    (io_ahead_productIsNext                  ), //i
    .io_a                       (arithmetic_multiplier_io_a[255:0]       ), //i
    .io_b                       (arithmetic_multiplier_io_b[255:0]       ), //i
    .io_moduli_0_modulus        (storage_io_p[255:0]                     ), //i
    .io_moduli_0_negatedInverse (storage_io_negatedInverseP[255:0]       ), //i
    .io_moduli_1_modulus        (storage_io_n[255:0]                     ), //i
    .io_moduli_1_negatedInverse (storage_io_negatedInverseN[255:0]       ), //i
    .io_choice                  (arithmetic_multiplier_io_choice         ), //i
    .io_result_a                (arithmetic_multiplier_io_result_a[256:0]), //o
    .io_result_b                (arithmetic_multiplier_io_result_b[256:0]), //o
    .io_result_subtract         (arithmetic_multiplier_io_result_subtract), //o
    .clk                        (clk                                     ), //i
    .reset                      (reset                                   )  //i
  );
  ecc19_fast_CarrySaveInverter arithmetic_inverter (
    .io_active          (io_inverter_active                    ), //i
    .io_start           (_zz_io_start_1                        ), //i
    .io_grains          (io_ahead_grains[2:0]                  ), //i
    .io_x               (arithmetic_word[255:0]                ), //i
    .io_modulus         (arithmetic_modulus[255:0]             ), //i
    .io_result_a        (arithmetic_inverter_io_result_a[256:0]), //o
    .io_result_b        (arithmetic_inverter_io_result_b[256:0]), //o
    .io_result_subtract (arithmetic_inverter_io_result_subtract), //o
    .clk                (clk                                   ), //i
    .reset              (reset                                 )  //i
  );
  always @(*) begin
    case(io_direct_readLimb)
      3'b000 : _zz_io_direct_readData = first_limbs_0;
      3'b001 : _zz_io_direct_readData = first_limbs_1;
      3'b010 : _zz_io_direct_readData = first_limbs_2;
      3'b011 : _zz_io_direct_readData = first_limbs_3;
      3'b100 : _zz_io_direct_readData = first_limbs_4;
      3'b101 : _zz_io_direct_readData = first_limbs_5;
      3'b110 : _zz_io_direct_readData = first_limbs_6;
      default : _zz_io_direct_readData = first_limbs_7;
    endcase
  end

  assign forwarded_underway_register_valid = second_destination_regNext_register_valid;
  assign forwarded_underway_register_payload = second_destination_regNext_register_payload;
  assign choice_io_words_0_payload = {1'd0, storage_io_a};
  assign choice_io_words_1_payload = {1'd0, second_value_regNext};
  assign choice_io_words_2_payload = {1'd0, storage_io_data};
  assign choice_io_words_3_payload = {1'd0, forwarded_computed};
  assign choice_1_io_words_0_payload = {1'd0, storage_io_b};
  assign choice_1_io_words_1_payload = {1'd0, storage_io_slotValue};
  assign choice_1_io_words_2_payload = {1'd0, second_value_regNext};
  assign choice_1_io_words_3_payload = {1'd0, storage_io_data};
  assign choice_1_io_words_4_payload = {1'd0, forwarded_computed};
  always @(*) begin
    arithmetic_operation_valid = io_committed_valid;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_valid = 1'b1;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_valid = 1'b1;
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_rd = io_committed_payload_effect_rd;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_rd = _zz_arithmetic_operation_payload_effect_rd[4 : 0];
      arithmetic_operation_payload_effect_rd = io_multiplier_delivery_payload_rd;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_rd = _zz_arithmetic_operation_payload_effect_rd_1[4 : 0];
      arithmetic_operation_payload_effect_rd = io_inverter_delivery_payload_rd;
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_writesRegister = io_committed_payload_effect_writesRegister;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_writesRegister = _zz_arithmetic_operation_payload_effect_rd[5];
      arithmetic_operation_payload_effect_writesRegister = 1'b1;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_writesRegister = _zz_arithmetic_operation_payload_effect_rd_1[5];
      arithmetic_operation_payload_effect_writesRegister = 1'b1;
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_last = io_committed_payload_effect_last;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_last = _zz_arithmetic_operation_payload_effect_rd[6];
      arithmetic_operation_payload_effect_last = 1'b1;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_last = _zz_arithmetic_operation_payload_effect_rd_1[6];
      arithmetic_operation_payload_effect_last = 1'b1;
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_keeps = io_committed_payload_effect_keeps;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_keeps = _zz_arithmetic_operation_payload_effect_rd[7];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_keeps = _zz_arithmetic_operation_payload_effect_rd_1[7];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_keepsPower = io_committed_payload_effect_keepsPower;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_keepsPower = _zz_arithmetic_operation_payload_effect_rd[8];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_keepsPower = _zz_arithmetic_operation_payload_effect_rd_1[8];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_loads = io_committed_payload_effect_loads;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_loads = _zz_arithmetic_operation_payload_effect_rd[9];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_loads = _zz_arithmetic_operation_payload_effect_rd_1[9];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_stores = io_committed_payload_effect_stores;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_stores = _zz_arithmetic_operation_payload_effect_rd[10];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_stores = _zz_arithmetic_operation_payload_effect_rd_1[10];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_subtracts = io_committed_payload_effect_subtracts;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_subtracts = _zz_arithmetic_operation_payload_effect_rd[11];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_subtracts = _zz_arithmetic_operation_payload_effect_rd_1[11];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_multiplies = io_committed_payload_effect_multiplies;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_multiplies = _zz_arithmetic_operation_payload_effect_rd[12];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_multiplies = _zz_arithmetic_operation_payload_effect_rd_1[12];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_inverts = io_committed_payload_effect_inverts;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_inverts = _zz_arithmetic_operation_payload_effect_rd[13];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_inverts = _zz_arithmetic_operation_payload_effect_rd_1[13];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_accumulates = io_committed_payload_effect_accumulates;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_accumulates = _zz_arithmetic_operation_payload_effect_rd[14];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_accumulates = _zz_arithmetic_operation_payload_effect_rd_1[14];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_squarings = io_committed_payload_effect_squarings;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_squarings = _zz_arithmetic_operation_payload_effect_rd[16 : 15];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_squarings = _zz_arithmetic_operation_payload_effect_rd_1[16 : 15];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_testsEqual = io_committed_payload_effect_testsEqual;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_testsEqual = _zz_arithmetic_operation_payload_effect_rd[17];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_testsEqual = _zz_arithmetic_operation_payload_effect_rd_1[17];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_testsLess = io_committed_payload_effect_testsLess;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_testsLess = _zz_arithmetic_operation_payload_effect_rd[18];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_testsLess = _zz_arithmetic_operation_payload_effect_rd_1[18];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_bitToFlag = io_committed_payload_effect_bitToFlag;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_bitToFlag = _zz_arithmetic_operation_payload_effect_rd[19];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_bitToFlag = _zz_arithmetic_operation_payload_effect_rd_1[19];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_bitXorFlag = io_committed_payload_effect_bitXorFlag;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_bitXorFlag = _zz_arithmetic_operation_payload_effect_rd[20];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_bitXorFlag = _zz_arithmetic_operation_payload_effect_rd_1[20];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_bitIntoIndex = io_committed_payload_effect_bitIntoIndex;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_bitIntoIndex = _zz_arithmetic_operation_payload_effect_rd[21];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_bitIntoIndex = _zz_arithmetic_operation_payload_effect_rd_1[21];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_setsPointer = io_committed_payload_effect_setsPointer;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_setsPointer = _zz_arithmetic_operation_payload_effect_rd[22];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_setsPointer = _zz_arithmetic_operation_payload_effect_rd_1[22];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_addsPointer = io_committed_payload_effect_addsPointer;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_addsPointer = _zz_arithmetic_operation_payload_effect_rd[23];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_addsPointer = _zz_arithmetic_operation_payload_effect_rd_1[23];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_setsIndex = io_committed_payload_effect_setsIndex;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_setsIndex = _zz_arithmetic_operation_payload_effect_rd[24];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_setsIndex = _zz_arithmetic_operation_payload_effect_rd_1[24];
    end
  end

  always @(*) begin
    arithmetic_operation_payload_effect_addsIndex = io_committed_payload_effect_addsIndex;
    if(io_multiplier_delivery_valid) begin
      arithmetic_operation_payload_effect_addsIndex = _zz_arithmetic_operation_payload_effect_rd[25];
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_operation_payload_effect_addsIndex = _zz_arithmetic_operation_payload_effect_rd_1[25];
    end
  end

  assign arithmetic_operation_payload_argument = io_committed_payload_argument;
  always @(*) begin
    arithmetic_choice_p = io_sources_modulus_p;
    if(io_multiplier_delivery_valid) begin
      arithmetic_choice_p = io_multiplier_delivery_payload_modulus_p;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_choice_p = io_inverter_delivery_payload_modulus_p;
    end
  end

  always @(*) begin
    arithmetic_choice_n = io_sources_modulus_n;
    if(io_multiplier_delivery_valid) begin
      arithmetic_choice_n = io_multiplier_delivery_payload_modulus_n;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_choice_n = io_inverter_delivery_payload_modulus_n;
    end
  end

  assign arithmetic_chosen_a = choice_io_chosen;
  assign arithmetic_chosen_b = choice_1_io_chosen;
  always @(*) begin
    arithmetic_chosen_subtract = io_committed_payload_effect_subtracts;
    if(io_multiplier_delivery_valid) begin
      arithmetic_chosen_subtract = arithmetic_multiplier_io_result_subtract;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_chosen_subtract = arithmetic_inverter_io_result_subtract;
    end
  end

  assign _zz_arithmetic_operation_payload_effect_rd = 26'h0;
  assign _zz_arithmetic_operation_payload_effect_rd_1 = 26'h0;
  assign _zz_arithmetic_terms_a = 515'h0;
  assign arithmetic_word = arithmetic_terms_a[255:0];
  assign arithmetic_multiplier_io_a = choice_io_chosen[255:0];
  assign arithmetic_multiplier_io_b = choice_1_io_chosen[255:0];
  assign arithmetic_multiplier_io_choice = io_sources_modulus_n;
  assign storage_io_dataAddress = (io_running ? _zz_io_dataAddress : io_direct_readAddress);
  assign _zz_first_limbs_0 = storage_io_data;
  assign first_limbs_0 = _zz_first_limbs_0[31 : 0];
  assign first_limbs_1 = _zz_first_limbs_0[63 : 32];
  assign first_limbs_2 = _zz_first_limbs_0[95 : 64];
  assign first_limbs_3 = _zz_first_limbs_0[127 : 96];
  assign first_limbs_4 = _zz_first_limbs_0[159 : 128];
  assign first_limbs_5 = _zz_first_limbs_0[191 : 160];
  assign first_limbs_6 = _zz_first_limbs_0[223 : 192];
  assign first_limbs_7 = _zz_first_limbs_0[255 : 224];
  assign io_direct_readData = _zz_io_direct_readData;
  always @(*) begin
    second_destination_register_valid = (second_operation_valid && second_operation_payload_effect_writesRegister);
    if((! io_running)) begin
      second_destination_register_valid = io_direct_destination_register_valid;
    end
  end

  always @(*) begin
    second_destination_register_payload = second_operation_payload_effect_rd;
    if((! io_running)) begin
      second_destination_register_payload = io_direct_destination_register_payload;
    end
  end

  always @(*) begin
    second_destination_slot_valid = (second_operation_valid && second_operation_payload_effect_keeps);
    if((! io_running)) begin
      second_destination_slot_valid = io_direct_destination_slot_valid;
    end
  end

  always @(*) begin
    second_destination_slot_payload = (second_operation_payload_effect_keepsPower ? 4'b1010 : 4'b1001);
    if((! io_running)) begin
      second_destination_slot_payload = io_direct_destination_slot_payload;
    end
  end

  always @(*) begin
    second_destination_data_valid = (second_operation_valid && second_operation_payload_effect_stores);
    if((! io_running)) begin
      second_destination_data_valid = io_direct_destination_data_valid;
    end
  end

  always @(*) begin
    second_destination_data_payload = {1'd0, second_operation_payload_argument};
    if((! io_running)) begin
      second_destination_data_payload = io_direct_destination_data_payload;
    end
  end

  always @(*) begin
    second_destination_limbs = 8'hff;
    if((! io_running)) begin
      second_destination_limbs = io_direct_destination_limbs;
    end
  end

  assign second_repeatedLimb = {8{io_direct_writeData}};
  assign second_bypassesArithmetic = (second_operation_payload_effect_loads || (! io_running));
  assign second_value = (second_bypassesArithmetic ? (io_running ? storage_io_data : second_repeatedLimb) : arithmetic_adder_io_result);
  assign io_retired_valid = (write_valid && second_destination_regNext_register_valid);
  assign io_retired_payload_register = second_destination_regNext_register_payload;
  assign io_retired_payload_value = second_value_regNext;
  assign io_retired_payload_last = second_operation_payload_effect_last_regNext;
  assign io_promised_valid = (first_operation_valid && first_operation_payload_effect_writesRegister);
  assign io_promised_payload = first_operation_payload_effect_rd;
  assign forwarded_underway_leaving_valid = io_promised_regNext_valid;
  assign forwarded_underway_leaving_payload = io_promised_regNext_payload;
  assign forwarded_underway_loads = second_operation_payload_effect_loads;
  assign forwarded_underway_keeps = writesKept;
  assign forwarded_underway_isDelivered = io_ahead_delivers;
  assign forwarded_computed = arithmetic_adder_io_result;
  assign forwarded_deliveries_0_valid = io_multiplier_delivery_valid;
  assign forwarded_deliveries_0_payload_a = arithmetic_multiplier_io_result_a;
  assign forwarded_deliveries_0_payload_b = arithmetic_multiplier_io_result_b;
  assign forwarded_deliveries_0_payload_subtract = arithmetic_multiplier_io_result_subtract;
  assign forwarded_deliveries_1_valid = io_inverter_delivery_valid;
  assign forwarded_deliveries_1_payload_a = arithmetic_inverter_io_result_a;
  assign forwarded_deliveries_1_payload_b = arithmetic_inverter_io_result_b;
  assign forwarded_deliveries_1_payload_subtract = arithmetic_inverter_io_result_subtract;
  assign io_flag = bits_io_flag;
  assign io_index = bits_io_index;
  assign io_empty = (! first_operation_valid);
  always @(posedge clk) begin
    arithmetic_terms_a <= arithmetic_chosen_a;
    arithmetic_terms_b <= arithmetic_chosen_b;
    arithmetic_terms_subtract <= arithmetic_chosen_subtract;
    if((! io_running)) begin
      arithmetic_terms_a <= _zz_arithmetic_terms_a[256 : 0];
      arithmetic_terms_b <= _zz_arithmetic_terms_a[513 : 257];
      arithmetic_terms_subtract <= _zz_arithmetic_terms_a[514];
    end
    arithmetic_modulus <= ((arithmetic_choice_p ? storage_io_p : 256'h0) | (arithmetic_choice_n ? storage_io_n : 256'h0));
    _zz_io_start <= (io_committed_valid && io_committed_payload_effect_multiplies);
    _zz_io_start_1 <= (io_committed_valid && io_committed_payload_effect_inverts);
    first_operation_payload_effect_rd <= arithmetic_operation_payload_effect_rd;
    first_operation_payload_effect_writesRegister <= arithmetic_operation_payload_effect_writesRegister;
    first_operation_payload_effect_last <= arithmetic_operation_payload_effect_last;
    first_operation_payload_effect_keeps <= arithmetic_operation_payload_effect_keeps;
    first_operation_payload_effect_keepsPower <= arithmetic_operation_payload_effect_keepsPower;
    first_operation_payload_effect_loads <= arithmetic_operation_payload_effect_loads;
    first_operation_payload_effect_stores <= arithmetic_operation_payload_effect_stores;
    first_operation_payload_effect_subtracts <= arithmetic_operation_payload_effect_subtracts;
    first_operation_payload_effect_multiplies <= arithmetic_operation_payload_effect_multiplies;
    first_operation_payload_effect_inverts <= arithmetic_operation_payload_effect_inverts;
    first_operation_payload_effect_accumulates <= arithmetic_operation_payload_effect_accumulates;
    first_operation_payload_effect_squarings <= arithmetic_operation_payload_effect_squarings;
    first_operation_payload_effect_testsEqual <= arithmetic_operation_payload_effect_testsEqual;
    first_operation_payload_effect_testsLess <= arithmetic_operation_payload_effect_testsLess;
    first_operation_payload_effect_bitToFlag <= arithmetic_operation_payload_effect_bitToFlag;
    first_operation_payload_effect_bitXorFlag <= arithmetic_operation_payload_effect_bitXorFlag;
    first_operation_payload_effect_bitIntoIndex <= arithmetic_operation_payload_effect_bitIntoIndex;
    first_operation_payload_effect_setsPointer <= arithmetic_operation_payload_effect_setsPointer;
    first_operation_payload_effect_addsPointer <= arithmetic_operation_payload_effect_addsPointer;
    first_operation_payload_effect_setsIndex <= arithmetic_operation_payload_effect_setsIndex;
    first_operation_payload_effect_addsIndex <= arithmetic_operation_payload_effect_addsIndex;
    first_operation_payload_argument <= arithmetic_operation_payload_argument;
    second_operation_payload_effect_rd <= first_operation_payload_effect_rd;
    second_operation_payload_effect_writesRegister <= first_operation_payload_effect_writesRegister;
    second_operation_payload_effect_last <= first_operation_payload_effect_last;
    second_operation_payload_effect_keeps <= first_operation_payload_effect_keeps;
    second_operation_payload_effect_keepsPower <= first_operation_payload_effect_keepsPower;
    second_operation_payload_effect_loads <= first_operation_payload_effect_loads;
    second_operation_payload_effect_stores <= first_operation_payload_effect_stores;
    second_operation_payload_effect_subtracts <= first_operation_payload_effect_subtracts;
    second_operation_payload_effect_multiplies <= first_operation_payload_effect_multiplies;
    second_operation_payload_effect_inverts <= first_operation_payload_effect_inverts;
    second_operation_payload_effect_accumulates <= first_operation_payload_effect_accumulates;
    second_operation_payload_effect_squarings <= first_operation_payload_effect_squarings;
    second_operation_payload_effect_testsEqual <= first_operation_payload_effect_testsEqual;
    second_operation_payload_effect_testsLess <= first_operation_payload_effect_testsLess;
    second_operation_payload_effect_bitToFlag <= first_operation_payload_effect_bitToFlag;
    second_operation_payload_effect_bitXorFlag <= first_operation_payload_effect_bitXorFlag;
    second_operation_payload_effect_bitIntoIndex <= first_operation_payload_effect_bitIntoIndex;
    second_operation_payload_effect_setsPointer <= first_operation_payload_effect_setsPointer;
    second_operation_payload_effect_addsPointer <= first_operation_payload_effect_addsPointer;
    second_operation_payload_effect_setsIndex <= first_operation_payload_effect_setsIndex;
    second_operation_payload_effect_addsIndex <= first_operation_payload_effect_addsIndex;
    second_operation_payload_argument <= first_operation_payload_argument;
    write_valid <= second_operation_valid;
    second_destination_regNext_register_valid <= second_destination_register_valid;
    second_destination_regNext_register_payload <= second_destination_register_payload;
    second_destination_regNext_slot_valid <= second_destination_slot_valid;
    second_destination_regNext_slot_payload <= second_destination_slot_payload;
    second_destination_regNext_data_valid <= second_destination_data_valid;
    second_destination_regNext_data_payload <= second_destination_data_payload;
    second_destination_regNext_limbs <= second_destination_limbs;
    second_value_regNext <= second_value;
    second_operation_payload_effect_last_regNext <= second_operation_payload_effect_last;
    io_promised_regNext_payload <= io_promised_payload;
    writesKept <= (second_destination_slot_valid && (second_destination_slot_payload == 4'b1001));
  end

  always @(posedge clk) begin
    if(reset) begin
      first_operation_valid <= 1'b0;
      second_operation_valid <= 1'b0;
      io_promised_regNext_valid <= 1'b0;
    end else begin
      first_operation_valid <= arithmetic_operation_valid;
      if((! io_running)) begin
        first_operation_valid <= 1'b0;
      end
      second_operation_valid <= first_operation_valid;
      if((! io_running)) begin
        second_operation_valid <= 1'b0;
      end
      io_promised_regNext_valid <= io_promised_valid;
      if((! io_running)) begin
        io_promised_regNext_valid <= 1'b0;
      end
    end
  end


endmodule

module ecc19_fast_Scoreboard (
  input  wire          io_running,
  input  wire [2:0]    io_grains,
  input  wire [13:0]   io_op_address,
  input  wire [18:0]   io_op_word,
  input  wire [4:0]    io_op_sources_a,
  input  wire [4:0]    io_op_sources_b,
  input  wire          io_op_sources_readsA,
  input  wire          io_op_sources_readsB,
  input  wire          io_op_sources_readsSlot,
  input  wire [3:0]    io_op_sources_slot,
  input  wire          io_op_sources_selects,
  input  wire          io_op_sources_modulus_p,
  input  wire          io_op_sources_modulus_n,
  input  wire [4:0]    io_op_effect_rd,
  input  wire          io_op_effect_writesRegister,
  input  wire          io_op_effect_last,
  input  wire          io_op_effect_keeps,
  input  wire          io_op_effect_keepsPower,
  input  wire          io_op_effect_loads,
  input  wire          io_op_effect_stores,
  input  wire          io_op_effect_subtracts,
  input  wire          io_op_effect_multiplies,
  input  wire          io_op_effect_inverts,
  input  wire          io_op_effect_accumulates,
  input  wire [1:0]    io_op_effect_squarings,
  input  wire          io_op_effect_testsEqual,
  input  wire          io_op_effect_testsLess,
  input  wire          io_op_effect_bitToFlag,
  input  wire          io_op_effect_bitXorFlag,
  input  wire          io_op_effect_bitIntoIndex,
  input  wire          io_op_effect_setsPointer,
  input  wire          io_op_effect_addsPointer,
  input  wire          io_op_effect_setsIndex,
  input  wire          io_op_effect_addsIndex,
  input  wire          io_op_control_jumpsIfSet,
  input  wire          io_op_control_jumpsIfClear,
  input  wire          io_op_control_calls,
  input  wire          io_op_control_returns,
  input  wire          io_op_control_loops,
  input  wire          io_op_control_endsLoop,
  input  wire          io_op_control_halts,
  input  wire          io_op_control_fails,
  input  wire          io_op_control_beyondCode,
  input  wire          io_op_control_illegal,
  input  wire          io_op_hasDestination,
  input  wire          io_op_readsFlag,
  input  wire          io_op_indexed,
  output wire          io_mayIssue,
  input  wire          io_commits,
  input  wire          io_written_valid,
  input  wire [4:0]    io_written_payload,
  output wire          io_ahead_productIsNext,
  output wire          io_ahead_delivers,
  output wire [2:0]    io_ahead_grains,
  output wire          io_multiplier_active,
  output wire          io_multiplier_delivery_valid,
  output wire [4:0]    io_multiplier_delivery_payload_rd,
  output wire          io_multiplier_delivery_payload_modulus_p,
  output wire          io_multiplier_delivery_payload_modulus_n,
  output wire          io_inverter_active,
  output wire          io_inverter_delivery_valid,
  output wire [4:0]    io_inverter_delivery_payload_rd,
  output wire          io_inverter_delivery_payload_modulus_p,
  output wire          io_inverter_delivery_payload_modulus_n,
  input  wire          clk,
  input  wire          reset
);

  wire       [9:0]    _zz_units_wouldCollide_2;
  wire       [31:0]   _zz_pending;
  wire       [31:0]   _zz_pending_1;
  wire                _zz_io_mayIssue_9;
  wire                _zz_io_mayIssue_10;
  wire                _zz_io_mayIssue_11;
  wire                units_multiplier_starts;
  reg        [2:0]    _zz_units_multiplier_firstCount;
  reg        [2:0]    units_multiplier_firstCount;
  reg        [2:0]    units_multiplier_remaining;
  reg                 units_multiplier_occupied;
  wire                units_multiplier_ending_valid;
  wire       [4:0]    units_multiplier_ending_payload_rd;
  wire                units_multiplier_ending_payload_modulus_p;
  wire                units_multiplier_ending_payload_modulus_n;
  reg        [4:0]    io_op_effect_rd_regNextWhen;
  reg                 io_op_sources_modulus_regNextWhen_p;
  reg                 io_op_sources_modulus_regNextWhen_n;
  reg                 units_multiplier_delayed_1_valid;
  reg        [4:0]    units_multiplier_delayed_1_payload_rd;
  reg                 units_multiplier_delayed_1_payload_modulus_p;
  reg                 units_multiplier_delayed_1_payload_modulus_n;
  reg                 units_multiplier_delayed_2_valid;
  reg        [4:0]    units_multiplier_delayed_2_payload_rd;
  reg                 units_multiplier_delayed_2_payload_modulus_p;
  reg                 units_multiplier_delayed_2_payload_modulus_n;
  reg                 units_multiplier_delayed_3_valid;
  reg        [4:0]    units_multiplier_delayed_3_payload_rd;
  reg                 units_multiplier_delayed_3_payload_modulus_p;
  reg                 units_multiplier_delayed_3_payload_modulus_n;
  reg                 units_multiplier_delayed_4_valid;
  reg        [4:0]    units_multiplier_delayed_4_payload_rd;
  reg                 units_multiplier_delayed_4_payload_modulus_p;
  reg                 units_multiplier_delayed_4_payload_modulus_n;
  reg                 units_multiplier_delayed_5_valid;
  reg        [4:0]    units_multiplier_delayed_5_payload_rd;
  reg                 units_multiplier_delayed_5_payload_modulus_p;
  reg                 units_multiplier_delayed_5_payload_modulus_n;
  reg                 units_multiplier_delayed_6_valid;
  reg        [4:0]    units_multiplier_delayed_6_payload_rd;
  reg                 units_multiplier_delayed_6_payload_modulus_p;
  reg                 units_multiplier_delayed_6_payload_modulus_n;
  reg                 units_multiplier_delayed_7_valid;
  reg        [4:0]    units_multiplier_delayed_7_payload_rd;
  reg                 units_multiplier_delayed_7_payload_modulus_p;
  reg                 units_multiplier_delayed_7_payload_modulus_n;
  reg                 _zz_io_multiplier_active;
  wire                units_inverter_starts;
  reg        [9:0]    _zz_units_inverter_firstCount;
  reg        [9:0]    units_inverter_firstCount;
  reg        [9:0]    units_inverter_remaining;
  reg                 units_inverter_occupied;
  wire                units_inverter_ending_valid;
  wire       [4:0]    units_inverter_ending_payload_rd;
  wire                units_inverter_ending_payload_modulus_p;
  wire                units_inverter_ending_payload_modulus_n;
  reg        [4:0]    io_op_effect_rd_regNextWhen_1;
  reg                 io_op_sources_modulus_regNextWhen_p_1;
  reg                 io_op_sources_modulus_regNextWhen_n_1;
  reg                 units_inverter_delayed_1_valid;
  reg        [4:0]    units_inverter_delayed_1_payload_rd;
  reg                 units_inverter_delayed_1_payload_modulus_p;
  reg                 units_inverter_delayed_1_payload_modulus_n;
  reg                 _zz_io_inverter_active;
  reg                 _zz_io_ahead_delivers;
  reg        [3:0]    _zz_units_wouldCollide;
  reg        [3:0]    _zz_units_wouldCollide_1;
  reg                 units_wouldCollide;
  wire                units_inTheWay;
  reg        [31:0]   pending;
  wire                _zz_io_mayIssue;
  reg                 _zz_io_mayIssue_1;
  reg                 _zz_io_mayIssue_2;
  wire                _zz_io_mayIssue_3;
  reg                 _zz_io_mayIssue_4;
  reg                 _zz_io_mayIssue_5;
  wire                _zz_io_mayIssue_6;
  reg                 _zz_io_mayIssue_7;
  reg                 _zz_io_mayIssue_8;

  assign _zz_units_wouldCollide_2 = {6'd0, _zz_units_wouldCollide_1};
  assign _zz_pending = (32'h00000001 <<< io_written_payload);
  assign _zz_pending_1 = (32'h00000001 <<< io_op_effect_rd);
  assign _zz_io_mayIssue_9 = pending[io_op_effect_rd];
  assign _zz_io_mayIssue_10 = (io_op_sources_readsB && pending[io_op_sources_b]);
  assign _zz_io_mayIssue_11 = (io_op_sources_readsA && pending[io_op_sources_a]);
  assign units_multiplier_starts = (io_commits && io_op_effect_multiplies);
  always @(*) begin
    _zz_units_multiplier_firstCount = 3'bxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_multiplier_firstCount = 3'b001;
      end
      3'b010 : begin
        _zz_units_multiplier_firstCount = 3'b011;
      end
      3'b011 : begin
        _zz_units_multiplier_firstCount = 3'b101;
      end
      3'b100 : begin
        _zz_units_multiplier_firstCount = 3'b111;
      end
      default : begin
      end
    endcase
  end

  assign units_multiplier_ending_valid = (units_multiplier_remaining == 3'b001);
  assign units_multiplier_ending_payload_rd = io_op_effect_rd_regNextWhen;
  assign units_multiplier_ending_payload_modulus_p = io_op_sources_modulus_regNextWhen_p;
  assign units_multiplier_ending_payload_modulus_n = io_op_sources_modulus_regNextWhen_n;
  assign io_multiplier_delivery_valid = units_multiplier_delayed_7_valid;
  assign io_multiplier_delivery_payload_rd = units_multiplier_delayed_7_payload_rd;
  assign io_multiplier_delivery_payload_modulus_p = units_multiplier_delayed_7_payload_modulus_p;
  assign io_multiplier_delivery_payload_modulus_n = units_multiplier_delayed_7_payload_modulus_n;
  assign io_multiplier_active = _zz_io_multiplier_active;
  assign units_inverter_starts = (io_commits && io_op_effect_inverts);
  always @(*) begin
    _zz_units_inverter_firstCount = 10'bxxxxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_inverter_firstCount = 10'h0a0;
      end
      3'b010 : begin
        _zz_units_inverter_firstCount = 10'h134;
      end
      3'b011 : begin
        _zz_units_inverter_firstCount = 10'h1c8;
      end
      3'b100 : begin
        _zz_units_inverter_firstCount = 10'h25c;
      end
      default : begin
      end
    endcase
  end

  assign units_inverter_ending_valid = (units_inverter_remaining == 10'h001);
  assign units_inverter_ending_payload_rd = io_op_effect_rd_regNextWhen_1;
  assign units_inverter_ending_payload_modulus_p = io_op_sources_modulus_regNextWhen_p_1;
  assign units_inverter_ending_payload_modulus_n = io_op_sources_modulus_regNextWhen_n_1;
  assign io_inverter_delivery_valid = units_inverter_delayed_1_valid;
  assign io_inverter_delivery_payload_rd = units_inverter_delayed_1_payload_rd;
  assign io_inverter_delivery_payload_modulus_p = units_inverter_delayed_1_payload_modulus_p;
  assign io_inverter_delivery_payload_modulus_n = units_inverter_delayed_1_payload_modulus_n;
  assign io_inverter_active = _zz_io_inverter_active;
  assign io_ahead_productIsNext = ((io_running && io_op_effect_multiplies) && (! units_multiplier_occupied));
  assign io_ahead_delivers = _zz_io_ahead_delivers;
  assign io_ahead_grains = io_grains;
  always @(*) begin
    _zz_units_wouldCollide = 4'bxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_wouldCollide = 4'b1001;
      end
      3'b010 : begin
        _zz_units_wouldCollide = 4'b1011;
      end
      3'b011 : begin
        _zz_units_wouldCollide = 4'b1101;
      end
      3'b100 : begin
        _zz_units_wouldCollide = 4'b1111;
      end
      default : begin
      end
    endcase
  end

  assign units_inTheWay = ((io_op_effect_multiplies && (units_multiplier_occupied || units_wouldCollide)) || (io_op_effect_inverts && units_inverter_occupied));
  assign _zz_io_mayIssue = (io_commits && (((io_op_effect_testsEqual || io_op_effect_testsLess) || io_op_effect_bitToFlag) || io_op_effect_bitXorFlag));
  assign _zz_io_mayIssue_3 = (io_commits && ((io_op_effect_bitIntoIndex || io_op_effect_setsIndex) || io_op_effect_addsIndex));
  assign _zz_io_mayIssue_6 = (io_commits && io_op_effect_stores);
  assign io_mayIssue = (! (|{io_ahead_delivers,{units_inTheWay,{(io_op_effect_loads && _zz_io_mayIssue_8),{(io_op_indexed && _zz_io_mayIssue_5),{(io_op_readsFlag && _zz_io_mayIssue_2),{(io_op_hasDestination && _zz_io_mayIssue_9),{_zz_io_mayIssue_10,_zz_io_mayIssue_11}}}}}}}));
  always @(posedge clk) begin
    units_multiplier_firstCount <= _zz_units_multiplier_firstCount;
    if((! units_multiplier_occupied)) begin
      io_op_effect_rd_regNextWhen <= io_op_effect_rd;
    end
    if((! units_multiplier_occupied)) begin
      io_op_sources_modulus_regNextWhen_p <= io_op_sources_modulus_p;
      io_op_sources_modulus_regNextWhen_n <= io_op_sources_modulus_n;
    end
    units_multiplier_delayed_1_payload_rd <= units_multiplier_ending_payload_rd;
    units_multiplier_delayed_1_payload_modulus_p <= units_multiplier_ending_payload_modulus_p;
    units_multiplier_delayed_1_payload_modulus_n <= units_multiplier_ending_payload_modulus_n;
    units_multiplier_delayed_2_payload_rd <= units_multiplier_delayed_1_payload_rd;
    units_multiplier_delayed_2_payload_modulus_p <= units_multiplier_delayed_1_payload_modulus_p;
    units_multiplier_delayed_2_payload_modulus_n <= units_multiplier_delayed_1_payload_modulus_n;
    units_multiplier_delayed_3_payload_rd <= units_multiplier_delayed_2_payload_rd;
    units_multiplier_delayed_3_payload_modulus_p <= units_multiplier_delayed_2_payload_modulus_p;
    units_multiplier_delayed_3_payload_modulus_n <= units_multiplier_delayed_2_payload_modulus_n;
    units_multiplier_delayed_4_payload_rd <= units_multiplier_delayed_3_payload_rd;
    units_multiplier_delayed_4_payload_modulus_p <= units_multiplier_delayed_3_payload_modulus_p;
    units_multiplier_delayed_4_payload_modulus_n <= units_multiplier_delayed_3_payload_modulus_n;
    units_multiplier_delayed_5_payload_rd <= units_multiplier_delayed_4_payload_rd;
    units_multiplier_delayed_5_payload_modulus_p <= units_multiplier_delayed_4_payload_modulus_p;
    units_multiplier_delayed_5_payload_modulus_n <= units_multiplier_delayed_4_payload_modulus_n;
    units_multiplier_delayed_6_payload_rd <= units_multiplier_delayed_5_payload_rd;
    units_multiplier_delayed_6_payload_modulus_p <= units_multiplier_delayed_5_payload_modulus_p;
    units_multiplier_delayed_6_payload_modulus_n <= units_multiplier_delayed_5_payload_modulus_n;
    units_multiplier_delayed_7_payload_rd <= units_multiplier_delayed_6_payload_rd;
    units_multiplier_delayed_7_payload_modulus_p <= units_multiplier_delayed_6_payload_modulus_p;
    units_multiplier_delayed_7_payload_modulus_n <= units_multiplier_delayed_6_payload_modulus_n;
    if(units_multiplier_occupied) begin
      units_multiplier_remaining <= (units_multiplier_remaining - 3'b001);
    end
    if(units_multiplier_ending_valid) begin
      units_multiplier_occupied <= 1'b0;
    end
    if(units_multiplier_starts) begin
      units_multiplier_remaining <= units_multiplier_firstCount;
      units_multiplier_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_multiplier_remaining <= 3'b000;
      units_multiplier_occupied <= 1'b0;
    end
    _zz_io_multiplier_active <= (io_running && ((units_multiplier_starts || units_multiplier_occupied) || (|{units_multiplier_delayed_6_valid,{units_multiplier_delayed_5_valid,{units_multiplier_delayed_4_valid,{units_multiplier_delayed_3_valid,{units_multiplier_delayed_2_valid,{units_multiplier_delayed_1_valid,units_multiplier_ending_valid}}}}}})));
    units_inverter_firstCount <= _zz_units_inverter_firstCount;
    if((! units_inverter_occupied)) begin
      io_op_effect_rd_regNextWhen_1 <= io_op_effect_rd;
    end
    if((! units_inverter_occupied)) begin
      io_op_sources_modulus_regNextWhen_p_1 <= io_op_sources_modulus_p;
      io_op_sources_modulus_regNextWhen_n_1 <= io_op_sources_modulus_n;
    end
    units_inverter_delayed_1_payload_rd <= units_inverter_ending_payload_rd;
    units_inverter_delayed_1_payload_modulus_p <= units_inverter_ending_payload_modulus_p;
    units_inverter_delayed_1_payload_modulus_n <= units_inverter_ending_payload_modulus_n;
    if(units_inverter_occupied) begin
      units_inverter_remaining <= (units_inverter_remaining - 10'h001);
    end
    if(units_inverter_ending_valid) begin
      units_inverter_occupied <= 1'b0;
    end
    if(units_inverter_starts) begin
      units_inverter_remaining <= units_inverter_firstCount;
      units_inverter_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_inverter_remaining <= 10'h0;
      units_inverter_occupied <= 1'b0;
    end
    _zz_io_inverter_active <= (io_running && ((units_inverter_starts || units_inverter_occupied) || (|units_inverter_ending_valid)));
    _zz_io_ahead_delivers <= (io_running && (|{units_inverter_ending_valid,units_multiplier_delayed_6_valid}));
    _zz_units_wouldCollide_1 <= _zz_units_wouldCollide;
    units_wouldCollide <= (units_inverter_remaining == _zz_units_wouldCollide_2);
    pending <= ((pending & (~ (io_written_valid ? _zz_pending : 32'h0))) | (io_commits ? ((io_op_hasDestination && (! io_op_effect_keeps)) ? _zz_pending_1 : 32'h0) : 32'h0));
    if((! io_running)) begin
      pending <= 32'h0;
    end
    _zz_io_mayIssue_1 <= _zz_io_mayIssue;
    _zz_io_mayIssue_2 <= (|{_zz_io_mayIssue_1,_zz_io_mayIssue});
    _zz_io_mayIssue_4 <= _zz_io_mayIssue_3;
    _zz_io_mayIssue_5 <= (|{_zz_io_mayIssue_4,_zz_io_mayIssue_3});
    _zz_io_mayIssue_7 <= _zz_io_mayIssue_6;
    _zz_io_mayIssue_8 <= (|{_zz_io_mayIssue_7,_zz_io_mayIssue_6});
  end

  always @(posedge clk) begin
    if(reset) begin
      units_multiplier_delayed_1_valid <= 1'b0;
      units_multiplier_delayed_2_valid <= 1'b0;
      units_multiplier_delayed_3_valid <= 1'b0;
      units_multiplier_delayed_4_valid <= 1'b0;
      units_multiplier_delayed_5_valid <= 1'b0;
      units_multiplier_delayed_6_valid <= 1'b0;
      units_multiplier_delayed_7_valid <= 1'b0;
      units_inverter_delayed_1_valid <= 1'b0;
    end else begin
      units_multiplier_delayed_1_valid <= units_multiplier_ending_valid;
      if((! io_running)) begin
        units_multiplier_delayed_1_valid <= 1'b0;
      end
      units_multiplier_delayed_2_valid <= units_multiplier_delayed_1_valid;
      if((! io_running)) begin
        units_multiplier_delayed_2_valid <= 1'b0;
      end
      units_multiplier_delayed_3_valid <= units_multiplier_delayed_2_valid;
      if((! io_running)) begin
        units_multiplier_delayed_3_valid <= 1'b0;
      end
      units_multiplier_delayed_4_valid <= units_multiplier_delayed_3_valid;
      if((! io_running)) begin
        units_multiplier_delayed_4_valid <= 1'b0;
      end
      units_multiplier_delayed_5_valid <= units_multiplier_delayed_4_valid;
      if((! io_running)) begin
        units_multiplier_delayed_5_valid <= 1'b0;
      end
      units_multiplier_delayed_6_valid <= units_multiplier_delayed_5_valid;
      if((! io_running)) begin
        units_multiplier_delayed_6_valid <= 1'b0;
      end
      units_multiplier_delayed_7_valid <= units_multiplier_delayed_6_valid;
      if((! io_running)) begin
        units_multiplier_delayed_7_valid <= 1'b0;
      end
      units_inverter_delayed_1_valid <= units_inverter_ending_valid;
      if((! io_running)) begin
        units_inverter_delayed_1_valid <= 1'b0;
      end
    end
  end


endmodule

module ecc19_fast_Recogniser (
  input  wire [18:0]   io_word,
  output wire          io_isKnown
);

  wire                _zz_io_isKnown;
  wire                _zz_io_isKnown_1;
  wire       [18:0]   _zz_io_isKnown_2;
  wire       [18:0]   _zz_io_isKnown_3;
  wire       [18:0]   _zz_io_isKnown_4;
  wire                _zz_io_isKnown_5;
  wire       [18:0]   _zz_io_isKnown_6;
  wire       [18:0]   _zz_io_isKnown_7;
  wire       [18:0]   _zz_io_isKnown_8;
  wire                _zz_io_isKnown_9;
  wire                _zz_io_isKnown_10;
  wire       [18:0]   _zz_io_isKnown_11;
  wire       [18:0]   _zz_io_isKnown_12;
  wire       [18:0]   _zz_io_isKnown_13;
  wire                _zz_io_isKnown_14;
  wire       [18:0]   _zz_io_isKnown_15;
  wire       [18:0]   _zz_io_isKnown_16;
  wire       [18:0]   _zz_io_isKnown_17;
  wire                _zz_io_isKnown_18;
  wire                _zz_io_isKnown_19;
  wire       [18:0]   _zz_io_isKnown_20;
  wire       [18:0]   _zz_io_isKnown_21;
  wire       [18:0]   _zz_io_isKnown_22;
  wire                _zz_io_isKnown_23;
  wire       [18:0]   _zz_io_isKnown_24;
  wire       [18:0]   _zz_io_isKnown_25;
  wire       [18:0]   _zz_io_isKnown_26;
  wire                _zz_io_isKnown_27;
  wire                _zz_io_isKnown_28;
  wire       [18:0]   _zz_io_isKnown_29;
  wire       [18:0]   _zz_io_isKnown_30;
  wire       [18:0]   _zz_io_isKnown_31;
  wire                _zz_io_isKnown_32;
  wire       [18:0]   _zz_io_isKnown_33;
  wire       [18:0]   _zz_io_isKnown_34;
  wire       [18:0]   _zz_io_isKnown_35;
  wire                _zz_io_isKnown_36;
  wire                _zz_io_isKnown_37;
  wire       [18:0]   _zz_io_isKnown_38;
  wire       [18:0]   _zz_io_isKnown_39;
  wire       [18:0]   _zz_io_isKnown_40;
  wire                _zz_io_isKnown_41;
  wire       [18:0]   _zz_io_isKnown_42;
  wire       [18:0]   _zz_io_isKnown_43;
  wire       [18:0]   _zz_io_isKnown_44;
  wire                _zz_io_isKnown_45;
  wire                _zz_io_isKnown_46;
  wire       [18:0]   _zz_io_isKnown_47;
  wire       [18:0]   _zz_io_isKnown_48;
  wire       [18:0]   _zz_io_isKnown_49;
  wire                _zz_io_isKnown_50;
  wire       [18:0]   _zz_io_isKnown_51;
  wire       [18:0]   _zz_io_isKnown_52;
  wire       [18:0]   _zz_io_isKnown_53;
  wire                _zz_io_isKnown_54;
  wire                _zz_io_isKnown_55;
  wire       [18:0]   _zz_io_isKnown_56;
  wire       [18:0]   _zz_io_isKnown_57;
  wire       [18:0]   _zz_io_isKnown_58;
  wire                _zz_io_isKnown_59;
  wire       [18:0]   _zz_io_isKnown_60;
  wire       [18:0]   _zz_io_isKnown_61;
  wire       [18:0]   _zz_io_isKnown_62;
  wire                _zz_io_isKnown_63;
  wire                _zz_io_isKnown_64;
  wire       [18:0]   _zz_io_isKnown_65;
  wire       [18:0]   _zz_io_isKnown_66;
  wire       [18:0]   _zz_io_isKnown_67;
  wire                _zz_io_isKnown_68;
  wire       [18:0]   _zz_io_isKnown_69;
  wire       [18:0]   _zz_io_isKnown_70;
  wire       [18:0]   _zz_io_isKnown_71;
  wire                _zz_io_isKnown_72;
  wire                _zz_io_isKnown_73;
  wire       [18:0]   _zz_io_isKnown_74;
  wire       [18:0]   _zz_io_isKnown_75;
  wire       [18:0]   _zz_io_isKnown_76;
  wire                _zz_io_isKnown_77;
  wire       [18:0]   _zz_io_isKnown_78;
  wire       [18:0]   _zz_io_isKnown_79;
  wire       [18:0]   _zz_io_isKnown_80;
  wire                _zz_io_isKnown_81;
  wire                _zz_io_isKnown_82;
  wire       [18:0]   _zz_io_isKnown_83;
  wire       [18:0]   _zz_io_isKnown_84;
  wire       [18:0]   _zz_io_isKnown_85;
  wire                _zz_io_isKnown_86;
  wire       [18:0]   _zz_io_isKnown_87;
  wire       [18:0]   _zz_io_isKnown_88;
  wire       [18:0]   _zz_io_isKnown_89;
  wire                _zz_io_isKnown_90;
  wire                _zz_io_isKnown_91;
  wire       [18:0]   _zz_io_isKnown_92;
  wire       [18:0]   _zz_io_isKnown_93;
  wire       [18:0]   _zz_io_isKnown_94;
  wire                _zz_io_isKnown_95;
  wire       [18:0]   _zz_io_isKnown_96;
  wire       [18:0]   _zz_io_isKnown_97;
  wire       [18:0]   _zz_io_isKnown_98;
  wire                _zz_io_isKnown_99;
  wire                _zz_io_isKnown_100;
  wire       [18:0]   _zz_io_isKnown_101;
  wire       [18:0]   _zz_io_isKnown_102;
  wire       [18:0]   _zz_io_isKnown_103;
  wire                _zz_io_isKnown_104;
  wire       [18:0]   _zz_io_isKnown_105;
  wire       [18:0]   _zz_io_isKnown_106;
  wire       [18:0]   _zz_io_isKnown_107;
  wire                _zz_io_isKnown_108;
  wire                _zz_io_isKnown_109;
  wire       [18:0]   _zz_io_isKnown_110;
  wire       [18:0]   _zz_io_isKnown_111;
  wire       [18:0]   _zz_io_isKnown_112;
  wire                _zz_io_isKnown_113;
  wire       [18:0]   _zz_io_isKnown_114;
  wire       [18:0]   _zz_io_isKnown_115;
  wire       [18:0]   _zz_io_isKnown_116;
  wire                _zz_io_isKnown_117;
  wire                _zz_io_isKnown_118;
  wire       [18:0]   _zz_io_isKnown_119;
  wire       [18:0]   _zz_io_isKnown_120;
  wire       [18:0]   _zz_io_isKnown_121;
  wire                _zz_io_isKnown_122;
  wire       [18:0]   _zz_io_isKnown_123;
  wire       [18:0]   _zz_io_isKnown_124;
  wire       [18:0]   _zz_io_isKnown_125;
  wire                _zz_io_isKnown_126;
  wire                _zz_io_isKnown_127;
  wire       [18:0]   _zz_io_isKnown_128;
  wire       [18:0]   _zz_io_isKnown_129;
  wire       [18:0]   _zz_io_isKnown_130;
  wire                _zz_io_isKnown_131;
  wire       [18:0]   _zz_io_isKnown_132;
  wire       [18:0]   _zz_io_isKnown_133;
  wire       [18:0]   _zz_io_isKnown_134;
  wire                _zz_io_isKnown_135;
  wire                _zz_io_isKnown_136;
  wire       [18:0]   _zz_io_isKnown_137;
  wire       [18:0]   _zz_io_isKnown_138;
  wire       [18:0]   _zz_io_isKnown_139;
  wire                _zz_io_isKnown_140;
  wire       [18:0]   _zz_io_isKnown_141;
  wire       [18:0]   _zz_io_isKnown_142;
  wire       [18:0]   _zz_io_isKnown_143;
  wire       [18:0]   _zz_io_isKnown_144;
  wire       [18:0]   _zz_io_isKnown_145;
  wire       [18:0]   _zz_io_isKnown_146;
  wire       [18:0]   _zz_io_isKnown_147;
  wire       [18:0]   _zz_io_isKnown_148;
  wire       [18:0]   _zz_io_isKnown_149;
  wire       [18:0]   _zz_io_isKnown_150;
  wire       [18:0]   _zz_io_isKnown_151;
  wire       [18:0]   _zz_io_isKnown_152;
  wire       [18:0]   _zz_io_isKnown_153;
  wire       [18:0]   _zz_io_isKnown_154;
  wire       [18:0]   _zz_io_isKnown_155;
  wire       [18:0]   _zz_io_isKnown_156;
  wire       [18:0]   _zz_io_isKnown_157;

  assign _zz_io_isKnown = (_zz_io_isKnown_1 || _zz_io_isKnown_5);
  assign _zz_io_isKnown_9 = (_zz_io_isKnown_10 || _zz_io_isKnown_14);
  assign _zz_io_isKnown_18 = (_zz_io_isKnown_19 || _zz_io_isKnown_23);
  assign _zz_io_isKnown_27 = (_zz_io_isKnown_28 || _zz_io_isKnown_32);
  assign _zz_io_isKnown_36 = (_zz_io_isKnown_37 || _zz_io_isKnown_41);
  assign _zz_io_isKnown_45 = (_zz_io_isKnown_46 || _zz_io_isKnown_50);
  assign _zz_io_isKnown_54 = (_zz_io_isKnown_55 || _zz_io_isKnown_59);
  assign _zz_io_isKnown_63 = (_zz_io_isKnown_64 || _zz_io_isKnown_68);
  assign _zz_io_isKnown_72 = (_zz_io_isKnown_73 || _zz_io_isKnown_77);
  assign _zz_io_isKnown_81 = (_zz_io_isKnown_82 || _zz_io_isKnown_86);
  assign _zz_io_isKnown_90 = (_zz_io_isKnown_91 || _zz_io_isKnown_95);
  assign _zz_io_isKnown_99 = (_zz_io_isKnown_100 || _zz_io_isKnown_104);
  assign _zz_io_isKnown_108 = (_zz_io_isKnown_109 || _zz_io_isKnown_113);
  assign _zz_io_isKnown_117 = (_zz_io_isKnown_118 || _zz_io_isKnown_122);
  assign _zz_io_isKnown_126 = (_zz_io_isKnown_127 || _zz_io_isKnown_131);
  assign _zz_io_isKnown_135 = (_zz_io_isKnown_136 || _zz_io_isKnown_140);
  assign _zz_io_isKnown_144 = (io_word & _zz_io_isKnown_145);
  assign _zz_io_isKnown_146 = 19'h70000;
  assign _zz_io_isKnown_147 = (io_word & _zz_io_isKnown_148);
  assign _zz_io_isKnown_149 = 19'h72000;
  assign _zz_io_isKnown_150 = (io_word & _zz_io_isKnown_151);
  assign _zz_io_isKnown_152 = 19'h74000;
  assign _zz_io_isKnown_153 = (io_word & _zz_io_isKnown_154);
  assign _zz_io_isKnown_155 = 19'h76000;
  assign _zz_io_isKnown_156 = 19'h7fc00;
  assign _zz_io_isKnown_157 = 19'h7e000;
  assign _zz_io_isKnown_1 = (_zz_io_isKnown_2 == _zz_io_isKnown_4);
  assign _zz_io_isKnown_5 = (_zz_io_isKnown_6 == _zz_io_isKnown_8);
  assign _zz_io_isKnown_10 = (_zz_io_isKnown_11 == _zz_io_isKnown_13);
  assign _zz_io_isKnown_14 = (_zz_io_isKnown_15 == _zz_io_isKnown_17);
  assign _zz_io_isKnown_19 = (_zz_io_isKnown_20 == _zz_io_isKnown_22);
  assign _zz_io_isKnown_23 = (_zz_io_isKnown_24 == _zz_io_isKnown_26);
  assign _zz_io_isKnown_28 = (_zz_io_isKnown_29 == _zz_io_isKnown_31);
  assign _zz_io_isKnown_32 = (_zz_io_isKnown_33 == _zz_io_isKnown_35);
  assign _zz_io_isKnown_37 = (_zz_io_isKnown_38 == _zz_io_isKnown_40);
  assign _zz_io_isKnown_41 = (_zz_io_isKnown_42 == _zz_io_isKnown_44);
  assign _zz_io_isKnown_46 = (_zz_io_isKnown_47 == _zz_io_isKnown_49);
  assign _zz_io_isKnown_50 = (_zz_io_isKnown_51 == _zz_io_isKnown_53);
  assign _zz_io_isKnown_55 = (_zz_io_isKnown_56 == _zz_io_isKnown_58);
  assign _zz_io_isKnown_59 = (_zz_io_isKnown_60 == _zz_io_isKnown_62);
  assign _zz_io_isKnown_64 = (_zz_io_isKnown_65 == _zz_io_isKnown_67);
  assign _zz_io_isKnown_68 = (_zz_io_isKnown_69 == _zz_io_isKnown_71);
  assign _zz_io_isKnown_73 = (_zz_io_isKnown_74 == _zz_io_isKnown_76);
  assign _zz_io_isKnown_77 = (_zz_io_isKnown_78 == _zz_io_isKnown_80);
  assign _zz_io_isKnown_82 = (_zz_io_isKnown_83 == _zz_io_isKnown_85);
  assign _zz_io_isKnown_86 = (_zz_io_isKnown_87 == _zz_io_isKnown_89);
  assign _zz_io_isKnown_91 = (_zz_io_isKnown_92 == _zz_io_isKnown_94);
  assign _zz_io_isKnown_95 = (_zz_io_isKnown_96 == _zz_io_isKnown_98);
  assign _zz_io_isKnown_100 = (_zz_io_isKnown_101 == _zz_io_isKnown_103);
  assign _zz_io_isKnown_104 = (_zz_io_isKnown_105 == _zz_io_isKnown_107);
  assign _zz_io_isKnown_109 = (_zz_io_isKnown_110 == _zz_io_isKnown_112);
  assign _zz_io_isKnown_113 = (_zz_io_isKnown_114 == _zz_io_isKnown_116);
  assign _zz_io_isKnown_118 = (_zz_io_isKnown_119 == _zz_io_isKnown_121);
  assign _zz_io_isKnown_122 = (_zz_io_isKnown_123 == _zz_io_isKnown_125);
  assign _zz_io_isKnown_127 = (_zz_io_isKnown_128 == _zz_io_isKnown_130);
  assign _zz_io_isKnown_131 = (_zz_io_isKnown_132 == _zz_io_isKnown_134);
  assign _zz_io_isKnown_136 = (_zz_io_isKnown_137 == _zz_io_isKnown_139);
  assign _zz_io_isKnown_140 = (_zz_io_isKnown_141 == _zz_io_isKnown_143);
  assign _zz_io_isKnown_145 = 19'h7e000;
  assign _zz_io_isKnown_148 = 19'h7e000;
  assign _zz_io_isKnown_151 = 19'h7e000;
  assign _zz_io_isKnown_154 = 19'h7e000;
  assign _zz_io_isKnown_2 = (io_word & _zz_io_isKnown_3);
  assign _zz_io_isKnown_4 = 19'h08000;
  assign _zz_io_isKnown_6 = (io_word & _zz_io_isKnown_7);
  assign _zz_io_isKnown_8 = 19'h10000;
  assign _zz_io_isKnown_11 = (io_word & _zz_io_isKnown_12);
  assign _zz_io_isKnown_13 = 19'h18000;
  assign _zz_io_isKnown_15 = (io_word & _zz_io_isKnown_16);
  assign _zz_io_isKnown_17 = 19'h20000;
  assign _zz_io_isKnown_20 = (io_word & _zz_io_isKnown_21);
  assign _zz_io_isKnown_22 = 19'h28000;
  assign _zz_io_isKnown_24 = (io_word & _zz_io_isKnown_25);
  assign _zz_io_isKnown_26 = 19'h30000;
  assign _zz_io_isKnown_29 = (io_word & _zz_io_isKnown_30);
  assign _zz_io_isKnown_31 = 19'h38000;
  assign _zz_io_isKnown_33 = (io_word & _zz_io_isKnown_34);
  assign _zz_io_isKnown_35 = 19'h40000;
  assign _zz_io_isKnown_38 = (io_word & _zz_io_isKnown_39);
  assign _zz_io_isKnown_40 = 19'h40002;
  assign _zz_io_isKnown_42 = (io_word & _zz_io_isKnown_43);
  assign _zz_io_isKnown_44 = 19'h40003;
  assign _zz_io_isKnown_47 = (io_word & _zz_io_isKnown_48);
  assign _zz_io_isKnown_49 = 19'h40004;
  assign _zz_io_isKnown_51 = (io_word & _zz_io_isKnown_52);
  assign _zz_io_isKnown_53 = 19'h40005;
  assign _zz_io_isKnown_56 = (io_word & _zz_io_isKnown_57);
  assign _zz_io_isKnown_58 = 19'h40006;
  assign _zz_io_isKnown_60 = (io_word & _zz_io_isKnown_61);
  assign _zz_io_isKnown_62 = 19'h40007;
  assign _zz_io_isKnown_65 = (io_word & _zz_io_isKnown_66);
  assign _zz_io_isKnown_67 = 19'h40009;
  assign _zz_io_isKnown_69 = (io_word & _zz_io_isKnown_70);
  assign _zz_io_isKnown_71 = 19'h48000;
  assign _zz_io_isKnown_74 = (io_word & _zz_io_isKnown_75);
  assign _zz_io_isKnown_76 = 19'h50000;
  assign _zz_io_isKnown_78 = (io_word & _zz_io_isKnown_79);
  assign _zz_io_isKnown_80 = 19'h58000;
  assign _zz_io_isKnown_83 = (io_word & _zz_io_isKnown_84);
  assign _zz_io_isKnown_85 = 19'h60000;
  assign _zz_io_isKnown_87 = (io_word & _zz_io_isKnown_88);
  assign _zz_io_isKnown_89 = 19'h60200;
  assign _zz_io_isKnown_92 = (io_word & _zz_io_isKnown_93);
  assign _zz_io_isKnown_94 = 19'h68000;
  assign _zz_io_isKnown_96 = (io_word & _zz_io_isKnown_97);
  assign _zz_io_isKnown_98 = 19'h68400;
  assign _zz_io_isKnown_101 = (io_word & _zz_io_isKnown_102);
  assign _zz_io_isKnown_103 = 19'h69000;
  assign _zz_io_isKnown_105 = (io_word & _zz_io_isKnown_106);
  assign _zz_io_isKnown_107 = 19'h69400;
  assign _zz_io_isKnown_110 = (io_word & _zz_io_isKnown_111);
  assign _zz_io_isKnown_112 = 19'h69800;
  assign _zz_io_isKnown_114 = (io_word & _zz_io_isKnown_115);
  assign _zz_io_isKnown_116 = 19'h6a000;
  assign _zz_io_isKnown_119 = (io_word & _zz_io_isKnown_120);
  assign _zz_io_isKnown_121 = 19'h6a400;
  assign _zz_io_isKnown_123 = (io_word & _zz_io_isKnown_124);
  assign _zz_io_isKnown_125 = 19'h6a800;
  assign _zz_io_isKnown_128 = (io_word & _zz_io_isKnown_129);
  assign _zz_io_isKnown_130 = 19'h6ac00;
  assign _zz_io_isKnown_132 = (io_word & _zz_io_isKnown_133);
  assign _zz_io_isKnown_134 = 19'h6c000;
  assign _zz_io_isKnown_137 = (io_word & _zz_io_isKnown_138);
  assign _zz_io_isKnown_139 = 19'h6c400;
  assign _zz_io_isKnown_141 = (io_word & _zz_io_isKnown_142);
  assign _zz_io_isKnown_143 = 19'h6c800;
  assign _zz_io_isKnown_3 = 19'h78000;
  assign _zz_io_isKnown_7 = 19'h78000;
  assign _zz_io_isKnown_12 = 19'h78000;
  assign _zz_io_isKnown_16 = 19'h78000;
  assign _zz_io_isKnown_21 = 19'h78000;
  assign _zz_io_isKnown_25 = 19'h78000;
  assign _zz_io_isKnown_30 = 19'h78000;
  assign _zz_io_isKnown_34 = 19'h7801f;
  assign _zz_io_isKnown_39 = 19'h7801f;
  assign _zz_io_isKnown_43 = 19'h7801f;
  assign _zz_io_isKnown_48 = 19'h7801f;
  assign _zz_io_isKnown_52 = 19'h7801f;
  assign _zz_io_isKnown_57 = 19'h7801f;
  assign _zz_io_isKnown_61 = 19'h7801f;
  assign _zz_io_isKnown_66 = 19'h7801f;
  assign _zz_io_isKnown_70 = 19'h78000;
  assign _zz_io_isKnown_75 = 19'h78000;
  assign _zz_io_isKnown_79 = 19'h78000;
  assign _zz_io_isKnown_84 = 19'h78200;
  assign _zz_io_isKnown_88 = 19'h78200;
  assign _zz_io_isKnown_93 = 19'h7fc00;
  assign _zz_io_isKnown_97 = 19'h7fc00;
  assign _zz_io_isKnown_102 = 19'h7fc00;
  assign _zz_io_isKnown_106 = 19'h7fc00;
  assign _zz_io_isKnown_111 = 19'h7fc00;
  assign _zz_io_isKnown_115 = 19'h7fc00;
  assign _zz_io_isKnown_120 = 19'h7fc00;
  assign _zz_io_isKnown_124 = 19'h7fc00;
  assign _zz_io_isKnown_129 = 19'h7fc00;
  assign _zz_io_isKnown_133 = 19'h7ffff;
  assign _zz_io_isKnown_138 = 19'h7ffff;
  assign _zz_io_isKnown_142 = 19'h7fc00;
  assign io_isKnown = (((((_zz_io_isKnown || _zz_io_isKnown_9) || (_zz_io_isKnown_18 || _zz_io_isKnown_27)) || ((_zz_io_isKnown_36 || _zz_io_isKnown_45) || (_zz_io_isKnown_54 || _zz_io_isKnown_63))) || (((_zz_io_isKnown_72 || _zz_io_isKnown_81) || (_zz_io_isKnown_90 || _zz_io_isKnown_99)) || ((_zz_io_isKnown_108 || _zz_io_isKnown_117) || (_zz_io_isKnown_126 || _zz_io_isKnown_135)))) || ((((_zz_io_isKnown_144 == _zz_io_isKnown_146) || (_zz_io_isKnown_147 == _zz_io_isKnown_149)) || ((_zz_io_isKnown_150 == _zz_io_isKnown_152) || (_zz_io_isKnown_153 == _zz_io_isKnown_155))) || (((io_word & _zz_io_isKnown_156) == 19'h78000) || ((io_word & _zz_io_isKnown_157) == 19'h7a000))));

endmodule

module ecc19_fast_CarrySaveInverter (
  input  wire          io_active,
  input  wire          io_start,
  input  wire [2:0]    io_grains,
  input  wire [255:0]  io_x,
  input  wire [255:0]  io_modulus,
  output wire [256:0]  io_result_a,
  output wire [256:0]  io_result_b,
  output wire          io_result_subtract,
  input  wire          clk,
  input  wire          reset
);

  wire       [12:0]   _zz_g_blocks_0;
  wire       [12:0]   _zz_g_blocks_0_1;
  wire       [12:0]   _zz_g_blocks_0_2;
  wire       [12:0]   _zz_g_blocks_0_3;
  wire       [1:0]    _zz_g_blocks_0_4;
  wire       [62:0]   _zz_g_blocks_0_5;
  wire       [12:0]   _zz_g_blocks_1;
  wire       [12:0]   _zz_g_blocks_1_1;
  wire       [12:0]   _zz_g_blocks_1_2;
  wire       [12:0]   _zz_g_blocks_1_3;
  wire       [1:0]    _zz_g_blocks_1_4;
  wire       [62:0]   _zz_g_blocks_1_5;
  wire       [12:0]   _zz_g_blocks_2;
  wire       [12:0]   _zz_g_blocks_2_1;
  wire       [12:0]   _zz_g_blocks_2_2;
  wire       [12:0]   _zz_g_blocks_2_3;
  wire       [1:0]    _zz_g_blocks_2_4;
  wire       [62:0]   _zz_g_blocks_2_5;
  wire       [12:0]   _zz_g_blocks_3;
  wire       [12:0]   _zz_g_blocks_3_1;
  wire       [12:0]   _zz_g_blocks_3_2;
  wire       [12:0]   _zz_g_blocks_3_3;
  wire       [1:0]    _zz_g_blocks_3_4;
  wire       [62:0]   _zz_g_blocks_3_5;
  wire       [12:0]   _zz_e_blocks_0;
  wire       [12:0]   _zz_e_blocks_0_1;
  wire       [12:0]   _zz_e_blocks_0_2;
  wire       [12:0]   _zz_e_blocks_0_3;
  wire       [1:0]    _zz_e_blocks_0_4;
  wire       [62:0]   _zz_e_blocks_0_5;
  wire       [12:0]   _zz_e_blocks_1;
  wire       [12:0]   _zz_e_blocks_1_1;
  wire       [12:0]   _zz_e_blocks_1_2;
  wire       [12:0]   _zz_e_blocks_1_3;
  wire       [1:0]    _zz_e_blocks_1_4;
  wire       [62:0]   _zz_e_blocks_1_5;
  wire       [12:0]   _zz_e_blocks_2;
  wire       [12:0]   _zz_e_blocks_2_1;
  wire       [12:0]   _zz_e_blocks_2_2;
  wire       [12:0]   _zz_e_blocks_2_3;
  wire       [1:0]    _zz_e_blocks_2_4;
  wire       [62:0]   _zz_e_blocks_2_5;
  wire       [12:0]   _zz_e_blocks_3;
  wire       [12:0]   _zz_e_blocks_3_1;
  wire       [12:0]   _zz_e_blocks_3_2;
  wire       [12:0]   _zz_e_blocks_3_3;
  wire       [1:0]    _zz_e_blocks_3_4;
  wire       [62:0]   _zz_e_blocks_3_5;
  wire       [77:0]   _zz__zz_g_stored_0_3;
  wire       [76:0]   _zz__zz_g_stored_0_3_1;
  wire       [76:0]   _zz__zz_g_stored_0_3_2;
  wire       [77:0]   _zz__zz_g_stored_1_2;
  wire       [76:0]   _zz__zz_g_stored_1_2_1;
  wire       [76:0]   _zz__zz_g_stored_1_2_2;
  wire       [77:0]   _zz__zz_g_stored_2_2;
  wire       [76:0]   _zz__zz_g_stored_2_2_1;
  wire       [76:0]   _zz__zz_g_stored_2_2_2;
  wire       [77:0]   _zz__zz_g_stored_3_2;
  wire       [76:0]   _zz__zz_g_stored_3_2_1;
  wire       [76:0]   _zz__zz_g_stored_3_2_2;
  wire       [75:0]   _zz_dOrBias_1_1;
  wire       [75:0]   _zz_dOrBias_1_2;
  wire       [75:0]   _zz_dOrBias_2_1;
  wire       [75:0]   _zz_dOrBias_2_2;
  wire       [75:0]   _zz_dOrBias_3_1;
  wire       [75:0]   _zz_dOrBias_3_2;
  wire       [75:0]   _zz__zz_e_stored_0_1;
  wire       [75:0]   _zz__zz_e_stored_0_1_1;
  wire       [63:0]   _zz__zz_e_stored_0_1_2;
  wire       [75:0]   _zz__zz_e_stored_1;
  wire       [75:0]   _zz__zz_e_stored_1_1;
  wire       [63:0]   _zz__zz_e_stored_1_2;
  wire       [75:0]   _zz__zz_e_stored_2;
  wire       [75:0]   _zz__zz_e_stored_2_1;
  wire       [63:0]   _zz__zz_e_stored_2_2;
  wire       [75:0]   _zz__zz_e_stored_3;
  wire       [75:0]   _zz__zz_e_stored_3_1;
  wire       [63:0]   _zz__zz_e_stored_3_2;
  wire       [76:0]   _zz__zz_e_stored_0_4;
  wire       [76:0]   _zz__zz_e_stored_0_5;
  wire       [76:0]   _zz__zz_e_stored_0_6;
  wire       [77:0]   _zz__zz_e_stored_0_7;
  wire       [76:0]   _zz__zz_e_stored_0_7_1;
  wire       [76:0]   _zz__zz_e_stored_1_2_1;
  wire       [76:0]   _zz__zz_e_stored_1_3;
  wire       [76:0]   _zz__zz_e_stored_1_4;
  wire       [77:0]   _zz__zz_e_stored_1_5;
  wire       [76:0]   _zz__zz_e_stored_1_5_1;
  wire       [76:0]   _zz__zz_e_stored_2_2_1;
  wire       [76:0]   _zz__zz_e_stored_2_3;
  wire       [76:0]   _zz__zz_e_stored_2_4;
  wire       [77:0]   _zz__zz_e_stored_2_5;
  wire       [76:0]   _zz__zz_e_stored_2_5_1;
  wire       [76:0]   _zz__zz_e_stored_3_2_1;
  wire       [76:0]   _zz__zz_e_stored_3_3;
  wire       [76:0]   _zz__zz_e_stored_3_4;
  wire       [77:0]   _zz__zz_e_stored_3_5;
  wire       [76:0]   _zz__zz_e_stored_3_5_1;
  wire       [10:0]   _zz_nextDelta;
  wire       [10:0]   _zz_nextDelta_1;
  wire       [75:0]   _zz_f_0_2;
  wire       [63:0]   _zz_f_0_3;
  wire       [75:0]   _zz_f_1;
  wire       [63:0]   _zz_f_1_1;
  wire       [75:0]   _zz_f_2;
  wire       [63:0]   _zz_f_2_1;
  wire       [75:0]   _zz_f_3;
  wire       [63:0]   _zz_f_3_1;
  wire       [75:0]   _zz_g_stored_0_6;
  wire       [63:0]   _zz_g_stored_0_7;
  wire       [75:0]   _zz_g_stored_1_3;
  wire       [63:0]   _zz_g_stored_1_4;
  wire       [75:0]   _zz_g_stored_2_3;
  wire       [63:0]   _zz_g_stored_2_4;
  wire       [75:0]   _zz_g_stored_3_3;
  wire       [63:0]   _zz_g_stored_3_4;
  wire       [75:0]   _zz_e_stored_0_9;
  wire       [63:0]   _zz_e_stored_0_10;
  wire       [75:0]   _zz_e_stored_1_6;
  wire       [63:0]   _zz_e_stored_1_7;
  wire       [75:0]   _zz_e_stored_2_6;
  wire       [63:0]   _zz_e_stored_2_7;
  wire       [75:0]   _zz_e_stored_3_6;
  wire       [63:0]   _zz_e_stored_3_7;
  wire       [75:0]   _zz_g_stored_0_8;
  wire       [63:0]   _zz_g_stored_0_9;
  wire       [75:0]   _zz_g_stored_1_5;
  wire       [63:0]   _zz_g_stored_1_6;
  wire       [75:0]   _zz_g_stored_2_5;
  wire       [63:0]   _zz_g_stored_2_6;
  wire       [75:0]   _zz_g_stored_3_5;
  wire       [63:0]   _zz_g_stored_3_6;
  wire       [75:0]   _zz_takenBack_1;
  wire       [75:0]   _zz_takenBack_2;
  wire       [75:0]   _zz_takenBack_3;
  wire       [267:0]  _zz_io_result_a;
  wire       [63:0]   _zz_io_result_a_1;
  wire       [75:0]   _zz_io_result_a_2;
  wire       [63:0]   _zz_io_result_a_3;
  wire       [75:0]   _zz_io_result_a_4;
  wire       [63:0]   _zz_io_result_a_5;
  wire       [75:0]   _zz_io_result_a_6;
  wire       [194:0]  _zz_io_result_b;
  wire       [63:0]   _zz_io_result_b_1;
  wire       [63:0]   _zz_io_result_b_2;
  wire       [63:0]   _zz_io_result_b_3;
  reg        [75:0]   f_0;
  reg        [75:0]   f_1;
  reg        [75:0]   f_2;
  reg        [75:0]   f_3;
  reg        [75:0]   d_0;
  reg        [75:0]   d_1;
  reg        [75:0]   d_2;
  reg        [75:0]   d_3;
  reg        [75:0]   g_stored_0;
  reg        [75:0]   g_stored_1;
  reg        [75:0]   g_stored_2;
  reg        [75:0]   g_stored_3;
  reg        [3:0]    g_handedDown;
  wire       [75:0]   g_blocks_0;
  wire       [75:0]   g_blocks_1;
  wire       [75:0]   g_blocks_2;
  wire       [75:0]   g_blocks_3;
  reg        [75:0]   e_stored_0;
  reg        [75:0]   e_stored_1;
  reg        [75:0]   e_stored_2;
  reg        [75:0]   e_stored_3;
  reg        [3:0]    e_handedDown;
  wire       [75:0]   e_blocks_0;
  wire       [75:0]   e_blocks_1;
  wire       [75:0]   e_blocks_2;
  wire       [75:0]   e_blocks_3;
  reg        [255:0]  modulus;
  reg        [10:0]   delta;
  reg        [9:0]    stepsLeft;
  reg        [11:0]   ending;
  wire                endsDivision;
  wire                isLast;
  reg                 swap;
  reg                 addsD;
  reg                 negatesD;
  reg                 addsModulus;
  wire                _zz_g_stored_0;
  wire       [75:0]   _zz_g_stored_0_1;
  wire       [75:0]   _zz_g_stored_0_2;
  wire       [75:0]   _zz_g_stored_1;
  wire       [75:0]   _zz_g_stored_1_1;
  wire       [75:0]   _zz_g_stored_2;
  wire       [75:0]   _zz_g_stored_2_1;
  wire       [75:0]   _zz_g_stored_3;
  wire       [75:0]   _zz_g_stored_3_1;
  wire       [76:0]   _zz_g_stored_0_3;
  wire       [76:0]   _zz_g_stored_1_2;
  wire       [76:0]   _zz_g_stored_2_2;
  wire       [76:0]   _zz_g_stored_3_2;
  wire                gWillBeOdd;
  wire       [75:0]   _zz_dOrBias_0;
  wire       [75:0]   dOrBias_0;
  wire       [75:0]   _zz_dOrBias_1;
  wire       [75:0]   _zz_dOrBias_2;
  wire       [75:0]   _zz_dOrBias_3;
  wire       [75:0]   dOrBias_1;
  wire       [75:0]   dOrBias_2;
  wire       [75:0]   dOrBias_3;
  wire       [255:0]  _zz_e_stored_0;
  wire       [75:0]   _zz_e_stored_0_1;
  wire       [75:0]   _zz_e_stored_0_2;
  wire       [75:0]   _zz_e_stored_1;
  wire       [75:0]   _zz_e_stored_1_1;
  wire       [75:0]   _zz_e_stored_2;
  wire       [75:0]   _zz_e_stored_2_1;
  wire       [75:0]   _zz_e_stored_3;
  wire       [75:0]   _zz_e_stored_3_1;
  wire                _zz_e_stored_0_3;
  wire       [76:0]   _zz_e_stored_0_4;
  wire       [76:0]   _zz_e_stored_0_5;
  wire       [76:0]   _zz_e_stored_0_6;
  wire       [76:0]   _zz_e_stored_0_7;
  wire       [76:0]   _zz_e_stored_1_2;
  wire       [76:0]   _zz_e_stored_1_3;
  wire       [76:0]   _zz_e_stored_1_4;
  wire       [76:0]   _zz_e_stored_1_5;
  wire       [76:0]   _zz_e_stored_2_2;
  wire       [76:0]   _zz_e_stored_2_3;
  wire       [76:0]   _zz_e_stored_2_4;
  wire       [76:0]   _zz_e_stored_2_5;
  wire       [76:0]   _zz_e_stored_3_2;
  wire       [76:0]   _zz_e_stored_3_3;
  wire       [76:0]   _zz_e_stored_3_4;
  wire       [76:0]   _zz_e_stored_3_5;
  wire                eWillBeOdd;
  wire       [10:0]   nextDelta;
  wire                willSwap;
  wire                willAddD;
  wire       [255:0]  _zz_f_0;
  wire       [255:0]  _zz_g_stored_0_4;
  reg        [9:0]    _zz_stepsLeft;
  wire       [303:0]  _zz_d_0;
  wire       [255:0]  _zz_e_stored_0_8;
  wire       [303:0]  _zz_f_0_1;
  wire       [255:0]  _zz_g_stored_0_5;
  wire       [2:0]    takenBack_0;
  wire       [2:0]    takenBack_1;
  wire       [2:0]    takenBack_2;
  wire       [2:0]    takenBack_3;

  assign _zz_g_blocks_0 = ($signed(_zz_g_blocks_0_1) + $signed(_zz_g_blocks_0_3));
  assign _zz_g_blocks_0_1 = _zz_g_blocks_0_2;
  assign _zz_g_blocks_0_2 = g_stored_0[75 : 63];
  assign _zz_g_blocks_0_4 = {1'b0,g_handedDown[1]};
  assign _zz_g_blocks_0_3 = {{11{_zz_g_blocks_0_4[1]}}, _zz_g_blocks_0_4};
  assign _zz_g_blocks_0_5 = g_stored_0[62 : 0];
  assign _zz_g_blocks_1 = ($signed(_zz_g_blocks_1_1) + $signed(_zz_g_blocks_1_3));
  assign _zz_g_blocks_1_1 = _zz_g_blocks_1_2;
  assign _zz_g_blocks_1_2 = g_stored_1[75 : 63];
  assign _zz_g_blocks_1_4 = {1'b0,g_handedDown[2]};
  assign _zz_g_blocks_1_3 = {{11{_zz_g_blocks_1_4[1]}}, _zz_g_blocks_1_4};
  assign _zz_g_blocks_1_5 = g_stored_1[62 : 0];
  assign _zz_g_blocks_2 = ($signed(_zz_g_blocks_2_1) + $signed(_zz_g_blocks_2_3));
  assign _zz_g_blocks_2_1 = _zz_g_blocks_2_2;
  assign _zz_g_blocks_2_2 = g_stored_2[75 : 63];
  assign _zz_g_blocks_2_4 = {1'b0,g_handedDown[3]};
  assign _zz_g_blocks_2_3 = {{11{_zz_g_blocks_2_4[1]}}, _zz_g_blocks_2_4};
  assign _zz_g_blocks_2_5 = g_stored_2[62 : 0];
  assign _zz_g_blocks_3 = ($signed(_zz_g_blocks_3_1) + $signed(_zz_g_blocks_3_3));
  assign _zz_g_blocks_3_1 = _zz_g_blocks_3_2;
  assign _zz_g_blocks_3_2 = g_stored_3[75 : 63];
  assign _zz_g_blocks_3_4 = {1'b0,1'b0};
  assign _zz_g_blocks_3_3 = {{11{_zz_g_blocks_3_4[1]}}, _zz_g_blocks_3_4};
  assign _zz_g_blocks_3_5 = g_stored_3[62 : 0];
  assign _zz_e_blocks_0 = ($signed(_zz_e_blocks_0_1) + $signed(_zz_e_blocks_0_3));
  assign _zz_e_blocks_0_1 = _zz_e_blocks_0_2;
  assign _zz_e_blocks_0_2 = e_stored_0[75 : 63];
  assign _zz_e_blocks_0_4 = {1'b0,e_handedDown[1]};
  assign _zz_e_blocks_0_3 = {{11{_zz_e_blocks_0_4[1]}}, _zz_e_blocks_0_4};
  assign _zz_e_blocks_0_5 = e_stored_0[62 : 0];
  assign _zz_e_blocks_1 = ($signed(_zz_e_blocks_1_1) + $signed(_zz_e_blocks_1_3));
  assign _zz_e_blocks_1_1 = _zz_e_blocks_1_2;
  assign _zz_e_blocks_1_2 = e_stored_1[75 : 63];
  assign _zz_e_blocks_1_4 = {1'b0,e_handedDown[2]};
  assign _zz_e_blocks_1_3 = {{11{_zz_e_blocks_1_4[1]}}, _zz_e_blocks_1_4};
  assign _zz_e_blocks_1_5 = e_stored_1[62 : 0];
  assign _zz_e_blocks_2 = ($signed(_zz_e_blocks_2_1) + $signed(_zz_e_blocks_2_3));
  assign _zz_e_blocks_2_1 = _zz_e_blocks_2_2;
  assign _zz_e_blocks_2_2 = e_stored_2[75 : 63];
  assign _zz_e_blocks_2_4 = {1'b0,e_handedDown[3]};
  assign _zz_e_blocks_2_3 = {{11{_zz_e_blocks_2_4[1]}}, _zz_e_blocks_2_4};
  assign _zz_e_blocks_2_5 = e_stored_2[62 : 0];
  assign _zz_e_blocks_3 = ($signed(_zz_e_blocks_3_1) + $signed(_zz_e_blocks_3_3));
  assign _zz_e_blocks_3_1 = _zz_e_blocks_3_2;
  assign _zz_e_blocks_3_2 = e_stored_3[75 : 63];
  assign _zz_e_blocks_3_4 = {1'b0,1'b0};
  assign _zz_e_blocks_3_3 = {{11{_zz_e_blocks_3_4[1]}}, _zz_e_blocks_3_4};
  assign _zz_e_blocks_3_5 = e_stored_3[62 : 0];
  assign _zz__zz_g_stored_0_3 = ({_zz__zz_g_stored_0_3_1,swap} + {_zz__zz_g_stored_0_3_2,swap});
  assign _zz__zz_g_stored_0_3_1 = {g_blocks_0[75],g_blocks_0};
  assign _zz__zz_g_stored_0_3_2 = {_zz_g_stored_0_2[75],_zz_g_stored_0_2};
  assign _zz__zz_g_stored_1_2 = ({_zz__zz_g_stored_1_2_1,swap} + {_zz__zz_g_stored_1_2_2,swap});
  assign _zz__zz_g_stored_1_2_1 = {g_blocks_1[75],g_blocks_1};
  assign _zz__zz_g_stored_1_2_2 = {_zz_g_stored_1_1[75],_zz_g_stored_1_1};
  assign _zz__zz_g_stored_2_2 = ({_zz__zz_g_stored_2_2_1,swap} + {_zz__zz_g_stored_2_2_2,swap});
  assign _zz__zz_g_stored_2_2_1 = {g_blocks_2[75],g_blocks_2};
  assign _zz__zz_g_stored_2_2_2 = {_zz_g_stored_2_1[75],_zz_g_stored_2_1};
  assign _zz__zz_g_stored_3_2 = ({_zz__zz_g_stored_3_2_1,swap} + {_zz__zz_g_stored_3_2_2,swap});
  assign _zz__zz_g_stored_3_2_1 = {g_blocks_3[75],g_blocks_3};
  assign _zz__zz_g_stored_3_2_2 = {_zz_g_stored_3_1[75],_zz_g_stored_3_1};
  assign _zz_dOrBias_1_1 = (negatesD ? (~ _zz_dOrBias_1) : _zz_dOrBias_1);
  assign _zz_dOrBias_1_2 = (isLast ? 76'h0000000000000000006 : 76'h0);
  assign _zz_dOrBias_2_1 = (negatesD ? (~ _zz_dOrBias_2) : _zz_dOrBias_2);
  assign _zz_dOrBias_2_2 = (isLast ? 76'h0000000000000000006 : 76'h0);
  assign _zz_dOrBias_3_1 = (negatesD ? (~ _zz_dOrBias_3) : _zz_dOrBias_3);
  assign _zz_dOrBias_3_2 = (isLast ? 76'h0000000000000000006 : 76'h0);
  assign _zz__zz_e_stored_0_1 = _zz__zz_e_stored_0_1_1;
  assign _zz__zz_e_stored_0_1_2 = _zz_e_stored_0[63 : 0];
  assign _zz__zz_e_stored_0_1_1 = {12'd0, _zz__zz_e_stored_0_1_2};
  assign _zz__zz_e_stored_1 = _zz__zz_e_stored_1_1;
  assign _zz__zz_e_stored_1_2 = _zz_e_stored_0[127 : 64];
  assign _zz__zz_e_stored_1_1 = {12'd0, _zz__zz_e_stored_1_2};
  assign _zz__zz_e_stored_2 = _zz__zz_e_stored_2_1;
  assign _zz__zz_e_stored_2_2 = _zz_e_stored_0[191 : 128];
  assign _zz__zz_e_stored_2_1 = {12'd0, _zz__zz_e_stored_2_2};
  assign _zz__zz_e_stored_3 = _zz__zz_e_stored_3_1;
  assign _zz__zz_e_stored_3_2 = _zz_e_stored_0[255 : 192];
  assign _zz__zz_e_stored_3_1 = {12'd0, _zz__zz_e_stored_3_2};
  assign _zz__zz_e_stored_0_4 = {dOrBias_0[75],dOrBias_0};
  assign _zz__zz_e_stored_0_5 = {_zz_e_stored_0_2[75],_zz_e_stored_0_2};
  assign _zz__zz_e_stored_0_6 = {e_blocks_0[75],e_blocks_0};
  assign _zz__zz_e_stored_0_7 = ({((_zz_e_stored_0_6 ^ _zz_e_stored_0_4) ^ _zz_e_stored_0_5),_zz_e_stored_0_3} + {_zz__zz_e_stored_0_7_1,_zz_e_stored_0_3});
  assign _zz__zz_e_stored_0_7_1 = ((((_zz_e_stored_0_6 & _zz_e_stored_0_4) | (_zz_e_stored_0_6 & _zz_e_stored_0_5)) | (_zz_e_stored_0_4 & _zz_e_stored_0_5)) <<< 1);
  assign _zz__zz_e_stored_1_2_1 = {dOrBias_1[75],dOrBias_1};
  assign _zz__zz_e_stored_1_3 = {_zz_e_stored_1_1[75],_zz_e_stored_1_1};
  assign _zz__zz_e_stored_1_4 = {e_blocks_1[75],e_blocks_1};
  assign _zz__zz_e_stored_1_5 = ({((_zz_e_stored_1_4 ^ _zz_e_stored_1_2) ^ _zz_e_stored_1_3),_zz_e_stored_0_3} + {_zz__zz_e_stored_1_5_1,_zz_e_stored_0_3});
  assign _zz__zz_e_stored_1_5_1 = ((((_zz_e_stored_1_4 & _zz_e_stored_1_2) | (_zz_e_stored_1_4 & _zz_e_stored_1_3)) | (_zz_e_stored_1_2 & _zz_e_stored_1_3)) <<< 1);
  assign _zz__zz_e_stored_2_2_1 = {dOrBias_2[75],dOrBias_2};
  assign _zz__zz_e_stored_2_3 = {_zz_e_stored_2_1[75],_zz_e_stored_2_1};
  assign _zz__zz_e_stored_2_4 = {e_blocks_2[75],e_blocks_2};
  assign _zz__zz_e_stored_2_5 = ({((_zz_e_stored_2_4 ^ _zz_e_stored_2_2) ^ _zz_e_stored_2_3),_zz_e_stored_0_3} + {_zz__zz_e_stored_2_5_1,_zz_e_stored_0_3});
  assign _zz__zz_e_stored_2_5_1 = ((((_zz_e_stored_2_4 & _zz_e_stored_2_2) | (_zz_e_stored_2_4 & _zz_e_stored_2_3)) | (_zz_e_stored_2_2 & _zz_e_stored_2_3)) <<< 1);
  assign _zz__zz_e_stored_3_2_1 = {dOrBias_3[75],dOrBias_3};
  assign _zz__zz_e_stored_3_3 = {_zz_e_stored_3_1[75],_zz_e_stored_3_1};
  assign _zz__zz_e_stored_3_4 = {e_blocks_3[75],e_blocks_3};
  assign _zz__zz_e_stored_3_5 = ({((_zz_e_stored_3_4 ^ _zz_e_stored_3_2) ^ _zz_e_stored_3_3),_zz_e_stored_0_3} + {_zz__zz_e_stored_3_5_1,_zz_e_stored_0_3});
  assign _zz__zz_e_stored_3_5_1 = ((((_zz_e_stored_3_4 & _zz_e_stored_3_2) | (_zz_e_stored_3_4 & _zz_e_stored_3_3)) | (_zz_e_stored_3_2 & _zz_e_stored_3_3)) <<< 1);
  assign _zz_nextDelta = (- delta);
  assign _zz_nextDelta_1 = ($signed(delta) + $signed(11'h001));
  assign _zz_f_0_3 = _zz_f_0[63 : 0];
  assign _zz_f_0_2 = {12'd0, _zz_f_0_3};
  assign _zz_f_1_1 = _zz_f_0[127 : 64];
  assign _zz_f_1 = {12'd0, _zz_f_1_1};
  assign _zz_f_2_1 = _zz_f_0[191 : 128];
  assign _zz_f_2 = {12'd0, _zz_f_2_1};
  assign _zz_f_3_1 = _zz_f_0[255 : 192];
  assign _zz_f_3 = {12'd0, _zz_f_3_1};
  assign _zz_g_stored_0_7 = _zz_g_stored_0_4[63 : 0];
  assign _zz_g_stored_0_6 = {12'd0, _zz_g_stored_0_7};
  assign _zz_g_stored_1_4 = _zz_g_stored_0_4[127 : 64];
  assign _zz_g_stored_1_3 = {12'd0, _zz_g_stored_1_4};
  assign _zz_g_stored_2_4 = _zz_g_stored_0_4[191 : 128];
  assign _zz_g_stored_2_3 = {12'd0, _zz_g_stored_2_4};
  assign _zz_g_stored_3_4 = _zz_g_stored_0_4[255 : 192];
  assign _zz_g_stored_3_3 = {12'd0, _zz_g_stored_3_4};
  assign _zz_e_stored_0_10 = _zz_e_stored_0_8[63 : 0];
  assign _zz_e_stored_0_9 = {12'd0, _zz_e_stored_0_10};
  assign _zz_e_stored_1_7 = _zz_e_stored_0_8[127 : 64];
  assign _zz_e_stored_1_6 = {12'd0, _zz_e_stored_1_7};
  assign _zz_e_stored_2_7 = _zz_e_stored_0_8[191 : 128];
  assign _zz_e_stored_2_6 = {12'd0, _zz_e_stored_2_7};
  assign _zz_e_stored_3_7 = _zz_e_stored_0_8[255 : 192];
  assign _zz_e_stored_3_6 = {12'd0, _zz_e_stored_3_7};
  assign _zz_g_stored_0_9 = _zz_g_stored_0_5[63 : 0];
  assign _zz_g_stored_0_8 = {12'd0, _zz_g_stored_0_9};
  assign _zz_g_stored_1_6 = _zz_g_stored_0_5[127 : 64];
  assign _zz_g_stored_1_5 = {12'd0, _zz_g_stored_1_6};
  assign _zz_g_stored_2_6 = _zz_g_stored_0_5[191 : 128];
  assign _zz_g_stored_2_5 = {12'd0, _zz_g_stored_2_6};
  assign _zz_g_stored_3_6 = _zz_g_stored_0_5[255 : 192];
  assign _zz_g_stored_3_5 = {12'd0, _zz_g_stored_3_6};
  assign _zz_takenBack_1 = e_blocks_0;
  assign _zz_takenBack_2 = e_blocks_1;
  assign _zz_takenBack_3 = e_blocks_2;
  assign _zz_io_result_a = {e_blocks_3,{_zz_io_result_a_1,{_zz_io_result_a_3,_zz_io_result_a_5}}};
  assign _zz_io_result_a_2 = e_blocks_2;
  assign _zz_io_result_a_1 = _zz_io_result_a_2[63:0];
  assign _zz_io_result_a_4 = e_blocks_1;
  assign _zz_io_result_a_3 = _zz_io_result_a_4[63:0];
  assign _zz_io_result_a_6 = e_blocks_0;
  assign _zz_io_result_a_5 = _zz_io_result_a_6[63:0];
  assign _zz_io_result_b = {takenBack_3,{_zz_io_result_b_1,{_zz_io_result_b_2,_zz_io_result_b_3}}};
  assign _zz_io_result_b_1 = {61'd0, takenBack_2};
  assign _zz_io_result_b_2 = {61'd0, takenBack_1};
  assign _zz_io_result_b_3 = {61'd0, takenBack_0};
  assign g_blocks_0 = {_zz_g_blocks_0,_zz_g_blocks_0_5};
  assign g_blocks_1 = {_zz_g_blocks_1,_zz_g_blocks_1_5};
  assign g_blocks_2 = {_zz_g_blocks_2,_zz_g_blocks_2_5};
  assign g_blocks_3 = {_zz_g_blocks_3,_zz_g_blocks_3_5};
  assign e_blocks_0 = {_zz_e_blocks_0,_zz_e_blocks_0_5};
  assign e_blocks_1 = {_zz_e_blocks_1,_zz_e_blocks_1_5};
  assign e_blocks_2 = {_zz_e_blocks_2,_zz_e_blocks_2_5};
  assign e_blocks_3 = {_zz_e_blocks_3,_zz_e_blocks_3_5};
  assign endsDivision = ending[0];
  assign isLast = ending[11];
  assign _zz_g_stored_0 = g_blocks_0[0];
  assign _zz_g_stored_0_1 = (_zz_g_stored_0 ? f_0 : 76'h0);
  assign _zz_g_stored_0_2 = (swap ? (~ _zz_g_stored_0_1) : _zz_g_stored_0_1);
  assign _zz_g_stored_1 = (_zz_g_stored_0 ? f_1 : 76'h0);
  assign _zz_g_stored_1_1 = (swap ? (~ _zz_g_stored_1) : _zz_g_stored_1);
  assign _zz_g_stored_2 = (_zz_g_stored_0 ? f_2 : 76'h0);
  assign _zz_g_stored_2_1 = (swap ? (~ _zz_g_stored_2) : _zz_g_stored_2);
  assign _zz_g_stored_3 = (_zz_g_stored_0 ? f_3 : 76'h0);
  assign _zz_g_stored_3_1 = (swap ? (~ _zz_g_stored_3) : _zz_g_stored_3);
  assign _zz_g_stored_0_3 = _zz__zz_g_stored_0_3[77 : 1];
  assign _zz_g_stored_1_2 = _zz__zz_g_stored_1_2[77 : 1];
  assign _zz_g_stored_2_2 = _zz__zz_g_stored_2_2[77 : 1];
  assign _zz_g_stored_3_2 = _zz__zz_g_stored_3_2[77 : 1];
  assign gWillBeOdd = _zz_g_stored_0_3[1];
  assign _zz_dOrBias_0 = (addsD ? d_0 : 76'h0);
  assign dOrBias_0 = (negatesD ? (~ _zz_dOrBias_0) : _zz_dOrBias_0);
  assign _zz_dOrBias_1 = (addsD ? d_1 : 76'h0);
  assign _zz_dOrBias_2 = (addsD ? d_2 : 76'h0);
  assign _zz_dOrBias_3 = (addsD ? d_3 : 76'h0);
  assign dOrBias_1 = (_zz_dOrBias_1_1 | _zz_dOrBias_1_2);
  assign dOrBias_2 = (_zz_dOrBias_2_1 | _zz_dOrBias_2_2);
  assign dOrBias_3 = (_zz_dOrBias_3_1 | _zz_dOrBias_3_2);
  assign _zz_e_stored_0 = modulus;
  assign _zz_e_stored_0_1 = (addsModulus ? _zz__zz_e_stored_0_1 : 76'h0);
  assign _zz_e_stored_0_2 = (isLast ? (~ _zz_e_stored_0_1) : _zz_e_stored_0_1);
  assign _zz_e_stored_1 = (addsModulus ? _zz__zz_e_stored_1 : 76'h0);
  assign _zz_e_stored_1_1 = (isLast ? (~ _zz_e_stored_1) : _zz_e_stored_1);
  assign _zz_e_stored_2 = (addsModulus ? _zz__zz_e_stored_2 : 76'h0);
  assign _zz_e_stored_2_1 = (isLast ? (~ _zz_e_stored_2) : _zz_e_stored_2);
  assign _zz_e_stored_3 = (addsModulus ? _zz__zz_e_stored_3 : 76'h0);
  assign _zz_e_stored_3_1 = (isLast ? (~ _zz_e_stored_3) : _zz_e_stored_3);
  assign _zz_e_stored_0_3 = (negatesD || isLast);
  assign _zz_e_stored_0_4 = _zz__zz_e_stored_0_4;
  assign _zz_e_stored_0_5 = _zz__zz_e_stored_0_5;
  assign _zz_e_stored_0_6 = _zz__zz_e_stored_0_6;
  assign _zz_e_stored_0_7 = _zz__zz_e_stored_0_7[77 : 1];
  assign _zz_e_stored_1_2 = _zz__zz_e_stored_1_2_1;
  assign _zz_e_stored_1_3 = _zz__zz_e_stored_1_3;
  assign _zz_e_stored_1_4 = _zz__zz_e_stored_1_4;
  assign _zz_e_stored_1_5 = _zz__zz_e_stored_1_5[77 : 1];
  assign _zz_e_stored_2_2 = _zz__zz_e_stored_2_2_1;
  assign _zz_e_stored_2_3 = _zz__zz_e_stored_2_3;
  assign _zz_e_stored_2_4 = _zz__zz_e_stored_2_4;
  assign _zz_e_stored_2_5 = _zz__zz_e_stored_2_5[77 : 1];
  assign _zz_e_stored_3_2 = _zz__zz_e_stored_3_2_1;
  assign _zz_e_stored_3_3 = _zz__zz_e_stored_3_3;
  assign _zz_e_stored_3_4 = _zz__zz_e_stored_3_4;
  assign _zz_e_stored_3_5 = _zz__zz_e_stored_3_5[77 : 1];
  assign eWillBeOdd = _zz_e_stored_0_7[1];
  assign nextDelta = (swap ? _zz_nextDelta : _zz_nextDelta_1);
  assign willSwap = (gWillBeOdd && (! nextDelta[10]));
  assign willAddD = (gWillBeOdd || endsDivision);
  assign _zz_f_0 = io_modulus;
  assign _zz_g_stored_0_4 = io_x;
  always @(*) begin
    _zz_stepsLeft = 10'bxxxxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_stepsLeft = 10'h094;
      end
      3'b010 : begin
        _zz_stepsLeft = 10'h128;
      end
      3'b011 : begin
        _zz_stepsLeft = 10'h1bc;
      end
      3'b100 : begin
        _zz_stepsLeft = 10'h250;
      end
      default : begin
      end
    endcase
  end

  assign _zz_d_0 = 304'h0;
  assign _zz_e_stored_0_8 = 256'h0;
  assign _zz_f_0_1 = 304'h0;
  assign _zz_g_stored_0_5 = 256'h0;
  assign takenBack_0 = 3'b000;
  assign takenBack_1 = (_zz_takenBack_1[66 : 64] ^ 3'b011);
  assign takenBack_2 = (_zz_takenBack_2[66 : 64] ^ 3'b011);
  assign takenBack_3 = (_zz_takenBack_3[66 : 64] ^ 3'b011);
  assign io_result_a = _zz_io_result_a[256:0];
  assign io_result_b = {62'd0, _zz_io_result_b};
  assign io_result_subtract = 1'b1;
  always @(posedge clk) begin
    if(io_start) begin
      modulus <= io_modulus;
    end
    g_stored_0 <= _zz_g_stored_0_3[76 : 1];
    g_stored_1 <= _zz_g_stored_1_2[76 : 1];
    g_stored_2 <= _zz_g_stored_2_2[76 : 1];
    g_stored_3 <= _zz_g_stored_3_2[76 : 1];
    g_handedDown <= {_zz_g_stored_3_2[0],{_zz_g_stored_2_2[0],{_zz_g_stored_1_2[0],_zz_g_stored_0_3[0]}}};
    e_stored_0 <= _zz_e_stored_0_7[76 : 1];
    e_stored_1 <= _zz_e_stored_1_5[76 : 1];
    e_stored_2 <= _zz_e_stored_2_5[76 : 1];
    e_stored_3 <= _zz_e_stored_3_5[76 : 1];
    e_handedDown <= {_zz_e_stored_3_5[0],{_zz_e_stored_2_5[0],{_zz_e_stored_1_5[0],_zz_e_stored_0_7[0]}}};
    swap <= willSwap;
    addsD <= willAddD;
    negatesD <= (willSwap || (endsDivision && (swap ? g_blocks_0[1] : f_0[1])));
    addsModulus <= ((eWillBeOdd && (! endsDivision)) ^ (willAddD && (swap ? e_blocks_0[0] : d_0[0])));
    delta <= nextDelta;
    if(swap) begin
      f_0 <= g_blocks_0;
      f_1 <= g_blocks_1;
      f_2 <= g_blocks_2;
      f_3 <= g_blocks_3;
      d_0 <= e_blocks_0;
      d_1 <= e_blocks_1;
      d_2 <= e_blocks_2;
      d_3 <= e_blocks_3;
    end
    stepsLeft <= (stepsLeft - 10'h001);
    ending <= {ending[10 : 0],(stepsLeft == 10'h002)};
    if(io_start) begin
      f_0 <= _zz_f_0_2;
      f_1 <= _zz_f_1;
      f_2 <= _zz_f_2;
      f_3 <= _zz_f_3;
      g_stored_0 <= _zz_g_stored_0_6;
      g_stored_1 <= _zz_g_stored_1_3;
      g_stored_2 <= _zz_g_stored_2_3;
      g_stored_3 <= _zz_g_stored_3_3;
      g_handedDown <= 4'b0000;
      stepsLeft <= _zz_stepsLeft;
    end
    if((io_start || (! io_active))) begin
      d_0 <= _zz_d_0[75 : 0];
      d_1 <= _zz_d_0[151 : 76];
      d_2 <= _zz_d_0[227 : 152];
      d_3 <= _zz_d_0[303 : 228];
      delta <= 11'h0;
      ending <= 12'h0;
      addsModulus <= 1'b0;
    end
    if((io_start || (! io_active))) begin
      swap <= (io_active && io_x[0]);
      addsD <= (io_active && io_x[0]);
      negatesD <= (io_active && io_x[0]);
    end
    if(((io_start || (! io_active)) || endsDivision)) begin
      e_stored_0 <= _zz_e_stored_0_9;
      e_stored_1 <= _zz_e_stored_1_6;
      e_stored_2 <= _zz_e_stored_2_6;
      e_stored_3 <= _zz_e_stored_3_6;
      e_handedDown <= 4'b0000;
    end
    if(io_start) begin
      e_stored_0[11] <= 1'b1;
    end
    if((! io_active)) begin
      f_0 <= _zz_f_0_1[75 : 0];
      f_1 <= _zz_f_0_1[151 : 76];
      f_2 <= _zz_f_0_1[227 : 152];
      f_3 <= _zz_f_0_1[303 : 228];
      stepsLeft <= 10'h0;
      g_stored_0 <= _zz_g_stored_0_8;
      g_stored_1 <= _zz_g_stored_1_5;
      g_stored_2 <= _zz_g_stored_2_5;
      g_stored_3 <= _zz_g_stored_3_5;
      g_handedDown <= 4'b0000;
    end
  end


endmodule

module ecc19_fast_DspMultiplier (
  input  wire          io_active,
  input  wire          io_start,
  input  wire          io_load,
  input  wire [255:0]  io_a,
  input  wire [255:0]  io_b,
  input  wire [255:0]  io_moduli_0_modulus,
  input  wire [255:0]  io_moduli_0_negatedInverse,
  input  wire [255:0]  io_moduli_1_modulus,
  input  wire [255:0]  io_moduli_1_negatedInverse,
  input  wire [0:0]    io_choice,
  output wire [256:0]  io_result_a,
  output wire [256:0]  io_result_b,
  output wire          io_result_subtract,
  input  wire          clk,
  input  wire          reset
);

  wire       [255:0]  _zz_digits;
  reg        [255:0]  _zz_negatedInverse;
  reg        [255:0]  _zz_modulus;
  wire       [16:0]   _zz__zz_product_nextSums_0_8;
  wire       [63:0]   _zz_product_nextSums_0_9;
  wire       [63:0]   _zz_product_nextSums_0_10;
  wire       [48:0]   _zz_product_nextSums_0_11;
  wire       [32:0]   _zz_product_nextSums_0_12;
  wire       [32:0]   _zz_product_nextSums_0_13;
  wire       [32:0]   _zz_product_nextSums_0_14;
  wire       [32:0]   _zz_product_nextSums_0_15;
  wire       [32:0]   _zz_product_nextSums_0_16;
  wire       [63:0]   _zz_product_nextSums_0_17;
  wire       [32:0]   _zz_product_nextSums_0_18;
  wire       [32:0]   _zz_product_nextSums_0_19;
  wire       [16:0]   _zz__zz_product_nextSums_1_4;
  wire       [63:0]   _zz_product_nextSums_1_5;
  wire       [63:0]   _zz_product_nextSums_1_6;
  wire       [48:0]   _zz_product_nextSums_1_7;
  wire       [32:0]   _zz_product_nextSums_1_8;
  wire       [32:0]   _zz_product_nextSums_1_9;
  wire       [32:0]   _zz_product_nextSums_1_10;
  wire       [32:0]   _zz_product_nextSums_1_11;
  wire       [32:0]   _zz_product_nextSums_1_12;
  wire       [63:0]   _zz_product_nextSums_1_13;
  wire       [32:0]   _zz_product_nextSums_1_14;
  wire       [32:0]   _zz_product_nextSums_1_15;
  wire       [16:0]   _zz__zz_product_nextSums_2_4;
  wire       [63:0]   _zz_product_nextSums_2_5;
  wire       [63:0]   _zz_product_nextSums_2_6;
  wire       [48:0]   _zz_product_nextSums_2_7;
  wire       [32:0]   _zz_product_nextSums_2_8;
  wire       [32:0]   _zz_product_nextSums_2_9;
  wire       [32:0]   _zz_product_nextSums_2_10;
  wire       [32:0]   _zz_product_nextSums_2_11;
  wire       [32:0]   _zz_product_nextSums_2_12;
  wire       [63:0]   _zz_product_nextSums_2_13;
  wire       [32:0]   _zz_product_nextSums_2_14;
  wire       [32:0]   _zz_product_nextSums_2_15;
  wire       [16:0]   _zz__zz_product_nextSums_3_4;
  wire       [63:0]   _zz_product_nextSums_3_5;
  wire       [63:0]   _zz_product_nextSums_3_6;
  wire       [48:0]   _zz_product_nextSums_3_7;
  wire       [32:0]   _zz_product_nextSums_3_8;
  wire       [32:0]   _zz_product_nextSums_3_9;
  wire       [32:0]   _zz_product_nextSums_3_10;
  wire       [32:0]   _zz_product_nextSums_3_11;
  wire       [32:0]   _zz_product_nextSums_3_12;
  wire       [63:0]   _zz_product_nextSums_3_13;
  wire       [32:0]   _zz_product_nextSums_3_14;
  wire       [32:0]   _zz_product_nextSums_3_15;
  wire       [16:0]   _zz__zz_product_nextSums_4_4;
  wire       [63:0]   _zz_product_nextSums_4_5;
  wire       [63:0]   _zz_product_nextSums_4_6;
  wire       [48:0]   _zz_product_nextSums_4_7;
  wire       [32:0]   _zz_product_nextSums_4_8;
  wire       [32:0]   _zz_product_nextSums_4_9;
  wire       [32:0]   _zz_product_nextSums_4_10;
  wire       [32:0]   _zz_product_nextSums_4_11;
  wire       [32:0]   _zz_product_nextSums_4_12;
  wire       [63:0]   _zz_product_nextSums_4_13;
  wire       [32:0]   _zz_product_nextSums_4_14;
  wire       [32:0]   _zz_product_nextSums_4_15;
  wire       [16:0]   _zz__zz_product_nextSums_5_4;
  wire       [63:0]   _zz_product_nextSums_5_5;
  wire       [63:0]   _zz_product_nextSums_5_6;
  wire       [48:0]   _zz_product_nextSums_5_7;
  wire       [32:0]   _zz_product_nextSums_5_8;
  wire       [32:0]   _zz_product_nextSums_5_9;
  wire       [32:0]   _zz_product_nextSums_5_10;
  wire       [32:0]   _zz_product_nextSums_5_11;
  wire       [32:0]   _zz_product_nextSums_5_12;
  wire       [63:0]   _zz_product_nextSums_5_13;
  wire       [32:0]   _zz_product_nextSums_5_14;
  wire       [32:0]   _zz_product_nextSums_5_15;
  wire       [16:0]   _zz__zz_product_nextSums_6_4;
  wire       [63:0]   _zz_product_nextSums_6_5;
  wire       [63:0]   _zz_product_nextSums_6_6;
  wire       [48:0]   _zz_product_nextSums_6_7;
  wire       [32:0]   _zz_product_nextSums_6_8;
  wire       [32:0]   _zz_product_nextSums_6_9;
  wire       [32:0]   _zz_product_nextSums_6_10;
  wire       [32:0]   _zz_product_nextSums_6_11;
  wire       [32:0]   _zz_product_nextSums_6_12;
  wire       [63:0]   _zz_product_nextSums_6_13;
  wire       [32:0]   _zz_product_nextSums_6_14;
  wire       [32:0]   _zz_product_nextSums_6_15;
  wire       [16:0]   _zz__zz_product_nextSums_7_4;
  wire       [63:0]   _zz_product_nextSums_7_5;
  wire       [63:0]   _zz_product_nextSums_7_6;
  wire       [48:0]   _zz_product_nextSums_7_7;
  wire       [32:0]   _zz_product_nextSums_7_8;
  wire       [32:0]   _zz_product_nextSums_7_9;
  wire       [32:0]   _zz_product_nextSums_7_10;
  wire       [32:0]   _zz_product_nextSums_7_11;
  wire       [32:0]   _zz_product_nextSums_7_12;
  wire       [63:0]   _zz_product_nextSums_7_13;
  wire       [32:0]   _zz_product_nextSums_7_14;
  wire       [32:0]   _zz_product_nextSums_7_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_0_8;
  wire       [63:0]   _zz_quotient_nextSums_0_9;
  wire       [63:0]   _zz_quotient_nextSums_0_10;
  wire       [48:0]   _zz_quotient_nextSums_0_11;
  wire       [32:0]   _zz_quotient_nextSums_0_12;
  wire       [32:0]   _zz_quotient_nextSums_0_13;
  wire       [32:0]   _zz_quotient_nextSums_0_14;
  wire       [32:0]   _zz_quotient_nextSums_0_15;
  wire       [32:0]   _zz_quotient_nextSums_0_16;
  wire       [63:0]   _zz_quotient_nextSums_0_17;
  wire       [32:0]   _zz_quotient_nextSums_0_18;
  wire       [32:0]   _zz_quotient_nextSums_0_19;
  wire       [16:0]   _zz__zz_quotient_nextSums_1_4;
  wire       [63:0]   _zz_quotient_nextSums_1_5;
  wire       [63:0]   _zz_quotient_nextSums_1_6;
  wire       [48:0]   _zz_quotient_nextSums_1_7;
  wire       [32:0]   _zz_quotient_nextSums_1_8;
  wire       [32:0]   _zz_quotient_nextSums_1_9;
  wire       [32:0]   _zz_quotient_nextSums_1_10;
  wire       [32:0]   _zz_quotient_nextSums_1_11;
  wire       [32:0]   _zz_quotient_nextSums_1_12;
  wire       [63:0]   _zz_quotient_nextSums_1_13;
  wire       [32:0]   _zz_quotient_nextSums_1_14;
  wire       [32:0]   _zz_quotient_nextSums_1_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_2_4;
  wire       [63:0]   _zz_quotient_nextSums_2_5;
  wire       [63:0]   _zz_quotient_nextSums_2_6;
  wire       [48:0]   _zz_quotient_nextSums_2_7;
  wire       [32:0]   _zz_quotient_nextSums_2_8;
  wire       [32:0]   _zz_quotient_nextSums_2_9;
  wire       [32:0]   _zz_quotient_nextSums_2_10;
  wire       [32:0]   _zz_quotient_nextSums_2_11;
  wire       [32:0]   _zz_quotient_nextSums_2_12;
  wire       [63:0]   _zz_quotient_nextSums_2_13;
  wire       [32:0]   _zz_quotient_nextSums_2_14;
  wire       [32:0]   _zz_quotient_nextSums_2_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_3_4;
  wire       [63:0]   _zz_quotient_nextSums_3_5;
  wire       [63:0]   _zz_quotient_nextSums_3_6;
  wire       [48:0]   _zz_quotient_nextSums_3_7;
  wire       [32:0]   _zz_quotient_nextSums_3_8;
  wire       [32:0]   _zz_quotient_nextSums_3_9;
  wire       [32:0]   _zz_quotient_nextSums_3_10;
  wire       [32:0]   _zz_quotient_nextSums_3_11;
  wire       [32:0]   _zz_quotient_nextSums_3_12;
  wire       [63:0]   _zz_quotient_nextSums_3_13;
  wire       [32:0]   _zz_quotient_nextSums_3_14;
  wire       [32:0]   _zz_quotient_nextSums_3_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_4_4;
  wire       [63:0]   _zz_quotient_nextSums_4_5;
  wire       [63:0]   _zz_quotient_nextSums_4_6;
  wire       [48:0]   _zz_quotient_nextSums_4_7;
  wire       [32:0]   _zz_quotient_nextSums_4_8;
  wire       [32:0]   _zz_quotient_nextSums_4_9;
  wire       [32:0]   _zz_quotient_nextSums_4_10;
  wire       [32:0]   _zz_quotient_nextSums_4_11;
  wire       [32:0]   _zz_quotient_nextSums_4_12;
  wire       [63:0]   _zz_quotient_nextSums_4_13;
  wire       [32:0]   _zz_quotient_nextSums_4_14;
  wire       [32:0]   _zz_quotient_nextSums_4_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_5_4;
  wire       [63:0]   _zz_quotient_nextSums_5_5;
  wire       [63:0]   _zz_quotient_nextSums_5_6;
  wire       [48:0]   _zz_quotient_nextSums_5_7;
  wire       [32:0]   _zz_quotient_nextSums_5_8;
  wire       [32:0]   _zz_quotient_nextSums_5_9;
  wire       [32:0]   _zz_quotient_nextSums_5_10;
  wire       [32:0]   _zz_quotient_nextSums_5_11;
  wire       [32:0]   _zz_quotient_nextSums_5_12;
  wire       [63:0]   _zz_quotient_nextSums_5_13;
  wire       [32:0]   _zz_quotient_nextSums_5_14;
  wire       [32:0]   _zz_quotient_nextSums_5_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_6_4;
  wire       [63:0]   _zz_quotient_nextSums_6_5;
  wire       [63:0]   _zz_quotient_nextSums_6_6;
  wire       [48:0]   _zz_quotient_nextSums_6_7;
  wire       [32:0]   _zz_quotient_nextSums_6_8;
  wire       [32:0]   _zz_quotient_nextSums_6_9;
  wire       [32:0]   _zz_quotient_nextSums_6_10;
  wire       [32:0]   _zz_quotient_nextSums_6_11;
  wire       [32:0]   _zz_quotient_nextSums_6_12;
  wire       [63:0]   _zz_quotient_nextSums_6_13;
  wire       [32:0]   _zz_quotient_nextSums_6_14;
  wire       [32:0]   _zz_quotient_nextSums_6_15;
  wire       [16:0]   _zz__zz_quotient_nextSums_7_4;
  wire       [63:0]   _zz_quotient_nextSums_7_5;
  wire       [63:0]   _zz_quotient_nextSums_7_6;
  wire       [48:0]   _zz_quotient_nextSums_7_7;
  wire       [32:0]   _zz_quotient_nextSums_7_8;
  wire       [32:0]   _zz_quotient_nextSums_7_9;
  wire       [32:0]   _zz_quotient_nextSums_7_10;
  wire       [32:0]   _zz_quotient_nextSums_7_11;
  wire       [32:0]   _zz_quotient_nextSums_7_12;
  wire       [63:0]   _zz_quotient_nextSums_7_13;
  wire       [32:0]   _zz_quotient_nextSums_7_14;
  wire       [32:0]   _zz_quotient_nextSums_7_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_0_8;
  wire       [63:0]   _zz_multiple_nextSums_0_9;
  wire       [63:0]   _zz_multiple_nextSums_0_10;
  wire       [48:0]   _zz_multiple_nextSums_0_11;
  wire       [32:0]   _zz_multiple_nextSums_0_12;
  wire       [32:0]   _zz_multiple_nextSums_0_13;
  wire       [32:0]   _zz_multiple_nextSums_0_14;
  wire       [32:0]   _zz_multiple_nextSums_0_15;
  wire       [32:0]   _zz_multiple_nextSums_0_16;
  wire       [63:0]   _zz_multiple_nextSums_0_17;
  wire       [32:0]   _zz_multiple_nextSums_0_18;
  wire       [32:0]   _zz_multiple_nextSums_0_19;
  wire       [16:0]   _zz__zz_multiple_nextSums_1_4;
  wire       [63:0]   _zz_multiple_nextSums_1_5;
  wire       [63:0]   _zz_multiple_nextSums_1_6;
  wire       [48:0]   _zz_multiple_nextSums_1_7;
  wire       [32:0]   _zz_multiple_nextSums_1_8;
  wire       [32:0]   _zz_multiple_nextSums_1_9;
  wire       [32:0]   _zz_multiple_nextSums_1_10;
  wire       [32:0]   _zz_multiple_nextSums_1_11;
  wire       [32:0]   _zz_multiple_nextSums_1_12;
  wire       [63:0]   _zz_multiple_nextSums_1_13;
  wire       [32:0]   _zz_multiple_nextSums_1_14;
  wire       [32:0]   _zz_multiple_nextSums_1_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_2_4;
  wire       [63:0]   _zz_multiple_nextSums_2_5;
  wire       [63:0]   _zz_multiple_nextSums_2_6;
  wire       [48:0]   _zz_multiple_nextSums_2_7;
  wire       [32:0]   _zz_multiple_nextSums_2_8;
  wire       [32:0]   _zz_multiple_nextSums_2_9;
  wire       [32:0]   _zz_multiple_nextSums_2_10;
  wire       [32:0]   _zz_multiple_nextSums_2_11;
  wire       [32:0]   _zz_multiple_nextSums_2_12;
  wire       [63:0]   _zz_multiple_nextSums_2_13;
  wire       [32:0]   _zz_multiple_nextSums_2_14;
  wire       [32:0]   _zz_multiple_nextSums_2_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_3_4;
  wire       [63:0]   _zz_multiple_nextSums_3_5;
  wire       [63:0]   _zz_multiple_nextSums_3_6;
  wire       [48:0]   _zz_multiple_nextSums_3_7;
  wire       [32:0]   _zz_multiple_nextSums_3_8;
  wire       [32:0]   _zz_multiple_nextSums_3_9;
  wire       [32:0]   _zz_multiple_nextSums_3_10;
  wire       [32:0]   _zz_multiple_nextSums_3_11;
  wire       [32:0]   _zz_multiple_nextSums_3_12;
  wire       [63:0]   _zz_multiple_nextSums_3_13;
  wire       [32:0]   _zz_multiple_nextSums_3_14;
  wire       [32:0]   _zz_multiple_nextSums_3_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_4_4;
  wire       [63:0]   _zz_multiple_nextSums_4_5;
  wire       [63:0]   _zz_multiple_nextSums_4_6;
  wire       [48:0]   _zz_multiple_nextSums_4_7;
  wire       [32:0]   _zz_multiple_nextSums_4_8;
  wire       [32:0]   _zz_multiple_nextSums_4_9;
  wire       [32:0]   _zz_multiple_nextSums_4_10;
  wire       [32:0]   _zz_multiple_nextSums_4_11;
  wire       [32:0]   _zz_multiple_nextSums_4_12;
  wire       [63:0]   _zz_multiple_nextSums_4_13;
  wire       [32:0]   _zz_multiple_nextSums_4_14;
  wire       [32:0]   _zz_multiple_nextSums_4_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_5_4;
  wire       [63:0]   _zz_multiple_nextSums_5_5;
  wire       [63:0]   _zz_multiple_nextSums_5_6;
  wire       [48:0]   _zz_multiple_nextSums_5_7;
  wire       [32:0]   _zz_multiple_nextSums_5_8;
  wire       [32:0]   _zz_multiple_nextSums_5_9;
  wire       [32:0]   _zz_multiple_nextSums_5_10;
  wire       [32:0]   _zz_multiple_nextSums_5_11;
  wire       [32:0]   _zz_multiple_nextSums_5_12;
  wire       [63:0]   _zz_multiple_nextSums_5_13;
  wire       [32:0]   _zz_multiple_nextSums_5_14;
  wire       [32:0]   _zz_multiple_nextSums_5_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_6_4;
  wire       [63:0]   _zz_multiple_nextSums_6_5;
  wire       [63:0]   _zz_multiple_nextSums_6_6;
  wire       [48:0]   _zz_multiple_nextSums_6_7;
  wire       [32:0]   _zz_multiple_nextSums_6_8;
  wire       [32:0]   _zz_multiple_nextSums_6_9;
  wire       [32:0]   _zz_multiple_nextSums_6_10;
  wire       [32:0]   _zz_multiple_nextSums_6_11;
  wire       [32:0]   _zz_multiple_nextSums_6_12;
  wire       [63:0]   _zz_multiple_nextSums_6_13;
  wire       [32:0]   _zz_multiple_nextSums_6_14;
  wire       [32:0]   _zz_multiple_nextSums_6_15;
  wire       [16:0]   _zz__zz_multiple_nextSums_7_4;
  wire       [63:0]   _zz_multiple_nextSums_7_5;
  wire       [63:0]   _zz_multiple_nextSums_7_6;
  wire       [48:0]   _zz_multiple_nextSums_7_7;
  wire       [32:0]   _zz_multiple_nextSums_7_8;
  wire       [32:0]   _zz_multiple_nextSums_7_9;
  wire       [32:0]   _zz_multiple_nextSums_7_10;
  wire       [32:0]   _zz_multiple_nextSums_7_11;
  wire       [32:0]   _zz_multiple_nextSums_7_12;
  wire       [63:0]   _zz_multiple_nextSums_7_13;
  wire       [32:0]   _zz_multiple_nextSums_7_14;
  wire       [32:0]   _zz_multiple_nextSums_7_15;
  wire       [8:0]    _zz__zz_ceiling_2;
  wire       [8:0]    _zz__zz_ceiling_3;
  wire       [8:0]    _zz__zz_ceiling_4;
  wire       [8:0]    _zz__zz_ceiling_5;
  wire       [8:0]    _zz__zz_ceiling_6;
  wire       [8:0]    _zz__zz_ceiling_7;
  wire       [8:0]    _zz__zz_ceiling_7_1;
  wire       [0:0]    _zz__zz_ceiling_8;
  wire       [30:0]   _zz__zz_ceiling_8_1;
  wire       [30:0]   _zz__zz_ceiling_8_2;
  wire       [0:0]    _zz__zz_ceiling_8_3;
  wire       [31:0]   _zz__zz_ceiling_8_4;
  wire       [31:0]   _zz__zz_ceiling_8_5;
  wire       [0:0]    _zz__zz_ceiling_8_6;
  wire       [31:0]   _zz__zz_ceiling_8_7;
  wire       [31:0]   _zz__zz_ceiling_8_8;
  wire       [0:0]    _zz__zz_ceiling_8_9;
  wire       [31:0]   _zz__zz_ceiling_8_10;
  wire       [31:0]   _zz__zz_ceiling_8_11;
  wire       [0:0]    _zz__zz_ceiling_8_12;
  wire       [31:0]   _zz__zz_ceiling_8_13;
  wire       [31:0]   _zz__zz_ceiling_8_14;
  wire       [0:0]    _zz__zz_ceiling_8_15;
  wire       [31:0]   _zz__zz_ceiling_8_16;
  wire       [31:0]   _zz__zz_ceiling_8_17;
  wire       [0:0]    _zz__zz_ceiling_8_18;
  wire       [31:0]   _zz__zz_ceiling_8_19;
  wire       [31:0]   _zz__zz_ceiling_8_20;
  wire       [0:0]    _zz__zz_ceiling_8_21;
  wire       [31:0]   _zz__zz_ceiling_8_22;
  wire       [31:0]   _zz__zz_ceiling_8_23;
  wire       [0:0]    _zz__zz_ceiling_8_24;
  reg        [255:0]  digits;
  reg        [255:0]  factor;
  reg        [0:0]    choice;
  reg        [0:0]    choice_delay_1;
  reg        [255:0]  negatedInverse;
  reg        [0:0]    choice_delay_1_1;
  reg        [0:0]    choice_delay_2;
  reg        [0:0]    choice_delay_3;
  reg        [255:0]  modulus;
  wire       [31:0]   _zz_product_nextSums_0;
  wire       [15:0]   _zz_product_nextSums_0_1;
  wire       [15:0]   _zz_product_nextSums_0_2;
  wire       [16:0]   _zz_product_nextSums_0_3;
  wire       [255:0]  _zz_product_blocks_0;
  wire       [31:0]   product_blocks_0;
  wire       [31:0]   product_blocks_1;
  wire       [31:0]   product_blocks_2;
  wire       [31:0]   product_blocks_3;
  wire       [31:0]   product_blocks_4;
  wire       [31:0]   product_blocks_5;
  wire       [31:0]   product_blocks_6;
  wire       [31:0]   product_blocks_7;
  reg        [63:0]   product_sums_0;
  reg        [63:0]   product_sums_1;
  reg        [63:0]   product_sums_2;
  reg        [63:0]   product_sums_3;
  reg        [63:0]   product_sums_4;
  reg        [63:0]   product_sums_5;
  reg        [63:0]   product_sums_6;
  reg        [63:0]   product_sums_7;
  wire       [31:0]   product_lows_0;
  wire       [31:0]   product_lows_1;
  wire       [31:0]   product_lows_2;
  wire       [31:0]   product_lows_3;
  wire       [31:0]   product_lows_4;
  wire       [31:0]   product_lows_5;
  wire       [31:0]   product_lows_6;
  wire       [31:0]   product_lows_7;
  wire       [31:0]   product_highs_0;
  wire       [31:0]   product_highs_1;
  wire       [31:0]   product_highs_2;
  wire       [31:0]   product_highs_3;
  wire       [31:0]   product_highs_4;
  wire       [31:0]   product_highs_5;
  wire       [31:0]   product_highs_6;
  wire       [31:0]   product_highs_7;
  reg                 product_begins;
  wire       [15:0]   _zz_product_nextSums_0_4;
  wire       [15:0]   _zz_product_nextSums_0_5;
  reg        [31:0]   _zz_product_nextSums_0_6;
  reg        [31:0]   _zz_product_nextSums_0_7;
  reg        [33:0]   _zz_product_nextSums_0_8;
  wire       [63:0]   product_nextSums_0;
  wire       [15:0]   _zz_product_nextSums_1;
  wire       [15:0]   _zz_product_nextSums_1_1;
  reg        [31:0]   _zz_product_nextSums_1_2;
  reg        [31:0]   _zz_product_nextSums_1_3;
  reg        [33:0]   _zz_product_nextSums_1_4;
  wire       [63:0]   product_nextSums_1;
  wire       [15:0]   _zz_product_nextSums_2;
  wire       [15:0]   _zz_product_nextSums_2_1;
  reg        [31:0]   _zz_product_nextSums_2_2;
  reg        [31:0]   _zz_product_nextSums_2_3;
  reg        [33:0]   _zz_product_nextSums_2_4;
  wire       [63:0]   product_nextSums_2;
  wire       [15:0]   _zz_product_nextSums_3;
  wire       [15:0]   _zz_product_nextSums_3_1;
  reg        [31:0]   _zz_product_nextSums_3_2;
  reg        [31:0]   _zz_product_nextSums_3_3;
  reg        [33:0]   _zz_product_nextSums_3_4;
  wire       [63:0]   product_nextSums_3;
  wire       [15:0]   _zz_product_nextSums_4;
  wire       [15:0]   _zz_product_nextSums_4_1;
  reg        [31:0]   _zz_product_nextSums_4_2;
  reg        [31:0]   _zz_product_nextSums_4_3;
  reg        [33:0]   _zz_product_nextSums_4_4;
  wire       [63:0]   product_nextSums_4;
  wire       [15:0]   _zz_product_nextSums_5;
  wire       [15:0]   _zz_product_nextSums_5_1;
  reg        [31:0]   _zz_product_nextSums_5_2;
  reg        [31:0]   _zz_product_nextSums_5_3;
  reg        [33:0]   _zz_product_nextSums_5_4;
  wire       [63:0]   product_nextSums_5;
  wire       [15:0]   _zz_product_nextSums_6;
  wire       [15:0]   _zz_product_nextSums_6_1;
  reg        [31:0]   _zz_product_nextSums_6_2;
  reg        [31:0]   _zz_product_nextSums_6_3;
  reg        [33:0]   _zz_product_nextSums_6_4;
  wire       [63:0]   product_nextSums_6;
  wire       [15:0]   _zz_product_nextSums_7;
  wire       [15:0]   _zz_product_nextSums_7_1;
  reg        [31:0]   _zz_product_nextSums_7_2;
  reg        [31:0]   _zz_product_nextSums_7_3;
  reg        [33:0]   _zz_product_nextSums_7_4;
  wire       [63:0]   product_nextSums_7;
  wire       [31:0]   product_output;
  reg                 product_outputIsFirst;
  wire       [255:0]  product_rest_0;
  wire       [255:0]  product_rest_1;
  wire       [31:0]   _zz_quotient_nextSums_0;
  reg        [16:0]   _zz_quotient_nextSums_0_1;
  wire       [15:0]   _zz_quotient_nextSums_0_2;
  wire       [15:0]   _zz_quotient_nextSums_0_3;
  wire       [255:0]  _zz_quotient_blocks_0;
  wire       [31:0]   quotient_blocks_0;
  wire       [31:0]   quotient_blocks_1;
  wire       [31:0]   quotient_blocks_2;
  wire       [31:0]   quotient_blocks_3;
  wire       [31:0]   quotient_blocks_4;
  wire       [31:0]   quotient_blocks_5;
  wire       [31:0]   quotient_blocks_6;
  wire       [31:0]   quotient_blocks_7;
  reg        [63:0]   quotient_sums_0;
  reg        [63:0]   quotient_sums_1;
  reg        [63:0]   quotient_sums_2;
  reg        [63:0]   quotient_sums_3;
  reg        [63:0]   quotient_sums_4;
  reg        [63:0]   quotient_sums_5;
  reg        [63:0]   quotient_sums_6;
  reg        [63:0]   quotient_sums_7;
  wire       [31:0]   quotient_lows_0;
  wire       [31:0]   quotient_lows_1;
  wire       [31:0]   quotient_lows_2;
  wire       [31:0]   quotient_lows_3;
  wire       [31:0]   quotient_lows_4;
  wire       [31:0]   quotient_lows_5;
  wire       [31:0]   quotient_lows_6;
  wire       [31:0]   quotient_lows_7;
  wire       [31:0]   quotient_highs_0;
  wire       [31:0]   quotient_highs_1;
  wire       [31:0]   quotient_highs_2;
  wire       [31:0]   quotient_highs_3;
  wire       [31:0]   quotient_highs_4;
  wire       [31:0]   quotient_highs_5;
  wire       [31:0]   quotient_highs_6;
  wire       [31:0]   quotient_highs_7;
  reg                 quotient_begins;
  wire       [15:0]   _zz_quotient_nextSums_0_4;
  wire       [15:0]   _zz_quotient_nextSums_0_5;
  reg        [31:0]   _zz_quotient_nextSums_0_6;
  reg        [31:0]   _zz_quotient_nextSums_0_7;
  reg        [33:0]   _zz_quotient_nextSums_0_8;
  wire       [63:0]   quotient_nextSums_0;
  wire       [15:0]   _zz_quotient_nextSums_1;
  wire       [15:0]   _zz_quotient_nextSums_1_1;
  reg        [31:0]   _zz_quotient_nextSums_1_2;
  reg        [31:0]   _zz_quotient_nextSums_1_3;
  reg        [33:0]   _zz_quotient_nextSums_1_4;
  wire       [63:0]   quotient_nextSums_1;
  wire       [15:0]   _zz_quotient_nextSums_2;
  wire       [15:0]   _zz_quotient_nextSums_2_1;
  reg        [31:0]   _zz_quotient_nextSums_2_2;
  reg        [31:0]   _zz_quotient_nextSums_2_3;
  reg        [33:0]   _zz_quotient_nextSums_2_4;
  wire       [63:0]   quotient_nextSums_2;
  wire       [15:0]   _zz_quotient_nextSums_3;
  wire       [15:0]   _zz_quotient_nextSums_3_1;
  reg        [31:0]   _zz_quotient_nextSums_3_2;
  reg        [31:0]   _zz_quotient_nextSums_3_3;
  reg        [33:0]   _zz_quotient_nextSums_3_4;
  wire       [63:0]   quotient_nextSums_3;
  wire       [15:0]   _zz_quotient_nextSums_4;
  wire       [15:0]   _zz_quotient_nextSums_4_1;
  reg        [31:0]   _zz_quotient_nextSums_4_2;
  reg        [31:0]   _zz_quotient_nextSums_4_3;
  reg        [33:0]   _zz_quotient_nextSums_4_4;
  wire       [63:0]   quotient_nextSums_4;
  wire       [15:0]   _zz_quotient_nextSums_5;
  wire       [15:0]   _zz_quotient_nextSums_5_1;
  reg        [31:0]   _zz_quotient_nextSums_5_2;
  reg        [31:0]   _zz_quotient_nextSums_5_3;
  reg        [33:0]   _zz_quotient_nextSums_5_4;
  wire       [63:0]   quotient_nextSums_5;
  wire       [15:0]   _zz_quotient_nextSums_6;
  wire       [15:0]   _zz_quotient_nextSums_6_1;
  reg        [31:0]   _zz_quotient_nextSums_6_2;
  reg        [31:0]   _zz_quotient_nextSums_6_3;
  reg        [33:0]   _zz_quotient_nextSums_6_4;
  wire       [63:0]   quotient_nextSums_6;
  wire       [15:0]   _zz_quotient_nextSums_7;
  wire       [15:0]   _zz_quotient_nextSums_7_1;
  reg        [31:0]   _zz_quotient_nextSums_7_2;
  reg        [31:0]   _zz_quotient_nextSums_7_3;
  reg        [33:0]   _zz_quotient_nextSums_7_4;
  wire       [63:0]   quotient_nextSums_7;
  wire       [31:0]   quotient_output;
  reg                 quotient_outputIsFirst;
  wire       [255:0]  quotient_rest_0;
  wire       [255:0]  quotient_rest_1;
  wire       [31:0]   _zz_multiple_nextSums_0;
  reg        [16:0]   _zz_multiple_nextSums_0_1;
  wire       [15:0]   _zz_multiple_nextSums_0_2;
  wire       [15:0]   _zz_multiple_nextSums_0_3;
  wire       [255:0]  _zz_multiple_blocks_0;
  wire       [31:0]   multiple_blocks_0;
  wire       [31:0]   multiple_blocks_1;
  wire       [31:0]   multiple_blocks_2;
  wire       [31:0]   multiple_blocks_3;
  wire       [31:0]   multiple_blocks_4;
  wire       [31:0]   multiple_blocks_5;
  wire       [31:0]   multiple_blocks_6;
  wire       [31:0]   multiple_blocks_7;
  reg        [63:0]   multiple_sums_0;
  reg        [63:0]   multiple_sums_1;
  reg        [63:0]   multiple_sums_2;
  reg        [63:0]   multiple_sums_3;
  reg        [63:0]   multiple_sums_4;
  reg        [63:0]   multiple_sums_5;
  reg        [63:0]   multiple_sums_6;
  reg        [63:0]   multiple_sums_7;
  wire       [31:0]   multiple_lows_0;
  wire       [31:0]   multiple_lows_1;
  wire       [31:0]   multiple_lows_2;
  wire       [31:0]   multiple_lows_3;
  wire       [31:0]   multiple_lows_4;
  wire       [31:0]   multiple_lows_5;
  wire       [31:0]   multiple_lows_6;
  wire       [31:0]   multiple_lows_7;
  wire       [31:0]   multiple_highs_0;
  wire       [31:0]   multiple_highs_1;
  wire       [31:0]   multiple_highs_2;
  wire       [31:0]   multiple_highs_3;
  wire       [31:0]   multiple_highs_4;
  wire       [31:0]   multiple_highs_5;
  wire       [31:0]   multiple_highs_6;
  wire       [31:0]   multiple_highs_7;
  reg                 multiple_begins;
  wire       [15:0]   _zz_multiple_nextSums_0_4;
  wire       [15:0]   _zz_multiple_nextSums_0_5;
  reg        [31:0]   _zz_multiple_nextSums_0_6;
  reg        [31:0]   _zz_multiple_nextSums_0_7;
  reg        [33:0]   _zz_multiple_nextSums_0_8;
  wire       [63:0]   multiple_nextSums_0;
  wire       [15:0]   _zz_multiple_nextSums_1;
  wire       [15:0]   _zz_multiple_nextSums_1_1;
  reg        [31:0]   _zz_multiple_nextSums_1_2;
  reg        [31:0]   _zz_multiple_nextSums_1_3;
  reg        [33:0]   _zz_multiple_nextSums_1_4;
  wire       [63:0]   multiple_nextSums_1;
  wire       [15:0]   _zz_multiple_nextSums_2;
  wire       [15:0]   _zz_multiple_nextSums_2_1;
  reg        [31:0]   _zz_multiple_nextSums_2_2;
  reg        [31:0]   _zz_multiple_nextSums_2_3;
  reg        [33:0]   _zz_multiple_nextSums_2_4;
  wire       [63:0]   multiple_nextSums_2;
  wire       [15:0]   _zz_multiple_nextSums_3;
  wire       [15:0]   _zz_multiple_nextSums_3_1;
  reg        [31:0]   _zz_multiple_nextSums_3_2;
  reg        [31:0]   _zz_multiple_nextSums_3_3;
  reg        [33:0]   _zz_multiple_nextSums_3_4;
  wire       [63:0]   multiple_nextSums_3;
  wire       [15:0]   _zz_multiple_nextSums_4;
  wire       [15:0]   _zz_multiple_nextSums_4_1;
  reg        [31:0]   _zz_multiple_nextSums_4_2;
  reg        [31:0]   _zz_multiple_nextSums_4_3;
  reg        [33:0]   _zz_multiple_nextSums_4_4;
  wire       [63:0]   multiple_nextSums_4;
  wire       [15:0]   _zz_multiple_nextSums_5;
  wire       [15:0]   _zz_multiple_nextSums_5_1;
  reg        [31:0]   _zz_multiple_nextSums_5_2;
  reg        [31:0]   _zz_multiple_nextSums_5_3;
  reg        [33:0]   _zz_multiple_nextSums_5_4;
  wire       [63:0]   multiple_nextSums_5;
  wire       [15:0]   _zz_multiple_nextSums_6;
  wire       [15:0]   _zz_multiple_nextSums_6_1;
  reg        [31:0]   _zz_multiple_nextSums_6_2;
  reg        [31:0]   _zz_multiple_nextSums_6_3;
  reg        [33:0]   _zz_multiple_nextSums_6_4;
  wire       [63:0]   multiple_nextSums_6;
  wire       [15:0]   _zz_multiple_nextSums_7;
  wire       [15:0]   _zz_multiple_nextSums_7_1;
  reg        [31:0]   _zz_multiple_nextSums_7_2;
  reg        [31:0]   _zz_multiple_nextSums_7_3;
  reg        [33:0]   _zz_multiple_nextSums_7_4;
  wire       [63:0]   multiple_nextSums_7;
  wire       [31:0]   multiple_output;
  reg                 multiple_outputIsFirst;
  wire       [255:0]  multiple_rest_0;
  wire       [255:0]  multiple_rest_1;
  wire                inexact;
  reg                 _zz_inexact;
  wire       [254:0]  _zz_halfSummed_sums_0;
  wire       [31:0]   _zz_halfSummed_sums_0_1;
  wire       [31:0]   _zz_halfSummed_sums_1;
  wire       [31:0]   _zz_halfSummed_sums_2;
  wire       [31:0]   _zz_halfSummed_sums_3;
  wire       [31:0]   _zz_halfSummed_sums_4;
  wire       [31:0]   _zz_halfSummed_sums_5;
  wire       [31:0]   _zz_halfSummed_sums_6;
  wire       [30:0]   _zz_halfSummed_sums_7;
  wire       [0:0]    _zz_halfSummed_sums_8;
  wire       [254:0]  _zz_halfSummed_sums_0_2;
  wire       [31:0]   _zz_halfSummed_sums_0_3;
  wire       [31:0]   _zz_halfSummed_sums_1_1;
  wire       [31:0]   _zz_halfSummed_sums_2_1;
  wire       [31:0]   _zz_halfSummed_sums_3_1;
  wire       [31:0]   _zz_halfSummed_sums_4_1;
  wire       [31:0]   _zz_halfSummed_sums_5_1;
  wire       [31:0]   _zz_halfSummed_sums_6_1;
  wire       [30:0]   _zz_halfSummed_sums_7_1;
  wire       [0:0]    _zz_halfSummed_sums_8_1;
  reg        [8:0]    _zz_halfSummed_generates;
  reg        [8:0]    _zz_halfSummed_propagates;
  wire       [32:0]   _zz_halfSummed_sums_0_4;
  wire       [32:0]   _zz_halfSummed_sums_1_2;
  wire       [32:0]   _zz_halfSummed_sums_2_2;
  wire       [32:0]   _zz_halfSummed_sums_3_2;
  wire       [32:0]   _zz_halfSummed_sums_4_2;
  wire       [32:0]   _zz_halfSummed_sums_5_2;
  wire       [32:0]   _zz_halfSummed_sums_6_2;
  wire       [31:0]   _zz_halfSummed_sums_7_2;
  wire       [1:0]    _zz_halfSummed_sums_8_2;
  reg        [31:0]   halfSummed_sums_0;
  reg        [31:0]   halfSummed_sums_1;
  reg        [31:0]   halfSummed_sums_2;
  reg        [31:0]   halfSummed_sums_3;
  reg        [31:0]   halfSummed_sums_4;
  reg        [31:0]   halfSummed_sums_5;
  reg        [31:0]   halfSummed_sums_6;
  reg        [30:0]   halfSummed_sums_7;
  reg        [0:0]    halfSummed_sums_8;
  reg        [8:0]    halfSummed_generates;
  reg        [8:0]    halfSummed_propagates;
  reg                 halfSummed_carryIn;
  wire       [8:0]    _zz_ceiling;
  wire       [8:0]    _zz_ceiling_1;
  wire       [8:0]    _zz_ceiling_2;
  wire       [8:0]    _zz_ceiling_3;
  wire       [8:0]    _zz_ceiling_4;
  wire       [8:0]    _zz_ceiling_5;
  wire       [8:0]    _zz_ceiling_6;
  wire       [8:0]    _zz_ceiling_7;
  reg        [255:0]  _zz_ceiling_8;
  reg        [255:0]  _zz_ceiling_9;
  reg        [255:0]  ceiling;
  wire       [255:0]  parity;
  wire       [255:0]  majority;

  assign _zz_digits = (digits >>> 32);
  assign _zz__zz_product_nextSums_0_8 = ({1'b0,_zz_product_nextSums_0_4} + {1'b0,_zz_product_nextSums_0_5});
  assign _zz_product_nextSums_0_9 = ({_zz_product_nextSums_0_7,_zz_product_nextSums_0_6} + _zz_product_nextSums_0_10);
  assign _zz_product_nextSums_0_11 = ({16'd0,_zz_product_nextSums_0_12} <<< 5'd16);
  assign _zz_product_nextSums_0_10 = {15'd0, _zz_product_nextSums_0_11};
  assign _zz_product_nextSums_0_12 = (_zz_product_nextSums_0_13 - _zz_product_nextSums_0_16);
  assign _zz_product_nextSums_0_13 = (_zz_product_nextSums_0_14 - _zz_product_nextSums_0_15);
  assign _zz_product_nextSums_0_14 = _zz_product_nextSums_0_8[32:0];
  assign _zz_product_nextSums_0_15 = {1'd0, _zz_product_nextSums_0_6};
  assign _zz_product_nextSums_0_16 = {1'd0, _zz_product_nextSums_0_7};
  assign _zz_product_nextSums_0_18 = ((! product_begins) ? _zz_product_nextSums_0_19 : 33'h0);
  assign _zz_product_nextSums_0_17 = {31'd0, _zz_product_nextSums_0_18};
  assign _zz_product_nextSums_0_19 = ({1'b0,product_lows_0} + {1'b0,product_highs_0});
  assign _zz__zz_product_nextSums_1_4 = ({1'b0,_zz_product_nextSums_1} + {1'b0,_zz_product_nextSums_1_1});
  assign _zz_product_nextSums_1_5 = ({_zz_product_nextSums_1_3,_zz_product_nextSums_1_2} + _zz_product_nextSums_1_6);
  assign _zz_product_nextSums_1_7 = ({16'd0,_zz_product_nextSums_1_8} <<< 5'd16);
  assign _zz_product_nextSums_1_6 = {15'd0, _zz_product_nextSums_1_7};
  assign _zz_product_nextSums_1_8 = (_zz_product_nextSums_1_9 - _zz_product_nextSums_1_12);
  assign _zz_product_nextSums_1_9 = (_zz_product_nextSums_1_10 - _zz_product_nextSums_1_11);
  assign _zz_product_nextSums_1_10 = _zz_product_nextSums_1_4[32:0];
  assign _zz_product_nextSums_1_11 = {1'd0, _zz_product_nextSums_1_2};
  assign _zz_product_nextSums_1_12 = {1'd0, _zz_product_nextSums_1_3};
  assign _zz_product_nextSums_1_14 = ((! product_begins) ? _zz_product_nextSums_1_15 : 33'h0);
  assign _zz_product_nextSums_1_13 = {31'd0, _zz_product_nextSums_1_14};
  assign _zz_product_nextSums_1_15 = ({1'b0,product_lows_1} + {1'b0,product_highs_1});
  assign _zz__zz_product_nextSums_2_4 = ({1'b0,_zz_product_nextSums_2} + {1'b0,_zz_product_nextSums_2_1});
  assign _zz_product_nextSums_2_5 = ({_zz_product_nextSums_2_3,_zz_product_nextSums_2_2} + _zz_product_nextSums_2_6);
  assign _zz_product_nextSums_2_7 = ({16'd0,_zz_product_nextSums_2_8} <<< 5'd16);
  assign _zz_product_nextSums_2_6 = {15'd0, _zz_product_nextSums_2_7};
  assign _zz_product_nextSums_2_8 = (_zz_product_nextSums_2_9 - _zz_product_nextSums_2_12);
  assign _zz_product_nextSums_2_9 = (_zz_product_nextSums_2_10 - _zz_product_nextSums_2_11);
  assign _zz_product_nextSums_2_10 = _zz_product_nextSums_2_4[32:0];
  assign _zz_product_nextSums_2_11 = {1'd0, _zz_product_nextSums_2_2};
  assign _zz_product_nextSums_2_12 = {1'd0, _zz_product_nextSums_2_3};
  assign _zz_product_nextSums_2_14 = ((! product_begins) ? _zz_product_nextSums_2_15 : 33'h0);
  assign _zz_product_nextSums_2_13 = {31'd0, _zz_product_nextSums_2_14};
  assign _zz_product_nextSums_2_15 = ({1'b0,product_lows_2} + {1'b0,product_highs_2});
  assign _zz__zz_product_nextSums_3_4 = ({1'b0,_zz_product_nextSums_3} + {1'b0,_zz_product_nextSums_3_1});
  assign _zz_product_nextSums_3_5 = ({_zz_product_nextSums_3_3,_zz_product_nextSums_3_2} + _zz_product_nextSums_3_6);
  assign _zz_product_nextSums_3_7 = ({16'd0,_zz_product_nextSums_3_8} <<< 5'd16);
  assign _zz_product_nextSums_3_6 = {15'd0, _zz_product_nextSums_3_7};
  assign _zz_product_nextSums_3_8 = (_zz_product_nextSums_3_9 - _zz_product_nextSums_3_12);
  assign _zz_product_nextSums_3_9 = (_zz_product_nextSums_3_10 - _zz_product_nextSums_3_11);
  assign _zz_product_nextSums_3_10 = _zz_product_nextSums_3_4[32:0];
  assign _zz_product_nextSums_3_11 = {1'd0, _zz_product_nextSums_3_2};
  assign _zz_product_nextSums_3_12 = {1'd0, _zz_product_nextSums_3_3};
  assign _zz_product_nextSums_3_14 = ((! product_begins) ? _zz_product_nextSums_3_15 : 33'h0);
  assign _zz_product_nextSums_3_13 = {31'd0, _zz_product_nextSums_3_14};
  assign _zz_product_nextSums_3_15 = ({1'b0,product_lows_3} + {1'b0,product_highs_3});
  assign _zz__zz_product_nextSums_4_4 = ({1'b0,_zz_product_nextSums_4} + {1'b0,_zz_product_nextSums_4_1});
  assign _zz_product_nextSums_4_5 = ({_zz_product_nextSums_4_3,_zz_product_nextSums_4_2} + _zz_product_nextSums_4_6);
  assign _zz_product_nextSums_4_7 = ({16'd0,_zz_product_nextSums_4_8} <<< 5'd16);
  assign _zz_product_nextSums_4_6 = {15'd0, _zz_product_nextSums_4_7};
  assign _zz_product_nextSums_4_8 = (_zz_product_nextSums_4_9 - _zz_product_nextSums_4_12);
  assign _zz_product_nextSums_4_9 = (_zz_product_nextSums_4_10 - _zz_product_nextSums_4_11);
  assign _zz_product_nextSums_4_10 = _zz_product_nextSums_4_4[32:0];
  assign _zz_product_nextSums_4_11 = {1'd0, _zz_product_nextSums_4_2};
  assign _zz_product_nextSums_4_12 = {1'd0, _zz_product_nextSums_4_3};
  assign _zz_product_nextSums_4_14 = ((! product_begins) ? _zz_product_nextSums_4_15 : 33'h0);
  assign _zz_product_nextSums_4_13 = {31'd0, _zz_product_nextSums_4_14};
  assign _zz_product_nextSums_4_15 = ({1'b0,product_lows_4} + {1'b0,product_highs_4});
  assign _zz__zz_product_nextSums_5_4 = ({1'b0,_zz_product_nextSums_5} + {1'b0,_zz_product_nextSums_5_1});
  assign _zz_product_nextSums_5_5 = ({_zz_product_nextSums_5_3,_zz_product_nextSums_5_2} + _zz_product_nextSums_5_6);
  assign _zz_product_nextSums_5_7 = ({16'd0,_zz_product_nextSums_5_8} <<< 5'd16);
  assign _zz_product_nextSums_5_6 = {15'd0, _zz_product_nextSums_5_7};
  assign _zz_product_nextSums_5_8 = (_zz_product_nextSums_5_9 - _zz_product_nextSums_5_12);
  assign _zz_product_nextSums_5_9 = (_zz_product_nextSums_5_10 - _zz_product_nextSums_5_11);
  assign _zz_product_nextSums_5_10 = _zz_product_nextSums_5_4[32:0];
  assign _zz_product_nextSums_5_11 = {1'd0, _zz_product_nextSums_5_2};
  assign _zz_product_nextSums_5_12 = {1'd0, _zz_product_nextSums_5_3};
  assign _zz_product_nextSums_5_14 = ((! product_begins) ? _zz_product_nextSums_5_15 : 33'h0);
  assign _zz_product_nextSums_5_13 = {31'd0, _zz_product_nextSums_5_14};
  assign _zz_product_nextSums_5_15 = ({1'b0,product_lows_5} + {1'b0,product_highs_5});
  assign _zz__zz_product_nextSums_6_4 = ({1'b0,_zz_product_nextSums_6} + {1'b0,_zz_product_nextSums_6_1});
  assign _zz_product_nextSums_6_5 = ({_zz_product_nextSums_6_3,_zz_product_nextSums_6_2} + _zz_product_nextSums_6_6);
  assign _zz_product_nextSums_6_7 = ({16'd0,_zz_product_nextSums_6_8} <<< 5'd16);
  assign _zz_product_nextSums_6_6 = {15'd0, _zz_product_nextSums_6_7};
  assign _zz_product_nextSums_6_8 = (_zz_product_nextSums_6_9 - _zz_product_nextSums_6_12);
  assign _zz_product_nextSums_6_9 = (_zz_product_nextSums_6_10 - _zz_product_nextSums_6_11);
  assign _zz_product_nextSums_6_10 = _zz_product_nextSums_6_4[32:0];
  assign _zz_product_nextSums_6_11 = {1'd0, _zz_product_nextSums_6_2};
  assign _zz_product_nextSums_6_12 = {1'd0, _zz_product_nextSums_6_3};
  assign _zz_product_nextSums_6_14 = ((! product_begins) ? _zz_product_nextSums_6_15 : 33'h0);
  assign _zz_product_nextSums_6_13 = {31'd0, _zz_product_nextSums_6_14};
  assign _zz_product_nextSums_6_15 = ({1'b0,product_lows_6} + {1'b0,product_highs_6});
  assign _zz__zz_product_nextSums_7_4 = ({1'b0,_zz_product_nextSums_7} + {1'b0,_zz_product_nextSums_7_1});
  assign _zz_product_nextSums_7_5 = ({_zz_product_nextSums_7_3,_zz_product_nextSums_7_2} + _zz_product_nextSums_7_6);
  assign _zz_product_nextSums_7_7 = ({16'd0,_zz_product_nextSums_7_8} <<< 5'd16);
  assign _zz_product_nextSums_7_6 = {15'd0, _zz_product_nextSums_7_7};
  assign _zz_product_nextSums_7_8 = (_zz_product_nextSums_7_9 - _zz_product_nextSums_7_12);
  assign _zz_product_nextSums_7_9 = (_zz_product_nextSums_7_10 - _zz_product_nextSums_7_11);
  assign _zz_product_nextSums_7_10 = _zz_product_nextSums_7_4[32:0];
  assign _zz_product_nextSums_7_11 = {1'd0, _zz_product_nextSums_7_2};
  assign _zz_product_nextSums_7_12 = {1'd0, _zz_product_nextSums_7_3};
  assign _zz_product_nextSums_7_14 = ((! product_begins) ? _zz_product_nextSums_7_15 : 33'h0);
  assign _zz_product_nextSums_7_13 = {31'd0, _zz_product_nextSums_7_14};
  assign _zz_product_nextSums_7_15 = ({1'b0,product_lows_7} + {1'b0,product_highs_7});
  assign _zz__zz_quotient_nextSums_0_8 = ({1'b0,_zz_quotient_nextSums_0_4} + {1'b0,_zz_quotient_nextSums_0_5});
  assign _zz_quotient_nextSums_0_9 = ({_zz_quotient_nextSums_0_7,_zz_quotient_nextSums_0_6} + _zz_quotient_nextSums_0_10);
  assign _zz_quotient_nextSums_0_11 = ({16'd0,_zz_quotient_nextSums_0_12} <<< 5'd16);
  assign _zz_quotient_nextSums_0_10 = {15'd0, _zz_quotient_nextSums_0_11};
  assign _zz_quotient_nextSums_0_12 = (_zz_quotient_nextSums_0_13 - _zz_quotient_nextSums_0_16);
  assign _zz_quotient_nextSums_0_13 = (_zz_quotient_nextSums_0_14 - _zz_quotient_nextSums_0_15);
  assign _zz_quotient_nextSums_0_14 = _zz_quotient_nextSums_0_8[32:0];
  assign _zz_quotient_nextSums_0_15 = {1'd0, _zz_quotient_nextSums_0_6};
  assign _zz_quotient_nextSums_0_16 = {1'd0, _zz_quotient_nextSums_0_7};
  assign _zz_quotient_nextSums_0_18 = ((! quotient_begins) ? _zz_quotient_nextSums_0_19 : 33'h0);
  assign _zz_quotient_nextSums_0_17 = {31'd0, _zz_quotient_nextSums_0_18};
  assign _zz_quotient_nextSums_0_19 = ({1'b0,quotient_lows_0} + {1'b0,quotient_highs_0});
  assign _zz__zz_quotient_nextSums_1_4 = ({1'b0,_zz_quotient_nextSums_1} + {1'b0,_zz_quotient_nextSums_1_1});
  assign _zz_quotient_nextSums_1_5 = ({_zz_quotient_nextSums_1_3,_zz_quotient_nextSums_1_2} + _zz_quotient_nextSums_1_6);
  assign _zz_quotient_nextSums_1_7 = ({16'd0,_zz_quotient_nextSums_1_8} <<< 5'd16);
  assign _zz_quotient_nextSums_1_6 = {15'd0, _zz_quotient_nextSums_1_7};
  assign _zz_quotient_nextSums_1_8 = (_zz_quotient_nextSums_1_9 - _zz_quotient_nextSums_1_12);
  assign _zz_quotient_nextSums_1_9 = (_zz_quotient_nextSums_1_10 - _zz_quotient_nextSums_1_11);
  assign _zz_quotient_nextSums_1_10 = _zz_quotient_nextSums_1_4[32:0];
  assign _zz_quotient_nextSums_1_11 = {1'd0, _zz_quotient_nextSums_1_2};
  assign _zz_quotient_nextSums_1_12 = {1'd0, _zz_quotient_nextSums_1_3};
  assign _zz_quotient_nextSums_1_14 = ((! quotient_begins) ? _zz_quotient_nextSums_1_15 : 33'h0);
  assign _zz_quotient_nextSums_1_13 = {31'd0, _zz_quotient_nextSums_1_14};
  assign _zz_quotient_nextSums_1_15 = ({1'b0,quotient_lows_1} + {1'b0,quotient_highs_1});
  assign _zz__zz_quotient_nextSums_2_4 = ({1'b0,_zz_quotient_nextSums_2} + {1'b0,_zz_quotient_nextSums_2_1});
  assign _zz_quotient_nextSums_2_5 = ({_zz_quotient_nextSums_2_3,_zz_quotient_nextSums_2_2} + _zz_quotient_nextSums_2_6);
  assign _zz_quotient_nextSums_2_7 = ({16'd0,_zz_quotient_nextSums_2_8} <<< 5'd16);
  assign _zz_quotient_nextSums_2_6 = {15'd0, _zz_quotient_nextSums_2_7};
  assign _zz_quotient_nextSums_2_8 = (_zz_quotient_nextSums_2_9 - _zz_quotient_nextSums_2_12);
  assign _zz_quotient_nextSums_2_9 = (_zz_quotient_nextSums_2_10 - _zz_quotient_nextSums_2_11);
  assign _zz_quotient_nextSums_2_10 = _zz_quotient_nextSums_2_4[32:0];
  assign _zz_quotient_nextSums_2_11 = {1'd0, _zz_quotient_nextSums_2_2};
  assign _zz_quotient_nextSums_2_12 = {1'd0, _zz_quotient_nextSums_2_3};
  assign _zz_quotient_nextSums_2_14 = ((! quotient_begins) ? _zz_quotient_nextSums_2_15 : 33'h0);
  assign _zz_quotient_nextSums_2_13 = {31'd0, _zz_quotient_nextSums_2_14};
  assign _zz_quotient_nextSums_2_15 = ({1'b0,quotient_lows_2} + {1'b0,quotient_highs_2});
  assign _zz__zz_quotient_nextSums_3_4 = ({1'b0,_zz_quotient_nextSums_3} + {1'b0,_zz_quotient_nextSums_3_1});
  assign _zz_quotient_nextSums_3_5 = ({_zz_quotient_nextSums_3_3,_zz_quotient_nextSums_3_2} + _zz_quotient_nextSums_3_6);
  assign _zz_quotient_nextSums_3_7 = ({16'd0,_zz_quotient_nextSums_3_8} <<< 5'd16);
  assign _zz_quotient_nextSums_3_6 = {15'd0, _zz_quotient_nextSums_3_7};
  assign _zz_quotient_nextSums_3_8 = (_zz_quotient_nextSums_3_9 - _zz_quotient_nextSums_3_12);
  assign _zz_quotient_nextSums_3_9 = (_zz_quotient_nextSums_3_10 - _zz_quotient_nextSums_3_11);
  assign _zz_quotient_nextSums_3_10 = _zz_quotient_nextSums_3_4[32:0];
  assign _zz_quotient_nextSums_3_11 = {1'd0, _zz_quotient_nextSums_3_2};
  assign _zz_quotient_nextSums_3_12 = {1'd0, _zz_quotient_nextSums_3_3};
  assign _zz_quotient_nextSums_3_14 = ((! quotient_begins) ? _zz_quotient_nextSums_3_15 : 33'h0);
  assign _zz_quotient_nextSums_3_13 = {31'd0, _zz_quotient_nextSums_3_14};
  assign _zz_quotient_nextSums_3_15 = ({1'b0,quotient_lows_3} + {1'b0,quotient_highs_3});
  assign _zz__zz_quotient_nextSums_4_4 = ({1'b0,_zz_quotient_nextSums_4} + {1'b0,_zz_quotient_nextSums_4_1});
  assign _zz_quotient_nextSums_4_5 = ({_zz_quotient_nextSums_4_3,_zz_quotient_nextSums_4_2} + _zz_quotient_nextSums_4_6);
  assign _zz_quotient_nextSums_4_7 = ({16'd0,_zz_quotient_nextSums_4_8} <<< 5'd16);
  assign _zz_quotient_nextSums_4_6 = {15'd0, _zz_quotient_nextSums_4_7};
  assign _zz_quotient_nextSums_4_8 = (_zz_quotient_nextSums_4_9 - _zz_quotient_nextSums_4_12);
  assign _zz_quotient_nextSums_4_9 = (_zz_quotient_nextSums_4_10 - _zz_quotient_nextSums_4_11);
  assign _zz_quotient_nextSums_4_10 = _zz_quotient_nextSums_4_4[32:0];
  assign _zz_quotient_nextSums_4_11 = {1'd0, _zz_quotient_nextSums_4_2};
  assign _zz_quotient_nextSums_4_12 = {1'd0, _zz_quotient_nextSums_4_3};
  assign _zz_quotient_nextSums_4_14 = ((! quotient_begins) ? _zz_quotient_nextSums_4_15 : 33'h0);
  assign _zz_quotient_nextSums_4_13 = {31'd0, _zz_quotient_nextSums_4_14};
  assign _zz_quotient_nextSums_4_15 = ({1'b0,quotient_lows_4} + {1'b0,quotient_highs_4});
  assign _zz__zz_quotient_nextSums_5_4 = ({1'b0,_zz_quotient_nextSums_5} + {1'b0,_zz_quotient_nextSums_5_1});
  assign _zz_quotient_nextSums_5_5 = ({_zz_quotient_nextSums_5_3,_zz_quotient_nextSums_5_2} + _zz_quotient_nextSums_5_6);
  assign _zz_quotient_nextSums_5_7 = ({16'd0,_zz_quotient_nextSums_5_8} <<< 5'd16);
  assign _zz_quotient_nextSums_5_6 = {15'd0, _zz_quotient_nextSums_5_7};
  assign _zz_quotient_nextSums_5_8 = (_zz_quotient_nextSums_5_9 - _zz_quotient_nextSums_5_12);
  assign _zz_quotient_nextSums_5_9 = (_zz_quotient_nextSums_5_10 - _zz_quotient_nextSums_5_11);
  assign _zz_quotient_nextSums_5_10 = _zz_quotient_nextSums_5_4[32:0];
  assign _zz_quotient_nextSums_5_11 = {1'd0, _zz_quotient_nextSums_5_2};
  assign _zz_quotient_nextSums_5_12 = {1'd0, _zz_quotient_nextSums_5_3};
  assign _zz_quotient_nextSums_5_14 = ((! quotient_begins) ? _zz_quotient_nextSums_5_15 : 33'h0);
  assign _zz_quotient_nextSums_5_13 = {31'd0, _zz_quotient_nextSums_5_14};
  assign _zz_quotient_nextSums_5_15 = ({1'b0,quotient_lows_5} + {1'b0,quotient_highs_5});
  assign _zz__zz_quotient_nextSums_6_4 = ({1'b0,_zz_quotient_nextSums_6} + {1'b0,_zz_quotient_nextSums_6_1});
  assign _zz_quotient_nextSums_6_5 = ({_zz_quotient_nextSums_6_3,_zz_quotient_nextSums_6_2} + _zz_quotient_nextSums_6_6);
  assign _zz_quotient_nextSums_6_7 = ({16'd0,_zz_quotient_nextSums_6_8} <<< 5'd16);
  assign _zz_quotient_nextSums_6_6 = {15'd0, _zz_quotient_nextSums_6_7};
  assign _zz_quotient_nextSums_6_8 = (_zz_quotient_nextSums_6_9 - _zz_quotient_nextSums_6_12);
  assign _zz_quotient_nextSums_6_9 = (_zz_quotient_nextSums_6_10 - _zz_quotient_nextSums_6_11);
  assign _zz_quotient_nextSums_6_10 = _zz_quotient_nextSums_6_4[32:0];
  assign _zz_quotient_nextSums_6_11 = {1'd0, _zz_quotient_nextSums_6_2};
  assign _zz_quotient_nextSums_6_12 = {1'd0, _zz_quotient_nextSums_6_3};
  assign _zz_quotient_nextSums_6_14 = ((! quotient_begins) ? _zz_quotient_nextSums_6_15 : 33'h0);
  assign _zz_quotient_nextSums_6_13 = {31'd0, _zz_quotient_nextSums_6_14};
  assign _zz_quotient_nextSums_6_15 = ({1'b0,quotient_lows_6} + {1'b0,quotient_highs_6});
  assign _zz__zz_quotient_nextSums_7_4 = ({1'b0,_zz_quotient_nextSums_7} + {1'b0,_zz_quotient_nextSums_7_1});
  assign _zz_quotient_nextSums_7_5 = ({_zz_quotient_nextSums_7_3,_zz_quotient_nextSums_7_2} + _zz_quotient_nextSums_7_6);
  assign _zz_quotient_nextSums_7_7 = ({16'd0,_zz_quotient_nextSums_7_8} <<< 5'd16);
  assign _zz_quotient_nextSums_7_6 = {15'd0, _zz_quotient_nextSums_7_7};
  assign _zz_quotient_nextSums_7_8 = (_zz_quotient_nextSums_7_9 - _zz_quotient_nextSums_7_12);
  assign _zz_quotient_nextSums_7_9 = (_zz_quotient_nextSums_7_10 - _zz_quotient_nextSums_7_11);
  assign _zz_quotient_nextSums_7_10 = _zz_quotient_nextSums_7_4[32:0];
  assign _zz_quotient_nextSums_7_11 = {1'd0, _zz_quotient_nextSums_7_2};
  assign _zz_quotient_nextSums_7_12 = {1'd0, _zz_quotient_nextSums_7_3};
  assign _zz_quotient_nextSums_7_14 = ((! quotient_begins) ? _zz_quotient_nextSums_7_15 : 33'h0);
  assign _zz_quotient_nextSums_7_13 = {31'd0, _zz_quotient_nextSums_7_14};
  assign _zz_quotient_nextSums_7_15 = ({1'b0,quotient_lows_7} + {1'b0,quotient_highs_7});
  assign _zz__zz_multiple_nextSums_0_8 = ({1'b0,_zz_multiple_nextSums_0_4} + {1'b0,_zz_multiple_nextSums_0_5});
  assign _zz_multiple_nextSums_0_9 = ({_zz_multiple_nextSums_0_7,_zz_multiple_nextSums_0_6} + _zz_multiple_nextSums_0_10);
  assign _zz_multiple_nextSums_0_11 = ({16'd0,_zz_multiple_nextSums_0_12} <<< 5'd16);
  assign _zz_multiple_nextSums_0_10 = {15'd0, _zz_multiple_nextSums_0_11};
  assign _zz_multiple_nextSums_0_12 = (_zz_multiple_nextSums_0_13 - _zz_multiple_nextSums_0_16);
  assign _zz_multiple_nextSums_0_13 = (_zz_multiple_nextSums_0_14 - _zz_multiple_nextSums_0_15);
  assign _zz_multiple_nextSums_0_14 = _zz_multiple_nextSums_0_8[32:0];
  assign _zz_multiple_nextSums_0_15 = {1'd0, _zz_multiple_nextSums_0_6};
  assign _zz_multiple_nextSums_0_16 = {1'd0, _zz_multiple_nextSums_0_7};
  assign _zz_multiple_nextSums_0_18 = ((! multiple_begins) ? _zz_multiple_nextSums_0_19 : 33'h0);
  assign _zz_multiple_nextSums_0_17 = {31'd0, _zz_multiple_nextSums_0_18};
  assign _zz_multiple_nextSums_0_19 = ({1'b0,multiple_lows_0} + {1'b0,multiple_highs_0});
  assign _zz__zz_multiple_nextSums_1_4 = ({1'b0,_zz_multiple_nextSums_1} + {1'b0,_zz_multiple_nextSums_1_1});
  assign _zz_multiple_nextSums_1_5 = ({_zz_multiple_nextSums_1_3,_zz_multiple_nextSums_1_2} + _zz_multiple_nextSums_1_6);
  assign _zz_multiple_nextSums_1_7 = ({16'd0,_zz_multiple_nextSums_1_8} <<< 5'd16);
  assign _zz_multiple_nextSums_1_6 = {15'd0, _zz_multiple_nextSums_1_7};
  assign _zz_multiple_nextSums_1_8 = (_zz_multiple_nextSums_1_9 - _zz_multiple_nextSums_1_12);
  assign _zz_multiple_nextSums_1_9 = (_zz_multiple_nextSums_1_10 - _zz_multiple_nextSums_1_11);
  assign _zz_multiple_nextSums_1_10 = _zz_multiple_nextSums_1_4[32:0];
  assign _zz_multiple_nextSums_1_11 = {1'd0, _zz_multiple_nextSums_1_2};
  assign _zz_multiple_nextSums_1_12 = {1'd0, _zz_multiple_nextSums_1_3};
  assign _zz_multiple_nextSums_1_14 = ((! multiple_begins) ? _zz_multiple_nextSums_1_15 : 33'h0);
  assign _zz_multiple_nextSums_1_13 = {31'd0, _zz_multiple_nextSums_1_14};
  assign _zz_multiple_nextSums_1_15 = ({1'b0,multiple_lows_1} + {1'b0,multiple_highs_1});
  assign _zz__zz_multiple_nextSums_2_4 = ({1'b0,_zz_multiple_nextSums_2} + {1'b0,_zz_multiple_nextSums_2_1});
  assign _zz_multiple_nextSums_2_5 = ({_zz_multiple_nextSums_2_3,_zz_multiple_nextSums_2_2} + _zz_multiple_nextSums_2_6);
  assign _zz_multiple_nextSums_2_7 = ({16'd0,_zz_multiple_nextSums_2_8} <<< 5'd16);
  assign _zz_multiple_nextSums_2_6 = {15'd0, _zz_multiple_nextSums_2_7};
  assign _zz_multiple_nextSums_2_8 = (_zz_multiple_nextSums_2_9 - _zz_multiple_nextSums_2_12);
  assign _zz_multiple_nextSums_2_9 = (_zz_multiple_nextSums_2_10 - _zz_multiple_nextSums_2_11);
  assign _zz_multiple_nextSums_2_10 = _zz_multiple_nextSums_2_4[32:0];
  assign _zz_multiple_nextSums_2_11 = {1'd0, _zz_multiple_nextSums_2_2};
  assign _zz_multiple_nextSums_2_12 = {1'd0, _zz_multiple_nextSums_2_3};
  assign _zz_multiple_nextSums_2_14 = ((! multiple_begins) ? _zz_multiple_nextSums_2_15 : 33'h0);
  assign _zz_multiple_nextSums_2_13 = {31'd0, _zz_multiple_nextSums_2_14};
  assign _zz_multiple_nextSums_2_15 = ({1'b0,multiple_lows_2} + {1'b0,multiple_highs_2});
  assign _zz__zz_multiple_nextSums_3_4 = ({1'b0,_zz_multiple_nextSums_3} + {1'b0,_zz_multiple_nextSums_3_1});
  assign _zz_multiple_nextSums_3_5 = ({_zz_multiple_nextSums_3_3,_zz_multiple_nextSums_3_2} + _zz_multiple_nextSums_3_6);
  assign _zz_multiple_nextSums_3_7 = ({16'd0,_zz_multiple_nextSums_3_8} <<< 5'd16);
  assign _zz_multiple_nextSums_3_6 = {15'd0, _zz_multiple_nextSums_3_7};
  assign _zz_multiple_nextSums_3_8 = (_zz_multiple_nextSums_3_9 - _zz_multiple_nextSums_3_12);
  assign _zz_multiple_nextSums_3_9 = (_zz_multiple_nextSums_3_10 - _zz_multiple_nextSums_3_11);
  assign _zz_multiple_nextSums_3_10 = _zz_multiple_nextSums_3_4[32:0];
  assign _zz_multiple_nextSums_3_11 = {1'd0, _zz_multiple_nextSums_3_2};
  assign _zz_multiple_nextSums_3_12 = {1'd0, _zz_multiple_nextSums_3_3};
  assign _zz_multiple_nextSums_3_14 = ((! multiple_begins) ? _zz_multiple_nextSums_3_15 : 33'h0);
  assign _zz_multiple_nextSums_3_13 = {31'd0, _zz_multiple_nextSums_3_14};
  assign _zz_multiple_nextSums_3_15 = ({1'b0,multiple_lows_3} + {1'b0,multiple_highs_3});
  assign _zz__zz_multiple_nextSums_4_4 = ({1'b0,_zz_multiple_nextSums_4} + {1'b0,_zz_multiple_nextSums_4_1});
  assign _zz_multiple_nextSums_4_5 = ({_zz_multiple_nextSums_4_3,_zz_multiple_nextSums_4_2} + _zz_multiple_nextSums_4_6);
  assign _zz_multiple_nextSums_4_7 = ({16'd0,_zz_multiple_nextSums_4_8} <<< 5'd16);
  assign _zz_multiple_nextSums_4_6 = {15'd0, _zz_multiple_nextSums_4_7};
  assign _zz_multiple_nextSums_4_8 = (_zz_multiple_nextSums_4_9 - _zz_multiple_nextSums_4_12);
  assign _zz_multiple_nextSums_4_9 = (_zz_multiple_nextSums_4_10 - _zz_multiple_nextSums_4_11);
  assign _zz_multiple_nextSums_4_10 = _zz_multiple_nextSums_4_4[32:0];
  assign _zz_multiple_nextSums_4_11 = {1'd0, _zz_multiple_nextSums_4_2};
  assign _zz_multiple_nextSums_4_12 = {1'd0, _zz_multiple_nextSums_4_3};
  assign _zz_multiple_nextSums_4_14 = ((! multiple_begins) ? _zz_multiple_nextSums_4_15 : 33'h0);
  assign _zz_multiple_nextSums_4_13 = {31'd0, _zz_multiple_nextSums_4_14};
  assign _zz_multiple_nextSums_4_15 = ({1'b0,multiple_lows_4} + {1'b0,multiple_highs_4});
  assign _zz__zz_multiple_nextSums_5_4 = ({1'b0,_zz_multiple_nextSums_5} + {1'b0,_zz_multiple_nextSums_5_1});
  assign _zz_multiple_nextSums_5_5 = ({_zz_multiple_nextSums_5_3,_zz_multiple_nextSums_5_2} + _zz_multiple_nextSums_5_6);
  assign _zz_multiple_nextSums_5_7 = ({16'd0,_zz_multiple_nextSums_5_8} <<< 5'd16);
  assign _zz_multiple_nextSums_5_6 = {15'd0, _zz_multiple_nextSums_5_7};
  assign _zz_multiple_nextSums_5_8 = (_zz_multiple_nextSums_5_9 - _zz_multiple_nextSums_5_12);
  assign _zz_multiple_nextSums_5_9 = (_zz_multiple_nextSums_5_10 - _zz_multiple_nextSums_5_11);
  assign _zz_multiple_nextSums_5_10 = _zz_multiple_nextSums_5_4[32:0];
  assign _zz_multiple_nextSums_5_11 = {1'd0, _zz_multiple_nextSums_5_2};
  assign _zz_multiple_nextSums_5_12 = {1'd0, _zz_multiple_nextSums_5_3};
  assign _zz_multiple_nextSums_5_14 = ((! multiple_begins) ? _zz_multiple_nextSums_5_15 : 33'h0);
  assign _zz_multiple_nextSums_5_13 = {31'd0, _zz_multiple_nextSums_5_14};
  assign _zz_multiple_nextSums_5_15 = ({1'b0,multiple_lows_5} + {1'b0,multiple_highs_5});
  assign _zz__zz_multiple_nextSums_6_4 = ({1'b0,_zz_multiple_nextSums_6} + {1'b0,_zz_multiple_nextSums_6_1});
  assign _zz_multiple_nextSums_6_5 = ({_zz_multiple_nextSums_6_3,_zz_multiple_nextSums_6_2} + _zz_multiple_nextSums_6_6);
  assign _zz_multiple_nextSums_6_7 = ({16'd0,_zz_multiple_nextSums_6_8} <<< 5'd16);
  assign _zz_multiple_nextSums_6_6 = {15'd0, _zz_multiple_nextSums_6_7};
  assign _zz_multiple_nextSums_6_8 = (_zz_multiple_nextSums_6_9 - _zz_multiple_nextSums_6_12);
  assign _zz_multiple_nextSums_6_9 = (_zz_multiple_nextSums_6_10 - _zz_multiple_nextSums_6_11);
  assign _zz_multiple_nextSums_6_10 = _zz_multiple_nextSums_6_4[32:0];
  assign _zz_multiple_nextSums_6_11 = {1'd0, _zz_multiple_nextSums_6_2};
  assign _zz_multiple_nextSums_6_12 = {1'd0, _zz_multiple_nextSums_6_3};
  assign _zz_multiple_nextSums_6_14 = ((! multiple_begins) ? _zz_multiple_nextSums_6_15 : 33'h0);
  assign _zz_multiple_nextSums_6_13 = {31'd0, _zz_multiple_nextSums_6_14};
  assign _zz_multiple_nextSums_6_15 = ({1'b0,multiple_lows_6} + {1'b0,multiple_highs_6});
  assign _zz__zz_multiple_nextSums_7_4 = ({1'b0,_zz_multiple_nextSums_7} + {1'b0,_zz_multiple_nextSums_7_1});
  assign _zz_multiple_nextSums_7_5 = ({_zz_multiple_nextSums_7_3,_zz_multiple_nextSums_7_2} + _zz_multiple_nextSums_7_6);
  assign _zz_multiple_nextSums_7_7 = ({16'd0,_zz_multiple_nextSums_7_8} <<< 5'd16);
  assign _zz_multiple_nextSums_7_6 = {15'd0, _zz_multiple_nextSums_7_7};
  assign _zz_multiple_nextSums_7_8 = (_zz_multiple_nextSums_7_9 - _zz_multiple_nextSums_7_12);
  assign _zz_multiple_nextSums_7_9 = (_zz_multiple_nextSums_7_10 - _zz_multiple_nextSums_7_11);
  assign _zz_multiple_nextSums_7_10 = _zz_multiple_nextSums_7_4[32:0];
  assign _zz_multiple_nextSums_7_11 = {1'd0, _zz_multiple_nextSums_7_2};
  assign _zz_multiple_nextSums_7_12 = {1'd0, _zz_multiple_nextSums_7_3};
  assign _zz_multiple_nextSums_7_14 = ((! multiple_begins) ? _zz_multiple_nextSums_7_15 : 33'h0);
  assign _zz_multiple_nextSums_7_13 = {31'd0, _zz_multiple_nextSums_7_14};
  assign _zz_multiple_nextSums_7_15 = ({1'b0,multiple_lows_7} + {1'b0,multiple_highs_7});
  assign _zz__zz_ceiling_2 = (_zz_ceiling <<< 1);
  assign _zz__zz_ceiling_3 = (_zz_ceiling_1 <<< 1);
  assign _zz__zz_ceiling_4 = (_zz_ceiling_2 <<< 2);
  assign _zz__zz_ceiling_5 = (_zz_ceiling_3 <<< 2);
  assign _zz__zz_ceiling_6 = (_zz_ceiling_4 <<< 4);
  assign _zz__zz_ceiling_7 = (_zz_ceiling_5 <<< 4);
  assign _zz__zz_ceiling_7_1 = (_zz_ceiling_6 <<< 8);
  assign _zz__zz_ceiling_8 = (halfSummed_sums_8 + _zz_ceiling_7[8]);
  assign _zz__zz_ceiling_8_1 = (halfSummed_sums_7 + _zz__zz_ceiling_8_2);
  assign _zz__zz_ceiling_8_3 = _zz_ceiling_7[7];
  assign _zz__zz_ceiling_8_2 = {30'd0, _zz__zz_ceiling_8_3};
  assign _zz__zz_ceiling_8_4 = (halfSummed_sums_6 + _zz__zz_ceiling_8_5);
  assign _zz__zz_ceiling_8_6 = _zz_ceiling_7[6];
  assign _zz__zz_ceiling_8_5 = {31'd0, _zz__zz_ceiling_8_6};
  assign _zz__zz_ceiling_8_7 = (halfSummed_sums_5 + _zz__zz_ceiling_8_8);
  assign _zz__zz_ceiling_8_9 = _zz_ceiling_7[5];
  assign _zz__zz_ceiling_8_8 = {31'd0, _zz__zz_ceiling_8_9};
  assign _zz__zz_ceiling_8_10 = (halfSummed_sums_4 + _zz__zz_ceiling_8_11);
  assign _zz__zz_ceiling_8_12 = _zz_ceiling_7[4];
  assign _zz__zz_ceiling_8_11 = {31'd0, _zz__zz_ceiling_8_12};
  assign _zz__zz_ceiling_8_13 = (halfSummed_sums_3 + _zz__zz_ceiling_8_14);
  assign _zz__zz_ceiling_8_15 = _zz_ceiling_7[3];
  assign _zz__zz_ceiling_8_14 = {31'd0, _zz__zz_ceiling_8_15};
  assign _zz__zz_ceiling_8_16 = (halfSummed_sums_2 + _zz__zz_ceiling_8_17);
  assign _zz__zz_ceiling_8_18 = _zz_ceiling_7[2];
  assign _zz__zz_ceiling_8_17 = {31'd0, _zz__zz_ceiling_8_18};
  assign _zz__zz_ceiling_8_19 = (halfSummed_sums_1 + _zz__zz_ceiling_8_20);
  assign _zz__zz_ceiling_8_21 = _zz_ceiling_7[1];
  assign _zz__zz_ceiling_8_20 = {31'd0, _zz__zz_ceiling_8_21};
  assign _zz__zz_ceiling_8_22 = (halfSummed_sums_0 + _zz__zz_ceiling_8_23);
  assign _zz__zz_ceiling_8_24 = _zz_ceiling_7[0];
  assign _zz__zz_ceiling_8_23 = {31'd0, _zz__zz_ceiling_8_24};
  always @(*) begin
    case(choice_delay_1)
      1'b0 : _zz_negatedInverse = io_moduli_0_negatedInverse;
      default : _zz_negatedInverse = io_moduli_1_negatedInverse;
    endcase
  end

  always @(*) begin
    case(choice_delay_3)
      1'b0 : _zz_modulus = io_moduli_0_modulus;
      default : _zz_modulus = io_moduli_1_modulus;
    endcase
  end

  assign _zz_product_nextSums_0 = digits[31:0];
  assign _zz_product_nextSums_0_1 = _zz_product_nextSums_0[15 : 0];
  assign _zz_product_nextSums_0_2 = _zz_product_nextSums_0[31 : 16];
  assign _zz_product_nextSums_0_3 = ({1'b0,_zz_product_nextSums_0_1} + {1'b0,_zz_product_nextSums_0_2});
  assign _zz_product_blocks_0 = factor;
  assign product_blocks_0 = _zz_product_blocks_0[31 : 0];
  assign product_blocks_1 = _zz_product_blocks_0[63 : 32];
  assign product_blocks_2 = _zz_product_blocks_0[95 : 64];
  assign product_blocks_3 = _zz_product_blocks_0[127 : 96];
  assign product_blocks_4 = _zz_product_blocks_0[159 : 128];
  assign product_blocks_5 = _zz_product_blocks_0[191 : 160];
  assign product_blocks_6 = _zz_product_blocks_0[223 : 192];
  assign product_blocks_7 = _zz_product_blocks_0[255 : 224];
  assign product_lows_0 = product_sums_1[31:0];
  assign product_lows_1 = product_sums_2[31:0];
  assign product_lows_2 = product_sums_3[31:0];
  assign product_lows_3 = product_sums_4[31:0];
  assign product_lows_4 = product_sums_5[31:0];
  assign product_lows_5 = product_sums_6[31:0];
  assign product_lows_6 = product_sums_7[31:0];
  assign product_lows_7 = 32'h0;
  assign product_highs_0 = product_sums_0[63 : 32];
  assign product_highs_1 = product_sums_1[63 : 32];
  assign product_highs_2 = product_sums_2[63 : 32];
  assign product_highs_3 = product_sums_3[63 : 32];
  assign product_highs_4 = product_sums_4[63 : 32];
  assign product_highs_5 = product_sums_5[63 : 32];
  assign product_highs_6 = product_sums_6[63 : 32];
  assign product_highs_7 = product_sums_7[63 : 32];
  assign _zz_product_nextSums_0_4 = product_blocks_0[15 : 0];
  assign _zz_product_nextSums_0_5 = product_blocks_0[31 : 16];
  assign product_nextSums_0 = (_zz_product_nextSums_0_9 + _zz_product_nextSums_0_17);
  assign _zz_product_nextSums_1 = product_blocks_1[15 : 0];
  assign _zz_product_nextSums_1_1 = product_blocks_1[31 : 16];
  assign product_nextSums_1 = (_zz_product_nextSums_1_5 + _zz_product_nextSums_1_13);
  assign _zz_product_nextSums_2 = product_blocks_2[15 : 0];
  assign _zz_product_nextSums_2_1 = product_blocks_2[31 : 16];
  assign product_nextSums_2 = (_zz_product_nextSums_2_5 + _zz_product_nextSums_2_13);
  assign _zz_product_nextSums_3 = product_blocks_3[15 : 0];
  assign _zz_product_nextSums_3_1 = product_blocks_3[31 : 16];
  assign product_nextSums_3 = (_zz_product_nextSums_3_5 + _zz_product_nextSums_3_13);
  assign _zz_product_nextSums_4 = product_blocks_4[15 : 0];
  assign _zz_product_nextSums_4_1 = product_blocks_4[31 : 16];
  assign product_nextSums_4 = (_zz_product_nextSums_4_5 + _zz_product_nextSums_4_13);
  assign _zz_product_nextSums_5 = product_blocks_5[15 : 0];
  assign _zz_product_nextSums_5_1 = product_blocks_5[31 : 16];
  assign product_nextSums_5 = (_zz_product_nextSums_5_5 + _zz_product_nextSums_5_13);
  assign _zz_product_nextSums_6 = product_blocks_6[15 : 0];
  assign _zz_product_nextSums_6_1 = product_blocks_6[31 : 16];
  assign product_nextSums_6 = (_zz_product_nextSums_6_5 + _zz_product_nextSums_6_13);
  assign _zz_product_nextSums_7 = product_blocks_7[15 : 0];
  assign _zz_product_nextSums_7_1 = product_blocks_7[31 : 16];
  assign product_nextSums_7 = (_zz_product_nextSums_7_5 + _zz_product_nextSums_7_13);
  assign product_output = product_sums_0[31:0];
  assign product_rest_0 = {product_highs_7,{product_highs_6,{product_highs_5,{product_highs_4,{product_highs_3,{product_highs_2,{product_highs_1,product_highs_0}}}}}}};
  assign product_rest_1 = {product_lows_7,{product_lows_6,{product_lows_5,{product_lows_4,{product_lows_3,{product_lows_2,{product_lows_1,product_lows_0}}}}}}};
  assign _zz_quotient_nextSums_0 = product_nextSums_0[31:0];
  assign _zz_quotient_nextSums_0_2 = product_output[15:0];
  assign _zz_quotient_nextSums_0_3 = product_output[31 : 16];
  assign _zz_quotient_blocks_0 = negatedInverse;
  assign quotient_blocks_0 = _zz_quotient_blocks_0[31 : 0];
  assign quotient_blocks_1 = _zz_quotient_blocks_0[63 : 32];
  assign quotient_blocks_2 = _zz_quotient_blocks_0[95 : 64];
  assign quotient_blocks_3 = _zz_quotient_blocks_0[127 : 96];
  assign quotient_blocks_4 = _zz_quotient_blocks_0[159 : 128];
  assign quotient_blocks_5 = _zz_quotient_blocks_0[191 : 160];
  assign quotient_blocks_6 = _zz_quotient_blocks_0[223 : 192];
  assign quotient_blocks_7 = _zz_quotient_blocks_0[255 : 224];
  assign quotient_lows_0 = quotient_sums_1[31:0];
  assign quotient_lows_1 = quotient_sums_2[31:0];
  assign quotient_lows_2 = quotient_sums_3[31:0];
  assign quotient_lows_3 = quotient_sums_4[31:0];
  assign quotient_lows_4 = quotient_sums_5[31:0];
  assign quotient_lows_5 = quotient_sums_6[31:0];
  assign quotient_lows_6 = quotient_sums_7[31:0];
  assign quotient_lows_7 = 32'h0;
  assign quotient_highs_0 = quotient_sums_0[63 : 32];
  assign quotient_highs_1 = quotient_sums_1[63 : 32];
  assign quotient_highs_2 = quotient_sums_2[63 : 32];
  assign quotient_highs_3 = quotient_sums_3[63 : 32];
  assign quotient_highs_4 = quotient_sums_4[63 : 32];
  assign quotient_highs_5 = quotient_sums_5[63 : 32];
  assign quotient_highs_6 = quotient_sums_6[63 : 32];
  assign quotient_highs_7 = quotient_sums_7[63 : 32];
  assign _zz_quotient_nextSums_0_4 = quotient_blocks_0[15 : 0];
  assign _zz_quotient_nextSums_0_5 = quotient_blocks_0[31 : 16];
  assign quotient_nextSums_0 = (_zz_quotient_nextSums_0_9 + _zz_quotient_nextSums_0_17);
  assign _zz_quotient_nextSums_1 = quotient_blocks_1[15 : 0];
  assign _zz_quotient_nextSums_1_1 = quotient_blocks_1[31 : 16];
  assign quotient_nextSums_1 = (_zz_quotient_nextSums_1_5 + _zz_quotient_nextSums_1_13);
  assign _zz_quotient_nextSums_2 = quotient_blocks_2[15 : 0];
  assign _zz_quotient_nextSums_2_1 = quotient_blocks_2[31 : 16];
  assign quotient_nextSums_2 = (_zz_quotient_nextSums_2_5 + _zz_quotient_nextSums_2_13);
  assign _zz_quotient_nextSums_3 = quotient_blocks_3[15 : 0];
  assign _zz_quotient_nextSums_3_1 = quotient_blocks_3[31 : 16];
  assign quotient_nextSums_3 = (_zz_quotient_nextSums_3_5 + _zz_quotient_nextSums_3_13);
  assign _zz_quotient_nextSums_4 = quotient_blocks_4[15 : 0];
  assign _zz_quotient_nextSums_4_1 = quotient_blocks_4[31 : 16];
  assign quotient_nextSums_4 = (_zz_quotient_nextSums_4_5 + _zz_quotient_nextSums_4_13);
  assign _zz_quotient_nextSums_5 = quotient_blocks_5[15 : 0];
  assign _zz_quotient_nextSums_5_1 = quotient_blocks_5[31 : 16];
  assign quotient_nextSums_5 = (_zz_quotient_nextSums_5_5 + _zz_quotient_nextSums_5_13);
  assign _zz_quotient_nextSums_6 = quotient_blocks_6[15 : 0];
  assign _zz_quotient_nextSums_6_1 = quotient_blocks_6[31 : 16];
  assign quotient_nextSums_6 = (_zz_quotient_nextSums_6_5 + _zz_quotient_nextSums_6_13);
  assign _zz_quotient_nextSums_7 = quotient_blocks_7[15 : 0];
  assign _zz_quotient_nextSums_7_1 = quotient_blocks_7[31 : 16];
  assign quotient_nextSums_7 = (_zz_quotient_nextSums_7_5 + _zz_quotient_nextSums_7_13);
  assign quotient_output = quotient_sums_0[31:0];
  assign quotient_rest_0 = {quotient_highs_7,{quotient_highs_6,{quotient_highs_5,{quotient_highs_4,{quotient_highs_3,{quotient_highs_2,{quotient_highs_1,quotient_highs_0}}}}}}};
  assign quotient_rest_1 = {quotient_lows_7,{quotient_lows_6,{quotient_lows_5,{quotient_lows_4,{quotient_lows_3,{quotient_lows_2,{quotient_lows_1,quotient_lows_0}}}}}}};
  assign _zz_multiple_nextSums_0 = quotient_nextSums_0[31:0];
  assign _zz_multiple_nextSums_0_2 = quotient_output[15:0];
  assign _zz_multiple_nextSums_0_3 = quotient_output[31 : 16];
  assign _zz_multiple_blocks_0 = modulus;
  assign multiple_blocks_0 = _zz_multiple_blocks_0[31 : 0];
  assign multiple_blocks_1 = _zz_multiple_blocks_0[63 : 32];
  assign multiple_blocks_2 = _zz_multiple_blocks_0[95 : 64];
  assign multiple_blocks_3 = _zz_multiple_blocks_0[127 : 96];
  assign multiple_blocks_4 = _zz_multiple_blocks_0[159 : 128];
  assign multiple_blocks_5 = _zz_multiple_blocks_0[191 : 160];
  assign multiple_blocks_6 = _zz_multiple_blocks_0[223 : 192];
  assign multiple_blocks_7 = _zz_multiple_blocks_0[255 : 224];
  assign multiple_lows_0 = multiple_sums_1[31:0];
  assign multiple_lows_1 = multiple_sums_2[31:0];
  assign multiple_lows_2 = multiple_sums_3[31:0];
  assign multiple_lows_3 = multiple_sums_4[31:0];
  assign multiple_lows_4 = multiple_sums_5[31:0];
  assign multiple_lows_5 = multiple_sums_6[31:0];
  assign multiple_lows_6 = multiple_sums_7[31:0];
  assign multiple_lows_7 = 32'h0;
  assign multiple_highs_0 = multiple_sums_0[63 : 32];
  assign multiple_highs_1 = multiple_sums_1[63 : 32];
  assign multiple_highs_2 = multiple_sums_2[63 : 32];
  assign multiple_highs_3 = multiple_sums_3[63 : 32];
  assign multiple_highs_4 = multiple_sums_4[63 : 32];
  assign multiple_highs_5 = multiple_sums_5[63 : 32];
  assign multiple_highs_6 = multiple_sums_6[63 : 32];
  assign multiple_highs_7 = multiple_sums_7[63 : 32];
  assign _zz_multiple_nextSums_0_4 = multiple_blocks_0[15 : 0];
  assign _zz_multiple_nextSums_0_5 = multiple_blocks_0[31 : 16];
  assign multiple_nextSums_0 = (_zz_multiple_nextSums_0_9 + _zz_multiple_nextSums_0_17);
  assign _zz_multiple_nextSums_1 = multiple_blocks_1[15 : 0];
  assign _zz_multiple_nextSums_1_1 = multiple_blocks_1[31 : 16];
  assign multiple_nextSums_1 = (_zz_multiple_nextSums_1_5 + _zz_multiple_nextSums_1_13);
  assign _zz_multiple_nextSums_2 = multiple_blocks_2[15 : 0];
  assign _zz_multiple_nextSums_2_1 = multiple_blocks_2[31 : 16];
  assign multiple_nextSums_2 = (_zz_multiple_nextSums_2_5 + _zz_multiple_nextSums_2_13);
  assign _zz_multiple_nextSums_3 = multiple_blocks_3[15 : 0];
  assign _zz_multiple_nextSums_3_1 = multiple_blocks_3[31 : 16];
  assign multiple_nextSums_3 = (_zz_multiple_nextSums_3_5 + _zz_multiple_nextSums_3_13);
  assign _zz_multiple_nextSums_4 = multiple_blocks_4[15 : 0];
  assign _zz_multiple_nextSums_4_1 = multiple_blocks_4[31 : 16];
  assign multiple_nextSums_4 = (_zz_multiple_nextSums_4_5 + _zz_multiple_nextSums_4_13);
  assign _zz_multiple_nextSums_5 = multiple_blocks_5[15 : 0];
  assign _zz_multiple_nextSums_5_1 = multiple_blocks_5[31 : 16];
  assign multiple_nextSums_5 = (_zz_multiple_nextSums_5_5 + _zz_multiple_nextSums_5_13);
  assign _zz_multiple_nextSums_6 = multiple_blocks_6[15 : 0];
  assign _zz_multiple_nextSums_6_1 = multiple_blocks_6[31 : 16];
  assign multiple_nextSums_6 = (_zz_multiple_nextSums_6_5 + _zz_multiple_nextSums_6_13);
  assign _zz_multiple_nextSums_7 = multiple_blocks_7[15 : 0];
  assign _zz_multiple_nextSums_7_1 = multiple_blocks_7[31 : 16];
  assign multiple_nextSums_7 = (_zz_multiple_nextSums_7_5 + _zz_multiple_nextSums_7_13);
  assign multiple_output = multiple_sums_0[31:0];
  assign multiple_rest_0 = {multiple_highs_7,{multiple_highs_6,{multiple_highs_5,{multiple_highs_4,{multiple_highs_3,{multiple_highs_2,{multiple_highs_1,multiple_highs_0}}}}}}};
  assign multiple_rest_1 = {multiple_lows_7,{multiple_lows_6,{multiple_lows_5,{multiple_lows_4,{multiple_lows_3,{multiple_lows_2,{multiple_lows_1,multiple_lows_0}}}}}}};
  assign inexact = ((|product_output) || (_zz_inexact && (! product_outputIsFirst)));
  assign _zz_halfSummed_sums_0 = product_rest_0[254 : 0];
  assign _zz_halfSummed_sums_0_1 = _zz_halfSummed_sums_0[31 : 0];
  assign _zz_halfSummed_sums_1 = _zz_halfSummed_sums_0[63 : 32];
  assign _zz_halfSummed_sums_2 = _zz_halfSummed_sums_0[95 : 64];
  assign _zz_halfSummed_sums_3 = _zz_halfSummed_sums_0[127 : 96];
  assign _zz_halfSummed_sums_4 = _zz_halfSummed_sums_0[159 : 128];
  assign _zz_halfSummed_sums_5 = _zz_halfSummed_sums_0[191 : 160];
  assign _zz_halfSummed_sums_6 = _zz_halfSummed_sums_0[223 : 192];
  assign _zz_halfSummed_sums_7 = _zz_halfSummed_sums_0[254 : 224];
  assign _zz_halfSummed_sums_8 = product_rest_0[255];
  assign _zz_halfSummed_sums_0_2 = product_rest_1[254 : 0];
  assign _zz_halfSummed_sums_0_3 = _zz_halfSummed_sums_0_2[31 : 0];
  assign _zz_halfSummed_sums_1_1 = _zz_halfSummed_sums_0_2[63 : 32];
  assign _zz_halfSummed_sums_2_1 = _zz_halfSummed_sums_0_2[95 : 64];
  assign _zz_halfSummed_sums_3_1 = _zz_halfSummed_sums_0_2[127 : 96];
  assign _zz_halfSummed_sums_4_1 = _zz_halfSummed_sums_0_2[159 : 128];
  assign _zz_halfSummed_sums_5_1 = _zz_halfSummed_sums_0_2[191 : 160];
  assign _zz_halfSummed_sums_6_1 = _zz_halfSummed_sums_0_2[223 : 192];
  assign _zz_halfSummed_sums_7_1 = _zz_halfSummed_sums_0_2[254 : 224];
  assign _zz_halfSummed_sums_8_1 = product_rest_1[255];
  assign _zz_halfSummed_sums_0_4 = ({1'b0,_zz_halfSummed_sums_0_1} + {1'b0,_zz_halfSummed_sums_0_3});
  always @(*) begin
    _zz_halfSummed_generates[0] = _zz_halfSummed_sums_0_4[32];
    _zz_halfSummed_generates[1] = _zz_halfSummed_sums_1_2[32];
    _zz_halfSummed_generates[2] = _zz_halfSummed_sums_2_2[32];
    _zz_halfSummed_generates[3] = _zz_halfSummed_sums_3_2[32];
    _zz_halfSummed_generates[4] = _zz_halfSummed_sums_4_2[32];
    _zz_halfSummed_generates[5] = _zz_halfSummed_sums_5_2[32];
    _zz_halfSummed_generates[6] = _zz_halfSummed_sums_6_2[32];
    _zz_halfSummed_generates[7] = _zz_halfSummed_sums_7_2[31];
    _zz_halfSummed_generates[8] = _zz_halfSummed_sums_8_2[1];
  end

  always @(*) begin
    _zz_halfSummed_propagates[0] = (&(_zz_halfSummed_sums_0_1 ^ _zz_halfSummed_sums_0_3));
    _zz_halfSummed_propagates[1] = (&(_zz_halfSummed_sums_1 ^ _zz_halfSummed_sums_1_1));
    _zz_halfSummed_propagates[2] = (&(_zz_halfSummed_sums_2 ^ _zz_halfSummed_sums_2_1));
    _zz_halfSummed_propagates[3] = (&(_zz_halfSummed_sums_3 ^ _zz_halfSummed_sums_3_1));
    _zz_halfSummed_propagates[4] = (&(_zz_halfSummed_sums_4 ^ _zz_halfSummed_sums_4_1));
    _zz_halfSummed_propagates[5] = (&(_zz_halfSummed_sums_5 ^ _zz_halfSummed_sums_5_1));
    _zz_halfSummed_propagates[6] = (&(_zz_halfSummed_sums_6 ^ _zz_halfSummed_sums_6_1));
    _zz_halfSummed_propagates[7] = (&(_zz_halfSummed_sums_7 ^ _zz_halfSummed_sums_7_1));
    _zz_halfSummed_propagates[8] = (&(_zz_halfSummed_sums_8 ^ _zz_halfSummed_sums_8_1));
  end

  assign _zz_halfSummed_sums_1_2 = ({1'b0,_zz_halfSummed_sums_1} + {1'b0,_zz_halfSummed_sums_1_1});
  assign _zz_halfSummed_sums_2_2 = ({1'b0,_zz_halfSummed_sums_2} + {1'b0,_zz_halfSummed_sums_2_1});
  assign _zz_halfSummed_sums_3_2 = ({1'b0,_zz_halfSummed_sums_3} + {1'b0,_zz_halfSummed_sums_3_1});
  assign _zz_halfSummed_sums_4_2 = ({1'b0,_zz_halfSummed_sums_4} + {1'b0,_zz_halfSummed_sums_4_1});
  assign _zz_halfSummed_sums_5_2 = ({1'b0,_zz_halfSummed_sums_5} + {1'b0,_zz_halfSummed_sums_5_1});
  assign _zz_halfSummed_sums_6_2 = ({1'b0,_zz_halfSummed_sums_6} + {1'b0,_zz_halfSummed_sums_6_1});
  assign _zz_halfSummed_sums_7_2 = ({1'b0,_zz_halfSummed_sums_7} + {1'b0,_zz_halfSummed_sums_7_1});
  assign _zz_halfSummed_sums_8_2 = ({1'b0,_zz_halfSummed_sums_8} + {1'b0,_zz_halfSummed_sums_8_1});
  assign _zz_ceiling = {halfSummed_generates[7 : 0],halfSummed_carryIn};
  assign _zz_ceiling_1 = (halfSummed_propagates <<< 1);
  assign _zz_ceiling_2 = (_zz_ceiling | (_zz_ceiling_1 & _zz__zz_ceiling_2));
  assign _zz_ceiling_3 = (_zz_ceiling_1 & _zz__zz_ceiling_3);
  assign _zz_ceiling_4 = (_zz_ceiling_2 | (_zz_ceiling_3 & _zz__zz_ceiling_4));
  assign _zz_ceiling_5 = (_zz_ceiling_3 & _zz__zz_ceiling_5);
  assign _zz_ceiling_6 = (_zz_ceiling_4 | (_zz_ceiling_5 & _zz__zz_ceiling_6));
  assign _zz_ceiling_7 = (_zz_ceiling_6 | ((_zz_ceiling_5 & _zz__zz_ceiling_7) & _zz__zz_ceiling_7_1));
  assign parity = ((ceiling ^ multiple_rest_0) ^ multiple_rest_1);
  assign majority = (((ceiling & multiple_rest_0) | (ceiling & multiple_rest_1)) | (multiple_rest_0 & multiple_rest_1));
  assign io_result_a = {1'd0, parity};
  assign io_result_b = ({1'd0,majority} <<< 1'd1);
  assign io_result_subtract = 1'b0;
  always @(posedge clk) begin
    if(io_load) begin
      factor <= io_b;
    end
    if(io_load) begin
      choice <= io_choice;
    end
    digits <= (io_load ? io_a : _zz_digits);
    if(((! io_active) && (! io_load))) begin
      digits <= 256'h0;
      factor <= 256'h0;
    end
    choice_delay_1 <= choice;
    negatedInverse <= _zz_negatedInverse;
    choice_delay_1_1 <= choice;
    choice_delay_2 <= choice_delay_1_1;
    choice_delay_3 <= choice_delay_2;
    modulus <= _zz_modulus;
    product_begins <= io_start;
    _zz_product_nextSums_0_6 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_0_4);
    _zz_product_nextSums_0_7 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_0_5);
    _zz_product_nextSums_0_8 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_0_8);
    _zz_product_nextSums_1_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_1);
    _zz_product_nextSums_1_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_1_1);
    _zz_product_nextSums_1_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_1_4);
    _zz_product_nextSums_2_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_2);
    _zz_product_nextSums_2_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_2_1);
    _zz_product_nextSums_2_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_2_4);
    _zz_product_nextSums_3_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_3);
    _zz_product_nextSums_3_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_3_1);
    _zz_product_nextSums_3_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_3_4);
    _zz_product_nextSums_4_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_4);
    _zz_product_nextSums_4_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_4_1);
    _zz_product_nextSums_4_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_4_4);
    _zz_product_nextSums_5_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_5);
    _zz_product_nextSums_5_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_5_1);
    _zz_product_nextSums_5_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_5_4);
    _zz_product_nextSums_6_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_6);
    _zz_product_nextSums_6_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_6_1);
    _zz_product_nextSums_6_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_6_4);
    _zz_product_nextSums_7_2 <= (_zz_product_nextSums_0_1 * _zz_product_nextSums_7);
    _zz_product_nextSums_7_3 <= (_zz_product_nextSums_0_2 * _zz_product_nextSums_7_1);
    _zz_product_nextSums_7_4 <= (_zz_product_nextSums_0_3 * _zz__zz_product_nextSums_7_4);
    product_sums_0 <= product_nextSums_0;
    product_sums_1 <= product_nextSums_1;
    product_sums_2 <= product_nextSums_2;
    product_sums_3 <= product_nextSums_3;
    product_sums_4 <= product_nextSums_4;
    product_sums_5 <= product_nextSums_5;
    product_sums_6 <= product_nextSums_6;
    product_sums_7 <= product_nextSums_7;
    if((! io_active)) begin
      product_sums_0 <= 64'h0;
      product_sums_1 <= 64'h0;
      product_sums_2 <= 64'h0;
      product_sums_3 <= 64'h0;
      product_sums_4 <= 64'h0;
      product_sums_5 <= 64'h0;
      product_sums_6 <= 64'h0;
      product_sums_7 <= 64'h0;
    end
    product_outputIsFirst <= product_begins;
    _zz_quotient_nextSums_0_1 <= ({1'b0,_zz_quotient_nextSums_0[15 : 0]} + {1'b0,_zz_quotient_nextSums_0[31 : 16]});
    if((! io_active)) begin
      _zz_quotient_nextSums_0_1 <= 17'h0;
    end
    quotient_begins <= product_outputIsFirst;
    _zz_quotient_nextSums_0_6 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_0_4);
    _zz_quotient_nextSums_0_7 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_0_5);
    _zz_quotient_nextSums_0_8 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_0_8);
    _zz_quotient_nextSums_1_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_1);
    _zz_quotient_nextSums_1_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_1_1);
    _zz_quotient_nextSums_1_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_1_4);
    _zz_quotient_nextSums_2_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_2);
    _zz_quotient_nextSums_2_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_2_1);
    _zz_quotient_nextSums_2_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_2_4);
    _zz_quotient_nextSums_3_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_3);
    _zz_quotient_nextSums_3_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_3_1);
    _zz_quotient_nextSums_3_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_3_4);
    _zz_quotient_nextSums_4_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_4);
    _zz_quotient_nextSums_4_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_4_1);
    _zz_quotient_nextSums_4_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_4_4);
    _zz_quotient_nextSums_5_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_5);
    _zz_quotient_nextSums_5_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_5_1);
    _zz_quotient_nextSums_5_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_5_4);
    _zz_quotient_nextSums_6_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_6);
    _zz_quotient_nextSums_6_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_6_1);
    _zz_quotient_nextSums_6_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_6_4);
    _zz_quotient_nextSums_7_2 <= (_zz_quotient_nextSums_0_2 * _zz_quotient_nextSums_7);
    _zz_quotient_nextSums_7_3 <= (_zz_quotient_nextSums_0_3 * _zz_quotient_nextSums_7_1);
    _zz_quotient_nextSums_7_4 <= (_zz_quotient_nextSums_0_1 * _zz__zz_quotient_nextSums_7_4);
    quotient_sums_0 <= quotient_nextSums_0;
    quotient_sums_1 <= quotient_nextSums_1;
    quotient_sums_2 <= quotient_nextSums_2;
    quotient_sums_3 <= quotient_nextSums_3;
    quotient_sums_4 <= quotient_nextSums_4;
    quotient_sums_5 <= quotient_nextSums_5;
    quotient_sums_6 <= quotient_nextSums_6;
    quotient_sums_7 <= quotient_nextSums_7;
    if((! io_active)) begin
      quotient_sums_0 <= 64'h0;
      quotient_sums_1 <= 64'h0;
      quotient_sums_2 <= 64'h0;
      quotient_sums_3 <= 64'h0;
      quotient_sums_4 <= 64'h0;
      quotient_sums_5 <= 64'h0;
      quotient_sums_6 <= 64'h0;
      quotient_sums_7 <= 64'h0;
    end
    quotient_outputIsFirst <= quotient_begins;
    _zz_multiple_nextSums_0_1 <= ({1'b0,_zz_multiple_nextSums_0[15 : 0]} + {1'b0,_zz_multiple_nextSums_0[31 : 16]});
    if((! io_active)) begin
      _zz_multiple_nextSums_0_1 <= 17'h0;
    end
    multiple_begins <= quotient_outputIsFirst;
    _zz_multiple_nextSums_0_6 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_0_4);
    _zz_multiple_nextSums_0_7 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_0_5);
    _zz_multiple_nextSums_0_8 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_0_8);
    _zz_multiple_nextSums_1_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_1);
    _zz_multiple_nextSums_1_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_1_1);
    _zz_multiple_nextSums_1_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_1_4);
    _zz_multiple_nextSums_2_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_2);
    _zz_multiple_nextSums_2_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_2_1);
    _zz_multiple_nextSums_2_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_2_4);
    _zz_multiple_nextSums_3_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_3);
    _zz_multiple_nextSums_3_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_3_1);
    _zz_multiple_nextSums_3_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_3_4);
    _zz_multiple_nextSums_4_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_4);
    _zz_multiple_nextSums_4_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_4_1);
    _zz_multiple_nextSums_4_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_4_4);
    _zz_multiple_nextSums_5_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_5);
    _zz_multiple_nextSums_5_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_5_1);
    _zz_multiple_nextSums_5_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_5_4);
    _zz_multiple_nextSums_6_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_6);
    _zz_multiple_nextSums_6_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_6_1);
    _zz_multiple_nextSums_6_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_6_4);
    _zz_multiple_nextSums_7_2 <= (_zz_multiple_nextSums_0_2 * _zz_multiple_nextSums_7);
    _zz_multiple_nextSums_7_3 <= (_zz_multiple_nextSums_0_3 * _zz_multiple_nextSums_7_1);
    _zz_multiple_nextSums_7_4 <= (_zz_multiple_nextSums_0_1 * _zz__zz_multiple_nextSums_7_4);
    multiple_sums_0 <= multiple_nextSums_0;
    multiple_sums_1 <= multiple_nextSums_1;
    multiple_sums_2 <= multiple_nextSums_2;
    multiple_sums_3 <= multiple_nextSums_3;
    multiple_sums_4 <= multiple_nextSums_4;
    multiple_sums_5 <= multiple_nextSums_5;
    multiple_sums_6 <= multiple_nextSums_6;
    multiple_sums_7 <= multiple_nextSums_7;
    if((! io_active)) begin
      multiple_sums_0 <= 64'h0;
      multiple_sums_1 <= 64'h0;
      multiple_sums_2 <= 64'h0;
      multiple_sums_3 <= 64'h0;
      multiple_sums_4 <= 64'h0;
      multiple_sums_5 <= 64'h0;
      multiple_sums_6 <= 64'h0;
      multiple_sums_7 <= 64'h0;
    end
    multiple_outputIsFirst <= multiple_begins;
    _zz_inexact <= (inexact && io_active);
    halfSummed_sums_0 <= _zz_halfSummed_sums_0_4[31:0];
    halfSummed_sums_1 <= _zz_halfSummed_sums_1_2[31:0];
    halfSummed_sums_2 <= _zz_halfSummed_sums_2_2[31:0];
    halfSummed_sums_3 <= _zz_halfSummed_sums_3_2[31:0];
    halfSummed_sums_4 <= _zz_halfSummed_sums_4_2[31:0];
    halfSummed_sums_5 <= _zz_halfSummed_sums_5_2[31:0];
    halfSummed_sums_6 <= _zz_halfSummed_sums_6_2[31:0];
    halfSummed_sums_7 <= _zz_halfSummed_sums_7_2[30:0];
    halfSummed_sums_8 <= _zz_halfSummed_sums_8_2[0:0];
    halfSummed_generates <= _zz_halfSummed_generates;
    halfSummed_propagates <= _zz_halfSummed_propagates;
    halfSummed_carryIn <= inexact;
    _zz_ceiling_8 <= {_zz__zz_ceiling_8,{_zz__zz_ceiling_8_1,{_zz__zz_ceiling_8_4,{_zz__zz_ceiling_8_7,{_zz__zz_ceiling_8_10,{_zz__zz_ceiling_8_13,{_zz__zz_ceiling_8_16,{_zz__zz_ceiling_8_19,_zz__zz_ceiling_8_22}}}}}}}};
    _zz_ceiling_9 <= _zz_ceiling_8;
    ceiling <= _zz_ceiling_9;
  end


endmodule

module ecc19_fast_ModularAdder (
  input  wire [256:0]  io_terms_a,
  input  wire [256:0]  io_terms_b,
  input  wire          io_terms_subtract,
  input  wire [255:0]  io_modulus,
  output wire [255:0]  io_result,
  output wire          io_less,
  output wire          io_equal,
  input  wire          clk,
  input  wire          reset
);

  wire       [4:0]    prefixNetwork_carries;
  wire       [4:0]    prefixNetwork_1_carries;
  wire       [256:0]  _zz__zz_correctedHalf_sums_4_1;
  wire       [0:0]    _zz_plain;
  wire       [63:0]   _zz_plain_1;
  wire       [63:0]   _zz_plain_2;
  wire       [0:0]    _zz_plain_3;
  wire       [63:0]   _zz_plain_4;
  wire       [63:0]   _zz_plain_5;
  wire       [0:0]    _zz_plain_6;
  wire       [63:0]   _zz_plain_7;
  wire       [63:0]   _zz_plain_8;
  wire       [0:0]    _zz_plain_9;
  wire       [63:0]   _zz_plain_10;
  wire       [63:0]   _zz_plain_11;
  wire       [0:0]    _zz_plain_12;
  wire       [0:0]    _zz_corrected;
  wire       [63:0]   _zz_corrected_1;
  wire       [63:0]   _zz_corrected_2;
  wire       [0:0]    _zz_corrected_3;
  wire       [63:0]   _zz_corrected_4;
  wire       [63:0]   _zz_corrected_5;
  wire       [0:0]    _zz_corrected_6;
  wire       [63:0]   _zz_corrected_7;
  wire       [63:0]   _zz_corrected_8;
  wire       [0:0]    _zz_corrected_9;
  wire       [63:0]   _zz_corrected_10;
  wire       [63:0]   _zz_corrected_11;
  wire       [0:0]    _zz_corrected_12;
  wire       [256:0]  _zz_io_result;
  wire       [256:0]  signedB;
  wire       [256:0]  _zz_correction;
  wire       [256:0]  correction;
  wire       [255:0]  _zz_plainHalf_sums_0;
  wire       [63:0]   _zz_plainHalf_sums_0_1;
  wire       [63:0]   _zz_plainHalf_sums_1;
  wire       [63:0]   _zz_plainHalf_sums_2;
  wire       [63:0]   _zz_plainHalf_sums_3;
  wire       [0:0]    _zz_plainHalf_sums_4;
  wire       [255:0]  _zz_plainHalf_sums_0_2;
  wire       [63:0]   _zz_plainHalf_sums_0_3;
  wire       [63:0]   _zz_plainHalf_sums_1_1;
  wire       [63:0]   _zz_plainHalf_sums_2_1;
  wire       [63:0]   _zz_plainHalf_sums_3_1;
  wire       [0:0]    _zz_plainHalf_sums_4_1;
  reg        [4:0]    _zz_plainHalf_generates;
  reg        [4:0]    _zz_plainHalf_propagates;
  wire       [64:0]   _zz_plainHalf_sums_0_4;
  wire       [64:0]   _zz_plainHalf_sums_1_2;
  wire       [64:0]   _zz_plainHalf_sums_2_2;
  wire       [64:0]   _zz_plainHalf_sums_3_2;
  wire       [1:0]    _zz_plainHalf_sums_4_2;
  reg        [63:0]   plainHalf_sums_0;
  reg        [63:0]   plainHalf_sums_1;
  reg        [63:0]   plainHalf_sums_2;
  reg        [63:0]   plainHalf_sums_3;
  reg        [0:0]    plainHalf_sums_4;
  reg        [4:0]    plainHalf_generates;
  reg        [4:0]    plainHalf_propagates;
  reg                 plainHalf_carryIn;
  wire       [256:0]  _zz_correctedHalf_sums_4;
  wire       [256:0]  _zz_correctedHalf_sums_4_1;
  wire       [255:0]  _zz_correctedHalf_sums_0;
  wire       [63:0]   _zz_correctedHalf_sums_0_1;
  wire       [63:0]   _zz_correctedHalf_sums_1;
  wire       [63:0]   _zz_correctedHalf_sums_2;
  wire       [63:0]   _zz_correctedHalf_sums_3;
  wire       [0:0]    _zz_correctedHalf_sums_4_2;
  wire       [255:0]  _zz_correctedHalf_sums_0_2;
  wire       [63:0]   _zz_correctedHalf_sums_0_3;
  wire       [63:0]   _zz_correctedHalf_sums_1_1;
  wire       [63:0]   _zz_correctedHalf_sums_2_1;
  wire       [63:0]   _zz_correctedHalf_sums_3_1;
  wire       [0:0]    _zz_correctedHalf_sums_4_3;
  reg        [4:0]    _zz_correctedHalf_generates;
  reg        [4:0]    _zz_correctedHalf_propagates;
  wire       [64:0]   _zz_correctedHalf_sums_0_4;
  wire       [64:0]   _zz_correctedHalf_sums_1_2;
  wire       [64:0]   _zz_correctedHalf_sums_2_2;
  wire       [64:0]   _zz_correctedHalf_sums_3_2;
  wire       [1:0]    _zz_correctedHalf_sums_4_4;
  reg        [63:0]   correctedHalf_sums_0;
  reg        [63:0]   correctedHalf_sums_1;
  reg        [63:0]   correctedHalf_sums_2;
  reg        [63:0]   correctedHalf_sums_3;
  reg        [0:0]    correctedHalf_sums_4;
  reg        [4:0]    correctedHalf_generates;
  reg        [4:0]    correctedHalf_propagates;
  reg                 correctedHalf_carryIn;
  wire       [256:0]  plain;
  wire       [256:0]  corrected;
  wire                outOfRange;

  assign _zz__zz_correctedHalf_sums_4_1 = (((io_terms_a & signedB) | (io_terms_a & correction)) | (signedB & correction));
  assign _zz_plain = (plainHalf_sums_4 + prefixNetwork_carries[4]);
  assign _zz_plain_1 = (plainHalf_sums_3 + _zz_plain_2);
  assign _zz_plain_3 = prefixNetwork_carries[3];
  assign _zz_plain_2 = {63'd0, _zz_plain_3};
  assign _zz_plain_4 = (plainHalf_sums_2 + _zz_plain_5);
  assign _zz_plain_6 = prefixNetwork_carries[2];
  assign _zz_plain_5 = {63'd0, _zz_plain_6};
  assign _zz_plain_7 = (plainHalf_sums_1 + _zz_plain_8);
  assign _zz_plain_9 = prefixNetwork_carries[1];
  assign _zz_plain_8 = {63'd0, _zz_plain_9};
  assign _zz_plain_10 = (plainHalf_sums_0 + _zz_plain_11);
  assign _zz_plain_12 = prefixNetwork_carries[0];
  assign _zz_plain_11 = {63'd0, _zz_plain_12};
  assign _zz_corrected = (correctedHalf_sums_4 + prefixNetwork_1_carries[4]);
  assign _zz_corrected_1 = (correctedHalf_sums_3 + _zz_corrected_2);
  assign _zz_corrected_3 = prefixNetwork_1_carries[3];
  assign _zz_corrected_2 = {63'd0, _zz_corrected_3};
  assign _zz_corrected_4 = (correctedHalf_sums_2 + _zz_corrected_5);
  assign _zz_corrected_6 = prefixNetwork_1_carries[2];
  assign _zz_corrected_5 = {63'd0, _zz_corrected_6};
  assign _zz_corrected_7 = (correctedHalf_sums_1 + _zz_corrected_8);
  assign _zz_corrected_9 = prefixNetwork_1_carries[1];
  assign _zz_corrected_8 = {63'd0, _zz_corrected_9};
  assign _zz_corrected_10 = (correctedHalf_sums_0 + _zz_corrected_11);
  assign _zz_corrected_12 = prefixNetwork_1_carries[0];
  assign _zz_corrected_11 = {63'd0, _zz_corrected_12};
  assign _zz_io_result = (outOfRange ? corrected : plain);
  (* keep_hierarchy = "yes" *) ecc19_fast_PrefixNetwork prefixNetwork (
    .half_sums_0     (plainHalf_sums_0[63:0]    ), //i
    .half_sums_1     (plainHalf_sums_1[63:0]    ), //i
    .half_sums_2     (plainHalf_sums_2[63:0]    ), //i
    .half_sums_3     (plainHalf_sums_3[63:0]    ), //i
    .half_sums_4     (plainHalf_sums_4          ), //i
    .half_generates  (plainHalf_generates[4:0]  ), //i
    .half_propagates (plainHalf_propagates[4:0] ), //i
    .half_carryIn    (plainHalf_carryIn         ), //i
    .carries         (prefixNetwork_carries[4:0])  //o
  );
  (* keep_hierarchy = "yes" *) ecc19_fast_PrefixNetwork prefixNetwork_1 (
    .half_sums_0     (correctedHalf_sums_0[63:0]   ), //i
    .half_sums_1     (correctedHalf_sums_1[63:0]   ), //i
    .half_sums_2     (correctedHalf_sums_2[63:0]   ), //i
    .half_sums_3     (correctedHalf_sums_3[63:0]   ), //i
    .half_sums_4     (correctedHalf_sums_4         ), //i
    .half_generates  (correctedHalf_generates[4:0] ), //i
    .half_propagates (correctedHalf_propagates[4:0]), //i
    .half_carryIn    (correctedHalf_carryIn        ), //i
    .carries         (prefixNetwork_1_carries[4:0] )  //o
  );
  assign signedB = (io_terms_subtract ? (~ io_terms_b) : io_terms_b);
  assign _zz_correction = {1'd0, io_modulus};
  assign correction = ((! io_terms_subtract) ? (~ _zz_correction) : _zz_correction);
  assign _zz_plainHalf_sums_0 = io_terms_a[255 : 0];
  assign _zz_plainHalf_sums_0_1 = _zz_plainHalf_sums_0[63 : 0];
  assign _zz_plainHalf_sums_1 = _zz_plainHalf_sums_0[127 : 64];
  assign _zz_plainHalf_sums_2 = _zz_plainHalf_sums_0[191 : 128];
  assign _zz_plainHalf_sums_3 = _zz_plainHalf_sums_0[255 : 192];
  assign _zz_plainHalf_sums_4 = io_terms_a[256];
  assign _zz_plainHalf_sums_0_2 = signedB[255 : 0];
  assign _zz_plainHalf_sums_0_3 = _zz_plainHalf_sums_0_2[63 : 0];
  assign _zz_plainHalf_sums_1_1 = _zz_plainHalf_sums_0_2[127 : 64];
  assign _zz_plainHalf_sums_2_1 = _zz_plainHalf_sums_0_2[191 : 128];
  assign _zz_plainHalf_sums_3_1 = _zz_plainHalf_sums_0_2[255 : 192];
  assign _zz_plainHalf_sums_4_1 = signedB[256];
  assign _zz_plainHalf_sums_0_4 = ({1'b0,_zz_plainHalf_sums_0_1} + {1'b0,_zz_plainHalf_sums_0_3});
  always @(*) begin
    _zz_plainHalf_generates[0] = _zz_plainHalf_sums_0_4[64];
    _zz_plainHalf_generates[1] = _zz_plainHalf_sums_1_2[64];
    _zz_plainHalf_generates[2] = _zz_plainHalf_sums_2_2[64];
    _zz_plainHalf_generates[3] = _zz_plainHalf_sums_3_2[64];
    _zz_plainHalf_generates[4] = _zz_plainHalf_sums_4_2[1];
  end

  always @(*) begin
    _zz_plainHalf_propagates[0] = (&(_zz_plainHalf_sums_0_1 ^ _zz_plainHalf_sums_0_3));
    _zz_plainHalf_propagates[1] = (&(_zz_plainHalf_sums_1 ^ _zz_plainHalf_sums_1_1));
    _zz_plainHalf_propagates[2] = (&(_zz_plainHalf_sums_2 ^ _zz_plainHalf_sums_2_1));
    _zz_plainHalf_propagates[3] = (&(_zz_plainHalf_sums_3 ^ _zz_plainHalf_sums_3_1));
    _zz_plainHalf_propagates[4] = (&(_zz_plainHalf_sums_4 ^ _zz_plainHalf_sums_4_1));
  end

  assign _zz_plainHalf_sums_1_2 = ({1'b0,_zz_plainHalf_sums_1} + {1'b0,_zz_plainHalf_sums_1_1});
  assign _zz_plainHalf_sums_2_2 = ({1'b0,_zz_plainHalf_sums_2} + {1'b0,_zz_plainHalf_sums_2_1});
  assign _zz_plainHalf_sums_3_2 = ({1'b0,_zz_plainHalf_sums_3} + {1'b0,_zz_plainHalf_sums_3_1});
  assign _zz_plainHalf_sums_4_2 = ({1'b0,_zz_plainHalf_sums_4} + {1'b0,_zz_plainHalf_sums_4_1});
  assign _zz_correctedHalf_sums_4 = ((io_terms_a ^ signedB) ^ correction);
  assign _zz_correctedHalf_sums_4_1 = {_zz__zz_correctedHalf_sums_4_1[255 : 0],1'b1};
  assign _zz_correctedHalf_sums_0 = _zz_correctedHalf_sums_4[255 : 0];
  assign _zz_correctedHalf_sums_0_1 = _zz_correctedHalf_sums_0[63 : 0];
  assign _zz_correctedHalf_sums_1 = _zz_correctedHalf_sums_0[127 : 64];
  assign _zz_correctedHalf_sums_2 = _zz_correctedHalf_sums_0[191 : 128];
  assign _zz_correctedHalf_sums_3 = _zz_correctedHalf_sums_0[255 : 192];
  assign _zz_correctedHalf_sums_4_2 = _zz_correctedHalf_sums_4[256];
  assign _zz_correctedHalf_sums_0_2 = _zz_correctedHalf_sums_4_1[255 : 0];
  assign _zz_correctedHalf_sums_0_3 = _zz_correctedHalf_sums_0_2[63 : 0];
  assign _zz_correctedHalf_sums_1_1 = _zz_correctedHalf_sums_0_2[127 : 64];
  assign _zz_correctedHalf_sums_2_1 = _zz_correctedHalf_sums_0_2[191 : 128];
  assign _zz_correctedHalf_sums_3_1 = _zz_correctedHalf_sums_0_2[255 : 192];
  assign _zz_correctedHalf_sums_4_3 = _zz_correctedHalf_sums_4_1[256];
  assign _zz_correctedHalf_sums_0_4 = ({1'b0,_zz_correctedHalf_sums_0_1} + {1'b0,_zz_correctedHalf_sums_0_3});
  always @(*) begin
    _zz_correctedHalf_generates[0] = _zz_correctedHalf_sums_0_4[64];
    _zz_correctedHalf_generates[1] = _zz_correctedHalf_sums_1_2[64];
    _zz_correctedHalf_generates[2] = _zz_correctedHalf_sums_2_2[64];
    _zz_correctedHalf_generates[3] = _zz_correctedHalf_sums_3_2[64];
    _zz_correctedHalf_generates[4] = _zz_correctedHalf_sums_4_4[1];
  end

  always @(*) begin
    _zz_correctedHalf_propagates[0] = (&(_zz_correctedHalf_sums_0_1 ^ _zz_correctedHalf_sums_0_3));
    _zz_correctedHalf_propagates[1] = (&(_zz_correctedHalf_sums_1 ^ _zz_correctedHalf_sums_1_1));
    _zz_correctedHalf_propagates[2] = (&(_zz_correctedHalf_sums_2 ^ _zz_correctedHalf_sums_2_1));
    _zz_correctedHalf_propagates[3] = (&(_zz_correctedHalf_sums_3 ^ _zz_correctedHalf_sums_3_1));
    _zz_correctedHalf_propagates[4] = (&(_zz_correctedHalf_sums_4_2 ^ _zz_correctedHalf_sums_4_3));
  end

  assign _zz_correctedHalf_sums_1_2 = ({1'b0,_zz_correctedHalf_sums_1} + {1'b0,_zz_correctedHalf_sums_1_1});
  assign _zz_correctedHalf_sums_2_2 = ({1'b0,_zz_correctedHalf_sums_2} + {1'b0,_zz_correctedHalf_sums_2_1});
  assign _zz_correctedHalf_sums_3_2 = ({1'b0,_zz_correctedHalf_sums_3} + {1'b0,_zz_correctedHalf_sums_3_1});
  assign _zz_correctedHalf_sums_4_4 = ({1'b0,_zz_correctedHalf_sums_4_2} + {1'b0,_zz_correctedHalf_sums_4_3});
  assign plain = {_zz_plain,{_zz_plain_1,{_zz_plain_4,{_zz_plain_7,_zz_plain_10}}}};
  assign corrected = {_zz_corrected,{_zz_corrected_1,{_zz_corrected_4,{_zz_corrected_7,_zz_corrected_10}}}};
  assign outOfRange = (plainHalf_carryIn ? plain[256] : (! corrected[256]));
  assign io_result = _zz_io_result[255:0];
  assign io_less = plain[256];
  assign io_equal = (&plainHalf_propagates);
  always @(posedge clk) begin
    plainHalf_sums_0 <= _zz_plainHalf_sums_0_4[63:0];
    plainHalf_sums_1 <= _zz_plainHalf_sums_1_2[63:0];
    plainHalf_sums_2 <= _zz_plainHalf_sums_2_2[63:0];
    plainHalf_sums_3 <= _zz_plainHalf_sums_3_2[63:0];
    plainHalf_sums_4 <= _zz_plainHalf_sums_4_2[0:0];
    plainHalf_generates <= _zz_plainHalf_generates;
    plainHalf_propagates <= _zz_plainHalf_propagates;
    plainHalf_carryIn <= io_terms_subtract;
    correctedHalf_sums_0 <= _zz_correctedHalf_sums_0_4[63:0];
    correctedHalf_sums_1 <= _zz_correctedHalf_sums_1_2[63:0];
    correctedHalf_sums_2 <= _zz_correctedHalf_sums_2_2[63:0];
    correctedHalf_sums_3 <= _zz_correctedHalf_sums_3_2[63:0];
    correctedHalf_sums_4 <= _zz_correctedHalf_sums_4_4[0:0];
    correctedHalf_generates <= _zz_correctedHalf_generates;
    correctedHalf_propagates <= _zz_correctedHalf_propagates;
    correctedHalf_carryIn <= 1'b0;
  end


endmodule

module ecc19_fast_Choice_1 (
  input  wire          io_words_0_valid,
  input  wire [256:0]  io_words_0_payload,
  input  wire          io_words_1_valid,
  input  wire [256:0]  io_words_1_payload,
  input  wire          io_words_2_valid,
  input  wire [256:0]  io_words_2_payload,
  input  wire          io_words_3_valid,
  input  wire [256:0]  io_words_3_payload,
  input  wire          io_words_4_valid,
  input  wire [256:0]  io_words_4_payload,
  input  wire          io_words_5_valid,
  input  wire [256:0]  io_words_5_payload,
  input  wire          io_words_6_valid,
  input  wire [256:0]  io_words_6_payload,
  output wire [256:0]  io_chosen
);

  wire       [256:0]  _zz_io_chosen;
  wire       [256:0]  _zz_io_chosen_1;
  wire       [256:0]  _zz_io_chosen_2;
  wire       [256:0]  _zz_io_chosen_3;
  wire       [256:0]  _zz_io_chosen_4;
  wire       [256:0]  _zz_io_chosen_5;

  assign _zz_io_chosen = 257'h0;
  assign _zz_io_chosen_1 = 257'h0;
  assign _zz_io_chosen_2 = 257'h0;
  assign _zz_io_chosen_3 = 257'h0;
  assign _zz_io_chosen_4 = 257'h0;
  assign _zz_io_chosen_5 = 257'h0;
  assign io_chosen = ((((io_words_0_valid ? io_words_0_payload : _zz_io_chosen) | (io_words_1_valid ? io_words_1_payload : _zz_io_chosen_1)) | ((io_words_2_valid ? io_words_2_payload : _zz_io_chosen_2) | (io_words_3_valid ? io_words_3_payload : _zz_io_chosen_3))) | (((io_words_4_valid ? io_words_4_payload : _zz_io_chosen_4) | (io_words_5_valid ? io_words_5_payload : _zz_io_chosen_5)) | (io_words_6_valid ? io_words_6_payload : 257'h0)));

endmodule

module ecc19_fast_Choice (
  input  wire          io_words_0_valid,
  input  wire [256:0]  io_words_0_payload,
  input  wire          io_words_1_valid,
  input  wire [256:0]  io_words_1_payload,
  input  wire          io_words_2_valid,
  input  wire [256:0]  io_words_2_payload,
  input  wire          io_words_3_valid,
  input  wire [256:0]  io_words_3_payload,
  input  wire          io_words_4_valid,
  input  wire [256:0]  io_words_4_payload,
  input  wire          io_words_5_valid,
  input  wire [256:0]  io_words_5_payload,
  output wire [256:0]  io_chosen
);


  assign io_chosen = ((((io_words_0_valid ? io_words_0_payload : 257'h0) | (io_words_1_valid ? io_words_1_payload : 257'h0)) | ((io_words_2_valid ? io_words_2_payload : 257'h0) | (io_words_3_valid ? io_words_3_payload : 257'h0))) | ((io_words_4_valid ? io_words_4_payload : 257'h0) | (io_words_5_valid ? io_words_5_payload : 257'h0)));

endmodule

module ecc19_fast_OriginFinder (
  input  wire [4:0]    io_sources_a,
  input  wire [4:0]    io_sources_b,
  input  wire          io_sources_readsA,
  input  wire          io_sources_readsB,
  input  wire          io_sources_readsSlot,
  input  wire [3:0]    io_sources_slot,
  input  wire          io_sources_selects,
  input  wire          io_sources_modulus_p,
  input  wire          io_sources_modulus_n,
  input  wire          io_flag,
  input  wire          io_underway_leaving_valid,
  input  wire [4:0]    io_underway_leaving_payload,
  input  wire          io_underway_loads,
  input  wire          io_underway_register_valid,
  input  wire [4:0]    io_underway_register_payload,
  input  wire          io_underway_keeps,
  input  wire          io_underway_isDelivered,
  output wire          io_a_stored,
  output wire          io_a_written,
  output wire          io_a_loaded,
  output wire          io_a_computed,
  output wire          io_b_stored,
  output reg           io_b_written,
  output wire          io_b_loaded,
  output wire          io_b_computed,
  output wire          io_takesSlot
);

  wire                _zz_io_a_stored;
  wire                _zz_io_a_stored_1;
  wire                _zz_io_a_stored_2;
  wire                _zz_io_b_stored;
  wire                _zz_io_b_stored_1;
  wire                _zz_io_b_stored_2;
  wire                slotIsWritten;
  wire                wantsSlot;

  assign _zz_io_a_stored = ((io_sources_readsA && ((! io_sources_selects) || io_flag)) && (! io_underway_isDelivered));
  assign _zz_io_a_stored_1 = (io_underway_leaving_valid && (io_underway_leaving_payload == io_sources_a));
  assign _zz_io_a_stored_2 = (io_underway_register_valid && (io_underway_register_payload == io_sources_a));
  assign io_a_stored = ((_zz_io_a_stored && (! _zz_io_a_stored_1)) && (! _zz_io_a_stored_2));
  assign io_a_written = ((_zz_io_a_stored && (! _zz_io_a_stored_1)) && _zz_io_a_stored_2);
  assign io_a_loaded = ((_zz_io_a_stored && _zz_io_a_stored_1) && io_underway_loads);
  assign io_a_computed = ((_zz_io_a_stored && _zz_io_a_stored_1) && (! io_underway_loads));
  assign _zz_io_b_stored = ((io_sources_readsB && (! (io_sources_selects && io_flag))) && (! io_underway_isDelivered));
  assign _zz_io_b_stored_1 = (io_underway_leaving_valid && (io_underway_leaving_payload == io_sources_b));
  assign _zz_io_b_stored_2 = (io_underway_register_valid && (io_underway_register_payload == io_sources_b));
  assign io_b_stored = ((_zz_io_b_stored && (! _zz_io_b_stored_1)) && (! _zz_io_b_stored_2));
  always @(*) begin
    io_b_written = ((_zz_io_b_stored && (! _zz_io_b_stored_1)) && _zz_io_b_stored_2);
    if((wantsSlot && slotIsWritten)) begin
      io_b_written = 1'b1;
    end
  end

  assign io_b_loaded = ((_zz_io_b_stored && _zz_io_b_stored_1) && io_underway_loads);
  assign io_b_computed = ((_zz_io_b_stored && _zz_io_b_stored_1) && (! io_underway_loads));
  assign slotIsWritten = (io_underway_keeps && (io_sources_slot == 4'b1001));
  assign wantsSlot = (io_sources_readsSlot && (! io_underway_isDelivered));
  assign io_takesSlot = (wantsSlot && (! slotIsWritten));

endmodule

module ecc19_fast_BitUnit (
  input  wire          io_running,
  input  wire          io_first_valid,
  input  wire [4:0]    io_first_payload_effect_rd,
  input  wire          io_first_payload_effect_writesRegister,
  input  wire          io_first_payload_effect_last,
  input  wire          io_first_payload_effect_keeps,
  input  wire          io_first_payload_effect_keepsPower,
  input  wire          io_first_payload_effect_loads,
  input  wire          io_first_payload_effect_stores,
  input  wire          io_first_payload_effect_subtracts,
  input  wire          io_first_payload_effect_multiplies,
  input  wire          io_first_payload_effect_inverts,
  input  wire          io_first_payload_effect_accumulates,
  input  wire [1:0]    io_first_payload_effect_squarings,
  input  wire          io_first_payload_effect_testsEqual,
  input  wire          io_first_payload_effect_testsLess,
  input  wire          io_first_payload_effect_bitToFlag,
  input  wire          io_first_payload_effect_bitXorFlag,
  input  wire          io_first_payload_effect_bitIntoIndex,
  input  wire          io_first_payload_effect_setsPointer,
  input  wire          io_first_payload_effect_addsPointer,
  input  wire          io_first_payload_effect_setsIndex,
  input  wire          io_first_payload_effect_addsIndex,
  input  wire [9:0]    io_first_payload_argument,
  input  wire          io_second_valid,
  input  wire [4:0]    io_second_payload_effect_rd,
  input  wire          io_second_payload_effect_writesRegister,
  input  wire          io_second_payload_effect_last,
  input  wire          io_second_payload_effect_keeps,
  input  wire          io_second_payload_effect_keepsPower,
  input  wire          io_second_payload_effect_loads,
  input  wire          io_second_payload_effect_stores,
  input  wire          io_second_payload_effect_subtracts,
  input  wire          io_second_payload_effect_multiplies,
  input  wire          io_second_payload_effect_inverts,
  input  wire          io_second_payload_effect_accumulates,
  input  wire [1:0]    io_second_payload_effect_squarings,
  input  wire          io_second_payload_effect_testsEqual,
  input  wire          io_second_payload_effect_testsLess,
  input  wire          io_second_payload_effect_bitToFlag,
  input  wire          io_second_payload_effect_bitXorFlag,
  input  wire          io_second_payload_effect_bitIntoIndex,
  input  wire          io_second_payload_effect_setsPointer,
  input  wire          io_second_payload_effect_addsPointer,
  input  wire          io_second_payload_effect_setsIndex,
  input  wire          io_second_payload_effect_addsIndex,
  input  wire [9:0]    io_second_payload_argument,
  input  wire [255:0]  io_word,
  input  wire          io_equal,
  input  wire          io_less,
  output reg           io_flag,
  output reg  [9:0]    io_index,
  output reg  [9:0]    io_pointer,
  input  wire          clk,
  input  wire          reset
);

  wire       [3:0]    _zz_candidates;
  wire       [3:0]    _zz_candidates_1;
  wire       [3:0]    _zz_candidates_2;
  wire       [3:0]    _zz_candidates_3;
  wire       [3:0]    _zz_candidates_4;
  wire       [3:0]    _zz_candidates_5;
  wire       [3:0]    _zz_candidates_6;
  wire                _zz_candidates_7;
  wire       [3:0]    _zz_candidates_8;
  wire       [0:0]    _zz_candidates_9;
  wire       [3:0]    _zz_candidates_10;
  wire       [6:0]    _zz_candidates_11;
  wire       [3:0]    _zz_candidates_12;
  wire       [3:0]    _zz_candidates_13;
  wire       [3:0]    _zz_candidates_14;
  wire       [3:0]    _zz_candidates_15;
  wire       [3:0]    _zz_candidates_16;
  wire       [3:0]    _zz_candidates_17;
  wire       [3:0]    _zz_candidates_18;
  wire       [63:0]   _zz_bit_1;
  wire       [10:0]   _zz_io_index;
  wire       [255:0]  _zz_groups_0;
  wire       [15:0]   groups_0;
  wire       [15:0]   groups_1;
  wire       [15:0]   groups_2;
  wire       [15:0]   groups_3;
  wire       [15:0]   groups_4;
  wire       [15:0]   groups_5;
  wire       [15:0]   groups_6;
  wire       [15:0]   groups_7;
  wire       [15:0]   groups_8;
  wire       [15:0]   groups_9;
  wire       [15:0]   groups_10;
  wire       [15:0]   groups_11;
  wire       [15:0]   groups_12;
  wire       [15:0]   groups_13;
  wire       [15:0]   groups_14;
  wire       [15:0]   groups_15;
  reg        [15:0]   candidates;
  reg        [5:0]    group_1;
  wire                bit_1;

  assign _zz_candidates = io_pointer[3:0];
  assign _zz_candidates_1 = io_pointer[3:0];
  assign _zz_candidates_2 = io_pointer[3:0];
  assign _zz_candidates_3 = io_pointer[3:0];
  assign _zz_candidates_4 = io_pointer[3:0];
  assign _zz_candidates_5 = io_pointer[3:0];
  assign _zz_candidates_6 = io_pointer[3:0];
  assign _zz_candidates_8 = io_pointer[3:0];
  assign _zz_candidates_10 = io_pointer[3:0];
  assign _zz_candidates_12 = io_pointer[3:0];
  assign _zz_candidates_13 = io_pointer[3:0];
  assign _zz_candidates_14 = io_pointer[3:0];
  assign _zz_candidates_15 = io_pointer[3:0];
  assign _zz_candidates_16 = io_pointer[3:0];
  assign _zz_candidates_17 = io_pointer[3:0];
  assign _zz_candidates_18 = io_pointer[3:0];
  assign _zz_bit_1 = {48'd0, candidates};
  assign _zz_io_index = {io_index,(io_flag ^ bit_1)};
  assign _zz_candidates_7 = groups_8[_zz_candidates_8];
  assign _zz_candidates_9 = groups_7[_zz_candidates_10];
  assign _zz_candidates_11 = {groups_6[_zz_candidates_12],{groups_5[_zz_candidates_13],{groups_4[_zz_candidates_14],{groups_3[_zz_candidates_15],{groups_2[_zz_candidates_16],{groups_1[_zz_candidates_17],groups_0[_zz_candidates_18]}}}}}};
  assign _zz_groups_0 = io_word;
  assign groups_0 = _zz_groups_0[15 : 0];
  assign groups_1 = _zz_groups_0[31 : 16];
  assign groups_2 = _zz_groups_0[47 : 32];
  assign groups_3 = _zz_groups_0[63 : 48];
  assign groups_4 = _zz_groups_0[79 : 64];
  assign groups_5 = _zz_groups_0[95 : 80];
  assign groups_6 = _zz_groups_0[111 : 96];
  assign groups_7 = _zz_groups_0[127 : 112];
  assign groups_8 = _zz_groups_0[143 : 128];
  assign groups_9 = _zz_groups_0[159 : 144];
  assign groups_10 = _zz_groups_0[175 : 160];
  assign groups_11 = _zz_groups_0[191 : 176];
  assign groups_12 = _zz_groups_0[207 : 192];
  assign groups_13 = _zz_groups_0[223 : 208];
  assign groups_14 = _zz_groups_0[239 : 224];
  assign groups_15 = _zz_groups_0[255 : 240];
  assign bit_1 = _zz_bit_1[group_1];
  always @(posedge clk) begin
    if(io_first_valid) begin
      if(io_first_payload_effect_setsPointer) begin
        io_pointer <= io_first_payload_argument;
      end
      if(io_first_payload_effect_addsPointer) begin
        io_pointer <= (io_pointer + io_first_payload_argument);
      end
    end
    candidates <= {groups_15[_zz_candidates],{groups_14[_zz_candidates_1],{groups_13[_zz_candidates_2],{groups_12[_zz_candidates_3],{groups_11[_zz_candidates_4],{groups_10[_zz_candidates_5],{groups_9[_zz_candidates_6],{_zz_candidates_7,{_zz_candidates_9,_zz_candidates_11}}}}}}}}};
    group_1 <= io_pointer[9 : 4];
    if(io_second_valid) begin
      if(io_second_payload_effect_testsEqual) begin
        io_flag <= io_equal;
      end
      if(io_second_payload_effect_testsLess) begin
        io_flag <= io_less;
      end
      if(io_second_payload_effect_bitToFlag) begin
        io_flag <= bit_1;
      end
      if(io_second_payload_effect_bitXorFlag) begin
        io_flag <= (io_flag ^ bit_1);
      end
      if(io_second_payload_effect_bitIntoIndex) begin
        io_index <= _zz_io_index[9:0];
      end
      if(io_second_payload_effect_setsIndex) begin
        io_index <= io_second_payload_argument;
      end
      if(io_second_payload_effect_addsIndex) begin
        io_index <= (io_index + io_second_payload_argument);
      end
    end
    if((! io_running)) begin
      io_flag <= 1'b0;
      io_index <= 10'h0;
      io_pointer <= 10'h0;
    end
  end


endmodule

module ecc19_fast_Storage (
  input  wire          io_destination_register_valid,
  input  wire [4:0]    io_destination_register_payload,
  input  wire          io_destination_slot_valid,
  input  wire [3:0]    io_destination_slot_payload,
  input  wire          io_destination_data_valid,
  input  wire [10:0]   io_destination_data_payload,
  input  wire [7:0]    io_destination_limbs,
  input  wire [255:0]  io_value,
  input  wire [4:0]    io_registerA,
  input  wire [4:0]    io_registerB,
  input  wire [3:0]    io_slot,
  input  wire [10:0]   io_dataAddress,
  output wire [255:0]  io_a,
  output wire [255:0]  io_b,
  output wire [255:0]  io_slotValue,
  output wire [255:0]  io_data,
  output wire [255:0]  io_p,
  output wire [255:0]  io_n,
  output wire [255:0]  io_negatedInverseP,
  output wire [255:0]  io_negatedInverseN,
  input  wire          clk,
  input  wire          reset
);

  wire       [255:0]  registers_spinal_port1;
  wire       [255:0]  registers_spinal_port2;
  wire       [31:0]   slots_0_spinal_port1;
  wire       [31:0]   slots_1_spinal_port1;
  wire       [31:0]   slots_2_spinal_port1;
  wire       [31:0]   slots_3_spinal_port1;
  wire       [31:0]   slots_4_spinal_port1;
  wire       [31:0]   slots_5_spinal_port1;
  wire       [31:0]   slots_6_spinal_port1;
  wire       [31:0]   slots_7_spinal_port1;
  reg        [31:0]   data_0_spinal_port1;
  reg        [31:0]   data_1_spinal_port1;
  reg        [31:0]   data_2_spinal_port1;
  reg        [31:0]   data_3_spinal_port1;
  reg        [31:0]   data_4_spinal_port1;
  reg        [31:0]   data_5_spinal_port1;
  reg        [31:0]   data_6_spinal_port1;
  reg        [31:0]   data_7_spinal_port1;
  wire                _zz_slots_0_port;
  wire                _zz_slots_1_port;
  wire                _zz_slots_2_port;
  wire                _zz_slots_3_port;
  wire                _zz_slots_4_port;
  wire                _zz_slots_5_port;
  wire                _zz_slots_6_port;
  wire                _zz_slots_7_port;
  wire       [8:0]    _zz_data_0_port;
  wire                _zz_data_0_port_1;
  wire       [8:0]    _zz_data_1_port;
  wire                _zz_data_1_port_1;
  wire       [8:0]    _zz_data_2_port;
  wire                _zz_data_2_port_1;
  wire       [8:0]    _zz_data_3_port;
  wire                _zz_data_3_port_1;
  wire       [8:0]    _zz_data_4_port;
  wire                _zz_data_4_port_1;
  wire       [8:0]    _zz_data_5_port;
  wire                _zz_data_5_port_1;
  wire       [8:0]    _zz_data_6_port;
  wire                _zz_data_6_port_1;
  wire       [8:0]    _zz_data_7_port;
  wire                _zz_data_7_port_1;
  wire       [8:0]    _zz_data_0_port_2;
  wire                _zz_data_0_port_3;
  wire       [8:0]    _zz_data_1_port_2;
  wire                _zz_data_1_port_3;
  wire       [8:0]    _zz_data_2_port_2;
  wire                _zz_data_2_port_3;
  wire       [8:0]    _zz_data_3_port_2;
  wire                _zz_data_3_port_3;
  wire       [8:0]    _zz_data_4_port_2;
  wire                _zz_data_4_port_3;
  wire       [8:0]    _zz_data_5_port_2;
  wire                _zz_data_5_port_3;
  wire       [8:0]    _zz_data_6_port_2;
  wire                _zz_data_6_port_3;
  wire       [8:0]    _zz_data_7_port_2;
  wire                _zz_data_7_port_3;
  wire       [8:0]    _zz_io_data_8;
  wire                _zz_io_data_9;
  wire       [8:0]    _zz_io_data_10;
  wire                _zz_io_data_11;
  wire       [8:0]    _zz_io_data_12;
  wire                _zz_io_data_13;
  wire       [8:0]    _zz_io_data_14;
  wire                _zz_io_data_15;
  wire       [8:0]    _zz_io_data_16;
  wire                _zz_io_data_17;
  wire       [8:0]    _zz_io_data_18;
  wire                _zz_io_data_19;
  wire       [8:0]    _zz_io_data_20;
  wire                _zz_io_data_21;
  wire       [8:0]    _zz_io_data_22;
  wire                _zz_io_data_23;
  wire       [31:0]   _zz_io_p;
  wire       [31:0]   _zz_io_p_1;
  wire       [31:0]   _zz_io_p_2;
  wire       [31:0]   _zz_io_p_3;
  wire       [31:0]   _zz_io_p_4;
  wire       [31:0]   _zz_io_p_5;
  wire       [31:0]   _zz_io_p_6;
  wire       [31:0]   _zz_io_p_7;
  wire                _zz_1;
  wire                _zz_2;
  wire                _zz_3;
  wire                _zz_4;
  wire                _zz_5;
  wire                _zz_6;
  wire                _zz_7;
  wire                _zz_8;
  wire       [10:0]   _zz_io_data;
  wire       [10:0]   _zz_io_data_1;
  wire       [10:0]   _zz_io_data_2;
  wire       [10:0]   _zz_io_data_3;
  wire       [10:0]   _zz_io_data_4;
  wire       [10:0]   _zz_io_data_5;
  wire       [10:0]   _zz_io_data_6;
  wire       [10:0]   _zz_io_data_7;
  wire                _zz_44;
  reg        [31:0]   _zz_io_p_8;
  reg        [31:0]   _zz_io_p_9;
  reg        [31:0]   _zz_io_p_10;
  reg        [31:0]   _zz_io_p_11;
  reg        [31:0]   _zz_io_p_12;
  reg        [31:0]   _zz_io_p_13;
  reg        [31:0]   _zz_io_p_14;
  reg        [31:0]   _zz_io_p_15;
  wire                _zz_45;
  reg        [31:0]   _zz_io_n;
  reg        [31:0]   _zz_io_n_1;
  reg        [31:0]   _zz_io_n_2;
  reg        [31:0]   _zz_io_n_3;
  reg        [31:0]   _zz_io_n_4;
  reg        [31:0]   _zz_io_n_5;
  reg        [31:0]   _zz_io_n_6;
  reg        [31:0]   _zz_io_n_7;
  wire                _zz_46;
  reg        [31:0]   _zz_io_negatedInverseP;
  reg        [31:0]   _zz_io_negatedInverseP_1;
  reg        [31:0]   _zz_io_negatedInverseP_2;
  reg        [31:0]   _zz_io_negatedInverseP_3;
  reg        [31:0]   _zz_io_negatedInverseP_4;
  reg        [31:0]   _zz_io_negatedInverseP_5;
  reg        [31:0]   _zz_io_negatedInverseP_6;
  reg        [31:0]   _zz_io_negatedInverseP_7;
  wire                _zz_47;
  reg        [31:0]   _zz_io_negatedInverseN;
  reg        [31:0]   _zz_io_negatedInverseN_1;
  reg        [31:0]   _zz_io_negatedInverseN_2;
  reg        [31:0]   _zz_io_negatedInverseN_3;
  reg        [31:0]   _zz_io_negatedInverseN_4;
  reg        [31:0]   _zz_io_negatedInverseN_5;
  reg        [31:0]   _zz_io_negatedInverseN_6;
  reg        [31:0]   _zz_io_negatedInverseN_7;
  (* ram_style = "distributed" *) reg [255:0] registers [0:31];
  (* ram_style = "distributed" *) reg [31:0] slots_0 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_1 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_2 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_3 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_4 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_5 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_6 [0:15];
  (* ram_style = "distributed" *) reg [31:0] slots_7 [0:15];
  (* no_rw_check *) reg [31:0] data_0 [0:511];
  (* no_rw_check *) reg [31:0] data_1 [0:511];
  (* no_rw_check *) reg [31:0] data_2 [0:511];
  (* no_rw_check *) reg [31:0] data_3 [0:511];
  (* no_rw_check *) reg [31:0] data_4 [0:511];
  (* no_rw_check *) reg [31:0] data_5 [0:511];
  (* no_rw_check *) reg [31:0] data_6 [0:511];
  (* no_rw_check *) reg [31:0] data_7 [0:511];

  assign _zz_data_0_port = io_destination_data_payload[8:0];
  assign _zz_data_1_port = io_destination_data_payload[8:0];
  assign _zz_data_2_port = io_destination_data_payload[8:0];
  assign _zz_data_3_port = io_destination_data_payload[8:0];
  assign _zz_data_4_port = io_destination_data_payload[8:0];
  assign _zz_data_5_port = io_destination_data_payload[8:0];
  assign _zz_data_6_port = io_destination_data_payload[8:0];
  assign _zz_data_7_port = io_destination_data_payload[8:0];
  assign _zz_io_data_22 = _zz_io_data[8:0];
  assign _zz_io_data_20 = _zz_io_data_1[8:0];
  assign _zz_io_data_18 = _zz_io_data_2[8:0];
  assign _zz_io_data_16 = _zz_io_data_3[8:0];
  assign _zz_io_data_14 = _zz_io_data_4[8:0];
  assign _zz_io_data_12 = _zz_io_data_5[8:0];
  assign _zz_io_data_10 = _zz_io_data_6[8:0];
  assign _zz_io_data_8 = _zz_io_data_7[8:0];
  assign _zz_slots_0_port = (io_destination_slot_valid && _zz_1);
  assign _zz_slots_1_port = (io_destination_slot_valid && _zz_2);
  assign _zz_slots_2_port = (io_destination_slot_valid && _zz_3);
  assign _zz_slots_3_port = (io_destination_slot_valid && _zz_4);
  assign _zz_slots_4_port = (io_destination_slot_valid && _zz_5);
  assign _zz_slots_5_port = (io_destination_slot_valid && _zz_6);
  assign _zz_slots_6_port = (io_destination_slot_valid && _zz_7);
  assign _zz_slots_7_port = (io_destination_slot_valid && _zz_8);
  assign _zz_data_0_port_1 = (io_destination_data_valid && _zz_1);
  assign _zz_io_data_23 = 1'b1;
  assign _zz_data_1_port_1 = (io_destination_data_valid && _zz_2);
  assign _zz_io_data_21 = 1'b1;
  assign _zz_data_2_port_1 = (io_destination_data_valid && _zz_3);
  assign _zz_io_data_19 = 1'b1;
  assign _zz_data_3_port_1 = (io_destination_data_valid && _zz_4);
  assign _zz_io_data_17 = 1'b1;
  assign _zz_data_4_port_1 = (io_destination_data_valid && _zz_5);
  assign _zz_io_data_15 = 1'b1;
  assign _zz_data_5_port_1 = (io_destination_data_valid && _zz_6);
  assign _zz_io_data_13 = 1'b1;
  assign _zz_data_6_port_1 = (io_destination_data_valid && _zz_7);
  assign _zz_io_data_11 = 1'b1;
  assign _zz_data_7_port_1 = (io_destination_data_valid && _zz_8);
  assign _zz_io_data_9 = 1'b1;
  always @(posedge clk) begin
    if(io_destination_register_valid) begin
      registers[io_destination_register_payload] <= io_value;
    end
  end

  assign registers_spinal_port1 = registers[io_registerA];
  assign registers_spinal_port2 = registers[io_registerB];
  always @(posedge clk) begin
    if(_zz_slots_0_port) begin
      slots_0[io_destination_slot_payload] <= _zz_io_p;
    end
  end

  assign slots_0_spinal_port1 = slots_0[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_1_port) begin
      slots_1[io_destination_slot_payload] <= _zz_io_p_1;
    end
  end

  assign slots_1_spinal_port1 = slots_1[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_2_port) begin
      slots_2[io_destination_slot_payload] <= _zz_io_p_2;
    end
  end

  assign slots_2_spinal_port1 = slots_2[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_3_port) begin
      slots_3[io_destination_slot_payload] <= _zz_io_p_3;
    end
  end

  assign slots_3_spinal_port1 = slots_3[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_4_port) begin
      slots_4[io_destination_slot_payload] <= _zz_io_p_4;
    end
  end

  assign slots_4_spinal_port1 = slots_4[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_5_port) begin
      slots_5[io_destination_slot_payload] <= _zz_io_p_5;
    end
  end

  assign slots_5_spinal_port1 = slots_5[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_6_port) begin
      slots_6[io_destination_slot_payload] <= _zz_io_p_6;
    end
  end

  assign slots_6_spinal_port1 = slots_6[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_7_port) begin
      slots_7[io_destination_slot_payload] <= _zz_io_p_7;
    end
  end

  assign slots_7_spinal_port1 = slots_7[io_slot];
  always @(posedge clk) begin
    if(_zz_data_0_port_1) begin
      data_0[_zz_data_0_port] <= _zz_io_p;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_23) begin
      data_0_spinal_port1 <= data_0[_zz_io_data_22];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_1_port_1) begin
      data_1[_zz_data_1_port] <= _zz_io_p_1;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_21) begin
      data_1_spinal_port1 <= data_1[_zz_io_data_20];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_2_port_1) begin
      data_2[_zz_data_2_port] <= _zz_io_p_2;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_19) begin
      data_2_spinal_port1 <= data_2[_zz_io_data_18];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_3_port_1) begin
      data_3[_zz_data_3_port] <= _zz_io_p_3;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_17) begin
      data_3_spinal_port1 <= data_3[_zz_io_data_16];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_4_port_1) begin
      data_4[_zz_data_4_port] <= _zz_io_p_4;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_15) begin
      data_4_spinal_port1 <= data_4[_zz_io_data_14];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_5_port_1) begin
      data_5[_zz_data_5_port] <= _zz_io_p_5;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_13) begin
      data_5_spinal_port1 <= data_5[_zz_io_data_12];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_6_port_1) begin
      data_6[_zz_data_6_port] <= _zz_io_p_6;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_11) begin
      data_6_spinal_port1 <= data_6[_zz_io_data_10];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_7_port_1) begin
      data_7[_zz_data_7_port] <= _zz_io_p_7;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_data_9) begin
      data_7_spinal_port1 <= data_7[_zz_io_data_8];
    end
  end

  assign _zz_io_p = io_value[31 : 0];
  assign _zz_io_p_1 = io_value[63 : 32];
  assign _zz_io_p_2 = io_value[95 : 64];
  assign _zz_io_p_3 = io_value[127 : 96];
  assign _zz_io_p_4 = io_value[159 : 128];
  assign _zz_io_p_5 = io_value[191 : 160];
  assign _zz_io_p_6 = io_value[223 : 192];
  assign _zz_io_p_7 = io_value[255 : 224];
  assign _zz_1 = io_destination_limbs[0];
  assign _zz_2 = io_destination_limbs[1];
  assign _zz_3 = io_destination_limbs[2];
  assign _zz_4 = io_destination_limbs[3];
  assign _zz_5 = io_destination_limbs[4];
  assign _zz_6 = io_destination_limbs[5];
  assign _zz_7 = io_destination_limbs[6];
  assign _zz_8 = io_destination_limbs[7];
  assign io_a = registers_spinal_port1;
  assign io_b = registers_spinal_port2;
  assign io_slotValue = {slots_7_spinal_port1,{slots_6_spinal_port1,{slots_5_spinal_port1,{slots_4_spinal_port1,{slots_3_spinal_port1,{slots_2_spinal_port1,{slots_1_spinal_port1,slots_0_spinal_port1}}}}}}};
  assign _zz_io_data = io_dataAddress;
  assign _zz_io_data_1 = io_dataAddress;
  assign _zz_io_data_2 = io_dataAddress;
  assign _zz_io_data_3 = io_dataAddress;
  assign _zz_io_data_4 = io_dataAddress;
  assign _zz_io_data_5 = io_dataAddress;
  assign _zz_io_data_6 = io_dataAddress;
  assign _zz_io_data_7 = io_dataAddress;
  assign io_data = {data_7_spinal_port1,{data_6_spinal_port1,{data_5_spinal_port1,{data_4_spinal_port1,{data_3_spinal_port1,{data_2_spinal_port1,{data_1_spinal_port1,data_0_spinal_port1}}}}}}};
  assign _zz_44 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0000));
  assign io_p = {_zz_io_p_15,{_zz_io_p_14,{_zz_io_p_13,{_zz_io_p_12,{_zz_io_p_11,{_zz_io_p_10,{_zz_io_p_9,_zz_io_p_8}}}}}}};
  assign _zz_45 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0001));
  assign io_n = {_zz_io_n_7,{_zz_io_n_6,{_zz_io_n_5,{_zz_io_n_4,{_zz_io_n_3,{_zz_io_n_2,{_zz_io_n_1,_zz_io_n}}}}}}};
  assign _zz_46 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0110));
  assign io_negatedInverseP = {_zz_io_negatedInverseP_7,{_zz_io_negatedInverseP_6,{_zz_io_negatedInverseP_5,{_zz_io_negatedInverseP_4,{_zz_io_negatedInverseP_3,{_zz_io_negatedInverseP_2,{_zz_io_negatedInverseP_1,_zz_io_negatedInverseP}}}}}}};
  assign _zz_47 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0111));
  assign io_negatedInverseN = {_zz_io_negatedInverseN_7,{_zz_io_negatedInverseN_6,{_zz_io_negatedInverseN_5,{_zz_io_negatedInverseN_4,{_zz_io_negatedInverseN_3,{_zz_io_negatedInverseN_2,{_zz_io_negatedInverseN_1,_zz_io_negatedInverseN}}}}}}};
  always @(posedge clk) begin
    if((_zz_44 && _zz_1)) begin
      _zz_io_p_8 <= _zz_io_p;
    end
    if((_zz_44 && _zz_2)) begin
      _zz_io_p_9 <= _zz_io_p_1;
    end
    if((_zz_44 && _zz_3)) begin
      _zz_io_p_10 <= _zz_io_p_2;
    end
    if((_zz_44 && _zz_4)) begin
      _zz_io_p_11 <= _zz_io_p_3;
    end
    if((_zz_44 && _zz_5)) begin
      _zz_io_p_12 <= _zz_io_p_4;
    end
    if((_zz_44 && _zz_6)) begin
      _zz_io_p_13 <= _zz_io_p_5;
    end
    if((_zz_44 && _zz_7)) begin
      _zz_io_p_14 <= _zz_io_p_6;
    end
    if((_zz_44 && _zz_8)) begin
      _zz_io_p_15 <= _zz_io_p_7;
    end
    if((_zz_45 && _zz_1)) begin
      _zz_io_n <= _zz_io_p;
    end
    if((_zz_45 && _zz_2)) begin
      _zz_io_n_1 <= _zz_io_p_1;
    end
    if((_zz_45 && _zz_3)) begin
      _zz_io_n_2 <= _zz_io_p_2;
    end
    if((_zz_45 && _zz_4)) begin
      _zz_io_n_3 <= _zz_io_p_3;
    end
    if((_zz_45 && _zz_5)) begin
      _zz_io_n_4 <= _zz_io_p_4;
    end
    if((_zz_45 && _zz_6)) begin
      _zz_io_n_5 <= _zz_io_p_5;
    end
    if((_zz_45 && _zz_7)) begin
      _zz_io_n_6 <= _zz_io_p_6;
    end
    if((_zz_45 && _zz_8)) begin
      _zz_io_n_7 <= _zz_io_p_7;
    end
    if((_zz_46 && _zz_1)) begin
      _zz_io_negatedInverseP <= _zz_io_p;
    end
    if((_zz_46 && _zz_2)) begin
      _zz_io_negatedInverseP_1 <= _zz_io_p_1;
    end
    if((_zz_46 && _zz_3)) begin
      _zz_io_negatedInverseP_2 <= _zz_io_p_2;
    end
    if((_zz_46 && _zz_4)) begin
      _zz_io_negatedInverseP_3 <= _zz_io_p_3;
    end
    if((_zz_46 && _zz_5)) begin
      _zz_io_negatedInverseP_4 <= _zz_io_p_4;
    end
    if((_zz_46 && _zz_6)) begin
      _zz_io_negatedInverseP_5 <= _zz_io_p_5;
    end
    if((_zz_46 && _zz_7)) begin
      _zz_io_negatedInverseP_6 <= _zz_io_p_6;
    end
    if((_zz_46 && _zz_8)) begin
      _zz_io_negatedInverseP_7 <= _zz_io_p_7;
    end
    if((_zz_47 && _zz_1)) begin
      _zz_io_negatedInverseN <= _zz_io_p;
    end
    if((_zz_47 && _zz_2)) begin
      _zz_io_negatedInverseN_1 <= _zz_io_p_1;
    end
    if((_zz_47 && _zz_3)) begin
      _zz_io_negatedInverseN_2 <= _zz_io_p_2;
    end
    if((_zz_47 && _zz_4)) begin
      _zz_io_negatedInverseN_3 <= _zz_io_p_3;
    end
    if((_zz_47 && _zz_5)) begin
      _zz_io_negatedInverseN_4 <= _zz_io_p_4;
    end
    if((_zz_47 && _zz_6)) begin
      _zz_io_negatedInverseN_5 <= _zz_io_p_5;
    end
    if((_zz_47 && _zz_7)) begin
      _zz_io_negatedInverseN_6 <= _zz_io_p_6;
    end
    if((_zz_47 && _zz_8)) begin
      _zz_io_negatedInverseN_7 <= _zz_io_p_7;
    end
  end


endmodule

//ecc19_fast_PrefixNetwork_1 replaced by ecc19_fast_PrefixNetwork

module ecc19_fast_PrefixNetwork (
  input  wire [63:0]   half_sums_0,
  input  wire [63:0]   half_sums_1,
  input  wire [63:0]   half_sums_2,
  input  wire [63:0]   half_sums_3,
  input  wire [0:0]    half_sums_4,
  input  wire [4:0]    half_generates,
  input  wire [4:0]    half_propagates,
  input  wire          half_carryIn,
  output wire [4:0]    carries
);

  wire       [4:0]    _zz__zz_carries_2;
  wire       [4:0]    _zz__zz_carries_3;
  wire       [4:0]    _zz__zz_carries_4;
  wire       [4:0]    _zz_carries_5;
  wire       [4:0]    _zz_carries_6;
  wire       [4:0]    _zz_carries;
  wire       [4:0]    _zz_carries_1;
  wire       [4:0]    _zz_carries_2;
  wire       [4:0]    _zz_carries_3;
  wire       [4:0]    _zz_carries_4;

  assign _zz__zz_carries_2 = (_zz_carries <<< 1);
  assign _zz__zz_carries_3 = (_zz_carries_1 <<< 1);
  assign _zz__zz_carries_4 = (_zz_carries_2 <<< 2);
  assign _zz_carries_5 = (_zz_carries_3 <<< 2);
  assign _zz_carries_6 = (_zz_carries_4 <<< 4);
  assign _zz_carries = {half_generates[3 : 0],half_carryIn};
  assign _zz_carries_1 = (half_propagates <<< 1);
  assign _zz_carries_2 = (_zz_carries | (_zz_carries_1 & _zz__zz_carries_2));
  assign _zz_carries_3 = (_zz_carries_1 & _zz__zz_carries_3);
  assign _zz_carries_4 = (_zz_carries_2 | (_zz_carries_3 & _zz__zz_carries_4));
  assign carries = (_zz_carries_4 | ((_zz_carries_3 & _zz_carries_5) & _zz_carries_6));

endmodule
