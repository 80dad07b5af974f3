"""The register map, read from the manual, so that the core is held to what users are told."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGE = (DOCS / "registers.md").read_text(encoding="utf-8")


def table(page: str, *headings: str) -> list[list[str]]:
    """The rows of the table whose first columns have these headings, but for `vault`'s."""
    for block in page.split("\n\n"):
        rows = [
            [cell.strip(" `") for cell in line.strip("|").split("|")] for line in block.splitlines()
        ]
        if rows and tuple(rows[0][: len(headings)]) == headings:
            return [row for row in rows[2:] if not any(cell.endswith("†") for cell in row)]
    raise LookupError(f"the manual has no table that begins with {headings}")


def number(pattern: str) -> int:
    """The number that the page's prose gives at this pattern's group."""
    found = re.search(pattern, PAGE)
    if not found:
        raise LookupError(f"the manual does not say {pattern!r}")
    return int(found[1], 0)


def window(addresses: str) -> range:
    first, last = addresses.split(" to ")
    return range(int(first, 0), int(last, 0) + 1, 4)


VERSION = number(r"every other core version (\d+)")
IDENTITY = number(r"`Identity` \| read \| (0x\w+)")
ADDRESSES = range(0, 1 << number(r"Addresses have (\d+) bits"), 4)
WORD_STRIDE = number(r"are (\d+) bytes apart")

REGISTERS = {name: int(address, 0) for address, name, *_ in table(PAGE, "Address", "Name")}
ACCESS = {name: access for _, name, access, _ in table(PAGE, "Address", "Name")}
READABLE = [name for name, access in ACCESS.items() if "read" in access]
COMMANDS = {name: int(value) for value, name, _ in table(PAGE, "Value", "Command")}
STATUS_BITS = {name: int(bit) for bit, name, _ in table(PAGE, "Bit", "Status")}
WINDOWS = {name: window(addresses) for addresses, name, _ in table(PAGE, "Addresses", "Window")}
SLOTS = {name: int(address, 0) for address, name in table(PAGE, "Address", "Slot")}
TRAPS = {
    cause: int(code)
    for code, cause in table((DOCS / "isa.md").read_text(encoding="utf-8"), "Code", "Cause")
}


def data_address(word: int) -> int:
    return WINDOWS["Data"].start + word * WORD_STRIDE


def row(start: int) -> range:
    """The addresses that can be read along with the registers, or with an output."""
    return range(start, start + WORD_STRIDE, 4)
