"""The exceptions. The native module raises them, and sets their attributes."""


class Error(Exception):
    """Any failure but a wrong argument's, which is a TypeError or a ValueError."""


class AssemblyError(Error):
    """A source does not assemble. Lines and columns count from 1."""

    file: str
    line: int
    column: int


class RunError(Error):
    """A run stopped at an instruction, and has no outputs."""

    address: int
    place: str
    """FILE:LINE or, without a source, @ADDRESS."""
    source_line: str
    """The instruction as the source has it or, without one, its disassembly."""


class Trap(RunError):
    """The core ended the run."""

    cause: str
    """Such as "Fail", "Budget" or "CallOverflow"."""
    code: int
    """The operand of FAIL, and 0 for the other causes."""
    cycles: int


class UnreducedOperand(RunError):
    """An operand is not below its modulus. A core by itself would compute a wrong number."""
