//! Source files, and how the assembler asks for more of them.

/// The text of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name in errors. Two sources with one name are the same file.
    pub name: String,
    /// The contents.
    pub text: String,
}

impl Source {
    /// A source with this name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Finds the files that `.include` names.
pub trait Includes {
    /// The file that the source called `from` means by `name`, or why there is none.
    fn include(&self, name: &str, from: &str) -> Result<Source, String>;
}

impl<F: Fn(&str, &str) -> Result<Source, String>> Includes for F {
    fn include(&self, name: &str, from: &str) -> Result<Source, String> {
        self(name, from)
    }
}

/// Refuses every include.
#[derive(Clone, Copy, Debug)]
pub struct NoIncludes;

impl Includes for NoIncludes {
    fn include(&self, _name: &str, _from: &str) -> Result<Source, String> {
        Err("includes are not available here".into())
    }
}
