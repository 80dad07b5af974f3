"""cocotbext-axi's AXI4-Lite master, with random stalls and a watch on the handshakes."""

import logging
import random
from collections import Counter
from collections.abc import Iterator, Sequence

import cocotb
from cocotb.handle import HierarchyObject
from cocotb.triggers import RisingEdge
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp
from cocotbext.axi.axil_channels import (
    AxiLiteARTransaction,
    AxiLiteAWTransaction,
    AxiLiteWTransaction,
)

from host import ALL_BYTES, Answer

CHANNELS = ("aw", "w", "b", "ar", "r")
PAYLOADS = ("awaddr", "awprot", "wdata", "wstrb", "araddr", "arprot")
HANDSHAKES = ("awvalid", "wvalid", "bready", "arvalid", "rready")
INPUTS = [f"s_axi_{pin}" for pin in PAYLOADS + HANDSHAKES]


def is_okay(response: int) -> bool:
    assert response in (AxiResp.OKAY, AxiResp.SLVERR)
    return response == AxiResp.OKAY


def stalls() -> Iterator[bool]:
    """Bursts of stalls, some of them longer than a whole access."""
    while True:
        yield from [False] * random.randint(1, 6)
        yield from [True] * random.choice((1, 1, 2, 3, 12))


class Axi:
    def __init__(self, dut: HierarchyObject) -> None:
        logging.getLogger(f"cocotb.{dut._name}.s_axi").setLevel(logging.WARNING)
        self.dut = dut
        self.master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axi"), dut.clk)
        writes, reads = self.master.write_if, self.master.read_if
        self.aw, self.w, self.b = writes.aw_channel, writes.w_channel, writes.b_channel
        self.ar, self.r = reads.ar_channel, reads.r_channel
        self.stall(True)

    def stall(self, enabled: bool) -> None:
        for channel in (getattr(self, name) for name in CHANNELS):
            channel.set_pause_generator(stalls() if enabled else None)
            channel.pause = False

    async def read(self, address: int) -> Answer:
        answer = await self.master.read(address, 4 - address % 4)
        return Answer(is_okay(answer.resp), int.from_bytes(answer.data, "little"))

    async def write(self, address: int, value: int, strobes: int = ALL_BYTES) -> bool:
        if strobes == ALL_BYTES and address % 4 == 0:
            return is_okay((await self.master.write(address, value.to_bytes(4, "little"))).resp)
        # The master derives its strobes from the address, so other mixtures go to its channels.
        await self.aw.send(AxiLiteAWTransaction(awaddr=address))
        await self.w.send(AxiLiteWTransaction(wdata=value, wstrb=strobes))
        return is_okay(int((await self.b.recv()).bresp))

    async def read_all(self, addresses: Sequence[int]) -> dict[int, Answer]:
        """Reads back to back. Stalls would only make a sweep slower."""

        async def ask() -> None:
            for address in addresses:
                await self.ar.send(AxiLiteARTransaction(araddr=address))

        self.stall(False)
        cocotb.start_soon(ask())
        answers = {}
        for address in addresses:
            beat = await self.r.recv()
            answers[address] = Answer(is_okay(int(beat.rresp)), int(beat.rdata))
        self.stall(True)
        return answers

    async def watch(self, seen: Counter[str]) -> None:
        """Checks that a stalled response stays as it is, and counts the awkward cycles."""

        def pins(*names: str) -> list[int]:
            return [int(getattr(self.dut, f"s_axi_{name}").value) for name in names]

        responses = {"b": ("bvalid", "bresp"), "r": ("rvalid", "rresp", "rdata")}
        held: dict[str, list[int]] = {}
        while True:
            await RisingEdge(self.dut.clk)
            for channel, before in held.items():
                assert pins(*responses[channel]) == before, f"{channel} changed while stalled"
            held = {
                channel: pins(*names)
                for channel, names in responses.items()
                if pins(f"{channel}valid", f"{channel}ready") == [1, 0]
            }
            address, data, read = pins("awvalid", "wvalid", "arvalid")
            seen["write response stalled"] += "b" in held
            seen["read response stalled"] += "r" in held
            seen["address before data"] += address > data
            seen["data before address"] += data > address
            seen["read beside write"] += address & data & read
