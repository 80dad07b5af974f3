"""Signs on the Verilog, through cocotbext-axi's AXI4-Lite master and ecc19's own driver.

ecc19 verilog --core standard --bus axi -o ecc19.v
python cocotb_sign.py ecc19.v TOP_MODULE
"""

import argparse
import logging
import sys
from pathlib import Path

import cocotb
from cocotb.clock import Clock
from cocotb.handle import HierarchyObject
from cocotb.runner import get_results, get_runner
from cocotb.triggers import ClockCycles
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp

import ecc19

INPUTS = "awaddr awprot awvalid wdata wstrb wvalid bready araddr arprot arvalid rready"
MESSAGE = b"signed by the Verilog"


class Axi:
    """An `ecc19.Bus`. `cocotb.function` lets the driver's thread block on a coroutine."""

    def __init__(self, master: AxiLiteMaster) -> None:
        self.master = master
        self.read, self.write = cocotb.function(self._read), cocotb.function(self._write)

    async def _read(self, address: int) -> int:
        answer = await self.master.read(address, 4)
        assert answer.resp == AxiResp.OKAY, f"a read of {address:#x} was refused"
        return int.from_bytes(answer.data, "little")

    async def _write(self, address: int, value: int) -> None:
        answer = await self.master.write(address, value.to_bytes(4, "little"))
        assert answer.resp == AxiResp.OKAY, f"a write to {address:#x} was refused"


async def power_up(dut: HierarchyObject) -> Axi:
    # Under Verilator, writes to an input are lost unless it was first looked up by its name.
    for pin in INPUTS.split():
        getattr(dut, f"s_axi_{pin}").value = 0
    dut.reset.value = 1
    cocotb.start_soon(Clock(dut.clk, 10, "ns").start())
    await ClockCycles(dut.clk, 2)
    dut.reset.value = 0
    logging.getLogger(f"cocotb.{dut._name}.s_axi").setLevel(logging.WARNING)
    return Axi(AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axi"), dut.clk))


@cocotb.test()
async def test_signature(dut: HierarchyObject) -> None:
    bus, key = await power_up(dut), ecc19.PrivateKey.generate("secp256k1")

    def sign() -> bytes:
        # The interpreter verifies below, which is quicker than a check in the simulator.
        with ecc19.Engine.on_bus(bus) as engine:
            return engine.sign(key, MESSAGE, verify_after=False)

    signature = await cocotb.external(sign)()
    with ecc19.Engine() as reference:
        assert reference.verify(reference.public_key(key), MESSAGE, signature)
        assert signature == reference.sign(key, MESSAGE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verilog", type=Path, help="what `ecc19 verilog --bus axi` wrote")
    parser.add_argument("top", help="its top module")
    options = parser.parse_args()
    runner = get_runner("verilator")
    runner.build(
        sources=[options.verilog], hdl_toplevel=options.top, build_args=["--timescale", "1ns/1ns"]
    )
    results = runner.test(test_module=Path(__file__).stem, hdl_toplevel=options.top)
    if get_results(results) != (1, 0):
        sys.exit("the test failed")


if __name__ == "__main__":
    main()
