//! Errors quote their input, and a file given by mistake may be a key or a password.

use ecc19_assembler::{DIRECTIVES, lines};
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
