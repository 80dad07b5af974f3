//! The runs that faults strike: one that halts, and those that the entry must refuse.

use ecc19_firmware::vault::SEALED_INPUT;
use ecc19_isa::{Action, Port, Word};

use crate::{Bench, Error, Subject, case::Case, survey::Survey};

pub struct Scenario {
    /// What is wrong with its inputs, if anything.
    pub mischief: Option<&'static str>,
    pub case: Case,
    pub survey: Survey,
}

type Change = fn(&mut Word);

/// What a hostile host may do to an input, under the name that the library gives that.
const BAD_INPUTS: [(&str, &str, Change); 3] = [
    ("a changed sealed key", SEALED_INPUT, |word| word.limbs_mut()[0] ^= 1),
    ("a point off the curve", "key_y", |word| word.limbs_mut()[0] ^= 1),
    ("a point of small order", "key_bytes", |word| *word = Word::default()),
];
const CHANGED_MESSAGE: &str = "a message that changes";

/// The scenarios, of which the one that halts comes first. An entry that opens a sealed key must refuse
/// all mischief that it can see, and whatever it accepts is named beside them.
pub fn all(subject: &Subject, bench: &Bench) -> Result<(Vec<Scenario>, Vec<&'static str>), Error> {
    let (survey, sound) = Survey::of(subject, bench.seed)?;
    survey.require_halt(subject)?;
    let place = |name| sound.inputs.iter().position(|input| input.0 == name);
    let mut cases = Vec::new();
    for (mischief, name, change) in BAD_INPUTS {
        let (Some(place), mut case) = (place(name), sound.clone()) else { continue };
        change(&mut case.inputs[place].1);
        cases.push((mischief, case));
    }
    let passes = survey
        .steps
        .iter()
        .filter(|it| it.effects.instruction.action() == Action::Port(Port::Message));
    if passes.count() > 1 {
        let mut case = sound.clone();
        case.messages[1].push(0);
        cases.push((CHANGED_MESSAGE, case));
    }

    let (opens_key, mut accepted) = (place(SEALED_INPUT).is_some(), Vec::new());
    let mut scenarios = vec![Scenario { mischief: None, case: sound, survey }];
    for (mischief, case) in cases {
        let survey = Survey::of_case(subject, &case)?;
        if survey.ending.is_err() {
            scenarios.push(Scenario { mischief: Some(mischief), case, survey });
        } else if opens_key {
            accepted.push(mischief);
        }
    }
    Ok((scenarios, accepted))
}
