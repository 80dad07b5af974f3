"""The masters of cocotbext-apb and cocotbext-ahb, which pause at random."""

import logging
import random

from cocotb.handle import HierarchyObject
from cocotb.triggers import ClockCycles, FallingEdge
from cocotbext.ahb import AHBBus, AHBLiteMaster, AHBResp
from cocotbext.apb import ApbBus, ApbHost

from host import ALL_BYTES, Answer


async def stall(dut: HierarchyObject) -> None:
    """Mostly nothing, so that the next access follows at once."""
    if cycles := random.choice((0, 0, 0, 1, 2, 12)):
        await ClockCycles(dut.clk, cycles)


async def stall_and_align(dut: HierarchyObject) -> None:
    """A timer may have ended on a rising edge, at which the core would miss an address phase."""
    await stall(dut)
    await FallingEdge(dut.clk)


class Apb:
    INPUTS = tuple(
        f"s_apb_{pin}" for pin in ("psel", "penable", "pwrite", "paddr", "pwdata", "pstrb", "pprot")
    )

    def __init__(self, dut: HierarchyObject) -> None:
        # A master that sees PSLVERR must be told each error in advance, so it is read here. The
        # master returns in the cycle of PREADY.
        bus = ApbBus(dut, "s_apb", optional_signals=["penable", "pstrb", "pprot"])
        self.dut, self.master = dut, ApbHost(bus, dut.clk)
        self.master.log.setLevel(logging.WARNING)

    def is_okay(self) -> bool:
        assert self.dut.s_apb_pready.value
        return not self.dut.s_apb_pslverr.value

    async def read(self, address: int) -> Answer:
        await stall(self.dut)
        data = await self.master.read(address)
        return Answer(self.is_okay(), int.from_bytes(data, "little"))

    async def write(self, address: int, value: int, strobes: int = ALL_BYTES) -> bool:
        await stall(self.dut)
        await self.master.write(address, value, strb=strobes)
        return self.is_okay()


class Ahb:
    PINS = ("haddr", "hsize", "htrans", "hwdata", "hwrite", "hsel", "hburst", "hprot", "hmastlock")
    INPUTS = tuple(f"s_ahb_{pin}" for pin in (*PINS, "hready"))

    def __init__(self, dut: HierarchyObject) -> None:
        signals = {pin: pin for pin in (*self.PINS, "hrdata", "hresp")}
        signals |= {"hready": "hreadyout", "hready_in": "hready"}
        bus = AHBBus(dut, "s_ahb", signals=signals, optional_signals={})
        self.dut, self.master = dut, AHBLiteMaster(bus, dut.clk, dut.reset)

    async def read(self, address: int) -> Answer:
        await stall_and_align(self.dut)
        (answer,) = await self.master.read(address)
        return Answer(answer["resp"] == AHBResp.OKAY, int(answer["data"], 16))

    async def write(self, address: int, value: int, strobes: int = ALL_BYTES) -> bool:
        """AHB has sizes in the place of strobes, and no write of nothing."""
        await stall_and_align(self.dut)
        if not strobes:
            return True
        size = min(strobes.bit_count(), 2) if strobes != ALL_BYTES else 4
        (answer,) = await self.master.write(address, value, size)
        return answer["resp"] == AHBResp.OKAY

    async def pipelined(self, accesses: list[tuple[int, int | None]]) -> list[Answer]:
        """Writes each value, or reads where there is none, with no cycle between the transfers."""
        answers = await self.master.custom(
            [address for address, _ in accesses],
            [value or 0 for _, value in accesses],
            [int(value is not None) for _, value in accesses],
        )
        return [Answer(it["resp"] == AHBResp.OKAY, int(it["data"], 16)) for it in answers]
