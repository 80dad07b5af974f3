//! The third pass: from flat lists of code and data to an image.

mod definitions;
mod encode;
mod layout;
pub mod loops;

use ecc19_isa::{
    Core, DataAddress, Features, Image, Misfit,
    image::{Needs, Program},
};

use crate::{
    Assembly, DebugInfo, Error, Origin,
    error::Result,
    evaluate::{Environment, Phase},
    expand::{CodeWord, Contents, Expansion},
    schedule::schedule,
};

/// Also gives back the environment, in which the tests are evaluated.
pub fn link(mut expansion: Expansion) -> Result<(Assembly, Environment)> {
    let (curve, curve_origin) =
        (expansion.environment.curve.clone(), expansion.curve_origin.clone());
    let (curve, curve_origin) = curve.zip(curve_origin).expect("the expansion has a curve");
    let mut program = Program {
        curve: curve.name().into(),
        moduli: expansion.environment.moduli.clone().expect("a curve has moduli"),
        code: Vec::new(),
        constants: Vec::new(),
        inputs: Vec::new(),
        scratch_words: 0,
        outputs: Vec::new(),
        entries: expansion.entries.iter().map(|(entry, _)| entry.clone()).collect(),
    };
    expansion.environment.data = layout::lay_out(&expansion.data, &mut program);
    let data_words = expansion.data.iter().map(|declaration| declaration.words).sum();
    expansion.environment.outputs =
        data_words - program.outputs.len() as u32..data_words - expansion.added_outputs;
    expansion.environment.resolve_bindings()?;
    for assertion in &expansion.assertions {
        let value = expansion.environment.value(
            Phase::Linking,
            &assertion.condition,
            &assertion.context,
        )?;
        assertion.check(&value)?;
    }
    if !expansion.unchecked {
        let ops = expansion.code.iter().filter_map(|word| word.op);
        let features = ops.fold(Features::NONE, |all, op| all.with(op.spec().feature));
        let needs =
            Needs { features, ..program.moduli.needs(expansion.code.len() as u32, data_words) };
        if let Err(misfit) = Core::first_fit(needs) {
            let origin = first_word_too_many(&expansion, misfit).unwrap_or(curve_origin);
            return Err(Error::at(&origin, misfit.to_string()));
        }
    }
    let encoded = encode::encode(&expansion.code, &mut expansion.environment)?;
    let residences;
    (program.code, residences) = schedule(&mut expansion, &encoded)?;
    check_flow(&expansion, &program)?;
    let image = Image::new(program).map_err(|error| Error::at(&curve_origin, error.to_string()))?;
    let secret_outputs = (expansion.data.iter().zip(&expansion.environment.data))
        .filter(|(data, _)| matches!(data.contents, Contents::Output { secret: true, .. }))
        .flat_map(|(_, words)| (words.start.0..words.end.0).map(DataAddress));
    let secret_outputs = secret_outputs.collect();
    let debug = DebugInfo {
        secret_outputs,
        definitions: definitions::of(&mut expansion, &residences),
        systems: expansion.systems,
        octal_lookalikes: expansion.octal_lookalikes,
        code: expansion.code.iter().map(CodeWord::origin).collect(),
        routines: expansion.routines,
        annotations: expansion.annotations,
        turn_limits: expansion.turn_limits,
        montgomery: expansion.montgomery,
    };
    Ok((Assembly { image, curve, debug }, expansion.environment))
}

/// The first instruction or data that the core has no room for, unless it lacks the curve itself.
fn first_word_too_many(expansion: &Expansion, Misfit { core, needs }: Misfit) -> Option<Origin> {
    core.admit(Needs { code_words: 0, data_words: 0, ..needs }).ok()?;
    expansion.code.get(core.code_words as usize).map(CodeWord::origin).or_else(|| {
        let mut placed = expansion.data.iter().zip(&expansion.environment.data);
        let first =
            placed.find(|(_, words)| (words.start.0..words.end.0).contains(&core.data_words));
        first.map(|(declaration, _)| declaration.origin.clone())
    })
}

fn check_flow(expansion: &Expansion, program: &Program) -> Result<()> {
    // What `.word` writes is exempt: it is the way to write what the rules forbid.
    let words = expansion.code.iter().zip(&program.code);
    let decode = |word| program.moduli.decode(word);
    let code: Vec<_> = words.map(|(source, &word)| source.op.and(decode(word))).collect();
    loops::check(&code, &program.entries).map_err(|fault| match fault.place {
        loops::Place::Code(address) => Error::at(&expansion.code[address].origin(), fault.message),
        loops::Place::Entry(index) => Error::at(&expansion.entries[index].1, fault.message),
    })
}
