"""Simulates what `ecc19 verilog` writes, under the tests in this folder."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from cocotb.runner import get_results, get_runner

HERE = Path(__file__).resolve().parent
# The module with the tests of each bus.
BUSES = {"axi": "test_axi", "wishbone": "test_wishbone", "apb": "test_amba", "ahb": "test_amba"}


def simulate(options: argparse.Namespace, bus: str) -> bool:
    """Whether the tests of one bus pass."""
    folder = HERE.parents[1] / "target/cocotb" / f"{options.core}-{bus}"
    folder.mkdir(parents=True, exist_ok=True)

    def ecc19(*arguments: str | Path) -> dict[str, str]:
        return json.loads(subprocess.check_output([options.ecc19, "--json", *arguments]))

    for source in HERE.glob("*.e19"):
        ecc19("asm", source, "--core", options.core, "-o", folder / f"{source.stem}.bin")
    verilog = folder / "ecc19.v"
    top = ecc19("verilog", "--core", options.core, "--bus", bus, "-o", verilog)["top"]

    runner = get_runner("verilator")
    runner.build(
        sources=[verilog], hdl_toplevel=top, build_dir=folder, build_args=["--timescale", "1ns/1ns"]
    )
    results = runner.test(
        test_module=BUSES[bus],
        hdl_toplevel=top,
        seed=options.seed,
        # Whatever reset leaves alone starts with random bits.
        plusargs=["+verilator+rand+reset+2", f"+verilator+seed+{options.seed}", f"+bus={bus}"],
    )
    tests, failures = get_results(results)
    return tests > 0 and failures == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ecc19", help="the path of the ecc19 command")
    parser.add_argument("core", help="a core with room for secp256k1")
    parser.add_argument("--bus", choices=BUSES, help="test only this bus")
    parser.add_argument("--seed", type=int, default=19, help="a positive number")
    options = parser.parse_args()
    buses = [options.bus] if options.bus else BUSES
    if failed := [bus for bus in buses if not simulate(options, bus)]:
        sys.exit(f"tests failed on {' and '.join(failed)}, with seed {options.seed}")


if __name__ == "__main__":
    main()
