//! What carries the bytes.

use std::{
    boxed::Box,
    io::{self, Read, Write},
    time::Duration,
};

use serialport::SerialPort;

/// A stream of bytes to and from a bridge, such as a serial port.
pub trait Line: Read + Write + Send {
    /// Makes each later read or write fail with [`io::ErrorKind::TimedOut`] after this long.
    fn set_timeout(&mut self, limit: Duration) -> io::Result<()>;
}

impl Line for Box<dyn SerialPort> {
    fn set_timeout(&mut self, limit: Duration) -> io::Result<()> {
        Ok(SerialPort::set_timeout(&mut **self, limit)?)
    }
}

#[cfg(unix)]
pub fn open_locked(name: &str, baud: u32) -> serialport::Result<Box<dyn SerialPort>> {
    // Opening takes an exclusive file lock, and also marks the terminal as exclusive. On a
    // pseudo-terminal that mark would outlive a killed host, so it goes again. The file lock that
    // stays still makes the next such opening fail, and ends with the process.
    let mut port = serialport::new(name, baud).open_native()?;
    port.set_exclusive(false)?;
    Ok(Box::new(port))
}

#[cfg(not(unix))]
pub fn open_locked(name: &str, baud: u32) -> serialport::Result<Box<dyn SerialPort>> {
    serialport::new(name, baud).open()
}
