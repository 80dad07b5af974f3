//! `ecc19 completions`.

use crate::sandbox::{Sandbox, finish};

/// What bash offers for the last word of a line.
fn offers(sandbox: &Sandbox, line: &str) -> String {
    let script = r#"
        source ecc19.bash
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _ecc19 ecc19 "${@: -1}" "${@: -2:1}"
        echo -n "${COMPREPLY[@]}""#;
    let mut bash = sandbox.program("bash", "-c");
    String::from_utf8(finish(0, bash.args([script, "bash"]).args(line.split(' '))).stdout).unwrap()
}

#[test]
fn bash_completes_subcommands_options_and_their_values() {
    let sandbox = Sandbox::new();
    sandbox.write("ecc19.bash", sandbox.ok("completions bash"));
    assert_eq!(offers(&sandbox, "ecc19 ver"), "verify verilog");
    assert_eq!(offers(&sandbox, "ecc19 sign --pre"), "--prehashed");
    assert_eq!(offers(&sandbox, "ecc19 run --engine r"), "rtl");
    assert_eq!(offers(&sandbox, "ecc19 verilog --core gf2"), "gf233 gf283");
}

#[test]
fn each_shell_has_a_script_with_the_options() {
    for shell in ["zsh", "fish", "PowerShell", "elvish"] {
        assert!(Sandbox::new().ok(&format!("completions {shell}")).contains("prehashed"));
    }
}
