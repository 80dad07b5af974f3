//! Lists the files under `verilog`, for the crate to embed.
//!
//! The list is whatever is there, even nothing. So this crate, and the generator that links it,
//! build before a core's Verilog has been written.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=verilog");
    let mut rows = String::new();
    for path in glob::glob("verilog/*/*.*")? {
        let path = path?;
        let (folder, stem) = (path.parent().and_then(Path::file_name), path.file_stem());
        let (folder, stem) = folder.zip(stem).expect("the pattern has a folder and a stem");
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
        rows += &format!("(({folder:?}, {stem:?}), {text}),\n");
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("verilog.rs"), format!("&[{rows}]"))?)
}
