//! Keys and signatures as the files that OpenSSL reads and writes.

pub mod key;
mod key_der;
mod parameters;
mod pem;
pub mod signature;
