//! `NAME=VALUE` on the command line. A value may be secret, so no error repeats one.

use anyhow::{Context, Result, ensure};
use ecc19_isa::Image;
use num_bigint::{BigInt, BigUint};

/// Parses each `NAME=VALUE` that was given to the option `flag`.
pub fn assignments(flag: &str, texts: &[String]) -> Result<Vec<(String, BigInt)>> {
    parse(flag, texts, integer)
}

/// Each word that `--in` gives. An array takes a list with commas.
pub fn inputs(texts: &[String], image: &Image) -> Result<Vec<(String, BigInt)>> {
    let list = |text: &str| text.split(',').map(|it| integer(it.trim())).collect();
    Ok(ecc19_program::spread(image, parse("--in", texts, list)?)?)
}

fn parse<T>(flag: &str, texts: &[String], read: fn(&str) -> Option<T>) -> Result<Vec<(String, T)>> {
    let mut parsed: Vec<(String, T)> = Vec::new();
    for text in texts {
        let parts = text.split_once('=').map(|(name, value)| (name.trim(), value.trim()));
        let (name, value) = parts
            .filter(|(name, _)| {
                name.starts_with(|first: char| first.is_alphabetic() || first == '_')
            })
            .with_context(|| format!("`{flag}` takes NAME=VALUE"))?;
        let value = read(value).with_context(|| {
            format!("the value of `{name}` is neither decimal nor hexadecimal with `0x`")
        })?;
        ensure!(parsed.iter().all(|(other, _)| other != name), "`{name}` is given twice");
        parsed.push((name.into(), value));
    }
    Ok(parsed)
}

fn integer(text: &str) -> Option<BigInt> {
    let (sign, magnitude) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (digits, radix) = match magnitude.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (digits, 16),
        _ => (magnitude, 10),
    };
    BigUint::parse_bytes(digits.as_bytes(), radix).map(|value| BigInt::from(value) * sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_are_decimal_or_hexadecimal() {
        for (text, value) in [("0", 0), ("010", 10), ("0XfF", 255), ("1_000", 1000), ("-0x10", -16)]
        {
            assert_eq!(integer(text), Some(value.into()), "{text}");
        }
        for text in ["", "0x", "ff", "--1", "0x-1", "1.5", "1 2", "1é"] {
            assert_eq!(integer(text), None, "{text}");
        }
    }
}
