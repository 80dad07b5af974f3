//! Why a command was refused.

use ecc19_isa::EngineError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command was refused. A message may quote the command, but holds no value of the run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The line shows a wrong encoding.
    #[error(
        "this line has a zero byte or a byte that is not UTF-8: \
         if the file is text, save it as UTF-8"
    )]
    NotText,
    /// No command begins with this word.
    #[error("there is no command `{0}`; try `help`")]
    UnknownCommand(String),
    /// A word could mean any of these commands or files.
    #[error("`{0}` is ambiguous: {list}", list = .1.join(", "))]
    Ambiguous(String, Vec<String>),
    /// This command takes no argument.
    #[error("`{0}` takes no argument")]
    UnwantedArgument(&'static str),
    /// This command needs an argument of this form.
    #[error("usage: {0} {1}")]
    MissingArgument(&'static str, &'static str),
    /// A step has a bad count.
    #[error("a count is a positive number")]
    Count,
    /// The letters after `/` are no format.
    #[error("a format is at most one of x and d, and one of p and n")]
    Format,
    /// `info` has no such topic.
    #[error("`info` shows `registers`, `units` or `breakpoints`")]
    Topic,
    /// No run has begun.
    #[error("the program is not being run; use `run` or `start`")]
    NotRunning,
    /// The run cannot move any more.
    #[error("the run has ended; `run` starts another")]
    Ended,
    /// The run is in its outermost routine.
    #[error("there is no routine or macro to finish")]
    NothingToFinish,
    /// An address is not below this end of the code.
    #[error("an address is a number below {0}")]
    Address(u32),
    /// The program has no label of this name.
    #[error("there is no label `{0}`")]
    UnknownLabel(String),
    /// The program came without its source.
    #[error("an image has no lines; give an entry or *ADDRESS")]
    NoLines,
    /// No file with code has a path that ends so.
    #[error("no code comes from a file `{0}`")]
    UnknownFile(String),
    /// This file has no code on this line or after it.
    #[error("`{0}` has no code from line {1} on")]
    NoCodeFrom(String, usize),
    /// This file has no more lines to list.
    #[error("that is past the end of `{0}`")]
    PastTheEnd(String),
    /// No value of this name is in scope.
    #[error("no register or data is named `{0}` here")]
    UnknownName(String),
    /// What stands in brackets is no number.
    #[error("an index is a number")]
    Index,
    /// This name is not that of data.
    #[error("`{0}` is not data, so it takes no index")]
    UnwantedIndex(String),
    /// A temporary of a `.schedule` has a register only while its value is needed.
    #[error("the temporary `{0}` holds no value here")]
    Vacant(String),
    /// This name covers so many words, and none was chosen.
    #[error("`{0}` has {1} words; try `{0}[0]`")]
    MissingIndex(String, usize),
    /// This name covers only so many words.
    #[error("`{0}` has only {1} word(s)")]
    IndexTooLarge(String, usize),
    /// No breakpoint or watchpoint has this number.
    #[error("no breakpoint or watchpoint has the number {0}")]
    UnknownPoint(String),
    /// The interpreter refused the job.
    #[error(transparent)]
    Engine(#[from] EngineError),
}
