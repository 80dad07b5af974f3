`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_standard_Core



module ecc19_standard_Core (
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
  ecc19_standard_RegisterPort port_1 (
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
  ecc19_standard_Processor processor (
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
  assign io_probe_cycle = (_zz_io_probe_cycle - 32'h0);

endmodule

module ecc19_standard_Processor (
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
  reg                 _zz_lastRetired_2;
  reg                 _zz_lastRetired_3;
  wire                lastRetired;

  assign _zz_io_host_cycles = (io_host_cycles + 32'h00000001);
  ecc19_standard_Frontend frontend (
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
  ecc19_standard_Sequencer sequencer (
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
  ecc19_standard_OverlappedBackend backend (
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
  assign lastRetired = (&{_zz_lastRetired_3,{_zz_lastRetired_2,{_zz_lastRetired_1,_zz_lastRetired}}});
  assign io_host_finished = (lastRetired && backend_io_empty);
  assign io_host_ending_cause = sequencer_io_ending_cause;
  assign io_host_ending_address = sequencer_io_ending_address;
  assign io_host_ending_code = sequencer_io_ending_code;
  always @(posedge clk) begin
    _zz_lastRetired_1 <= _zz_lastRetired;
    _zz_lastRetired_2 <= _zz_lastRetired_1;
    _zz_lastRetired_3 <= _zz_lastRetired_2;
    io_host_cycles <= (io_host_running ? _zz_io_host_cycles : 32'hfffffffe);
  end


endmodule

module ecc19_standard_RegisterPort (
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
  wire       [0:0]    _zz_registers_data_13;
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
  wire       [0:0]    registers_contents_2_1;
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
  assign _zz_registers_data_12 = {31'd0, _zz_registers_data_13};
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
  ecc19_standard_Supervisor supervisor (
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
  assign registers_contents_2_1 = 1'b1;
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

module ecc19_standard_OverlappedBackend (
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
  wire                datapath_io_empty;
  wire       [31:0]   datapath_io_direct_readData;
  wire                datapath_io_retired_map_valid;
  wire       [4:0]    datapath_io_retired_map_payload;

  ecc19_standard_Scoreboard scoreboard (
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
    .io_written_valid                         (datapath_io_retired_map_valid                      ), //i
    .io_written_payload                       (datapath_io_retired_map_payload[4:0]               ), //i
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
  ecc19_standard_Datapath datapath (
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
  assign datapath_io_retired_map_valid = datapath_io_retired_valid;
  assign datapath_io_retired_map_payload = datapath_io_retired_payload_register;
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

module ecc19_standard_Sequencer (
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
  output wire          io_committed_payload_effect_writesRegister,
  output wire          io_committed_payload_effect_last,
  output wire          io_committed_payload_effect_keeps,
  output wire          io_committed_payload_effect_keepsPower,
  output wire          io_committed_payload_effect_loads,
  output wire          io_committed_payload_effect_stores,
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
  assign io_committed_valid = (issues && (! stops));
  assign io_committed_payload_effect_rd = io_ops_payload_effect_rd;
  assign io_committed_payload_effect_writesRegister = io_ops_payload_effect_writesRegister;
  assign io_committed_payload_effect_last = io_ops_payload_effect_last;
  assign io_committed_payload_effect_keeps = io_ops_payload_effect_keeps;
  assign io_committed_payload_effect_keepsPower = io_ops_payload_effect_keepsPower;
  assign io_committed_payload_effect_loads = io_ops_payload_effect_loads;
  assign io_committed_payload_effect_stores = io_ops_payload_effect_stores;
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

module ecc19_standard_Frontend (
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
  wire       [2:0]    _zz_decoder_op_sources_readsB_1;
  wire       [511:0]  _zz_decoder_op_sources_readsB_2;
  wire       [15:0]   _zz_decoder_op_sources_readsB_3;
  wire       [255:0]  _zz_decoder_op_sources_readsB_4;
  wire       [511:0]  _zz_decoder_op_sources_readsSlot;
  wire       [15:0]   _zz_decoder_op_sources_readsSlot_1;
  wire       [255:0]  _zz_decoder_op_sources_readsSlot_2;
  wire       [511:0]  _zz_decoder_op_effect_last;
  wire       [15:0]   _zz_decoder_op_effect_last_1;
  wire       [255:0]  _zz_decoder_op_effect_last_2;
  wire       [511:0]  _zz_decoder_op_effect_keeps;
  wire       [15:0]   _zz_decoder_op_effect_keeps_1;
  wire       [255:0]  _zz_decoder_op_effect_keeps_2;
  wire       [511:0]  _zz_decoder_op_effect_subtracts;
  wire       [15:0]   _zz_decoder_op_effect_subtracts_1;
  wire       [255:0]  _zz_decoder_op_effect_subtracts_2;
  wire       [0:0]    _zz_decoder_op_control_illegal;
  wire       [27:0]   _zz_decoder_op_control_illegal_1;
  wire       [0:0]    _zz_decoder_op_control_illegal_2;
  wire       [16:0]   _zz_decoder_op_control_illegal_3;
  wire       [0:0]    _zz_decoder_op_control_illegal_4;
  wire       [4:0]    _zz_decoder_op_control_illegal_5;
  wire                fetches;
  reg        [13:0]   read_address;
  wire       [13:0]   read_next;
  wire                read_advances;
  wire       [13:0]   _zz_read_word;
  wire       [18:0]   read_word;
  reg                 fetched_valid;
  reg        [18:0]   fetched_word;
  reg        [13:0]   fetched_address;
  reg                 fetched_beyondCode;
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
  reg [18:0] code [0:4095];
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
  assign _zz_decoder_op_sources_readsB_2 = {16'h00aa,{16'h00aa,{16'h006a,{16'h006a,{16'h005a,{16'h005a,{16'h003a,{16'h003a,{16'h0056,{16'h0056,{16'h0036,{16'h0036,{16'h002e,{16'h002e,{16'h001e,{_zz_decoder_op_sources_readsB_3,_zz_decoder_op_sources_readsB_4}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot = {16'h0154,{16'h0054,{16'h0094,{16'h0014,{16'h00a4,{16'h0024,{16'h0044,{16'h0004,{16'h00a8,{16'h0028,{16'h0048,{16'h0008,{16'h0050,{16'h0010,{16'h0020,{_zz_decoder_op_sources_readsSlot_1,_zz_decoder_op_sources_readsSlot_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_last = {16'h00ff,{16'h007f,{16'h007f,{16'h003f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h003f,{16'h001f,{16'h001f,{_zz_decoder_op_effect_last_1,_zz_decoder_op_effect_last_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps = {16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{_zz_decoder_op_effect_keeps_1,_zz_decoder_op_effect_keeps_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts = {16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{_zz_decoder_op_effect_subtracts_1,_zz_decoder_op_effect_subtracts_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_hasDestination = is_MOV;
  assign _zz_decoder_op_hasDestination_1 = {is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}}}};
  assign _zz_decoder_op_sources_readsA = is_INVP;
  assign _zz_decoder_op_sources_readsA_1 = {is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MOV,{is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{_zz_decoder_op_sources_readsA_2,_zz_decoder_op_sources_readsA_3}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsA_2 = is_SUBP;
  assign _zz_decoder_op_sources_readsA_3 = is_ADDP;
  assign _zz_decoder_op_sources_readsB_3 = 16'h000f;
  assign _zz_decoder_op_sources_readsB_4 = {16'h002a,{16'h002a,{16'h001a,{16'h001a,{16'h0016,{16'h0016,{16'h000e,{16'h0007,{16'h000a,{16'h000a,{16'h0006,{16'h0003,{16'h0002,{16'h0001,{16'h0,16'h0001}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsB = is_ADDN;
  assign _zz_decoder_op_sources_readsB_1 = {is_MULP,{is_SUBP,is_ADDP}};
  assign _zz_decoder_op_sources_readsSlot_1 = 16'h0;
  assign _zz_decoder_op_sources_readsSlot_2 = {16'h0054,{16'h0014,{16'h0024,{16'h0004,{16'h0028,{16'h0008,{16'h0010,{16'h0,{16'h0014,{16'h0004,{16'h0008,{16'h0,{16'h0004,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_last_1 = 16'h0007;
  assign _zz_decoder_op_effect_last_2 = {16'h003f,{16'h001f,{16'h001f,{16'h000f,{16'h001f,{16'h000f,{16'h000f,{16'h0003,{16'h000f,{16'h0007,{16'h0007,{16'h0001,{16'h0003,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps_1 = 16'h0;
  assign _zz_decoder_op_effect_keeps_2 = {16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0,{16'h0001,{16'h0001,{16'h0001,{16'h0,{16'h0001,{16'h0,{16'h0,16'h0}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts_1 = 16'h0;
  assign _zz_decoder_op_effect_subtracts_2 = {16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,16'h0001}}}}}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal = is_ADDX;
  assign _zz_decoder_op_control_illegal_1 = {is_SETX,{is_ADDPTR,{is_SETPTR,{is_SHIFTBIT,{is_XORBIT,{is_BIT,{is_LT,{is_EQ,{is_STOREX,{is_LOADX,{_zz_decoder_op_control_illegal_2,_zz_decoder_op_control_illegal_3}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_2 = is_STORE;
  assign _zz_decoder_op_control_illegal_3 = {is_LOAD,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{is_INVP,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MOV,{is_MUL_CNST,{_zz_decoder_op_control_illegal_4,_zz_decoder_op_control_illegal_5}}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_4 = is_MULN;
  assign _zz_decoder_op_control_illegal_5 = {is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}};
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

  assign read_next = (io_redirect_valid ? io_redirect_payload : _zz_read_next);
  assign read_advances = (fetches || io_redirect_valid);
  assign _zz_read_word = read_next;
  assign read_word = code_spinal_port1;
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
  assign decoder_op_sources_readsB = (((|{is_LT,{is_EQ,{is_SEL,{is_MULN,{is_SUBN,{_zz_decoder_op_sources_readsB,_zz_decoder_op_sources_readsB_1}}}}}}) || (decoder_expands && _zz_decoder_op_sources_readsB_2[{fetched_word[4 : 0],fetched_step}])) || 1'b0);
  assign decoder_op_sources_readsSlot = ((|{is_MUL_PRV_KEY,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,is_MULP_R_SQR}}}}) || (decoder_expands && _zz_decoder_op_sources_readsSlot[{fetched_word[4 : 0],fetched_step}]));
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
  assign decoder_op_effect_last = (! (decoder_expands && _zz_decoder_op_effect_last[{fetched_word[4 : 0],fetched_step}]));
  assign decoder_op_effect_keeps = (decoder_expands && _zz_decoder_op_effect_keeps[{fetched_word[4 : 0],fetched_step}]);
  assign decoder_op_effect_keepsPower = 1'b0;
  assign decoder_op_effect_loads = (|{is_LOADX,is_LOAD});
  assign decoder_op_effect_stores = (|{is_STOREX,is_STORE});
  assign decoder_op_effect_subtracts = ((|{is_LT,{is_EQ,{is_SUBN,is_SUBP}}}) || (decoder_expands && _zz_decoder_op_effect_subtracts[{fetched_word[4 : 0],fetched_step}]));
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
  assign decoder_op_control_illegal = (! (|{is_ENDLOOP,{is_LOOP,{is_BF,{is_BT,{is_CALL,{is_JMP,{is_FAIL,{is_HALT,{is_RET,{_zz_decoder_op_control_illegal,_zz_decoder_op_control_illegal_1}}}}}}}}}}));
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
    fetched_valid <= (! io_redirect_valid);
    if(fetches) begin
      fetched_word <= read_word;
    end
    if(fetches) begin
      fetched_address <= read_address;
    end
    if(fetches) begin
      fetched_beyondCode <= (io_codeEnd <= read_address);
    end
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
    if(fetches) begin
      fetched_step <= 4'b0000;
      fetched_rdIsWritten <= 1'b0;
    end
  end


endmodule

module ecc19_standard_Supervisor (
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

module ecc19_standard_Datapath (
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
  wire       [255:0]  issue_a;
  wire       [255:0]  issue_b;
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
  reg        [256:0]  arithmetic_chosen_a;
  reg        [256:0]  arithmetic_chosen_b;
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
  reg                 arithmetic_choice_n_regNext;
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

  assign _zz_io_dataAddress = {1'd0, first_operation_payload_argument};
  ecc19_standard_Storage storage (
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
  ecc19_standard_BitUnit bits (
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
  ecc19_standard_ModularAdder arithmetic_adder (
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
  ecc19_standard_FabricMultiplier arithmetic_multiplier (
    .io_active                  (io_multiplier_active                    ), //i
    .io_start                   (_zz_io_start                            ), //i
    .io_a                       (arithmetic_word[255:0]                  ), //i
    .io_b                       (arithmetic_multiplier_io_b[255:0]       ), //i
    .io_moduli_0_modulus        (storage_io_p[255:0]                     ), //i
    .io_moduli_0_negatedInverse (storage_io_negatedInverseP[255:0]       ), //i
    .io_moduli_1_modulus        (storage_io_n[255:0]                     ), //i
    .io_moduli_1_negatedInverse (storage_io_negatedInverseN[255:0]       ), //i
    .io_choice                  (arithmetic_multiplier_io_choice         ), //i
    .io_chosenModulus           (arithmetic_modulus[255:0]               ), //i
    .io_result_a                (arithmetic_multiplier_io_result_a[256:0]), //o
    .io_result_b                (arithmetic_multiplier_io_result_b[256:0]), //o
    .io_result_subtract         (arithmetic_multiplier_io_result_subtract), //o
    .clk                        (clk                                     ), //i
    .reset                      (reset                                   )  //i
  );
  ecc19_standard_Inverter arithmetic_inverter (
    .io_active          (io_inverter_active                    ), //i
    .io_start           (_zz_io_start_1                        ), //i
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

  assign issue_a = ((io_sources_readsA && ((! io_sources_selects) || io_flag)) ? storage_io_a : 256'h0);
  assign issue_b = (((io_sources_readsB && (! (io_sources_selects && io_flag))) ? storage_io_b : 256'h0) | (io_sources_readsSlot ? storage_io_slotValue : 256'h0));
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

  always @(*) begin
    arithmetic_chosen_a = {1'd0, issue_a};
    if(io_multiplier_delivery_valid) begin
      arithmetic_chosen_a = arithmetic_multiplier_io_result_a;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_chosen_a = arithmetic_inverter_io_result_a;
    end
  end

  always @(*) begin
    arithmetic_chosen_b = {1'd0, issue_b};
    if(io_multiplier_delivery_valid) begin
      arithmetic_chosen_b = arithmetic_multiplier_io_result_b;
    end
    if(io_inverter_delivery_valid) begin
      arithmetic_chosen_b = arithmetic_inverter_io_result_b;
    end
  end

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
  assign arithmetic_multiplier_io_b = arithmetic_terms_b[255:0];
  assign arithmetic_multiplier_io_choice = arithmetic_choice_n_regNext;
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
  assign io_flag = bits_io_flag;
  assign io_index = bits_io_index;
  assign io_empty = (! ((first_operation_valid || second_operation_valid) || write_valid));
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
    arithmetic_choice_n_regNext <= arithmetic_choice_n;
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
  end

  always @(posedge clk) begin
    if(reset) begin
      first_operation_valid <= 1'b0;
      second_operation_valid <= 1'b0;
    end else begin
      first_operation_valid <= arithmetic_operation_valid;
      if((! io_running)) begin
        first_operation_valid <= 1'b0;
      end
      second_operation_valid <= first_operation_valid;
      if((! io_running)) begin
        second_operation_valid <= 1'b0;
      end
    end
  end


endmodule

module ecc19_standard_Scoreboard (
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

  wire       [10:0]   _zz_units_wouldCollide_2;
  wire       [31:0]   _zz_pending;
  wire       [31:0]   _zz_pending_1;
  wire                _zz_io_mayIssue_9;
  wire       [0:0]    _zz_io_mayIssue_10;
  wire       [0:0]    _zz_io_mayIssue_11;
  wire                units_multiplier_starts;
  reg        [4:0]    _zz_units_multiplier_firstCount;
  reg        [4:0]    units_multiplier_firstCount;
  reg        [4:0]    units_multiplier_remaining;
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
  reg                 _zz_io_multiplier_active;
  wire                units_inverter_starts;
  reg        [10:0]   _zz_units_inverter_firstCount;
  reg        [10:0]   units_inverter_firstCount;
  reg        [10:0]   units_inverter_remaining;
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
  reg        [4:0]    _zz_units_wouldCollide;
  reg        [4:0]    _zz_units_wouldCollide_1;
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
  assign _zz_io_mayIssue_9 = (io_op_hasDestination && pending[io_op_effect_rd]);
  assign _zz_io_mayIssue_10 = (io_op_sources_readsB && pending[io_op_sources_b]);
  assign _zz_io_mayIssue_11 = (io_op_sources_readsA && pending[io_op_sources_a]);
  assign units_multiplier_starts = (io_commits && io_op_effect_multiplies);
  always @(*) begin
    _zz_units_multiplier_firstCount = 5'bxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_multiplier_firstCount = 5'h05;
      end
      3'b010 : begin
        _zz_units_multiplier_firstCount = 5'h09;
      end
      3'b011 : begin
        _zz_units_multiplier_firstCount = 5'h0d;
      end
      3'b100 : begin
        _zz_units_multiplier_firstCount = 5'h11;
      end
      default : begin
      end
    endcase
  end

  assign units_multiplier_ending_valid = (units_multiplier_remaining == 5'h01);
  assign units_multiplier_ending_payload_rd = io_op_effect_rd_regNextWhen;
  assign units_multiplier_ending_payload_modulus_p = io_op_sources_modulus_regNextWhen_p;
  assign units_multiplier_ending_payload_modulus_n = io_op_sources_modulus_regNextWhen_n;
  assign io_multiplier_delivery_valid = units_multiplier_delayed_5_valid;
  assign io_multiplier_delivery_payload_rd = units_multiplier_delayed_5_payload_rd;
  assign io_multiplier_delivery_payload_modulus_p = units_multiplier_delayed_5_payload_modulus_p;
  assign io_multiplier_delivery_payload_modulus_n = units_multiplier_delayed_5_payload_modulus_n;
  assign io_multiplier_active = _zz_io_multiplier_active;
  assign units_inverter_starts = (io_commits && io_op_effect_inverts);
  always @(*) begin
    _zz_units_inverter_firstCount = 11'bxxxxxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_inverter_firstCount = 11'h129;
      end
      3'b010 : begin
        _zz_units_inverter_firstCount = 11'h251;
      end
      3'b011 : begin
        _zz_units_inverter_firstCount = 11'h379;
      end
      3'b100 : begin
        _zz_units_inverter_firstCount = 11'h4a1;
      end
      default : begin
      end
    endcase
  end

  assign units_inverter_ending_valid = (units_inverter_remaining == 11'h001);
  assign units_inverter_ending_payload_rd = io_op_effect_rd_regNextWhen_1;
  assign units_inverter_ending_payload_modulus_p = io_op_sources_modulus_regNextWhen_p_1;
  assign units_inverter_ending_payload_modulus_n = io_op_sources_modulus_regNextWhen_n_1;
  assign io_inverter_delivery_valid = units_inverter_delayed_1_valid;
  assign io_inverter_delivery_payload_rd = units_inverter_delayed_1_payload_rd;
  assign io_inverter_delivery_payload_modulus_p = units_inverter_delayed_1_payload_modulus_p;
  assign io_inverter_delivery_payload_modulus_n = units_inverter_delayed_1_payload_modulus_n;
  assign io_inverter_active = _zz_io_inverter_active;
  always @(*) begin
    _zz_units_wouldCollide = 5'bxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_wouldCollide = 5'h0b;
      end
      3'b010 : begin
        _zz_units_wouldCollide = 5'h0f;
      end
      3'b011 : begin
        _zz_units_wouldCollide = 5'h13;
      end
      3'b100 : begin
        _zz_units_wouldCollide = 5'h17;
      end
      default : begin
      end
    endcase
  end

  assign units_inTheWay = ((io_op_effect_multiplies && (units_multiplier_occupied || units_wouldCollide)) || (io_op_effect_inverts && units_inverter_occupied));
  assign _zz_io_mayIssue = (io_commits && (((io_op_effect_testsEqual || io_op_effect_testsLess) || io_op_effect_bitToFlag) || io_op_effect_bitXorFlag));
  assign _zz_io_mayIssue_3 = (io_commits && ((io_op_effect_bitIntoIndex || io_op_effect_setsIndex) || io_op_effect_addsIndex));
  assign _zz_io_mayIssue_6 = (io_commits && io_op_effect_stores);
  assign io_mayIssue = (! (|{io_inverter_delivery_valid,{io_multiplier_delivery_valid,{units_inTheWay,{(io_op_effect_loads && _zz_io_mayIssue_8),{(io_op_indexed && _zz_io_mayIssue_5),{(io_op_readsFlag && _zz_io_mayIssue_2),{_zz_io_mayIssue_9,{_zz_io_mayIssue_10,_zz_io_mayIssue_11}}}}}}}}));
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
    if(units_multiplier_occupied) begin
      units_multiplier_remaining <= (units_multiplier_remaining - 5'h01);
    end
    if(units_multiplier_ending_valid) begin
      units_multiplier_occupied <= 1'b0;
    end
    if(units_multiplier_starts) begin
      units_multiplier_remaining <= units_multiplier_firstCount;
      units_multiplier_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_multiplier_remaining <= 5'h0;
      units_multiplier_occupied <= 1'b0;
    end
    _zz_io_multiplier_active <= (io_running && ((units_multiplier_starts || units_multiplier_occupied) || (|{units_multiplier_delayed_4_valid,{units_multiplier_delayed_3_valid,{units_multiplier_delayed_2_valid,{units_multiplier_delayed_1_valid,units_multiplier_ending_valid}}}})));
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
      units_inverter_remaining <= (units_inverter_remaining - 11'h001);
    end
    if(units_inverter_ending_valid) begin
      units_inverter_occupied <= 1'b0;
    end
    if(units_inverter_starts) begin
      units_inverter_remaining <= units_inverter_firstCount;
      units_inverter_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_inverter_remaining <= 11'h0;
      units_inverter_occupied <= 1'b0;
    end
    _zz_io_inverter_active <= (io_running && ((units_inverter_starts || units_inverter_occupied) || (|units_inverter_ending_valid)));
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
      units_inverter_delayed_1_valid <= units_inverter_ending_valid;
      if((! io_running)) begin
        units_inverter_delayed_1_valid <= 1'b0;
      end
    end
  end


endmodule

module ecc19_standard_Inverter (
  input  wire          io_active,
  input  wire          io_start,
  input  wire [255:0]  io_x,
  input  wire [255:0]  io_modulus,
  output wire [256:0]  io_result_a,
  output wire [256:0]  io_result_b,
  output wire          io_result_subtract,
  input  wire          clk,
  input  wire          reset
);

  wire       [257:0]  _zz__zz_twiceE_sums_9_7;
  wire       [9:0]    _zz__zz_g_2;
  wire       [9:0]    _zz__zz_g_3;
  wire       [9:0]    _zz__zz_g_4;
  wire       [9:0]    _zz__zz_g_5;
  wire       [9:0]    _zz__zz_g_6;
  wire       [9:0]    _zz__zz_g_7;
  wire       [9:0]    _zz__zz_g_7_1;
  wire       [257:0]  _zz_g_8;
  wire       [0:0]    _zz_g_9;
  wire       [0:0]    _zz_g_10;
  wire       [31:0]   _zz_g_11;
  wire       [31:0]   _zz_g_12;
  wire       [0:0]    _zz_g_13;
  wire       [31:0]   _zz_g_14;
  wire       [31:0]   _zz_g_15;
  wire       [0:0]    _zz_g_16;
  wire       [31:0]   _zz_g_17;
  wire       [31:0]   _zz_g_18;
  wire       [0:0]    _zz_g_19;
  wire       [31:0]   _zz_g_20;
  wire       [31:0]   _zz_g_21;
  wire       [0:0]    _zz_g_22;
  wire       [31:0]   _zz_g_23;
  wire       [31:0]   _zz_g_24;
  wire       [0:0]    _zz_g_25;
  wire       [31:0]   _zz_g_26;
  wire       [31:0]   _zz_g_27;
  wire       [0:0]    _zz_g_28;
  wire       [31:0]   _zz_g_29;
  wire       [31:0]   _zz_g_30;
  wire       [0:0]    _zz_g_31;
  wire       [31:0]   _zz_g_32;
  wire       [31:0]   _zz_g_33;
  wire       [0:0]    _zz_g_34;
  wire       [9:0]    _zz__zz_e_2;
  wire       [9:0]    _zz__zz_e_3;
  wire       [9:0]    _zz__zz_e_4;
  wire       [9:0]    _zz__zz_e_5;
  wire       [9:0]    _zz__zz_e_6;
  wire       [9:0]    _zz__zz_e_7;
  wire       [9:0]    _zz__zz_e_7_1;
  wire       [257:0]  _zz_e_8;
  wire       [0:0]    _zz_e_9;
  wire       [0:0]    _zz_e_10;
  wire       [31:0]   _zz_e_11;
  wire       [31:0]   _zz_e_12;
  wire       [0:0]    _zz_e_13;
  wire       [31:0]   _zz_e_14;
  wire       [31:0]   _zz_e_15;
  wire       [0:0]    _zz_e_16;
  wire       [31:0]   _zz_e_17;
  wire       [31:0]   _zz_e_18;
  wire       [0:0]    _zz_e_19;
  wire       [31:0]   _zz_e_20;
  wire       [31:0]   _zz_e_21;
  wire       [0:0]    _zz_e_22;
  wire       [31:0]   _zz_e_23;
  wire       [31:0]   _zz_e_24;
  wire       [0:0]    _zz_e_25;
  wire       [31:0]   _zz_e_26;
  wire       [31:0]   _zz_e_27;
  wire       [0:0]    _zz_e_28;
  wire       [31:0]   _zz_e_29;
  wire       [31:0]   _zz_e_30;
  wire       [0:0]    _zz_e_31;
  wire       [31:0]   _zz_e_32;
  wire       [31:0]   _zz_e_33;
  wire       [0:0]    _zz_e_34;
  wire       [10:0]   _zz_delta;
  wire       [10:0]   _zz_delta_1;
  reg        [256:0]  f;
  reg        [256:0]  g;
  reg        [256:0]  d;
  reg        [256:0]  e;
  reg        [255:0]  modulus;
  reg                 finishing;
  reg        [10:0]   delta;
  wire                odd;
  wire                swap;
  wire                addsModulus;
  wire                subtractsModulus;
  wire       [257:0]  _zz_twiceG_sums_9;
  wire       [257:0]  _zz_twiceG_sums_9_1;
  wire       [257:0]  _zz_twiceG_sums_9_2;
  wire       [256:0]  _zz_twiceG_sums_0;
  wire       [31:0]   _zz_twiceG_sums_0_1;
  wire       [31:0]   _zz_twiceG_sums_1;
  wire       [31:0]   _zz_twiceG_sums_2;
  wire       [31:0]   _zz_twiceG_sums_3;
  wire       [31:0]   _zz_twiceG_sums_4;
  wire       [31:0]   _zz_twiceG_sums_5;
  wire       [31:0]   _zz_twiceG_sums_6;
  wire       [31:0]   _zz_twiceG_sums_7;
  wire       [0:0]    _zz_twiceG_sums_8;
  wire       [0:0]    _zz_twiceG_sums_9_3;
  wire       [256:0]  _zz_twiceG_sums_0_2;
  wire       [31:0]   _zz_twiceG_sums_0_3;
  wire       [31:0]   _zz_twiceG_sums_1_1;
  wire       [31:0]   _zz_twiceG_sums_2_1;
  wire       [31:0]   _zz_twiceG_sums_3_1;
  wire       [31:0]   _zz_twiceG_sums_4_1;
  wire       [31:0]   _zz_twiceG_sums_5_1;
  wire       [31:0]   _zz_twiceG_sums_6_1;
  wire       [31:0]   _zz_twiceG_sums_7_1;
  wire       [0:0]    _zz_twiceG_sums_8_1;
  wire       [0:0]    _zz_twiceG_sums_9_4;
  reg        [9:0]    _zz_twiceG_generates;
  reg        [9:0]    _zz_twiceG_propagates;
  wire       [32:0]   _zz_twiceG_sums_0_4;
  wire       [32:0]   _zz_twiceG_sums_1_2;
  wire       [32:0]   _zz_twiceG_sums_2_2;
  wire       [32:0]   _zz_twiceG_sums_3_2;
  wire       [32:0]   _zz_twiceG_sums_4_2;
  wire       [32:0]   _zz_twiceG_sums_5_2;
  wire       [32:0]   _zz_twiceG_sums_6_2;
  wire       [32:0]   _zz_twiceG_sums_7_2;
  wire       [1:0]    _zz_twiceG_sums_8_2;
  wire       [1:0]    _zz_twiceG_sums_9_5;
  reg        [31:0]   twiceG_sums_0;
  reg        [31:0]   twiceG_sums_1;
  reg        [31:0]   twiceG_sums_2;
  reg        [31:0]   twiceG_sums_3;
  reg        [31:0]   twiceG_sums_4;
  reg        [31:0]   twiceG_sums_5;
  reg        [31:0]   twiceG_sums_6;
  reg        [31:0]   twiceG_sums_7;
  reg        [0:0]    twiceG_sums_8;
  reg        [0:0]    twiceG_sums_9;
  reg        [9:0]    twiceG_generates;
  reg        [9:0]    twiceG_propagates;
  reg                 twiceG_carryIn;
  wire       [257:0]  _zz_twiceE_sums_9;
  wire       [257:0]  _zz_twiceE_sums_9_1;
  wire       [257:0]  _zz_twiceE_sums_9_2;
  wire       [256:0]  _zz_twiceE_sums_9_3;
  wire       [257:0]  _zz_twiceE_sums_9_4;
  wire       [257:0]  _zz_twiceE_sums_9_5;
  wire       [257:0]  _zz_twiceE_sums_9_6;
  wire       [257:0]  _zz_twiceE_sums_9_7;
  wire       [256:0]  _zz_twiceE_sums_0;
  wire       [31:0]   _zz_twiceE_sums_0_1;
  wire       [31:0]   _zz_twiceE_sums_1;
  wire       [31:0]   _zz_twiceE_sums_2;
  wire       [31:0]   _zz_twiceE_sums_3;
  wire       [31:0]   _zz_twiceE_sums_4;
  wire       [31:0]   _zz_twiceE_sums_5;
  wire       [31:0]   _zz_twiceE_sums_6;
  wire       [31:0]   _zz_twiceE_sums_7;
  wire       [0:0]    _zz_twiceE_sums_8;
  wire       [0:0]    _zz_twiceE_sums_9_8;
  wire       [256:0]  _zz_twiceE_sums_0_2;
  wire       [31:0]   _zz_twiceE_sums_0_3;
  wire       [31:0]   _zz_twiceE_sums_1_1;
  wire       [31:0]   _zz_twiceE_sums_2_1;
  wire       [31:0]   _zz_twiceE_sums_3_1;
  wire       [31:0]   _zz_twiceE_sums_4_1;
  wire       [31:0]   _zz_twiceE_sums_5_1;
  wire       [31:0]   _zz_twiceE_sums_6_1;
  wire       [31:0]   _zz_twiceE_sums_7_1;
  wire       [0:0]    _zz_twiceE_sums_8_1;
  wire       [0:0]    _zz_twiceE_sums_9_9;
  reg        [9:0]    _zz_twiceE_generates;
  reg        [9:0]    _zz_twiceE_propagates;
  wire       [32:0]   _zz_twiceE_sums_0_4;
  wire       [32:0]   _zz_twiceE_sums_1_2;
  wire       [32:0]   _zz_twiceE_sums_2_2;
  wire       [32:0]   _zz_twiceE_sums_3_2;
  wire       [32:0]   _zz_twiceE_sums_4_2;
  wire       [32:0]   _zz_twiceE_sums_5_2;
  wire       [32:0]   _zz_twiceE_sums_6_2;
  wire       [32:0]   _zz_twiceE_sums_7_2;
  wire       [1:0]    _zz_twiceE_sums_8_2;
  wire       [1:0]    _zz_twiceE_sums_9_10;
  reg        [31:0]   twiceE_sums_0;
  reg        [31:0]   twiceE_sums_1;
  reg        [31:0]   twiceE_sums_2;
  reg        [31:0]   twiceE_sums_3;
  reg        [31:0]   twiceE_sums_4;
  reg        [31:0]   twiceE_sums_5;
  reg        [31:0]   twiceE_sums_6;
  reg        [31:0]   twiceE_sums_7;
  reg        [0:0]    twiceE_sums_8;
  reg        [0:0]    twiceE_sums_9;
  reg        [9:0]    twiceE_generates;
  reg        [9:0]    twiceE_propagates;
  reg                 twiceE_carryIn;
  wire       [9:0]    _zz_g;
  wire       [9:0]    _zz_g_1;
  wire       [9:0]    _zz_g_2;
  wire       [9:0]    _zz_g_3;
  wire       [9:0]    _zz_g_4;
  wire       [9:0]    _zz_g_5;
  wire       [9:0]    _zz_g_6;
  wire       [9:0]    _zz_g_7;
  wire       [9:0]    _zz_e;
  wire       [9:0]    _zz_e_1;
  wire       [9:0]    _zz_e_2;
  wire       [9:0]    _zz_e_3;
  wire       [9:0]    _zz_e_4;
  wire       [9:0]    _zz_e_5;
  wire       [9:0]    _zz_e_6;
  wire       [9:0]    _zz_e_7;

  assign _zz__zz_twiceE_sums_9_7 = (((_zz_twiceE_sums_9 & _zz_twiceE_sums_9_2) | (_zz_twiceE_sums_9 & _zz_twiceE_sums_9_5)) | (_zz_twiceE_sums_9_2 & _zz_twiceE_sums_9_5));
  assign _zz__zz_g_2 = (_zz_g <<< 1);
  assign _zz__zz_g_3 = (_zz_g_1 <<< 1);
  assign _zz__zz_g_4 = (_zz_g_2 <<< 2);
  assign _zz__zz_g_5 = (_zz_g_3 <<< 2);
  assign _zz__zz_g_6 = (_zz_g_4 <<< 4);
  assign _zz__zz_g_7 = (_zz_g_5 <<< 4);
  assign _zz__zz_g_7_1 = (_zz_g_6 <<< 8);
  assign _zz_g_8 = {_zz_g_9,{_zz_g_10,{_zz_g_11,{_zz_g_14,{_zz_g_17,{_zz_g_20,{_zz_g_23,{_zz_g_26,{_zz_g_29,_zz_g_32}}}}}}}}};
  assign _zz_g_9 = (twiceG_sums_9 + _zz_g_7[9]);
  assign _zz_g_10 = (twiceG_sums_8 + _zz_g_7[8]);
  assign _zz_g_11 = (twiceG_sums_7 + _zz_g_12);
  assign _zz_g_13 = _zz_g_7[7];
  assign _zz_g_12 = {31'd0, _zz_g_13};
  assign _zz_g_14 = (twiceG_sums_6 + _zz_g_15);
  assign _zz_g_16 = _zz_g_7[6];
  assign _zz_g_15 = {31'd0, _zz_g_16};
  assign _zz_g_17 = (twiceG_sums_5 + _zz_g_18);
  assign _zz_g_19 = _zz_g_7[5];
  assign _zz_g_18 = {31'd0, _zz_g_19};
  assign _zz_g_20 = (twiceG_sums_4 + _zz_g_21);
  assign _zz_g_22 = _zz_g_7[4];
  assign _zz_g_21 = {31'd0, _zz_g_22};
  assign _zz_g_23 = (twiceG_sums_3 + _zz_g_24);
  assign _zz_g_25 = _zz_g_7[3];
  assign _zz_g_24 = {31'd0, _zz_g_25};
  assign _zz_g_26 = (twiceG_sums_2 + _zz_g_27);
  assign _zz_g_28 = _zz_g_7[2];
  assign _zz_g_27 = {31'd0, _zz_g_28};
  assign _zz_g_29 = (twiceG_sums_1 + _zz_g_30);
  assign _zz_g_31 = _zz_g_7[1];
  assign _zz_g_30 = {31'd0, _zz_g_31};
  assign _zz_g_32 = (twiceG_sums_0 + _zz_g_33);
  assign _zz_g_34 = _zz_g_7[0];
  assign _zz_g_33 = {31'd0, _zz_g_34};
  assign _zz__zz_e_2 = (_zz_e <<< 1);
  assign _zz__zz_e_3 = (_zz_e_1 <<< 1);
  assign _zz__zz_e_4 = (_zz_e_2 <<< 2);
  assign _zz__zz_e_5 = (_zz_e_3 <<< 2);
  assign _zz__zz_e_6 = (_zz_e_4 <<< 4);
  assign _zz__zz_e_7 = (_zz_e_5 <<< 4);
  assign _zz__zz_e_7_1 = (_zz_e_6 <<< 8);
  assign _zz_e_8 = {_zz_e_9,{_zz_e_10,{_zz_e_11,{_zz_e_14,{_zz_e_17,{_zz_e_20,{_zz_e_23,{_zz_e_26,{_zz_e_29,_zz_e_32}}}}}}}}};
  assign _zz_e_9 = (twiceE_sums_9 + _zz_e_7[9]);
  assign _zz_e_10 = (twiceE_sums_8 + _zz_e_7[8]);
  assign _zz_e_11 = (twiceE_sums_7 + _zz_e_12);
  assign _zz_e_13 = _zz_e_7[7];
  assign _zz_e_12 = {31'd0, _zz_e_13};
  assign _zz_e_14 = (twiceE_sums_6 + _zz_e_15);
  assign _zz_e_16 = _zz_e_7[6];
  assign _zz_e_15 = {31'd0, _zz_e_16};
  assign _zz_e_17 = (twiceE_sums_5 + _zz_e_18);
  assign _zz_e_19 = _zz_e_7[5];
  assign _zz_e_18 = {31'd0, _zz_e_19};
  assign _zz_e_20 = (twiceE_sums_4 + _zz_e_21);
  assign _zz_e_22 = _zz_e_7[4];
  assign _zz_e_21 = {31'd0, _zz_e_22};
  assign _zz_e_23 = (twiceE_sums_3 + _zz_e_24);
  assign _zz_e_25 = _zz_e_7[3];
  assign _zz_e_24 = {31'd0, _zz_e_25};
  assign _zz_e_26 = (twiceE_sums_2 + _zz_e_27);
  assign _zz_e_28 = _zz_e_7[2];
  assign _zz_e_27 = {31'd0, _zz_e_28};
  assign _zz_e_29 = (twiceE_sums_1 + _zz_e_30);
  assign _zz_e_31 = _zz_e_7[1];
  assign _zz_e_30 = {31'd0, _zz_e_31};
  assign _zz_e_32 = (twiceE_sums_0 + _zz_e_33);
  assign _zz_e_34 = _zz_e_7[0];
  assign _zz_e_33 = {31'd0, _zz_e_34};
  assign _zz_delta = (- delta);
  assign _zz_delta_1 = ($signed(delta) + $signed(11'h001));
  assign odd = g[0];
  assign swap = (odd && (! delta[10]));
  assign addsModulus = (e[0] ^ (odd && d[0]));
  assign subtractsModulus = (addsModulus && (! e[256]));
  assign _zz_twiceG_sums_9 = {g[256],g};
  assign _zz_twiceG_sums_9_1 = (odd ? {f[256],f} : 258'h0);
  assign _zz_twiceG_sums_9_2 = (swap ? (~ _zz_twiceG_sums_9_1) : _zz_twiceG_sums_9_1);
  assign _zz_twiceG_sums_0 = _zz_twiceG_sums_9[256 : 0];
  assign _zz_twiceG_sums_0_1 = _zz_twiceG_sums_0[31 : 0];
  assign _zz_twiceG_sums_1 = _zz_twiceG_sums_0[63 : 32];
  assign _zz_twiceG_sums_2 = _zz_twiceG_sums_0[95 : 64];
  assign _zz_twiceG_sums_3 = _zz_twiceG_sums_0[127 : 96];
  assign _zz_twiceG_sums_4 = _zz_twiceG_sums_0[159 : 128];
  assign _zz_twiceG_sums_5 = _zz_twiceG_sums_0[191 : 160];
  assign _zz_twiceG_sums_6 = _zz_twiceG_sums_0[223 : 192];
  assign _zz_twiceG_sums_7 = _zz_twiceG_sums_0[255 : 224];
  assign _zz_twiceG_sums_8 = _zz_twiceG_sums_0[256 : 256];
  assign _zz_twiceG_sums_9_3 = _zz_twiceG_sums_9[257];
  assign _zz_twiceG_sums_0_2 = _zz_twiceG_sums_9_2[256 : 0];
  assign _zz_twiceG_sums_0_3 = _zz_twiceG_sums_0_2[31 : 0];
  assign _zz_twiceG_sums_1_1 = _zz_twiceG_sums_0_2[63 : 32];
  assign _zz_twiceG_sums_2_1 = _zz_twiceG_sums_0_2[95 : 64];
  assign _zz_twiceG_sums_3_1 = _zz_twiceG_sums_0_2[127 : 96];
  assign _zz_twiceG_sums_4_1 = _zz_twiceG_sums_0_2[159 : 128];
  assign _zz_twiceG_sums_5_1 = _zz_twiceG_sums_0_2[191 : 160];
  assign _zz_twiceG_sums_6_1 = _zz_twiceG_sums_0_2[223 : 192];
  assign _zz_twiceG_sums_7_1 = _zz_twiceG_sums_0_2[255 : 224];
  assign _zz_twiceG_sums_8_1 = _zz_twiceG_sums_0_2[256 : 256];
  assign _zz_twiceG_sums_9_4 = _zz_twiceG_sums_9_2[257];
  assign _zz_twiceG_sums_0_4 = ({1'b0,_zz_twiceG_sums_0_1} + {1'b0,_zz_twiceG_sums_0_3});
  always @(*) begin
    _zz_twiceG_generates[0] = _zz_twiceG_sums_0_4[32];
    _zz_twiceG_generates[1] = _zz_twiceG_sums_1_2[32];
    _zz_twiceG_generates[2] = _zz_twiceG_sums_2_2[32];
    _zz_twiceG_generates[3] = _zz_twiceG_sums_3_2[32];
    _zz_twiceG_generates[4] = _zz_twiceG_sums_4_2[32];
    _zz_twiceG_generates[5] = _zz_twiceG_sums_5_2[32];
    _zz_twiceG_generates[6] = _zz_twiceG_sums_6_2[32];
    _zz_twiceG_generates[7] = _zz_twiceG_sums_7_2[32];
    _zz_twiceG_generates[8] = _zz_twiceG_sums_8_2[1];
    _zz_twiceG_generates[9] = _zz_twiceG_sums_9_5[1];
  end

  always @(*) begin
    _zz_twiceG_propagates[0] = (&(_zz_twiceG_sums_0_1 ^ _zz_twiceG_sums_0_3));
    _zz_twiceG_propagates[1] = (&(_zz_twiceG_sums_1 ^ _zz_twiceG_sums_1_1));
    _zz_twiceG_propagates[2] = (&(_zz_twiceG_sums_2 ^ _zz_twiceG_sums_2_1));
    _zz_twiceG_propagates[3] = (&(_zz_twiceG_sums_3 ^ _zz_twiceG_sums_3_1));
    _zz_twiceG_propagates[4] = (&(_zz_twiceG_sums_4 ^ _zz_twiceG_sums_4_1));
    _zz_twiceG_propagates[5] = (&(_zz_twiceG_sums_5 ^ _zz_twiceG_sums_5_1));
    _zz_twiceG_propagates[6] = (&(_zz_twiceG_sums_6 ^ _zz_twiceG_sums_6_1));
    _zz_twiceG_propagates[7] = (&(_zz_twiceG_sums_7 ^ _zz_twiceG_sums_7_1));
    _zz_twiceG_propagates[8] = (&(_zz_twiceG_sums_8 ^ _zz_twiceG_sums_8_1));
    _zz_twiceG_propagates[9] = (&(_zz_twiceG_sums_9_3 ^ _zz_twiceG_sums_9_4));
  end

  assign _zz_twiceG_sums_1_2 = ({1'b0,_zz_twiceG_sums_1} + {1'b0,_zz_twiceG_sums_1_1});
  assign _zz_twiceG_sums_2_2 = ({1'b0,_zz_twiceG_sums_2} + {1'b0,_zz_twiceG_sums_2_1});
  assign _zz_twiceG_sums_3_2 = ({1'b0,_zz_twiceG_sums_3} + {1'b0,_zz_twiceG_sums_3_1});
  assign _zz_twiceG_sums_4_2 = ({1'b0,_zz_twiceG_sums_4} + {1'b0,_zz_twiceG_sums_4_1});
  assign _zz_twiceG_sums_5_2 = ({1'b0,_zz_twiceG_sums_5} + {1'b0,_zz_twiceG_sums_5_1});
  assign _zz_twiceG_sums_6_2 = ({1'b0,_zz_twiceG_sums_6} + {1'b0,_zz_twiceG_sums_6_1});
  assign _zz_twiceG_sums_7_2 = ({1'b0,_zz_twiceG_sums_7} + {1'b0,_zz_twiceG_sums_7_1});
  assign _zz_twiceG_sums_8_2 = ({1'b0,_zz_twiceG_sums_8} + {1'b0,_zz_twiceG_sums_8_1});
  assign _zz_twiceG_sums_9_5 = ({1'b0,_zz_twiceG_sums_9_3} + {1'b0,_zz_twiceG_sums_9_4});
  assign _zz_twiceE_sums_9 = {e[256],e};
  assign _zz_twiceE_sums_9_1 = (odd ? {d[256],d} : 258'h0);
  assign _zz_twiceE_sums_9_2 = (swap ? (~ _zz_twiceE_sums_9_1) : _zz_twiceE_sums_9_1);
  assign _zz_twiceE_sums_9_3 = {1'd0, modulus};
  assign _zz_twiceE_sums_9_4 = (addsModulus ? {_zz_twiceE_sums_9_3[256],_zz_twiceE_sums_9_3} : 258'h0);
  assign _zz_twiceE_sums_9_5 = (subtractsModulus ? (~ _zz_twiceE_sums_9_4) : _zz_twiceE_sums_9_4);
  assign _zz_twiceE_sums_9_6 = ((_zz_twiceE_sums_9 ^ _zz_twiceE_sums_9_2) ^ _zz_twiceE_sums_9_5);
  assign _zz_twiceE_sums_9_7 = {_zz__zz_twiceE_sums_9_7[256 : 0],swap};
  assign _zz_twiceE_sums_0 = _zz_twiceE_sums_9_6[256 : 0];
  assign _zz_twiceE_sums_0_1 = _zz_twiceE_sums_0[31 : 0];
  assign _zz_twiceE_sums_1 = _zz_twiceE_sums_0[63 : 32];
  assign _zz_twiceE_sums_2 = _zz_twiceE_sums_0[95 : 64];
  assign _zz_twiceE_sums_3 = _zz_twiceE_sums_0[127 : 96];
  assign _zz_twiceE_sums_4 = _zz_twiceE_sums_0[159 : 128];
  assign _zz_twiceE_sums_5 = _zz_twiceE_sums_0[191 : 160];
  assign _zz_twiceE_sums_6 = _zz_twiceE_sums_0[223 : 192];
  assign _zz_twiceE_sums_7 = _zz_twiceE_sums_0[255 : 224];
  assign _zz_twiceE_sums_8 = _zz_twiceE_sums_0[256 : 256];
  assign _zz_twiceE_sums_9_8 = _zz_twiceE_sums_9_6[257];
  assign _zz_twiceE_sums_0_2 = _zz_twiceE_sums_9_7[256 : 0];
  assign _zz_twiceE_sums_0_3 = _zz_twiceE_sums_0_2[31 : 0];
  assign _zz_twiceE_sums_1_1 = _zz_twiceE_sums_0_2[63 : 32];
  assign _zz_twiceE_sums_2_1 = _zz_twiceE_sums_0_2[95 : 64];
  assign _zz_twiceE_sums_3_1 = _zz_twiceE_sums_0_2[127 : 96];
  assign _zz_twiceE_sums_4_1 = _zz_twiceE_sums_0_2[159 : 128];
  assign _zz_twiceE_sums_5_1 = _zz_twiceE_sums_0_2[191 : 160];
  assign _zz_twiceE_sums_6_1 = _zz_twiceE_sums_0_2[223 : 192];
  assign _zz_twiceE_sums_7_1 = _zz_twiceE_sums_0_2[255 : 224];
  assign _zz_twiceE_sums_8_1 = _zz_twiceE_sums_0_2[256 : 256];
  assign _zz_twiceE_sums_9_9 = _zz_twiceE_sums_9_7[257];
  assign _zz_twiceE_sums_0_4 = ({1'b0,_zz_twiceE_sums_0_1} + {1'b0,_zz_twiceE_sums_0_3});
  always @(*) begin
    _zz_twiceE_generates[0] = _zz_twiceE_sums_0_4[32];
    _zz_twiceE_generates[1] = _zz_twiceE_sums_1_2[32];
    _zz_twiceE_generates[2] = _zz_twiceE_sums_2_2[32];
    _zz_twiceE_generates[3] = _zz_twiceE_sums_3_2[32];
    _zz_twiceE_generates[4] = _zz_twiceE_sums_4_2[32];
    _zz_twiceE_generates[5] = _zz_twiceE_sums_5_2[32];
    _zz_twiceE_generates[6] = _zz_twiceE_sums_6_2[32];
    _zz_twiceE_generates[7] = _zz_twiceE_sums_7_2[32];
    _zz_twiceE_generates[8] = _zz_twiceE_sums_8_2[1];
    _zz_twiceE_generates[9] = _zz_twiceE_sums_9_10[1];
  end

  always @(*) begin
    _zz_twiceE_propagates[0] = (&(_zz_twiceE_sums_0_1 ^ _zz_twiceE_sums_0_3));
    _zz_twiceE_propagates[1] = (&(_zz_twiceE_sums_1 ^ _zz_twiceE_sums_1_1));
    _zz_twiceE_propagates[2] = (&(_zz_twiceE_sums_2 ^ _zz_twiceE_sums_2_1));
    _zz_twiceE_propagates[3] = (&(_zz_twiceE_sums_3 ^ _zz_twiceE_sums_3_1));
    _zz_twiceE_propagates[4] = (&(_zz_twiceE_sums_4 ^ _zz_twiceE_sums_4_1));
    _zz_twiceE_propagates[5] = (&(_zz_twiceE_sums_5 ^ _zz_twiceE_sums_5_1));
    _zz_twiceE_propagates[6] = (&(_zz_twiceE_sums_6 ^ _zz_twiceE_sums_6_1));
    _zz_twiceE_propagates[7] = (&(_zz_twiceE_sums_7 ^ _zz_twiceE_sums_7_1));
    _zz_twiceE_propagates[8] = (&(_zz_twiceE_sums_8 ^ _zz_twiceE_sums_8_1));
    _zz_twiceE_propagates[9] = (&(_zz_twiceE_sums_9_8 ^ _zz_twiceE_sums_9_9));
  end

  assign _zz_twiceE_sums_1_2 = ({1'b0,_zz_twiceE_sums_1} + {1'b0,_zz_twiceE_sums_1_1});
  assign _zz_twiceE_sums_2_2 = ({1'b0,_zz_twiceE_sums_2} + {1'b0,_zz_twiceE_sums_2_1});
  assign _zz_twiceE_sums_3_2 = ({1'b0,_zz_twiceE_sums_3} + {1'b0,_zz_twiceE_sums_3_1});
  assign _zz_twiceE_sums_4_2 = ({1'b0,_zz_twiceE_sums_4} + {1'b0,_zz_twiceE_sums_4_1});
  assign _zz_twiceE_sums_5_2 = ({1'b0,_zz_twiceE_sums_5} + {1'b0,_zz_twiceE_sums_5_1});
  assign _zz_twiceE_sums_6_2 = ({1'b0,_zz_twiceE_sums_6} + {1'b0,_zz_twiceE_sums_6_1});
  assign _zz_twiceE_sums_7_2 = ({1'b0,_zz_twiceE_sums_7} + {1'b0,_zz_twiceE_sums_7_1});
  assign _zz_twiceE_sums_8_2 = ({1'b0,_zz_twiceE_sums_8} + {1'b0,_zz_twiceE_sums_8_1});
  assign _zz_twiceE_sums_9_10 = ({1'b0,_zz_twiceE_sums_9_8} + {1'b0,_zz_twiceE_sums_9_9});
  assign _zz_g = {twiceG_generates[8 : 0],twiceG_carryIn};
  assign _zz_g_1 = (twiceG_propagates <<< 1);
  assign _zz_g_2 = (_zz_g | (_zz_g_1 & _zz__zz_g_2));
  assign _zz_g_3 = (_zz_g_1 & _zz__zz_g_3);
  assign _zz_g_4 = (_zz_g_2 | (_zz_g_3 & _zz__zz_g_4));
  assign _zz_g_5 = (_zz_g_3 & _zz__zz_g_5);
  assign _zz_g_6 = (_zz_g_4 | (_zz_g_5 & _zz__zz_g_6));
  assign _zz_g_7 = (_zz_g_6 | ((_zz_g_5 & _zz__zz_g_7) & _zz__zz_g_7_1));
  assign _zz_e = {twiceE_generates[8 : 0],twiceE_carryIn};
  assign _zz_e_1 = (twiceE_propagates <<< 1);
  assign _zz_e_2 = (_zz_e | (_zz_e_1 & _zz__zz_e_2));
  assign _zz_e_3 = (_zz_e_1 & _zz__zz_e_3);
  assign _zz_e_4 = (_zz_e_2 | (_zz_e_3 & _zz__zz_e_4));
  assign _zz_e_5 = (_zz_e_3 & _zz__zz_e_5);
  assign _zz_e_6 = (_zz_e_4 | (_zz_e_5 & _zz__zz_e_6));
  assign _zz_e_7 = (_zz_e_6 | ((_zz_e_5 & _zz__zz_e_7) & _zz__zz_e_7_1));
  assign io_result_a = ((! f[256]) ? d : 257'h0);
  assign io_result_b = (f[256] ? d : 257'h0);
  assign io_result_subtract = 1'b1;
  always @(posedge clk) begin
    if(io_start) begin
      modulus <= io_modulus;
    end
    twiceG_sums_0 <= _zz_twiceG_sums_0_4[31:0];
    twiceG_sums_1 <= _zz_twiceG_sums_1_2[31:0];
    twiceG_sums_2 <= _zz_twiceG_sums_2_2[31:0];
    twiceG_sums_3 <= _zz_twiceG_sums_3_2[31:0];
    twiceG_sums_4 <= _zz_twiceG_sums_4_2[31:0];
    twiceG_sums_5 <= _zz_twiceG_sums_5_2[31:0];
    twiceG_sums_6 <= _zz_twiceG_sums_6_2[31:0];
    twiceG_sums_7 <= _zz_twiceG_sums_7_2[31:0];
    twiceG_sums_8 <= _zz_twiceG_sums_8_2[0:0];
    twiceG_sums_9 <= _zz_twiceG_sums_9_5[0:0];
    twiceG_generates <= _zz_twiceG_generates;
    twiceG_propagates <= _zz_twiceG_propagates;
    twiceG_carryIn <= swap;
    twiceE_sums_0 <= _zz_twiceE_sums_0_4[31:0];
    twiceE_sums_1 <= _zz_twiceE_sums_1_2[31:0];
    twiceE_sums_2 <= _zz_twiceE_sums_2_2[31:0];
    twiceE_sums_3 <= _zz_twiceE_sums_3_2[31:0];
    twiceE_sums_4 <= _zz_twiceE_sums_4_2[31:0];
    twiceE_sums_5 <= _zz_twiceE_sums_5_2[31:0];
    twiceE_sums_6 <= _zz_twiceE_sums_6_2[31:0];
    twiceE_sums_7 <= _zz_twiceE_sums_7_2[31:0];
    twiceE_sums_8 <= _zz_twiceE_sums_8_2[0:0];
    twiceE_sums_9 <= _zz_twiceE_sums_9_10[0:0];
    twiceE_generates <= _zz_twiceE_generates;
    twiceE_propagates <= _zz_twiceE_propagates;
    twiceE_carryIn <= subtractsModulus;
    finishing <= (! finishing);
    if(finishing) begin
      g <= _zz_g_8[257 : 1];
      e <= _zz_e_8[257 : 1];
    end else begin
      delta <= (swap ? _zz_delta : _zz_delta_1);
      if(swap) begin
        f <= g;
        d <= e;
      end
    end
    if(io_start) begin
      f <= {1'd0, io_modulus};
      g <= {1'd0, io_x};
      e <= 257'h00000000000000000000000000000000000000000000000000000000000000001;
    end
    if((io_start || (! io_active))) begin
      d <= 257'h0;
      delta <= 11'h0;
      finishing <= 1'b0;
    end
    if((! io_active)) begin
      f <= 257'h0;
      g <= 257'h0;
      e <= 257'h0;
    end
  end


endmodule

module ecc19_standard_FabricMultiplier (
  input  wire          io_active,
  input  wire          io_start,
  input  wire [255:0]  io_a,
  input  wire [255:0]  io_b,
  input  wire [255:0]  io_moduli_0_modulus,
  input  wire [255:0]  io_moduli_0_negatedInverse,
  input  wire [255:0]  io_moduli_1_modulus,
  input  wire [255:0]  io_moduli_1_negatedInverse,
  input  wire [0:0]    io_choice,
  input  wire [255:0]  io_chosenModulus,
  output wire [256:0]  io_result_a,
  output wire [256:0]  io_result_b,
  output wire          io_result_subtract,
  input  wire          clk,
  input  wire          reset
);

  wire       [15:0]   _zz__zz_laterDigits_0_1;
  wire       [15:0]   _zz__zz_laterDigits_0_1_1;
  wire       [95:0]   _zz__zz_laterDigits_0_1_2;
  wire       [4:0]    _zz_position;
  wire       [15:0]   _zz_digit_1;
  wire       [289:0]  _zz__zz_factor_0_once;
  wire       [287:0]  _zz__zz_factor_0_once_1;
  wire       [58:0]   _zz_factor_0_thrice;
  wire       [58:0]   _zz_factor_0_thrice_1;
  wire       [57:0]   _zz_factor_0_thrice_2;
  wire       [58:0]   _zz_factor_1_thrice;
  wire       [58:0]   _zz_factor_1_thrice_1;
  wire       [57:0]   _zz_factor_1_thrice_2;
  wire       [58:0]   _zz_factor_2_thrice;
  wire       [58:0]   _zz_factor_2_thrice_1;
  wire       [57:0]   _zz_factor_2_thrice_2;
  wire       [58:0]   _zz_factor_3_thrice;
  wire       [58:0]   _zz_factor_3_thrice_1;
  wire       [57:0]   _zz_factor_3_thrice_2;
  wire       [58:0]   _zz_factor_4_thrice;
  wire       [58:0]   _zz_factor_4_thrice_1;
  wire       [57:0]   _zz_factor_4_thrice_2;
  wire       [1:0]    _zz_42;
  wire       [58:0]   _zz__zz_lowProducts_0;
  wire       [58:0]   _zz__zz_lowProducts_0_1;
  wire       [61:0]   _zz__zz_lowProducts_0_2;
  wire       [60:0]   _zz__zz_lowProducts_0_2_1;
  wire       [57:0]   _zz__zz_lowProducts_0_2_2;
  wire       [60:0]   _zz__zz_lowProducts_0_2_3;
  wire       [1:0]    _zz__zz_lowProducts_0_2_4;
  wire       [58:0]   _zz__zz_lowProducts_0_3;
  wire       [61:0]   _zz__zz_lowProducts_0_4;
  wire       [60:0]   _zz__zz_lowProducts_0_4_1;
  wire       [58:0]   _zz__zz_lowProducts_0_4_2;
  wire       [60:0]   _zz__zz_lowProducts_0_4_3;
  wire       [3:0]    _zz__zz_lowProducts_0_4_4;
  wire       [58:0]   _zz__zz_lowProducts_0_5;
  wire       [1:0]    _zz_43;
  wire       [58:0]   _zz__zz_lowProducts_1;
  wire       [58:0]   _zz__zz_lowProducts_1_1;
  wire       [61:0]   _zz__zz_lowProducts_1_2;
  wire       [60:0]   _zz__zz_lowProducts_1_2_1;
  wire       [57:0]   _zz__zz_lowProducts_1_2_2;
  wire       [60:0]   _zz__zz_lowProducts_1_2_3;
  wire       [1:0]    _zz__zz_lowProducts_1_2_4;
  wire       [58:0]   _zz__zz_lowProducts_1_3;
  wire       [61:0]   _zz__zz_lowProducts_1_4;
  wire       [60:0]   _zz__zz_lowProducts_1_4_1;
  wire       [58:0]   _zz__zz_lowProducts_1_4_2;
  wire       [60:0]   _zz__zz_lowProducts_1_4_3;
  wire       [3:0]    _zz__zz_lowProducts_1_4_4;
  wire       [58:0]   _zz__zz_lowProducts_1_5;
  wire       [1:0]    _zz_44;
  wire       [58:0]   _zz__zz_lowProducts_2;
  wire       [58:0]   _zz__zz_lowProducts_2_1;
  wire       [61:0]   _zz__zz_lowProducts_2_2;
  wire       [60:0]   _zz__zz_lowProducts_2_2_1;
  wire       [57:0]   _zz__zz_lowProducts_2_2_2;
  wire       [60:0]   _zz__zz_lowProducts_2_2_3;
  wire       [1:0]    _zz__zz_lowProducts_2_2_4;
  wire       [58:0]   _zz__zz_lowProducts_2_3;
  wire       [61:0]   _zz__zz_lowProducts_2_4;
  wire       [60:0]   _zz__zz_lowProducts_2_4_1;
  wire       [58:0]   _zz__zz_lowProducts_2_4_2;
  wire       [60:0]   _zz__zz_lowProducts_2_4_3;
  wire       [3:0]    _zz__zz_lowProducts_2_4_4;
  wire       [58:0]   _zz__zz_lowProducts_2_5;
  wire       [1:0]    _zz_45;
  wire       [58:0]   _zz__zz_lowProducts_3;
  wire       [58:0]   _zz__zz_lowProducts_3_1;
  wire       [61:0]   _zz__zz_lowProducts_3_2;
  wire       [60:0]   _zz__zz_lowProducts_3_2_1;
  wire       [57:0]   _zz__zz_lowProducts_3_2_2;
  wire       [60:0]   _zz__zz_lowProducts_3_2_3;
  wire       [1:0]    _zz__zz_lowProducts_3_2_4;
  wire       [58:0]   _zz__zz_lowProducts_3_3;
  wire       [61:0]   _zz__zz_lowProducts_3_4;
  wire       [60:0]   _zz__zz_lowProducts_3_4_1;
  wire       [58:0]   _zz__zz_lowProducts_3_4_2;
  wire       [60:0]   _zz__zz_lowProducts_3_4_3;
  wire       [3:0]    _zz__zz_lowProducts_3_4_4;
  wire       [58:0]   _zz__zz_lowProducts_3_5;
  wire       [1:0]    _zz_46;
  wire       [58:0]   _zz__zz_lowProducts_4;
  wire       [58:0]   _zz__zz_lowProducts_4_1;
  wire       [61:0]   _zz__zz_lowProducts_4_2;
  wire       [60:0]   _zz__zz_lowProducts_4_2_1;
  wire       [57:0]   _zz__zz_lowProducts_4_2_2;
  wire       [60:0]   _zz__zz_lowProducts_4_2_3;
  wire       [1:0]    _zz__zz_lowProducts_4_2_4;
  wire       [58:0]   _zz__zz_lowProducts_4_3;
  wire       [61:0]   _zz__zz_lowProducts_4_4;
  wire       [60:0]   _zz__zz_lowProducts_4_4_1;
  wire       [58:0]   _zz__zz_lowProducts_4_4_2;
  wire       [60:0]   _zz__zz_lowProducts_4_4_3;
  wire       [3:0]    _zz__zz_lowProducts_4_4_4;
  wire       [58:0]   _zz__zz_lowProducts_4_5;
  wire       [66:0]   _zz_lowProducts_0_6;
  wire       [61:0]   _zz_lowProducts_0_7;
  wire       [60:0]   _zz_lowProducts_0_8;
  wire       [58:0]   _zz_lowProducts_0_9;
  wire       [60:0]   _zz_lowProducts_0_10;
  wire       [5:0]    _zz_lowProducts_0_11;
  wire       [66:0]   _zz_lowProducts_1_6;
  wire       [61:0]   _zz_lowProducts_1_7;
  wire       [60:0]   _zz_lowProducts_1_8;
  wire       [58:0]   _zz_lowProducts_1_9;
  wire       [60:0]   _zz_lowProducts_1_10;
  wire       [5:0]    _zz_lowProducts_1_11;
  wire       [66:0]   _zz_lowProducts_2_6;
  wire       [61:0]   _zz_lowProducts_2_7;
  wire       [60:0]   _zz_lowProducts_2_8;
  wire       [58:0]   _zz_lowProducts_2_9;
  wire       [60:0]   _zz_lowProducts_2_10;
  wire       [5:0]    _zz_lowProducts_2_11;
  wire       [66:0]   _zz_lowProducts_3_6;
  wire       [61:0]   _zz_lowProducts_3_7;
  wire       [60:0]   _zz_lowProducts_3_8;
  wire       [58:0]   _zz_lowProducts_3_9;
  wire       [60:0]   _zz_lowProducts_3_10;
  wire       [5:0]    _zz_lowProducts_3_11;
  wire       [66:0]   _zz_lowProducts_4_6;
  wire       [61:0]   _zz_lowProducts_4_7;
  wire       [60:0]   _zz_lowProducts_4_8;
  wire       [58:0]   _zz_lowProducts_4_9;
  wire       [60:0]   _zz_lowProducts_4_10;
  wire       [5:0]    _zz_lowProducts_4_11;
  wire       [58:0]   _zz__zz_products_0;
  wire       [61:0]   _zz__zz_products_0_1;
  wire       [60:0]   _zz__zz_products_0_1_1;
  wire       [57:0]   _zz__zz_products_0_1_2;
  wire       [60:0]   _zz__zz_products_0_1_3;
  wire       [7:0]    _zz__zz_products_0_1_4;
  wire       [58:0]   _zz__zz_products_0_2;
  wire       [61:0]   _zz__zz_products_0_3;
  wire       [60:0]   _zz__zz_products_0_3_1;
  wire       [58:0]   _zz__zz_products_0_3_2;
  wire       [60:0]   _zz__zz_products_0_3_3;
  wire       [9:0]    _zz__zz_products_0_3_4;
  wire       [58:0]   _zz__zz_products_0_4;
  wire       [61:0]   _zz__zz_products_0_5;
  wire       [60:0]   _zz__zz_products_0_5_1;
  wire       [58:0]   _zz__zz_products_0_5_2;
  wire       [60:0]   _zz__zz_products_0_5_3;
  wire       [11:0]   _zz__zz_products_0_5_4;
  wire       [58:0]   _zz__zz_products_0_6;
  wire       [58:0]   _zz__zz_products_1;
  wire       [61:0]   _zz__zz_products_1_1;
  wire       [60:0]   _zz__zz_products_1_1_1;
  wire       [57:0]   _zz__zz_products_1_1_2;
  wire       [60:0]   _zz__zz_products_1_1_3;
  wire       [7:0]    _zz__zz_products_1_1_4;
  wire       [58:0]   _zz__zz_products_1_2;
  wire       [61:0]   _zz__zz_products_1_3;
  wire       [60:0]   _zz__zz_products_1_3_1;
  wire       [58:0]   _zz__zz_products_1_3_2;
  wire       [60:0]   _zz__zz_products_1_3_3;
  wire       [9:0]    _zz__zz_products_1_3_4;
  wire       [58:0]   _zz__zz_products_1_4;
  wire       [61:0]   _zz__zz_products_1_5;
  wire       [60:0]   _zz__zz_products_1_5_1;
  wire       [58:0]   _zz__zz_products_1_5_2;
  wire       [60:0]   _zz__zz_products_1_5_3;
  wire       [11:0]   _zz__zz_products_1_5_4;
  wire       [58:0]   _zz__zz_products_1_6;
  wire       [58:0]   _zz__zz_products_2;
  wire       [61:0]   _zz__zz_products_2_1;
  wire       [60:0]   _zz__zz_products_2_1_1;
  wire       [57:0]   _zz__zz_products_2_1_2;
  wire       [60:0]   _zz__zz_products_2_1_3;
  wire       [7:0]    _zz__zz_products_2_1_4;
  wire       [58:0]   _zz__zz_products_2_2;
  wire       [61:0]   _zz__zz_products_2_3;
  wire       [60:0]   _zz__zz_products_2_3_1;
  wire       [58:0]   _zz__zz_products_2_3_2;
  wire       [60:0]   _zz__zz_products_2_3_3;
  wire       [9:0]    _zz__zz_products_2_3_4;
  wire       [58:0]   _zz__zz_products_2_4;
  wire       [61:0]   _zz__zz_products_2_5;
  wire       [60:0]   _zz__zz_products_2_5_1;
  wire       [58:0]   _zz__zz_products_2_5_2;
  wire       [60:0]   _zz__zz_products_2_5_3;
  wire       [11:0]   _zz__zz_products_2_5_4;
  wire       [58:0]   _zz__zz_products_2_6;
  wire       [58:0]   _zz__zz_products_3;
  wire       [61:0]   _zz__zz_products_3_1;
  wire       [60:0]   _zz__zz_products_3_1_1;
  wire       [57:0]   _zz__zz_products_3_1_2;
  wire       [60:0]   _zz__zz_products_3_1_3;
  wire       [7:0]    _zz__zz_products_3_1_4;
  wire       [58:0]   _zz__zz_products_3_2;
  wire       [61:0]   _zz__zz_products_3_3;
  wire       [60:0]   _zz__zz_products_3_3_1;
  wire       [58:0]   _zz__zz_products_3_3_2;
  wire       [60:0]   _zz__zz_products_3_3_3;
  wire       [9:0]    _zz__zz_products_3_3_4;
  wire       [58:0]   _zz__zz_products_3_4;
  wire       [61:0]   _zz__zz_products_3_5;
  wire       [60:0]   _zz__zz_products_3_5_1;
  wire       [58:0]   _zz__zz_products_3_5_2;
  wire       [60:0]   _zz__zz_products_3_5_3;
  wire       [11:0]   _zz__zz_products_3_5_4;
  wire       [58:0]   _zz__zz_products_3_6;
  wire       [58:0]   _zz__zz_products_4;
  wire       [61:0]   _zz__zz_products_4_1;
  wire       [60:0]   _zz__zz_products_4_1_1;
  wire       [57:0]   _zz__zz_products_4_1_2;
  wire       [60:0]   _zz__zz_products_4_1_3;
  wire       [7:0]    _zz__zz_products_4_1_4;
  wire       [58:0]   _zz__zz_products_4_2;
  wire       [61:0]   _zz__zz_products_4_3;
  wire       [60:0]   _zz__zz_products_4_3_1;
  wire       [58:0]   _zz__zz_products_4_3_2;
  wire       [60:0]   _zz__zz_products_4_3_3;
  wire       [9:0]    _zz__zz_products_4_3_4;
  wire       [58:0]   _zz__zz_products_4_4;
  wire       [61:0]   _zz__zz_products_4_5;
  wire       [60:0]   _zz__zz_products_4_5_1;
  wire       [58:0]   _zz__zz_products_4_5_2;
  wire       [60:0]   _zz__zz_products_4_5_3;
  wire       [11:0]   _zz__zz_products_4_5_4;
  wire       [58:0]   _zz__zz_products_4_6;
  wire       [74:0]   _zz_products_0_7;
  wire       [61:0]   _zz_products_0_8;
  wire       [60:0]   _zz_products_0_9;
  wire       [58:0]   _zz_products_0_10;
  wire       [60:0]   _zz_products_0_11;
  wire       [13:0]   _zz_products_0_12;
  wire       [74:0]   _zz_products_1_7;
  wire       [61:0]   _zz_products_1_8;
  wire       [60:0]   _zz_products_1_9;
  wire       [58:0]   _zz_products_1_10;
  wire       [60:0]   _zz_products_1_11;
  wire       [13:0]   _zz_products_1_12;
  wire       [74:0]   _zz_products_2_7;
  wire       [61:0]   _zz_products_2_8;
  wire       [60:0]   _zz_products_2_9;
  wire       [58:0]   _zz_products_2_10;
  wire       [60:0]   _zz_products_2_11;
  wire       [13:0]   _zz_products_2_12;
  wire       [74:0]   _zz_products_3_7;
  wire       [61:0]   _zz_products_3_8;
  wire       [60:0]   _zz_products_3_9;
  wire       [58:0]   _zz_products_3_10;
  wire       [60:0]   _zz_products_3_11;
  wire       [13:0]   _zz_products_3_12;
  wire       [74:0]   _zz_products_4_7;
  wire       [61:0]   _zz_products_4_8;
  wire       [60:0]   _zz_products_4_9;
  wire       [58:0]   _zz_products_4_10;
  wire       [60:0]   _zz_products_4_11;
  wire       [13:0]   _zz_products_4_12;
  wire       [289:0]  _zz__zz_modulus_0_once;
  wire       [58:0]   _zz_modulus_0_thrice;
  wire       [58:0]   _zz_modulus_0_thrice_1;
  wire       [57:0]   _zz_modulus_0_thrice_2;
  wire       [58:0]   _zz_modulus_1_thrice;
  wire       [58:0]   _zz_modulus_1_thrice_1;
  wire       [57:0]   _zz_modulus_1_thrice_2;
  wire       [58:0]   _zz_modulus_2_thrice;
  wire       [58:0]   _zz_modulus_2_thrice_1;
  wire       [57:0]   _zz_modulus_2_thrice_2;
  wire       [58:0]   _zz_modulus_3_thrice;
  wire       [58:0]   _zz_modulus_3_thrice_1;
  wire       [57:0]   _zz_modulus_3_thrice_2;
  wire       [58:0]   _zz_modulus_4_thrice;
  wire       [58:0]   _zz_modulus_4_thrice_1;
  wire       [57:0]   _zz_modulus_4_thrice_2;
  wire       [255:0]  _zz__zz_negatedInverse_once;
  reg        [255:0]  _zz__zz_negatedInverse_once_1;
  wire       [32:0]   _zz_negatedInverse_thrice;
  wire       [32:0]   _zz_negatedInverse_thrice_1;
  wire       [31:0]   _zz_negatedInverse_thrice_2;
  wire       [58:0]   _zz__zz_sums_0;
  wire       [61:0]   _zz__zz_sums_0_1;
  wire       [60:0]   _zz__zz_sums_0_1_1;
  wire       [59:0]   _zz__zz_sums_0_1_2;
  wire       [59:0]   _zz__zz_sums_0_1_3;
  wire       [17:0]   _zz__zz_sums_0_1_4;
  wire       [17:0]   _zz__zz_sums_0_1_5;
  wire       [15:0]   _zz__zz_sums_0_1_6;
  wire       [41:0]   _zz__zz_sums_0_1_7;
  wire       [60:0]   _zz__zz_sums_0_1_8;
  wire       [58:0]   _zz__zz_sums_0_2;
  wire       [61:0]   _zz__zz_sums_0_3;
  wire       [60:0]   _zz__zz_sums_0_3_1;
  wire       [58:0]   _zz__zz_sums_0_3_2;
  wire       [60:0]   _zz__zz_sums_0_3_3;
  wire       [1:0]    _zz__zz_sums_0_3_4;
  wire       [58:0]   _zz__zz_sums_0_4;
  wire       [58:0]   _zz__zz_sums_0_5;
  wire       [69:0]   _zz__zz_sums_0_6;
  wire       [68:0]   _zz__zz_sums_0_6_1;
  wire       [67:0]   _zz__zz_sums_0_6_2;
  wire       [68:0]   _zz__zz_sums_0_6_3;
  wire       [5:0]    _zz__zz_sums_0_6_4;
  wire       [58:0]   _zz__zz_sums_0_7;
  wire       [75:0]   _zz__zz_sums_0_8;
  wire       [68:0]   _zz__zz_sums_0_8_1;
  wire       [67:0]   _zz__zz_sums_0_8_2;
  wire       [66:0]   _zz__zz_sums_0_8_3;
  wire       [67:0]   _zz__zz_sums_0_8_4;
  wire       [7:0]    _zz__zz_sums_0_8_5;
  wire       [1:0]    _zz_47;
  wire       [58:0]   _zz__zz_sums_0_9;
  wire       [58:0]   _zz__zz_sums_0_10;
  wire       [61:0]   _zz__zz_sums_0_11;
  wire       [60:0]   _zz__zz_sums_0_11_1;
  wire       [57:0]   _zz__zz_sums_0_11_2;
  wire       [60:0]   _zz__zz_sums_0_11_3;
  wire       [1:0]    _zz__zz_sums_0_11_4;
  wire       [58:0]   _zz__zz_sums_0_12;
  wire       [76:0]   _zz__zz_sums_0_13;
  wire       [65:0]   _zz__zz_sums_0_13_1;
  wire       [65:0]   _zz__zz_sums_0_13_2;
  wire       [64:0]   _zz__zz_sums_0_13_3;
  wire       [63:0]   _zz__zz_sums_0_13_4;
  wire       [64:0]   _zz__zz_sums_0_13_5;
  wire       [61:0]   _zz__zz_sums_0_13_6;
  wire       [60:0]   _zz__zz_sums_0_13_7;
  wire       [58:0]   _zz__zz_sums_0_13_8;
  wire       [60:0]   _zz__zz_sums_0_13_9;
  wire       [3:0]    _zz__zz_sums_0_13_10;
  wire       [9:0]    _zz__zz_sums_0_13_11;
  wire       [76:0]   _zz__zz_sums_0_13_12;
  wire       [65:0]   _zz__zz_sums_0_13_13;
  wire       [61:0]   _zz__zz_sums_0_13_14;
  wire       [60:0]   _zz__zz_sums_0_13_15;
  wire       [58:0]   _zz__zz_sums_0_13_16;
  wire       [60:0]   _zz__zz_sums_0_13_17;
  wire       [3:0]    _zz__zz_sums_0_13_18;
  wire       [58:0]   _zz__zz_sums_1;
  wire       [61:0]   _zz__zz_sums_1_1;
  wire       [60:0]   _zz__zz_sums_1_1_1;
  wire       [59:0]   _zz__zz_sums_1_1_2;
  wire       [59:0]   _zz__zz_sums_1_1_3;
  wire       [17:0]   _zz__zz_sums_1_1_4;
  wire       [17:0]   _zz__zz_sums_1_1_5;
  wire       [15:0]   _zz__zz_sums_1_1_6;
  wire       [41:0]   _zz__zz_sums_1_1_7;
  wire       [60:0]   _zz__zz_sums_1_1_8;
  wire       [58:0]   _zz__zz_sums_1_2;
  wire       [61:0]   _zz__zz_sums_1_3;
  wire       [60:0]   _zz__zz_sums_1_3_1;
  wire       [58:0]   _zz__zz_sums_1_3_2;
  wire       [60:0]   _zz__zz_sums_1_3_3;
  wire       [1:0]    _zz__zz_sums_1_3_4;
  wire       [58:0]   _zz__zz_sums_1_4;
  wire       [58:0]   _zz__zz_sums_1_5;
  wire       [69:0]   _zz__zz_sums_1_6;
  wire       [68:0]   _zz__zz_sums_1_6_1;
  wire       [67:0]   _zz__zz_sums_1_6_2;
  wire       [68:0]   _zz__zz_sums_1_6_3;
  wire       [5:0]    _zz__zz_sums_1_6_4;
  wire       [58:0]   _zz__zz_sums_1_7;
  wire       [75:0]   _zz__zz_sums_1_8;
  wire       [68:0]   _zz__zz_sums_1_8_1;
  wire       [67:0]   _zz__zz_sums_1_8_2;
  wire       [66:0]   _zz__zz_sums_1_8_3;
  wire       [67:0]   _zz__zz_sums_1_8_4;
  wire       [7:0]    _zz__zz_sums_1_8_5;
  wire       [1:0]    _zz_48;
  wire       [58:0]   _zz__zz_sums_1_9;
  wire       [58:0]   _zz__zz_sums_1_10;
  wire       [61:0]   _zz__zz_sums_1_11;
  wire       [60:0]   _zz__zz_sums_1_11_1;
  wire       [57:0]   _zz__zz_sums_1_11_2;
  wire       [60:0]   _zz__zz_sums_1_11_3;
  wire       [1:0]    _zz__zz_sums_1_11_4;
  wire       [58:0]   _zz__zz_sums_1_12;
  wire       [76:0]   _zz__zz_sums_1_13;
  wire       [65:0]   _zz__zz_sums_1_13_1;
  wire       [65:0]   _zz__zz_sums_1_13_2;
  wire       [64:0]   _zz__zz_sums_1_13_3;
  wire       [63:0]   _zz__zz_sums_1_13_4;
  wire       [64:0]   _zz__zz_sums_1_13_5;
  wire       [61:0]   _zz__zz_sums_1_13_6;
  wire       [60:0]   _zz__zz_sums_1_13_7;
  wire       [58:0]   _zz__zz_sums_1_13_8;
  wire       [60:0]   _zz__zz_sums_1_13_9;
  wire       [3:0]    _zz__zz_sums_1_13_10;
  wire       [9:0]    _zz__zz_sums_1_13_11;
  wire       [76:0]   _zz__zz_sums_1_13_12;
  wire       [65:0]   _zz__zz_sums_1_13_13;
  wire       [61:0]   _zz__zz_sums_1_13_14;
  wire       [60:0]   _zz__zz_sums_1_13_15;
  wire       [58:0]   _zz__zz_sums_1_13_16;
  wire       [60:0]   _zz__zz_sums_1_13_17;
  wire       [3:0]    _zz__zz_sums_1_13_18;
  wire       [58:0]   _zz__zz_sums_2;
  wire       [61:0]   _zz__zz_sums_2_1;
  wire       [60:0]   _zz__zz_sums_2_1_1;
  wire       [59:0]   _zz__zz_sums_2_1_2;
  wire       [59:0]   _zz__zz_sums_2_1_3;
  wire       [17:0]   _zz__zz_sums_2_1_4;
  wire       [17:0]   _zz__zz_sums_2_1_5;
  wire       [15:0]   _zz__zz_sums_2_1_6;
  wire       [41:0]   _zz__zz_sums_2_1_7;
  wire       [60:0]   _zz__zz_sums_2_1_8;
  wire       [58:0]   _zz__zz_sums_2_2;
  wire       [61:0]   _zz__zz_sums_2_3;
  wire       [60:0]   _zz__zz_sums_2_3_1;
  wire       [58:0]   _zz__zz_sums_2_3_2;
  wire       [60:0]   _zz__zz_sums_2_3_3;
  wire       [1:0]    _zz__zz_sums_2_3_4;
  wire       [58:0]   _zz__zz_sums_2_4;
  wire       [58:0]   _zz__zz_sums_2_5;
  wire       [69:0]   _zz__zz_sums_2_6;
  wire       [68:0]   _zz__zz_sums_2_6_1;
  wire       [67:0]   _zz__zz_sums_2_6_2;
  wire       [68:0]   _zz__zz_sums_2_6_3;
  wire       [5:0]    _zz__zz_sums_2_6_4;
  wire       [58:0]   _zz__zz_sums_2_7;
  wire       [75:0]   _zz__zz_sums_2_8;
  wire       [68:0]   _zz__zz_sums_2_8_1;
  wire       [67:0]   _zz__zz_sums_2_8_2;
  wire       [66:0]   _zz__zz_sums_2_8_3;
  wire       [67:0]   _zz__zz_sums_2_8_4;
  wire       [7:0]    _zz__zz_sums_2_8_5;
  wire       [1:0]    _zz_49;
  wire       [58:0]   _zz__zz_sums_2_9;
  wire       [58:0]   _zz__zz_sums_2_10;
  wire       [61:0]   _zz__zz_sums_2_11;
  wire       [60:0]   _zz__zz_sums_2_11_1;
  wire       [57:0]   _zz__zz_sums_2_11_2;
  wire       [60:0]   _zz__zz_sums_2_11_3;
  wire       [1:0]    _zz__zz_sums_2_11_4;
  wire       [58:0]   _zz__zz_sums_2_12;
  wire       [76:0]   _zz__zz_sums_2_13;
  wire       [65:0]   _zz__zz_sums_2_13_1;
  wire       [65:0]   _zz__zz_sums_2_13_2;
  wire       [64:0]   _zz__zz_sums_2_13_3;
  wire       [63:0]   _zz__zz_sums_2_13_4;
  wire       [64:0]   _zz__zz_sums_2_13_5;
  wire       [61:0]   _zz__zz_sums_2_13_6;
  wire       [60:0]   _zz__zz_sums_2_13_7;
  wire       [58:0]   _zz__zz_sums_2_13_8;
  wire       [60:0]   _zz__zz_sums_2_13_9;
  wire       [3:0]    _zz__zz_sums_2_13_10;
  wire       [9:0]    _zz__zz_sums_2_13_11;
  wire       [76:0]   _zz__zz_sums_2_13_12;
  wire       [65:0]   _zz__zz_sums_2_13_13;
  wire       [61:0]   _zz__zz_sums_2_13_14;
  wire       [60:0]   _zz__zz_sums_2_13_15;
  wire       [58:0]   _zz__zz_sums_2_13_16;
  wire       [60:0]   _zz__zz_sums_2_13_17;
  wire       [3:0]    _zz__zz_sums_2_13_18;
  wire       [58:0]   _zz__zz_sums_3;
  wire       [61:0]   _zz__zz_sums_3_1;
  wire       [60:0]   _zz__zz_sums_3_1_1;
  wire       [59:0]   _zz__zz_sums_3_1_2;
  wire       [59:0]   _zz__zz_sums_3_1_3;
  wire       [17:0]   _zz__zz_sums_3_1_4;
  wire       [17:0]   _zz__zz_sums_3_1_5;
  wire       [15:0]   _zz__zz_sums_3_1_6;
  wire       [41:0]   _zz__zz_sums_3_1_7;
  wire       [60:0]   _zz__zz_sums_3_1_8;
  wire       [58:0]   _zz__zz_sums_3_2;
  wire       [61:0]   _zz__zz_sums_3_3;
  wire       [60:0]   _zz__zz_sums_3_3_1;
  wire       [58:0]   _zz__zz_sums_3_3_2;
  wire       [60:0]   _zz__zz_sums_3_3_3;
  wire       [1:0]    _zz__zz_sums_3_3_4;
  wire       [58:0]   _zz__zz_sums_3_4;
  wire       [58:0]   _zz__zz_sums_3_5;
  wire       [69:0]   _zz__zz_sums_3_6;
  wire       [68:0]   _zz__zz_sums_3_6_1;
  wire       [67:0]   _zz__zz_sums_3_6_2;
  wire       [68:0]   _zz__zz_sums_3_6_3;
  wire       [5:0]    _zz__zz_sums_3_6_4;
  wire       [58:0]   _zz__zz_sums_3_7;
  wire       [75:0]   _zz__zz_sums_3_8;
  wire       [68:0]   _zz__zz_sums_3_8_1;
  wire       [67:0]   _zz__zz_sums_3_8_2;
  wire       [66:0]   _zz__zz_sums_3_8_3;
  wire       [67:0]   _zz__zz_sums_3_8_4;
  wire       [7:0]    _zz__zz_sums_3_8_5;
  wire       [1:0]    _zz_50;
  wire       [58:0]   _zz__zz_sums_3_9;
  wire       [58:0]   _zz__zz_sums_3_10;
  wire       [61:0]   _zz__zz_sums_3_11;
  wire       [60:0]   _zz__zz_sums_3_11_1;
  wire       [57:0]   _zz__zz_sums_3_11_2;
  wire       [60:0]   _zz__zz_sums_3_11_3;
  wire       [1:0]    _zz__zz_sums_3_11_4;
  wire       [58:0]   _zz__zz_sums_3_12;
  wire       [76:0]   _zz__zz_sums_3_13;
  wire       [65:0]   _zz__zz_sums_3_13_1;
  wire       [65:0]   _zz__zz_sums_3_13_2;
  wire       [64:0]   _zz__zz_sums_3_13_3;
  wire       [63:0]   _zz__zz_sums_3_13_4;
  wire       [64:0]   _zz__zz_sums_3_13_5;
  wire       [61:0]   _zz__zz_sums_3_13_6;
  wire       [60:0]   _zz__zz_sums_3_13_7;
  wire       [58:0]   _zz__zz_sums_3_13_8;
  wire       [60:0]   _zz__zz_sums_3_13_9;
  wire       [3:0]    _zz__zz_sums_3_13_10;
  wire       [9:0]    _zz__zz_sums_3_13_11;
  wire       [76:0]   _zz__zz_sums_3_13_12;
  wire       [65:0]   _zz__zz_sums_3_13_13;
  wire       [61:0]   _zz__zz_sums_3_13_14;
  wire       [60:0]   _zz__zz_sums_3_13_15;
  wire       [58:0]   _zz__zz_sums_3_13_16;
  wire       [60:0]   _zz__zz_sums_3_13_17;
  wire       [3:0]    _zz__zz_sums_3_13_18;
  wire       [58:0]   _zz__zz_sums_4;
  wire       [61:0]   _zz__zz_sums_4_1;
  wire       [60:0]   _zz__zz_sums_4_1_1;
  wire       [59:0]   _zz__zz_sums_4_1_2;
  wire       [59:0]   _zz__zz_sums_4_1_3;
  wire       [17:0]   _zz__zz_sums_4_1_4;
  wire       [17:0]   _zz__zz_sums_4_1_5;
  wire       [15:0]   _zz__zz_sums_4_1_6;
  wire       [41:0]   _zz__zz_sums_4_1_7;
  wire       [60:0]   _zz__zz_sums_4_1_8;
  wire       [58:0]   _zz__zz_sums_4_2;
  wire       [61:0]   _zz__zz_sums_4_3;
  wire       [60:0]   _zz__zz_sums_4_3_1;
  wire       [58:0]   _zz__zz_sums_4_3_2;
  wire       [60:0]   _zz__zz_sums_4_3_3;
  wire       [1:0]    _zz__zz_sums_4_3_4;
  wire       [58:0]   _zz__zz_sums_4_4;
  wire       [58:0]   _zz__zz_sums_4_5;
  wire       [69:0]   _zz__zz_sums_4_6;
  wire       [68:0]   _zz__zz_sums_4_6_1;
  wire       [67:0]   _zz__zz_sums_4_6_2;
  wire       [68:0]   _zz__zz_sums_4_6_3;
  wire       [5:0]    _zz__zz_sums_4_6_4;
  wire       [58:0]   _zz__zz_sums_4_7;
  wire       [75:0]   _zz__zz_sums_4_8;
  wire       [68:0]   _zz__zz_sums_4_8_1;
  wire       [67:0]   _zz__zz_sums_4_8_2;
  wire       [66:0]   _zz__zz_sums_4_8_3;
  wire       [67:0]   _zz__zz_sums_4_8_4;
  wire       [7:0]    _zz__zz_sums_4_8_5;
  wire       [1:0]    _zz_51;
  wire       [58:0]   _zz__zz_sums_4_9;
  wire       [58:0]   _zz__zz_sums_4_10;
  wire       [61:0]   _zz__zz_sums_4_11;
  wire       [60:0]   _zz__zz_sums_4_11_1;
  wire       [57:0]   _zz__zz_sums_4_11_2;
  wire       [60:0]   _zz__zz_sums_4_11_3;
  wire       [1:0]    _zz__zz_sums_4_11_4;
  wire       [58:0]   _zz__zz_sums_4_12;
  wire       [76:0]   _zz__zz_sums_4_13;
  wire       [65:0]   _zz__zz_sums_4_13_1;
  wire       [65:0]   _zz__zz_sums_4_13_2;
  wire       [64:0]   _zz__zz_sums_4_13_3;
  wire       [63:0]   _zz__zz_sums_4_13_4;
  wire       [64:0]   _zz__zz_sums_4_13_5;
  wire       [61:0]   _zz__zz_sums_4_13_6;
  wire       [60:0]   _zz__zz_sums_4_13_7;
  wire       [58:0]   _zz__zz_sums_4_13_8;
  wire       [60:0]   _zz__zz_sums_4_13_9;
  wire       [3:0]    _zz__zz_sums_4_13_10;
  wire       [9:0]    _zz__zz_sums_4_13_11;
  wire       [76:0]   _zz__zz_sums_4_13_12;
  wire       [65:0]   _zz__zz_sums_4_13_13;
  wire       [61:0]   _zz__zz_sums_4_13_14;
  wire       [60:0]   _zz__zz_sums_4_13_15;
  wire       [58:0]   _zz__zz_sums_4_13_16;
  wire       [60:0]   _zz__zz_sums_4_13_17;
  wire       [3:0]    _zz__zz_sums_4_13_18;
  wire       [1:0]    _zz_52;
  wire       [32:0]   _zz__zz_quotient;
  wire       [32:0]   _zz__zz_quotient_1;
  wire       [35:0]   _zz__zz_quotient_2;
  wire       [34:0]   _zz__zz_quotient_2_1;
  wire       [31:0]   _zz__zz_quotient_2_2;
  wire       [34:0]   _zz__zz_quotient_2_3;
  wire       [1:0]    _zz__zz_quotient_2_4;
  wire       [32:0]   _zz__zz_quotient_3;
  wire       [35:0]   _zz__zz_quotient_4;
  wire       [34:0]   _zz__zz_quotient_4_1;
  wire       [32:0]   _zz__zz_quotient_4_2;
  wire       [34:0]   _zz__zz_quotient_4_3;
  wire       [3:0]    _zz__zz_quotient_4_4;
  wire       [32:0]   _zz__zz_quotient_5;
  wire       [40:0]   _zz__zz_quotient_6;
  wire       [35:0]   _zz__zz_quotient_6_1;
  wire       [34:0]   _zz__zz_quotient_6_2;
  wire       [32:0]   _zz__zz_quotient_6_3;
  wire       [34:0]   _zz__zz_quotient_6_4;
  wire       [5:0]    _zz__zz_quotient_6_5;
  wire       [1:0]    _zz_53;
  wire       [32:0]   _zz__zz_quotient_7;
  wire       [32:0]   _zz__zz_quotient_8;
  wire       [35:0]   _zz__zz_quotient_9;
  wire       [34:0]   _zz__zz_quotient_9_1;
  wire       [31:0]   _zz__zz_quotient_9_2;
  wire       [34:0]   _zz__zz_quotient_9_3;
  wire       [1:0]    _zz__zz_quotient_9_4;
  wire       [32:0]   _zz__zz_quotient_10;
  wire       [35:0]   _zz__zz_quotient_11;
  wire       [34:0]   _zz__zz_quotient_11_1;
  wire       [32:0]   _zz__zz_quotient_11_2;
  wire       [34:0]   _zz__zz_quotient_11_3;
  wire       [3:0]    _zz__zz_quotient_11_4;
  wire       [32:0]   _zz__zz_quotient_12;
  wire       [39:0]   _zz__zz_quotient_13;
  wire       [39:0]   _zz__zz_quotient_13_1;
  wire       [40:0]   _zz__zz_quotient_13_2;
  wire       [35:0]   _zz__zz_quotient_13_3;
  wire       [34:0]   _zz__zz_quotient_13_4;
  wire       [32:0]   _zz__zz_quotient_13_5;
  wire       [34:0]   _zz__zz_quotient_13_6;
  wire       [5:0]    _zz__zz_quotient_13_7;
  wire       [39:0]   _zz__zz_quotient_13_8;
  wire       [31:0]   _zz__zz_quotient_13_9;
  wire       [7:0]    _zz__zz_quotient_13_10;
  wire       [1:0]    _zz_54;
  wire       [32:0]   _zz__zz_quotient_14;
  wire       [32:0]   _zz__zz_quotient_15;
  wire       [35:0]   _zz__zz_quotient_16;
  wire       [34:0]   _zz__zz_quotient_16_1;
  wire       [31:0]   _zz__zz_quotient_16_2;
  wire       [34:0]   _zz__zz_quotient_16_3;
  wire       [1:0]    _zz__zz_quotient_16_4;
  wire       [32:0]   _zz__zz_quotient_17;
  wire       [35:0]   _zz__zz_quotient_18;
  wire       [34:0]   _zz__zz_quotient_18_1;
  wire       [32:0]   _zz__zz_quotient_18_2;
  wire       [34:0]   _zz__zz_quotient_18_3;
  wire       [3:0]    _zz__zz_quotient_18_4;
  wire       [32:0]   _zz__zz_quotient_19;
  wire       [40:0]   _zz__zz_quotient_20;
  wire       [35:0]   _zz__zz_quotient_20_1;
  wire       [34:0]   _zz__zz_quotient_20_2;
  wire       [32:0]   _zz__zz_quotient_20_3;
  wire       [34:0]   _zz__zz_quotient_20_4;
  wire       [5:0]    _zz__zz_quotient_20_5;
  wire       [1:0]    _zz_55;
  wire       [32:0]   _zz__zz_quotient_21;
  wire       [32:0]   _zz__zz_quotient_22;
  wire       [35:0]   _zz__zz_quotient_23;
  wire       [34:0]   _zz__zz_quotient_23_1;
  wire       [31:0]   _zz__zz_quotient_23_2;
  wire       [34:0]   _zz__zz_quotient_23_3;
  wire       [1:0]    _zz__zz_quotient_23_4;
  wire       [32:0]   _zz__zz_quotient_24;
  wire       [35:0]   _zz__zz_quotient_25;
  wire       [34:0]   _zz__zz_quotient_25_1;
  wire       [32:0]   _zz__zz_quotient_25_2;
  wire       [34:0]   _zz__zz_quotient_25_3;
  wire       [3:0]    _zz__zz_quotient_25_4;
  wire       [32:0]   _zz__zz_quotient_26;
  wire       [63:0]   _zz_quotient_27;
  wire       [47:0]   _zz_quotient_28;
  wire       [39:0]   _zz_quotient_29;
  wire       [39:0]   _zz_quotient_30;
  wire       [40:0]   _zz_quotient_31;
  wire       [35:0]   _zz_quotient_32;
  wire       [34:0]   _zz_quotient_33;
  wire       [32:0]   _zz_quotient_34;
  wire       [34:0]   _zz_quotient_35;
  wire       [5:0]    _zz_quotient_36;
  wire       [39:0]   _zz_quotient_37;
  wire       [31:0]   _zz_quotient_38;
  wire       [7:0]    _zz_quotient_39;
  wire       [47:0]   _zz_quotient_40;
  wire       [31:0]   _zz_quotient_41;
  wire       [15:0]   _zz_quotient_42;
  wire       [289:0]  _zz_io_result_a;
  wire       [331:0]  _zz_io_result_b;
  wire       [57:0]   _zz_io_result_b_1;
  wire       [57:0]   _zz_io_result_b_2;
  wire       [57:0]   _zz_io_result_b_3;
  wire       [57:0]   _zz_io_result_b_4;
  wire       [57:0]   _zz_io_result_b_5;
  reg                 io_start_delay_1;
  reg                 reachesT;
  wire       [255:0]  _zz_laterDigits_0;
  reg        [239:0]  _zz_laterDigits_0_1;
  wire       [15:0]   laterDigits_0;
  wire       [15:0]   laterDigits_1;
  wire       [15:0]   laterDigits_2;
  wire       [15:0]   laterDigits_3;
  wire       [15:0]   laterDigits_4;
  wire       [15:0]   laterDigits_5;
  wire       [15:0]   laterDigits_6;
  wire       [15:0]   laterDigits_7;
  wire       [15:0]   laterDigits_8;
  wire       [15:0]   laterDigits_9;
  wire       [15:0]   laterDigits_10;
  wire       [15:0]   laterDigits_11;
  wire       [15:0]   laterDigits_12;
  wire       [15:0]   laterDigits_13;
  wire       [15:0]   laterDigits_14;
  reg        [4:0]    position;
  reg        [15:0]   _zz_digit;
  reg        [15:0]   digit;
  reg        [7:0]    highHalf;
  wire       [289:0]  _zz_factor_0_once;
  wire       [57:0]   _zz_factor_0_once_1;
  wire       [57:0]   _zz_factor_1_once;
  wire       [57:0]   _zz_factor_2_once;
  wire       [57:0]   _zz_factor_3_once;
  wire       [57:0]   _zz_factor_4_once;
  reg        [57:0]   factor_0_once;
  reg        [59:0]   factor_0_thrice;
  reg        [57:0]   factor_1_once;
  reg        [59:0]   factor_1_thrice;
  reg        [57:0]   factor_2_once;
  reg        [59:0]   factor_2_thrice;
  reg        [57:0]   factor_3_once;
  reg        [59:0]   factor_3_thrice;
  reg        [57:0]   factor_4_once;
  reg        [59:0]   factor_4_thrice;
  wire       [589:0]  _zz_factor_0_once_2;
  wire       [117:0]  _zz_factor_0_once_3;
  wire       [117:0]  _zz_factor_1_once_1;
  wire       [117:0]  _zz_factor_2_once_1;
  wire       [117:0]  _zz_factor_3_once_1;
  wire       [117:0]  _zz_factor_4_once_1;
  wire       [7:0]    _zz_1;
  reg        [59:0]   _zz_lowProducts_0;
  wire       [5:0]    _zz_2;
  reg        [59:0]   _zz_lowProducts_0_1;
  wire       [62:0]   _zz_lowProducts_0_2;
  reg        [59:0]   _zz_lowProducts_0_3;
  wire       [64:0]   _zz_lowProducts_0_4;
  reg        [59:0]   _zz_lowProducts_0_5;
  wire       [7:0]    _zz_3;
  reg        [59:0]   _zz_lowProducts_1;
  wire       [5:0]    _zz_4;
  reg        [59:0]   _zz_lowProducts_1_1;
  wire       [62:0]   _zz_lowProducts_1_2;
  reg        [59:0]   _zz_lowProducts_1_3;
  wire       [64:0]   _zz_lowProducts_1_4;
  reg        [59:0]   _zz_lowProducts_1_5;
  wire       [7:0]    _zz_5;
  reg        [59:0]   _zz_lowProducts_2;
  wire       [5:0]    _zz_6;
  reg        [59:0]   _zz_lowProducts_2_1;
  wire       [62:0]   _zz_lowProducts_2_2;
  reg        [59:0]   _zz_lowProducts_2_3;
  wire       [64:0]   _zz_lowProducts_2_4;
  reg        [59:0]   _zz_lowProducts_2_5;
  wire       [7:0]    _zz_7;
  reg        [59:0]   _zz_lowProducts_3;
  wire       [5:0]    _zz_8;
  reg        [59:0]   _zz_lowProducts_3_1;
  wire       [62:0]   _zz_lowProducts_3_2;
  reg        [59:0]   _zz_lowProducts_3_3;
  wire       [64:0]   _zz_lowProducts_3_4;
  reg        [59:0]   _zz_lowProducts_3_5;
  wire       [7:0]    _zz_9;
  reg        [59:0]   _zz_lowProducts_4;
  wire       [5:0]    _zz_10;
  reg        [59:0]   _zz_lowProducts_4_1;
  wire       [62:0]   _zz_lowProducts_4_2;
  reg        [59:0]   _zz_lowProducts_4_3;
  wire       [64:0]   _zz_lowProducts_4_4;
  reg        [59:0]   _zz_lowProducts_4_5;
  reg        [65:0]   lowProducts_0;
  reg        [65:0]   lowProducts_1;
  reg        [65:0]   lowProducts_2;
  reg        [65:0]   lowProducts_3;
  reg        [65:0]   lowProducts_4;
  reg        [57:0]   factor_regNext_0_once;
  reg        [59:0]   factor_regNext_0_thrice;
  reg        [57:0]   factor_regNext_1_once;
  reg        [59:0]   factor_regNext_1_thrice;
  reg        [57:0]   factor_regNext_2_once;
  reg        [59:0]   factor_regNext_2_thrice;
  reg        [57:0]   factor_regNext_3_once;
  reg        [59:0]   factor_regNext_3_thrice;
  reg        [57:0]   factor_regNext_4_once;
  reg        [59:0]   factor_regNext_4_thrice;
  reg        [59:0]   _zz_products_0;
  wire       [68:0]   _zz_products_0_1;
  reg        [59:0]   _zz_products_0_2;
  wire       [70:0]   _zz_products_0_3;
  reg        [59:0]   _zz_products_0_4;
  wire       [72:0]   _zz_products_0_5;
  reg        [59:0]   _zz_products_0_6;
  reg        [59:0]   _zz_products_1;
  wire       [68:0]   _zz_products_1_1;
  reg        [59:0]   _zz_products_1_2;
  wire       [70:0]   _zz_products_1_3;
  reg        [59:0]   _zz_products_1_4;
  wire       [72:0]   _zz_products_1_5;
  reg        [59:0]   _zz_products_1_6;
  reg        [59:0]   _zz_products_2;
  wire       [68:0]   _zz_products_2_1;
  reg        [59:0]   _zz_products_2_2;
  wire       [70:0]   _zz_products_2_3;
  reg        [59:0]   _zz_products_2_4;
  wire       [72:0]   _zz_products_2_5;
  reg        [59:0]   _zz_products_2_6;
  reg        [59:0]   _zz_products_3;
  wire       [68:0]   _zz_products_3_1;
  reg        [59:0]   _zz_products_3_2;
  wire       [70:0]   _zz_products_3_3;
  reg        [59:0]   _zz_products_3_4;
  wire       [72:0]   _zz_products_3_5;
  reg        [59:0]   _zz_products_3_6;
  reg        [59:0]   _zz_products_4;
  wire       [68:0]   _zz_products_4_1;
  reg        [59:0]   _zz_products_4_2;
  wire       [70:0]   _zz_products_4_3;
  reg        [59:0]   _zz_products_4_4;
  wire       [72:0]   _zz_products_4_5;
  reg        [59:0]   _zz_products_4_6;
  reg        [73:0]   products_0;
  reg        [73:0]   products_1;
  reg        [73:0]   products_2;
  reg        [73:0]   products_3;
  reg        [73:0]   products_4;
  reg        [255:0]  chosenModulus;
  wire       [289:0]  _zz_modulus_0_once;
  wire       [57:0]   _zz_modulus_0_once_1;
  wire       [57:0]   _zz_modulus_1_once;
  wire       [57:0]   _zz_modulus_2_once;
  wire       [57:0]   _zz_modulus_3_once;
  wire       [57:0]   _zz_modulus_4_once;
  reg        [57:0]   modulus_0_once;
  reg        [59:0]   modulus_0_thrice;
  reg        [57:0]   modulus_1_once;
  reg        [59:0]   modulus_1_thrice;
  reg        [57:0]   modulus_2_once;
  reg        [59:0]   modulus_2_thrice;
  reg        [57:0]   modulus_3_once;
  reg        [59:0]   modulus_3_thrice;
  reg        [57:0]   modulus_4_once;
  reg        [59:0]   modulus_4_thrice;
  wire       [589:0]  _zz_modulus_0_once_2;
  wire       [117:0]  _zz_modulus_0_once_3;
  wire       [117:0]  _zz_modulus_1_once_1;
  wire       [117:0]  _zz_modulus_2_once_1;
  wire       [117:0]  _zz_modulus_3_once_1;
  wire       [117:0]  _zz_modulus_4_once_1;
  reg        [0:0]    io_choice_regNextWhen;
  wire       [31:0]   _zz_negatedInverse_once;
  reg        [31:0]   negatedInverse_once;
  reg        [33:0]   negatedInverse_thrice;
  wire       [65:0]   _zz_negatedInverse_once_1;
  reg        [15:0]   quotient;
  reg        [75:0]   sums_0;
  reg        [75:0]   sums_1;
  reg        [75:0]   sums_2;
  reg        [75:0]   sums_3;
  reg        [75:0]   sums_4;
  wire       [15:0]   handedDown_0;
  wire       [15:0]   handedDown_1;
  wire       [15:0]   handedDown_2;
  wire       [15:0]   handedDown_3;
  wire       [15:0]   handedDown_4;
  wire       [57:0]   blocks_0;
  wire       [57:0]   blocks_1;
  wire       [57:0]   blocks_2;
  wire       [57:0]   blocks_3;
  wire       [57:0]   blocks_4;
  wire       [17:0]   overflows_0;
  wire       [17:0]   overflows_1;
  wire       [17:0]   overflows_2;
  wire       [17:0]   overflows_3;
  wire       [17:0]   overflows_4;
  reg        [75:0]   sums_0_1;
  reg        [75:0]   sums_1_1;
  reg        [75:0]   sums_2_1;
  reg        [75:0]   sums_3_1;
  reg        [75:0]   sums_4_1;
  wire       [15:0]   handedDown_0_1;
  wire       [15:0]   handedDown_1_1;
  wire       [15:0]   handedDown_2_1;
  wire       [15:0]   handedDown_3_1;
  wire       [15:0]   handedDown_4_1;
  wire       [57:0]   blocks_0_1;
  wire       [57:0]   blocks_1_1;
  wire       [57:0]   blocks_2_1;
  wire       [57:0]   blocks_3_1;
  wire       [57:0]   blocks_4_1;
  wire       [17:0]   overflows_0_1;
  wire       [17:0]   overflows_1_1;
  wire       [17:0]   overflows_2_1;
  wire       [17:0]   overflows_3_1;
  wire       [17:0]   overflows_4_1;
  wire       [5:0]    _zz_11;
  reg        [59:0]   _zz_sums_0;
  wire       [60:0]   _zz_sums_0_1;
  reg        [59:0]   _zz_sums_0_2;
  wire       [62:0]   _zz_sums_0_3;
  reg        [59:0]   _zz_sums_0_4;
  wire       [3:0]    _zz_12;
  reg        [59:0]   _zz_sums_0_5;
  wire       [74:0]   _zz_sums_0_6;
  reg        [59:0]   _zz_sums_0_7;
  wire       [74:0]   _zz_sums_0_8;
  wire       [5:0]    _zz_13;
  reg        [59:0]   _zz_sums_0_9;
  wire       [3:0]    _zz_14;
  reg        [59:0]   _zz_sums_0_10;
  wire       [62:0]   _zz_sums_0_11;
  reg        [59:0]   _zz_sums_0_12;
  wire       [75:0]   _zz_sums_0_13;
  wire       [5:0]    _zz_15;
  reg        [59:0]   _zz_sums_1;
  wire       [60:0]   _zz_sums_1_1;
  reg        [59:0]   _zz_sums_1_2;
  wire       [62:0]   _zz_sums_1_3;
  reg        [59:0]   _zz_sums_1_4;
  wire       [3:0]    _zz_16;
  reg        [59:0]   _zz_sums_1_5;
  wire       [74:0]   _zz_sums_1_6;
  reg        [59:0]   _zz_sums_1_7;
  wire       [74:0]   _zz_sums_1_8;
  wire       [5:0]    _zz_17;
  reg        [59:0]   _zz_sums_1_9;
  wire       [3:0]    _zz_18;
  reg        [59:0]   _zz_sums_1_10;
  wire       [62:0]   _zz_sums_1_11;
  reg        [59:0]   _zz_sums_1_12;
  wire       [75:0]   _zz_sums_1_13;
  wire       [5:0]    _zz_19;
  reg        [59:0]   _zz_sums_2;
  wire       [60:0]   _zz_sums_2_1;
  reg        [59:0]   _zz_sums_2_2;
  wire       [62:0]   _zz_sums_2_3;
  reg        [59:0]   _zz_sums_2_4;
  wire       [3:0]    _zz_20;
  reg        [59:0]   _zz_sums_2_5;
  wire       [74:0]   _zz_sums_2_6;
  reg        [59:0]   _zz_sums_2_7;
  wire       [74:0]   _zz_sums_2_8;
  wire       [5:0]    _zz_21;
  reg        [59:0]   _zz_sums_2_9;
  wire       [3:0]    _zz_22;
  reg        [59:0]   _zz_sums_2_10;
  wire       [62:0]   _zz_sums_2_11;
  reg        [59:0]   _zz_sums_2_12;
  wire       [75:0]   _zz_sums_2_13;
  wire       [5:0]    _zz_23;
  reg        [59:0]   _zz_sums_3;
  wire       [60:0]   _zz_sums_3_1;
  reg        [59:0]   _zz_sums_3_2;
  wire       [62:0]   _zz_sums_3_3;
  reg        [59:0]   _zz_sums_3_4;
  wire       [3:0]    _zz_24;
  reg        [59:0]   _zz_sums_3_5;
  wire       [74:0]   _zz_sums_3_6;
  reg        [59:0]   _zz_sums_3_7;
  wire       [74:0]   _zz_sums_3_8;
  wire       [5:0]    _zz_25;
  reg        [59:0]   _zz_sums_3_9;
  wire       [3:0]    _zz_26;
  reg        [59:0]   _zz_sums_3_10;
  wire       [62:0]   _zz_sums_3_11;
  reg        [59:0]   _zz_sums_3_12;
  wire       [75:0]   _zz_sums_3_13;
  wire       [5:0]    _zz_27;
  reg        [59:0]   _zz_sums_4;
  wire       [60:0]   _zz_sums_4_1;
  reg        [59:0]   _zz_sums_4_2;
  wire       [62:0]   _zz_sums_4_3;
  reg        [59:0]   _zz_sums_4_4;
  wire       [3:0]    _zz_28;
  reg        [59:0]   _zz_sums_4_5;
  wire       [74:0]   _zz_sums_4_6;
  reg        [59:0]   _zz_sums_4_7;
  wire       [74:0]   _zz_sums_4_8;
  wire       [5:0]    _zz_29;
  reg        [59:0]   _zz_sums_4_9;
  wire       [3:0]    _zz_30;
  reg        [59:0]   _zz_sums_4_10;
  wire       [62:0]   _zz_sums_4_11;
  reg        [59:0]   _zz_sums_4_12;
  wire       [75:0]   _zz_sums_4_13;
  wire       [31:0]   _zz_31;
  wire       [15:0]   _zz_32;
  wire       [7:0]    _zz_33;
  reg        [33:0]   _zz_quotient;
  wire       [5:0]    _zz_34;
  reg        [33:0]   _zz_quotient_1;
  wire       [36:0]   _zz_quotient_2;
  reg        [33:0]   _zz_quotient_3;
  wire       [38:0]   _zz_quotient_4;
  reg        [33:0]   _zz_quotient_5;
  wire       [39:0]   _zz_quotient_6;
  wire       [7:0]    _zz_35;
  reg        [33:0]   _zz_quotient_7;
  wire       [5:0]    _zz_36;
  reg        [33:0]   _zz_quotient_8;
  wire       [36:0]   _zz_quotient_9;
  reg        [33:0]   _zz_quotient_10;
  wire       [38:0]   _zz_quotient_11;
  reg        [33:0]   _zz_quotient_12;
  wire       [47:0]   _zz_quotient_13;
  wire       [15:0]   _zz_37;
  wire       [7:0]    _zz_38;
  reg        [33:0]   _zz_quotient_14;
  wire       [5:0]    _zz_39;
  reg        [33:0]   _zz_quotient_15;
  wire       [36:0]   _zz_quotient_16;
  reg        [33:0]   _zz_quotient_17;
  wire       [38:0]   _zz_quotient_18;
  reg        [33:0]   _zz_quotient_19;
  wire       [39:0]   _zz_quotient_20;
  wire       [7:0]    _zz_40;
  reg        [33:0]   _zz_quotient_21;
  wire       [5:0]    _zz_41;
  reg        [33:0]   _zz_quotient_22;
  wire       [36:0]   _zz_quotient_23;
  reg        [33:0]   _zz_quotient_24;
  wire       [38:0]   _zz_quotient_25;
  reg        [33:0]   _zz_quotient_26;

  assign _zz_position = (position + 5'h01);
  assign _zz_digit_1 = io_a[15:0];
  assign _zz__zz_factor_0_once_1 = ({32'd0,io_b} <<< 6'd32);
  assign _zz__zz_factor_0_once = {2'd0, _zz__zz_factor_0_once_1};
  assign _zz_factor_0_thrice = ({1'b0,_zz_factor_0_once_1} + _zz_factor_0_thrice_1);
  assign _zz_factor_0_thrice_2 = {1'b0,_zz_factor_0_once_1[57 : 1]};
  assign _zz_factor_0_thrice_1 = {1'd0, _zz_factor_0_thrice_2};
  assign _zz_factor_1_thrice = ({1'b0,_zz_factor_1_once} + _zz_factor_1_thrice_1);
  assign _zz_factor_1_thrice_2 = {1'b0,_zz_factor_1_once[57 : 1]};
  assign _zz_factor_1_thrice_1 = {1'd0, _zz_factor_1_thrice_2};
  assign _zz_factor_2_thrice = ({1'b0,_zz_factor_2_once} + _zz_factor_2_thrice_1);
  assign _zz_factor_2_thrice_2 = {1'b0,_zz_factor_2_once[57 : 1]};
  assign _zz_factor_2_thrice_1 = {1'd0, _zz_factor_2_thrice_2};
  assign _zz_factor_3_thrice = ({1'b0,_zz_factor_3_once} + _zz_factor_3_thrice_1);
  assign _zz_factor_3_thrice_2 = {1'b0,_zz_factor_3_once[57 : 1]};
  assign _zz_factor_3_thrice_1 = {1'd0, _zz_factor_3_thrice_2};
  assign _zz_factor_4_thrice = ({1'b0,_zz_factor_4_once} + _zz_factor_4_thrice_1);
  assign _zz_factor_4_thrice_2 = {1'b0,_zz_factor_4_once[57 : 1]};
  assign _zz_factor_4_thrice_1 = {1'd0, _zz_factor_4_thrice_2};
  assign _zz_42 = _zz_1[1:0];
  assign _zz__zz_lowProducts_0 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_lowProducts_0_1 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_lowProducts_0_2 = ({_zz__zz_lowProducts_0_2_1,1'b0} - {(~ _zz__zz_lowProducts_0_2_3),1'b1});
  assign _zz__zz_lowProducts_0_2_2 = _zz_lowProducts_0[59 : 2];
  assign _zz__zz_lowProducts_0_2_1 = {3'd0, _zz__zz_lowProducts_0_2_2};
  assign _zz__zz_lowProducts_0_2_3 = {1'd0, _zz_lowProducts_0_1};
  assign _zz__zz_lowProducts_0_2_4 = _zz_lowProducts_0[1:0];
  assign _zz__zz_lowProducts_0_3 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_lowProducts_0_4 = ({_zz__zz_lowProducts_0_4_1,1'b0} - {(~ _zz__zz_lowProducts_0_4_3),1'b1});
  assign _zz__zz_lowProducts_0_4_2 = _zz_lowProducts_0_2[62 : 4];
  assign _zz__zz_lowProducts_0_4_1 = {2'd0, _zz__zz_lowProducts_0_4_2};
  assign _zz__zz_lowProducts_0_4_3 = {1'd0, _zz_lowProducts_0_3};
  assign _zz__zz_lowProducts_0_4_4 = _zz_lowProducts_0_2[3:0];
  assign _zz__zz_lowProducts_0_5 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz_43 = _zz_3[1:0];
  assign _zz__zz_lowProducts_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_lowProducts_1_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_lowProducts_1_2 = ({_zz__zz_lowProducts_1_2_1,1'b0} - {(~ _zz__zz_lowProducts_1_2_3),1'b1});
  assign _zz__zz_lowProducts_1_2_2 = _zz_lowProducts_1[59 : 2];
  assign _zz__zz_lowProducts_1_2_1 = {3'd0, _zz__zz_lowProducts_1_2_2};
  assign _zz__zz_lowProducts_1_2_3 = {1'd0, _zz_lowProducts_1_1};
  assign _zz__zz_lowProducts_1_2_4 = _zz_lowProducts_1[1:0];
  assign _zz__zz_lowProducts_1_3 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_lowProducts_1_4 = ({_zz__zz_lowProducts_1_4_1,1'b0} - {(~ _zz__zz_lowProducts_1_4_3),1'b1});
  assign _zz__zz_lowProducts_1_4_2 = _zz_lowProducts_1_2[62 : 4];
  assign _zz__zz_lowProducts_1_4_1 = {2'd0, _zz__zz_lowProducts_1_4_2};
  assign _zz__zz_lowProducts_1_4_3 = {1'd0, _zz_lowProducts_1_3};
  assign _zz__zz_lowProducts_1_4_4 = _zz_lowProducts_1_2[3:0];
  assign _zz__zz_lowProducts_1_5 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz_44 = _zz_5[1:0];
  assign _zz__zz_lowProducts_2 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_lowProducts_2_1 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_lowProducts_2_2 = ({_zz__zz_lowProducts_2_2_1,1'b0} - {(~ _zz__zz_lowProducts_2_2_3),1'b1});
  assign _zz__zz_lowProducts_2_2_2 = _zz_lowProducts_2[59 : 2];
  assign _zz__zz_lowProducts_2_2_1 = {3'd0, _zz__zz_lowProducts_2_2_2};
  assign _zz__zz_lowProducts_2_2_3 = {1'd0, _zz_lowProducts_2_1};
  assign _zz__zz_lowProducts_2_2_4 = _zz_lowProducts_2[1:0];
  assign _zz__zz_lowProducts_2_3 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_lowProducts_2_4 = ({_zz__zz_lowProducts_2_4_1,1'b0} - {(~ _zz__zz_lowProducts_2_4_3),1'b1});
  assign _zz__zz_lowProducts_2_4_2 = _zz_lowProducts_2_2[62 : 4];
  assign _zz__zz_lowProducts_2_4_1 = {2'd0, _zz__zz_lowProducts_2_4_2};
  assign _zz__zz_lowProducts_2_4_3 = {1'd0, _zz_lowProducts_2_3};
  assign _zz__zz_lowProducts_2_4_4 = _zz_lowProducts_2_2[3:0];
  assign _zz__zz_lowProducts_2_5 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz_45 = _zz_7[1:0];
  assign _zz__zz_lowProducts_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_lowProducts_3_1 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_lowProducts_3_2 = ({_zz__zz_lowProducts_3_2_1,1'b0} - {(~ _zz__zz_lowProducts_3_2_3),1'b1});
  assign _zz__zz_lowProducts_3_2_2 = _zz_lowProducts_3[59 : 2];
  assign _zz__zz_lowProducts_3_2_1 = {3'd0, _zz__zz_lowProducts_3_2_2};
  assign _zz__zz_lowProducts_3_2_3 = {1'd0, _zz_lowProducts_3_1};
  assign _zz__zz_lowProducts_3_2_4 = _zz_lowProducts_3[1:0];
  assign _zz__zz_lowProducts_3_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_lowProducts_3_4 = ({_zz__zz_lowProducts_3_4_1,1'b0} - {(~ _zz__zz_lowProducts_3_4_3),1'b1});
  assign _zz__zz_lowProducts_3_4_2 = _zz_lowProducts_3_2[62 : 4];
  assign _zz__zz_lowProducts_3_4_1 = {2'd0, _zz__zz_lowProducts_3_4_2};
  assign _zz__zz_lowProducts_3_4_3 = {1'd0, _zz_lowProducts_3_3};
  assign _zz__zz_lowProducts_3_4_4 = _zz_lowProducts_3_2[3:0];
  assign _zz__zz_lowProducts_3_5 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz_46 = _zz_9[1:0];
  assign _zz__zz_lowProducts_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_lowProducts_4_1 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_lowProducts_4_2 = ({_zz__zz_lowProducts_4_2_1,1'b0} - {(~ _zz__zz_lowProducts_4_2_3),1'b1});
  assign _zz__zz_lowProducts_4_2_2 = _zz_lowProducts_4[59 : 2];
  assign _zz__zz_lowProducts_4_2_1 = {3'd0, _zz__zz_lowProducts_4_2_2};
  assign _zz__zz_lowProducts_4_2_3 = {1'd0, _zz_lowProducts_4_1};
  assign _zz__zz_lowProducts_4_2_4 = _zz_lowProducts_4[1:0];
  assign _zz__zz_lowProducts_4_3 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_lowProducts_4_4 = ({_zz__zz_lowProducts_4_4_1,1'b0} - {(~ _zz__zz_lowProducts_4_4_3),1'b1});
  assign _zz__zz_lowProducts_4_4_2 = _zz_lowProducts_4_2[62 : 4];
  assign _zz__zz_lowProducts_4_4_1 = {2'd0, _zz__zz_lowProducts_4_4_2};
  assign _zz__zz_lowProducts_4_4_3 = {1'd0, _zz_lowProducts_4_3};
  assign _zz__zz_lowProducts_4_4_4 = _zz_lowProducts_4_2[3:0];
  assign _zz__zz_lowProducts_4_5 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz_lowProducts_0_6 = {_zz_lowProducts_0_7[61 : 1],_zz_lowProducts_0_11};
  assign _zz_lowProducts_0_7 = ({_zz_lowProducts_0_8,1'b0} - {(~ _zz_lowProducts_0_10),1'b1});
  assign _zz_lowProducts_0_9 = _zz_lowProducts_0_4[64 : 6];
  assign _zz_lowProducts_0_8 = {2'd0, _zz_lowProducts_0_9};
  assign _zz_lowProducts_0_10 = {1'd0, _zz_lowProducts_0_5};
  assign _zz_lowProducts_0_11 = _zz_lowProducts_0_4[5:0];
  assign _zz_lowProducts_1_6 = {_zz_lowProducts_1_7[61 : 1],_zz_lowProducts_1_11};
  assign _zz_lowProducts_1_7 = ({_zz_lowProducts_1_8,1'b0} - {(~ _zz_lowProducts_1_10),1'b1});
  assign _zz_lowProducts_1_9 = _zz_lowProducts_1_4[64 : 6];
  assign _zz_lowProducts_1_8 = {2'd0, _zz_lowProducts_1_9};
  assign _zz_lowProducts_1_10 = {1'd0, _zz_lowProducts_1_5};
  assign _zz_lowProducts_1_11 = _zz_lowProducts_1_4[5:0];
  assign _zz_lowProducts_2_6 = {_zz_lowProducts_2_7[61 : 1],_zz_lowProducts_2_11};
  assign _zz_lowProducts_2_7 = ({_zz_lowProducts_2_8,1'b0} - {(~ _zz_lowProducts_2_10),1'b1});
  assign _zz_lowProducts_2_9 = _zz_lowProducts_2_4[64 : 6];
  assign _zz_lowProducts_2_8 = {2'd0, _zz_lowProducts_2_9};
  assign _zz_lowProducts_2_10 = {1'd0, _zz_lowProducts_2_5};
  assign _zz_lowProducts_2_11 = _zz_lowProducts_2_4[5:0];
  assign _zz_lowProducts_3_6 = {_zz_lowProducts_3_7[61 : 1],_zz_lowProducts_3_11};
  assign _zz_lowProducts_3_7 = ({_zz_lowProducts_3_8,1'b0} - {(~ _zz_lowProducts_3_10),1'b1});
  assign _zz_lowProducts_3_9 = _zz_lowProducts_3_4[64 : 6];
  assign _zz_lowProducts_3_8 = {2'd0, _zz_lowProducts_3_9};
  assign _zz_lowProducts_3_10 = {1'd0, _zz_lowProducts_3_5};
  assign _zz_lowProducts_3_11 = _zz_lowProducts_3_4[5:0];
  assign _zz_lowProducts_4_6 = {_zz_lowProducts_4_7[61 : 1],_zz_lowProducts_4_11};
  assign _zz_lowProducts_4_7 = ({_zz_lowProducts_4_8,1'b0} - {(~ _zz_lowProducts_4_10),1'b1});
  assign _zz_lowProducts_4_9 = _zz_lowProducts_4_4[64 : 6];
  assign _zz_lowProducts_4_8 = {2'd0, _zz_lowProducts_4_9};
  assign _zz_lowProducts_4_10 = {1'd0, _zz_lowProducts_4_5};
  assign _zz_lowProducts_4_11 = _zz_lowProducts_4_4[5:0];
  assign _zz__zz_products_0 = ({1'd0,factor_regNext_0_once} <<< 1'd1);
  assign _zz__zz_products_0_1 = ({_zz__zz_products_0_1_1,1'b0} - {(~ _zz__zz_products_0_1_3),1'b1});
  assign _zz__zz_products_0_1_2 = lowProducts_0[65 : 8];
  assign _zz__zz_products_0_1_1 = {3'd0, _zz__zz_products_0_1_2};
  assign _zz__zz_products_0_1_3 = {1'd0, _zz_products_0};
  assign _zz__zz_products_0_1_4 = lowProducts_0[7:0];
  assign _zz__zz_products_0_2 = ({1'd0,factor_regNext_0_once} <<< 1'd1);
  assign _zz__zz_products_0_3 = ({_zz__zz_products_0_3_1,1'b0} - {(~ _zz__zz_products_0_3_3),1'b1});
  assign _zz__zz_products_0_3_2 = _zz_products_0_1[68 : 10];
  assign _zz__zz_products_0_3_1 = {2'd0, _zz__zz_products_0_3_2};
  assign _zz__zz_products_0_3_3 = {1'd0, _zz_products_0_2};
  assign _zz__zz_products_0_3_4 = _zz_products_0_1[9:0];
  assign _zz__zz_products_0_4 = ({1'd0,factor_regNext_0_once} <<< 1'd1);
  assign _zz__zz_products_0_5 = ({_zz__zz_products_0_5_1,1'b0} - {(~ _zz__zz_products_0_5_3),1'b1});
  assign _zz__zz_products_0_5_2 = _zz_products_0_3[70 : 12];
  assign _zz__zz_products_0_5_1 = {2'd0, _zz__zz_products_0_5_2};
  assign _zz__zz_products_0_5_3 = {1'd0, _zz_products_0_4};
  assign _zz__zz_products_0_5_4 = _zz_products_0_3[11:0];
  assign _zz__zz_products_0_6 = ({1'd0,factor_regNext_0_once} <<< 1'd1);
  assign _zz__zz_products_1 = ({1'd0,factor_regNext_1_once} <<< 1'd1);
  assign _zz__zz_products_1_1 = ({_zz__zz_products_1_1_1,1'b0} - {(~ _zz__zz_products_1_1_3),1'b1});
  assign _zz__zz_products_1_1_2 = lowProducts_1[65 : 8];
  assign _zz__zz_products_1_1_1 = {3'd0, _zz__zz_products_1_1_2};
  assign _zz__zz_products_1_1_3 = {1'd0, _zz_products_1};
  assign _zz__zz_products_1_1_4 = lowProducts_1[7:0];
  assign _zz__zz_products_1_2 = ({1'd0,factor_regNext_1_once} <<< 1'd1);
  assign _zz__zz_products_1_3 = ({_zz__zz_products_1_3_1,1'b0} - {(~ _zz__zz_products_1_3_3),1'b1});
  assign _zz__zz_products_1_3_2 = _zz_products_1_1[68 : 10];
  assign _zz__zz_products_1_3_1 = {2'd0, _zz__zz_products_1_3_2};
  assign _zz__zz_products_1_3_3 = {1'd0, _zz_products_1_2};
  assign _zz__zz_products_1_3_4 = _zz_products_1_1[9:0];
  assign _zz__zz_products_1_4 = ({1'd0,factor_regNext_1_once} <<< 1'd1);
  assign _zz__zz_products_1_5 = ({_zz__zz_products_1_5_1,1'b0} - {(~ _zz__zz_products_1_5_3),1'b1});
  assign _zz__zz_products_1_5_2 = _zz_products_1_3[70 : 12];
  assign _zz__zz_products_1_5_1 = {2'd0, _zz__zz_products_1_5_2};
  assign _zz__zz_products_1_5_3 = {1'd0, _zz_products_1_4};
  assign _zz__zz_products_1_5_4 = _zz_products_1_3[11:0];
  assign _zz__zz_products_1_6 = ({1'd0,factor_regNext_1_once} <<< 1'd1);
  assign _zz__zz_products_2 = ({1'd0,factor_regNext_2_once} <<< 1'd1);
  assign _zz__zz_products_2_1 = ({_zz__zz_products_2_1_1,1'b0} - {(~ _zz__zz_products_2_1_3),1'b1});
  assign _zz__zz_products_2_1_2 = lowProducts_2[65 : 8];
  assign _zz__zz_products_2_1_1 = {3'd0, _zz__zz_products_2_1_2};
  assign _zz__zz_products_2_1_3 = {1'd0, _zz_products_2};
  assign _zz__zz_products_2_1_4 = lowProducts_2[7:0];
  assign _zz__zz_products_2_2 = ({1'd0,factor_regNext_2_once} <<< 1'd1);
  assign _zz__zz_products_2_3 = ({_zz__zz_products_2_3_1,1'b0} - {(~ _zz__zz_products_2_3_3),1'b1});
  assign _zz__zz_products_2_3_2 = _zz_products_2_1[68 : 10];
  assign _zz__zz_products_2_3_1 = {2'd0, _zz__zz_products_2_3_2};
  assign _zz__zz_products_2_3_3 = {1'd0, _zz_products_2_2};
  assign _zz__zz_products_2_3_4 = _zz_products_2_1[9:0];
  assign _zz__zz_products_2_4 = ({1'd0,factor_regNext_2_once} <<< 1'd1);
  assign _zz__zz_products_2_5 = ({_zz__zz_products_2_5_1,1'b0} - {(~ _zz__zz_products_2_5_3),1'b1});
  assign _zz__zz_products_2_5_2 = _zz_products_2_3[70 : 12];
  assign _zz__zz_products_2_5_1 = {2'd0, _zz__zz_products_2_5_2};
  assign _zz__zz_products_2_5_3 = {1'd0, _zz_products_2_4};
  assign _zz__zz_products_2_5_4 = _zz_products_2_3[11:0];
  assign _zz__zz_products_2_6 = ({1'd0,factor_regNext_2_once} <<< 1'd1);
  assign _zz__zz_products_3 = ({1'd0,factor_regNext_3_once} <<< 1'd1);
  assign _zz__zz_products_3_1 = ({_zz__zz_products_3_1_1,1'b0} - {(~ _zz__zz_products_3_1_3),1'b1});
  assign _zz__zz_products_3_1_2 = lowProducts_3[65 : 8];
  assign _zz__zz_products_3_1_1 = {3'd0, _zz__zz_products_3_1_2};
  assign _zz__zz_products_3_1_3 = {1'd0, _zz_products_3};
  assign _zz__zz_products_3_1_4 = lowProducts_3[7:0];
  assign _zz__zz_products_3_2 = ({1'd0,factor_regNext_3_once} <<< 1'd1);
  assign _zz__zz_products_3_3 = ({_zz__zz_products_3_3_1,1'b0} - {(~ _zz__zz_products_3_3_3),1'b1});
  assign _zz__zz_products_3_3_2 = _zz_products_3_1[68 : 10];
  assign _zz__zz_products_3_3_1 = {2'd0, _zz__zz_products_3_3_2};
  assign _zz__zz_products_3_3_3 = {1'd0, _zz_products_3_2};
  assign _zz__zz_products_3_3_4 = _zz_products_3_1[9:0];
  assign _zz__zz_products_3_4 = ({1'd0,factor_regNext_3_once} <<< 1'd1);
  assign _zz__zz_products_3_5 = ({_zz__zz_products_3_5_1,1'b0} - {(~ _zz__zz_products_3_5_3),1'b1});
  assign _zz__zz_products_3_5_2 = _zz_products_3_3[70 : 12];
  assign _zz__zz_products_3_5_1 = {2'd0, _zz__zz_products_3_5_2};
  assign _zz__zz_products_3_5_3 = {1'd0, _zz_products_3_4};
  assign _zz__zz_products_3_5_4 = _zz_products_3_3[11:0];
  assign _zz__zz_products_3_6 = ({1'd0,factor_regNext_3_once} <<< 1'd1);
  assign _zz__zz_products_4 = ({1'd0,factor_regNext_4_once} <<< 1'd1);
  assign _zz__zz_products_4_1 = ({_zz__zz_products_4_1_1,1'b0} - {(~ _zz__zz_products_4_1_3),1'b1});
  assign _zz__zz_products_4_1_2 = lowProducts_4[65 : 8];
  assign _zz__zz_products_4_1_1 = {3'd0, _zz__zz_products_4_1_2};
  assign _zz__zz_products_4_1_3 = {1'd0, _zz_products_4};
  assign _zz__zz_products_4_1_4 = lowProducts_4[7:0];
  assign _zz__zz_products_4_2 = ({1'd0,factor_regNext_4_once} <<< 1'd1);
  assign _zz__zz_products_4_3 = ({_zz__zz_products_4_3_1,1'b0} - {(~ _zz__zz_products_4_3_3),1'b1});
  assign _zz__zz_products_4_3_2 = _zz_products_4_1[68 : 10];
  assign _zz__zz_products_4_3_1 = {2'd0, _zz__zz_products_4_3_2};
  assign _zz__zz_products_4_3_3 = {1'd0, _zz_products_4_2};
  assign _zz__zz_products_4_3_4 = _zz_products_4_1[9:0];
  assign _zz__zz_products_4_4 = ({1'd0,factor_regNext_4_once} <<< 1'd1);
  assign _zz__zz_products_4_5 = ({_zz__zz_products_4_5_1,1'b0} - {(~ _zz__zz_products_4_5_3),1'b1});
  assign _zz__zz_products_4_5_2 = _zz_products_4_3[70 : 12];
  assign _zz__zz_products_4_5_1 = {2'd0, _zz__zz_products_4_5_2};
  assign _zz__zz_products_4_5_3 = {1'd0, _zz_products_4_4};
  assign _zz__zz_products_4_5_4 = _zz_products_4_3[11:0];
  assign _zz__zz_products_4_6 = ({1'd0,factor_regNext_4_once} <<< 1'd1);
  assign _zz_products_0_7 = {_zz_products_0_8[61 : 1],_zz_products_0_12};
  assign _zz_products_0_8 = ({_zz_products_0_9,1'b0} - {(~ _zz_products_0_11),1'b1});
  assign _zz_products_0_10 = _zz_products_0_5[72 : 14];
  assign _zz_products_0_9 = {2'd0, _zz_products_0_10};
  assign _zz_products_0_11 = {1'd0, _zz_products_0_6};
  assign _zz_products_0_12 = _zz_products_0_5[13:0];
  assign _zz_products_1_7 = {_zz_products_1_8[61 : 1],_zz_products_1_12};
  assign _zz_products_1_8 = ({_zz_products_1_9,1'b0} - {(~ _zz_products_1_11),1'b1});
  assign _zz_products_1_10 = _zz_products_1_5[72 : 14];
  assign _zz_products_1_9 = {2'd0, _zz_products_1_10};
  assign _zz_products_1_11 = {1'd0, _zz_products_1_6};
  assign _zz_products_1_12 = _zz_products_1_5[13:0];
  assign _zz_products_2_7 = {_zz_products_2_8[61 : 1],_zz_products_2_12};
  assign _zz_products_2_8 = ({_zz_products_2_9,1'b0} - {(~ _zz_products_2_11),1'b1});
  assign _zz_products_2_10 = _zz_products_2_5[72 : 14];
  assign _zz_products_2_9 = {2'd0, _zz_products_2_10};
  assign _zz_products_2_11 = {1'd0, _zz_products_2_6};
  assign _zz_products_2_12 = _zz_products_2_5[13:0];
  assign _zz_products_3_7 = {_zz_products_3_8[61 : 1],_zz_products_3_12};
  assign _zz_products_3_8 = ({_zz_products_3_9,1'b0} - {(~ _zz_products_3_11),1'b1});
  assign _zz_products_3_10 = _zz_products_3_5[72 : 14];
  assign _zz_products_3_9 = {2'd0, _zz_products_3_10};
  assign _zz_products_3_11 = {1'd0, _zz_products_3_6};
  assign _zz_products_3_12 = _zz_products_3_5[13:0];
  assign _zz_products_4_7 = {_zz_products_4_8[61 : 1],_zz_products_4_12};
  assign _zz_products_4_8 = ({_zz_products_4_9,1'b0} - {(~ _zz_products_4_11),1'b1});
  assign _zz_products_4_10 = _zz_products_4_5[72 : 14];
  assign _zz_products_4_9 = {2'd0, _zz_products_4_10};
  assign _zz_products_4_11 = {1'd0, _zz_products_4_6};
  assign _zz_products_4_12 = _zz_products_4_5[13:0];
  assign _zz__zz_modulus_0_once = {34'd0, chosenModulus};
  assign _zz_modulus_0_thrice = ({1'b0,_zz_modulus_0_once_1} + _zz_modulus_0_thrice_1);
  assign _zz_modulus_0_thrice_2 = {1'b0,_zz_modulus_0_once_1[57 : 1]};
  assign _zz_modulus_0_thrice_1 = {1'd0, _zz_modulus_0_thrice_2};
  assign _zz_modulus_1_thrice = ({1'b0,_zz_modulus_1_once} + _zz_modulus_1_thrice_1);
  assign _zz_modulus_1_thrice_2 = {1'b0,_zz_modulus_1_once[57 : 1]};
  assign _zz_modulus_1_thrice_1 = {1'd0, _zz_modulus_1_thrice_2};
  assign _zz_modulus_2_thrice = ({1'b0,_zz_modulus_2_once} + _zz_modulus_2_thrice_1);
  assign _zz_modulus_2_thrice_2 = {1'b0,_zz_modulus_2_once[57 : 1]};
  assign _zz_modulus_2_thrice_1 = {1'd0, _zz_modulus_2_thrice_2};
  assign _zz_modulus_3_thrice = ({1'b0,_zz_modulus_3_once} + _zz_modulus_3_thrice_1);
  assign _zz_modulus_3_thrice_2 = {1'b0,_zz_modulus_3_once[57 : 1]};
  assign _zz_modulus_3_thrice_1 = {1'd0, _zz_modulus_3_thrice_2};
  assign _zz_modulus_4_thrice = ({1'b0,_zz_modulus_4_once} + _zz_modulus_4_thrice_1);
  assign _zz_modulus_4_thrice_2 = {1'b0,_zz_modulus_4_once[57 : 1]};
  assign _zz_modulus_4_thrice_1 = {1'd0, _zz_modulus_4_thrice_2};
  assign _zz__zz_negatedInverse_once = _zz__zz_negatedInverse_once_1;
  assign _zz_negatedInverse_thrice = ({1'b0,_zz_negatedInverse_once} + _zz_negatedInverse_thrice_1);
  assign _zz_negatedInverse_thrice_2 = {1'b0,_zz_negatedInverse_once[31 : 1]};
  assign _zz_negatedInverse_thrice_1 = {1'd0, _zz_negatedInverse_thrice_2};
  assign _zz__zz_sums_0 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_1 = ({_zz__zz_sums_0_1_1,1'b0} - {(~ _zz__zz_sums_0_1_8),1'b1});
  assign _zz__zz_sums_0_1_2 = _zz__zz_sums_0_1_3[59 : 0];
  assign _zz__zz_sums_0_1_1 = {1'd0, _zz__zz_sums_0_1_2};
  assign _zz__zz_sums_0_1_3 = {_zz__zz_sums_0_1_4,_zz__zz_sums_0_1_7};
  assign _zz__zz_sums_0_1_4 = (overflows_0 + _zz__zz_sums_0_1_5);
  assign _zz__zz_sums_0_1_6 = blocks_0[57 : 42];
  assign _zz__zz_sums_0_1_5 = {2'd0, _zz__zz_sums_0_1_6};
  assign _zz__zz_sums_0_1_7 = blocks_0[41:0];
  assign _zz__zz_sums_0_1_8 = {1'd0, _zz_sums_0};
  assign _zz__zz_sums_0_2 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_3 = ({_zz__zz_sums_0_3_1,1'b0} - {(~ _zz__zz_sums_0_3_3),1'b1});
  assign _zz__zz_sums_0_3_2 = _zz_sums_0_1[60 : 2];
  assign _zz__zz_sums_0_3_1 = {2'd0, _zz__zz_sums_0_3_2};
  assign _zz__zz_sums_0_3_3 = {1'd0, _zz_sums_0_2};
  assign _zz__zz_sums_0_3_4 = _zz_sums_0_1[1:0];
  assign _zz__zz_sums_0_4 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_5 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_6 = ({_zz__zz_sums_0_6_1,1'b0} - {(~ _zz__zz_sums_0_6_3),1'b1});
  assign _zz__zz_sums_0_6_2 = products_0[73 : 6];
  assign _zz__zz_sums_0_6_1 = {1'd0, _zz__zz_sums_0_6_2};
  assign _zz__zz_sums_0_6_3 = {9'd0, _zz_sums_0_5};
  assign _zz__zz_sums_0_6_4 = products_0[5:0];
  assign _zz__zz_sums_0_7 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_8 = {_zz__zz_sums_0_8_1[68 : 1],_zz__zz_sums_0_8_5};
  assign _zz__zz_sums_0_8_1 = ({_zz__zz_sums_0_8_2,1'b0} - {(~ _zz__zz_sums_0_8_4),1'b1});
  assign _zz__zz_sums_0_8_3 = _zz_sums_0_6[74 : 8];
  assign _zz__zz_sums_0_8_2 = {1'd0, _zz__zz_sums_0_8_3};
  assign _zz__zz_sums_0_8_4 = {8'd0, _zz_sums_0_7};
  assign _zz__zz_sums_0_8_5 = _zz_sums_0_6[7:0];
  assign _zz_47 = _zz_13[1:0];
  assign _zz__zz_sums_0_9 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_10 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_11 = ({_zz__zz_sums_0_11_1,1'b0} - {(~ _zz__zz_sums_0_11_3),1'b1});
  assign _zz__zz_sums_0_11_2 = _zz_sums_0_9[59 : 2];
  assign _zz__zz_sums_0_11_1 = {3'd0, _zz__zz_sums_0_11_2};
  assign _zz__zz_sums_0_11_3 = {1'd0, _zz_sums_0_10};
  assign _zz__zz_sums_0_11_4 = _zz_sums_0_9[1:0];
  assign _zz__zz_sums_0_12 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_13 = ({1'b0,{_zz__zz_sums_0_13_1,_zz__zz_sums_0_13_11}} + _zz__zz_sums_0_13_12);
  assign _zz__zz_sums_0_13_1 = ({1'b0,_zz_sums_0_8[74 : 10]} + _zz__zz_sums_0_13_2);
  assign _zz__zz_sums_0_13_3 = {1'b0,_zz__zz_sums_0_13_4};
  assign _zz__zz_sums_0_13_2 = {1'd0, _zz__zz_sums_0_13_3};
  assign _zz__zz_sums_0_13_5 = {_zz__zz_sums_0_13_6[61 : 1],_zz__zz_sums_0_13_10};
  assign _zz__zz_sums_0_13_4 = _zz__zz_sums_0_13_5[63:0];
  assign _zz__zz_sums_0_13_6 = ({_zz__zz_sums_0_13_7,1'b0} - {(~ _zz__zz_sums_0_13_9),1'b1});
  assign _zz__zz_sums_0_13_8 = _zz_sums_0_11[62 : 4];
  assign _zz__zz_sums_0_13_7 = {2'd0, _zz__zz_sums_0_13_8};
  assign _zz__zz_sums_0_13_9 = {1'd0, _zz_sums_0_12};
  assign _zz__zz_sums_0_13_10 = _zz_sums_0_11[3:0];
  assign _zz__zz_sums_0_13_11 = _zz_sums_0_8[9:0];
  assign _zz__zz_sums_0_13_13 = {1'b0,{_zz__zz_sums_0_13_14[61 : 1],_zz__zz_sums_0_13_18}};
  assign _zz__zz_sums_0_13_12 = {11'd0, _zz__zz_sums_0_13_13};
  assign _zz__zz_sums_0_13_14 = ({_zz__zz_sums_0_13_15,1'b0} - {(~ _zz__zz_sums_0_13_17),1'b1});
  assign _zz__zz_sums_0_13_16 = _zz_sums_0_3[62 : 4];
  assign _zz__zz_sums_0_13_15 = {2'd0, _zz__zz_sums_0_13_16};
  assign _zz__zz_sums_0_13_17 = {1'd0, _zz_sums_0_4};
  assign _zz__zz_sums_0_13_18 = _zz_sums_0_3[3:0];
  assign _zz__zz_sums_1 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_1 = ({_zz__zz_sums_1_1_1,1'b0} - {(~ _zz__zz_sums_1_1_8),1'b1});
  assign _zz__zz_sums_1_1_2 = _zz__zz_sums_1_1_3[59 : 0];
  assign _zz__zz_sums_1_1_1 = {1'd0, _zz__zz_sums_1_1_2};
  assign _zz__zz_sums_1_1_3 = {_zz__zz_sums_1_1_4,_zz__zz_sums_1_1_7};
  assign _zz__zz_sums_1_1_4 = (overflows_1 + _zz__zz_sums_1_1_5);
  assign _zz__zz_sums_1_1_6 = blocks_1[57 : 42];
  assign _zz__zz_sums_1_1_5 = {2'd0, _zz__zz_sums_1_1_6};
  assign _zz__zz_sums_1_1_7 = blocks_1[41:0];
  assign _zz__zz_sums_1_1_8 = {1'd0, _zz_sums_1};
  assign _zz__zz_sums_1_2 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_3 = ({_zz__zz_sums_1_3_1,1'b0} - {(~ _zz__zz_sums_1_3_3),1'b1});
  assign _zz__zz_sums_1_3_2 = _zz_sums_1_1[60 : 2];
  assign _zz__zz_sums_1_3_1 = {2'd0, _zz__zz_sums_1_3_2};
  assign _zz__zz_sums_1_3_3 = {1'd0, _zz_sums_1_2};
  assign _zz__zz_sums_1_3_4 = _zz_sums_1_1[1:0];
  assign _zz__zz_sums_1_4 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_5 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_6 = ({_zz__zz_sums_1_6_1,1'b0} - {(~ _zz__zz_sums_1_6_3),1'b1});
  assign _zz__zz_sums_1_6_2 = products_1[73 : 6];
  assign _zz__zz_sums_1_6_1 = {1'd0, _zz__zz_sums_1_6_2};
  assign _zz__zz_sums_1_6_3 = {9'd0, _zz_sums_1_5};
  assign _zz__zz_sums_1_6_4 = products_1[5:0];
  assign _zz__zz_sums_1_7 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_8 = {_zz__zz_sums_1_8_1[68 : 1],_zz__zz_sums_1_8_5};
  assign _zz__zz_sums_1_8_1 = ({_zz__zz_sums_1_8_2,1'b0} - {(~ _zz__zz_sums_1_8_4),1'b1});
  assign _zz__zz_sums_1_8_3 = _zz_sums_1_6[74 : 8];
  assign _zz__zz_sums_1_8_2 = {1'd0, _zz__zz_sums_1_8_3};
  assign _zz__zz_sums_1_8_4 = {8'd0, _zz_sums_1_7};
  assign _zz__zz_sums_1_8_5 = _zz_sums_1_6[7:0];
  assign _zz_48 = _zz_17[1:0];
  assign _zz__zz_sums_1_9 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_10 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_11 = ({_zz__zz_sums_1_11_1,1'b0} - {(~ _zz__zz_sums_1_11_3),1'b1});
  assign _zz__zz_sums_1_11_2 = _zz_sums_1_9[59 : 2];
  assign _zz__zz_sums_1_11_1 = {3'd0, _zz__zz_sums_1_11_2};
  assign _zz__zz_sums_1_11_3 = {1'd0, _zz_sums_1_10};
  assign _zz__zz_sums_1_11_4 = _zz_sums_1_9[1:0];
  assign _zz__zz_sums_1_12 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_13 = ({1'b0,{_zz__zz_sums_1_13_1,_zz__zz_sums_1_13_11}} + _zz__zz_sums_1_13_12);
  assign _zz__zz_sums_1_13_1 = ({1'b0,_zz_sums_1_8[74 : 10]} + _zz__zz_sums_1_13_2);
  assign _zz__zz_sums_1_13_3 = {1'b0,_zz__zz_sums_1_13_4};
  assign _zz__zz_sums_1_13_2 = {1'd0, _zz__zz_sums_1_13_3};
  assign _zz__zz_sums_1_13_5 = {_zz__zz_sums_1_13_6[61 : 1],_zz__zz_sums_1_13_10};
  assign _zz__zz_sums_1_13_4 = _zz__zz_sums_1_13_5[63:0];
  assign _zz__zz_sums_1_13_6 = ({_zz__zz_sums_1_13_7,1'b0} - {(~ _zz__zz_sums_1_13_9),1'b1});
  assign _zz__zz_sums_1_13_8 = _zz_sums_1_11[62 : 4];
  assign _zz__zz_sums_1_13_7 = {2'd0, _zz__zz_sums_1_13_8};
  assign _zz__zz_sums_1_13_9 = {1'd0, _zz_sums_1_12};
  assign _zz__zz_sums_1_13_10 = _zz_sums_1_11[3:0];
  assign _zz__zz_sums_1_13_11 = _zz_sums_1_8[9:0];
  assign _zz__zz_sums_1_13_13 = {1'b0,{_zz__zz_sums_1_13_14[61 : 1],_zz__zz_sums_1_13_18}};
  assign _zz__zz_sums_1_13_12 = {11'd0, _zz__zz_sums_1_13_13};
  assign _zz__zz_sums_1_13_14 = ({_zz__zz_sums_1_13_15,1'b0} - {(~ _zz__zz_sums_1_13_17),1'b1});
  assign _zz__zz_sums_1_13_16 = _zz_sums_1_3[62 : 4];
  assign _zz__zz_sums_1_13_15 = {2'd0, _zz__zz_sums_1_13_16};
  assign _zz__zz_sums_1_13_17 = {1'd0, _zz_sums_1_4};
  assign _zz__zz_sums_1_13_18 = _zz_sums_1_3[3:0];
  assign _zz__zz_sums_2 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_1 = ({_zz__zz_sums_2_1_1,1'b0} - {(~ _zz__zz_sums_2_1_8),1'b1});
  assign _zz__zz_sums_2_1_2 = _zz__zz_sums_2_1_3[59 : 0];
  assign _zz__zz_sums_2_1_1 = {1'd0, _zz__zz_sums_2_1_2};
  assign _zz__zz_sums_2_1_3 = {_zz__zz_sums_2_1_4,_zz__zz_sums_2_1_7};
  assign _zz__zz_sums_2_1_4 = (overflows_2 + _zz__zz_sums_2_1_5);
  assign _zz__zz_sums_2_1_6 = blocks_2[57 : 42];
  assign _zz__zz_sums_2_1_5 = {2'd0, _zz__zz_sums_2_1_6};
  assign _zz__zz_sums_2_1_7 = blocks_2[41:0];
  assign _zz__zz_sums_2_1_8 = {1'd0, _zz_sums_2};
  assign _zz__zz_sums_2_2 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_3 = ({_zz__zz_sums_2_3_1,1'b0} - {(~ _zz__zz_sums_2_3_3),1'b1});
  assign _zz__zz_sums_2_3_2 = _zz_sums_2_1[60 : 2];
  assign _zz__zz_sums_2_3_1 = {2'd0, _zz__zz_sums_2_3_2};
  assign _zz__zz_sums_2_3_3 = {1'd0, _zz_sums_2_2};
  assign _zz__zz_sums_2_3_4 = _zz_sums_2_1[1:0];
  assign _zz__zz_sums_2_4 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_5 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_6 = ({_zz__zz_sums_2_6_1,1'b0} - {(~ _zz__zz_sums_2_6_3),1'b1});
  assign _zz__zz_sums_2_6_2 = products_2[73 : 6];
  assign _zz__zz_sums_2_6_1 = {1'd0, _zz__zz_sums_2_6_2};
  assign _zz__zz_sums_2_6_3 = {9'd0, _zz_sums_2_5};
  assign _zz__zz_sums_2_6_4 = products_2[5:0];
  assign _zz__zz_sums_2_7 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_8 = {_zz__zz_sums_2_8_1[68 : 1],_zz__zz_sums_2_8_5};
  assign _zz__zz_sums_2_8_1 = ({_zz__zz_sums_2_8_2,1'b0} - {(~ _zz__zz_sums_2_8_4),1'b1});
  assign _zz__zz_sums_2_8_3 = _zz_sums_2_6[74 : 8];
  assign _zz__zz_sums_2_8_2 = {1'd0, _zz__zz_sums_2_8_3};
  assign _zz__zz_sums_2_8_4 = {8'd0, _zz_sums_2_7};
  assign _zz__zz_sums_2_8_5 = _zz_sums_2_6[7:0];
  assign _zz_49 = _zz_21[1:0];
  assign _zz__zz_sums_2_9 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_10 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_11 = ({_zz__zz_sums_2_11_1,1'b0} - {(~ _zz__zz_sums_2_11_3),1'b1});
  assign _zz__zz_sums_2_11_2 = _zz_sums_2_9[59 : 2];
  assign _zz__zz_sums_2_11_1 = {3'd0, _zz__zz_sums_2_11_2};
  assign _zz__zz_sums_2_11_3 = {1'd0, _zz_sums_2_10};
  assign _zz__zz_sums_2_11_4 = _zz_sums_2_9[1:0];
  assign _zz__zz_sums_2_12 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_13 = ({1'b0,{_zz__zz_sums_2_13_1,_zz__zz_sums_2_13_11}} + _zz__zz_sums_2_13_12);
  assign _zz__zz_sums_2_13_1 = ({1'b0,_zz_sums_2_8[74 : 10]} + _zz__zz_sums_2_13_2);
  assign _zz__zz_sums_2_13_3 = {1'b0,_zz__zz_sums_2_13_4};
  assign _zz__zz_sums_2_13_2 = {1'd0, _zz__zz_sums_2_13_3};
  assign _zz__zz_sums_2_13_5 = {_zz__zz_sums_2_13_6[61 : 1],_zz__zz_sums_2_13_10};
  assign _zz__zz_sums_2_13_4 = _zz__zz_sums_2_13_5[63:0];
  assign _zz__zz_sums_2_13_6 = ({_zz__zz_sums_2_13_7,1'b0} - {(~ _zz__zz_sums_2_13_9),1'b1});
  assign _zz__zz_sums_2_13_8 = _zz_sums_2_11[62 : 4];
  assign _zz__zz_sums_2_13_7 = {2'd0, _zz__zz_sums_2_13_8};
  assign _zz__zz_sums_2_13_9 = {1'd0, _zz_sums_2_12};
  assign _zz__zz_sums_2_13_10 = _zz_sums_2_11[3:0];
  assign _zz__zz_sums_2_13_11 = _zz_sums_2_8[9:0];
  assign _zz__zz_sums_2_13_13 = {1'b0,{_zz__zz_sums_2_13_14[61 : 1],_zz__zz_sums_2_13_18}};
  assign _zz__zz_sums_2_13_12 = {11'd0, _zz__zz_sums_2_13_13};
  assign _zz__zz_sums_2_13_14 = ({_zz__zz_sums_2_13_15,1'b0} - {(~ _zz__zz_sums_2_13_17),1'b1});
  assign _zz__zz_sums_2_13_16 = _zz_sums_2_3[62 : 4];
  assign _zz__zz_sums_2_13_15 = {2'd0, _zz__zz_sums_2_13_16};
  assign _zz__zz_sums_2_13_17 = {1'd0, _zz_sums_2_4};
  assign _zz__zz_sums_2_13_18 = _zz_sums_2_3[3:0];
  assign _zz__zz_sums_3 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_1 = ({_zz__zz_sums_3_1_1,1'b0} - {(~ _zz__zz_sums_3_1_8),1'b1});
  assign _zz__zz_sums_3_1_2 = _zz__zz_sums_3_1_3[59 : 0];
  assign _zz__zz_sums_3_1_1 = {1'd0, _zz__zz_sums_3_1_2};
  assign _zz__zz_sums_3_1_3 = {_zz__zz_sums_3_1_4,_zz__zz_sums_3_1_7};
  assign _zz__zz_sums_3_1_4 = (overflows_3 + _zz__zz_sums_3_1_5);
  assign _zz__zz_sums_3_1_6 = blocks_3[57 : 42];
  assign _zz__zz_sums_3_1_5 = {2'd0, _zz__zz_sums_3_1_6};
  assign _zz__zz_sums_3_1_7 = blocks_3[41:0];
  assign _zz__zz_sums_3_1_8 = {1'd0, _zz_sums_3};
  assign _zz__zz_sums_3_2 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_3 = ({_zz__zz_sums_3_3_1,1'b0} - {(~ _zz__zz_sums_3_3_3),1'b1});
  assign _zz__zz_sums_3_3_2 = _zz_sums_3_1[60 : 2];
  assign _zz__zz_sums_3_3_1 = {2'd0, _zz__zz_sums_3_3_2};
  assign _zz__zz_sums_3_3_3 = {1'd0, _zz_sums_3_2};
  assign _zz__zz_sums_3_3_4 = _zz_sums_3_1[1:0];
  assign _zz__zz_sums_3_4 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_5 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_6 = ({_zz__zz_sums_3_6_1,1'b0} - {(~ _zz__zz_sums_3_6_3),1'b1});
  assign _zz__zz_sums_3_6_2 = products_3[73 : 6];
  assign _zz__zz_sums_3_6_1 = {1'd0, _zz__zz_sums_3_6_2};
  assign _zz__zz_sums_3_6_3 = {9'd0, _zz_sums_3_5};
  assign _zz__zz_sums_3_6_4 = products_3[5:0];
  assign _zz__zz_sums_3_7 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_8 = {_zz__zz_sums_3_8_1[68 : 1],_zz__zz_sums_3_8_5};
  assign _zz__zz_sums_3_8_1 = ({_zz__zz_sums_3_8_2,1'b0} - {(~ _zz__zz_sums_3_8_4),1'b1});
  assign _zz__zz_sums_3_8_3 = _zz_sums_3_6[74 : 8];
  assign _zz__zz_sums_3_8_2 = {1'd0, _zz__zz_sums_3_8_3};
  assign _zz__zz_sums_3_8_4 = {8'd0, _zz_sums_3_7};
  assign _zz__zz_sums_3_8_5 = _zz_sums_3_6[7:0];
  assign _zz_50 = _zz_25[1:0];
  assign _zz__zz_sums_3_9 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_10 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_11 = ({_zz__zz_sums_3_11_1,1'b0} - {(~ _zz__zz_sums_3_11_3),1'b1});
  assign _zz__zz_sums_3_11_2 = _zz_sums_3_9[59 : 2];
  assign _zz__zz_sums_3_11_1 = {3'd0, _zz__zz_sums_3_11_2};
  assign _zz__zz_sums_3_11_3 = {1'd0, _zz_sums_3_10};
  assign _zz__zz_sums_3_11_4 = _zz_sums_3_9[1:0];
  assign _zz__zz_sums_3_12 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_13 = ({1'b0,{_zz__zz_sums_3_13_1,_zz__zz_sums_3_13_11}} + _zz__zz_sums_3_13_12);
  assign _zz__zz_sums_3_13_1 = ({1'b0,_zz_sums_3_8[74 : 10]} + _zz__zz_sums_3_13_2);
  assign _zz__zz_sums_3_13_3 = {1'b0,_zz__zz_sums_3_13_4};
  assign _zz__zz_sums_3_13_2 = {1'd0, _zz__zz_sums_3_13_3};
  assign _zz__zz_sums_3_13_5 = {_zz__zz_sums_3_13_6[61 : 1],_zz__zz_sums_3_13_10};
  assign _zz__zz_sums_3_13_4 = _zz__zz_sums_3_13_5[63:0];
  assign _zz__zz_sums_3_13_6 = ({_zz__zz_sums_3_13_7,1'b0} - {(~ _zz__zz_sums_3_13_9),1'b1});
  assign _zz__zz_sums_3_13_8 = _zz_sums_3_11[62 : 4];
  assign _zz__zz_sums_3_13_7 = {2'd0, _zz__zz_sums_3_13_8};
  assign _zz__zz_sums_3_13_9 = {1'd0, _zz_sums_3_12};
  assign _zz__zz_sums_3_13_10 = _zz_sums_3_11[3:0];
  assign _zz__zz_sums_3_13_11 = _zz_sums_3_8[9:0];
  assign _zz__zz_sums_3_13_13 = {1'b0,{_zz__zz_sums_3_13_14[61 : 1],_zz__zz_sums_3_13_18}};
  assign _zz__zz_sums_3_13_12 = {11'd0, _zz__zz_sums_3_13_13};
  assign _zz__zz_sums_3_13_14 = ({_zz__zz_sums_3_13_15,1'b0} - {(~ _zz__zz_sums_3_13_17),1'b1});
  assign _zz__zz_sums_3_13_16 = _zz_sums_3_3[62 : 4];
  assign _zz__zz_sums_3_13_15 = {2'd0, _zz__zz_sums_3_13_16};
  assign _zz__zz_sums_3_13_17 = {1'd0, _zz_sums_3_4};
  assign _zz__zz_sums_3_13_18 = _zz_sums_3_3[3:0];
  assign _zz__zz_sums_4 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_1 = ({_zz__zz_sums_4_1_1,1'b0} - {(~ _zz__zz_sums_4_1_8),1'b1});
  assign _zz__zz_sums_4_1_2 = _zz__zz_sums_4_1_3[59 : 0];
  assign _zz__zz_sums_4_1_1 = {1'd0, _zz__zz_sums_4_1_2};
  assign _zz__zz_sums_4_1_3 = {_zz__zz_sums_4_1_4,_zz__zz_sums_4_1_7};
  assign _zz__zz_sums_4_1_4 = (overflows_4 + _zz__zz_sums_4_1_5);
  assign _zz__zz_sums_4_1_6 = blocks_4[57 : 42];
  assign _zz__zz_sums_4_1_5 = {2'd0, _zz__zz_sums_4_1_6};
  assign _zz__zz_sums_4_1_7 = blocks_4[41:0];
  assign _zz__zz_sums_4_1_8 = {1'd0, _zz_sums_4};
  assign _zz__zz_sums_4_2 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_3 = ({_zz__zz_sums_4_3_1,1'b0} - {(~ _zz__zz_sums_4_3_3),1'b1});
  assign _zz__zz_sums_4_3_2 = _zz_sums_4_1[60 : 2];
  assign _zz__zz_sums_4_3_1 = {2'd0, _zz__zz_sums_4_3_2};
  assign _zz__zz_sums_4_3_3 = {1'd0, _zz_sums_4_2};
  assign _zz__zz_sums_4_3_4 = _zz_sums_4_1[1:0];
  assign _zz__zz_sums_4_4 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_5 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_6 = ({_zz__zz_sums_4_6_1,1'b0} - {(~ _zz__zz_sums_4_6_3),1'b1});
  assign _zz__zz_sums_4_6_2 = products_4[73 : 6];
  assign _zz__zz_sums_4_6_1 = {1'd0, _zz__zz_sums_4_6_2};
  assign _zz__zz_sums_4_6_3 = {9'd0, _zz_sums_4_5};
  assign _zz__zz_sums_4_6_4 = products_4[5:0];
  assign _zz__zz_sums_4_7 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_8 = {_zz__zz_sums_4_8_1[68 : 1],_zz__zz_sums_4_8_5};
  assign _zz__zz_sums_4_8_1 = ({_zz__zz_sums_4_8_2,1'b0} - {(~ _zz__zz_sums_4_8_4),1'b1});
  assign _zz__zz_sums_4_8_3 = _zz_sums_4_6[74 : 8];
  assign _zz__zz_sums_4_8_2 = {1'd0, _zz__zz_sums_4_8_3};
  assign _zz__zz_sums_4_8_4 = {8'd0, _zz_sums_4_7};
  assign _zz__zz_sums_4_8_5 = _zz_sums_4_6[7:0];
  assign _zz_51 = _zz_29[1:0];
  assign _zz__zz_sums_4_9 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_10 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_11 = ({_zz__zz_sums_4_11_1,1'b0} - {(~ _zz__zz_sums_4_11_3),1'b1});
  assign _zz__zz_sums_4_11_2 = _zz_sums_4_9[59 : 2];
  assign _zz__zz_sums_4_11_1 = {3'd0, _zz__zz_sums_4_11_2};
  assign _zz__zz_sums_4_11_3 = {1'd0, _zz_sums_4_10};
  assign _zz__zz_sums_4_11_4 = _zz_sums_4_9[1:0];
  assign _zz__zz_sums_4_12 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_13 = ({1'b0,{_zz__zz_sums_4_13_1,_zz__zz_sums_4_13_11}} + _zz__zz_sums_4_13_12);
  assign _zz__zz_sums_4_13_1 = ({1'b0,_zz_sums_4_8[74 : 10]} + _zz__zz_sums_4_13_2);
  assign _zz__zz_sums_4_13_3 = {1'b0,_zz__zz_sums_4_13_4};
  assign _zz__zz_sums_4_13_2 = {1'd0, _zz__zz_sums_4_13_3};
  assign _zz__zz_sums_4_13_5 = {_zz__zz_sums_4_13_6[61 : 1],_zz__zz_sums_4_13_10};
  assign _zz__zz_sums_4_13_4 = _zz__zz_sums_4_13_5[63:0];
  assign _zz__zz_sums_4_13_6 = ({_zz__zz_sums_4_13_7,1'b0} - {(~ _zz__zz_sums_4_13_9),1'b1});
  assign _zz__zz_sums_4_13_8 = _zz_sums_4_11[62 : 4];
  assign _zz__zz_sums_4_13_7 = {2'd0, _zz__zz_sums_4_13_8};
  assign _zz__zz_sums_4_13_9 = {1'd0, _zz_sums_4_12};
  assign _zz__zz_sums_4_13_10 = _zz_sums_4_11[3:0];
  assign _zz__zz_sums_4_13_11 = _zz_sums_4_8[9:0];
  assign _zz__zz_sums_4_13_13 = {1'b0,{_zz__zz_sums_4_13_14[61 : 1],_zz__zz_sums_4_13_18}};
  assign _zz__zz_sums_4_13_12 = {11'd0, _zz__zz_sums_4_13_13};
  assign _zz__zz_sums_4_13_14 = ({_zz__zz_sums_4_13_15,1'b0} - {(~ _zz__zz_sums_4_13_17),1'b1});
  assign _zz__zz_sums_4_13_16 = _zz_sums_4_3[62 : 4];
  assign _zz__zz_sums_4_13_15 = {2'd0, _zz__zz_sums_4_13_16};
  assign _zz__zz_sums_4_13_17 = {1'd0, _zz_sums_4_4};
  assign _zz__zz_sums_4_13_18 = _zz_sums_4_3[3:0];
  assign _zz_52 = _zz_33[1:0];
  assign _zz__zz_quotient = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_1 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_2 = ({_zz__zz_quotient_2_1,1'b0} - {(~ _zz__zz_quotient_2_3),1'b1});
  assign _zz__zz_quotient_2_2 = _zz_quotient[33 : 2];
  assign _zz__zz_quotient_2_1 = {3'd0, _zz__zz_quotient_2_2};
  assign _zz__zz_quotient_2_3 = {1'd0, _zz_quotient_1};
  assign _zz__zz_quotient_2_4 = _zz_quotient[1:0];
  assign _zz__zz_quotient_3 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_4 = ({_zz__zz_quotient_4_1,1'b0} - {(~ _zz__zz_quotient_4_3),1'b1});
  assign _zz__zz_quotient_4_2 = _zz_quotient_2[36 : 4];
  assign _zz__zz_quotient_4_1 = {2'd0, _zz__zz_quotient_4_2};
  assign _zz__zz_quotient_4_3 = {1'd0, _zz_quotient_3};
  assign _zz__zz_quotient_4_4 = _zz_quotient_2[3:0];
  assign _zz__zz_quotient_5 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_6 = {_zz__zz_quotient_6_1[35 : 1],_zz__zz_quotient_6_5};
  assign _zz__zz_quotient_6_1 = ({_zz__zz_quotient_6_2,1'b0} - {(~ _zz__zz_quotient_6_4),1'b1});
  assign _zz__zz_quotient_6_3 = _zz_quotient_4[38 : 6];
  assign _zz__zz_quotient_6_2 = {2'd0, _zz__zz_quotient_6_3};
  assign _zz__zz_quotient_6_4 = {1'd0, _zz_quotient_5};
  assign _zz__zz_quotient_6_5 = _zz_quotient_4[5:0];
  assign _zz_53 = _zz_35[1:0];
  assign _zz__zz_quotient_7 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_8 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_9 = ({_zz__zz_quotient_9_1,1'b0} - {(~ _zz__zz_quotient_9_3),1'b1});
  assign _zz__zz_quotient_9_2 = _zz_quotient_7[33 : 2];
  assign _zz__zz_quotient_9_1 = {3'd0, _zz__zz_quotient_9_2};
  assign _zz__zz_quotient_9_3 = {1'd0, _zz_quotient_8};
  assign _zz__zz_quotient_9_4 = _zz_quotient_7[1:0];
  assign _zz__zz_quotient_10 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_11 = ({_zz__zz_quotient_11_1,1'b0} - {(~ _zz__zz_quotient_11_3),1'b1});
  assign _zz__zz_quotient_11_2 = _zz_quotient_9[36 : 4];
  assign _zz__zz_quotient_11_1 = {2'd0, _zz__zz_quotient_11_2};
  assign _zz__zz_quotient_11_3 = {1'd0, _zz_quotient_10};
  assign _zz__zz_quotient_11_4 = _zz_quotient_9[3:0];
  assign _zz__zz_quotient_12 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_13 = (_zz__zz_quotient_13_1 + _zz__zz_quotient_13_8);
  assign _zz__zz_quotient_13_2 = {_zz__zz_quotient_13_3[35 : 1],_zz__zz_quotient_13_7};
  assign _zz__zz_quotient_13_1 = _zz__zz_quotient_13_2[39:0];
  assign _zz__zz_quotient_13_3 = ({_zz__zz_quotient_13_4,1'b0} - {(~ _zz__zz_quotient_13_6),1'b1});
  assign _zz__zz_quotient_13_5 = _zz_quotient_11[38 : 6];
  assign _zz__zz_quotient_13_4 = {2'd0, _zz__zz_quotient_13_5};
  assign _zz__zz_quotient_13_6 = {1'd0, _zz_quotient_12};
  assign _zz__zz_quotient_13_7 = _zz_quotient_11[5:0];
  assign _zz__zz_quotient_13_9 = _zz_quotient_6[39 : 8];
  assign _zz__zz_quotient_13_8 = {8'd0, _zz__zz_quotient_13_9};
  assign _zz__zz_quotient_13_10 = _zz_quotient_6[7:0];
  assign _zz_54 = _zz_38[1:0];
  assign _zz__zz_quotient_14 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_15 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_16 = ({_zz__zz_quotient_16_1,1'b0} - {(~ _zz__zz_quotient_16_3),1'b1});
  assign _zz__zz_quotient_16_2 = _zz_quotient_14[33 : 2];
  assign _zz__zz_quotient_16_1 = {3'd0, _zz__zz_quotient_16_2};
  assign _zz__zz_quotient_16_3 = {1'd0, _zz_quotient_15};
  assign _zz__zz_quotient_16_4 = _zz_quotient_14[1:0];
  assign _zz__zz_quotient_17 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_18 = ({_zz__zz_quotient_18_1,1'b0} - {(~ _zz__zz_quotient_18_3),1'b1});
  assign _zz__zz_quotient_18_2 = _zz_quotient_16[36 : 4];
  assign _zz__zz_quotient_18_1 = {2'd0, _zz__zz_quotient_18_2};
  assign _zz__zz_quotient_18_3 = {1'd0, _zz_quotient_17};
  assign _zz__zz_quotient_18_4 = _zz_quotient_16[3:0];
  assign _zz__zz_quotient_19 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_20 = {_zz__zz_quotient_20_1[35 : 1],_zz__zz_quotient_20_5};
  assign _zz__zz_quotient_20_1 = ({_zz__zz_quotient_20_2,1'b0} - {(~ _zz__zz_quotient_20_4),1'b1});
  assign _zz__zz_quotient_20_3 = _zz_quotient_18[38 : 6];
  assign _zz__zz_quotient_20_2 = {2'd0, _zz__zz_quotient_20_3};
  assign _zz__zz_quotient_20_4 = {1'd0, _zz_quotient_19};
  assign _zz__zz_quotient_20_5 = _zz_quotient_18[5:0];
  assign _zz_55 = _zz_40[1:0];
  assign _zz__zz_quotient_21 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_22 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_23 = ({_zz__zz_quotient_23_1,1'b0} - {(~ _zz__zz_quotient_23_3),1'b1});
  assign _zz__zz_quotient_23_2 = _zz_quotient_21[33 : 2];
  assign _zz__zz_quotient_23_1 = {3'd0, _zz__zz_quotient_23_2};
  assign _zz__zz_quotient_23_3 = {1'd0, _zz_quotient_22};
  assign _zz__zz_quotient_23_4 = _zz_quotient_21[1:0];
  assign _zz__zz_quotient_24 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_25 = ({_zz__zz_quotient_25_1,1'b0} - {(~ _zz__zz_quotient_25_3),1'b1});
  assign _zz__zz_quotient_25_2 = _zz_quotient_23[36 : 4];
  assign _zz__zz_quotient_25_1 = {2'd0, _zz__zz_quotient_25_2};
  assign _zz__zz_quotient_25_3 = {1'd0, _zz_quotient_24};
  assign _zz__zz_quotient_25_4 = _zz_quotient_23[3:0];
  assign _zz__zz_quotient_26 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz_quotient_27 = {_zz_quotient_28,_zz_quotient_42};
  assign _zz_quotient_28 = ({_zz_quotient_29,_zz_quotient_39} + _zz_quotient_40);
  assign _zz_quotient_29 = (_zz_quotient_30 + _zz_quotient_37);
  assign _zz_quotient_31 = {_zz_quotient_32[35 : 1],_zz_quotient_36};
  assign _zz_quotient_30 = _zz_quotient_31[39:0];
  assign _zz_quotient_32 = ({_zz_quotient_33,1'b0} - {(~ _zz_quotient_35),1'b1});
  assign _zz_quotient_34 = _zz_quotient_25[38 : 6];
  assign _zz_quotient_33 = {2'd0, _zz_quotient_34};
  assign _zz_quotient_35 = {1'd0, _zz_quotient_26};
  assign _zz_quotient_36 = _zz_quotient_25[5:0];
  assign _zz_quotient_38 = _zz_quotient_20[39 : 8];
  assign _zz_quotient_37 = {8'd0, _zz_quotient_38};
  assign _zz_quotient_39 = _zz_quotient_20[7:0];
  assign _zz_quotient_41 = _zz_quotient_13[47 : 16];
  assign _zz_quotient_40 = {16'd0, _zz_quotient_41};
  assign _zz_quotient_42 = _zz_quotient_13[15:0];
  assign _zz_io_result_a = {blocks_4_1,{blocks_3_1,{blocks_2_1,{blocks_1_1,blocks_0_1}}}};
  assign _zz_io_result_b = ({42'd0,{_zz_io_result_b_1,{_zz_io_result_b_2,{_zz_io_result_b_3,{_zz_io_result_b_4,_zz_io_result_b_5}}}}} <<< 6'd42);
  assign _zz_io_result_b_1 = {40'd0, overflows_4_1};
  assign _zz_io_result_b_2 = {40'd0, overflows_3_1};
  assign _zz_io_result_b_3 = {40'd0, overflows_2_1};
  assign _zz_io_result_b_4 = {40'd0, overflows_1_1};
  assign _zz_io_result_b_5 = {40'd0, overflows_0_1};
  assign _zz__zz_laterDigits_0_1 = _zz_laterDigits_0[143 : 128];
  assign _zz__zz_laterDigits_0_1_1 = _zz_laterDigits_0[127 : 112];
  assign _zz__zz_laterDigits_0_1_2 = {_zz_laterDigits_0[111 : 96],{_zz_laterDigits_0[95 : 80],{_zz_laterDigits_0[79 : 64],{_zz_laterDigits_0[63 : 48],{_zz_laterDigits_0[47 : 32],_zz_laterDigits_0[31 : 16]}}}}};
  always @(*) begin
    case(io_choice_regNextWhen)
      1'b0 : _zz__zz_negatedInverse_once_1 = io_moduli_0_negatedInverse;
      default : _zz__zz_negatedInverse_once_1 = io_moduli_1_negatedInverse;
    endcase
  end

  assign _zz_laterDigits_0 = io_a;
  assign laterDigits_0 = _zz_laterDigits_0_1[15 : 0];
  assign laterDigits_1 = _zz_laterDigits_0_1[31 : 16];
  assign laterDigits_2 = _zz_laterDigits_0_1[47 : 32];
  assign laterDigits_3 = _zz_laterDigits_0_1[63 : 48];
  assign laterDigits_4 = _zz_laterDigits_0_1[79 : 64];
  assign laterDigits_5 = _zz_laterDigits_0_1[95 : 80];
  assign laterDigits_6 = _zz_laterDigits_0_1[111 : 96];
  assign laterDigits_7 = _zz_laterDigits_0_1[127 : 112];
  assign laterDigits_8 = _zz_laterDigits_0_1[143 : 128];
  assign laterDigits_9 = _zz_laterDigits_0_1[159 : 144];
  assign laterDigits_10 = _zz_laterDigits_0_1[175 : 160];
  assign laterDigits_11 = _zz_laterDigits_0_1[191 : 176];
  assign laterDigits_12 = _zz_laterDigits_0_1[207 : 192];
  assign laterDigits_13 = _zz_laterDigits_0_1[223 : 208];
  assign laterDigits_14 = _zz_laterDigits_0_1[239 : 224];
  always @(*) begin
    case(position)
      5'h0 : begin
        _zz_digit = laterDigits_0;
      end
      5'h01 : begin
        _zz_digit = laterDigits_1;
      end
      5'h02 : begin
        _zz_digit = laterDigits_2;
      end
      5'h03 : begin
        _zz_digit = laterDigits_3;
      end
      5'h04 : begin
        _zz_digit = laterDigits_4;
      end
      5'h05 : begin
        _zz_digit = laterDigits_5;
      end
      5'h06 : begin
        _zz_digit = laterDigits_6;
      end
      5'h07 : begin
        _zz_digit = laterDigits_7;
      end
      5'h08 : begin
        _zz_digit = laterDigits_8;
      end
      5'h09 : begin
        _zz_digit = laterDigits_9;
      end
      5'h0a : begin
        _zz_digit = laterDigits_10;
      end
      5'h0b : begin
        _zz_digit = laterDigits_11;
      end
      5'h0c : begin
        _zz_digit = laterDigits_12;
      end
      5'h0d : begin
        _zz_digit = laterDigits_13;
      end
      5'h0e : begin
        _zz_digit = laterDigits_14;
      end
      default : begin
        _zz_digit = 16'h0;
      end
    endcase
  end

  assign _zz_factor_0_once = _zz__zz_factor_0_once;
  assign _zz_factor_0_once_1 = _zz_factor_0_once[57 : 0];
  assign _zz_factor_1_once = _zz_factor_0_once[115 : 58];
  assign _zz_factor_2_once = _zz_factor_0_once[173 : 116];
  assign _zz_factor_3_once = _zz_factor_0_once[231 : 174];
  assign _zz_factor_4_once = _zz_factor_0_once[289 : 232];
  assign _zz_factor_0_once_2 = 590'h0;
  assign _zz_factor_0_once_3 = _zz_factor_0_once_2[117 : 0];
  assign _zz_factor_1_once_1 = _zz_factor_0_once_2[235 : 118];
  assign _zz_factor_2_once_1 = _zz_factor_0_once_2[353 : 236];
  assign _zz_factor_3_once_1 = _zz_factor_0_once_2[471 : 354];
  assign _zz_factor_4_once_1 = _zz_factor_0_once_2[589 : 472];
  assign _zz_1 = digit[7:0];
  always @(*) begin
    case(_zz_42)
      2'b00 : begin
        _zz_lowProducts_0 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_0 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_lowProducts_0 = {1'd0, _zz__zz_lowProducts_0};
      end
      default : begin
        _zz_lowProducts_0 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_2 = _zz_1[7 : 2];
  always @(*) begin
    case(_zz_2[1 : 0])
      2'b00 : begin
        _zz_lowProducts_0_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_0_1 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_lowProducts_0_1 = {1'd0, _zz__zz_lowProducts_0_1};
      end
      default : begin
        _zz_lowProducts_0_1 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_0_2 = {_zz__zz_lowProducts_0_2[61 : 1],_zz__zz_lowProducts_0_2_4};
  always @(*) begin
    case(_zz_2[3 : 2])
      2'b00 : begin
        _zz_lowProducts_0_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_0_3 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_lowProducts_0_3 = {1'd0, _zz__zz_lowProducts_0_3};
      end
      default : begin
        _zz_lowProducts_0_3 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_0_4 = {_zz__zz_lowProducts_0_4[61 : 1],_zz__zz_lowProducts_0_4_4};
  always @(*) begin
    case(_zz_2[5 : 4])
      2'b00 : begin
        _zz_lowProducts_0_5 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_0_5 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_lowProducts_0_5 = {1'd0, _zz__zz_lowProducts_0_5};
      end
      default : begin
        _zz_lowProducts_0_5 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_3 = digit[7:0];
  always @(*) begin
    case(_zz_43)
      2'b00 : begin
        _zz_lowProducts_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_1 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_lowProducts_1 = {1'd0, _zz__zz_lowProducts_1};
      end
      default : begin
        _zz_lowProducts_1 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_4 = _zz_3[7 : 2];
  always @(*) begin
    case(_zz_4[1 : 0])
      2'b00 : begin
        _zz_lowProducts_1_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_1_1 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_lowProducts_1_1 = {1'd0, _zz__zz_lowProducts_1_1};
      end
      default : begin
        _zz_lowProducts_1_1 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_1_2 = {_zz__zz_lowProducts_1_2[61 : 1],_zz__zz_lowProducts_1_2_4};
  always @(*) begin
    case(_zz_4[3 : 2])
      2'b00 : begin
        _zz_lowProducts_1_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_1_3 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_lowProducts_1_3 = {1'd0, _zz__zz_lowProducts_1_3};
      end
      default : begin
        _zz_lowProducts_1_3 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_1_4 = {_zz__zz_lowProducts_1_4[61 : 1],_zz__zz_lowProducts_1_4_4};
  always @(*) begin
    case(_zz_4[5 : 4])
      2'b00 : begin
        _zz_lowProducts_1_5 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_1_5 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_lowProducts_1_5 = {1'd0, _zz__zz_lowProducts_1_5};
      end
      default : begin
        _zz_lowProducts_1_5 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_5 = digit[7:0];
  always @(*) begin
    case(_zz_44)
      2'b00 : begin
        _zz_lowProducts_2 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_2 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_lowProducts_2 = {1'd0, _zz__zz_lowProducts_2};
      end
      default : begin
        _zz_lowProducts_2 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_6 = _zz_5[7 : 2];
  always @(*) begin
    case(_zz_6[1 : 0])
      2'b00 : begin
        _zz_lowProducts_2_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_2_1 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_lowProducts_2_1 = {1'd0, _zz__zz_lowProducts_2_1};
      end
      default : begin
        _zz_lowProducts_2_1 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_2_2 = {_zz__zz_lowProducts_2_2[61 : 1],_zz__zz_lowProducts_2_2_4};
  always @(*) begin
    case(_zz_6[3 : 2])
      2'b00 : begin
        _zz_lowProducts_2_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_2_3 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_lowProducts_2_3 = {1'd0, _zz__zz_lowProducts_2_3};
      end
      default : begin
        _zz_lowProducts_2_3 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_2_4 = {_zz__zz_lowProducts_2_4[61 : 1],_zz__zz_lowProducts_2_4_4};
  always @(*) begin
    case(_zz_6[5 : 4])
      2'b00 : begin
        _zz_lowProducts_2_5 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_2_5 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_lowProducts_2_5 = {1'd0, _zz__zz_lowProducts_2_5};
      end
      default : begin
        _zz_lowProducts_2_5 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_7 = digit[7:0];
  always @(*) begin
    case(_zz_45)
      2'b00 : begin
        _zz_lowProducts_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_3 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_lowProducts_3 = {1'd0, _zz__zz_lowProducts_3};
      end
      default : begin
        _zz_lowProducts_3 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_8 = _zz_7[7 : 2];
  always @(*) begin
    case(_zz_8[1 : 0])
      2'b00 : begin
        _zz_lowProducts_3_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_3_1 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_lowProducts_3_1 = {1'd0, _zz__zz_lowProducts_3_1};
      end
      default : begin
        _zz_lowProducts_3_1 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_3_2 = {_zz__zz_lowProducts_3_2[61 : 1],_zz__zz_lowProducts_3_2_4};
  always @(*) begin
    case(_zz_8[3 : 2])
      2'b00 : begin
        _zz_lowProducts_3_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_3_3 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_lowProducts_3_3 = {1'd0, _zz__zz_lowProducts_3_3};
      end
      default : begin
        _zz_lowProducts_3_3 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_3_4 = {_zz__zz_lowProducts_3_4[61 : 1],_zz__zz_lowProducts_3_4_4};
  always @(*) begin
    case(_zz_8[5 : 4])
      2'b00 : begin
        _zz_lowProducts_3_5 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_3_5 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_lowProducts_3_5 = {1'd0, _zz__zz_lowProducts_3_5};
      end
      default : begin
        _zz_lowProducts_3_5 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_9 = digit[7:0];
  always @(*) begin
    case(_zz_46)
      2'b00 : begin
        _zz_lowProducts_4 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_4 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_lowProducts_4 = {1'd0, _zz__zz_lowProducts_4};
      end
      default : begin
        _zz_lowProducts_4 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_10 = _zz_9[7 : 2];
  always @(*) begin
    case(_zz_10[1 : 0])
      2'b00 : begin
        _zz_lowProducts_4_1 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_4_1 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_lowProducts_4_1 = {1'd0, _zz__zz_lowProducts_4_1};
      end
      default : begin
        _zz_lowProducts_4_1 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_4_2 = {_zz__zz_lowProducts_4_2[61 : 1],_zz__zz_lowProducts_4_2_4};
  always @(*) begin
    case(_zz_10[3 : 2])
      2'b00 : begin
        _zz_lowProducts_4_3 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_4_3 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_lowProducts_4_3 = {1'd0, _zz__zz_lowProducts_4_3};
      end
      default : begin
        _zz_lowProducts_4_3 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_lowProducts_4_4 = {_zz__zz_lowProducts_4_4[61 : 1],_zz__zz_lowProducts_4_4_4};
  always @(*) begin
    case(_zz_10[5 : 4])
      2'b00 : begin
        _zz_lowProducts_4_5 = 60'h0;
      end
      2'b01 : begin
        _zz_lowProducts_4_5 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_lowProducts_4_5 = {1'd0, _zz__zz_lowProducts_4_5};
      end
      default : begin
        _zz_lowProducts_4_5 = factor_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(highHalf[1 : 0])
      2'b00 : begin
        _zz_products_0 = 60'h0;
      end
      2'b01 : begin
        _zz_products_0 = {2'd0, factor_regNext_0_once};
      end
      2'b10 : begin
        _zz_products_0 = {1'd0, _zz__zz_products_0};
      end
      default : begin
        _zz_products_0 = factor_regNext_0_thrice;
      end
    endcase
  end

  assign _zz_products_0_1 = {_zz__zz_products_0_1[61 : 1],_zz__zz_products_0_1_4};
  always @(*) begin
    case(highHalf[3 : 2])
      2'b00 : begin
        _zz_products_0_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_0_2 = {2'd0, factor_regNext_0_once};
      end
      2'b10 : begin
        _zz_products_0_2 = {1'd0, _zz__zz_products_0_2};
      end
      default : begin
        _zz_products_0_2 = factor_regNext_0_thrice;
      end
    endcase
  end

  assign _zz_products_0_3 = {_zz__zz_products_0_3[61 : 1],_zz__zz_products_0_3_4};
  always @(*) begin
    case(highHalf[5 : 4])
      2'b00 : begin
        _zz_products_0_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_0_4 = {2'd0, factor_regNext_0_once};
      end
      2'b10 : begin
        _zz_products_0_4 = {1'd0, _zz__zz_products_0_4};
      end
      default : begin
        _zz_products_0_4 = factor_regNext_0_thrice;
      end
    endcase
  end

  assign _zz_products_0_5 = {_zz__zz_products_0_5[61 : 1],_zz__zz_products_0_5_4};
  always @(*) begin
    case(highHalf[7 : 6])
      2'b00 : begin
        _zz_products_0_6 = 60'h0;
      end
      2'b01 : begin
        _zz_products_0_6 = {2'd0, factor_regNext_0_once};
      end
      2'b10 : begin
        _zz_products_0_6 = {1'd0, _zz__zz_products_0_6};
      end
      default : begin
        _zz_products_0_6 = factor_regNext_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(highHalf[1 : 0])
      2'b00 : begin
        _zz_products_1 = 60'h0;
      end
      2'b01 : begin
        _zz_products_1 = {2'd0, factor_regNext_1_once};
      end
      2'b10 : begin
        _zz_products_1 = {1'd0, _zz__zz_products_1};
      end
      default : begin
        _zz_products_1 = factor_regNext_1_thrice;
      end
    endcase
  end

  assign _zz_products_1_1 = {_zz__zz_products_1_1[61 : 1],_zz__zz_products_1_1_4};
  always @(*) begin
    case(highHalf[3 : 2])
      2'b00 : begin
        _zz_products_1_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_1_2 = {2'd0, factor_regNext_1_once};
      end
      2'b10 : begin
        _zz_products_1_2 = {1'd0, _zz__zz_products_1_2};
      end
      default : begin
        _zz_products_1_2 = factor_regNext_1_thrice;
      end
    endcase
  end

  assign _zz_products_1_3 = {_zz__zz_products_1_3[61 : 1],_zz__zz_products_1_3_4};
  always @(*) begin
    case(highHalf[5 : 4])
      2'b00 : begin
        _zz_products_1_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_1_4 = {2'd0, factor_regNext_1_once};
      end
      2'b10 : begin
        _zz_products_1_4 = {1'd0, _zz__zz_products_1_4};
      end
      default : begin
        _zz_products_1_4 = factor_regNext_1_thrice;
      end
    endcase
  end

  assign _zz_products_1_5 = {_zz__zz_products_1_5[61 : 1],_zz__zz_products_1_5_4};
  always @(*) begin
    case(highHalf[7 : 6])
      2'b00 : begin
        _zz_products_1_6 = 60'h0;
      end
      2'b01 : begin
        _zz_products_1_6 = {2'd0, factor_regNext_1_once};
      end
      2'b10 : begin
        _zz_products_1_6 = {1'd0, _zz__zz_products_1_6};
      end
      default : begin
        _zz_products_1_6 = factor_regNext_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(highHalf[1 : 0])
      2'b00 : begin
        _zz_products_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_2 = {2'd0, factor_regNext_2_once};
      end
      2'b10 : begin
        _zz_products_2 = {1'd0, _zz__zz_products_2};
      end
      default : begin
        _zz_products_2 = factor_regNext_2_thrice;
      end
    endcase
  end

  assign _zz_products_2_1 = {_zz__zz_products_2_1[61 : 1],_zz__zz_products_2_1_4};
  always @(*) begin
    case(highHalf[3 : 2])
      2'b00 : begin
        _zz_products_2_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_2_2 = {2'd0, factor_regNext_2_once};
      end
      2'b10 : begin
        _zz_products_2_2 = {1'd0, _zz__zz_products_2_2};
      end
      default : begin
        _zz_products_2_2 = factor_regNext_2_thrice;
      end
    endcase
  end

  assign _zz_products_2_3 = {_zz__zz_products_2_3[61 : 1],_zz__zz_products_2_3_4};
  always @(*) begin
    case(highHalf[5 : 4])
      2'b00 : begin
        _zz_products_2_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_2_4 = {2'd0, factor_regNext_2_once};
      end
      2'b10 : begin
        _zz_products_2_4 = {1'd0, _zz__zz_products_2_4};
      end
      default : begin
        _zz_products_2_4 = factor_regNext_2_thrice;
      end
    endcase
  end

  assign _zz_products_2_5 = {_zz__zz_products_2_5[61 : 1],_zz__zz_products_2_5_4};
  always @(*) begin
    case(highHalf[7 : 6])
      2'b00 : begin
        _zz_products_2_6 = 60'h0;
      end
      2'b01 : begin
        _zz_products_2_6 = {2'd0, factor_regNext_2_once};
      end
      2'b10 : begin
        _zz_products_2_6 = {1'd0, _zz__zz_products_2_6};
      end
      default : begin
        _zz_products_2_6 = factor_regNext_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(highHalf[1 : 0])
      2'b00 : begin
        _zz_products_3 = 60'h0;
      end
      2'b01 : begin
        _zz_products_3 = {2'd0, factor_regNext_3_once};
      end
      2'b10 : begin
        _zz_products_3 = {1'd0, _zz__zz_products_3};
      end
      default : begin
        _zz_products_3 = factor_regNext_3_thrice;
      end
    endcase
  end

  assign _zz_products_3_1 = {_zz__zz_products_3_1[61 : 1],_zz__zz_products_3_1_4};
  always @(*) begin
    case(highHalf[3 : 2])
      2'b00 : begin
        _zz_products_3_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_3_2 = {2'd0, factor_regNext_3_once};
      end
      2'b10 : begin
        _zz_products_3_2 = {1'd0, _zz__zz_products_3_2};
      end
      default : begin
        _zz_products_3_2 = factor_regNext_3_thrice;
      end
    endcase
  end

  assign _zz_products_3_3 = {_zz__zz_products_3_3[61 : 1],_zz__zz_products_3_3_4};
  always @(*) begin
    case(highHalf[5 : 4])
      2'b00 : begin
        _zz_products_3_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_3_4 = {2'd0, factor_regNext_3_once};
      end
      2'b10 : begin
        _zz_products_3_4 = {1'd0, _zz__zz_products_3_4};
      end
      default : begin
        _zz_products_3_4 = factor_regNext_3_thrice;
      end
    endcase
  end

  assign _zz_products_3_5 = {_zz__zz_products_3_5[61 : 1],_zz__zz_products_3_5_4};
  always @(*) begin
    case(highHalf[7 : 6])
      2'b00 : begin
        _zz_products_3_6 = 60'h0;
      end
      2'b01 : begin
        _zz_products_3_6 = {2'd0, factor_regNext_3_once};
      end
      2'b10 : begin
        _zz_products_3_6 = {1'd0, _zz__zz_products_3_6};
      end
      default : begin
        _zz_products_3_6 = factor_regNext_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(highHalf[1 : 0])
      2'b00 : begin
        _zz_products_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_4 = {2'd0, factor_regNext_4_once};
      end
      2'b10 : begin
        _zz_products_4 = {1'd0, _zz__zz_products_4};
      end
      default : begin
        _zz_products_4 = factor_regNext_4_thrice;
      end
    endcase
  end

  assign _zz_products_4_1 = {_zz__zz_products_4_1[61 : 1],_zz__zz_products_4_1_4};
  always @(*) begin
    case(highHalf[3 : 2])
      2'b00 : begin
        _zz_products_4_2 = 60'h0;
      end
      2'b01 : begin
        _zz_products_4_2 = {2'd0, factor_regNext_4_once};
      end
      2'b10 : begin
        _zz_products_4_2 = {1'd0, _zz__zz_products_4_2};
      end
      default : begin
        _zz_products_4_2 = factor_regNext_4_thrice;
      end
    endcase
  end

  assign _zz_products_4_3 = {_zz__zz_products_4_3[61 : 1],_zz__zz_products_4_3_4};
  always @(*) begin
    case(highHalf[5 : 4])
      2'b00 : begin
        _zz_products_4_4 = 60'h0;
      end
      2'b01 : begin
        _zz_products_4_4 = {2'd0, factor_regNext_4_once};
      end
      2'b10 : begin
        _zz_products_4_4 = {1'd0, _zz__zz_products_4_4};
      end
      default : begin
        _zz_products_4_4 = factor_regNext_4_thrice;
      end
    endcase
  end

  assign _zz_products_4_5 = {_zz__zz_products_4_5[61 : 1],_zz__zz_products_4_5_4};
  always @(*) begin
    case(highHalf[7 : 6])
      2'b00 : begin
        _zz_products_4_6 = 60'h0;
      end
      2'b01 : begin
        _zz_products_4_6 = {2'd0, factor_regNext_4_once};
      end
      2'b10 : begin
        _zz_products_4_6 = {1'd0, _zz__zz_products_4_6};
      end
      default : begin
        _zz_products_4_6 = factor_regNext_4_thrice;
      end
    endcase
  end

  assign _zz_modulus_0_once = _zz__zz_modulus_0_once;
  assign _zz_modulus_0_once_1 = _zz_modulus_0_once[57 : 0];
  assign _zz_modulus_1_once = _zz_modulus_0_once[115 : 58];
  assign _zz_modulus_2_once = _zz_modulus_0_once[173 : 116];
  assign _zz_modulus_3_once = _zz_modulus_0_once[231 : 174];
  assign _zz_modulus_4_once = _zz_modulus_0_once[289 : 232];
  assign _zz_modulus_0_once_2 = 590'h0;
  assign _zz_modulus_0_once_3 = _zz_modulus_0_once_2[117 : 0];
  assign _zz_modulus_1_once_1 = _zz_modulus_0_once_2[235 : 118];
  assign _zz_modulus_2_once_1 = _zz_modulus_0_once_2[353 : 236];
  assign _zz_modulus_3_once_1 = _zz_modulus_0_once_2[471 : 354];
  assign _zz_modulus_4_once_1 = _zz_modulus_0_once_2[589 : 472];
  assign _zz_negatedInverse_once = _zz__zz_negatedInverse_once[31:0];
  assign _zz_negatedInverse_once_1 = 66'h0;
  assign handedDown_0 = sums_1[15:0];
  assign handedDown_1 = sums_2[15:0];
  assign handedDown_2 = sums_3[15:0];
  assign handedDown_3 = sums_4[15:0];
  assign handedDown_4 = 16'h0;
  assign blocks_0 = {handedDown_0,sums_0[57 : 16]};
  assign blocks_1 = {handedDown_1,sums_1[57 : 16]};
  assign blocks_2 = {handedDown_2,sums_2[57 : 16]};
  assign blocks_3 = {handedDown_3,sums_3[57 : 16]};
  assign blocks_4 = {handedDown_4,sums_4[57 : 16]};
  assign overflows_0 = sums_0[75 : 58];
  assign overflows_1 = sums_1[75 : 58];
  assign overflows_2 = sums_2[75 : 58];
  assign overflows_3 = sums_3[75 : 58];
  assign overflows_4 = sums_4[75 : 58];
  assign handedDown_0_1 = sums_1_1[15:0];
  assign handedDown_1_1 = sums_2_1[15:0];
  assign handedDown_2_1 = sums_3_1[15:0];
  assign handedDown_3_1 = sums_4_1[15:0];
  assign handedDown_4_1 = 16'h0;
  assign blocks_0_1 = {handedDown_0_1,sums_0_1[57 : 16]};
  assign blocks_1_1 = {handedDown_1_1,sums_1_1[57 : 16]};
  assign blocks_2_1 = {handedDown_2_1,sums_2_1[57 : 16]};
  assign blocks_3_1 = {handedDown_3_1,sums_3_1[57 : 16]};
  assign blocks_4_1 = {handedDown_4_1,sums_4_1[57 : 16]};
  assign overflows_0_1 = sums_0_1[75 : 58];
  assign overflows_1_1 = sums_1_1[75 : 58];
  assign overflows_2_1 = sums_2_1[75 : 58];
  assign overflows_3_1 = sums_3_1[75 : 58];
  assign overflows_4_1 = sums_4_1[75 : 58];
  assign _zz_11 = quotient[5:0];
  always @(*) begin
    case(_zz_11[1 : 0])
      2'b00 : begin
        _zz_sums_0 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0 = {1'd0, _zz__zz_sums_0};
      end
      default : begin
        _zz_sums_0 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_1 = _zz__zz_sums_0_1[61 : 1];
  always @(*) begin
    case(_zz_11[3 : 2])
      2'b00 : begin
        _zz_sums_0_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_2 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_2 = {1'd0, _zz__zz_sums_0_2};
      end
      default : begin
        _zz_sums_0_2 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_3 = {_zz__zz_sums_0_3[61 : 1],_zz__zz_sums_0_3_4};
  always @(*) begin
    case(_zz_11[5 : 4])
      2'b00 : begin
        _zz_sums_0_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_4 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_4 = {1'd0, _zz__zz_sums_0_4};
      end
      default : begin
        _zz_sums_0_4 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_12 = quotient[9 : 6];
  always @(*) begin
    case(_zz_12[1 : 0])
      2'b00 : begin
        _zz_sums_0_5 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_5 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_5 = {1'd0, _zz__zz_sums_0_5};
      end
      default : begin
        _zz_sums_0_5 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_6 = {_zz__zz_sums_0_6[69 : 1],_zz__zz_sums_0_6_4};
  always @(*) begin
    case(_zz_12[3 : 2])
      2'b00 : begin
        _zz_sums_0_7 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_7 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_7 = {1'd0, _zz__zz_sums_0_7};
      end
      default : begin
        _zz_sums_0_7 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_8 = _zz__zz_sums_0_8[74:0];
  assign _zz_13 = quotient[15 : 10];
  always @(*) begin
    case(_zz_47)
      2'b00 : begin
        _zz_sums_0_9 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_9 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_9 = {1'd0, _zz__zz_sums_0_9};
      end
      default : begin
        _zz_sums_0_9 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_14 = _zz_13[5 : 2];
  always @(*) begin
    case(_zz_14[1 : 0])
      2'b00 : begin
        _zz_sums_0_10 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_10 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_10 = {1'd0, _zz__zz_sums_0_10};
      end
      default : begin
        _zz_sums_0_10 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_11 = {_zz__zz_sums_0_11[61 : 1],_zz__zz_sums_0_11_4};
  always @(*) begin
    case(_zz_14[3 : 2])
      2'b00 : begin
        _zz_sums_0_12 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_0_12 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_12 = {1'd0, _zz__zz_sums_0_12};
      end
      default : begin
        _zz_sums_0_12 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_13 = _zz__zz_sums_0_13[75:0];
  assign _zz_15 = quotient[5:0];
  always @(*) begin
    case(_zz_15[1 : 0])
      2'b00 : begin
        _zz_sums_1 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1 = {1'd0, _zz__zz_sums_1};
      end
      default : begin
        _zz_sums_1 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_1 = _zz__zz_sums_1_1[61 : 1];
  always @(*) begin
    case(_zz_15[3 : 2])
      2'b00 : begin
        _zz_sums_1_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_2 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_2 = {1'd0, _zz__zz_sums_1_2};
      end
      default : begin
        _zz_sums_1_2 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_3 = {_zz__zz_sums_1_3[61 : 1],_zz__zz_sums_1_3_4};
  always @(*) begin
    case(_zz_15[5 : 4])
      2'b00 : begin
        _zz_sums_1_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_4 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_4 = {1'd0, _zz__zz_sums_1_4};
      end
      default : begin
        _zz_sums_1_4 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_16 = quotient[9 : 6];
  always @(*) begin
    case(_zz_16[1 : 0])
      2'b00 : begin
        _zz_sums_1_5 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_5 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_5 = {1'd0, _zz__zz_sums_1_5};
      end
      default : begin
        _zz_sums_1_5 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_6 = {_zz__zz_sums_1_6[69 : 1],_zz__zz_sums_1_6_4};
  always @(*) begin
    case(_zz_16[3 : 2])
      2'b00 : begin
        _zz_sums_1_7 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_7 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_7 = {1'd0, _zz__zz_sums_1_7};
      end
      default : begin
        _zz_sums_1_7 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_8 = _zz__zz_sums_1_8[74:0];
  assign _zz_17 = quotient[15 : 10];
  always @(*) begin
    case(_zz_48)
      2'b00 : begin
        _zz_sums_1_9 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_9 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_9 = {1'd0, _zz__zz_sums_1_9};
      end
      default : begin
        _zz_sums_1_9 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_18 = _zz_17[5 : 2];
  always @(*) begin
    case(_zz_18[1 : 0])
      2'b00 : begin
        _zz_sums_1_10 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_10 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_10 = {1'd0, _zz__zz_sums_1_10};
      end
      default : begin
        _zz_sums_1_10 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_11 = {_zz__zz_sums_1_11[61 : 1],_zz__zz_sums_1_11_4};
  always @(*) begin
    case(_zz_18[3 : 2])
      2'b00 : begin
        _zz_sums_1_12 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_1_12 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_12 = {1'd0, _zz__zz_sums_1_12};
      end
      default : begin
        _zz_sums_1_12 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_13 = _zz__zz_sums_1_13[75:0];
  assign _zz_19 = quotient[5:0];
  always @(*) begin
    case(_zz_19[1 : 0])
      2'b00 : begin
        _zz_sums_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2 = {1'd0, _zz__zz_sums_2};
      end
      default : begin
        _zz_sums_2 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_1 = _zz__zz_sums_2_1[61 : 1];
  always @(*) begin
    case(_zz_19[3 : 2])
      2'b00 : begin
        _zz_sums_2_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_2 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_2 = {1'd0, _zz__zz_sums_2_2};
      end
      default : begin
        _zz_sums_2_2 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_3 = {_zz__zz_sums_2_3[61 : 1],_zz__zz_sums_2_3_4};
  always @(*) begin
    case(_zz_19[5 : 4])
      2'b00 : begin
        _zz_sums_2_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_4 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_4 = {1'd0, _zz__zz_sums_2_4};
      end
      default : begin
        _zz_sums_2_4 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_20 = quotient[9 : 6];
  always @(*) begin
    case(_zz_20[1 : 0])
      2'b00 : begin
        _zz_sums_2_5 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_5 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_5 = {1'd0, _zz__zz_sums_2_5};
      end
      default : begin
        _zz_sums_2_5 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_6 = {_zz__zz_sums_2_6[69 : 1],_zz__zz_sums_2_6_4};
  always @(*) begin
    case(_zz_20[3 : 2])
      2'b00 : begin
        _zz_sums_2_7 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_7 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_7 = {1'd0, _zz__zz_sums_2_7};
      end
      default : begin
        _zz_sums_2_7 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_8 = _zz__zz_sums_2_8[74:0];
  assign _zz_21 = quotient[15 : 10];
  always @(*) begin
    case(_zz_49)
      2'b00 : begin
        _zz_sums_2_9 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_9 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_9 = {1'd0, _zz__zz_sums_2_9};
      end
      default : begin
        _zz_sums_2_9 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_22 = _zz_21[5 : 2];
  always @(*) begin
    case(_zz_22[1 : 0])
      2'b00 : begin
        _zz_sums_2_10 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_10 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_10 = {1'd0, _zz__zz_sums_2_10};
      end
      default : begin
        _zz_sums_2_10 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_11 = {_zz__zz_sums_2_11[61 : 1],_zz__zz_sums_2_11_4};
  always @(*) begin
    case(_zz_22[3 : 2])
      2'b00 : begin
        _zz_sums_2_12 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_2_12 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_12 = {1'd0, _zz__zz_sums_2_12};
      end
      default : begin
        _zz_sums_2_12 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_13 = _zz__zz_sums_2_13[75:0];
  assign _zz_23 = quotient[5:0];
  always @(*) begin
    case(_zz_23[1 : 0])
      2'b00 : begin
        _zz_sums_3 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3 = {1'd0, _zz__zz_sums_3};
      end
      default : begin
        _zz_sums_3 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_1 = _zz__zz_sums_3_1[61 : 1];
  always @(*) begin
    case(_zz_23[3 : 2])
      2'b00 : begin
        _zz_sums_3_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_2 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_2 = {1'd0, _zz__zz_sums_3_2};
      end
      default : begin
        _zz_sums_3_2 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_3 = {_zz__zz_sums_3_3[61 : 1],_zz__zz_sums_3_3_4};
  always @(*) begin
    case(_zz_23[5 : 4])
      2'b00 : begin
        _zz_sums_3_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_4 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_4 = {1'd0, _zz__zz_sums_3_4};
      end
      default : begin
        _zz_sums_3_4 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_24 = quotient[9 : 6];
  always @(*) begin
    case(_zz_24[1 : 0])
      2'b00 : begin
        _zz_sums_3_5 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_5 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_5 = {1'd0, _zz__zz_sums_3_5};
      end
      default : begin
        _zz_sums_3_5 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_6 = {_zz__zz_sums_3_6[69 : 1],_zz__zz_sums_3_6_4};
  always @(*) begin
    case(_zz_24[3 : 2])
      2'b00 : begin
        _zz_sums_3_7 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_7 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_7 = {1'd0, _zz__zz_sums_3_7};
      end
      default : begin
        _zz_sums_3_7 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_8 = _zz__zz_sums_3_8[74:0];
  assign _zz_25 = quotient[15 : 10];
  always @(*) begin
    case(_zz_50)
      2'b00 : begin
        _zz_sums_3_9 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_9 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_9 = {1'd0, _zz__zz_sums_3_9};
      end
      default : begin
        _zz_sums_3_9 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_26 = _zz_25[5 : 2];
  always @(*) begin
    case(_zz_26[1 : 0])
      2'b00 : begin
        _zz_sums_3_10 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_10 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_10 = {1'd0, _zz__zz_sums_3_10};
      end
      default : begin
        _zz_sums_3_10 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_11 = {_zz__zz_sums_3_11[61 : 1],_zz__zz_sums_3_11_4};
  always @(*) begin
    case(_zz_26[3 : 2])
      2'b00 : begin
        _zz_sums_3_12 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_3_12 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_12 = {1'd0, _zz__zz_sums_3_12};
      end
      default : begin
        _zz_sums_3_12 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_13 = _zz__zz_sums_3_13[75:0];
  assign _zz_27 = quotient[5:0];
  always @(*) begin
    case(_zz_27[1 : 0])
      2'b00 : begin
        _zz_sums_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4 = {1'd0, _zz__zz_sums_4};
      end
      default : begin
        _zz_sums_4 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_1 = _zz__zz_sums_4_1[61 : 1];
  always @(*) begin
    case(_zz_27[3 : 2])
      2'b00 : begin
        _zz_sums_4_2 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_2 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_2 = {1'd0, _zz__zz_sums_4_2};
      end
      default : begin
        _zz_sums_4_2 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_3 = {_zz__zz_sums_4_3[61 : 1],_zz__zz_sums_4_3_4};
  always @(*) begin
    case(_zz_27[5 : 4])
      2'b00 : begin
        _zz_sums_4_4 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_4 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_4 = {1'd0, _zz__zz_sums_4_4};
      end
      default : begin
        _zz_sums_4_4 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_28 = quotient[9 : 6];
  always @(*) begin
    case(_zz_28[1 : 0])
      2'b00 : begin
        _zz_sums_4_5 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_5 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_5 = {1'd0, _zz__zz_sums_4_5};
      end
      default : begin
        _zz_sums_4_5 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_6 = {_zz__zz_sums_4_6[69 : 1],_zz__zz_sums_4_6_4};
  always @(*) begin
    case(_zz_28[3 : 2])
      2'b00 : begin
        _zz_sums_4_7 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_7 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_7 = {1'd0, _zz__zz_sums_4_7};
      end
      default : begin
        _zz_sums_4_7 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_8 = _zz__zz_sums_4_8[74:0];
  assign _zz_29 = quotient[15 : 10];
  always @(*) begin
    case(_zz_51)
      2'b00 : begin
        _zz_sums_4_9 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_9 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_9 = {1'd0, _zz__zz_sums_4_9};
      end
      default : begin
        _zz_sums_4_9 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_30 = _zz_29[5 : 2];
  always @(*) begin
    case(_zz_30[1 : 0])
      2'b00 : begin
        _zz_sums_4_10 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_10 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_10 = {1'd0, _zz__zz_sums_4_10};
      end
      default : begin
        _zz_sums_4_10 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_11 = {_zz__zz_sums_4_11[61 : 1],_zz__zz_sums_4_11_4};
  always @(*) begin
    case(_zz_30[3 : 2])
      2'b00 : begin
        _zz_sums_4_12 = 60'h0;
      end
      2'b01 : begin
        _zz_sums_4_12 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_12 = {1'd0, _zz__zz_sums_4_12};
      end
      default : begin
        _zz_sums_4_12 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_13 = _zz__zz_sums_4_13[75:0];
  assign _zz_31 = blocks_0[31:0];
  assign _zz_32 = _zz_31[15:0];
  assign _zz_33 = _zz_32[7:0];
  always @(*) begin
    case(_zz_52)
      2'b00 : begin
        _zz_quotient = 34'h0;
      end
      2'b01 : begin
        _zz_quotient = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient = {1'd0, _zz__zz_quotient};
      end
      default : begin
        _zz_quotient = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_34 = _zz_33[7 : 2];
  always @(*) begin
    case(_zz_34[1 : 0])
      2'b00 : begin
        _zz_quotient_1 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_1 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_1 = {1'd0, _zz__zz_quotient_1};
      end
      default : begin
        _zz_quotient_1 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_2 = {_zz__zz_quotient_2[35 : 1],_zz__zz_quotient_2_4};
  always @(*) begin
    case(_zz_34[3 : 2])
      2'b00 : begin
        _zz_quotient_3 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_3 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_3 = {1'd0, _zz__zz_quotient_3};
      end
      default : begin
        _zz_quotient_3 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_4 = {_zz__zz_quotient_4[35 : 1],_zz__zz_quotient_4_4};
  always @(*) begin
    case(_zz_34[5 : 4])
      2'b00 : begin
        _zz_quotient_5 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_5 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_5 = {1'd0, _zz__zz_quotient_5};
      end
      default : begin
        _zz_quotient_5 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_6 = _zz__zz_quotient_6[39:0];
  assign _zz_35 = _zz_32[15 : 8];
  always @(*) begin
    case(_zz_53)
      2'b00 : begin
        _zz_quotient_7 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_7 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_7 = {1'd0, _zz__zz_quotient_7};
      end
      default : begin
        _zz_quotient_7 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_36 = _zz_35[7 : 2];
  always @(*) begin
    case(_zz_36[1 : 0])
      2'b00 : begin
        _zz_quotient_8 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_8 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_8 = {1'd0, _zz__zz_quotient_8};
      end
      default : begin
        _zz_quotient_8 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_9 = {_zz__zz_quotient_9[35 : 1],_zz__zz_quotient_9_4};
  always @(*) begin
    case(_zz_36[3 : 2])
      2'b00 : begin
        _zz_quotient_10 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_10 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_10 = {1'd0, _zz__zz_quotient_10};
      end
      default : begin
        _zz_quotient_10 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_11 = {_zz__zz_quotient_11[35 : 1],_zz__zz_quotient_11_4};
  always @(*) begin
    case(_zz_36[5 : 4])
      2'b00 : begin
        _zz_quotient_12 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_12 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_12 = {1'd0, _zz__zz_quotient_12};
      end
      default : begin
        _zz_quotient_12 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_13 = {_zz__zz_quotient_13,_zz__zz_quotient_13_10};
  assign _zz_37 = _zz_31[31 : 16];
  assign _zz_38 = _zz_37[7:0];
  always @(*) begin
    case(_zz_54)
      2'b00 : begin
        _zz_quotient_14 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_14 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_14 = {1'd0, _zz__zz_quotient_14};
      end
      default : begin
        _zz_quotient_14 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_39 = _zz_38[7 : 2];
  always @(*) begin
    case(_zz_39[1 : 0])
      2'b00 : begin
        _zz_quotient_15 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_15 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_15 = {1'd0, _zz__zz_quotient_15};
      end
      default : begin
        _zz_quotient_15 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_16 = {_zz__zz_quotient_16[35 : 1],_zz__zz_quotient_16_4};
  always @(*) begin
    case(_zz_39[3 : 2])
      2'b00 : begin
        _zz_quotient_17 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_17 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_17 = {1'd0, _zz__zz_quotient_17};
      end
      default : begin
        _zz_quotient_17 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_18 = {_zz__zz_quotient_18[35 : 1],_zz__zz_quotient_18_4};
  always @(*) begin
    case(_zz_39[5 : 4])
      2'b00 : begin
        _zz_quotient_19 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_19 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_19 = {1'd0, _zz__zz_quotient_19};
      end
      default : begin
        _zz_quotient_19 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_20 = _zz__zz_quotient_20[39:0];
  assign _zz_40 = _zz_37[15 : 8];
  always @(*) begin
    case(_zz_55)
      2'b00 : begin
        _zz_quotient_21 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_21 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_21 = {1'd0, _zz__zz_quotient_21};
      end
      default : begin
        _zz_quotient_21 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_41 = _zz_40[7 : 2];
  always @(*) begin
    case(_zz_41[1 : 0])
      2'b00 : begin
        _zz_quotient_22 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_22 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_22 = {1'd0, _zz__zz_quotient_22};
      end
      default : begin
        _zz_quotient_22 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_23 = {_zz__zz_quotient_23[35 : 1],_zz__zz_quotient_23_4};
  always @(*) begin
    case(_zz_41[3 : 2])
      2'b00 : begin
        _zz_quotient_24 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_24 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_24 = {1'd0, _zz__zz_quotient_24};
      end
      default : begin
        _zz_quotient_24 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_25 = {_zz__zz_quotient_25[35 : 1],_zz__zz_quotient_25_4};
  always @(*) begin
    case(_zz_41[5 : 4])
      2'b00 : begin
        _zz_quotient_26 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_26 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_26 = {1'd0, _zz__zz_quotient_26};
      end
      default : begin
        _zz_quotient_26 = negatedInverse_thrice;
      end
    endcase
  end

  assign io_result_a = _zz_io_result_a[256:0];
  assign io_result_b = _zz_io_result_b[256:0];
  assign io_result_subtract = 1'b0;
  always @(posedge clk) begin
    io_start_delay_1 <= io_start;
    reachesT <= io_start_delay_1;
    if(io_start) begin
      _zz_laterDigits_0_1 <= {_zz_laterDigits_0[255 : 240],{_zz_laterDigits_0[239 : 224],{_zz_laterDigits_0[223 : 208],{_zz_laterDigits_0[207 : 192],{_zz_laterDigits_0[191 : 176],{_zz_laterDigits_0[175 : 160],{_zz_laterDigits_0[159 : 144],{_zz__zz_laterDigits_0_1,{_zz__zz_laterDigits_0_1_1,_zz__zz_laterDigits_0_1_2}}}}}}}}};
    end
    if((! io_active)) begin
      _zz_laterDigits_0_1 <= 240'h0;
    end
    position <= ((io_active && (! io_start)) ? _zz_position : 5'h0);
    digit <= (io_start ? _zz_digit_1 : _zz_digit);
    highHalf <= digit[15 : 8];
    if(io_start) begin
      factor_0_once <= _zz_factor_0_once_1;
      factor_0_thrice <= {_zz_factor_0_thrice,_zz_factor_0_once_1[0]};
      factor_1_once <= _zz_factor_1_once;
      factor_1_thrice <= {_zz_factor_1_thrice,_zz_factor_1_once[0]};
      factor_2_once <= _zz_factor_2_once;
      factor_2_thrice <= {_zz_factor_2_thrice,_zz_factor_2_once[0]};
      factor_3_once <= _zz_factor_3_once;
      factor_3_thrice <= {_zz_factor_3_thrice,_zz_factor_3_once[0]};
      factor_4_once <= _zz_factor_4_once;
      factor_4_thrice <= {_zz_factor_4_thrice,_zz_factor_4_once[0]};
    end
    if((! io_active)) begin
      factor_0_once <= _zz_factor_0_once_3[57 : 0];
      factor_0_thrice <= _zz_factor_0_once_3[117 : 58];
      factor_1_once <= _zz_factor_1_once_1[57 : 0];
      factor_1_thrice <= _zz_factor_1_once_1[117 : 58];
      factor_2_once <= _zz_factor_2_once_1[57 : 0];
      factor_2_thrice <= _zz_factor_2_once_1[117 : 58];
      factor_3_once <= _zz_factor_3_once_1[57 : 0];
      factor_3_thrice <= _zz_factor_3_once_1[117 : 58];
      factor_4_once <= _zz_factor_4_once_1[57 : 0];
      factor_4_thrice <= _zz_factor_4_once_1[117 : 58];
    end
    lowProducts_0 <= _zz_lowProducts_0_6[65:0];
    lowProducts_1 <= _zz_lowProducts_1_6[65:0];
    lowProducts_2 <= _zz_lowProducts_2_6[65:0];
    lowProducts_3 <= _zz_lowProducts_3_6[65:0];
    lowProducts_4 <= _zz_lowProducts_4_6[65:0];
    factor_regNext_0_once <= factor_0_once;
    factor_regNext_0_thrice <= factor_0_thrice;
    factor_regNext_1_once <= factor_1_once;
    factor_regNext_1_thrice <= factor_1_thrice;
    factor_regNext_2_once <= factor_2_once;
    factor_regNext_2_thrice <= factor_2_thrice;
    factor_regNext_3_once <= factor_3_once;
    factor_regNext_3_thrice <= factor_3_thrice;
    factor_regNext_4_once <= factor_4_once;
    factor_regNext_4_thrice <= factor_4_thrice;
    products_0 <= _zz_products_0_7[73:0];
    products_1 <= _zz_products_1_7[73:0];
    products_2 <= _zz_products_2_7[73:0];
    products_3 <= _zz_products_3_7[73:0];
    products_4 <= _zz_products_4_7[73:0];
    if(io_start) begin
      chosenModulus <= io_chosenModulus;
    end
    if((! io_active)) begin
      chosenModulus <= 256'h0;
    end
    if(reachesT) begin
      modulus_0_once <= _zz_modulus_0_once_1;
      modulus_0_thrice <= {_zz_modulus_0_thrice,_zz_modulus_0_once_1[0]};
      modulus_1_once <= _zz_modulus_1_once;
      modulus_1_thrice <= {_zz_modulus_1_thrice,_zz_modulus_1_once[0]};
      modulus_2_once <= _zz_modulus_2_once;
      modulus_2_thrice <= {_zz_modulus_2_thrice,_zz_modulus_2_once[0]};
      modulus_3_once <= _zz_modulus_3_once;
      modulus_3_thrice <= {_zz_modulus_3_thrice,_zz_modulus_3_once[0]};
      modulus_4_once <= _zz_modulus_4_once;
      modulus_4_thrice <= {_zz_modulus_4_thrice,_zz_modulus_4_once[0]};
    end
    if((! io_active)) begin
      modulus_0_once <= _zz_modulus_0_once_3[57 : 0];
      modulus_0_thrice <= _zz_modulus_0_once_3[117 : 58];
      modulus_1_once <= _zz_modulus_1_once_1[57 : 0];
      modulus_1_thrice <= _zz_modulus_1_once_1[117 : 58];
      modulus_2_once <= _zz_modulus_2_once_1[57 : 0];
      modulus_2_thrice <= _zz_modulus_2_once_1[117 : 58];
      modulus_3_once <= _zz_modulus_3_once_1[57 : 0];
      modulus_3_thrice <= _zz_modulus_3_once_1[117 : 58];
      modulus_4_once <= _zz_modulus_4_once_1[57 : 0];
      modulus_4_thrice <= _zz_modulus_4_once_1[117 : 58];
    end
    if(io_start) begin
      io_choice_regNextWhen <= io_choice;
    end
    if((! io_active)) begin
      io_choice_regNextWhen <= 1'b0;
    end
    if(reachesT) begin
      negatedInverse_once <= _zz_negatedInverse_once;
      negatedInverse_thrice <= {_zz_negatedInverse_thrice,_zz_negatedInverse_once[0]};
    end
    if((! io_active)) begin
      negatedInverse_once <= _zz_negatedInverse_once_1[31 : 0];
      negatedInverse_thrice <= _zz_negatedInverse_once_1[65 : 32];
    end
    sums_0 <= _zz_sums_0_13;
    sums_0_1 <= _zz_sums_0_13;
    sums_1 <= _zz_sums_1_13;
    sums_1_1 <= _zz_sums_1_13;
    sums_2 <= _zz_sums_2_13;
    sums_2_1 <= _zz_sums_2_13;
    sums_3 <= _zz_sums_3_13;
    sums_3_1 <= _zz_sums_3_13;
    sums_4 <= _zz_sums_4_13;
    sums_4_1 <= _zz_sums_4_13;
    quotient <= _zz_quotient_27[31 : 16];
    if((reachesT || (! io_active))) begin
      quotient <= 16'h0;
      sums_0 <= 76'h0;
      sums_1 <= 76'h0;
      sums_2 <= 76'h0;
      sums_3 <= 76'h0;
      sums_4 <= 76'h0;
    end
    if((! io_active)) begin
      sums_0_1 <= 76'h0;
      sums_1_1 <= 76'h0;
      sums_2_1 <= 76'h0;
      sums_3_1 <= 76'h0;
      sums_4_1 <= 76'h0;
    end
  end


endmodule

module ecc19_standard_ModularAdder (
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

  wire       [256:0]  _zz__zz_correctedHalf_sums_8_1;
  wire       [8:0]    _zz__zz_plain_2;
  wire       [8:0]    _zz__zz_plain_3;
  wire       [8:0]    _zz__zz_plain_4;
  wire       [8:0]    _zz__zz_plain_5;
  wire       [8:0]    _zz__zz_plain_6;
  wire       [8:0]    _zz__zz_plain_7;
  wire       [8:0]    _zz__zz_plain_7_1;
  wire       [0:0]    _zz_plain_8;
  wire       [31:0]   _zz_plain_9;
  wire       [31:0]   _zz_plain_10;
  wire       [0:0]    _zz_plain_11;
  wire       [31:0]   _zz_plain_12;
  wire       [31:0]   _zz_plain_13;
  wire       [0:0]    _zz_plain_14;
  wire       [31:0]   _zz_plain_15;
  wire       [31:0]   _zz_plain_16;
  wire       [0:0]    _zz_plain_17;
  wire       [31:0]   _zz_plain_18;
  wire       [31:0]   _zz_plain_19;
  wire       [0:0]    _zz_plain_20;
  wire       [31:0]   _zz_plain_21;
  wire       [31:0]   _zz_plain_22;
  wire       [0:0]    _zz_plain_23;
  wire       [31:0]   _zz_plain_24;
  wire       [31:0]   _zz_plain_25;
  wire       [0:0]    _zz_plain_26;
  wire       [31:0]   _zz_plain_27;
  wire       [31:0]   _zz_plain_28;
  wire       [0:0]    _zz_plain_29;
  wire       [31:0]   _zz_plain_30;
  wire       [31:0]   _zz_plain_31;
  wire       [0:0]    _zz_plain_32;
  wire       [8:0]    _zz__zz_corrected_2;
  wire       [8:0]    _zz__zz_corrected_3;
  wire       [8:0]    _zz__zz_corrected_4;
  wire       [8:0]    _zz__zz_corrected_5;
  wire       [8:0]    _zz__zz_corrected_6;
  wire       [8:0]    _zz__zz_corrected_7;
  wire       [8:0]    _zz__zz_corrected_7_1;
  wire       [0:0]    _zz_corrected_8;
  wire       [31:0]   _zz_corrected_9;
  wire       [31:0]   _zz_corrected_10;
  wire       [0:0]    _zz_corrected_11;
  wire       [31:0]   _zz_corrected_12;
  wire       [31:0]   _zz_corrected_13;
  wire       [0:0]    _zz_corrected_14;
  wire       [31:0]   _zz_corrected_15;
  wire       [31:0]   _zz_corrected_16;
  wire       [0:0]    _zz_corrected_17;
  wire       [31:0]   _zz_corrected_18;
  wire       [31:0]   _zz_corrected_19;
  wire       [0:0]    _zz_corrected_20;
  wire       [31:0]   _zz_corrected_21;
  wire       [31:0]   _zz_corrected_22;
  wire       [0:0]    _zz_corrected_23;
  wire       [31:0]   _zz_corrected_24;
  wire       [31:0]   _zz_corrected_25;
  wire       [0:0]    _zz_corrected_26;
  wire       [31:0]   _zz_corrected_27;
  wire       [31:0]   _zz_corrected_28;
  wire       [0:0]    _zz_corrected_29;
  wire       [31:0]   _zz_corrected_30;
  wire       [31:0]   _zz_corrected_31;
  wire       [0:0]    _zz_corrected_32;
  wire       [256:0]  _zz_io_result;
  wire       [256:0]  signedB;
  wire       [256:0]  _zz_correction;
  wire       [256:0]  correction;
  wire       [255:0]  _zz_plainHalf_sums_0;
  wire       [31:0]   _zz_plainHalf_sums_0_1;
  wire       [31:0]   _zz_plainHalf_sums_1;
  wire       [31:0]   _zz_plainHalf_sums_2;
  wire       [31:0]   _zz_plainHalf_sums_3;
  wire       [31:0]   _zz_plainHalf_sums_4;
  wire       [31:0]   _zz_plainHalf_sums_5;
  wire       [31:0]   _zz_plainHalf_sums_6;
  wire       [31:0]   _zz_plainHalf_sums_7;
  wire       [0:0]    _zz_plainHalf_sums_8;
  wire       [255:0]  _zz_plainHalf_sums_0_2;
  wire       [31:0]   _zz_plainHalf_sums_0_3;
  wire       [31:0]   _zz_plainHalf_sums_1_1;
  wire       [31:0]   _zz_plainHalf_sums_2_1;
  wire       [31:0]   _zz_plainHalf_sums_3_1;
  wire       [31:0]   _zz_plainHalf_sums_4_1;
  wire       [31:0]   _zz_plainHalf_sums_5_1;
  wire       [31:0]   _zz_plainHalf_sums_6_1;
  wire       [31:0]   _zz_plainHalf_sums_7_1;
  wire       [0:0]    _zz_plainHalf_sums_8_1;
  reg        [8:0]    _zz_plainHalf_generates;
  reg        [8:0]    _zz_plainHalf_propagates;
  wire       [32:0]   _zz_plainHalf_sums_0_4;
  wire       [32:0]   _zz_plainHalf_sums_1_2;
  wire       [32:0]   _zz_plainHalf_sums_2_2;
  wire       [32:0]   _zz_plainHalf_sums_3_2;
  wire       [32:0]   _zz_plainHalf_sums_4_2;
  wire       [32:0]   _zz_plainHalf_sums_5_2;
  wire       [32:0]   _zz_plainHalf_sums_6_2;
  wire       [32:0]   _zz_plainHalf_sums_7_2;
  wire       [1:0]    _zz_plainHalf_sums_8_2;
  reg        [31:0]   plainHalf_sums_0;
  reg        [31:0]   plainHalf_sums_1;
  reg        [31:0]   plainHalf_sums_2;
  reg        [31:0]   plainHalf_sums_3;
  reg        [31:0]   plainHalf_sums_4;
  reg        [31:0]   plainHalf_sums_5;
  reg        [31:0]   plainHalf_sums_6;
  reg        [31:0]   plainHalf_sums_7;
  reg        [0:0]    plainHalf_sums_8;
  reg        [8:0]    plainHalf_generates;
  reg        [8:0]    plainHalf_propagates;
  reg                 plainHalf_carryIn;
  wire       [256:0]  _zz_correctedHalf_sums_8;
  wire       [256:0]  _zz_correctedHalf_sums_8_1;
  wire       [255:0]  _zz_correctedHalf_sums_0;
  wire       [31:0]   _zz_correctedHalf_sums_0_1;
  wire       [31:0]   _zz_correctedHalf_sums_1;
  wire       [31:0]   _zz_correctedHalf_sums_2;
  wire       [31:0]   _zz_correctedHalf_sums_3;
  wire       [31:0]   _zz_correctedHalf_sums_4;
  wire       [31:0]   _zz_correctedHalf_sums_5;
  wire       [31:0]   _zz_correctedHalf_sums_6;
  wire       [31:0]   _zz_correctedHalf_sums_7;
  wire       [0:0]    _zz_correctedHalf_sums_8_2;
  wire       [255:0]  _zz_correctedHalf_sums_0_2;
  wire       [31:0]   _zz_correctedHalf_sums_0_3;
  wire       [31:0]   _zz_correctedHalf_sums_1_1;
  wire       [31:0]   _zz_correctedHalf_sums_2_1;
  wire       [31:0]   _zz_correctedHalf_sums_3_1;
  wire       [31:0]   _zz_correctedHalf_sums_4_1;
  wire       [31:0]   _zz_correctedHalf_sums_5_1;
  wire       [31:0]   _zz_correctedHalf_sums_6_1;
  wire       [31:0]   _zz_correctedHalf_sums_7_1;
  wire       [0:0]    _zz_correctedHalf_sums_8_3;
  reg        [8:0]    _zz_correctedHalf_generates;
  reg        [8:0]    _zz_correctedHalf_propagates;
  wire       [32:0]   _zz_correctedHalf_sums_0_4;
  wire       [32:0]   _zz_correctedHalf_sums_1_2;
  wire       [32:0]   _zz_correctedHalf_sums_2_2;
  wire       [32:0]   _zz_correctedHalf_sums_3_2;
  wire       [32:0]   _zz_correctedHalf_sums_4_2;
  wire       [32:0]   _zz_correctedHalf_sums_5_2;
  wire       [32:0]   _zz_correctedHalf_sums_6_2;
  wire       [32:0]   _zz_correctedHalf_sums_7_2;
  wire       [1:0]    _zz_correctedHalf_sums_8_4;
  reg        [31:0]   correctedHalf_sums_0;
  reg        [31:0]   correctedHalf_sums_1;
  reg        [31:0]   correctedHalf_sums_2;
  reg        [31:0]   correctedHalf_sums_3;
  reg        [31:0]   correctedHalf_sums_4;
  reg        [31:0]   correctedHalf_sums_5;
  reg        [31:0]   correctedHalf_sums_6;
  reg        [31:0]   correctedHalf_sums_7;
  reg        [0:0]    correctedHalf_sums_8;
  reg        [8:0]    correctedHalf_generates;
  reg        [8:0]    correctedHalf_propagates;
  reg                 correctedHalf_carryIn;
  wire       [8:0]    _zz_plain;
  wire       [8:0]    _zz_plain_1;
  wire       [8:0]    _zz_plain_2;
  wire       [8:0]    _zz_plain_3;
  wire       [8:0]    _zz_plain_4;
  wire       [8:0]    _zz_plain_5;
  wire       [8:0]    _zz_plain_6;
  wire       [8:0]    _zz_plain_7;
  wire       [256:0]  plain;
  wire       [8:0]    _zz_corrected;
  wire       [8:0]    _zz_corrected_1;
  wire       [8:0]    _zz_corrected_2;
  wire       [8:0]    _zz_corrected_3;
  wire       [8:0]    _zz_corrected_4;
  wire       [8:0]    _zz_corrected_5;
  wire       [8:0]    _zz_corrected_6;
  wire       [8:0]    _zz_corrected_7;
  wire       [256:0]  corrected;
  wire                outOfRange;

  assign _zz__zz_correctedHalf_sums_8_1 = (((io_terms_a & signedB) | (io_terms_a & correction)) | (signedB & correction));
  assign _zz__zz_plain_2 = (_zz_plain <<< 1);
  assign _zz__zz_plain_3 = (_zz_plain_1 <<< 1);
  assign _zz__zz_plain_4 = (_zz_plain_2 <<< 2);
  assign _zz__zz_plain_5 = (_zz_plain_3 <<< 2);
  assign _zz__zz_plain_6 = (_zz_plain_4 <<< 4);
  assign _zz__zz_plain_7 = (_zz_plain_5 <<< 4);
  assign _zz__zz_plain_7_1 = (_zz_plain_6 <<< 8);
  assign _zz_plain_8 = (plainHalf_sums_8 + _zz_plain_7[8]);
  assign _zz_plain_9 = (plainHalf_sums_7 + _zz_plain_10);
  assign _zz_plain_11 = _zz_plain_7[7];
  assign _zz_plain_10 = {31'd0, _zz_plain_11};
  assign _zz_plain_12 = (plainHalf_sums_6 + _zz_plain_13);
  assign _zz_plain_14 = _zz_plain_7[6];
  assign _zz_plain_13 = {31'd0, _zz_plain_14};
  assign _zz_plain_15 = (plainHalf_sums_5 + _zz_plain_16);
  assign _zz_plain_17 = _zz_plain_7[5];
  assign _zz_plain_16 = {31'd0, _zz_plain_17};
  assign _zz_plain_18 = (plainHalf_sums_4 + _zz_plain_19);
  assign _zz_plain_20 = _zz_plain_7[4];
  assign _zz_plain_19 = {31'd0, _zz_plain_20};
  assign _zz_plain_21 = (plainHalf_sums_3 + _zz_plain_22);
  assign _zz_plain_23 = _zz_plain_7[3];
  assign _zz_plain_22 = {31'd0, _zz_plain_23};
  assign _zz_plain_24 = (plainHalf_sums_2 + _zz_plain_25);
  assign _zz_plain_26 = _zz_plain_7[2];
  assign _zz_plain_25 = {31'd0, _zz_plain_26};
  assign _zz_plain_27 = (plainHalf_sums_1 + _zz_plain_28);
  assign _zz_plain_29 = _zz_plain_7[1];
  assign _zz_plain_28 = {31'd0, _zz_plain_29};
  assign _zz_plain_30 = (plainHalf_sums_0 + _zz_plain_31);
  assign _zz_plain_32 = _zz_plain_7[0];
  assign _zz_plain_31 = {31'd0, _zz_plain_32};
  assign _zz__zz_corrected_2 = (_zz_corrected <<< 1);
  assign _zz__zz_corrected_3 = (_zz_corrected_1 <<< 1);
  assign _zz__zz_corrected_4 = (_zz_corrected_2 <<< 2);
  assign _zz__zz_corrected_5 = (_zz_corrected_3 <<< 2);
  assign _zz__zz_corrected_6 = (_zz_corrected_4 <<< 4);
  assign _zz__zz_corrected_7 = (_zz_corrected_5 <<< 4);
  assign _zz__zz_corrected_7_1 = (_zz_corrected_6 <<< 8);
  assign _zz_corrected_8 = (correctedHalf_sums_8 + _zz_corrected_7[8]);
  assign _zz_corrected_9 = (correctedHalf_sums_7 + _zz_corrected_10);
  assign _zz_corrected_11 = _zz_corrected_7[7];
  assign _zz_corrected_10 = {31'd0, _zz_corrected_11};
  assign _zz_corrected_12 = (correctedHalf_sums_6 + _zz_corrected_13);
  assign _zz_corrected_14 = _zz_corrected_7[6];
  assign _zz_corrected_13 = {31'd0, _zz_corrected_14};
  assign _zz_corrected_15 = (correctedHalf_sums_5 + _zz_corrected_16);
  assign _zz_corrected_17 = _zz_corrected_7[5];
  assign _zz_corrected_16 = {31'd0, _zz_corrected_17};
  assign _zz_corrected_18 = (correctedHalf_sums_4 + _zz_corrected_19);
  assign _zz_corrected_20 = _zz_corrected_7[4];
  assign _zz_corrected_19 = {31'd0, _zz_corrected_20};
  assign _zz_corrected_21 = (correctedHalf_sums_3 + _zz_corrected_22);
  assign _zz_corrected_23 = _zz_corrected_7[3];
  assign _zz_corrected_22 = {31'd0, _zz_corrected_23};
  assign _zz_corrected_24 = (correctedHalf_sums_2 + _zz_corrected_25);
  assign _zz_corrected_26 = _zz_corrected_7[2];
  assign _zz_corrected_25 = {31'd0, _zz_corrected_26};
  assign _zz_corrected_27 = (correctedHalf_sums_1 + _zz_corrected_28);
  assign _zz_corrected_29 = _zz_corrected_7[1];
  assign _zz_corrected_28 = {31'd0, _zz_corrected_29};
  assign _zz_corrected_30 = (correctedHalf_sums_0 + _zz_corrected_31);
  assign _zz_corrected_32 = _zz_corrected_7[0];
  assign _zz_corrected_31 = {31'd0, _zz_corrected_32};
  assign _zz_io_result = (outOfRange ? corrected : plain);
  assign signedB = (io_terms_subtract ? (~ io_terms_b) : io_terms_b);
  assign _zz_correction = {1'd0, io_modulus};
  assign correction = ((! io_terms_subtract) ? (~ _zz_correction) : _zz_correction);
  assign _zz_plainHalf_sums_0 = io_terms_a[255 : 0];
  assign _zz_plainHalf_sums_0_1 = _zz_plainHalf_sums_0[31 : 0];
  assign _zz_plainHalf_sums_1 = _zz_plainHalf_sums_0[63 : 32];
  assign _zz_plainHalf_sums_2 = _zz_plainHalf_sums_0[95 : 64];
  assign _zz_plainHalf_sums_3 = _zz_plainHalf_sums_0[127 : 96];
  assign _zz_plainHalf_sums_4 = _zz_plainHalf_sums_0[159 : 128];
  assign _zz_plainHalf_sums_5 = _zz_plainHalf_sums_0[191 : 160];
  assign _zz_plainHalf_sums_6 = _zz_plainHalf_sums_0[223 : 192];
  assign _zz_plainHalf_sums_7 = _zz_plainHalf_sums_0[255 : 224];
  assign _zz_plainHalf_sums_8 = io_terms_a[256];
  assign _zz_plainHalf_sums_0_2 = signedB[255 : 0];
  assign _zz_plainHalf_sums_0_3 = _zz_plainHalf_sums_0_2[31 : 0];
  assign _zz_plainHalf_sums_1_1 = _zz_plainHalf_sums_0_2[63 : 32];
  assign _zz_plainHalf_sums_2_1 = _zz_plainHalf_sums_0_2[95 : 64];
  assign _zz_plainHalf_sums_3_1 = _zz_plainHalf_sums_0_2[127 : 96];
  assign _zz_plainHalf_sums_4_1 = _zz_plainHalf_sums_0_2[159 : 128];
  assign _zz_plainHalf_sums_5_1 = _zz_plainHalf_sums_0_2[191 : 160];
  assign _zz_plainHalf_sums_6_1 = _zz_plainHalf_sums_0_2[223 : 192];
  assign _zz_plainHalf_sums_7_1 = _zz_plainHalf_sums_0_2[255 : 224];
  assign _zz_plainHalf_sums_8_1 = signedB[256];
  assign _zz_plainHalf_sums_0_4 = ({1'b0,_zz_plainHalf_sums_0_1} + {1'b0,_zz_plainHalf_sums_0_3});
  always @(*) begin
    _zz_plainHalf_generates[0] = _zz_plainHalf_sums_0_4[32];
    _zz_plainHalf_generates[1] = _zz_plainHalf_sums_1_2[32];
    _zz_plainHalf_generates[2] = _zz_plainHalf_sums_2_2[32];
    _zz_plainHalf_generates[3] = _zz_plainHalf_sums_3_2[32];
    _zz_plainHalf_generates[4] = _zz_plainHalf_sums_4_2[32];
    _zz_plainHalf_generates[5] = _zz_plainHalf_sums_5_2[32];
    _zz_plainHalf_generates[6] = _zz_plainHalf_sums_6_2[32];
    _zz_plainHalf_generates[7] = _zz_plainHalf_sums_7_2[32];
    _zz_plainHalf_generates[8] = _zz_plainHalf_sums_8_2[1];
  end

  always @(*) begin
    _zz_plainHalf_propagates[0] = (&(_zz_plainHalf_sums_0_1 ^ _zz_plainHalf_sums_0_3));
    _zz_plainHalf_propagates[1] = (&(_zz_plainHalf_sums_1 ^ _zz_plainHalf_sums_1_1));
    _zz_plainHalf_propagates[2] = (&(_zz_plainHalf_sums_2 ^ _zz_plainHalf_sums_2_1));
    _zz_plainHalf_propagates[3] = (&(_zz_plainHalf_sums_3 ^ _zz_plainHalf_sums_3_1));
    _zz_plainHalf_propagates[4] = (&(_zz_plainHalf_sums_4 ^ _zz_plainHalf_sums_4_1));
    _zz_plainHalf_propagates[5] = (&(_zz_plainHalf_sums_5 ^ _zz_plainHalf_sums_5_1));
    _zz_plainHalf_propagates[6] = (&(_zz_plainHalf_sums_6 ^ _zz_plainHalf_sums_6_1));
    _zz_plainHalf_propagates[7] = (&(_zz_plainHalf_sums_7 ^ _zz_plainHalf_sums_7_1));
    _zz_plainHalf_propagates[8] = (&(_zz_plainHalf_sums_8 ^ _zz_plainHalf_sums_8_1));
  end

  assign _zz_plainHalf_sums_1_2 = ({1'b0,_zz_plainHalf_sums_1} + {1'b0,_zz_plainHalf_sums_1_1});
  assign _zz_plainHalf_sums_2_2 = ({1'b0,_zz_plainHalf_sums_2} + {1'b0,_zz_plainHalf_sums_2_1});
  assign _zz_plainHalf_sums_3_2 = ({1'b0,_zz_plainHalf_sums_3} + {1'b0,_zz_plainHalf_sums_3_1});
  assign _zz_plainHalf_sums_4_2 = ({1'b0,_zz_plainHalf_sums_4} + {1'b0,_zz_plainHalf_sums_4_1});
  assign _zz_plainHalf_sums_5_2 = ({1'b0,_zz_plainHalf_sums_5} + {1'b0,_zz_plainHalf_sums_5_1});
  assign _zz_plainHalf_sums_6_2 = ({1'b0,_zz_plainHalf_sums_6} + {1'b0,_zz_plainHalf_sums_6_1});
  assign _zz_plainHalf_sums_7_2 = ({1'b0,_zz_plainHalf_sums_7} + {1'b0,_zz_plainHalf_sums_7_1});
  assign _zz_plainHalf_sums_8_2 = ({1'b0,_zz_plainHalf_sums_8} + {1'b0,_zz_plainHalf_sums_8_1});
  assign _zz_correctedHalf_sums_8 = ((io_terms_a ^ signedB) ^ correction);
  assign _zz_correctedHalf_sums_8_1 = {_zz__zz_correctedHalf_sums_8_1[255 : 0],1'b1};
  assign _zz_correctedHalf_sums_0 = _zz_correctedHalf_sums_8[255 : 0];
  assign _zz_correctedHalf_sums_0_1 = _zz_correctedHalf_sums_0[31 : 0];
  assign _zz_correctedHalf_sums_1 = _zz_correctedHalf_sums_0[63 : 32];
  assign _zz_correctedHalf_sums_2 = _zz_correctedHalf_sums_0[95 : 64];
  assign _zz_correctedHalf_sums_3 = _zz_correctedHalf_sums_0[127 : 96];
  assign _zz_correctedHalf_sums_4 = _zz_correctedHalf_sums_0[159 : 128];
  assign _zz_correctedHalf_sums_5 = _zz_correctedHalf_sums_0[191 : 160];
  assign _zz_correctedHalf_sums_6 = _zz_correctedHalf_sums_0[223 : 192];
  assign _zz_correctedHalf_sums_7 = _zz_correctedHalf_sums_0[255 : 224];
  assign _zz_correctedHalf_sums_8_2 = _zz_correctedHalf_sums_8[256];
  assign _zz_correctedHalf_sums_0_2 = _zz_correctedHalf_sums_8_1[255 : 0];
  assign _zz_correctedHalf_sums_0_3 = _zz_correctedHalf_sums_0_2[31 : 0];
  assign _zz_correctedHalf_sums_1_1 = _zz_correctedHalf_sums_0_2[63 : 32];
  assign _zz_correctedHalf_sums_2_1 = _zz_correctedHalf_sums_0_2[95 : 64];
  assign _zz_correctedHalf_sums_3_1 = _zz_correctedHalf_sums_0_2[127 : 96];
  assign _zz_correctedHalf_sums_4_1 = _zz_correctedHalf_sums_0_2[159 : 128];
  assign _zz_correctedHalf_sums_5_1 = _zz_correctedHalf_sums_0_2[191 : 160];
  assign _zz_correctedHalf_sums_6_1 = _zz_correctedHalf_sums_0_2[223 : 192];
  assign _zz_correctedHalf_sums_7_1 = _zz_correctedHalf_sums_0_2[255 : 224];
  assign _zz_correctedHalf_sums_8_3 = _zz_correctedHalf_sums_8_1[256];
  assign _zz_correctedHalf_sums_0_4 = ({1'b0,_zz_correctedHalf_sums_0_1} + {1'b0,_zz_correctedHalf_sums_0_3});
  always @(*) begin
    _zz_correctedHalf_generates[0] = _zz_correctedHalf_sums_0_4[32];
    _zz_correctedHalf_generates[1] = _zz_correctedHalf_sums_1_2[32];
    _zz_correctedHalf_generates[2] = _zz_correctedHalf_sums_2_2[32];
    _zz_correctedHalf_generates[3] = _zz_correctedHalf_sums_3_2[32];
    _zz_correctedHalf_generates[4] = _zz_correctedHalf_sums_4_2[32];
    _zz_correctedHalf_generates[5] = _zz_correctedHalf_sums_5_2[32];
    _zz_correctedHalf_generates[6] = _zz_correctedHalf_sums_6_2[32];
    _zz_correctedHalf_generates[7] = _zz_correctedHalf_sums_7_2[32];
    _zz_correctedHalf_generates[8] = _zz_correctedHalf_sums_8_4[1];
  end

  always @(*) begin
    _zz_correctedHalf_propagates[0] = (&(_zz_correctedHalf_sums_0_1 ^ _zz_correctedHalf_sums_0_3));
    _zz_correctedHalf_propagates[1] = (&(_zz_correctedHalf_sums_1 ^ _zz_correctedHalf_sums_1_1));
    _zz_correctedHalf_propagates[2] = (&(_zz_correctedHalf_sums_2 ^ _zz_correctedHalf_sums_2_1));
    _zz_correctedHalf_propagates[3] = (&(_zz_correctedHalf_sums_3 ^ _zz_correctedHalf_sums_3_1));
    _zz_correctedHalf_propagates[4] = (&(_zz_correctedHalf_sums_4 ^ _zz_correctedHalf_sums_4_1));
    _zz_correctedHalf_propagates[5] = (&(_zz_correctedHalf_sums_5 ^ _zz_correctedHalf_sums_5_1));
    _zz_correctedHalf_propagates[6] = (&(_zz_correctedHalf_sums_6 ^ _zz_correctedHalf_sums_6_1));
    _zz_correctedHalf_propagates[7] = (&(_zz_correctedHalf_sums_7 ^ _zz_correctedHalf_sums_7_1));
    _zz_correctedHalf_propagates[8] = (&(_zz_correctedHalf_sums_8_2 ^ _zz_correctedHalf_sums_8_3));
  end

  assign _zz_correctedHalf_sums_1_2 = ({1'b0,_zz_correctedHalf_sums_1} + {1'b0,_zz_correctedHalf_sums_1_1});
  assign _zz_correctedHalf_sums_2_2 = ({1'b0,_zz_correctedHalf_sums_2} + {1'b0,_zz_correctedHalf_sums_2_1});
  assign _zz_correctedHalf_sums_3_2 = ({1'b0,_zz_correctedHalf_sums_3} + {1'b0,_zz_correctedHalf_sums_3_1});
  assign _zz_correctedHalf_sums_4_2 = ({1'b0,_zz_correctedHalf_sums_4} + {1'b0,_zz_correctedHalf_sums_4_1});
  assign _zz_correctedHalf_sums_5_2 = ({1'b0,_zz_correctedHalf_sums_5} + {1'b0,_zz_correctedHalf_sums_5_1});
  assign _zz_correctedHalf_sums_6_2 = ({1'b0,_zz_correctedHalf_sums_6} + {1'b0,_zz_correctedHalf_sums_6_1});
  assign _zz_correctedHalf_sums_7_2 = ({1'b0,_zz_correctedHalf_sums_7} + {1'b0,_zz_correctedHalf_sums_7_1});
  assign _zz_correctedHalf_sums_8_4 = ({1'b0,_zz_correctedHalf_sums_8_2} + {1'b0,_zz_correctedHalf_sums_8_3});
  assign _zz_plain = {plainHalf_generates[7 : 0],plainHalf_carryIn};
  assign _zz_plain_1 = (plainHalf_propagates <<< 1);
  assign _zz_plain_2 = (_zz_plain | (_zz_plain_1 & _zz__zz_plain_2));
  assign _zz_plain_3 = (_zz_plain_1 & _zz__zz_plain_3);
  assign _zz_plain_4 = (_zz_plain_2 | (_zz_plain_3 & _zz__zz_plain_4));
  assign _zz_plain_5 = (_zz_plain_3 & _zz__zz_plain_5);
  assign _zz_plain_6 = (_zz_plain_4 | (_zz_plain_5 & _zz__zz_plain_6));
  assign _zz_plain_7 = (_zz_plain_6 | ((_zz_plain_5 & _zz__zz_plain_7) & _zz__zz_plain_7_1));
  assign plain = {_zz_plain_8,{_zz_plain_9,{_zz_plain_12,{_zz_plain_15,{_zz_plain_18,{_zz_plain_21,{_zz_plain_24,{_zz_plain_27,_zz_plain_30}}}}}}}};
  assign _zz_corrected = {correctedHalf_generates[7 : 0],correctedHalf_carryIn};
  assign _zz_corrected_1 = (correctedHalf_propagates <<< 1);
  assign _zz_corrected_2 = (_zz_corrected | (_zz_corrected_1 & _zz__zz_corrected_2));
  assign _zz_corrected_3 = (_zz_corrected_1 & _zz__zz_corrected_3);
  assign _zz_corrected_4 = (_zz_corrected_2 | (_zz_corrected_3 & _zz__zz_corrected_4));
  assign _zz_corrected_5 = (_zz_corrected_3 & _zz__zz_corrected_5);
  assign _zz_corrected_6 = (_zz_corrected_4 | (_zz_corrected_5 & _zz__zz_corrected_6));
  assign _zz_corrected_7 = (_zz_corrected_6 | ((_zz_corrected_5 & _zz__zz_corrected_7) & _zz__zz_corrected_7_1));
  assign corrected = {_zz_corrected_8,{_zz_corrected_9,{_zz_corrected_12,{_zz_corrected_15,{_zz_corrected_18,{_zz_corrected_21,{_zz_corrected_24,{_zz_corrected_27,_zz_corrected_30}}}}}}}};
  assign outOfRange = (plainHalf_carryIn ? plain[256] : (! corrected[256]));
  assign io_result = _zz_io_result[255:0];
  assign io_less = plain[256];
  assign io_equal = (&plainHalf_propagates);
  always @(posedge clk) begin
    plainHalf_sums_0 <= _zz_plainHalf_sums_0_4[31:0];
    plainHalf_sums_1 <= _zz_plainHalf_sums_1_2[31:0];
    plainHalf_sums_2 <= _zz_plainHalf_sums_2_2[31:0];
    plainHalf_sums_3 <= _zz_plainHalf_sums_3_2[31:0];
    plainHalf_sums_4 <= _zz_plainHalf_sums_4_2[31:0];
    plainHalf_sums_5 <= _zz_plainHalf_sums_5_2[31:0];
    plainHalf_sums_6 <= _zz_plainHalf_sums_6_2[31:0];
    plainHalf_sums_7 <= _zz_plainHalf_sums_7_2[31:0];
    plainHalf_sums_8 <= _zz_plainHalf_sums_8_2[0:0];
    plainHalf_generates <= _zz_plainHalf_generates;
    plainHalf_propagates <= _zz_plainHalf_propagates;
    plainHalf_carryIn <= io_terms_subtract;
    correctedHalf_sums_0 <= _zz_correctedHalf_sums_0_4[31:0];
    correctedHalf_sums_1 <= _zz_correctedHalf_sums_1_2[31:0];
    correctedHalf_sums_2 <= _zz_correctedHalf_sums_2_2[31:0];
    correctedHalf_sums_3 <= _zz_correctedHalf_sums_3_2[31:0];
    correctedHalf_sums_4 <= _zz_correctedHalf_sums_4_2[31:0];
    correctedHalf_sums_5 <= _zz_correctedHalf_sums_5_2[31:0];
    correctedHalf_sums_6 <= _zz_correctedHalf_sums_6_2[31:0];
    correctedHalf_sums_7 <= _zz_correctedHalf_sums_7_2[31:0];
    correctedHalf_sums_8 <= _zz_correctedHalf_sums_8_4[0:0];
    correctedHalf_generates <= _zz_correctedHalf_generates;
    correctedHalf_propagates <= _zz_correctedHalf_propagates;
    correctedHalf_carryIn <= 1'b0;
  end


endmodule

module ecc19_standard_BitUnit (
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

module ecc19_standard_Storage (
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
  reg [31:0] data_0 [0:511];
  reg [31:0] data_1 [0:511];
  reg [31:0] data_2 [0:511];
  reg [31:0] data_3 [0:511];
  reg [31:0] data_4 [0:511];
  reg [31:0] data_5 [0:511];
  reg [31:0] data_6 [0:511];
  reg [31:0] data_7 [0:511];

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
