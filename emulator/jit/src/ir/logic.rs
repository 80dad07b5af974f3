//! Word logic: a function for each instruction, named after it.

use ecc19_isa::{Action, Logic, Op};

use super::Template;

pub fn functions(template: &Template) -> String {
    let function = |op: &Op| {
        let Action::Logic(logic) = op.spec().action else { return None };
        let template = template.clone().with("MNEMONIC", op.spec().mnemonic);
        Some(template.fill(&include_str!("logic.ll").replace("{RESULT}", &result(logic))))
    };
    let declaration = template.fill("declare {W} @llvm.bswap.{W}({W})\n");
    Op::ALL.iter().filter_map(function).chain([declaration]).collect::<Vec<_>>().join("\n")
}

/// The new value of rd, from `%old` and `%operand`.
fn result(logic: Logic) -> String {
    match logic {
        Logic::Xor => "xor {W} %old, %operand".into(),
        Logic::And => "and {W} %old, %operand".into(),
        Logic::Sum => "add {W} %old, %operand".into(),
        Logic::Difference => "sub {W} %old, %operand".into(),
        Logic::ShiftLeft(bits) => format!("shl {{W}} %operand, {bits}"),
        Logic::ShiftRight(bits) => format!("lshr {{W}} %operand, {bits}"),
        Logic::Reverse => "call {W} @llvm.bswap.{W}({W} %operand)".into(),
    }
}
