//! The names that a user may give to a top module.

/// The reserved words of SystemVerilog (IEEE 1800-2017, annex B), which include those of Verilog.
const KEYWORDS: &str = "
    accept_on alias always always_comb always_ff always_latch and assert assign assume automatic
    before begin bind bins binsof bit break buf bufif0 bufif1 byte case casex casez cell chandle
    checker class clocking cmos config const constraint context continue cover covergroup coverpoint
    cross deassign default defparam design disable dist do edge else end endcase endchecker endclass
    endclocking endconfig endfunction endgenerate endgroup endinterface endmodule endpackage
    endprimitive endprogram endproperty endsequence endspecify endtable endtask enum event eventually
    expect export extends extern final first_match for force foreach forever fork forkjoin function
    generate genvar global highz0 highz1 if iff ifnone ignore_bins illegal_bins implements implies
    import incdir include initial inout input inside instance int integer interconnect interface
    intersect join join_any join_none large let liblist library local localparam logic longint
    macromodule matches medium modport module nand negedge nettype new nexttime nmos nor
    noshowcancelled not notif0 notif1 null or output package packed parameter pmos posedge primitive
    priority program property protected pull0 pull1 pulldown pullup pulsestyle_ondetect
    pulsestyle_onevent pure rand randc randcase randsequence rcmos real realtime ref reg reject_on
    release repeat restrict return rnmos rpmos rtran rtranif0 rtranif1 s_always s_eventually
    s_nexttime s_until s_until_with scalared sequence shortint shortreal showcancelled signed small
    soft solve specify specparam static string strong strong0 strong1 struct super supply0 supply1
    sync_accept_on sync_reject_on table tagged task this throughout time timeprecision timeunit tran
    tranif0 tranif1 tri tri0 tri1 triand trior trireg type typedef union unique unique0 unsigned until
    until_with untyped use uwire var vectored virtual void wait wait_order wand weak weak0 weak1 while
    wildcard wire with within wor xnor xor";

/// Verilator shortens a name of over 127 characters, and the modules below the top add to this one.
const MAX_LENGTH: usize = 100;

/// Why a top module cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameFault {
    /// It is no simple identifier.
    #[error("a name has only ASCII letters, digits and `_`, and begins with a letter or `_`")]
    Spelling,
    /// It is too long.
    #[error("a name has at most {MAX_LENGTH} characters")]
    Length,
    /// The language reserves it.
    #[error("that is a keyword of Verilog or SystemVerilog")]
    Keyword,
    /// Verilator has this name for the scope above the top module.
    #[error("Verilator keeps that name for itself")]
    Reserved,
    /// Verilator refuses a top module that has the name of one of its ports.
    #[error("one of its ports has that name")]
    Port,
}

/// `ports` is the Verilog that declares the module's ports.
pub(crate) fn check(name: &str, ports: &str) -> Result<(), NameFault> {
    let is_letter = |it: char| it.is_ascii_alphabetic() || it == '_';
    if !name.starts_with(is_letter) || !name.chars().all(|it| is_letter(it) || it.is_ascii_digit())
    {
        Err(NameFault::Spelling)
    } else if name.len() > MAX_LENGTH {
        Err(NameFault::Length)
    } else if KEYWORDS.split_whitespace().any(|word| word == name) {
        Err(NameFault::Keyword)
    } else if name == "TOP" {
        Err(NameFault::Reserved)
    } else if ports.split([' ', ',', '\n']).any(|word| word == name) {
        Err(NameFault::Port)
    } else {
        Ok(())
    }
}
