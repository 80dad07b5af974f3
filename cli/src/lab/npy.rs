//! Arrays in NumPy's format, version 1.0.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    sync::{Mutex, PoisonError},
};

/// With its magic and its length. The format wants a multiple of 64.
const HEADER_BYTES: usize = 128;

/// The header of a matrix whose items have NumPy's type `kind`, such as `<u2`.
pub fn header(kind: &str, [rows, columns]: [u64; 2]) -> Vec<u8> {
    let text =
        format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({rows}, {columns}), }}");
    let length = HEADER_BYTES - 10;
    let text = format!("{text:<0$}\n", length - 1);
    [b"\x93NUMPY\x01\x00", &(length as u16).to_le_bytes()[..], text.as_bytes()].concat()
}

/// Traces, which come in any order, in a file that has no name.
pub struct Traces(Mutex<File>);

impl Traces {
    pub fn new(file: File) -> Self {
        Self(file.into())
    }

    pub fn store(&self, number: u64, samples: &[u16]) -> io::Result<()> {
        let bytes: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(number * bytes.len() as u64))?;
        file.write_all(&bytes)
    }

    pub fn write(self, shape: [u64; 2], out: &mut dyn Write) -> io::Result<()> {
        let mut file = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        out.write_all(&header("<u2", shape))?;
        file.rewind().and_then(|()| io::copy(&mut file, out)).map(drop)
    }
}
