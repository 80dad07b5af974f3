//! Every scheme on built-in input. A [`Trial`] runs a [`Workload`] once and checks it against other
//! libraries, [`sample`] counts its cycles and times it, [`sustained`] counts them on a cluster,
//! and [`peers`] times those libraries.

mod error;
mod openssl;
mod oracles;
pub mod peers;
pub mod sample;
pub mod sustained;
mod trial;
mod workload;

pub use error::Error;
pub use trial::Trial;
pub use workload::{OPERATIONS, Workload, public_root};
