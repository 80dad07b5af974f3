//! `verilog`: the core, its name and its sizes.

use crate::sandbox::Sandbox;

/// With `image.bin`, of 3 instructions and 5 data words.
fn with_image() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("image.e19", ".curve P-256\n.scratch words, 5\n.entry main\nSETX 0\nSETX 1\nHALT");
    sandbox.ok("asm image.e19 -o image.bin");
    sandbox
}

#[test]
fn a_design_takes_its_name_on_any_bus() {
    let sandbox = Sandbox::new();
    for bus in ["axi", "apb", "AHB", "uart"] {
        let answer = sandbox.json(0, &format!("verilog --bus {bus} --name Signer_1 -o core.v"));
        let verilog = sandbox.text("core.v");
        assert_eq!(answer["top"], "Signer_1");
        assert!(verilog.contains("\nmodule Signer_1 (") && !verilog.contains("ecc19"), "{bus}");
    }
    sandbox.refuses(2, "verilog --name my-core -o other.v", "letters, digits and `_`");
    sandbox.refuses(2, "verilog --name wire -o other.v", "keyword");
    assert!(!sandbox.path("other.v").exists());
}

#[test]
fn memories_take_a_given_size_or_that_of_the_images() {
    let sandbox = with_image();
    for (options, code, data) in [
        ("", 4096, 512),
        ("--code-words 8192 --data-words 100", 8192, 100),
        ("--preload image.bin --fit", 3, 5),
        ("--preload image.bin --fit --data-words 64", 3, 64),
        ("--rom image.bin --fit", 3, 5),
    ] {
        let answer = sandbox.json(0, &format!("verilog {options} -o core.v"));
        assert_eq!([&answer["code_words"], &answer["data_words"]], [code, data], "{options}");
        let verilog = sandbox.text("core.v");
        assert!(verilog.contains(&format!(" code [0:{}];", code - 1)), "{options}");
        assert!(verilog.contains(&format!(" data_7 [0:{}];", data - 1)), "{options}");
    }
    for (options, cause) in [
        ("--code-words 0", "2..=8192"),
        ("--data-words 1025", "2..=1024"),
        ("--fit", "--preload"),
        ("--preload image.bin --code-words 2", "needs 3 instructions"),
        ("--rom image.bin --data-words 4", "`image.bin`"),
        ("--core vault --code-words 1000", "room for 1000"),
    ] {
        sandbox.refuses(2, &format!("verilog {options} -o other.v"), cause);
    }
}

#[test]
fn an_image_beyond_the_default_sizes_is_preloaded_into_larger_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("large.e19", ".unchecked\n.curve P-256\n.scratch words, 600\n.entry main\nHALT");
    sandbox.ok("asm large.e19 -o large.bin");
    sandbox.refuses(2, "verilog --preload large.bin -o core.v", "needs 600 data words");
    assert_eq!(sandbox.json(0, "verilog --preload large.bin --fit -o core.v")["data_words"], 600);
}

#[test]
fn each_width_of_digit_has_its_own_multiplier_and_its_own_cycles() {
    let sandbox = Sandbox::new();
    sandbox.write("square.e19", ".curve P-256\n.zero r0\n.entry main\nMULP r1, r0, r0\nHALT");
    let figures = ["-1", "-2", "-4", "-8", "-16"].map(|width| {
        sandbox.ok(&format!("verilog --core standard{width} -o core.v"));
        let answer = sandbox.json(0, &format!("run square.e19 --core standard{width}"));
        (sandbox.read("core.v").len(), answer["cycles"].as_u64().unwrap())
    });
    assert!(figures.is_sorted_by(|narrow, wide| narrow.0 < wide.0 && narrow.1 > wide.1));
}
