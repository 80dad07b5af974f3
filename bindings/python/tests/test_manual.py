"""The manual's listings and the examples. `cargo xtask integration python` runs the cocotb one."""

import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1]


def test_the_manuals_listings_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (FOLDER.parents[1] / "docs/python.md").read_text(encoding="utf-8")
    listings = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert listings
    names = {}
    for listing in listings:
        exec(listing, names)


def test_the_signatures_example():
    example = [sys.executable, FOLDER / "examples/signatures.py", "--count", "3"]
    assert "verified 3 in" in subprocess.check_output(example, text=True)
