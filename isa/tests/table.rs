//! What each row of the instruction table must agree with, and the features that follow from it.

use ecc19_isa::{
    CORES, Core, Feature, Features, Image, Location, Op, Role, Taint, Transfer, Unit,
    image::{Moduli, Program, View},
};

#[test]
fn the_flows_of_a_row_name_just_its_registers() {
    for op in Op::ALL {
        let spec = op.spec();
        for location in Location::ALL {
            let Some(operand) = location.operand() else { continue };
            let is_named = spec.operands.contains(&operand);
            let is_source = operand.role() == Role::Source;
            assert_eq!(spec.writes(location), is_named && !is_source, "{op:?} {location:?}");
            // A destination may be read too.
            if is_source || !is_named {
                assert_eq!(spec.reads(location), is_named, "{op:?} {location:?}");
            }
        }
    }
}

#[test]
fn a_word_from_the_key_the_secret_unit_or_nowhere_is_secret() {
    for op in Op::ALL {
        let spec = op.spec();
        let is_from_nowhere =
            spec.flows.iter().any(|it| it.to == Location::Rd && it.from.is_empty());
        if spec.reads(Location::Key)
            || is_from_nowhere
            || spec.reads(Location::Sponge) && spec.writes(Location::Rd)
        {
            assert_eq!(spec.taint, Taint::Secret, "{op:?}");
        }
    }
}

/// The cycle model has no rule by which another unit could wait for these.
#[test]
fn the_pointer_and_the_program_counter_each_belong_to_one_unit() {
    for op in Op::ALL {
        let spec = op.spec();
        if spec.reads(Location::Pointer) || spec.writes(Location::Pointer) {
            assert_eq!(spec.unit, Unit::Bits, "{op:?}");
        }
        assert_eq!(spec.unit == Unit::Control, spec.action.transfer() != Transfer::Next, "{op:?}");
    }
}

#[test]
fn a_core_has_features_of_its_field_and_every_instruction_has_a_core() {
    for core in CORES {
        assert!(core.features.iter().all(|it| it.exists_in(core.field)), "{core}");
    }
    for &op in Op::ALL {
        assert!(CORES.iter().any(|core| core.ops().any(|it| it == op)), "{op:?}");
    }
}

fn image(code: &[u32]) -> Image {
    let program = Program {
        curve: "toy".into(),
        moduli: Moduli::new(211u32.into(), 199u32.into()).unwrap(),
        code: code.into(),
        constants: Vec::new(),
        inputs: Vec::new(),
        scratch_words: 0,
        outputs: Vec::new(),
        entries: Vec::new(),
    };
    Image::new(program).unwrap()
}

#[test]
fn an_image_needs_the_features_of_its_legal_words() {
    let features = |code: &[u32]| {
        let image = image(code);
        assert_eq!(View::parse(&image.to_bytes()).unwrap().needs(), image.needs());
        Vec::from_iter(image.needs().features.iter())
    };
    let [add, scale, halt] = [Op::AddN, Op::MulCnst, Op::Halt].map(|op| op.spec().pattern);
    assert_eq!(features(&[0, 0x7ffff]), []);
    assert_eq!(features(&[scale, 0]), [Feature::Multiples]);
    assert_eq!(features(&[add, halt]), [Feature::Base, Feature::Order]);
}

#[test]
fn a_misfit_names_the_missing_feature() {
    let needs = image(&[Op::MulPrvKey, Op::Halt].map(|op| op.spec().pattern)).needs();
    let refusal = |core: &Core| core.admit(needs).unwrap_err().to_string();
    let order = "the feature `order` (arithmetic mod n, and products with the key)";
    assert_eq!(
        refusal(Core::named("gf163").unwrap()),
        format!(
            "the program needs a prime field and {order}, which core `gf163` lacks; core `standard` fits"
        )
    );
    let lesser = Core { name: "lesser", features: Features::NONE.with(Feature::Base), ..CORES[0] };
    assert_eq!(
        refusal(&lesser),
        format!("the program needs {order}, which core `lesser` lacks; core `standard` fits")
    );
    assert_eq!(lesser.admit(image(&[Op::Halt.spec().pattern, 0]).needs()), Ok(()));
}
