//! Errors quote their input, and a file given by mistake may be a key or a password.

use ecc19_assembler::{DIRECTIVES, Error, lines};
use ecc19_isa::{Op, image::Format};

/// Whether `text` is surely a source, and so safe to quote: a line has a directive.
/// An included file needs none, so there an instruction will do, unless it is a word such as `and`
/// or `message`, as those of format 2 are.
pub fn is_source(text: &str, is_included: bool) -> bool {
    lines(text).any(|(_, line)| {
        let mut words = line.split_whitespace().skip_while(|word| word.ends_with(':'));
        match words.next().map(|word| (word, word.strip_prefix('.'))) {
            Some((_, Some(name))) => DIRECTIVES.iter().any(|it| it.eq_ignore_ascii_case(name)),
            Some((word, None)) => {
                is_included && Op::from_mnemonic(word).map(Format::of) == Some(Format::One)
            }
            None => false,
        }
    })
}

/// A message without the parts of `text` that it quotes, which may be a key's or a password's.
pub fn unquoted(message: &str, text: &str) -> String {
    let text = text.to_lowercase();
    let is_quote = |part: &str| !part.is_empty() && text.contains(&part.to_lowercase());
    let parts = message.split('`').map(|part| if is_quote(part) { "…" } else { part });
    parts.collect::<Vec<_>>().join("`")
}

/// What to say in place of `error`, which quotes a line of `text`, if that shows no sign of being
/// a source. `file` is how a message names it.
pub fn censored(
    error: &Error,
    text: &str,
    file: &str,
    looks_like_a_key: impl FnOnce() -> bool,
) -> Option<String> {
    let (place, is_included) = (error.span(), !error.frames().is_empty());
    if is_source(text, is_included) {
        return None;
    } else if looks_like_a_key() {
        return Some(format!("{file} looks like a key, not a source"));
    }
    // An error about a file as a whole points at its start, and one about its encoding at the byte.
    let is_about_the_file = (place.line(), place.column(), place.text()) == (1, 1, "");
    if is_about_the_file || matches!(place.text(), "\0" | "\u{fffd}") {
        return Some(format!("{place}: {}", unquoted(error.message(), text)));
    }
    Some(format!(
        "{place}: {file} does not assemble, and is not quoted because it may be no source: it \
         has no directive, such as `.curve` or `.defcurve`; if it has, save it as UTF-8"
    ))
}
