//! Parsing the command line, and what is printed when it is wrong.

use std::{env, ffi::OsString, process::ExitCode};

use anyhow::anyhow;
use clap::{
    Parser,
    error::{ContextKind, ContextValue, ErrorKind},
};
use ecc19_keys::looks_like_a_key;

use crate::{commands::Arguments, files::standard, report::Report};

/// Parses the command line. If there is nothing to run, prints the help or the error and gives
/// the exit status.
pub fn from_environment() -> Result<Arguments, ExitCode> {
    let words = respell_gdb_options(env::args_os().collect());
    Arguments::try_parse_from(&words).map_err(|mut error| {
        hide_stray_value(&words, &mut error);
        hide_keys(&mut error);
        if error.use_stderr() && words.iter().any(|word| word == "--json") {
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or("");
            return Report::failure(anyhow!("{cause}")).print(true);
        }
        let ready = if error.use_stderr() { Ok(()) } else { standard::stdout().map(drop) };
        match ready.and_then(|()| error.print()) {
            Err(cause) if !error.use_stderr() => {
                Report::failure(anyhow!("cannot print the help: {cause}")).print(false)
            }
            _ => ExitCode::from(error.exit_code() as u8),
        }
    })
}

fn subcommand(words: &[OsString]) -> Option<&str> {
    words.iter().skip(1).find(|word| *word != "--json")?.to_str()
}

/// gdb's long options take one dash, which clap would read as a row of short ones.
fn respell_gdb_options(mut words: Vec<OsString>) -> Vec<OsString> {
    if subcommand(&words) == Some("debug") {
        for word in words.iter_mut().filter(|word| *word == "-ex" || *word == "-batch") {
            *word = format!("-{}", word.display()).into();
        }
    }
    words
}

/// A stray argument is often an input that lacks its `--in`, or a key itself, so it may be a secret.
fn hide_stray_value(words: &[OsString], error: &mut clap::Error) {
    let tip = match subcommand(words) {
        Some("run" | "debug" | "profile" | "leakage" | "faults") => {
            "each input is written as `--in NAME=VALUE`"
        }
        Some("keygen" | "import" | "pubkey" | "sign" | "verify" | "ecdh") => {
            "each key, signature and output is a file, named after its option"
        }
        Some("board" | "synth") => "each image and root secret is a file, named after its option",
        _ => return,
    };
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(stray)) = error.get(ContextKind::InvalidArg)
        && !stray.starts_with('-')
    {
        error.insert(ContextKind::InvalidArg, ContextValue::String("...".into()));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
}

/// No error repeats a key, whichever argument it was taken for.
fn hide_keys(error: &mut clap::Error) {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(value)) = error.get(kind)
            && looks_like_a_key(value.as_bytes())
        {
            error.insert(kind, ContextValue::String("...".into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        for command in Arguments::command().get_subcommands() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> =
                help.lines().filter(|line| line.starts_with("  ecc19")).collect();
            assert!(!examples.is_empty(), "`{}` has no example", command.get_name());
            for example in examples {
                assert!(Arguments::try_parse_from(example.split_whitespace()).is_ok(), "{example}");
            }
        }
    }
}
