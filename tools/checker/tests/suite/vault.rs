//! Word logic and the ports: a right program, faults seeded into it, and short idioms.

use ecc19_assembler::{Assembly, NoIncludes, Source, assemble};
use ecc19_checker::{Cycles, Finding, Kind, check};
use ecc19_emulator::{Interpreter, RootSecret};
use ecc19_isa::{Core, Engine, Request};

/// Derives a scalar from the root secret, entropy and the message, and publishes a digest of the
/// message. n has 224 bits, in words of 256.
const PROGRAM: &str = r#"
.curve  P-224, 256
.const  label, text("scalar")
.const  low_bits, 2**223 - 1
.output digest
.output scalar, secret
.entry main
    LOAD    r1, label
    GATHER
    ENTROPY r2
    XOF_ROOT
    ABSORB  r1
    ABSORB  r2
    SHA256
    HASH    r1
    MESSAGE
    DIGEST  r3
    STORE   r3, digest
    SQUEEZE
    TAKE    r4
    LOAD    r5, low_bits
    AND     r4, r5
    ADDN    r4, r4, r4
    STORE   r4, scalar
    HALT
"#;

fn vault() -> &'static Core {
    Core::named("vault").unwrap()
}

fn assembled(text: &str) -> Assembly {
    assemble(&Source::new("vault", text.replace(" / ", "\n")), &NoIncludes, &[]).unwrap()
}

/// The first finding once `old` has become `new`, in which ` / ` parts lines.
fn seed(old: &str, new: &str) -> Option<Finding> {
    let text = PROGRAM.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
    assert_eq!(text.matches(old).count(), 1, "{old}");
    check(&assembled(&text.replace(old, new)), vault()).findings.into_iter().next()
}

#[test]
fn the_right_program_passes_with_exact_cycles_whatever_the_message() {
    let assembly = assembled(PROGRAM);
    let report = check(&assembly, vault());
    assert!(report.findings.is_empty(), "{}", report.findings[0]);
    let mut engine = Interpreter::wired(vault(), RootSecret::new([1; _]).into());
    engine.load(&assembly.image).unwrap();
    for message in [vec![], vec![7; 1000]] {
        let outcome =
            engine.run(&Request { message: &message, ..Request::new("main", &[]) }).unwrap();
        let exactly = Cycles { least: outcome.cycles, most: Some(outcome.cycles) };
        assert_eq!((outcome.result.is_ok(), report.entries[0].1), (true, Some(exactly)));
    }
}

#[test]
fn each_fault_is_found_at_its_instruction() {
    use Kind::*;
    for (old, new, kind, at, says) in [
        ("HASH r1", "HASH r2", Secret, "STORE r3, digest", "output `digest`"),
        ("HASH r1", "HASH r2 / HASH r1", Secret, "STORE r3, digest", "output `digest`"),
        ("HASH r1", "EQ r1, r1 / BT on / HASH r2 / on:", Secret, "STORE r3, digest", "output"),
        ("HASH r1", "XOR r1, r2 / HASH r1", Secret, "STORE r3, digest", "output `digest`"),
        ("STORE r4, scalar", "STORE r4, digest", Secret, "STORE r4, digest", "output `digest`"),
        ("ABSORB r2", "LT r1, r2 / BT on / on:", Secret, "BT on", "branch"),
        ("2**223", "2**224", Unreduced, "ADDN r4, r4, r4", "below n"),
        ("AND r4, r5", "XOR r4, r5", Unreduced, "ADDN r4, r4, r4", "below n"),
        ("AND r4, r5", "XOR r6, r5", Unwritten, "XOR r6, r5", "r6"),
        ("GATHER", "", Trap, "ENTROPY r2", "entropy unit: no word is ready"),
        ("XOF_ROOT", "AEAD r1", Trap, "ABSORB r1", "secret unit: keyed"),
        ("SHA256", "EQ r1, r1 / BT on / SHA256 / on:", Trap, "HASH r1", "hash unit: idle"),
        ("MESSAGE", "", Trap, "DIGEST r3", "hash unit: open, SHA-256"),
        ("DIGEST r3", "LOOP 2 / DIGEST r3 / ENDLOOP", Trap, "DIGEST r3", "hash unit: idle"),
        ("TAKE r4", "MESSAGE / TAKE r4", Trap, "MESSAGE", "squeezing, a word is ready; hash unit"),
    ] {
        let finding = seed(old, new).unwrap_or_else(|| panic!("`{new}` passes"));
        assert_eq!((finding.kind, finding.origin.span.text()), (kind, at), "{finding}");
        assert!(finding.message.contains(says), "{finding}");
    }
}

#[test]
fn a_secret_s_chain_leads_through_the_hash_and_a_new_hash_forgets_it() {
    let finding = seed("HASH r1", "HASH r2").unwrap();
    let chain: Vec<_> = finding.notes.iter().map(|(origin, _)| origin.span.text()).collect();
    assert_eq!(chain, ["ENTROPY r2", "HASH r2", "MESSAGE", "DIGEST r3"]);
    assert!(seed("HASH r1", "HASH r2 / SHA512").is_none());
}

#[test]
fn word_logic_proves_a_bound_just_where_there_is_one() {
    let shifted = |bytes| format!("LOOP {bytes} / SHR8 r4, r4 / ENDLOOP");
    for (new, is_reduced) in [
        (format!("{} / SHR r4, r4", shifted(4)), true),
        (shifted(4), false),
        (format!("{} / SHL r4, r4 / ADD r4, r4 / XOR r4, r5", shifted(5)), true),
        (format!("{} / SHL8 r4, r4", shifted(5)), false),
        (format!("{} / BSWAP r4, r4", shifted(5)), false),
        (format!("{} / SUB r4, r5", shifted(5)), false),
        ("AND r4, r5 / ADD r4, r5".into(), false),
        ("SUB r4, r4".into(), true),
        // These loops have any number of turns.
        ("AND r4, r5 / top: SHR r4, r4 / EQ r3, r1 / BF top".into(), true),
        (format!("{} / MOV r6, r4 / top: ADD r4, r6 / EQ r3, r1 / BF top", shifted(31)), false),
    ] {
        let kind = seed("AND r4, r5", &new).map(|it| it.kind);
        assert_eq!(kind, (!is_reduced).then_some(Kind::Unreduced), "{new}");
    }
}

#[test]
fn logic_on_plain_words_is_plain_and_a_mask_leaves_any_form() {
    let sum =
        |other| seed("ADDN r4, r4, r4", &format!("MULN_R_SQR r6, r4 / {other}")).map(|it| it.kind);
    assert_eq!(sum("ADDN r4, r4, r6"), Some(Kind::Form));
    assert_eq!(sum("MOV r7, r6 / AND r7, r2 / ADDN r4, r7, r6"), None);
}
