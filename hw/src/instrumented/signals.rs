//! Which signals of the generator's Verilog hold state.

use std::{collections::BTreeSet, fmt::Write};

/// A memory with more rows is block RAM, of which only the ports are watched.
const MOST_ROWS: u32 = 32;

/// `verilog`, behind a configuration that has Verilator publish its flip-flops, its small memories
/// and their read ports. Whatever can be written slows the model, so that is only the state of the
/// modules that `is_writable` chooses.
pub fn published(verilog: &str, is_writable: impl Fn(&str) -> bool) -> String {
    let (mut module, mut large, mut signals) = ("", BTreeSet::new(), BTreeSet::new());
    for line in verilog.lines().map(str::trim) {
        let mut words = line.split([' ', '[', '(']).filter(|word| !word.is_empty());
        let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
        if first == "module" {
            module = second;
        } else if let Some(memory) = large_memory(line) {
            large.insert((module, memory));
        } else if first == "assign" && second.contains("_spinal_port") {
            signals.insert((module, second, "rd"));
        } else if is_clocked_assignment(line) && !large.contains(&(module, first)) {
            signals.insert((module, first, if is_writable(module) { "rw" } else { "rd" }));
        }
    }
    let mut text = String::from("`verilator_config\n");
    for (module, name, access) in signals {
        let _ = writeln!(text, "public_flat_{access} -module \"{module}\" -var \"{name}\"");
    }
    text + "`verilog\n" + verilog
}

/// The name in a line such as `reg [31:0] data [0:511];`.
fn large_memory(line: &str) -> Option<&str> {
    let (head, last_row) = line.strip_suffix("];")?.rsplit_once(" [0:")?;
    (last_row.parse::<u32>().ok()? >= MOST_ROWS).then_some(head.rsplit(' ').next()?)
}

/// A comparison has more than one word to its left.
fn is_clocked_assignment(line: &str) -> bool {
    let target = line.split_once(" <= ").and_then(|(left, _)| left.split('[').next());
    target.is_some_and(|name| name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn state_and_ports_are_published_and_nothing_else() {
        let verilog = "module m (\n  reg [7:0] small [0:31];\n  reg [7:0] large [0:32];\n\
            assign fits = (a <= b);\n  assign small_spinal_port1 = small[a];\n  if((a <= b)) begin\n\
            count[3 : 0] <= 0;\n  small[a] <= b;\n  large[a] <= b;\n  large_spinal_port1 <= large[a];\n";
        let text = published(verilog, |_| true);
        let lines: Vec<_> = text.lines().filter_map(|it| it.strip_prefix("public_flat_")).collect();
        let expected = [("rw", "count"), ("rw", "large_spinal_port1"), ("rw", "small")];
        let expected = expected.into_iter().chain([("rd", "small_spinal_port1")]);
        let expected =
            expected.map(|(access, name)| format!("{access} -module \"m\" -var \"{name}\""));
        assert_eq!(lines, Vec::from_iter(expected));
    }
}
