//! Commands that are shown with what they print.

use crate::shell::Shell;

/// What follows this on a line is typed into the debugger.
const PROMPT: &str = "(ecc19) ";

pub fn check(shell: &Shell, transcript: &str) {
    assert!(transcript.starts_with("$ "), "no command begins\n{transcript}");
    for exchange in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, rest) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let typed: Vec<_> = rest.lines().filter_map(|line| line.strip_prefix(PROMPT)).collect();
        let shown: Vec<_> = rest.lines().filter(|line| !line.starts_with(PROMPT)).collect();
        let (_, output) = shell.run(command, &typed.join("\n"));
        let printed: Vec<_> = output.lines().map(str::trim_end).collect();
        assert!(matches(&shown, &printed), "$ {command}\n{output}");
    }
}

/// Whether `printed` is `shown`, in which a line `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}
