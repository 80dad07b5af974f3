//! Places in source files, and the calls that lead to them.

use std::{fmt, iter, ops::Range, sync::Arc};

use crate::{Source, lines};

/// One line of a source, without its line ending.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    file: Arc<str>,
    number: usize,
    pub text: Box<str>,
}

impl Line {
    /// The lines of a source. There is at least one.
    pub fn split(source: &Source) -> impl Iterator<Item = Arc<Self>> {
        let file: Arc<str> = source.name.as_str().into();
        let text = source.text.trim_start_matches('\u{feff}');
        lines(text).zip(1..).map(move |((_, text), number)| {
            Arc::new(Self { file: file.clone(), number, text: text.into() })
        })
    }
}

/// A stretch of one source line. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    line: Arc<Line>,
    bytes: Range<usize>,
}

impl Span {
    pub(crate) fn new(line: &Arc<Line>, bytes: Range<usize>) -> Self {
        Self { line: line.clone(), bytes }
    }

    /// The very start of a source, for faults of the file as a whole.
    pub(crate) fn start_of(source: &Source) -> Self {
        Self::new(&Line::split(source).next().expect("a source has a line"), 0..0)
    }

    /// From the start of this span to the end of `last`, on the same line.
    pub(crate) fn through(&self, last: &Self) -> Self {
        Self::new(&self.line, self.bytes.start..last.bytes.end)
    }

    /// The name of the source.
    pub fn file(&self) -> &str {
        &self.line.file
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line.number
    }

    /// The position of the first character in its line, from 1.
    pub fn column(&self) -> usize {
        self.line.text[..self.bytes.start].chars().count() + 1
    }

    /// The whole line.
    pub fn line_text(&self) -> &str {
        &self.line.text
    }

    /// The span's bytes within [`line_text`](Self::line_text).
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }

    /// The text that the span covers.
    pub fn text(&self) -> &str {
        &self.line.text[self.bytes()]
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

/// How the assembler went from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// A macro call. The frame's span is the macro's name.
    Macro,
    /// A call of a `.func`. The frame's span is the function's name.
    Function,
    /// An `.include`.
    Include,
    /// The turn of a `.repeat`, or the row of a `.table`, with this index.
    Turn(usize),
}

/// One step on the way to a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The kind of step.
    pub kind: FrameKind,
    /// Where it was taken.
    pub span: Span,
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            FrameKind::Macro => write!(f, "in macro `{}`, called here", self.span.text()),
            FrameKind::Function => write!(f, "in function `{}`, called here", self.span.text()),
            FrameKind::Include => write!(f, "in the file included here"),
            FrameKind::Turn(index) => write!(f, "at index {index} of this"),
        }
    }
}

/// A list of frames, innermost first, that shares its tail with others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trail(Option<Arc<(Frame, Trail)>>);

impl Trail {
    pub fn with(&self, kind: FrameKind, span: &Span) -> Self {
        Self(Some(Arc::new((Frame { kind, span: span.clone() }, self.clone()))))
    }

    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        iter::successors(self.0.as_deref(), |(_, rest)| rest.0.as_deref()).map(|(frame, _)| frame)
    }

    pub fn to(&self, span: &Span) -> Origin {
        Origin { span: span.clone(), trail: self.clone() }
    }
}

/// A place, and how the assembler came to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The place.
    pub span: Span,
    pub(crate) trail: Trail,
}

impl Origin {
    /// The macro calls, includes and turns that led here, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.trail.frames()
    }
}
