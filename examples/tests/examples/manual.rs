//! The manual's listings in assembly, C and Verilog. Those in Rust are doctests of this crate.

use std::{fs, path::Path, process::Command};

use ecc19_assembler::{Source, assemble};
use ecc19_firmware::Library;
use ecc19_isa::Core;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A page's fenced blocks in one language, of which it must have some.
fn listings(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let blocks = text.split("```").filter_map(|part| part.strip_prefix(&format!("{language}\n")));
    let blocks: Vec<_> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty(), "{page} has no listing in {language}");
    blocks
}

/// Requires a tool, given its words and then a file with `text`, to succeed.
fn require_accepted(words: &str, file_name: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(file_name);
    fs::write(&file, text).unwrap();
    let mut words = words.split(' ');
    let mut tool = Command::new(words.next().unwrap());
    let output = tool.args(words).arg(file).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{text}\n{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_programs_assemble_and_pass_the_checker() {
    for page in ["drivers.md", "firmware.md", "integration.md", "signing.md"] {
        for text in listings(page, "asm") {
            let source = Source { name: page.into(), text };
            let assembly = assemble(&source, &Library, &[]).unwrap_or_else(|it| panic!("{it}"));
            let core = Core::first_fit(assembly.image.needs()).unwrap();
            let findings = ecc19_checker::check(&assembly, core).findings;
            let messages: Vec<_> = findings.iter().map(|finding| &finding.message).collect();
            assert!(messages.is_empty(), "{}\n{messages:#?}", source.text);
        }
    }
}

#[test]
fn the_c_compiles_against_the_driver() {
    for text in ["drivers.md", "signing.md"].into_iter().flat_map(|page| listings(page, "c")) {
        let compiler = "cc -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -I driver/c";
        require_accepted(compiler, "listing.c", &text);
    }
}

#[test]
fn the_instance_connects_every_port_at_its_width() {
    let wires = "
        wire aclk, aresetn, irq, awvalid, awready, wvalid, wready, bvalid, bready;
        wire arvalid, arready, rvalid, rready;
        wire [31:0] awaddr, araddr, wdata, rdata;
        wire [3:0] wstrb;
        wire [2:0] awprot, arprot;
        wire [1:0] bresp, rresp;";
    for instance in listings("integration.md", "verilog") {
        let lint = "verilator --lint-only -Wwarn-PINMISSING --top-module system \
            hw/verilog/standard/axi.v hw/verilog/standard/core.v hw/verilog/shared/axi_bridge.v";
        require_accepted(
            lint,
            "system.v",
            &format!("module system;{wires}\n{instance}endmodule\n"),
        );
    }
}
