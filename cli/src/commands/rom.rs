use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_firmware::vault::{Vault, default_rom};
use ecc19_isa::{Image, image::View};
use serde_json::{Value, json};

use crate::{
    curves,
    engine::{CoreChoice, PortChoice},
    files::Files,
    report::Report,
};

const EXAMPLES: &str = "\
Examples:
  ecc19 rom --port /dev/ttyUSB0
  ecc19 rom -o rom
  ecc19 rom --curve P-256 --curve brainpoolP256r1 -o rom";

/// List the images in a vault's ROM, or write them as files
///
/// Without --port or --curve, these are the images of the default ROM.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Rom {
    /// The built-in vault firmware for this curve: a built-in one, or a file with a `.defcurve`
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "port")]
    curve: Vec<String>,

    #[command(flatten)]
    port: PortChoice,

    /// Write each image to this folder, as NUMBER-CURVE.bin
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Rom {
    pub fn run(self, files: &Files) -> Result<Report> {
        let images = self.images(files)?;
        // With equal widths, a shell lists the files in the ROM's order.
        let width = images.len().saturating_sub(1).to_string().len();
        let summaries: Vec<_> = images.iter().map(|bytes| Summary::of(bytes)).collect();
        let places: Vec<_> = (0..images.len()).map(|number| format!("{number:0width$}")).collect();
        let names = places.iter().zip(&summaries);
        let names: Vec<_> = names.map(|(place, it)| format!("{place}-{}.bin", it.stem())).collect();
        if let Some(folder) = &self.output {
            prepare(folder, &names)?;
        }
        let mut report =
            Report::default().line(line(["image", "curve", "bytes", "checksum", "entries"]));
        let mut rows = Vec::new();
        for (number, bytes) in images.iter().enumerate() {
            let Summary { curve, checksum, entries } = &summaries[number];
            let (place, length) = (&places[number], bytes.len());
            report = report.line(line([
                place,
                curve,
                &length.to_string(),
                checksum,
                &entries.join(" "),
            ]));
            let mut row = json!({
                "curve": curve, "bytes": length, "checksum": checksum, "entries": entries
            });
            if let Some(folder) = &self.output {
                let path = folder.join(&names[number]);
                files.output(&path)?.write(bytes)?;
                row["file"] = path.to_string_lossy().into();
            }
            rows.push(row);
        }
        Ok(report.field("images", Value::from(rows)))
    }

    /// The files of the images, in order.
    fn images(&self, files: &Files) -> Result<Vec<Vec<u8>>> {
        if let Some(mut driver) = self.port.connect(&CoreChoice::default())? {
            let core = driver.core();
            ensure!(core.is_vault(), "the board has core `{core}`, which has no ROM");
            return (0..driver.rom_images()?).map(|number| Ok(driver.rom_file(number)?)).collect();
        } else if self.curve.is_empty() {
            return Ok(default_rom()?.iter().map(Image::to_bytes).collect());
        }
        let image = |name: &String| {
            Ok(Vault::new(&curves::named_or_in_file(files, name)?)?.image().to_bytes())
        };
        self.curve.iter().map(image).collect()
    }
}

/// Makes the folder. The images of another ROM must not be there, or `--rom FOLDER/*.bin` would mix the two.
fn prepare(folder: &Path, names: &[String]) -> Result<()> {
    ensure!(folder != "-", "`-o` must name a folder");
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    for entry in entries.with_context(|| format!("cannot make `{}`", folder.display()))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let number = name.strip_suffix(".bin").and_then(|stem| stem.split_once('-'));
        ensure!(
            number.is_none_or(|(number, _)| number.parse::<u8>().is_err()) || names.contains(&name),
            "`{}` is an image of another ROM; delete it, or choose another folder",
            folder.join(name).display()
        );
    }
    Ok(())
}

struct Summary {
    curve: String,
    checksum: String,
    entries: Vec<String>,
}

impl Summary {
    /// A newer device may hold an image that this release can copy, but not read.
    fn of(bytes: &[u8]) -> Self {
        let (Ok(view), Ok(image)) = (View::parse(bytes), Image::from_bytes(bytes)) else {
            return Self { curve: "unknown".into(), checksum: "unknown".into(), entries: vec![] };
        };
        Self {
            curve: image.program().curve.clone(),
            checksum: format!("{:#010x}", view.checksum()),
            entries: image.entries().iter().map(|entry| entry.name.clone()).collect(),
        }
    }

    /// The curve's name comes from the device, so it must not choose a folder.
    fn stem(&self) -> String {
        let safe = |it: char| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' };
        self.curve.chars().take(MAX_STEM).map(safe).collect()
    }
}

const MAX_STEM: usize = 64;

fn line([number, curve, bytes, checksum, entries]: [&str; 5]) -> String {
    format!("{number:<7}{curve:<17}{bytes:>6}  {checksum:<12}{entries}")
}
