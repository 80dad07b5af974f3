`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_compact_Core



module ecc19_compact_Core (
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
  ecc19_compact_RegisterPort port_1 (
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
  ecc19_compact_Processor processor (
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
  assign io_probe_cycle = (_zz_io_probe_cycle - 32'h00000004);

endmodule

module ecc19_compact_Processor (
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
  wire       [0:0]    _zz_lastRetired_36;
  wire       [24:0]   _zz_lastRetired_37;
  wire       [0:0]    _zz_lastRetired_38;
  wire       [13:0]   _zz_lastRetired_39;
  wire       [0:0]    _zz_lastRetired_40;
  wire       [2:0]    _zz_lastRetired_41;
  wire       [31:0]   _zz_io_host_cycles;
  wire                _zz_lastRetired;
  reg                 _zz_lastRetired_1;
  reg                 _zz_lastRetired_2;
  reg                 _zz_lastRetired_3;
  reg                 _zz_lastRetired_4;
  reg                 _zz_lastRetired_5;
  reg                 _zz_lastRetired_6;
  reg                 _zz_lastRetired_7;
  reg                 _zz_lastRetired_8;
  reg                 _zz_lastRetired_9;
  reg                 _zz_lastRetired_10;
  reg                 _zz_lastRetired_11;
  reg                 _zz_lastRetired_12;
  reg                 _zz_lastRetired_13;
  reg                 _zz_lastRetired_14;
  reg                 _zz_lastRetired_15;
  reg                 _zz_lastRetired_16;
  reg                 _zz_lastRetired_17;
  reg                 _zz_lastRetired_18;
  reg                 _zz_lastRetired_19;
  reg                 _zz_lastRetired_20;
  reg                 _zz_lastRetired_21;
  reg                 _zz_lastRetired_22;
  reg                 _zz_lastRetired_23;
  reg                 _zz_lastRetired_24;
  reg                 _zz_lastRetired_25;
  reg                 _zz_lastRetired_26;
  reg                 _zz_lastRetired_27;
  reg                 _zz_lastRetired_28;
  reg                 _zz_lastRetired_29;
  reg                 _zz_lastRetired_30;
  reg                 _zz_lastRetired_31;
  reg                 _zz_lastRetired_32;
  reg                 _zz_lastRetired_33;
  reg                 _zz_lastRetired_34;
  reg                 _zz_lastRetired_35;
  wire                lastRetired;

  assign _zz_io_host_cycles = (io_host_cycles + 32'h00000001);
  assign _zz_lastRetired_36 = _zz_lastRetired_25;
  assign _zz_lastRetired_37 = {_zz_lastRetired_24,{_zz_lastRetired_23,{_zz_lastRetired_22,{_zz_lastRetired_21,{_zz_lastRetired_20,{_zz_lastRetired_19,{_zz_lastRetired_18,{_zz_lastRetired_17,{_zz_lastRetired_16,{_zz_lastRetired_15,{_zz_lastRetired_38,_zz_lastRetired_39}}}}}}}}}}};
  assign _zz_lastRetired_38 = _zz_lastRetired_14;
  assign _zz_lastRetired_39 = {_zz_lastRetired_13,{_zz_lastRetired_12,{_zz_lastRetired_11,{_zz_lastRetired_10,{_zz_lastRetired_9,{_zz_lastRetired_8,{_zz_lastRetired_7,{_zz_lastRetired_6,{_zz_lastRetired_5,{_zz_lastRetired_4,{_zz_lastRetired_40,_zz_lastRetired_41}}}}}}}}}}};
  assign _zz_lastRetired_40 = _zz_lastRetired_3;
  assign _zz_lastRetired_41 = {_zz_lastRetired_2,{_zz_lastRetired_1,_zz_lastRetired}};
  ecc19_compact_Frontend frontend (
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
  ecc19_compact_Sequencer sequencer (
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
  ecc19_compact_SerialBackend backend (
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
  assign lastRetired = (&{_zz_lastRetired_35,{_zz_lastRetired_34,{_zz_lastRetired_33,{_zz_lastRetired_32,{_zz_lastRetired_31,{_zz_lastRetired_30,{_zz_lastRetired_29,{_zz_lastRetired_28,{_zz_lastRetired_27,{_zz_lastRetired_26,{_zz_lastRetired_36,_zz_lastRetired_37}}}}}}}}}}});
  assign io_host_finished = (lastRetired && backend_io_empty);
  assign io_host_ending_cause = sequencer_io_ending_cause;
  assign io_host_ending_address = sequencer_io_ending_address;
  assign io_host_ending_code = sequencer_io_ending_code;
  always @(posedge clk) begin
    _zz_lastRetired_1 <= _zz_lastRetired;
    _zz_lastRetired_2 <= _zz_lastRetired_1;
    _zz_lastRetired_3 <= _zz_lastRetired_2;
    _zz_lastRetired_4 <= _zz_lastRetired_3;
    _zz_lastRetired_5 <= _zz_lastRetired_4;
    _zz_lastRetired_6 <= _zz_lastRetired_5;
    _zz_lastRetired_7 <= _zz_lastRetired_6;
    _zz_lastRetired_8 <= _zz_lastRetired_7;
    _zz_lastRetired_9 <= _zz_lastRetired_8;
    _zz_lastRetired_10 <= _zz_lastRetired_9;
    _zz_lastRetired_11 <= _zz_lastRetired_10;
    _zz_lastRetired_12 <= _zz_lastRetired_11;
    _zz_lastRetired_13 <= _zz_lastRetired_12;
    _zz_lastRetired_14 <= _zz_lastRetired_13;
    _zz_lastRetired_15 <= _zz_lastRetired_14;
    _zz_lastRetired_16 <= _zz_lastRetired_15;
    _zz_lastRetired_17 <= _zz_lastRetired_16;
    _zz_lastRetired_18 <= _zz_lastRetired_17;
    _zz_lastRetired_19 <= _zz_lastRetired_18;
    _zz_lastRetired_20 <= _zz_lastRetired_19;
    _zz_lastRetired_21 <= _zz_lastRetired_20;
    _zz_lastRetired_22 <= _zz_lastRetired_21;
    _zz_lastRetired_23 <= _zz_lastRetired_22;
    _zz_lastRetired_24 <= _zz_lastRetired_23;
    _zz_lastRetired_25 <= _zz_lastRetired_24;
    _zz_lastRetired_26 <= _zz_lastRetired_25;
    _zz_lastRetired_27 <= _zz_lastRetired_26;
    _zz_lastRetired_28 <= _zz_lastRetired_27;
    _zz_lastRetired_29 <= _zz_lastRetired_28;
    _zz_lastRetired_30 <= _zz_lastRetired_29;
    _zz_lastRetired_31 <= _zz_lastRetired_30;
    _zz_lastRetired_32 <= _zz_lastRetired_31;
    _zz_lastRetired_33 <= _zz_lastRetired_32;
    _zz_lastRetired_34 <= _zz_lastRetired_33;
    _zz_lastRetired_35 <= _zz_lastRetired_34;
    io_host_cycles <= (io_host_running ? _zz_io_host_cycles : 32'hfffffffe);
  end


endmodule

module ecc19_compact_RegisterPort (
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
  wire       [2:0]    _zz_registers_data_13;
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
  wire       [2:0]    registers_contents_2_1;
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
  assign _zz_registers_data_12 = {29'd0, _zz_registers_data_13};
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
  ecc19_compact_Supervisor supervisor (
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
  assign registers_contents_2_1 = 3'b100;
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

module ecc19_compact_SerialBackend (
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

  wire       [3:0]    storage_io_positionA;
  wire       [3:0]    storage_io_position;
  wire       [10:0]   storage_io_dataAddress;
  wire       [255:0]  bits_io_word;
  wire       [15:0]   adder_io_a;
  wire       [15:0]   adder_io_b;
  wire       [15:0]   storage_io_a;
  wire       [15:0]   storage_io_b;
  wire       [15:0]   storage_io_slotValue;
  wire       [15:0]   storage_io_data;
  wire       [15:0]   storage_io_modulus;
  wire       [31:0]   storage_io_dataLimb;
  wire       [15:0]   storage_io_negatedInverse;
  wire                bits_io_flag;
  wire       [9:0]    bits_io_index;
  wire       [9:0]    bits_io_pointer;
  wire       [15:0]   adder_io_result;
  wire                adder_io_less;
  wire                adder_io_equal;
  wire       [15:0]   multiplier_io_result;
  wire       [15:0]   inverter_io_a;
  wire       [15:0]   inverter_io_b;
  wire       [3:0]    _zz_io_positionA;
  wire       [3:0]    _zz_io_position;
  wire       [10:0]   _zz_io_dataAddress;
  wire       [0:0]    _zz__zz_result_limbIsWhole;
  wire       [15:0]   _zz_result_destination_limbs;
  wire                usesDatapath;
  wire                _zz_turns_ready;
  reg                 turns_ready;
  reg                 turns_computing;
  reg                 turns_adding;
  reg                 turns_writing;
  wire                turns_busy;
  reg        [4:0]    turns_position;
  reg        [9:0]    turns_count;
  reg                 turns_inverts;
  reg        [9:0]    _zz_turns_computed;
  reg        [9:0]    _zz_turns_computed_1;
  reg                 turns_computed;
  wire                turns_turnEndsNext;
  reg                 turns_turnEndsNext_regNext;
  wire                _zz_turns_computing;
  reg        [4:0]    operation_effect_rd;
  reg                 operation_effect_writesRegister;
  reg                 operation_effect_last;
  reg                 operation_effect_keeps;
  reg                 operation_effect_keepsPower;
  reg                 operation_effect_loads;
  reg                 operation_effect_stores;
  reg                 operation_effect_subtracts;
  reg                 operation_effect_multiplies;
  reg                 operation_effect_inverts;
  reg                 operation_effect_accumulates;
  reg        [1:0]    operation_effect_squarings;
  reg                 operation_effect_testsEqual;
  reg                 operation_effect_testsLess;
  reg                 operation_effect_bitToFlag;
  reg                 operation_effect_bitXorFlag;
  reg                 operation_effect_bitIntoIndex;
  reg                 operation_effect_setsPointer;
  reg                 operation_effect_addsPointer;
  reg                 operation_effect_setsIndex;
  reg                 operation_effect_addsIndex;
  reg        [9:0]    operation_argument;
  reg        [4:0]    sources_a;
  reg        [4:0]    sources_b;
  reg                 sources_readsA;
  reg                 sources_readsB;
  reg                 sources_readsSlot;
  reg        [3:0]    sources_slot;
  reg                 sources_selects;
  reg                 sources_modulus_p;
  reg                 sources_modulus_n;
  wire       [35:0]   _zz_operation_argument;
  wire       [25:0]   _zz_operation_effect_rd;
  wire       [19:0]   _zz_sources_a;
  wire       [1:0]    _zz_sources_modulus_p;
  wire                address_inWord;
  wire       [3:0]    address_position;
  wire       [3:0]    address_pointedAt;
  reg                 _zz_read_a;
  reg                 _zz_read_a_1;
  wire       [15:0]   read_a;
  reg                 _zz_read_b;
  reg                 _zz_read_b_1;
  wire       [15:0]   read_b;
  reg                 _zz_read_modulus;
  wire       [15:0]   read_modulus;
  reg                 _zz_compute_first;
  reg                 compute_first;
  reg        [15:0]   compute_a;
  reg        [15:0]   compute_b;
  reg        [15:0]   compute_modulus;
  reg                 _zz_io_active;
  reg                 _zz_io_active_1;
  reg                 _zz_io_active_2;
  reg                 _zz_io_active_3;
  reg                 _zz_io_start;
  reg                 _zz_io_start_1;
  reg                 _zz_compute_direct;
  reg                 compute_direct;
  reg                 _zz_io_subtract;
  reg                 _zz_io_subtract_1;
  reg                 _zz_io_first_valid;
  reg                 bits_io_first_valid_regNext;
  reg        [4:0]    result_owner_effect_rd;
  reg                 result_owner_effect_writesRegister;
  reg                 result_owner_effect_last;
  reg                 result_owner_effect_keeps;
  reg                 result_owner_effect_keepsPower;
  reg                 result_owner_effect_loads;
  reg                 result_owner_effect_stores;
  reg                 result_owner_effect_subtracts;
  reg                 result_owner_effect_multiplies;
  reg                 result_owner_effect_inverts;
  reg                 result_owner_effect_accumulates;
  reg        [1:0]    result_owner_effect_squarings;
  reg                 result_owner_effect_testsEqual;
  reg                 result_owner_effect_testsLess;
  reg                 result_owner_effect_bitToFlag;
  reg                 result_owner_effect_bitXorFlag;
  reg                 result_owner_effect_bitIntoIndex;
  reg                 result_owner_effect_setsPointer;
  reg                 result_owner_effect_addsPointer;
  reg                 result_owner_effect_setsIndex;
  reg                 result_owner_effect_addsIndex;
  reg        [9:0]    result_owner_argument;
  reg        [4:0]    turns_position_delay_1;
  reg        [4:0]    turns_position_delay_2;
  reg        [4:0]    turns_position_delay_3;
  reg        [4:0]    result_position;
  reg                 _zz_result_limbIsWhole;
  reg                 _zz_result_limbIsWhole_1;
  reg                 _zz_result_limbIsWhole_2;
  reg                 result_limbIsWhole;
  wire       [15:0]   _zz_result_limb;
  reg        [15:0]   _zz_result_limb_1;
  reg        [15:0]   _zz_io_retired_payload_value;
  reg        [15:0]   _zz_io_retired_payload_value_1;
  reg        [15:0]   _zz_io_retired_payload_value_2;
  reg        [15:0]   _zz_io_retired_payload_value_3;
  reg        [15:0]   _zz_io_retired_payload_value_4;
  reg        [15:0]   _zz_io_retired_payload_value_5;
  reg        [15:0]   _zz_io_retired_payload_value_6;
  reg        [15:0]   _zz_io_retired_payload_value_7;
  reg        [15:0]   _zz_io_retired_payload_value_8;
  reg        [15:0]   _zz_io_retired_payload_value_9;
  reg        [15:0]   _zz_io_retired_payload_value_10;
  reg        [15:0]   _zz_io_retired_payload_value_11;
  reg        [15:0]   _zz_io_retired_payload_value_12;
  reg        [15:0]   _zz_io_retired_payload_value_13;
  wire                result_writesRegister;
  wire       [31:0]   result_limb;
  wire                result_destination_register_valid;
  wire       [4:0]    result_destination_register_payload;
  wire                result_destination_slot_valid;
  wire       [3:0]    result_destination_slot_payload;
  wire                result_destination_data_valid;
  wire       [10:0]   result_destination_data_payload;
  wire       [7:0]    result_destination_limbs;
  reg                 _zz_io_retired_valid;
  reg        [255:0]  _zz_io_retired_payload_value_14;
  reg                 _zz_io_destination_register_valid;
  reg        [4:0]    _zz_io_destination_register_payload;
  reg                 _zz_io_destination_slot_valid;
  reg        [3:0]    _zz_io_destination_slot_payload;
  reg                 _zz_io_destination_data_valid;
  reg        [10:0]   _zz_io_destination_data_payload;
  reg        [7:0]    _zz_io_destination_limbs;
  reg        [31:0]   _zz_io_value;

  assign _zz_io_positionA = turns_count[3:0];
  assign _zz_io_position = ({1'd0,io_direct_readLimb} <<< 1'd1);
  assign _zz_io_dataAddress = {1'd0, operation_argument};
  assign _zz__zz_result_limbIsWhole = turns_position[0:0];
  assign _zz_result_destination_limbs = (16'h0001 <<< result_position[4 : 1]);
  ecc19_compact_SerialStorage storage (
    .io_destination_register_valid   (_zz_io_destination_register_valid       ), //i
    .io_destination_register_payload (_zz_io_destination_register_payload[4:0]), //i
    .io_destination_slot_valid       (_zz_io_destination_slot_valid           ), //i
    .io_destination_slot_payload     (_zz_io_destination_slot_payload[3:0]    ), //i
    .io_destination_data_valid       (_zz_io_destination_data_valid           ), //i
    .io_destination_data_payload     (_zz_io_destination_data_payload[10:0]   ), //i
    .io_destination_limbs            (_zz_io_destination_limbs[7:0]           ), //i
    .io_value                        (_zz_io_value[31:0]                      ), //i
    .io_positionA                    (storage_io_positionA[3:0]               ), //i
    .io_position                     (storage_io_position[3:0]                ), //i
    .io_registerA                    (sources_a[4:0]                          ), //i
    .io_registerB                    (sources_b[4:0]                          ), //i
    .io_slot                         (sources_slot[3:0]                       ), //i
    .io_dataAddress                  (storage_io_dataAddress[10:0]            ), //i
    .io_usesN                        (sources_modulus_n                       ), //i
    .io_a                            (storage_io_a[15:0]                      ), //o
    .io_b                            (storage_io_b[15:0]                      ), //o
    .io_slotValue                    (storage_io_slotValue[15:0]              ), //o
    .io_data                         (storage_io_data[15:0]                   ), //o
    .io_modulus                      (storage_io_modulus[15:0]                ), //o
    .io_dataLimb                     (storage_io_dataLimb[31:0]               ), //o
    .io_negatedInverse               (storage_io_negatedInverse[15:0]         ), //o
    .clk                             (clk                                     ), //i
    .reset                           (reset                                   )  //i
  );
  ecc19_compact_BitUnit bits (
    .io_running                              (io_running                     ), //i
    .io_first_valid                          (_zz_io_first_valid             ), //i
    .io_first_payload_effect_rd              (operation_effect_rd[4:0]       ), //i
    .io_first_payload_effect_writesRegister  (operation_effect_writesRegister), //i
    .io_first_payload_effect_last            (operation_effect_last          ), //i
    .io_first_payload_effect_keeps           (operation_effect_keeps         ), //i
    .io_first_payload_effect_keepsPower      (operation_effect_keepsPower    ), //i
    .io_first_payload_effect_loads           (operation_effect_loads         ), //i
    .io_first_payload_effect_stores          (operation_effect_stores        ), //i
    .io_first_payload_effect_subtracts       (operation_effect_subtracts     ), //i
    .io_first_payload_effect_multiplies      (operation_effect_multiplies    ), //i
    .io_first_payload_effect_inverts         (operation_effect_inverts       ), //i
    .io_first_payload_effect_accumulates     (operation_effect_accumulates   ), //i
    .io_first_payload_effect_squarings       (operation_effect_squarings[1:0]), //i
    .io_first_payload_effect_testsEqual      (operation_effect_testsEqual    ), //i
    .io_first_payload_effect_testsLess       (operation_effect_testsLess     ), //i
    .io_first_payload_effect_bitToFlag       (operation_effect_bitToFlag     ), //i
    .io_first_payload_effect_bitXorFlag      (operation_effect_bitXorFlag    ), //i
    .io_first_payload_effect_bitIntoIndex    (operation_effect_bitIntoIndex  ), //i
    .io_first_payload_effect_setsPointer     (operation_effect_setsPointer   ), //i
    .io_first_payload_effect_addsPointer     (operation_effect_addsPointer   ), //i
    .io_first_payload_effect_setsIndex       (operation_effect_setsIndex     ), //i
    .io_first_payload_effect_addsIndex       (operation_effect_addsIndex     ), //i
    .io_first_payload_argument               (operation_argument[9:0]        ), //i
    .io_second_valid                         (bits_io_first_valid_regNext    ), //i
    .io_second_payload_effect_rd             (operation_effect_rd[4:0]       ), //i
    .io_second_payload_effect_writesRegister (operation_effect_writesRegister), //i
    .io_second_payload_effect_last           (operation_effect_last          ), //i
    .io_second_payload_effect_keeps          (operation_effect_keeps         ), //i
    .io_second_payload_effect_keepsPower     (operation_effect_keepsPower    ), //i
    .io_second_payload_effect_loads          (operation_effect_loads         ), //i
    .io_second_payload_effect_stores         (operation_effect_stores        ), //i
    .io_second_payload_effect_subtracts      (operation_effect_subtracts     ), //i
    .io_second_payload_effect_multiplies     (operation_effect_multiplies    ), //i
    .io_second_payload_effect_inverts        (operation_effect_inverts       ), //i
    .io_second_payload_effect_accumulates    (operation_effect_accumulates   ), //i
    .io_second_payload_effect_squarings      (operation_effect_squarings[1:0]), //i
    .io_second_payload_effect_testsEqual     (operation_effect_testsEqual    ), //i
    .io_second_payload_effect_testsLess      (operation_effect_testsLess     ), //i
    .io_second_payload_effect_bitToFlag      (operation_effect_bitToFlag     ), //i
    .io_second_payload_effect_bitXorFlag     (operation_effect_bitXorFlag    ), //i
    .io_second_payload_effect_bitIntoIndex   (operation_effect_bitIntoIndex  ), //i
    .io_second_payload_effect_setsPointer    (operation_effect_setsPointer   ), //i
    .io_second_payload_effect_addsPointer    (operation_effect_addsPointer   ), //i
    .io_second_payload_effect_setsIndex      (operation_effect_setsIndex     ), //i
    .io_second_payload_effect_addsIndex      (operation_effect_addsIndex     ), //i
    .io_second_payload_argument              (operation_argument[9:0]        ), //i
    .io_word                                 (bits_io_word[255:0]            ), //i
    .io_equal                                (adder_io_equal                 ), //i
    .io_less                                 (adder_io_less                  ), //i
    .io_flag                                 (bits_io_flag                   ), //o
    .io_index                                (bits_io_index[9:0]             ), //o
    .io_pointer                              (bits_io_pointer[9:0]           ), //o
    .clk                                     (clk                            ), //i
    .reset                                   (reset                          )  //i
  );
  ecc19_compact_SerialAdder adder (
    .io_first    (compute_first        ), //i
    .io_a        (adder_io_a[15:0]     ), //i
    .io_b        (adder_io_b[15:0]     ), //i
    .io_modulus  (compute_modulus[15:0]), //i
    .io_subtract (_zz_io_subtract_1    ), //i
    .io_result   (adder_io_result[15:0]), //o
    .io_less     (adder_io_less        ), //o
    .io_equal    (adder_io_equal       ), //o
    .clk         (clk                  ), //i
    .reset       (reset                )  //i
  );
  ecc19_compact_SerialMultiplier multiplier (
    .io_first          (compute_first                  ), //i
    .io_active         (_zz_io_active_1                ), //i
    .io_a              (compute_a[15:0]                ), //i
    .io_b              (compute_b[15:0]                ), //i
    .io_modulus        (compute_modulus[15:0]          ), //i
    .io_negatedInverse (storage_io_negatedInverse[15:0]), //i
    .io_result         (multiplier_io_result[15:0]     ), //o
    .clk               (clk                            ), //i
    .reset             (reset                          )  //i
  );
  ecc19_compact_SerialInverter inverter (
    .io_first   (compute_first        ), //i
    .io_active  (_zz_io_active_3      ), //i
    .io_start   (_zz_io_start_1       ), //i
    .io_x       (compute_a[15:0]      ), //i
    .io_modulus (compute_modulus[15:0]), //i
    .io_a       (inverter_io_a[15:0]  ), //o
    .io_b       (inverter_io_b[15:0]  ), //o
    .clk        (clk                  ), //i
    .reset      (reset                )  //i
  );
  assign usesDatapath = (((((io_op_hasDestination || io_op_effect_stores) || (((io_op_effect_testsEqual || io_op_effect_testsLess) || io_op_effect_bitToFlag) || io_op_effect_bitXorFlag)) || ((io_op_effect_bitIntoIndex || io_op_effect_setsIndex) || io_op_effect_addsIndex)) || io_op_effect_setsPointer) || io_op_effect_addsPointer);
  assign _zz_turns_ready = (io_committed_valid && usesDatapath);
  assign turns_busy = ((turns_computing || turns_adding) || turns_writing);
  always @(*) begin
    _zz_turns_computed = 10'bxxxxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_turns_computed = 10'h093;
      end
      3'b010 : begin
        _zz_turns_computed = 10'h127;
      end
      3'b011 : begin
        _zz_turns_computed = 10'h1bb;
      end
      3'b100 : begin
        _zz_turns_computed = 10'h24f;
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    _zz_turns_computed_1 = 10'bxxxxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_turns_computed_1 = 10'h003;
      end
      3'b010 : begin
        _zz_turns_computed_1 = 10'h007;
      end
      3'b011 : begin
        _zz_turns_computed_1 = 10'h00b;
      end
      3'b100 : begin
        _zz_turns_computed_1 = 10'h00f;
      end
      default : begin
      end
    endcase
  end

  assign turns_turnEndsNext = (turns_position == 5'h10);
  assign _zz_turns_computing = (io_op_effect_multiplies || io_op_effect_inverts);
  assign io_mayIssue = turns_ready;
  assign io_empty = (! turns_busy);
  assign _zz_operation_argument = 36'h0;
  assign _zz_operation_effect_rd = _zz_operation_argument[25 : 0];
  assign _zz_sources_a = 20'h0;
  assign _zz_sources_modulus_p = _zz_sources_a[19 : 18];
  assign address_inWord = (turns_busy && (turns_position < 5'h10));
  assign address_position = turns_position[3:0];
  assign address_pointedAt = bits_io_pointer[7 : 4];
  assign storage_io_positionA = ((operation_effect_multiplies || ((operation_effect_bitToFlag || operation_effect_bitXorFlag) || operation_effect_bitIntoIndex)) ? (operation_effect_multiplies ? _zz_io_positionA : address_pointedAt) : address_position);
  assign storage_io_position = (io_running ? address_position : _zz_io_position);
  assign storage_io_dataAddress = (io_running ? _zz_io_dataAddress : io_direct_readAddress);
  assign io_direct_readData = storage_io_dataLimb;
  assign read_a = ((_zz_read_a ? storage_io_a : 16'h0) | (_zz_read_a_1 ? storage_io_data : 16'h0));
  assign read_b = ((_zz_read_b ? storage_io_b : 16'h0) | (_zz_read_b_1 ? storage_io_slotValue : 16'h0));
  assign read_modulus = (_zz_read_modulus ? storage_io_modulus : 16'h0);
  assign adder_io_a = (((compute_direct ? compute_a : 16'h0) | multiplier_io_result) | inverter_io_a);
  assign adder_io_b = ((compute_direct ? compute_b : 16'h0) | inverter_io_b);
  assign bits_io_word = {16{compute_a}};
  assign io_flag = bits_io_flag;
  assign io_index = bits_io_index;
  assign _zz_result_limb = adder_io_result;
  assign result_writesRegister = ((result_owner_effect_writesRegister || result_owner_effect_multiplies) || result_owner_effect_inverts);
  assign result_limb = {_zz_result_limb,_zz_result_limb_1};
  assign result_destination_register_valid = (result_limbIsWhole && result_writesRegister);
  assign result_destination_register_payload = result_owner_effect_rd;
  assign result_destination_slot_valid = (result_limbIsWhole && result_owner_effect_keeps);
  assign result_destination_slot_payload = (result_owner_effect_keepsPower ? 4'b1010 : 4'b1001);
  assign result_destination_data_valid = (result_limbIsWhole && result_owner_effect_stores);
  assign result_destination_data_payload = {1'd0, result_owner_argument};
  assign result_destination_limbs = _zz_result_destination_limbs[7:0];
  assign io_retired_valid = _zz_io_retired_valid;
  assign io_retired_payload_register = result_owner_effect_rd;
  assign io_retired_payload_value = _zz_io_retired_payload_value_14;
  assign io_retired_payload_last = result_owner_effect_last;
  always @(posedge clk) begin
    if(turns_ready) begin
      turns_inverts <= io_op_effect_inverts;
    end
    turns_computed <= (turns_count == (turns_inverts ? _zz_turns_computed : _zz_turns_computed_1));
    turns_position <= (turns_position + 5'h01);
    turns_turnEndsNext_regNext <= turns_turnEndsNext;
    if(turns_turnEndsNext_regNext) begin
      turns_position <= 5'h0;
      turns_count <= (turns_count + 10'h001);
      if(turns_computed) begin
        turns_computing <= 1'b0;
      end
      turns_adding <= (turns_computing && turns_computed);
      turns_writing <= turns_adding;
    end
    if((turns_writing && turns_turnEndsNext)) begin
      turns_ready <= 1'b1;
    end
    if(turns_ready) begin
      turns_position <= 5'h0;
      turns_count <= 10'h0;
      turns_ready <= (! _zz_turns_ready);
      turns_computing <= (_zz_turns_ready && _zz_turns_computing);
      turns_adding <= (_zz_turns_ready && (! _zz_turns_computing));
    end
    if((! io_running)) begin
      turns_ready <= 1'b1;
      turns_computing <= 1'b0;
      turns_adding <= 1'b0;
      turns_writing <= 1'b0;
    end
    if(turns_ready) begin
      operation_effect_rd <= io_committed_payload_effect_rd;
      operation_effect_writesRegister <= io_committed_payload_effect_writesRegister;
      operation_effect_last <= io_committed_payload_effect_last;
      operation_effect_keeps <= io_committed_payload_effect_keeps;
      operation_effect_keepsPower <= io_committed_payload_effect_keepsPower;
      operation_effect_loads <= io_committed_payload_effect_loads;
      operation_effect_stores <= io_committed_payload_effect_stores;
      operation_effect_subtracts <= io_committed_payload_effect_subtracts;
      operation_effect_multiplies <= io_committed_payload_effect_multiplies;
      operation_effect_inverts <= io_committed_payload_effect_inverts;
      operation_effect_accumulates <= io_committed_payload_effect_accumulates;
      operation_effect_squarings <= io_committed_payload_effect_squarings;
      operation_effect_testsEqual <= io_committed_payload_effect_testsEqual;
      operation_effect_testsLess <= io_committed_payload_effect_testsLess;
      operation_effect_bitToFlag <= io_committed_payload_effect_bitToFlag;
      operation_effect_bitXorFlag <= io_committed_payload_effect_bitXorFlag;
      operation_effect_bitIntoIndex <= io_committed_payload_effect_bitIntoIndex;
      operation_effect_setsPointer <= io_committed_payload_effect_setsPointer;
      operation_effect_addsPointer <= io_committed_payload_effect_addsPointer;
      operation_effect_setsIndex <= io_committed_payload_effect_setsIndex;
      operation_effect_addsIndex <= io_committed_payload_effect_addsIndex;
      operation_argument <= io_committed_payload_argument;
    end
    if(turns_ready) begin
      sources_a <= io_op_sources_a;
      sources_b <= io_op_sources_b;
      sources_readsA <= io_op_sources_readsA;
      sources_readsB <= io_op_sources_readsB;
      sources_readsSlot <= io_op_sources_readsSlot;
      sources_slot <= io_op_sources_slot;
      sources_selects <= io_op_sources_selects;
      sources_modulus_p <= io_op_sources_modulus_p;
      sources_modulus_n <= io_op_sources_modulus_n;
    end
    if((! io_running)) begin
      operation_effect_rd <= _zz_operation_effect_rd[4 : 0];
      operation_effect_writesRegister <= _zz_operation_effect_rd[5];
      operation_effect_last <= _zz_operation_effect_rd[6];
      operation_effect_keeps <= _zz_operation_effect_rd[7];
      operation_effect_keepsPower <= _zz_operation_effect_rd[8];
      operation_effect_loads <= _zz_operation_effect_rd[9];
      operation_effect_stores <= _zz_operation_effect_rd[10];
      operation_effect_subtracts <= _zz_operation_effect_rd[11];
      operation_effect_multiplies <= _zz_operation_effect_rd[12];
      operation_effect_inverts <= _zz_operation_effect_rd[13];
      operation_effect_accumulates <= _zz_operation_effect_rd[14];
      operation_effect_squarings <= _zz_operation_effect_rd[16 : 15];
      operation_effect_testsEqual <= _zz_operation_effect_rd[17];
      operation_effect_testsLess <= _zz_operation_effect_rd[18];
      operation_effect_bitToFlag <= _zz_operation_effect_rd[19];
      operation_effect_bitXorFlag <= _zz_operation_effect_rd[20];
      operation_effect_bitIntoIndex <= _zz_operation_effect_rd[21];
      operation_effect_setsPointer <= _zz_operation_effect_rd[22];
      operation_effect_addsPointer <= _zz_operation_effect_rd[23];
      operation_effect_setsIndex <= _zz_operation_effect_rd[24];
      operation_effect_addsIndex <= _zz_operation_effect_rd[25];
      operation_argument <= _zz_operation_argument[35 : 26];
      sources_a <= _zz_sources_a[4 : 0];
      sources_b <= _zz_sources_a[9 : 5];
      sources_readsA <= _zz_sources_a[10];
      sources_readsB <= _zz_sources_a[11];
      sources_readsSlot <= _zz_sources_a[12];
      sources_slot <= _zz_sources_a[16 : 13];
      sources_selects <= _zz_sources_a[17];
      sources_modulus_p <= _zz_sources_modulus_p[0];
      sources_modulus_n <= _zz_sources_modulus_p[1];
    end
    _zz_read_a <= (address_inWord && (sources_readsA && ((! sources_selects) || io_flag)));
    _zz_read_a_1 <= (address_inWord && operation_effect_loads);
    _zz_read_b <= (address_inWord && (sources_readsB && (! (sources_selects && io_flag))));
    _zz_read_b_1 <= (address_inWord && sources_readsSlot);
    _zz_read_modulus <= (address_inWord && (|{sources_modulus_n,sources_modulus_p}));
    _zz_compute_first <= ((turns_busy && (turns_position == 5'h0)) || (! io_running));
    compute_first <= _zz_compute_first;
    compute_a <= read_a;
    compute_b <= read_b;
    compute_modulus <= read_modulus;
    _zz_io_active <= (turns_computing && operation_effect_multiplies);
    _zz_io_active_1 <= _zz_io_active;
    _zz_io_active_2 <= (turns_computing && operation_effect_inverts);
    _zz_io_active_3 <= _zz_io_active_2;
    _zz_io_start <= (turns_count == 10'h0);
    _zz_io_start_1 <= _zz_io_start;
    _zz_compute_direct <= ((! operation_effect_multiplies) && (! operation_effect_inverts));
    compute_direct <= _zz_compute_direct;
    _zz_io_subtract <= (operation_effect_subtracts || operation_effect_inverts);
    _zz_io_subtract_1 <= _zz_io_subtract;
    _zz_io_first_valid <= (turns_writing && (turns_position == 5'h02));
    bits_io_first_valid_regNext <= _zz_io_first_valid;
    if((turns_writing || (! io_running))) begin
      result_owner_effect_rd <= operation_effect_rd;
      result_owner_effect_writesRegister <= operation_effect_writesRegister;
      result_owner_effect_last <= operation_effect_last;
      result_owner_effect_keeps <= operation_effect_keeps;
      result_owner_effect_keepsPower <= operation_effect_keepsPower;
      result_owner_effect_loads <= operation_effect_loads;
      result_owner_effect_stores <= operation_effect_stores;
      result_owner_effect_subtracts <= operation_effect_subtracts;
      result_owner_effect_multiplies <= operation_effect_multiplies;
      result_owner_effect_inverts <= operation_effect_inverts;
      result_owner_effect_accumulates <= operation_effect_accumulates;
      result_owner_effect_squarings <= operation_effect_squarings;
      result_owner_effect_testsEqual <= operation_effect_testsEqual;
      result_owner_effect_testsLess <= operation_effect_testsLess;
      result_owner_effect_bitToFlag <= operation_effect_bitToFlag;
      result_owner_effect_bitXorFlag <= operation_effect_bitXorFlag;
      result_owner_effect_bitIntoIndex <= operation_effect_bitIntoIndex;
      result_owner_effect_setsPointer <= operation_effect_setsPointer;
      result_owner_effect_addsPointer <= operation_effect_addsPointer;
      result_owner_effect_setsIndex <= operation_effect_setsIndex;
      result_owner_effect_addsIndex <= operation_effect_addsIndex;
      result_owner_argument <= operation_argument;
    end
    turns_position_delay_1 <= turns_position;
    turns_position_delay_2 <= turns_position_delay_1;
    turns_position_delay_3 <= turns_position_delay_2;
    result_position <= turns_position_delay_3;
    _zz_result_limbIsWhole <= ((turns_writing && address_inWord) && (&_zz__zz_result_limbIsWhole));
    _zz_result_limbIsWhole_1 <= _zz_result_limbIsWhole;
    _zz_result_limbIsWhole_2 <= _zz_result_limbIsWhole_1;
    result_limbIsWhole <= _zz_result_limbIsWhole_2;
    _zz_result_limb_1 <= _zz_result_limb;
    _zz_io_retired_payload_value <= _zz_result_limb_1;
    _zz_io_retired_payload_value_1 <= _zz_io_retired_payload_value;
    _zz_io_retired_payload_value_2 <= _zz_io_retired_payload_value_1;
    _zz_io_retired_payload_value_3 <= _zz_io_retired_payload_value_2;
    _zz_io_retired_payload_value_4 <= _zz_io_retired_payload_value_3;
    _zz_io_retired_payload_value_5 <= _zz_io_retired_payload_value_4;
    _zz_io_retired_payload_value_6 <= _zz_io_retired_payload_value_5;
    _zz_io_retired_payload_value_7 <= _zz_io_retired_payload_value_6;
    _zz_io_retired_payload_value_8 <= _zz_io_retired_payload_value_7;
    _zz_io_retired_payload_value_9 <= _zz_io_retired_payload_value_8;
    _zz_io_retired_payload_value_10 <= _zz_io_retired_payload_value_9;
    _zz_io_retired_payload_value_11 <= _zz_io_retired_payload_value_10;
    _zz_io_retired_payload_value_12 <= _zz_io_retired_payload_value_11;
    _zz_io_retired_payload_value_13 <= _zz_io_retired_payload_value_12;
    _zz_io_retired_valid <= (result_destination_register_valid && result_destination_limbs[7]);
    _zz_io_retired_payload_value_14 <= {_zz_result_limb,{_zz_result_limb_1,{_zz_io_retired_payload_value,{_zz_io_retired_payload_value_1,{_zz_io_retired_payload_value_2,{_zz_io_retired_payload_value_3,{_zz_io_retired_payload_value_4,{_zz_io_retired_payload_value_5,{_zz_io_retired_payload_value_6,{_zz_io_retired_payload_value_7,{_zz_io_retired_payload_value_8,{_zz_io_retired_payload_value_9,{_zz_io_retired_payload_value_10,{_zz_io_retired_payload_value_11,{_zz_io_retired_payload_value_12,_zz_io_retired_payload_value_13}}}}}}}}}}}}}}};
    _zz_io_destination_register_valid <= (io_running ? result_destination_register_valid : io_direct_destination_register_valid);
    _zz_io_destination_register_payload <= (io_running ? result_destination_register_payload : io_direct_destination_register_payload);
    _zz_io_destination_slot_valid <= (io_running ? result_destination_slot_valid : io_direct_destination_slot_valid);
    _zz_io_destination_slot_payload <= (io_running ? result_destination_slot_payload : io_direct_destination_slot_payload);
    _zz_io_destination_data_valid <= (io_running ? result_destination_data_valid : io_direct_destination_data_valid);
    _zz_io_destination_data_payload <= (io_running ? result_destination_data_payload : io_direct_destination_data_payload);
    _zz_io_destination_limbs <= (io_running ? result_destination_limbs : io_direct_destination_limbs);
    _zz_io_value <= (io_running ? result_limb : io_direct_writeData);
  end


endmodule

module ecc19_compact_Sequencer (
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

module ecc19_compact_Frontend (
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

module ecc19_compact_Supervisor (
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
  output reg  [7:0]    io_wiped_payload_limbs,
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
      io_wiped_payload_limbs <= 8'h01;
      io_report_loading <= 1'b0;
      io_report_loaded <= 1'b0;
      io_report_done <= 1'b0;
      io_report_claimed <= 1'b0;
      io_report_ending_cause <= 4'b0000;
      io_report_ending_address <= 14'h0;
      io_report_ending_code <= 10'h0;
      io_report_cycles <= 32'h0;
    end else begin
      if(sweeping) begin
        io_wiped_payload_limbs <= {io_wiped_payload_limbs[6 : 0],io_wiped_payload_limbs[7 : 7]};
      end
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
        io_wiped_payload_limbs <= 8'h01;
        clearsKey <= 1'b0;
        sequel_1 <= Sequel_Done;
      end
      if(io_commands_start) begin
        io_running <= 1'b0;
        sweeping <= 1'b1;
        address <= io_sizes_scratchEnd;
        end_1 <= io_sizes_dataEnd;
        register_1 <= 5'h0;
        io_wiped_payload_limbs <= 8'h01;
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
          io_wiped_payload_limbs <= 8'h01;
          clearsKey <= 1'b1;
          sequel_1 <= Sequel_Rest;
        end else begin
          io_running <= 1'b0;
          sweeping <= 1'b1;
          address <= 11'h0;
          end_1 <= 11'h200;
          register_1 <= 5'h0;
          io_wiped_payload_limbs <= 8'h01;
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
        io_wiped_payload_limbs <= 8'h01;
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

module ecc19_compact_SerialInverter (
  input  wire          io_first,
  input  wire          io_active,
  input  wire          io_start,
  input  wire [15:0]   io_x,
  input  wire [15:0]   io_modulus,
  output wire [15:0]   io_a,
  output wire [15:0]   io_b,
  input  wire          clk,
  input  wire          reset
);

  reg        [15:0]   f_memory_spinal_port1;
  reg        [15:0]   d_memory_spinal_port1;
  reg        [15:0]   g_memory_spinal_port1;
  reg        [15:0]   e_memory_spinal_port1;
  wire       [15:0]   _zz_e_entering;
  wire       [0:0]    _zz_e_entering_1;
  wire       [10:0]   _zz_delta;
  wire       [10:0]   _zz_delta_1;
  wire       [17:0]   _zz__zz_twiceG_1;
  wire       [17:0]   _zz__zz_eWithD_1;
  wire       [17:0]   _zz__zz_twiceE_1;
  wire       [15:0]   _zz_f_memory_port;
  wire                _zz_f_memory_port_1;
  wire                _zz_f_memory_port_2;
  wire                _zz_f_returning_1;
  wire       [15:0]   _zz_d_memory_port;
  wire                _zz_d_memory_port_1;
  wire                _zz_d_memory_port_2;
  wire                _zz_d_returning_1;
  wire       [15:0]   _zz_g_memory_port;
  wire                _zz_g_memory_port_1;
  wire                _zz_g_memory_port_2;
  wire                _zz_g_returning_1;
  wire       [15:0]   _zz_e_memory_port;
  wire                _zz_e_memory_port_1;
  wire                _zz_e_memory_port_2;
  wire                _zz_e_returning_1;
  reg        [4:0]    place;
  wire       [15:0]   f_returning;
  wire       [15:0]   f_entering;
  reg        [15:0]   f_value;
  wire       [15:0]   g_returning;
  wire       [15:0]   g_entering;
  reg        [15:0]   g_value;
  wire       [15:0]   d_returning;
  wire       [15:0]   d_entering;
  reg        [15:0]   d_value;
  wire       [15:0]   e_returning;
  wire       [15:0]   e_entering;
  reg        [15:0]   e_value;
  wire                inCycle_0;
  reg                 inCycle_1;
  reg                 inCycle_2;
  reg                 inCycle_3;
  reg                 inCycle_4;
  reg                 inCycle_5;
  reg                 inCycle_6;
  reg                 inCycle_7;
  reg                 inCycle_8;
  reg                 inCycle_9;
  reg                 inCycle_10;
  reg                 inCycle_11;
  reg                 inCycle_12;
  reg                 inCycle_13;
  reg                 inCycle_14;
  reg                 inCycle_15;
  reg                 inCycle_16;
  reg                 inCycle_17;
  reg        [10:0]   delta;
  wire                swaps;
  reg                 odd;
  reg                 swap;
  wire       [15:0]   _zz_twiceG;
  reg        [16:0]   _zz_twiceG_1;
  wire                _zz_twiceG_2;
  wire       [15:0]   twiceG;
  wire       [15:0]   _zz_eWithD;
  reg        [16:0]   _zz_eWithD_1;
  wire                _zz_eWithD_2;
  wire       [15:0]   eWithD;
  wire       [15:0]   twiceE;
  wire                needsModulus;
  reg                 addsModulus;
  reg                 subtractsModulus;
  reg        [15:0]   io_modulus_delay_1;
  reg        [15:0]   io_modulus_delay_2;
  wire       [15:0]   _zz_twiceE;
  reg        [16:0]   _zz_twiceE_1;
  wire                _zz_twiceE_2;
  wire       [15:0]   nextF;
  wire       [4:0]    _zz_f_returning;
  wire       [4:0]    _zz_d_returning;
  reg        [15:0]   twiceG_regNext;
  wire       [4:0]    _zz_g_returning;
  reg        [15:0]   twiceE_regNext;
  wire       [4:0]    _zz_e_returning;
  reg                 negative;
  reg [15:0] f_memory [0:31];
  reg [15:0] d_memory [0:31];
  reg [15:0] g_memory [0:31];
  reg [15:0] e_memory [0:31];

  assign _zz_e_entering_1 = io_first;
  assign _zz_e_entering = {15'd0, _zz_e_entering_1};
  assign _zz_delta = (- delta);
  assign _zz_delta_1 = ($signed(delta) + $signed(11'h001));
  assign _zz__zz_twiceG_1 = ({1'b0,{g_value,_zz_twiceG_2}} + {1'b0,{(swap ? (~ _zz_twiceG) : _zz_twiceG),_zz_twiceG_2}});
  assign _zz__zz_eWithD_1 = ({1'b0,{e_value,_zz_eWithD_2}} + {1'b0,{(swap ? (~ _zz_eWithD) : _zz_eWithD),_zz_eWithD_2}});
  assign _zz__zz_twiceE_1 = ({1'b0,{eWithD,_zz_twiceE_2}} + {1'b0,{(subtractsModulus ? (~ _zz_twiceE) : _zz_twiceE),_zz_twiceE_2}});
  assign _zz_f_memory_port = nextF;
  assign _zz_f_memory_port_1 = 1'b1;
  assign _zz_f_returning_1 = 1'b1;
  assign _zz_d_memory_port = (swap ? e_value : d_value);
  assign _zz_d_memory_port_1 = 1'b1;
  assign _zz_d_returning_1 = 1'b1;
  assign _zz_g_memory_port = {(inCycle_2 ? twiceG_regNext[15] : twiceG[0]),twiceG_regNext[15 : 1]};
  assign _zz_g_memory_port_1 = 1'b1;
  assign _zz_g_returning_1 = 1'b1;
  assign _zz_e_memory_port = {(inCycle_3 ? twiceE_regNext[15] : twiceE[0]),twiceE_regNext[15 : 1]};
  assign _zz_e_memory_port_1 = 1'b1;
  assign _zz_e_returning_1 = 1'b1;
  always @(posedge clk) begin
    if(_zz_f_memory_port_1) begin
      f_memory[place] <= _zz_f_memory_port;
    end
  end

  always @(posedge clk) begin
    if(_zz_f_returning_1) begin
      f_memory_spinal_port1 <= f_memory[_zz_f_returning];
    end
  end

  always @(posedge clk) begin
    if(_zz_d_memory_port_1) begin
      d_memory[place] <= _zz_d_memory_port;
    end
  end

  always @(posedge clk) begin
    if(_zz_d_returning_1) begin
      d_memory_spinal_port1 <= d_memory[_zz_d_returning];
    end
  end

  always @(posedge clk) begin
    if(_zz_g_memory_port_1) begin
      g_memory[place] <= _zz_g_memory_port;
    end
  end

  always @(posedge clk) begin
    if(_zz_g_returning_1) begin
      g_memory_spinal_port1 <= g_memory[_zz_g_returning];
    end
  end

  always @(posedge clk) begin
    if(_zz_e_memory_port_1) begin
      e_memory[place] <= _zz_e_memory_port;
    end
  end

  always @(posedge clk) begin
    if(_zz_e_returning_1) begin
      e_memory_spinal_port1 <= e_memory[_zz_e_returning];
    end
  end

  assign f_entering = (io_active ? (io_start ? io_modulus : f_returning) : 16'h0);
  assign g_entering = (io_active ? (io_start ? io_x : g_returning) : 16'h0);
  assign d_entering = (io_active ? (io_start ? 16'h0 : d_returning) : 16'h0);
  assign e_entering = (io_active ? (io_start ? _zz_e_entering : e_returning) : 16'h0);
  assign inCycle_0 = io_first;
  assign swaps = (g_entering[0] && (! delta[10]));
  assign _zz_twiceG = (odd ? f_value : 16'h0);
  assign _zz_twiceG_2 = (inCycle_1 ? swap : _zz_twiceG_1[16]);
  assign twiceG = _zz_twiceG_1[15:0];
  assign _zz_eWithD = (odd ? d_value : 16'h0);
  assign _zz_eWithD_2 = (inCycle_1 ? swap : _zz_eWithD_1[16]);
  assign eWithD = _zz_eWithD_1[15:0];
  assign needsModulus = (e_value[0] ^ (odd && d_value[0]));
  assign _zz_twiceE = (addsModulus ? io_modulus_delay_2 : 16'h0);
  assign _zz_twiceE_2 = (inCycle_2 ? subtractsModulus : _zz_twiceE_1[16]);
  assign twiceE = _zz_twiceE_1[15:0];
  assign nextF = (swap ? g_value : f_value);
  assign _zz_f_returning = (place - 5'h10);
  assign f_returning = f_memory_spinal_port1;
  assign _zz_d_returning = (place - 5'h10);
  assign d_returning = d_memory_spinal_port1;
  assign _zz_g_returning = (place - 5'h0e);
  assign g_returning = g_memory_spinal_port1;
  assign _zz_e_returning = (place - 5'h0d);
  assign e_returning = e_memory_spinal_port1;
  assign io_a = ((! negative) ? d_returning : 16'h0);
  assign io_b = (negative ? d_returning : 16'h0);
  always @(posedge clk) begin
    if(reset) begin
      place <= 5'h0;
    end else begin
      place <= (place + 5'h01);
    end
  end

  always @(posedge clk) begin
    f_value <= f_entering;
    g_value <= g_entering;
    d_value <= d_entering;
    e_value <= e_entering;
    inCycle_1 <= inCycle_0;
    inCycle_2 <= inCycle_1;
    inCycle_3 <= inCycle_2;
    inCycle_4 <= inCycle_3;
    inCycle_5 <= inCycle_4;
    inCycle_6 <= inCycle_5;
    inCycle_7 <= inCycle_6;
    inCycle_8 <= inCycle_7;
    inCycle_9 <= inCycle_8;
    inCycle_10 <= inCycle_9;
    inCycle_11 <= inCycle_10;
    inCycle_12 <= inCycle_11;
    inCycle_13 <= inCycle_12;
    inCycle_14 <= inCycle_13;
    inCycle_15 <= inCycle_14;
    inCycle_16 <= inCycle_15;
    inCycle_17 <= inCycle_16;
    if(io_first) begin
      odd <= g_entering[0];
    end
    if(io_first) begin
      swap <= swaps;
    end
    if(io_first) begin
      delta <= (swaps ? _zz_delta : _zz_delta_1);
    end
    if((! io_active)) begin
      delta <= 11'h0;
    end
    _zz_twiceG_1 <= _zz__zz_twiceG_1[17 : 1];
    _zz_eWithD_1 <= _zz__zz_eWithD_1[17 : 1];
    if(inCycle_1) begin
      addsModulus <= needsModulus;
    end
    if(inCycle_1) begin
      subtractsModulus <= (needsModulus && (! twiceE[15]));
    end
    io_modulus_delay_1 <= io_modulus;
    io_modulus_delay_2 <= io_modulus_delay_1;
    _zz_twiceE_1 <= _zz__zz_twiceE_1[17 : 1];
    twiceG_regNext <= twiceG;
    twiceE_regNext <= twiceE;
    if(inCycle_17) begin
      negative <= nextF[15];
    end
  end


endmodule

module ecc19_compact_SerialMultiplier (
  input  wire          io_first,
  input  wire          io_active,
  input  wire [15:0]   io_a,
  input  wire [15:0]   io_b,
  input  wire [15:0]   io_modulus,
  input  wire [15:0]   io_negatedInverse,
  output wire [15:0]   io_result,
  input  wire          clk,
  input  wire          reset
);

  wire       [31:0]   _zz_row_sum_1;
  wire       [16:0]   _zz_row_sum_2;
  wire       [31:0]   _zz_reduction_sum;
  wire       [16:0]   _zz_reduction_sum_1;
  reg                 io_first_delay_1;
  reg                 showsU;
  reg                 io_first_delay_1_1;
  reg                 io_first_delay_2;
  reg                 io_first_delay_3;
  reg                 showsQ;
  reg                 io_active_regNext;
  reg        [15:0]   _zz_row_sum;
  reg        [31:0]   row_product;
  reg        [31:0]   row_sum;
  wire       [15:0]   row_output;
  reg        [15:0]   x;
  reg        [15:0]   y;
  reg                 showsQ_regNext;
  reg        [15:0]   row_output_delay_1;
  reg        [15:0]   row_output_delay_2;
  reg        [15:0]   row_output_delay_3;
  reg        [15:0]   row_output_delay_4;
  reg        [31:0]   reduction_product;
  reg        [31:0]   reduction_sum;
  wire       [15:0]   reduction_output;
  reg        [15:0]   io_modulus_delay_1;
  reg        [15:0]   io_modulus_delay_2;
  reg        [15:0]   io_modulus_delay_3;
  reg        [15:0]   io_modulus_delay_4;
  reg        [15:0]   reduction_output_delay_1;
  reg        [15:0]   reduction_output_delay_2;
  reg        [15:0]   reduction_output_delay_3;
  reg        [15:0]   reduction_output_delay_4;
  reg        [15:0]   reduction_output_delay_5;
  reg        [15:0]   reduction_output_delay_6;
  reg        [15:0]   reduction_output_delay_7;
  reg        [15:0]   reduction_output_delay_8;
  reg        [15:0]   reduction_output_delay_9;
  reg        [15:0]   reduction_output_delay_10;

  assign _zz_row_sum_2 = ({1'b0,_zz_row_sum} + {1'b0,row_sum[31 : 16]});
  assign _zz_row_sum_1 = {15'd0, _zz_row_sum_2};
  assign _zz_reduction_sum_1 = ({1'b0,row_output_delay_4} + {1'b0,reduction_sum[31 : 16]});
  assign _zz_reduction_sum = {15'd0, _zz_reduction_sum_1};
  assign row_output = row_sum[15:0];
  assign reduction_output = reduction_sum[15:0];
  assign io_result = reduction_output_delay_10;
  always @(posedge clk) begin
    io_first_delay_1 <= io_first;
    showsU <= io_first_delay_1;
    io_first_delay_1_1 <= io_first;
    io_first_delay_2 <= io_first_delay_1_1;
    io_first_delay_3 <= io_first_delay_2;
    showsQ <= io_first_delay_3;
    io_active_regNext <= io_active;
    _zz_row_sum <= (io_active ? io_result : 16'h0);
    row_product <= (io_a * io_b);
    row_sum <= ((io_active_regNext ? row_product : 32'h0) + _zz_row_sum_1);
    if(io_first) begin
      row_sum[31 : 16] <= 16'h0;
    end
    showsQ_regNext <= showsQ;
    row_output_delay_1 <= row_output;
    row_output_delay_2 <= row_output_delay_1;
    row_output_delay_3 <= row_output_delay_2;
    row_output_delay_4 <= row_output_delay_3;
    reduction_product <= (x * y);
    reduction_sum <= (((! showsQ) ? reduction_product : 32'h0) + _zz_reduction_sum);
    if(showsQ_regNext) begin
      reduction_sum[31 : 16] <= 16'h0;
    end
    io_modulus_delay_1 <= io_modulus;
    io_modulus_delay_2 <= io_modulus_delay_1;
    io_modulus_delay_3 <= io_modulus_delay_2;
    io_modulus_delay_4 <= io_modulus_delay_3;
    y <= io_modulus_delay_4;
    if(showsQ) begin
      x <= reduction_product[15:0];
    end
    if(showsU) begin
      x <= row_output;
      y <= io_negatedInverse;
    end
    reduction_output_delay_1 <= reduction_output;
    reduction_output_delay_2 <= reduction_output_delay_1;
    reduction_output_delay_3 <= reduction_output_delay_2;
    reduction_output_delay_4 <= reduction_output_delay_3;
    reduction_output_delay_5 <= reduction_output_delay_4;
    reduction_output_delay_6 <= reduction_output_delay_5;
    reduction_output_delay_7 <= reduction_output_delay_6;
    reduction_output_delay_8 <= reduction_output_delay_7;
    reduction_output_delay_9 <= reduction_output_delay_8;
    reduction_output_delay_10 <= reduction_output_delay_9;
  end


endmodule

module ecc19_compact_SerialAdder (
  input  wire          io_first,
  input  wire [15:0]   io_a,
  input  wire [15:0]   io_b,
  input  wire [15:0]   io_modulus,
  input  wire          io_subtract,
  output wire [15:0]   io_result,
  output wire          io_less,
  output wire          io_equal,
  input  wire          clk,
  input  wire          reset
);

  wire       [17:0]   _zz__zz_plain;
  wire       [17:0]   _zz__zz_lowered_1;
  wire       [17:0]   _zz__zz_io_result_1;
  reg        [16:0]   _zz_plain;
  wire                _zz_plain_1;
  wire       [15:0]   plain;
  reg                 plainIsFirst;
  reg        [15:0]   modulus;
  wire                _zz_lowered;
  reg        [16:0]   _zz_lowered_1;
  wire                _zz_lowered_2;
  wire       [15:0]   lowered;
  reg                 zeroSoFar;
  reg                 outOfRange;
  reg                 lowers;
  reg                 _zz_io_less;
  reg                 zeroSoFar_regNextWhen;
  reg        [15:0]   plain_delay_1;
  reg        [15:0]   plain_delay_2;
  reg        [15:0]   plain_delay_3;
  reg        [15:0]   plain_delay_4;
  reg        [15:0]   plain_delay_5;
  reg        [15:0]   plain_delay_6;
  reg        [15:0]   plain_delay_7;
  reg        [15:0]   plain_delay_8;
  reg        [15:0]   plain_delay_9;
  reg        [15:0]   plain_delay_10;
  reg        [15:0]   plain_delay_11;
  reg        [15:0]   plain_delay_12;
  reg        [15:0]   plain_delay_13;
  reg        [15:0]   plain_delay_14;
  reg        [15:0]   plain_delay_15;
  reg        [15:0]   plain_delay_16;
  reg        [15:0]   plain_delay_17;
  reg        [15:0]   plain_delay_18;
  wire       [15:0]   _zz_io_result;
  reg        [16:0]   _zz_io_result_1;
  wire                _zz_io_result_2;

  assign _zz__zz_plain = ({1'b0,{io_a,_zz_plain_1}} + {1'b0,{(io_subtract ? (~ io_b) : io_b),_zz_plain_1}});
  assign _zz__zz_lowered_1 = ({1'b0,{plain,_zz_lowered_2}} + {1'b0,{(_zz_lowered ? (~ modulus) : modulus),_zz_lowered_2}});
  assign _zz__zz_io_result_1 = ({1'b0,{plain_delay_18,_zz_io_result_2}} + {1'b0,{(lowers ? (~ _zz_io_result) : _zz_io_result),_zz_io_result_2}});
  assign _zz_plain_1 = (io_first ? io_subtract : _zz_plain[16]);
  assign plain = _zz_plain[15:0];
  assign _zz_lowered = 1'b1;
  assign _zz_lowered_2 = (plainIsFirst ? _zz_lowered : _zz_lowered_1[16]);
  assign lowered = _zz_lowered_1[15:0];
  assign io_less = _zz_io_less;
  assign io_equal = zeroSoFar_regNextWhen;
  assign _zz_io_result = (outOfRange ? modulus : 16'h0);
  assign _zz_io_result_2 = (plainIsFirst ? lowers : _zz_io_result_1[16]);
  assign io_result = _zz_io_result_1[15:0];
  always @(posedge clk) begin
    _zz_plain <= _zz__zz_plain[17 : 1];
    plainIsFirst <= io_first;
    modulus <= io_modulus;
    _zz_lowered_1 <= _zz__zz_lowered_1[17 : 1];
    zeroSoFar <= ((plain == 16'h0) && (plainIsFirst || zeroSoFar));
    if(io_first) begin
      outOfRange <= (io_subtract ? plain[15] : (! lowered[15]));
    end
    if(io_first) begin
      lowers <= (! io_subtract);
    end
    if(io_first) begin
      _zz_io_less <= plain[15];
    end
    if(io_first) begin
      zeroSoFar_regNextWhen <= zeroSoFar;
    end
    plain_delay_1 <= plain;
    plain_delay_2 <= plain_delay_1;
    plain_delay_3 <= plain_delay_2;
    plain_delay_4 <= plain_delay_3;
    plain_delay_5 <= plain_delay_4;
    plain_delay_6 <= plain_delay_5;
    plain_delay_7 <= plain_delay_6;
    plain_delay_8 <= plain_delay_7;
    plain_delay_9 <= plain_delay_8;
    plain_delay_10 <= plain_delay_9;
    plain_delay_11 <= plain_delay_10;
    plain_delay_12 <= plain_delay_11;
    plain_delay_13 <= plain_delay_12;
    plain_delay_14 <= plain_delay_13;
    plain_delay_15 <= plain_delay_14;
    plain_delay_16 <= plain_delay_15;
    plain_delay_17 <= plain_delay_16;
    plain_delay_18 <= plain_delay_17;
    _zz_io_result_1 <= _zz__zz_io_result_1[17 : 1];
  end


endmodule

module ecc19_compact_BitUnit (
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

module ecc19_compact_SerialStorage (
  input  wire          io_destination_register_valid,
  input  wire [4:0]    io_destination_register_payload,
  input  wire          io_destination_slot_valid,
  input  wire [3:0]    io_destination_slot_payload,
  input  wire          io_destination_data_valid,
  input  wire [10:0]   io_destination_data_payload,
  input  wire [7:0]    io_destination_limbs,
  input  wire [31:0]   io_value,
  input  wire [3:0]    io_positionA,
  input  wire [3:0]    io_position,
  input  wire [4:0]    io_registerA,
  input  wire [4:0]    io_registerB,
  input  wire [3:0]    io_slot,
  input  wire [10:0]   io_dataAddress,
  input  wire          io_usesN,
  output wire [15:0]   io_a,
  output wire [15:0]   io_b,
  output wire [15:0]   io_slotValue,
  output wire [15:0]   io_data,
  output wire [15:0]   io_modulus,
  output wire [31:0]   io_dataLimb,
  output wire [15:0]   io_negatedInverse,
  input  wire          clk,
  input  wire          reset
);

  reg        [31:0]   registers_spinal_port1;
  reg        [31:0]   registers_spinal_port2;
  reg        [31:0]   slots_spinal_port1;
  reg        [31:0]   data_spinal_port1;
  reg        [31:0]   moduli_spinal_port1;
  wire       [7:0]    _zz_registers_port;
  wire                _zz_registers_port_1;
  wire                _zz__zz_io_a_1;
  reg        [15:0]   _zz_io_a_3;
  wire                _zz_registers_port_2;
  wire                _zz__zz_io_b_1;
  reg        [15:0]   _zz_io_b_3;
  wire       [6:0]    _zz_slots_port;
  wire                _zz_slots_port_1;
  wire                _zz__zz_io_slotValue_1;
  reg        [15:0]   _zz_io_slotValue_3;
  wire       [11:0]   _zz_data_port;
  wire       [13:0]   _zz_data_port_1;
  wire       [11:0]   _zz_data_port_2;
  wire                _zz_data_port_3;
  wire       [11:0]   _zz_io_dataLimb_1;
  wire                _zz_io_dataLimb_2;
  reg        [15:0]   _zz_io_data_2;
  wire       [3:0]    _zz_moduli_port;
  wire       [6:0]    _zz_moduli_port_1;
  wire                _zz_moduli_port_2;
  wire                _zz__zz_io_modulus_1;
  reg        [15:0]   _zz_io_modulus_3;
  wire       [31:0]   _zz__zz_io_negatedInverse;
  wire       [31:0]   _zz__zz_io_negatedInverse_1;
  wire                _zz_writtenLimb;
  wire                _zz_writtenLimb_1;
  wire                _zz_writtenLimb_2;
  wire                _zz_writtenLimb_3;
  wire                _zz_writtenLimb_4;
  wire                _zz_writtenLimb_5;
  wire                _zz_writtenLimb_6;
  wire       [2:0]    writtenLimb;
  wire       [7:0]    _zz_io_a;
  wire       [31:0]   _zz_io_a_1;
  reg        [0:0]    _zz_io_a_2;
  wire       [7:0]    _zz_io_b;
  wire       [31:0]   _zz_io_b_1;
  reg        [0:0]    _zz_io_b_2;
  wire       [6:0]    _zz_io_slotValue;
  wire       [31:0]   _zz_io_slotValue_1;
  reg        [0:0]    _zz_io_slotValue_2;
  wire       [13:0]   _zz_io_dataLimb;
  wire       [31:0]   _zz_io_data;
  reg        [0:0]    _zz_io_data_1;
  wire                io_destination_slot_takeWhen_valid;
  wire       [3:0]    io_destination_slot_takeWhen_payload;
  wire       [3:0]    _zz_io_modulus;
  wire       [31:0]   _zz_io_modulus_1;
  reg        [0:0]    _zz_io_modulus_2;
  reg        [15:0]   _zz_io_negatedInverse;
  reg        [15:0]   _zz_io_negatedInverse_1;
  reg [31:0] registers [0:255];
  reg [31:0] slots [0:127];
  reg [31:0] data [0:4095];
  reg [31:0] moduli [0:15];

  assign _zz_data_port_1 = {io_destination_data_payload,writtenLimb};
  assign _zz_data_port = _zz_data_port_1[11:0];
  assign _zz_io_dataLimb_1 = _zz_io_dataLimb[11:0];
  assign _zz_moduli_port_1 = {io_destination_slot_takeWhen_payload,writtenLimb};
  assign _zz_moduli_port = _zz_moduli_port_1[3:0];
  assign _zz__zz_io_negatedInverse = io_value;
  assign _zz__zz_io_negatedInverse_1 = io_value;
  assign _zz_registers_port = {io_destination_register_payload,writtenLimb};
  assign _zz__zz_io_a_1 = 1'b1;
  assign _zz__zz_io_b_1 = 1'b1;
  assign _zz_slots_port = {io_destination_slot_payload,writtenLimb};
  assign _zz__zz_io_slotValue_1 = 1'b1;
  assign _zz_io_dataLimb_2 = 1'b1;
  assign _zz__zz_io_modulus_1 = 1'b1;
  always @(posedge clk) begin
    if(io_destination_register_valid) begin
      registers[_zz_registers_port] <= io_value;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_a_1) begin
      registers_spinal_port1 <= registers[_zz_io_a];
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_b_1) begin
      registers_spinal_port2 <= registers[_zz_io_b];
    end
  end

  always @(posedge clk) begin
    if(io_destination_slot_valid) begin
      slots[_zz_slots_port] <= io_value;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_slotValue_1) begin
      slots_spinal_port1 <= slots[_zz_io_slotValue];
    end
  end

  always @(posedge clk) begin
    if(io_destination_data_valid) begin
      data[_zz_data_port] <= io_value;
    end
  end

  always @(posedge clk) begin
    if(_zz_io_dataLimb_2) begin
      data_spinal_port1 <= data[_zz_io_dataLimb_1];
    end
  end

  always @(posedge clk) begin
    if(io_destination_slot_takeWhen_valid) begin
      moduli[_zz_moduli_port] <= io_value;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_modulus_1) begin
      moduli_spinal_port1 <= moduli[_zz_io_modulus];
    end
  end

  always @(*) begin
    case(_zz_io_a_2)
      1'b0 : _zz_io_a_3 = _zz_io_a_1[15 : 0];
      default : _zz_io_a_3 = _zz_io_a_1[31 : 16];
    endcase
  end

  always @(*) begin
    case(_zz_io_b_2)
      1'b0 : _zz_io_b_3 = _zz_io_b_1[15 : 0];
      default : _zz_io_b_3 = _zz_io_b_1[31 : 16];
    endcase
  end

  always @(*) begin
    case(_zz_io_slotValue_2)
      1'b0 : _zz_io_slotValue_3 = _zz_io_slotValue_1[15 : 0];
      default : _zz_io_slotValue_3 = _zz_io_slotValue_1[31 : 16];
    endcase
  end

  always @(*) begin
    case(_zz_io_data_1)
      1'b0 : _zz_io_data_2 = _zz_io_data[15 : 0];
      default : _zz_io_data_2 = _zz_io_data[31 : 16];
    endcase
  end

  always @(*) begin
    case(_zz_io_modulus_2)
      1'b0 : _zz_io_modulus_3 = _zz_io_modulus_1[15 : 0];
      default : _zz_io_modulus_3 = _zz_io_modulus_1[31 : 16];
    endcase
  end

  assign _zz_writtenLimb = io_destination_limbs[3];
  assign _zz_writtenLimb_1 = io_destination_limbs[5];
  assign _zz_writtenLimb_2 = io_destination_limbs[6];
  assign _zz_writtenLimb_3 = io_destination_limbs[7];
  assign _zz_writtenLimb_4 = (((io_destination_limbs[1] || _zz_writtenLimb) || _zz_writtenLimb_1) || _zz_writtenLimb_3);
  assign _zz_writtenLimb_5 = (((io_destination_limbs[2] || _zz_writtenLimb) || _zz_writtenLimb_2) || _zz_writtenLimb_3);
  assign _zz_writtenLimb_6 = (((io_destination_limbs[4] || _zz_writtenLimb_1) || _zz_writtenLimb_2) || _zz_writtenLimb_3);
  assign writtenLimb = {_zz_writtenLimb_6,{_zz_writtenLimb_5,_zz_writtenLimb_4}};
  assign _zz_io_a = {io_registerA,io_positionA[3 : 1]};
  assign _zz_io_a_1 = registers_spinal_port1;
  assign io_a = _zz_io_a_3;
  assign _zz_io_b = {io_registerB,io_position[3 : 1]};
  assign _zz_io_b_1 = registers_spinal_port2;
  assign io_b = _zz_io_b_3;
  assign _zz_io_slotValue = {io_slot,io_position[3 : 1]};
  assign _zz_io_slotValue_1 = slots_spinal_port1;
  assign io_slotValue = _zz_io_slotValue_3;
  assign _zz_io_dataLimb = {io_dataAddress,io_position[3 : 1]};
  assign io_dataLimb = data_spinal_port1;
  assign _zz_io_data = io_dataLimb;
  assign io_data = _zz_io_data_2;
  assign io_destination_slot_takeWhen_valid = (io_destination_slot_valid && (io_destination_slot_payload <= 4'b0001));
  assign io_destination_slot_takeWhen_payload = io_destination_slot_payload;
  assign _zz_io_modulus = {io_usesN,io_position[3 : 1]};
  assign _zz_io_modulus_1 = moduli_spinal_port1;
  assign io_modulus = _zz_io_modulus_3;
  assign io_negatedInverse = (io_usesN ? _zz_io_negatedInverse : _zz_io_negatedInverse_1);
  always @(posedge clk) begin
    _zz_io_a_2 <= io_positionA[0:0];
    _zz_io_b_2 <= io_position[0:0];
    _zz_io_slotValue_2 <= io_position[0:0];
    _zz_io_data_1 <= io_position[0:0];
    _zz_io_modulus_2 <= io_position[0:0];
    if(((io_destination_slot_valid && (io_destination_slot_payload == 4'b0111)) && io_destination_limbs[0])) begin
      _zz_io_negatedInverse <= _zz__zz_io_negatedInverse[15:0];
    end
    if(((io_destination_slot_valid && (io_destination_slot_payload == 4'b0110)) && io_destination_limbs[0])) begin
      _zz_io_negatedInverse_1 <= _zz__zz_io_negatedInverse_1[15:0];
    end
  end


endmodule
