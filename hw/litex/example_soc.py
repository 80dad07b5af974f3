"""Builds and simulates a LiteX system that verifies a boot image and signs through the C driver.

The output folder gets message.txt, public.pem and signature.der, for
`openssl dgst -sha256 -verify public.pem -signature signature.der message.txt`.
"""

import argparse
import contextlib
import hashlib
import logging
import re
import subprocess
import sys
from pathlib import Path

from ecdsa import SECP256k1, SigningKey
from ecdsa.util import sigencode_der, sigencode_der_canonize
from litex.build.generic_platform import GenericPlatform, Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.soc.cores.gpio import GPIOOut
from litex.soc.integration import export
from litex.soc.integration.common import get_mem_data
from litex.soc.integration.soc_core import SoCCore

from ecc19_litex import add_ecc19

EXAMPLE = Path(__file__).resolve().parent / "example"
DRIVER = EXAMPLE.parents[2] / "driver" / "c"

MESSAGE = b"Signed by a RISC-V CPU and an ecc19 core.\n"
BOOT_IMAGE = hashlib.shake_128(b"stands for the next stage's code").digest(1000)
# Anyone can compute these keys, so they must guard nothing.
DEVICE_KEY, VENDOR_KEY = (
    SigningKey.from_string(hashlib.sha256(owner).digest(), SECP256k1, hashlib.sha256)
    for owner in (b"ecc19 LiteX example's device", b"ecc19 LiteX example's vendor")
)

PINS = [
    ("sys_clk", 0, Pins(1)),
    ("finished", 0, Pins(1)),
    (
        "serial",
        0,
        *(
            Subsignal(f"{end}_{name}", Pins(width))
            for end in ("source", "sink")
            for name, width in (("valid", 1), ("ready", 1), ("data", 8))
        ),
    ),
]


class ExampleSoC(SoCCore):
    """A VexRiscv with a ROM, a RAM, a console, a pin that ends the simulation, and the core."""

    def __init__(self, platform: GenericPlatform, core: str, verilog: Path) -> None:
        super().__init__(
            platform,
            clk_freq=50_000_000,
            cpu_type="vexriscv",
            integrated_rom_size=0x10000,
            uart_name="sim",
            with_timer=False,
        )
        self.crg = CRG(platform.request("sys_clk"))
        self.finished = GPIOOut(platform.request("finished"))
        add_ecc19(self, core=core, verilog=verilog)


def run(*command: str | Path) -> None:
    """Runs a tool, whose output is shown only if it fails."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{done.stderr}error: {command[0]} failed")


def write_core(ecc19: str | Path, core: str) -> Path:
    """Writes the Verilog of a core that loads the firmware by itself."""
    verilog = Path("ecc19.v").resolve()
    run(ecc19, "asm", EXAMPLE / "firmware.e19", "-o", "firmware.bin")
    options = ("--core", core, "--bus", "wishbone", "--preload", "firmware.bin")
    run(ecc19, "verilog", *options, "-o", verilog)
    return verilog


def write_data() -> None:
    """Writes what the CPU verifies and signs, as C arrays. The vendor signs with python-ecdsa."""
    arrays = {
        "boot_image": BOOT_IMAGE,
        "boot_signature": VENDOR_KEY.sign_deterministic(BOOT_IMAGE, sigencode=sigencode_der),
        "vendor_key": VENDOR_KEY.get_verifying_key().to_string("compressed"),
        "device_key": DEVICE_KEY.to_string(),
        "message": MESSAGE,
    }
    Path("data.h").write_text(
        "".join(
            f"static const uint8_t {name}[] = {{{', '.join(map(str, data))}}};\n"
            for name, data in arrays.items()
        )
    )


def build_program(soc: ExampleSoC) -> None:
    """Compiles the CPU's program into the ROM, in place of LiteX's BIOS."""
    csr_header = export.get_csr_header(soc.csr_regions, soc.constants, with_access_functions=False)
    Path("generated").mkdir(exist_ok=True)
    Path("generated/soc.h").write_text(export.get_soc_header(soc.constants))
    Path("generated/csr.h").write_text(csr_header)
    Path("generated/mem.h").write_text(export.get_mem_header(soc.mem_regions))
    Path("regions.ld").write_text(export.get_linker_regions(soc.mem_regions))
    run(
        "riscv64-unknown-elf-gcc",
        *("-march=rv32im", "-mabi=ilp32", "-ffreestanding", "-nostdlib", "-Os"),
        *("-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"),
        *("-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic"),
        *("-I.", "-I", DRIVER, "-T", EXAMPLE / "link.ld", "-o", "program.elf"),
        *(EXAMPLE / "start.S", *sorted(EXAMPLE.glob("*.c")), *sorted(DRIVER.glob("*.c"))),
    )
    run("riscv64-unknown-elf-objcopy", "-O", "binary", "program.elf", "program.bin")
    soc.init_rom("rom", get_mem_data("program.bin", endianness="little"))


def build_simulator(soc: ExampleSoC) -> None:
    soc.platform.get_verilog(soc.get_fragment(), name="soc", regular_comb=False).write("soc.v")
    run(
        "verilator",
        *("--cc", "--exe", "--build", "-j", "0", "-O3", "-Wno-fatal", "--top-module", "soc"),
        *("-MAKEFLAGS", "OPT_FAST=-O1 OPT_GLOBAL=-O0", "-o", "simulator"),
        *("soc.v", *(source[0] for source in soc.platform.sources), EXAMPLE / "simulator.cpp"),
    )


def simulate() -> bytes:
    """Shows what the CPU prints, and gives its signature. It signs only after both verdicts."""
    console = subprocess.run(["obj_dir/simulator"], stdout=subprocess.PIPE, text=True, check=False)
    print(console.stdout, end="")
    found = re.search(r"^signature: ([0-9a-f]+)$", console.stdout, re.MULTILINE)
    if console.returncode != 0 or not found:
        sys.exit("error: the CPU printed no signature")
    signature = bytes.fromhex(found[1])
    if signature != DEVICE_KEY.sign_deterministic(MESSAGE, sigencode=sigencode_der_canonize):
        sys.exit("error: the CPU's signature is not the one of RFC 6979")
    return signature


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--output", type=Path, required=True, help="the folder to build in")
    parser.add_argument("--core", default="standard", help="an accelerator that fits secp256k1")
    parser.add_argument("--ecc19", type=Path, help="the ecc19 command, if it is not on the path")
    arguments = parser.parse_args()
    ecc19 = arguments.ecc19.resolve() if arguments.ecc19 else "ecc19"
    logging.disable(logging.INFO)

    arguments.output.mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(arguments.output):
        Path("signature.der").unlink(missing_ok=True)
        Path("message.txt").write_bytes(MESSAGE)
        Path("public.pem").write_bytes(DEVICE_KEY.get_verifying_key().to_pem())
        verilog = write_core(ecc19, arguments.core)
        soc = ExampleSoC(SimPlatform("sim", list(PINS)), arguments.core, verilog)
        soc.finalize()
        write_data()
        build_program(soc)
        build_simulator(soc)
        Path("signature.der").write_bytes(simulate())


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
