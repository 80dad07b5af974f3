//! The module that wires any number of cores to the front of a cluster, which `cluster/Front.scala` describes.

use ecc19_isa::{Core, cluster::MAX_CORES};

/// The Verilog of that module. Each core of a preloaded cluster replays a script of its own.
///
/// Each answer is registered before the OR of all, since it comes late from block RAM and may have
/// the whole part to cross.
pub(crate) fn module(prefix: &str, core: &Core, cores: u32, is_preloaded: bool) -> String {
    let (limbs, top_bit, top_core) = (core.limbs(), core.word_bits() - 1, MAX_CORES - 1);
    let (kind, probe) = match is_preloaded {
        true => ("Preloaded", ""),
        false => (
            "Core",
            "\n        .io_probe_valid(valid), .io_probe_register(register), .io_probe_value(value), \
             .io_probe_cycle(cycle),",
        ),
    };
    format!(
        "
module {prefix}_Cluster (
  input  wire        io_transfer_request_valid,
  input  wire        io_transfer_request_payload_write,
  input  wire [17:0] io_transfer_request_payload_address,
  input  wire [31:0] io_transfer_request_payload_data,
  input  wire        io_transfer_request_payload_partial,
  output wire        io_transfer_response_valid,
  output wire        io_transfer_response_payload_error,
  output wire [31:0] io_transfer_response_payload_data,
  output wire        io_interrupt,
  input  wire        io_jobs_valid,
  output wire        io_jobs_ready,
  input  wire        io_jobs_payload_last,
  input  wire [31:0] io_jobs_payload_fragment,
  output wire        io_results_valid,
  input  wire        io_results_ready,
  output wire        io_results_payload_last,
  output wire [31:0] io_results_payload_fragment,
  input  wire        clk,
  input  wire        reset
);
  wire [{top_core}:0] selected, answers, errors, interrupts;
  wire [32*{MAX_CORES}-1:0] read_data;
  wire write, partial;
  wire [17:0] address;
  wire [31:0] write_data;

  // A core's data are zero unless it answers a read.
  reg [31:0] data;
  integer each;
  always @* begin
    data = 32'd0;
    for (each = 0; each < {cores}; each = each + 1) data = data | read_data[32*each +: 32];
  end

  {prefix}_Front front (
    .io_transfer_request_valid(io_transfer_request_valid),
    .io_transfer_request_payload_write(io_transfer_request_payload_write),
    .io_transfer_request_payload_address(io_transfer_request_payload_address),
    .io_transfer_request_payload_data(io_transfer_request_payload_data),
    .io_transfer_request_payload_partial(io_transfer_request_payload_partial),
    .io_transfer_response_valid(io_transfer_response_valid),
    .io_transfer_response_payload_error(io_transfer_response_payload_error),
    .io_transfer_response_payload_data(io_transfer_response_payload_data),
    .io_interrupt(io_interrupt),
    .io_jobs_valid(io_jobs_valid), .io_jobs_ready(io_jobs_ready),
    .io_jobs_payload_last(io_jobs_payload_last), .io_jobs_payload_fragment(io_jobs_payload_fragment),
    .io_results_valid(io_results_valid), .io_results_ready(io_results_ready),
    .io_results_payload_last(io_results_payload_last), .io_results_payload_fragment(io_results_payload_fragment),
    .cores(5'd{cores}), .limbs(5'd{limbs}),
    .port_selected(selected), .port_request_write(write), .port_request_address(address),
    .port_request_data(write_data), .port_request_partial(partial),
    .port_response_valid(|answers), .port_response_payload_error(|(answers & errors)),
    .port_response_payload_data(data), .port_interrupts(interrupts),
    .clk(clk), .reset(reset)
  );

  genvar number;
  generate for (number = 0; number < {MAX_CORES}; number = number + 1) begin : place
    if (number < {cores}) begin : taken
      wire valid;
      wire [4:0] register;
      wire [{top_bit}:0] value;
      wire [31:0] cycle, limb;
      wire responds, refuses;
      reg [33:0] answer;
      always @(posedge clk) answer <= {{responds && !reset, refuses, limb}};
      {prefix}_{kind} core (
        .io_transfer_request_valid(selected[number]),
        .io_transfer_request_payload_write(write), .io_transfer_request_payload_address(address),
        .io_transfer_request_payload_data(write_data), .io_transfer_request_payload_partial(partial),
        .io_transfer_response_valid(responds), .io_transfer_response_payload_error(refuses),
        .io_transfer_response_payload_data(limb), .io_interrupt(interrupts[number]),{probe}
        .clk(clk), .reset(reset)
      );
      assign {{answers[number], errors[number], read_data[32*number +: 32]}} = answer;
    end else begin : empty
      assign {{answers[number], errors[number], interrupts[number], read_data[32*number +: 32]}} = 35'd0;
    end
  end endgenerate
endmodule
"
    )
}
