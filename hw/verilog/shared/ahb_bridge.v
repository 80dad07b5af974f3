`ifdef VERILATOR
/* verilator lint_off TIMESCALEMOD */
`else
`timescale 1ns / 1ps
`endif

module ecc19_shared_AhbLiteBridge (
  input  wire [17:0]   io_ahb_HADDR,
  input  wire          io_ahb_HSEL,
  input  wire          io_ahb_HREADY,
  input  wire          io_ahb_HWRITE,
  input  wire [2:0]    io_ahb_HSIZE,
  input  wire [2:0]    io_ahb_HBURST,
  input  wire [3:0]    io_ahb_HPROT,
  input  wire [1:0]    io_ahb_HTRANS,
  input  wire          io_ahb_HMASTLOCK,
  input  wire [31:0]   io_ahb_HWDATA,
  output wire [31:0]   io_ahb_HRDATA,
  output wire          io_ahb_HREADYOUT,
  output wire          io_ahb_HRESP,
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

  reg                 open_1;
  reg                 request_write;
  reg        [17:0]   request_address;
  reg        [31:0]   request_data;
  reg                 request_partial;
  wire                accepts;
  reg                 takesData;
  reg                 takesData_regNext;
  reg                 warns;
  reg                 warns_regNext;
  reg        [31:0]   _zz_io_ahb_HRDATA;

  assign accepts = (((io_ahb_HSEL && io_ahb_HREADY) && io_ahb_HTRANS[1]) && (! open_1));
  assign io_transfer_request_valid = takesData_regNext;
  assign io_transfer_request_payload_write = request_write;
  assign io_transfer_request_payload_address = request_address;
  assign io_transfer_request_payload_data = request_data;
  assign io_transfer_request_payload_partial = request_partial;
  assign io_ahb_HREADYOUT = (! open_1);
  assign io_ahb_HRESP = (warns || warns_regNext);
  assign io_ahb_HRDATA = _zz_io_ahb_HRDATA;
  always @(posedge clk) begin
    if(reset) begin
      open_1 <= 1'b0;
      takesData <= 1'b0;
      takesData_regNext <= 1'b0;
      warns <= 1'b0;
      warns_regNext <= 1'b0;
      _zz_io_ahb_HRDATA <= 32'h0;
    end else begin
      if(accepts) begin
        open_1 <= 1'b1;
      end
      takesData <= accepts;
      takesData_regNext <= takesData;
      warns <= (io_transfer_response_valid && io_transfer_response_payload_error);
      if(((io_transfer_response_valid && (! io_transfer_response_payload_error)) || warns)) begin
        open_1 <= 1'b0;
      end
      warns_regNext <= warns;
      _zz_io_ahb_HRDATA <= (io_transfer_response_valid ? io_transfer_response_payload_data : 32'h0);
    end
  end

  always @(posedge clk) begin
    if(accepts) begin
      request_write <= io_ahb_HWRITE;
      request_address <= io_ahb_HADDR;
      request_partial <= (io_ahb_HWRITE && (io_ahb_HSIZE != 3'b010));
    end
    if(takesData) begin
      request_data <= io_ahb_HWDATA;
    end
    if(io_transfer_response_valid) begin
      request_data <= 32'h0;
    end
  end


endmodule
