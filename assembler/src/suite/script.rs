//! A test once its program is linked: what it calls, and the places that it writes and reads.

use ecc19_isa::{CodeAddress, DataAddress, FieldKind, Image, Reg, image::Port};
use num_traits::ToPrimitive;

use super::Test;
use crate::{
    Error,
    error::Result,
    evaluate::{Context, Environment, Kind, Phase, mismatch},
    expand::{WrittenStep, WrittenTest},
    parse::ast::{Expr, ExprKind, TestStep},
};

const PLACES: &str = "a register, a data word, `core.flag` or `core.key`";

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Register(Reg),
    Data(DataAddress),
    Flag,
    Key,
}

pub enum Callee {
    Entry(String),
    Routines(Vec<CodeAddress>),
}

pub struct Script {
    pub test: Test,
    /// Each with the place that it gives or reads, if any.
    pub steps: Vec<(WrittenStep, Option<Place>)>,
    pub callee: Callee,
    /// The places that it gives values to, but for the key.
    pub given: Vec<Place>,
    /// Those that it reads afterwards, each once.
    pub read: Vec<Place>,
}

impl Script {
    pub fn new(test: WrittenTest, image: &Image, environment: &mut Environment) -> Result<Self> {
        let WrittenTest { name, origin, steps, .. } = test;
        let is_random = steps.iter().any(|it| matches!(it.step, TestStep::Random(..)));
        let callee = callee(&steps, image, environment)?;
        let test = Test { name, origin, is_random };
        let mut script = Self { test, steps: Vec::new(), callee, given: vec![], read: vec![] };
        for written in steps {
            let place = script.place_of(&written, image, environment);
            let place = place.map_err(|error| error.traced(&written.context.trail))?;
            script.steps.push((written, place));
        }
        Ok(script)
    }

    fn place_of(
        &mut self,
        WrittenStep { step, context, .. }: &WrittenStep,
        image: &Image,
        environment: &mut Environment,
    ) -> Result<Option<Place>> {
        let (TestStep::Give(target, _) | TestStep::Get(_, target) | TestStep::Expect(target, _)) =
            step
        else {
            return Ok(None);
        };
        let refuse = |message: &str| Err(Error::new(&target.span, message));
        let is_given = matches!(step, TestStep::Give(..));
        let place = match (place(target, context, environment)?, step) {
            (Some(place), _) => place,
            (None, TestStep::Expect(..)) => return Ok(None),
            (None, _) => return refuse(&format!("expected {PLACES}")),
        };
        let (layout, is_entry) = (image.layout(), matches!(self.callee, Callee::Entry(_)));
        let ports = if is_given { image.inputs() } else { image.outputs() };
        match place {
            Place::Key if !is_given => return refuse("nothing can read the key slot"),
            Place::Key if image.moduli().field() == FieldKind::Binary => {
                return refuse("a binary field has no key slot");
            }
            Place::Key => return Ok(Some(place)),
            _ if is_entry && port_at(ports, place).is_none() => {
                return refuse("an entry takes only inputs and `core.key`, and gives only outputs");
            }
            Place::Data(at) if at.0 >= layout.data_end => return refuse("this is beyond the data"),
            Place::Data(at) if is_given && at.0 < layout.constant_end => {
                return refuse("a constant cannot be given a value");
            }
            _ if is_given && self.given.contains(&place) => return refuse("this is given twice"),
            _ => {}
        }
        let places = if is_given { &mut self.given } else { &mut self.read };
        if !places.contains(&place) {
            places.push(place);
        }
        Ok(Some(place))
    }
}

pub fn port_at(ports: &[Port], place: Place) -> Option<&Port> {
    ports.iter().find(|port| Place::Data(port.address) == place)
}

/// `None` for a number. No source can define a name with a dot, so none hides the two that are here.
fn place(target: &Expr, context: &Context, environment: &mut Environment) -> Result<Option<Place>> {
    match &*target.kind {
        ExprKind::Name(name) if &*name.text == "core.flag" => return Ok(Some(Place::Flag)),
        ExprKind::Name(name) if &*name.text == "core.key" => return Ok(Some(Place::Key)),
        _ => {}
    }
    let Some(value) = environment.value_before_trial(target, context)? else { return Ok(None) };
    match value.kind {
        Kind::Number => Ok(None),
        Kind::Data => {
            Ok(Some(Place::Data(DataAddress(value.integer.to_u32().unwrap_or(u32::MAX)))))
        }
        Kind::Register | Kind::Temporary | Kind::Code => {
            let wrong_kind = || Error::new(&target.span, format!("expected {PLACES}"));
            value.register().map(|it| Some(Place::Register(it))).ok_or_else(wrong_kind)
        }
    }
}

fn callee(steps: &[WrittenStep], image: &Image, environment: &mut Environment) -> Result<Callee> {
    let (mut routines, mut entry) = (Vec::new(), None);
    for WrittenStep { step, context, origin, .. } in steps {
        let TestStep::Call(target) = step else { continue };
        let value = environment.value(Phase::Linking, target, context)?;
        if value.kind != Kind::Code {
            return Err(mismatch(target, Kind::Code, value.kind).traced(&context.trail));
        }
        let address = value.integer.to_u32().filter(|&it| it < image.needs().code_words);
        let address = address.map(CodeAddress);
        let address = address.ok_or_else(|| Error::at(origin, "no instruction is there"))?;
        routines.push(address);
        entry = entry.or(image.entries().iter().find(|entry| entry.address == address));
        if entry.is_some() && routines.len() > 1 {
            return Err(Error::at(origin, "a test calls either one entry, or routines"));
        }
    }
    Ok(entry.map_or(Callee::Routines(routines), |entry| Callee::Entry(entry.name.clone())))
}
