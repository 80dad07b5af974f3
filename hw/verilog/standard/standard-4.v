`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif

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
  reg        [6:0]    _zz_units_multiplier_firstCount;
  reg        [6:0]    units_multiplier_firstCount;
  reg        [6:0]    units_multiplier_remaining;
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
  reg        [6:0]    _zz_units_wouldCollide;
  reg        [6:0]    _zz_units_wouldCollide_1;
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

  assign _zz_units_wouldCollide_2 = {4'd0, _zz_units_wouldCollide_1};
  assign _zz_pending = (32'h00000001 <<< io_written_payload);
  assign _zz_pending_1 = (32'h00000001 <<< io_op_effect_rd);
  assign _zz_io_mayIssue_9 = (io_op_hasDestination && pending[io_op_effect_rd]);
  assign _zz_io_mayIssue_10 = (io_op_sources_readsB && pending[io_op_sources_b]);
  assign _zz_io_mayIssue_11 = (io_op_sources_readsA && pending[io_op_sources_a]);
  assign units_multiplier_starts = (io_commits && io_op_effect_multiplies);
  always @(*) begin
    _zz_units_multiplier_firstCount = 7'bxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_multiplier_firstCount = 7'h11;
      end
      3'b010 : begin
        _zz_units_multiplier_firstCount = 7'h21;
      end
      3'b011 : begin
        _zz_units_multiplier_firstCount = 7'h31;
      end
      3'b100 : begin
        _zz_units_multiplier_firstCount = 7'h41;
      end
      default : begin
      end
    endcase
  end

  assign units_multiplier_ending_valid = (units_multiplier_remaining == 7'h01);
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
  always @(*) begin
    _zz_units_wouldCollide = 7'bxxxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_wouldCollide = 7'h15;
      end
      3'b010 : begin
        _zz_units_wouldCollide = 7'h25;
      end
      3'b011 : begin
        _zz_units_wouldCollide = 7'h35;
      end
      3'b100 : begin
        _zz_units_wouldCollide = 7'h45;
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
      units_multiplier_remaining <= (units_multiplier_remaining - 7'h01);
    end
    if(units_multiplier_ending_valid) begin
      units_multiplier_occupied <= 1'b0;
    end
    if(units_multiplier_starts) begin
      units_multiplier_remaining <= units_multiplier_firstCount;
      units_multiplier_occupied <= 1'b1;
    end
    if((! io_running)) begin
      units_multiplier_remaining <= 7'h0;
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
  output wire [256:0]  io_result_a,
  output wire [256:0]  io_result_b,
  output wire          io_result_subtract,
  input  wire          clk,
  input  wire          reset
);

  reg        [255:0]  _zz_chosen_modulus;
  reg        [255:0]  _zz_chosen_negatedInverse;
  wire       [263:0]  _zz__zz_factor_0_once;
  wire       [33:0]   _zz_factor_0_thrice;
  wire       [33:0]   _zz_factor_0_thrice_1;
  wire       [32:0]   _zz_factor_0_thrice_2;
  wire       [33:0]   _zz_factor_1_thrice;
  wire       [33:0]   _zz_factor_1_thrice_1;
  wire       [32:0]   _zz_factor_1_thrice_2;
  wire       [33:0]   _zz_factor_2_thrice;
  wire       [33:0]   _zz_factor_2_thrice_1;
  wire       [32:0]   _zz_factor_2_thrice_2;
  wire       [33:0]   _zz_factor_3_thrice;
  wire       [33:0]   _zz_factor_3_thrice_1;
  wire       [32:0]   _zz_factor_3_thrice_2;
  wire       [33:0]   _zz_factor_4_thrice;
  wire       [33:0]   _zz_factor_4_thrice_1;
  wire       [32:0]   _zz_factor_4_thrice_2;
  wire       [33:0]   _zz_factor_5_thrice;
  wire       [33:0]   _zz_factor_5_thrice_1;
  wire       [32:0]   _zz_factor_5_thrice_2;
  wire       [33:0]   _zz_factor_6_thrice;
  wire       [33:0]   _zz_factor_6_thrice_1;
  wire       [32:0]   _zz_factor_6_thrice_2;
  wire       [33:0]   _zz_factor_7_thrice;
  wire       [33:0]   _zz_factor_7_thrice_1;
  wire       [32:0]   _zz_factor_7_thrice_2;
  wire       [263:0]  _zz__zz_modulus_0_once;
  wire       [33:0]   _zz_modulus_0_thrice;
  wire       [33:0]   _zz_modulus_0_thrice_1;
  wire       [32:0]   _zz_modulus_0_thrice_2;
  wire       [33:0]   _zz_modulus_1_thrice;
  wire       [33:0]   _zz_modulus_1_thrice_1;
  wire       [32:0]   _zz_modulus_1_thrice_2;
  wire       [33:0]   _zz_modulus_2_thrice;
  wire       [33:0]   _zz_modulus_2_thrice_1;
  wire       [32:0]   _zz_modulus_2_thrice_2;
  wire       [33:0]   _zz_modulus_3_thrice;
  wire       [33:0]   _zz_modulus_3_thrice_1;
  wire       [32:0]   _zz_modulus_3_thrice_2;
  wire       [33:0]   _zz_modulus_4_thrice;
  wire       [33:0]   _zz_modulus_4_thrice_1;
  wire       [32:0]   _zz_modulus_4_thrice_2;
  wire       [33:0]   _zz_modulus_5_thrice;
  wire       [33:0]   _zz_modulus_5_thrice_1;
  wire       [32:0]   _zz_modulus_5_thrice_2;
  wire       [33:0]   _zz_modulus_6_thrice;
  wire       [33:0]   _zz_modulus_6_thrice_1;
  wire       [32:0]   _zz_modulus_6_thrice_2;
  wire       [33:0]   _zz_modulus_7_thrice;
  wire       [33:0]   _zz_modulus_7_thrice_1;
  wire       [32:0]   _zz_modulus_7_thrice_2;
  wire       [255:0]  _zz__zz_negatedInverse_once;
  wire       [8:0]    _zz_negatedInverse_thrice;
  wire       [8:0]    _zz_negatedInverse_thrice_1;
  wire       [7:0]    _zz_negatedInverse_thrice_2;
  wire       [1:0]    _zz_12;
  wire       [33:0]   _zz__zz_sums_0;
  wire       [33:0]   _zz__zz_sums_0_1;
  wire       [1:0]    _zz_13;
  wire       [33:0]   _zz__zz_sums_0_2;
  wire       [33:0]   _zz__zz_sums_0_3;
  wire       [37:0]   _zz_sums_0_4;
  wire       [34:0]   _zz_sums_0_5;
  wire       [34:0]   _zz_sums_0_6;
  wire       [32:0]   _zz_sums_0_7;
  wire       [1:0]    _zz_sums_0_8;
  wire       [34:0]   _zz_sums_0_9;
  wire       [34:0]   _zz_sums_0_10;
  wire       [32:0]   _zz_sums_0_11;
  wire       [1:0]    _zz_sums_0_12;
  wire       [38:0]   _zz_sums_0_13;
  wire       [35:0]   _zz_sums_0_14;
  wire       [5:0]    _zz_sums_0_15;
  wire       [5:0]    _zz_sums_0_16;
  wire       [3:0]    _zz_sums_0_17;
  wire       [28:0]   _zz_sums_0_18;
  wire       [1:0]    _zz_14;
  wire       [33:0]   _zz__zz_sums_1;
  wire       [33:0]   _zz__zz_sums_1_1;
  wire       [1:0]    _zz_15;
  wire       [33:0]   _zz__zz_sums_1_2;
  wire       [33:0]   _zz__zz_sums_1_3;
  wire       [37:0]   _zz_sums_1_4;
  wire       [34:0]   _zz_sums_1_5;
  wire       [34:0]   _zz_sums_1_6;
  wire       [32:0]   _zz_sums_1_7;
  wire       [1:0]    _zz_sums_1_8;
  wire       [34:0]   _zz_sums_1_9;
  wire       [34:0]   _zz_sums_1_10;
  wire       [32:0]   _zz_sums_1_11;
  wire       [1:0]    _zz_sums_1_12;
  wire       [38:0]   _zz_sums_1_13;
  wire       [35:0]   _zz_sums_1_14;
  wire       [5:0]    _zz_sums_1_15;
  wire       [5:0]    _zz_sums_1_16;
  wire       [3:0]    _zz_sums_1_17;
  wire       [28:0]   _zz_sums_1_18;
  wire       [1:0]    _zz_16;
  wire       [33:0]   _zz__zz_sums_2;
  wire       [33:0]   _zz__zz_sums_2_1;
  wire       [1:0]    _zz_17;
  wire       [33:0]   _zz__zz_sums_2_2;
  wire       [33:0]   _zz__zz_sums_2_3;
  wire       [37:0]   _zz_sums_2_4;
  wire       [34:0]   _zz_sums_2_5;
  wire       [34:0]   _zz_sums_2_6;
  wire       [32:0]   _zz_sums_2_7;
  wire       [1:0]    _zz_sums_2_8;
  wire       [34:0]   _zz_sums_2_9;
  wire       [34:0]   _zz_sums_2_10;
  wire       [32:0]   _zz_sums_2_11;
  wire       [1:0]    _zz_sums_2_12;
  wire       [38:0]   _zz_sums_2_13;
  wire       [35:0]   _zz_sums_2_14;
  wire       [5:0]    _zz_sums_2_15;
  wire       [5:0]    _zz_sums_2_16;
  wire       [3:0]    _zz_sums_2_17;
  wire       [28:0]   _zz_sums_2_18;
  wire       [1:0]    _zz_18;
  wire       [33:0]   _zz__zz_sums_3;
  wire       [33:0]   _zz__zz_sums_3_1;
  wire       [1:0]    _zz_19;
  wire       [33:0]   _zz__zz_sums_3_2;
  wire       [33:0]   _zz__zz_sums_3_3;
  wire       [37:0]   _zz_sums_3_4;
  wire       [34:0]   _zz_sums_3_5;
  wire       [34:0]   _zz_sums_3_6;
  wire       [32:0]   _zz_sums_3_7;
  wire       [1:0]    _zz_sums_3_8;
  wire       [34:0]   _zz_sums_3_9;
  wire       [34:0]   _zz_sums_3_10;
  wire       [32:0]   _zz_sums_3_11;
  wire       [1:0]    _zz_sums_3_12;
  wire       [38:0]   _zz_sums_3_13;
  wire       [35:0]   _zz_sums_3_14;
  wire       [5:0]    _zz_sums_3_15;
  wire       [5:0]    _zz_sums_3_16;
  wire       [3:0]    _zz_sums_3_17;
  wire       [28:0]   _zz_sums_3_18;
  wire       [1:0]    _zz_20;
  wire       [33:0]   _zz__zz_sums_4;
  wire       [33:0]   _zz__zz_sums_4_1;
  wire       [1:0]    _zz_21;
  wire       [33:0]   _zz__zz_sums_4_2;
  wire       [33:0]   _zz__zz_sums_4_3;
  wire       [37:0]   _zz_sums_4_4;
  wire       [34:0]   _zz_sums_4_5;
  wire       [34:0]   _zz_sums_4_6;
  wire       [32:0]   _zz_sums_4_7;
  wire       [1:0]    _zz_sums_4_8;
  wire       [34:0]   _zz_sums_4_9;
  wire       [34:0]   _zz_sums_4_10;
  wire       [32:0]   _zz_sums_4_11;
  wire       [1:0]    _zz_sums_4_12;
  wire       [38:0]   _zz_sums_4_13;
  wire       [35:0]   _zz_sums_4_14;
  wire       [5:0]    _zz_sums_4_15;
  wire       [5:0]    _zz_sums_4_16;
  wire       [3:0]    _zz_sums_4_17;
  wire       [28:0]   _zz_sums_4_18;
  wire       [1:0]    _zz_22;
  wire       [33:0]   _zz__zz_sums_5;
  wire       [33:0]   _zz__zz_sums_5_1;
  wire       [1:0]    _zz_23;
  wire       [33:0]   _zz__zz_sums_5_2;
  wire       [33:0]   _zz__zz_sums_5_3;
  wire       [37:0]   _zz_sums_5_4;
  wire       [34:0]   _zz_sums_5_5;
  wire       [34:0]   _zz_sums_5_6;
  wire       [32:0]   _zz_sums_5_7;
  wire       [1:0]    _zz_sums_5_8;
  wire       [34:0]   _zz_sums_5_9;
  wire       [34:0]   _zz_sums_5_10;
  wire       [32:0]   _zz_sums_5_11;
  wire       [1:0]    _zz_sums_5_12;
  wire       [38:0]   _zz_sums_5_13;
  wire       [35:0]   _zz_sums_5_14;
  wire       [5:0]    _zz_sums_5_15;
  wire       [5:0]    _zz_sums_5_16;
  wire       [3:0]    _zz_sums_5_17;
  wire       [28:0]   _zz_sums_5_18;
  wire       [1:0]    _zz_24;
  wire       [33:0]   _zz__zz_sums_6;
  wire       [33:0]   _zz__zz_sums_6_1;
  wire       [1:0]    _zz_25;
  wire       [33:0]   _zz__zz_sums_6_2;
  wire       [33:0]   _zz__zz_sums_6_3;
  wire       [37:0]   _zz_sums_6_4;
  wire       [34:0]   _zz_sums_6_5;
  wire       [34:0]   _zz_sums_6_6;
  wire       [32:0]   _zz_sums_6_7;
  wire       [1:0]    _zz_sums_6_8;
  wire       [34:0]   _zz_sums_6_9;
  wire       [34:0]   _zz_sums_6_10;
  wire       [32:0]   _zz_sums_6_11;
  wire       [1:0]    _zz_sums_6_12;
  wire       [38:0]   _zz_sums_6_13;
  wire       [35:0]   _zz_sums_6_14;
  wire       [5:0]    _zz_sums_6_15;
  wire       [5:0]    _zz_sums_6_16;
  wire       [3:0]    _zz_sums_6_17;
  wire       [28:0]   _zz_sums_6_18;
  wire       [1:0]    _zz_26;
  wire       [33:0]   _zz__zz_sums_7;
  wire       [33:0]   _zz__zz_sums_7_1;
  wire       [1:0]    _zz_27;
  wire       [33:0]   _zz__zz_sums_7_2;
  wire       [33:0]   _zz__zz_sums_7_3;
  wire       [37:0]   _zz_sums_7_4;
  wire       [34:0]   _zz_sums_7_5;
  wire       [34:0]   _zz_sums_7_6;
  wire       [32:0]   _zz_sums_7_7;
  wire       [1:0]    _zz_sums_7_8;
  wire       [34:0]   _zz_sums_7_9;
  wire       [34:0]   _zz_sums_7_10;
  wire       [32:0]   _zz_sums_7_11;
  wire       [1:0]    _zz_sums_7_12;
  wire       [38:0]   _zz_sums_7_13;
  wire       [35:0]   _zz_sums_7_14;
  wire       [5:0]    _zz_sums_7_15;
  wire       [5:0]    _zz_sums_7_16;
  wire       [3:0]    _zz_sums_7_17;
  wire       [28:0]   _zz_sums_7_18;
  wire       [255:0]  _zz_digits;
  wire       [1:0]    _zz_28;
  wire       [8:0]    _zz__zz_quotient;
  wire       [8:0]    _zz__zz_quotient_1;
  wire       [9:0]    _zz__zz_quotient_2;
  wire       [9:0]    _zz__zz_quotient_2_1;
  wire       [7:0]    _zz__zz_quotient_2_2;
  wire       [1:0]    _zz__zz_quotient_2_3;
  wire       [1:0]    _zz_29;
  wire       [8:0]    _zz__zz_quotient_3;
  wire       [8:0]    _zz__zz_quotient_4;
  wire       [15:0]   _zz_quotient_5;
  wire       [11:0]   _zz_quotient_6;
  wire       [9:0]    _zz_quotient_7;
  wire       [9:0]    _zz_quotient_8;
  wire       [7:0]    _zz_quotient_9;
  wire       [1:0]    _zz_quotient_10;
  wire       [11:0]   _zz_quotient_11;
  wire       [7:0]    _zz_quotient_12;
  wire       [3:0]    _zz_quotient_13;
  wire       [263:0]  _zz_io_result_a;
  wire       [292:0]  _zz_io_result_b;
  wire       [32:0]   _zz_io_result_b_1;
  wire       [32:0]   _zz_io_result_b_2;
  wire       [32:0]   _zz_io_result_b_3;
  wire       [32:0]   _zz_io_result_b_4;
  wire       [32:0]   _zz_io_result_b_5;
  wire       [32:0]   _zz_io_result_b_6;
  wire       [32:0]   _zz_io_result_b_7;
  wire       [32:0]   _zz_io_result_b_8;
  wire       [255:0]  chosen_modulus;
  wire       [255:0]  chosen_negatedInverse;
  wire       [263:0]  _zz_factor_0_once;
  wire       [32:0]   _zz_factor_0_once_1;
  wire       [32:0]   _zz_factor_1_once;
  wire       [32:0]   _zz_factor_2_once;
  wire       [32:0]   _zz_factor_3_once;
  wire       [32:0]   _zz_factor_4_once;
  wire       [32:0]   _zz_factor_5_once;
  wire       [32:0]   _zz_factor_6_once;
  wire       [32:0]   _zz_factor_7_once;
  reg        [32:0]   factor_0_once;
  reg        [34:0]   factor_0_thrice;
  reg        [32:0]   factor_1_once;
  reg        [34:0]   factor_1_thrice;
  reg        [32:0]   factor_2_once;
  reg        [34:0]   factor_2_thrice;
  reg        [32:0]   factor_3_once;
  reg        [34:0]   factor_3_thrice;
  reg        [32:0]   factor_4_once;
  reg        [34:0]   factor_4_thrice;
  reg        [32:0]   factor_5_once;
  reg        [34:0]   factor_5_thrice;
  reg        [32:0]   factor_6_once;
  reg        [34:0]   factor_6_thrice;
  reg        [32:0]   factor_7_once;
  reg        [34:0]   factor_7_thrice;
  wire       [543:0]  _zz_factor_0_once_2;
  wire       [67:0]   _zz_factor_0_once_3;
  wire       [67:0]   _zz_factor_1_once_1;
  wire       [67:0]   _zz_factor_2_once_1;
  wire       [67:0]   _zz_factor_3_once_1;
  wire       [67:0]   _zz_factor_4_once_1;
  wire       [67:0]   _zz_factor_5_once_1;
  wire       [67:0]   _zz_factor_6_once_1;
  wire       [67:0]   _zz_factor_7_once_1;
  wire       [263:0]  _zz_modulus_0_once;
  wire       [32:0]   _zz_modulus_0_once_1;
  wire       [32:0]   _zz_modulus_1_once;
  wire       [32:0]   _zz_modulus_2_once;
  wire       [32:0]   _zz_modulus_3_once;
  wire       [32:0]   _zz_modulus_4_once;
  wire       [32:0]   _zz_modulus_5_once;
  wire       [32:0]   _zz_modulus_6_once;
  wire       [32:0]   _zz_modulus_7_once;
  reg        [32:0]   modulus_0_once;
  reg        [34:0]   modulus_0_thrice;
  reg        [32:0]   modulus_1_once;
  reg        [34:0]   modulus_1_thrice;
  reg        [32:0]   modulus_2_once;
  reg        [34:0]   modulus_2_thrice;
  reg        [32:0]   modulus_3_once;
  reg        [34:0]   modulus_3_thrice;
  reg        [32:0]   modulus_4_once;
  reg        [34:0]   modulus_4_thrice;
  reg        [32:0]   modulus_5_once;
  reg        [34:0]   modulus_5_thrice;
  reg        [32:0]   modulus_6_once;
  reg        [34:0]   modulus_6_thrice;
  reg        [32:0]   modulus_7_once;
  reg        [34:0]   modulus_7_thrice;
  wire       [543:0]  _zz_modulus_0_once_2;
  wire       [67:0]   _zz_modulus_0_once_3;
  wire       [67:0]   _zz_modulus_1_once_1;
  wire       [67:0]   _zz_modulus_2_once_1;
  wire       [67:0]   _zz_modulus_3_once_1;
  wire       [67:0]   _zz_modulus_4_once_1;
  wire       [67:0]   _zz_modulus_5_once_1;
  wire       [67:0]   _zz_modulus_6_once_1;
  wire       [67:0]   _zz_modulus_7_once_1;
  wire       [7:0]    _zz_negatedInverse_once;
  reg        [7:0]    negatedInverse_once;
  reg        [9:0]    negatedInverse_thrice;
  wire       [17:0]   _zz_negatedInverse_once_1;
  reg                 firstStep;
  reg        [255:0]  digits;
  reg        [3:0]    quotient;
  reg        [38:0]   sums_0;
  reg        [38:0]   sums_1;
  reg        [38:0]   sums_2;
  reg        [38:0]   sums_3;
  reg        [38:0]   sums_4;
  reg        [38:0]   sums_5;
  reg        [38:0]   sums_6;
  reg        [38:0]   sums_7;
  wire       [3:0]    handedDown_0;
  wire       [3:0]    handedDown_1;
  wire       [3:0]    handedDown_2;
  wire       [3:0]    handedDown_3;
  wire       [3:0]    handedDown_4;
  wire       [3:0]    handedDown_5;
  wire       [3:0]    handedDown_6;
  wire       [3:0]    handedDown_7;
  wire       [32:0]   blocks_0;
  wire       [32:0]   blocks_1;
  wire       [32:0]   blocks_2;
  wire       [32:0]   blocks_3;
  wire       [32:0]   blocks_4;
  wire       [32:0]   blocks_5;
  wire       [32:0]   blocks_6;
  wire       [32:0]   blocks_7;
  wire       [5:0]    overflows_0;
  wire       [5:0]    overflows_1;
  wire       [5:0]    overflows_2;
  wire       [5:0]    overflows_3;
  wire       [5:0]    overflows_4;
  wire       [5:0]    overflows_5;
  wire       [5:0]    overflows_6;
  wire       [5:0]    overflows_7;
  wire       [3:0]    _zz_1;
  reg        [34:0]   _zz_sums_0;
  reg        [34:0]   _zz_sums_0_1;
  reg        [34:0]   _zz_sums_0_2;
  reg        [34:0]   _zz_sums_0_3;
  wire       [3:0]    _zz_2;
  reg        [34:0]   _zz_sums_1;
  reg        [34:0]   _zz_sums_1_1;
  reg        [34:0]   _zz_sums_1_2;
  reg        [34:0]   _zz_sums_1_3;
  wire       [3:0]    _zz_3;
  reg        [34:0]   _zz_sums_2;
  reg        [34:0]   _zz_sums_2_1;
  reg        [34:0]   _zz_sums_2_2;
  reg        [34:0]   _zz_sums_2_3;
  wire       [3:0]    _zz_4;
  reg        [34:0]   _zz_sums_3;
  reg        [34:0]   _zz_sums_3_1;
  reg        [34:0]   _zz_sums_3_2;
  reg        [34:0]   _zz_sums_3_3;
  wire       [3:0]    _zz_5;
  reg        [34:0]   _zz_sums_4;
  reg        [34:0]   _zz_sums_4_1;
  reg        [34:0]   _zz_sums_4_2;
  reg        [34:0]   _zz_sums_4_3;
  wire       [3:0]    _zz_6;
  reg        [34:0]   _zz_sums_5;
  reg        [34:0]   _zz_sums_5_1;
  reg        [34:0]   _zz_sums_5_2;
  reg        [34:0]   _zz_sums_5_3;
  wire       [3:0]    _zz_7;
  reg        [34:0]   _zz_sums_6;
  reg        [34:0]   _zz_sums_6_1;
  reg        [34:0]   _zz_sums_6_2;
  reg        [34:0]   _zz_sums_6_3;
  wire       [3:0]    _zz_8;
  reg        [34:0]   _zz_sums_7;
  reg        [34:0]   _zz_sums_7_1;
  reg        [34:0]   _zz_sums_7_2;
  reg        [34:0]   _zz_sums_7_3;
  wire       [7:0]    _zz_9;
  wire       [3:0]    _zz_10;
  reg        [9:0]    _zz_quotient;
  reg        [9:0]    _zz_quotient_1;
  wire       [11:0]   _zz_quotient_2;
  wire       [3:0]    _zz_11;
  reg        [9:0]    _zz_quotient_3;
  reg        [9:0]    _zz_quotient_4;

  assign _zz__zz_factor_0_once = ({8'd0,io_b} <<< 4'd8);
  assign _zz_factor_0_thrice = ({1'b0,_zz_factor_0_once_1} + _zz_factor_0_thrice_1);
  assign _zz_factor_0_thrice_2 = {1'b0,_zz_factor_0_once_1[32 : 1]};
  assign _zz_factor_0_thrice_1 = {1'd0, _zz_factor_0_thrice_2};
  assign _zz_factor_1_thrice = ({1'b0,_zz_factor_1_once} + _zz_factor_1_thrice_1);
  assign _zz_factor_1_thrice_2 = {1'b0,_zz_factor_1_once[32 : 1]};
  assign _zz_factor_1_thrice_1 = {1'd0, _zz_factor_1_thrice_2};
  assign _zz_factor_2_thrice = ({1'b0,_zz_factor_2_once} + _zz_factor_2_thrice_1);
  assign _zz_factor_2_thrice_2 = {1'b0,_zz_factor_2_once[32 : 1]};
  assign _zz_factor_2_thrice_1 = {1'd0, _zz_factor_2_thrice_2};
  assign _zz_factor_3_thrice = ({1'b0,_zz_factor_3_once} + _zz_factor_3_thrice_1);
  assign _zz_factor_3_thrice_2 = {1'b0,_zz_factor_3_once[32 : 1]};
  assign _zz_factor_3_thrice_1 = {1'd0, _zz_factor_3_thrice_2};
  assign _zz_factor_4_thrice = ({1'b0,_zz_factor_4_once} + _zz_factor_4_thrice_1);
  assign _zz_factor_4_thrice_2 = {1'b0,_zz_factor_4_once[32 : 1]};
  assign _zz_factor_4_thrice_1 = {1'd0, _zz_factor_4_thrice_2};
  assign _zz_factor_5_thrice = ({1'b0,_zz_factor_5_once} + _zz_factor_5_thrice_1);
  assign _zz_factor_5_thrice_2 = {1'b0,_zz_factor_5_once[32 : 1]};
  assign _zz_factor_5_thrice_1 = {1'd0, _zz_factor_5_thrice_2};
  assign _zz_factor_6_thrice = ({1'b0,_zz_factor_6_once} + _zz_factor_6_thrice_1);
  assign _zz_factor_6_thrice_2 = {1'b0,_zz_factor_6_once[32 : 1]};
  assign _zz_factor_6_thrice_1 = {1'd0, _zz_factor_6_thrice_2};
  assign _zz_factor_7_thrice = ({1'b0,_zz_factor_7_once} + _zz_factor_7_thrice_1);
  assign _zz_factor_7_thrice_2 = {1'b0,_zz_factor_7_once[32 : 1]};
  assign _zz_factor_7_thrice_1 = {1'd0, _zz_factor_7_thrice_2};
  assign _zz__zz_modulus_0_once = {8'd0, chosen_modulus};
  assign _zz_modulus_0_thrice = ({1'b0,_zz_modulus_0_once_1} + _zz_modulus_0_thrice_1);
  assign _zz_modulus_0_thrice_2 = {1'b0,_zz_modulus_0_once_1[32 : 1]};
  assign _zz_modulus_0_thrice_1 = {1'd0, _zz_modulus_0_thrice_2};
  assign _zz_modulus_1_thrice = ({1'b0,_zz_modulus_1_once} + _zz_modulus_1_thrice_1);
  assign _zz_modulus_1_thrice_2 = {1'b0,_zz_modulus_1_once[32 : 1]};
  assign _zz_modulus_1_thrice_1 = {1'd0, _zz_modulus_1_thrice_2};
  assign _zz_modulus_2_thrice = ({1'b0,_zz_modulus_2_once} + _zz_modulus_2_thrice_1);
  assign _zz_modulus_2_thrice_2 = {1'b0,_zz_modulus_2_once[32 : 1]};
  assign _zz_modulus_2_thrice_1 = {1'd0, _zz_modulus_2_thrice_2};
  assign _zz_modulus_3_thrice = ({1'b0,_zz_modulus_3_once} + _zz_modulus_3_thrice_1);
  assign _zz_modulus_3_thrice_2 = {1'b0,_zz_modulus_3_once[32 : 1]};
  assign _zz_modulus_3_thrice_1 = {1'd0, _zz_modulus_3_thrice_2};
  assign _zz_modulus_4_thrice = ({1'b0,_zz_modulus_4_once} + _zz_modulus_4_thrice_1);
  assign _zz_modulus_4_thrice_2 = {1'b0,_zz_modulus_4_once[32 : 1]};
  assign _zz_modulus_4_thrice_1 = {1'd0, _zz_modulus_4_thrice_2};
  assign _zz_modulus_5_thrice = ({1'b0,_zz_modulus_5_once} + _zz_modulus_5_thrice_1);
  assign _zz_modulus_5_thrice_2 = {1'b0,_zz_modulus_5_once[32 : 1]};
  assign _zz_modulus_5_thrice_1 = {1'd0, _zz_modulus_5_thrice_2};
  assign _zz_modulus_6_thrice = ({1'b0,_zz_modulus_6_once} + _zz_modulus_6_thrice_1);
  assign _zz_modulus_6_thrice_2 = {1'b0,_zz_modulus_6_once[32 : 1]};
  assign _zz_modulus_6_thrice_1 = {1'd0, _zz_modulus_6_thrice_2};
  assign _zz_modulus_7_thrice = ({1'b0,_zz_modulus_7_once} + _zz_modulus_7_thrice_1);
  assign _zz_modulus_7_thrice_2 = {1'b0,_zz_modulus_7_once[32 : 1]};
  assign _zz_modulus_7_thrice_1 = {1'd0, _zz_modulus_7_thrice_2};
  assign _zz__zz_negatedInverse_once = chosen_negatedInverse;
  assign _zz_negatedInverse_thrice = ({1'b0,_zz_negatedInverse_once} + _zz_negatedInverse_thrice_1);
  assign _zz_negatedInverse_thrice_2 = {1'b0,_zz_negatedInverse_once[7 : 1]};
  assign _zz_negatedInverse_thrice_1 = {1'd0, _zz_negatedInverse_thrice_2};
  assign _zz_12 = _zz_1[1:0];
  assign _zz__zz_sums_0 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_1 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz_13 = quotient[1:0];
  assign _zz__zz_sums_0_2 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_3 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz_sums_0_4 = ({1'b0,{_zz_sums_0_5,_zz_sums_0_8}} + {1'b0,{_zz_sums_0_9,_zz_sums_0_12}});
  assign _zz_sums_0_5 = (_zz_sums_0_1 + _zz_sums_0_6);
  assign _zz_sums_0_7 = _zz_sums_0[34 : 2];
  assign _zz_sums_0_6 = {2'd0, _zz_sums_0_7};
  assign _zz_sums_0_8 = _zz_sums_0[1:0];
  assign _zz_sums_0_9 = (_zz_sums_0_3 + _zz_sums_0_10);
  assign _zz_sums_0_11 = _zz_sums_0_2[34 : 2];
  assign _zz_sums_0_10 = {2'd0, _zz_sums_0_11};
  assign _zz_sums_0_12 = _zz_sums_0_2[1:0];
  assign _zz_sums_0_14 = {1'b0,((! firstStep) ? {_zz_sums_0_15,_zz_sums_0_18} : 35'h0)};
  assign _zz_sums_0_13 = {3'd0, _zz_sums_0_14};
  assign _zz_sums_0_15 = (overflows_0 + _zz_sums_0_16);
  assign _zz_sums_0_17 = blocks_0[32 : 29];
  assign _zz_sums_0_16 = {2'd0, _zz_sums_0_17};
  assign _zz_sums_0_18 = blocks_0[28:0];
  assign _zz_14 = _zz_2[1:0];
  assign _zz__zz_sums_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz_15 = quotient[1:0];
  assign _zz__zz_sums_1_2 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_3 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz_sums_1_4 = ({1'b0,{_zz_sums_1_5,_zz_sums_1_8}} + {1'b0,{_zz_sums_1_9,_zz_sums_1_12}});
  assign _zz_sums_1_5 = (_zz_sums_1_1 + _zz_sums_1_6);
  assign _zz_sums_1_7 = _zz_sums_1[34 : 2];
  assign _zz_sums_1_6 = {2'd0, _zz_sums_1_7};
  assign _zz_sums_1_8 = _zz_sums_1[1:0];
  assign _zz_sums_1_9 = (_zz_sums_1_3 + _zz_sums_1_10);
  assign _zz_sums_1_11 = _zz_sums_1_2[34 : 2];
  assign _zz_sums_1_10 = {2'd0, _zz_sums_1_11};
  assign _zz_sums_1_12 = _zz_sums_1_2[1:0];
  assign _zz_sums_1_14 = {1'b0,((! firstStep) ? {_zz_sums_1_15,_zz_sums_1_18} : 35'h0)};
  assign _zz_sums_1_13 = {3'd0, _zz_sums_1_14};
  assign _zz_sums_1_15 = (overflows_1 + _zz_sums_1_16);
  assign _zz_sums_1_17 = blocks_1[32 : 29];
  assign _zz_sums_1_16 = {2'd0, _zz_sums_1_17};
  assign _zz_sums_1_18 = blocks_1[28:0];
  assign _zz_16 = _zz_3[1:0];
  assign _zz__zz_sums_2 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_1 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz_17 = quotient[1:0];
  assign _zz__zz_sums_2_2 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_3 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz_sums_2_4 = ({1'b0,{_zz_sums_2_5,_zz_sums_2_8}} + {1'b0,{_zz_sums_2_9,_zz_sums_2_12}});
  assign _zz_sums_2_5 = (_zz_sums_2_1 + _zz_sums_2_6);
  assign _zz_sums_2_7 = _zz_sums_2[34 : 2];
  assign _zz_sums_2_6 = {2'd0, _zz_sums_2_7};
  assign _zz_sums_2_8 = _zz_sums_2[1:0];
  assign _zz_sums_2_9 = (_zz_sums_2_3 + _zz_sums_2_10);
  assign _zz_sums_2_11 = _zz_sums_2_2[34 : 2];
  assign _zz_sums_2_10 = {2'd0, _zz_sums_2_11};
  assign _zz_sums_2_12 = _zz_sums_2_2[1:0];
  assign _zz_sums_2_14 = {1'b0,((! firstStep) ? {_zz_sums_2_15,_zz_sums_2_18} : 35'h0)};
  assign _zz_sums_2_13 = {3'd0, _zz_sums_2_14};
  assign _zz_sums_2_15 = (overflows_2 + _zz_sums_2_16);
  assign _zz_sums_2_17 = blocks_2[32 : 29];
  assign _zz_sums_2_16 = {2'd0, _zz_sums_2_17};
  assign _zz_sums_2_18 = blocks_2[28:0];
  assign _zz_18 = _zz_4[1:0];
  assign _zz__zz_sums_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_1 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz_19 = quotient[1:0];
  assign _zz__zz_sums_3_2 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_3 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz_sums_3_4 = ({1'b0,{_zz_sums_3_5,_zz_sums_3_8}} + {1'b0,{_zz_sums_3_9,_zz_sums_3_12}});
  assign _zz_sums_3_5 = (_zz_sums_3_1 + _zz_sums_3_6);
  assign _zz_sums_3_7 = _zz_sums_3[34 : 2];
  assign _zz_sums_3_6 = {2'd0, _zz_sums_3_7};
  assign _zz_sums_3_8 = _zz_sums_3[1:0];
  assign _zz_sums_3_9 = (_zz_sums_3_3 + _zz_sums_3_10);
  assign _zz_sums_3_11 = _zz_sums_3_2[34 : 2];
  assign _zz_sums_3_10 = {2'd0, _zz_sums_3_11};
  assign _zz_sums_3_12 = _zz_sums_3_2[1:0];
  assign _zz_sums_3_14 = {1'b0,((! firstStep) ? {_zz_sums_3_15,_zz_sums_3_18} : 35'h0)};
  assign _zz_sums_3_13 = {3'd0, _zz_sums_3_14};
  assign _zz_sums_3_15 = (overflows_3 + _zz_sums_3_16);
  assign _zz_sums_3_17 = blocks_3[32 : 29];
  assign _zz_sums_3_16 = {2'd0, _zz_sums_3_17};
  assign _zz_sums_3_18 = blocks_3[28:0];
  assign _zz_20 = _zz_5[1:0];
  assign _zz__zz_sums_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_1 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz_21 = quotient[1:0];
  assign _zz__zz_sums_4_2 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_3 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz_sums_4_4 = ({1'b0,{_zz_sums_4_5,_zz_sums_4_8}} + {1'b0,{_zz_sums_4_9,_zz_sums_4_12}});
  assign _zz_sums_4_5 = (_zz_sums_4_1 + _zz_sums_4_6);
  assign _zz_sums_4_7 = _zz_sums_4[34 : 2];
  assign _zz_sums_4_6 = {2'd0, _zz_sums_4_7};
  assign _zz_sums_4_8 = _zz_sums_4[1:0];
  assign _zz_sums_4_9 = (_zz_sums_4_3 + _zz_sums_4_10);
  assign _zz_sums_4_11 = _zz_sums_4_2[34 : 2];
  assign _zz_sums_4_10 = {2'd0, _zz_sums_4_11};
  assign _zz_sums_4_12 = _zz_sums_4_2[1:0];
  assign _zz_sums_4_14 = {1'b0,((! firstStep) ? {_zz_sums_4_15,_zz_sums_4_18} : 35'h0)};
  assign _zz_sums_4_13 = {3'd0, _zz_sums_4_14};
  assign _zz_sums_4_15 = (overflows_4 + _zz_sums_4_16);
  assign _zz_sums_4_17 = blocks_4[32 : 29];
  assign _zz_sums_4_16 = {2'd0, _zz_sums_4_17};
  assign _zz_sums_4_18 = blocks_4[28:0];
  assign _zz_22 = _zz_6[1:0];
  assign _zz__zz_sums_5 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_1 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz_23 = quotient[1:0];
  assign _zz__zz_sums_5_2 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_3 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz_sums_5_4 = ({1'b0,{_zz_sums_5_5,_zz_sums_5_8}} + {1'b0,{_zz_sums_5_9,_zz_sums_5_12}});
  assign _zz_sums_5_5 = (_zz_sums_5_1 + _zz_sums_5_6);
  assign _zz_sums_5_7 = _zz_sums_5[34 : 2];
  assign _zz_sums_5_6 = {2'd0, _zz_sums_5_7};
  assign _zz_sums_5_8 = _zz_sums_5[1:0];
  assign _zz_sums_5_9 = (_zz_sums_5_3 + _zz_sums_5_10);
  assign _zz_sums_5_11 = _zz_sums_5_2[34 : 2];
  assign _zz_sums_5_10 = {2'd0, _zz_sums_5_11};
  assign _zz_sums_5_12 = _zz_sums_5_2[1:0];
  assign _zz_sums_5_14 = {1'b0,((! firstStep) ? {_zz_sums_5_15,_zz_sums_5_18} : 35'h0)};
  assign _zz_sums_5_13 = {3'd0, _zz_sums_5_14};
  assign _zz_sums_5_15 = (overflows_5 + _zz_sums_5_16);
  assign _zz_sums_5_17 = blocks_5[32 : 29];
  assign _zz_sums_5_16 = {2'd0, _zz_sums_5_17};
  assign _zz_sums_5_18 = blocks_5[28:0];
  assign _zz_24 = _zz_7[1:0];
  assign _zz__zz_sums_6 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_1 = ({1'd0,factor_6_once} <<< 1'd1);
  assign _zz_25 = quotient[1:0];
  assign _zz__zz_sums_6_2 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz__zz_sums_6_3 = ({1'd0,modulus_6_once} <<< 1'd1);
  assign _zz_sums_6_4 = ({1'b0,{_zz_sums_6_5,_zz_sums_6_8}} + {1'b0,{_zz_sums_6_9,_zz_sums_6_12}});
  assign _zz_sums_6_5 = (_zz_sums_6_1 + _zz_sums_6_6);
  assign _zz_sums_6_7 = _zz_sums_6[34 : 2];
  assign _zz_sums_6_6 = {2'd0, _zz_sums_6_7};
  assign _zz_sums_6_8 = _zz_sums_6[1:0];
  assign _zz_sums_6_9 = (_zz_sums_6_3 + _zz_sums_6_10);
  assign _zz_sums_6_11 = _zz_sums_6_2[34 : 2];
  assign _zz_sums_6_10 = {2'd0, _zz_sums_6_11};
  assign _zz_sums_6_12 = _zz_sums_6_2[1:0];
  assign _zz_sums_6_14 = {1'b0,((! firstStep) ? {_zz_sums_6_15,_zz_sums_6_18} : 35'h0)};
  assign _zz_sums_6_13 = {3'd0, _zz_sums_6_14};
  assign _zz_sums_6_15 = (overflows_6 + _zz_sums_6_16);
  assign _zz_sums_6_17 = blocks_6[32 : 29];
  assign _zz_sums_6_16 = {2'd0, _zz_sums_6_17};
  assign _zz_sums_6_18 = blocks_6[28:0];
  assign _zz_26 = _zz_8[1:0];
  assign _zz__zz_sums_7 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_1 = ({1'd0,factor_7_once} <<< 1'd1);
  assign _zz_27 = quotient[1:0];
  assign _zz__zz_sums_7_2 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz__zz_sums_7_3 = ({1'd0,modulus_7_once} <<< 1'd1);
  assign _zz_sums_7_4 = ({1'b0,{_zz_sums_7_5,_zz_sums_7_8}} + {1'b0,{_zz_sums_7_9,_zz_sums_7_12}});
  assign _zz_sums_7_5 = (_zz_sums_7_1 + _zz_sums_7_6);
  assign _zz_sums_7_7 = _zz_sums_7[34 : 2];
  assign _zz_sums_7_6 = {2'd0, _zz_sums_7_7};
  assign _zz_sums_7_8 = _zz_sums_7[1:0];
  assign _zz_sums_7_9 = (_zz_sums_7_3 + _zz_sums_7_10);
  assign _zz_sums_7_11 = _zz_sums_7_2[34 : 2];
  assign _zz_sums_7_10 = {2'd0, _zz_sums_7_11};
  assign _zz_sums_7_12 = _zz_sums_7_2[1:0];
  assign _zz_sums_7_14 = {1'b0,((! firstStep) ? {_zz_sums_7_15,_zz_sums_7_18} : 35'h0)};
  assign _zz_sums_7_13 = {3'd0, _zz_sums_7_14};
  assign _zz_sums_7_15 = (overflows_7 + _zz_sums_7_16);
  assign _zz_sums_7_17 = blocks_7[32 : 29];
  assign _zz_sums_7_16 = {2'd0, _zz_sums_7_17};
  assign _zz_sums_7_18 = blocks_7[28:0];
  assign _zz_digits = (digits >>> 4);
  assign _zz_28 = _zz_10[1:0];
  assign _zz__zz_quotient = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_1 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_2 = (_zz_quotient_1 + _zz__zz_quotient_2_1);
  assign _zz__zz_quotient_2_2 = _zz_quotient[9 : 2];
  assign _zz__zz_quotient_2_1 = {2'd0, _zz__zz_quotient_2_2};
  assign _zz__zz_quotient_2_3 = _zz_quotient[1:0];
  assign _zz_29 = _zz_11[1:0];
  assign _zz__zz_quotient_3 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_4 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz_quotient_5 = {_zz_quotient_6,_zz_quotient_13};
  assign _zz_quotient_6 = ({_zz_quotient_7,_zz_quotient_10} + _zz_quotient_11);
  assign _zz_quotient_7 = (_zz_quotient_4 + _zz_quotient_8);
  assign _zz_quotient_9 = _zz_quotient_3[9 : 2];
  assign _zz_quotient_8 = {2'd0, _zz_quotient_9};
  assign _zz_quotient_10 = _zz_quotient_3[1:0];
  assign _zz_quotient_12 = _zz_quotient_2[11 : 4];
  assign _zz_quotient_11 = {4'd0, _zz_quotient_12};
  assign _zz_quotient_13 = _zz_quotient_2[3:0];
  assign _zz_io_result_a = {blocks_7,{blocks_6,{blocks_5,{blocks_4,{blocks_3,{blocks_2,{blocks_1,blocks_0}}}}}}};
  assign _zz_io_result_b = ({29'd0,{_zz_io_result_b_1,{_zz_io_result_b_2,{_zz_io_result_b_3,{_zz_io_result_b_4,{_zz_io_result_b_5,{_zz_io_result_b_6,{_zz_io_result_b_7,_zz_io_result_b_8}}}}}}}} <<< 5'd29);
  assign _zz_io_result_b_1 = {27'd0, overflows_7};
  assign _zz_io_result_b_2 = {27'd0, overflows_6};
  assign _zz_io_result_b_3 = {27'd0, overflows_5};
  assign _zz_io_result_b_4 = {27'd0, overflows_4};
  assign _zz_io_result_b_5 = {27'd0, overflows_3};
  assign _zz_io_result_b_6 = {27'd0, overflows_2};
  assign _zz_io_result_b_7 = {27'd0, overflows_1};
  assign _zz_io_result_b_8 = {27'd0, overflows_0};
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
  assign _zz_factor_0_once_1 = _zz_factor_0_once[32 : 0];
  assign _zz_factor_1_once = _zz_factor_0_once[65 : 33];
  assign _zz_factor_2_once = _zz_factor_0_once[98 : 66];
  assign _zz_factor_3_once = _zz_factor_0_once[131 : 99];
  assign _zz_factor_4_once = _zz_factor_0_once[164 : 132];
  assign _zz_factor_5_once = _zz_factor_0_once[197 : 165];
  assign _zz_factor_6_once = _zz_factor_0_once[230 : 198];
  assign _zz_factor_7_once = _zz_factor_0_once[263 : 231];
  assign _zz_factor_0_once_2 = 544'h0;
  assign _zz_factor_0_once_3 = _zz_factor_0_once_2[67 : 0];
  assign _zz_factor_1_once_1 = _zz_factor_0_once_2[135 : 68];
  assign _zz_factor_2_once_1 = _zz_factor_0_once_2[203 : 136];
  assign _zz_factor_3_once_1 = _zz_factor_0_once_2[271 : 204];
  assign _zz_factor_4_once_1 = _zz_factor_0_once_2[339 : 272];
  assign _zz_factor_5_once_1 = _zz_factor_0_once_2[407 : 340];
  assign _zz_factor_6_once_1 = _zz_factor_0_once_2[475 : 408];
  assign _zz_factor_7_once_1 = _zz_factor_0_once_2[543 : 476];
  assign _zz_modulus_0_once = _zz__zz_modulus_0_once;
  assign _zz_modulus_0_once_1 = _zz_modulus_0_once[32 : 0];
  assign _zz_modulus_1_once = _zz_modulus_0_once[65 : 33];
  assign _zz_modulus_2_once = _zz_modulus_0_once[98 : 66];
  assign _zz_modulus_3_once = _zz_modulus_0_once[131 : 99];
  assign _zz_modulus_4_once = _zz_modulus_0_once[164 : 132];
  assign _zz_modulus_5_once = _zz_modulus_0_once[197 : 165];
  assign _zz_modulus_6_once = _zz_modulus_0_once[230 : 198];
  assign _zz_modulus_7_once = _zz_modulus_0_once[263 : 231];
  assign _zz_modulus_0_once_2 = 544'h0;
  assign _zz_modulus_0_once_3 = _zz_modulus_0_once_2[67 : 0];
  assign _zz_modulus_1_once_1 = _zz_modulus_0_once_2[135 : 68];
  assign _zz_modulus_2_once_1 = _zz_modulus_0_once_2[203 : 136];
  assign _zz_modulus_3_once_1 = _zz_modulus_0_once_2[271 : 204];
  assign _zz_modulus_4_once_1 = _zz_modulus_0_once_2[339 : 272];
  assign _zz_modulus_5_once_1 = _zz_modulus_0_once_2[407 : 340];
  assign _zz_modulus_6_once_1 = _zz_modulus_0_once_2[475 : 408];
  assign _zz_modulus_7_once_1 = _zz_modulus_0_once_2[543 : 476];
  assign _zz_negatedInverse_once = _zz__zz_negatedInverse_once[7:0];
  assign _zz_negatedInverse_once_1 = 18'h0;
  assign handedDown_0 = sums_1[3:0];
  assign handedDown_1 = sums_2[3:0];
  assign handedDown_2 = sums_3[3:0];
  assign handedDown_3 = sums_4[3:0];
  assign handedDown_4 = sums_5[3:0];
  assign handedDown_5 = sums_6[3:0];
  assign handedDown_6 = sums_7[3:0];
  assign handedDown_7 = 4'b0000;
  assign blocks_0 = {handedDown_0,sums_0[32 : 4]};
  assign blocks_1 = {handedDown_1,sums_1[32 : 4]};
  assign blocks_2 = {handedDown_2,sums_2[32 : 4]};
  assign blocks_3 = {handedDown_3,sums_3[32 : 4]};
  assign blocks_4 = {handedDown_4,sums_4[32 : 4]};
  assign blocks_5 = {handedDown_5,sums_5[32 : 4]};
  assign blocks_6 = {handedDown_6,sums_6[32 : 4]};
  assign blocks_7 = {handedDown_7,sums_7[32 : 4]};
  assign overflows_0 = sums_0[38 : 33];
  assign overflows_1 = sums_1[38 : 33];
  assign overflows_2 = sums_2[38 : 33];
  assign overflows_3 = sums_3[38 : 33];
  assign overflows_4 = sums_4[38 : 33];
  assign overflows_5 = sums_5[38 : 33];
  assign overflows_6 = sums_6[38 : 33];
  assign overflows_7 = sums_7[38 : 33];
  assign _zz_1 = digits[3:0];
  always @(*) begin
    case(_zz_12)
      2'b00 : begin
        _zz_sums_0 = 35'h0;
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
    case(_zz_1[3 : 2])
      2'b00 : begin
        _zz_sums_0_1 = 35'h0;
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

  always @(*) begin
    case(_zz_13)
      2'b00 : begin
        _zz_sums_0_2 = 35'h0;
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

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_0_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_0_3 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_3 = {1'd0, _zz__zz_sums_0_3};
      end
      default : begin
        _zz_sums_0_3 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_2 = digits[3:0];
  always @(*) begin
    case(_zz_14)
      2'b00 : begin
        _zz_sums_1 = 35'h0;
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
    case(_zz_2[3 : 2])
      2'b00 : begin
        _zz_sums_1_1 = 35'h0;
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

  always @(*) begin
    case(_zz_15)
      2'b00 : begin
        _zz_sums_1_2 = 35'h0;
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

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_1_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_1_3 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_3 = {1'd0, _zz__zz_sums_1_3};
      end
      default : begin
        _zz_sums_1_3 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_3 = digits[3:0];
  always @(*) begin
    case(_zz_16)
      2'b00 : begin
        _zz_sums_2 = 35'h0;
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
    case(_zz_3[3 : 2])
      2'b00 : begin
        _zz_sums_2_1 = 35'h0;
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

  always @(*) begin
    case(_zz_17)
      2'b00 : begin
        _zz_sums_2_2 = 35'h0;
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

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_2_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_2_3 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_3 = {1'd0, _zz__zz_sums_2_3};
      end
      default : begin
        _zz_sums_2_3 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_4 = digits[3:0];
  always @(*) begin
    case(_zz_18)
      2'b00 : begin
        _zz_sums_3 = 35'h0;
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
    case(_zz_4[3 : 2])
      2'b00 : begin
        _zz_sums_3_1 = 35'h0;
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

  always @(*) begin
    case(_zz_19)
      2'b00 : begin
        _zz_sums_3_2 = 35'h0;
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

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_3_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_3_3 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_3 = {1'd0, _zz__zz_sums_3_3};
      end
      default : begin
        _zz_sums_3_3 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_5 = digits[3:0];
  always @(*) begin
    case(_zz_20)
      2'b00 : begin
        _zz_sums_4 = 35'h0;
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
    case(_zz_5[3 : 2])
      2'b00 : begin
        _zz_sums_4_1 = 35'h0;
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

  always @(*) begin
    case(_zz_21)
      2'b00 : begin
        _zz_sums_4_2 = 35'h0;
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

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_4_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_4_3 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_3 = {1'd0, _zz__zz_sums_4_3};
      end
      default : begin
        _zz_sums_4_3 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_6 = digits[3:0];
  always @(*) begin
    case(_zz_22)
      2'b00 : begin
        _zz_sums_5 = 35'h0;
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
    case(_zz_6[3 : 2])
      2'b00 : begin
        _zz_sums_5_1 = 35'h0;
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

  always @(*) begin
    case(_zz_23)
      2'b00 : begin
        _zz_sums_5_2 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_5_2 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_2 = {1'd0, _zz__zz_sums_5_2};
      end
      default : begin
        _zz_sums_5_2 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_5_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_5_3 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_3 = {1'd0, _zz__zz_sums_5_3};
      end
      default : begin
        _zz_sums_5_3 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_7 = digits[3:0];
  always @(*) begin
    case(_zz_24)
      2'b00 : begin
        _zz_sums_6 = 35'h0;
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
    case(_zz_7[3 : 2])
      2'b00 : begin
        _zz_sums_6_1 = 35'h0;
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

  always @(*) begin
    case(_zz_25)
      2'b00 : begin
        _zz_sums_6_2 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_6_2 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_2 = {1'd0, _zz__zz_sums_6_2};
      end
      default : begin
        _zz_sums_6_2 = modulus_6_thrice;
      end
    endcase
  end

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_6_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_6_3 = {2'd0, modulus_6_once};
      end
      2'b10 : begin
        _zz_sums_6_3 = {1'd0, _zz__zz_sums_6_3};
      end
      default : begin
        _zz_sums_6_3 = modulus_6_thrice;
      end
    endcase
  end

  assign _zz_8 = digits[3:0];
  always @(*) begin
    case(_zz_26)
      2'b00 : begin
        _zz_sums_7 = 35'h0;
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
    case(_zz_8[3 : 2])
      2'b00 : begin
        _zz_sums_7_1 = 35'h0;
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

  always @(*) begin
    case(_zz_27)
      2'b00 : begin
        _zz_sums_7_2 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_7_2 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_2 = {1'd0, _zz__zz_sums_7_2};
      end
      default : begin
        _zz_sums_7_2 = modulus_7_thrice;
      end
    endcase
  end

  always @(*) begin
    case(quotient[3 : 2])
      2'b00 : begin
        _zz_sums_7_3 = 35'h0;
      end
      2'b01 : begin
        _zz_sums_7_3 = {2'd0, modulus_7_once};
      end
      2'b10 : begin
        _zz_sums_7_3 = {1'd0, _zz__zz_sums_7_3};
      end
      default : begin
        _zz_sums_7_3 = modulus_7_thrice;
      end
    endcase
  end

  assign _zz_9 = blocks_0[7:0];
  assign _zz_10 = _zz_9[3:0];
  always @(*) begin
    case(_zz_28)
      2'b00 : begin
        _zz_quotient = 10'h0;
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
    case(_zz_10[3 : 2])
      2'b00 : begin
        _zz_quotient_1 = 10'h0;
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
  assign _zz_11 = _zz_9[7 : 4];
  always @(*) begin
    case(_zz_29)
      2'b00 : begin
        _zz_quotient_3 = 10'h0;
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
    case(_zz_11[3 : 2])
      2'b00 : begin
        _zz_quotient_4 = 10'h0;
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
      factor_0_once <= _zz_factor_0_once_3[32 : 0];
      factor_0_thrice <= _zz_factor_0_once_3[67 : 33];
      factor_1_once <= _zz_factor_1_once_1[32 : 0];
      factor_1_thrice <= _zz_factor_1_once_1[67 : 33];
      factor_2_once <= _zz_factor_2_once_1[32 : 0];
      factor_2_thrice <= _zz_factor_2_once_1[67 : 33];
      factor_3_once <= _zz_factor_3_once_1[32 : 0];
      factor_3_thrice <= _zz_factor_3_once_1[67 : 33];
      factor_4_once <= _zz_factor_4_once_1[32 : 0];
      factor_4_thrice <= _zz_factor_4_once_1[67 : 33];
      factor_5_once <= _zz_factor_5_once_1[32 : 0];
      factor_5_thrice <= _zz_factor_5_once_1[67 : 33];
      factor_6_once <= _zz_factor_6_once_1[32 : 0];
      factor_6_thrice <= _zz_factor_6_once_1[67 : 33];
      factor_7_once <= _zz_factor_7_once_1[32 : 0];
      factor_7_thrice <= _zz_factor_7_once_1[67 : 33];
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
      modulus_0_once <= _zz_modulus_0_once_3[32 : 0];
      modulus_0_thrice <= _zz_modulus_0_once_3[67 : 33];
      modulus_1_once <= _zz_modulus_1_once_1[32 : 0];
      modulus_1_thrice <= _zz_modulus_1_once_1[67 : 33];
      modulus_2_once <= _zz_modulus_2_once_1[32 : 0];
      modulus_2_thrice <= _zz_modulus_2_once_1[67 : 33];
      modulus_3_once <= _zz_modulus_3_once_1[32 : 0];
      modulus_3_thrice <= _zz_modulus_3_once_1[67 : 33];
      modulus_4_once <= _zz_modulus_4_once_1[32 : 0];
      modulus_4_thrice <= _zz_modulus_4_once_1[67 : 33];
      modulus_5_once <= _zz_modulus_5_once_1[32 : 0];
      modulus_5_thrice <= _zz_modulus_5_once_1[67 : 33];
      modulus_6_once <= _zz_modulus_6_once_1[32 : 0];
      modulus_6_thrice <= _zz_modulus_6_once_1[67 : 33];
      modulus_7_once <= _zz_modulus_7_once_1[32 : 0];
      modulus_7_thrice <= _zz_modulus_7_once_1[67 : 33];
    end
    if(io_start) begin
      negatedInverse_once <= _zz_negatedInverse_once;
      negatedInverse_thrice <= {_zz_negatedInverse_thrice,_zz_negatedInverse_once[0]};
    end
    if((! io_active)) begin
      negatedInverse_once <= _zz_negatedInverse_once_1[7 : 0];
      negatedInverse_thrice <= _zz_negatedInverse_once_1[17 : 8];
    end
    firstStep <= io_start;
    sums_0 <= ({1'b0,_zz_sums_0_4} + _zz_sums_0_13);
    sums_1 <= ({1'b0,_zz_sums_1_4} + _zz_sums_1_13);
    sums_2 <= ({1'b0,_zz_sums_2_4} + _zz_sums_2_13);
    sums_3 <= ({1'b0,_zz_sums_3_4} + _zz_sums_3_13);
    sums_4 <= ({1'b0,_zz_sums_4_4} + _zz_sums_4_13);
    sums_5 <= ({1'b0,_zz_sums_5_4} + _zz_sums_5_13);
    sums_6 <= ({1'b0,_zz_sums_6_4} + _zz_sums_6_13);
    sums_7 <= ({1'b0,_zz_sums_7_4} + _zz_sums_7_13);
    digits <= (io_start ? io_a : _zz_digits);
    quotient <= _zz_quotient_5[7 : 4];
    if(((io_start || firstStep) || (! io_active))) begin
      quotient <= 4'b0000;
    end
    if((! io_active)) begin
      digits <= 256'h0;
      sums_0 <= 39'h0;
      sums_1 <= 39'h0;
      sums_2 <= 39'h0;
      sums_3 <= 39'h0;
      sums_4 <= 39'h0;
      sums_5 <= 39'h0;
      sums_6 <= 39'h0;
      sums_7 <= 39'h0;
    end
  end


endmodule
