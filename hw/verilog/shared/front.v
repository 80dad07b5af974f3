`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : ecc19_shared_Front



module ecc19_shared_Front (
  input  wire          io_transfer_request_valid,
  input  wire          io_transfer_request_payload_write,
  input  wire [17:0]   io_transfer_request_payload_address,
  input  wire [31:0]   io_transfer_request_payload_data,
  input  wire          io_transfer_request_payload_partial,
  output wire          io_transfer_response_valid,
  output wire          io_transfer_response_payload_error,
  output wire [31:0]   io_transfer_response_payload_data,
  output wire          io_interrupt,
  input  wire          io_jobs_valid,
  output wire          io_jobs_ready,
  input  wire          io_jobs_payload_last,
  input  wire [31:0]   io_jobs_payload_fragment,
  output wire          io_results_valid,
  input  wire          io_results_ready,
  output wire          io_results_payload_last,
  output wire [31:0]   io_results_payload_fragment,
  input  wire [4:0]    cores,
  input  wire [4:0]    limbs,
  output wire [15:0]   port_selected,
  output wire          port_request_write,
  output wire [17:0]   port_request_address,
  output wire [31:0]   port_request_data,
  output wire          port_request_partial,
  input  wire          port_response_valid,
  input  wire          port_response_payload_error,
  input  wire [31:0]   port_response_payload_data,
  input  wire [15:0]   port_interrupts,
  input  wire          clk,
  input  wire          reset
);

  wire                dispatcher_io_transfer_request_payload_write;
  wire       [17:0]   dispatcher_io_transfer_request_payload_address;
  wire       [31:0]   dispatcher_io_transfer_request_payload_data;
  wire                dispatcher_io_transfer_request_payload_partial;
  wire                dispatcher_io_fromStreams;
  wire       [10:0]   writer_io_wish_first;
  wire       [10:0]   writer_io_wish_count;
  wire                writer_io_wish_isMalformed;
  wire       [22:0]   wishes_spinal_port1;
  wire                dispatcher_io_transfer_response_valid;
  wire                dispatcher_io_transfer_response_payload_error;
  wire       [31:0]   dispatcher_io_transfer_response_payload_data;
  wire       [15:0]   dispatcher_io_port_selected;
  wire                dispatcher_io_port_request_write;
  wire       [17:0]   dispatcher_io_port_request_address;
  wire       [31:0]   dispatcher_io_port_request_data;
  wire                dispatcher_io_port_request_partial;
  wire       [3:0]    dispatcher_io_ring_oldest;
  wire       [3:0]    dispatcher_io_ring_next;
  wire                dispatcher_io_ring_hasJob;
  wire                dispatcher_io_ring_hasRoom;
  wire                dispatcher_io_ring_streams;
  wire                dispatcher_io_interrupt;
  wire                reader_io_jobs_ready;
  wire                reader_io_accesses_request_valid;
  wire                reader_io_accesses_request_payload_write;
  wire       [17:0]   reader_io_accesses_request_payload_address;
  wire       [31:0]   reader_io_accesses_request_payload_data;
  wire                reader_io_accesses_request_payload_partial;
  wire                reader_io_wish_valid;
  wire       [10:0]   reader_io_wish_payload_first;
  wire       [10:0]   reader_io_wish_payload_count;
  wire                reader_io_wish_payload_isMalformed;
  wire                reader_io_reading;
  wire                writer_io_results_valid;
  wire                writer_io_results_payload_last;
  wire       [31:0]   writer_io_results_payload_fragment;
  wire                writer_io_accesses_request_valid;
  wire                writer_io_accesses_request_payload_write;
  wire       [17:0]   writer_io_accesses_request_payload_address;
  wire       [31:0]   writer_io_accesses_request_payload_data;
  wire                writer_io_accesses_request_payload_partial;
  wire       [22:0]   _zz_wishes_port;
  wire       [2:0]    _zz_wanting_ohFirst_masked;
  wire       [17:0]   _zz__zz_io_transfer_request_payload_write;
  wire       [0:0]    _zz__zz_io_transfer_request_payload_write_1;
  wire       [17:0]   _zz__zz_io_transfer_request_payload_write_2;
  wire       [0:0]    _zz__zz_io_transfer_request_payload_write_3;
  wire       [22:0]   _zz_io_wish_first;
  wire                host_request_valid;
  wire                host_request_payload_write;
  wire       [17:0]   host_request_payload_address;
  wire       [31:0]   host_request_payload_data;
  wire                host_request_payload_partial;
  wire                host_response_valid;
  wire                host_response_payload_error;
  wire       [31:0]   host_response_payload_data;
  reg                 _zz_host_request_valid;
  reg                 host_request_valid_regNext;
  wire       [2:0]    wanting;
  reg        [2:0]    served;
  wire                chooses;
  wire       [2:0]    wanting_ohFirst_input;
  wire       [2:0]    wanting_ohFirst_masked;
  wire       [2:0]    wanting_ohFirst_value;
  reg                 _zz_io_transfer_request_valid;
  wire                _zz_io_transfer_response_takeWhen_valid;
  wire                _zz_io_transfer_response_takeWhen_valid_1;
  wire                _zz_io_transfer_response_takeWhen_valid_2;
  wire       [51:0]   _zz_io_transfer_request_payload_write;
  wire                io_transfer_response_takeWhen_valid;
  wire                io_transfer_response_takeWhen_payload_error;
  wire       [31:0]   io_transfer_response_takeWhen_payload_data;
  wire                io_transfer_response_takeWhen_valid_1;
  wire                io_transfer_response_takeWhen_payload_error_1;
  wire       [31:0]   io_transfer_response_takeWhen_payload_data_1;
  wire                io_transfer_response_takeWhen_valid_2;
  wire                io_transfer_response_takeWhen_payload_error_2;
  wire       [31:0]   io_transfer_response_takeWhen_payload_data_2;
  (* ram_style = "distributed" *) reg [22:0] wishes [0:15];

  assign _zz_wanting_ohFirst_masked = (wanting_ohFirst_input - 3'b001);
  assign _zz_wishes_port = {reader_io_wish_payload_isMalformed,{reader_io_wish_payload_count,reader_io_wish_payload_first}};
  assign _zz__zz_io_transfer_request_payload_write = host_request_payload_address;
  assign _zz__zz_io_transfer_request_payload_write_1 = host_request_payload_write;
  assign _zz__zz_io_transfer_request_payload_write_2 = reader_io_accesses_request_payload_address;
  assign _zz__zz_io_transfer_request_payload_write_3 = reader_io_accesses_request_payload_write;
  always @(posedge clk) begin
    if(reader_io_wish_valid) begin
      wishes[dispatcher_io_ring_next] <= _zz_wishes_port;
    end
  end

  assign wishes_spinal_port1 = wishes[dispatcher_io_ring_oldest];
  ecc19_shared_Dispatcher dispatcher (
    .io_cores                            (cores[4:0]                                          ), //i
    .io_transfer_request_valid           (_zz_io_transfer_request_valid                       ), //i
    .io_transfer_request_payload_write   (dispatcher_io_transfer_request_payload_write        ), //i
    .io_transfer_request_payload_address (dispatcher_io_transfer_request_payload_address[17:0]), //i
    .io_transfer_request_payload_data    (dispatcher_io_transfer_request_payload_data[31:0]   ), //i
    .io_transfer_request_payload_partial (dispatcher_io_transfer_request_payload_partial      ), //i
    .io_transfer_response_valid          (dispatcher_io_transfer_response_valid               ), //o
    .io_transfer_response_payload_error  (dispatcher_io_transfer_response_payload_error       ), //o
    .io_transfer_response_payload_data   (dispatcher_io_transfer_response_payload_data[31:0]  ), //o
    .io_fromStreams                      (dispatcher_io_fromStreams                           ), //i
    .io_reading                          (reader_io_reading                                   ), //i
    .io_port_selected                    (dispatcher_io_port_selected[15:0]                   ), //o
    .io_port_request_write               (dispatcher_io_port_request_write                    ), //o
    .io_port_request_address             (dispatcher_io_port_request_address[17:0]            ), //o
    .io_port_request_data                (dispatcher_io_port_request_data[31:0]               ), //o
    .io_port_request_partial             (dispatcher_io_port_request_partial                  ), //o
    .io_port_response_valid              (port_response_valid                                 ), //i
    .io_port_response_payload_error      (port_response_payload_error                         ), //i
    .io_port_response_payload_data       (port_response_payload_data[31:0]                    ), //i
    .io_port_interrupts                  (port_interrupts[15:0]                               ), //i
    .io_ring_oldest                      (dispatcher_io_ring_oldest[3:0]                      ), //o
    .io_ring_next                        (dispatcher_io_ring_next[3:0]                        ), //o
    .io_ring_hasJob                      (dispatcher_io_ring_hasJob                           ), //o
    .io_ring_hasRoom                     (dispatcher_io_ring_hasRoom                          ), //o
    .io_ring_streams                     (dispatcher_io_ring_streams                          ), //o
    .io_interrupt                        (dispatcher_io_interrupt                             ), //o
    .clk                                 (clk                                                 ), //i
    .reset                               (reset                                               )  //i
  );
  ecc19_shared_JobReader reader (
    .io_jobs_valid                       (io_jobs_valid                                     ), //i
    .io_jobs_ready                       (reader_io_jobs_ready                              ), //o
    .io_jobs_payload_last                (io_jobs_payload_last                              ), //i
    .io_jobs_payload_fragment            (io_jobs_payload_fragment[31:0]                    ), //i
    .io_ring_oldest                      (dispatcher_io_ring_oldest[3:0]                    ), //i
    .io_ring_next                        (dispatcher_io_ring_next[3:0]                      ), //i
    .io_ring_hasJob                      (dispatcher_io_ring_hasJob                         ), //i
    .io_ring_hasRoom                     (dispatcher_io_ring_hasRoom                        ), //i
    .io_ring_streams                     (dispatcher_io_ring_streams                        ), //i
    .io_limbs                            (limbs[4:0]                                        ), //i
    .io_accesses_request_valid           (reader_io_accesses_request_valid                  ), //o
    .io_accesses_request_payload_write   (reader_io_accesses_request_payload_write          ), //o
    .io_accesses_request_payload_address (reader_io_accesses_request_payload_address[17:0]  ), //o
    .io_accesses_request_payload_data    (reader_io_accesses_request_payload_data[31:0]     ), //o
    .io_accesses_request_payload_partial (reader_io_accesses_request_payload_partial        ), //o
    .io_accesses_response_valid          (io_transfer_response_takeWhen_valid_1             ), //i
    .io_accesses_response_payload_error  (io_transfer_response_takeWhen_payload_error_1     ), //i
    .io_accesses_response_payload_data   (io_transfer_response_takeWhen_payload_data_1[31:0]), //i
    .io_wish_valid                       (reader_io_wish_valid                              ), //o
    .io_wish_payload_first               (reader_io_wish_payload_first[10:0]                ), //o
    .io_wish_payload_count               (reader_io_wish_payload_count[10:0]                ), //o
    .io_wish_payload_isMalformed         (reader_io_wish_payload_isMalformed                ), //o
    .io_yields                           (host_request_valid_regNext                        ), //i
    .io_reading                          (reader_io_reading                                 ), //o
    .clk                                 (clk                                               ), //i
    .reset                               (reset                                             )  //i
  );
  ecc19_shared_ResultWriter writer (
    .io_results_valid                    (writer_io_results_valid                           ), //o
    .io_results_ready                    (io_results_ready                                  ), //i
    .io_results_payload_last             (writer_io_results_payload_last                    ), //o
    .io_results_payload_fragment         (writer_io_results_payload_fragment[31:0]          ), //o
    .io_ring_oldest                      (dispatcher_io_ring_oldest[3:0]                    ), //i
    .io_ring_next                        (dispatcher_io_ring_next[3:0]                      ), //i
    .io_ring_hasJob                      (dispatcher_io_ring_hasJob                         ), //i
    .io_ring_hasRoom                     (dispatcher_io_ring_hasRoom                        ), //i
    .io_ring_streams                     (dispatcher_io_ring_streams                        ), //i
    .io_limbs                            (limbs[4:0]                                        ), //i
    .io_accesses_request_valid           (writer_io_accesses_request_valid                  ), //o
    .io_accesses_request_payload_write   (writer_io_accesses_request_payload_write          ), //o
    .io_accesses_request_payload_address (writer_io_accesses_request_payload_address[17:0]  ), //o
    .io_accesses_request_payload_data    (writer_io_accesses_request_payload_data[31:0]     ), //o
    .io_accesses_request_payload_partial (writer_io_accesses_request_payload_partial        ), //o
    .io_accesses_response_valid          (io_transfer_response_takeWhen_valid_2             ), //i
    .io_accesses_response_payload_error  (io_transfer_response_takeWhen_payload_error_2     ), //i
    .io_accesses_response_payload_data   (io_transfer_response_takeWhen_payload_data_2[31:0]), //i
    .io_wish_first                       (writer_io_wish_first[10:0]                        ), //i
    .io_wish_count                       (writer_io_wish_count[10:0]                        ), //i
    .io_wish_isMalformed                 (writer_io_wish_isMalformed                        ), //i
    .clk                                 (clk                                               ), //i
    .reset                               (reset                                             )  //i
  );
  assign port_selected = dispatcher_io_port_selected;
  assign port_request_write = dispatcher_io_port_request_write;
  assign port_request_address = dispatcher_io_port_request_address;
  assign port_request_data = dispatcher_io_port_request_data;
  assign port_request_partial = dispatcher_io_port_request_partial;
  assign io_interrupt = dispatcher_io_interrupt;
  assign io_jobs_ready = reader_io_jobs_ready;
  assign io_results_valid = writer_io_results_valid;
  assign io_results_payload_last = writer_io_results_payload_last;
  assign io_results_payload_fragment = writer_io_results_payload_fragment;
  assign _zz_io_wish_first = wishes_spinal_port1;
  assign writer_io_wish_first = _zz_io_wish_first[10 : 0];
  assign writer_io_wish_count = _zz_io_wish_first[21 : 11];
  assign writer_io_wish_isMalformed = _zz_io_wish_first[22];
  assign host_request_valid = (io_transfer_request_valid || _zz_host_request_valid);
  assign host_request_payload_write = io_transfer_request_payload_write;
  assign host_request_payload_address = io_transfer_request_payload_address;
  assign host_request_payload_data = io_transfer_request_payload_data;
  assign host_request_payload_partial = io_transfer_request_payload_partial;
  assign io_transfer_response_valid = host_response_valid;
  assign io_transfer_response_payload_error = host_response_payload_error;
  assign io_transfer_response_payload_data = host_response_payload_data;
  assign wanting = {writer_io_accesses_request_valid,{reader_io_accesses_request_valid,host_request_valid}};
  assign chooses = (served == 3'b000);
  assign wanting_ohFirst_input = wanting;
  assign wanting_ohFirst_masked = (wanting_ohFirst_input & (~ _zz_wanting_ohFirst_masked));
  assign wanting_ohFirst_value = wanting_ohFirst_masked;
  assign _zz_io_transfer_response_takeWhen_valid = served[0];
  assign _zz_io_transfer_response_takeWhen_valid_1 = served[1];
  assign _zz_io_transfer_response_takeWhen_valid_2 = served[2];
  assign _zz_io_transfer_request_payload_write = (((_zz_io_transfer_response_takeWhen_valid ? {host_request_payload_partial,{host_request_payload_data,{_zz__zz_io_transfer_request_payload_write,_zz__zz_io_transfer_request_payload_write_1}}} : 52'h0) | (_zz_io_transfer_response_takeWhen_valid_1 ? {reader_io_accesses_request_payload_partial,{reader_io_accesses_request_payload_data,{_zz__zz_io_transfer_request_payload_write_2,_zz__zz_io_transfer_request_payload_write_3}}} : 52'h0)) | (_zz_io_transfer_response_takeWhen_valid_2 ? {writer_io_accesses_request_payload_partial,{writer_io_accesses_request_payload_data,{writer_io_accesses_request_payload_address,writer_io_accesses_request_payload_write}}} : 52'h0));
  assign dispatcher_io_transfer_request_payload_write = _zz_io_transfer_request_payload_write[0];
  assign dispatcher_io_transfer_request_payload_address = _zz_io_transfer_request_payload_write[18 : 1];
  assign dispatcher_io_transfer_request_payload_data = _zz_io_transfer_request_payload_write[50 : 19];
  assign dispatcher_io_transfer_request_payload_partial = _zz_io_transfer_request_payload_write[51];
  assign dispatcher_io_fromStreams = (! served[0]);
  assign io_transfer_response_takeWhen_valid = (dispatcher_io_transfer_response_valid && _zz_io_transfer_response_takeWhen_valid);
  assign io_transfer_response_takeWhen_payload_error = dispatcher_io_transfer_response_payload_error;
  assign io_transfer_response_takeWhen_payload_data = dispatcher_io_transfer_response_payload_data;
  assign host_response_valid = io_transfer_response_takeWhen_valid;
  assign host_response_payload_error = io_transfer_response_takeWhen_payload_error;
  assign host_response_payload_data = io_transfer_response_takeWhen_payload_data;
  assign io_transfer_response_takeWhen_valid_1 = (dispatcher_io_transfer_response_valid && _zz_io_transfer_response_takeWhen_valid_1);
  assign io_transfer_response_takeWhen_payload_error_1 = dispatcher_io_transfer_response_payload_error;
  assign io_transfer_response_takeWhen_payload_data_1 = dispatcher_io_transfer_response_payload_data;
  assign io_transfer_response_takeWhen_valid_2 = (dispatcher_io_transfer_response_valid && _zz_io_transfer_response_takeWhen_valid_2);
  assign io_transfer_response_takeWhen_payload_error_2 = dispatcher_io_transfer_response_payload_error;
  assign io_transfer_response_takeWhen_payload_data_2 = dispatcher_io_transfer_response_payload_data;
  always @(posedge clk) begin
    if(reset) begin
      _zz_host_request_valid <= 1'b0;
      host_request_valid_regNext <= 1'b0;
      served <= 3'b000;
      _zz_io_transfer_request_valid <= 1'b0;
    end else begin
      _zz_host_request_valid <= (host_request_valid && (! host_response_valid));
      host_request_valid_regNext <= host_request_valid;
      if(chooses) begin
        served <= wanting_ohFirst_value;
      end
      if(dispatcher_io_transfer_response_valid) begin
        served <= 3'b000;
      end
      _zz_io_transfer_request_valid <= (chooses && (|wanting));
    end
  end


endmodule

module ecc19_shared_ResultWriter (
  output reg           io_results_valid,
  input  wire          io_results_ready,
  output reg           io_results_payload_last,
  output reg  [31:0]   io_results_payload_fragment,
  input  wire [3:0]    io_ring_oldest,
  input  wire [3:0]    io_ring_next,
  input  wire          io_ring_hasJob,
  input  wire          io_ring_hasRoom,
  input  wire          io_ring_streams,
  input  wire [4:0]    io_limbs,
  output wire          io_accesses_request_valid,
  output wire          io_accesses_request_payload_write,
  output reg  [17:0]   io_accesses_request_payload_address,
  output wire [31:0]   io_accesses_request_payload_data,
  output wire          io_accesses_request_payload_partial,
  input  wire          io_accesses_response_valid,
  input  wire          io_accesses_response_payload_error,
  input  wire [31:0]   io_accesses_response_payload_data,
  input  wire [10:0]   io_wish_first,
  input  wire [10:0]   io_wish_count,
  input  wire          io_wish_isMalformed,
  input  wire          clk,
  input  wire          reset
);
  localparam Step_1_registers_0_0 = 4'd0;
  localparam Step_1_registers_1_0 = 4'd1;
  localparam Step_1_Limb = 4'd2;
  localparam Step_1_registers_2_0 = 4'd3;
  localparam Step_1_registers_3_0 = 4'd4;
  localparam Step_1_registers_4_0 = 4'd5;
  localparam Step_1_registers_5_0 = 4'd6;
  localparam Step_1_registers_6_0 = 4'd7;
  localparam Step_1_Cut = 4'd8;

  wire       [17:0]   _zz_io_accesses_request_payload_address;
  wire       [16:0]   _zz_io_accesses_request_payload_address_1;
  wire       [4:0]    _zz_when;
  wire       [4:0]    _zz_when_1;
  wire       [31:0]   _zz_cause;
  wire       [31:0]   _zz_io_results_payload_fragment;
  wire       [3:0]    _zz_io_results_payload_fragment_1;
  reg        [3:0]    step_2;
  reg        [10:0]   cursor_word;
  reg        [4:0]    cursor_limb;
  reg        [10:0]   wordsLeft;
  reg                 isMalformed;
  reg        [3:0]    cause;
  reg        [3:0]    rest;
  wire                io_results_fire;
  wire       [3:0]    _zz_step;
  wire       [3:0]    _zz_step_1;
  `ifndef SYNTHESIS
  reg [103:0] step_2_string;
  reg [103:0] _zz_step_string;
  reg [103:0] _zz_step_1_string;
  `endif


  assign _zz_io_accesses_request_payload_address_1 = {{cursor_word[9 : 0],cursor_limb},2'b00};
  assign _zz_io_accesses_request_payload_address = {1'd0, _zz_io_accesses_request_payload_address_1};
  assign _zz_when = (cursor_limb + 5'h01);
  assign _zz_when_1 = (cursor_limb + 5'h01);
  assign _zz_cause = io_accesses_response_payload_data;
  assign _zz_io_results_payload_fragment_1 = cause;
  assign _zz_io_results_payload_fragment = {28'd0, _zz_io_results_payload_fragment_1};
  `ifndef SYNTHESIS
  always @(*) begin
    case(step_2)
      Step_1_registers_0_0 : step_2_string = "registers_0_0";
      Step_1_registers_1_0 : step_2_string = "registers_1_0";
      Step_1_Limb : step_2_string = "Limb         ";
      Step_1_registers_2_0 : step_2_string = "registers_2_0";
      Step_1_registers_3_0 : step_2_string = "registers_3_0";
      Step_1_registers_4_0 : step_2_string = "registers_4_0";
      Step_1_registers_5_0 : step_2_string = "registers_5_0";
      Step_1_registers_6_0 : step_2_string = "registers_6_0";
      Step_1_Cut : step_2_string = "Cut          ";
      default : step_2_string = "?????????????";
    endcase
  end
  always @(*) begin
    case(_zz_step)
      Step_1_registers_0_0 : _zz_step_string = "registers_0_0";
      Step_1_registers_1_0 : _zz_step_string = "registers_1_0";
      Step_1_Limb : _zz_step_string = "Limb         ";
      Step_1_registers_2_0 : _zz_step_string = "registers_2_0";
      Step_1_registers_3_0 : _zz_step_string = "registers_3_0";
      Step_1_registers_4_0 : _zz_step_string = "registers_4_0";
      Step_1_registers_5_0 : _zz_step_string = "registers_5_0";
      Step_1_registers_6_0 : _zz_step_string = "registers_6_0";
      Step_1_Cut : _zz_step_string = "Cut          ";
      default : _zz_step_string = "?????????????";
    endcase
  end
  always @(*) begin
    case(_zz_step_1)
      Step_1_registers_0_0 : _zz_step_1_string = "registers_0_0";
      Step_1_registers_1_0 : _zz_step_1_string = "registers_1_0";
      Step_1_Limb : _zz_step_1_string = "Limb         ";
      Step_1_registers_2_0 : _zz_step_1_string = "registers_2_0";
      Step_1_registers_3_0 : _zz_step_1_string = "registers_3_0";
      Step_1_registers_4_0 : _zz_step_1_string = "registers_4_0";
      Step_1_registers_5_0 : _zz_step_1_string = "registers_5_0";
      Step_1_registers_6_0 : _zz_step_1_string = "registers_6_0";
      Step_1_Cut : _zz_step_1_string = "Cut          ";
      default : _zz_step_1_string = "?????????????";
    endcase
  end
  `endif

  assign io_accesses_request_valid = ((((io_ring_streams && io_ring_hasJob) && (! io_results_valid)) && (! (|(step_2 == Step_1_Cut)))) && (! ((|(step_2 == Step_1_registers_0_0)) && (rest != 4'b0000))));
  assign io_accesses_request_payload_write = (|(step_2 == Step_1_registers_6_0));
  assign io_accesses_request_payload_partial = 1'b0;
  assign io_accesses_request_payload_data = 32'h00000005;
  always @(*) begin
    io_accesses_request_payload_address = (18'h20000 | _zz_io_accesses_request_payload_address);
    if((|(step_2 == Step_1_registers_0_0))) begin
      io_accesses_request_payload_address = 18'h00024;
    end
    if((|(step_2 == Step_1_registers_1_0))) begin
      io_accesses_request_payload_address = 18'h0007c;
    end
    if((|(step_2 == Step_1_registers_2_0))) begin
      io_accesses_request_payload_address = 18'h00034;
    end
    if((|(step_2 == Step_1_registers_3_0))) begin
      io_accesses_request_payload_address = 18'h0003c;
    end
    if((|(step_2 == Step_1_registers_4_0))) begin
      io_accesses_request_payload_address = 18'h00040;
    end
    if((|(step_2 == Step_1_registers_5_0))) begin
      io_accesses_request_payload_address = 18'h00038;
    end
    if((|(step_2 == Step_1_registers_6_0))) begin
      io_accesses_request_payload_address = 18'h00020;
    end
  end

  assign io_results_fire = (io_results_valid && io_results_ready);
  assign _zz_step = ((wordsLeft == 11'h0) ? Step_1_registers_2_0 : Step_1_Limb);
  assign _zz_step_1 = ((|{(step_2 == Step_1_registers_1_0),(step_2 == Step_1_registers_0_0)}) ? Step_1_registers_0_0 : Step_1_Cut);
  always @(posedge clk) begin
    if(reset) begin
      step_2 <= Step_1_registers_0_0;
      rest <= 4'b0000;
      io_results_valid <= 1'b0;
    end else begin
      if(((rest != 4'b0000) || (io_accesses_response_valid && (|(step_2 == Step_1_registers_0_0))))) begin
        rest <= (rest + 4'b0001);
      end
      if(io_results_fire) begin
        io_results_valid <= 1'b0;
      end
      if(io_accesses_response_valid) begin
        if((|{(step_2 == Step_1_registers_4_0),{(step_2 == Step_1_registers_3_0),{(step_2 == Step_1_registers_2_0),{(step_2 == Step_1_Limb),(step_2 == Step_1_registers_1_0)}}}})) begin
          io_results_valid <= 1'b1;
        end
        if((|(step_2 == Step_1_registers_2_0))) begin
          step_2 <= Step_1_registers_3_0;
        end
        if((|(step_2 == Step_1_registers_3_0))) begin
          step_2 <= Step_1_registers_4_0;
        end
        if((|(step_2 == Step_1_registers_4_0))) begin
          step_2 <= Step_1_registers_5_0;
        end
        if((|(step_2 == Step_1_registers_5_0))) begin
          step_2 <= Step_1_registers_6_0;
        end
        if(((|(step_2 == Step_1_registers_0_0)) && io_accesses_response_payload_data[3])) begin
          step_2 <= Step_1_registers_1_0;
        end
        if((|(step_2 == Step_1_registers_1_0))) begin
          step_2 <= _zz_step;
        end
        if((|(step_2 == Step_1_Limb))) begin
          if((_zz_when_1 == io_limbs)) begin
            if((wordsLeft == 11'h001)) begin
              step_2 <= Step_1_registers_2_0;
            end
          end
        end
        if((|(step_2 == Step_1_registers_6_0))) begin
          io_results_valid <= 1'b1;
          step_2 <= Step_1_registers_0_0;
        end
      end
      if((! io_ring_streams)) begin
        step_2 <= _zz_step_1;
      end
      if(((|(step_2 == Step_1_Cut)) && (! io_results_valid))) begin
        io_results_valid <= 1'b1;
        step_2 <= Step_1_registers_0_0;
      end
    end
  end

  always @(posedge clk) begin
    if(io_results_fire) begin
      io_results_payload_fragment <= 32'h0;
    end
    if(io_accesses_response_valid) begin
      if((|{(step_2 == Step_1_registers_4_0),{(step_2 == Step_1_registers_3_0),{(step_2 == Step_1_registers_2_0),{(step_2 == Step_1_Limb),(step_2 == Step_1_registers_1_0)}}}})) begin
        io_results_payload_fragment <= io_accesses_response_payload_data;
        io_results_payload_last <= 1'b0;
      end
      if(((|(step_2 == Step_1_registers_0_0)) && io_accesses_response_payload_data[3])) begin
        cursor_word <= io_wish_first;
        cursor_limb <= 5'h0;
        wordsLeft <= ((! io_wish_isMalformed) ? io_wish_count : 11'h0);
        isMalformed <= io_wish_isMalformed;
      end
      if((|(step_2 == Step_1_Limb))) begin
        if((_zz_when == io_limbs)) begin
          cursor_word <= (cursor_word + 11'h001);
          cursor_limb <= 5'h0;
        end else begin
          cursor_limb <= (cursor_limb + 5'h01);
        end
        if((io_accesses_response_payload_error || cursor_word[10])) begin
          isMalformed <= 1'b1;
        end
        if((_zz_when_1 == io_limbs)) begin
          wordsLeft <= (wordsLeft - 11'h001);
        end
      end
      if((|(step_2 == Step_1_registers_5_0))) begin
        cause <= _zz_cause[3:0];
      end
      if((|(step_2 == Step_1_registers_6_0))) begin
        io_results_payload_fragment <= (isMalformed ? 32'h00000100 : _zz_io_results_payload_fragment);
        io_results_payload_last <= 1'b1;
      end
    end
    if(((|(step_2 == Step_1_Cut)) && (! io_results_valid))) begin
      io_results_payload_fragment <= 32'h00000101;
      io_results_payload_last <= 1'b1;
    end
  end


endmodule

module ecc19_shared_JobReader (
  input  wire          io_jobs_valid,
  output wire          io_jobs_ready,
  input  wire          io_jobs_payload_last,
  input  wire [31:0]   io_jobs_payload_fragment,
  input  wire [3:0]    io_ring_oldest,
  input  wire [3:0]    io_ring_next,
  input  wire          io_ring_hasJob,
  input  wire          io_ring_hasRoom,
  input  wire          io_ring_streams,
  input  wire [4:0]    io_limbs,
  output wire          io_accesses_request_valid,
  output wire          io_accesses_request_payload_write,
  output reg  [17:0]   io_accesses_request_payload_address,
  output reg  [31:0]   io_accesses_request_payload_data,
  output wire          io_accesses_request_payload_partial,
  input  wire          io_accesses_response_valid,
  input  wire          io_accesses_response_payload_error,
  input  wire [31:0]   io_accesses_response_payload_data,
  output wire          io_wish_valid,
  output reg  [10:0]   io_wish_payload_first,
  output reg  [10:0]   io_wish_payload_count,
  output reg           io_wish_payload_isMalformed,
  input  wire          io_yields,
  output wire          io_reading,
  input  wire          clk,
  input  wire          reset
);
  localparam Step_Tag = 4'd0;
  localparam Step_Entry = 4'd1;
  localparam Step_Budget = 4'd2;
  localparam Step_Outputs = 4'd3;
  localparam Step_Address = 4'd4;
  localparam Step_Limb = 4'd5;
  localparam Step_Spoil = 4'd6;
  localparam Step_Start = 4'd7;
  localparam Step_Discard = 4'd8;

  wire       [17:0]   _zz_io_accesses_request_payload_address;
  wire       [16:0]   _zz_io_accesses_request_payload_address_1;
  wire       [4:0]    _zz_mayEnd;
  wire                _zz_isWrong;
  wire       [0:0]    _zz_isWrong_1;
  wire       [0:0]    _zz_isWrong_2;
  wire       [3:0]    _zz_isWrong_3;
  wire       [31:0]   _zz_isWrong_4;
  wire       [31:0]   _zz_cursor_word;
  wire       [4:0]    _zz_when;
  reg        [3:0]    step_2;
  reg                 beat_valid;
  wire                beat_ready;
  reg                 beat_payload_last;
  reg        [31:0]   beat_payload_fragment;
  wire                isOver;
  wire                io_jobs_fire;
  wire                beat_fire;
  reg        [10:0]   cursor_word;
  reg        [4:0]    cursor_limb;
  wire       [31:0]   _zz_halves_0;
  wire       [15:0]   halves_0;
  wire       [15:0]   halves_1;
  wire                mayEnd;
  wire                isWrong;
  wire                isMalformed;
  reg        [3:0]    next_1;
  wire       [3:0]    _zz_next;
  wire       [3:0]    _zz_next_1;
  wire       [3:0]    _zz_next_2;
  wire       [3:0]    _zz_step;
  `ifndef SYNTHESIS
  reg [55:0] step_2_string;
  reg [55:0] next_1_string;
  reg [55:0] _zz_next_string;
  reg [55:0] _zz_next_1_string;
  reg [55:0] _zz_next_2_string;
  reg [55:0] _zz_step_string;
  `endif


  assign _zz_io_accesses_request_payload_address_1 = {{cursor_word[9 : 0],cursor_limb},2'b00};
  assign _zz_io_accesses_request_payload_address = {1'd0, _zz_io_accesses_request_payload_address_1};
  assign _zz_mayEnd = (cursor_limb + 5'h01);
  assign _zz_isWrong_4 = beat_payload_fragment;
  assign _zz_cursor_word = beat_payload_fragment;
  assign _zz_when = (cursor_limb + 5'h01);
  assign _zz_isWrong = (step_2 == Step_Outputs);
  assign _zz_isWrong_1 = (|halves_1[15 : 11]);
  assign _zz_isWrong_2 = (|halves_0[15 : 11]);
  assign _zz_isWrong_3 = Step_Address;
  `ifndef SYNTHESIS
  always @(*) begin
    case(step_2)
      Step_Tag : step_2_string = "Tag    ";
      Step_Entry : step_2_string = "Entry  ";
      Step_Budget : step_2_string = "Budget ";
      Step_Outputs : step_2_string = "Outputs";
      Step_Address : step_2_string = "Address";
      Step_Limb : step_2_string = "Limb   ";
      Step_Spoil : step_2_string = "Spoil  ";
      Step_Start : step_2_string = "Start  ";
      Step_Discard : step_2_string = "Discard";
      default : step_2_string = "???????";
    endcase
  end
  always @(*) begin
    case(next_1)
      Step_Tag : next_1_string = "Tag    ";
      Step_Entry : next_1_string = "Entry  ";
      Step_Budget : next_1_string = "Budget ";
      Step_Outputs : next_1_string = "Outputs";
      Step_Address : next_1_string = "Address";
      Step_Limb : next_1_string = "Limb   ";
      Step_Spoil : next_1_string = "Spoil  ";
      Step_Start : next_1_string = "Start  ";
      Step_Discard : next_1_string = "Discard";
      default : next_1_string = "???????";
    endcase
  end
  always @(*) begin
    case(_zz_next)
      Step_Tag : _zz_next_string = "Tag    ";
      Step_Entry : _zz_next_string = "Entry  ";
      Step_Budget : _zz_next_string = "Budget ";
      Step_Outputs : _zz_next_string = "Outputs";
      Step_Address : _zz_next_string = "Address";
      Step_Limb : _zz_next_string = "Limb   ";
      Step_Spoil : _zz_next_string = "Spoil  ";
      Step_Start : _zz_next_string = "Start  ";
      Step_Discard : _zz_next_string = "Discard";
      default : _zz_next_string = "???????";
    endcase
  end
  always @(*) begin
    case(_zz_next_1)
      Step_Tag : _zz_next_1_string = "Tag    ";
      Step_Entry : _zz_next_1_string = "Entry  ";
      Step_Budget : _zz_next_1_string = "Budget ";
      Step_Outputs : _zz_next_1_string = "Outputs";
      Step_Address : _zz_next_1_string = "Address";
      Step_Limb : _zz_next_1_string = "Limb   ";
      Step_Spoil : _zz_next_1_string = "Spoil  ";
      Step_Start : _zz_next_1_string = "Start  ";
      Step_Discard : _zz_next_1_string = "Discard";
      default : _zz_next_1_string = "???????";
    endcase
  end
  always @(*) begin
    case(_zz_next_2)
      Step_Tag : _zz_next_2_string = "Tag    ";
      Step_Entry : _zz_next_2_string = "Entry  ";
      Step_Budget : _zz_next_2_string = "Budget ";
      Step_Outputs : _zz_next_2_string = "Outputs";
      Step_Address : _zz_next_2_string = "Address";
      Step_Limb : _zz_next_2_string = "Limb   ";
      Step_Spoil : _zz_next_2_string = "Spoil  ";
      Step_Start : _zz_next_2_string = "Start  ";
      Step_Discard : _zz_next_2_string = "Discard";
      default : _zz_next_2_string = "???????";
    endcase
  end
  always @(*) begin
    case(_zz_step)
      Step_Tag : _zz_step_string = "Tag    ";
      Step_Entry : _zz_step_string = "Entry  ";
      Step_Budget : _zz_step_string = "Budget ";
      Step_Outputs : _zz_step_string = "Outputs";
      Step_Address : _zz_step_string = "Address";
      Step_Limb : _zz_step_string = "Limb   ";
      Step_Spoil : _zz_step_string = "Spoil  ";
      Step_Start : _zz_step_string = "Start  ";
      Step_Discard : _zz_step_string = "Discard";
      default : _zz_step_string = "???????";
    endcase
  end
  `endif

  assign isOver = (|{(step_2 == Step_Start),(step_2 == Step_Spoil)});
  assign io_jobs_fire = (io_jobs_valid && io_jobs_ready);
  assign beat_fire = (beat_valid && beat_ready);
  assign io_jobs_ready = ((! beat_valid) && ((|(step_2 == Step_Tag)) ? ((io_ring_streams && io_ring_hasRoom) && (! io_yields)) : (! isOver)));
  assign io_reading = ((! (|(step_2 == Step_Discard))) && (beat_valid || (! (|(step_2 == Step_Tag)))));
  assign io_accesses_request_valid = (io_ring_streams && (isOver || (beat_valid && (|{(step_2 == Step_Limb),{(step_2 == Step_Budget),{(step_2 == Step_Entry),(step_2 == Step_Tag)}}}))));
  assign io_accesses_request_payload_write = 1'b1;
  assign io_accesses_request_payload_partial = 1'b0;
  always @(*) begin
    io_accesses_request_payload_address = (18'h20000 | _zz_io_accesses_request_payload_address);
    if((|(step_2 == Step_Tag))) begin
      io_accesses_request_payload_address = 18'h0007c;
    end
    if((|{(step_2 == Step_Spoil),(step_2 == Step_Entry)})) begin
      io_accesses_request_payload_address = 18'h0002c;
    end
    if((|(step_2 == Step_Budget))) begin
      io_accesses_request_payload_address = 18'h00030;
    end
    if((|(step_2 == Step_Start))) begin
      io_accesses_request_payload_address = 18'h00020;
    end
  end

  always @(*) begin
    io_accesses_request_payload_data = beat_payload_fragment;
    if((|(step_2 == Step_Spoil))) begin
      io_accesses_request_payload_data = 32'h00003fff;
    end
    if((|(step_2 == Step_Start))) begin
      io_accesses_request_payload_data = 32'h00000003;
    end
  end

  assign _zz_halves_0 = beat_payload_fragment;
  assign halves_0 = _zz_halves_0[15 : 0];
  assign halves_1 = _zz_halves_0[31 : 16];
  assign mayEnd = ((|(step_2 == Step_Outputs)) || ((|(step_2 == Step_Limb)) && (_zz_mayEnd == io_limbs)));
  assign isWrong = (((((io_accesses_response_valid && io_accesses_response_payload_error) || (beat_payload_last && (! mayEnd))) || ((|_zz_isWrong) && (|{_zz_isWrong_1,_zz_isWrong_2}))) || ((|(step_2 == _zz_isWrong_3)) && (|_zz_isWrong_4[31 : 11]))) || ((|(step_2 == Step_Limb)) && cursor_word[10]));
  assign isMalformed = (isWrong || (io_wish_payload_isMalformed && (! (|(step_2 == Step_Tag)))));
  assign beat_ready = ((io_accesses_response_valid && (! isOver)) || (|{(step_2 == Step_Discard),{(step_2 == Step_Address),(step_2 == Step_Outputs)}}));
  always @(*) begin
    next_1 = step_2;
    if(beat_fire) begin
      if((|(step_2 == Step_Tag))) begin
        next_1 = Step_Entry;
      end
      if((|(step_2 == Step_Entry))) begin
        next_1 = Step_Budget;
      end
      if((|(step_2 == Step_Budget))) begin
        next_1 = Step_Outputs;
      end
      if((|(step_2 == Step_Address))) begin
        next_1 = Step_Limb;
      end
      if(mayEnd) begin
        next_1 = Step_Address;
      end
      if(beat_payload_last) begin
        next_1 = _zz_next_1;
      end
    end
    if((io_accesses_response_valid && isOver)) begin
      next_1 = _zz_next_2;
    end
  end

  assign _zz_next = (isMalformed ? Step_Spoil : Step_Start);
  assign _zz_next_1 = ((|(step_2 == Step_Discard)) ? Step_Tag : _zz_next);
  assign _zz_next_2 = ((|(step_2 == Step_Spoil)) ? Step_Start : Step_Tag);
  assign io_wish_valid = (io_accesses_response_valid && (|(step_2 == Step_Start)));
  assign _zz_step = ((isOver || (beat_fire && beat_payload_last)) ? Step_Tag : Step_Discard);
  always @(posedge clk) begin
    if(reset) begin
      step_2 <= Step_Tag;
      beat_valid <= 1'b0;
    end else begin
      if(io_jobs_fire) begin
        beat_valid <= 1'b1;
      end
      if(beat_fire) begin
        beat_valid <= 1'b0;
      end
      step_2 <= next_1;
      if(((! io_ring_streams) && io_reading)) begin
        step_2 <= _zz_step;
      end
    end
  end

  always @(posedge clk) begin
    if(io_jobs_fire) begin
      beat_payload_last <= io_jobs_payload_last;
      beat_payload_fragment <= io_jobs_payload_fragment;
    end
    if(beat_fire) begin
      beat_payload_fragment <= 32'h0;
    end
    if(beat_fire) begin
      io_wish_payload_isMalformed <= isMalformed;
      if((|(step_2 == Step_Outputs))) begin
        io_wish_payload_first <= halves_0[10:0];
        io_wish_payload_count <= halves_1[10:0];
      end
      if((|(step_2 == Step_Address))) begin
        cursor_word <= _zz_cursor_word[10:0];
        cursor_limb <= 5'h0;
      end
      if((|(step_2 == Step_Limb))) begin
        if((_zz_when == io_limbs)) begin
          cursor_word <= (cursor_word + 11'h001);
          cursor_limb <= 5'h0;
        end else begin
          cursor_limb <= (cursor_limb + 5'h01);
        end
      end
    end
  end


endmodule

module ecc19_shared_Dispatcher (
  input  wire [4:0]    io_cores,
  input  wire          io_transfer_request_valid,
  input  wire          io_transfer_request_payload_write,
  input  wire [17:0]   io_transfer_request_payload_address,
  input  wire [31:0]   io_transfer_request_payload_data,
  input  wire          io_transfer_request_payload_partial,
  output wire          io_transfer_response_valid,
  output wire          io_transfer_response_payload_error,
  output reg  [31:0]   io_transfer_response_payload_data,
  input  wire          io_fromStreams,
  input  wire          io_reading,
  output wire [15:0]   io_port_selected,
  output reg           io_port_request_write,
  output reg  [17:0]   io_port_request_address,
  output reg  [31:0]   io_port_request_data,
  output reg           io_port_request_partial,
  input  wire          io_port_response_valid,
  input  wire          io_port_response_payload_error,
  input  wire [31:0]   io_port_response_payload_data,
  input  wire [15:0]   io_port_interrupts,
  output reg  [3:0]    io_ring_oldest,
  output reg  [3:0]    io_ring_next,
  output wire          io_ring_hasJob,
  output wire          io_ring_hasRoom,
  output wire          io_ring_streams,
  output wire          io_interrupt,
  input  wire          clk,
  input  wire          reset
);

  wire       [31:0]   tags_spinal_port0;
  wire       [17:0]   _zz_reachesAll;
  wire       [7:0]    _zz_contents_2_1;
  wire       [15:0]   _zz_selected;
  wire       [31:0]   _zz__zz_io_transfer_response_payload_data;
  wire       [31:0]   _zz__zz_io_transfer_response_payload_data_1;
  wire       [31:0]   _zz__zz_io_transfer_response_payload_data_2;
  wire                _zz_tags_port;
  wire       [31:0]   _zz_queue;
  wire       [4:0]    _zz_io_ring_next;
  wire       [4:0]    _zz_io_ring_next_1;
  wire       [1:0]    _zz_io_ring_next_2;
  wire       [3:0]    _zz_io_ring_next_3;
  wire       [4:0]    _zz_io_ring_oldest;
  wire       [4:0]    _zz_io_ring_oldest_1;
  wire       [1:0]    _zz_io_ring_oldest_2;
  wire       [3:0]    _zz_io_ring_oldest_3;
  reg        [1:0]    queue;
  reg        [4:0]    jobs;
  wire                isOpen;
  reg                 filling;
  wire                isPartway;
  reg                 oldestIsDone;
  wire                wellFormed;
  wire                reads;
  wire                writes;
  wire                stops;
  wire                ownsQueue;
  wire                mayFill;
  wire                submits;
  wire                fills;
  wire                tagsJob;
  wire                releases;
  wire                opens;
  wire                closes;
  wire                readsStatus;
  wire                reachesAll;
  wire       [4:0]    contents_0_1;
  wire       [1:0]    contents_1_1;
  wire       [8:0]    contents_2_1;
  wire       [31:0]   contents_3_1;
  wire                readsOwn;
  wire                reachesOldest;
  wire       [15:0]   selected;
  reg        [15:0]   _zz_io_port_selected;
  wire                passesOn;
  wire                isReady;
  reg                 passedOn;
  reg                 opened;
  reg                 _zz_io_transfer_response_valid;
  reg                 _zz_io_transfer_response_payload_error;
  reg        [31:0]   _zz_io_transfer_response_payload_data;
  reg                 readsStatus_regNextWhen;
  reg                 _zz_3;
  reg                 _zz_4;
  reg                 _zz_5;
  reg                 submits_regNextWhen;
  reg                 releases_regNextWhen;
  reg                 stops_regNextWhen;
  reg                 _zz_io_interrupt;
  (* ram_style = "distributed" *) reg [31:0] tags [0:15];

  assign _zz_contents_2_1 = {3'd0, jobs};
  assign _zz_selected = (16'h0001 <<< (fills ? io_ring_next : io_ring_oldest));
  assign _zz__zz_io_transfer_response_payload_data = {27'd0, contents_0_1};
  assign _zz__zz_io_transfer_response_payload_data_1 = {30'd0, contents_1_1};
  assign _zz__zz_io_transfer_response_payload_data_2 = {23'd0, contents_2_1};
  assign _zz_queue = io_transfer_request_payload_data;
  assign _zz_io_ring_next = ({1'b0,io_ring_next} + _zz_io_ring_next_1);
  assign _zz_io_ring_next_2 = {1'b0,1'b1};
  assign _zz_io_ring_next_1 = {3'd0, _zz_io_ring_next_2};
  assign _zz_io_ring_next_3 = (io_ring_next + 4'b0001);
  assign _zz_io_ring_oldest = ({1'b0,io_ring_oldest} + _zz_io_ring_oldest_1);
  assign _zz_io_ring_oldest_2 = {1'b0,1'b1};
  assign _zz_io_ring_oldest_1 = {3'd0, _zz_io_ring_oldest_2};
  assign _zz_io_ring_oldest_3 = (io_ring_oldest + 4'b0001);
  assign _zz_tags_port = (io_transfer_request_valid && tagsJob);
  assign _zz_reachesAll = 18'h00074;
  assign tags_spinal_port0 = tags[io_ring_oldest];
  always @(posedge clk) begin
    if(_zz_tags_port) begin
      tags[io_ring_next] <= io_transfer_request_payload_data;
    end
  end

  assign isOpen = (queue != 2'b00);
  assign io_ring_hasJob = (jobs != 5'h0);
  assign io_ring_hasRoom = (jobs != io_cores);
  assign io_ring_streams = (queue == 2'b10);
  assign isPartway = (filling || io_reading);
  assign wellFormed = ((! io_transfer_request_payload_partial) && (io_transfer_request_payload_address[1 : 0] == 2'b00));
  assign reads = (wellFormed && (! io_transfer_request_payload_write));
  assign writes = (wellFormed && io_transfer_request_payload_write);
  assign stops = ((writes && (io_transfer_request_payload_address == 18'h00020)) && (|{(io_transfer_request_payload_data == 32'h00000001),(io_transfer_request_payload_data == 32'h00000004)}));
  assign ownsQueue = (isOpen && (io_fromStreams == io_ring_streams));
  assign mayFill = ((writes && ownsQueue) && io_ring_hasRoom);
  assign submits = (mayFill && ((writes && (io_transfer_request_payload_address == 18'h00020)) && (|(io_transfer_request_payload_data == 32'h00000003))));
  assign fills = (submits || (mayFill && (((io_transfer_request_payload_address == 18'h0002c) || (io_transfer_request_payload_address == 18'h00030)) || (io_transfer_request_payload_address[17 : 17] == 1'b1))));
  assign tagsJob = (mayFill && (io_transfer_request_payload_address == 18'h0007c));
  assign releases = ((ownsQueue && oldestIsDone) && ((writes && (io_transfer_request_payload_address == 18'h00020)) && (|(io_transfer_request_payload_data == 32'h00000005))));
  assign opens = (((writes && (io_transfer_request_payload_address == 18'h00074)) && (! isOpen)) && (|{(io_transfer_request_payload_data == 32'h00000002),(io_transfer_request_payload_data == 32'h00000001)}));
  assign closes = ((((writes && (io_transfer_request_payload_address == 18'h00074)) && (io_transfer_request_payload_data == 32'h0)) && (! io_ring_hasJob)) && (! isPartway));
  assign readsStatus = (reads && (io_transfer_request_payload_address == 18'h00024));
  assign reachesAll = ((((((! isOpen) && (readsStatus || (writes && (! (io_transfer_request_payload_address == _zz_reachesAll))))) || opens) || stops) || ((writes && (io_transfer_request_payload_address == 18'h00020)) && (|(io_transfer_request_payload_data == 32'h00000006)))) || (writes && (io_transfer_request_payload_address == 18'h00028)));
  assign contents_0_1 = io_cores;
  assign contents_1_1 = queue;
  assign contents_2_1 = {isPartway,_zz_contents_2_1};
  assign contents_3_1 = (io_ring_hasJob ? tags_spinal_port0 : 32'h0);
  assign readsOwn = (reads && (|{(io_transfer_request_payload_address == 18'h0007c),{(io_transfer_request_payload_address == 18'h00078),{(io_transfer_request_payload_address == 18'h00074),(io_transfer_request_payload_address == 18'h00070)}}}));
  assign reachesOldest = ((reads && (! readsOwn)) || releases);
  assign selected = (reachesAll ? 16'hffff : ((fills || reachesOldest) ? _zz_selected : 16'h0));
  assign io_port_selected = _zz_io_port_selected;
  assign passesOn = ((reachesAll || fills) || reachesOldest);
  assign isReady = (io_port_response_payload_data[2] && (! io_port_response_payload_data[0]));
  assign io_transfer_response_valid = (io_port_response_valid || _zz_io_transfer_response_valid);
  assign io_transfer_response_payload_error = (passedOn ? (io_port_response_payload_error || (opened && (! isReady))) : (! _zz_io_transfer_response_payload_error));
  always @(*) begin
    io_transfer_response_payload_data = (((passedOn && (! opened)) ? io_port_response_payload_data : 32'h0) | _zz_io_transfer_response_payload_data);
    if(readsStatus_regNextWhen) begin
      io_transfer_response_payload_data[9] = 1'b1;
    end
  end

  assign io_interrupt = _zz_io_interrupt;
  always @(posedge clk) begin
    if(reset) begin
      queue <= 2'b00;
      jobs <= 5'h0;
      io_ring_oldest <= 4'b0000;
      io_ring_next <= 4'b0000;
      filling <= 1'b0;
      oldestIsDone <= 1'b0;
      _zz_io_port_selected <= 16'h0;
      _zz_io_transfer_response_valid <= 1'b0;
      _zz_io_interrupt <= 1'b0;
    end else begin
      _zz_io_port_selected <= (io_transfer_request_valid ? selected : 16'h0);
      _zz_io_transfer_response_valid <= (io_transfer_request_valid && (! passesOn));
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) && _zz_3)) begin
        filling <= 1'b1;
      end
      if((((io_transfer_response_valid && (! io_transfer_response_payload_error)) && _zz_4) && io_port_response_payload_data[3])) begin
        oldestIsDone <= 1'b1;
      end
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) && _zz_5)) begin
        queue <= _zz_queue[1:0];
      end
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) && submits_regNextWhen)) begin
        io_ring_next <= ((_zz_io_ring_next != io_cores) ? _zz_io_ring_next_3 : 4'b0000);
        jobs <= (jobs + 5'h01);
        filling <= 1'b0;
      end
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) && releases_regNextWhen)) begin
        io_ring_oldest <= ((_zz_io_ring_oldest != io_cores) ? _zz_io_ring_oldest_3 : 4'b0000);
        jobs <= (jobs - 5'h01);
        oldestIsDone <= 1'b0;
      end
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) && stops_regNextWhen)) begin
        queue <= 2'b00;
        jobs <= 5'h0;
        io_ring_oldest <= 4'b0000;
        io_ring_next <= 4'b0000;
        filling <= 1'b0;
        oldestIsDone <= 1'b0;
      end
      _zz_io_interrupt <= (io_port_interrupts[io_ring_oldest] && (io_ring_hasJob || (! isOpen)));
    end
  end

  always @(posedge clk) begin
    if(io_transfer_request_valid) begin
      io_port_request_write <= io_transfer_request_payload_write;
      io_port_request_address <= io_transfer_request_payload_address;
      io_port_request_data <= io_transfer_request_payload_data;
      io_port_request_partial <= io_transfer_request_payload_partial;
      if(opens) begin
        io_port_request_write <= 1'b0;
        io_port_request_address <= 18'h00024;
      end
    end
    if(io_transfer_request_valid) begin
      passedOn <= passesOn;
    end
    if(io_transfer_request_valid) begin
      opened <= opens;
    end
    if(io_transfer_request_valid) begin
      _zz_io_transfer_response_payload_error <= ((readsOwn || tagsJob) || closes);
    end
    _zz_io_transfer_response_payload_data <= (((((reads && (io_transfer_request_payload_address == 18'h00070)) ? _zz__zz_io_transfer_response_payload_data : 32'h0) | ((reads && (io_transfer_request_payload_address == 18'h00074)) ? _zz__zz_io_transfer_response_payload_data_1 : 32'h0)) | ((reads && (io_transfer_request_payload_address == 18'h00078)) ? _zz__zz_io_transfer_response_payload_data_2 : 32'h0)) | ((reads && (io_transfer_request_payload_address == 18'h0007c)) ? contents_3_1 : 32'h0));
    if(io_transfer_request_valid) begin
      readsStatus_regNextWhen <= readsStatus;
    end
    if(io_transfer_request_valid) begin
      _zz_3 <= (fills || tagsJob);
    end
    if(io_transfer_request_valid) begin
      _zz_4 <= (readsStatus && io_ring_hasJob);
    end
    if(io_transfer_request_valid) begin
      _zz_5 <= (opens || closes);
    end
    if(io_transfer_request_valid) begin
      submits_regNextWhen <= submits;
    end
    if(io_transfer_request_valid) begin
      releases_regNextWhen <= releases;
    end
    if(io_transfer_request_valid) begin
      stops_regNextWhen <= stops;
    end
    if(io_transfer_response_valid) begin
      io_port_request_data <= 32'h0;
    end
  end


endmodule
