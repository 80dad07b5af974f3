// Whatever the bus does, legal or not, the bridge keeps the one rule that rom.sv assumes of it: no request reaches the
// register port in the cycle after another, and the address stays for that cycle.
module harness (input wire clk, reset);
  `TOP dut (.clk, .reset);
  (* hierconn *) wire \dut.core.io_transfer_request_valid ;
  (* hierconn *) wire [17:0] \dut.core.io_transfer_request_payload_address ;
  wire valid = \dut.core.io_transfer_request_valid ;
  wire [17:0] address = \dut.core.io_transfer_request_payload_address ;

  // The core starts in any state, so the rule holds from its first reset on.
  reg has_reset = 0, was_valid = 0;
  reg [17:0] last_address;
  always @(posedge clk) {has_reset, was_valid, last_address} <= {has_reset || reset, has_reset && valid && !reset, address};
  always @* if (was_valid) assert (!valid && address == last_address);
endmodule
