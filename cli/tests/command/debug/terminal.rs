//! The prompt.

use std::{
    io::{BufReader, Read, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::sandbox::Sandbox;

/// The debugger in a pseudo-terminal, which script(1) provides.
struct Terminal {
    child: Child,
    screen: Receiver<u8>,
}

impl Terminal {
    fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut script = sandbox.program("script", "--quiet --return /dev/null --command");
        script.arg(format!("exec \"$ECC19\" {arguments}"));
        script
            .env("ECC19", env!("CARGO_BIN_EXE_ecc19"))
            .env("SHELL", "/bin/sh")
            .env("TERM", "xterm");
        let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, screen) = mpsc::channel();
        thread::spawn(move || {
            output.bytes().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child, screen }
    }

    fn press(&mut self, keys: &str) {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// Whether `text` appears before the terminal has been silent for `patience`.
    fn shows(&self, text: &str, patience: Duration) -> bool {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let Ok(byte) = self.screen.recv_timeout(patience) else { return false };
            seen.push(byte);
        }
        true
    }

    /// Waits for the prompt, types, and waits for the answer.
    #[track_caller]
    fn ask(&mut self, keys: &str, answer: &str) {
        let patience = Duration::from_secs(30);
        assert!(self.shows("(ecc19) ", patience), "no prompt before {keys:?}");
        self.press(keys);
        assert!(self.shows(answer, patience), "no {answer:?} after {keys:?}");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_terminal_has_editing_history_and_ctrl_c() {
    let sandbox = Sandbox::new();
    sandbox.write("spin.e19", ".curve secp256k1\n.entry spin\nMOV r1, r2\nMOV r3, r4\nJMP spin\n");
    let mut terminal = Terminal::open(&sandbox, "debug spin.e19 --budget 4000000000");
    terminal.ask("oops\r", "there is no command `oops`");
    // Ctrl-A goes to the start of the line, and the up arrow to the line before.
    terminal.ask("tart\x01s\r", "=>   3");
    terminal.ask("next\r", "=>   4");
    terminal.ask("\r", "=>   5");
    terminal.ask("\x1b[A\r", "=>   3");
    terminal.ask("half a line\x03", "\n");
    terminal.ask("continue\r", "\n");
    // Nothing shows when the run has begun, and a Ctrl-C before that is dropped.
    let is_stopped = (0..30).any(|_| {
        thread::sleep(Duration::from_millis(200));
        terminal.press("\x03");
        terminal.shows("Interrupted.", Duration::from_secs(2))
    });
    assert!(is_stopped);
    terminal.ask("print r1\r", "r1 = 0x0");
    terminal.ask("\x04", "\n");
    assert!(terminal.child.wait().unwrap().success());
}
