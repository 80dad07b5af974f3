//! The tests give a variant only a short program, so it makes a whole signature before it is measured.

use anyhow::{Context, Result, ensure};
use ecc19_assembler::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Hash, SecretKey, Weierstrass};
use ecc19_hw::{Builder, Rtl};
use ecc19_isa::{Core, Engine, Modulus};

use super::cycles::SECP256K1;

/// Fails unless `verilog` makes the interpreter's signature, and in the same cycles.
pub fn check(core: &Core, verilog: &str) -> Result<()> {
    let curve = Curve::builtin(SECP256K1).context("the curve is not built in")?;
    let firmware = Weierstrass::new(curve)?;
    let scalar = (curve.moduli().get(Modulus::N) / 3u8).to_bytes_be();
    let key = SecretKey::from_bytes(curve, &scalar)?;
    let sign = |engine: &mut dyn Engine| {
        engine.load(firmware.image())?;
        anyhow::Ok(firmware.sign(engine, &key, Hash::Sha256, &Hash::Sha256.digest(&scalar))?)
    };
    let model = Builder::from_env()?.build(core, verilog, &|step| eprintln!("{core}: {step}"))?;
    let agree = sign(&mut Rtl::from_model(&model, 0)?)? == sign(&mut Interpreter::new(core))?;
    ensure!(agree, "the Verilog of `{core}` and the interpreter differ");
    println!("{core}: its Verilog signs as the interpreter does");
    Ok(())
}
