//! Keys and signatures as the files that OpenSSL reads and writes.

mod binary_field;
pub mod key;
mod key_der;
mod parameters;
mod pem;
pub mod signature;
