`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif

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
    _zz_units_wouldCollide = 5'bxxxxx;
    case(io_grains)
      3'b001 : begin
        _zz_units_wouldCollide = 5'h09;
      end
      3'b010 : begin
        _zz_units_wouldCollide = 5'h0d;
      end
      3'b011 : begin
        _zz_units_wouldCollide = 5'h11;
      end
      3'b100 : begin
        _zz_units_wouldCollide = 5'h15;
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
  wire       [287:0]  _zz__zz_factor_0_once;
  wire       [48:0]   _zz_factor_0_thrice;
  wire       [48:0]   _zz_factor_0_thrice_1;
  wire       [47:0]   _zz_factor_0_thrice_2;
  wire       [48:0]   _zz_factor_1_thrice;
  wire       [48:0]   _zz_factor_1_thrice_1;
  wire       [47:0]   _zz_factor_1_thrice_2;
  wire       [48:0]   _zz_factor_2_thrice;
  wire       [48:0]   _zz_factor_2_thrice_1;
  wire       [47:0]   _zz_factor_2_thrice_2;
  wire       [48:0]   _zz_factor_3_thrice;
  wire       [48:0]   _zz_factor_3_thrice_1;
  wire       [47:0]   _zz_factor_3_thrice_2;
  wire       [48:0]   _zz_factor_4_thrice;
  wire       [48:0]   _zz_factor_4_thrice_1;
  wire       [47:0]   _zz_factor_4_thrice_2;
  wire       [48:0]   _zz_factor_5_thrice;
  wire       [48:0]   _zz_factor_5_thrice_1;
  wire       [47:0]   _zz_factor_5_thrice_2;
  wire       [287:0]  _zz__zz_modulus_0_once;
  wire       [48:0]   _zz_modulus_0_thrice;
  wire       [48:0]   _zz_modulus_0_thrice_1;
  wire       [47:0]   _zz_modulus_0_thrice_2;
  wire       [48:0]   _zz_modulus_1_thrice;
  wire       [48:0]   _zz_modulus_1_thrice_1;
  wire       [47:0]   _zz_modulus_1_thrice_2;
  wire       [48:0]   _zz_modulus_2_thrice;
  wire       [48:0]   _zz_modulus_2_thrice_1;
  wire       [47:0]   _zz_modulus_2_thrice_2;
  wire       [48:0]   _zz_modulus_3_thrice;
  wire       [48:0]   _zz_modulus_3_thrice_1;
  wire       [47:0]   _zz_modulus_3_thrice_2;
  wire       [48:0]   _zz_modulus_4_thrice;
  wire       [48:0]   _zz_modulus_4_thrice_1;
  wire       [47:0]   _zz_modulus_4_thrice_2;
  wire       [48:0]   _zz_modulus_5_thrice;
  wire       [48:0]   _zz_modulus_5_thrice_1;
  wire       [47:0]   _zz_modulus_5_thrice_2;
  wire       [255:0]  _zz__zz_negatedInverse_once;
  wire       [32:0]   _zz_negatedInverse_thrice;
  wire       [32:0]   _zz_negatedInverse_thrice_1;
  wire       [31:0]   _zz_negatedInverse_thrice_2;
  wire       [1:0]    _zz_94;
  wire       [48:0]   _zz__zz_sums_0;
  wire       [48:0]   _zz__zz_sums_0_1;
  wire       [49:0]   _zz__zz_sums_0_2;
  wire       [49:0]   _zz__zz_sums_0_2_1;
  wire       [47:0]   _zz__zz_sums_0_2_2;
  wire       [1:0]    _zz__zz_sums_0_2_3;
  wire       [1:0]    _zz_95;
  wire       [48:0]   _zz__zz_sums_0_3;
  wire       [48:0]   _zz__zz_sums_0_4;
  wire       [51:0]   _zz__zz_sums_0_5;
  wire       [49:0]   _zz__zz_sums_0_5_1;
  wire       [49:0]   _zz__zz_sums_0_5_2;
  wire       [47:0]   _zz__zz_sums_0_5_3;
  wire       [1:0]    _zz__zz_sums_0_5_4;
  wire       [51:0]   _zz__zz_sums_0_5_5;
  wire       [47:0]   _zz__zz_sums_0_5_6;
  wire       [3:0]    _zz__zz_sums_0_5_7;
  wire       [1:0]    _zz_96;
  wire       [48:0]   _zz__zz_sums_0_6;
  wire       [48:0]   _zz__zz_sums_0_7;
  wire       [49:0]   _zz__zz_sums_0_8;
  wire       [49:0]   _zz__zz_sums_0_8_1;
  wire       [47:0]   _zz__zz_sums_0_8_2;
  wire       [1:0]    _zz__zz_sums_0_8_3;
  wire       [1:0]    _zz_97;
  wire       [48:0]   _zz__zz_sums_0_9;
  wire       [48:0]   _zz__zz_sums_0_10;
  wire       [1:0]    _zz_98;
  wire       [48:0]   _zz__zz_sums_0_11;
  wire       [48:0]   _zz__zz_sums_0_12;
  wire       [49:0]   _zz__zz_sums_0_13;
  wire       [49:0]   _zz__zz_sums_0_13_1;
  wire       [47:0]   _zz__zz_sums_0_13_2;
  wire       [1:0]    _zz__zz_sums_0_13_3;
  wire       [1:0]    _zz_99;
  wire       [48:0]   _zz__zz_sums_0_14;
  wire       [48:0]   _zz__zz_sums_0_15;
  wire       [51:0]   _zz__zz_sums_0_16;
  wire       [49:0]   _zz__zz_sums_0_16_1;
  wire       [49:0]   _zz__zz_sums_0_16_2;
  wire       [47:0]   _zz__zz_sums_0_16_3;
  wire       [1:0]    _zz__zz_sums_0_16_4;
  wire       [51:0]   _zz__zz_sums_0_16_5;
  wire       [47:0]   _zz__zz_sums_0_16_6;
  wire       [3:0]    _zz__zz_sums_0_16_7;
  wire       [1:0]    _zz_100;
  wire       [48:0]   _zz__zz_sums_0_17;
  wire       [48:0]   _zz__zz_sums_0_18;
  wire       [49:0]   _zz__zz_sums_0_19;
  wire       [49:0]   _zz__zz_sums_0_19_1;
  wire       [47:0]   _zz__zz_sums_0_19_2;
  wire       [1:0]    _zz__zz_sums_0_19_3;
  wire       [1:0]    _zz_101;
  wire       [48:0]   _zz__zz_sums_0_20;
  wire       [48:0]   _zz__zz_sums_0_21;
  wire       [64:0]   _zz_sums_0_22;
  wire       [55:0]   _zz_sums_0_23;
  wire       [51:0]   _zz_sums_0_24;
  wire       [49:0]   _zz_sums_0_25;
  wire       [49:0]   _zz_sums_0_26;
  wire       [47:0]   _zz_sums_0_27;
  wire       [1:0]    _zz_sums_0_28;
  wire       [51:0]   _zz_sums_0_29;
  wire       [47:0]   _zz_sums_0_30;
  wire       [3:0]    _zz_sums_0_31;
  wire       [55:0]   _zz_sums_0_32;
  wire       [47:0]   _zz_sums_0_33;
  wire       [7:0]    _zz_sums_0_34;
  wire       [55:0]   _zz_sums_0_35;
  wire       [51:0]   _zz_sums_0_36;
  wire       [49:0]   _zz_sums_0_37;
  wire       [49:0]   _zz_sums_0_38;
  wire       [47:0]   _zz_sums_0_39;
  wire       [1:0]    _zz_sums_0_40;
  wire       [51:0]   _zz_sums_0_41;
  wire       [47:0]   _zz_sums_0_42;
  wire       [3:0]    _zz_sums_0_43;
  wire       [55:0]   _zz_sums_0_44;
  wire       [47:0]   _zz_sums_0_45;
  wire       [7:0]    _zz_sums_0_46;
  wire       [65:0]   _zz_sums_0_47;
  wire       [50:0]   _zz_sums_0_48;
  wire       [17:0]   _zz_sums_0_49;
  wire       [17:0]   _zz_sums_0_50;
  wire       [15:0]   _zz_sums_0_51;
  wire       [31:0]   _zz_sums_0_52;
  wire       [1:0]    _zz_102;
  wire       [48:0]   _zz__zz_sums_1;
  wire       [48:0]   _zz__zz_sums_1_1;
  wire       [49:0]   _zz__zz_sums_1_2;
  wire       [49:0]   _zz__zz_sums_1_2_1;
  wire       [47:0]   _zz__zz_sums_1_2_2;
  wire       [1:0]    _zz__zz_sums_1_2_3;
  wire       [1:0]    _zz_103;
  wire       [48:0]   _zz__zz_sums_1_3;
  wire       [48:0]   _zz__zz_sums_1_4;
  wire       [51:0]   _zz__zz_sums_1_5;
  wire       [49:0]   _zz__zz_sums_1_5_1;
  wire       [49:0]   _zz__zz_sums_1_5_2;
  wire       [47:0]   _zz__zz_sums_1_5_3;
  wire       [1:0]    _zz__zz_sums_1_5_4;
  wire       [51:0]   _zz__zz_sums_1_5_5;
  wire       [47:0]   _zz__zz_sums_1_5_6;
  wire       [3:0]    _zz__zz_sums_1_5_7;
  wire       [1:0]    _zz_104;
  wire       [48:0]   _zz__zz_sums_1_6;
  wire       [48:0]   _zz__zz_sums_1_7;
  wire       [49:0]   _zz__zz_sums_1_8;
  wire       [49:0]   _zz__zz_sums_1_8_1;
  wire       [47:0]   _zz__zz_sums_1_8_2;
  wire       [1:0]    _zz__zz_sums_1_8_3;
  wire       [1:0]    _zz_105;
  wire       [48:0]   _zz__zz_sums_1_9;
  wire       [48:0]   _zz__zz_sums_1_10;
  wire       [1:0]    _zz_106;
  wire       [48:0]   _zz__zz_sums_1_11;
  wire       [48:0]   _zz__zz_sums_1_12;
  wire       [49:0]   _zz__zz_sums_1_13;
  wire       [49:0]   _zz__zz_sums_1_13_1;
  wire       [47:0]   _zz__zz_sums_1_13_2;
  wire       [1:0]    _zz__zz_sums_1_13_3;
  wire       [1:0]    _zz_107;
  wire       [48:0]   _zz__zz_sums_1_14;
  wire       [48:0]   _zz__zz_sums_1_15;
  wire       [51:0]   _zz__zz_sums_1_16;
  wire       [49:0]   _zz__zz_sums_1_16_1;
  wire       [49:0]   _zz__zz_sums_1_16_2;
  wire       [47:0]   _zz__zz_sums_1_16_3;
  wire       [1:0]    _zz__zz_sums_1_16_4;
  wire       [51:0]   _zz__zz_sums_1_16_5;
  wire       [47:0]   _zz__zz_sums_1_16_6;
  wire       [3:0]    _zz__zz_sums_1_16_7;
  wire       [1:0]    _zz_108;
  wire       [48:0]   _zz__zz_sums_1_17;
  wire       [48:0]   _zz__zz_sums_1_18;
  wire       [49:0]   _zz__zz_sums_1_19;
  wire       [49:0]   _zz__zz_sums_1_19_1;
  wire       [47:0]   _zz__zz_sums_1_19_2;
  wire       [1:0]    _zz__zz_sums_1_19_3;
  wire       [1:0]    _zz_109;
  wire       [48:0]   _zz__zz_sums_1_20;
  wire       [48:0]   _zz__zz_sums_1_21;
  wire       [64:0]   _zz_sums_1_22;
  wire       [55:0]   _zz_sums_1_23;
  wire       [51:0]   _zz_sums_1_24;
  wire       [49:0]   _zz_sums_1_25;
  wire       [49:0]   _zz_sums_1_26;
  wire       [47:0]   _zz_sums_1_27;
  wire       [1:0]    _zz_sums_1_28;
  wire       [51:0]   _zz_sums_1_29;
  wire       [47:0]   _zz_sums_1_30;
  wire       [3:0]    _zz_sums_1_31;
  wire       [55:0]   _zz_sums_1_32;
  wire       [47:0]   _zz_sums_1_33;
  wire       [7:0]    _zz_sums_1_34;
  wire       [55:0]   _zz_sums_1_35;
  wire       [51:0]   _zz_sums_1_36;
  wire       [49:0]   _zz_sums_1_37;
  wire       [49:0]   _zz_sums_1_38;
  wire       [47:0]   _zz_sums_1_39;
  wire       [1:0]    _zz_sums_1_40;
  wire       [51:0]   _zz_sums_1_41;
  wire       [47:0]   _zz_sums_1_42;
  wire       [3:0]    _zz_sums_1_43;
  wire       [55:0]   _zz_sums_1_44;
  wire       [47:0]   _zz_sums_1_45;
  wire       [7:0]    _zz_sums_1_46;
  wire       [65:0]   _zz_sums_1_47;
  wire       [50:0]   _zz_sums_1_48;
  wire       [17:0]   _zz_sums_1_49;
  wire       [17:0]   _zz_sums_1_50;
  wire       [15:0]   _zz_sums_1_51;
  wire       [31:0]   _zz_sums_1_52;
  wire       [1:0]    _zz_110;
  wire       [48:0]   _zz__zz_sums_2;
  wire       [48:0]   _zz__zz_sums_2_1;
  wire       [49:0]   _zz__zz_sums_2_2;
  wire       [49:0]   _zz__zz_sums_2_2_1;
  wire       [47:0]   _zz__zz_sums_2_2_2;
  wire       [1:0]    _zz__zz_sums_2_2_3;
  wire       [1:0]    _zz_111;
  wire       [48:0]   _zz__zz_sums_2_3;
  wire       [48:0]   _zz__zz_sums_2_4;
  wire       [51:0]   _zz__zz_sums_2_5;
  wire       [49:0]   _zz__zz_sums_2_5_1;
  wire       [49:0]   _zz__zz_sums_2_5_2;
  wire       [47:0]   _zz__zz_sums_2_5_3;
  wire       [1:0]    _zz__zz_sums_2_5_4;
  wire       [51:0]   _zz__zz_sums_2_5_5;
  wire       [47:0]   _zz__zz_sums_2_5_6;
  wire       [3:0]    _zz__zz_sums_2_5_7;
  wire       [1:0]    _zz_112;
  wire       [48:0]   _zz__zz_sums_2_6;
  wire       [48:0]   _zz__zz_sums_2_7;
  wire       [49:0]   _zz__zz_sums_2_8;
  wire       [49:0]   _zz__zz_sums_2_8_1;
  wire       [47:0]   _zz__zz_sums_2_8_2;
  wire       [1:0]    _zz__zz_sums_2_8_3;
  wire       [1:0]    _zz_113;
  wire       [48:0]   _zz__zz_sums_2_9;
  wire       [48:0]   _zz__zz_sums_2_10;
  wire       [1:0]    _zz_114;
  wire       [48:0]   _zz__zz_sums_2_11;
  wire       [48:0]   _zz__zz_sums_2_12;
  wire       [49:0]   _zz__zz_sums_2_13;
  wire       [49:0]   _zz__zz_sums_2_13_1;
  wire       [47:0]   _zz__zz_sums_2_13_2;
  wire       [1:0]    _zz__zz_sums_2_13_3;
  wire       [1:0]    _zz_115;
  wire       [48:0]   _zz__zz_sums_2_14;
  wire       [48:0]   _zz__zz_sums_2_15;
  wire       [51:0]   _zz__zz_sums_2_16;
  wire       [49:0]   _zz__zz_sums_2_16_1;
  wire       [49:0]   _zz__zz_sums_2_16_2;
  wire       [47:0]   _zz__zz_sums_2_16_3;
  wire       [1:0]    _zz__zz_sums_2_16_4;
  wire       [51:0]   _zz__zz_sums_2_16_5;
  wire       [47:0]   _zz__zz_sums_2_16_6;
  wire       [3:0]    _zz__zz_sums_2_16_7;
  wire       [1:0]    _zz_116;
  wire       [48:0]   _zz__zz_sums_2_17;
  wire       [48:0]   _zz__zz_sums_2_18;
  wire       [49:0]   _zz__zz_sums_2_19;
  wire       [49:0]   _zz__zz_sums_2_19_1;
  wire       [47:0]   _zz__zz_sums_2_19_2;
  wire       [1:0]    _zz__zz_sums_2_19_3;
  wire       [1:0]    _zz_117;
  wire       [48:0]   _zz__zz_sums_2_20;
  wire       [48:0]   _zz__zz_sums_2_21;
  wire       [64:0]   _zz_sums_2_22;
  wire       [55:0]   _zz_sums_2_23;
  wire       [51:0]   _zz_sums_2_24;
  wire       [49:0]   _zz_sums_2_25;
  wire       [49:0]   _zz_sums_2_26;
  wire       [47:0]   _zz_sums_2_27;
  wire       [1:0]    _zz_sums_2_28;
  wire       [51:0]   _zz_sums_2_29;
  wire       [47:0]   _zz_sums_2_30;
  wire       [3:0]    _zz_sums_2_31;
  wire       [55:0]   _zz_sums_2_32;
  wire       [47:0]   _zz_sums_2_33;
  wire       [7:0]    _zz_sums_2_34;
  wire       [55:0]   _zz_sums_2_35;
  wire       [51:0]   _zz_sums_2_36;
  wire       [49:0]   _zz_sums_2_37;
  wire       [49:0]   _zz_sums_2_38;
  wire       [47:0]   _zz_sums_2_39;
  wire       [1:0]    _zz_sums_2_40;
  wire       [51:0]   _zz_sums_2_41;
  wire       [47:0]   _zz_sums_2_42;
  wire       [3:0]    _zz_sums_2_43;
  wire       [55:0]   _zz_sums_2_44;
  wire       [47:0]   _zz_sums_2_45;
  wire       [7:0]    _zz_sums_2_46;
  wire       [65:0]   _zz_sums_2_47;
  wire       [50:0]   _zz_sums_2_48;
  wire       [17:0]   _zz_sums_2_49;
  wire       [17:0]   _zz_sums_2_50;
  wire       [15:0]   _zz_sums_2_51;
  wire       [31:0]   _zz_sums_2_52;
  wire       [1:0]    _zz_118;
  wire       [48:0]   _zz__zz_sums_3;
  wire       [48:0]   _zz__zz_sums_3_1;
  wire       [49:0]   _zz__zz_sums_3_2;
  wire       [49:0]   _zz__zz_sums_3_2_1;
  wire       [47:0]   _zz__zz_sums_3_2_2;
  wire       [1:0]    _zz__zz_sums_3_2_3;
  wire       [1:0]    _zz_119;
  wire       [48:0]   _zz__zz_sums_3_3;
  wire       [48:0]   _zz__zz_sums_3_4;
  wire       [51:0]   _zz__zz_sums_3_5;
  wire       [49:0]   _zz__zz_sums_3_5_1;
  wire       [49:0]   _zz__zz_sums_3_5_2;
  wire       [47:0]   _zz__zz_sums_3_5_3;
  wire       [1:0]    _zz__zz_sums_3_5_4;
  wire       [51:0]   _zz__zz_sums_3_5_5;
  wire       [47:0]   _zz__zz_sums_3_5_6;
  wire       [3:0]    _zz__zz_sums_3_5_7;
  wire       [1:0]    _zz_120;
  wire       [48:0]   _zz__zz_sums_3_6;
  wire       [48:0]   _zz__zz_sums_3_7;
  wire       [49:0]   _zz__zz_sums_3_8;
  wire       [49:0]   _zz__zz_sums_3_8_1;
  wire       [47:0]   _zz__zz_sums_3_8_2;
  wire       [1:0]    _zz__zz_sums_3_8_3;
  wire       [1:0]    _zz_121;
  wire       [48:0]   _zz__zz_sums_3_9;
  wire       [48:0]   _zz__zz_sums_3_10;
  wire       [1:0]    _zz_122;
  wire       [48:0]   _zz__zz_sums_3_11;
  wire       [48:0]   _zz__zz_sums_3_12;
  wire       [49:0]   _zz__zz_sums_3_13;
  wire       [49:0]   _zz__zz_sums_3_13_1;
  wire       [47:0]   _zz__zz_sums_3_13_2;
  wire       [1:0]    _zz__zz_sums_3_13_3;
  wire       [1:0]    _zz_123;
  wire       [48:0]   _zz__zz_sums_3_14;
  wire       [48:0]   _zz__zz_sums_3_15;
  wire       [51:0]   _zz__zz_sums_3_16;
  wire       [49:0]   _zz__zz_sums_3_16_1;
  wire       [49:0]   _zz__zz_sums_3_16_2;
  wire       [47:0]   _zz__zz_sums_3_16_3;
  wire       [1:0]    _zz__zz_sums_3_16_4;
  wire       [51:0]   _zz__zz_sums_3_16_5;
  wire       [47:0]   _zz__zz_sums_3_16_6;
  wire       [3:0]    _zz__zz_sums_3_16_7;
  wire       [1:0]    _zz_124;
  wire       [48:0]   _zz__zz_sums_3_17;
  wire       [48:0]   _zz__zz_sums_3_18;
  wire       [49:0]   _zz__zz_sums_3_19;
  wire       [49:0]   _zz__zz_sums_3_19_1;
  wire       [47:0]   _zz__zz_sums_3_19_2;
  wire       [1:0]    _zz__zz_sums_3_19_3;
  wire       [1:0]    _zz_125;
  wire       [48:0]   _zz__zz_sums_3_20;
  wire       [48:0]   _zz__zz_sums_3_21;
  wire       [64:0]   _zz_sums_3_22;
  wire       [55:0]   _zz_sums_3_23;
  wire       [51:0]   _zz_sums_3_24;
  wire       [49:0]   _zz_sums_3_25;
  wire       [49:0]   _zz_sums_3_26;
  wire       [47:0]   _zz_sums_3_27;
  wire       [1:0]    _zz_sums_3_28;
  wire       [51:0]   _zz_sums_3_29;
  wire       [47:0]   _zz_sums_3_30;
  wire       [3:0]    _zz_sums_3_31;
  wire       [55:0]   _zz_sums_3_32;
  wire       [47:0]   _zz_sums_3_33;
  wire       [7:0]    _zz_sums_3_34;
  wire       [55:0]   _zz_sums_3_35;
  wire       [51:0]   _zz_sums_3_36;
  wire       [49:0]   _zz_sums_3_37;
  wire       [49:0]   _zz_sums_3_38;
  wire       [47:0]   _zz_sums_3_39;
  wire       [1:0]    _zz_sums_3_40;
  wire       [51:0]   _zz_sums_3_41;
  wire       [47:0]   _zz_sums_3_42;
  wire       [3:0]    _zz_sums_3_43;
  wire       [55:0]   _zz_sums_3_44;
  wire       [47:0]   _zz_sums_3_45;
  wire       [7:0]    _zz_sums_3_46;
  wire       [65:0]   _zz_sums_3_47;
  wire       [50:0]   _zz_sums_3_48;
  wire       [17:0]   _zz_sums_3_49;
  wire       [17:0]   _zz_sums_3_50;
  wire       [15:0]   _zz_sums_3_51;
  wire       [31:0]   _zz_sums_3_52;
  wire       [1:0]    _zz_126;
  wire       [48:0]   _zz__zz_sums_4;
  wire       [48:0]   _zz__zz_sums_4_1;
  wire       [49:0]   _zz__zz_sums_4_2;
  wire       [49:0]   _zz__zz_sums_4_2_1;
  wire       [47:0]   _zz__zz_sums_4_2_2;
  wire       [1:0]    _zz__zz_sums_4_2_3;
  wire       [1:0]    _zz_127;
  wire       [48:0]   _zz__zz_sums_4_3;
  wire       [48:0]   _zz__zz_sums_4_4;
  wire       [51:0]   _zz__zz_sums_4_5;
  wire       [49:0]   _zz__zz_sums_4_5_1;
  wire       [49:0]   _zz__zz_sums_4_5_2;
  wire       [47:0]   _zz__zz_sums_4_5_3;
  wire       [1:0]    _zz__zz_sums_4_5_4;
  wire       [51:0]   _zz__zz_sums_4_5_5;
  wire       [47:0]   _zz__zz_sums_4_5_6;
  wire       [3:0]    _zz__zz_sums_4_5_7;
  wire       [1:0]    _zz_128;
  wire       [48:0]   _zz__zz_sums_4_6;
  wire       [48:0]   _zz__zz_sums_4_7;
  wire       [49:0]   _zz__zz_sums_4_8;
  wire       [49:0]   _zz__zz_sums_4_8_1;
  wire       [47:0]   _zz__zz_sums_4_8_2;
  wire       [1:0]    _zz__zz_sums_4_8_3;
  wire       [1:0]    _zz_129;
  wire       [48:0]   _zz__zz_sums_4_9;
  wire       [48:0]   _zz__zz_sums_4_10;
  wire       [1:0]    _zz_130;
  wire       [48:0]   _zz__zz_sums_4_11;
  wire       [48:0]   _zz__zz_sums_4_12;
  wire       [49:0]   _zz__zz_sums_4_13;
  wire       [49:0]   _zz__zz_sums_4_13_1;
  wire       [47:0]   _zz__zz_sums_4_13_2;
  wire       [1:0]    _zz__zz_sums_4_13_3;
  wire       [1:0]    _zz_131;
  wire       [48:0]   _zz__zz_sums_4_14;
  wire       [48:0]   _zz__zz_sums_4_15;
  wire       [51:0]   _zz__zz_sums_4_16;
  wire       [49:0]   _zz__zz_sums_4_16_1;
  wire       [49:0]   _zz__zz_sums_4_16_2;
  wire       [47:0]   _zz__zz_sums_4_16_3;
  wire       [1:0]    _zz__zz_sums_4_16_4;
  wire       [51:0]   _zz__zz_sums_4_16_5;
  wire       [47:0]   _zz__zz_sums_4_16_6;
  wire       [3:0]    _zz__zz_sums_4_16_7;
  wire       [1:0]    _zz_132;
  wire       [48:0]   _zz__zz_sums_4_17;
  wire       [48:0]   _zz__zz_sums_4_18;
  wire       [49:0]   _zz__zz_sums_4_19;
  wire       [49:0]   _zz__zz_sums_4_19_1;
  wire       [47:0]   _zz__zz_sums_4_19_2;
  wire       [1:0]    _zz__zz_sums_4_19_3;
  wire       [1:0]    _zz_133;
  wire       [48:0]   _zz__zz_sums_4_20;
  wire       [48:0]   _zz__zz_sums_4_21;
  wire       [64:0]   _zz_sums_4_22;
  wire       [55:0]   _zz_sums_4_23;
  wire       [51:0]   _zz_sums_4_24;
  wire       [49:0]   _zz_sums_4_25;
  wire       [49:0]   _zz_sums_4_26;
  wire       [47:0]   _zz_sums_4_27;
  wire       [1:0]    _zz_sums_4_28;
  wire       [51:0]   _zz_sums_4_29;
  wire       [47:0]   _zz_sums_4_30;
  wire       [3:0]    _zz_sums_4_31;
  wire       [55:0]   _zz_sums_4_32;
  wire       [47:0]   _zz_sums_4_33;
  wire       [7:0]    _zz_sums_4_34;
  wire       [55:0]   _zz_sums_4_35;
  wire       [51:0]   _zz_sums_4_36;
  wire       [49:0]   _zz_sums_4_37;
  wire       [49:0]   _zz_sums_4_38;
  wire       [47:0]   _zz_sums_4_39;
  wire       [1:0]    _zz_sums_4_40;
  wire       [51:0]   _zz_sums_4_41;
  wire       [47:0]   _zz_sums_4_42;
  wire       [3:0]    _zz_sums_4_43;
  wire       [55:0]   _zz_sums_4_44;
  wire       [47:0]   _zz_sums_4_45;
  wire       [7:0]    _zz_sums_4_46;
  wire       [65:0]   _zz_sums_4_47;
  wire       [50:0]   _zz_sums_4_48;
  wire       [17:0]   _zz_sums_4_49;
  wire       [17:0]   _zz_sums_4_50;
  wire       [15:0]   _zz_sums_4_51;
  wire       [31:0]   _zz_sums_4_52;
  wire       [1:0]    _zz_134;
  wire       [48:0]   _zz__zz_sums_5;
  wire       [48:0]   _zz__zz_sums_5_1;
  wire       [49:0]   _zz__zz_sums_5_2;
  wire       [49:0]   _zz__zz_sums_5_2_1;
  wire       [47:0]   _zz__zz_sums_5_2_2;
  wire       [1:0]    _zz__zz_sums_5_2_3;
  wire       [1:0]    _zz_135;
  wire       [48:0]   _zz__zz_sums_5_3;
  wire       [48:0]   _zz__zz_sums_5_4;
  wire       [51:0]   _zz__zz_sums_5_5;
  wire       [49:0]   _zz__zz_sums_5_5_1;
  wire       [49:0]   _zz__zz_sums_5_5_2;
  wire       [47:0]   _zz__zz_sums_5_5_3;
  wire       [1:0]    _zz__zz_sums_5_5_4;
  wire       [51:0]   _zz__zz_sums_5_5_5;
  wire       [47:0]   _zz__zz_sums_5_5_6;
  wire       [3:0]    _zz__zz_sums_5_5_7;
  wire       [1:0]    _zz_136;
  wire       [48:0]   _zz__zz_sums_5_6;
  wire       [48:0]   _zz__zz_sums_5_7;
  wire       [49:0]   _zz__zz_sums_5_8;
  wire       [49:0]   _zz__zz_sums_5_8_1;
  wire       [47:0]   _zz__zz_sums_5_8_2;
  wire       [1:0]    _zz__zz_sums_5_8_3;
  wire       [1:0]    _zz_137;
  wire       [48:0]   _zz__zz_sums_5_9;
  wire       [48:0]   _zz__zz_sums_5_10;
  wire       [1:0]    _zz_138;
  wire       [48:0]   _zz__zz_sums_5_11;
  wire       [48:0]   _zz__zz_sums_5_12;
  wire       [49:0]   _zz__zz_sums_5_13;
  wire       [49:0]   _zz__zz_sums_5_13_1;
  wire       [47:0]   _zz__zz_sums_5_13_2;
  wire       [1:0]    _zz__zz_sums_5_13_3;
  wire       [1:0]    _zz_139;
  wire       [48:0]   _zz__zz_sums_5_14;
  wire       [48:0]   _zz__zz_sums_5_15;
  wire       [51:0]   _zz__zz_sums_5_16;
  wire       [49:0]   _zz__zz_sums_5_16_1;
  wire       [49:0]   _zz__zz_sums_5_16_2;
  wire       [47:0]   _zz__zz_sums_5_16_3;
  wire       [1:0]    _zz__zz_sums_5_16_4;
  wire       [51:0]   _zz__zz_sums_5_16_5;
  wire       [47:0]   _zz__zz_sums_5_16_6;
  wire       [3:0]    _zz__zz_sums_5_16_7;
  wire       [1:0]    _zz_140;
  wire       [48:0]   _zz__zz_sums_5_17;
  wire       [48:0]   _zz__zz_sums_5_18;
  wire       [49:0]   _zz__zz_sums_5_19;
  wire       [49:0]   _zz__zz_sums_5_19_1;
  wire       [47:0]   _zz__zz_sums_5_19_2;
  wire       [1:0]    _zz__zz_sums_5_19_3;
  wire       [1:0]    _zz_141;
  wire       [48:0]   _zz__zz_sums_5_20;
  wire       [48:0]   _zz__zz_sums_5_21;
  wire       [64:0]   _zz_sums_5_22;
  wire       [55:0]   _zz_sums_5_23;
  wire       [51:0]   _zz_sums_5_24;
  wire       [49:0]   _zz_sums_5_25;
  wire       [49:0]   _zz_sums_5_26;
  wire       [47:0]   _zz_sums_5_27;
  wire       [1:0]    _zz_sums_5_28;
  wire       [51:0]   _zz_sums_5_29;
  wire       [47:0]   _zz_sums_5_30;
  wire       [3:0]    _zz_sums_5_31;
  wire       [55:0]   _zz_sums_5_32;
  wire       [47:0]   _zz_sums_5_33;
  wire       [7:0]    _zz_sums_5_34;
  wire       [55:0]   _zz_sums_5_35;
  wire       [51:0]   _zz_sums_5_36;
  wire       [49:0]   _zz_sums_5_37;
  wire       [49:0]   _zz_sums_5_38;
  wire       [47:0]   _zz_sums_5_39;
  wire       [1:0]    _zz_sums_5_40;
  wire       [51:0]   _zz_sums_5_41;
  wire       [47:0]   _zz_sums_5_42;
  wire       [3:0]    _zz_sums_5_43;
  wire       [55:0]   _zz_sums_5_44;
  wire       [47:0]   _zz_sums_5_45;
  wire       [7:0]    _zz_sums_5_46;
  wire       [65:0]   _zz_sums_5_47;
  wire       [50:0]   _zz_sums_5_48;
  wire       [17:0]   _zz_sums_5_49;
  wire       [17:0]   _zz_sums_5_50;
  wire       [15:0]   _zz_sums_5_51;
  wire       [31:0]   _zz_sums_5_52;
  wire       [255:0]  _zz_digits;
  wire       [1:0]    _zz_142;
  wire       [32:0]   _zz__zz_quotient;
  wire       [32:0]   _zz__zz_quotient_1;
  wire       [33:0]   _zz__zz_quotient_2;
  wire       [33:0]   _zz__zz_quotient_2_1;
  wire       [31:0]   _zz__zz_quotient_2_2;
  wire       [1:0]    _zz__zz_quotient_2_3;
  wire       [1:0]    _zz_143;
  wire       [32:0]   _zz__zz_quotient_3;
  wire       [32:0]   _zz__zz_quotient_4;
  wire       [35:0]   _zz__zz_quotient_5;
  wire       [33:0]   _zz__zz_quotient_5_1;
  wire       [33:0]   _zz__zz_quotient_5_2;
  wire       [31:0]   _zz__zz_quotient_5_3;
  wire       [1:0]    _zz__zz_quotient_5_4;
  wire       [35:0]   _zz__zz_quotient_5_5;
  wire       [31:0]   _zz__zz_quotient_5_6;
  wire       [3:0]    _zz__zz_quotient_5_7;
  wire       [1:0]    _zz_144;
  wire       [32:0]   _zz__zz_quotient_6;
  wire       [32:0]   _zz__zz_quotient_7;
  wire       [33:0]   _zz__zz_quotient_8;
  wire       [33:0]   _zz__zz_quotient_8_1;
  wire       [31:0]   _zz__zz_quotient_8_2;
  wire       [1:0]    _zz__zz_quotient_8_3;
  wire       [1:0]    _zz_145;
  wire       [32:0]   _zz__zz_quotient_9;
  wire       [32:0]   _zz__zz_quotient_10;
  wire       [39:0]   _zz__zz_quotient_11;
  wire       [35:0]   _zz__zz_quotient_11_1;
  wire       [33:0]   _zz__zz_quotient_11_2;
  wire       [33:0]   _zz__zz_quotient_11_3;
  wire       [31:0]   _zz__zz_quotient_11_4;
  wire       [1:0]    _zz__zz_quotient_11_5;
  wire       [35:0]   _zz__zz_quotient_11_6;
  wire       [31:0]   _zz__zz_quotient_11_7;
  wire       [3:0]    _zz__zz_quotient_11_8;
  wire       [39:0]   _zz__zz_quotient_11_9;
  wire       [31:0]   _zz__zz_quotient_11_10;
  wire       [7:0]    _zz__zz_quotient_11_11;
  wire       [1:0]    _zz_146;
  wire       [32:0]   _zz__zz_quotient_12;
  wire       [32:0]   _zz__zz_quotient_13;
  wire       [33:0]   _zz__zz_quotient_14;
  wire       [33:0]   _zz__zz_quotient_14_1;
  wire       [31:0]   _zz__zz_quotient_14_2;
  wire       [1:0]    _zz__zz_quotient_14_3;
  wire       [1:0]    _zz_147;
  wire       [32:0]   _zz__zz_quotient_15;
  wire       [32:0]   _zz__zz_quotient_16;
  wire       [35:0]   _zz__zz_quotient_17;
  wire       [33:0]   _zz__zz_quotient_17_1;
  wire       [33:0]   _zz__zz_quotient_17_2;
  wire       [31:0]   _zz__zz_quotient_17_3;
  wire       [1:0]    _zz__zz_quotient_17_4;
  wire       [35:0]   _zz__zz_quotient_17_5;
  wire       [31:0]   _zz__zz_quotient_17_6;
  wire       [3:0]    _zz__zz_quotient_17_7;
  wire       [1:0]    _zz_148;
  wire       [32:0]   _zz__zz_quotient_18;
  wire       [32:0]   _zz__zz_quotient_19;
  wire       [33:0]   _zz__zz_quotient_20;
  wire       [33:0]   _zz__zz_quotient_20_1;
  wire       [31:0]   _zz__zz_quotient_20_2;
  wire       [1:0]    _zz__zz_quotient_20_3;
  wire       [1:0]    _zz_149;
  wire       [32:0]   _zz__zz_quotient_21;
  wire       [32:0]   _zz__zz_quotient_22;
  wire       [63:0]   _zz_quotient_23;
  wire       [47:0]   _zz_quotient_24;
  wire       [39:0]   _zz_quotient_25;
  wire       [35:0]   _zz_quotient_26;
  wire       [33:0]   _zz_quotient_27;
  wire       [33:0]   _zz_quotient_28;
  wire       [31:0]   _zz_quotient_29;
  wire       [1:0]    _zz_quotient_30;
  wire       [35:0]   _zz_quotient_31;
  wire       [31:0]   _zz_quotient_32;
  wire       [3:0]    _zz_quotient_33;
  wire       [39:0]   _zz_quotient_34;
  wire       [31:0]   _zz_quotient_35;
  wire       [7:0]    _zz_quotient_36;
  wire       [47:0]   _zz_quotient_37;
  wire       [31:0]   _zz_quotient_38;
  wire       [15:0]   _zz_quotient_39;
  wire       [287:0]  _zz_io_result_a;
  wire       [319:0]  _zz_io_result_b;
  wire       [47:0]   _zz_io_result_b_1;
  wire       [47:0]   _zz_io_result_b_2;
  wire       [47:0]   _zz_io_result_b_3;
  wire       [47:0]   _zz_io_result_b_4;
  wire       [47:0]   _zz_io_result_b_5;
  wire       [47:0]   _zz_io_result_b_6;
  wire       [255:0]  chosen_modulus;
  wire       [255:0]  chosen_negatedInverse;
  wire       [287:0]  _zz_factor_0_once;
  wire       [47:0]   _zz_factor_0_once_1;
  wire       [47:0]   _zz_factor_1_once;
  wire       [47:0]   _zz_factor_2_once;
  wire       [47:0]   _zz_factor_3_once;
  wire       [47:0]   _zz_factor_4_once;
  wire       [47:0]   _zz_factor_5_once;
  reg        [47:0]   factor_0_once;
  reg        [49:0]   factor_0_thrice;
  reg        [47:0]   factor_1_once;
  reg        [49:0]   factor_1_thrice;
  reg        [47:0]   factor_2_once;
  reg        [49:0]   factor_2_thrice;
  reg        [47:0]   factor_3_once;
  reg        [49:0]   factor_3_thrice;
  reg        [47:0]   factor_4_once;
  reg        [49:0]   factor_4_thrice;
  reg        [47:0]   factor_5_once;
  reg        [49:0]   factor_5_thrice;
  wire       [587:0]  _zz_factor_0_once_2;
  wire       [97:0]   _zz_factor_0_once_3;
  wire       [97:0]   _zz_factor_1_once_1;
  wire       [97:0]   _zz_factor_2_once_1;
  wire       [97:0]   _zz_factor_3_once_1;
  wire       [97:0]   _zz_factor_4_once_1;
  wire       [97:0]   _zz_factor_5_once_1;
  wire       [287:0]  _zz_modulus_0_once;
  wire       [47:0]   _zz_modulus_0_once_1;
  wire       [47:0]   _zz_modulus_1_once;
  wire       [47:0]   _zz_modulus_2_once;
  wire       [47:0]   _zz_modulus_3_once;
  wire       [47:0]   _zz_modulus_4_once;
  wire       [47:0]   _zz_modulus_5_once;
  reg        [47:0]   modulus_0_once;
  reg        [49:0]   modulus_0_thrice;
  reg        [47:0]   modulus_1_once;
  reg        [49:0]   modulus_1_thrice;
  reg        [47:0]   modulus_2_once;
  reg        [49:0]   modulus_2_thrice;
  reg        [47:0]   modulus_3_once;
  reg        [49:0]   modulus_3_thrice;
  reg        [47:0]   modulus_4_once;
  reg        [49:0]   modulus_4_thrice;
  reg        [47:0]   modulus_5_once;
  reg        [49:0]   modulus_5_thrice;
  wire       [587:0]  _zz_modulus_0_once_2;
  wire       [97:0]   _zz_modulus_0_once_3;
  wire       [97:0]   _zz_modulus_1_once_1;
  wire       [97:0]   _zz_modulus_2_once_1;
  wire       [97:0]   _zz_modulus_3_once_1;
  wire       [97:0]   _zz_modulus_4_once_1;
  wire       [97:0]   _zz_modulus_5_once_1;
  wire       [31:0]   _zz_negatedInverse_once;
  reg        [31:0]   negatedInverse_once;
  reg        [33:0]   negatedInverse_thrice;
  wire       [65:0]   _zz_negatedInverse_once_1;
  reg                 firstStep;
  reg        [255:0]  digits;
  reg        [15:0]   quotient;
  reg        [65:0]   sums_0;
  reg        [65:0]   sums_1;
  reg        [65:0]   sums_2;
  reg        [65:0]   sums_3;
  reg        [65:0]   sums_4;
  reg        [65:0]   sums_5;
  wire       [15:0]   handedDown_0;
  wire       [15:0]   handedDown_1;
  wire       [15:0]   handedDown_2;
  wire       [15:0]   handedDown_3;
  wire       [15:0]   handedDown_4;
  wire       [15:0]   handedDown_5;
  wire       [47:0]   blocks_0;
  wire       [47:0]   blocks_1;
  wire       [47:0]   blocks_2;
  wire       [47:0]   blocks_3;
  wire       [47:0]   blocks_4;
  wire       [47:0]   blocks_5;
  wire       [17:0]   overflows_0;
  wire       [17:0]   overflows_1;
  wire       [17:0]   overflows_2;
  wire       [17:0]   overflows_3;
  wire       [17:0]   overflows_4;
  wire       [17:0]   overflows_5;
  wire       [15:0]   _zz_1;
  wire       [7:0]    _zz_2;
  wire       [3:0]    _zz_3;
  reg        [49:0]   _zz_sums_0;
  reg        [49:0]   _zz_sums_0_1;
  wire       [51:0]   _zz_sums_0_2;
  wire       [3:0]    _zz_4;
  reg        [49:0]   _zz_sums_0_3;
  reg        [49:0]   _zz_sums_0_4;
  wire       [55:0]   _zz_sums_0_5;
  wire       [7:0]    _zz_5;
  wire       [3:0]    _zz_6;
  reg        [49:0]   _zz_sums_0_6;
  reg        [49:0]   _zz_sums_0_7;
  wire       [51:0]   _zz_sums_0_8;
  wire       [3:0]    _zz_7;
  reg        [49:0]   _zz_sums_0_9;
  reg        [49:0]   _zz_sums_0_10;
  wire       [7:0]    _zz_8;
  wire       [3:0]    _zz_9;
  reg        [49:0]   _zz_sums_0_11;
  reg        [49:0]   _zz_sums_0_12;
  wire       [51:0]   _zz_sums_0_13;
  wire       [3:0]    _zz_10;
  reg        [49:0]   _zz_sums_0_14;
  reg        [49:0]   _zz_sums_0_15;
  wire       [55:0]   _zz_sums_0_16;
  wire       [7:0]    _zz_11;
  wire       [3:0]    _zz_12;
  reg        [49:0]   _zz_sums_0_17;
  reg        [49:0]   _zz_sums_0_18;
  wire       [51:0]   _zz_sums_0_19;
  wire       [3:0]    _zz_13;
  reg        [49:0]   _zz_sums_0_20;
  reg        [49:0]   _zz_sums_0_21;
  wire       [15:0]   _zz_14;
  wire       [7:0]    _zz_15;
  wire       [3:0]    _zz_16;
  reg        [49:0]   _zz_sums_1;
  reg        [49:0]   _zz_sums_1_1;
  wire       [51:0]   _zz_sums_1_2;
  wire       [3:0]    _zz_17;
  reg        [49:0]   _zz_sums_1_3;
  reg        [49:0]   _zz_sums_1_4;
  wire       [55:0]   _zz_sums_1_5;
  wire       [7:0]    _zz_18;
  wire       [3:0]    _zz_19;
  reg        [49:0]   _zz_sums_1_6;
  reg        [49:0]   _zz_sums_1_7;
  wire       [51:0]   _zz_sums_1_8;
  wire       [3:0]    _zz_20;
  reg        [49:0]   _zz_sums_1_9;
  reg        [49:0]   _zz_sums_1_10;
  wire       [7:0]    _zz_21;
  wire       [3:0]    _zz_22;
  reg        [49:0]   _zz_sums_1_11;
  reg        [49:0]   _zz_sums_1_12;
  wire       [51:0]   _zz_sums_1_13;
  wire       [3:0]    _zz_23;
  reg        [49:0]   _zz_sums_1_14;
  reg        [49:0]   _zz_sums_1_15;
  wire       [55:0]   _zz_sums_1_16;
  wire       [7:0]    _zz_24;
  wire       [3:0]    _zz_25;
  reg        [49:0]   _zz_sums_1_17;
  reg        [49:0]   _zz_sums_1_18;
  wire       [51:0]   _zz_sums_1_19;
  wire       [3:0]    _zz_26;
  reg        [49:0]   _zz_sums_1_20;
  reg        [49:0]   _zz_sums_1_21;
  wire       [15:0]   _zz_27;
  wire       [7:0]    _zz_28;
  wire       [3:0]    _zz_29;
  reg        [49:0]   _zz_sums_2;
  reg        [49:0]   _zz_sums_2_1;
  wire       [51:0]   _zz_sums_2_2;
  wire       [3:0]    _zz_30;
  reg        [49:0]   _zz_sums_2_3;
  reg        [49:0]   _zz_sums_2_4;
  wire       [55:0]   _zz_sums_2_5;
  wire       [7:0]    _zz_31;
  wire       [3:0]    _zz_32;
  reg        [49:0]   _zz_sums_2_6;
  reg        [49:0]   _zz_sums_2_7;
  wire       [51:0]   _zz_sums_2_8;
  wire       [3:0]    _zz_33;
  reg        [49:0]   _zz_sums_2_9;
  reg        [49:0]   _zz_sums_2_10;
  wire       [7:0]    _zz_34;
  wire       [3:0]    _zz_35;
  reg        [49:0]   _zz_sums_2_11;
  reg        [49:0]   _zz_sums_2_12;
  wire       [51:0]   _zz_sums_2_13;
  wire       [3:0]    _zz_36;
  reg        [49:0]   _zz_sums_2_14;
  reg        [49:0]   _zz_sums_2_15;
  wire       [55:0]   _zz_sums_2_16;
  wire       [7:0]    _zz_37;
  wire       [3:0]    _zz_38;
  reg        [49:0]   _zz_sums_2_17;
  reg        [49:0]   _zz_sums_2_18;
  wire       [51:0]   _zz_sums_2_19;
  wire       [3:0]    _zz_39;
  reg        [49:0]   _zz_sums_2_20;
  reg        [49:0]   _zz_sums_2_21;
  wire       [15:0]   _zz_40;
  wire       [7:0]    _zz_41;
  wire       [3:0]    _zz_42;
  reg        [49:0]   _zz_sums_3;
  reg        [49:0]   _zz_sums_3_1;
  wire       [51:0]   _zz_sums_3_2;
  wire       [3:0]    _zz_43;
  reg        [49:0]   _zz_sums_3_3;
  reg        [49:0]   _zz_sums_3_4;
  wire       [55:0]   _zz_sums_3_5;
  wire       [7:0]    _zz_44;
  wire       [3:0]    _zz_45;
  reg        [49:0]   _zz_sums_3_6;
  reg        [49:0]   _zz_sums_3_7;
  wire       [51:0]   _zz_sums_3_8;
  wire       [3:0]    _zz_46;
  reg        [49:0]   _zz_sums_3_9;
  reg        [49:0]   _zz_sums_3_10;
  wire       [7:0]    _zz_47;
  wire       [3:0]    _zz_48;
  reg        [49:0]   _zz_sums_3_11;
  reg        [49:0]   _zz_sums_3_12;
  wire       [51:0]   _zz_sums_3_13;
  wire       [3:0]    _zz_49;
  reg        [49:0]   _zz_sums_3_14;
  reg        [49:0]   _zz_sums_3_15;
  wire       [55:0]   _zz_sums_3_16;
  wire       [7:0]    _zz_50;
  wire       [3:0]    _zz_51;
  reg        [49:0]   _zz_sums_3_17;
  reg        [49:0]   _zz_sums_3_18;
  wire       [51:0]   _zz_sums_3_19;
  wire       [3:0]    _zz_52;
  reg        [49:0]   _zz_sums_3_20;
  reg        [49:0]   _zz_sums_3_21;
  wire       [15:0]   _zz_53;
  wire       [7:0]    _zz_54;
  wire       [3:0]    _zz_55;
  reg        [49:0]   _zz_sums_4;
  reg        [49:0]   _zz_sums_4_1;
  wire       [51:0]   _zz_sums_4_2;
  wire       [3:0]    _zz_56;
  reg        [49:0]   _zz_sums_4_3;
  reg        [49:0]   _zz_sums_4_4;
  wire       [55:0]   _zz_sums_4_5;
  wire       [7:0]    _zz_57;
  wire       [3:0]    _zz_58;
  reg        [49:0]   _zz_sums_4_6;
  reg        [49:0]   _zz_sums_4_7;
  wire       [51:0]   _zz_sums_4_8;
  wire       [3:0]    _zz_59;
  reg        [49:0]   _zz_sums_4_9;
  reg        [49:0]   _zz_sums_4_10;
  wire       [7:0]    _zz_60;
  wire       [3:0]    _zz_61;
  reg        [49:0]   _zz_sums_4_11;
  reg        [49:0]   _zz_sums_4_12;
  wire       [51:0]   _zz_sums_4_13;
  wire       [3:0]    _zz_62;
  reg        [49:0]   _zz_sums_4_14;
  reg        [49:0]   _zz_sums_4_15;
  wire       [55:0]   _zz_sums_4_16;
  wire       [7:0]    _zz_63;
  wire       [3:0]    _zz_64;
  reg        [49:0]   _zz_sums_4_17;
  reg        [49:0]   _zz_sums_4_18;
  wire       [51:0]   _zz_sums_4_19;
  wire       [3:0]    _zz_65;
  reg        [49:0]   _zz_sums_4_20;
  reg        [49:0]   _zz_sums_4_21;
  wire       [15:0]   _zz_66;
  wire       [7:0]    _zz_67;
  wire       [3:0]    _zz_68;
  reg        [49:0]   _zz_sums_5;
  reg        [49:0]   _zz_sums_5_1;
  wire       [51:0]   _zz_sums_5_2;
  wire       [3:0]    _zz_69;
  reg        [49:0]   _zz_sums_5_3;
  reg        [49:0]   _zz_sums_5_4;
  wire       [55:0]   _zz_sums_5_5;
  wire       [7:0]    _zz_70;
  wire       [3:0]    _zz_71;
  reg        [49:0]   _zz_sums_5_6;
  reg        [49:0]   _zz_sums_5_7;
  wire       [51:0]   _zz_sums_5_8;
  wire       [3:0]    _zz_72;
  reg        [49:0]   _zz_sums_5_9;
  reg        [49:0]   _zz_sums_5_10;
  wire       [7:0]    _zz_73;
  wire       [3:0]    _zz_74;
  reg        [49:0]   _zz_sums_5_11;
  reg        [49:0]   _zz_sums_5_12;
  wire       [51:0]   _zz_sums_5_13;
  wire       [3:0]    _zz_75;
  reg        [49:0]   _zz_sums_5_14;
  reg        [49:0]   _zz_sums_5_15;
  wire       [55:0]   _zz_sums_5_16;
  wire       [7:0]    _zz_76;
  wire       [3:0]    _zz_77;
  reg        [49:0]   _zz_sums_5_17;
  reg        [49:0]   _zz_sums_5_18;
  wire       [51:0]   _zz_sums_5_19;
  wire       [3:0]    _zz_78;
  reg        [49:0]   _zz_sums_5_20;
  reg        [49:0]   _zz_sums_5_21;
  wire       [31:0]   _zz_79;
  wire       [15:0]   _zz_80;
  wire       [7:0]    _zz_81;
  wire       [3:0]    _zz_82;
  reg        [33:0]   _zz_quotient;
  reg        [33:0]   _zz_quotient_1;
  wire       [35:0]   _zz_quotient_2;
  wire       [3:0]    _zz_83;
  reg        [33:0]   _zz_quotient_3;
  reg        [33:0]   _zz_quotient_4;
  wire       [39:0]   _zz_quotient_5;
  wire       [7:0]    _zz_84;
  wire       [3:0]    _zz_85;
  reg        [33:0]   _zz_quotient_6;
  reg        [33:0]   _zz_quotient_7;
  wire       [35:0]   _zz_quotient_8;
  wire       [3:0]    _zz_86;
  reg        [33:0]   _zz_quotient_9;
  reg        [33:0]   _zz_quotient_10;
  wire       [47:0]   _zz_quotient_11;
  wire       [15:0]   _zz_87;
  wire       [7:0]    _zz_88;
  wire       [3:0]    _zz_89;
  reg        [33:0]   _zz_quotient_12;
  reg        [33:0]   _zz_quotient_13;
  wire       [35:0]   _zz_quotient_14;
  wire       [3:0]    _zz_90;
  reg        [33:0]   _zz_quotient_15;
  reg        [33:0]   _zz_quotient_16;
  wire       [39:0]   _zz_quotient_17;
  wire       [7:0]    _zz_91;
  wire       [3:0]    _zz_92;
  reg        [33:0]   _zz_quotient_18;
  reg        [33:0]   _zz_quotient_19;
  wire       [35:0]   _zz_quotient_20;
  wire       [3:0]    _zz_93;
  reg        [33:0]   _zz_quotient_21;
  reg        [33:0]   _zz_quotient_22;

  assign _zz__zz_factor_0_once = ({32'd0,io_b} <<< 6'd32);
  assign _zz_factor_0_thrice = ({1'b0,_zz_factor_0_once_1} + _zz_factor_0_thrice_1);
  assign _zz_factor_0_thrice_2 = {1'b0,_zz_factor_0_once_1[47 : 1]};
  assign _zz_factor_0_thrice_1 = {1'd0, _zz_factor_0_thrice_2};
  assign _zz_factor_1_thrice = ({1'b0,_zz_factor_1_once} + _zz_factor_1_thrice_1);
  assign _zz_factor_1_thrice_2 = {1'b0,_zz_factor_1_once[47 : 1]};
  assign _zz_factor_1_thrice_1 = {1'd0, _zz_factor_1_thrice_2};
  assign _zz_factor_2_thrice = ({1'b0,_zz_factor_2_once} + _zz_factor_2_thrice_1);
  assign _zz_factor_2_thrice_2 = {1'b0,_zz_factor_2_once[47 : 1]};
  assign _zz_factor_2_thrice_1 = {1'd0, _zz_factor_2_thrice_2};
  assign _zz_factor_3_thrice = ({1'b0,_zz_factor_3_once} + _zz_factor_3_thrice_1);
  assign _zz_factor_3_thrice_2 = {1'b0,_zz_factor_3_once[47 : 1]};
  assign _zz_factor_3_thrice_1 = {1'd0, _zz_factor_3_thrice_2};
  assign _zz_factor_4_thrice = ({1'b0,_zz_factor_4_once} + _zz_factor_4_thrice_1);
  assign _zz_factor_4_thrice_2 = {1'b0,_zz_factor_4_once[47 : 1]};
  assign _zz_factor_4_thrice_1 = {1'd0, _zz_factor_4_thrice_2};
  assign _zz_factor_5_thrice = ({1'b0,_zz_factor_5_once} + _zz_factor_5_thrice_1);
  assign _zz_factor_5_thrice_2 = {1'b0,_zz_factor_5_once[47 : 1]};
  assign _zz_factor_5_thrice_1 = {1'd0, _zz_factor_5_thrice_2};
  assign _zz__zz_modulus_0_once = {32'd0, chosen_modulus};
  assign _zz_modulus_0_thrice = ({1'b0,_zz_modulus_0_once_1} + _zz_modulus_0_thrice_1);
  assign _zz_modulus_0_thrice_2 = {1'b0,_zz_modulus_0_once_1[47 : 1]};
  assign _zz_modulus_0_thrice_1 = {1'd0, _zz_modulus_0_thrice_2};
  assign _zz_modulus_1_thrice = ({1'b0,_zz_modulus_1_once} + _zz_modulus_1_thrice_1);
  assign _zz_modulus_1_thrice_2 = {1'b0,_zz_modulus_1_once[47 : 1]};
  assign _zz_modulus_1_thrice_1 = {1'd0, _zz_modulus_1_thrice_2};
  assign _zz_modulus_2_thrice = ({1'b0,_zz_modulus_2_once} + _zz_modulus_2_thrice_1);
  assign _zz_modulus_2_thrice_2 = {1'b0,_zz_modulus_2_once[47 : 1]};
  assign _zz_modulus_2_thrice_1 = {1'd0, _zz_modulus_2_thrice_2};
  assign _zz_modulus_3_thrice = ({1'b0,_zz_modulus_3_once} + _zz_modulus_3_thrice_1);
  assign _zz_modulus_3_thrice_2 = {1'b0,_zz_modulus_3_once[47 : 1]};
  assign _zz_modulus_3_thrice_1 = {1'd0, _zz_modulus_3_thrice_2};
  assign _zz_modulus_4_thrice = ({1'b0,_zz_modulus_4_once} + _zz_modulus_4_thrice_1);
  assign _zz_modulus_4_thrice_2 = {1'b0,_zz_modulus_4_once[47 : 1]};
  assign _zz_modulus_4_thrice_1 = {1'd0, _zz_modulus_4_thrice_2};
  assign _zz_modulus_5_thrice = ({1'b0,_zz_modulus_5_once} + _zz_modulus_5_thrice_1);
  assign _zz_modulus_5_thrice_2 = {1'b0,_zz_modulus_5_once[47 : 1]};
  assign _zz_modulus_5_thrice_1 = {1'd0, _zz_modulus_5_thrice_2};
  assign _zz__zz_negatedInverse_once = chosen_negatedInverse;
  assign _zz_negatedInverse_thrice = ({1'b0,_zz_negatedInverse_once} + _zz_negatedInverse_thrice_1);
  assign _zz_negatedInverse_thrice_2 = {1'b0,_zz_negatedInverse_once[31 : 1]};
  assign _zz_negatedInverse_thrice_1 = {1'd0, _zz_negatedInverse_thrice_2};
  assign _zz_94 = _zz_3[1:0];
  assign _zz__zz_sums_0 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_1 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_2 = (_zz_sums_0_1 + _zz__zz_sums_0_2_1);
  assign _zz__zz_sums_0_2_2 = _zz_sums_0[49 : 2];
  assign _zz__zz_sums_0_2_1 = {2'd0, _zz__zz_sums_0_2_2};
  assign _zz__zz_sums_0_2_3 = _zz_sums_0[1:0];
  assign _zz_95 = _zz_4[1:0];
  assign _zz__zz_sums_0_3 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_4 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_5 = ({_zz__zz_sums_0_5_1,_zz__zz_sums_0_5_4} + _zz__zz_sums_0_5_5);
  assign _zz__zz_sums_0_5_1 = (_zz_sums_0_4 + _zz__zz_sums_0_5_2);
  assign _zz__zz_sums_0_5_3 = _zz_sums_0_3[49 : 2];
  assign _zz__zz_sums_0_5_2 = {2'd0, _zz__zz_sums_0_5_3};
  assign _zz__zz_sums_0_5_4 = _zz_sums_0_3[1:0];
  assign _zz__zz_sums_0_5_6 = _zz_sums_0_2[51 : 4];
  assign _zz__zz_sums_0_5_5 = {4'd0, _zz__zz_sums_0_5_6};
  assign _zz__zz_sums_0_5_7 = _zz_sums_0_2[3:0];
  assign _zz_96 = _zz_6[1:0];
  assign _zz__zz_sums_0_6 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_7 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_8 = (_zz_sums_0_7 + _zz__zz_sums_0_8_1);
  assign _zz__zz_sums_0_8_2 = _zz_sums_0_6[49 : 2];
  assign _zz__zz_sums_0_8_1 = {2'd0, _zz__zz_sums_0_8_2};
  assign _zz__zz_sums_0_8_3 = _zz_sums_0_6[1:0];
  assign _zz_97 = _zz_7[1:0];
  assign _zz__zz_sums_0_9 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_10 = ({1'd0,factor_0_once} <<< 1'd1);
  assign _zz_98 = _zz_9[1:0];
  assign _zz__zz_sums_0_11 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_12 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_13 = (_zz_sums_0_12 + _zz__zz_sums_0_13_1);
  assign _zz__zz_sums_0_13_2 = _zz_sums_0_11[49 : 2];
  assign _zz__zz_sums_0_13_1 = {2'd0, _zz__zz_sums_0_13_2};
  assign _zz__zz_sums_0_13_3 = _zz_sums_0_11[1:0];
  assign _zz_99 = _zz_10[1:0];
  assign _zz__zz_sums_0_14 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_15 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_16 = ({_zz__zz_sums_0_16_1,_zz__zz_sums_0_16_4} + _zz__zz_sums_0_16_5);
  assign _zz__zz_sums_0_16_1 = (_zz_sums_0_15 + _zz__zz_sums_0_16_2);
  assign _zz__zz_sums_0_16_3 = _zz_sums_0_14[49 : 2];
  assign _zz__zz_sums_0_16_2 = {2'd0, _zz__zz_sums_0_16_3};
  assign _zz__zz_sums_0_16_4 = _zz_sums_0_14[1:0];
  assign _zz__zz_sums_0_16_6 = _zz_sums_0_13[51 : 4];
  assign _zz__zz_sums_0_16_5 = {4'd0, _zz__zz_sums_0_16_6};
  assign _zz__zz_sums_0_16_7 = _zz_sums_0_13[3:0];
  assign _zz_100 = _zz_12[1:0];
  assign _zz__zz_sums_0_17 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_18 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_19 = (_zz_sums_0_18 + _zz__zz_sums_0_19_1);
  assign _zz__zz_sums_0_19_2 = _zz_sums_0_17[49 : 2];
  assign _zz__zz_sums_0_19_1 = {2'd0, _zz__zz_sums_0_19_2};
  assign _zz__zz_sums_0_19_3 = _zz_sums_0_17[1:0];
  assign _zz_101 = _zz_13[1:0];
  assign _zz__zz_sums_0_20 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz__zz_sums_0_21 = ({1'd0,modulus_0_once} <<< 1'd1);
  assign _zz_sums_0_22 = ({1'b0,{_zz_sums_0_23,_zz_sums_0_34}} + {1'b0,{_zz_sums_0_35,_zz_sums_0_46}});
  assign _zz_sums_0_23 = ({_zz_sums_0_24,_zz_sums_0_31} + _zz_sums_0_32);
  assign _zz_sums_0_24 = ({_zz_sums_0_25,_zz_sums_0_28} + _zz_sums_0_29);
  assign _zz_sums_0_25 = (_zz_sums_0_10 + _zz_sums_0_26);
  assign _zz_sums_0_27 = _zz_sums_0_9[49 : 2];
  assign _zz_sums_0_26 = {2'd0, _zz_sums_0_27};
  assign _zz_sums_0_28 = _zz_sums_0_9[1:0];
  assign _zz_sums_0_30 = _zz_sums_0_8[51 : 4];
  assign _zz_sums_0_29 = {4'd0, _zz_sums_0_30};
  assign _zz_sums_0_31 = _zz_sums_0_8[3:0];
  assign _zz_sums_0_33 = _zz_sums_0_5[55 : 8];
  assign _zz_sums_0_32 = {8'd0, _zz_sums_0_33};
  assign _zz_sums_0_34 = _zz_sums_0_5[7:0];
  assign _zz_sums_0_35 = ({_zz_sums_0_36,_zz_sums_0_43} + _zz_sums_0_44);
  assign _zz_sums_0_36 = ({_zz_sums_0_37,_zz_sums_0_40} + _zz_sums_0_41);
  assign _zz_sums_0_37 = (_zz_sums_0_21 + _zz_sums_0_38);
  assign _zz_sums_0_39 = _zz_sums_0_20[49 : 2];
  assign _zz_sums_0_38 = {2'd0, _zz_sums_0_39};
  assign _zz_sums_0_40 = _zz_sums_0_20[1:0];
  assign _zz_sums_0_42 = _zz_sums_0_19[51 : 4];
  assign _zz_sums_0_41 = {4'd0, _zz_sums_0_42};
  assign _zz_sums_0_43 = _zz_sums_0_19[3:0];
  assign _zz_sums_0_45 = _zz_sums_0_16[55 : 8];
  assign _zz_sums_0_44 = {8'd0, _zz_sums_0_45};
  assign _zz_sums_0_46 = _zz_sums_0_16[7:0];
  assign _zz_sums_0_48 = {1'b0,((! firstStep) ? {_zz_sums_0_49,_zz_sums_0_52} : 50'h0)};
  assign _zz_sums_0_47 = {15'd0, _zz_sums_0_48};
  assign _zz_sums_0_49 = (overflows_0 + _zz_sums_0_50);
  assign _zz_sums_0_51 = blocks_0[47 : 32];
  assign _zz_sums_0_50 = {2'd0, _zz_sums_0_51};
  assign _zz_sums_0_52 = blocks_0[31:0];
  assign _zz_102 = _zz_16[1:0];
  assign _zz__zz_sums_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_1 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_2 = (_zz_sums_1_1 + _zz__zz_sums_1_2_1);
  assign _zz__zz_sums_1_2_2 = _zz_sums_1[49 : 2];
  assign _zz__zz_sums_1_2_1 = {2'd0, _zz__zz_sums_1_2_2};
  assign _zz__zz_sums_1_2_3 = _zz_sums_1[1:0];
  assign _zz_103 = _zz_17[1:0];
  assign _zz__zz_sums_1_3 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_4 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_5 = ({_zz__zz_sums_1_5_1,_zz__zz_sums_1_5_4} + _zz__zz_sums_1_5_5);
  assign _zz__zz_sums_1_5_1 = (_zz_sums_1_4 + _zz__zz_sums_1_5_2);
  assign _zz__zz_sums_1_5_3 = _zz_sums_1_3[49 : 2];
  assign _zz__zz_sums_1_5_2 = {2'd0, _zz__zz_sums_1_5_3};
  assign _zz__zz_sums_1_5_4 = _zz_sums_1_3[1:0];
  assign _zz__zz_sums_1_5_6 = _zz_sums_1_2[51 : 4];
  assign _zz__zz_sums_1_5_5 = {4'd0, _zz__zz_sums_1_5_6};
  assign _zz__zz_sums_1_5_7 = _zz_sums_1_2[3:0];
  assign _zz_104 = _zz_19[1:0];
  assign _zz__zz_sums_1_6 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_7 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_8 = (_zz_sums_1_7 + _zz__zz_sums_1_8_1);
  assign _zz__zz_sums_1_8_2 = _zz_sums_1_6[49 : 2];
  assign _zz__zz_sums_1_8_1 = {2'd0, _zz__zz_sums_1_8_2};
  assign _zz__zz_sums_1_8_3 = _zz_sums_1_6[1:0];
  assign _zz_105 = _zz_20[1:0];
  assign _zz__zz_sums_1_9 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_10 = ({1'd0,factor_1_once} <<< 1'd1);
  assign _zz_106 = _zz_22[1:0];
  assign _zz__zz_sums_1_11 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_12 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_13 = (_zz_sums_1_12 + _zz__zz_sums_1_13_1);
  assign _zz__zz_sums_1_13_2 = _zz_sums_1_11[49 : 2];
  assign _zz__zz_sums_1_13_1 = {2'd0, _zz__zz_sums_1_13_2};
  assign _zz__zz_sums_1_13_3 = _zz_sums_1_11[1:0];
  assign _zz_107 = _zz_23[1:0];
  assign _zz__zz_sums_1_14 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_15 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_16 = ({_zz__zz_sums_1_16_1,_zz__zz_sums_1_16_4} + _zz__zz_sums_1_16_5);
  assign _zz__zz_sums_1_16_1 = (_zz_sums_1_15 + _zz__zz_sums_1_16_2);
  assign _zz__zz_sums_1_16_3 = _zz_sums_1_14[49 : 2];
  assign _zz__zz_sums_1_16_2 = {2'd0, _zz__zz_sums_1_16_3};
  assign _zz__zz_sums_1_16_4 = _zz_sums_1_14[1:0];
  assign _zz__zz_sums_1_16_6 = _zz_sums_1_13[51 : 4];
  assign _zz__zz_sums_1_16_5 = {4'd0, _zz__zz_sums_1_16_6};
  assign _zz__zz_sums_1_16_7 = _zz_sums_1_13[3:0];
  assign _zz_108 = _zz_25[1:0];
  assign _zz__zz_sums_1_17 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_18 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_19 = (_zz_sums_1_18 + _zz__zz_sums_1_19_1);
  assign _zz__zz_sums_1_19_2 = _zz_sums_1_17[49 : 2];
  assign _zz__zz_sums_1_19_1 = {2'd0, _zz__zz_sums_1_19_2};
  assign _zz__zz_sums_1_19_3 = _zz_sums_1_17[1:0];
  assign _zz_109 = _zz_26[1:0];
  assign _zz__zz_sums_1_20 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz__zz_sums_1_21 = ({1'd0,modulus_1_once} <<< 1'd1);
  assign _zz_sums_1_22 = ({1'b0,{_zz_sums_1_23,_zz_sums_1_34}} + {1'b0,{_zz_sums_1_35,_zz_sums_1_46}});
  assign _zz_sums_1_23 = ({_zz_sums_1_24,_zz_sums_1_31} + _zz_sums_1_32);
  assign _zz_sums_1_24 = ({_zz_sums_1_25,_zz_sums_1_28} + _zz_sums_1_29);
  assign _zz_sums_1_25 = (_zz_sums_1_10 + _zz_sums_1_26);
  assign _zz_sums_1_27 = _zz_sums_1_9[49 : 2];
  assign _zz_sums_1_26 = {2'd0, _zz_sums_1_27};
  assign _zz_sums_1_28 = _zz_sums_1_9[1:0];
  assign _zz_sums_1_30 = _zz_sums_1_8[51 : 4];
  assign _zz_sums_1_29 = {4'd0, _zz_sums_1_30};
  assign _zz_sums_1_31 = _zz_sums_1_8[3:0];
  assign _zz_sums_1_33 = _zz_sums_1_5[55 : 8];
  assign _zz_sums_1_32 = {8'd0, _zz_sums_1_33};
  assign _zz_sums_1_34 = _zz_sums_1_5[7:0];
  assign _zz_sums_1_35 = ({_zz_sums_1_36,_zz_sums_1_43} + _zz_sums_1_44);
  assign _zz_sums_1_36 = ({_zz_sums_1_37,_zz_sums_1_40} + _zz_sums_1_41);
  assign _zz_sums_1_37 = (_zz_sums_1_21 + _zz_sums_1_38);
  assign _zz_sums_1_39 = _zz_sums_1_20[49 : 2];
  assign _zz_sums_1_38 = {2'd0, _zz_sums_1_39};
  assign _zz_sums_1_40 = _zz_sums_1_20[1:0];
  assign _zz_sums_1_42 = _zz_sums_1_19[51 : 4];
  assign _zz_sums_1_41 = {4'd0, _zz_sums_1_42};
  assign _zz_sums_1_43 = _zz_sums_1_19[3:0];
  assign _zz_sums_1_45 = _zz_sums_1_16[55 : 8];
  assign _zz_sums_1_44 = {8'd0, _zz_sums_1_45};
  assign _zz_sums_1_46 = _zz_sums_1_16[7:0];
  assign _zz_sums_1_48 = {1'b0,((! firstStep) ? {_zz_sums_1_49,_zz_sums_1_52} : 50'h0)};
  assign _zz_sums_1_47 = {15'd0, _zz_sums_1_48};
  assign _zz_sums_1_49 = (overflows_1 + _zz_sums_1_50);
  assign _zz_sums_1_51 = blocks_1[47 : 32];
  assign _zz_sums_1_50 = {2'd0, _zz_sums_1_51};
  assign _zz_sums_1_52 = blocks_1[31:0];
  assign _zz_110 = _zz_29[1:0];
  assign _zz__zz_sums_2 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_1 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_2 = (_zz_sums_2_1 + _zz__zz_sums_2_2_1);
  assign _zz__zz_sums_2_2_2 = _zz_sums_2[49 : 2];
  assign _zz__zz_sums_2_2_1 = {2'd0, _zz__zz_sums_2_2_2};
  assign _zz__zz_sums_2_2_3 = _zz_sums_2[1:0];
  assign _zz_111 = _zz_30[1:0];
  assign _zz__zz_sums_2_3 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_4 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_5 = ({_zz__zz_sums_2_5_1,_zz__zz_sums_2_5_4} + _zz__zz_sums_2_5_5);
  assign _zz__zz_sums_2_5_1 = (_zz_sums_2_4 + _zz__zz_sums_2_5_2);
  assign _zz__zz_sums_2_5_3 = _zz_sums_2_3[49 : 2];
  assign _zz__zz_sums_2_5_2 = {2'd0, _zz__zz_sums_2_5_3};
  assign _zz__zz_sums_2_5_4 = _zz_sums_2_3[1:0];
  assign _zz__zz_sums_2_5_6 = _zz_sums_2_2[51 : 4];
  assign _zz__zz_sums_2_5_5 = {4'd0, _zz__zz_sums_2_5_6};
  assign _zz__zz_sums_2_5_7 = _zz_sums_2_2[3:0];
  assign _zz_112 = _zz_32[1:0];
  assign _zz__zz_sums_2_6 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_7 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_8 = (_zz_sums_2_7 + _zz__zz_sums_2_8_1);
  assign _zz__zz_sums_2_8_2 = _zz_sums_2_6[49 : 2];
  assign _zz__zz_sums_2_8_1 = {2'd0, _zz__zz_sums_2_8_2};
  assign _zz__zz_sums_2_8_3 = _zz_sums_2_6[1:0];
  assign _zz_113 = _zz_33[1:0];
  assign _zz__zz_sums_2_9 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_10 = ({1'd0,factor_2_once} <<< 1'd1);
  assign _zz_114 = _zz_35[1:0];
  assign _zz__zz_sums_2_11 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_12 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_13 = (_zz_sums_2_12 + _zz__zz_sums_2_13_1);
  assign _zz__zz_sums_2_13_2 = _zz_sums_2_11[49 : 2];
  assign _zz__zz_sums_2_13_1 = {2'd0, _zz__zz_sums_2_13_2};
  assign _zz__zz_sums_2_13_3 = _zz_sums_2_11[1:0];
  assign _zz_115 = _zz_36[1:0];
  assign _zz__zz_sums_2_14 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_15 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_16 = ({_zz__zz_sums_2_16_1,_zz__zz_sums_2_16_4} + _zz__zz_sums_2_16_5);
  assign _zz__zz_sums_2_16_1 = (_zz_sums_2_15 + _zz__zz_sums_2_16_2);
  assign _zz__zz_sums_2_16_3 = _zz_sums_2_14[49 : 2];
  assign _zz__zz_sums_2_16_2 = {2'd0, _zz__zz_sums_2_16_3};
  assign _zz__zz_sums_2_16_4 = _zz_sums_2_14[1:0];
  assign _zz__zz_sums_2_16_6 = _zz_sums_2_13[51 : 4];
  assign _zz__zz_sums_2_16_5 = {4'd0, _zz__zz_sums_2_16_6};
  assign _zz__zz_sums_2_16_7 = _zz_sums_2_13[3:0];
  assign _zz_116 = _zz_38[1:0];
  assign _zz__zz_sums_2_17 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_18 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_19 = (_zz_sums_2_18 + _zz__zz_sums_2_19_1);
  assign _zz__zz_sums_2_19_2 = _zz_sums_2_17[49 : 2];
  assign _zz__zz_sums_2_19_1 = {2'd0, _zz__zz_sums_2_19_2};
  assign _zz__zz_sums_2_19_3 = _zz_sums_2_17[1:0];
  assign _zz_117 = _zz_39[1:0];
  assign _zz__zz_sums_2_20 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz__zz_sums_2_21 = ({1'd0,modulus_2_once} <<< 1'd1);
  assign _zz_sums_2_22 = ({1'b0,{_zz_sums_2_23,_zz_sums_2_34}} + {1'b0,{_zz_sums_2_35,_zz_sums_2_46}});
  assign _zz_sums_2_23 = ({_zz_sums_2_24,_zz_sums_2_31} + _zz_sums_2_32);
  assign _zz_sums_2_24 = ({_zz_sums_2_25,_zz_sums_2_28} + _zz_sums_2_29);
  assign _zz_sums_2_25 = (_zz_sums_2_10 + _zz_sums_2_26);
  assign _zz_sums_2_27 = _zz_sums_2_9[49 : 2];
  assign _zz_sums_2_26 = {2'd0, _zz_sums_2_27};
  assign _zz_sums_2_28 = _zz_sums_2_9[1:0];
  assign _zz_sums_2_30 = _zz_sums_2_8[51 : 4];
  assign _zz_sums_2_29 = {4'd0, _zz_sums_2_30};
  assign _zz_sums_2_31 = _zz_sums_2_8[3:0];
  assign _zz_sums_2_33 = _zz_sums_2_5[55 : 8];
  assign _zz_sums_2_32 = {8'd0, _zz_sums_2_33};
  assign _zz_sums_2_34 = _zz_sums_2_5[7:0];
  assign _zz_sums_2_35 = ({_zz_sums_2_36,_zz_sums_2_43} + _zz_sums_2_44);
  assign _zz_sums_2_36 = ({_zz_sums_2_37,_zz_sums_2_40} + _zz_sums_2_41);
  assign _zz_sums_2_37 = (_zz_sums_2_21 + _zz_sums_2_38);
  assign _zz_sums_2_39 = _zz_sums_2_20[49 : 2];
  assign _zz_sums_2_38 = {2'd0, _zz_sums_2_39};
  assign _zz_sums_2_40 = _zz_sums_2_20[1:0];
  assign _zz_sums_2_42 = _zz_sums_2_19[51 : 4];
  assign _zz_sums_2_41 = {4'd0, _zz_sums_2_42};
  assign _zz_sums_2_43 = _zz_sums_2_19[3:0];
  assign _zz_sums_2_45 = _zz_sums_2_16[55 : 8];
  assign _zz_sums_2_44 = {8'd0, _zz_sums_2_45};
  assign _zz_sums_2_46 = _zz_sums_2_16[7:0];
  assign _zz_sums_2_48 = {1'b0,((! firstStep) ? {_zz_sums_2_49,_zz_sums_2_52} : 50'h0)};
  assign _zz_sums_2_47 = {15'd0, _zz_sums_2_48};
  assign _zz_sums_2_49 = (overflows_2 + _zz_sums_2_50);
  assign _zz_sums_2_51 = blocks_2[47 : 32];
  assign _zz_sums_2_50 = {2'd0, _zz_sums_2_51};
  assign _zz_sums_2_52 = blocks_2[31:0];
  assign _zz_118 = _zz_42[1:0];
  assign _zz__zz_sums_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_1 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_2 = (_zz_sums_3_1 + _zz__zz_sums_3_2_1);
  assign _zz__zz_sums_3_2_2 = _zz_sums_3[49 : 2];
  assign _zz__zz_sums_3_2_1 = {2'd0, _zz__zz_sums_3_2_2};
  assign _zz__zz_sums_3_2_3 = _zz_sums_3[1:0];
  assign _zz_119 = _zz_43[1:0];
  assign _zz__zz_sums_3_3 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_4 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_5 = ({_zz__zz_sums_3_5_1,_zz__zz_sums_3_5_4} + _zz__zz_sums_3_5_5);
  assign _zz__zz_sums_3_5_1 = (_zz_sums_3_4 + _zz__zz_sums_3_5_2);
  assign _zz__zz_sums_3_5_3 = _zz_sums_3_3[49 : 2];
  assign _zz__zz_sums_3_5_2 = {2'd0, _zz__zz_sums_3_5_3};
  assign _zz__zz_sums_3_5_4 = _zz_sums_3_3[1:0];
  assign _zz__zz_sums_3_5_6 = _zz_sums_3_2[51 : 4];
  assign _zz__zz_sums_3_5_5 = {4'd0, _zz__zz_sums_3_5_6};
  assign _zz__zz_sums_3_5_7 = _zz_sums_3_2[3:0];
  assign _zz_120 = _zz_45[1:0];
  assign _zz__zz_sums_3_6 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_7 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_8 = (_zz_sums_3_7 + _zz__zz_sums_3_8_1);
  assign _zz__zz_sums_3_8_2 = _zz_sums_3_6[49 : 2];
  assign _zz__zz_sums_3_8_1 = {2'd0, _zz__zz_sums_3_8_2};
  assign _zz__zz_sums_3_8_3 = _zz_sums_3_6[1:0];
  assign _zz_121 = _zz_46[1:0];
  assign _zz__zz_sums_3_9 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_10 = ({1'd0,factor_3_once} <<< 1'd1);
  assign _zz_122 = _zz_48[1:0];
  assign _zz__zz_sums_3_11 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_12 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_13 = (_zz_sums_3_12 + _zz__zz_sums_3_13_1);
  assign _zz__zz_sums_3_13_2 = _zz_sums_3_11[49 : 2];
  assign _zz__zz_sums_3_13_1 = {2'd0, _zz__zz_sums_3_13_2};
  assign _zz__zz_sums_3_13_3 = _zz_sums_3_11[1:0];
  assign _zz_123 = _zz_49[1:0];
  assign _zz__zz_sums_3_14 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_15 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_16 = ({_zz__zz_sums_3_16_1,_zz__zz_sums_3_16_4} + _zz__zz_sums_3_16_5);
  assign _zz__zz_sums_3_16_1 = (_zz_sums_3_15 + _zz__zz_sums_3_16_2);
  assign _zz__zz_sums_3_16_3 = _zz_sums_3_14[49 : 2];
  assign _zz__zz_sums_3_16_2 = {2'd0, _zz__zz_sums_3_16_3};
  assign _zz__zz_sums_3_16_4 = _zz_sums_3_14[1:0];
  assign _zz__zz_sums_3_16_6 = _zz_sums_3_13[51 : 4];
  assign _zz__zz_sums_3_16_5 = {4'd0, _zz__zz_sums_3_16_6};
  assign _zz__zz_sums_3_16_7 = _zz_sums_3_13[3:0];
  assign _zz_124 = _zz_51[1:0];
  assign _zz__zz_sums_3_17 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_18 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_19 = (_zz_sums_3_18 + _zz__zz_sums_3_19_1);
  assign _zz__zz_sums_3_19_2 = _zz_sums_3_17[49 : 2];
  assign _zz__zz_sums_3_19_1 = {2'd0, _zz__zz_sums_3_19_2};
  assign _zz__zz_sums_3_19_3 = _zz_sums_3_17[1:0];
  assign _zz_125 = _zz_52[1:0];
  assign _zz__zz_sums_3_20 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz__zz_sums_3_21 = ({1'd0,modulus_3_once} <<< 1'd1);
  assign _zz_sums_3_22 = ({1'b0,{_zz_sums_3_23,_zz_sums_3_34}} + {1'b0,{_zz_sums_3_35,_zz_sums_3_46}});
  assign _zz_sums_3_23 = ({_zz_sums_3_24,_zz_sums_3_31} + _zz_sums_3_32);
  assign _zz_sums_3_24 = ({_zz_sums_3_25,_zz_sums_3_28} + _zz_sums_3_29);
  assign _zz_sums_3_25 = (_zz_sums_3_10 + _zz_sums_3_26);
  assign _zz_sums_3_27 = _zz_sums_3_9[49 : 2];
  assign _zz_sums_3_26 = {2'd0, _zz_sums_3_27};
  assign _zz_sums_3_28 = _zz_sums_3_9[1:0];
  assign _zz_sums_3_30 = _zz_sums_3_8[51 : 4];
  assign _zz_sums_3_29 = {4'd0, _zz_sums_3_30};
  assign _zz_sums_3_31 = _zz_sums_3_8[3:0];
  assign _zz_sums_3_33 = _zz_sums_3_5[55 : 8];
  assign _zz_sums_3_32 = {8'd0, _zz_sums_3_33};
  assign _zz_sums_3_34 = _zz_sums_3_5[7:0];
  assign _zz_sums_3_35 = ({_zz_sums_3_36,_zz_sums_3_43} + _zz_sums_3_44);
  assign _zz_sums_3_36 = ({_zz_sums_3_37,_zz_sums_3_40} + _zz_sums_3_41);
  assign _zz_sums_3_37 = (_zz_sums_3_21 + _zz_sums_3_38);
  assign _zz_sums_3_39 = _zz_sums_3_20[49 : 2];
  assign _zz_sums_3_38 = {2'd0, _zz_sums_3_39};
  assign _zz_sums_3_40 = _zz_sums_3_20[1:0];
  assign _zz_sums_3_42 = _zz_sums_3_19[51 : 4];
  assign _zz_sums_3_41 = {4'd0, _zz_sums_3_42};
  assign _zz_sums_3_43 = _zz_sums_3_19[3:0];
  assign _zz_sums_3_45 = _zz_sums_3_16[55 : 8];
  assign _zz_sums_3_44 = {8'd0, _zz_sums_3_45};
  assign _zz_sums_3_46 = _zz_sums_3_16[7:0];
  assign _zz_sums_3_48 = {1'b0,((! firstStep) ? {_zz_sums_3_49,_zz_sums_3_52} : 50'h0)};
  assign _zz_sums_3_47 = {15'd0, _zz_sums_3_48};
  assign _zz_sums_3_49 = (overflows_3 + _zz_sums_3_50);
  assign _zz_sums_3_51 = blocks_3[47 : 32];
  assign _zz_sums_3_50 = {2'd0, _zz_sums_3_51};
  assign _zz_sums_3_52 = blocks_3[31:0];
  assign _zz_126 = _zz_55[1:0];
  assign _zz__zz_sums_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_1 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_2 = (_zz_sums_4_1 + _zz__zz_sums_4_2_1);
  assign _zz__zz_sums_4_2_2 = _zz_sums_4[49 : 2];
  assign _zz__zz_sums_4_2_1 = {2'd0, _zz__zz_sums_4_2_2};
  assign _zz__zz_sums_4_2_3 = _zz_sums_4[1:0];
  assign _zz_127 = _zz_56[1:0];
  assign _zz__zz_sums_4_3 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_4 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_5 = ({_zz__zz_sums_4_5_1,_zz__zz_sums_4_5_4} + _zz__zz_sums_4_5_5);
  assign _zz__zz_sums_4_5_1 = (_zz_sums_4_4 + _zz__zz_sums_4_5_2);
  assign _zz__zz_sums_4_5_3 = _zz_sums_4_3[49 : 2];
  assign _zz__zz_sums_4_5_2 = {2'd0, _zz__zz_sums_4_5_3};
  assign _zz__zz_sums_4_5_4 = _zz_sums_4_3[1:0];
  assign _zz__zz_sums_4_5_6 = _zz_sums_4_2[51 : 4];
  assign _zz__zz_sums_4_5_5 = {4'd0, _zz__zz_sums_4_5_6};
  assign _zz__zz_sums_4_5_7 = _zz_sums_4_2[3:0];
  assign _zz_128 = _zz_58[1:0];
  assign _zz__zz_sums_4_6 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_7 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_8 = (_zz_sums_4_7 + _zz__zz_sums_4_8_1);
  assign _zz__zz_sums_4_8_2 = _zz_sums_4_6[49 : 2];
  assign _zz__zz_sums_4_8_1 = {2'd0, _zz__zz_sums_4_8_2};
  assign _zz__zz_sums_4_8_3 = _zz_sums_4_6[1:0];
  assign _zz_129 = _zz_59[1:0];
  assign _zz__zz_sums_4_9 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_10 = ({1'd0,factor_4_once} <<< 1'd1);
  assign _zz_130 = _zz_61[1:0];
  assign _zz__zz_sums_4_11 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_12 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_13 = (_zz_sums_4_12 + _zz__zz_sums_4_13_1);
  assign _zz__zz_sums_4_13_2 = _zz_sums_4_11[49 : 2];
  assign _zz__zz_sums_4_13_1 = {2'd0, _zz__zz_sums_4_13_2};
  assign _zz__zz_sums_4_13_3 = _zz_sums_4_11[1:0];
  assign _zz_131 = _zz_62[1:0];
  assign _zz__zz_sums_4_14 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_15 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_16 = ({_zz__zz_sums_4_16_1,_zz__zz_sums_4_16_4} + _zz__zz_sums_4_16_5);
  assign _zz__zz_sums_4_16_1 = (_zz_sums_4_15 + _zz__zz_sums_4_16_2);
  assign _zz__zz_sums_4_16_3 = _zz_sums_4_14[49 : 2];
  assign _zz__zz_sums_4_16_2 = {2'd0, _zz__zz_sums_4_16_3};
  assign _zz__zz_sums_4_16_4 = _zz_sums_4_14[1:0];
  assign _zz__zz_sums_4_16_6 = _zz_sums_4_13[51 : 4];
  assign _zz__zz_sums_4_16_5 = {4'd0, _zz__zz_sums_4_16_6};
  assign _zz__zz_sums_4_16_7 = _zz_sums_4_13[3:0];
  assign _zz_132 = _zz_64[1:0];
  assign _zz__zz_sums_4_17 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_18 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_19 = (_zz_sums_4_18 + _zz__zz_sums_4_19_1);
  assign _zz__zz_sums_4_19_2 = _zz_sums_4_17[49 : 2];
  assign _zz__zz_sums_4_19_1 = {2'd0, _zz__zz_sums_4_19_2};
  assign _zz__zz_sums_4_19_3 = _zz_sums_4_17[1:0];
  assign _zz_133 = _zz_65[1:0];
  assign _zz__zz_sums_4_20 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz__zz_sums_4_21 = ({1'd0,modulus_4_once} <<< 1'd1);
  assign _zz_sums_4_22 = ({1'b0,{_zz_sums_4_23,_zz_sums_4_34}} + {1'b0,{_zz_sums_4_35,_zz_sums_4_46}});
  assign _zz_sums_4_23 = ({_zz_sums_4_24,_zz_sums_4_31} + _zz_sums_4_32);
  assign _zz_sums_4_24 = ({_zz_sums_4_25,_zz_sums_4_28} + _zz_sums_4_29);
  assign _zz_sums_4_25 = (_zz_sums_4_10 + _zz_sums_4_26);
  assign _zz_sums_4_27 = _zz_sums_4_9[49 : 2];
  assign _zz_sums_4_26 = {2'd0, _zz_sums_4_27};
  assign _zz_sums_4_28 = _zz_sums_4_9[1:0];
  assign _zz_sums_4_30 = _zz_sums_4_8[51 : 4];
  assign _zz_sums_4_29 = {4'd0, _zz_sums_4_30};
  assign _zz_sums_4_31 = _zz_sums_4_8[3:0];
  assign _zz_sums_4_33 = _zz_sums_4_5[55 : 8];
  assign _zz_sums_4_32 = {8'd0, _zz_sums_4_33};
  assign _zz_sums_4_34 = _zz_sums_4_5[7:0];
  assign _zz_sums_4_35 = ({_zz_sums_4_36,_zz_sums_4_43} + _zz_sums_4_44);
  assign _zz_sums_4_36 = ({_zz_sums_4_37,_zz_sums_4_40} + _zz_sums_4_41);
  assign _zz_sums_4_37 = (_zz_sums_4_21 + _zz_sums_4_38);
  assign _zz_sums_4_39 = _zz_sums_4_20[49 : 2];
  assign _zz_sums_4_38 = {2'd0, _zz_sums_4_39};
  assign _zz_sums_4_40 = _zz_sums_4_20[1:0];
  assign _zz_sums_4_42 = _zz_sums_4_19[51 : 4];
  assign _zz_sums_4_41 = {4'd0, _zz_sums_4_42};
  assign _zz_sums_4_43 = _zz_sums_4_19[3:0];
  assign _zz_sums_4_45 = _zz_sums_4_16[55 : 8];
  assign _zz_sums_4_44 = {8'd0, _zz_sums_4_45};
  assign _zz_sums_4_46 = _zz_sums_4_16[7:0];
  assign _zz_sums_4_48 = {1'b0,((! firstStep) ? {_zz_sums_4_49,_zz_sums_4_52} : 50'h0)};
  assign _zz_sums_4_47 = {15'd0, _zz_sums_4_48};
  assign _zz_sums_4_49 = (overflows_4 + _zz_sums_4_50);
  assign _zz_sums_4_51 = blocks_4[47 : 32];
  assign _zz_sums_4_50 = {2'd0, _zz_sums_4_51};
  assign _zz_sums_4_52 = blocks_4[31:0];
  assign _zz_134 = _zz_68[1:0];
  assign _zz__zz_sums_5 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_1 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_2 = (_zz_sums_5_1 + _zz__zz_sums_5_2_1);
  assign _zz__zz_sums_5_2_2 = _zz_sums_5[49 : 2];
  assign _zz__zz_sums_5_2_1 = {2'd0, _zz__zz_sums_5_2_2};
  assign _zz__zz_sums_5_2_3 = _zz_sums_5[1:0];
  assign _zz_135 = _zz_69[1:0];
  assign _zz__zz_sums_5_3 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_4 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_5 = ({_zz__zz_sums_5_5_1,_zz__zz_sums_5_5_4} + _zz__zz_sums_5_5_5);
  assign _zz__zz_sums_5_5_1 = (_zz_sums_5_4 + _zz__zz_sums_5_5_2);
  assign _zz__zz_sums_5_5_3 = _zz_sums_5_3[49 : 2];
  assign _zz__zz_sums_5_5_2 = {2'd0, _zz__zz_sums_5_5_3};
  assign _zz__zz_sums_5_5_4 = _zz_sums_5_3[1:0];
  assign _zz__zz_sums_5_5_6 = _zz_sums_5_2[51 : 4];
  assign _zz__zz_sums_5_5_5 = {4'd0, _zz__zz_sums_5_5_6};
  assign _zz__zz_sums_5_5_7 = _zz_sums_5_2[3:0];
  assign _zz_136 = _zz_71[1:0];
  assign _zz__zz_sums_5_6 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_7 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_8 = (_zz_sums_5_7 + _zz__zz_sums_5_8_1);
  assign _zz__zz_sums_5_8_2 = _zz_sums_5_6[49 : 2];
  assign _zz__zz_sums_5_8_1 = {2'd0, _zz__zz_sums_5_8_2};
  assign _zz__zz_sums_5_8_3 = _zz_sums_5_6[1:0];
  assign _zz_137 = _zz_72[1:0];
  assign _zz__zz_sums_5_9 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_10 = ({1'd0,factor_5_once} <<< 1'd1);
  assign _zz_138 = _zz_74[1:0];
  assign _zz__zz_sums_5_11 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_12 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_13 = (_zz_sums_5_12 + _zz__zz_sums_5_13_1);
  assign _zz__zz_sums_5_13_2 = _zz_sums_5_11[49 : 2];
  assign _zz__zz_sums_5_13_1 = {2'd0, _zz__zz_sums_5_13_2};
  assign _zz__zz_sums_5_13_3 = _zz_sums_5_11[1:0];
  assign _zz_139 = _zz_75[1:0];
  assign _zz__zz_sums_5_14 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_15 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_16 = ({_zz__zz_sums_5_16_1,_zz__zz_sums_5_16_4} + _zz__zz_sums_5_16_5);
  assign _zz__zz_sums_5_16_1 = (_zz_sums_5_15 + _zz__zz_sums_5_16_2);
  assign _zz__zz_sums_5_16_3 = _zz_sums_5_14[49 : 2];
  assign _zz__zz_sums_5_16_2 = {2'd0, _zz__zz_sums_5_16_3};
  assign _zz__zz_sums_5_16_4 = _zz_sums_5_14[1:0];
  assign _zz__zz_sums_5_16_6 = _zz_sums_5_13[51 : 4];
  assign _zz__zz_sums_5_16_5 = {4'd0, _zz__zz_sums_5_16_6};
  assign _zz__zz_sums_5_16_7 = _zz_sums_5_13[3:0];
  assign _zz_140 = _zz_77[1:0];
  assign _zz__zz_sums_5_17 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_18 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_19 = (_zz_sums_5_18 + _zz__zz_sums_5_19_1);
  assign _zz__zz_sums_5_19_2 = _zz_sums_5_17[49 : 2];
  assign _zz__zz_sums_5_19_1 = {2'd0, _zz__zz_sums_5_19_2};
  assign _zz__zz_sums_5_19_3 = _zz_sums_5_17[1:0];
  assign _zz_141 = _zz_78[1:0];
  assign _zz__zz_sums_5_20 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz__zz_sums_5_21 = ({1'd0,modulus_5_once} <<< 1'd1);
  assign _zz_sums_5_22 = ({1'b0,{_zz_sums_5_23,_zz_sums_5_34}} + {1'b0,{_zz_sums_5_35,_zz_sums_5_46}});
  assign _zz_sums_5_23 = ({_zz_sums_5_24,_zz_sums_5_31} + _zz_sums_5_32);
  assign _zz_sums_5_24 = ({_zz_sums_5_25,_zz_sums_5_28} + _zz_sums_5_29);
  assign _zz_sums_5_25 = (_zz_sums_5_10 + _zz_sums_5_26);
  assign _zz_sums_5_27 = _zz_sums_5_9[49 : 2];
  assign _zz_sums_5_26 = {2'd0, _zz_sums_5_27};
  assign _zz_sums_5_28 = _zz_sums_5_9[1:0];
  assign _zz_sums_5_30 = _zz_sums_5_8[51 : 4];
  assign _zz_sums_5_29 = {4'd0, _zz_sums_5_30};
  assign _zz_sums_5_31 = _zz_sums_5_8[3:0];
  assign _zz_sums_5_33 = _zz_sums_5_5[55 : 8];
  assign _zz_sums_5_32 = {8'd0, _zz_sums_5_33};
  assign _zz_sums_5_34 = _zz_sums_5_5[7:0];
  assign _zz_sums_5_35 = ({_zz_sums_5_36,_zz_sums_5_43} + _zz_sums_5_44);
  assign _zz_sums_5_36 = ({_zz_sums_5_37,_zz_sums_5_40} + _zz_sums_5_41);
  assign _zz_sums_5_37 = (_zz_sums_5_21 + _zz_sums_5_38);
  assign _zz_sums_5_39 = _zz_sums_5_20[49 : 2];
  assign _zz_sums_5_38 = {2'd0, _zz_sums_5_39};
  assign _zz_sums_5_40 = _zz_sums_5_20[1:0];
  assign _zz_sums_5_42 = _zz_sums_5_19[51 : 4];
  assign _zz_sums_5_41 = {4'd0, _zz_sums_5_42};
  assign _zz_sums_5_43 = _zz_sums_5_19[3:0];
  assign _zz_sums_5_45 = _zz_sums_5_16[55 : 8];
  assign _zz_sums_5_44 = {8'd0, _zz_sums_5_45};
  assign _zz_sums_5_46 = _zz_sums_5_16[7:0];
  assign _zz_sums_5_48 = {1'b0,((! firstStep) ? {_zz_sums_5_49,_zz_sums_5_52} : 50'h0)};
  assign _zz_sums_5_47 = {15'd0, _zz_sums_5_48};
  assign _zz_sums_5_49 = (overflows_5 + _zz_sums_5_50);
  assign _zz_sums_5_51 = blocks_5[47 : 32];
  assign _zz_sums_5_50 = {2'd0, _zz_sums_5_51};
  assign _zz_sums_5_52 = blocks_5[31:0];
  assign _zz_digits = (digits >>> 16);
  assign _zz_142 = _zz_82[1:0];
  assign _zz__zz_quotient = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_1 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_2 = (_zz_quotient_1 + _zz__zz_quotient_2_1);
  assign _zz__zz_quotient_2_2 = _zz_quotient[33 : 2];
  assign _zz__zz_quotient_2_1 = {2'd0, _zz__zz_quotient_2_2};
  assign _zz__zz_quotient_2_3 = _zz_quotient[1:0];
  assign _zz_143 = _zz_83[1:0];
  assign _zz__zz_quotient_3 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_4 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_5 = ({_zz__zz_quotient_5_1,_zz__zz_quotient_5_4} + _zz__zz_quotient_5_5);
  assign _zz__zz_quotient_5_1 = (_zz_quotient_4 + _zz__zz_quotient_5_2);
  assign _zz__zz_quotient_5_3 = _zz_quotient_3[33 : 2];
  assign _zz__zz_quotient_5_2 = {2'd0, _zz__zz_quotient_5_3};
  assign _zz__zz_quotient_5_4 = _zz_quotient_3[1:0];
  assign _zz__zz_quotient_5_6 = _zz_quotient_2[35 : 4];
  assign _zz__zz_quotient_5_5 = {4'd0, _zz__zz_quotient_5_6};
  assign _zz__zz_quotient_5_7 = _zz_quotient_2[3:0];
  assign _zz_144 = _zz_85[1:0];
  assign _zz__zz_quotient_6 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_7 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_8 = (_zz_quotient_7 + _zz__zz_quotient_8_1);
  assign _zz__zz_quotient_8_2 = _zz_quotient_6[33 : 2];
  assign _zz__zz_quotient_8_1 = {2'd0, _zz__zz_quotient_8_2};
  assign _zz__zz_quotient_8_3 = _zz_quotient_6[1:0];
  assign _zz_145 = _zz_86[1:0];
  assign _zz__zz_quotient_9 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_10 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_11 = ({_zz__zz_quotient_11_1,_zz__zz_quotient_11_8} + _zz__zz_quotient_11_9);
  assign _zz__zz_quotient_11_1 = ({_zz__zz_quotient_11_2,_zz__zz_quotient_11_5} + _zz__zz_quotient_11_6);
  assign _zz__zz_quotient_11_2 = (_zz_quotient_10 + _zz__zz_quotient_11_3);
  assign _zz__zz_quotient_11_4 = _zz_quotient_9[33 : 2];
  assign _zz__zz_quotient_11_3 = {2'd0, _zz__zz_quotient_11_4};
  assign _zz__zz_quotient_11_5 = _zz_quotient_9[1:0];
  assign _zz__zz_quotient_11_7 = _zz_quotient_8[35 : 4];
  assign _zz__zz_quotient_11_6 = {4'd0, _zz__zz_quotient_11_7};
  assign _zz__zz_quotient_11_8 = _zz_quotient_8[3:0];
  assign _zz__zz_quotient_11_10 = _zz_quotient_5[39 : 8];
  assign _zz__zz_quotient_11_9 = {8'd0, _zz__zz_quotient_11_10};
  assign _zz__zz_quotient_11_11 = _zz_quotient_5[7:0];
  assign _zz_146 = _zz_89[1:0];
  assign _zz__zz_quotient_12 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_13 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_14 = (_zz_quotient_13 + _zz__zz_quotient_14_1);
  assign _zz__zz_quotient_14_2 = _zz_quotient_12[33 : 2];
  assign _zz__zz_quotient_14_1 = {2'd0, _zz__zz_quotient_14_2};
  assign _zz__zz_quotient_14_3 = _zz_quotient_12[1:0];
  assign _zz_147 = _zz_90[1:0];
  assign _zz__zz_quotient_15 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_16 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_17 = ({_zz__zz_quotient_17_1,_zz__zz_quotient_17_4} + _zz__zz_quotient_17_5);
  assign _zz__zz_quotient_17_1 = (_zz_quotient_16 + _zz__zz_quotient_17_2);
  assign _zz__zz_quotient_17_3 = _zz_quotient_15[33 : 2];
  assign _zz__zz_quotient_17_2 = {2'd0, _zz__zz_quotient_17_3};
  assign _zz__zz_quotient_17_4 = _zz_quotient_15[1:0];
  assign _zz__zz_quotient_17_6 = _zz_quotient_14[35 : 4];
  assign _zz__zz_quotient_17_5 = {4'd0, _zz__zz_quotient_17_6};
  assign _zz__zz_quotient_17_7 = _zz_quotient_14[3:0];
  assign _zz_148 = _zz_92[1:0];
  assign _zz__zz_quotient_18 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_19 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_20 = (_zz_quotient_19 + _zz__zz_quotient_20_1);
  assign _zz__zz_quotient_20_2 = _zz_quotient_18[33 : 2];
  assign _zz__zz_quotient_20_1 = {2'd0, _zz__zz_quotient_20_2};
  assign _zz__zz_quotient_20_3 = _zz_quotient_18[1:0];
  assign _zz_149 = _zz_93[1:0];
  assign _zz__zz_quotient_21 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz__zz_quotient_22 = ({1'd0,negatedInverse_once} <<< 1'd1);
  assign _zz_quotient_23 = {_zz_quotient_24,_zz_quotient_39};
  assign _zz_quotient_24 = ({_zz_quotient_25,_zz_quotient_36} + _zz_quotient_37);
  assign _zz_quotient_25 = ({_zz_quotient_26,_zz_quotient_33} + _zz_quotient_34);
  assign _zz_quotient_26 = ({_zz_quotient_27,_zz_quotient_30} + _zz_quotient_31);
  assign _zz_quotient_27 = (_zz_quotient_22 + _zz_quotient_28);
  assign _zz_quotient_29 = _zz_quotient_21[33 : 2];
  assign _zz_quotient_28 = {2'd0, _zz_quotient_29};
  assign _zz_quotient_30 = _zz_quotient_21[1:0];
  assign _zz_quotient_32 = _zz_quotient_20[35 : 4];
  assign _zz_quotient_31 = {4'd0, _zz_quotient_32};
  assign _zz_quotient_33 = _zz_quotient_20[3:0];
  assign _zz_quotient_35 = _zz_quotient_17[39 : 8];
  assign _zz_quotient_34 = {8'd0, _zz_quotient_35};
  assign _zz_quotient_36 = _zz_quotient_17[7:0];
  assign _zz_quotient_38 = _zz_quotient_11[47 : 16];
  assign _zz_quotient_37 = {16'd0, _zz_quotient_38};
  assign _zz_quotient_39 = _zz_quotient_11[15:0];
  assign _zz_io_result_a = {blocks_5,{blocks_4,{blocks_3,{blocks_2,{blocks_1,blocks_0}}}}};
  assign _zz_io_result_b = ({32'd0,{_zz_io_result_b_1,{_zz_io_result_b_2,{_zz_io_result_b_3,{_zz_io_result_b_4,{_zz_io_result_b_5,_zz_io_result_b_6}}}}}} <<< 6'd32);
  assign _zz_io_result_b_1 = {30'd0, overflows_5};
  assign _zz_io_result_b_2 = {30'd0, overflows_4};
  assign _zz_io_result_b_3 = {30'd0, overflows_3};
  assign _zz_io_result_b_4 = {30'd0, overflows_2};
  assign _zz_io_result_b_5 = {30'd0, overflows_1};
  assign _zz_io_result_b_6 = {30'd0, overflows_0};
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
  assign _zz_factor_0_once_1 = _zz_factor_0_once[47 : 0];
  assign _zz_factor_1_once = _zz_factor_0_once[95 : 48];
  assign _zz_factor_2_once = _zz_factor_0_once[143 : 96];
  assign _zz_factor_3_once = _zz_factor_0_once[191 : 144];
  assign _zz_factor_4_once = _zz_factor_0_once[239 : 192];
  assign _zz_factor_5_once = _zz_factor_0_once[287 : 240];
  assign _zz_factor_0_once_2 = 588'h0;
  assign _zz_factor_0_once_3 = _zz_factor_0_once_2[97 : 0];
  assign _zz_factor_1_once_1 = _zz_factor_0_once_2[195 : 98];
  assign _zz_factor_2_once_1 = _zz_factor_0_once_2[293 : 196];
  assign _zz_factor_3_once_1 = _zz_factor_0_once_2[391 : 294];
  assign _zz_factor_4_once_1 = _zz_factor_0_once_2[489 : 392];
  assign _zz_factor_5_once_1 = _zz_factor_0_once_2[587 : 490];
  assign _zz_modulus_0_once = _zz__zz_modulus_0_once;
  assign _zz_modulus_0_once_1 = _zz_modulus_0_once[47 : 0];
  assign _zz_modulus_1_once = _zz_modulus_0_once[95 : 48];
  assign _zz_modulus_2_once = _zz_modulus_0_once[143 : 96];
  assign _zz_modulus_3_once = _zz_modulus_0_once[191 : 144];
  assign _zz_modulus_4_once = _zz_modulus_0_once[239 : 192];
  assign _zz_modulus_5_once = _zz_modulus_0_once[287 : 240];
  assign _zz_modulus_0_once_2 = 588'h0;
  assign _zz_modulus_0_once_3 = _zz_modulus_0_once_2[97 : 0];
  assign _zz_modulus_1_once_1 = _zz_modulus_0_once_2[195 : 98];
  assign _zz_modulus_2_once_1 = _zz_modulus_0_once_2[293 : 196];
  assign _zz_modulus_3_once_1 = _zz_modulus_0_once_2[391 : 294];
  assign _zz_modulus_4_once_1 = _zz_modulus_0_once_2[489 : 392];
  assign _zz_modulus_5_once_1 = _zz_modulus_0_once_2[587 : 490];
  assign _zz_negatedInverse_once = _zz__zz_negatedInverse_once[31:0];
  assign _zz_negatedInverse_once_1 = 66'h0;
  assign handedDown_0 = sums_1[15:0];
  assign handedDown_1 = sums_2[15:0];
  assign handedDown_2 = sums_3[15:0];
  assign handedDown_3 = sums_4[15:0];
  assign handedDown_4 = sums_5[15:0];
  assign handedDown_5 = 16'h0;
  assign blocks_0 = {handedDown_0,sums_0[47 : 16]};
  assign blocks_1 = {handedDown_1,sums_1[47 : 16]};
  assign blocks_2 = {handedDown_2,sums_2[47 : 16]};
  assign blocks_3 = {handedDown_3,sums_3[47 : 16]};
  assign blocks_4 = {handedDown_4,sums_4[47 : 16]};
  assign blocks_5 = {handedDown_5,sums_5[47 : 16]};
  assign overflows_0 = sums_0[65 : 48];
  assign overflows_1 = sums_1[65 : 48];
  assign overflows_2 = sums_2[65 : 48];
  assign overflows_3 = sums_3[65 : 48];
  assign overflows_4 = sums_4[65 : 48];
  assign overflows_5 = sums_5[65 : 48];
  assign _zz_1 = digits[15:0];
  assign _zz_2 = _zz_1[7:0];
  assign _zz_3 = _zz_2[3:0];
  always @(*) begin
    case(_zz_94)
      2'b00 : begin
        _zz_sums_0 = 50'h0;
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
    case(_zz_3[3 : 2])
      2'b00 : begin
        _zz_sums_0_1 = 50'h0;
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
  assign _zz_4 = _zz_2[7 : 4];
  always @(*) begin
    case(_zz_95)
      2'b00 : begin
        _zz_sums_0_3 = 50'h0;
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
    case(_zz_4[3 : 2])
      2'b00 : begin
        _zz_sums_0_4 = 50'h0;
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

  assign _zz_sums_0_5 = {_zz__zz_sums_0_5,_zz__zz_sums_0_5_7};
  assign _zz_5 = _zz_1[15 : 8];
  assign _zz_6 = _zz_5[3:0];
  always @(*) begin
    case(_zz_96)
      2'b00 : begin
        _zz_sums_0_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_6 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_6 = {1'd0, _zz__zz_sums_0_6};
      end
      default : begin
        _zz_sums_0_6 = factor_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_6[3 : 2])
      2'b00 : begin
        _zz_sums_0_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_7 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_7 = {1'd0, _zz__zz_sums_0_7};
      end
      default : begin
        _zz_sums_0_7 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_8 = {_zz__zz_sums_0_8,_zz__zz_sums_0_8_3};
  assign _zz_7 = _zz_5[7 : 4];
  always @(*) begin
    case(_zz_97)
      2'b00 : begin
        _zz_sums_0_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_9 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_9 = {1'd0, _zz__zz_sums_0_9};
      end
      default : begin
        _zz_sums_0_9 = factor_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_7[3 : 2])
      2'b00 : begin
        _zz_sums_0_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_10 = {2'd0, factor_0_once};
      end
      2'b10 : begin
        _zz_sums_0_10 = {1'd0, _zz__zz_sums_0_10};
      end
      default : begin
        _zz_sums_0_10 = factor_0_thrice;
      end
    endcase
  end

  assign _zz_8 = quotient[7:0];
  assign _zz_9 = _zz_8[3:0];
  always @(*) begin
    case(_zz_98)
      2'b00 : begin
        _zz_sums_0_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_11 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_11 = {1'd0, _zz__zz_sums_0_11};
      end
      default : begin
        _zz_sums_0_11 = modulus_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_9[3 : 2])
      2'b00 : begin
        _zz_sums_0_12 = 50'h0;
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

  assign _zz_sums_0_13 = {_zz__zz_sums_0_13,_zz__zz_sums_0_13_3};
  assign _zz_10 = _zz_8[7 : 4];
  always @(*) begin
    case(_zz_99)
      2'b00 : begin
        _zz_sums_0_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_14 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_14 = {1'd0, _zz__zz_sums_0_14};
      end
      default : begin
        _zz_sums_0_14 = modulus_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_10[3 : 2])
      2'b00 : begin
        _zz_sums_0_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_15 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_15 = {1'd0, _zz__zz_sums_0_15};
      end
      default : begin
        _zz_sums_0_15 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_16 = {_zz__zz_sums_0_16,_zz__zz_sums_0_16_7};
  assign _zz_11 = quotient[15 : 8];
  assign _zz_12 = _zz_11[3:0];
  always @(*) begin
    case(_zz_100)
      2'b00 : begin
        _zz_sums_0_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_17 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_17 = {1'd0, _zz__zz_sums_0_17};
      end
      default : begin
        _zz_sums_0_17 = modulus_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_12[3 : 2])
      2'b00 : begin
        _zz_sums_0_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_18 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_18 = {1'd0, _zz__zz_sums_0_18};
      end
      default : begin
        _zz_sums_0_18 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_sums_0_19 = {_zz__zz_sums_0_19,_zz__zz_sums_0_19_3};
  assign _zz_13 = _zz_11[7 : 4];
  always @(*) begin
    case(_zz_101)
      2'b00 : begin
        _zz_sums_0_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_20 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_20 = {1'd0, _zz__zz_sums_0_20};
      end
      default : begin
        _zz_sums_0_20 = modulus_0_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_13[3 : 2])
      2'b00 : begin
        _zz_sums_0_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_0_21 = {2'd0, modulus_0_once};
      end
      2'b10 : begin
        _zz_sums_0_21 = {1'd0, _zz__zz_sums_0_21};
      end
      default : begin
        _zz_sums_0_21 = modulus_0_thrice;
      end
    endcase
  end

  assign _zz_14 = digits[15:0];
  assign _zz_15 = _zz_14[7:0];
  assign _zz_16 = _zz_15[3:0];
  always @(*) begin
    case(_zz_102)
      2'b00 : begin
        _zz_sums_1 = 50'h0;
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
    case(_zz_16[3 : 2])
      2'b00 : begin
        _zz_sums_1_1 = 50'h0;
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
  assign _zz_17 = _zz_15[7 : 4];
  always @(*) begin
    case(_zz_103)
      2'b00 : begin
        _zz_sums_1_3 = 50'h0;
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
    case(_zz_17[3 : 2])
      2'b00 : begin
        _zz_sums_1_4 = 50'h0;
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

  assign _zz_sums_1_5 = {_zz__zz_sums_1_5,_zz__zz_sums_1_5_7};
  assign _zz_18 = _zz_14[15 : 8];
  assign _zz_19 = _zz_18[3:0];
  always @(*) begin
    case(_zz_104)
      2'b00 : begin
        _zz_sums_1_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_6 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_6 = {1'd0, _zz__zz_sums_1_6};
      end
      default : begin
        _zz_sums_1_6 = factor_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_19[3 : 2])
      2'b00 : begin
        _zz_sums_1_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_7 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_7 = {1'd0, _zz__zz_sums_1_7};
      end
      default : begin
        _zz_sums_1_7 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_8 = {_zz__zz_sums_1_8,_zz__zz_sums_1_8_3};
  assign _zz_20 = _zz_18[7 : 4];
  always @(*) begin
    case(_zz_105)
      2'b00 : begin
        _zz_sums_1_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_9 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_9 = {1'd0, _zz__zz_sums_1_9};
      end
      default : begin
        _zz_sums_1_9 = factor_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_20[3 : 2])
      2'b00 : begin
        _zz_sums_1_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_10 = {2'd0, factor_1_once};
      end
      2'b10 : begin
        _zz_sums_1_10 = {1'd0, _zz__zz_sums_1_10};
      end
      default : begin
        _zz_sums_1_10 = factor_1_thrice;
      end
    endcase
  end

  assign _zz_21 = quotient[7:0];
  assign _zz_22 = _zz_21[3:0];
  always @(*) begin
    case(_zz_106)
      2'b00 : begin
        _zz_sums_1_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_11 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_11 = {1'd0, _zz__zz_sums_1_11};
      end
      default : begin
        _zz_sums_1_11 = modulus_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_22[3 : 2])
      2'b00 : begin
        _zz_sums_1_12 = 50'h0;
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

  assign _zz_sums_1_13 = {_zz__zz_sums_1_13,_zz__zz_sums_1_13_3};
  assign _zz_23 = _zz_21[7 : 4];
  always @(*) begin
    case(_zz_107)
      2'b00 : begin
        _zz_sums_1_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_14 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_14 = {1'd0, _zz__zz_sums_1_14};
      end
      default : begin
        _zz_sums_1_14 = modulus_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_23[3 : 2])
      2'b00 : begin
        _zz_sums_1_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_15 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_15 = {1'd0, _zz__zz_sums_1_15};
      end
      default : begin
        _zz_sums_1_15 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_16 = {_zz__zz_sums_1_16,_zz__zz_sums_1_16_7};
  assign _zz_24 = quotient[15 : 8];
  assign _zz_25 = _zz_24[3:0];
  always @(*) begin
    case(_zz_108)
      2'b00 : begin
        _zz_sums_1_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_17 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_17 = {1'd0, _zz__zz_sums_1_17};
      end
      default : begin
        _zz_sums_1_17 = modulus_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_25[3 : 2])
      2'b00 : begin
        _zz_sums_1_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_18 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_18 = {1'd0, _zz__zz_sums_1_18};
      end
      default : begin
        _zz_sums_1_18 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_sums_1_19 = {_zz__zz_sums_1_19,_zz__zz_sums_1_19_3};
  assign _zz_26 = _zz_24[7 : 4];
  always @(*) begin
    case(_zz_109)
      2'b00 : begin
        _zz_sums_1_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_20 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_20 = {1'd0, _zz__zz_sums_1_20};
      end
      default : begin
        _zz_sums_1_20 = modulus_1_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_26[3 : 2])
      2'b00 : begin
        _zz_sums_1_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_1_21 = {2'd0, modulus_1_once};
      end
      2'b10 : begin
        _zz_sums_1_21 = {1'd0, _zz__zz_sums_1_21};
      end
      default : begin
        _zz_sums_1_21 = modulus_1_thrice;
      end
    endcase
  end

  assign _zz_27 = digits[15:0];
  assign _zz_28 = _zz_27[7:0];
  assign _zz_29 = _zz_28[3:0];
  always @(*) begin
    case(_zz_110)
      2'b00 : begin
        _zz_sums_2 = 50'h0;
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
    case(_zz_29[3 : 2])
      2'b00 : begin
        _zz_sums_2_1 = 50'h0;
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
  assign _zz_30 = _zz_28[7 : 4];
  always @(*) begin
    case(_zz_111)
      2'b00 : begin
        _zz_sums_2_3 = 50'h0;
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
    case(_zz_30[3 : 2])
      2'b00 : begin
        _zz_sums_2_4 = 50'h0;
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

  assign _zz_sums_2_5 = {_zz__zz_sums_2_5,_zz__zz_sums_2_5_7};
  assign _zz_31 = _zz_27[15 : 8];
  assign _zz_32 = _zz_31[3:0];
  always @(*) begin
    case(_zz_112)
      2'b00 : begin
        _zz_sums_2_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_6 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_6 = {1'd0, _zz__zz_sums_2_6};
      end
      default : begin
        _zz_sums_2_6 = factor_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_32[3 : 2])
      2'b00 : begin
        _zz_sums_2_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_7 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_7 = {1'd0, _zz__zz_sums_2_7};
      end
      default : begin
        _zz_sums_2_7 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_8 = {_zz__zz_sums_2_8,_zz__zz_sums_2_8_3};
  assign _zz_33 = _zz_31[7 : 4];
  always @(*) begin
    case(_zz_113)
      2'b00 : begin
        _zz_sums_2_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_9 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_9 = {1'd0, _zz__zz_sums_2_9};
      end
      default : begin
        _zz_sums_2_9 = factor_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_33[3 : 2])
      2'b00 : begin
        _zz_sums_2_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_10 = {2'd0, factor_2_once};
      end
      2'b10 : begin
        _zz_sums_2_10 = {1'd0, _zz__zz_sums_2_10};
      end
      default : begin
        _zz_sums_2_10 = factor_2_thrice;
      end
    endcase
  end

  assign _zz_34 = quotient[7:0];
  assign _zz_35 = _zz_34[3:0];
  always @(*) begin
    case(_zz_114)
      2'b00 : begin
        _zz_sums_2_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_11 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_11 = {1'd0, _zz__zz_sums_2_11};
      end
      default : begin
        _zz_sums_2_11 = modulus_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_35[3 : 2])
      2'b00 : begin
        _zz_sums_2_12 = 50'h0;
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

  assign _zz_sums_2_13 = {_zz__zz_sums_2_13,_zz__zz_sums_2_13_3};
  assign _zz_36 = _zz_34[7 : 4];
  always @(*) begin
    case(_zz_115)
      2'b00 : begin
        _zz_sums_2_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_14 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_14 = {1'd0, _zz__zz_sums_2_14};
      end
      default : begin
        _zz_sums_2_14 = modulus_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_36[3 : 2])
      2'b00 : begin
        _zz_sums_2_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_15 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_15 = {1'd0, _zz__zz_sums_2_15};
      end
      default : begin
        _zz_sums_2_15 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_16 = {_zz__zz_sums_2_16,_zz__zz_sums_2_16_7};
  assign _zz_37 = quotient[15 : 8];
  assign _zz_38 = _zz_37[3:0];
  always @(*) begin
    case(_zz_116)
      2'b00 : begin
        _zz_sums_2_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_17 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_17 = {1'd0, _zz__zz_sums_2_17};
      end
      default : begin
        _zz_sums_2_17 = modulus_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_38[3 : 2])
      2'b00 : begin
        _zz_sums_2_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_18 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_18 = {1'd0, _zz__zz_sums_2_18};
      end
      default : begin
        _zz_sums_2_18 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_sums_2_19 = {_zz__zz_sums_2_19,_zz__zz_sums_2_19_3};
  assign _zz_39 = _zz_37[7 : 4];
  always @(*) begin
    case(_zz_117)
      2'b00 : begin
        _zz_sums_2_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_20 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_20 = {1'd0, _zz__zz_sums_2_20};
      end
      default : begin
        _zz_sums_2_20 = modulus_2_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_39[3 : 2])
      2'b00 : begin
        _zz_sums_2_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_2_21 = {2'd0, modulus_2_once};
      end
      2'b10 : begin
        _zz_sums_2_21 = {1'd0, _zz__zz_sums_2_21};
      end
      default : begin
        _zz_sums_2_21 = modulus_2_thrice;
      end
    endcase
  end

  assign _zz_40 = digits[15:0];
  assign _zz_41 = _zz_40[7:0];
  assign _zz_42 = _zz_41[3:0];
  always @(*) begin
    case(_zz_118)
      2'b00 : begin
        _zz_sums_3 = 50'h0;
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
    case(_zz_42[3 : 2])
      2'b00 : begin
        _zz_sums_3_1 = 50'h0;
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
  assign _zz_43 = _zz_41[7 : 4];
  always @(*) begin
    case(_zz_119)
      2'b00 : begin
        _zz_sums_3_3 = 50'h0;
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
    case(_zz_43[3 : 2])
      2'b00 : begin
        _zz_sums_3_4 = 50'h0;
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

  assign _zz_sums_3_5 = {_zz__zz_sums_3_5,_zz__zz_sums_3_5_7};
  assign _zz_44 = _zz_40[15 : 8];
  assign _zz_45 = _zz_44[3:0];
  always @(*) begin
    case(_zz_120)
      2'b00 : begin
        _zz_sums_3_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_6 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_6 = {1'd0, _zz__zz_sums_3_6};
      end
      default : begin
        _zz_sums_3_6 = factor_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_45[3 : 2])
      2'b00 : begin
        _zz_sums_3_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_7 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_7 = {1'd0, _zz__zz_sums_3_7};
      end
      default : begin
        _zz_sums_3_7 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_8 = {_zz__zz_sums_3_8,_zz__zz_sums_3_8_3};
  assign _zz_46 = _zz_44[7 : 4];
  always @(*) begin
    case(_zz_121)
      2'b00 : begin
        _zz_sums_3_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_9 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_9 = {1'd0, _zz__zz_sums_3_9};
      end
      default : begin
        _zz_sums_3_9 = factor_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_46[3 : 2])
      2'b00 : begin
        _zz_sums_3_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_10 = {2'd0, factor_3_once};
      end
      2'b10 : begin
        _zz_sums_3_10 = {1'd0, _zz__zz_sums_3_10};
      end
      default : begin
        _zz_sums_3_10 = factor_3_thrice;
      end
    endcase
  end

  assign _zz_47 = quotient[7:0];
  assign _zz_48 = _zz_47[3:0];
  always @(*) begin
    case(_zz_122)
      2'b00 : begin
        _zz_sums_3_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_11 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_11 = {1'd0, _zz__zz_sums_3_11};
      end
      default : begin
        _zz_sums_3_11 = modulus_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_48[3 : 2])
      2'b00 : begin
        _zz_sums_3_12 = 50'h0;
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

  assign _zz_sums_3_13 = {_zz__zz_sums_3_13,_zz__zz_sums_3_13_3};
  assign _zz_49 = _zz_47[7 : 4];
  always @(*) begin
    case(_zz_123)
      2'b00 : begin
        _zz_sums_3_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_14 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_14 = {1'd0, _zz__zz_sums_3_14};
      end
      default : begin
        _zz_sums_3_14 = modulus_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_49[3 : 2])
      2'b00 : begin
        _zz_sums_3_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_15 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_15 = {1'd0, _zz__zz_sums_3_15};
      end
      default : begin
        _zz_sums_3_15 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_16 = {_zz__zz_sums_3_16,_zz__zz_sums_3_16_7};
  assign _zz_50 = quotient[15 : 8];
  assign _zz_51 = _zz_50[3:0];
  always @(*) begin
    case(_zz_124)
      2'b00 : begin
        _zz_sums_3_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_17 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_17 = {1'd0, _zz__zz_sums_3_17};
      end
      default : begin
        _zz_sums_3_17 = modulus_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_51[3 : 2])
      2'b00 : begin
        _zz_sums_3_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_18 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_18 = {1'd0, _zz__zz_sums_3_18};
      end
      default : begin
        _zz_sums_3_18 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_sums_3_19 = {_zz__zz_sums_3_19,_zz__zz_sums_3_19_3};
  assign _zz_52 = _zz_50[7 : 4];
  always @(*) begin
    case(_zz_125)
      2'b00 : begin
        _zz_sums_3_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_20 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_20 = {1'd0, _zz__zz_sums_3_20};
      end
      default : begin
        _zz_sums_3_20 = modulus_3_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_52[3 : 2])
      2'b00 : begin
        _zz_sums_3_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_3_21 = {2'd0, modulus_3_once};
      end
      2'b10 : begin
        _zz_sums_3_21 = {1'd0, _zz__zz_sums_3_21};
      end
      default : begin
        _zz_sums_3_21 = modulus_3_thrice;
      end
    endcase
  end

  assign _zz_53 = digits[15:0];
  assign _zz_54 = _zz_53[7:0];
  assign _zz_55 = _zz_54[3:0];
  always @(*) begin
    case(_zz_126)
      2'b00 : begin
        _zz_sums_4 = 50'h0;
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
    case(_zz_55[3 : 2])
      2'b00 : begin
        _zz_sums_4_1 = 50'h0;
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
  assign _zz_56 = _zz_54[7 : 4];
  always @(*) begin
    case(_zz_127)
      2'b00 : begin
        _zz_sums_4_3 = 50'h0;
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
    case(_zz_56[3 : 2])
      2'b00 : begin
        _zz_sums_4_4 = 50'h0;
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

  assign _zz_sums_4_5 = {_zz__zz_sums_4_5,_zz__zz_sums_4_5_7};
  assign _zz_57 = _zz_53[15 : 8];
  assign _zz_58 = _zz_57[3:0];
  always @(*) begin
    case(_zz_128)
      2'b00 : begin
        _zz_sums_4_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_6 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_6 = {1'd0, _zz__zz_sums_4_6};
      end
      default : begin
        _zz_sums_4_6 = factor_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_58[3 : 2])
      2'b00 : begin
        _zz_sums_4_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_7 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_7 = {1'd0, _zz__zz_sums_4_7};
      end
      default : begin
        _zz_sums_4_7 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_8 = {_zz__zz_sums_4_8,_zz__zz_sums_4_8_3};
  assign _zz_59 = _zz_57[7 : 4];
  always @(*) begin
    case(_zz_129)
      2'b00 : begin
        _zz_sums_4_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_9 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_9 = {1'd0, _zz__zz_sums_4_9};
      end
      default : begin
        _zz_sums_4_9 = factor_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_59[3 : 2])
      2'b00 : begin
        _zz_sums_4_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_10 = {2'd0, factor_4_once};
      end
      2'b10 : begin
        _zz_sums_4_10 = {1'd0, _zz__zz_sums_4_10};
      end
      default : begin
        _zz_sums_4_10 = factor_4_thrice;
      end
    endcase
  end

  assign _zz_60 = quotient[7:0];
  assign _zz_61 = _zz_60[3:0];
  always @(*) begin
    case(_zz_130)
      2'b00 : begin
        _zz_sums_4_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_11 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_11 = {1'd0, _zz__zz_sums_4_11};
      end
      default : begin
        _zz_sums_4_11 = modulus_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_61[3 : 2])
      2'b00 : begin
        _zz_sums_4_12 = 50'h0;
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

  assign _zz_sums_4_13 = {_zz__zz_sums_4_13,_zz__zz_sums_4_13_3};
  assign _zz_62 = _zz_60[7 : 4];
  always @(*) begin
    case(_zz_131)
      2'b00 : begin
        _zz_sums_4_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_14 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_14 = {1'd0, _zz__zz_sums_4_14};
      end
      default : begin
        _zz_sums_4_14 = modulus_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_62[3 : 2])
      2'b00 : begin
        _zz_sums_4_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_15 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_15 = {1'd0, _zz__zz_sums_4_15};
      end
      default : begin
        _zz_sums_4_15 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_16 = {_zz__zz_sums_4_16,_zz__zz_sums_4_16_7};
  assign _zz_63 = quotient[15 : 8];
  assign _zz_64 = _zz_63[3:0];
  always @(*) begin
    case(_zz_132)
      2'b00 : begin
        _zz_sums_4_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_17 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_17 = {1'd0, _zz__zz_sums_4_17};
      end
      default : begin
        _zz_sums_4_17 = modulus_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_64[3 : 2])
      2'b00 : begin
        _zz_sums_4_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_18 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_18 = {1'd0, _zz__zz_sums_4_18};
      end
      default : begin
        _zz_sums_4_18 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_sums_4_19 = {_zz__zz_sums_4_19,_zz__zz_sums_4_19_3};
  assign _zz_65 = _zz_63[7 : 4];
  always @(*) begin
    case(_zz_133)
      2'b00 : begin
        _zz_sums_4_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_20 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_20 = {1'd0, _zz__zz_sums_4_20};
      end
      default : begin
        _zz_sums_4_20 = modulus_4_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_65[3 : 2])
      2'b00 : begin
        _zz_sums_4_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_4_21 = {2'd0, modulus_4_once};
      end
      2'b10 : begin
        _zz_sums_4_21 = {1'd0, _zz__zz_sums_4_21};
      end
      default : begin
        _zz_sums_4_21 = modulus_4_thrice;
      end
    endcase
  end

  assign _zz_66 = digits[15:0];
  assign _zz_67 = _zz_66[7:0];
  assign _zz_68 = _zz_67[3:0];
  always @(*) begin
    case(_zz_134)
      2'b00 : begin
        _zz_sums_5 = 50'h0;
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
    case(_zz_68[3 : 2])
      2'b00 : begin
        _zz_sums_5_1 = 50'h0;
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
  assign _zz_69 = _zz_67[7 : 4];
  always @(*) begin
    case(_zz_135)
      2'b00 : begin
        _zz_sums_5_3 = 50'h0;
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
    case(_zz_69[3 : 2])
      2'b00 : begin
        _zz_sums_5_4 = 50'h0;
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

  assign _zz_sums_5_5 = {_zz__zz_sums_5_5,_zz__zz_sums_5_5_7};
  assign _zz_70 = _zz_66[15 : 8];
  assign _zz_71 = _zz_70[3:0];
  always @(*) begin
    case(_zz_136)
      2'b00 : begin
        _zz_sums_5_6 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_6 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_6 = {1'd0, _zz__zz_sums_5_6};
      end
      default : begin
        _zz_sums_5_6 = factor_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_71[3 : 2])
      2'b00 : begin
        _zz_sums_5_7 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_7 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_7 = {1'd0, _zz__zz_sums_5_7};
      end
      default : begin
        _zz_sums_5_7 = factor_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_8 = {_zz__zz_sums_5_8,_zz__zz_sums_5_8_3};
  assign _zz_72 = _zz_70[7 : 4];
  always @(*) begin
    case(_zz_137)
      2'b00 : begin
        _zz_sums_5_9 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_9 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_9 = {1'd0, _zz__zz_sums_5_9};
      end
      default : begin
        _zz_sums_5_9 = factor_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_72[3 : 2])
      2'b00 : begin
        _zz_sums_5_10 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_10 = {2'd0, factor_5_once};
      end
      2'b10 : begin
        _zz_sums_5_10 = {1'd0, _zz__zz_sums_5_10};
      end
      default : begin
        _zz_sums_5_10 = factor_5_thrice;
      end
    endcase
  end

  assign _zz_73 = quotient[7:0];
  assign _zz_74 = _zz_73[3:0];
  always @(*) begin
    case(_zz_138)
      2'b00 : begin
        _zz_sums_5_11 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_11 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_11 = {1'd0, _zz__zz_sums_5_11};
      end
      default : begin
        _zz_sums_5_11 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_74[3 : 2])
      2'b00 : begin
        _zz_sums_5_12 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_12 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_12 = {1'd0, _zz__zz_sums_5_12};
      end
      default : begin
        _zz_sums_5_12 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_13 = {_zz__zz_sums_5_13,_zz__zz_sums_5_13_3};
  assign _zz_75 = _zz_73[7 : 4];
  always @(*) begin
    case(_zz_139)
      2'b00 : begin
        _zz_sums_5_14 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_14 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_14 = {1'd0, _zz__zz_sums_5_14};
      end
      default : begin
        _zz_sums_5_14 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_75[3 : 2])
      2'b00 : begin
        _zz_sums_5_15 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_15 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_15 = {1'd0, _zz__zz_sums_5_15};
      end
      default : begin
        _zz_sums_5_15 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_16 = {_zz__zz_sums_5_16,_zz__zz_sums_5_16_7};
  assign _zz_76 = quotient[15 : 8];
  assign _zz_77 = _zz_76[3:0];
  always @(*) begin
    case(_zz_140)
      2'b00 : begin
        _zz_sums_5_17 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_17 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_17 = {1'd0, _zz__zz_sums_5_17};
      end
      default : begin
        _zz_sums_5_17 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_77[3 : 2])
      2'b00 : begin
        _zz_sums_5_18 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_18 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_18 = {1'd0, _zz__zz_sums_5_18};
      end
      default : begin
        _zz_sums_5_18 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_sums_5_19 = {_zz__zz_sums_5_19,_zz__zz_sums_5_19_3};
  assign _zz_78 = _zz_76[7 : 4];
  always @(*) begin
    case(_zz_141)
      2'b00 : begin
        _zz_sums_5_20 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_20 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_20 = {1'd0, _zz__zz_sums_5_20};
      end
      default : begin
        _zz_sums_5_20 = modulus_5_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_78[3 : 2])
      2'b00 : begin
        _zz_sums_5_21 = 50'h0;
      end
      2'b01 : begin
        _zz_sums_5_21 = {2'd0, modulus_5_once};
      end
      2'b10 : begin
        _zz_sums_5_21 = {1'd0, _zz__zz_sums_5_21};
      end
      default : begin
        _zz_sums_5_21 = modulus_5_thrice;
      end
    endcase
  end

  assign _zz_79 = blocks_0[31:0];
  assign _zz_80 = _zz_79[15:0];
  assign _zz_81 = _zz_80[7:0];
  assign _zz_82 = _zz_81[3:0];
  always @(*) begin
    case(_zz_142)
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

  always @(*) begin
    case(_zz_82[3 : 2])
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

  assign _zz_quotient_2 = {_zz__zz_quotient_2,_zz__zz_quotient_2_3};
  assign _zz_83 = _zz_81[7 : 4];
  always @(*) begin
    case(_zz_143)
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

  always @(*) begin
    case(_zz_83[3 : 2])
      2'b00 : begin
        _zz_quotient_4 = 34'h0;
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
  assign _zz_84 = _zz_80[15 : 8];
  assign _zz_85 = _zz_84[3:0];
  always @(*) begin
    case(_zz_144)
      2'b00 : begin
        _zz_quotient_6 = 34'h0;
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
    case(_zz_85[3 : 2])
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

  assign _zz_quotient_8 = {_zz__zz_quotient_8,_zz__zz_quotient_8_3};
  assign _zz_86 = _zz_84[7 : 4];
  always @(*) begin
    case(_zz_145)
      2'b00 : begin
        _zz_quotient_9 = 34'h0;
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
    case(_zz_86[3 : 2])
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

  assign _zz_quotient_11 = {_zz__zz_quotient_11,_zz__zz_quotient_11_11};
  assign _zz_87 = _zz_79[31 : 16];
  assign _zz_88 = _zz_87[7:0];
  assign _zz_89 = _zz_88[3:0];
  always @(*) begin
    case(_zz_146)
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

  always @(*) begin
    case(_zz_89[3 : 2])
      2'b00 : begin
        _zz_quotient_13 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_13 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_13 = {1'd0, _zz__zz_quotient_13};
      end
      default : begin
        _zz_quotient_13 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_14 = {_zz__zz_quotient_14,_zz__zz_quotient_14_3};
  assign _zz_90 = _zz_88[7 : 4];
  always @(*) begin
    case(_zz_147)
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

  always @(*) begin
    case(_zz_90[3 : 2])
      2'b00 : begin
        _zz_quotient_16 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_16 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_16 = {1'd0, _zz__zz_quotient_16};
      end
      default : begin
        _zz_quotient_16 = negatedInverse_thrice;
      end
    endcase
  end

  assign _zz_quotient_17 = {_zz__zz_quotient_17,_zz__zz_quotient_17_7};
  assign _zz_91 = _zz_87[15 : 8];
  assign _zz_92 = _zz_91[3:0];
  always @(*) begin
    case(_zz_148)
      2'b00 : begin
        _zz_quotient_18 = 34'h0;
      end
      2'b01 : begin
        _zz_quotient_18 = {2'd0, negatedInverse_once};
      end
      2'b10 : begin
        _zz_quotient_18 = {1'd0, _zz__zz_quotient_18};
      end
      default : begin
        _zz_quotient_18 = negatedInverse_thrice;
      end
    endcase
  end

  always @(*) begin
    case(_zz_92[3 : 2])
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

  assign _zz_quotient_20 = {_zz__zz_quotient_20,_zz__zz_quotient_20_3};
  assign _zz_93 = _zz_91[7 : 4];
  always @(*) begin
    case(_zz_149)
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

  always @(*) begin
    case(_zz_93[3 : 2])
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
    end
    if((! io_active)) begin
      factor_0_once <= _zz_factor_0_once_3[47 : 0];
      factor_0_thrice <= _zz_factor_0_once_3[97 : 48];
      factor_1_once <= _zz_factor_1_once_1[47 : 0];
      factor_1_thrice <= _zz_factor_1_once_1[97 : 48];
      factor_2_once <= _zz_factor_2_once_1[47 : 0];
      factor_2_thrice <= _zz_factor_2_once_1[97 : 48];
      factor_3_once <= _zz_factor_3_once_1[47 : 0];
      factor_3_thrice <= _zz_factor_3_once_1[97 : 48];
      factor_4_once <= _zz_factor_4_once_1[47 : 0];
      factor_4_thrice <= _zz_factor_4_once_1[97 : 48];
      factor_5_once <= _zz_factor_5_once_1[47 : 0];
      factor_5_thrice <= _zz_factor_5_once_1[97 : 48];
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
    end
    if((! io_active)) begin
      modulus_0_once <= _zz_modulus_0_once_3[47 : 0];
      modulus_0_thrice <= _zz_modulus_0_once_3[97 : 48];
      modulus_1_once <= _zz_modulus_1_once_1[47 : 0];
      modulus_1_thrice <= _zz_modulus_1_once_1[97 : 48];
      modulus_2_once <= _zz_modulus_2_once_1[47 : 0];
      modulus_2_thrice <= _zz_modulus_2_once_1[97 : 48];
      modulus_3_once <= _zz_modulus_3_once_1[47 : 0];
      modulus_3_thrice <= _zz_modulus_3_once_1[97 : 48];
      modulus_4_once <= _zz_modulus_4_once_1[47 : 0];
      modulus_4_thrice <= _zz_modulus_4_once_1[97 : 48];
      modulus_5_once <= _zz_modulus_5_once_1[47 : 0];
      modulus_5_thrice <= _zz_modulus_5_once_1[97 : 48];
    end
    if(io_start) begin
      negatedInverse_once <= _zz_negatedInverse_once;
      negatedInverse_thrice <= {_zz_negatedInverse_thrice,_zz_negatedInverse_once[0]};
    end
    if((! io_active)) begin
      negatedInverse_once <= _zz_negatedInverse_once_1[31 : 0];
      negatedInverse_thrice <= _zz_negatedInverse_once_1[65 : 32];
    end
    firstStep <= io_start;
    sums_0 <= ({1'b0,_zz_sums_0_22} + _zz_sums_0_47);
    sums_1 <= ({1'b0,_zz_sums_1_22} + _zz_sums_1_47);
    sums_2 <= ({1'b0,_zz_sums_2_22} + _zz_sums_2_47);
    sums_3 <= ({1'b0,_zz_sums_3_22} + _zz_sums_3_47);
    sums_4 <= ({1'b0,_zz_sums_4_22} + _zz_sums_4_47);
    sums_5 <= ({1'b0,_zz_sums_5_22} + _zz_sums_5_47);
    digits <= (io_start ? io_a : _zz_digits);
    quotient <= _zz_quotient_23[31 : 16];
    if(((io_start || firstStep) || (! io_active))) begin
      quotient <= 16'h0;
    end
    if((! io_active)) begin
      digits <= 256'h0;
      sums_0 <= 66'h0;
      sums_1 <= 66'h0;
      sums_2 <= 66'h0;
      sums_3 <= 66'h0;
      sums_4 <= 66'h0;
      sums_5 <= 66'h0;
    end
  end


endmodule
