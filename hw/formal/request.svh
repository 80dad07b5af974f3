// What a bridge asks of the register port, and whether the port refuses.
(* hierconn *) wire \dut.core.io_transfer_request_valid , \dut.core.io_transfer_request_payload_write ;
(* hierconn *) wire \dut.core.io_transfer_request_payload_partial ;
(* hierconn *) wire [17:0] \dut.core.io_transfer_request_payload_address ;
(* hierconn *) wire [31:0] \dut.core.io_transfer_request_payload_data ;
(* hierconn *) wire \dut.core.io_transfer_response_valid , \dut.core.io_transfer_response_payload_error ;
wire passes = \dut.core.io_transfer_request_valid ;
wire asked_write = \dut.core.io_transfer_request_payload_write ;
wire asked_partial = \dut.core.io_transfer_request_payload_partial ;
wire [17:0] asked_address = \dut.core.io_transfer_request_payload_address ;
wire [31:0] asked_data = \dut.core.io_transfer_request_payload_data ;
wire is_refused = \dut.core.io_transfer_response_valid && \dut.core.io_transfer_response_payload_error ;
