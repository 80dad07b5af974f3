//! A core's Verilog at any sizes of its memories.
//!
//! The generator also elaborates each core at other sizes, and `CORE/sizes.txt` lists the lines that
//! then differ. They differ only in numbers, each of which is one of a few terms in a size. Its two
//! values tell which.

use std::collections::HashMap;

use ecc19_isa::Core;

/// `verilog`, which is that of `core`'s row in the table, at the sizes that `core` has.
pub(crate) fn resized(verilog: &str, differences: &str, core: &Core) -> String {
    let row = core.original();
    let [own, wanted] = [row, core].map(|it| [it.code_words, it.data_words]);
    if own == wanted {
        return verilog.into();
    }
    let mut differences = differences.lines().filter(|line| !line.starts_with("//"));
    let probed: Vec<_> = differences.next().into_iter().flat_map(numbers).collect();
    let terms = |sizes: &[u32]| terms(sizes[0], sizes[1], core.limbs() as u32);
    let values: HashMap<_, _> = terms(&own).zip(terms(&probed)).zip(terms(&wanted)).collect();

    let mut lines: Vec<_> = verilog.split_inclusive('\n').map(String::from).collect();
    for difference in differences {
        let mut theirs = numbers(difference);
        let line = &mut lines[theirs.next().expect("a line's number comes first") as usize - 1];
        let rewrite = |piece: &str| match number(piece).map(|ours| (ours, theirs.next())) {
            Some((ours, Some(theirs))) if ours != theirs => {
                let (value, end) = (values[&(ours, theirs)], piece.trim_start_matches(is_in_word));
                if piece.starts_with('h') {
                    format!("h{value:x}{end}")
                } else {
                    format!("{value}{end}")
                }
            }
            _ => piece.into(),
        };
        *line = pieces(line).map(rewrite).collect();
    }
    lines.concat()
}

/// The numbers that may follow from the sizes. A digit-serial core keeps its data limb by limb.
fn terms(code_words: u32, data_words: u32, limbs: u32) -> impl Iterator<Item = u32> {
    let memory = |depth: u32| [depth - 1, (depth - 1).ilog2()];
    // A capacity register holds the size in as few bits as it can, and is padded to a limb.
    let register = |size: u32| [size, size.ilog2(), size.ilog2() + 1, size.leading_zeros()];
    let memories = [code_words, data_words, data_words * limbs].map(memory);
    memories.into_iter().flatten().chain([code_words, data_words].into_iter().flat_map(register))
}

const fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Each is a word, or nothing, with the character that ends it.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(|character| !is_in_word(character))
}

/// A piece's value, if it is a decimal number or the digits of a literal such as `13'h1000`.
fn number(piece: &str) -> Option<u32> {
    let word = piece.trim_end_matches(|character| !is_in_word(character));
    word.strip_prefix('h').map_or_else(|| word.parse(), |hex| u32::from_str_radix(hex, 16)).ok()
}

fn numbers(line: &str) -> impl Iterator<Item = u32> {
    pieces(line).filter_map(number)
}

#[cfg(test)]
mod tests {
    use ecc19_isa::CORES;

    use super::*;
    use crate::verilog::file;

    #[test]
    fn at_the_probed_sizes_each_line_has_the_generator_s_own_numbers() {
        for row in CORES {
            let differences = file(row.name, "sizes");
            let mut rows = differences.lines().filter(|line| !line.starts_with("//"));
            let sizes: Vec<_> = numbers(rows.next().unwrap()).collect();
            let core = Core { code_words: sizes[0], data_words: sizes[1], ..*row };
            let verilog = resized(file(row.name, "core"), differences, &core);
            let lines: Vec<_> = verilog.lines().collect();
            assert!(rows.clone().count() > 10);
            for (place, text) in rows.map(|it| it.split_once(' ').unwrap()) {
                let line = lines[place.parse::<usize>().unwrap() - 1];
                assert!(numbers(line).eq(numbers(text)), "{line}");
            }
        }
    }
}
