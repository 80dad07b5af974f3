`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_wide_Preloaded



module ecc19_wide_Preloaded (
  input  wire          io_transfer_request_valid,
  input  wire          io_transfer_request_payload_write,
  input  wire [17:0]   io_transfer_request_payload_address,
  input  wire [31:0]   io_transfer_request_payload_data,
  input  wire          io_transfer_request_payload_partial,
  output wire          io_transfer_response_valid,
  output wire          io_transfer_response_payload_error,
  output wire [31:0]   io_transfer_response_payload_data,
  output wire          io_interrupt,
  input  wire          reset,
  input  wire          clk
);

  wire       [15:0]   script_position;
  wire                core_io_transfer_response_valid;
  wire                core_io_transfer_response_payload_error;
  wire       [31:0]   core_io_transfer_response_payload_data;
  wire                core_io_interrupt;
  wire                core_io_probe_valid;
  wire       [4:0]    core_io_probe_register;
  wire       [527:0]  core_io_probe_value;
  wire       [31:0]   core_io_probe_cycle;
  wire       [31:0]   script_limb;
  wire       [17:0]   _zz_address;
  wire       [15:0]   _zz_position;
  wire       [13:0]   _zz_position_1;
  wire       [31:0]   _zz_io_transfer_response_payload_data;
  wire       [0:0]    _zz_io_transfer_response_payload_data_1;
  reg                 loading;
  reg        [15:0]   position;
  reg        [13:0]   remaining;
  reg        [17:0]   address;
  wire                own_write;
  wire       [17:0]   own_address;
  wire       [31:0]   own_data;
  wire                own_partial;
  wire                answered;
  reg                 answered_regNext;
  reg                 ownIsReady;
  reg                 hostWaits;
  reg                 _zz_io_transfer_request_valid;
  reg                 _zz_io_transfer_request_payload_write;
  reg        [17:0]   _zz_io_transfer_request_payload_address;
  reg        [31:0]   _zz_io_transfer_request_payload_data;
  reg                 _zz_io_transfer_request_payload_partial;
  wire                reads;
  reg                 showsOutline;
  reg                 countsImages;

  assign _zz_address = script_limb[17:0];
  assign _zz_position_1 = ((! loading) ? _zz_io_transfer_request_payload_address[15 : 2] : 14'h0);
  assign _zz_position = {2'd0, _zz_position_1};
  assign _zz_io_transfer_response_payload_data_1 = countsImages;
  assign _zz_io_transfer_response_payload_data = {31'd0, _zz_io_transfer_response_payload_data_1};
  ecc19_wide_Core core (
    .io_transfer_request_valid           (_zz_io_transfer_request_valid                ), //i
    .io_transfer_request_payload_write   (_zz_io_transfer_request_payload_write        ), //i
    .io_transfer_request_payload_address (_zz_io_transfer_request_payload_address[17:0]), //i
    .io_transfer_request_payload_data    (_zz_io_transfer_request_payload_data[31:0]   ), //i
    .io_transfer_request_payload_partial (_zz_io_transfer_request_payload_partial      ), //i
    .io_transfer_response_valid          (core_io_transfer_response_valid              ), //o
    .io_transfer_response_payload_error  (core_io_transfer_response_payload_error      ), //o
    .io_transfer_response_payload_data   (core_io_transfer_response_payload_data[31:0] ), //o
    .io_interrupt                        (core_io_interrupt                            ), //o
    .io_probe_valid                      (core_io_probe_valid                          ), //o
    .io_probe_register                   (core_io_probe_register[4:0]                  ), //o
    .io_probe_value                      (core_io_probe_value[527:0]                   ), //o
    .io_probe_cycle                      (core_io_probe_cycle[31:0]                    ), //o
    .clk                                 (clk                                          ), //i
    .reset                               (reset                                        )  //i
  );
  ecc19_wide_Script script (
    .clk      (clk                  ), //i
    .position (script_position[15:0]), //i
    .limb     (script_limb[31:0]    )  //o
  );
  assign own_write = (remaining != 14'h0);
  assign own_address = (own_write ? address : 18'h00024);
  assign own_data = script_limb;
  assign own_partial = 1'b0;
  assign answered = (loading && core_io_transfer_response_valid);
  assign reads = ((! _zz_io_transfer_request_payload_write) && (_zz_io_transfer_request_payload_address[1 : 0] == 2'b00));
  assign script_position = (position + _zz_position);
  assign io_transfer_response_valid = (core_io_transfer_response_valid && (! loading));
  assign io_transfer_response_payload_error = (core_io_transfer_response_payload_error && (! showsOutline));
  assign io_transfer_response_payload_data = ((core_io_transfer_response_payload_data | (showsOutline ? script_limb : 32'h0)) | _zz_io_transfer_response_payload_data);
  assign io_interrupt = core_io_interrupt;
  always @(posedge clk) begin
    if(reset) begin
      loading <= 1'b1;
      position <= 16'h0;
      remaining <= 14'h0;
      answered_regNext <= 1'b1;
      ownIsReady <= 1'b0;
      hostWaits <= 1'b0;
      _zz_io_transfer_request_valid <= 1'b0;
    end else begin
      if(answered) begin
        if(own_write) begin
          position <= (position + 16'h0001);
          remaining <= (remaining - 14'h0001);
        end else begin
          if((! core_io_transfer_response_payload_data[0])) begin
            position <= (position + 16'h0001);
            remaining <= script_limb[31 : 18];
            loading <= (script_limb != 32'h0);
          end
        end
      end
      answered_regNext <= answered;
      ownIsReady <= answered_regNext;
      if(io_transfer_request_valid) begin
        hostWaits <= 1'b1;
      end
      if((! loading)) begin
        hostWaits <= 1'b0;
      end
      _zz_io_transfer_request_valid <= (loading ? ownIsReady : (hostWaits || io_transfer_request_valid));
    end
  end

  always @(posedge clk) begin
    if(answered) begin
      if(own_write) begin
        address <= (address + 18'h00004);
      end else begin
        if((! core_io_transfer_response_payload_data[0])) begin
          address <= _zz_address;
        end
      end
    end
    _zz_io_transfer_request_payload_write <= (loading ? own_write : io_transfer_request_payload_write);
    _zz_io_transfer_request_payload_address <= (loading ? own_address : io_transfer_request_payload_address);
    _zz_io_transfer_request_payload_data <= (loading ? own_data : io_transfer_request_payload_data);
    _zz_io_transfer_request_payload_partial <= (loading ? own_partial : io_transfer_request_payload_partial);
    showsOutline <= (reads && (_zz_io_transfer_request_payload_address[17 : 16] == 2'b01));
    countsImages <= (reads && (_zz_io_transfer_request_payload_address == 18'h0001c));
  end


endmodule
