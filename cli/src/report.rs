//! What a command has to say, for people or as JSON, and its exit status.

use std::{
    fmt::{Display, LowerHex},
    io::{self, Write},
    process::ExitCode,
};

use ecc19_isa::Core;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, Value};

use crate::files::standard::{make_stdout_private, write_stdout};

/// The discriminant is the exit status.
#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Success = 0,
    /// The command did its job, and the answer is no.
    No = 1,
    /// The command could not do its job.
    Failure = 2,
}

/// The outcome of a command. The default is a silent success.
#[derive(Default)]
#[must_use]
pub struct Report {
    status: Status,
    /// For standard output.
    text: String,
    /// For standard error.
    notes: String,
    /// For standard output under `--json`, in place of both.
    fields: Map<String, Value>,
    /// Whether the result is a secret.
    is_private: bool,
}

impl Report {
    /// A command could not do its job.
    pub fn failure(error: anyhow::Error) -> Self {
        let message = format!("{error:#}");
        let report = Self { status: Status::Failure, ..Self::default() };
        report.note(format_args!("error: {message}")).field("error", message)
    }

    /// Adds how long the work took on `core`.
    pub fn cycles(self, core: &Core, cycles: u64) -> Self {
        let report = self.field("core", core.name).field("cycles", cycles);
        report.note(format_args!("{cycles} cycles on core `{}`", core.name))
    }

    /// Makes the answer no.
    pub fn refuse(self) -> Self {
        Self { status: Status::No, ..self }
    }

    /// Keeps the result from other users, if standard output is a file.
    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    /// Adds lines to the result.
    pub fn line(mut self, text: impl Display) -> Self {
        self.text += text.to_string().trim_end();
        self.text.push('\n');
        self
    }

    /// Adds a remark, which stays out of a pipe that takes the result.
    pub fn note(mut self, text: impl Display) -> Self {
        self.notes += &format!("{text}\n");
        self
    }

    /// Adds a key to the JSON object.
    pub fn field(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.fields.insert(key.into(), value.into());
        self
    }

    /// Adds `outputs` to the JSON object.
    pub fn outputs<'a>(self, outputs: impl IntoIterator<Item = (&'a str, impl LowerHex)>) -> Self {
        let values = outputs.into_iter().map(|(name, value)| (name, format!("{value:#x}")));
        self.field("outputs", values.collect::<Value>())
    }

    /// Prints the report and gives the exit status.
    pub fn print(self, json: bool) -> ExitCode {
        let (text, notes) = match json {
            true => (format!("{}\n", Value::Object(self.fields)), String::new()),
            false => (self.text, self.notes),
        };
        let ready = if self.is_private { make_stdout_private() } else { Ok(()) };
        if let Err(error) = ready.and_then(|()| write_stdout(text.as_bytes())) {
            tell(&format!("error: cannot write to standard output: {error}"));
            return ExitCode::from(Status::Failure as u8);
        }
        notes.lines().for_each(tell);
        ExitCode::from(self.status as u8)
    }

    /// The exit status, the text and the JSON object.
    #[cfg(test)]
    pub fn into_parts(self) -> (u8, String, Map<String, Value>) {
        (self.status as u8, self.text, self.fields)
    }
}

/// A bar on standard error, if that is a terminal. It goes when it is dropped.
pub fn progress_bar(template: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::no_length().with_style(style.progress_chars("=> "));
    bar.with_finish(ProgressFinish::AndClear)
}

/// Prints a line on standard error at once. If that fails, there is nowhere left to say so.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
