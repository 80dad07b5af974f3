//! `asm --format`: each form reads back as the image.

use crate::sandbox::{Sandbox, finish};

/// A sandbox with `main.e19`, whose constant makes many words of zeros, and the words of its image.
fn program() -> (Sandbox, Vec<u32>) {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", ".curve secp256k1\n.const small, 0, 1\n.entry main\nHALT\n");
    sandbox.ok("asm main.e19 -o main.bin");
    let bytes = sandbox.read("main.bin");
    let (words, rest) = bytes.as_chunks();
    assert!(rest.is_empty() && words.contains(&[0; 4]));
    let words = words.iter().copied().map(u32::from_le_bytes).collect();
    (sandbox, words)
}

fn hex<'a>(numbers: impl Iterator<Item = &'a str>) -> Vec<u32> {
    numbers.map(|number| u32::from_str_radix(number, 16).unwrap()).collect()
}

/// The statements of a COE or MIF file, without their white space.
fn statements(sandbox: &Sandbox, format: &str) -> Vec<String> {
    let text = sandbox.ok(&format!("asm main.e19 -o - --format {format}"));
    let text: String = text.split_whitespace().collect();
    text.strip_suffix(';').unwrap().split(';').map(Into::into).collect()
}

/// Runs a program of the sandbox that prints a word on each line.
fn printed(sandbox: &Sandbox, program: &str) -> Vec<u32> {
    let output = finish(0, &mut sandbox.program(sandbox.path(program).to_str().unwrap(), ""));
    let text = String::from_utf8(output.stdout).unwrap();
    hex(text.lines().filter(|line| !line.contains("$finish")))
}

#[test]
fn verilator_reads_memh() {
    let (sandbox, words) = program();
    sandbox.ok("asm main.e19 -o main.memh --format memh");
    let bench = format!(
        r#"module bench;
             reg [31:0] memory [0:{}];
             initial begin
               foreach (memory[i]) memory[i] = '1;
               $readmemh("main.memh", memory);
               foreach (memory[i]) $display("%h", memory[i]);
               $finish;
             end
           endmodule"#,
        words.len() - 1
    );
    sandbox.write("bench.sv", bench);
    let options = "--cc --exe --main --build -MAKEFLAGS OPT_GLOBAL=-O0 -MAKEFLAGS CXX=c++ \
                   -MAKEFLAGS LINK=c++ -MAKEFLAGS AR=ar bench.sv";
    finish(0, &mut sandbox.program("verilator", options));
    assert_eq!(printed(&sandbox, "obj_dir/Vbench"), words);
}

#[test]
fn coe_lists_every_word() {
    let (sandbox, words) = program();
    let [radix, vector] = &statements(&sandbox, "COE")[..] else { panic!("not two statements") };
    assert_eq!(radix, "memory_initialization_radix=16");
    assert_eq!(
        hex(vector.strip_prefix("memory_initialization_vector=").unwrap().split(',')),
        words
    );
}

#[test]
fn mif_gives_every_word_its_address() {
    let (sandbox, words) = program();
    let statements = statements(&sandbox, "mif");
    let (header, content) = statements.split_at(4);
    let depth = format!("DEPTH={}", words.len());
    assert_eq!(header, ["WIDTH=32", &depth, "ADDRESS_RADIX=HEX", "DATA_RADIX=HEX"]);
    let content = content.join(";");
    let cells = content.strip_prefix("CONTENTBEGIN").unwrap().strip_suffix(";END").unwrap();
    let expected: Vec<_> = (0..).zip(words).flat_map(<[u32; 2]>::from).collect();
    assert_eq!(hex(cells.split([':', ';'])), expected);
}

#[test]
fn a_compiler_reads_c_whatever_the_file_is_called() {
    let (sandbox, words) = program();
    let names = [
        ("ecdsa.h", "ecdsa_image"),
        ("int.h", "int_image"),
        ("25519-v2.1.h", "firmware_25519_v2_1_image"),
        ("__a[];#b.h", "a_b_image"),
        ("ключ.h", "firmware_image"),
    ];
    let (mut includes, mut body) = (String::new(), String::new());
    for (file, array) in names {
        sandbox.ok(&format!("asm main.e19 -o {file} --format c"));
        includes += &format!("#include \"{file}\"\n").repeat(2);
        body += &format!(
            "for (size_t i = 0; i < sizeof {array} / 4; i++) printf(\"%x\\n\", (unsigned){array}[i]);\n"
        );
    }
    sandbox.write("main.c", format!("{includes}#include <stdio.h>\nint main(void) {{\n{body}}}\n"));
    finish(
        0,
        &mut sandbox.program("cc", "-std=c99 -Wall -Wextra -pedantic -Werror main.c -o main"),
    );
    assert_eq!(printed(&sandbox, "main"), words.repeat(names.len()));
}
