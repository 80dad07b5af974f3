//! Keys and signatures as the files that OpenSSL reads and writes.

pub mod key;
mod pem;
pub mod signature;
