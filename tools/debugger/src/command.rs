//! The debugger's language, which follows gdb's words and abbreviations.

use crate::{
    error::{Error, Result},
    place::Format,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Run,
    Start,
    Continue,
    Step,
    Stepi,
    Next,
    Finish,
    Break,
    Watch,
    Delete,
    Print,
    Info,
    Backtrace,
    List,
    Help,
    Quit,
}

/// A verb, the words for it, what may follow them, and what it does.
type Entry = (Verb, &'static [&'static str], &'static str, &'static str);

const VERBS: [Entry; 16] = [
    (Verb::Run, &["run", "r"], "", "run the entry from its start"),
    (Verb::Start, &["start", "starti"], "", "begin a run, and stop at once"),
    (Verb::Continue, &["continue", "c"], "", "go on; Ctrl-C stops it"),
    (Verb::Step, &["step", "s"], "[COUNT]", "one line, into calls and macros"),
    (Verb::Stepi, &["stepi", "si"], "[COUNT]", "one instruction"),
    (Verb::Next, &["next", "n"], "[COUNT]", "one line, over calls and macros"),
    (Verb::Finish, &["finish"], "", "run until this routine or macro is left"),
    (Verb::Break, &["break", "b"], "[WHERE]", "stop at LABEL, LINE, FILE:LINE or *ADDRESS"),
    (Verb::Watch, &["watch"], "[/FORMAT] WHAT", "stop when a value changes"),
    (Verb::Delete, &["delete", "d"], "[NUMBER...]", "remove breakpoints and watchpoints"),
    (Verb::Print, &["print", "p"], "[/FORMAT] WHAT", "show a value"),
    (Verb::Info, &["info", "i"], "TOPIC", "show `registers`, `units` or `breakpoints`"),
    (Verb::Backtrace, &["backtrace", "bt", "where"], "", "show the calls and macros that led here"),
    (Verb::List, &["list", "l"], "[WHERE]", "show ten lines, or the next ten"),
    (Verb::Help, &["help", "h"], "[COMMAND]", "show this"),
    (Verb::Quit, &["quit", "q", "exit"], "", "leave"),
];

const LEGEND: &str = "\
WHAT is a register (r5, or its name), flag, X, pointer, pc, NAME[INDEX] or data[ADDRESS].
FORMAT is x (hex) or d (decimal), with p or n to leave Montgomery form: print/dp r5
An empty line repeats the last command.";

/// One line of input.
pub struct Command<'a> {
    pub verb: Verb,
    pub format: Format,
    pub argument: &'a str,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(Error::NotText);
        }
        let ends_word = |it: char| it.is_whitespace() || it == '/';
        let (word, rest) = line.split_at(line.find(ends_word).unwrap_or(line.len()));
        let &(verb, words, usage, _) = look_up(word)?;
        let (format, argument) = match rest.trim().strip_prefix('/') {
            Some(rest) if usage.contains("FORMAT") => {
                let (letters, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                (letters.parse()?, rest.trim())
            }
            _ => (Format::default(), rest.trim()),
        };
        if usage.is_empty() && !argument.is_empty() {
            return Err(Error::UnwantedArgument(words[0]));
        }
        let is_optional = usage.is_empty() || usage.ends_with(']');
        if !is_optional && argument.is_empty() {
            return Err(Error::MissingArgument(words[0], usage));
        }
        Ok(Self { verb, format, argument })
    }

    /// How many times to move.
    pub fn count(&self) -> Result<u32> {
        if self.argument.is_empty() {
            return Ok(1);
        }
        number(self.argument).filter(|&count| count > 0).ok_or(Error::Count)
    }

    /// What an empty line means after this command, which was parsed from `line`.
    pub fn repetition(&self, line: &'a str) -> &'a str {
        match self.verb {
            Verb::Run | Verb::Start | Verb::Break | Verb::Watch | Verb::Delete => "",
            Verb::List => "list",
            _ => line,
        }
    }
}

/// The command on a line, which is empty if there is none.
pub fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// The verb that has this word, or else the only one with a word that begins with it.
fn look_up(word: &str) -> Result<&'static Entry> {
    let lower = word.to_lowercase();
    if let Some(entry) = VERBS.iter().find(|entry| entry.1.contains(&lower.as_str())) {
        return Ok(entry);
    }
    let begun = VERBS
        .iter()
        .filter(|_| !word.is_empty())
        .filter_map(|entry| Some((entry, *entry.1.iter().find(|name| name.starts_with(&lower))?)));
    match begun.collect::<Vec<_>>()[..] {
        [] => Err(Error::UnknownCommand(word.into())),
        [(only, _)] => Ok(only),
        ref several => {
            let names = several.iter().map(|&(_, name)| name.into()).collect();
            Err(Error::Ambiguous(word.into(), names))
        }
    }
}

/// The help for one command, or for all if `word` is empty.
pub fn help(word: &str) -> Result<Vec<String>> {
    let row = |&(_, words, usage, purpose): &Entry| {
        format!("{:<28}{purpose}", format!("{} {usage}", words.join(", ")))
    };
    Ok(match word {
        "" => VERBS.iter().map(row).chain(LEGEND.lines().map(String::from)).collect(),
        _ => vec![row(look_up(word)?)],
    })
}

/// A small number, in decimal or `0x` hex.
pub fn number(text: &str) -> Option<u32> {
    match text.trim().to_lowercase().strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.trim().parse().ok(),
    }
}
