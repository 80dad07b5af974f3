// Raw bits from the jitter of ring oscillators. UNMEASURED: nobody knows how much entropy they hold.
//
// Each ring is sampled by a flip-flop of its own before the rings are combined, as Wold and Tan
// propose, since one XOR gate cannot follow all their edges. A bit is the parity of 64 such samples. It
// is valid for one cycle, and lost if the core does not want it. Rings that stand still give only
// zeros, which fail the core's health tests.
module ecc19_ulx3s_entropy (
  input  wire clk,
  input  wire reset,
  output reg  valid,
  output reg  raw
);
  // The numbers of inverters are odd primes, which makes it less likely that two rings lock together.
  localparam RINGS = 8;
  localparam [32*RINGS-1:0] LENGTHS = {32'd23, 32'd19, 32'd17, 32'd13, 32'd11, 32'd7, 32'd5, 32'd3};

  wire [RINGS-1:0] taps;
  genvar ring, stage;
  generate for (ring = 0; ring < RINGS; ring = ring + 1) begin : rings
    localparam LENGTH = LENGTHS[32*ring +: 32];
    wire [LENGTH-1:0] levels;
    for (stage = 0; stage < LENGTH; stage = stage + 1) begin : stages
      (* keep *) LUT4 #(.INIT(16'h5555)) inverter (
        .A(levels[stage]), .B(1'b0), .C(1'b0), .D(1'b0), .Z(levels[(stage + 1) % LENGTH])
      );
    end
    assign taps[ring] = levels[0];
  end endgenerate

  // No ring keeps time with `clk`, so a sample gets a cycle to settle.
  reg [RINGS-1:0] sampled, settled;
  reg [5:0] samples;
  always @(posedge clk) begin
    {settled, sampled} <= {sampled, taps};
    samples <= reset ? 6'd0 : samples + 1'b1;
    valid <= !reset && &samples;
    raw <= !reset && (^settled ^ (raw && !valid));
  end
endmodule
