//! The section on the ports in the reference page of the instruction set.

use ecc19_isa::{
    Action, Op, Port, Timing, UNIT_BITS, UNIT_BYTES,
    entropy::{PROPORTION_CUTOFF, REPETITION_CUTOFF, STARTUP_BITS, WINDOW_BITS},
};

use super::lines;

pub fn section() -> String {
    let ports = Op::ALL.iter().map(|op| op.spec()).filter_map(|spec| {
        if let Action::Port(port) = spec.action { Some((spec, port)) } else { None }
    });
    let rows = lines(ports, |(spec, port)| {
        let (before, after) = phases(port);
        let wait = if port.waits() { ", and a wait" } else { "" };
        let (mnemonic, unit) = (spec.mnemonic, spec.unit.name());
        format!("| `{mnemonic}` | {unit} | {before} | {after} | {}{wait} |", port.cycles())
    });
    let drain = Timing::DRAIN;
    format!(
        "## Ports

The ports lead to a secret unit, a hash unit and an entropy source. To all three, a word is {UNIT_BYTES} bytes, the most
significant first. This computes the SHA-256 digest of r1, followed by the host's message:

```text
SHA256
HASH    r1
MESSAGE
DIGEST  r2
```

Each unit is idle when a run starts, and is wiped when it stops. An instruction that finds its unit in the wrong phase
traps as a port used out of order. The table's cycles are those until the unit takes its next instruction. Other
instructions go on issuing meanwhile, and a word that a port reads is usable as soon as a sum would be.

| Instruction | Unit | Needs the phase | Leaves it | Cycles |
|---|---|---|---|---|
{rows}

**The secret unit** runs Ascon-XOF128 and Ascon-AEAD128 of NIST SP 800-232, on whole words. A word can enter or leave it
as two shares, whose XOR is the value. `MASK` gives one share in advance, and the unit's next instruction other than
`TAKE` uses that up. Without a `MASK`, the mask is 0. A yielded word stays ready through `MASK`, until `TAKE` reads it or
another instruction drops it. A key is the high half of its word, and a nonce or a tag the low half. Only `XOF_ROOT`
reads the root secret. It traps if the entropy source has failed, or if the root secret is all zeros or all ones.

**The hash unit** is not masked. SHA-256 gives one word and SHA-512 two.

**The message** comes from the host, and has any length. Each `MESSAGE` is one pass over all of it, and a hostile host
may send other bytes in the next pass. An open hash absorbs the message and is then finished. An absorbing XOF takes the
message, a byte 0x80, and zeros up to a whole word, as if by `ABSORB`, and goes on absorbing. Both can take the same pass.

**Entropy** is raw: `GATHER` takes the source's next {UNIT_BITS} bits, the first as the most significant. Pass them through the
XOF before use. Every bit goes through the health tests of SP 800-90B, and so do {STARTUP_BITS} more after each reset, before any run
begins. The source fails at {REPETITION_CUTOFF} equal bits in a row, or at {PROPORTION_CUTOFF} copies of the first bit in a window of {WINDOW_BITS}. From then until the
next reset, `ENTROPY` and `XOF_ROOT` trap.

**Waits.** `GATHER` and `MESSAGE` issue once the multiplier, the inverter, the secret unit and the hash unit all have room,
and hold the next instruction back for {drain} cycles. The time that the bits or the message then take is not among the run's
cycles. A core counts it in [the register `Waited`](registers.md).
"
    )
}

/// The phase that a port needs, and the one that it leaves.
const fn phases(port: Port) -> (&'static str, &'static str) {
    use Port::*;
    match port {
        Mask => ("any", "as it was"),
        Xof | XofRoot => ("any", "absorbing"),
        Absorb => ("absorbing", "absorbing"),
        Squeeze => ("absorbing or squeezing", "squeezing, a word is ready"),
        Aead => ("any", "keyed"),
        Associate => ("keyed or associating", "associating"),
        Encrypt | Decrypt => ("associating or text", "text, a word is ready"),
        Tag => ("text", "idle, a word is ready"),
        Take | Entropy => ("a word is ready", "no word is ready"),
        Sha256 | Sha512 => ("any", "open"),
        Hash => ("open", "open"),
        HashEnd => ("open", "finished"),
        Message => ("open, or the secret unit absorbing", "finished, if it was open"),
        Digest => ("finished", "idle after the last word"),
        Gather => ("any", "a word is ready"),
    }
}
