//! Hover and completion: instructions from the ISA table, names from the assembly.

use std::collections::BTreeSet;

use ecc19_assembler::{DIRECTIVES, Definition, Meaning};
use ecc19_isa::{Action, Op};
use lsp_types::{
    CompletionItem, CompletionItemKind as Kind, Hover, HoverContents, MarkupContent, MarkupKind,
    TextEdit,
};

use crate::names::Cursor;

pub fn hover(cursor: &Cursor) -> Option<Hover> {
    // A macro may hide a mnemonic.
    let definition = cursor.definition();
    let is_instruction = cursor.starts_statement() && definition.is_none();
    let value = match Op::from_mnemonic(cursor.word()).filter(|_| is_instruction) {
        Some(op) => {
            let mut unit = op.spec().unit.name().to_owned();
            if let Action::Port(port) = op.spec().action {
                unit += &format!(". Cycles until it takes another instruction: {}", port.cycles());
            }
            format!("```ecc19\n{}\n```\n{}\n\nUnit: {unit}", syntax(op), op.spec().description)
        }
        None => {
            let definition = definition?;
            let line = definition.origin.span.line_text().trim();
            format!("```ecc19\n{line}\n```\n`{}`: {}", definition.name, meaning(definition))
        }
    };
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
    Some(Hover { contents, range: Some(cursor.range()) })
}

/// Everything that may stand at the cursor. The editor narrows it down by what has been typed.
pub fn completions(cursor: &Cursor) -> Vec<CompletionItem> {
    // The edit names its range, because editors differ on whether a word includes its dot.
    let item = |label: String, kind, detail| CompletionItem {
        text_edit: Some(TextEdit::new(cursor.range(), label.clone()).into()),
        label,
        kind: Some(kind),
        detail,
        ..Default::default()
    };
    let mut seen = BTreeSet::new();
    let names = cursor.visible().into_iter();
    let mut items: Vec<_> = names
        .filter(|it| (it.meaning == Meaning::Macro) == cursor.starts_statement())
        .filter(|it| seen.insert(&it.name))
        .map(|it| item(it.name.clone(), kind(it), Some(meaning(it))))
        .collect();
    if cursor.starts_statement() {
        items.extend(DIRECTIVES.iter().map(|name| item(format!(".{name}"), Kind::KEYWORD, None)));
        items.extend(Op::ALL.iter().map(|&op| {
            let detail = format!("{} ; {}", syntax(op), op.spec().description);
            item(op.spec().mnemonic.into(), Kind::OPERATOR, Some(detail))
        }));
    }
    items
}

fn syntax(op: Op) -> String {
    let written = op.spec().operands.iter().filter(|operand| operand.is_written());
    let operands: Vec<_> = written.map(|operand| operand.name()).collect();
    format!("{} {}", op.spec().mnemonic, operands.join(", ")).trim_end().into()
}

fn meaning(definition: &Definition) -> String {
    match &definition.meaning {
        Meaning::Label(address) => format!("label at code address {}", address.0),
        Meaning::Data(words) => match words.end.0 - words.start.0 {
            1 => format!("data word at address {}", words.start.0),
            count => format!("{count} data words from address {}", words.start.0),
        },
        Meaning::Register(register) => format!("register {register}"),
        Meaning::Temporary => "temporary of a `.schedule`".into(),
        Meaning::Number(value) => format!("{value} = {value:#x}"),
        Meaning::Macro => "macro".into(),
        Meaning::Function => "function".into(),
    }
}

fn kind(definition: &Definition) -> Kind {
    match definition.meaning {
        Meaning::Label(_) => Kind::REFERENCE,
        Meaning::Data(_) => Kind::FIELD,
        Meaning::Register(_) | Meaning::Temporary => Kind::VARIABLE,
        Meaning::Number(_) => Kind::CONSTANT,
        Meaning::Macro | Meaning::Function => Kind::FUNCTION,
    }
}
