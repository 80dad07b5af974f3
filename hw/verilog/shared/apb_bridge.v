`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif

module ecc19_shared_ApbBridge (
  input  wire [17:0]   io_apb_PADDR,
  input  wire [0:0]    io_apb_PSEL,
  input  wire          io_apb_PENABLE,
  output wire          io_apb_PREADY,
  input  wire          io_apb_PWRITE,
  input  wire [3:0]    io_apb_PSTRB,
  input  wire [2:0]    io_apb_PPROT,
  input  wire [31:0]   io_apb_PWDATA,
  output wire [31:0]   io_apb_PRDATA,
  output wire          io_apb_PSLVERR,
  output wire          io_transfer_request_valid,
  output wire          io_transfer_request_payload_write,
  output wire [17:0]   io_transfer_request_payload_address,
  output wire [31:0]   io_transfer_request_payload_data,
  output wire          io_transfer_request_payload_partial,
  input  wire          io_transfer_response_valid,
  input  wire          io_transfer_response_payload_error,
  input  wire [31:0]   io_transfer_response_payload_data,
  input  wire          clk,
  input  wire          reset
);

  reg                 answers;
  reg                 open_1;
  reg                 request_write;
  reg        [17:0]   request_address;
  reg        [31:0]   request_data;
  reg                 request_partial;
  wire                accepts;
  reg                 accepts_regNext;
  reg                 empty;
  reg                 _zz_io_apb_PSLVERR;
  reg        [31:0]   _zz_io_apb_PRDATA;

  assign accepts = (io_apb_PSEL[0] && (! open_1));
  assign io_transfer_request_valid = accepts_regNext;
  assign io_transfer_request_payload_write = request_write;
  assign io_transfer_request_payload_address = request_address;
  assign io_transfer_request_payload_data = request_data;
  assign io_transfer_request_payload_partial = request_partial;
  assign io_apb_PREADY = answers;
  assign io_apb_PSLVERR = _zz_io_apb_PSLVERR;
  assign io_apb_PRDATA = _zz_io_apb_PRDATA;
  always @(posedge clk) begin
    if(reset) begin
      answers <= 1'b0;
      open_1 <= 1'b0;
      accepts_regNext <= 1'b0;
      _zz_io_apb_PSLVERR <= 1'b0;
    end else begin
      answers <= io_transfer_response_valid;
      if(answers) begin
        open_1 <= 1'b0;
      end
      if(accepts) begin
        open_1 <= 1'b1;
      end
      accepts_regNext <= accepts;
      _zz_io_apb_PSLVERR <= ((io_transfer_response_valid && io_transfer_response_payload_error) && (! empty));
    end
  end

  always @(posedge clk) begin
    if(accepts) begin
      request_write <= io_apb_PWRITE;
      request_address <= io_apb_PADDR;
      request_data <= io_apb_PWDATA;
      request_partial <= (io_apb_PWRITE && (! (&io_apb_PSTRB)));
    end
    if(accepts) begin
      empty <= (io_apb_PWRITE && (! (|io_apb_PSTRB)));
    end
    _zz_io_apb_PRDATA <= (io_transfer_response_valid ? io_transfer_response_payload_data : 32'h0);
    if(answers) begin
      request_data <= 32'h0;
    end
  end


endmodule
