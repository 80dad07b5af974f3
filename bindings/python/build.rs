//! Lets macOS link the module without libpython when Cargo builds it, as maturin would.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
