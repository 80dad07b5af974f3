//! Sources as editors save them, and images as accidents leave them.

use std::fs::File;

use crate::sandbox::{Sandbox, finish};

/// A program in three files: itself, a curve, and a macro.
const FILES: [(&str, &str); 3] = [
    (
        "main.e19",
        "; café\n.include \"curve.e19\"\n.curve toy\n.include \"twice.e19\"\n\
         .output y\n.entry main\n    twice r1\n    STORE r1, y\n    HALT\n",
    ),
    (
        "curve.e19",
        "; y² = x³ + 2\n.defcurve toy\n  p = 211\n  n = 199\n  a = 0\n  b = 2\n\
         gx = 4\n  gy = 53\n.enddefcurve\n",
    ),
    ("twice.e19", ".macro twice x ; 2·x\n    ADDP x, x, x\n.endmacro\n"),
];

type Save = fn(&str) -> Vec<u8>;

const FORMS: [(&str, Save); 9] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no last line ending", |text| text.trim_end().into()),
    ("a byte order mark", |text| format!("\u{feff}{text}").into()),
    ("UTF-16 LE", |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
    ("Latin-1", latin1),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
    ("UTF-8 above Latin-1", |text| [text.replace(' ', "\u{a0}").into(), latin1("; é\n")].concat()),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

/// A folder with [`FILES`], and their image in `clean.bin`.
fn clean() -> Sandbox {
    let sandbox = Sandbox::new();
    FILES.iter().for_each(|(name, text)| sandbox.write(name, text));
    sandbox.ok("asm main.e19 -o clean.bin");
    sandbox
}

#[test]
fn each_form_gives_the_clean_image_from_a_file_or_standard_input() {
    let sandbox = clean();
    let image = sandbox.read("clean.bin");
    for (form, save) in FORMS {
        FILES.iter().for_each(|(name, text)| sandbox.write(name, save(text)));
        assert_eq!(sandbox.expect(0, "asm main.e19 -o -").stdout, image, "{form}");
        let input = File::open(sandbox.path("main.e19")).unwrap();
        assert_eq!(finish(0, sandbox.command("asm - -o -").stdin(input)).stdout, image, "{form}");
    }
}

#[test]
fn each_form_of_a_curve_file_gives_the_clean_public_key() {
    let sandbox = Sandbox::new();
    let curve = include_str!("../../../assembler/tests/p521.e19");
    let curve =
        curve.lines().filter(|line| !line.starts_with([';']) && !line.starts_with(".curve"));
    let curve = curve.fold(String::from("; café\n"), |text, line| text + line + "\n");
    sandbox.write("key.hex", format!("{:0132x}", 7));
    let public_key = |contents: Vec<u8>| {
        sandbox.write("curve.e19", contents);
        sandbox.ok("import key.hex --curve curve.e19 -o -")
    };
    let expected = public_key(curve.clone().into());
    for (form, save) in FORMS {
        assert_eq!(public_key(save(&curve)), expected, "{form}");
    }
}

#[test]
fn each_form_keeps_the_place_of_an_error() {
    let sandbox = Sandbox::new();
    for (_, save) in FORMS {
        sandbox.write("bad.e19", save("; é\n.curve P-256\n\n  JMP nowhere\n"));
        sandbox.refuses(2, "asm bad.e19 -o out", "bad.e19:4:7");
    }
}

#[test]
fn an_encoding_that_cannot_be_read_is_named_as_the_cause() {
    let sandbox = Sandbox::new();
    let text = "; café\n.curve\u{a0}P-256\n";
    for (bytes, cause) in [
        (
            utf16(text, u16::to_le_bytes),
            "2:1: this is a zero byte, as in UTF-16 without a byte order",
        ),
        (
            utf16(text, u16::to_be_bytes),
            "1:1: this is a zero byte, as in UTF-16 without a byte order",
        ),
        (latin1(text), "2:7: this byte is not UTF-8, and may be a no-break space in Latin-1"),
        (latin1(".curve P-256\n.include \"café.e19\"\n"), "the name has a byte that is not UTF-8"),
    ] {
        sandbox.write("bad.e19", bytes);
        sandbox.write("outer.e19", ".include \"bad.e19\"\n");
        for file in ["bad.e19", "outer.e19"] {
            let message = sandbox.refuses(2, &format!("asm {file} -o out"), cause);
            assert!(message.contains("as UTF-8"), "{message}");
        }
    }
}

#[test]
fn a_file_may_be_included_more_often_than_a_process_can_open_files() {
    let sandbox = clean();
    sandbox.write("often.e19", ".repeat 2000\n.include \"main.e19\"\n.endrepeat");
    let mut command = sandbox.program("sh", "-c");
    command.args(["ulimit -n 64 && exec \"$0\" asm often.e19 -o -", env!("CARGO_BIN_EXE_ecc19")]);
    assert_eq!(finish(0, &mut command).stdout, sandbox.read("clean.bin"));
}

/// `isa/tests/image.rs` tries every cut and every bit on the reader itself.
#[test]
fn a_cut_or_a_flipped_bit_in_any_limb_is_called_damage() {
    let sandbox = clean();
    let image = sandbox.read("clean.bin");
    for at in (0..image.len()).filter(|at| *at < 12 || at % 4 == at / 4 % 4) {
        let mut flipped = image.clone();
        flipped[at] ^= 1 << (at % 8);
        for damaged in [&flipped[..], &image[..at.max(1)]] {
            sandbox.write("damaged", damaged);
            sandbox.refuses(2, "run damaged", "the image is damaged");
            sandbox.refuses(2, "disasm damaged", "the image is damaged");
        }
    }
    sandbox.write("empty", "");
    sandbox.refuses(2, "run empty", "`empty` is empty");
    sandbox.refuses(2, "disasm empty", "`empty` is empty");
}

#[test]
fn an_image_of_a_newer_format_is_called_so() {
    let sandbox = Sandbox::new();
    sandbox.write("newer", [&b"\x89E19\x03"[..], &[0; 99]].concat());
    sandbox.refuses(2, "run newer", "format version 3");
    sandbox.refuses(2, "disasm newer", "needs a newer release");
}

/// The upgrade step of the changelog.
#[test]
fn iconv_mends_the_encodings_that_are_not_read() {
    let sandbox = clean();
    let text = FILES[0].1.replace(' ', "\u{a0}");
    for (encoding, file) in
        [("UTF-16LE", utf16(&text, u16::to_le_bytes)), ("LATIN1", latin1(&text))]
    {
        sandbox.write("old.e19", file);
        sandbox.refuses(2, "asm old.e19 -o out", "UTF-8");
        let iconv = format!("-f {encoding} -t UTF-8 old.e19");
        sandbox.write("new.e19", finish(0, &mut sandbox.program("iconv", &iconv)).stdout);
        assert_eq!(sandbox.expect(0, "asm new.e19 -o -").stdout, sandbox.read("clean.bin"));
    }
}
