//! Which inputs an entry needs.

use ecc19_isa::{
    CodeAddress, DataAddress, EngineError, Image, Instruction, Op,
    Op::*,
    Request, Word,
    image::{Entry, Moduli, OPTIONAL_INPUT, Port, Program, View},
};

/// Two constants at addresses 0 and 1, and then these.
const INPUTS: [&str; 4] = ["a", "b", "c", OPTIONAL_INPUT];
const A: i32 = 2;
const B: i32 = 3;
const C: i32 = 4;
const OPTIONAL: i32 = 5;

type Code<'a> = &'a [(Op, &'a [i32])];

fn image(code: Code<'_>) -> Image {
    image_with(INPUTS, code)
}

fn image_with(inputs: [&str; 4], code: Code<'_>) -> Image {
    let port = |(name, at): (&str, u32)| Port {
        name: name.into(),
        address: DataAddress(at),
        secret: false,
    };
    let word = |&(op, operands)| Instruction::new(op, operands).unwrap().word();
    let program = Program {
        curve: "toy".into(),
        moduli: Moduli::new(211u32.into(), 199u32.into()).unwrap(),
        code: code.iter().map(word).collect(),
        constants: vec![1u32.into(); 2],
        inputs: inputs.into_iter().zip(2..).map(port).collect(),
        scratch_words: 1,
        outputs: Vec::new(),
        entries: vec![Entry { name: "main".into(), address: CodeAddress(0) }],
    };
    Image::new(program).unwrap()
}

#[track_caller]
fn assert_needs(expected: &str, code: Code<'_>) {
    let image = image(code);
    let needed: String = image.needed_inputs("main").map(|port| port.name.as_str()).collect();
    assert_eq!(needed, expected);
    let in_place = View::parse(&image.to_bytes()).unwrap().footprint(CodeAddress(0));
    assert_eq!(image.footprint("main"), Some(&in_place));
}

#[test]
fn every_path_counts_and_dead_code_does_not() {
    assert_needs("a", &[(Load, &[0, A]), (Load, &[0, 0]), (Halt, &[]), (Load, &[0, B])]);
    assert_needs("ab", &[(Bt, &[3]), (Load, &[0, A]), (Fail, &[1]), (Load, &[0, B])]);
    assert_needs("b", &[(Jmp, &[4]), (Load, &[0, A]), (Load, &[0, B]), (Halt, &[]), (Jmp, &[2])]);
    assert_needs("ac", &[(Call, &[3]), (Load, &[0, A]), (Halt, &[]), (Load, &[0, C]), (Ret, &[])]);
    assert_needs("", &[(Bt, &[8191]), (Load, &[0, OPTIONAL]), (Load, &[0, 1023])]);
}

#[test]
fn an_indexed_load_needs_the_inputs_from_where_it_points() {
    assert_needs("bc", &[(LoadX, &[0, B])]);
    assert_needs("", &[(SetX, &[1]), (LoadX, &[0, 0])]);
    assert_needs("c", &[(SetX, &[C]), (LoadX, &[0, 0])]);
    assert_needs("bc", &[(SetX, &[B]), (AddX, &[-1]), (LoadX, &[0, 1])]);
    assert_needs("", &[(SetX, &[C]), (ShiftBit, &[0, 0]), (LoadX, &[0, 0])]);
}

#[test]
fn an_indexed_load_stays_in_its_array() {
    for (inputs, expected) in [
        (["x-0", "x-1", "y-0", "y-1"], "x-0x-1"),
        (["x-0", "x-1", "x-2", "y"], "x-0x-1x-2"),
        (["x-0", "y-", "y-1", "z"], "x-0"),
        (["x-", "y-0", "y-1", "z"], "x-y-0y-1z"),
    ] {
        let image = image_with(inputs, &[(LoadX, &[0, A])]);
        assert_eq!(image.needed_inputs("main").map(|it| &*it.name).collect::<String>(), expected);
        let in_place = View::parse(&image.to_bytes()).unwrap().footprint(CodeAddress(0));
        assert_eq!(image.footprint("main"), Some(&in_place));
    }
}

#[test]
fn an_input_that_is_overwritten_first_is_not_needed() {
    assert_needs("", &[(Store, &[0, A]), (Load, &[0, A])]);
    assert_needs("", &[(Call, &[4]), (Store, &[0, A]), (Load, &[0, A]), (Halt, &[]), (Ret, &[])]);
    assert_needs("a", &[(Load, &[0, A]), (Store, &[0, A]), (Load, &[0, A])]);
    assert_needs("a", &[(Bt, &[2]), (Store, &[0, A]), (Load, &[0, A])]);
    assert_needs("a", &[(Bt, &[2]), (Jmp, &[3]), (Store, &[0, A]), (Load, &[0, A])]);
    assert_needs("a", &[(Call, &[3]), (Store, &[0, A]), (Halt, &[]), (Load, &[0, A]), (Ret, &[])]);
    assert_needs("a", &[(StoreX, &[0, A]), (Load, &[0, A])]);
}

#[test]
fn a_request_names_the_input_that_it_lacks() {
    let (image, zero) = (image(&[(Load, &[0, A]), (Load, &[0, C])]), Word::default());
    let place = |inputs| Request::new("main", inputs).placed_inputs(&image).map(|all| all.len());
    let (lacking, enough) = ([("a", &zero), ("b", &zero)], [("a", &zero), ("c", &zero)]);
    let error = place(&lacking).unwrap_err();
    assert!(matches!(error, EngineError::MissingInput { .. }));
    assert_eq!(error.to_string(), "entry `main` reads the input `c`, which was not given");
    assert_eq!(place(&enough).unwrap(), 2);
}
