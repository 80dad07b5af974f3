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
