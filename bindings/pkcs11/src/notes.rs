//! What a key's templates chose, as lines before its PEM block, where RFC 7468 allows any text.
//!
//! ```text
//! pkcs11 private label: web%20server
//! pkcs11 private derive: no
//! ```

use cryptoki_sys::*;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use crate::object::{Attributes, Pair};

const PREFIX: &str = "pkcs11 ";

#[derive(Clone, Copy)]
enum Form {
    /// Only letters and digits stand for themselves, so no value makes a line or a PEM boundary.
    Text,
    Hex,
    Flag,
}

const NOTES: [(CK_ATTRIBUTE_TYPE, &str, Form); 8] = [
    (CKA_LABEL, "label", Form::Text),
    (CKA_ID, "id", Form::Hex),
    (CKA_SUBJECT, "subject", Form::Hex),
    (CKA_TOKEN, "token", Form::Flag),
    (CKA_DESTROYABLE, "destroyable", Form::Flag),
    (CKA_SIGN, "sign", Form::Flag),
    (CKA_VERIFY, "verify", Form::Flag),
    (CKA_DERIVE, "derive", Form::Flag),
];

pub fn write(choices: &Pair<Attributes>) -> String {
    let mut lines = String::new();
    for (half, attributes) in [("private", &choices.private), ("public", &choices.public)] {
        for (kind, name, form) in NOTES {
            let Some(value) = attributes.get(kind) else { continue };
            let value = match form {
                Form::Text => percent_encode(value, NON_ALPHANUMERIC).to_string(),
                Form::Hex => hex::encode(value),
                Form::Flag => if attributes.is(kind) { "yes" } else { "no" }.into(),
            };
            lines += &format!("{PREFIX}{half} {name}: {value}\n");
        }
    }
    lines
}

/// A note that cannot be read is an error, since it may have been a restriction.
pub fn read(file: &[u8]) -> Result<Pair<Attributes>, String> {
    let mut choices = Pair::default();
    for (number, line) in (1..).zip(ecc19_keys::text_of(file).lines()) {
        if let Some(note) = line.trim_start().strip_prefix(PREFIX) {
            add(note, &mut choices).ok_or_else(|| format!("line {number} is not a valid note"))?;
        }
    }
    Ok(choices)
}

fn add(note: &str, choices: &mut Pair<Attributes>) -> Option<()> {
    let (subject, value) = note.split_once(':')?;
    let (attributes, name) = match subject.split_once(' ')? {
        ("private", name) => (&mut choices.private, name),
        ("public", name) => (&mut choices.public, name),
        _ => return None,
    };
    let (kind, _, form) = NOTES.into_iter().find(|note| note.1 == name)?;
    let value = match (form, value.trim()) {
        (Form::Text, text) => percent_decode_str(text).collect(),
        (Form::Hex, digits) => hex::decode(digits).ok()?,
        (Form::Flag, "yes") => vec![CK_TRUE],
        (Form::Flag, "no") => vec![CK_FALSE],
        (Form::Flag, _) => return None,
    };
    attributes.set(kind, value);
    Some(())
}
