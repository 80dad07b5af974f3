//! Curves as `.defcurve` blocks, and files that hold one.

use ecc19_curves::{Curve, PARAMETERS};

use crate::{
    Error, Source, Span,
    parse::{ast::StatementKind as Kind, parse},
};

/// The `.defcurve` block that defines a curve.
pub fn definition(curve: &Curve) -> String {
    let aliases = Some(curve.aliases().join(" ")).filter(|aliases| !aliases.is_empty());
    let texts =
        [("aliases", aliases.as_deref()), ("oid", curve.oid()), ("shape", curve.shape_name())];
    let texts = texts.map(|(name, text)| text.map(|text| format!("    {name} = \"{text}\"\n")));
    let numbers =
        PARAMETERS.map(|name| Some(format!("    {name} = {:#x}\n", curve.parameter(name)?)));
    let lines: String = texts.into_iter().chain(numbers).flatten().collect();
    format!(".defcurve {}\n{lines}.enddefcurve\n", curve.name())
}

/// Makes a source that holds one `.defcurve` and no `.curve` choose that curve, so that
/// [`assemble`](crate::assemble) checks it and returns it. With none or several, the source must
/// choose for itself: by `.curve`, which may stand in an `.if` or an include.
///
/// ```
/// use ecc19_assembler::{NoIncludes, Source, assemble, choose_only_curve};
///
/// let mut source = Source::new("toy.e19", ".defcurve toy\np = 211\nn = 199\n.enddefcurve");
/// choose_only_curve(&mut source)?;
/// assert_eq!(assemble(&source, &NoIncludes, &[])?.curve.name(), "toy");
/// # Ok::<(), ecc19_assembler::Error>(())
/// ```
pub fn choose_only_curve(source: &mut Source) -> Result<(), Error> {
    let (mut defined, mut may_choose) = (Vec::new(), false);
    for statement in parse(source)?.block {
        match statement.kind {
            Kind::Curve(..) => return Ok(()),
            Kind::DefineCurve(name, _) => defined.push(name),
            Kind::If(_) | Kind::Include(_) => may_choose = true,
            _ => {}
        }
    }
    match &defined[..] {
        [name] => source.text += &format!("\n.curve {}\n", name.text),
        _ if may_choose => {}
        [] => return Err(Error::new(&Span::start_of(source), "the file has no `.defcurve`")),
        [_, second, ..] => {
            let message = "the file defines several curves; add a `.curve` line";
            return Err(Error::new(&second.span, message));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NoIncludes, assemble};

    fn definition(name: &str) -> String {
        format!(".defcurve {name}\np = 211\nn = 199\n.enddefcurve\n")
    }

    /// The name of the file's curve, or the line at fault.
    fn curve_of(text: String) -> Result<String, usize> {
        let mut source = Source::new("file", text);
        let assembly =
            choose_only_curve(&mut source).and_then(|()| assemble(&source, &NoIncludes, &[]));
        assembly.map(|it| it.curve.name().into()).map_err(|error| error.span().line())
    }

    #[test]
    fn a_file_stands_for_its_choice_or_its_only_definition() {
        let (one, two) = (definition("one"), definition("two"));
        assert_eq!(curve_of(format!("{one}.if 0\n{two}.endif")), Ok("one".into()));
        assert_eq!(curve_of(format!("{one}{two}.curve two")), Ok("two".into()));
        assert_eq!(curve_of(format!("{one}{two}.if 1\n.curve two\n.endif")), Ok("two".into()));
        assert_eq!(curve_of(format!("{one}{two}")), Err(5));
        assert_eq!(curve_of("; .defcurve one".into()), Err(1));
    }
}
