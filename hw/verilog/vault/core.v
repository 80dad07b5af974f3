`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_vault_Core



module ecc19_vault_Core (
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
  input  wire [255:0]  io_pins_rootSecret,
  input  wire          io_pins_entropy_valid,
  output wire          io_pins_entropy_ready,
  input  wire          io_pins_entropy_payload,
  output wire          io_working,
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
  wire                port_1_io_processor_vault_messageLimb_valid;
  wire       [4:0]    port_1_io_processor_vault_messageLimb_payload_address;
  wire       [31:0]   port_1_io_processor_vault_messageLimb_payload_data;
  wire                port_1_io_processor_vault_piece_valid;
  wire       [7:0]    port_1_io_processor_vault_piece_payload;
  wire                port_1_io_interrupt;
  wire       [3:0]    port_1_io_rom_image;
  wire       [1:0]    port_1_io_rom_part;
  wire       [13:0]   port_1_io_rom_position;
  wire                port_1_io_working;
  wire                processor_io_host_finished;
  wire       [3:0]    processor_io_host_ending_cause;
  wire       [13:0]   processor_io_host_ending_address;
  wire       [9:0]    processor_io_host_ending_code;
  wire       [31:0]   processor_io_host_cycles;
  wire       [31:0]   processor_io_host_direct_readData;
  wire                processor_io_host_vault_hungry;
  wire                processor_io_host_vault_starved;
  wire                processor_io_host_vault_tested;
  wire                processor_io_host_vault_unhealthy;
  wire       [31:0]   processor_io_host_vault_waited;
  wire                processor_io_host_vault_alarm;
  wire                processor_io_retired_valid;
  wire       [4:0]    processor_io_retired_payload_register;
  wire       [255:0]  processor_io_retired_payload_value;
  wire                processor_io_retired_payload_last;
  wire                processor_io_pins_entropy_ready;
  wire       [4:0]    rom_images;
  wire       [31:0]   rom_limb;
  wire       [31:0]   _zz_io_probe_cycle;

  assign _zz_io_probe_cycle = (processor_io_host_cycles + 32'h00000001);
  ecc19_vault_RegisterPort port_1 (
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
    .io_processor_vault_messageLimb_valid             (port_1_io_processor_vault_messageLimb_valid                 ), //o
    .io_processor_vault_messageLimb_payload_address   (port_1_io_processor_vault_messageLimb_payload_address[4:0]  ), //o
    .io_processor_vault_messageLimb_payload_data      (port_1_io_processor_vault_messageLimb_payload_data[31:0]    ), //o
    .io_processor_vault_piece_valid                   (port_1_io_processor_vault_piece_valid                       ), //o
    .io_processor_vault_piece_payload                 (port_1_io_processor_vault_piece_payload[7:0]                ), //o
    .io_processor_vault_hungry                        (processor_io_host_vault_hungry                              ), //i
    .io_processor_vault_starved                       (processor_io_host_vault_starved                             ), //i
    .io_processor_vault_tested                        (processor_io_host_vault_tested                              ), //i
    .io_processor_vault_unhealthy                     (processor_io_host_vault_unhealthy                           ), //i
    .io_processor_vault_waited                        (processor_io_host_vault_waited[31:0]                        ), //i
    .io_processor_vault_alarm                         (processor_io_host_vault_alarm                               ), //i
    .io_interrupt                                     (port_1_io_interrupt                                         ), //o
    .io_rom_images                                    (rom_images[4:0]                                             ), //i
    .io_rom_image                                     (port_1_io_rom_image[3:0]                                    ), //o
    .io_rom_part                                      (port_1_io_rom_part[1:0]                                     ), //o
    .io_rom_position                                  (port_1_io_rom_position[13:0]                                ), //o
    .io_rom_limb                                      (rom_limb[31:0]                                              ), //i
    .io_working                                       (port_1_io_working                                           ), //o
    .clk                                              (clk                                                         ), //i
    .reset                                            (reset                                                       )  //i
  );
  ecc19_vault_Processor processor (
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
    .io_host_vault_messageLimb_valid             (port_1_io_processor_vault_messageLimb_valid                 ), //i
    .io_host_vault_messageLimb_payload_address   (port_1_io_processor_vault_messageLimb_payload_address[4:0]  ), //i
    .io_host_vault_messageLimb_payload_data      (port_1_io_processor_vault_messageLimb_payload_data[31:0]    ), //i
    .io_host_vault_piece_valid                   (port_1_io_processor_vault_piece_valid                       ), //i
    .io_host_vault_piece_payload                 (port_1_io_processor_vault_piece_payload[7:0]                ), //i
    .io_host_vault_hungry                        (processor_io_host_vault_hungry                              ), //o
    .io_host_vault_starved                       (processor_io_host_vault_starved                             ), //o
    .io_host_vault_tested                        (processor_io_host_vault_tested                              ), //o
    .io_host_vault_unhealthy                     (processor_io_host_vault_unhealthy                           ), //o
    .io_host_vault_waited                        (processor_io_host_vault_waited[31:0]                        ), //o
    .io_host_vault_alarm                         (processor_io_host_vault_alarm                               ), //o
    .io_retired_valid                            (processor_io_retired_valid                                  ), //o
    .io_retired_payload_register                 (processor_io_retired_payload_register[4:0]                  ), //o
    .io_retired_payload_value                    (processor_io_retired_payload_value[255:0]                   ), //o
    .io_retired_payload_last                     (processor_io_retired_payload_last                           ), //o
    .io_pins_rootSecret                          (io_pins_rootSecret[255:0]                                   ), //i
    .io_pins_entropy_valid                       (io_pins_entropy_valid                                       ), //i
    .io_pins_entropy_ready                       (processor_io_pins_entropy_ready                             ), //o
    .io_pins_entropy_payload                     (io_pins_entropy_payload                                     ), //i
    .clk                                         (clk                                                         ), //i
    .reset                                       (reset                                                       )  //i
  );
  ecc19_vault_Rom rom (
    .images   (rom_images[4:0]             ), //o
    .image    (port_1_io_rom_image[3:0]    ), //i
    .part     (port_1_io_rom_part[1:0]     ), //i
    .position (port_1_io_rom_position[13:0]), //i
    .limb     (rom_limb[31:0]              ), //o
    .clk      (clk                         )  //i
  );
  assign io_transfer_response_valid = port_1_io_transfer_response_valid;
  assign io_transfer_response_payload_error = port_1_io_transfer_response_payload_error;
  assign io_transfer_response_payload_data = port_1_io_transfer_response_payload_data;
  assign io_interrupt = port_1_io_interrupt;
  assign io_pins_entropy_ready = processor_io_pins_entropy_ready;
  assign io_working = port_1_io_working;
  assign io_probe_valid = (processor_io_retired_valid && processor_io_retired_payload_last);
  assign io_probe_register = processor_io_retired_payload_register;
  assign io_probe_value = processor_io_retired_payload_value;
  assign io_probe_cycle = (_zz_io_probe_cycle - 32'h0);

endmodule

module ecc19_vault_Processor (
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
  input  wire          io_host_vault_messageLimb_valid,
  input  wire [4:0]    io_host_vault_messageLimb_payload_address,
  input  wire [31:0]   io_host_vault_messageLimb_payload_data,
  input  wire          io_host_vault_piece_valid,
  input  wire [7:0]    io_host_vault_piece_payload,
  output wire          io_host_vault_hungry,
  output wire          io_host_vault_starved,
  output wire          io_host_vault_tested,
  output wire          io_host_vault_unhealthy,
  output wire [31:0]   io_host_vault_waited,
  output wire          io_host_vault_alarm,
  output wire          io_retired_valid,
  output wire [4:0]    io_retired_payload_register,
  output wire [255:0]  io_retired_payload_value,
  output wire          io_retired_payload_last,
  input  wire [255:0]  io_pins_rootSecret,
  input  wire          io_pins_entropy_valid,
  output wire          io_pins_entropy_ready,
  input  wire          io_pins_entropy_payload,
  input  wire          clk,
  input  wire          reset
);

  reg                 sequencer_io_mayIssue;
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
  wire                frontend_io_ops_payload_logic_valid;
  wire       [2:0]    frontend_io_ops_payload_logic_function;
  wire       [18:0]   frontend_io_ops_payload_port_lines;
  wire                frontend_io_alarm;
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
  wire                sequencer_io_alarm;
  wire       [31:0]   backend_io_direct_readData;
  wire                backend_io_mayIssue;
  wire                backend_io_flag;
  wire       [9:0]    backend_io_index;
  wire                backend_io_retired_valid;
  wire       [4:0]    backend_io_retired_payload_register;
  wire       [255:0]  backend_io_retired_payload_value;
  wire                backend_io_retired_payload_last;
  wire                backend_io_empty;
  wire                backend_io_ports_hasRoom;
  wire       [255:0]  backend_io_ports_operand;
  wire                backend_io_alarm;
  wire                ports_io_host_hungry;
  wire                ports_io_host_starved;
  wire                ports_io_host_tested;
  wire                ports_io_host_unhealthy;
  wire       [31:0]   ports_io_host_waited;
  wire                ports_io_host_alarm;
  wire                ports_io_pins_entropy_ready;
  wire                ports_io_backend_result_valid;
  wire       [255:0]  ports_io_backend_result_payload;
  wire                ports_io_mayIssue;
  wire                ports_io_faults_unitOrder;
  wire                ports_io_faults_entropy;
  wire                ports_io_faults_rootSecret;
  wire                ports_io_paused;
  wire       [31:0]   _zz_io_host_cycles;
  wire                running;
  wire                _zz_lastRetired;
  reg                 _zz_lastRetired_1;
  reg                 _zz_lastRetired_2;
  reg                 _zz_lastRetired_3;
  wire                lastRetired;
  reg                 _zz_io_alarm;

  assign _zz_io_host_cycles = (io_host_cycles + 32'h00000001);
  ecc19_vault_Frontend frontend (
    .io_running                           (running                                      ), //i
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
    .io_ops_payload_logic_valid           (frontend_io_ops_payload_logic_valid          ), //o
    .io_ops_payload_logic_function        (frontend_io_ops_payload_logic_function[2:0]  ), //o
    .io_ops_payload_port_lines            (frontend_io_ops_payload_port_lines[18:0]     ), //o
    .io_alarm                             (frontend_io_alarm                            ), //o
    .clk                                  (clk                                          ), //i
    .reset                                (reset                                        )  //i
  );
  ecc19_vault_Sequencer sequencer (
    .io_running                                 (running                                             ), //i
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
    .io_ops_payload_logic_valid                 (frontend_io_ops_payload_logic_valid                 ), //i
    .io_ops_payload_logic_function              (frontend_io_ops_payload_logic_function[2:0]         ), //i
    .io_ops_payload_port_lines                  (frontend_io_ops_payload_port_lines[18:0]            ), //i
    .io_mayIssue                                (sequencer_io_mayIssue                               ), //i
    .io_portFaults_unitOrder                    (ports_io_faults_unitOrder                           ), //i
    .io_portFaults_entropy                      (ports_io_faults_entropy                             ), //i
    .io_portFaults_rootSecret                   (ports_io_faults_rootSecret                          ), //i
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
    .io_alarm                                   (sequencer_io_alarm                                  ), //o
    .clk                                        (clk                                                 ), //i
    .reset                                      (reset                                               )  //i
  );
  ecc19_vault_OverlappedBackend backend (
    .io_running                                 (running                                             ), //i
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
    .io_op_logic_valid                          (frontend_io_ops_payload_logic_valid                 ), //i
    .io_op_logic_function                       (frontend_io_ops_payload_logic_function[2:0]         ), //i
    .io_op_port_lines                           (frontend_io_ops_payload_port_lines[18:0]            ), //i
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
    .io_ports_hasRoom                           (backend_io_ports_hasRoom                            ), //o
    .io_ports_operand                           (backend_io_ports_operand[255:0]                     ), //o
    .io_ports_result_valid                      (ports_io_backend_result_valid                       ), //i
    .io_ports_result_payload                    (ports_io_backend_result_payload[255:0]              ), //i
    .io_alarm                                   (backend_io_alarm                                    ), //o
    .clk                                        (clk                                                 ), //i
    .reset                                      (reset                                               )  //i
  );
  ecc19_vault_PortUnits ports (
    .io_started                          (io_host_running                               ), //i
    .io_host_messageLimb_valid           (io_host_vault_messageLimb_valid               ), //i
    .io_host_messageLimb_payload_address (io_host_vault_messageLimb_payload_address[4:0]), //i
    .io_host_messageLimb_payload_data    (io_host_vault_messageLimb_payload_data[31:0]  ), //i
    .io_host_piece_valid                 (io_host_vault_piece_valid                     ), //i
    .io_host_piece_payload               (io_host_vault_piece_payload[7:0]              ), //i
    .io_host_hungry                      (ports_io_host_hungry                          ), //o
    .io_host_starved                     (ports_io_host_starved                         ), //o
    .io_host_tested                      (ports_io_host_tested                          ), //o
    .io_host_unhealthy                   (ports_io_host_unhealthy                       ), //o
    .io_host_waited                      (ports_io_host_waited[31:0]                    ), //o
    .io_host_alarm                       (ports_io_host_alarm                           ), //o
    .io_alarm                            (_zz_io_alarm                                  ), //i
    .io_pins_rootSecret                  (io_pins_rootSecret[255:0]                     ), //i
    .io_pins_entropy_valid               (io_pins_entropy_valid                         ), //i
    .io_pins_entropy_ready               (ports_io_pins_entropy_ready                   ), //o
    .io_pins_entropy_payload             (io_pins_entropy_payload                       ), //i
    .io_backend_hasRoom                  (backend_io_ports_hasRoom                      ), //i
    .io_backend_operand                  (backend_io_ports_operand[255:0]               ), //i
    .io_backend_result_valid             (ports_io_backend_result_valid                 ), //o
    .io_backend_result_payload           (ports_io_backend_result_payload[255:0]        ), //o
    .io_next_lines                       (frontend_io_ops_payload_port_lines[18:0]      ), //i
    .io_mayIssue                         (ports_io_mayIssue                             ), //o
    .io_faults_unitOrder                 (ports_io_faults_unitOrder                     ), //o
    .io_faults_entropy                   (ports_io_faults_entropy                       ), //o
    .io_faults_rootSecret                (ports_io_faults_rootSecret                    ), //o
    .io_commits                          (sequencer_io_committed_valid                  ), //i
    .io_paused                           (ports_io_paused                               ), //o
    .clk                                 (clk                                           ), //i
    .reset                               (reset                                         )  //i
  );
  assign running = (io_host_running && io_host_vault_tested);
  always @(*) begin
    sequencer_io_mayIssue = backend_io_mayIssue;
    if((! ports_io_mayIssue)) begin
      sequencer_io_mayIssue = 1'b0;
    end
  end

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
  assign io_host_vault_hungry = ports_io_host_hungry;
  assign io_host_vault_starved = ports_io_host_starved;
  assign io_host_vault_tested = ports_io_host_tested;
  assign io_host_vault_unhealthy = ports_io_host_unhealthy;
  assign io_host_vault_waited = ports_io_host_waited;
  assign io_host_vault_alarm = ports_io_host_alarm;
  assign io_pins_entropy_ready = ports_io_pins_entropy_ready;
  always @(posedge clk) begin
    _zz_lastRetired_1 <= _zz_lastRetired;
    _zz_lastRetired_2 <= _zz_lastRetired_1;
    _zz_lastRetired_3 <= _zz_lastRetired_2;
    io_host_cycles <= (running ? _zz_io_host_cycles : 32'hfffffffe);
    if((ports_io_paused && running)) begin
      io_host_cycles <= io_host_cycles;
    end
  end

  always @(posedge clk) begin
    if(reset) begin
      _zz_io_alarm <= 1'b0;
    end else begin
      _zz_io_alarm <= ((frontend_io_alarm || sequencer_io_alarm) || backend_io_alarm);
    end
  end


endmodule

module ecc19_vault_RegisterPort (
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
  output reg  [31:0]   io_processor_direct_writeData,
  output wire [10:0]   io_processor_direct_readAddress,
  output wire [2:0]    io_processor_direct_readLimb,
  input  wire [31:0]   io_processor_direct_readData,
  output wire          io_processor_vault_messageLimb_valid,
  output wire [4:0]    io_processor_vault_messageLimb_payload_address,
  output wire [31:0]   io_processor_vault_messageLimb_payload_data,
  output wire          io_processor_vault_piece_valid,
  output wire [7:0]    io_processor_vault_piece_payload,
  input  wire          io_processor_vault_hungry,
  input  wire          io_processor_vault_starved,
  input  wire          io_processor_vault_tested,
  input  wire          io_processor_vault_unhealthy,
  input  wire [31:0]   io_processor_vault_waited,
  input  wire          io_processor_vault_alarm,
  output wire          io_interrupt,
  input  wire [4:0]    io_rom_images,
  output wire [3:0]    io_rom_image,
  output wire [1:0]    io_rom_part,
  output wire [13:0]   io_rom_position,
  input  wire [31:0]   io_rom_limb,
  output wire          io_working,
  input  wire          clk,
  input  wire          reset
);
  localparam Part_File_1 = 2'd0;
  localparam Part_Entries = 2'd1;
  localparam Part_Summary = 2'd2;

  reg                 supervisor_io_finished;
  reg        [3:0]    supervisor_io_ending_cause;
  reg        [13:0]   supervisor_io_ending_address;
  reg        [9:0]    supervisor_io_ending_code;
  wire                supervisor_io_copied;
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
  wire                supervisor_io_copying;
  wire       [1:0]    rom_loader_io_part;
  wire       [13:0]   rom_loader_io_position;
  wire                rom_loader_io_placement_header;
  wire                rom_loader_io_placement_slot;
  wire                rom_loader_io_placement_code;
  wire                rom_loader_io_placement_constant;
  wire                rom_loader_io_placement_summary;
  wire       [13:0]   rom_loader_io_placement_item;
  wire       [2:0]    rom_loader_io_placement_limb;
  wire                rom_loader_io_done;
  wire       [31:0]   _zz_rom_signature;
  wire       [31:0]   _zz_io_processor_vault_piece_payload;
  wire       [31:0]   _zz_registers_writes_0;
  wire       [31:0]   _zz_interruptEnable;
  wire       [31:0]   _zz_registers_writes_1;
  wire       [31:0]   _zz_entry;
  wire       [31:0]   _zz_registers_writes_2;
  wire       [31:0]   _zz_registers_writes_3;
  wire       [3:0]    _zz_registers_writes_3_1;
  wire       [31:0]   _zz_rom_image;
  wire       [0:0]    _zz__zz_registers_data;
  wire       [14:0]   _zz__zz_registers_data_1;
  wire       [0:0]    _zz__zz_registers_data_2;
  wire       [3:0]    _zz__zz_registers_data_3;
  wire       [31:0]   _zz_registers_data_1;
  wire                _zz_registers_data_2;
  wire       [31:0]   _zz_registers_data_3;
  wire       [30:0]   _zz_registers_data_4;
  wire       [31:0]   _zz_registers_data_5;
  wire                _zz_registers_data_6;
  wire       [31:0]   _zz_registers_data_7;
  wire       [1:0]    _zz_registers_data_8;
  wire       [31:0]   _zz_registers_data_9;
  wire       [31:0]   _zz_registers_data_10;
  wire                _zz_registers_data_11;
  wire       [31:0]   _zz_registers_data_12;
  wire       [3:0]    _zz_registers_data_13;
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
  wire                _zz_registers_data_71;
  wire       [31:0]   _zz_registers_data_72;
  wire       [13:0]   _zz_registers_data_73;
  wire       [31:0]   _zz_registers_data_74;
  wire                _zz_registers_data_75;
  wire       [31:0]   _zz_registers_data_76;
  wire       [10:0]   _zz_registers_data_77;
  wire       [31:0]   _zz_registers_data_78;
  wire       [31:0]   _zz_registers_data_79;
  wire                _zz_registers_data_80;
  wire       [31:0]   _zz_registers_data_81;
  wire       [10:0]   _zz_registers_data_82;
  wire       [31:0]   _zz_registers_data_83;
  wire                _zz_registers_data_84;
  wire       [31:0]   _zz_registers_data_85;
  wire       [10:0]   _zz_registers_data_86;
  wire       [31:0]   _zz_registers_data_87;
  wire       [31:0]   _zz_registers_data_88;
  wire                _zz_registers_data_89;
  wire       [31:0]   _zz_registers_data_90;
  wire       [10:0]   _zz_registers_data_91;
  wire       [31:0]   _zz_registers_data_92;
  wire                _zz_registers_data_93;
  wire       [31:0]   _zz_registers_data_94;
  wire       [31:0]   _zz_registers_data_95;
  wire       [31:0]   _zz_registers_data_96;
  wire                _zz_registers_data_97;
  wire       [31:0]   _zz_registers_data_98;
  wire       [4:0]    _zz_registers_data_99;
  wire       [31:0]   _zz_registers_data_100;
  wire                _zz_registers_data_101;
  wire       [31:0]   _zz_registers_data_102;
  wire       [3:0]    _zz_registers_data_103;
  wire       [31:0]   _zz_registers_data_104;
  wire                _zz_registers_data_105;
  wire       [31:0]   _zz_registers_data_106;
  wire       [31:0]   _zz_registers_data_107;
  wire                _zz_registers_data_108;
  wire       [31:0]   _zz_registers_data_109;
  wire       [7:0]    _zz_registers_data_110;
  wire       [31:0]   _zz_registers_data_111;
  wire       [10:0]   _zz_windows_isConstant;
  wire       [10:0]   _zz_windows_isInput;
  wire       [10:0]   _zz_windows_isInput_1;
  wire       [10:0]   _zz_windows_isOutput;
  wire       [10:0]   _zz_windows_isOutput_1;
  wire       [31:0]   _zz_io_processor_direct_destination_limbs;
  wire       [3:0]    _zz_when;
  wire       [31:0]   _zz_bits;
  wire       [3:0]    _zz_when_1;
  wire       [31:0]   _zz_sizes_codeEnd;
  wire       [3:0]    _zz_when_2;
  wire       [31:0]   _zz_sizes_constantEnd;
  wire       [3:0]    _zz_when_3;
  wire       [31:0]   _zz_sizes_inputEnd;
  wire       [3:0]    _zz_when_4;
  wire       [31:0]   _zz_sizes_scratchEnd;
  wire       [3:0]    _zz_when_5;
  wire       [31:0]   _zz_sizes_dataEnd;
  wire       [3:0]    _zz_when_6;
  wire       [3:0]    _zz_when_7;
  wire       [31:0]   _zz_rom_entryCount;
  wire       [3:0]    _zz_when_8;
  wire       [31:0]   _zz_rom_parity;
  wire       [0:0]    _zz_io_transfer_response_payload_error;
  wire       [2:0]    _zz_io_transfer_response_payload_error_1;
  wire       [3:0]    _zz__zz_io_processor_settings_grains;
  wire       [9:0]    _zz__zz_io_processor_settings_grains_1;
  wire       [9:0]    _zz__zz_io_processor_settings_grains_2;
  wire       [6:0]    _zz__zz_io_processor_settings_grains_3;
  wire       [31:0]   _zz_io_processor_settings_entry;
  wire       [31:0]   _zz__zz_faults_startsAstray;
  wire       [13:0]   _zz_faults_startsAstray_1;
  wire       [31:0]   _zz_faults_startsAstray_2;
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
  reg        [3:0]    rom_image;
  reg        [3:0]    rom_selected;
  reg        [13:0]   rom_entryCount;
  reg        [0:0]    rom_parity;
  reg        [31:0]   rom_signature;
  wire                rom_isMiscopied;
  wire       [1:0]    _zz_io_rom_part;
  reg                 rom_defers;
  reg                 rom_defers_delay_1;
  reg                 rom_answers;
  wire       [31:0]   rom_data;
  wire                message_hungry;
  wire                message_working;
  reg                 message_writesLimb;
  reg                 message_writesPiece;
  reg        [7:0]    message_pieces;
  reg        [31:0]   message_waited;
  reg        [31:0]   registers_status;
  wire       [30:0]   registers_contents_0_1;
  wire       [1:0]    registers_contents_1_1;
  wire       [3:0]    registers_contents_2_1;
  wire       [0:0]    registers_contents_3_1;
  wire       [8:0]    registers_contents_4_1;
  wire       [12:0]   registers_contents_5_1;
  wire       [9:0]    registers_contents_6_1;
  wire       [31:0]   registers_contents_7_1;
  reg                 registers_writes_0;
  reg                 registers_writes_1;
  reg                 registers_writes_2;
  reg                 registers_writes_3;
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
  reg                 registers_reads_22;
  reg                 registers_reads_23;
  reg                 registers_reads_24;
  reg                 registers_reads_25;
  wire       [25:0]   _zz_registers_data;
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
  wire                granted_5;
  reg                 io_transfer_request_valid_regNext;
  reg        [2:0]    _zz_io_processor_settings_grains;
  wire                faults_writesImage;
  reg        [13:0]   _zz_faults_startsAstray;
  reg                 faults_startsAstray;
  wire                faults_alarm;
  reg                 faults_changesImage;
  reg                 faults_faulted;
  reg                 faults_hidesData;
  reg                 _zz_io_interrupt;
  `ifndef SYNTHESIS
  reg [55:0] _zz_io_rom_part_string;
  `endif


  assign _zz_rom_signature = (rom_signature <<< 1);
  assign _zz_io_processor_vault_piece_payload = io_transfer_request_payload_data;
  assign _zz_registers_writes_0 = (io_transfer_request_payload_data >>> 1);
  assign _zz_interruptEnable = io_transfer_request_payload_data;
  assign _zz_registers_writes_1 = (io_transfer_request_payload_data >>> 14);
  assign _zz_entry = io_transfer_request_payload_data;
  assign _zz_registers_writes_2 = (io_transfer_request_payload_data >>> 32);
  assign _zz_registers_writes_3 = (io_transfer_request_payload_data >>> 4);
  assign _zz_registers_writes_3_1 = io_transfer_request_payload_data[3:0];
  assign _zz_rom_image = io_transfer_request_payload_data;
  assign _zz_registers_data_4 = registers_contents_0_1;
  assign _zz_registers_data_3 = {1'd0, _zz_registers_data_4};
  assign _zz_registers_data_8 = registers_contents_1_1;
  assign _zz_registers_data_7 = {30'd0, _zz_registers_data_8};
  assign _zz_registers_data_13 = registers_contents_2_1;
  assign _zz_registers_data_12 = {28'd0, _zz_registers_data_13};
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
  assign _zz_registers_data_73 = sizes_codeEnd;
  assign _zz_registers_data_72 = {18'd0, _zz_registers_data_73};
  assign _zz_registers_data_77 = sizes_constantEnd;
  assign _zz_registers_data_76 = {21'd0, _zz_registers_data_77};
  assign _zz_registers_data_82 = sizes_inputEnd;
  assign _zz_registers_data_81 = {21'd0, _zz_registers_data_82};
  assign _zz_registers_data_86 = sizes_scratchEnd;
  assign _zz_registers_data_85 = {21'd0, _zz_registers_data_86};
  assign _zz_registers_data_91 = sizes_dataEnd;
  assign _zz_registers_data_90 = {21'd0, _zz_registers_data_91};
  assign _zz_registers_data_99 = io_rom_images;
  assign _zz_registers_data_98 = {27'd0, _zz_registers_data_99};
  assign _zz_registers_data_103 = rom_image;
  assign _zz_registers_data_102 = {28'd0, _zz_registers_data_103};
  assign _zz_registers_data_110 = message_pieces;
  assign _zz_registers_data_109 = {24'd0, _zz_registers_data_110};
  assign _zz_windows_isConstant = {1'd0, windows_word};
  assign _zz_windows_isInput = {1'd0, windows_word};
  assign _zz_windows_isInput_1 = {1'd0, windows_word};
  assign _zz_windows_isOutput = {1'd0, windows_word};
  assign _zz_windows_isOutput_1 = {1'd0, windows_word};
  assign _zz_io_processor_direct_destination_limbs = (32'h00000001 <<< windows_limb);
  assign _zz_when = rom_loader_io_placement_item[3:0];
  assign _zz_bits = io_rom_limb;
  assign _zz_when_1 = rom_loader_io_placement_item[3:0];
  assign _zz_sizes_codeEnd = io_rom_limb;
  assign _zz_when_2 = rom_loader_io_placement_item[3:0];
  assign _zz_sizes_constantEnd = io_rom_limb;
  assign _zz_when_3 = rom_loader_io_placement_item[3:0];
  assign _zz_sizes_inputEnd = io_rom_limb;
  assign _zz_when_4 = rom_loader_io_placement_item[3:0];
  assign _zz_sizes_scratchEnd = io_rom_limb;
  assign _zz_when_5 = rom_loader_io_placement_item[3:0];
  assign _zz_sizes_dataEnd = io_rom_limb;
  assign _zz_when_6 = rom_loader_io_placement_item[3:0];
  assign _zz_when_7 = rom_loader_io_placement_item[3:0];
  assign _zz_rom_entryCount = io_rom_limb;
  assign _zz_when_8 = rom_loader_io_placement_item[3:0];
  assign _zz_rom_parity = io_rom_limb;
  assign _zz__zz_io_processor_settings_grains = _zz__zz_io_processor_settings_grains_1[9 : 6];
  assign _zz__zz_io_processor_settings_grains_1 = ({1'b0,bits} + _zz__zz_io_processor_settings_grains_2);
  assign _zz__zz_io_processor_settings_grains_3 = {1'b0,6'h3f};
  assign _zz__zz_io_processor_settings_grains_2 = {3'd0, _zz__zz_io_processor_settings_grains_3};
  assign _zz_io_processor_settings_entry = io_rom_limb;
  assign _zz__zz_faults_startsAstray = io_rom_limb;
  assign _zz_faults_startsAstray_2 = io_rom_limb;
  assign _zz_faults_startsAstray_1 = _zz_faults_startsAstray_2[13:0];
  assign _zz__zz_registers_data = registers_reads_15;
  assign _zz__zz_registers_data_1 = {registers_reads_14,{registers_reads_13,{registers_reads_12,{registers_reads_11,{registers_reads_10,{registers_reads_9,{registers_reads_8,{registers_reads_7,{registers_reads_6,{registers_reads_5,{_zz__zz_registers_data_2,_zz__zz_registers_data_3}}}}}}}}}}};
  assign _zz__zz_registers_data_2 = registers_reads_4;
  assign _zz__zz_registers_data_3 = {registers_reads_3,{registers_reads_2,{registers_reads_1,registers_reads_0}}};
  assign _zz_registers_data_1 = ((_zz_registers_data_2 ? _zz_registers_data_3 : _zz_registers_data_5) | (_zz_registers_data_6 ? _zz_registers_data_7 : _zz_registers_data_9));
  assign _zz_registers_data_10 = ((_zz_registers_data_11 ? _zz_registers_data_12 : _zz_registers_data_14) | (_zz_registers_data_15 ? _zz_registers_data_16 : _zz_registers_data_18));
  assign _zz_registers_data_19 = ((_zz_registers_data_20 ? _zz_registers_data_21 : _zz_registers_data_23) | (_zz_registers_data_24 ? _zz_registers_data_25 : _zz_registers_data_27));
  assign _zz_registers_data_28 = ((_zz_registers_data_29 ? _zz_registers_data_30 : _zz_registers_data_32) | (_zz_registers_data_33 ? _zz_registers_data_34 : _zz_registers_data_35));
  assign _zz_registers_data_36 = ((_zz_registers_data_37 ? _zz_registers_data_38 : _zz_registers_data_40) | (_zz_registers_data_41 ? _zz_registers_data_42 : _zz_registers_data_44));
  assign _zz_registers_data_45 = ((_zz_registers_data_46 ? _zz_registers_data_47 : _zz_registers_data_48) | (_zz_registers_data_49 ? _zz_registers_data_50 : _zz_registers_data_51));
  assign _zz_registers_data_52 = ((_zz_registers_data_53 ? _zz_registers_data_54 : _zz_registers_data_56) | (_zz_registers_data_57 ? _zz_registers_data_58 : _zz_registers_data_60));
  assign _zz_registers_data_61 = ((_zz_registers_data_62 ? _zz_registers_data_63 : _zz_registers_data_65) | (_zz_registers_data_66 ? _zz_registers_data_67 : _zz_registers_data_69));
  assign _zz_registers_data_70 = ((_zz_registers_data_71 ? _zz_registers_data_72 : _zz_registers_data_74) | (_zz_registers_data_75 ? _zz_registers_data_76 : _zz_registers_data_78));
  assign _zz_registers_data_79 = ((_zz_registers_data_80 ? _zz_registers_data_81 : _zz_registers_data_83) | (_zz_registers_data_84 ? _zz_registers_data_85 : _zz_registers_data_87));
  assign _zz_registers_data_88 = ((_zz_registers_data_89 ? _zz_registers_data_90 : _zz_registers_data_92) | (_zz_registers_data_93 ? _zz_registers_data_94 : _zz_registers_data_95));
  assign _zz_registers_data_96 = ((_zz_registers_data_97 ? _zz_registers_data_98 : _zz_registers_data_100) | (_zz_registers_data_101 ? _zz_registers_data_102 : _zz_registers_data_104));
  assign _zz_registers_data_105 = _zz_registers_data[24];
  assign _zz_registers_data_106 = message_waited;
  assign _zz_registers_data_107 = 32'h0;
  assign _zz_registers_data_108 = _zz_registers_data[25];
  assign _zz_registers_data_111 = 32'h0;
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
  assign _zz_registers_data_71 = _zz_registers_data[16];
  assign _zz_registers_data_74 = 32'h0;
  assign _zz_registers_data_75 = _zz_registers_data[17];
  assign _zz_registers_data_78 = 32'h0;
  assign _zz_registers_data_80 = _zz_registers_data[18];
  assign _zz_registers_data_83 = 32'h0;
  assign _zz_registers_data_84 = _zz_registers_data[19];
  assign _zz_registers_data_87 = 32'h0;
  assign _zz_registers_data_89 = _zz_registers_data[20];
  assign _zz_registers_data_92 = 32'h0;
  assign _zz_registers_data_93 = _zz_registers_data[21];
  assign _zz_registers_data_94 = checksum;
  assign _zz_registers_data_95 = 32'h0;
  assign _zz_registers_data_97 = _zz_registers_data[22];
  assign _zz_registers_data_100 = 32'h0;
  assign _zz_registers_data_101 = _zz_registers_data[23];
  assign _zz_registers_data_104 = 32'h0;
  assign _zz_io_transfer_response_payload_error = registers_writes_3;
  assign _zz_io_transfer_response_payload_error_1 = {registers_writes_2,{registers_writes_1,registers_writes_0}};
  ecc19_vault_Supervisor supervisor (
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
    .io_finished                       (supervisor_io_finished                           ), //i
    .io_ending_cause                   (supervisor_io_ending_cause[3:0]                  ), //i
    .io_ending_address                 (supervisor_io_ending_address[13:0]               ), //i
    .io_ending_code                    (supervisor_io_ending_code[9:0]                   ), //i
    .io_cycles                         (io_processor_cycles[31:0]                        ), //i
    .io_wiped_valid                    (supervisor_io_wiped_valid                        ), //o
    .io_wiped_payload_register_valid   (supervisor_io_wiped_payload_register_valid       ), //o
    .io_wiped_payload_register_payload (supervisor_io_wiped_payload_register_payload[4:0]), //o
    .io_wiped_payload_slot_valid       (supervisor_io_wiped_payload_slot_valid           ), //o
    .io_wiped_payload_slot_payload     (supervisor_io_wiped_payload_slot_payload[3:0]    ), //o
    .io_wiped_payload_data_valid       (supervisor_io_wiped_payload_data_valid           ), //o
    .io_wiped_payload_data_payload     (supervisor_io_wiped_payload_data_payload[10:0]   ), //o
    .io_wiped_payload_limbs            (supervisor_io_wiped_payload_limbs[7:0]           ), //o
    .io_copying                        (supervisor_io_copying                            ), //o
    .io_copied                         (supervisor_io_copied                             ), //i
    .clk                               (clk                                              ), //i
    .reset                             (reset                                            )  //i
  );
  ecc19_vault_Loader rom_loader (
    .io_copying            (supervisor_io_copying             ), //i
    .io_sizes_codeEnd      (sizes_codeEnd[13:0]               ), //i
    .io_sizes_constantEnd  (sizes_constantEnd[10:0]           ), //i
    .io_sizes_inputEnd     (sizes_inputEnd[10:0]              ), //i
    .io_sizes_scratchEnd   (sizes_scratchEnd[10:0]            ), //i
    .io_sizes_dataEnd      (sizes_dataEnd[10:0]               ), //i
    .io_grains             (io_processor_settings_grains[2:0] ), //i
    .io_part               (rom_loader_io_part[1:0]           ), //o
    .io_position           (rom_loader_io_position[13:0]      ), //o
    .io_placement_header   (rom_loader_io_placement_header    ), //o
    .io_placement_slot     (rom_loader_io_placement_slot      ), //o
    .io_placement_code     (rom_loader_io_placement_code      ), //o
    .io_placement_constant (rom_loader_io_placement_constant  ), //o
    .io_placement_summary  (rom_loader_io_placement_summary   ), //o
    .io_placement_item     (rom_loader_io_placement_item[13:0]), //o
    .io_placement_limb     (rom_loader_io_placement_limb[2:0] ), //o
    .io_done               (rom_loader_io_done                ), //o
    .clk                   (clk                               ), //i
    .reset                 (reset                             )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(_zz_io_rom_part)
      Part_File_1 : _zz_io_rom_part_string = "File_1 ";
      Part_Entries : _zz_io_rom_part_string = "Entries";
      Part_Summary : _zz_io_rom_part_string = "Summary";
      default : _zz_io_rom_part_string = "???????";
    endcase
  end
  `endif

  assign idle = (! supervisor_io_report_busy);
  assign idleLoading = 1'b0;
  assign idleLoaded = (idle && supervisor_io_report_loaded);
  assign wellFormed = ((io_transfer_request_valid && (! io_transfer_request_payload_partial)) && (io_transfer_request_payload_address[1 : 0] == 2'b00));
  assign rom_isMiscopied = (rom_loader_io_done && (! (&rom_signature)));
  assign io_rom_image = (supervisor_io_report_busy ? rom_selected : rom_image);
  assign _zz_io_rom_part = (supervisor_io_report_busy ? Part_Entries : Part_File_1);
  assign io_rom_part = (supervisor_io_report_loading ? rom_loader_io_part : _zz_io_rom_part);
  assign io_rom_position = (supervisor_io_report_loading ? rom_loader_io_position : (supervisor_io_report_busy ? entry : io_transfer_request_payload_address[15 : 2]));
  assign rom_data = (rom_answers ? io_rom_limb : 32'h0);
  assign message_hungry = (supervisor_io_running && io_processor_vault_hungry);
  assign message_working = (supervisor_io_report_busy && (! message_hungry));
  assign io_processor_vault_messageLimb_valid = message_writesLimb;
  assign io_processor_vault_messageLimb_payload_address = io_transfer_request_payload_address[6 : 2];
  assign io_processor_vault_messageLimb_payload_data = io_transfer_request_payload_data;
  assign io_processor_vault_piece_valid = message_writesPiece;
  assign io_processor_vault_piece_payload = _zz_io_processor_vault_piece_payload[7:0];
  always @(*) begin
    registers_status = 32'h0;
    registers_status[0] = supervisor_io_report_busy;
    registers_status[1] = supervisor_io_report_loading;
    registers_status[2] = supervisor_io_report_loaded;
    registers_status[3] = supervisor_io_report_done;
    registers_status[4] = supervisor_io_report_claimed;
    registers_status[5] = message_hungry;
    registers_status[6] = message_working;
    registers_status[7] = io_processor_vault_starved;
    registers_status[8] = io_processor_vault_unhealthy;
  end

  assign registers_contents_0_1 = 31'h45433139;
  assign registers_contents_1_1 = 2'b10;
  assign registers_contents_2_1 = 4'b1000;
  assign registers_contents_3_1 = 1'b1;
  assign registers_contents_4_1 = 9'h100;
  assign registers_contents_5_1 = 13'h1000;
  assign registers_contents_6_1 = 10'h200;
  assign registers_contents_7_1 = registers_status;
  assign _zz_registers_data = {registers_reads_25,{registers_reads_24,{registers_reads_23,{registers_reads_22,{registers_reads_21,{registers_reads_20,{registers_reads_19,{registers_reads_18,{registers_reads_17,{registers_reads_16,{_zz__zz_registers_data,_zz__zz_registers_data_1}}}}}}}}}}};
  assign registers_data = ((((_zz_registers_data_1 | _zz_registers_data_10) | (_zz_registers_data_19 | _zz_registers_data_28)) | ((_zz_registers_data_36 | _zz_registers_data_45) | (_zz_registers_data_52 | _zz_registers_data_61))) | (((_zz_registers_data_70 | _zz_registers_data_79) | (_zz_registers_data_88 | _zz_registers_data_96)) | ((_zz_registers_data_105 ? _zz_registers_data_106 : _zz_registers_data_107) | (_zz_registers_data_108 ? _zz_registers_data_109 : _zz_registers_data_111))));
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
  assign windows_data = ((windows_readsLimb && windows_readsRow) ? io_processor_direct_readData : 32'h0);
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
    if(supervisor_io_copying) begin
      io_processor_direct_destination_slot_valid = rom_loader_io_placement_slot;
    end
  end

  always @(*) begin
    io_processor_direct_destination_slot_payload = windows_slot;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_slot_payload = supervisor_io_wiped_payload_slot_payload;
    end
    if(supervisor_io_copying) begin
      io_processor_direct_destination_slot_payload = rom_loader_io_placement_item[3:0];
    end
  end

  always @(*) begin
    io_processor_direct_destination_data_valid = windows_writesWord;
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_data_valid = supervisor_io_wiped_payload_data_valid;
    end
    if(supervisor_io_copying) begin
      io_processor_direct_destination_data_valid = rom_loader_io_placement_constant;
    end
  end

  always @(*) begin
    io_processor_direct_destination_data_payload = {1'd0, windows_word};
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_data_payload = supervisor_io_wiped_payload_data_payload;
    end
    if(supervisor_io_copying) begin
      io_processor_direct_destination_data_payload = rom_loader_io_placement_item[10:0];
    end
  end

  always @(*) begin
    io_processor_direct_destination_limbs = _zz_io_processor_direct_destination_limbs[7:0];
    if(supervisor_io_wiped_valid) begin
      io_processor_direct_destination_limbs = supervisor_io_wiped_payload_limbs;
    end
    if(supervisor_io_copying) begin
      io_processor_direct_destination_limbs = (8'h01 <<< rom_loader_io_placement_limb);
    end
  end

  always @(*) begin
    io_processor_direct_writeData = ((windows_writesSlot || windows_writesWord) ? io_transfer_request_payload_data : 32'h0);
    if(supervisor_io_copying) begin
      io_processor_direct_writeData = io_rom_limb;
    end
  end

  assign supervisor_io_copied = (rom_loader_io_done && imageFits);
  assign io_processor_codeWrite_valid = rom_loader_io_placement_code;
  assign io_processor_codeWrite_payload_address = rom_loader_io_placement_item;
  assign io_processor_codeWrite_payload_word = io_rom_limb[18:0];
  assign granted_5 = (|{_zz_io_commands_claim,{_zz_io_commands_acknowledge,{_zz_io_commands_wipe,{_zz_io_commands_start,{_zz_io_commands_commit,_zz_io_commands_beginLoad}}}}});
  assign io_transfer_response_valid = ((io_transfer_request_valid_regNext && (! rom_defers)) || rom_answers);
  assign io_transfer_response_payload_error = (! (|{message_writesPiece,{message_writesLimb,{rom_answers,{windows_readsRow,{windows_writesWord,{windows_writesSlot,{windows_writesCode,{granted_5,{registers_readsRow,{_zz_io_transfer_response_payload_error,_zz_io_transfer_response_payload_error_1}}}}}}}}}}));
  assign io_transfer_response_payload_data = ((registers_data | windows_data) | rom_data);
  assign io_processor_settings_sizes_codeEnd = sizes_codeEnd;
  assign io_processor_settings_sizes_constantEnd = sizes_constantEnd;
  assign io_processor_settings_sizes_inputEnd = sizes_inputEnd;
  assign io_processor_settings_sizes_scratchEnd = sizes_scratchEnd;
  assign io_processor_settings_sizes_dataEnd = sizes_dataEnd;
  assign io_processor_settings_grains = _zz_io_processor_settings_grains;
  assign io_processor_settings_entry = _zz_io_processor_settings_entry[13:0];
  assign io_processor_settings_budget = budget;
  assign io_processor_running = supervisor_io_running;
  always @(*) begin
    supervisor_io_finished = io_processor_finished;
    if(faults_alarm) begin
      supervisor_io_finished = 1'b0;
    end
    if(faults_faulted) begin
      supervisor_io_finished = 1'b1;
    end
  end

  always @(*) begin
    supervisor_io_ending_cause = io_processor_ending_cause;
    if(faults_faulted) begin
      supervisor_io_ending_cause = 4'b1110;
    end
  end

  always @(*) begin
    supervisor_io_ending_address = io_processor_ending_address;
    if(faults_faulted) begin
      supervisor_io_ending_address = 14'h0;
    end
  end

  always @(*) begin
    supervisor_io_ending_code = io_processor_ending_code;
    if(faults_faulted) begin
      supervisor_io_ending_code = 10'h0;
    end
  end

  assign faults_writesImage = ((io_processor_codeWrite_valid || (io_processor_direct_destination_slot_valid && (io_processor_direct_destination_slot_payload < 4'b1000))) || (io_processor_direct_destination_data_valid && (io_processor_direct_destination_data_payload < sizes_constantEnd)));
  assign faults_alarm = ((io_processor_vault_alarm || faults_startsAstray) || (supervisor_io_report_loaded && (! ((^{{{{sizes_dataEnd,{sizes_scratchEnd,{sizes_inputEnd,{sizes_constantEnd,sizes_codeEnd}}}},bits},rom_selected},rom_entryCount}) == rom_parity[0]))));
  assign io_interrupt = _zz_io_interrupt;
  assign io_working = message_working;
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
      rom_image <= 4'b0000;
      rom_selected <= 4'b0000;
      rom_entryCount <= 14'h0;
      rom_parity <= 1'b0;
      rom_defers <= 1'b0;
      rom_defers_delay_1 <= 1'b0;
      rom_answers <= 1'b0;
      message_writesLimb <= 1'b0;
      message_writesPiece <= 1'b0;
      message_pieces <= 8'h0;
      message_waited <= 32'h0;
      registers_writes_0 <= 1'b0;
      registers_writes_1 <= 1'b0;
      registers_writes_2 <= 1'b0;
      registers_writes_3 <= 1'b0;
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
      registers_reads_22 <= 1'b0;
      registers_reads_23 <= 1'b0;
      registers_reads_24 <= 1'b0;
      registers_reads_25 <= 1'b0;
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
      faults_startsAstray <= 1'b0;
      faults_changesImage <= 1'b0;
      faults_faulted <= 1'b0;
      _zz_io_interrupt <= 1'b0;
    end else begin
      if(_zz_io_commands_beginLoad) begin
        rom_selected <= rom_image;
      end
      if(((! supervisor_io_report_loaded) && (! supervisor_io_report_loading))) begin
        rom_entryCount <= 14'h0;
      end
      rom_defers <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && ((io_transfer_request_payload_address[17 : 16] == 2'b01) && (! supervisor_io_report_busy)));
      rom_defers_delay_1 <= rom_defers;
      rom_answers <= rom_defers_delay_1;
      message_writesLimb <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && ((io_transfer_request_payload_address[17 : 7] == 11'h010) && message_hungry));
      message_writesPiece <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h0004c) && (io_transfer_request_payload_data <= 32'h00000080)) && message_hungry));
      if(message_writesPiece) begin
        message_pieces <= (message_pieces + 8'h01);
      end
      if(_zz_io_commands_start) begin
        message_pieces <= 8'h0;
      end
      if((supervisor_io_running && io_processor_finished)) begin
        message_waited <= io_processor_vault_waited;
      end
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
      registers_writes_3 <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00048) && idle) && ((_zz_registers_writes_3 == 32'h0) && ({1'b0,_zz_registers_writes_3_1} < io_rom_images))));
      if(registers_writes_3) begin
        rom_image <= _zz_rom_image[3:0];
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
      registers_reads_22 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0001c));
      registers_reads_23 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00048));
      registers_reads_24 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h00044));
      registers_reads_25 <= ((wellFormed && (io_transfer_request_payload_write == 1'b0)) && (io_transfer_request_payload_address == 18'h0006c));
      _zz_io_commands_beginLoad <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000007)) && ({1'b0,rom_image} < io_rom_images)));
      _zz_io_commands_commit <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000002)) && (idleLoading && imageFits)));
      _zz_io_commands_start <= ((wellFormed && (io_transfer_request_payload_write == 1'b1)) && (((io_transfer_request_payload_address == 18'h00020) && (io_transfer_request_payload_data == 32'h00000003)) && (idleLoaded && (entry < rom_entryCount))));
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
      if((rom_loader_io_placement_header && (_zz_when == 4'b0100))) begin
        bits <= _zz_bits[8:0];
      end
      if((rom_loader_io_placement_header && (_zz_when_1 == 4'b0101))) begin
        sizes_codeEnd <= _zz_sizes_codeEnd[13:0];
      end
      if((rom_loader_io_placement_header && (_zz_when_2 == 4'b0110))) begin
        sizes_constantEnd <= _zz_sizes_constantEnd[10:0];
      end
      if((rom_loader_io_placement_header && (_zz_when_3 == 4'b0111))) begin
        sizes_inputEnd <= _zz_sizes_inputEnd[10:0];
      end
      if((rom_loader_io_placement_header && (_zz_when_4 == 4'b1000))) begin
        sizes_scratchEnd <= _zz_sizes_scratchEnd[10:0];
      end
      if((rom_loader_io_placement_header && (_zz_when_5 == 4'b1001))) begin
        sizes_dataEnd <= _zz_sizes_dataEnd[10:0];
      end
      if((rom_loader_io_placement_summary && (_zz_when_6 == 4'b0000))) begin
        checksum <= io_rom_limb;
      end
      if((rom_loader_io_placement_summary && (_zz_when_7 == 4'b0001))) begin
        rom_entryCount <= _zz_rom_entryCount[13:0];
      end
      if((rom_loader_io_placement_summary && (_zz_when_8 == 4'b0010))) begin
        rom_parity <= _zz_rom_parity[0:0];
      end
      io_transfer_request_valid_regNext <= io_transfer_request_valid;
      faults_startsAstray <= (supervisor_io_running && (! ((entry < rom_entryCount) && (_zz_faults_startsAstray_1 == _zz_faults_startsAstray))));
      faults_changesImage <= ((rom_isMiscopied || (supervisor_io_report_loading && supervisor_io_running)) || (supervisor_io_report_loaded && faults_writesImage));
      if((faults_alarm || faults_changesImage)) begin
        faults_faulted <= 1'b1;
      end
      if(_zz_io_commands_beginLoad) begin
        faults_faulted <= 1'b0;
      end
      if(faults_hidesData) begin
        windows_readsLimb <= 1'b0;
      end
      if(faults_faulted) begin
        checksum <= 32'h0;
      end
      _zz_io_interrupt <= (supervisor_io_report_done && interruptEnable[0]);
    end
  end

  always @(posedge clk) begin
    if(((((rom_loader_io_placement_header || rom_loader_io_placement_slot) || rom_loader_io_placement_code) || rom_loader_io_placement_constant) || rom_loader_io_placement_summary)) begin
      rom_signature <= ((_zz_rom_signature ^ (rom_signature[31] ? 32'h04c11db7 : 32'h0)) ^ io_rom_limb);
    end
    if((! supervisor_io_copying)) begin
      rom_signature <= 32'h00000001;
    end
    imageFits <= (((&{(sizes_dataEnd <= 11'h200),{(sizes_scratchEnd <= sizes_dataEnd),{(sizes_inputEnd <= sizes_scratchEnd),(sizes_constantEnd <= sizes_inputEnd)}}}) && (sizes_codeEnd <= 14'h1000)) && ((bits != 9'h0) && (bits <= 9'h100)));
    _zz_io_processor_settings_grains <= _zz__zz_io_processor_settings_grains[2:0];
    _zz_faults_startsAstray <= _zz__zz_faults_startsAstray[13:0];
    faults_hidesData <= (supervisor_io_report_ending_cause == 4'b1110);
  end


endmodule

module ecc19_vault_PortUnits (
  input  wire          io_started,
  input  wire          io_host_messageLimb_valid,
  input  wire [4:0]    io_host_messageLimb_payload_address,
  input  wire [31:0]   io_host_messageLimb_payload_data,
  input  wire          io_host_piece_valid,
  input  wire [7:0]    io_host_piece_payload,
  output wire          io_host_hungry,
  output wire          io_host_starved,
  output wire          io_host_tested,
  output wire          io_host_unhealthy,
  output reg  [31:0]   io_host_waited,
  output wire          io_host_alarm,
  input  wire          io_alarm,
  input  wire [255:0]  io_pins_rootSecret,
  input  wire          io_pins_entropy_valid,
  output wire          io_pins_entropy_ready,
  input  wire          io_pins_entropy_payload,
  input  wire          io_backend_hasRoom,
  input  wire [255:0]  io_backend_operand,
  output wire          io_backend_result_valid,
  output wire [255:0]  io_backend_result_payload,
  input  wire [18:0]   io_next_lines,
  output wire          io_mayIssue,
  output wire          io_faults_unitOrder,
  output wire          io_faults_entropy,
  output wire          io_faults_rootSecret,
  input  wire          io_commits,
  output wire          io_paused,
  input  wire          clk,
  input  wire          reset
);

  wire                intake_io_begins;
  wire                secret_io_message_ready;
  wire       [255:0]  secret_io_result;
  wire                secret_io_busy;
  wire                secret_io_rootIsBlank;
  wire                hash_io_message_ready;
  wire       [255:0]  hash_io_result;
  wire                hash_io_busy;
  wire                entropy_io_source_ready;
  wire       [255:0]  entropy_io_result;
  wire                entropy_io_seed_valid;
  wire                entropy_io_seed_payload;
  wire                entropy_io_tested;
  wire                entropy_io_failed;
  wire                entropy_io_busy;
  wire                entropy_io_alarm;
  wire                intake_io_hungry;
  wire                intake_io_toHash_valid;
  wire       [63:0]   intake_io_toHash_payload_bytes;
  wire                intake_io_toHash_payload_last;
  wire       [2:0]    intake_io_toHash_payload_count;
  wire                intake_io_toXof_valid;
  wire       [63:0]   intake_io_toXof_payload_bytes;
  wire                intake_io_toXof_payload_last;
  wire       [2:0]    intake_io_toXof_payload_count;
  wire                intake_io_busy;
  wire       [18:0]   _zz_command_lines;
  wire                _zz_phases_outOfOrder;
  wire                _zz_phases_outOfOrder_1;
  wire                _zz_phases_outOfOrder_2;
  wire                _zz_phases_outOfOrder_3;
  wire                _zz_phases_outOfOrder_4;
  wire                _zz_phases_outOfOrder_5;
  wire       [0:0]    _zz_phases_outOfOrder_6;
  wire       [3:0]    _zz_phases_outOfOrder_7;
  wire       [1:0]    _zz_phases_outOfOrder_8;
  wire                _zz_phases_outOfOrder_9;
  wire                _zz_phases_outOfOrder_10;
  wire                _zz_phases_outOfOrder_11;
  wire                _zz_phases_outOfOrder_12;
  wire                _zz_phases_outOfOrder_13;
  wire                _zz_overrun;
  wire       [0:0]    _zz_overrun_1;
  wire       [6:0]    _zz_overrun_2;
  wire                _zz_overrun_3;
  wire       [0:0]    _zz_overrun_4;
  wire       [0:0]    _zz_overrun_5;
  wire       [7:0]    _zz_timers_secret_remaining;
  wire       [7:0]    _zz_timers_secret_remaining_1;
  wire                _zz_timers_secret_remaining_2;
  wire       [7:0]    _zz_timers_secret_remaining_3;
  wire       [7:0]    _zz_timers_secret_remaining_4;
  wire                _zz_timers_mayIssue;
  wire                _zz_timers_mayIssue_1;
  wire       [0:0]    _zz_timers_mayIssue_2;
  wire       [4:0]    _zz_timers_mayIssue_3;
  wire       [0:0]    _zz_timers_mayIssue_4;
  wire       [9:0]    _zz_timers_mayIssue_5;
  wire                _zz_timers_mayIssue_6;
  wire       [0:0]    _zz_timers_mayIssue_7;
  wire       [3:0]    _zz_timers_mayIssue_8;
  reg                 running;
  reg        [18:0]   command_lines;
  reg                 phases_absorbing;
  reg                 phases_squeezing;
  reg                 phases_keyed;
  reg                 phases_associating;
  reg                 phases_inText;
  reg                 phases_hasResult;
  reg                 phases_hashIsOpen;
  reg        [1:0]    phases_digestWords;
  reg                 phases_gathered;
  wire                phases_outOfOrder;
  reg                 overrun;
  reg                 phases_hashIsOpen_regNext;
  reg                 busy;
  reg        [7:0]    timers_secret_remaining;
  reg                 timers_secret_occupied;
  wire                timers_secret_ending;
  reg        [6:0]    timers_hash_remaining;
  reg                 timers_hash_occupied;
  wire                timers_hash_ending;
  reg        [2:0]    timers_drain_remaining;
  reg                 timers_drain_occupied;
  wire                timers_drain_ending;
  wire                timers_paused;
  wire                timers_mayIssue;

  assign _zz_command_lines = 19'h0;
  assign _zz_phases_outOfOrder = (! phases_hashIsOpen);
  assign _zz_phases_outOfOrder_1 = phases_digestWords[0];
  assign _zz_phases_outOfOrder_2 = (phases_hashIsOpen || phases_absorbing);
  assign _zz_phases_outOfOrder_3 = (|{io_next_lines[14],io_next_lines[13]});
  assign _zz_phases_outOfOrder_4 = (! phases_hashIsOpen);
  assign _zz_phases_outOfOrder_5 = (io_next_lines[10] && (! phases_hasResult));
  assign _zz_phases_outOfOrder_6 = (io_next_lines[9] && (! phases_inText));
  assign _zz_phases_outOfOrder_7 = {((|_zz_phases_outOfOrder_8) && (! _zz_phases_outOfOrder_9)),{(_zz_phases_outOfOrder_10 && _zz_phases_outOfOrder_11),{_zz_phases_outOfOrder_12,_zz_phases_outOfOrder_13}}};
  assign _zz_phases_outOfOrder_8 = {io_next_lines[8],io_next_lines[7]};
  assign _zz_phases_outOfOrder_9 = (phases_associating || phases_inText);
  assign _zz_phases_outOfOrder_10 = io_next_lines[6];
  assign _zz_phases_outOfOrder_11 = (! (phases_keyed || phases_associating));
  assign _zz_phases_outOfOrder_12 = (io_next_lines[4] && (! (phases_absorbing || phases_squeezing)));
  assign _zz_phases_outOfOrder_13 = (io_next_lines[3] && (! phases_absorbing));
  assign _zz_overrun = command_lines[8];
  assign _zz_overrun_1 = command_lines[7];
  assign _zz_overrun_2 = {command_lines[6],{command_lines[5],{command_lines[4],{command_lines[3],{command_lines[2],{command_lines[1],command_lines[0]}}}}}};
  assign _zz_overrun_3 = command_lines[13];
  assign _zz_overrun_4 = command_lines[12];
  assign _zz_overrun_5 = command_lines[11];
  assign _zz_timers_secret_remaining = ((io_next_lines[1] ? 8'h20 : 8'h0) | (io_next_lines[2] ? 8'h84 : 8'h0));
  assign _zz_timers_secret_remaining_1 = (io_next_lines[3] ? 8'h66 : 8'h0);
  assign _zz_timers_secret_remaining_2 = io_next_lines[4];
  assign _zz_timers_secret_remaining_3 = 8'h6b;
  assign _zz_timers_secret_remaining_4 = 8'h0;
  assign _zz_timers_mayIssue = io_next_lines[17];
  assign _zz_timers_mayIssue_1 = io_next_lines[15];
  assign _zz_timers_mayIssue_2 = io_next_lines[16];
  assign _zz_timers_mayIssue_3 = {io_next_lines[15],{io_next_lines[14],{io_next_lines[13],{io_next_lines[12],io_next_lines[11]}}}};
  assign _zz_timers_mayIssue_4 = io_next_lines[10];
  assign _zz_timers_mayIssue_5 = {io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{_zz_timers_mayIssue_6,{_zz_timers_mayIssue_7,_zz_timers_mayIssue_8}}}}}};
  assign _zz_timers_mayIssue_6 = io_next_lines[5];
  assign _zz_timers_mayIssue_7 = io_next_lines[4];
  assign _zz_timers_mayIssue_8 = {io_next_lines[3],{io_next_lines[2],{io_next_lines[1],io_next_lines[0]}}};
  ecc19_vault_SecretUnit secret (
    .io_running               (running                            ), //i
    .io_command_lines         (command_lines[18:0]                ), //i
    .io_operand               (io_backend_operand[255:0]          ), //i
    .io_message_valid         (intake_io_toXof_valid              ), //i
    .io_message_ready         (secret_io_message_ready            ), //o
    .io_message_payload_bytes (intake_io_toXof_payload_bytes[63:0]), //i
    .io_message_payload_last  (intake_io_toXof_payload_last       ), //i
    .io_message_payload_count (intake_io_toXof_payload_count[2:0] ), //i
    .io_result                (secret_io_result[255:0]            ), //o
    .io_busy                  (secret_io_busy                     ), //o
    .io_seed_valid            (entropy_io_seed_valid              ), //i
    .io_seed_payload          (entropy_io_seed_payload            ), //i
    .io_rootSecret            (io_pins_rootSecret[255:0]          ), //i
    .io_rootIsBlank           (secret_io_rootIsBlank              ), //o
    .clk                      (clk                                ), //i
    .reset                    (reset                              )  //i
  );
  ecc19_vault_HashUnit hash (
    .io_running               (running                             ), //i
    .io_command_lines         (command_lines[18:0]                 ), //i
    .io_operand               (io_backend_operand[255:0]           ), //i
    .io_message_valid         (intake_io_toHash_valid              ), //i
    .io_message_ready         (hash_io_message_ready               ), //o
    .io_message_payload_bytes (intake_io_toHash_payload_bytes[63:0]), //i
    .io_message_payload_last  (intake_io_toHash_payload_last       ), //i
    .io_message_payload_count (intake_io_toHash_payload_count[2:0] ), //i
    .io_result                (hash_io_result[255:0]               ), //o
    .io_busy                  (hash_io_busy                        ), //o
    .clk                      (clk                                 ), //i
    .reset                    (reset                               )  //i
  );
  ecc19_vault_EntropyUnit entropy (
    .io_running        (running                 ), //i
    .io_command_lines  (command_lines[18:0]     ), //i
    .io_source_valid   (io_pins_entropy_valid   ), //i
    .io_source_ready   (entropy_io_source_ready ), //o
    .io_source_payload (io_pins_entropy_payload ), //i
    .io_result         (entropy_io_result[255:0]), //o
    .io_seed_valid     (entropy_io_seed_valid   ), //o
    .io_seed_payload   (entropy_io_seed_payload ), //o
    .io_tested         (entropy_io_tested       ), //o
    .io_failed         (entropy_io_failed       ), //o
    .io_busy           (entropy_io_busy         ), //o
    .io_alarm          (entropy_io_alarm        ), //o
    .clk               (clk                     ), //i
    .reset             (reset                   )  //i
  );
  ecc19_vault_MessageIntake intake (
    .io_running              (running                                 ), //i
    .io_begins               (intake_io_begins                        ), //i
    .io_hashIsOpen           (phases_hashIsOpen_regNext               ), //i
    .io_xofIsOpen            (phases_absorbing                        ), //i
    .io_limb_valid           (io_host_messageLimb_valid               ), //i
    .io_limb_payload_address (io_host_messageLimb_payload_address[4:0]), //i
    .io_limb_payload_data    (io_host_messageLimb_payload_data[31:0]  ), //i
    .io_piece_valid          (io_host_piece_valid                     ), //i
    .io_piece_payload        (io_host_piece_payload[7:0]              ), //i
    .io_hungry               (intake_io_hungry                        ), //o
    .io_toHash_valid         (intake_io_toHash_valid                  ), //o
    .io_toHash_ready         (hash_io_message_ready                   ), //i
    .io_toHash_payload_bytes (intake_io_toHash_payload_bytes[63:0]    ), //o
    .io_toHash_payload_last  (intake_io_toHash_payload_last           ), //o
    .io_toHash_payload_count (intake_io_toHash_payload_count[2:0]     ), //o
    .io_toXof_valid          (intake_io_toXof_valid                   ), //o
    .io_toXof_ready          (secret_io_message_ready                 ), //i
    .io_toXof_payload_bytes  (intake_io_toXof_payload_bytes[63:0]     ), //o
    .io_toXof_payload_last   (intake_io_toXof_payload_last            ), //o
    .io_toXof_payload_count  (intake_io_toXof_payload_count[2:0]      ), //o
    .io_busy                 (intake_io_busy                          ), //o
    .clk                     (clk                                     ), //i
    .reset                   (reset                                   )  //i
  );
  assign io_backend_result_valid = (|{command_lines[18],{command_lines[16],command_lines[10]}});
  assign io_backend_result_payload = (((command_lines[10] ? secret_io_result : 256'h0) | (command_lines[16] ? hash_io_result : 256'h0)) | (command_lines[18] ? entropy_io_result : 256'h0));
  assign phases_outOfOrder = (|{(io_next_lines[18] && (! phases_gathered)),{(io_next_lines[16] && (! (_zz_phases_outOfOrder && _zz_phases_outOfOrder_1))),{(io_next_lines[15] && (! _zz_phases_outOfOrder_2)),{(_zz_phases_outOfOrder_3 && _zz_phases_outOfOrder_4),{_zz_phases_outOfOrder_5,{_zz_phases_outOfOrder_6,_zz_phases_outOfOrder_7}}}}}});
  assign io_faults_unitOrder = phases_outOfOrder;
  assign io_faults_entropy = ((|{io_next_lines[18],io_next_lines[2]}) && entropy_io_failed);
  assign io_faults_rootSecret = (io_next_lines[2] && secret_io_rootIsBlank);
  assign io_pins_entropy_ready = entropy_io_source_ready;
  assign io_host_tested = entropy_io_tested;
  assign io_host_unhealthy = entropy_io_failed;
  assign io_host_alarm = ((io_alarm || entropy_io_alarm) || overrun);
  assign io_host_starved = entropy_io_busy;
  assign intake_io_begins = command_lines[15];
  assign io_host_hungry = intake_io_hungry;
  assign timers_secret_ending = (timers_secret_occupied && (timers_secret_remaining == 8'h01));
  assign timers_hash_ending = (timers_hash_occupied && (timers_hash_remaining == 7'h01));
  assign timers_drain_ending = (timers_drain_occupied && (timers_drain_remaining == 3'b001));
  assign timers_paused = (timers_drain_ending && busy);
  assign timers_mayIssue = (! (|{timers_drain_occupied,{((|{_zz_timers_mayIssue,_zz_timers_mayIssue_1}) && ((timers_secret_occupied || timers_hash_occupied) || (! io_backend_hasRoom))),{((|{_zz_timers_mayIssue_2,_zz_timers_mayIssue_3}) && timers_hash_occupied),((|{_zz_timers_mayIssue_4,_zz_timers_mayIssue_5}) && timers_secret_occupied)}}}));
  assign io_mayIssue = timers_mayIssue;
  assign io_paused = timers_paused;
  always @(posedge clk) begin
    running <= (io_started && io_host_tested);
    command_lines <= io_next_lines;
    if((! io_commits)) begin
      command_lines <= _zz_command_lines[18 : 0];
    end
    if((io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}))) begin
      phases_absorbing <= (|{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}});
    end
    if((! running)) begin
      phases_absorbing <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}))) begin
      phases_squeezing <= (|io_next_lines[4]);
    end
    if((! running)) begin
      phases_squeezing <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}))) begin
      phases_keyed <= (|io_next_lines[5]);
    end
    if((! running)) begin
      phases_keyed <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}))) begin
      phases_associating <= (|io_next_lines[6]);
    end
    if((! running)) begin
      phases_associating <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}))) begin
      phases_inText <= (|{io_next_lines[8],io_next_lines[7]});
    end
    if((! running)) begin
      phases_inText <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[10],{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}}))) begin
      phases_hasResult <= (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],io_next_lines[4]}}});
    end
    if((! running)) begin
      phases_hasResult <= 1'b0;
    end
    if((io_commits && (|{io_next_lines[15],{io_next_lines[14],{io_next_lines[12],io_next_lines[11]}}}))) begin
      phases_hashIsOpen <= (|{io_next_lines[12],io_next_lines[11]});
    end
    if((! running)) begin
      phases_hashIsOpen <= 1'b0;
    end
    if(io_commits) begin
      if((|{io_next_lines[12],io_next_lines[11]})) begin
        phases_digestWords <= {io_next_lines[12],1'b1};
      end
      if(io_next_lines[16]) begin
        phases_digestWords <= (phases_digestWords >>> 1);
      end
    end
    if((! running)) begin
      phases_digestWords <= 2'b00;
    end
    if((io_commits && (|{io_next_lines[18],io_next_lines[17]}))) begin
      phases_gathered <= (|io_next_lines[17]);
    end
    if((! running)) begin
      phases_gathered <= 1'b0;
    end
    overrun <= (running && (((|{command_lines[10],{command_lines[9],{_zz_overrun,{_zz_overrun_1,_zz_overrun_2}}}}) && secret_io_busy) || ((|{command_lines[16],{command_lines[14],{_zz_overrun_3,{_zz_overrun_4,_zz_overrun_5}}}}) && hash_io_busy)));
    phases_hashIsOpen_regNext <= phases_hashIsOpen;
    busy <= (((secret_io_busy || hash_io_busy) || entropy_io_busy) || intake_io_busy);
    if((! timers_secret_occupied)) begin
      timers_secret_remaining <= (((((((_zz_timers_secret_remaining | _zz_timers_secret_remaining_1) | (_zz_timers_secret_remaining_2 ? _zz_timers_secret_remaining_3 : _zz_timers_secret_remaining_4)) | (io_next_lines[5] ? 8'h22 : 8'h0)) | (io_next_lines[6] ? 8'h26 : 8'h0)) | (io_next_lines[7] ? 8'h3d : 8'h0)) | (io_next_lines[8] ? 8'h3d : 8'h0)) | (io_next_lines[9] ? 8'h21 : 8'h0));
      timers_secret_occupied <= (io_commits && (|{io_next_lines[9],{io_next_lines[8],{io_next_lines[7],{io_next_lines[6],{io_next_lines[5],{io_next_lines[4],{io_next_lines[3],{io_next_lines[2],io_next_lines[1]}}}}}}}}));
    end else begin
      if((! timers_secret_ending)) begin
        timers_secret_remaining <= (timers_secret_remaining - 8'h01);
      end
    end
    if(((timers_secret_ending && (! 1'b0)) || (! running))) begin
      timers_secret_occupied <= 1'b0;
    end
    if((! timers_hash_occupied)) begin
      timers_hash_remaining <= ((io_next_lines[13] ? 7'h4a : 7'h0) | (io_next_lines[14] ? 7'h56 : 7'h0));
      timers_hash_occupied <= (io_commits && (|{io_next_lines[14],io_next_lines[13]}));
    end else begin
      if((! timers_hash_ending)) begin
        timers_hash_remaining <= (timers_hash_remaining - 7'h01);
      end
    end
    if(((timers_hash_ending && (! 1'b0)) || (! running))) begin
      timers_hash_occupied <= 1'b0;
    end
    if((! timers_drain_occupied)) begin
      timers_drain_remaining <= ((io_next_lines[15] ? 3'b111 : 3'b000) | (io_next_lines[17] ? 3'b111 : 3'b000));
      timers_drain_occupied <= (io_commits && (|{io_next_lines[17],io_next_lines[15]}));
    end else begin
      if((! timers_drain_ending)) begin
        timers_drain_remaining <= (timers_drain_remaining - 3'b001);
      end
    end
    if(((timers_drain_ending && (! busy)) || (! running))) begin
      timers_drain_occupied <= 1'b0;
    end
    if(((timers_paused || (! io_host_tested)) && (! (&io_host_waited)))) begin
      io_host_waited <= (io_host_waited + 32'h00000001);
    end
    if((! io_started)) begin
      io_host_waited <= 32'h0;
    end
  end


endmodule

module ecc19_vault_OverlappedBackend (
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
  input  wire          io_op_logic_valid,
  input  wire [2:0]    io_op_logic_function,
  input  wire [18:0]   io_op_port_lines,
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
  output wire          io_ports_hasRoom,
  output wire [255:0]  io_ports_operand,
  input  wire          io_ports_result_valid,
  input  wire [255:0]  io_ports_result_payload,
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  wire                scoreboard_io_mayIssue;
  wire                scoreboard_io_hasRoom;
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
  wire       [255:0]  datapath_io_toPort;
  wire                datapath_io_alarm;
  wire                datapath_io_retired_map_valid;
  wire       [4:0]    datapath_io_retired_map_payload;

  ecc19_vault_Scoreboard scoreboard (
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
    .io_op_logic_valid                        (io_op_logic_valid                                  ), //i
    .io_op_logic_function                     (io_op_logic_function[2:0]                          ), //i
    .io_op_port_lines                         (io_op_port_lines[18:0]                             ), //i
    .io_mayIssue                              (scoreboard_io_mayIssue                             ), //o
    .io_hasRoom                               (scoreboard_io_hasRoom                              ), //o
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
  ecc19_vault_Datapath datapath (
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
    .io_logic_valid                             (io_op_logic_valid                                  ), //i
    .io_logic_function                          (io_op_logic_function[2:0]                          ), //i
    .io_toPort                                  (datapath_io_toPort[255:0]                          ), //o
    .io_fromPort_valid                          (io_ports_result_valid                              ), //i
    .io_fromPort_payload                        (io_ports_result_payload[255:0]                     ), //i
    .io_alarm                                   (datapath_io_alarm                                  ), //o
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
  assign io_ports_hasRoom = scoreboard_io_hasRoom;
  assign io_ports_operand = datapath_io_toPort;
  assign io_alarm = datapath_io_alarm;

endmodule

module ecc19_vault_Sequencer (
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
  input  wire          io_ops_payload_logic_valid,
  input  wire [2:0]    io_ops_payload_logic_function,
  input  wire [18:0]   io_ops_payload_port_lines,
  input  wire          io_mayIssue,
  input  wire          io_portFaults_unitOrder,
  input  wire          io_portFaults_entropy,
  input  wire          io_portFaults_rootSecret,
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
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  wire       [10:0]   _zz_dataAddress;
  wire       [10:0]   _zz_dataAddress_1;
  wire       [9:0]    _zz_dataAddress_2;
  wire       [10:0]   _zz_dataAddress_3;
  wire       [9:0]    _zz_dataAddress_4;
  wire       [0:0]    _zz_traps;
  wire       [1:0]    _zz_traps_1;
  wire       [9:0]    _zz_io_committed_payload_argument;
  wire       [4:0]    _zz_io_committed_payload_argument_1;
  wire       [13:0]   _zz_io_redirect_payload_1;
  wire       [13:0]   _zz_io_redirect_payload_2;
  wire       [12:0]   _zz_io_redirect_payload_3;
  wire       [3:0]    _zz_io_ending_cause_4;
  wire       [3:0]    _zz_io_ending_cause_5;
  wire       [3:0]    _zz_io_ending_cause_6;
  wire       [3:0]    _zz_io_ending_cause_7;
  wire       [3:0]    _zz_io_ending_cause_8;
  wire       [3:0]    _zz_io_ending_cause_9;
  wire       [3:0]    _zz_io_ending_cause_10;
  wire       [3:0]    _zz_io_ending_cause_11;
  wire       [3:0]    _zz_io_ending_cause_12;
  wire       [3:0]    _zz_io_ending_cause_13;
  wire       [3:0]    _zz_io_ending_cause_14;
  wire       [3:0]    _zz_io_ending_cause_15;
  reg        [14:0]   returnAddresses_entries_0;
  reg        [14:0]   returnAddresses_entries_1;
  reg        [14:0]   returnAddresses_entries_2;
  reg        [14:0]   returnAddresses_entries_3;
  reg        [14:0]   returnAddresses_entries_4;
  reg        [14:0]   returnAddresses_entries_5;
  reg        [14:0]   returnAddresses_entries_6;
  reg        [14:0]   returnAddresses_entries_7;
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
  wire       [13:0]   _zz_returnAddresses_entries_0;
  wire                _zz_io_ending_cause;
  wire                _zz_io_ending_cause_1;
  wire                _zz_io_ending_cause_2;
  wire                _zz_io_ending_cause_3;
  reg        [13:0]   expected;
  reg                 going;
  reg                 _zz_io_alarm;
  reg                 _zz_io_alarm_1;

  assign _zz_dataAddress = (_zz_dataAddress_1 + {1'b0,io_index});
  assign _zz_dataAddress_2 = {1'b0,io_ops_payload_word[8 : 0]};
  assign _zz_dataAddress_1 = {1'd0, _zz_dataAddress_2};
  assign _zz_dataAddress_4 = io_ops_payload_word[9 : 0];
  assign _zz_dataAddress_3 = {1'd0, _zz_dataAddress_4};
  assign _zz_io_committed_payload_argument_1 = io_ops_payload_word[4 : 0];
  assign _zz_io_committed_payload_argument = {{5{_zz_io_committed_payload_argument_1[4]}}, _zz_io_committed_payload_argument_1};
  assign _zz_io_redirect_payload_1 = returnAddresses_entries_0[13:0];
  assign _zz_io_redirect_payload_3 = io_ops_payload_word[12 : 0];
  assign _zz_io_redirect_payload_2 = {1'd0, _zz_io_redirect_payload_3};
  assign _zz_traps = io_ops_payload_control_illegal;
  assign _zz_traps_1 = {io_ops_payload_control_beyondCode,exhausted};
  assign _zz_io_ending_cause_4 = 4'b0001;
  assign _zz_io_ending_cause_5 = 4'b0010;
  assign _zz_io_ending_cause_6 = 4'b0011;
  assign _zz_io_ending_cause_7 = 4'b0100;
  assign _zz_io_ending_cause_8 = 4'b0101;
  assign _zz_io_ending_cause_9 = 4'b0110;
  assign _zz_io_ending_cause_10 = 4'b0111;
  assign _zz_io_ending_cause_11 = 4'b1000;
  assign _zz_io_ending_cause_12 = 4'b1001;
  assign _zz_io_ending_cause_13 = 4'b1010;
  assign _zz_io_ending_cause_14 = 4'b1011;
  assign _zz_io_ending_cause_15 = 4'b1100;
  assign dataAddress = (io_ops_payload_indexed ? _zz_dataAddress : _zz_dataAddress_3);
  assign faults_3_1 = ((io_ops_payload_effect_loads || io_ops_payload_effect_stores) && (io_sizes_dataEnd <= dataAddress));
  assign faults_4_1 = (io_ops_payload_effect_stores && (dataAddress < io_sizes_constantEnd));
  assign faults_5_1 = (io_ops_payload_control_calls && returnAddresses_occupied[7]);
  assign faults_6_1 = (io_ops_payload_control_returns && (! returnAddresses_occupied[0]));
  assign faults_7_1 = (io_ops_payload_control_loops && turns_occupied[3]);
  assign faults_8_1 = (io_ops_payload_control_endsLoop && (! turns_occupied[0]));
  assign traps = (|{io_portFaults_rootSecret,{io_portFaults_entropy,{io_portFaults_unitOrder,{io_ops_payload_control_fails,{faults_8_1,{faults_7_1,{faults_6_1,{faults_5_1,{faults_4_1,{faults_3_1,{_zz_traps,_zz_traps_1}}}}}}}}}}});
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
  assign io_redirect_payload = ((_zz_io_redirect_payload || io_ops_payload_control_returns) ? (_zz_io_redirect_payload ? io_entry : _zz_io_redirect_payload_1) : (taken ? _zz_io_redirect_payload_2 : next_1));
  assign _zz_returnAddresses_entries_0 = next_1;
  assign _zz_io_ending_cause = (exhausted || io_ops_payload_control_beyondCode);
  assign _zz_io_ending_cause_1 = (faults_4_1 || faults_5_1);
  assign _zz_io_ending_cause_2 = (faults_8_1 || io_ops_payload_control_fails);
  assign _zz_io_ending_cause_3 = (_zz_io_ending_cause || (io_ops_payload_control_illegal || faults_3_1));
  assign io_alarm = (|{_zz_io_alarm_1,_zz_io_alarm});
  always @(posedge clk) begin
    if(issues) begin
      if(io_ops_payload_control_calls) begin
        returnAddresses_entries_0 <= {(^_zz_returnAddresses_entries_0),_zz_returnAddresses_entries_0};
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
      io_ending_cause <= (traps ? ((_zz_io_ending_cause_3 || (_zz_io_ending_cause_1 || (faults_6_1 || faults_7_1))) ? (_zz_io_ending_cause_3 ? (_zz_io_ending_cause ? (exhausted ? _zz_io_ending_cause_4 : _zz_io_ending_cause_5) : (io_ops_payload_control_illegal ? _zz_io_ending_cause_6 : _zz_io_ending_cause_7)) : (_zz_io_ending_cause_1 ? (faults_4_1 ? _zz_io_ending_cause_8 : _zz_io_ending_cause_9) : (faults_6_1 ? _zz_io_ending_cause_10 : _zz_io_ending_cause_11))) : ((_zz_io_ending_cause_2 || (io_portFaults_unitOrder || io_portFaults_entropy)) ? (_zz_io_ending_cause_2 ? (faults_8_1 ? _zz_io_ending_cause_12 : _zz_io_ending_cause_13) : (io_portFaults_unitOrder ? _zz_io_ending_cause_14 : _zz_io_ending_cause_15)) : 4'b1101)) : 4'b0000);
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
    if(((issues && io_ops_payload_effect_last) || (! io_running))) begin
      expected <= (io_redirect_valid ? io_redirect_payload : next_1);
    end
    if(issues) begin
      going <= (! stops);
    end
    if((! io_running)) begin
      going <= 1'b1;
    end
    _zz_io_alarm <= (io_running && ((io_ops_valid && (! io_stopped)) && ((io_ops_payload_address != expected) || ((io_ops_payload_control_returns && (! (! returnAddresses_occupied[0]))) && (^returnAddresses_entries_0)))));
    _zz_io_alarm_1 <= (io_running && (going == io_stopped));
  end


endmodule

module ecc19_vault_Frontend (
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
  output wire          io_ops_payload_logic_valid,
  output wire [2:0]    io_ops_payload_logic_function,
  output wire [18:0]   io_ops_payload_port_lines,
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  reg        [19:0]   code_spinal_port1;
  wire       [11:0]   _zz_code_port;
  wire       [13:0]   _zz_read_next;
  wire       [11:0]   _zz_code_port_1;
  wire       [11:0]   _zz_read_word_1;
  wire       [0:0]    _zz_decoder_op_hasDestination;
  wire       [18:0]   _zz_decoder_op_hasDestination_1;
  wire       [0:0]    _zz_decoder_op_hasDestination_2;
  wire       [7:0]    _zz_decoder_op_hasDestination_3;
  wire       [0:0]    _zz_decoder_op_sources_a_1;
  wire       [0:0]    _zz_decoder_op_sources_a_2;
  wire       [0:0]    _zz_decoder_op_sources_readsA;
  wire       [28:0]   _zz_decoder_op_sources_readsA_1;
  wire       [0:0]    _zz_decoder_op_sources_readsA_2;
  wire       [17:0]   _zz_decoder_op_sources_readsA_3;
  wire       [0:0]    _zz_decoder_op_sources_readsA_4;
  wire       [6:0]    _zz_decoder_op_sources_readsA_5;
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
  wire       [55:0]   _zz_decoder_op_control_illegal_1;
  wire       [0:0]    _zz_decoder_op_control_illegal_2;
  wire       [44:0]   _zz_decoder_op_control_illegal_3;
  wire       [0:0]    _zz_decoder_op_control_illegal_4;
  wire       [32:0]   _zz_decoder_op_control_illegal_5;
  wire       [0:0]    _zz_decoder_op_control_illegal_6;
  wire       [21:0]   _zz_decoder_op_control_illegal_7;
  wire       [0:0]    _zz_decoder_op_control_illegal_8;
  wire       [10:0]   _zz_decoder_op_control_illegal_9;
  wire       [0:0]    _zz__zz_held;
  wire       [6:0]    _zz__zz_held_1;
  wire       [0:0]    _zz__zz_held_2;
  wire       [2:0]    _zz__zz_held_3;
  wire       [0:0]    _zz__zz_held_4;
  wire       [23:0]   _zz__zz_held_5;
  wire       [0:0]    _zz__zz_held_6;
  wire       [19:0]   _zz__zz_held_7;
  wire       [0:0]    _zz__zz_held_8;
  wire       [12:0]   _zz__zz_held_9;
  wire       [1:0]    _zz__zz_held_10;
  wire       [17:0]   _zz__zz_held_11;
  wire       [0:0]    _zz__zz_held_12;
  wire       [10:0]   _zz__zz_held_13;
  wire       [13:0]   _zz__zz_held_14;
  wire       [18:0]   _zz_io_ops_payload_port_lines;
  wire       [19:0]   stored;
  wire                fetches;
  reg        [13:0]   read_address;
  wire       [13:0]   read_next;
  wire                read_advances;
  wire       [13:0]   _zz_read_word;
  wire       [19:0]   read_word;
  reg                 fetched_valid;
  reg        [19:0]   fetched_word;
  reg        [13:0]   fetched_address;
  reg                 fetched_beyondCode;
  reg        [3:0]    fetched_step;
  reg                 fetched_rdIsWritten;
  wire       [18:0]   instruction;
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
  wire                is_XOR;
  wire                is_AND;
  wire                is_ADD;
  wire                is_SUB;
  wire                is_SHL;
  wire                is_SHR;
  wire                is_SHL8;
  wire                is_SHR8;
  wire                is_BSWAP;
  wire                is_MASK;
  wire                is_XOF;
  wire                is_XOF_ROOT;
  wire                is_ABSORB;
  wire                is_SQUEEZE;
  wire                is_AEAD;
  wire                is_ASSOCIATE;
  wire                is_ENCRYPT;
  wire                is_DECRYPT;
  wire                is_TAG;
  wire                is_TAKE;
  wire                is_SHA256;
  wire                is_SHA512;
  wire                is_HASH;
  wire                is_HASH_END;
  wire                is_MESSAGE;
  wire                is_DIGEST;
  wire                is_GATHER;
  wire                is_ENTROPY;
  wire                decoder_expands;
  wire       [13:0]   decoder_op_address;
  wire       [18:0]   decoder_op_word;
  reg        [4:0]    decoder_op_sources_a;
  reg        [4:0]    decoder_op_sources_b;
  wire                decoder_op_sources_readsA;
  reg                 decoder_op_sources_readsB;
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
  wire                decoder_op_logic_valid;
  wire       [2:0]    decoder_op_logic_function;
  reg        [18:0]   decoder_op_port_lines;
  wire       [4:0]    _zz_decoder_op_sources_a;
  wire                _zz_3;
  wire                _zz_decoder_op_logic_function;
  wire                _zz_decoder_op_logic_function_1;
  wire                _zz_decoder_op_logic_function_2;
  wire                _zz_decoder_op_logic_function_3;
  wire                _zz_decoder_op_logic_function_4;
  wire                decodes;
  reg                 _zz_io_ops_valid;
  wire       [13:0]   op_address;
  wire       [18:0]   op_word;
  reg        [4:0]    op_sources_a;
  reg        [4:0]    op_sources_b;
  wire                op_sources_readsA;
  wire                op_sources_readsB;
  wire                op_sources_readsSlot;
  wire       [3:0]    op_sources_slot;
  wire                op_sources_selects;
  wire                op_sources_modulus_p;
  wire                op_sources_modulus_n;
  wire       [4:0]    op_effect_rd;
  wire                op_effect_writesRegister;
  wire                op_effect_last;
  wire                op_effect_keeps;
  wire                op_effect_keepsPower;
  wire                op_effect_loads;
  wire                op_effect_stores;
  wire                op_effect_subtracts;
  wire                op_effect_multiplies;
  wire                op_effect_inverts;
  wire                op_effect_accumulates;
  wire       [1:0]    op_effect_squarings;
  wire                op_effect_testsEqual;
  wire                op_effect_testsLess;
  wire                op_effect_bitToFlag;
  wire                op_effect_bitXorFlag;
  wire                op_effect_bitIntoIndex;
  wire                op_effect_setsPointer;
  wire                op_effect_addsPointer;
  wire                op_effect_setsIndex;
  wire                op_effect_addsIndex;
  wire                op_control_jumpsIfSet;
  wire                op_control_jumpsIfClear;
  wire                op_control_calls;
  wire                op_control_returns;
  wire                op_control_loops;
  wire                op_control_endsLoop;
  wire                op_control_halts;
  wire                op_control_fails;
  wire                op_control_beyondCode;
  wire                op_control_illegal;
  wire                op_hasDestination;
  wire                op_readsFlag;
  wire                op_indexed;
  wire                op_logic_valid;
  wire       [2:0]    op_logic_function;
  wire       [18:0]   op_port_lines;
  wire       [114:0]  _zz_held;
  reg        [115:0]  held;
  wire       [114:0]  _zz_io_ops_payload_address;
  wire       [19:0]   _zz_io_ops_payload_sources_a;
  wire       [1:0]    _zz_io_ops_payload_sources_modulus_p;
  wire       [25:0]   _zz_io_ops_payload_effect_rd;
  wire       [9:0]    _zz_io_ops_payload_control_jumpsIfSet;
  wire       [3:0]    _zz_io_ops_payload_logic_valid;
  reg                 _zz_io_alarm;
  reg                 _zz_io_alarm_1;
  reg [19:0] code [0:4095];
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
  wire [1:0] _zz_4;

  assign _zz_code_port = io_write_payload_address[11:0];
  assign _zz_read_next = (read_address + 14'h0001);
  assign _zz_read_word_1 = _zz_read_word[11:0];
  assign _zz_decoder_op_sources_readsB_2 = {16'h00aa,{16'h00aa,{16'h006a,{16'h006a,{16'h005a,{16'h005a,{16'h003a,{16'h003a,{16'h0056,{16'h0056,{16'h0036,{16'h0036,{16'h002e,{16'h002e,{16'h001e,{_zz_decoder_op_sources_readsB_3,_zz_decoder_op_sources_readsB_4}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsSlot = {16'h0154,{16'h0054,{16'h0094,{16'h0014,{16'h00a4,{16'h0024,{16'h0044,{16'h0004,{16'h00a8,{16'h0028,{16'h0048,{16'h0008,{16'h0050,{16'h0010,{16'h0020,{_zz_decoder_op_sources_readsSlot_1,_zz_decoder_op_sources_readsSlot_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_last = {16'h00ff,{16'h007f,{16'h007f,{16'h003f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h007f,{16'h003f,{16'h003f,{16'h001f,{16'h003f,{16'h001f,{16'h001f,{_zz_decoder_op_effect_last_1,_zz_decoder_op_effect_last_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_keeps = {16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{16'h0001,{_zz_decoder_op_effect_keeps_1,_zz_decoder_op_effect_keeps_2}}}}}}}}}}}}}}}};
  assign _zz_decoder_op_effect_subtracts = {16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{16'h0,{_zz_decoder_op_effect_subtracts_1,_zz_decoder_op_effect_subtracts_2}}}}}}}}}}}}}}}};
  assign _zz_io_ops_payload_port_lines = _zz_io_ops_payload_address[114 : 96];
  assign _zz_decoder_op_hasDestination = is_AND;
  assign _zz_decoder_op_hasDestination_1 = {is_XOR,{is_LOADX,{is_LOAD,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{is_INVP,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{_zz_decoder_op_hasDestination_2,_zz_decoder_op_hasDestination_3}}}}}}}}}}};
  assign _zz_decoder_op_hasDestination_2 = is_MULP_R_SQR;
  assign _zz_decoder_op_hasDestination_3 = {is_MOV,{is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}}}}};
  assign _zz_decoder_op_sources_a_1 = is_STOREX;
  assign _zz_decoder_op_sources_a_2 = is_STORE;
  assign _zz_decoder_op_sources_readsA = is_SHL8;
  assign _zz_decoder_op_sources_readsA_1 = {is_SHR,{is_SHL,{is_SUB,{is_ADD,{is_AND,{is_XOR,{is_SHIFTBIT,{is_XORBIT,{is_BIT,{is_LT,{_zz_decoder_op_sources_readsA_2,_zz_decoder_op_sources_readsA_3}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsA_2 = is_EQ;
  assign _zz_decoder_op_sources_readsA_3 = {is_STOREX,{is_STORE,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{is_INVP,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{_zz_decoder_op_sources_readsA_4,_zz_decoder_op_sources_readsA_5}}}}}}}}}}};
  assign _zz_decoder_op_sources_readsA_4 = is_MOV;
  assign _zz_decoder_op_sources_readsA_5 = {is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}}}};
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
  assign _zz_decoder_op_control_illegal = is_TAG;
  assign _zz_decoder_op_control_illegal_1 = {is_DECRYPT,{is_ENCRYPT,{is_ASSOCIATE,{is_AEAD,{is_SQUEEZE,{is_ABSORB,{is_XOF_ROOT,{is_XOF,{is_MASK,{is_BSWAP,{_zz_decoder_op_control_illegal_2,_zz_decoder_op_control_illegal_3}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_2 = is_SHR8;
  assign _zz_decoder_op_control_illegal_3 = {is_SHL8,{is_SHR,{is_SHL,{is_SUB,{is_ADD,{is_AND,{is_XOR,{is_ENDLOOP,{is_LOOP,{is_BF,{is_BT,{_zz_decoder_op_control_illegal_4,_zz_decoder_op_control_illegal_5}}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_4 = is_CALL;
  assign _zz_decoder_op_control_illegal_5 = {is_JMP,{is_FAIL,{is_HALT,{is_RET,{is_ADDX,{is_SETX,{is_ADDPTR,{is_SETPTR,{is_SHIFTBIT,{is_XORBIT,{_zz_decoder_op_control_illegal_6,_zz_decoder_op_control_illegal_7}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_6 = is_BIT;
  assign _zz_decoder_op_control_illegal_7 = {is_LT,{is_EQ,{is_STOREX,{is_LOADX,{is_STORE,{is_LOAD,{is_SEL,{is_MUL_PRV_KEY,{is_INVN,{is_INVP,{_zz_decoder_op_control_illegal_8,_zz_decoder_op_control_illegal_9}}}}}}}}}}};
  assign _zz_decoder_op_control_illegal_8 = is_MUL_PRE_INVN;
  assign _zz_decoder_op_control_illegal_9 = {is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MOV,{is_MUL_CNST,{is_MULN,{is_SUBN,{is_ADDN,{is_MULP,{is_SUBP,is_ADDP}}}}}}}}}};
  assign _zz__zz_held = op_control_fails;
  assign _zz__zz_held_1 = {op_control_halts,{op_control_endsLoop,{op_control_loops,{_zz__zz_held_2,_zz__zz_held_3}}}};
  assign _zz__zz_held_4 = op_effect_setsIndex;
  assign _zz__zz_held_5 = {op_effect_addsPointer,{op_effect_setsPointer,{op_effect_bitIntoIndex,{_zz__zz_held_6,_zz__zz_held_7}}}};
  assign _zz__zz_held_10 = {op_sources_modulus_n,op_sources_modulus_p};
  assign _zz__zz_held_11 = {op_sources_selects,{op_sources_slot,{op_sources_readsSlot,{_zz__zz_held_12,_zz__zz_held_13}}}};
  assign _zz__zz_held_14 = op_address;
  assign _zz__zz_held_2 = op_control_returns;
  assign _zz__zz_held_3 = {op_control_calls,{op_control_jumpsIfClear,op_control_jumpsIfSet}};
  assign _zz__zz_held_6 = op_effect_bitXorFlag;
  assign _zz__zz_held_7 = {op_effect_bitToFlag,{op_effect_testsLess,{op_effect_testsEqual,{op_effect_squarings,{op_effect_accumulates,{_zz__zz_held_8,_zz__zz_held_9}}}}}};
  assign _zz__zz_held_12 = op_sources_readsB;
  assign _zz__zz_held_13 = {op_sources_readsA,{op_sources_b,op_sources_a}};
  assign _zz__zz_held_8 = op_effect_inverts;
  assign _zz__zz_held_9 = {op_effect_multiplies,{op_effect_subtracts,{op_effect_stores,{op_effect_loads,{op_effect_keepsPower,{op_effect_keeps,{op_effect_last,{op_effect_writesRegister,op_effect_rd}}}}}}}};
  always @(posedge clk) begin
    if(io_write_valid) begin
      code[_zz_code_port] <= stored;
    end
  end

  always @(posedge clk) begin
    if(read_advances) begin
      code_spinal_port1 <= code[_zz_read_word_1];
    end
  end

  assign stored = {(^io_write_payload_word),io_write_payload_word};
  assign read_next = (io_redirect_valid ? io_redirect_payload : _zz_read_next);
  assign read_advances = (fetches || io_redirect_valid);
  assign _zz_read_word = read_next;
  assign read_word = code_spinal_port1;
  assign instruction = fetched_word[18 : 0];
  assign is_ADDP = (((instruction & 19'h78000) == 19'h08000) && (! fetched_beyondCode));
  assign is_SUBP = (((instruction & 19'h78000) == 19'h10000) && (! fetched_beyondCode));
  assign is_MULP = (((instruction & 19'h78000) == 19'h18000) && (! fetched_beyondCode));
  assign is_ADDN = (((instruction & 19'h78000) == 19'h20000) && (! fetched_beyondCode));
  assign is_SUBN = (((instruction & 19'h78000) == 19'h28000) && (! fetched_beyondCode));
  assign is_MULN = (((instruction & 19'h78000) == 19'h30000) && (! fetched_beyondCode));
  assign is_MUL_CNST = (((instruction & 19'h78000) == 19'h38000) && (! fetched_beyondCode));
  assign is_MOV = (((instruction & 19'h7801f) == 19'h40000) && (! fetched_beyondCode));
  assign is_MULP_R_SQR = (((instruction & 19'h7801f) == 19'h40002) && (! fetched_beyondCode));
  assign is_MULN_R_SQR = (((instruction & 19'h7801f) == 19'h40003) && (! fetched_beyondCode));
  assign is_MUL_PRE_INVP = (((instruction & 19'h7801f) == 19'h40004) && (! fetched_beyondCode));
  assign is_MUL_PRE_INVN = (((instruction & 19'h7801f) == 19'h40005) && (! fetched_beyondCode));
  assign is_INVP = (((instruction & 19'h7801f) == 19'h40006) && (! fetched_beyondCode));
  assign is_INVN = (((instruction & 19'h7801f) == 19'h40007) && (! fetched_beyondCode));
  assign is_MUL_PRV_KEY = (((instruction & 19'h7801f) == 19'h40009) && (! fetched_beyondCode));
  assign is_SEL = (((instruction & 19'h78000) == 19'h48000) && (! fetched_beyondCode));
  assign is_LOAD = (((instruction & 19'h78000) == 19'h50000) && (! fetched_beyondCode));
  assign is_STORE = (((instruction & 19'h78000) == 19'h58000) && (! fetched_beyondCode));
  assign is_LOADX = (((instruction & 19'h78200) == 19'h60000) && (! fetched_beyondCode));
  assign is_STOREX = (((instruction & 19'h78200) == 19'h60200) && (! fetched_beyondCode));
  assign is_EQ = (((instruction & 19'h7fc00) == 19'h68000) && (! fetched_beyondCode));
  assign is_LT = (((instruction & 19'h7fc00) == 19'h68400) && (! fetched_beyondCode));
  assign is_BIT = (((instruction & 19'h7fc00) == 19'h69000) && (! fetched_beyondCode));
  assign is_XORBIT = (((instruction & 19'h7fc00) == 19'h69400) && (! fetched_beyondCode));
  assign is_SHIFTBIT = (((instruction & 19'h7fc00) == 19'h69800) && (! fetched_beyondCode));
  assign is_SETPTR = (((instruction & 19'h7fc00) == 19'h6a000) && (! fetched_beyondCode));
  assign is_ADDPTR = (((instruction & 19'h7fc00) == 19'h6a400) && (! fetched_beyondCode));
  assign is_SETX = (((instruction & 19'h7fc00) == 19'h6a800) && (! fetched_beyondCode));
  assign is_ADDX = (((instruction & 19'h7fc00) == 19'h6ac00) && (! fetched_beyondCode));
  assign is_RET = (((instruction & 19'h7ffff) == 19'h6c000) && (! fetched_beyondCode));
  assign is_HALT = (((instruction & 19'h7ffff) == 19'h6c400) && (! fetched_beyondCode));
  assign is_FAIL = (((instruction & 19'h7fc00) == 19'h6c800) && (! fetched_beyondCode));
  assign is_JMP = (((instruction & 19'h7e000) == 19'h70000) && (! fetched_beyondCode));
  assign is_CALL = (((instruction & 19'h7e000) == 19'h72000) && (! fetched_beyondCode));
  assign is_BT = (((instruction & 19'h7e000) == 19'h74000) && (! fetched_beyondCode));
  assign is_BF = (((instruction & 19'h7e000) == 19'h76000) && (! fetched_beyondCode));
  assign is_LOOP = (((instruction & 19'h7fc00) == 19'h78000) && (! fetched_beyondCode));
  assign is_ENDLOOP = (((instruction & 19'h7e000) == 19'h7a000) && (! fetched_beyondCode));
  assign is_XOR = (((instruction & 19'h7801f) == 19'h40010) && (! fetched_beyondCode));
  assign is_AND = (((instruction & 19'h7801f) == 19'h40011) && (! fetched_beyondCode));
  assign is_ADD = (((instruction & 19'h7801f) == 19'h40012) && (! fetched_beyondCode));
  assign is_SUB = (((instruction & 19'h7801f) == 19'h40013) && (! fetched_beyondCode));
  assign is_SHL = (((instruction & 19'h7801f) == 19'h40014) && (! fetched_beyondCode));
  assign is_SHR = (((instruction & 19'h7801f) == 19'h40015) && (! fetched_beyondCode));
  assign is_SHL8 = (((instruction & 19'h7801f) == 19'h40016) && (! fetched_beyondCode));
  assign is_SHR8 = (((instruction & 19'h7801f) == 19'h40017) && (! fetched_beyondCode));
  assign is_BSWAP = (((instruction & 19'h7801f) == 19'h40018) && (! fetched_beyondCode));
  assign is_MASK = (((instruction & 19'h783ff) == 19'h40001) && (! fetched_beyondCode));
  assign is_XOF = (((instruction & 19'h7ffff) == 19'h40021) && (! fetched_beyondCode));
  assign is_XOF_ROOT = (((instruction & 19'h7ffff) == 19'h40041) && (! fetched_beyondCode));
  assign is_ABSORB = (((instruction & 19'h783ff) == 19'h40061) && (! fetched_beyondCode));
  assign is_SQUEEZE = (((instruction & 19'h7ffff) == 19'h40081) && (! fetched_beyondCode));
  assign is_AEAD = (((instruction & 19'h783ff) == 19'h400a1) && (! fetched_beyondCode));
  assign is_ASSOCIATE = (((instruction & 19'h783ff) == 19'h400c1) && (! fetched_beyondCode));
  assign is_ENCRYPT = (((instruction & 19'h783ff) == 19'h400e1) && (! fetched_beyondCode));
  assign is_DECRYPT = (((instruction & 19'h783ff) == 19'h40101) && (! fetched_beyondCode));
  assign is_TAG = (((instruction & 19'h783ff) == 19'h40121) && (! fetched_beyondCode));
  assign is_TAKE = (((instruction & 19'h783ff) == 19'h40008) && (! fetched_beyondCode));
  assign is_SHA256 = (((instruction & 19'h7ffff) == 19'h40201) && (! fetched_beyondCode));
  assign is_SHA512 = (((instruction & 19'h7ffff) == 19'h40221) && (! fetched_beyondCode));
  assign is_HASH = (((instruction & 19'h783ff) == 19'h40241) && (! fetched_beyondCode));
  assign is_HASH_END = (((instruction & 19'h7ffff) == 19'h40261) && (! fetched_beyondCode));
  assign is_MESSAGE = (((instruction & 19'h7ffff) == 19'h40281) && (! fetched_beyondCode));
  assign is_DIGEST = (((instruction & 19'h783ff) == 19'h40208) && (! fetched_beyondCode));
  assign is_GATHER = (((instruction & 19'h7ffff) == 19'h40301) && (! fetched_beyondCode));
  assign is_ENTROPY = (((instruction & 19'h783ff) == 19'h40308) && (! fetched_beyondCode));
  assign decoder_expands = (|is_MUL_CNST);
  assign decoder_op_address = fetched_address;
  assign decoder_op_word = instruction;
  assign decoder_op_hasDestination = (|{is_ENTROPY,{is_DIGEST,{is_TAKE,{is_BSWAP,{is_SHR8,{is_SHL8,{is_SHR,{is_SHL,{is_SUB,{is_ADD,{_zz_decoder_op_hasDestination,_zz_decoder_op_hasDestination_1}}}}}}}}}}});
  assign decoder_op_readsFlag = (|{is_BF,{is_BT,is_SEL}});
  assign decoder_op_indexed = (|{is_STOREX,is_LOADX});
  assign _zz_decoder_op_sources_a = (fetched_rdIsWritten ? instruction[14 : 10] : instruction[9 : 5]);
  always @(*) begin
    decoder_op_sources_a = ((|{is_HASH,{is_TAG,{is_DECRYPT,{is_ENCRYPT,{is_ASSOCIATE,{is_AEAD,{is_ABSORB,{is_MASK,{_zz_decoder_op_sources_a_1,_zz_decoder_op_sources_a_2}}}}}}}}}) ? instruction[14 : 10] : _zz_decoder_op_sources_a);
    if(_zz_3) begin
      decoder_op_sources_a = instruction[14 : 10];
    end
  end

  always @(*) begin
    decoder_op_sources_b = (decoder_expands ? _zz_decoder_op_sources_a : instruction[4 : 0]);
    if((_zz_3 || (|is_SHL))) begin
      decoder_op_sources_b = instruction[9 : 5];
    end
  end

  assign decoder_op_sources_readsA = (|{is_HASH,{is_TAG,{is_DECRYPT,{is_ENCRYPT,{is_ASSOCIATE,{is_AEAD,{is_ABSORB,{is_MASK,{is_BSWAP,{is_SHR8,{_zz_decoder_op_sources_readsA,_zz_decoder_op_sources_readsA_1}}}}}}}}}}});
  always @(*) begin
    decoder_op_sources_readsB = (((|{is_LT,{is_EQ,{is_SEL,{is_MULN,{is_SUBN,{_zz_decoder_op_sources_readsB,_zz_decoder_op_sources_readsB_1}}}}}}) || (decoder_expands && _zz_decoder_op_sources_readsB_2[{instruction[4 : 0],fetched_step}])) || 1'b0);
    if((_zz_3 || (|is_SHL))) begin
      decoder_op_sources_readsB = 1'b1;
    end
  end

  assign _zz_3 = (|{is_SUB,{is_ADD,{is_AND,is_XOR}}});
  assign decoder_op_sources_readsSlot = ((|{is_MUL_PRV_KEY,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,is_MULP_R_SQR}}}}) || (decoder_expands && _zz_decoder_op_sources_readsSlot[{instruction[4 : 0],fetched_step}]));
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
  assign decoder_op_effect_rd = instruction[14 : 10];
  assign decoder_op_effect_writesRegister = ((decoder_op_hasDestination && (! decoder_op_effect_keeps)) && (! (1'b1 && (decoder_op_effect_multiplies || decoder_op_effect_inverts))));
  assign decoder_op_effect_last = (! (decoder_expands && _zz_decoder_op_effect_last[{instruction[4 : 0],fetched_step}]));
  assign decoder_op_effect_keeps = (decoder_expands && _zz_decoder_op_effect_keeps[{instruction[4 : 0],fetched_step}]);
  assign decoder_op_effect_keepsPower = 1'b0;
  assign decoder_op_effect_loads = (|{is_LOADX,is_LOAD});
  assign decoder_op_effect_stores = (|{is_STOREX,is_STORE});
  assign decoder_op_effect_subtracts = ((|{is_SUB,{is_LT,{is_EQ,{is_SUBN,is_SUBP}}}}) || (decoder_expands && _zz_decoder_op_effect_subtracts[{instruction[4 : 0],fetched_step}]));
  assign decoder_op_effect_multiplies = (((|{is_MUL_PRV_KEY,{is_MUL_PRE_INVN,{is_MUL_PRE_INVP,{is_MULN_R_SQR,{is_MULP_R_SQR,{is_MULN,is_MULP}}}}}}) || 1'b0) || 1'b0);
  assign decoder_op_effect_inverts = (|{is_INVN,is_INVP});
  assign decoder_op_effect_accumulates = (|{is_SUB,{is_ADD,{is_AND,is_XOR}}});
  assign _zz_4 = zz_decoder_op_effect_squarings(1'b0);
  always @(*) decoder_op_effect_squarings = _zz_4;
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
  assign decoder_op_control_illegal = (! (|{is_ENTROPY,{is_GATHER,{is_DIGEST,{is_MESSAGE,{is_HASH_END,{is_HASH,{is_SHA512,{is_SHA256,{is_TAKE,{_zz_decoder_op_control_illegal,_zz_decoder_op_control_illegal_1}}}}}}}}}}));
  assign decoder_op_control_beyondCode = fetched_beyondCode;
  assign decoder_op_logic_valid = (|{(|is_AND),{(|is_XOR),{(|is_BSWAP),{(|is_SHL8),{(|is_SHR8),(|is_SHR)}}}}});
  assign _zz_decoder_op_logic_function = (|is_BSWAP);
  assign _zz_decoder_op_logic_function_1 = (|is_AND);
  assign _zz_decoder_op_logic_function_2 = (((|is_SHR8) || _zz_decoder_op_logic_function) || _zz_decoder_op_logic_function_1);
  assign _zz_decoder_op_logic_function_3 = ((|is_SHL8) || _zz_decoder_op_logic_function);
  assign _zz_decoder_op_logic_function_4 = ((|is_XOR) || _zz_decoder_op_logic_function_1);
  assign decoder_op_logic_function = {_zz_decoder_op_logic_function_4,{_zz_decoder_op_logic_function_3,_zz_decoder_op_logic_function_2}};
  always @(*) begin
    decoder_op_port_lines[0] = (|is_MASK);
    decoder_op_port_lines[1] = (|is_XOF);
    decoder_op_port_lines[2] = (|is_XOF_ROOT);
    decoder_op_port_lines[3] = (|is_ABSORB);
    decoder_op_port_lines[4] = (|is_SQUEEZE);
    decoder_op_port_lines[5] = (|is_AEAD);
    decoder_op_port_lines[6] = (|is_ASSOCIATE);
    decoder_op_port_lines[7] = (|is_ENCRYPT);
    decoder_op_port_lines[8] = (|is_DECRYPT);
    decoder_op_port_lines[9] = (|is_TAG);
    decoder_op_port_lines[10] = (|is_TAKE);
    decoder_op_port_lines[11] = (|is_SHA256);
    decoder_op_port_lines[12] = (|is_SHA512);
    decoder_op_port_lines[13] = (|is_HASH);
    decoder_op_port_lines[14] = (|is_HASH_END);
    decoder_op_port_lines[15] = (|is_MESSAGE);
    decoder_op_port_lines[16] = (|is_DIGEST);
    decoder_op_port_lines[17] = (|is_GATHER);
    decoder_op_port_lines[18] = (|is_ENTROPY);
  end

  assign decodes = (io_ops_ready || (! io_ops_valid));
  assign io_ops_valid = _zz_io_ops_valid;
  assign op_address = decoder_op_address;
  assign op_word = decoder_op_word;
  always @(*) begin
    op_sources_a = decoder_op_sources_a;
    if((! decoder_op_sources_readsA)) begin
      op_sources_a = 5'h0;
    end
  end

  always @(*) begin
    op_sources_b = decoder_op_sources_b;
    if((! decoder_op_sources_readsB)) begin
      op_sources_b = 5'h0;
    end
  end

  assign op_sources_readsA = decoder_op_sources_readsA;
  assign op_sources_readsB = decoder_op_sources_readsB;
  assign op_sources_readsSlot = decoder_op_sources_readsSlot;
  assign op_sources_slot = decoder_op_sources_slot;
  assign op_sources_selects = decoder_op_sources_selects;
  assign op_sources_modulus_p = decoder_op_sources_modulus_p;
  assign op_sources_modulus_n = decoder_op_sources_modulus_n;
  assign op_effect_rd = decoder_op_effect_rd;
  assign op_effect_writesRegister = decoder_op_effect_writesRegister;
  assign op_effect_last = decoder_op_effect_last;
  assign op_effect_keeps = decoder_op_effect_keeps;
  assign op_effect_keepsPower = decoder_op_effect_keepsPower;
  assign op_effect_loads = decoder_op_effect_loads;
  assign op_effect_stores = decoder_op_effect_stores;
  assign op_effect_subtracts = decoder_op_effect_subtracts;
  assign op_effect_multiplies = decoder_op_effect_multiplies;
  assign op_effect_inverts = decoder_op_effect_inverts;
  assign op_effect_accumulates = decoder_op_effect_accumulates;
  assign op_effect_squarings = decoder_op_effect_squarings;
  assign op_effect_testsEqual = decoder_op_effect_testsEqual;
  assign op_effect_testsLess = decoder_op_effect_testsLess;
  assign op_effect_bitToFlag = decoder_op_effect_bitToFlag;
  assign op_effect_bitXorFlag = decoder_op_effect_bitXorFlag;
  assign op_effect_bitIntoIndex = decoder_op_effect_bitIntoIndex;
  assign op_effect_setsPointer = decoder_op_effect_setsPointer;
  assign op_effect_addsPointer = decoder_op_effect_addsPointer;
  assign op_effect_setsIndex = decoder_op_effect_setsIndex;
  assign op_effect_addsIndex = decoder_op_effect_addsIndex;
  assign op_control_jumpsIfSet = decoder_op_control_jumpsIfSet;
  assign op_control_jumpsIfClear = decoder_op_control_jumpsIfClear;
  assign op_control_calls = decoder_op_control_calls;
  assign op_control_returns = decoder_op_control_returns;
  assign op_control_loops = decoder_op_control_loops;
  assign op_control_endsLoop = decoder_op_control_endsLoop;
  assign op_control_halts = decoder_op_control_halts;
  assign op_control_fails = decoder_op_control_fails;
  assign op_control_beyondCode = decoder_op_control_beyondCode;
  assign op_control_illegal = decoder_op_control_illegal;
  assign op_hasDestination = decoder_op_hasDestination;
  assign op_readsFlag = decoder_op_readsFlag;
  assign op_indexed = decoder_op_indexed;
  assign op_logic_valid = decoder_op_logic_valid;
  assign op_logic_function = decoder_op_logic_function;
  assign op_port_lines = decoder_op_port_lines;
  assign _zz_held = {op_port_lines,{{op_logic_function,op_logic_valid},{op_indexed,{op_readsFlag,{op_hasDestination,{{op_control_illegal,{op_control_beyondCode,{_zz__zz_held,_zz__zz_held_1}}},{{op_effect_addsIndex,{_zz__zz_held_4,_zz__zz_held_5}},{{_zz__zz_held_10,_zz__zz_held_11},{op_word,_zz__zz_held_14}}}}}}}}};
  assign _zz_io_ops_payload_address = held[114 : 0];
  assign io_ops_payload_address = _zz_io_ops_payload_address[13 : 0];
  assign io_ops_payload_word = _zz_io_ops_payload_address[32 : 14];
  assign _zz_io_ops_payload_sources_a = _zz_io_ops_payload_address[52 : 33];
  assign io_ops_payload_sources_a = _zz_io_ops_payload_sources_a[4 : 0];
  assign io_ops_payload_sources_b = _zz_io_ops_payload_sources_a[9 : 5];
  assign io_ops_payload_sources_readsA = _zz_io_ops_payload_sources_a[10];
  assign io_ops_payload_sources_readsB = _zz_io_ops_payload_sources_a[11];
  assign io_ops_payload_sources_readsSlot = _zz_io_ops_payload_sources_a[12];
  assign io_ops_payload_sources_slot = _zz_io_ops_payload_sources_a[16 : 13];
  assign io_ops_payload_sources_selects = _zz_io_ops_payload_sources_a[17];
  assign _zz_io_ops_payload_sources_modulus_p = _zz_io_ops_payload_sources_a[19 : 18];
  assign io_ops_payload_sources_modulus_p = _zz_io_ops_payload_sources_modulus_p[0];
  assign io_ops_payload_sources_modulus_n = _zz_io_ops_payload_sources_modulus_p[1];
  assign _zz_io_ops_payload_effect_rd = _zz_io_ops_payload_address[78 : 53];
  assign io_ops_payload_effect_rd = _zz_io_ops_payload_effect_rd[4 : 0];
  assign io_ops_payload_effect_writesRegister = _zz_io_ops_payload_effect_rd[5];
  assign io_ops_payload_effect_last = _zz_io_ops_payload_effect_rd[6];
  assign io_ops_payload_effect_keeps = _zz_io_ops_payload_effect_rd[7];
  assign io_ops_payload_effect_keepsPower = _zz_io_ops_payload_effect_rd[8];
  assign io_ops_payload_effect_loads = _zz_io_ops_payload_effect_rd[9];
  assign io_ops_payload_effect_stores = _zz_io_ops_payload_effect_rd[10];
  assign io_ops_payload_effect_subtracts = _zz_io_ops_payload_effect_rd[11];
  assign io_ops_payload_effect_multiplies = _zz_io_ops_payload_effect_rd[12];
  assign io_ops_payload_effect_inverts = _zz_io_ops_payload_effect_rd[13];
  assign io_ops_payload_effect_accumulates = _zz_io_ops_payload_effect_rd[14];
  assign io_ops_payload_effect_squarings = _zz_io_ops_payload_effect_rd[16 : 15];
  assign io_ops_payload_effect_testsEqual = _zz_io_ops_payload_effect_rd[17];
  assign io_ops_payload_effect_testsLess = _zz_io_ops_payload_effect_rd[18];
  assign io_ops_payload_effect_bitToFlag = _zz_io_ops_payload_effect_rd[19];
  assign io_ops_payload_effect_bitXorFlag = _zz_io_ops_payload_effect_rd[20];
  assign io_ops_payload_effect_bitIntoIndex = _zz_io_ops_payload_effect_rd[21];
  assign io_ops_payload_effect_setsPointer = _zz_io_ops_payload_effect_rd[22];
  assign io_ops_payload_effect_addsPointer = _zz_io_ops_payload_effect_rd[23];
  assign io_ops_payload_effect_setsIndex = _zz_io_ops_payload_effect_rd[24];
  assign io_ops_payload_effect_addsIndex = _zz_io_ops_payload_effect_rd[25];
  assign _zz_io_ops_payload_control_jumpsIfSet = _zz_io_ops_payload_address[88 : 79];
  assign io_ops_payload_control_jumpsIfSet = _zz_io_ops_payload_control_jumpsIfSet[0];
  assign io_ops_payload_control_jumpsIfClear = _zz_io_ops_payload_control_jumpsIfSet[1];
  assign io_ops_payload_control_calls = _zz_io_ops_payload_control_jumpsIfSet[2];
  assign io_ops_payload_control_returns = _zz_io_ops_payload_control_jumpsIfSet[3];
  assign io_ops_payload_control_loops = _zz_io_ops_payload_control_jumpsIfSet[4];
  assign io_ops_payload_control_endsLoop = _zz_io_ops_payload_control_jumpsIfSet[5];
  assign io_ops_payload_control_halts = _zz_io_ops_payload_control_jumpsIfSet[6];
  assign io_ops_payload_control_fails = _zz_io_ops_payload_control_jumpsIfSet[7];
  assign io_ops_payload_control_beyondCode = _zz_io_ops_payload_control_jumpsIfSet[8];
  assign io_ops_payload_control_illegal = _zz_io_ops_payload_control_jumpsIfSet[9];
  assign io_ops_payload_hasDestination = _zz_io_ops_payload_address[89];
  assign io_ops_payload_readsFlag = _zz_io_ops_payload_address[90];
  assign io_ops_payload_indexed = _zz_io_ops_payload_address[91];
  assign _zz_io_ops_payload_logic_valid = _zz_io_ops_payload_address[95 : 92];
  assign io_ops_payload_logic_valid = _zz_io_ops_payload_logic_valid[0];
  assign io_ops_payload_logic_function = _zz_io_ops_payload_logic_valid[3 : 1];
  assign io_ops_payload_port_lines = _zz_io_ops_payload_port_lines[18 : 0];
  assign io_alarm = (|{_zz_io_alarm_1,_zz_io_alarm});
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
      held <= {(^_zz_held),_zz_held};
    end
    if((decodes && ((! fetched_valid) || io_redirect_valid))) begin
      held <= 116'h0;
    end
    _zz_io_alarm <= (io_running && (^held));
    _zz_io_alarm_1 <= (io_running && ((fetched_valid && (! fetched_beyondCode)) && (^fetched_word)));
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

module ecc19_vault_Loader (
  input  wire          io_copying,
  input  wire [13:0]   io_sizes_codeEnd,
  input  wire [10:0]   io_sizes_constantEnd,
  input  wire [10:0]   io_sizes_inputEnd,
  input  wire [10:0]   io_sizes_scratchEnd,
  input  wire [10:0]   io_sizes_dataEnd,
  input  wire [2:0]    io_grains,
  output wire [1:0]    io_part,
  output reg  [13:0]   io_position,
  output wire          io_placement_header,
  output wire          io_placement_slot,
  output wire          io_placement_code,
  output wire          io_placement_constant,
  output wire          io_placement_summary,
  output reg  [13:0]   io_placement_item,
  output reg  [2:0]    io_placement_limb,
  output wire          io_done,
  input  wire          clk,
  input  wire          reset
);
  localparam Part_File_1 = 2'd0;
  localparam Part_Entries = 2'd1;
  localparam Part_Summary = 2'd2;

  wire       [13:0]   _zz_items;
  wire       [13:0]   _zz_items_1;
  wire       [13:0]   _zz_items_2;
  wire       [13:0]   _zz_items_3;
  wire       [3:0]    _zz_itemIsOver;
  wire       [3:0]    _zz_itemIsOver_1;
  wire       [1:0]    _zz_itemIsOver_2;
  wire       [3:0]    stages_0_1;
  wire       [3:0]    stages_1_1;
  wire       [2:0]    stages_4_1;
  reg        [5:0]    stage;
  reg        [1:0]    beat;
  wire       [13:0]   items;
  reg                 stageIsOver;
  reg                 itemIsOver;
  wire                steps;
  wire       [1:0]    _zz_io_part;
  `ifndef SYNTHESIS
  reg [55:0] _zz_io_part_string;
  `endif


  assign _zz_items = {10'd0, stages_0_1};
  assign _zz_items_1 = {10'd0, stages_1_1};
  assign _zz_items_2 = {3'd0, io_sizes_constantEnd};
  assign _zz_items_3 = {11'd0, stages_4_1};
  assign _zz_itemIsOver = ({1'b0,io_placement_limb} + _zz_itemIsOver_1);
  assign _zz_itemIsOver_2 = {1'b0,1'b1};
  assign _zz_itemIsOver_1 = {2'd0, _zz_itemIsOver_2};
  `ifndef SYNTHESIS
  always @(*) begin
    case(_zz_io_part)
      Part_File_1 : _zz_io_part_string = "File_1 ";
      Part_Entries : _zz_io_part_string = "Entries";
      Part_Summary : _zz_io_part_string = "Summary";
      default : _zz_io_part_string = "???????";
    endcase
  end
  `endif

  assign stages_0_1 = 4'b1010;
  assign stages_1_1 = 4'b1000;
  assign stages_4_1 = 3'b100;
  assign items = (((((stage[0] ? _zz_items : 14'h0) | (stage[1] ? _zz_items_1 : 14'h0)) | (stage[2] ? io_sizes_codeEnd : 14'h0)) | (stage[3] ? _zz_items_2 : 14'h0)) | (stage[4] ? _zz_items_3 : 14'h0));
  assign steps = ((io_copying && (beat == 2'b11)) && (! stage[5]));
  assign io_placement_header = ((steps && (! stageIsOver)) && stage[0]);
  assign io_placement_slot = ((steps && (! stageIsOver)) && stage[1]);
  assign io_placement_code = ((steps && (! stageIsOver)) && stage[2]);
  assign io_placement_constant = ((steps && (! stageIsOver)) && stage[3]);
  assign io_placement_summary = ((steps && (! stageIsOver)) && stage[4]);
  assign _zz_io_part = (stage[4] ? Part_Summary : Part_File_1);
  assign io_part = _zz_io_part;
  assign io_done = (io_copying && stage[5]);
  always @(posedge clk) begin
    stageIsOver <= (io_placement_item == items);
    itemIsOver <= (((! stage[1]) && (! stage[3])) || (_zz_itemIsOver == {io_grains,1'b0}));
    beat <= (beat + 2'b01);
    if((steps && stageIsOver)) begin
      stage <= (stage <<< 1);
      io_placement_item <= 14'h0;
      if(stage[3]) begin
        io_position <= 14'h0;
      end
    end
    if((steps && (! stageIsOver))) begin
      io_position <= (io_position + 14'h0001);
      io_placement_limb <= (io_placement_limb + 3'b001);
      if(itemIsOver) begin
        io_placement_item <= (io_placement_item + 14'h0001);
        io_placement_limb <= 3'b000;
      end
    end
    if((! io_copying)) begin
      stage <= 6'h01;
      beat <= 2'b00;
      io_placement_item <= 14'h0;
      io_placement_limb <= 3'b000;
      io_position <= 14'h0;
    end
  end


endmodule

module ecc19_vault_Supervisor (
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
  output wire          io_copying,
  input  wire          io_copied,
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
  assign io_report_busy = ((sweeping || io_running) || io_report_loading);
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
    if((! io_report_loaded)) begin
      io_wiped_payload_slot_payload = register_1[3:0];
    end
  end

  assign io_wiped_payload_data_valid = dataLeft;
  assign io_wiped_payload_data_payload = address;
  assign io_copying = (io_report_loading && (! sweeping));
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
      if((io_copied && (! io_commands_wipe))) begin
        io_report_loading <= 1'b0;
        io_report_loaded <= 1'b1;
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

module ecc19_vault_MessageIntake (
  input  wire          io_running,
  input  wire          io_begins,
  input  wire          io_hashIsOpen,
  input  wire          io_xofIsOpen,
  input  wire          io_limb_valid,
  input  wire [4:0]    io_limb_payload_address,
  input  wire [31:0]   io_limb_payload_data,
  input  wire          io_piece_valid,
  input  wire [7:0]    io_piece_payload,
  output reg           io_hungry,
  output reg           io_toHash_valid,
  input  wire          io_toHash_ready,
  output wire [63:0]   io_toHash_payload_bytes,
  output wire          io_toHash_payload_last,
  output wire [2:0]    io_toHash_payload_count,
  output reg           io_toXof_valid,
  input  wire          io_toXof_ready,
  output wire [63:0]   io_toXof_payload_bytes,
  output wire          io_toXof_payload_last,
  output wire [2:0]    io_toXof_payload_count,
  output wire          io_busy,
  input  wire          clk,
  input  wire          reset
);

  wire       [31:0]   buffer_0_spinal_port1;
  wire       [31:0]   buffer_1_spinal_port1;
  wire       [3:0]    _zz_buffer_0_port;
  wire       [31:0]   _zz_buffer_0_port_1;
  wire                _zz_buffer_0_port_2;
  wire       [3:0]    _zz_buffer_1_port;
  wire       [31:0]   _zz_buffer_1_port_1;
  wire                _zz_buffer_1_port_2;
  wire       [4:0]    _zz_before_1;
  wire       [4:0]    _zz_atMark;
  wire                _zz_lane_bytes_3;
  wire                _zz_lane_bytes_4;
  wire                _zz_lane_bytes_5;
  wire                _zz_lane_bytes_6;
  wire       [7:0]    _zz_lane_bytes_7;
  wire       [7:0]    _zz_lane_bytes_8;
  wire                _zz_lane_bytes_9;
  wire       [7:0]    _zz_lane_bytes_10;
  wire       [7:0]    _zz_lane_bytes_11;
  wire       [7:0]    _zz_lane_bytes_12;
  wire                _zz_lane_bytes_13;
  wire       [7:0]    _zz_lane_bytes_14;
  wire       [2:0]    _zz_lane_bytes_15;
  wire       [7:0]    _zz_lane_bytes_16;
  wire                _zz_lane_bytes_17;
  wire                _zz_lane_bytes_18;
  wire                _zz_lane_bytes_19;
  wire       [31:0]   _zz_lane_bytes_20;
  wire                _zz_lane_bytes_21;
  wire                _zz_lane_bytes_22;
  wire       [7:0]    _zz_lane_bytes_23;
  wire       [7:0]    _zz_lane_bytes_24;
  wire                _zz_lane_bytes_25;
  wire       [2:0]    _zz_lane_bytes_26;
  wire       [7:0]    _zz_lane_bytes_27;
  wire       [7:0]    _zz_lane_bytes_28;
  wire       [7:0]    _zz_lane_bytes_29;
  wire                _zz_lane_bytes_30;
  wire       [7:0]    _zz_lane_bytes_31;
  wire                _zz_lane_bytes_32;
  wire       [7:0]    _zz_lane_bytes_33;
  wire                _zz_lane_bytes_34;
  wire       [7:0]    _zz_lane_bytes_35;
  wire       [7:0]    _zz_lane_bytes_36;
  wire                _zz_lane_bytes_37;
  wire       [7:0]    _zz_lane_bytes_38;
  wire       [7:0]    _zz_lane_bytes_39;
  wire       [7:0]    _zz_lane_bytes_40;
  wire                _zz_lane_bytes_41;
  wire       [7:0]    _zz_lane_bytes_42;
  wire       [7:0]    _zz_lane_bytes_43;
  wire                _zz_lane_bytes_44;
  wire       [7:0]    _zz_lane_bytes_45;
  wire       [7:0]    _zz_lane_bytes_46;
  wire       [2:0]    _zz_io_toXof_valid;
  wire       [1:0]    _zz_io_toXof_valid_1;
  reg                 walking;
  reg        [3:0]    index;
  wire                io_toHash_isFree;
  wire                io_toXof_isFree;
  wire                steps;
  reg        [7:0]    count;
  reg                 feedsHash;
  reg                 feedsXof;
  reg        [63:0]   lane_bytes;
  reg                 lane_last;
  reg        [2:0]    lane_count;
  wire       [4:0]    markLane;
  wire       [2:0]    markByte;
  wire                before_1;
  wire                atMark;
  wire       [63:0]   _zz_lane_bytes;
  wire       [7:0]    _zz_lane_bytes_1;
  wire       [67:0]   _zz_lane_bytes_2;
  (* ram_style = "distributed" *) reg [31:0] buffer_0 [0:15];
  (* ram_style = "distributed" *) reg [31:0] buffer_1 [0:15];

  assign _zz_before_1 = {1'd0, index};
  assign _zz_atMark = {1'd0, index};
  assign _zz_io_toXof_valid_1 = index[3 : 2];
  assign _zz_io_toXof_valid = {1'd0, _zz_io_toXof_valid_1};
  assign _zz_buffer_0_port = (walking ? index : io_limb_payload_address[4 : 1]);
  assign _zz_buffer_0_port_1 = ((! walking) ? io_limb_payload_data : 32'h0);
  assign _zz_buffer_0_port_2 = (((io_hungry && io_limb_valid) && (io_limb_payload_address[0] == 1'b0)) || steps);
  assign _zz_buffer_1_port = (walking ? index : io_limb_payload_address[4 : 1]);
  assign _zz_buffer_1_port_1 = ((! walking) ? io_limb_payload_data : 32'h0);
  assign _zz_buffer_1_port_2 = (((io_hungry && io_limb_valid) && (io_limb_payload_address[0] == 1'b1)) || steps);
  assign _zz_lane_bytes_3 = (atMark && (! _zz_lane_bytes_1[0]));
  assign _zz_lane_bytes_4 = (markByte == 3'b000);
  assign _zz_lane_bytes_5 = (before_1 || (atMark && (! _zz_lane_bytes_6)));
  assign _zz_lane_bytes_7 = _zz_lane_bytes[15 : 8];
  assign _zz_lane_bytes_8 = 8'h0;
  assign _zz_lane_bytes_9 = (atMark && (markByte == 3'b001));
  assign _zz_lane_bytes_10 = 8'h80;
  assign _zz_lane_bytes_11 = 8'h0;
  assign _zz_lane_bytes_12 = ((before_1 || (atMark && _zz_lane_bytes_13)) ? _zz_lane_bytes[23 : 16] : 8'h0);
  assign _zz_lane_bytes_14 = ((atMark && (markByte == _zz_lane_bytes_15)) ? 8'h80 : 8'h0);
  assign _zz_lane_bytes_16 = (((before_1 || _zz_lane_bytes_17) ? _zz_lane_bytes[31 : 24] : 8'h0) | ((atMark && _zz_lane_bytes_19) ? 8'h80 : 8'h0));
  assign _zz_lane_bytes_20 = {((_zz_lane_bytes_21 ? _zz_lane_bytes_23 : _zz_lane_bytes_24) | (_zz_lane_bytes_25 ? _zz_lane_bytes_27 : _zz_lane_bytes_28)),{(_zz_lane_bytes_29 | _zz_lane_bytes_31),{_zz_lane_bytes_33,_zz_lane_bytes_40}}};
  assign _zz_lane_bytes_6 = _zz_lane_bytes_1[1];
  assign _zz_lane_bytes_13 = (! _zz_lane_bytes_1[2]);
  assign _zz_lane_bytes_15 = 3'b010;
  assign _zz_lane_bytes_17 = (atMark && (! _zz_lane_bytes_18));
  assign _zz_lane_bytes_19 = (markByte == 3'b011);
  assign _zz_lane_bytes_21 = (before_1 || (atMark && _zz_lane_bytes_22));
  assign _zz_lane_bytes_23 = _zz_lane_bytes[39 : 32];
  assign _zz_lane_bytes_24 = 8'h0;
  assign _zz_lane_bytes_25 = (atMark && (markByte == _zz_lane_bytes_26));
  assign _zz_lane_bytes_27 = 8'h80;
  assign _zz_lane_bytes_28 = 8'h0;
  assign _zz_lane_bytes_29 = ((before_1 || _zz_lane_bytes_30) ? _zz_lane_bytes[47 : 40] : 8'h0);
  assign _zz_lane_bytes_31 = ((atMark && _zz_lane_bytes_32) ? 8'h80 : 8'h0);
  assign _zz_lane_bytes_33 = ((_zz_lane_bytes_34 ? _zz_lane_bytes_35 : _zz_lane_bytes_36) | (_zz_lane_bytes_37 ? _zz_lane_bytes_38 : _zz_lane_bytes_39));
  assign _zz_lane_bytes_40 = ((_zz_lane_bytes_41 ? _zz_lane_bytes_42 : _zz_lane_bytes_43) | (_zz_lane_bytes_44 ? _zz_lane_bytes_45 : _zz_lane_bytes_46));
  assign _zz_lane_bytes_18 = _zz_lane_bytes_1[3];
  assign _zz_lane_bytes_22 = (! _zz_lane_bytes_1[4]);
  assign _zz_lane_bytes_26 = 3'b100;
  assign _zz_lane_bytes_30 = (atMark && (! _zz_lane_bytes_1[5]));
  assign _zz_lane_bytes_32 = (markByte == 3'b101);
  assign _zz_lane_bytes_34 = (before_1 || (atMark && (! _zz_lane_bytes_1[6])));
  assign _zz_lane_bytes_35 = _zz_lane_bytes[55 : 48];
  assign _zz_lane_bytes_36 = 8'h0;
  assign _zz_lane_bytes_37 = (atMark && (markByte == 3'b110));
  assign _zz_lane_bytes_38 = 8'h80;
  assign _zz_lane_bytes_39 = 8'h0;
  assign _zz_lane_bytes_41 = (before_1 || (atMark && (! _zz_lane_bytes_1[7])));
  assign _zz_lane_bytes_42 = _zz_lane_bytes[63 : 56];
  assign _zz_lane_bytes_43 = 8'h0;
  assign _zz_lane_bytes_44 = (atMark && (markByte == 3'b111));
  assign _zz_lane_bytes_45 = 8'h80;
  assign _zz_lane_bytes_46 = 8'h0;
  always @(posedge clk) begin
    if(_zz_buffer_0_port_2) begin
      buffer_0[_zz_buffer_0_port] <= _zz_buffer_0_port_1;
    end
  end

  assign buffer_0_spinal_port1 = buffer_0[index];
  always @(posedge clk) begin
    if(_zz_buffer_1_port_2) begin
      buffer_1[_zz_buffer_1_port] <= _zz_buffer_1_port_1;
    end
  end

  assign buffer_1_spinal_port1 = buffer_1[index];
  assign io_toHash_isFree = ((! io_toHash_valid) || io_toHash_ready);
  assign io_toXof_isFree = ((! io_toXof_valid) || io_toXof_ready);
  assign steps = ((walking && io_toHash_isFree) && io_toXof_isFree);
  assign markLane = count[7 : 3];
  assign markByte = count[2:0];
  assign before_1 = (_zz_before_1 < markLane);
  assign atMark = (_zz_atMark == markLane);
  assign io_toHash_payload_bytes = lane_bytes;
  assign io_toHash_payload_last = lane_last;
  assign io_toHash_payload_count = lane_count;
  assign io_toXof_payload_bytes = lane_bytes;
  assign io_toXof_payload_last = lane_last;
  assign io_toXof_payload_count = lane_count;
  assign _zz_lane_bytes = {buffer_1_spinal_port1,buffer_0_spinal_port1};
  assign _zz_lane_bytes_1 = (8'hff <<< markByte);
  assign _zz_lane_bytes_2 = 68'h0;
  assign io_busy = (((io_hungry || walking) || io_toHash_valid) || io_toXof_valid);
  always @(posedge clk) begin
    if(reset) begin
      io_hungry <= 1'b0;
      walking <= 1'b1;
      index <= 4'b0000;
    end else begin
      if(steps) begin
        index <= (index + 4'b0001);
        if((&index)) begin
          walking <= 1'b0;
          io_hungry <= count[7];
        end
      end
      if(io_begins) begin
        io_hungry <= 1'b1;
      end
      if((io_hungry && (io_piece_valid || (! io_running)))) begin
        io_hungry <= 1'b0;
        walking <= 1'b1;
      end
      if((! io_running)) begin
        io_hungry <= 1'b0;
      end
    end
  end

  always @(posedge clk) begin
    if((io_piece_valid && io_hungry)) begin
      count <= io_piece_payload;
    end
    if(io_begins) begin
      feedsHash <= io_hashIsOpen;
    end
    if(io_begins) begin
      feedsXof <= io_xofIsOpen;
    end
    if(io_toHash_ready) begin
      io_toHash_valid <= 1'b0;
    end
    if(io_toXof_ready) begin
      io_toXof_valid <= 1'b0;
    end
    if(steps) begin
      lane_bytes <= {(((before_1 || _zz_lane_bytes_3) ? _zz_lane_bytes[7 : 0] : 8'h0) | ((atMark && _zz_lane_bytes_4) ? 8'h80 : 8'h0)),{((_zz_lane_bytes_5 ? _zz_lane_bytes_7 : _zz_lane_bytes_8) | (_zz_lane_bytes_9 ? _zz_lane_bytes_10 : _zz_lane_bytes_11)),{(_zz_lane_bytes_12 | _zz_lane_bytes_14),{_zz_lane_bytes_16,_zz_lane_bytes_20}}}};
      lane_last <= atMark;
      lane_count <= markByte;
      io_toHash_valid <= (feedsHash && (before_1 || atMark));
      io_toXof_valid <= (feedsXof && (_zz_io_toXof_valid <= markLane[4 : 2]));
    end
    if((! io_running)) begin
      count <= 8'h0;
      feedsHash <= 1'b0;
      feedsXof <= 1'b0;
      lane_bytes <= _zz_lane_bytes_2[63 : 0];
      lane_last <= _zz_lane_bytes_2[64];
      lane_count <= _zz_lane_bytes_2[67 : 65];
      io_toHash_valid <= 1'b0;
      io_toXof_valid <= 1'b0;
    end
  end


endmodule

module ecc19_vault_EntropyUnit (
  input  wire          io_running,
  input  wire [18:0]   io_command_lines,
  input  wire          io_source_valid,
  output reg           io_source_ready,
  input  wire          io_source_payload,
  output reg  [255:0]  io_result,
  output wire          io_seed_valid,
  output wire          io_seed_payload,
  output reg           io_tested,
  output wire          io_failed,
  output wire          io_busy,
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  wire       [9:0]    _zz_health_position_valueNext;
  wire       [0:0]    _zz_health_position_valueNext_1;
  reg        [10:0]   wanted;
  reg        [10:0]   nextWanted;
  wire                io_source_fire;
  wire                taken_valid;
  wire                taken_payload;
  reg                 io_source_fire_regNext;
  reg                 _zz_taken_payload;
  reg                 health_failed;
  reg                 health_position_willIncrement;
  wire                health_position_willDecrement;
  wire                health_position_willClear;
  wire                health_position_willLoad;
  reg        [9:0]    health_position_valueNext;
  reg        [9:0]    health_position_value;
  wire                health_position_willOverflowIfInc;
  wire                health_position_willUnderflowIfDec;
  wire                health_position_willOverflow;
  wire                health_position_willUnderflow;
  reg                 health_repetition_chosen;
  reg        [5:0]    health_repetition_copies;
  wire                health_repetition_isCopy;
  reg                 health_proportion_chosen;
  reg        [9:0]    health_proportion_copies;
  wire                health_proportion_isCopy;
  wire                taken_takeWhen_valid;
  wire                taken_takeWhen_payload;
  reg                 parity;
  reg                 _zz_io_alarm;

  assign _zz_health_position_valueNext_1 = health_position_willIncrement;
  assign _zz_health_position_valueNext = {9'd0, _zz_health_position_valueNext_1};
  always @(*) begin
    nextWanted = wanted;
    if(io_source_fire) begin
      nextWanted = (wanted - 11'h001);
    end
    if((io_command_lines[17] && io_tested)) begin
      nextWanted = 11'h100;
    end
    if((io_tested && (! io_running))) begin
      nextWanted = 11'h0;
    end
  end

  assign io_source_fire = (io_source_valid && io_source_ready);
  assign taken_valid = io_source_fire_regNext;
  assign taken_payload = _zz_taken_payload;
  always @(*) begin
    health_position_willIncrement = 1'b0;
    if(taken_valid) begin
      health_position_willIncrement = 1'b1;
    end
  end

  assign health_position_willDecrement = 1'b0;
  assign health_position_willClear = 1'b0;
  assign health_position_willLoad = 1'b0;
  assign health_position_willOverflowIfInc = (health_position_value == 10'h3ff);
  assign health_position_willUnderflowIfDec = (health_position_value == 10'h0);
  assign health_position_willOverflow = (health_position_willOverflowIfInc && health_position_willIncrement);
  always @(*) begin
    health_position_valueNext = (health_position_value + _zz_health_position_valueNext);
    if(health_position_willClear) begin
      health_position_valueNext = 10'h0;
    end
  end

  assign health_position_willUnderflow = (health_position_willUnderflowIfDec && health_position_willDecrement);
  assign health_repetition_isCopy = (taken_payload == health_repetition_chosen);
  assign health_proportion_isCopy = (taken_payload == health_proportion_chosen);
  assign io_failed = health_failed;
  assign taken_takeWhen_valid = (taken_valid && (! io_tested));
  assign taken_takeWhen_payload = taken_payload;
  assign io_seed_valid = taken_takeWhen_valid;
  assign io_seed_payload = taken_takeWhen_payload;
  assign io_busy = ((wanted != 11'h0) || taken_valid);
  assign io_alarm = _zz_io_alarm;
  always @(posedge clk) begin
    if(reset) begin
      io_tested <= 1'b0;
      wanted <= 11'h400;
      io_source_ready <= 1'b0;
      io_source_fire_regNext <= 1'b0;
      health_failed <= 1'b0;
      health_position_value <= 10'h0;
      health_repetition_chosen <= 1'b0;
      health_repetition_copies <= 6'h0;
      health_proportion_chosen <= 1'b0;
      health_proportion_copies <= 10'h0;
      parity <= 1'b1;
      _zz_io_alarm <= 1'b0;
    end else begin
      wanted <= nextWanted;
      io_source_ready <= ((wanted != 11'h0) && (! ((wanted == 11'h001) && io_source_fire)));
      if((io_tested && (! io_running))) begin
        io_source_ready <= 1'b0;
      end
      io_source_fire_regNext <= io_source_fire;
      health_position_value <= health_position_valueNext;
      if(taken_valid) begin
        if((! health_repetition_isCopy)) begin
          health_repetition_chosen <= taken_payload;
          health_repetition_copies <= 6'h01;
        end else begin
          if(health_repetition_isCopy) begin
            health_repetition_copies <= (health_repetition_copies + 6'h01);
            if((health_repetition_copies == 6'h32)) begin
              health_failed <= 1'b1;
            end
          end
        end
      end
      if(taken_valid) begin
        if((health_position_value == 10'h0)) begin
          health_proportion_chosen <= taken_payload;
          health_proportion_copies <= 10'h001;
        end else begin
          if(health_proportion_isCopy) begin
            health_proportion_copies <= (health_proportion_copies + 10'h001);
            if((health_proportion_copies == 10'h347)) begin
              health_failed <= 1'b1;
            end
          end
        end
      end
      if((! io_busy)) begin
        io_tested <= 1'b1;
      end
      parity <= ((^nextWanted) ^ (io_tested || (! io_busy)));
      _zz_io_alarm <= (((^wanted) ^ io_tested) ^ parity);
      if(io_alarm) begin
        health_failed <= 1'b1;
      end
    end
  end

  always @(posedge clk) begin
    _zz_taken_payload <= (io_source_fire && io_source_payload);
    if(taken_valid) begin
      io_result <= {io_result[254 : 0],taken_payload};
    end
    if((io_command_lines[18] || (! io_running))) begin
      io_result <= 256'h0;
    end
  end


endmodule

module ecc19_vault_HashUnit (
  input  wire          io_running,
  input  wire [18:0]   io_command_lines,
  input  wire [255:0]  io_operand,
  input  wire          io_message_valid,
  output wire          io_message_ready,
  input  wire [63:0]   io_message_payload_bytes,
  input  wire          io_message_payload_last,
  input  wire [2:0]    io_message_payload_count,
  output wire [255:0]  io_result,
  output wire          io_busy,
  input  wire          clk,
  input  wire          reset
);
  localparam Source_Message = 5'd1;
  localparam Source_Operand = 5'd2;
  localparam Source_Mark = 5'd4;
  localparam Source_Gap = 5'd8;
  localparam Source_Filling = 5'd16;
  localparam Source_Message_OH_ID = 0;
  localparam Source_Operand_OH_ID = 1;
  localparam Source_Mark_OH_ID = 2;
  localparam Source_Gap_OH_ID = 3;
  localparam Source_Filling_OH_ID = 4;

  wire                sha_io_lanes_valid;
  wire       [63:0]   sha_io_lanes_payload;
  wire                sha_io_lanes_ready;
  wire                sha_io_closesBlock;
  wire                sha_io_busy;
  wire       [63:0]   sha_io_hash_0;
  wire       [63:0]   sha_io_hash_1;
  wire       [63:0]   sha_io_hash_2;
  wire       [63:0]   sha_io_hash_3;
  wire       [63:0]   sha_io_hash_4;
  wire       [63:0]   sha_io_hash_5;
  wire       [63:0]   sha_io_hash_6;
  wire       [63:0]   sha_io_hash_7;
  wire       [4:0]    _zz_io_lanes_payload;
  reg        [63:0]   _zz_io_lanes_payload_1;
  reg        [255:0]  _zz_io_result_1;
  wire       [0:0]    _zz_io_result_2;
  reg        [4:0]    source_1;
  reg                 wide;
  reg        [255:0]  operand;
  reg                 digestIsHalfTaken;
  reg        [2:0]    lastBytes;
  reg        [57:0]   wholeLanes;
  wire       [1:0]    laneInWord;
  wire                begins;
  wire                listens;
  wire       [4:0]    afterMark;
  wire                sha_io_lanes_fire;
  wire       [511:0]  _zz_io_result;
  `ifndef SYNTHESIS
  reg [55:0] source_1_string;
  reg [55:0] afterMark_string;
  `endif


  assign _zz_io_result_2 = (! digestIsHalfTaken);
  assign _zz_io_lanes_payload = Source_Operand;
  ecc19_vault_Sha2 sha (
    .io_begins        (begins                    ), //i
    .io_wide          (wide                      ), //i
    .io_lanes_valid   (sha_io_lanes_valid        ), //i
    .io_lanes_ready   (sha_io_lanes_ready        ), //o
    .io_lanes_payload (sha_io_lanes_payload[63:0]), //i
    .io_closesBlock   (sha_io_closesBlock        ), //o
    .io_busy          (sha_io_busy               ), //o
    .io_hash_0        (sha_io_hash_0[63:0]       ), //o
    .io_hash_1        (sha_io_hash_1[63:0]       ), //o
    .io_hash_2        (sha_io_hash_2[63:0]       ), //o
    .io_hash_3        (sha_io_hash_3[63:0]       ), //o
    .io_hash_4        (sha_io_hash_4[63:0]       ), //o
    .io_hash_5        (sha_io_hash_5[63:0]       ), //o
    .io_hash_6        (sha_io_hash_6[63:0]       ), //o
    .io_hash_7        (sha_io_hash_7[63:0]       ), //o
    .clk              (clk                       ), //i
    .reset            (reset                     )  //i
  );
  always @(*) begin
    case(laneInWord)
      2'b00 : _zz_io_lanes_payload_1 = operand[255 : 192];
      2'b01 : _zz_io_lanes_payload_1 = operand[191 : 128];
      2'b10 : _zz_io_lanes_payload_1 = operand[127 : 64];
      default : _zz_io_lanes_payload_1 = operand[63 : 0];
    endcase
  end

  always @(*) begin
    case(_zz_io_result_2)
      1'b0 : _zz_io_result_1 = _zz_io_result[255 : 0];
      default : _zz_io_result_1 = _zz_io_result[511 : 256];
    endcase
  end

  `ifndef SYNTHESIS
  always @(*) begin
    case(source_1)
      Source_Message : source_1_string = "Message";
      Source_Operand : source_1_string = "Operand";
      Source_Mark : source_1_string = "Mark   ";
      Source_Gap : source_1_string = "Gap    ";
      Source_Filling : source_1_string = "Filling";
      default : source_1_string = "???????";
    endcase
  end
  always @(*) begin
    case(afterMark)
      Source_Message : afterMark_string = "Message";
      Source_Operand : afterMark_string = "Operand";
      Source_Mark : afterMark_string = "Mark   ";
      Source_Gap : afterMark_string = "Gap    ";
      Source_Filling : afterMark_string = "Filling";
      default : afterMark_string = "???????";
    endcase
  end
  `endif

  assign laneInWord = wholeLanes[1:0];
  assign begins = ((|{io_command_lines[12],io_command_lines[11]}) || (! io_running));
  assign listens = (source_1[Source_Message_OH_ID]);
  assign sha_io_lanes_valid = ((! listens) || io_message_valid);
  assign sha_io_lanes_payload = ((((listens ? io_message_payload_bytes : 64'h0) | ((source_1[Source_Operand_OH_ID]) ? _zz_io_lanes_payload_1 : 64'h0)) | ((source_1[Source_Mark_OH_ID]) ? 64'h8000000000000000 : 64'h0)) | (((source_1[Source_Filling_OH_ID]) && sha_io_closesBlock) ? {{wholeLanes,lastBytes},3'b000} : 64'h0));
  assign io_message_ready = (listens && sha_io_lanes_ready);
  assign afterMark = (wide ? Source_Gap : Source_Filling);
  assign sha_io_lanes_fire = (sha_io_lanes_valid && sha_io_lanes_ready);
  assign _zz_io_result = {sha_io_hash_0,{sha_io_hash_1,{sha_io_hash_2,{sha_io_hash_3,{sha_io_hash_4,{sha_io_hash_5,{sha_io_hash_6,sha_io_hash_7}}}}}}};
  assign io_result = (wide ? _zz_io_result_1 : {sha_io_hash_0[63 : 32],{sha_io_hash_1[63 : 32],{sha_io_hash_2[63 : 32],{sha_io_hash_3[63 : 32],{sha_io_hash_4[63 : 32],{sha_io_hash_5[63 : 32],{sha_io_hash_6[63 : 32],sha_io_hash_7[63 : 32]}}}}}}});
  assign io_busy = ((! listens) || sha_io_busy);
  always @(posedge clk) begin
    if(io_command_lines[13]) begin
      operand <= io_operand;
    end
    if(io_command_lines[16]) begin
      digestIsHalfTaken <= 1'b1;
    end
    if(sha_io_lanes_fire) begin
      if(((source_1[Source_Operand_OH_ID]) || (listens && (! io_message_payload_last)))) begin
        wholeLanes <= (wholeLanes + 58'h000000000000001);
      end
      (* parallel_case *)
      case(1) // synthesis parallel_case
        (source_1[Source_Message_OH_ID]) : begin
          if(io_message_payload_last) begin
            source_1 <= afterMark;
            lastBytes <= io_message_payload_count;
          end
        end
        (source_1[Source_Operand_OH_ID]) : begin
          if((&laneInWord)) begin
            source_1 <= Source_Message;
          end
        end
        (source_1[Source_Mark_OH_ID]) : begin
          source_1 <= afterMark;
        end
        (source_1[Source_Gap_OH_ID]) : begin
          source_1 <= Source_Filling;
        end
        default : begin
          if(sha_io_closesBlock) begin
            source_1 <= Source_Message;
          end
        end
      endcase
    end
    if(io_command_lines[13]) begin
      source_1 <= Source_Operand;
    end
    if(io_command_lines[14]) begin
      source_1 <= Source_Mark;
    end
    if(begins) begin
      source_1 <= Source_Message;
      wide <= (io_command_lines[12] && io_running);
      operand <= 256'h0;
      wholeLanes <= 58'h0;
      lastBytes <= 3'b000;
      digestIsHalfTaken <= 1'b0;
    end
  end


endmodule

module ecc19_vault_SecretUnit (
  input  wire          io_running,
  input  wire [18:0]   io_command_lines,
  input  wire [255:0]  io_operand,
  input  wire          io_message_valid,
  output wire          io_message_ready,
  input  wire [63:0]   io_message_payload_bytes,
  input  wire          io_message_payload_last,
  input  wire [2:0]    io_message_payload_count,
  output wire [255:0]  io_result,
  output wire          io_busy,
  input  wire          io_seed_valid,
  input  wire          io_seed_payload,
  input  wire [255:0]  io_rootSecret,
  output wire          io_rootIsBlank,
  input  wire          clk,
  input  wire          reset
);

  wire       [319:0]  ascon_io_random;
  wire                reader_io_step_valid;
  wire                reader_io_step_last;
  wire                reader_io_step_clears;
  wire                reader_io_step_permutes;
  wire                reader_io_step_takesOperand;
  wire                reader_io_step_takesMask;
  wire                reader_io_step_takesRoot;
  wire                reader_io_step_takesMessage;
  wire       [4:0]    reader_io_step_takesState;
  wire       [63:0]   reader_io_step_constant;
  wire       [1:0]    reader_io_step_lane;
  wire       [4:0]    reader_io_step_addsTo;
  wire                reader_io_step_gives;
  wire                reader_io_proceeds;
  wire       [4:0]    reader_io_halfRound;
  wire                reader_io_busy;
  wire       [159:0]  generator_io_random;
  wire       [63:0]   ascon_io_lanes_0_0;
  wire       [63:0]   ascon_io_lanes_0_1;
  wire       [63:0]   ascon_io_lanes_1_0;
  wire       [63:0]   ascon_io_lanes_1_1;
  wire       [63:0]   ascon_io_lanes_2_0;
  wire       [63:0]   ascon_io_lanes_2_1;
  wire       [63:0]   ascon_io_lanes_3_0;
  wire       [63:0]   ascon_io_lanes_3_1;
  wire       [63:0]   ascon_io_lanes_4_0;
  wire       [63:0]   ascon_io_lanes_4_1;
  reg        [63:0]   _zz_outside_0_3;
  reg        [63:0]   _zz_outside_0_4;
  reg        [63:0]   _zz_outside_1_1;
  wire       [3:0]    _zz_leavesFor;
  reg                 _zz_io_rootIsBlank;
  reg        [159:0]  earlierRandom;
  reg                 _zz_io_clears;
  reg                 _zz_io_substitutes;
  reg                 _zz_io_diffuses;
  reg        [3:0]    _zz_io_round;
  reg        [4:0]    _zz_io_addsTo;
  reg        [255:0]  operand;
  reg        [255:0]  mask;
  reg        [255:0]  _zz_outside_0;
  reg        [255:0]  _zz_outside_0_1;
  reg        [63:0]   _zz_outside_0_2;
  wire       [63:0]   outside_0;
  reg        [255:0]  _zz_outside_1;
  wire       [63:0]   outside_1;
  wire                _zz_sum_0;
  wire                _zz_sum_0_1;
  wire                _zz_sum_0_2;
  wire                _zz_sum_0_3;
  wire                _zz_sum_0_4;
  wire       [63:0]   sum_0;
  wire       [63:0]   sum_1;
  reg        [63:0]   sum_regNext_0;
  reg        [63:0]   sum_regNext_1;
  wire       [127:0]  _zz_sum_regNext_0;
  reg        [63:0]   leaving_0;
  reg        [63:0]   leaving_1;
  wire       [127:0]  _zz_leaving_0;
  reg        [3:0]    leavesFor;
  reg        [63:0]   result_0;
  reg        [63:0]   result_1;
  reg        [63:0]   result_2;
  reg        [63:0]   result_3;
  wire       [255:0]  _zz_result_0;
  wire       [255:0]  _zz_io_result;
  reg        [255:0]  _zz_io_result_1;

  assign _zz_leavesFor = (4'b0001 <<< reader_io_step_lane);
  ecc19_vault_RecipeReader reader (
    .io_running           (io_running                    ), //i
    .io_command_lines     (io_command_lines[18:0]        ), //i
    .io_hasMessage        (io_message_valid              ), //i
    .io_step_valid        (reader_io_step_valid          ), //o
    .io_step_last         (reader_io_step_last           ), //o
    .io_step_clears       (reader_io_step_clears         ), //o
    .io_step_permutes     (reader_io_step_permutes       ), //o
    .io_step_takesOperand (reader_io_step_takesOperand   ), //o
    .io_step_takesMask    (reader_io_step_takesMask      ), //o
    .io_step_takesRoot    (reader_io_step_takesRoot      ), //o
    .io_step_takesMessage (reader_io_step_takesMessage   ), //o
    .io_step_takesState   (reader_io_step_takesState[4:0]), //o
    .io_step_constant     (reader_io_step_constant[63:0] ), //o
    .io_step_lane         (reader_io_step_lane[1:0]      ), //o
    .io_step_addsTo       (reader_io_step_addsTo[4:0]    ), //o
    .io_step_gives        (reader_io_step_gives          ), //o
    .io_proceeds          (reader_io_proceeds            ), //o
    .io_halfRound         (reader_io_halfRound[4:0]      ), //o
    .io_busy              (reader_io_busy                ), //o
    .clk                  (clk                           ), //i
    .reset                (reset                         )  //i
  );
  ecc19_vault_Trivium generator (
    .io_seed_valid   (io_seed_valid             ), //i
    .io_seed_payload (io_seed_payload           ), //i
    .io_advances     (reader_io_step_valid      ), //i
    .io_random       (generator_io_random[159:0]), //o
    .clk             (clk                       ), //i
    .reset           (reset                     )  //i
  );
  ecc19_vault_MaskedAscon ascon (
    .io_clears      (_zz_io_clears           ), //i
    .io_substitutes (_zz_io_substitutes      ), //i
    .io_diffuses    (_zz_io_diffuses         ), //i
    .io_random      (ascon_io_random[319:0]  ), //i
    .io_round       (_zz_io_round[3:0]       ), //i
    .io_addsTo      (_zz_io_addsTo[4:0]      ), //i
    .io_addend_0    (sum_regNext_0[63:0]     ), //i
    .io_addend_1    (sum_regNext_1[63:0]     ), //i
    .io_lanes_0_0   (ascon_io_lanes_0_0[63:0]), //o
    .io_lanes_0_1   (ascon_io_lanes_0_1[63:0]), //o
    .io_lanes_1_0   (ascon_io_lanes_1_0[63:0]), //o
    .io_lanes_1_1   (ascon_io_lanes_1_1[63:0]), //o
    .io_lanes_2_0   (ascon_io_lanes_2_0[63:0]), //o
    .io_lanes_2_1   (ascon_io_lanes_2_1[63:0]), //o
    .io_lanes_3_0   (ascon_io_lanes_3_0[63:0]), //o
    .io_lanes_3_1   (ascon_io_lanes_3_1[63:0]), //o
    .io_lanes_4_0   (ascon_io_lanes_4_0[63:0]), //o
    .io_lanes_4_1   (ascon_io_lanes_4_1[63:0]), //o
    .clk            (clk                     ), //i
    .reset          (reset                   )  //i
  );
  always @(*) begin
    case(reader_io_step_lane)
      2'b00 : begin
        _zz_outside_0_3 = _zz_outside_0[63 : 0];
        _zz_outside_0_4 = _zz_outside_0_1[63 : 0];
        _zz_outside_1_1 = _zz_outside_1[63 : 0];
      end
      2'b01 : begin
        _zz_outside_0_3 = _zz_outside_0[127 : 64];
        _zz_outside_0_4 = _zz_outside_0_1[127 : 64];
        _zz_outside_1_1 = _zz_outside_1[127 : 64];
      end
      2'b10 : begin
        _zz_outside_0_3 = _zz_outside_0[191 : 128];
        _zz_outside_0_4 = _zz_outside_0_1[191 : 128];
        _zz_outside_1_1 = _zz_outside_1[191 : 128];
      end
      default : begin
        _zz_outside_0_3 = _zz_outside_0[255 : 192];
        _zz_outside_0_4 = _zz_outside_0_1[255 : 192];
        _zz_outside_1_1 = _zz_outside_1[255 : 192];
      end
    endcase
  end

  assign io_rootIsBlank = _zz_io_rootIsBlank;
  assign io_message_ready = reader_io_step_takesMessage;
  assign io_busy = reader_io_busy;
  assign ascon_io_random = {earlierRandom,generator_io_random};
  always @(*) begin
    _zz_outside_0[255 : 248] = operand[7 : 0];
    _zz_outside_0[247 : 240] = operand[15 : 8];
    _zz_outside_0[239 : 232] = operand[23 : 16];
    _zz_outside_0[231 : 224] = operand[31 : 24];
    _zz_outside_0[223 : 216] = operand[39 : 32];
    _zz_outside_0[215 : 208] = operand[47 : 40];
    _zz_outside_0[207 : 200] = operand[55 : 48];
    _zz_outside_0[199 : 192] = operand[63 : 56];
    _zz_outside_0[191 : 184] = operand[71 : 64];
    _zz_outside_0[183 : 176] = operand[79 : 72];
    _zz_outside_0[175 : 168] = operand[87 : 80];
    _zz_outside_0[167 : 160] = operand[95 : 88];
    _zz_outside_0[159 : 152] = operand[103 : 96];
    _zz_outside_0[151 : 144] = operand[111 : 104];
    _zz_outside_0[143 : 136] = operand[119 : 112];
    _zz_outside_0[135 : 128] = operand[127 : 120];
    _zz_outside_0[127 : 120] = operand[135 : 128];
    _zz_outside_0[119 : 112] = operand[143 : 136];
    _zz_outside_0[111 : 104] = operand[151 : 144];
    _zz_outside_0[103 : 96] = operand[159 : 152];
    _zz_outside_0[95 : 88] = operand[167 : 160];
    _zz_outside_0[87 : 80] = operand[175 : 168];
    _zz_outside_0[79 : 72] = operand[183 : 176];
    _zz_outside_0[71 : 64] = operand[191 : 184];
    _zz_outside_0[63 : 56] = operand[199 : 192];
    _zz_outside_0[55 : 48] = operand[207 : 200];
    _zz_outside_0[47 : 40] = operand[215 : 208];
    _zz_outside_0[39 : 32] = operand[223 : 216];
    _zz_outside_0[31 : 24] = operand[231 : 224];
    _zz_outside_0[23 : 16] = operand[239 : 232];
    _zz_outside_0[15 : 8] = operand[247 : 240];
    _zz_outside_0[7 : 0] = operand[255 : 248];
  end

  always @(*) begin
    _zz_outside_0_1[255 : 248] = io_rootSecret[7 : 0];
    _zz_outside_0_1[247 : 240] = io_rootSecret[15 : 8];
    _zz_outside_0_1[239 : 232] = io_rootSecret[23 : 16];
    _zz_outside_0_1[231 : 224] = io_rootSecret[31 : 24];
    _zz_outside_0_1[223 : 216] = io_rootSecret[39 : 32];
    _zz_outside_0_1[215 : 208] = io_rootSecret[47 : 40];
    _zz_outside_0_1[207 : 200] = io_rootSecret[55 : 48];
    _zz_outside_0_1[199 : 192] = io_rootSecret[63 : 56];
    _zz_outside_0_1[191 : 184] = io_rootSecret[71 : 64];
    _zz_outside_0_1[183 : 176] = io_rootSecret[79 : 72];
    _zz_outside_0_1[175 : 168] = io_rootSecret[87 : 80];
    _zz_outside_0_1[167 : 160] = io_rootSecret[95 : 88];
    _zz_outside_0_1[159 : 152] = io_rootSecret[103 : 96];
    _zz_outside_0_1[151 : 144] = io_rootSecret[111 : 104];
    _zz_outside_0_1[143 : 136] = io_rootSecret[119 : 112];
    _zz_outside_0_1[135 : 128] = io_rootSecret[127 : 120];
    _zz_outside_0_1[127 : 120] = io_rootSecret[135 : 128];
    _zz_outside_0_1[119 : 112] = io_rootSecret[143 : 136];
    _zz_outside_0_1[111 : 104] = io_rootSecret[151 : 144];
    _zz_outside_0_1[103 : 96] = io_rootSecret[159 : 152];
    _zz_outside_0_1[95 : 88] = io_rootSecret[167 : 160];
    _zz_outside_0_1[87 : 80] = io_rootSecret[175 : 168];
    _zz_outside_0_1[79 : 72] = io_rootSecret[183 : 176];
    _zz_outside_0_1[71 : 64] = io_rootSecret[191 : 184];
    _zz_outside_0_1[63 : 56] = io_rootSecret[199 : 192];
    _zz_outside_0_1[55 : 48] = io_rootSecret[207 : 200];
    _zz_outside_0_1[47 : 40] = io_rootSecret[215 : 208];
    _zz_outside_0_1[39 : 32] = io_rootSecret[223 : 216];
    _zz_outside_0_1[31 : 24] = io_rootSecret[231 : 224];
    _zz_outside_0_1[23 : 16] = io_rootSecret[239 : 232];
    _zz_outside_0_1[15 : 8] = io_rootSecret[247 : 240];
    _zz_outside_0_1[7 : 0] = io_rootSecret[255 : 248];
  end

  always @(*) begin
    _zz_outside_0_2[63 : 56] = io_message_payload_bytes[7 : 0];
    _zz_outside_0_2[55 : 48] = io_message_payload_bytes[15 : 8];
    _zz_outside_0_2[47 : 40] = io_message_payload_bytes[23 : 16];
    _zz_outside_0_2[39 : 32] = io_message_payload_bytes[31 : 24];
    _zz_outside_0_2[31 : 24] = io_message_payload_bytes[39 : 32];
    _zz_outside_0_2[23 : 16] = io_message_payload_bytes[47 : 40];
    _zz_outside_0_2[15 : 8] = io_message_payload_bytes[55 : 48];
    _zz_outside_0_2[7 : 0] = io_message_payload_bytes[63 : 56];
  end

  assign outside_0 = ((((reader_io_step_takesOperand ? _zz_outside_0_3 : 64'h0) | (reader_io_step_takesRoot ? _zz_outside_0_4 : 64'h0)) | reader_io_step_constant) | (reader_io_step_takesMessage ? _zz_outside_0_2 : 64'h0));
  always @(*) begin
    _zz_outside_1[255 : 248] = mask[7 : 0];
    _zz_outside_1[247 : 240] = mask[15 : 8];
    _zz_outside_1[239 : 232] = mask[23 : 16];
    _zz_outside_1[231 : 224] = mask[31 : 24];
    _zz_outside_1[223 : 216] = mask[39 : 32];
    _zz_outside_1[215 : 208] = mask[47 : 40];
    _zz_outside_1[207 : 200] = mask[55 : 48];
    _zz_outside_1[199 : 192] = mask[63 : 56];
    _zz_outside_1[191 : 184] = mask[71 : 64];
    _zz_outside_1[183 : 176] = mask[79 : 72];
    _zz_outside_1[175 : 168] = mask[87 : 80];
    _zz_outside_1[167 : 160] = mask[95 : 88];
    _zz_outside_1[159 : 152] = mask[103 : 96];
    _zz_outside_1[151 : 144] = mask[111 : 104];
    _zz_outside_1[143 : 136] = mask[119 : 112];
    _zz_outside_1[135 : 128] = mask[127 : 120];
    _zz_outside_1[127 : 120] = mask[135 : 128];
    _zz_outside_1[119 : 112] = mask[143 : 136];
    _zz_outside_1[111 : 104] = mask[151 : 144];
    _zz_outside_1[103 : 96] = mask[159 : 152];
    _zz_outside_1[95 : 88] = mask[167 : 160];
    _zz_outside_1[87 : 80] = mask[175 : 168];
    _zz_outside_1[79 : 72] = mask[183 : 176];
    _zz_outside_1[71 : 64] = mask[191 : 184];
    _zz_outside_1[63 : 56] = mask[199 : 192];
    _zz_outside_1[55 : 48] = mask[207 : 200];
    _zz_outside_1[47 : 40] = mask[215 : 208];
    _zz_outside_1[39 : 32] = mask[223 : 216];
    _zz_outside_1[31 : 24] = mask[231 : 224];
    _zz_outside_1[23 : 16] = mask[239 : 232];
    _zz_outside_1[15 : 8] = mask[247 : 240];
    _zz_outside_1[7 : 0] = mask[255 : 248];
  end

  assign outside_1 = (reader_io_step_takesMask ? _zz_outside_1_1 : 64'h0);
  assign _zz_sum_0 = reader_io_step_takesState[0];
  assign _zz_sum_0_1 = reader_io_step_takesState[1];
  assign _zz_sum_0_2 = reader_io_step_takesState[2];
  assign _zz_sum_0_3 = reader_io_step_takesState[3];
  assign _zz_sum_0_4 = reader_io_step_takesState[4];
  assign sum_0 = ((generator_io_random[63 : 0] ^ outside_0) ^ ((((_zz_sum_0 ? ascon_io_lanes_0_0 : 64'h0) | (_zz_sum_0_1 ? ascon_io_lanes_1_0 : 64'h0)) | ((_zz_sum_0_2 ? ascon_io_lanes_2_0 : 64'h0) | (_zz_sum_0_3 ? ascon_io_lanes_3_0 : 64'h0))) | (_zz_sum_0_4 ? ascon_io_lanes_4_0 : 64'h0)));
  assign sum_1 = ((generator_io_random[63 : 0] ^ outside_1) ^ ((((_zz_sum_0 ? ascon_io_lanes_0_1 : 64'h0) | (_zz_sum_0_1 ? ascon_io_lanes_1_1 : 64'h0)) | ((_zz_sum_0_2 ? ascon_io_lanes_2_1 : 64'h0) | (_zz_sum_0_3 ? ascon_io_lanes_3_1 : 64'h0))) | (_zz_sum_0_4 ? ascon_io_lanes_4_1 : 64'h0)));
  assign _zz_sum_regNext_0 = 128'h0;
  assign _zz_leaving_0 = 128'h0;
  assign _zz_result_0 = 256'h0;
  assign _zz_io_result = {result_3,{result_2,{result_1,result_0}}};
  always @(*) begin
    _zz_io_result_1[255 : 248] = _zz_io_result[7 : 0];
    _zz_io_result_1[247 : 240] = _zz_io_result[15 : 8];
    _zz_io_result_1[239 : 232] = _zz_io_result[23 : 16];
    _zz_io_result_1[231 : 224] = _zz_io_result[31 : 24];
    _zz_io_result_1[223 : 216] = _zz_io_result[39 : 32];
    _zz_io_result_1[215 : 208] = _zz_io_result[47 : 40];
    _zz_io_result_1[207 : 200] = _zz_io_result[55 : 48];
    _zz_io_result_1[199 : 192] = _zz_io_result[63 : 56];
    _zz_io_result_1[191 : 184] = _zz_io_result[71 : 64];
    _zz_io_result_1[183 : 176] = _zz_io_result[79 : 72];
    _zz_io_result_1[175 : 168] = _zz_io_result[87 : 80];
    _zz_io_result_1[167 : 160] = _zz_io_result[95 : 88];
    _zz_io_result_1[159 : 152] = _zz_io_result[103 : 96];
    _zz_io_result_1[151 : 144] = _zz_io_result[111 : 104];
    _zz_io_result_1[143 : 136] = _zz_io_result[119 : 112];
    _zz_io_result_1[135 : 128] = _zz_io_result[127 : 120];
    _zz_io_result_1[127 : 120] = _zz_io_result[135 : 128];
    _zz_io_result_1[119 : 112] = _zz_io_result[143 : 136];
    _zz_io_result_1[111 : 104] = _zz_io_result[151 : 144];
    _zz_io_result_1[103 : 96] = _zz_io_result[159 : 152];
    _zz_io_result_1[95 : 88] = _zz_io_result[167 : 160];
    _zz_io_result_1[87 : 80] = _zz_io_result[175 : 168];
    _zz_io_result_1[79 : 72] = _zz_io_result[183 : 176];
    _zz_io_result_1[71 : 64] = _zz_io_result[191 : 184];
    _zz_io_result_1[63 : 56] = _zz_io_result[199 : 192];
    _zz_io_result_1[55 : 48] = _zz_io_result[207 : 200];
    _zz_io_result_1[47 : 40] = _zz_io_result[215 : 208];
    _zz_io_result_1[39 : 32] = _zz_io_result[223 : 216];
    _zz_io_result_1[31 : 24] = _zz_io_result[231 : 224];
    _zz_io_result_1[23 : 16] = _zz_io_result[239 : 232];
    _zz_io_result_1[15 : 8] = _zz_io_result[247 : 240];
    _zz_io_result_1[7 : 0] = _zz_io_result[255 : 248];
  end

  assign io_result = _zz_io_result_1;
  always @(posedge clk) begin
    _zz_io_rootIsBlank <= (io_rootSecret[254 : 0] == io_rootSecret[255 : 1]);
    earlierRandom <= generator_io_random;
    _zz_io_clears <= (reader_io_step_clears || (! io_running));
    _zz_io_substitutes <= (reader_io_step_permutes && (! reader_io_halfRound[0]));
    _zz_io_diffuses <= (reader_io_step_permutes && reader_io_halfRound[0]);
    _zz_io_round <= reader_io_halfRound[4 : 1];
    _zz_io_addsTo <= (reader_io_proceeds ? reader_io_step_addsTo : 5'h0);
    if((|{io_command_lines[9],{io_command_lines[8],{io_command_lines[7],{io_command_lines[6],{io_command_lines[5],io_command_lines[3]}}}}})) begin
      operand <= io_operand;
    end
    if(io_command_lines[0]) begin
      mask <= io_operand;
    end
    if(((reader_io_step_last && reader_io_proceeds) || (! io_running))) begin
      operand <= 256'h0;
      mask <= 256'h0;
    end
    sum_regNext_0 <= sum_0;
    sum_regNext_1 <= sum_1;
    if((! (|reader_io_step_addsTo))) begin
      sum_regNext_0 <= _zz_sum_regNext_0[63 : 0];
      sum_regNext_1 <= _zz_sum_regNext_0[127 : 64];
    end
    leaving_0 <= sum_0;
    leaving_1 <= sum_1;
    if((! reader_io_step_gives)) begin
      leaving_0 <= _zz_leaving_0[63 : 0];
      leaving_1 <= _zz_leaving_0[127 : 64];
    end
    leavesFor <= (reader_io_step_gives ? _zz_leavesFor : 4'b0000);
    if(leavesFor[0]) begin
      result_0 <= (leaving_0 ^ leaving_1);
    end
    if(leavesFor[1]) begin
      result_1 <= (leaving_0 ^ leaving_1);
    end
    if(leavesFor[2]) begin
      result_2 <= (leaving_0 ^ leaving_1);
    end
    if(leavesFor[3]) begin
      result_3 <= (leaving_0 ^ leaving_1);
    end
    if(((|{io_command_lines[9],{io_command_lines[8],{io_command_lines[7],{io_command_lines[6],{io_command_lines[5],{io_command_lines[4],{io_command_lines[3],{io_command_lines[2],{io_command_lines[1],io_command_lines[10]}}}}}}}}}) || (! io_running))) begin
      result_0 <= _zz_result_0[63 : 0];
      result_1 <= _zz_result_0[127 : 64];
      result_2 <= _zz_result_0[191 : 128];
      result_3 <= _zz_result_0[255 : 192];
    end
  end


endmodule

module ecc19_vault_Datapath (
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
  input  wire          io_logic_valid,
  input  wire [2:0]    io_logic_function,
  output wire [255:0]  io_toPort,
  input  wire          io_fromPort_valid,
  input  wire [255:0]  io_fromPort_payload,
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  wire       [10:0]   storage_io_dataAddress;
  wire                storage_io_loads;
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
  wire                storage_io_alarm;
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
  wire       [9:0]    _zz_io_dataAddress_1;
  reg        [31:0]   _zz_io_direct_readData;
  wire       [1:0]    _zz__zz_operationParity;
  wire       [14:0]   _zz__zz_operationParity_1;
  wire       [0:0]    _zz__zz_io_alarm_1;
  wire       [17:0]   _zz__zz_io_alarm_1_1;
  wire       [0:0]    _zz__zz_io_alarm_1_2;
  wire       [5:0]    _zz__zz_io_alarm_1_3;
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
  reg                 logic_choice_valid;
  reg        [2:0]    logic_choice_function;
  wire       [255:0]  _zz_logic_computed;
  reg        [255:0]  _zz_logic_computed_1;
  reg        [255:0]  logic_computed;
  reg                 logic_result_valid;
  reg        [255:0]  logic_result_payload;
  wire                logic_valid;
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
  reg        [255:0]  second_value;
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
  reg                 _zz_operationParity;
  reg                 operationParity;
  reg                 destinationParity;
  reg                 _zz_io_alarm;
  reg                 _zz_io_alarm_1;
  reg                 _zz_io_alarm_2;

  assign _zz_io_dataAddress_1 = ((first_operation_valid && first_operation_payload_effect_loads) ? first_operation_payload_argument : 10'h0);
  assign _zz_io_dataAddress = {1'd0, _zz_io_dataAddress_1};
  assign _zz__zz_operationParity = arithmetic_operation_payload_effect_squarings;
  assign _zz__zz_operationParity_1 = {arithmetic_operation_payload_effect_accumulates,{arithmetic_operation_payload_effect_inverts,{arithmetic_operation_payload_effect_multiplies,{arithmetic_operation_payload_effect_subtracts,{arithmetic_operation_payload_effect_stores,{arithmetic_operation_payload_effect_loads,{arithmetic_operation_payload_effect_keepsPower,{arithmetic_operation_payload_effect_keeps,{arithmetic_operation_payload_effect_last,{arithmetic_operation_payload_effect_writesRegister,arithmetic_operation_payload_effect_rd}}}}}}}}}};
  assign _zz__zz_io_alarm_1 = second_operation_payload_effect_testsLess;
  assign _zz__zz_io_alarm_1_1 = {second_operation_payload_effect_testsEqual,{second_operation_payload_effect_squarings,{second_operation_payload_effect_accumulates,{second_operation_payload_effect_inverts,{second_operation_payload_effect_multiplies,{second_operation_payload_effect_subtracts,{second_operation_payload_effect_stores,{second_operation_payload_effect_loads,{second_operation_payload_effect_keepsPower,{second_operation_payload_effect_keeps,{_zz__zz_io_alarm_1_2,_zz__zz_io_alarm_1_3}}}}}}}}}}};
  assign _zz__zz_io_alarm_1_2 = second_operation_payload_effect_last;
  assign _zz__zz_io_alarm_1_3 = {second_operation_payload_effect_writesRegister,second_operation_payload_effect_rd};
  ecc19_vault_Storage storage (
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
    .io_running                      (io_running                                      ), //i
    .io_loads                        (storage_io_loads                                ), //i
    .io_alarm                        (storage_io_alarm                                ), //o
    .clk                             (clk                                             ), //i
    .reset                           (reset                                           )  //i
  );
  ecc19_vault_BitUnit bits (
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
  ecc19_vault_ModularAdder arithmetic_adder (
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
  ecc19_vault_FabricMultiplier arithmetic_multiplier (
    .io_active                  (io_multiplier_active                    ), //i
    .io_start                   (_zz_io_start                            ), //i
    .io_a                       (arithmetic_word[255:0]                  ), //i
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
  ecc19_vault_Inverter arithmetic_inverter (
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
  assign _zz_logic_computed = arithmetic_terms_b[255:0];
  always @(*) begin
    _zz_logic_computed_1[255 : 248] = arithmetic_word[7 : 0];
    _zz_logic_computed_1[247 : 240] = arithmetic_word[15 : 8];
    _zz_logic_computed_1[239 : 232] = arithmetic_word[23 : 16];
    _zz_logic_computed_1[231 : 224] = arithmetic_word[31 : 24];
    _zz_logic_computed_1[223 : 216] = arithmetic_word[39 : 32];
    _zz_logic_computed_1[215 : 208] = arithmetic_word[47 : 40];
    _zz_logic_computed_1[207 : 200] = arithmetic_word[55 : 48];
    _zz_logic_computed_1[199 : 192] = arithmetic_word[63 : 56];
    _zz_logic_computed_1[191 : 184] = arithmetic_word[71 : 64];
    _zz_logic_computed_1[183 : 176] = arithmetic_word[79 : 72];
    _zz_logic_computed_1[175 : 168] = arithmetic_word[87 : 80];
    _zz_logic_computed_1[167 : 160] = arithmetic_word[95 : 88];
    _zz_logic_computed_1[159 : 152] = arithmetic_word[103 : 96];
    _zz_logic_computed_1[151 : 144] = arithmetic_word[111 : 104];
    _zz_logic_computed_1[143 : 136] = arithmetic_word[119 : 112];
    _zz_logic_computed_1[135 : 128] = arithmetic_word[127 : 120];
    _zz_logic_computed_1[127 : 120] = arithmetic_word[135 : 128];
    _zz_logic_computed_1[119 : 112] = arithmetic_word[143 : 136];
    _zz_logic_computed_1[111 : 104] = arithmetic_word[151 : 144];
    _zz_logic_computed_1[103 : 96] = arithmetic_word[159 : 152];
    _zz_logic_computed_1[95 : 88] = arithmetic_word[167 : 160];
    _zz_logic_computed_1[87 : 80] = arithmetic_word[175 : 168];
    _zz_logic_computed_1[79 : 72] = arithmetic_word[183 : 176];
    _zz_logic_computed_1[71 : 64] = arithmetic_word[191 : 184];
    _zz_logic_computed_1[63 : 56] = arithmetic_word[199 : 192];
    _zz_logic_computed_1[55 : 48] = arithmetic_word[207 : 200];
    _zz_logic_computed_1[47 : 40] = arithmetic_word[215 : 208];
    _zz_logic_computed_1[39 : 32] = arithmetic_word[223 : 216];
    _zz_logic_computed_1[31 : 24] = arithmetic_word[231 : 224];
    _zz_logic_computed_1[23 : 16] = arithmetic_word[239 : 232];
    _zz_logic_computed_1[15 : 8] = arithmetic_word[247 : 240];
    _zz_logic_computed_1[7 : 0] = arithmetic_word[255 : 248];
  end

  always @(*) begin
    logic_computed = 256'bxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx;
    case(logic_choice_function)
      3'b000 : begin
        logic_computed = (arithmetic_word >>> 1);
      end
      3'b001 : begin
        logic_computed = (arithmetic_word >>> 8);
      end
      3'b010 : begin
        logic_computed = (arithmetic_word <<< 8);
      end
      3'b011 : begin
        logic_computed = _zz_logic_computed_1;
      end
      3'b100 : begin
        logic_computed = (arithmetic_word ^ _zz_logic_computed);
      end
      3'b101 : begin
        logic_computed = (arithmetic_word & _zz_logic_computed);
      end
      default : begin
      end
    endcase
  end

  assign logic_valid = (logic_choice_valid || io_fromPort_valid);
  assign io_toPort = arithmetic_word;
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
  always @(*) begin
    second_value = (second_bypassesArithmetic ? (io_running ? storage_io_data : second_repeatedLimb) : arithmetic_adder_io_result);
    if((logic_result_valid && io_running)) begin
      second_value = logic_result_payload;
    end
  end

  assign io_retired_valid = (write_valid && second_destination_regNext_register_valid);
  assign io_retired_payload_register = second_destination_regNext_register_payload;
  assign io_retired_payload_value = second_value_regNext;
  assign io_retired_payload_last = second_operation_payload_effect_last_regNext;
  assign storage_io_loads = (second_operation_valid && second_operation_payload_effect_loads);
  assign io_alarm = ((storage_io_alarm || (|_zz_io_alarm_1)) || _zz_io_alarm_2);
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
    logic_choice_valid <= io_logic_valid;
    logic_choice_function <= io_logic_function;
    if((! io_committed_valid)) begin
      logic_choice_valid <= 1'b0;
    end
    logic_result_valid <= logic_valid;
    logic_result_payload <= (logic_choice_valid ? logic_computed : io_fromPort_payload);
    if((! logic_valid)) begin
      logic_result_payload <= 256'h0;
    end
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
    _zz_operationParity <= (^{arithmetic_operation_payload_argument,{arithmetic_operation_payload_effect_addsIndex,{arithmetic_operation_payload_effect_setsIndex,{arithmetic_operation_payload_effect_addsPointer,{arithmetic_operation_payload_effect_setsPointer,{arithmetic_operation_payload_effect_bitIntoIndex,{arithmetic_operation_payload_effect_bitXorFlag,{arithmetic_operation_payload_effect_bitToFlag,{arithmetic_operation_payload_effect_testsLess,{arithmetic_operation_payload_effect_testsEqual,{_zz__zz_operationParity,_zz__zz_operationParity_1}}}}}}}}}}});
    operationParity <= _zz_operationParity;
    destinationParity <= (^{second_destination_limbs,{{second_destination_data_payload,second_destination_data_valid},{{second_destination_slot_payload,second_destination_slot_valid},{second_destination_register_payload,second_destination_register_valid}}}});
    _zz_io_alarm <= (! io_running);
    _zz_io_alarm_1 <= (io_running && (second_operation_valid && ((^{second_operation_payload_argument,{second_operation_payload_effect_addsIndex,{second_operation_payload_effect_setsIndex,{second_operation_payload_effect_addsPointer,{second_operation_payload_effect_setsPointer,{second_operation_payload_effect_bitIntoIndex,{second_operation_payload_effect_bitXorFlag,{second_operation_payload_effect_bitToFlag,{_zz__zz_io_alarm_1,_zz__zz_io_alarm_1_1}}}}}}}}}) != operationParity)));
  end

  always @(posedge clk) begin
    if(reset) begin
      first_operation_valid <= 1'b0;
      second_operation_valid <= 1'b0;
      _zz_io_alarm_2 <= 1'b0;
    end else begin
      first_operation_valid <= arithmetic_operation_valid;
      if((! io_running)) begin
        first_operation_valid <= 1'b0;
      end
      second_operation_valid <= first_operation_valid;
      if((! io_running)) begin
        second_operation_valid <= 1'b0;
      end
      _zz_io_alarm_2 <= (((^{second_destination_regNext_limbs,{{second_destination_regNext_data_payload,second_destination_regNext_data_valid},{{second_destination_regNext_slot_payload,second_destination_regNext_slot_valid},{second_destination_regNext_register_payload,second_destination_regNext_register_valid}}}}) != destinationParity) || (_zz_io_alarm && (^second_value_regNext)));
    end
  end


endmodule

module ecc19_vault_Scoreboard (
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
  input  wire          io_op_logic_valid,
  input  wire [2:0]    io_op_logic_function,
  input  wire [18:0]   io_op_port_lines,
  output wire          io_mayIssue,
  output wire          io_hasRoom,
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
  reg        [5:0]    _zz_units_multiplier_firstCount;
  reg        [5:0]    units_multiplier_firstCount;
  reg        [5:0]    units_multiplier_remaining;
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
  reg        [5:0]    _zz_units_wouldCollide;
  reg        [5:0]    _zz_units_wouldCollide_1;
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

  assign _zz_units_wouldCollide_2 = {5'd0, _zz_units_wouldCollide_1};
  assign _zz_pending = (32'h00000001 <<< io_written_payload);
  assign _zz_pending_1 = (32'h00000001 <<< io_op_effect_rd);
  assign _zz_io_mayIssue_9 = (io_op_hasDestination && pending[io_op_effect_rd]);
  assign _zz_io_mayIssue_10 = (io_op_sources_readsB && pending[io_op_sources_b]);
  assign _zz_io_mayIssue_11 = (io_op_sources_readsA && pending[io_op_sources_a]);
  assign units_multiplier_starts = (io_commits && io_op_effect_multiplies);
  always @(*) begin
    _zz_units_multiplier_firstCount = 6'bxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_multiplier_firstCount = 6'h09;
      end
      3'b010 : begin
        _zz_units_multiplier_firstCount = 6'h11;
      end
      3'b011 : begin
        _zz_units_multiplier_firstCount = 6'h19;
      end
      3'b100 : begin
        _zz_units_multiplier_firstCount = 6'h21;
      end
      default : begin
      end
    endcase
  end

  assign units_multiplier_ending_valid = (units_multiplier_remaining == 6'h01);
  assign units_multiplier_ending_payload_rd = io_op_effect_rd_regNextWhen;
  assign units_multiplier_ending_payload_modulus_p = io_op_sources_modulus_regNextWhen_p;
  assign units_multiplier_ending_payload_modulus_n = io_op_sources_modulus_regNextWhen_n;
  assign io_multiplier_delivery_valid = units_multiplier_delayed_3_valid;
  assign io_multiplier_delivery_payload_rd = units_multiplier_delayed_3_payload_rd;
  assign io_multiplier_delivery_payload_modulus_p = units_multiplier_delayed_3_payload_modulus_p;
  assign io_multiplier_delivery_payload_modulus_n = units_multiplier_delayed_3_payload_modulus_n;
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
  assign io_hasRoom = (! (|{units_inverter_occupied,units_multiplier_occupied}));
  always @(*) begin
    _zz_units_wouldCollide = 6'bxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_wouldCollide = 6'h0d;
      end
      3'b010 : begin
        _zz_units_wouldCollide = 6'h15;
      end
      3'b011 : begin
        _zz_units_wouldCollide = 6'h1d;
      end
      3'b100 : begin
        _zz_units_wouldCollide = 6'h25;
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
    if(units_multiplier_occupied) begin
      units_multiplier_remaining <= (units_multiplier_remaining - 6'h01);
    end
    if(units_multiplier_ending_valid) begin
      units_multiplier_occupied <= 1'b0;
    end
    if(units_multiplier_starts) begin
      units_multiplier_remaining <= units_multiplier_firstCount;
      units_multiplier_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_multiplier_remaining <= 6'h0;
      units_multiplier_occupied <= 1'b0;
    end
    _zz_io_multiplier_active <= (io_running && ((units_multiplier_starts || units_multiplier_occupied) || (|{units_multiplier_delayed_2_valid,{units_multiplier_delayed_1_valid,units_multiplier_ending_valid}})));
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
      units_inverter_delayed_1_valid <= units_inverter_ending_valid;
      if((! io_running)) begin
        units_inverter_delayed_1_valid <= 1'b0;
      end
    end
  end


endmodule

module ecc19_vault_Sha2 (
  input  wire          io_begins,
  input  wire          io_wide,
  input  wire          io_lanes_valid,
  output wire          io_lanes_ready,
  input  wire [63:0]   io_lanes_payload,
  output wire          io_closesBlock,
  output wire          io_busy,
  output reg  [63:0]   io_hash_0,
  output reg  [63:0]   io_hash_1,
  output reg  [63:0]   io_hash_2,
  output reg  [63:0]   io_hash_3,
  output reg  [63:0]   io_hash_4,
  output reg  [63:0]   io_hash_5,
  output reg  [63:0]   io_hash_6,
  output reg  [63:0]   io_hash_7,
  input  wire          clk,
  input  wire          reset
);

  wire       [6:0]    _zz_io_closesBlock;
  wire       [0:0]    _zz_io_closesBlock_1;
  wire       [63:0]   _zz__zz_schedule_expanded;
  wire       [31:0]   _zz__zz_schedule_expanded_2;
  wire       [64:0]   _zz__zz_schedule_expanded_3;
  wire       [63:0]   _zz__zz_schedule_expanded_5;
  wire       [31:0]   _zz__zz_schedule_expanded_7;
  wire       [64:0]   _zz__zz_schedule_expanded_8;
  wire       [64:0]   _zz__zz_schedule_expanded_10;
  wire       [1:0]    _zz_when;
  wire       [64:0]   _zz__zz_addK_sum;
  wire       [64:0]   _zz__zz_mix_t1;
  wire       [64:0]   _zz__zz_mix_t1_6;
  wire       [64:0]   _zz__zz_mix_t1_8;
  wire       [64:0]   _zz__zz_mix_t2_4;
  wire       [64:0]   _zz__zz_mix_folded_0;
  wire       [64:0]   _zz__zz_mix_folded_1;
  wire       [64:0]   _zz__zz_mix_variables_0;
  wire       [64:0]   _zz__zz_mix_variables_4;
  reg        [6:0]    schedule_round;
  reg        [63:0]   schedule_w_0;
  reg        [63:0]   schedule_w_1;
  reg        [63:0]   schedule_w_2;
  reg        [63:0]   schedule_w_3;
  reg        [63:0]   schedule_w_4;
  reg        [63:0]   schedule_w_5;
  reg        [63:0]   schedule_w_6;
  reg        [63:0]   schedule_w_7;
  reg        [63:0]   schedule_w_8;
  reg        [63:0]   schedule_w_9;
  reg        [63:0]   schedule_w_10;
  reg        [63:0]   schedule_w_11;
  reg        [63:0]   schedule_w_12;
  reg        [63:0]   schedule_w_13;
  reg        [63:0]   schedule_w_14;
  reg        [63:0]   schedule_w_15;
  wire       [6:0]    schedule_rounds;
  wire                schedule_takesInput;
  wire                schedule_folds;
  wire                schedule_mixes;
  wire       [63:0]   schedule_input;
  wire       [63:0]   _zz_schedule_expanded;
  wire       [31:0]   _zz_schedule_expanded_1;
  wire       [63:0]   _zz_schedule_expanded_2;
  wire       [64:0]   _zz_schedule_expanded_3;
  wire       [63:0]   _zz_schedule_expanded_4;
  wire       [63:0]   _zz_schedule_expanded_5;
  wire       [31:0]   _zz_schedule_expanded_6;
  wire       [63:0]   _zz_schedule_expanded_7;
  wire       [64:0]   _zz_schedule_expanded_8;
  wire       [63:0]   _zz_schedule_expanded_9;
  wire       [64:0]   _zz_schedule_expanded_10;
  wire       [63:0]   schedule_expanded;
  reg                 addK_mixes;
  reg                 addK_folds;
  reg        [63:0]   _zz_addK_k;
  reg        [63:0]   addK_k;
  wire       [64:0]   _zz_addK_sum;
  reg        [63:0]   addK_sum;
  reg                 mix_mixes;
  reg                 mix_folds;
  reg        [63:0]   mix_variables_0;
  reg        [63:0]   mix_variables_1;
  reg        [63:0]   mix_variables_2;
  reg        [63:0]   mix_variables_3;
  reg        [63:0]   mix_variables_4;
  reg        [63:0]   mix_variables_5;
  reg        [63:0]   mix_variables_6;
  reg        [63:0]   mix_variables_7;
  wire       [64:0]   _zz_mix_t1;
  wire       [63:0]   _zz_mix_t1_1;
  wire       [63:0]   _zz_mix_t1_2;
  wire       [31:0]   _zz_mix_t1_3;
  wire       [63:0]   _zz_mix_t1_4;
  wire       [63:0]   _zz_mix_t1_5;
  wire       [64:0]   _zz_mix_t1_6;
  wire       [63:0]   _zz_mix_t1_7;
  wire       [64:0]   _zz_mix_t1_8;
  wire       [63:0]   mix_t1;
  wire       [63:0]   _zz_mix_t2;
  wire       [31:0]   _zz_mix_t2_1;
  wire       [63:0]   _zz_mix_t2_2;
  wire       [63:0]   _zz_mix_t2_3;
  wire       [64:0]   _zz_mix_t2_4;
  wire       [63:0]   mix_t2;
  wire       [64:0]   _zz_mix_folded_0;
  wire       [63:0]   mix_folded_0;
  wire       [64:0]   _zz_mix_folded_1;
  wire       [63:0]   mix_folded_1;
  wire       [64:0]   _zz_mix_variables_0;
  wire       [64:0]   _zz_mix_variables_4;
  wire       [1023:0] _zz_schedule_w_0;

  assign _zz_io_closesBlock_1 = (! io_wide);
  assign _zz_io_closesBlock = {6'd0, _zz_io_closesBlock_1};
  assign _zz__zz_schedule_expanded = (schedule_w_1 >>> 6);
  assign _zz__zz_schedule_expanded_2 = (_zz_schedule_expanded_1 >>> 10);
  assign _zz__zz_schedule_expanded_3 = ({{_zz_schedule_expanded_2[63 : 32],io_wide},_zz_schedule_expanded_2[31 : 0]} + {{schedule_w_6[63 : 32],1'b0},schedule_w_6[31 : 0]});
  assign _zz__zz_schedule_expanded_5 = (schedule_w_14 >>> 7);
  assign _zz__zz_schedule_expanded_7 = (_zz_schedule_expanded_6 >>> 3);
  assign _zz__zz_schedule_expanded_8 = ({{_zz_schedule_expanded_7[63 : 32],io_wide},_zz_schedule_expanded_7[31 : 0]} + {{schedule_w_15[63 : 32],1'b0},schedule_w_15[31 : 0]});
  assign _zz__zz_schedule_expanded_10 = ({{_zz_schedule_expanded_4[63 : 32],io_wide},_zz_schedule_expanded_4[31 : 0]} + {{_zz_schedule_expanded_9[63 : 32],1'b0},_zz_schedule_expanded_9[31 : 0]});
  assign _zz_when = schedule_round[1:0];
  assign _zz__zz_addK_sum = ({{addK_k[63 : 32],io_wide},addK_k[31 : 0]} + {{schedule_w_0[63 : 32],1'b0},schedule_w_0[31 : 0]});
  assign _zz__zz_mix_t1 = ({{mix_variables_7[63 : 32],io_wide},mix_variables_7[31 : 0]} + {{addK_sum[63 : 32],1'b0},addK_sum[31 : 0]});
  assign _zz__zz_mix_t1_6 = ({{_zz_mix_t1_4[63 : 32],io_wide},_zz_mix_t1_4[31 : 0]} + {{_zz_mix_t1_5[63 : 32],1'b0},_zz_mix_t1_5[31 : 0]});
  assign _zz__zz_mix_t1_8 = ({{_zz_mix_t1_1[63 : 32],io_wide},_zz_mix_t1_1[31 : 0]} + {{_zz_mix_t1_7[63 : 32],1'b0},_zz_mix_t1_7[31 : 0]});
  assign _zz__zz_mix_t2_4 = ({{_zz_mix_t2_2[63 : 32],io_wide},_zz_mix_t2_2[31 : 0]} + {{_zz_mix_t2_3[63 : 32],1'b0},_zz_mix_t2_3[31 : 0]});
  assign _zz__zz_mix_folded_0 = ({{mix_variables_3[63 : 32],io_wide},mix_variables_3[31 : 0]} + {{io_hash_3[63 : 32],1'b0},io_hash_3[31 : 0]});
  assign _zz__zz_mix_folded_1 = ({{mix_variables_7[63 : 32],io_wide},mix_variables_7[31 : 0]} + {{io_hash_7[63 : 32],1'b0},io_hash_7[31 : 0]});
  assign _zz__zz_mix_variables_0 = ({{mix_t1[63 : 32],io_wide},mix_t1[31 : 0]} + {{mix_t2[63 : 32],1'b0},mix_t2[31 : 0]});
  assign _zz__zz_mix_variables_4 = ({{mix_t1[63 : 32],io_wide},mix_t1[31 : 0]} + {{mix_variables_3[63 : 32],1'b0},mix_variables_3[31 : 0]});
  assign schedule_rounds = (io_wide ? 7'h50 : 7'h40);
  assign schedule_takesInput = (schedule_round < 7'h10);
  assign schedule_folds = (schedule_rounds <= schedule_round);
  assign schedule_mixes = (schedule_takesInput ? io_lanes_valid : (! schedule_folds));
  assign io_lanes_ready = (schedule_takesInput && (io_wide || schedule_round[0]));
  assign io_closesBlock = ((schedule_round | _zz_io_closesBlock) == 7'h0f);
  assign schedule_input = {((io_wide || (! schedule_round[0])) ? io_lanes_payload[63 : 32] : io_lanes_payload[31 : 0]),io_lanes_payload[31 : 0]};
  assign _zz_schedule_expanded = (({schedule_w_1[18 : 0],schedule_w_1[63 : 19]} ^ {schedule_w_1[60 : 0],schedule_w_1[63 : 61]}) ^ _zz__zz_schedule_expanded);
  assign _zz_schedule_expanded_1 = schedule_w_1[63 : 32];
  assign _zz_schedule_expanded_2 = {(io_wide ? _zz_schedule_expanded[63 : 32] : (({_zz_schedule_expanded_1[16 : 0],_zz_schedule_expanded_1[31 : 17]} ^ {_zz_schedule_expanded_1[18 : 0],_zz_schedule_expanded_1[31 : 19]}) ^ _zz__zz_schedule_expanded_2)),_zz_schedule_expanded[31 : 0]};
  assign _zz_schedule_expanded_3 = _zz__zz_schedule_expanded_3;
  assign _zz_schedule_expanded_4 = {_zz_schedule_expanded_3[64 : 33],_zz_schedule_expanded_3[31 : 0]};
  assign _zz_schedule_expanded_5 = (({schedule_w_14[0 : 0],schedule_w_14[63 : 1]} ^ {schedule_w_14[7 : 0],schedule_w_14[63 : 8]}) ^ _zz__zz_schedule_expanded_5);
  assign _zz_schedule_expanded_6 = schedule_w_14[63 : 32];
  assign _zz_schedule_expanded_7 = {(io_wide ? _zz_schedule_expanded_5[63 : 32] : (({_zz_schedule_expanded_6[6 : 0],_zz_schedule_expanded_6[31 : 7]} ^ {_zz_schedule_expanded_6[17 : 0],_zz_schedule_expanded_6[31 : 18]}) ^ _zz__zz_schedule_expanded_7)),_zz_schedule_expanded_5[31 : 0]};
  assign _zz_schedule_expanded_8 = _zz__zz_schedule_expanded_8;
  assign _zz_schedule_expanded_9 = {_zz_schedule_expanded_8[64 : 33],_zz_schedule_expanded_8[31 : 0]};
  assign _zz_schedule_expanded_10 = _zz__zz_schedule_expanded_10;
  assign schedule_expanded = {_zz_schedule_expanded_10[64 : 33],_zz_schedule_expanded_10[31 : 0]};
  always @(*) begin
    _zz_addK_k = 64'bxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx;
    case(schedule_round)
      7'h0 : begin
        _zz_addK_k = 64'h428a2f98d728ae22;
      end
      7'h01 : begin
        _zz_addK_k = 64'h7137449123ef65cd;
      end
      7'h02 : begin
        _zz_addK_k = 64'hb5c0fbcfec4d3b2f;
      end
      7'h03 : begin
        _zz_addK_k = 64'he9b5dba58189dbbc;
      end
      7'h04 : begin
        _zz_addK_k = 64'h3956c25bf348b538;
      end
      7'h05 : begin
        _zz_addK_k = 64'h59f111f1b605d019;
      end
      7'h06 : begin
        _zz_addK_k = 64'h923f82a4af194f9b;
      end
      7'h07 : begin
        _zz_addK_k = 64'hab1c5ed5da6d8118;
      end
      7'h08 : begin
        _zz_addK_k = 64'hd807aa98a3030242;
      end
      7'h09 : begin
        _zz_addK_k = 64'h12835b0145706fbe;
      end
      7'h0a : begin
        _zz_addK_k = 64'h243185be4ee4b28c;
      end
      7'h0b : begin
        _zz_addK_k = 64'h550c7dc3d5ffb4e2;
      end
      7'h0c : begin
        _zz_addK_k = 64'h72be5d74f27b896f;
      end
      7'h0d : begin
        _zz_addK_k = 64'h80deb1fe3b1696b1;
      end
      7'h0e : begin
        _zz_addK_k = 64'h9bdc06a725c71235;
      end
      7'h0f : begin
        _zz_addK_k = 64'hc19bf174cf692694;
      end
      7'h10 : begin
        _zz_addK_k = 64'he49b69c19ef14ad2;
      end
      7'h11 : begin
        _zz_addK_k = 64'hefbe4786384f25e3;
      end
      7'h12 : begin
        _zz_addK_k = 64'h0fc19dc68b8cd5b5;
      end
      7'h13 : begin
        _zz_addK_k = 64'h240ca1cc77ac9c65;
      end
      7'h14 : begin
        _zz_addK_k = 64'h2de92c6f592b0275;
      end
      7'h15 : begin
        _zz_addK_k = 64'h4a7484aa6ea6e483;
      end
      7'h16 : begin
        _zz_addK_k = 64'h5cb0a9dcbd41fbd4;
      end
      7'h17 : begin
        _zz_addK_k = 64'h76f988da831153b5;
      end
      7'h18 : begin
        _zz_addK_k = 64'h983e5152ee66dfab;
      end
      7'h19 : begin
        _zz_addK_k = 64'ha831c66d2db43210;
      end
      7'h1a : begin
        _zz_addK_k = 64'hb00327c898fb213f;
      end
      7'h1b : begin
        _zz_addK_k = 64'hbf597fc7beef0ee4;
      end
      7'h1c : begin
        _zz_addK_k = 64'hc6e00bf33da88fc2;
      end
      7'h1d : begin
        _zz_addK_k = 64'hd5a79147930aa725;
      end
      7'h1e : begin
        _zz_addK_k = 64'h06ca6351e003826f;
      end
      7'h1f : begin
        _zz_addK_k = 64'h142929670a0e6e70;
      end
      7'h20 : begin
        _zz_addK_k = 64'h27b70a8546d22ffc;
      end
      7'h21 : begin
        _zz_addK_k = 64'h2e1b21385c26c926;
      end
      7'h22 : begin
        _zz_addK_k = 64'h4d2c6dfc5ac42aed;
      end
      7'h23 : begin
        _zz_addK_k = 64'h53380d139d95b3df;
      end
      7'h24 : begin
        _zz_addK_k = 64'h650a73548baf63de;
      end
      7'h25 : begin
        _zz_addK_k = 64'h766a0abb3c77b2a8;
      end
      7'h26 : begin
        _zz_addK_k = 64'h81c2c92e47edaee6;
      end
      7'h27 : begin
        _zz_addK_k = 64'h92722c851482353b;
      end
      7'h28 : begin
        _zz_addK_k = 64'ha2bfe8a14cf10364;
      end
      7'h29 : begin
        _zz_addK_k = 64'ha81a664bbc423001;
      end
      7'h2a : begin
        _zz_addK_k = 64'hc24b8b70d0f89791;
      end
      7'h2b : begin
        _zz_addK_k = 64'hc76c51a30654be30;
      end
      7'h2c : begin
        _zz_addK_k = 64'hd192e819d6ef5218;
      end
      7'h2d : begin
        _zz_addK_k = 64'hd69906245565a910;
      end
      7'h2e : begin
        _zz_addK_k = 64'hf40e35855771202a;
      end
      7'h2f : begin
        _zz_addK_k = 64'h106aa07032bbd1b8;
      end
      7'h30 : begin
        _zz_addK_k = 64'h19a4c116b8d2d0c8;
      end
      7'h31 : begin
        _zz_addK_k = 64'h1e376c085141ab53;
      end
      7'h32 : begin
        _zz_addK_k = 64'h2748774cdf8eeb99;
      end
      7'h33 : begin
        _zz_addK_k = 64'h34b0bcb5e19b48a8;
      end
      7'h34 : begin
        _zz_addK_k = 64'h391c0cb3c5c95a63;
      end
      7'h35 : begin
        _zz_addK_k = 64'h4ed8aa4ae3418acb;
      end
      7'h36 : begin
        _zz_addK_k = 64'h5b9cca4f7763e373;
      end
      7'h37 : begin
        _zz_addK_k = 64'h682e6ff3d6b2b8a3;
      end
      7'h38 : begin
        _zz_addK_k = 64'h748f82ee5defb2fc;
      end
      7'h39 : begin
        _zz_addK_k = 64'h78a5636f43172f60;
      end
      7'h3a : begin
        _zz_addK_k = 64'h84c87814a1f0ab72;
      end
      7'h3b : begin
        _zz_addK_k = 64'h8cc702081a6439ec;
      end
      7'h3c : begin
        _zz_addK_k = 64'h90befffa23631e28;
      end
      7'h3d : begin
        _zz_addK_k = 64'ha4506cebde82bde9;
      end
      7'h3e : begin
        _zz_addK_k = 64'hbef9a3f7b2c67915;
      end
      7'h3f : begin
        _zz_addK_k = 64'hc67178f2e372532b;
      end
      7'h40 : begin
        _zz_addK_k = 64'hca273eceea26619c;
      end
      7'h41 : begin
        _zz_addK_k = 64'hd186b8c721c0c207;
      end
      7'h42 : begin
        _zz_addK_k = 64'heada7dd6cde0eb1e;
      end
      7'h43 : begin
        _zz_addK_k = 64'hf57d4f7fee6ed178;
      end
      7'h44 : begin
        _zz_addK_k = 64'h06f067aa72176fba;
      end
      7'h45 : begin
        _zz_addK_k = 64'h0a637dc5a2c898a6;
      end
      7'h46 : begin
        _zz_addK_k = 64'h113f9804bef90dae;
      end
      7'h47 : begin
        _zz_addK_k = 64'h1b710b35131c471b;
      end
      7'h48 : begin
        _zz_addK_k = 64'h28db77f523047d84;
      end
      7'h49 : begin
        _zz_addK_k = 64'h32caab7b40c72493;
      end
      7'h4a : begin
        _zz_addK_k = 64'h3c9ebe0a15c9bebc;
      end
      7'h4b : begin
        _zz_addK_k = 64'h431d67c49c100d4c;
      end
      7'h4c : begin
        _zz_addK_k = 64'h4cc5d4becb3e42b6;
      end
      7'h4d : begin
        _zz_addK_k = 64'h597f299cfc657e2a;
      end
      7'h4e : begin
        _zz_addK_k = 64'h5fcb6fab3ad6faec;
      end
      7'h4f : begin
        _zz_addK_k = 64'h6c44198c4a475817;
      end
      default : begin
      end
    endcase
  end

  assign _zz_addK_sum = _zz__zz_addK_sum;
  assign _zz_mix_t1 = _zz__zz_mix_t1;
  assign _zz_mix_t1_1 = {_zz_mix_t1[64 : 33],_zz_mix_t1[31 : 0]};
  assign _zz_mix_t1_2 = (({mix_variables_4[13 : 0],mix_variables_4[63 : 14]} ^ {mix_variables_4[17 : 0],mix_variables_4[63 : 18]}) ^ {mix_variables_4[40 : 0],mix_variables_4[63 : 41]});
  assign _zz_mix_t1_3 = mix_variables_4[63 : 32];
  assign _zz_mix_t1_4 = {(io_wide ? _zz_mix_t1_2[63 : 32] : (({_zz_mix_t1_3[5 : 0],_zz_mix_t1_3[31 : 6]} ^ {_zz_mix_t1_3[10 : 0],_zz_mix_t1_3[31 : 11]}) ^ {_zz_mix_t1_3[24 : 0],_zz_mix_t1_3[31 : 25]})),_zz_mix_t1_2[31 : 0]};
  assign _zz_mix_t1_5 = ((mix_variables_4 & mix_variables_5) | ((~ mix_variables_4) & mix_variables_6));
  assign _zz_mix_t1_6 = _zz__zz_mix_t1_6;
  assign _zz_mix_t1_7 = {_zz_mix_t1_6[64 : 33],_zz_mix_t1_6[31 : 0]};
  assign _zz_mix_t1_8 = _zz__zz_mix_t1_8;
  assign mix_t1 = {_zz_mix_t1_8[64 : 33],_zz_mix_t1_8[31 : 0]};
  assign _zz_mix_t2 = (({mix_variables_0[27 : 0],mix_variables_0[63 : 28]} ^ {mix_variables_0[33 : 0],mix_variables_0[63 : 34]}) ^ {mix_variables_0[38 : 0],mix_variables_0[63 : 39]});
  assign _zz_mix_t2_1 = mix_variables_0[63 : 32];
  assign _zz_mix_t2_2 = {(io_wide ? _zz_mix_t2[63 : 32] : (({_zz_mix_t2_1[1 : 0],_zz_mix_t2_1[31 : 2]} ^ {_zz_mix_t2_1[12 : 0],_zz_mix_t2_1[31 : 13]}) ^ {_zz_mix_t2_1[21 : 0],_zz_mix_t2_1[31 : 22]})),_zz_mix_t2[31 : 0]};
  assign _zz_mix_t2_3 = (((mix_variables_0 & mix_variables_1) | (mix_variables_0 & mix_variables_2)) | (mix_variables_1 & mix_variables_2));
  assign _zz_mix_t2_4 = _zz__zz_mix_t2_4;
  assign mix_t2 = {_zz_mix_t2_4[64 : 33],_zz_mix_t2_4[31 : 0]};
  assign _zz_mix_folded_0 = _zz__zz_mix_folded_0;
  assign mix_folded_0 = {_zz_mix_folded_0[64 : 33],_zz_mix_folded_0[31 : 0]};
  assign _zz_mix_folded_1 = _zz__zz_mix_folded_1;
  assign mix_folded_1 = {_zz_mix_folded_1[64 : 33],_zz_mix_folded_1[31 : 0]};
  assign _zz_mix_variables_0 = _zz__zz_mix_variables_0;
  assign _zz_mix_variables_4 = _zz__zz_mix_variables_4;
  assign io_busy = ((7'h10 <= schedule_round) || (|{mix_folds,{mix_mixes,{addK_folds,addK_mixes}}}));
  assign _zz_schedule_w_0 = 1024'h0;
  always @(posedge clk) begin
    if(schedule_mixes) begin
      schedule_w_0 <= (schedule_takesInput ? schedule_input : schedule_expanded);
      schedule_w_1 <= schedule_w_0;
      schedule_w_2 <= schedule_w_1;
      schedule_w_3 <= schedule_w_2;
      schedule_w_4 <= schedule_w_3;
      schedule_w_5 <= schedule_w_4;
      schedule_w_6 <= schedule_w_5;
      schedule_w_7 <= schedule_w_6;
      schedule_w_8 <= schedule_w_7;
      schedule_w_9 <= schedule_w_8;
      schedule_w_10 <= schedule_w_9;
      schedule_w_11 <= schedule_w_10;
      schedule_w_12 <= schedule_w_11;
      schedule_w_13 <= schedule_w_12;
      schedule_w_14 <= schedule_w_13;
      schedule_w_15 <= schedule_w_14;
    end
    if((schedule_mixes || schedule_folds)) begin
      schedule_round <= (schedule_round + 7'h01);
    end
    if((schedule_folds && (&_zz_when))) begin
      schedule_round <= 7'h0;
    end
    addK_mixes <= schedule_mixes;
    addK_folds <= schedule_folds;
    addK_k <= _zz_addK_k;
    if(addK_mixes) begin
      addK_sum <= {_zz_addK_sum[64 : 33],_zz_addK_sum[31 : 0]};
    end
    mix_mixes <= addK_mixes;
    mix_folds <= addK_folds;
    if(mix_mixes) begin
      mix_variables_0 <= {_zz_mix_variables_0[64 : 33],_zz_mix_variables_0[31 : 0]};
      mix_variables_1 <= mix_variables_0;
      mix_variables_2 <= mix_variables_1;
      mix_variables_3 <= mix_variables_2;
      mix_variables_4 <= {_zz_mix_variables_4[64 : 33],_zz_mix_variables_4[31 : 0]};
      mix_variables_5 <= mix_variables_4;
      mix_variables_6 <= mix_variables_5;
      mix_variables_7 <= mix_variables_6;
    end
    if(mix_folds) begin
      mix_variables_0 <= mix_folded_0;
      mix_variables_1 <= mix_variables_0;
      mix_variables_2 <= mix_variables_1;
      mix_variables_3 <= mix_variables_2;
      mix_variables_4 <= mix_folded_1;
      mix_variables_5 <= mix_variables_4;
      mix_variables_6 <= mix_variables_5;
      mix_variables_7 <= mix_variables_6;
      io_hash_0 <= mix_folded_0;
      io_hash_1 <= io_hash_0;
      io_hash_2 <= io_hash_1;
      io_hash_3 <= io_hash_2;
      io_hash_4 <= mix_folded_1;
      io_hash_5 <= io_hash_4;
      io_hash_6 <= io_hash_5;
      io_hash_7 <= io_hash_6;
    end
    if(io_begins) begin
      mix_variables_0 <= 64'h6a09e667f3bcc908;
      mix_variables_1 <= 64'hbb67ae8584caa73b;
      mix_variables_2 <= 64'h3c6ef372fe94f82b;
      mix_variables_3 <= 64'ha54ff53a5f1d36f1;
      mix_variables_4 <= 64'h510e527fade682d1;
      mix_variables_5 <= 64'h9b05688c2b3e6c1f;
      mix_variables_6 <= 64'h1f83d9abfb41bd6b;
      mix_variables_7 <= 64'h5be0cd19137e2179;
      io_hash_0 <= 64'h6a09e667f3bcc908;
      io_hash_1 <= 64'hbb67ae8584caa73b;
      io_hash_2 <= 64'h3c6ef372fe94f82b;
      io_hash_3 <= 64'ha54ff53a5f1d36f1;
      io_hash_4 <= 64'h510e527fade682d1;
      io_hash_5 <= 64'h9b05688c2b3e6c1f;
      io_hash_6 <= 64'h1f83d9abfb41bd6b;
      io_hash_7 <= 64'h5be0cd19137e2179;
      addK_mixes <= 1'b0;
      addK_folds <= 1'b0;
      mix_mixes <= 1'b0;
      mix_folds <= 1'b0;
      schedule_round <= 7'h0;
      schedule_w_0 <= _zz_schedule_w_0[63 : 0];
      schedule_w_1 <= _zz_schedule_w_0[127 : 64];
      schedule_w_2 <= _zz_schedule_w_0[191 : 128];
      schedule_w_3 <= _zz_schedule_w_0[255 : 192];
      schedule_w_4 <= _zz_schedule_w_0[319 : 256];
      schedule_w_5 <= _zz_schedule_w_0[383 : 320];
      schedule_w_6 <= _zz_schedule_w_0[447 : 384];
      schedule_w_7 <= _zz_schedule_w_0[511 : 448];
      schedule_w_8 <= _zz_schedule_w_0[575 : 512];
      schedule_w_9 <= _zz_schedule_w_0[639 : 576];
      schedule_w_10 <= _zz_schedule_w_0[703 : 640];
      schedule_w_11 <= _zz_schedule_w_0[767 : 704];
      schedule_w_12 <= _zz_schedule_w_0[831 : 768];
      schedule_w_13 <= _zz_schedule_w_0[895 : 832];
      schedule_w_14 <= _zz_schedule_w_0[959 : 896];
      schedule_w_15 <= _zz_schedule_w_0[1023 : 960];
      addK_sum <= 64'h0;
    end
  end


endmodule

module ecc19_vault_MaskedAscon (
  input  wire          io_clears,
  input  wire          io_substitutes,
  input  wire          io_diffuses,
  input  wire [319:0]  io_random,
  input  wire [3:0]    io_round,
  input  wire [4:0]    io_addsTo,
  input  wire [63:0]   io_addend_0,
  input  wire [63:0]   io_addend_1,
  output wire [63:0]   io_lanes_0_0,
  output wire [63:0]   io_lanes_0_1,
  output wire [63:0]   io_lanes_1_0,
  output wire [63:0]   io_lanes_1_1,
  output wire [63:0]   io_lanes_2_0,
  output wire [63:0]   io_lanes_2_1,
  output wire [63:0]   io_lanes_3_0,
  output wire [63:0]   io_lanes_3_1,
  output wire [63:0]   io_lanes_4_0,
  output wire [63:0]   io_lanes_4_1,
  input  wire          clk,
  input  wire          reset
);

  wire       [7:0]    _zz_constant_1;
  reg        [63:0]   state_0_0;
  reg        [63:0]   state_0_1;
  reg        [63:0]   state_0_2;
  reg        [63:0]   state_0_3;
  reg        [63:0]   state_0_4;
  reg        [63:0]   state_1_0;
  reg        [63:0]   state_1_1;
  reg        [63:0]   state_1_2;
  reg        [63:0]   state_1_3;
  reg        [63:0]   state_1_4;
  reg        [63:0]   inner_0_0;
  reg        [63:0]   inner_0_1;
  reg        [63:0]   inner_0_2;
  reg        [63:0]   inner_0_3;
  reg        [63:0]   inner_0_4;
  reg        [63:0]   inner_1_0;
  reg        [63:0]   inner_1_1;
  reg        [63:0]   inner_1_2;
  reg        [63:0]   inner_1_3;
  reg        [63:0]   inner_1_4;
  reg        [63:0]   crossing_0_0;
  reg        [63:0]   crossing_0_1;
  reg        [63:0]   crossing_0_2;
  reg        [63:0]   crossing_0_3;
  reg        [63:0]   crossing_0_4;
  reg        [63:0]   crossing_1_0;
  reg        [63:0]   crossing_1_1;
  reg        [63:0]   crossing_1_2;
  reg        [63:0]   crossing_1_3;
  reg        [63:0]   crossing_1_4;
  wire       [63:0]   constant_1;
  wire       [63:0]   y_0_2;
  wire       [63:0]   fresh_0;
  wire       [63:0]   fresh_1;
  wire       [63:0]   fresh_2;
  wire       [63:0]   fresh_3;
  wire       [63:0]   fresh_4;
  wire       [0:0]    _zz_changed_2;
  wire       [0:0]    _zz_changed_4;
  wire       [0:0]    _zz_changed_0;
  wire       [0:0]    changed_0;
  wire       [0:0]    changed_2;
  wire       [0:0]    changed_4;
  wire       [63:0]   _zz_state_0_0;
  wire       [63:0]   _zz_state_0_2;
  wire       [63:0]   _zz_state_0_0_1;
  wire       [63:0]   _zz_state_0_0_2;
  wire       [63:0]   _zz_state_0_1;
  wire       [63:0]   _zz_state_0_3;
  wire       [63:0]   _zz_state_0_1_1;
  wire       [63:0]   _zz_state_0_3_1;
  wire       [63:0]   _zz_state_0_0_3;
  wire       [63:0]   _zz_inner_0_0;
  wire       [63:0]   _zz_inner_0_1;
  wire       [63:0]   _zz_inner_0_2;
  wire       [63:0]   _zz_inner_0_3;
  wire       [63:0]   _zz_inner_0_4;
  wire       [63:0]   _zz_state_1_0;
  wire       [63:0]   _zz_state_1_2;
  wire       [63:0]   _zz_state_1_0_1;
  wire       [63:0]   _zz_state_1_0_2;
  wire       [63:0]   _zz_state_1_1;
  wire       [63:0]   _zz_state_1_3;
  wire       [63:0]   _zz_state_1_1_1;
  wire       [63:0]   _zz_state_1_3_1;
  wire       [63:0]   _zz_state_1_0_3;
  wire       [319:0]  _zz_state_0_0_4;
  wire       [319:0]  _zz_state_1_0_4;
  wire       [319:0]  _zz_inner_0_0_1;
  wire       [319:0]  _zz_inner_1_0;
  wire       [319:0]  _zz_crossing_0_0;
  wire       [319:0]  _zz_crossing_1_0;

  assign _zz_constant_1 = {(~ io_round),io_round};
  assign constant_1 = {56'd0, _zz_constant_1};
  assign y_0_2 = (state_0_2 ^ constant_1);
  assign fresh_0 = io_random[63 : 0];
  assign fresh_1 = io_random[127 : 64];
  assign fresh_2 = io_random[191 : 128];
  assign fresh_3 = io_random[255 : 192];
  assign fresh_4 = io_random[319 : 256];
  assign _zz_changed_2 = io_addsTo[1 : 1];
  assign _zz_changed_4 = io_addsTo[3 : 3];
  assign _zz_changed_0 = io_addsTo[4 : 4];
  assign changed_0 = (io_addsTo[0 : 0] ^ _zz_changed_0);
  assign changed_2 = (io_addsTo[2 : 2] ^ _zz_changed_2);
  assign changed_4 = (_zz_changed_0 ^ _zz_changed_4);
  assign _zz_state_0_0 = (inner_0_0 ^ crossing_0_0);
  assign _zz_state_0_2 = (inner_0_2 ^ crossing_0_2);
  assign _zz_state_0_0_1 = (inner_0_4 ^ crossing_0_4);
  assign _zz_state_0_0_2 = (_zz_state_0_0 ^ _zz_state_0_0_1);
  assign _zz_state_0_1 = ((inner_0_1 ^ crossing_0_1) ^ _zz_state_0_0);
  assign _zz_state_0_3 = ((inner_0_3 ^ crossing_0_3) ^ _zz_state_0_2);
  assign _zz_state_0_1_1 = ((_zz_state_0_1 ^ {_zz_state_0_1[60 : 0],_zz_state_0_1[63 : 61]}) ^ {_zz_state_0_1[38 : 0],_zz_state_0_1[63 : 39]});
  assign _zz_state_0_3_1 = ((_zz_state_0_3 ^ {_zz_state_0_3[9 : 0],_zz_state_0_3[63 : 10]}) ^ {_zz_state_0_3[16 : 0],_zz_state_0_3[63 : 17]});
  assign _zz_state_0_0_3 = ((_zz_state_0_0_1 ^ {_zz_state_0_0_1[6 : 0],_zz_state_0_0_1[63 : 7]}) ^ {_zz_state_0_0_1[40 : 0],_zz_state_0_0_1[63 : 41]});
  assign io_lanes_0_0 = ((state_0_0 ^ state_0_4) ^ state_0_3);
  assign _zz_inner_0_0 = (~ state_0_1);
  assign io_lanes_1_0 = state_0_1;
  assign _zz_inner_0_1 = (~ y_0_2);
  assign io_lanes_2_0 = (state_0_2 ^ state_0_1);
  assign _zz_inner_0_2 = (~ state_0_3);
  assign io_lanes_3_0 = state_0_3;
  assign _zz_inner_0_3 = (~ state_0_4);
  assign io_lanes_4_0 = (state_0_4 ^ state_0_3);
  assign _zz_inner_0_4 = (~ state_0_0);
  assign _zz_state_1_0 = (inner_1_0 ^ crossing_1_0);
  assign _zz_state_1_2 = (inner_1_2 ^ crossing_1_2);
  assign _zz_state_1_0_1 = (inner_1_4 ^ crossing_1_4);
  assign _zz_state_1_0_2 = (_zz_state_1_0 ^ _zz_state_1_0_1);
  assign _zz_state_1_1 = ((inner_1_1 ^ crossing_1_1) ^ _zz_state_1_0);
  assign _zz_state_1_3 = ((inner_1_3 ^ crossing_1_3) ^ _zz_state_1_2);
  assign _zz_state_1_1_1 = ((_zz_state_1_1 ^ {_zz_state_1_1[60 : 0],_zz_state_1_1[63 : 61]}) ^ {_zz_state_1_1[38 : 0],_zz_state_1_1[63 : 39]});
  assign _zz_state_1_3_1 = ((_zz_state_1_3 ^ {_zz_state_1_3[9 : 0],_zz_state_1_3[63 : 10]}) ^ {_zz_state_1_3[16 : 0],_zz_state_1_3[63 : 17]});
  assign _zz_state_1_0_3 = ((_zz_state_1_0_1 ^ {_zz_state_1_0_1[6 : 0],_zz_state_1_0_1[63 : 7]}) ^ {_zz_state_1_0_1[40 : 0],_zz_state_1_0_1[63 : 41]});
  assign io_lanes_0_1 = ((state_1_0 ^ state_1_4) ^ state_1_3);
  assign io_lanes_1_1 = state_1_1;
  assign io_lanes_2_1 = (state_1_2 ^ state_1_1);
  assign io_lanes_3_1 = state_1_3;
  assign io_lanes_4_1 = (state_1_4 ^ state_1_3);
  assign _zz_state_0_0_4 = 320'h0;
  assign _zz_state_1_0_4 = 320'h0;
  assign _zz_inner_0_0_1 = 320'h0;
  assign _zz_inner_1_0 = 320'h0;
  assign _zz_crossing_0_0 = 320'h0;
  assign _zz_crossing_1_0 = 320'h0;
  always @(posedge clk) begin
    if(io_substitutes) begin
      inner_0_0 <= (state_0_0 ^ (_zz_inner_0_0 & y_0_2));
      crossing_0_0 <= ((_zz_inner_0_0 & state_1_2) ^ fresh_0);
    end
    if((io_diffuses || changed_0[0])) begin
      state_0_0 <= (io_diffuses ? (((_zz_state_0_0_2 ^ {_zz_state_0_0_2[18 : 0],_zz_state_0_0_2[63 : 19]}) ^ {_zz_state_0_0_2[27 : 0],_zz_state_0_0_2[63 : 28]}) ^ _zz_state_0_0_3) : (state_0_0 ^ io_addend_0));
    end
    if(io_substitutes) begin
      inner_0_1 <= (state_0_1 ^ (_zz_inner_0_1 & state_0_3));
      crossing_0_1 <= ((_zz_inner_0_1 & state_1_3) ^ fresh_1);
    end
    if((io_diffuses || _zz_changed_2[0])) begin
      state_0_1 <= (io_diffuses ? _zz_state_0_1_1 : (state_0_1 ^ io_addend_0));
    end
    if(io_substitutes) begin
      inner_0_2 <= ((~ y_0_2) ^ (_zz_inner_0_2 & state_0_4));
      crossing_0_2 <= ((_zz_inner_0_2 & state_1_4) ^ fresh_2);
    end
    if((io_diffuses || changed_2[0])) begin
      state_0_2 <= (io_diffuses ? (((_zz_state_0_2 ^ {_zz_state_0_2[0 : 0],_zz_state_0_2[63 : 1]}) ^ {_zz_state_0_2[5 : 0],_zz_state_0_2[63 : 6]}) ^ _zz_state_0_1_1) : (state_0_2 ^ io_addend_0));
    end
    if(io_substitutes) begin
      inner_0_3 <= ((~ state_0_3) ^ (_zz_inner_0_3 & state_0_0));
      crossing_0_3 <= ((_zz_inner_0_3 & state_1_0) ^ fresh_3);
    end
    if((io_diffuses || _zz_changed_4[0])) begin
      state_0_3 <= (io_diffuses ? _zz_state_0_3_1 : (state_0_3 ^ io_addend_0));
    end
    if(io_substitutes) begin
      inner_0_4 <= (state_0_4 ^ (_zz_inner_0_4 & state_0_1));
      crossing_0_4 <= ((_zz_inner_0_4 & state_1_1) ^ fresh_4);
    end
    if((io_diffuses || changed_4[0])) begin
      state_0_4 <= (io_diffuses ? (_zz_state_0_0_3 ^ _zz_state_0_3_1) : (state_0_4 ^ io_addend_0));
    end
    if(io_substitutes) begin
      inner_1_0 <= (state_1_0 ^ (state_1_1 & state_1_2));
      crossing_1_0 <= ((state_1_1 & y_0_2) ^ fresh_0);
    end
    if((io_diffuses || changed_0[0])) begin
      state_1_0 <= (io_diffuses ? (((_zz_state_1_0_2 ^ {_zz_state_1_0_2[18 : 0],_zz_state_1_0_2[63 : 19]}) ^ {_zz_state_1_0_2[27 : 0],_zz_state_1_0_2[63 : 28]}) ^ _zz_state_1_0_3) : (state_1_0 ^ io_addend_1));
    end
    if(io_substitutes) begin
      inner_1_1 <= (state_1_1 ^ (state_1_2 & state_1_3));
      crossing_1_1 <= ((state_1_2 & state_0_3) ^ fresh_1);
    end
    if((io_diffuses || _zz_changed_2[0])) begin
      state_1_1 <= (io_diffuses ? _zz_state_1_1_1 : (state_1_1 ^ io_addend_1));
    end
    if(io_substitutes) begin
      inner_1_2 <= (state_1_2 ^ (state_1_3 & state_1_4));
      crossing_1_2 <= ((state_1_3 & state_0_4) ^ fresh_2);
    end
    if((io_diffuses || changed_2[0])) begin
      state_1_2 <= (io_diffuses ? (((_zz_state_1_2 ^ {_zz_state_1_2[0 : 0],_zz_state_1_2[63 : 1]}) ^ {_zz_state_1_2[5 : 0],_zz_state_1_2[63 : 6]}) ^ _zz_state_1_1_1) : (state_1_2 ^ io_addend_1));
    end
    if(io_substitutes) begin
      inner_1_3 <= (state_1_3 ^ (state_1_4 & state_1_0));
      crossing_1_3 <= ((state_1_4 & state_0_0) ^ fresh_3);
    end
    if((io_diffuses || _zz_changed_4[0])) begin
      state_1_3 <= (io_diffuses ? _zz_state_1_3_1 : (state_1_3 ^ io_addend_1));
    end
    if(io_substitutes) begin
      inner_1_4 <= (state_1_4 ^ (state_1_0 & state_1_1));
      crossing_1_4 <= ((state_1_0 & state_0_1) ^ fresh_4);
    end
    if((io_diffuses || changed_4[0])) begin
      state_1_4 <= (io_diffuses ? (_zz_state_1_0_3 ^ _zz_state_1_3_1) : (state_1_4 ^ io_addend_1));
    end
    if(io_clears) begin
      state_0_0 <= _zz_state_0_0_4[63 : 0];
      state_0_1 <= _zz_state_0_0_4[127 : 64];
      state_0_2 <= _zz_state_0_0_4[191 : 128];
      state_0_3 <= _zz_state_0_0_4[255 : 192];
      state_0_4 <= _zz_state_0_0_4[319 : 256];
      state_1_0 <= _zz_state_1_0_4[63 : 0];
      state_1_1 <= _zz_state_1_0_4[127 : 64];
      state_1_2 <= _zz_state_1_0_4[191 : 128];
      state_1_3 <= _zz_state_1_0_4[255 : 192];
      state_1_4 <= _zz_state_1_0_4[319 : 256];
      inner_0_0 <= _zz_inner_0_0_1[63 : 0];
      inner_0_1 <= _zz_inner_0_0_1[127 : 64];
      inner_0_2 <= _zz_inner_0_0_1[191 : 128];
      inner_0_3 <= _zz_inner_0_0_1[255 : 192];
      inner_0_4 <= _zz_inner_0_0_1[319 : 256];
      inner_1_0 <= _zz_inner_1_0[63 : 0];
      inner_1_1 <= _zz_inner_1_0[127 : 64];
      inner_1_2 <= _zz_inner_1_0[191 : 128];
      inner_1_3 <= _zz_inner_1_0[255 : 192];
      inner_1_4 <= _zz_inner_1_0[319 : 256];
      crossing_0_0 <= _zz_crossing_0_0[63 : 0];
      crossing_0_1 <= _zz_crossing_0_0[127 : 64];
      crossing_0_2 <= _zz_crossing_0_0[191 : 128];
      crossing_0_3 <= _zz_crossing_0_0[255 : 192];
      crossing_0_4 <= _zz_crossing_0_0[319 : 256];
      crossing_1_0 <= _zz_crossing_1_0[63 : 0];
      crossing_1_1 <= _zz_crossing_1_0[127 : 64];
      crossing_1_2 <= _zz_crossing_1_0[191 : 128];
      crossing_1_3 <= _zz_crossing_1_0[255 : 192];
      crossing_1_4 <= _zz_crossing_1_0[319 : 256];
    end
  end


endmodule

module ecc19_vault_Trivium (
  input  wire          io_seed_valid,
  input  wire          io_seed_payload,
  input  wire          io_advances,
  output reg  [159:0]  io_random,
  input  wire          clk,
  input  wire          reset
);

  wire       [92:0]   _zz_registers_0;
  wire       [0:0]    _zz_registers_0_1;
  reg        [92:0]   registers_0;
  reg        [83:0]   registers_1;
  reg        [110:0]  registers_2;
  wire       [31:0]   _zz_strides_0_0_1;
  wire       [31:0]   _zz_strides_0_0_2;
  wire       [31:0]   _zz_strides_0_0_0;
  wire       [92:0]   strides_0_0_0;
  wire       [83:0]   strides_0_0_1;
  wire       [110:0]  strides_0_0_2;
  wire       [31:0]   strides_0_1;
  wire       [31:0]   _zz_strides_1_0_1;
  wire       [31:0]   _zz_strides_1_0_2;
  wire       [31:0]   _zz_strides_1_0_0;
  wire       [92:0]   strides_1_0_0;
  wire       [83:0]   strides_1_0_1;
  wire       [110:0]  strides_1_0_2;
  wire       [31:0]   strides_1_1;
  wire       [31:0]   _zz_strides_2_0_1;
  wire       [31:0]   _zz_strides_2_0_2;
  wire       [31:0]   _zz_strides_2_0_0;
  wire       [92:0]   strides_2_0_0;
  wire       [83:0]   strides_2_0_1;
  wire       [110:0]  strides_2_0_2;
  wire       [31:0]   strides_2_1;
  wire       [31:0]   _zz_strides_3_0_1;
  wire       [31:0]   _zz_strides_3_0_2;
  wire       [31:0]   _zz_strides_3_0_0;
  wire       [92:0]   strides_3_0_0;
  wire       [83:0]   strides_3_0_1;
  wire       [110:0]  strides_3_0_2;
  wire       [31:0]   strides_3_1;
  wire       [31:0]   _zz_strides_4_0_1;
  wire       [31:0]   _zz_strides_4_0_2;
  wire       [31:0]   _zz_strides_4_0_0;
  wire       [92:0]   strides_4_0_0;
  wire       [83:0]   strides_4_0_1;
  wire       [110:0]  strides_4_0_2;
  wire       [31:0]   strides_4_1;

  assign _zz_registers_0_1 = (io_seed_valid && io_seed_payload);
  assign _zz_registers_0 = {92'd0, _zz_registers_0_1};
  assign _zz_strides_0_0_1 = (registers_0[65 : 34] ^ registers_0[92 : 61]);
  assign _zz_strides_0_0_2 = (registers_1[68 : 37] ^ registers_1[83 : 52]);
  assign _zz_strides_0_0_0 = (registers_2[65 : 34] ^ registers_2[110 : 79]);
  assign strides_0_0_0 = {registers_0[60 : 0],((_zz_strides_0_0_0 ^ (registers_2[109 : 78] & registers_2[108 : 77])) ^ registers_0[68 : 37])};
  assign strides_0_0_1 = {registers_1[51 : 0],((_zz_strides_0_0_1 ^ (registers_0[91 : 60] & registers_0[90 : 59])) ^ registers_1[77 : 46])};
  assign strides_0_0_2 = {registers_2[78 : 0],((_zz_strides_0_0_2 ^ (registers_1[82 : 51] & registers_1[81 : 50])) ^ registers_2[86 : 55])};
  assign strides_0_1 = ((_zz_strides_0_0_1 ^ _zz_strides_0_0_2) ^ _zz_strides_0_0_0);
  assign _zz_strides_1_0_1 = (strides_0_0_0[65 : 34] ^ strides_0_0_0[92 : 61]);
  assign _zz_strides_1_0_2 = (strides_0_0_1[68 : 37] ^ strides_0_0_1[83 : 52]);
  assign _zz_strides_1_0_0 = (strides_0_0_2[65 : 34] ^ strides_0_0_2[110 : 79]);
  assign strides_1_0_0 = {strides_0_0_0[60 : 0],((_zz_strides_1_0_0 ^ (strides_0_0_2[109 : 78] & strides_0_0_2[108 : 77])) ^ strides_0_0_0[68 : 37])};
  assign strides_1_0_1 = {strides_0_0_1[51 : 0],((_zz_strides_1_0_1 ^ (strides_0_0_0[91 : 60] & strides_0_0_0[90 : 59])) ^ strides_0_0_1[77 : 46])};
  assign strides_1_0_2 = {strides_0_0_2[78 : 0],((_zz_strides_1_0_2 ^ (strides_0_0_1[82 : 51] & strides_0_0_1[81 : 50])) ^ strides_0_0_2[86 : 55])};
  assign strides_1_1 = ((_zz_strides_1_0_1 ^ _zz_strides_1_0_2) ^ _zz_strides_1_0_0);
  assign _zz_strides_2_0_1 = (strides_1_0_0[65 : 34] ^ strides_1_0_0[92 : 61]);
  assign _zz_strides_2_0_2 = (strides_1_0_1[68 : 37] ^ strides_1_0_1[83 : 52]);
  assign _zz_strides_2_0_0 = (strides_1_0_2[65 : 34] ^ strides_1_0_2[110 : 79]);
  assign strides_2_0_0 = {strides_1_0_0[60 : 0],((_zz_strides_2_0_0 ^ (strides_1_0_2[109 : 78] & strides_1_0_2[108 : 77])) ^ strides_1_0_0[68 : 37])};
  assign strides_2_0_1 = {strides_1_0_1[51 : 0],((_zz_strides_2_0_1 ^ (strides_1_0_0[91 : 60] & strides_1_0_0[90 : 59])) ^ strides_1_0_1[77 : 46])};
  assign strides_2_0_2 = {strides_1_0_2[78 : 0],((_zz_strides_2_0_2 ^ (strides_1_0_1[82 : 51] & strides_1_0_1[81 : 50])) ^ strides_1_0_2[86 : 55])};
  assign strides_2_1 = ((_zz_strides_2_0_1 ^ _zz_strides_2_0_2) ^ _zz_strides_2_0_0);
  assign _zz_strides_3_0_1 = (strides_2_0_0[65 : 34] ^ strides_2_0_0[92 : 61]);
  assign _zz_strides_3_0_2 = (strides_2_0_1[68 : 37] ^ strides_2_0_1[83 : 52]);
  assign _zz_strides_3_0_0 = (strides_2_0_2[65 : 34] ^ strides_2_0_2[110 : 79]);
  assign strides_3_0_0 = {strides_2_0_0[60 : 0],((_zz_strides_3_0_0 ^ (strides_2_0_2[109 : 78] & strides_2_0_2[108 : 77])) ^ strides_2_0_0[68 : 37])};
  assign strides_3_0_1 = {strides_2_0_1[51 : 0],((_zz_strides_3_0_1 ^ (strides_2_0_0[91 : 60] & strides_2_0_0[90 : 59])) ^ strides_2_0_1[77 : 46])};
  assign strides_3_0_2 = {strides_2_0_2[78 : 0],((_zz_strides_3_0_2 ^ (strides_2_0_1[82 : 51] & strides_2_0_1[81 : 50])) ^ strides_2_0_2[86 : 55])};
  assign strides_3_1 = ((_zz_strides_3_0_1 ^ _zz_strides_3_0_2) ^ _zz_strides_3_0_0);
  assign _zz_strides_4_0_1 = (strides_3_0_0[65 : 34] ^ strides_3_0_0[92 : 61]);
  assign _zz_strides_4_0_2 = (strides_3_0_1[68 : 37] ^ strides_3_0_1[83 : 52]);
  assign _zz_strides_4_0_0 = (strides_3_0_2[65 : 34] ^ strides_3_0_2[110 : 79]);
  assign strides_4_0_0 = {strides_3_0_0[60 : 0],((_zz_strides_4_0_0 ^ (strides_3_0_2[109 : 78] & strides_3_0_2[108 : 77])) ^ strides_3_0_0[68 : 37])};
  assign strides_4_0_1 = {strides_3_0_1[51 : 0],((_zz_strides_4_0_1 ^ (strides_3_0_0[91 : 60] & strides_3_0_0[90 : 59])) ^ strides_3_0_1[77 : 46])};
  assign strides_4_0_2 = {strides_3_0_2[78 : 0],((_zz_strides_4_0_2 ^ (strides_3_0_1[82 : 51] & strides_3_0_1[81 : 50])) ^ strides_3_0_2[86 : 55])};
  assign strides_4_1 = ((_zz_strides_4_0_1 ^ _zz_strides_4_0_2) ^ _zz_strides_4_0_0);
  always @(posedge clk) begin
    if(reset) begin
      registers_0 <= 93'h0;
      registers_1 <= 84'h0;
      registers_2 <= 111'h7000000000000000000000000000;
    end else begin
      if((io_advances || io_seed_valid)) begin
        registers_0 <= (strides_4_0_0 ^ _zz_registers_0);
        registers_1 <= strides_4_0_1;
        registers_2 <= strides_4_0_2;
      end
    end
  end

  always @(posedge clk) begin
    if((io_advances || io_seed_valid)) begin
      io_random <= {strides_0_1,{strides_1_1,{strides_2_1,{strides_3_1,strides_4_1}}}};
    end
  end


endmodule

module ecc19_vault_RecipeReader (
  input  wire          io_running,
  input  wire [18:0]   io_command_lines,
  input  wire          io_hasMessage,
  output reg           io_step_valid,
  output reg           io_step_last,
  output reg           io_step_clears,
  output reg           io_step_permutes,
  output reg           io_step_takesOperand,
  output reg           io_step_takesMask,
  output reg           io_step_takesRoot,
  output reg           io_step_takesMessage,
  output reg  [4:0]    io_step_takesState,
  output reg  [63:0]   io_step_constant,
  output reg  [1:0]    io_step_lane,
  output reg  [4:0]    io_step_addsTo,
  output reg           io_step_gives,
  output wire          io_proceeds,
  output reg  [4:0]    io_halfRound,
  output wire          io_busy,
  input  wire          clk,
  input  wire          reset
);

  wire       [127:0]  _zz_next_last;
  wire       [127:0]  _zz_next_clears;
  wire       [127:0]  _zz_next_permutes;
  wire       [127:0]  _zz_next_takesOperand;
  wire       [127:0]  _zz_next_takesMask;
  wire       [127:0]  _zz_next_takesRoot;
  wire       [127:0]  _zz_next_takesMessage;
  wire       [127:0]  _zz_next_takesState;
  wire       [127:0]  _zz_next_takesState_1;
  wire       [127:0]  _zz_next_takesState_2;
  wire       [127:0]  _zz_next_takesState_3;
  wire       [127:0]  _zz_next_constant;
  wire                _zz_next_constant_1;
  wire       [0:0]    _zz_next_constant_2;
  wire       [52:0]   _zz_next_constant_3;
  wire       [127:0]  _zz_next_constant_4;
  wire                _zz_next_constant_5;
  wire       [127:0]  _zz_next_constant_6;
  wire       [0:0]    _zz_next_constant_7;
  wire       [41:0]   _zz_next_constant_8;
  wire                _zz_next_constant_9;
  wire       [0:0]    _zz_next_constant_10;
  wire       [127:0]  _zz_next_constant_11;
  wire       [30:0]   _zz_next_constant_12;
  wire       [127:0]  _zz_next_constant_13;
  wire       [127:0]  _zz_next_constant_14;
  wire                _zz_next_constant_15;
  wire       [0:0]    _zz_next_constant_16;
  wire       [19:0]   _zz_next_constant_17;
  wire       [127:0]  _zz_next_constant_18;
  wire       [127:0]  _zz_next_constant_19;
  wire                _zz_next_constant_20;
  wire       [0:0]    _zz_next_constant_21;
  wire       [8:0]    _zz_next_constant_22;
  wire       [127:0]  _zz_next_constant_23;
  wire       [127:0]  _zz_next_constant_24;
  wire       [127:0]  _zz_next_lane;
  wire       [127:0]  _zz_next_lane_1;
  wire       [127:0]  _zz_next_addsTo;
  wire       [127:0]  _zz_next_addsTo_1;
  wire       [127:0]  _zz_next_addsTo_2;
  wire       [127:0]  _zz_next_addsTo_3;
  wire       [127:0]  _zz_next_addsTo_4;
  wire       [127:0]  _zz_next_gives;
  wire       [6:0]    _zz_place;
  wire       [127:0]  _zz_when;
  wire       [127:0]  _zz_when_1;
  reg        [6:0]    place;
  wire                next_valid;
  wire                next_last;
  wire                next_clears;
  wire                next_permutes;
  wire                next_takesOperand;
  wire                next_takesMask;
  wire                next_takesRoot;
  wire                next_takesMessage;
  wire       [4:0]    next_takesState;
  wire       [63:0]   next_constant;
  wire       [1:0]    next_lane;
  wire       [4:0]    next_addsTo;
  wire                next_gives;
  reg                 opened;
  wire       [84:0]   _zz_io_step_valid;

  assign _zz_next_last = 128'h00000040404001000410080040400080;
  assign _zz_next_clears = 128'h00000000000000000000100000000102;
  assign _zz_next_permutes = 128'h00000055044105041484024955554080;
  assign _zz_next_takesOperand = 128'h000000001b3cf0f3c37bc0002a800000;
  assign _zz_next_takesMask = 128'h0000002afb1450f3c37bc9242a800000;
  assign _zz_next_takesRoot = 128'h000000000000000000000000002a8000;
  assign _zz_next_takesMessage = 128'h0000002a800000000000000000000000;
  assign _zz_next_takesState = 128'h00000000400000000000000000000000;
  assign _zz_next_takesState_1 = 128'h00000000200000000000000000000000;
  assign _zz_next_takesState_2 = 128'h000000000030c0410000000000000000;
  assign _zz_next_takesState_3 = 128'h00000000000c30104000092400000000;
  assign _zz_next_constant = 128'h00000000000008002000000000000000;
  assign _zz_next_constant_4 = 128'h00000000000000000000200000000000;
  assign _zz_next_constant_6 = 128'h00000000000000000000000000000204;
  assign _zz_next_constant_11 = 128'h00000000000000000000200000000000;
  assign _zz_next_constant_13 = 128'h00000000000000000000200000000204;
  assign _zz_next_constant_14 = 128'h00000000000000000000000000000204;
  assign _zz_next_constant_18 = 128'h00000000000000000000200000000204;
  assign _zz_next_constant_19 = 128'h00000000000000000000200000000204;
  assign _zz_next_constant_23 = 128'h00000000000000000000000000000204;
  assign _zz_next_constant_24 = 128'h00000000008002000800200080000204;
  assign _zz_next_lane = 128'h00000028603c00f00303090028283060;
  assign _zz_next_lane_1 = 128'h000000225230c0c30252882022222850;
  assign _zz_next_addsTo = 128'h00000000100008002012000000002040;
  assign _zz_next_addsTo_1 = 128'h000000000a0000000009000000001020;
  assign _zz_next_addsTo_2 = 128'h00000000010000000000800000000810;
  assign _zz_next_addsTo_3 = 128'h00000000002080820240400000000408;
  assign _zz_next_addsTo_4 = 128'h0000002a8088222089202000aaaa8204;
  assign _zz_next_gives = 128'h00000000601450514000092400000000;
  assign _zz_place = (place + 7'h01);
  assign _zz_when = 128'h00000055040000000004024955554080;
  assign _zz_when_1 = 128'h00000000004105041480000000000000;
  assign _zz_next_constant_1 = 1'b0;
  assign _zz_next_constant_2 = 1'b0;
  assign _zz_next_constant_3 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_4[place],{_zz_next_constant_5,{_zz_next_constant_7,_zz_next_constant_8}}}}}}}}}}};
  assign _zz_next_constant_5 = _zz_next_constant_6[place];
  assign _zz_next_constant_7 = 1'b0;
  assign _zz_next_constant_8 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_9,{_zz_next_constant_10,_zz_next_constant_12}}}}}}}}}}};
  assign _zz_next_constant_9 = 1'b0;
  assign _zz_next_constant_10 = _zz_next_constant_11[place];
  assign _zz_next_constant_12 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_13[place],{_zz_next_constant_14[place],{_zz_next_constant_15,{_zz_next_constant_16,_zz_next_constant_17}}}}}}}}}}};
  assign _zz_next_constant_15 = 1'b0;
  assign _zz_next_constant_16 = 1'b0;
  assign _zz_next_constant_17 = {_zz_next_constant_18[place],{_zz_next_constant_19[place],{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_20,{_zz_next_constant_21,_zz_next_constant_22}}}}}}}}}}};
  assign _zz_next_constant_20 = 1'b0;
  assign _zz_next_constant_21 = 1'b0;
  assign _zz_next_constant_22 = {1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_23[place],_zz_next_constant_24[place]}}}}}}}};
  assign next_valid = (place != 7'h0);
  assign next_last = _zz_next_last[place];
  assign next_clears = _zz_next_clears[place];
  assign next_permutes = _zz_next_permutes[place];
  assign next_takesOperand = _zz_next_takesOperand[place];
  assign next_takesMask = _zz_next_takesMask[place];
  assign next_takesRoot = _zz_next_takesRoot[place];
  assign next_takesMessage = _zz_next_takesMessage[place];
  assign next_takesState = {_zz_next_takesState[place],{_zz_next_takesState_1[place],{1'b0,{_zz_next_takesState_2[place],_zz_next_takesState_3[place]}}}};
  assign next_constant = {_zz_next_constant[place],{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{1'b0,{_zz_next_constant_1,{_zz_next_constant_2,_zz_next_constant_3}}}}}}}}}}};
  assign next_lane = {_zz_next_lane[place],_zz_next_lane_1[place]};
  assign next_addsTo = {_zz_next_addsTo[place],{_zz_next_addsTo_1[place],{_zz_next_addsTo_2[place],{_zz_next_addsTo_3[place],_zz_next_addsTo_4[place]}}}};
  assign next_gives = _zz_next_gives[place];
  assign io_proceeds = (io_step_permutes ? (io_halfRound == 5'h17) : ((! io_step_takesMessage) || io_hasMessage));
  assign io_busy = (next_valid || io_step_valid);
  assign _zz_io_step_valid = 85'h0;
  always @(posedge clk) begin
    if(io_step_permutes) begin
      io_halfRound <= (io_halfRound + 5'h01);
    end
    if(io_proceeds) begin
      io_step_valid <= next_valid;
      io_step_last <= next_last;
      io_step_clears <= next_clears;
      io_step_permutes <= next_permutes;
      io_step_takesOperand <= next_takesOperand;
      io_step_takesMask <= next_takesMask;
      io_step_takesRoot <= next_takesRoot;
      io_step_takesMessage <= next_takesMessage;
      io_step_takesState <= next_takesState;
      io_step_constant <= next_constant;
      io_step_lane <= next_lane;
      io_step_addsTo <= next_addsTo;
      io_step_gives <= next_gives;
      if(next_valid) begin
        place <= ((! next_last) ? _zz_place : 7'h0);
      end
      io_halfRound <= 5'h0;
      if(_zz_when[place]) begin
        io_halfRound <= 5'h0;
      end
      if(_zz_when_1[place]) begin
        io_halfRound <= 5'h08;
      end
    end
    if((io_command_lines[1] && (! io_busy))) begin
      place <= 7'h01;
      opened <= 1'b0;
    end
    if((io_command_lines[2] && (! io_busy))) begin
      place <= 7'h08;
      opened <= 1'b0;
    end
    if((io_command_lines[3] && (! io_busy))) begin
      place <= 7'h17;
      opened <= 1'b0;
    end
    if((io_command_lines[4] && (! io_busy))) begin
      place <= 7'h1f;
      if(opened) begin
        place <= 7'h20;
      end
      opened <= 1'b1;
    end
    if((io_command_lines[5] && (! io_busy))) begin
      place <= 7'h2c;
      opened <= 1'b0;
    end
    if((io_command_lines[6] && (! io_busy))) begin
      place <= 7'h35;
      opened <= 1'b0;
    end
    if((io_command_lines[7] && (! io_busy))) begin
      place <= 7'h3b;
      if(opened) begin
        place <= 7'h3e;
      end
      opened <= 1'b1;
    end
    if((io_command_lines[8] && (! io_busy))) begin
      place <= 7'h49;
      if(opened) begin
        place <= 7'h4c;
      end
      opened <= 1'b1;
    end
    if((io_command_lines[9] && (! io_busy))) begin
      place <= 7'h57;
      opened <= 1'b0;
    end
    if((io_hasMessage && (! io_busy))) begin
      place <= 7'h5f;
    end
    if((! io_running)) begin
      place <= 7'h0;
      io_step_valid <= _zz_io_step_valid[0];
      io_step_last <= _zz_io_step_valid[1];
      io_step_clears <= _zz_io_step_valid[2];
      io_step_permutes <= _zz_io_step_valid[3];
      io_step_takesOperand <= _zz_io_step_valid[4];
      io_step_takesMask <= _zz_io_step_valid[5];
      io_step_takesRoot <= _zz_io_step_valid[6];
      io_step_takesMessage <= _zz_io_step_valid[7];
      io_step_takesState <= _zz_io_step_valid[12 : 8];
      io_step_constant <= _zz_io_step_valid[76 : 13];
      io_step_lane <= _zz_io_step_valid[78 : 77];
      io_step_addsTo <= _zz_io_step_valid[83 : 79];
      io_step_gives <= _zz_io_step_valid[84];
      io_halfRound <= 5'h0;
      opened <= 1'b0;
    end
  end


endmodule

module ecc19_vault_Inverter (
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

module ecc19_vault_FabricMultiplier (
  input  wire          io_active,
  input  wire          io_start,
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

  reg        [255:0]  _zz_chosen_modulus;
  reg        [255:0]  _zz_chosen_negatedInverse;
  wire       [271:0]  _zz__zz_factor_0_once;
  wire       [34:0]   _zz_factor_0_thrice;
  wire       [34:0]   _zz_factor_0_thrice_1;
  wire       [33:0]   _zz_factor_0_thrice_2;
  wire       [34:0]   _zz_factor_1_thrice;
  wire       [34:0]   _zz_factor_1_thrice_1;
  wire       [33:0]   _zz_factor_1_thrice_2;
  wire       [34:0]   _zz_factor_2_thrice;
  wire       [34:0]   _zz_factor_2_thrice_1;
  wire       [33:0]   _zz_factor_2_thrice_2;
  wire       [34:0]   _zz_factor_3_thrice;
  wire       [34:0]   _zz_factor_3_thrice_1;
  wire       [33:0]   _zz_factor_3_thrice_2;
  wire       [34:0]   _zz_factor_4_thrice;
  wire       [34:0]   _zz_factor_4_thrice_1;
  wire       [33:0]   _zz_factor_4_thrice_2;
  wire       [34:0]   _zz_factor_5_thrice;
  wire       [34:0]   _zz_factor_5_thrice_1;
  wire       [33:0]   _zz_factor_5_thrice_2;
  wire       [34:0]   _zz_factor_6_thrice;
  wire       [34:0]   _zz_factor_6_thrice_1;
  wire       [33:0]   _zz_factor_6_thrice_2;
  wire       [34:0]   _zz_factor_7_thrice;
  wire       [34:0]   _zz_factor_7_thrice_1;
  wire       [33:0]   _zz_factor_7_thrice_2;
  wire       [271:0]  _zz__zz_modulus_0_once;
  wire       [34:0]   _zz_modulus_0_thrice;
  wire       [34:0]   _zz_modulus_0_thrice_1;
  wire       [33:0]   _zz_modulus_0_thrice_2;
  wire       [34:0]   _zz_modulus_1_thrice;
  wire       [34:0]   _zz_modulus_1_thrice_1;
  wire       [33:0]   _zz_modulus_1_thrice_2;
  wire       [34:0]   _zz_modulus_2_thrice;
  wire       [34:0]   _zz_modulus_2_thrice_1;
  wire       [33:0]   _zz_modulus_2_thrice_2;
  wire       [34:0]   _zz_modulus_3_thrice;
  wire       [34:0]   _zz_modulus_3_thrice_1;
  wire       [33:0]   _zz_modulus_3_thrice_2;
  wire       [34:0]   _zz_modulus_4_thrice;
  wire       [34:0]   _zz_modulus_4_thrice_1;
  wire       [33:0]   _zz_modulus_4_thrice_2;
  wire       [34:0]   _zz_modulus_5_thrice;
  wire       [34:0]   _zz_modulus_5_thrice_1;
  wire       [33:0]   _zz_modulus_5_thrice_2;
  wire       [34:0]   _zz_modulus_6_thrice;
  wire       [34:0]   _zz_modulus_6_thrice_1;
  wire       [33:0]   _zz_modulus_6_thrice_2;
  wire       [34:0]   _zz_modulus_7_thrice;
  wire       [34:0]   _zz_modulus_7_thrice_1;
  wire       [33:0]   _zz_modulus_7_thrice_2;
  wire       [255:0]  _zz__zz_negatedInverse_once;
  wire       [16:0]   _zz_negatedInverse_thrice;
  wire       [16:0]   _zz_negatedInverse_thrice_1;
  wire       [15:0]   _zz_negatedInverse_thrice_2;
  wire       [1:0]    _zz_48;
  wire       [34:0]   _zz__zz_sums_0;
  wire       [34:0]   _zz__zz_sums_0_1;
  wire       [35:0]   _zz__zz_sums_0_2;
  wire       [35:0]   _zz__zz_sums_0_2_1;
  wire       [33:0]   _zz__zz_sums_0_2_2;
  wire       [1:0]    _zz__zz_sums_0_2_3;
  wire       [1:0]    _zz_49;
  wire       [34:0]   _zz__zz_sums_0_3;
  wire       [34:0]   _zz__zz_sums_0_4;
  wire       [1:0]    _zz_50;
  wire       [34:0]   _zz__zz_sums_0_5;
  wire       [34:0]   _zz__zz_sums_0_6;
  wire       [35:0]   _zz__zz_sums_0_7;
  wire       [35:0]   _zz__zz_sums_0_7_1;
  wire       [33:0]   _zz__zz_sums_0_7_2;
  wire       [1:0]    _zz__zz_sums_0_7_3;
  wire       [1:0]    _zz_51;
  wire       [34:0]   _zz__zz_sums_0_8;
  wire       [34:0]   _zz__zz_sums_0_9;
  wire       [42:0]   _zz_sums_0_10;
  wire       [37:0]   _zz_sums_0_11;
  wire       [35:0]   _zz_sums_0_12;
  wire       [35:0]   _zz_sums_0_13;
  wire       [33:0]   _zz_sums_0_14;
  wire       [1:0]    _zz_sums_0_15;
  wire       [37:0]   _zz_sums_0_16;
  wire       [33:0]   _zz_sums_0_17;
  wire       [3:0]    _zz_sums_0_18;
  wire       [37:0]   _zz_sums_0_19;
  wire       [35:0]   _zz_sums_0_20;
  wire       [35:0]   _zz_sums_0_21;
  wire       [33:0]   _zz_sums_0_22;
  wire       [1:0]    _zz_sums_0_23;
  wire       [37:0]   _zz_sums_0_24;
  wire       [33:0]   _zz_sums_0_25;
  wire       [3:0]    _zz_sums_0_26;
  wire       [43:0]   _zz_sums_0_27;
  wire       [36:0]   _zz_sums_0_28;
  wire       [9:0]    _zz_sums_0_29;
  wire       [9:0]    _zz_sums_0_30;
  wire       [7:0]    _zz_sums_0_31;
  wire       [25:0]   _zz_sums_0_32;
  wire       [1:0]    _zz_52;
  wire       [34:0]   _zz__zz_sums_1;
  wire       [34:0]   _zz__zz_sums_1_1;
  wire       [35:0]   _zz__zz_sums_1_2;
  wire       [35:0]   _zz__zz_sums_1_2_1;
  wire       [33:0]   _zz__zz_sums_1_2_2;
  wire       [1:0]    _zz__zz_sums_1_2_3;
  wire       [1:0]    _zz_53;
  wire       [34:0]   _zz__zz_sums_1_3;
  wire       [34:0]   _zz__zz_sums_1_4;
  wire       [1:0]    _zz_54;
  wire       [34:0]   _zz__zz_sums_1_5;
  wire       [34:0]   _zz__zz_sums_1_6;
  wire       [35:0]   _zz__zz_sums_1_7;
  wire       [35:0]   _zz__zz_sums_1_7_1;
  wire       [33:0]   _zz__zz_sums_1_7_2;
  wire       [1:0]    _zz__zz_sums_1_7_3;
  wire       [1:0]    _zz_55;
  wire       [34:0]   _zz__zz_sums_1_8;
  wire       [34:0]   _zz__zz_sums_1_9;
  wire       [42:0]   _zz_sums_1_10;
  wire       [37:0]   _zz_sums_1_11;
  wire       [35:0]   _zz_sums_1_12;
  wire       [35:0]   _zz_sums_1_13;
  wire       [33:0]   _zz_sums_1_14;
  wire       [1:0]    _zz_sums_1_15;
  wire       [37:0]   _zz_sums_1_16;
  wire       [33:0]   _zz_sums_1_17;
  wire       [3:0]    _zz_sums_1_18;
  wire       [37:0]   _zz_sums_1_19;
  wire       [35:0]   _zz_sums_1_20;
  wire       [35:0]   _zz_sums_1_21;
  wire       [33:0]   _zz_sums_1_22;
  wire       [1:0]    _zz_sums_1_23;
  wire       [37:0]   _zz_sums_1_24;
  wire       [33:0]   _zz_sums_1_25;
  wire       [3:0]    _zz_sums_1_26;
  wire       [43:0]   _zz_sums_1_27;
  wire       [36:0]   _zz_sums_1_28;
  wire       [9:0]    _zz_sums_1_29;
  wire       [9:0]    _zz_sums_1_30;
  wire       [7:0]    _zz_sums_1_31;
  wire       [25:0]   _zz_sums_1_32;
  wire       [1:0]    _zz_56;
  wire       [34:0]   _zz__zz_sums_2;
  wire       [34:0]   _zz__zz_sums_2_1;
  wire       [35:0]   _zz__zz_sums_2_2;
  wire       [35:0]   _zz__zz_sums_2_2_1;
  wire       [33:0]   _zz__zz_sums_2_2_2;
  wire       [1:0]    _zz__zz_sums_2_2_3;
  wire       [1:0]    _zz_57;
  wire       [34:0]   _zz__zz_sums_2_3;
  wire       [34:0]   _zz__zz_sums_2_4;
  wire       [1:0]    _zz_58;
  wire       [34:0]   _zz__zz_sums_2_5;
  wire       [34:0]   _zz__zz_sums_2_6;
  wire       [35:0]   _zz__zz_sums_2_7;
  wire       [35:0]   _zz__zz_sums_2_7_1;
  wire       [33:0]   _zz__zz_sums_2_7_2;
  wire       [1:0]    _zz__zz_sums_2_7_3;
  wire       [1:0]    _zz_59;
  wire       [34:0]   _zz__zz_sums_2_8;
  wire       [34:0]   _zz__zz_sums_2_9;
  wire       [42:0]   _zz_sums_2_10;
  wire       [37:0]   _zz_sums_2_11;
  wire       [35:0]   _zz_sums_2_12;
  wire       [35:0]   _zz_sums_2_13;
  wire       [33:0]   _zz_sums_2_14;
  wire       [1:0]    _zz_sums_2_15;
  wire       [37:0]   _zz_sums_2_16;
  wire       [33:0]   _zz_sums_2_17;
  wire       [3:0]    _zz_sums_2_18;
  wire       [37:0]   _zz_sums_2_19;
  wire       [35:0]   _zz_sums_2_20;
  wire       [35:0]   _zz_sums_2_21;
  wire       [33:0]   _zz_sums_2_22;
  wire       [1:0]    _zz_sums_2_23;
  wire       [37:0]   _zz_sums_2_24;
  wire       [33:0]   _zz_sums_2_25;
  wire       [3:0]    _zz_sums_2_26;
  wire       [43:0]   _zz_sums_2_27;
  wire       [36:0]   _zz_sums_2_28;
  wire       [9:0]    _zz_sums_2_29;
  wire       [9:0]    _zz_sums_2_30;
  wire       [7:0]    _zz_sums_2_31;
  wire       [25:0]   _zz_sums_2_32;
  wire       [1:0]    _zz_60;
  wire       [34:0]   _zz__zz_sums_3;
  wire       [34:0]   _zz__zz_sums_3_1;
  wire       [35:0]   _zz__zz_sums_3_2;
  wire       [35:0]   _zz__zz_sums_3_2_1;
  wire       [33:0]   _zz__zz_sums_3_2_2;
  wire       [1:0]    _zz__zz_sums_3_2_3;
  wire       [1:0]    _zz_61;
  wire       [34:0]   _zz__zz_sums_3_3;
  wire       [34:0]   _zz__zz_sums_3_4;
  wire       [1:0]    _zz_62;
  wire       [34:0]   _zz__zz_sums_3_5;
  wire       [34:0]   _zz__zz_sums_3_6;
  wire       [35:0]   _zz__zz_sums_3_7;
  wire       [35:0]   _zz__zz_sums_3_7_1;
  wire       [33:0]   _zz__zz_sums_3_7_2;
  wire       [1:0]    _zz__zz_sums_3_7_3;
  wire       [1:0]    _zz_63;
  wire       [34:0]   _zz__zz_sums_3_8;
  wire       [34:0]   _zz__zz_sums_3_9;
  wire       [42:0]   _zz_sums_3_10;
  wire       [37:0]   _zz_sums_3_11;
  wire       [35:0]   _zz_sums_3_12;
  wire       [35:0]   _zz_sums_3_13;
  wire       [33:0]   _zz_sums_3_14;
  wire       [1:0]    _zz_sums_3_15;
  wire       [37:0]   _zz_sums_3_16;
  wire       [33:0]   _zz_sums_3_17;
  wire       [3:0]    _zz_sums_3_18;
  wire       [37:0]   _zz_sums_3_19;
  wire       [35:0]   _zz_sums_3_20;
  wire       [35:0]   _zz_sums_3_21;
  wire       [33:0]   _zz_sums_3_22;
  wire       [1:0]    _zz_sums_3_23;
  wire       [37:0]   _zz_sums_3_24;
  wire       [33:0]   _zz_sums_3_25;
  wire       [3:0]    _zz_sums_3_26;
  wire       [43:0]   _zz_sums_3_27;
  wire       [36:0]   _zz_sums_3_28;
  wire       [9:0]    _zz_sums_3_29;
  wire       [9:0]    _zz_sums_3_30;
  wire       [7:0]    _zz_sums_3_31;
  wire       [25:0]   _zz_sums_3_32;
  wire       [1:0]    _zz_64;
  wire       [34:0]   _zz__zz_sums_4;
  wire       [34:0]   _zz__zz_sums_4_1;
  wire       [35:0]   _zz__zz_sums_4_2;
  wire       [35:0]   _zz__zz_sums_4_2_1;
  wire       [33:0]   _zz__zz_sums_4_2_2;
  wire       [1:0]    _zz__zz_sums_4_2_3;
  wire       [1:0]    _zz_65;
  wire       [34:0]   _zz__zz_sums_4_3;
  wire       [34:0]   _zz__zz_sums_4_4;
  wire       [1:0]    _zz_66;
  wire       [34:0]   _zz__zz_sums_4_5;
  wire       [34:0]   _zz__zz_sums_4_6;
  wire       [35:0]   _zz__zz_sums_4_7;
  wire       [35:0]   _zz__zz_sums_4_7_1;
  wire       [33:0]   _zz__zz_sums_4_7_2;
  wire       [1:0]    _zz__zz_sums_4_7_3;
  wire       [1:0]    _zz_67;
  wire       [34:0]   _zz__zz_sums_4_8;
  wire       [34:0]   _zz__zz_sums_4_9;
  wire       [42:0]   _zz_sums_4_10;
  wire       [37:0]   _zz_sums_4_11;
  wire       [35:0]   _zz_sums_4_12;
  wire       [35:0]   _zz_sums_4_13;
  wire       [33:0]   _zz_sums_4_14;
  wire       [1:0]    _zz_sums_4_15;
  wire       [37:0]   _zz_sums_4_16;
  wire       [33:0]   _zz_sums_4_17;
  wire       [3:0]    _zz_sums_4_18;
  wire       [37:0]   _zz_sums_4_19;
  wire       [35:0]   _zz_sums_4_20;
  wire       [35:0]   _zz_sums_4_21;
  wire       [33:0]   _zz_sums_4_22;
  wire       [1:0]    _zz_sums_4_23;
  wire       [37:0]   _zz_sums_4_24;
  wire       [33:0]   _zz_sums_4_25;
  wire       [3:0]    _zz_sums_4_26;
  wire       [43:0]   _zz_sums_4_27;
  wire       [36:0]   _zz_sums_4_28;
  wire       [9:0]    _zz_sums_4_29;
  wire       [9:0]    _zz_sums_4_30;
  wire       [7:0]    _zz_sums_4_31;
  wire       [25:0]   _zz_sums_4_32;
  wire       [1:0]    _zz_68;
  wire       [34:0]   _zz__zz_sums_5;
  wire       [34:0]   _zz__zz_sums_5_1;
  wire       [35:0]   _zz__zz_sums_5_2;
  wire       [35:0]   _zz__zz_sums_5_2_1;
  wire       [33:0]   _zz__zz_sums_5_2_2;
  wire       [1:0]    _zz__zz_sums_5_2_3;
  wire       [1:0]    _zz_69;
  wire       [34:0]   _zz__zz_sums_5_3;
  wire       [34:0]   _zz__zz_sums_5_4;
  wire       [1:0]    _zz_70;
  wire       [34:0]   _zz__zz_sums_5_5;
  wire       [34:0]   _zz__zz_sums_5_6;
  wire       [35:0]   _zz__zz_sums_5_7;
  wire       [35:0]   _zz__zz_sums_5_7_1;
  wire       [33:0]   _zz__zz_sums_5_7_2;
  wire       [1:0]    _zz__zz_sums_5_7_3;
  wire       [1:0]    _zz_71;
  wire       [34:0]   _zz__zz_sums_5_8;
  wire       [34:0]   _zz__zz_sums_5_9;
  wire       [42:0]   _zz_sums_5_10;
  wire       [37:0]   _zz_sums_5_11;
  wire       [35:0]   _zz_sums_5_12;
  wire       [35:0]   _zz_sums_5_13;
  wire       [33:0]   _zz_sums_5_14;
  wire       [1:0]    _zz_sums_5_15;
  wire       [37:0]   _zz_sums_5_16;
  wire       [33:0]   _zz_sums_5_17;
  wire       [3:0]    _zz_sums_5_18;
  wire       [37:0]   _zz_sums_5_19;
  wire       [35:0]   _zz_sums_5_20;
  wire       [35:0]   _zz_sums_5_21;
  wire       [33:0]   _zz_sums_5_22;
  wire       [1:0]    _zz_sums_5_23;
  wire       [37:0]   _zz_sums_5_24;
  wire       [33:0]   _zz_sums_5_25;
  wire       [3:0]    _zz_sums_5_26;
  wire       [43:0]   _zz_sums_5_27;
  wire       [36:0]   _zz_sums_5_28;
  wire       [9:0]    _zz_sums_5_29;
  wire       [9:0]    _zz_sums_5_30;
  wire       [7:0]    _zz_sums_5_31;
  wire       [25:0]   _zz_sums_5_32;
  wire       [1:0]    _zz_72;
  wire       [34:0]   _zz__zz_sums_6;
  wire       [34:0]   _zz__zz_sums_6_1;
  wire       [35:0]   _zz__zz_sums_6_2;
  wire       [35:0]   _zz__zz_sums_6_2_1;
  wire       [33:0]   _zz__zz_sums_6_2_2;
  wire       [1:0]    _zz__zz_sums_6_2_3;
  wire       [1:0]    _zz_73;
  wire       [34:0]   _zz__zz_sums_6_3;
  wire       [34:0]   _zz__zz_sums_6_4;
  wire       [1:0]    _zz_74;
  wire       [34:0]   _zz__zz_sums_6_5;
  wire       [34:0]   _zz__zz_sums_6_6;
  wire       [35:0]   _zz__zz_sums_6_7;
  wire       [35:0]   _zz__zz_sums_6_7_1;
  wire       [33:0]   _zz__zz_sums_6_7_2;
  wire       [1:0]    _zz__zz_sums_6_7_3;
  wire       [1:0]    _zz_75;
  wire       [34:0]   _zz__zz_sums_6_8;
  wire       [34:0]   _zz__zz_sums_6_9;
  wire       [42:0]   _zz_sums_6_10;
  wire       [37:0]   _zz_sums_6_11;
  wire       [35:0]   _zz_sums_6_12;
  wire       [35:0]   _zz_sums_6_13;
  wire       [33:0]   _zz_sums_6_14;
  wire       [1:0]    _zz_sums_6_15;
  wire       [37:0]   _zz_sums_6_16;
  wire       [33:0]   _zz_sums_6_17;
  wire       [3:0]    _zz_sums_6_18;
  wire       [37:0]   _zz_sums_6_19;
  wire       [35:0]   _zz_sums_6_20;
  wire       [35:0]   _zz_sums_6_21;
  wire       [33:0]   _zz_sums_6_22;
  wire       [1:0]    _zz_sums_6_23;
  wire       [37:0]   _zz_sums_6_24;
  wire       [33:0]   _zz_sums_6_25;
  wire       [3:0]    _zz_sums_6_26;
  wire       [43:0]   _zz_sums_6_27;
  wire       [36:0]   _zz_sums_6_28;
  wire       [9:0]    _zz_sums_6_29;
  wire       [9:0]    _zz_sums_6_30;
  wire       [7:0]    _zz_sums_6_31;
  wire       [25:0]   _zz_sums_6_32;
  wire       [1:0]    _zz_76;
  wire       [34:0]   _zz__zz_sums_7;
  wire       [34:0]   _zz__zz_sums_7_1;
  wire       [35:0]   _zz__zz_sums_7_2;
  wire       [35:0]   _zz__zz_sums_7_2_1;
  wire       [33:0]   _zz__zz_sums_7_2_2;
  wire       [1:0]    _zz__zz_sums_7_2_3;
  wire       [1:0]    _zz_77;
  wire       [34:0]   _zz__zz_sums_7_3;
  wire       [34:0]   _zz__zz_sums_7_4;
  wire       [1:0]    _zz_78;
  wire       [34:0]   _zz__zz_sums_7_5;
  wire       [34:0]   _zz__zz_sums_7_6;
  wire       [35:0]   _zz__zz_sums_7_7;
  wire       [35:0]   _zz__zz_sums_7_7_1;
  wire       [33:0]   _zz__zz_sums_7_7_2;
  wire       [1:0]    _zz__zz_sums_7_7_3;
  wire       [1:0]    _zz_79;
  wire       [34:0]   _zz__zz_sums_7_8;
  wire       [34:0]   _zz__zz_sums_7_9;
  wire       [42:0]   _zz_sums_7_10;
  wire       [37:0]   _zz_sums_7_11;
  wire       [35:0]   _zz_sums_7_12;
  wire       [35:0]   _zz_sums_7_13;
  wire       [33:0]   _zz_sums_7_14;
  wire       [1:0]    _zz_sums_7_15;
  wire       [37:0]   _zz_sums_7_16;
  wire       [33:0]   _zz_sums_7_17;
  wire       [3:0]    _zz_sums_7_18;
  wire       [37:0]   _zz_sums_7_19;
  wire       [35:0]   _zz_sums_7_20;
  wire       [35:0]   _zz_sums_7_21;
  wire       [33:0]   _zz_sums_7_22;
  wire       [1:0]    _zz_sums_7_23;
  wire       [37:0]   _zz_sums_7_24;
  wire       [33:0]   _zz_sums_7_25;
  wire       [3:0]    _zz_sums_7_26;
  wire       [43:0]   _zz_sums_7_27;
  wire       [36:0]   _zz_sums_7_28;
  wire       [9:0]    _zz_sums_7_29;
  wire       [9:0]    _zz_sums_7_30;
  wire       [7:0]    _zz_sums_7_31;
  wire       [25:0]   _zz_sums_7_32;
  wire       [255:0]  _zz_digits;
  wire       [1:0]    _zz_80;
  wire       [16:0]   _zz__zz_quotient;
  wire       [16:0]   _zz__zz_quotient_1;
  wire       [17:0]   _zz__zz_quotient_2;
  wire       [17:0]   _zz__zz_quotient_2_1;
  wire       [15:0]   _zz__zz_quotient_2_2;
  wire       [1:0]    _zz__zz_quotient_2_3;
  wire       [1:0]    _zz_81;
  wire       [16:0]   _zz__zz_quotient_3;
  wire       [16:0]   _zz__zz_quotient_4;
  wire       [19:0]   _zz__zz_quotient_5;
  wire       [17:0]   _zz__zz_quotient_5_1;
  wire       [17:0]   _zz__zz_quotient_5_2;
  wire       [15:0]   _zz__zz_quotient_5_3;
  wire       [1:0]    _zz__zz_quotient_5_4;
  wire       [19:0]   _zz__zz_quotient_5_5;
  wire       [15:0]   _zz__zz_quotient_5_6;
  wire       [3:0]    _zz__zz_quotient_5_7;
  wire       [1:0]    _zz_82;
  wire       [16:0]   _zz__zz_quotient_6;
  wire       [16:0]   _zz__zz_quotient_7;
  wire       [17:0]   _zz__zz_quotient_8;
  wire       [17:0]   _zz__zz_quotient_8_1;
  wire       [15:0]   _zz__zz_quotient_8_2;
  wire       [1:0]    _zz__zz_quotient_8_3;
  wire       [1:0]    _zz_83;
  wire       [16:0]   _zz__zz_quotient_9;
  wire       [16:0]   _zz__zz_quotient_10;
  wire       [31:0]   _zz_quotient_11;
  wire       [23:0]   _zz_quotient_12;
  wire       [19:0]   _zz_quotient_13;
  wire       [17:0]   _zz_quotient_14;
  wire       [17:0]   _zz_quotient_15;
  wire       [15:0]   _zz_quotient_16;
  wire       [1:0]    _zz_quotient_17;
  wire       [19:0]   _zz_quotient_18;
  wire       [15:0]   _zz_quotient_19;
  wire       [3:0]    _zz_quotient_20;
  wire       [23:0]   _zz_quotient_21;
  wire       [15:0]   _zz_quotient_22;
  wire       [7:0]    _zz_quotient_23;
  wire       [271:0]  _zz_io_result_a;
  wire       [297:0]  _zz_io_result_b;
  wire       [33:0]   _zz_io_result_b_1;
  wire       [33:0]   _zz_io_result_b_2;
  wire       [33:0]   _zz_io_result_b_3;
  wire       [33:0]   _zz_io_result_b_4;
  wire       [33:0]   _zz_io_result_b_5;
  wire       [33:0]   _zz_io_result_b_6;
  wire       [33:0]   _zz_io_result_b_7;
  wire       [33:0]   _zz_io_result_b_8;
  wire       [255:0]  chosen_modulus;
  wire       [255:0]  chosen_negatedInverse;
  wire       [271:0]  _zz_factor_0_once;
  wire       [33:0]   _zz_factor_0_once_1;
  wire       [33:0]   _zz_factor_1_once;
  wire       [33:0]   _zz_factor_2_once;
  wire       [33:0]   _zz_factor_3_once;
  wire       [33:0]   _zz_factor_4_once;
  wire       [33:0]   _zz_factor_5_once;
  wire       [33:0]   _zz_factor_6_once;
  wire       [33:0]   _zz_factor_7_once;
  reg        [33:0]   factor_0_once;
  reg        [35:0]   factor_0_thrice;
  reg        [33:0]   factor_1_once;
  reg        [35:0]   factor_1_thrice;
  reg        [33:0]   factor_2_once;
  reg        [35:0]   factor_2_thrice;
  reg        [33:0]   factor_3_once;
  reg        [35:0]   factor_3_thrice;
  reg        [33:0]   factor_4_once;
  reg        [35:0]   factor_4_thrice;
  reg        [33:0]   factor_5_once;
  reg        [35:0]   factor_5_thrice;
  reg        [33:0]   factor_6_once;
  reg        [35:0]   factor_6_thrice;
  reg        [33:0]   factor_7_once;
  reg        [35:0]   factor_7_thrice;
  wire       [559:0]  _zz_factor_0_once_2;
  wire       [69:0]   _zz_factor_0_once_3;
  wire       [69:0]   _zz_factor_1_once_1;
  wire       [69:0]   _zz_factor_2_once_1;
  wire       [69:0]   _zz_factor_3_once_1;
  wire       [69:0]   _zz_factor_4_once_1;
  wire       [69:0]   _zz_factor_5_once_1;
  wire       [69:0]   _zz_factor_6_once_1;
  wire       [69:0]   _zz_factor_7_once_1;
  wire       [271:0]  _zz_modulus_0_once;
  wire       [33:0]   _zz_modulus_0_once_1;
  wire       [33:0]   _zz_modulus_1_once;
  wire       [33:0]   _zz_modulus_2_once;
  wire       [33:0]   _zz_modulus_3_once;
  wire       [33:0]   _zz_modulus_4_once;
  wire       [33:0]   _zz_modulus_5_once;
  wire       [33:0]   _zz_modulus_6_once;
  wire       [33:0]   _zz_modulus_7_once;
  reg        [33:0]   modulus_0_once;
  reg        [35:0]   modulus_0_thrice;
  reg        [33:0]   modulus_1_once;
  reg        [35:0]   modulus_1_thrice;
  reg        [33:0]   modulus_2_once;
  reg        [35:0]   modulus_2_thrice;
  reg        [33:0]   modulus_3_once;
  reg        [35:0]   modulus_3_thrice;
  reg        [33:0]   modulus_4_once;
  reg        [35:0]   modulus_4_thrice;
  reg        [33:0]   modulus_5_once;
  reg        [35:0]   modulus_5_thrice;
  reg        [33:0]   modulus_6_once;
  reg        [35:0]   modulus_6_thrice;
  reg        [33:0]   modulus_7_once;
  reg        [35:0]   modulus_7_thrice;
  wire       [559:0]  _zz_modulus_0_once_2;
  wire       [69:0]   _zz_modulus_0_once_3;
  wire       [69:0]   _zz_modulus_1_once_1;
  wire       [69:0]   _zz_modulus_2_once_1;
  wire       [69:0]   _zz_modulus_3_once_1;
  wire       [69:0]   _zz_modulus_4_once_1;
  wire       [69:0]   _zz_modulus_5_once_1;
  wire       [69:0]   _zz_modulus_6_once_1;
  wire       [69:0]   _zz_modulus_7_once_1;
  wire       [15:0]   _zz_negatedInverse_once;
  reg        [15:0]   negatedInverse_once;
  reg        [17:0]   negatedInverse_thrice;
  wire       [33:0]   _zz_negatedInverse_once_1;
  reg                 firstStep;
  reg        [255:0]  digits;
  reg        [7:0]    quotient;
  reg        [43:0]   sums_0;
  reg        [43:0]   sums_1;
  reg        [43:0]   sums_2;
  reg        [43:0]   sums_3;
  reg        [43:0]   sums_4;
  reg        [43:0]   sums_5;
  reg        [43:0]   sums_6;
  reg        [43:0]   sums_7;
  wire       [7:0]    handedDown_0;
  wire       [7:0]    handedDown_1;
  wire       [7:0]    handedDown_2;
  wire       [7:0]    handedDown_3;
  wire       [7:0]    handedDown_4;
  wire       [7:0]    handedDown_5;
  wire       [7:0]    handedDown_6;
  wire       [7:0]    handedDown_7;
  wire       [33:0]   blocks_0;
  wire       [33:0]   blocks_1;
  wire       [33:0]   blocks_2;
  wire       [33:0]   blocks_3;
  wire       [33:0]   blocks_4;
  wire       [33:0]   blocks_5;
  wire       [33:0]   blocks_6;
  wire       [33:0]   blocks_7;
  wire       [9:0]    overflows_0;
  wire       [9:0]    overflows_1;
  wire       [9:0]    overflows_2;
  wire       [9:0]    overflows_3;
  wire       [9:0]    overflows_4;
  wire       [9:0]    overflows_5;
  wire       [9:0]    overflows_6;
  wire       [9:0]    overflows_7;
  wire       [7:0]    _zz_1;
  wire       [3:0]    _zz_2;
  reg        [35:0]   _zz_sums_0;
  reg        [35:0]   _zz_sums_0_1;
  wire       [37:0]   _zz_sums_0_2;
  wire       [3:0]    _zz_3;
  reg        [35:0]   _zz_sums_0_3;
  reg        [35:0]   _zz_sums_0_4;
  wire       [3:0]    _zz_4;
  reg        [35:0]   _zz_sums_0_5;
  reg        [35:0]   _zz_sums_0_6;
  wire       [37:0]   _zz_sums_0_7;
  wire       [3:0]    _zz_5;
  reg        [35:0]   _zz_sums_0_8;
  reg        [35:0]   _zz_sums_0_9;
  wire       [7:0]    _zz_6;
  wire       [3:0]    _zz_7;
  reg        [35:0]   _zz_sums_1;
  reg        [35:0]   _zz_sums_1_1;
  wire       [37:0]   _zz_sums_1_2;
  wire       [3:0]    _zz_8;
  reg        [35:0]   _zz_sums_1_3;
  reg        [35:0]   _zz_sums_1_4;
  wire       [3:0]    _zz_9;
  reg        [35:0]   _zz_sums_1_5;
  reg        [35:0]   _zz_sums_1_6;
  wire       [37:0]   _zz_sums_1_7;
  wire       [3:0]    _zz_10;
  reg        [35:0]   _zz_sums_1_8;
  reg        [35:0]   _zz_sums_1_9;
  wire       [7:0]    _zz_11;
  wire       [3:0]    _zz_12;
  reg        [35:0]   _zz_sums_2;
  reg        [35:0]   _zz_sums_2_1;
  wire       [37:0]   _zz_sums_2_2;
  wire       [3:0]    _zz_13;
  reg        [35:0]   _zz_sums_2_3;
  reg        [35:0]   _zz_sums_2_4;
  wire       [3:0]    _zz_14;
  reg        [35:0]   _zz_sums_2_5;
  reg        [35:0]   _zz_sums_2_6;
  wire       [37:0]   _zz_sums_2_7;
  wire       [3:0]    _zz_15;
  reg        [35:0]   _zz_sums_2_8;
  reg        [35:0]   _zz_sums_2_9;
  wire       [7:0]    _zz_16;
  wire       [3:0]    _zz_17;
  reg        [35:0]   _zz_sums_3;
  reg        [35:0]   _zz_sums_3_1;
  wire       [37:0]   _zz_sums_3_2;
  wire       [3:0]    _zz_18;
  reg        [35:0]   _zz_sums_3_3;
  reg        [35:0]   _zz_sums_3_4;
  wire       [3:0]    _zz_19;
  reg        [35:0]   _zz_sums_3_5;
  reg        [35:0]   _zz_sums_3_6;
  wire       [37:0]   _zz_sums_3_7;
  wire       [3:0]    _zz_20;
  reg        [35:0]   _zz_sums_3_8;
  reg        [35:0]   _zz_sums_3_9;
  wire       [7:0]    _zz_21;
  wire       [3:0]    _zz_22;
  reg        [35:0]   _zz_sums_4;
  reg        [35:0]   _zz_sums_4_1;
  wire       [37:0]   _zz_sums_4_2;
  wire       [3:0]    _zz_23;
  reg        [35:0]   _zz_sums_4_3;
  reg        [35:0]   _zz_sums_4_4;
  wire       [3:0]    _zz_24;
  reg        [35:0]   _zz_sums_4_5;
  reg        [35:0]   _zz_sums_4_6;
  wire       [37:0]   _zz_sums_4_7;
  wire       [3:0]    _zz_25;
  reg        [35:0]   _zz_sums_4_8;
  reg        [35:0]   _zz_sums_4_9;
  wire       [7:0]    _zz_26;
  wire       [3:0]    _zz_27;
  reg        [35:0]   _zz_sums_5;
  reg        [35:0]   _zz_sums_5_1;
  wire       [37:0]   _zz_sums_5_2;
  wire       [3:0]    _zz_28;
  reg        [35:0]   _zz_sums_5_3;
  reg        [35:0]   _zz_sums_5_4;
  wire       [3:0]    _zz_29;
  reg        [35:0]   _zz_sums_5_5;
  reg        [35:0]   _zz_sums_5_6;
  wire       [37:0]   _zz_sums_5_7;
  wire       [3:0]    _zz_30;
  reg        [35:0]   _zz_sums_5_8;
  reg        [35:0]   _zz_sums_5_9;
  wire       [7:0]    _zz_31;
  wire       [3:0]    _zz_32;
  reg        [35:0]   _zz_sums_6;
  reg        [35:0]   _zz_sums_6_1;
  wire       [37:0]   _zz_sums_6_2;
  wire       [3:0]    _zz_33;
  reg        [35:0]   _zz_sums_6_3;
  reg        [35:0]   _zz_sums_6_4;
  wire       [3:0]    _zz_34;
  reg        [35:0]   _zz_sums_6_5;
  reg        [35:0]   _zz_sums_6_6;
  wire       [37:0]   _zz_sums_6_7;
  wire       [3:0]    _zz_35;
  reg        [35:0]   _zz_sums_6_8;
  reg        [35:0]   _zz_sums_6_9;
  wire       [7:0]    _zz_36;
  wire       [3:0]    _zz_37;
  reg        [35:0]   _zz_sums_7;
  reg        [35:0]   _zz_sums_7_1;
  wire       [37:0]   _zz_sums_7_2;
  wire       [3:0]    _zz_38;
  reg        [35:0]   _zz_sums_7_3;
  reg        [35:0]   _zz_sums_7_4;
  wire       [3:0]    _zz_39;
  reg        [35:0]   _zz_sums_7_5;
  reg        [35:0]   _zz_sums_7_6;
  wire       [37:0]   _zz_sums_7_7;
  wire       [3:0]    _zz_40;
  reg        [35:0]   _zz_sums_7_8;
  reg        [35:0]   _zz_sums_7_9;
  wire       [15:0]   _zz_41;
  wire       [7:0]    _zz_42;
  wire       [3:0]    _zz_43;
  reg        [17:0]   _zz_quotient;
  reg        [17:0]   _zz_quotient_1;
  wire       [19:0]   _zz_quotient_2;
  wire       [3:0]    _zz_44;
  reg        [17:0]   _zz_quotient_3;
  reg        [17:0]   _zz_quotient_4;
  wire       [23:0]   _zz_quotient_5;
  wire       [7:0]    _zz_45;
  wire       [3:0]    _zz_46;
  reg        [17:0]   _zz_quotient_6;
  reg        [17:0]   _zz_quotient_7;
  wire       [19:0]   _zz_quotient_8;
  wire       [3:0]    _zz_47;
  reg        [17:0]   _zz_quotient_9;
  reg        [17:0]   _zz_quotient_10;

  assign _zz__zz_factor_0_once = ({16'd0,io_b} <<< 5'd16);
  assign _zz_factor_0_thrice = ({1'b0,_zz_factor_0_once_1} + _zz_factor_0_thrice_1);
  assign _zz_factor_0_thrice_2 = {1'b0,_zz_factor_0_once_1[33 : 1]};
  assign _zz_factor_0_thrice_1 = {1'd0, _zz_factor_0_thrice_2};
  assign _zz_factor_1_thrice = ({1'b0,_zz_factor_1_once} + _zz_factor_1_thrice_1);
  assign _zz_factor_1_thrice_2 = {1'b0,_zz_factor_1_once[33 : 1]};
  assign _zz_factor_1_thrice_1 = {1'd0, _zz_factor_1_thrice_2};
  assign _zz_factor_2_thrice = ({1'b0,_zz_factor_2_once} + _zz_factor_2_thrice_1);
  assign _zz_factor_2_thrice_2 = {1'b0,_zz_factor_2_once[33 : 1]};
  assign _zz_factor_2_thrice_1 = {1'd0, _zz_factor_2_thrice_2};
  assign _zz_factor_3_thrice = ({1'b0,_zz_factor_3_once} + _zz_factor_3_thrice_1);
  assign _zz_factor_3_thrice_2 = {1'b0,_zz_factor_3_once[33 : 1]};
  assign _zz_factor_3_thrice_1 = {1'd0, _zz_factor_3_thrice_2};
  assign _zz_factor_4_thrice = ({1'b0,_zz_factor_4_once} + _zz_factor_4_thrice_1);
  assign _zz_factor_4_thrice_2 = {1'b0,_zz_factor_4_once[33 : 1]};
  assign _zz_factor_4_thrice_1 = {1'd0, _zz_factor_4_thrice_2};
  assign _zz_factor_5_thrice = ({1'b0,_zz_factor_5_once} + _zz_factor_5_thrice_1);
  assign _zz_factor_5_thrice_2 = {1'b0,_zz_factor_5_once[33 : 1]};
  assign _zz_factor_5_thrice_1 = {1'd0, _zz_factor_5_thrice_2};
  assign _zz_factor_6_thrice = ({1'b0,_zz_factor_6_once} + _zz_factor_6_thrice_1);
  assign _zz_factor_6_thrice_2 = {1'b0,_zz_factor_6_once[33 : 1]};
  assign _zz_factor_6_thrice_1 = {1'd0, _zz_factor_6_thrice_2};
  assign _zz_factor_7_thrice = ({1'b0,_zz_factor_7_once} + _zz_factor_7_thrice_1);
  assign _zz_factor_7_thrice_2 = {1'b0,_zz_factor_7_once[33 : 1]};
  assign _zz_factor_7_thrice_1 = {1'd0, _zz_factor_7_thrice_2};
  assign _zz__zz_modulus_0_once = {16'd0, chosen_modulus};
  assign _zz_modulus_0_thrice = ({1'b0,_zz_modulus_0_once_1} + _zz_modulus_0_thrice_1);
  assign _zz_modulus_0_thrice_2 = {1'b0,_zz_modulus_0_once_1[33 : 1]};
  assign _zz_modulus_0_thrice_1 = {1'd0, _zz_modulus_0_thrice_2};
  assign _zz_modulus_1_thrice = ({1'b0,_zz_modulus_1_once} + _zz_modulus_1_thrice_1);
  assign _zz_modulus_1_thrice_2 = {1'b0,_zz_modulus_1_once[33 : 1]};
  assign _zz_modulus_1_thrice_1 = {1'd0, _zz_modulus_1_thrice_2};
  assign _zz_modulus_2_thrice = ({1'b0,_zz_modulus_2_once} + _zz_modulus_2_thrice_1);
  assign _zz_modulus_2_thrice_2 = {1'b0,_zz_modulus_2_once[33 : 1]};
  assign _zz_modulus_2_thrice_1 = {1'd0, _zz_modulus_2_thrice_2};
  assign _zz_modulus_3_thrice = ({1'b0,_zz_modulus_3_once} + _zz_modulus_3_thrice_1);
  assign _zz_modulus_3_thrice_2 = {1'b0,_zz_modulus_3_once[33 : 1]};
  assign _zz_modulus_3_thrice_1 = {1'd0, _zz_modulus_3_thrice_2};
  assign _zz_modulus_4_thrice = ({1'b0,_zz_modulus_4_once} + _zz_modulus_4_thrice_1);
  assign _zz_modulus_4_thrice_2 = {1'b0,_zz_modulus_4_once[33 : 1]};
  assign _zz_modulus_4_thrice_1 = {1'd0, _zz_modulus_4_thrice_2};
  assign _zz_modulus_5_thrice = ({1'b0,_zz_modulus_5_once} + _zz_modulus_5_thrice_1);
  assign _zz_modulus_5_thrice_2 = {1'b0,_zz_modulus_5_once[33 : 1]};
  assign _zz_modulus_5_thrice_1 = {1'd0, _zz_modulus_5_thrice_2};
  assign _zz_modulus_6_thrice = ({1'b0,_zz_modulus_6_once} + _zz_modulus_6_thrice_1);
  assign _zz_modulus_6_thrice_2 = {1'b0,_zz_modulus_6_once[33 : 1]};
  assign _zz_modulus_6_thrice_1 = {1'd0, _zz_modulus_6_thrice_2};
  assign _zz_modulus_7_thrice = ({1'b0,_zz_modulus_7_once} + _zz_modulus_7_thrice_1);
  assign _zz_modulus_7_thrice_2 = {1'b0,_zz_modulus_7_once[33 : 1]};
  assign _zz_modulus_7_thrice_1 = {1'd0, _zz_modulus_7_thrice_2};
  assign _zz__zz_negatedInverse_once = chosen_negatedInverse;
  assign _zz_negatedInverse_thrice = ({1'b0,_zz_negatedInverse_once} + _zz_negatedInverse_thrice_1);
  assign _zz_negatedInverse_thrice_2 = {1'b0,_zz_negatedInverse_once[15 : 1]};
  assign _zz_negatedInverse_thrice_1 = {1'd0, _zz_negatedInverse_thrice_2};
  assign _zz_48 = _zz_2[1:0];
  assign _zz__zz_sums_0 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_1 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_2 = (_zz_sums_0_1 + _zz__zz_sums_0_2_1);
  assign _zz__zz_sums_0_2_2 = _zz_sums_0[35 : 2];
  assign _zz__zz_sums_0_2_1 = {2'd0, _zz__zz_sums_0_2_2};
  assign _zz__zz_sums_0_2_3 = _zz_sums_0[1:0];
  assign _zz_49 = _zz_3[1:0];
  assign _zz__zz_sums_0_3 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_4 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz_50 = _zz_4[1:0];
  assign _zz__zz_sums_0_5 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_6 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_7 = (_zz_sums_0_6 + _zz__zz_sums_0_7_1);
  assign _zz__zz_sums_0_7_2 = _zz_sums_0_5[35 : 2];
  assign _zz__zz_sums_0_7_1 = {2'd0, _zz__zz_sums_0_7_2};
  assign _zz__zz_sums_0_7_3 = _zz_sums_0_5[1:0];
  assign _zz_51 = _zz_5[1:0];
  assign _zz__zz_sums_0_8 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_9 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz_sums_0_10 = ({1'b0,{_zz_sums_0_11,_zz_sums_0_18}} + {1'b0,{_zz_sums_0_19,_zz_sums_0_26}});
  assign _zz_sums_0_11 = ({_zz_sums_0_12,_zz_sums_0_15} + _zz_sums_0_16);
  assign _zz_sums_0_12 = (_zz_sums_0_4 + _zz_sums_0_13);
  assign _zz_sums_0_14 = _zz_sums_0_3[35 : 2];
  assign _zz_sums_0_13 = {2'd0, _zz_sums_0_14};
  assign _zz_sums_0_15 = _zz_sums_0_3[1:0];
  assign _zz_sums_0_17 = _zz_sums_0_2[37 : 4];
  assign _zz_sums_0_16 = {4'd0, _zz_sums_0_17};
  assign _zz_sums_0_18 = _zz_sums_0_2[3:0];
  assign _zz_sums_0_19 = ({_zz_sums_0_20,_zz_sums_0_23} + _zz_sums_0_24);
  assign _zz_sums_0_20 = (_zz_sums_0_9 + _zz_sums_0_21);
  assign _zz_sums_0_22 = _zz_sums_0_8[35 : 2];
  assign _zz_sums_0_21 = {2'd0, _zz_sums_0_22};
  assign _zz_sums_0_23 = _zz_sums_0_8[1:0];
  assign _zz_sums_0_25 = _zz_sums_0_7[37 : 4];
  assign _zz_sums_0_24 = {4'd0, _zz_sums_0_25};
  assign _zz_sums_0_26 = _zz_sums_0_7[3:0];
  assign _zz_sums_0_28 = {1'b0,((! firstStep) ? {_zz_sums_0_29,_zz_sums_0_32} : 36'h0)};
  assign _zz_sums_0_27 = {7'd0, _zz_sums_0_28};
  assign _zz_sums_0_29 = (overflows_0 + _zz_sums_0_30);
  assign _zz_sums_0_31 = blocks_0[33 : 26];
  assign _zz_sums_0_30 = {2'd0, _zz_sums_0_31};
  assign _zz_sums_0_32 = blocks_0[25:0];
  assign _zz_52 = _zz_7[1:0];
  assign _zz__zz_sums_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_2 = (_zz_sums_1_1 + _zz__zz_sums_1_2_1);
  assign _zz__zz_sums_1_2_2 = _zz_sums_1[35 : 2];
  assign _zz__zz_sums_1_2_1 = {2'd0, _zz__zz_sums_1_2_2};
  assign _zz__zz_sums_1_2_3 = _zz_sums_1[1:0];
  assign _zz_53 = _zz_8[1:0];
  assign _zz__zz_sums_1_3 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_4 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz_54 = _zz_9[1:0];
  assign _zz__zz_sums_1_5 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_6 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_7 = (_zz_sums_1_6 + _zz__zz_sums_1_7_1);
  assign _zz__zz_sums_1_7_2 = _zz_sums_1_5[35 : 2];
  assign _zz__zz_sums_1_7_1 = {2'd0, _zz__zz_sums_1_7_2};
  assign _zz__zz_sums_1_7_3 = _zz_sums_1_5[1:0];
  assign _zz_55 = _zz_10[1:0];
  assign _zz__zz_sums_1_8 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_9 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz_sums_1_10 = ({1'b0,{_zz_sums_1_11,_zz_sums_1_18}} + {1'b0,{_zz_sums_1_19,_zz_sums_1_26}});
  assign _zz_sums_1_11 = ({_zz_sums_1_12,_zz_sums_1_15} + _zz_sums_1_16);
  assign _zz_sums_1_12 = (_zz_sums_1_4 + _zz_sums_1_13);
  assign _zz_sums_1_14 = _zz_sums_1_3[35 : 2];
  assign _zz_sums_1_13 = {2'd0, _zz_sums_1_14};
  assign _zz_sums_1_15 = _zz_sums_1_3[1:0];
  assign _zz_sums_1_17 = _zz_sums_1_2[37 : 4];
  assign _zz_sums_1_16 = {4'd0, _zz_sums_1_17};
  assign _zz_sums_1_18 = _zz_sums_1_2[3:0];
  assign _zz_sums_1_19 = ({_zz_sums_1_20,_zz_sums_1_23} + _zz_sums_1_24);
  assign _zz_sums_1_20 = (_zz_sums_1_9 + _zz_sums_1_21);
  assign _zz_sums_1_22 = _zz_sums_1_8[35 : 2];
  assign _zz_sums_1_21 = {2'd0, _zz_sums_1_22};
  assign _zz_sums_1_23 = _zz_sums_1_8[1:0];
  assign _zz_sums_1_25 = _zz_sums_1_7[37 : 4];
  assign _zz_sums_1_24 = {4'd0, _zz_sums_1_25};
  assign _zz_sums_1_26 = _zz_sums_1_7[3:0];
  assign _zz_sums_1_28 = {1'b0,((! firstStep) ? {_zz_sums_1_29,_zz_sums_1_32} : 36'h0)};
  assign _zz_sums_1_27 = {7'd0, _zz_sums_1_28};
  assign _zz_sums_1_29 = (overflows_1 + _zz_sums_1_30);
  assign _zz_sums_1_31 = blocks_1[33 : 26];
  assign _zz_sums_1_30 = {2'd0, _zz_sums_1_31};
  assign _zz_sums_1_32 = blocks_1[25:0];
  assign _zz_56 = _zz_12[1:0];
  assign _zz__zz_sums_2 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_1 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_2 = (_zz_sums_2_1 + _zz__zz_sums_2_2_1);
  assign _zz__zz_sums_2_2_2 = _zz_sums_2[35 : 2];
  assign _zz__zz_sums_2_2_1 = {2'd0, _zz__zz_sums_2_2_2};
  assign _zz__zz_sums_2_2_3 = _zz_sums_2[1:0];
  assign _zz_57 = _zz_13[1:0];
  assign _zz__zz_sums_2_3 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_4 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz_58 = _zz_14[1:0];
  assign _zz__zz_sums_2_5 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_6 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_7 = (_zz_sums_2_6 + _zz__zz_sums_2_7_1);
  assign _zz__zz_sums_2_7_2 = _zz_sums_2_5[35 : 2];
  assign _zz__zz_sums_2_7_1 = {2'd0, _zz__zz_sums_2_7_2};
  assign _zz__zz_sums_2_7_3 = _zz_sums_2_5[1:0];
  assign _zz_59 = _zz_15[1:0];
  assign _zz__zz_sums_2_8 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_9 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz_sums_2_10 = ({1'b0,{_zz_sums_2_11,_zz_sums_2_18}} + {1'b0,{_zz_sums_2_19,_zz_sums_2_26}});
  assign _zz_sums_2_11 = ({_zz_sums_2_12,_zz_sums_2_15} + _zz_sums_2_16);
  assign _zz_sums_2_12 = (_zz_sums_2_4 + _zz_sums_2_13);
  assign _zz_sums_2_14 = _zz_sums_2_3[35 : 2];
  assign _zz_sums_2_13 = {2'd0, _zz_sums_2_14};
  assign _zz_sums_2_15 = _zz_sums_2_3[1:0];
  assign _zz_sums_2_17 = _zz_sums_2_2[37 : 4];
  assign _zz_sums_2_16 = {4'd0, _zz_sums_2_17};
  assign _zz_sums_2_18 = _zz_sums_2_2[3:0];
  assign _zz_sums_2_19 = ({_zz_sums_2_20,_zz_sums_2_23} + _zz_sums_2_24);
  assign _zz_sums_2_20 = (_zz_sums_2_9 + _zz_sums_2_21);
  assign _zz_sums_2_22 = _zz_sums_2_8[35 : 2];
  assign _zz_sums_2_21 = {2'd0, _zz_sums_2_22};
  assign _zz_sums_2_23 = _zz_sums_2_8[1:0];
  assign _zz_sums_2_25 = _zz_sums_2_7[37 : 4];
  assign _zz_sums_2_24 = {4'd0, _zz_sums_2_25};
  assign _zz_sums_2_26 = _zz_sums_2_7[3:0];
  assign _zz_sums_2_28 = {1'b0,((! firstStep) ? {_zz_sums_2_29,_zz_sums_2_32} : 36'h0)};
  assign _zz_sums_2_27 = {7'd0, _zz_sums_2_28};
  assign _zz_sums_2_29 = (overflows_2 + _zz_sums_2_30);
  assign _zz_sums_2_31 = blocks_2[33 : 26];
  assign _zz_sums_2_30 = {2'd0, _zz_sums_2_31};
  assign _zz_sums_2_32 = blocks_2[25:0];
  assign _zz_60 = _zz_17[1:0];
  assign _zz__zz_sums_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_1 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_2 = (_zz_sums_3_1 + _zz__zz_sums_3_2_1);
  assign _zz__zz_sums_3_2_2 = _zz_sums_3[35 : 2];
  assign _zz__zz_sums_3_2_1 = {2'd0, _zz__zz_sums_3_2_2};
  assign _zz__zz_sums_3_2_3 = _zz_sums_3[1:0];
  assign _zz_61 = _zz_18[1:0];
  assign _zz__zz_sums_3_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_4 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz_62 = _zz_19[1:0];
  assign _zz__zz_sums_3_5 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_6 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_7 = (_zz_sums_3_6 + _zz__zz_sums_3_7_1);
  assign _zz__zz_sums_3_7_2 = _zz_sums_3_5[35 : 2];
  assign _zz__zz_sums_3_7_1 = {2'd0, _zz__zz_sums_3_7_2};
  assign _zz__zz_sums_3_7_3 = _zz_sums_3_5[1:0];
  assign _zz_63 = _zz_20[1:0];
  assign _zz__zz_sums_3_8 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_9 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz_sums_3_10 = ({1'b0,{_zz_sums_3_11,_zz_sums_3_18}} + {1'b0,{_zz_sums_3_19,_zz_sums_3_26}});
  assign _zz_sums_3_11 = ({_zz_sums_3_12,_zz_sums_3_15} + _zz_sums_3_16);
  assign _zz_sums_3_12 = (_zz_sums_3_4 + _zz_sums_3_13);
  assign _zz_sums_3_14 = _zz_sums_3_3[35 : 2];
  assign _zz_sums_3_13 = {2'd0, _zz_sums_3_14};
  assign _zz_sums_3_15 = _zz_sums_3_3[1:0];
  assign _zz_sums_3_17 = _zz_sums_3_2[37 : 4];
  assign _zz_sums_3_16 = {4'd0, _zz_sums_3_17};
  assign _zz_sums_3_18 = _zz_sums_3_2[3:0];
  assign _zz_sums_3_19 = ({_zz_sums_3_20,_zz_sums_3_23} + _zz_sums_3_24);
  assign _zz_sums_3_20 = (_zz_sums_3_9 + _zz_sums_3_21);
  assign _zz_sums_3_22 = _zz_sums_3_8[35 : 2];
  assign _zz_sums_3_21 = {2'd0, _zz_sums_3_22};
  assign _zz_sums_3_23 = _zz_sums_3_8[1:0];
  assign _zz_sums_3_25 = _zz_sums_3_7[37 : 4];
  assign _zz_sums_3_24 = {4'd0, _zz_sums_3_25};
  assign _zz_sums_3_26 = _zz_sums_3_7[3:0];
  assign _zz_sums_3_28 = {1'b0,((! firstStep) ? {_zz_sums_3_29,_zz_sums_3_32} : 36'h0)};
  assign _zz_sums_3_27 = {7'd0, _zz_sums_3_28};
  assign _zz_sums_3_29 = (overflows_3 + _zz_sums_3_30);
  assign _zz_sums_3_31 = blocks_3[33 : 26];
  assign _zz_sums_3_30 = {2'd0, _zz_sums_3_31};
  assign _zz_sums_3_32 = blocks_3[25:0];
  assign _zz_64 = _zz_22[1:0];
  assign _zz__zz_sums_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_1 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_2 = (_zz_sums_4_1 + _zz__zz_sums_4_2_1);
  assign _zz__zz_sums_4_2_2 = _zz_sums_4[35 : 2];
  assign _zz__zz_sums_4_2_1 = {2'd0, _zz__zz_sums_4_2_2};
  assign _zz__zz_sums_4_2_3 = _zz_sums_4[1:0];
  assign _zz_65 = _zz_23[1:0];
  assign _zz__zz_sums_4_3 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz_66 = _zz_24[1:0];
  assign _zz__zz_sums_4_5 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_6 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_7 = (_zz_sums_4_6 + _zz__zz_sums_4_7_1);
  assign _zz__zz_sums_4_7_2 = _zz_sums_4_5[35 : 2];
  assign _zz__zz_sums_4_7_1 = {2'd0, _zz__zz_sums_4_7_2};
  assign _zz__zz_sums_4_7_3 = _zz_sums_4_5[1:0];
  assign _zz_67 = _zz_25[1:0];
  assign _zz__zz_sums_4_8 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_9 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz_sums_4_10 = ({1'b0,{_zz_sums_4_11,_zz_sums_4_18}} + {1'b0,{_zz_sums_4_19,_zz_sums_4_26}});
  assign _zz_sums_4_11 = ({_zz_sums_4_12,_zz_sums_4_15} + _zz_sums_4_16);
  assign _zz_sums_4_12 = (_zz_sums_4_4 + _zz_sums_4_13);
  assign _zz_sums_4_14 = _zz_sums_4_3[35 : 2];
  assign _zz_sums_4_13 = {2'd0, _zz_sums_4_14};
  assign _zz_sums_4_15 = _zz_sums_4_3[1:0];
  assign _zz_sums_4_17 = _zz_sums_4_2[37 : 4];
  assign _zz_sums_4_16 = {4'd0, _zz_sums_4_17};
  assign _zz_sums_4_18 = _zz_sums_4_2[3:0];
  assign _zz_sums_4_19 = ({_zz_sums_4_20,_zz_sums_4_23} + _zz_sums_4_24);
  assign _zz_sums_4_20 = (_zz_sums_4_9 + _zz_sums_4_21);
  assign _zz_sums_4_22 = _zz_sums_4_8[35 : 2];
  assign _zz_sums_4_21 = {2'd0, _zz_sums_4_22};
  assign _zz_sums_4_23 = _zz_sums_4_8[1:0];
  assign _zz_sums_4_25 = _zz_sums_4_7[37 : 4];
  assign _zz_sums_4_24 = {4'd0, _zz_sums_4_25};
  assign _zz_sums_4_26 = _zz_sums_4_7[3:0];
  assign _zz_sums_4_28 = {1'b0,((! firstStep) ? {_zz_sums_4_29,_zz_sums_4_32} : 36'h0)};
  assign _zz_sums_4_27 = {7'd0, _zz_sums_4_28};
  assign _zz_sums_4_29 = (overflows_4 + _zz_sums_4_30);
  assign _zz_sums_4_31 = blocks_4[33 : 26];
  assign _zz_sums_4_30 = {2'd0, _zz_sums_4_31};
  assign _zz_sums_4_32 = blocks_4[25:0];
  assign _zz_68 = _zz_27[1:0];
  assign _zz__zz_sums_5 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_1 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_2 = (_zz_sums_5_1 + _zz__zz_sums_5_2_1);
  assign _zz__zz_sums_5_2_2 = _zz_sums_5[35 : 2];
  assign _zz__zz_sums_5_2_1 = {2'd0, _zz__zz_sums_5_2_2};
  assign _zz__zz_sums_5_2_3 = _zz_sums_5[1:0];
  assign _zz_69 = _zz_28[1:0];
  assign _zz__zz_sums_5_3 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_4 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz_70 = _zz_29[1:0];
  assign _zz__zz_sums_5_5 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_6 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_7 = (_zz_sums_5_6 + _zz__zz_sums_5_7_1);
  assign _zz__zz_sums_5_7_2 = _zz_sums_5_5[35 : 2];
  assign _zz__zz_sums_5_7_1 = {2'd0, _zz__zz_sums_5_7_2};
  assign _zz__zz_sums_5_7_3 = _zz_sums_5_5[1:0];
  assign _zz_71 = _zz_30[1:0];
  assign _zz__zz_sums_5_8 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_9 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz_sums_5_10 = ({1'b0,{_zz_sums_5_11,_zz_sums_5_18}} + {1'b0,{_zz_sums_5_19,_zz_sums_5_26}});
  assign _zz_sums_5_11 = ({_zz_sums_5_12,_zz_sums_5_15} + _zz_sums_5_16);
  assign _zz_sums_5_12 = (_zz_sums_5_4 + _zz_sums_5_13);
  assign _zz_sums_5_14 = _zz_sums_5_3[35 : 2];
  assign _zz_sums_5_13 = {2'd0, _zz_sums_5_14};
  assign _zz_sums_5_15 = _zz_sums_5_3[1:0];
  assign _zz_sums_5_17 = _zz_sums_5_2[37 : 4];
  assign _zz_sums_5_16 = {4'd0, _zz_sums_5_17};
  assign _zz_sums_5_18 = _zz_sums_5_2[3:0];
  assign _zz_sums_5_19 = ({_zz_sums_5_20,_zz_sums_5_23} + _zz_sums_5_24);
  assign _zz_sums_5_20 = (_zz_sums_5_9 + _zz_sums_5_21);
  assign _zz_sums_5_22 = _zz_sums_5_8[35 : 2];
  assign _zz_sums_5_21 = {2'd0, _zz_sums_5_22};
  assign _zz_sums_5_23 = _zz_sums_5_8[1:0];
  assign _zz_sums_5_25 = _zz_sums_5_7[37 : 4];
  assign _zz_sums_5_24 = {4'd0, _zz_sums_5_25};
  assign _zz_sums_5_26 = _zz_sums_5_7[3:0];
  assign _zz_sums_5_28 = {1'b0,((! firstStep) ? {_zz_sums_5_29,_zz_sums_5_32} : 36'h0)};
  assign _zz_sums_5_27 = {7'd0, _zz_sums_5_28};
  assign _zz_sums_5_29 = (overflows_5 + _zz_sums_5_30);
  assign _zz_sums_5_31 = blocks_5[33 : 26];
  assign _zz_sums_5_30 = {2'd0, _zz_sums_5_31};
  assign _zz_sums_5_32 = blocks_5[25:0];
  assign _zz_72 = _zz_32[1:0];
  assign _zz__zz_sums_6 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_1 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_2 = (_zz_sums_6_1 + _zz__zz_sums_6_2_1);
  assign _zz__zz_sums_6_2_2 = _zz_sums_6[35 : 2];
  assign _zz__zz_sums_6_2_1 = {2'd0, _zz__zz_sums_6_2_2};
  assign _zz__zz_sums_6_2_3 = _zz_sums_6[1:0];
  assign _zz_73 = _zz_33[1:0];
  assign _zz__zz_sums_6_3 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_4 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz_74 = _zz_34[1:0];
  assign _zz__zz_sums_6_5 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_6 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_7 = (_zz_sums_6_6 + _zz__zz_sums_6_7_1);
  assign _zz__zz_sums_6_7_2 = _zz_sums_6_5[35 : 2];
  assign _zz__zz_sums_6_7_1 = {2'd0, _zz__zz_sums_6_7_2};
  assign _zz__zz_sums_6_7_3 = _zz_sums_6_5[1:0];
  assign _zz_75 = _zz_35[1:0];
  assign _zz__zz_sums_6_8 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_9 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz_sums_6_10 = ({1'b0,{_zz_sums_6_11,_zz_sums_6_18}} + {1'b0,{_zz_sums_6_19,_zz_sums_6_26}});
  assign _zz_sums_6_11 = ({_zz_sums_6_12,_zz_sums_6_15} + _zz_sums_6_16);
  assign _zz_sums_6_12 = (_zz_sums_6_4 + _zz_sums_6_13);
  assign _zz_sums_6_14 = _zz_sums_6_3[35 : 2];
  assign _zz_sums_6_13 = {2'd0, _zz_sums_6_14};
  assign _zz_sums_6_15 = _zz_sums_6_3[1:0];
  assign _zz_sums_6_17 = _zz_sums_6_2[37 : 4];
  assign _zz_sums_6_16 = {4'd0, _zz_sums_6_17};
  assign _zz_sums_6_18 = _zz_sums_6_2[3:0];
  assign _zz_sums_6_19 = ({_zz_sums_6_20,_zz_sums_6_23} + _zz_sums_6_24);
  assign _zz_sums_6_20 = (_zz_sums_6_9 + _zz_sums_6_21);
  assign _zz_sums_6_22 = _zz_sums_6_8[35 : 2];
  assign _zz_sums_6_21 = {2'd0, _zz_sums_6_22};
  assign _zz_sums_6_23 = _zz_sums_6_8[1:0];
  assign _zz_sums_6_25 = _zz_sums_6_7[37 : 4];
  assign _zz_sums_6_24 = {4'd0, _zz_sums_6_25};
  assign _zz_sums_6_26 = _zz_sums_6_7[3:0];
  assign _zz_sums_6_28 = {1'b0,((! firstStep) ? {_zz_sums_6_29,_zz_sums_6_32} : 36'h0)};
  assign _zz_sums_6_27 = {7'd0, _zz_sums_6_28};
  assign _zz_sums_6_29 = (overflows_6 + _zz_sums_6_30);
  assign _zz_sums_6_31 = blocks_6[33 : 26];
  assign _zz_sums_6_30 = {2'd0, _zz_sums_6_31};
  assign _zz_sums_6_32 = blocks_6[25:0];
  assign _zz_76 = _zz_37[1:0];
  assign _zz__zz_sums_7 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_1 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_2 = (_zz_sums_7_1 + _zz__zz_sums_7_2_1);
  assign _zz__zz_sums_7_2_2 = _zz_sums_7[35 : 2];
  assign _zz__zz_sums_7_2_1 = {2'd0, _zz__zz_sums_7_2_2};
  assign _zz__zz_sums_7_2_3 = _zz_sums_7[1:0];
  assign _zz_77 = _zz_38[1:0];
  assign _zz__zz_sums_7_3 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_4 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz_78 = _zz_39[1:0];
  assign _zz__zz_sums_7_5 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_6 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_7 = (_zz_sums_7_6 + _zz__zz_sums_7_7_1);
  assign _zz__zz_sums_7_7_2 = _zz_sums_7_5[35 : 2];
  assign _zz__zz_sums_7_7_1 = {2'd0, _zz__zz_sums_7_7_2};
  assign _zz__zz_sums_7_7_3 = _zz_sums_7_5[1:0];
  assign _zz_79 = _zz_40[1:0];
  assign _zz__zz_sums_7_8 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_9 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz_sums_7_10 = ({1'b0,{_zz_sums_7_11,_zz_sums_7_18}} + {1'b0,{_zz_sums_7_19,_zz_sums_7_26}});
  assign _zz_sums_7_11 = ({_zz_sums_7_12,_zz_sums_7_15} + _zz_sums_7_16);
  assign _zz_sums_7_12 = (_zz_sums_7_4 + _zz_sums_7_13);
  assign _zz_sums_7_14 = _zz_sums_7_3[35 : 2];
  assign _zz_sums_7_13 = {2'd0, _zz_sums_7_14};
  assign _zz_sums_7_15 = _zz_sums_7_3[1:0];
  assign _zz_sums_7_17 = _zz_sums_7_2[37 : 4];
  assign _zz_sums_7_16 = {4'd0, _zz_sums_7_17};
  assign _zz_sums_7_18 = _zz_sums_7_2[3:0];
  assign _zz_sums_7_19 = ({_zz_sums_7_20,_zz_sums_7_23} + _zz_sums_7_24);
  assign _zz_sums_7_20 = (_zz_sums_7_9 + _zz_sums_7_21);
  assign _zz_sums_7_22 = _zz_sums_7_8[35 : 2];
  assign _zz_sums_7_21 = {2'd0, _zz_sums_7_22};
  assign _zz_sums_7_23 = _zz_sums_7_8[1:0];
  assign _zz_sums_7_25 = _zz_sums_7_7[37 : 4];
  assign _zz_sums_7_24 = {4'd0, _zz_sums_7_25};
  assign _zz_sums_7_26 = _zz_sums_7_7[3:0];
  assign _zz_sums_7_28 = {1'b0,((! firstStep) ? {_zz_sums_7_29,_zz_sums_7_32} : 36'h0)};
  assign _zz_sums_7_27 = {7'd0, _zz_sums_7_28};
  assign _zz_sums_7_29 = (overflows_7 + _zz_sums_7_30);
  assign _zz_sums_7_31 = blocks_7[33 : 26];
  assign _zz_sums_7_30 = {2'd0, _zz_sums_7_31};
  assign _zz_sums_7_32 = blocks_7[25:0];
  assign _zz_digits = (digits >>> 8);
  assign _zz_80 = _zz_43[1:0];
  assign _zz__zz_quotient = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_1 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_2 = (_zz_quotient_1 + _zz__zz_quotient_2_1);
  assign _zz__zz_quotient_2_2 = _zz_quotient[17 : 2];
  assign _zz__zz_quotient_2_1 = {2'd0, _zz__zz_quotient_2_2};
  assign _zz__zz_quotient_2_3 = _zz_quotient[1:0];
  assign _zz_81 = _zz_44[1:0];
  assign _zz__zz_quotient_3 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_4 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_5 = ({_zz__zz_quotient_5_1,_zz__zz_quotient_5_4} + _zz__zz_quotient_5_5);
  assign _zz__zz_quotient_5_1 = (_zz_quotient_4 + _zz__zz_quotient_5_2);
  assign _zz__zz_quotient_5_3 = _zz_quotient_3[17 : 2];
  assign _zz__zz_quotient_5_2 = {2'd0, _zz__zz_quotient_5_3};
  assign _zz__zz_quotient_5_4 = _zz_quotient_3[1:0];
  assign _zz__zz_quotient_5_6 = _zz_quotient_2[19 : 4];
  assign _zz__zz_quotient_5_5 = {4'd0, _zz__zz_quotient_5_6};
  assign _zz__zz_quotient_5_7 = _zz_quotient_2[3:0];
  assign _zz_82 = _zz_46[1:0];
  assign _zz__zz_quotient_6 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_7 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_8 = (_zz_quotient_7 + _zz__zz_quotient_8_1);
  assign _zz__zz_quotient_8_2 = _zz_quotient_6[17 : 2];
  assign _zz__zz_quotient_8_1 = {2'd0, _zz__zz_quotient_8_2};
  assign _zz__zz_quotient_8_3 = _zz_quotient_6[1:0];
  assign _zz_83 = _zz_47[1:0];
  assign _zz__zz_quotient_9 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_10 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz_quotient_11 = {_zz_quotient_12,_zz_quotient_23};
  assign _zz_quotient_12 = ({_zz_quotient_13,_zz_quotient_20} + _zz_quotient_21);
  assign _zz_quotient_13 = ({_zz_quotient_14,_zz_quotient_17} + _zz_quotient_18);
  assign _zz_quotient_14 = (_zz_quotient_10 + _zz_quotient_15);
  assign _zz_quotient_16 = _zz_quotient_9[17 : 2];
  assign _zz_quotient_15 = {2'd0, _zz_quotient_16};
  assign _zz_quotient_17 = _zz_quotient_9[1:0];
  assign _zz_quotient_19 = _zz_quotient_8[19 : 4];
  assign _zz_quotient_18 = {4'd0, _zz_quotient_19};
  assign _zz_quotient_20 = _zz_quotient_8[3:0];
  assign _zz_quotient_22 = _zz_quotient_5[23 : 8];
  assign _zz_quotient_21 = {8'd0, _zz_quotient_22};
  assign _zz_quotient_23 = _zz_quotient_5[7:0];
  assign _zz_io_result_a = {blocks_7,{blocks_6,{blocks_5,{blocks_4,{blocks_3,{blocks_2,{blocks_1,blocks_0}}}}}}};
  assign _zz_io_result_b = ({26'd0,{_zz_io_result_b_1,{_zz_io_result_b_2,{_zz_io_result_b_3,{_zz_io_result_b_4,{_zz_io_result_b_5,{_zz_io_result_b_6,{_zz_io_result_b_7,_zz_io_result_b_8}}}}}}}} <<< 5'd26);
  assign _zz_io_result_b_1 = {24'd0, overflows_7};
  assign _zz_io_result_b_2 = {24'd0, overflows_6};
  assign _zz_io_result_b_3 = {24'd0, overflows_5};
  assign _zz_io_result_b_4 = {24'd0, overflows_4};
  assign _zz_io_result_b_5 = {24'd0, overflows_3};
  assign _zz_io_result_b_6 = {24'd0, overflows_2};
  assign _zz_io_result_b_7 = {24'd0, overflows_1};
  assign _zz_io_result_b_8 = {24'd0, overflows_0};
  always @(*) begin
    case(io_choice)
      1'b0 : begin
        _zz_chosen_modulus = io_moduli_0_modulus;
        _zz_chosen_negatedInverse = io_moduli_0_negatedInverse;
      end
      default : begin
        _zz_chosen_modulus = io_moduli_1_modulus;
        _zz_chosen_negatedInverse = io_moduli_1_negatedInverse;
      end
    endcase
  end

  assign chosen_modulus = _zz_chosen_modulus;
  assign chosen_negatedInverse = _zz_chosen_negatedInverse;
  assign _zz_factor_0_once = _zz__zz_factor_0_once;
  assign _zz_factor_0_once_1 = _zz_factor_0_once[33 : 0];
  assign _zz_factor_1_once = _zz_factor_0_once[67 : 34];
  assign _zz_factor_2_once = _zz_factor_0_once[101 : 68];
  assign _zz_factor_3_once = _zz_factor_0_once[135 : 102];
  assign _zz_factor_4_once = _zz_factor_0_once[169 : 136];
  assign _zz_factor_5_once = _zz_factor_0_once[203 : 170];
  assign _zz_factor_6_once = _zz_factor_0_once[237 : 204];
  assign _zz_factor_7_once = _zz_factor_0_once[271 : 238];
  assign _zz_factor_0_once_2 = 560'h0;
  assign _zz_factor_0_once_3 = _zz_factor_0_once_2[69 : 0];
  assign _zz_factor_1_once_1 = _zz_factor_0_once_2[139 : 70];
  assign _zz_factor_2_once_1 = _zz_factor_0_once_2[209 : 140];
  assign _zz_factor_3_once_1 = _zz_factor_0_once_2[279 : 210];
  assign _zz_factor_4_once_1 = _zz_factor_0_once_2[349 : 280];
  assign _zz_factor_5_once_1 = _zz_factor_0_once_2[419 : 350];
  assign _zz_factor_6_once_1 = _zz_factor_0_once_2[489 : 420];
  assign _zz_factor_7_once_1 = _zz_factor_0_once_2[559 : 490];
  assign _zz_modulus_0_once = _zz__zz_modulus_0_once;
  assign _zz_modulus_0_once_1 = _zz_modulus_0_once[33 : 0];
  assign _zz_modulus_1_once = _zz_modulus_0_once[67 : 34];
  assign _zz_modulus_2_once = _zz_modulus_0_once[101 : 68];
  assign _zz_modulus_3_once = _zz_modulus_0_once[135 : 102];
  assign _zz_modulus_4_once = _zz_modulus_0_once[169 : 136];
  assign _zz_modulus_5_once = _zz_modulus_0_once[203 : 170];
  assign _zz_modulus_6_once = _zz_modulus_0_once[237 : 204];
  assign _zz_modulus_7_once = _zz_modulus_0_once[271 : 238];
  assign _zz_modulus_0_once_2 = 560'h0;
  assign _zz_modulus_0_once_3 = _zz_modulus_0_once_2[69 : 0];
  assign _zz_modulus_1_once_1 = _zz_modulus_0_once_2[139 : 70];
  assign _zz_modulus_2_once_1 = _zz_modulus_0_once_2[209 : 140];
  assign _zz_modulus_3_once_1 = _zz_modulus_0_once_2[279 : 210];
  assign _zz_modulus_4_once_1 = _zz_modulus_0_once_2[349 : 280];
  assign _zz_modulus_5_once_1 = _zz_modulus_0_once_2[419 : 350];
  assign _zz_modulus_6_once_1 = _zz_modulus_0_once_2[489 : 420];
  assign _zz_modulus_7_once_1 = _zz_modulus_0_once_2[559 : 490];
  assign _zz_negatedInverse_once = _zz__zz_negatedInverse_once[15:0];
  assign _zz_negatedInverse_once_1 = 34'h0;
  assign handedDown_0 = sums_1[7:0];
  assign handedDown_1 = sums_2[7:0];
  assign handedDown_2 = sums_3[7:0];
  assign handedDown_3 = sums_4[7:0];
  assign handedDown_4 = sums_5[7:0];
  assign handedDown_5 = sums_6[7:0];
  assign handedDown_6 = sums_7[7:0];
  assign handedDown_7 = 8'h0;
  assign blocks_0 = {handedDown_0,sums_0[33 : 8]};
  assign blocks_1 = {handedDown_1,sums_1[33 : 8]};
  assign blocks_2 = {handedDown_2,sums_2[33 : 8]};
  assign blocks_3 = {handedDown_3,sums_3[33 : 8]};
  assign blocks_4 = {handedDown_4,sums_4[33 : 8]};
  assign blocks_5 = {handedDown_5,sums_5[33 : 8]};
  assign blocks_6 = {handedDown_6,sums_6[33 : 8]};
  assign blocks_7 = {handedDown_7,sums_7[33 : 8]};
  assign overflows_0 = sums_0[43 : 34];
  assign overflows_1 = sums_1[43 : 34];
  assign overflows_2 = sums_2[43 : 34];
  assign overflows_3 = sums_3[43 : 34];
  assign overflows_4 = sums_4[43 : 34];
  assign overflows_5 = sums_5[43 : 34];
  assign overflows_6 = sums_6[43 : 34];
  assign overflows_7 = sums_7[43 : 34];
  assign _zz_1 = digits[7:0];
  assign _zz_2 = _zz_1[3:0];
  always @(*) begin
    case(_zz_48)
      2'b00 : begin
        _zz_sums_0 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0 = {1'd0, _zz__zz_sums_0};
      end
      default : begin
        _zz_sums_0 = factor_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_2[3 : 2])
      2'b00 : begin
        _zz_sums_0_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0_1 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_1 = {1'd0, _zz__zz_sums_0_1};
      end
      default : begin
        _zz_sums_0_1 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_2 = {_zz__zz_sums_0_2,_zz__zz_sums_0_2_3};
  assign _zz_3 = _zz_1[7 : 4];
  always @(*) begin
    case(_zz_49)
      2'b00 : begin
        _zz_sums_0_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0_3 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_3 = {1'd0, _zz__zz_sums_0_3};
      end
      default : begin
        _zz_sums_0_3 = factor_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_3[3 : 2])
      2'b00 : begin
        _zz_sums_0_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0_4 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_4 = {1'd0, _zz__zz_sums_0_4};
      end
      default : begin
        _zz_sums_0_4 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_4 = quotient[3:0];
  always @(*) begin
    case(_zz_50)
      2'b00 : begin
        _zz_sums_0_5 = 36'h0;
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

  always @(*) begin
    case(_zz_4[3 : 2])
      2'b00 : begin
        _zz_sums_0_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0_6 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_6 = {1'd0, _zz__zz_sums_0_6};
      end
      default : begin
        _zz_sums_0_6 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_7 = {_zz__zz_sums_0_7,_zz__zz_sums_0_7_3};
  assign _zz_5 = quotient[7 : 4];
  always @(*) begin
    case(_zz_51)
      2'b00 : begin
        _zz_sums_0_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_0_8 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_8 = {1'd0, _zz__zz_sums_0_8};
      end
      default : begin
        _zz_sums_0_8 = modulus_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_5[3 : 2])
      2'b00 : begin
        _zz_sums_0_9 = 36'h0;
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

  assign _zz_6 = digits[7:0];
  assign _zz_7 = _zz_6[3:0];
  always @(*) begin
    case(_zz_52)
      2'b00 : begin
        _zz_sums_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1 = {1'd0, _zz__zz_sums_1};
      end
      default : begin
        _zz_sums_1 = factor_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_7[3 : 2])
      2'b00 : begin
        _zz_sums_1_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1_1 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_1 = {1'd0, _zz__zz_sums_1_1};
      end
      default : begin
        _zz_sums_1_1 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_2 = {_zz__zz_sums_1_2,_zz__zz_sums_1_2_3};
  assign _zz_8 = _zz_6[7 : 4];
  always @(*) begin
    case(_zz_53)
      2'b00 : begin
        _zz_sums_1_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1_3 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_3 = {1'd0, _zz__zz_sums_1_3};
      end
      default : begin
        _zz_sums_1_3 = factor_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_8[3 : 2])
      2'b00 : begin
        _zz_sums_1_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1_4 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_4 = {1'd0, _zz__zz_sums_1_4};
      end
      default : begin
        _zz_sums_1_4 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_9 = quotient[3:0];
  always @(*) begin
    case(_zz_54)
      2'b00 : begin
        _zz_sums_1_5 = 36'h0;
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

  always @(*) begin
    case(_zz_9[3 : 2])
      2'b00 : begin
        _zz_sums_1_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1_6 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_6 = {1'd0, _zz__zz_sums_1_6};
      end
      default : begin
        _zz_sums_1_6 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_7 = {_zz__zz_sums_1_7,_zz__zz_sums_1_7_3};
  assign _zz_10 = quotient[7 : 4];
  always @(*) begin
    case(_zz_55)
      2'b00 : begin
        _zz_sums_1_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_1_8 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_8 = {1'd0, _zz__zz_sums_1_8};
      end
      default : begin
        _zz_sums_1_8 = modulus_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_10[3 : 2])
      2'b00 : begin
        _zz_sums_1_9 = 36'h0;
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

  assign _zz_11 = digits[7:0];
  assign _zz_12 = _zz_11[3:0];
  always @(*) begin
    case(_zz_56)
      2'b00 : begin
        _zz_sums_2 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2 = {1'd0, _zz__zz_sums_2};
      end
      default : begin
        _zz_sums_2 = factor_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_12[3 : 2])
      2'b00 : begin
        _zz_sums_2_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2_1 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_1 = {1'd0, _zz__zz_sums_2_1};
      end
      default : begin
        _zz_sums_2_1 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_2 = {_zz__zz_sums_2_2,_zz__zz_sums_2_2_3};
  assign _zz_13 = _zz_11[7 : 4];
  always @(*) begin
    case(_zz_57)
      2'b00 : begin
        _zz_sums_2_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2_3 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_3 = {1'd0, _zz__zz_sums_2_3};
      end
      default : begin
        _zz_sums_2_3 = factor_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_13[3 : 2])
      2'b00 : begin
        _zz_sums_2_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2_4 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_4 = {1'd0, _zz__zz_sums_2_4};
      end
      default : begin
        _zz_sums_2_4 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_14 = quotient[3:0];
  always @(*) begin
    case(_zz_58)
      2'b00 : begin
        _zz_sums_2_5 = 36'h0;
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

  always @(*) begin
    case(_zz_14[3 : 2])
      2'b00 : begin
        _zz_sums_2_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2_6 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_6 = {1'd0, _zz__zz_sums_2_6};
      end
      default : begin
        _zz_sums_2_6 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_7 = {_zz__zz_sums_2_7,_zz__zz_sums_2_7_3};
  assign _zz_15 = quotient[7 : 4];
  always @(*) begin
    case(_zz_59)
      2'b00 : begin
        _zz_sums_2_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_2_8 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_8 = {1'd0, _zz__zz_sums_2_8};
      end
      default : begin
        _zz_sums_2_8 = modulus_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_15[3 : 2])
      2'b00 : begin
        _zz_sums_2_9 = 36'h0;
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

  assign _zz_16 = digits[7:0];
  assign _zz_17 = _zz_16[3:0];
  always @(*) begin
    case(_zz_60)
      2'b00 : begin
        _zz_sums_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3 = {1'd0, _zz__zz_sums_3};
      end
      default : begin
        _zz_sums_3 = factor_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_17[3 : 2])
      2'b00 : begin
        _zz_sums_3_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3_1 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_1 = {1'd0, _zz__zz_sums_3_1};
      end
      default : begin
        _zz_sums_3_1 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_2 = {_zz__zz_sums_3_2,_zz__zz_sums_3_2_3};
  assign _zz_18 = _zz_16[7 : 4];
  always @(*) begin
    case(_zz_61)
      2'b00 : begin
        _zz_sums_3_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3_3 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_3 = {1'd0, _zz__zz_sums_3_3};
      end
      default : begin
        _zz_sums_3_3 = factor_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_18[3 : 2])
      2'b00 : begin
        _zz_sums_3_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3_4 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_4 = {1'd0, _zz__zz_sums_3_4};
      end
      default : begin
        _zz_sums_3_4 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_19 = quotient[3:0];
  always @(*) begin
    case(_zz_62)
      2'b00 : begin
        _zz_sums_3_5 = 36'h0;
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

  always @(*) begin
    case(_zz_19[3 : 2])
      2'b00 : begin
        _zz_sums_3_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3_6 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_6 = {1'd0, _zz__zz_sums_3_6};
      end
      default : begin
        _zz_sums_3_6 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_7 = {_zz__zz_sums_3_7,_zz__zz_sums_3_7_3};
  assign _zz_20 = quotient[7 : 4];
  always @(*) begin
    case(_zz_63)
      2'b00 : begin
        _zz_sums_3_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_3_8 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_8 = {1'd0, _zz__zz_sums_3_8};
      end
      default : begin
        _zz_sums_3_8 = modulus_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_20[3 : 2])
      2'b00 : begin
        _zz_sums_3_9 = 36'h0;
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

  assign _zz_21 = digits[7:0];
  assign _zz_22 = _zz_21[3:0];
  always @(*) begin
    case(_zz_64)
      2'b00 : begin
        _zz_sums_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4 = {1'd0, _zz__zz_sums_4};
      end
      default : begin
        _zz_sums_4 = factor_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_22[3 : 2])
      2'b00 : begin
        _zz_sums_4_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4_1 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_1 = {1'd0, _zz__zz_sums_4_1};
      end
      default : begin
        _zz_sums_4_1 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_2 = {_zz__zz_sums_4_2,_zz__zz_sums_4_2_3};
  assign _zz_23 = _zz_21[7 : 4];
  always @(*) begin
    case(_zz_65)
      2'b00 : begin
        _zz_sums_4_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4_3 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_3 = {1'd0, _zz__zz_sums_4_3};
      end
      default : begin
        _zz_sums_4_3 = factor_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_23[3 : 2])
      2'b00 : begin
        _zz_sums_4_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4_4 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_4 = {1'd0, _zz__zz_sums_4_4};
      end
      default : begin
        _zz_sums_4_4 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_24 = quotient[3:0];
  always @(*) begin
    case(_zz_66)
      2'b00 : begin
        _zz_sums_4_5 = 36'h0;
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

  always @(*) begin
    case(_zz_24[3 : 2])
      2'b00 : begin
        _zz_sums_4_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4_6 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_6 = {1'd0, _zz__zz_sums_4_6};
      end
      default : begin
        _zz_sums_4_6 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_7 = {_zz__zz_sums_4_7,_zz__zz_sums_4_7_3};
  assign _zz_25 = quotient[7 : 4];
  always @(*) begin
    case(_zz_67)
      2'b00 : begin
        _zz_sums_4_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_4_8 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_8 = {1'd0, _zz__zz_sums_4_8};
      end
      default : begin
        _zz_sums_4_8 = modulus_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_25[3 : 2])
      2'b00 : begin
        _zz_sums_4_9 = 36'h0;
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

  assign _zz_26 = digits[7:0];
  assign _zz_27 = _zz_26[3:0];
  always @(*) begin
    case(_zz_68)
      2'b00 : begin
        _zz_sums_5 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5 = {1'd0, _zz__zz_sums_5};
      end
      default : begin
        _zz_sums_5 = factor_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_27[3 : 2])
      2'b00 : begin
        _zz_sums_5_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_1 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_1 = {1'd0, _zz__zz_sums_5_1};
      end
      default : begin
        _zz_sums_5_1 = factor_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_2 = {_zz__zz_sums_5_2,_zz__zz_sums_5_2_3};
  assign _zz_28 = _zz_26[7 : 4];
  always @(*) begin
    case(_zz_69)
      2'b00 : begin
        _zz_sums_5_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_3 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_3 = {1'd0, _zz__zz_sums_5_3};
      end
      default : begin
        _zz_sums_5_3 = factor_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_28[3 : 2])
      2'b00 : begin
        _zz_sums_5_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_4 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_4 = {1'd0, _zz__zz_sums_5_4};
      end
      default : begin
        _zz_sums_5_4 = factor_5_thrice;
      end
    endcase
  end

  assign _zz_29 = quotient[3:0];
  always @(*) begin
    case(_zz_70)
      2'b00 : begin
        _zz_sums_5_5 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_5 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_5 = {1'd0, _zz__zz_sums_5_5};
      end
      default : begin
        _zz_sums_5_5 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_29[3 : 2])
      2'b00 : begin
        _zz_sums_5_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_6 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_6 = {1'd0, _zz__zz_sums_5_6};
      end
      default : begin
        _zz_sums_5_6 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_7 = {_zz__zz_sums_5_7,_zz__zz_sums_5_7_3};
  assign _zz_30 = quotient[7 : 4];
  always @(*) begin
    case(_zz_71)
      2'b00 : begin
        _zz_sums_5_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_8 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_8 = {1'd0, _zz__zz_sums_5_8};
      end
      default : begin
        _zz_sums_5_8 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_30[3 : 2])
      2'b00 : begin
        _zz_sums_5_9 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_5_9 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_9 = {1'd0, _zz__zz_sums_5_9};
      end
      default : begin
        _zz_sums_5_9 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_31 = digits[7:0];
  assign _zz_32 = _zz_31[3:0];
  always @(*) begin
    case(_zz_72)
      2'b00 : begin
        _zz_sums_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6 = {2'd0, factor_6_once};
      end
      2'b10 : begin
        _zz_sums_6 = {1'd0, _zz__zz_sums_6};
      end
      default : begin
        _zz_sums_6 = factor_6_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_32[3 : 2])
      2'b00 : begin
        _zz_sums_6_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_1 = {2'd0, factor_6_once};
      end
      2'b10 : begin
        _zz_sums_6_1 = {1'd0, _zz__zz_sums_6_1};
      end
      default : begin
        _zz_sums_6_1 = factor_6_thrice;
      end
    endcase
  end

  assign _zz_sums_6_2 = {_zz__zz_sums_6_2,_zz__zz_sums_6_2_3};
  assign _zz_33 = _zz_31[7 : 4];
  always @(*) begin
    case(_zz_73)
      2'b00 : begin
        _zz_sums_6_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_3 = {2'd0, factor_6_once};
      end
      2'b10 : begin
        _zz_sums_6_3 = {1'd0, _zz__zz_sums_6_3};
      end
      default : begin
        _zz_sums_6_3 = factor_6_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_33[3 : 2])
      2'b00 : begin
        _zz_sums_6_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_4 = {2'd0, factor_6_once};
      end
      2'b10 : begin
        _zz_sums_6_4 = {1'd0, _zz__zz_sums_6_4};
      end
      default : begin
        _zz_sums_6_4 = factor_6_thrice;
      end
    endcase
  end

  assign _zz_34 = quotient[3:0];
  always @(*) begin
    case(_zz_74)
      2'b00 : begin
        _zz_sums_6_5 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_5 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_5 = {1'd0, _zz__zz_sums_6_5};
      end
      default : begin
        _zz_sums_6_5 = modulus_6_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_34[3 : 2])
      2'b00 : begin
        _zz_sums_6_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_6 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_6 = {1'd0, _zz__zz_sums_6_6};
      end
      default : begin
        _zz_sums_6_6 = modulus_6_thrice;
      end
    endcase
  end

  assign _zz_sums_6_7 = {_zz__zz_sums_6_7,_zz__zz_sums_6_7_3};
  assign _zz_35 = quotient[7 : 4];
  always @(*) begin
    case(_zz_75)
      2'b00 : begin
        _zz_sums_6_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_8 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_8 = {1'd0, _zz__zz_sums_6_8};
      end
      default : begin
        _zz_sums_6_8 = modulus_6_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_35[3 : 2])
      2'b00 : begin
        _zz_sums_6_9 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_6_9 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_9 = {1'd0, _zz__zz_sums_6_9};
      end
      default : begin
        _zz_sums_6_9 = modulus_6_thrice;
      end
    endcase
  end

  assign _zz_36 = digits[7:0];
  assign _zz_37 = _zz_36[3:0];
  always @(*) begin
    case(_zz_76)
      2'b00 : begin
        _zz_sums_7 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7 = {2'd0, factor_7_once};
      end
      2'b10 : begin
        _zz_sums_7 = {1'd0, _zz__zz_sums_7};
      end
      default : begin
        _zz_sums_7 = factor_7_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_37[3 : 2])
      2'b00 : begin
        _zz_sums_7_1 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_1 = {2'd0, factor_7_once};
      end
      2'b10 : begin
        _zz_sums_7_1 = {1'd0, _zz__zz_sums_7_1};
      end
      default : begin
        _zz_sums_7_1 = factor_7_thrice;
      end
    endcase
  end

  assign _zz_sums_7_2 = {_zz__zz_sums_7_2,_zz__zz_sums_7_2_3};
  assign _zz_38 = _zz_36[7 : 4];
  always @(*) begin
    case(_zz_77)
      2'b00 : begin
        _zz_sums_7_3 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_3 = {2'd0, factor_7_once};
      end
      2'b10 : begin
        _zz_sums_7_3 = {1'd0, _zz__zz_sums_7_3};
      end
      default : begin
        _zz_sums_7_3 = factor_7_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_38[3 : 2])
      2'b00 : begin
        _zz_sums_7_4 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_4 = {2'd0, factor_7_once};
      end
      2'b10 : begin
        _zz_sums_7_4 = {1'd0, _zz__zz_sums_7_4};
      end
      default : begin
        _zz_sums_7_4 = factor_7_thrice;
      end
    endcase
  end

  assign _zz_39 = quotient[3:0];
  always @(*) begin
    case(_zz_78)
      2'b00 : begin
        _zz_sums_7_5 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_5 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_5 = {1'd0, _zz__zz_sums_7_5};
      end
      default : begin
        _zz_sums_7_5 = modulus_7_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_39[3 : 2])
      2'b00 : begin
        _zz_sums_7_6 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_6 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_6 = {1'd0, _zz__zz_sums_7_6};
      end
      default : begin
        _zz_sums_7_6 = modulus_7_thrice;
      end
    endcase
  end

  assign _zz_sums_7_7 = {_zz__zz_sums_7_7,_zz__zz_sums_7_7_3};
  assign _zz_40 = quotient[7 : 4];
  always @(*) begin
    case(_zz_79)
      2'b00 : begin
        _zz_sums_7_8 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_8 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_8 = {1'd0, _zz__zz_sums_7_8};
      end
      default : begin
        _zz_sums_7_8 = modulus_7_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_40[3 : 2])
      2'b00 : begin
        _zz_sums_7_9 = 36'h0;
      end
      2'b01 : begin
        _zz_sums_7_9 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_9 = {1'd0, _zz__zz_sums_7_9};
      end
      default : begin
        _zz_sums_7_9 = modulus_7_thrice;
      end
    endcase
  end

  assign _zz_41 = blocks_0[15:0];
  assign _zz_42 = _zz_41[7:0];
  assign _zz_43 = _zz_42[3:0];
  always @(*) begin
    case(_zz_80)
      2'b00 : begin
        _zz_quotient = 18'h0;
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

  always @(*) begin
    case(_zz_43[3 : 2])
      2'b00 : begin
        _zz_quotient_1 = 18'h0;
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

  assign _zz_quotient_2 = {_zz__zz_quotient_2,_zz__zz_quotient_2_3};
  assign _zz_44 = _zz_42[7 : 4];
  always @(*) begin
    case(_zz_81)
      2'b00 : begin
        _zz_quotient_3 = 18'h0;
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

  always @(*) begin
    case(_zz_44[3 : 2])
      2'b00 : begin
        _zz_quotient_4 = 18'h0;
      end
      2'b01 : begin
        _zz_quotient_4 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_4 = {1'd0, _zz__zz_quotient_4};
      end
      default : begin
        _zz_quotient_4 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_5 = {_zz__zz_quotient_5,_zz__zz_quotient_5_7};
  assign _zz_45 = _zz_41[15 : 8];
  assign _zz_46 = _zz_45[3:0];
  always @(*) begin
    case(_zz_82)
      2'b00 : begin
        _zz_quotient_6 = 18'h0;
      end
      2'b01 : begin
        _zz_quotient_6 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_6 = {1'd0, _zz__zz_quotient_6};
      end
      default : begin
        _zz_quotient_6 = negatedInverse_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_46[3 : 2])
      2'b00 : begin
        _zz_quotient_7 = 18'h0;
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

  assign _zz_quotient_8 = {_zz__zz_quotient_8,_zz__zz_quotient_8_3};
  assign _zz_47 = _zz_45[7 : 4];
  always @(*) begin
    case(_zz_83)
      2'b00 : begin
        _zz_quotient_9 = 18'h0;
      end
      2'b01 : begin
        _zz_quotient_9 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_9 = {1'd0, _zz__zz_quotient_9};
      end
      default : begin
        _zz_quotient_9 = negatedInverse_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_47[3 : 2])
      2'b00 : begin
        _zz_quotient_10 = 18'h0;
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

  assign io_result_a = _zz_io_result_a[256:0];
  assign io_result_b = _zz_io_result_b[256:0];
  assign io_result_subtract = 1'b0;
  always @(posedge clk) begin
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
      factor_5_once <= _zz_factor_5_once;
      factor_5_thrice <= {_zz_factor_5_thrice,_zz_factor_5_once[0]};
      factor_6_once <= _zz_factor_6_once;
      factor_6_thrice <= {_zz_factor_6_thrice,_zz_factor_6_once[0]};
      factor_7_once <= _zz_factor_7_once;
      factor_7_thrice <= {_zz_factor_7_thrice,_zz_factor_7_once[0]};
    end
    if((! io_active)) begin
      factor_0_once <= _zz_factor_0_once_3[33 : 0];
      factor_0_thrice <= _zz_factor_0_once_3[69 : 34];
      factor_1_once <= _zz_factor_1_once_1[33 : 0];
      factor_1_thrice <= _zz_factor_1_once_1[69 : 34];
      factor_2_once <= _zz_factor_2_once_1[33 : 0];
      factor_2_thrice <= _zz_factor_2_once_1[69 : 34];
      factor_3_once <= _zz_factor_3_once_1[33 : 0];
      factor_3_thrice <= _zz_factor_3_once_1[69 : 34];
      factor_4_once <= _zz_factor_4_once_1[33 : 0];
      factor_4_thrice <= _zz_factor_4_once_1[69 : 34];
      factor_5_once <= _zz_factor_5_once_1[33 : 0];
      factor_5_thrice <= _zz_factor_5_once_1[69 : 34];
      factor_6_once <= _zz_factor_6_once_1[33 : 0];
      factor_6_thrice <= _zz_factor_6_once_1[69 : 34];
      factor_7_once <= _zz_factor_7_once_1[33 : 0];
      factor_7_thrice <= _zz_factor_7_once_1[69 : 34];
    end
    if(io_start) begin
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
      modulus_5_once <= _zz_modulus_5_once;
      modulus_5_thrice <= {_zz_modulus_5_thrice,_zz_modulus_5_once[0]};
      modulus_6_once <= _zz_modulus_6_once;
      modulus_6_thrice <= {_zz_modulus_6_thrice,_zz_modulus_6_once[0]};
      modulus_7_once <= _zz_modulus_7_once;
      modulus_7_thrice <= {_zz_modulus_7_thrice,_zz_modulus_7_once[0]};
    end
    if((! io_active)) begin
      modulus_0_once <= _zz_modulus_0_once_3[33 : 0];
      modulus_0_thrice <= _zz_modulus_0_once_3[69 : 34];
      modulus_1_once <= _zz_modulus_1_once_1[33 : 0];
      modulus_1_thrice <= _zz_modulus_1_once_1[69 : 34];
      modulus_2_once <= _zz_modulus_2_once_1[33 : 0];
      modulus_2_thrice <= _zz_modulus_2_once_1[69 : 34];
      modulus_3_once <= _zz_modulus_3_once_1[33 : 0];
      modulus_3_thrice <= _zz_modulus_3_once_1[69 : 34];
      modulus_4_once <= _zz_modulus_4_once_1[33 : 0];
      modulus_4_thrice <= _zz_modulus_4_once_1[69 : 34];
      modulus_5_once <= _zz_modulus_5_once_1[33 : 0];
      modulus_5_thrice <= _zz_modulus_5_once_1[69 : 34];
      modulus_6_once <= _zz_modulus_6_once_1[33 : 0];
      modulus_6_thrice <= _zz_modulus_6_once_1[69 : 34];
      modulus_7_once <= _zz_modulus_7_once_1[33 : 0];
      modulus_7_thrice <= _zz_modulus_7_once_1[69 : 34];
    end
    if(io_start) begin
      negatedInverse_once <= _zz_negatedInverse_once;
      negatedInverse_thrice <= {_zz_negatedInverse_thrice,_zz_negatedInverse_once[0]};
    end
    if((! io_active)) begin
      negatedInverse_once <= _zz_negatedInverse_once_1[15 : 0];
      negatedInverse_thrice <= _zz_negatedInverse_once_1[33 : 16];
    end
    firstStep <= io_start;
    sums_0 <= ({1'b0,_zz_sums_0_10} + _zz_sums_0_27);
    sums_1 <= ({1'b0,_zz_sums_1_10} + _zz_sums_1_27);
    sums_2 <= ({1'b0,_zz_sums_2_10} + _zz_sums_2_27);
    sums_3 <= ({1'b0,_zz_sums_3_10} + _zz_sums_3_27);
    sums_4 <= ({1'b0,_zz_sums_4_10} + _zz_sums_4_27);
    sums_5 <= ({1'b0,_zz_sums_5_10} + _zz_sums_5_27);
    sums_6 <= ({1'b0,_zz_sums_6_10} + _zz_sums_6_27);
    sums_7 <= ({1'b0,_zz_sums_7_10} + _zz_sums_7_27);
    digits <= (io_start ? io_a : _zz_digits);
    quotient <= _zz_quotient_11[15 : 8];
    if(((io_start || firstStep) || (! io_active))) begin
      quotient <= 8'h0;
    end
    if((! io_active)) begin
      digits <= 256'h0;
      sums_0 <= 44'h0;
      sums_1 <= 44'h0;
      sums_2 <= 44'h0;
      sums_3 <= 44'h0;
      sums_4 <= 44'h0;
      sums_5 <= 44'h0;
      sums_6 <= 44'h0;
      sums_7 <= 44'h0;
    end
  end


endmodule

module ecc19_vault_ModularAdder (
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

module ecc19_vault_BitUnit (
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

module ecc19_vault_Storage (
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
  input  wire          io_running,
  input  wire          io_loads,
  output wire          io_alarm,
  input  wire          clk,
  input  wire          reset
);

  wire       [256:0]  registers_spinal_port1;
  wire       [256:0]  registers_spinal_port2;
  wire       [32:0]   slots_0_spinal_port1;
  wire       [32:0]   slots_1_spinal_port1;
  wire       [32:0]   slots_2_spinal_port1;
  wire       [32:0]   slots_3_spinal_port1;
  wire       [32:0]   slots_4_spinal_port1;
  wire       [32:0]   slots_5_spinal_port1;
  wire       [32:0]   slots_6_spinal_port1;
  wire       [32:0]   slots_7_spinal_port1;
  reg        [32:0]   data_0_spinal_port1;
  reg        [32:0]   data_1_spinal_port1;
  reg        [32:0]   data_2_spinal_port1;
  reg        [32:0]   data_3_spinal_port1;
  reg        [32:0]   data_4_spinal_port1;
  reg        [32:0]   data_5_spinal_port1;
  reg        [32:0]   data_6_spinal_port1;
  reg        [32:0]   data_7_spinal_port1;
  wire       [256:0]  _zz_registers_port;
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
  wire       [8:0]    _zz__zz_io_data_1;
  wire                _zz__zz_io_data_1_1;
  wire       [8:0]    _zz_data_1_port_2;
  wire                _zz_data_1_port_3;
  wire       [8:0]    _zz__zz_io_data_3;
  wire                _zz__zz_io_data_3_1;
  wire       [8:0]    _zz_data_2_port_2;
  wire                _zz_data_2_port_3;
  wire       [8:0]    _zz__zz_io_data_5;
  wire                _zz__zz_io_data_5_1;
  wire       [8:0]    _zz_data_3_port_2;
  wire                _zz_data_3_port_3;
  wire       [8:0]    _zz__zz_io_data_7;
  wire                _zz__zz_io_data_7_1;
  wire       [8:0]    _zz_data_4_port_2;
  wire                _zz_data_4_port_3;
  wire       [8:0]    _zz__zz_io_data_9;
  wire                _zz__zz_io_data_9_1;
  wire       [8:0]    _zz_data_5_port_2;
  wire                _zz_data_5_port_3;
  wire       [8:0]    _zz__zz_io_data_11;
  wire                _zz__zz_io_data_11_1;
  wire       [8:0]    _zz_data_6_port_2;
  wire                _zz_data_6_port_3;
  wire       [8:0]    _zz__zz_io_data_13;
  wire                _zz__zz_io_data_13_1;
  wire       [8:0]    _zz_data_7_port_2;
  wire                _zz_data_7_port_3;
  wire       [8:0]    _zz__zz_io_data_15;
  wire                _zz__zz_io_data_15_1;
  wire                _zz__zz_io_alarm_2;
  wire                _zz__zz_io_alarm_2_1;
  wire                _zz__zz_io_alarm_3;
  wire                _zz__zz_io_alarm_3_1;
  wire                _zz__zz_io_alarm_4;
  wire                _zz__zz_io_alarm_4_1;
  wire                _zz__zz_io_alarm_5;
  wire                _zz__zz_io_alarm_5_1;
  wire       [31:0]   _zz_limbs_0_0;
  wire       [31:0]   _zz_limbs_1_0;
  wire       [31:0]   _zz_limbs_2_0;
  wire       [31:0]   _zz_limbs_3_0;
  wire       [31:0]   _zz_limbs_4_0;
  wire       [31:0]   _zz_limbs_5_0;
  wire       [31:0]   _zz_limbs_6_0;
  wire       [31:0]   _zz_limbs_7_0;
  wire       [32:0]   limbs_0_0;
  wire       [32:0]   limbs_1_0;
  wire       [32:0]   limbs_2_0;
  wire       [32:0]   limbs_3_0;
  wire       [32:0]   limbs_4_0;
  wire       [32:0]   limbs_5_0;
  wire       [32:0]   limbs_6_0;
  wire       [32:0]   limbs_7_0;
  wire                _zz_1;
  wire                _zz_2;
  wire                _zz_3;
  wire                _zz_4;
  wire                _zz_5;
  wire                _zz_6;
  wire                _zz_7;
  wire                _zz_8;
  wire       [256:0]  _zz_io_a;
  wire       [256:0]  _zz_io_b;
  wire       [32:0]   _zz_io_slotValue;
  wire       [32:0]   _zz_io_slotValue_1;
  wire       [32:0]   _zz_io_slotValue_2;
  wire       [32:0]   _zz_io_slotValue_3;
  wire       [32:0]   _zz_io_slotValue_4;
  wire       [32:0]   _zz_io_slotValue_5;
  wire       [32:0]   _zz_io_slotValue_6;
  wire       [32:0]   _zz_io_slotValue_7;
  wire       [10:0]   _zz_io_data;
  wire       [32:0]   _zz_io_data_1;
  wire       [10:0]   _zz_io_data_2;
  wire       [32:0]   _zz_io_data_3;
  wire       [10:0]   _zz_io_data_4;
  wire       [32:0]   _zz_io_data_5;
  wire       [10:0]   _zz_io_data_6;
  wire       [32:0]   _zz_io_data_7;
  wire       [10:0]   _zz_io_data_8;
  wire       [32:0]   _zz_io_data_9;
  wire       [10:0]   _zz_io_data_10;
  wire       [32:0]   _zz_io_data_11;
  wire       [10:0]   _zz_io_data_12;
  wire       [32:0]   _zz_io_data_13;
  wire       [10:0]   _zz_io_data_14;
  wire       [32:0]   _zz_io_data_15;
  wire                _zz_44;
  reg        [32:0]   limbs_0_0_regNextWhen;
  reg        [32:0]   limbs_1_0_regNextWhen;
  reg        [32:0]   limbs_2_0_regNextWhen;
  reg        [32:0]   limbs_3_0_regNextWhen;
  reg        [32:0]   limbs_4_0_regNextWhen;
  reg        [32:0]   limbs_5_0_regNextWhen;
  reg        [32:0]   limbs_6_0_regNextWhen;
  reg        [32:0]   limbs_7_0_regNextWhen;
  wire                _zz_45;
  reg        [32:0]   limbs_0_0_regNextWhen_1;
  reg        [32:0]   limbs_1_0_regNextWhen_1;
  reg        [32:0]   limbs_2_0_regNextWhen_1;
  reg        [32:0]   limbs_3_0_regNextWhen_1;
  reg        [32:0]   limbs_4_0_regNextWhen_1;
  reg        [32:0]   limbs_5_0_regNextWhen_1;
  reg        [32:0]   limbs_6_0_regNextWhen_1;
  reg        [32:0]   limbs_7_0_regNextWhen_1;
  wire                _zz_46;
  reg        [32:0]   limbs_0_0_regNextWhen_2;
  reg        [32:0]   limbs_1_0_regNextWhen_2;
  reg        [32:0]   limbs_2_0_regNextWhen_2;
  reg        [32:0]   limbs_3_0_regNextWhen_2;
  reg        [32:0]   limbs_4_0_regNextWhen_2;
  reg        [32:0]   limbs_5_0_regNextWhen_2;
  reg        [32:0]   limbs_6_0_regNextWhen_2;
  reg        [32:0]   limbs_7_0_regNextWhen_2;
  wire                _zz_47;
  reg        [32:0]   limbs_0_0_regNextWhen_3;
  reg        [32:0]   limbs_1_0_regNextWhen_3;
  reg        [32:0]   limbs_2_0_regNextWhen_3;
  reg        [32:0]   limbs_3_0_regNextWhen_3;
  reg        [32:0]   limbs_4_0_regNextWhen_3;
  reg        [32:0]   limbs_5_0_regNextWhen_3;
  reg        [32:0]   limbs_6_0_regNextWhen_3;
  reg        [32:0]   limbs_7_0_regNextWhen_3;
  reg                 _zz_io_alarm;
  reg                 _zz_io_alarm_1;
  reg                 _zz_io_alarm_2;
  reg                 _zz_io_alarm_3;
  reg                 _zz_io_alarm_4;
  reg                 _zz_io_alarm_5;
  reg                 _zz_io_alarm_6;
  reg                 _zz_io_alarm_7;
  (* ram_style = "distributed" *) reg [256:0] registers [0:31];
  (* ram_style = "distributed" *) reg [32:0] slots_0 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_1 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_2 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_3 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_4 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_5 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_6 [0:15];
  (* ram_style = "distributed" *) reg [32:0] slots_7 [0:15];
  reg [32:0] data_0 [0:511];
  reg [32:0] data_1 [0:511];
  reg [32:0] data_2 [0:511];
  reg [32:0] data_3 [0:511];
  reg [32:0] data_4 [0:511];
  reg [32:0] data_5 [0:511];
  reg [32:0] data_6 [0:511];
  reg [32:0] data_7 [0:511];

  assign _zz_data_0_port = io_destination_data_payload[8:0];
  assign _zz_data_1_port = io_destination_data_payload[8:0];
  assign _zz_data_2_port = io_destination_data_payload[8:0];
  assign _zz_data_3_port = io_destination_data_payload[8:0];
  assign _zz_data_4_port = io_destination_data_payload[8:0];
  assign _zz_data_5_port = io_destination_data_payload[8:0];
  assign _zz_data_6_port = io_destination_data_payload[8:0];
  assign _zz_data_7_port = io_destination_data_payload[8:0];
  assign _zz__zz_io_data_1 = _zz_io_data[8:0];
  assign _zz__zz_io_data_3 = _zz_io_data_2[8:0];
  assign _zz__zz_io_data_5 = _zz_io_data_4[8:0];
  assign _zz__zz_io_data_7 = _zz_io_data_6[8:0];
  assign _zz__zz_io_data_9 = _zz_io_data_8[8:0];
  assign _zz__zz_io_data_11 = _zz_io_data_10[8:0];
  assign _zz__zz_io_data_13 = _zz_io_data_12[8:0];
  assign _zz__zz_io_data_15 = _zz_io_data_14[8:0];
  assign _zz_registers_port = {(^{limbs_7_0[32],{limbs_6_0[32],{limbs_5_0[32],{limbs_4_0[32],{limbs_3_0[32],{limbs_2_0[32],{limbs_1_0[32],limbs_0_0[32]}}}}}}}),io_value};
  assign _zz_slots_0_port = (io_destination_slot_valid && _zz_1);
  assign _zz_slots_1_port = (io_destination_slot_valid && _zz_2);
  assign _zz_slots_2_port = (io_destination_slot_valid && _zz_3);
  assign _zz_slots_3_port = (io_destination_slot_valid && _zz_4);
  assign _zz_slots_4_port = (io_destination_slot_valid && _zz_5);
  assign _zz_slots_5_port = (io_destination_slot_valid && _zz_6);
  assign _zz_slots_6_port = (io_destination_slot_valid && _zz_7);
  assign _zz_slots_7_port = (io_destination_slot_valid && _zz_8);
  assign _zz_data_0_port_1 = (io_destination_data_valid && _zz_1);
  assign _zz__zz_io_data_1_1 = 1'b1;
  assign _zz_data_1_port_1 = (io_destination_data_valid && _zz_2);
  assign _zz__zz_io_data_3_1 = 1'b1;
  assign _zz_data_2_port_1 = (io_destination_data_valid && _zz_3);
  assign _zz__zz_io_data_5_1 = 1'b1;
  assign _zz_data_3_port_1 = (io_destination_data_valid && _zz_4);
  assign _zz__zz_io_data_7_1 = 1'b1;
  assign _zz_data_4_port_1 = (io_destination_data_valid && _zz_5);
  assign _zz__zz_io_data_9_1 = 1'b1;
  assign _zz_data_5_port_1 = (io_destination_data_valid && _zz_6);
  assign _zz__zz_io_data_11_1 = 1'b1;
  assign _zz_data_6_port_1 = (io_destination_data_valid && _zz_7);
  assign _zz__zz_io_data_13_1 = 1'b1;
  assign _zz_data_7_port_1 = (io_destination_data_valid && _zz_8);
  assign _zz__zz_io_data_15_1 = 1'b1;
  assign _zz__zz_io_alarm_2 = (^_zz_io_slotValue_1);
  assign _zz__zz_io_alarm_2_1 = (^_zz_io_slotValue);
  assign _zz__zz_io_alarm_3 = (^_zz_io_data_3);
  assign _zz__zz_io_alarm_3_1 = (^_zz_io_data_1);
  assign _zz__zz_io_alarm_4 = (^limbs_1_0_regNextWhen);
  assign _zz__zz_io_alarm_4_1 = (^limbs_0_0_regNextWhen);
  assign _zz__zz_io_alarm_5 = (^limbs_1_0_regNextWhen_1);
  assign _zz__zz_io_alarm_5_1 = (^limbs_0_0_regNextWhen_1);
  always @(posedge clk) begin
    if(io_destination_register_valid) begin
      registers[io_destination_register_payload] <= _zz_registers_port;
    end
  end

  assign registers_spinal_port1 = registers[io_registerA];
  assign registers_spinal_port2 = registers[io_registerB];
  always @(posedge clk) begin
    if(_zz_slots_0_port) begin
      slots_0[io_destination_slot_payload] <= limbs_0_0;
    end
  end

  assign slots_0_spinal_port1 = slots_0[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_1_port) begin
      slots_1[io_destination_slot_payload] <= limbs_1_0;
    end
  end

  assign slots_1_spinal_port1 = slots_1[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_2_port) begin
      slots_2[io_destination_slot_payload] <= limbs_2_0;
    end
  end

  assign slots_2_spinal_port1 = slots_2[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_3_port) begin
      slots_3[io_destination_slot_payload] <= limbs_3_0;
    end
  end

  assign slots_3_spinal_port1 = slots_3[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_4_port) begin
      slots_4[io_destination_slot_payload] <= limbs_4_0;
    end
  end

  assign slots_4_spinal_port1 = slots_4[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_5_port) begin
      slots_5[io_destination_slot_payload] <= limbs_5_0;
    end
  end

  assign slots_5_spinal_port1 = slots_5[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_6_port) begin
      slots_6[io_destination_slot_payload] <= limbs_6_0;
    end
  end

  assign slots_6_spinal_port1 = slots_6[io_slot];
  always @(posedge clk) begin
    if(_zz_slots_7_port) begin
      slots_7[io_destination_slot_payload] <= limbs_7_0;
    end
  end

  assign slots_7_spinal_port1 = slots_7[io_slot];
  always @(posedge clk) begin
    if(_zz_data_0_port_1) begin
      data_0[_zz_data_0_port] <= limbs_0_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_1_1) begin
      data_0_spinal_port1 <= data_0[_zz__zz_io_data_1];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_1_port_1) begin
      data_1[_zz_data_1_port] <= limbs_1_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_3_1) begin
      data_1_spinal_port1 <= data_1[_zz__zz_io_data_3];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_2_port_1) begin
      data_2[_zz_data_2_port] <= limbs_2_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_5_1) begin
      data_2_spinal_port1 <= data_2[_zz__zz_io_data_5];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_3_port_1) begin
      data_3[_zz_data_3_port] <= limbs_3_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_7_1) begin
      data_3_spinal_port1 <= data_3[_zz__zz_io_data_7];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_4_port_1) begin
      data_4[_zz_data_4_port] <= limbs_4_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_9_1) begin
      data_4_spinal_port1 <= data_4[_zz__zz_io_data_9];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_5_port_1) begin
      data_5[_zz_data_5_port] <= limbs_5_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_11_1) begin
      data_5_spinal_port1 <= data_5[_zz__zz_io_data_11];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_6_port_1) begin
      data_6[_zz_data_6_port] <= limbs_6_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_13_1) begin
      data_6_spinal_port1 <= data_6[_zz__zz_io_data_13];
    end
  end

  always @(posedge clk) begin
    if(_zz_data_7_port_1) begin
      data_7[_zz_data_7_port] <= limbs_7_0;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_data_15_1) begin
      data_7_spinal_port1 <= data_7[_zz__zz_io_data_15];
    end
  end

  assign _zz_limbs_0_0 = io_value[31 : 0];
  assign _zz_limbs_1_0 = io_value[63 : 32];
  assign _zz_limbs_2_0 = io_value[95 : 64];
  assign _zz_limbs_3_0 = io_value[127 : 96];
  assign _zz_limbs_4_0 = io_value[159 : 128];
  assign _zz_limbs_5_0 = io_value[191 : 160];
  assign _zz_limbs_6_0 = io_value[223 : 192];
  assign _zz_limbs_7_0 = io_value[255 : 224];
  assign limbs_0_0 = {(^_zz_limbs_0_0),_zz_limbs_0_0};
  assign limbs_1_0 = {(^_zz_limbs_1_0),_zz_limbs_1_0};
  assign limbs_2_0 = {(^_zz_limbs_2_0),_zz_limbs_2_0};
  assign limbs_3_0 = {(^_zz_limbs_3_0),_zz_limbs_3_0};
  assign limbs_4_0 = {(^_zz_limbs_4_0),_zz_limbs_4_0};
  assign limbs_5_0 = {(^_zz_limbs_5_0),_zz_limbs_5_0};
  assign limbs_6_0 = {(^_zz_limbs_6_0),_zz_limbs_6_0};
  assign limbs_7_0 = {(^_zz_limbs_7_0),_zz_limbs_7_0};
  assign _zz_1 = io_destination_limbs[0];
  assign _zz_2 = io_destination_limbs[1];
  assign _zz_3 = io_destination_limbs[2];
  assign _zz_4 = io_destination_limbs[3];
  assign _zz_5 = io_destination_limbs[4];
  assign _zz_6 = io_destination_limbs[5];
  assign _zz_7 = io_destination_limbs[6];
  assign _zz_8 = io_destination_limbs[7];
  assign _zz_io_a = registers_spinal_port1;
  assign io_a = _zz_io_a[255 : 0];
  assign _zz_io_b = registers_spinal_port2;
  assign io_b = _zz_io_b[255 : 0];
  assign _zz_io_slotValue = slots_0_spinal_port1;
  assign _zz_io_slotValue_1 = slots_1_spinal_port1;
  assign _zz_io_slotValue_2 = slots_2_spinal_port1;
  assign _zz_io_slotValue_3 = slots_3_spinal_port1;
  assign _zz_io_slotValue_4 = slots_4_spinal_port1;
  assign _zz_io_slotValue_5 = slots_5_spinal_port1;
  assign _zz_io_slotValue_6 = slots_6_spinal_port1;
  assign _zz_io_slotValue_7 = slots_7_spinal_port1;
  assign io_slotValue = {_zz_io_slotValue_7[31 : 0],{_zz_io_slotValue_6[31 : 0],{_zz_io_slotValue_5[31 : 0],{_zz_io_slotValue_4[31 : 0],{_zz_io_slotValue_3[31 : 0],{_zz_io_slotValue_2[31 : 0],{_zz_io_slotValue_1[31 : 0],_zz_io_slotValue[31 : 0]}}}}}}};
  assign _zz_io_data = io_dataAddress;
  assign _zz_io_data_1 = data_0_spinal_port1;
  assign _zz_io_data_2 = io_dataAddress;
  assign _zz_io_data_3 = data_1_spinal_port1;
  assign _zz_io_data_4 = io_dataAddress;
  assign _zz_io_data_5 = data_2_spinal_port1;
  assign _zz_io_data_6 = io_dataAddress;
  assign _zz_io_data_7 = data_3_spinal_port1;
  assign _zz_io_data_8 = io_dataAddress;
  assign _zz_io_data_9 = data_4_spinal_port1;
  assign _zz_io_data_10 = io_dataAddress;
  assign _zz_io_data_11 = data_5_spinal_port1;
  assign _zz_io_data_12 = io_dataAddress;
  assign _zz_io_data_13 = data_6_spinal_port1;
  assign _zz_io_data_14 = io_dataAddress;
  assign _zz_io_data_15 = data_7_spinal_port1;
  assign io_data = {_zz_io_data_15[31 : 0],{_zz_io_data_13[31 : 0],{_zz_io_data_11[31 : 0],{_zz_io_data_9[31 : 0],{_zz_io_data_7[31 : 0],{_zz_io_data_5[31 : 0],{_zz_io_data_3[31 : 0],_zz_io_data_1[31 : 0]}}}}}}};
  assign _zz_44 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0000));
  assign io_p = {limbs_7_0_regNextWhen[31 : 0],{limbs_6_0_regNextWhen[31 : 0],{limbs_5_0_regNextWhen[31 : 0],{limbs_4_0_regNextWhen[31 : 0],{limbs_3_0_regNextWhen[31 : 0],{limbs_2_0_regNextWhen[31 : 0],{limbs_1_0_regNextWhen[31 : 0],limbs_0_0_regNextWhen[31 : 0]}}}}}}};
  assign _zz_45 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0001));
  assign io_n = {limbs_7_0_regNextWhen_1[31 : 0],{limbs_6_0_regNextWhen_1[31 : 0],{limbs_5_0_regNextWhen_1[31 : 0],{limbs_4_0_regNextWhen_1[31 : 0],{limbs_3_0_regNextWhen_1[31 : 0],{limbs_2_0_regNextWhen_1[31 : 0],{limbs_1_0_regNextWhen_1[31 : 0],limbs_0_0_regNextWhen_1[31 : 0]}}}}}}};
  assign _zz_46 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0110));
  assign io_negatedInverseP = {limbs_7_0_regNextWhen_2[31 : 0],{limbs_6_0_regNextWhen_2[31 : 0],{limbs_5_0_regNextWhen_2[31 : 0],{limbs_4_0_regNextWhen_2[31 : 0],{limbs_3_0_regNextWhen_2[31 : 0],{limbs_2_0_regNextWhen_2[31 : 0],{limbs_1_0_regNextWhen_2[31 : 0],limbs_0_0_regNextWhen_2[31 : 0]}}}}}}};
  assign _zz_47 = (io_destination_slot_valid && (io_destination_slot_payload == 4'b0111));
  assign io_negatedInverseN = {limbs_7_0_regNextWhen_3[31 : 0],{limbs_6_0_regNextWhen_3[31 : 0],{limbs_5_0_regNextWhen_3[31 : 0],{limbs_4_0_regNextWhen_3[31 : 0],{limbs_3_0_regNextWhen_3[31 : 0],{limbs_2_0_regNextWhen_3[31 : 0],{limbs_1_0_regNextWhen_3[31 : 0],limbs_0_0_regNextWhen_3[31 : 0]}}}}}}};
  assign io_alarm = (|{_zz_io_alarm_7,{_zz_io_alarm_6,{_zz_io_alarm_5,{_zz_io_alarm_4,{_zz_io_alarm_3,{_zz_io_alarm_2,{_zz_io_alarm_1,_zz_io_alarm}}}}}}});
  always @(posedge clk) begin
    if((_zz_44 && _zz_1)) begin
      limbs_0_0_regNextWhen <= limbs_0_0;
    end
    if((_zz_44 && _zz_2)) begin
      limbs_1_0_regNextWhen <= limbs_1_0;
    end
    if((_zz_44 && _zz_3)) begin
      limbs_2_0_regNextWhen <= limbs_2_0;
    end
    if((_zz_44 && _zz_4)) begin
      limbs_3_0_regNextWhen <= limbs_3_0;
    end
    if((_zz_44 && _zz_5)) begin
      limbs_4_0_regNextWhen <= limbs_4_0;
    end
    if((_zz_44 && _zz_6)) begin
      limbs_5_0_regNextWhen <= limbs_5_0;
    end
    if((_zz_44 && _zz_7)) begin
      limbs_6_0_regNextWhen <= limbs_6_0;
    end
    if((_zz_44 && _zz_8)) begin
      limbs_7_0_regNextWhen <= limbs_7_0;
    end
    if((_zz_45 && _zz_1)) begin
      limbs_0_0_regNextWhen_1 <= limbs_0_0;
    end
    if((_zz_45 && _zz_2)) begin
      limbs_1_0_regNextWhen_1 <= limbs_1_0;
    end
    if((_zz_45 && _zz_3)) begin
      limbs_2_0_regNextWhen_1 <= limbs_2_0;
    end
    if((_zz_45 && _zz_4)) begin
      limbs_3_0_regNextWhen_1 <= limbs_3_0;
    end
    if((_zz_45 && _zz_5)) begin
      limbs_4_0_regNextWhen_1 <= limbs_4_0;
    end
    if((_zz_45 && _zz_6)) begin
      limbs_5_0_regNextWhen_1 <= limbs_5_0;
    end
    if((_zz_45 && _zz_7)) begin
      limbs_6_0_regNextWhen_1 <= limbs_6_0;
    end
    if((_zz_45 && _zz_8)) begin
      limbs_7_0_regNextWhen_1 <= limbs_7_0;
    end
    if((_zz_46 && _zz_1)) begin
      limbs_0_0_regNextWhen_2 <= limbs_0_0;
    end
    if((_zz_46 && _zz_2)) begin
      limbs_1_0_regNextWhen_2 <= limbs_1_0;
    end
    if((_zz_46 && _zz_3)) begin
      limbs_2_0_regNextWhen_2 <= limbs_2_0;
    end
    if((_zz_46 && _zz_4)) begin
      limbs_3_0_regNextWhen_2 <= limbs_3_0;
    end
    if((_zz_46 && _zz_5)) begin
      limbs_4_0_regNextWhen_2 <= limbs_4_0;
    end
    if((_zz_46 && _zz_6)) begin
      limbs_5_0_regNextWhen_2 <= limbs_5_0;
    end
    if((_zz_46 && _zz_7)) begin
      limbs_6_0_regNextWhen_2 <= limbs_6_0;
    end
    if((_zz_46 && _zz_8)) begin
      limbs_7_0_regNextWhen_2 <= limbs_7_0;
    end
    if((_zz_47 && _zz_1)) begin
      limbs_0_0_regNextWhen_3 <= limbs_0_0;
    end
    if((_zz_47 && _zz_2)) begin
      limbs_1_0_regNextWhen_3 <= limbs_1_0;
    end
    if((_zz_47 && _zz_3)) begin
      limbs_2_0_regNextWhen_3 <= limbs_2_0;
    end
    if((_zz_47 && _zz_4)) begin
      limbs_3_0_regNextWhen_3 <= limbs_3_0;
    end
    if((_zz_47 && _zz_5)) begin
      limbs_4_0_regNextWhen_3 <= limbs_4_0;
    end
    if((_zz_47 && _zz_6)) begin
      limbs_5_0_regNextWhen_3 <= limbs_5_0;
    end
    if((_zz_47 && _zz_7)) begin
      limbs_6_0_regNextWhen_3 <= limbs_6_0;
    end
    if((_zz_47 && _zz_8)) begin
      limbs_7_0_regNextWhen_3 <= limbs_7_0;
    end
    _zz_io_alarm <= (io_running && (|(^_zz_io_a)));
    _zz_io_alarm_1 <= (io_running && (|(^_zz_io_b)));
    _zz_io_alarm_2 <= (io_running && (|{(^_zz_io_slotValue_7),{(^_zz_io_slotValue_6),{(^_zz_io_slotValue_5),{(^_zz_io_slotValue_4),{(^_zz_io_slotValue_3),{(^_zz_io_slotValue_2),{_zz__zz_io_alarm_2,_zz__zz_io_alarm_2_1}}}}}}}));
    _zz_io_alarm_3 <= (io_running && ((|{(^_zz_io_data_15),{(^_zz_io_data_13),{(^_zz_io_data_11),{(^_zz_io_data_9),{(^_zz_io_data_7),{(^_zz_io_data_5),{_zz__zz_io_alarm_3,_zz__zz_io_alarm_3_1}}}}}}}) && io_loads));
    _zz_io_alarm_4 <= (io_running && (|{(^limbs_7_0_regNextWhen),{(^limbs_6_0_regNextWhen),{(^limbs_5_0_regNextWhen),{(^limbs_4_0_regNextWhen),{(^limbs_3_0_regNextWhen),{(^limbs_2_0_regNextWhen),{_zz__zz_io_alarm_4,_zz__zz_io_alarm_4_1}}}}}}}));
    _zz_io_alarm_5 <= (io_running && (|{(^limbs_7_0_regNextWhen_1),{(^limbs_6_0_regNextWhen_1),{(^limbs_5_0_regNextWhen_1),{(^limbs_4_0_regNextWhen_1),{(^limbs_3_0_regNextWhen_1),{(^limbs_2_0_regNextWhen_1),{_zz__zz_io_alarm_5,_zz__zz_io_alarm_5_1}}}}}}}));
    _zz_io_alarm_6 <= (io_running && (|(^limbs_0_0_regNextWhen_2)));
    _zz_io_alarm_7 <= (io_running && (|(^limbs_0_0_regNextWhen_3)));
  end


endmodule
