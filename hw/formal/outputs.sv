// Data memory affects the bus only at a declared output, with an image loaded and the core not busy.
//
// This is one of the two copies that twins.ys compares. Nothing is assumed of the requests or of the processor.
module harness (
  input wire clk, reset, valid, write, partial, finished,
  input wire [17:0] address,
  input wire [31:0] data, public_limb, cycles,
  input wire [3:0] trap_cause,
  input wire [13:0] trap_address,
  input wire [9:0] trap_code,
`ifdef VAULT
  input wire hungry, starved, unhealthy, alarm,
  input wire [4:0] images,
  input wire [31:0] rom_limb, waited,
`endif
  output wire answered, error, interrupt,
  output wire [31:0] answer
);
  wire [10:0] word, scratch_end, data_end;
  (* hierconn *) wire \dut.supervisor.io_report_loaded , \dut.supervisor.io_report_busy ;

  // A limb comes a cycle after its address, and is secret unless that was an open output's.
  reg is_output;
  always @(posedge clk) begin
    is_output <= \dut.supervisor.io_report_loaded && !\dut.supervisor.io_report_busy
      && scratch_end <= word && word < data_end;
  end
  (* anyseq *) wire [31:0] secret_limb;

  `MODULE(RegisterPort) dut (
    .clk, .reset, .io_interrupt(interrupt),
`ifdef VAULT
    .io_rom_images(images), .io_rom_limb(rom_limb), .io_processor_vault_waited(waited),
    .io_processor_vault_hungry(hungry), .io_processor_vault_starved(starved), .io_processor_vault_unhealthy(unhealthy),
    .io_processor_vault_alarm(alarm),
`endif
    .io_transfer_request_valid(valid), .io_transfer_request_payload_write(write),
    .io_transfer_request_payload_address(address), .io_transfer_request_payload_data(data),
    .io_transfer_request_payload_partial(partial),
    .io_transfer_response_valid(answered), .io_transfer_response_payload_error(error),
    .io_transfer_response_payload_data(answer),
    .io_processor_settings_sizes_scratchEnd(scratch_end), .io_processor_settings_sizes_dataEnd(data_end),
    .io_processor_finished(finished), .io_processor_cycles(cycles), .io_processor_ending_cause(trap_cause),
    .io_processor_ending_address(trap_address), .io_processor_ending_code(trap_code),
    .io_processor_direct_readAddress(word), .io_processor_direct_readData(is_output ? public_limb : secret_limb)
  );
endmodule
