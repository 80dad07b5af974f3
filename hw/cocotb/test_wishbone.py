"""The Wishbone top, under a classic master that is sometimes impatient."""

import random

import cocotb
from cocotb.handle import HierarchyObject
from cocotb.triggers import RisingEdge

import checks
import manual
from host import ALL_BYTES, REFUSED, Answer, Host, power_up
from image import Image
from manual import REGISTERS, SLOTS, TRAPS, data_address

# Cycles, enough for an abandoned access to end and for the next to be answered.
PATIENCE = 10

test = cocotb.test(timeout_time=1, timeout_unit="ms")


class Wishbone:
    def __init__(self, dut: HierarchyObject) -> None:
        self.dut = dut

    async def access(
        self, address: int, value: int | None, strobes: int = ALL_BYTES, patience: int = PATIENCE
    ) -> Answer | None:
        """Writes the value, or reads if there is none. Gives up after `patience` cycles."""
        dut = self.dut
        dut.wb_cyc.value = dut.wb_stb.value = 1
        dut.wb_adr.value, dut.wb_sel.value = address // 4, strobes
        dut.wb_we.value, dut.wb_dat_w.value = value is not None, value or 0
        for _ in range(patience):
            await RisingEdge(dut.clk)
            if dut.wb_ack.value or dut.wb_err.value:
                assert dut.wb_ack.value != dut.wb_err.value
                answer = Answer(bool(dut.wb_ack.value), int(dut.wb_dat_r.value))
                await self.rest(random.choice((0, 0, 1, 3)))
                return answer
        await self.rest(1)
        return None

    async def rest(self, cycles: int) -> None:
        """Drops cyc, stb or both, with noise on the other pins. With no cycles, the next access
        follows back to back."""
        dut = self.dut
        dut.wb_cyc.value, dut.wb_stb.value = random.choice([(0, 0), (0, 1), (1, 0)])
        for pin in (dut.wb_adr, dut.wb_sel, dut.wb_we, dut.wb_dat_w):
            pin.value = random.getrandbits(len(pin))
        for _ in range(cycles):
            await RisingEdge(dut.clk)
            assert not dut.wb_ack.value and not dut.wb_err.value, "an answer to no access"

    async def read(self, address: int) -> Answer:
        answer = await self.access(address, None)
        assert answer is not None, f"no answer at {address:#x}"
        return answer

    async def write(self, address: int, value: int, strobes: int = ALL_BYTES) -> bool:
        answer = await self.access(address, value, strobes)
        assert answer is not None, f"no answer at {address:#x}"
        return answer.okay


async def hoarder(dut: HierarchyObject) -> Host:
    await power_up(dut, ["wb_cyc", "wb_stb"])
    host = await Host.attach(Wishbone(dut), Image("hoard"))
    await host.load()
    return host


@test
async def runs_and_traps(dut: HierarchyObject) -> None:
    host = await hoarder(dut)
    secrets = await checks.give_secrets(host)
    for address in (SLOTS["Key"], data_address(host.image.inputs["hidden"])):
        assert await host.bus.read(address) == REFUSED
    assert await checks.reveal(host) == secrets

    await host.set("Budget", 1000)
    await host.start("spin")
    assert await host.bus.read(data_address(host.image.outputs["key_copy"])) == REFUSED
    assert await host.finish() == TRAPS["instruction budget exhausted"]
    assert await host.output("key_copy") == 0


@test
async def refusals_change_nothing(dut: HierarchyObject) -> None:
    await checks.refusals_change_nothing(await hoarder(dut))


@test
async def interrupt_follows_done(dut: HierarchyObject) -> None:
    await checks.interrupt_follows_done(dut, await hoarder(dut))


@test
async def an_abandoned_access_is_carried_out_but_never_answered(dut: HierarchyObject) -> None:
    host = await hoarder(dut)
    for patience in (1, 2, 3) * 10:
        budget = random.getrandbits(32)
        for address, value in [
            (REGISTERS["Budget"], budget),
            (REGISTERS["Version"], None),
            (SLOTS["Key"], None),
        ]:
            assert await host.bus.access(address, value, patience=patience) is None
            assert await host.get("Identity") == manual.IDENTITY
        assert await host.get("Budget") == budget
