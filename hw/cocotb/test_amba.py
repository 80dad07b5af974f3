"""The APB and the AHB-Lite top, each under an independent master."""

import hashlib
import random

import cocotb
from cocotb.handle import HierarchyObject

import checks
import openssl
from amba import Ahb, Apb
from host import REFUSED, ZERO, Answer, Host, power_up
from image import Image
from manual import REGISTERS, SLOTS

IS_AHB = cocotb.plusargs["bus"] == "ahb"

test = cocotb.test(timeout_time=10, timeout_unit="ms")


async def loaded(dut: HierarchyObject, image: str) -> Host:
    master = Ahb if IS_AHB else Apb
    await power_up(dut, master.INPUTS)
    host = await Host.attach(master(dut), Image(image))
    await host.load()
    return host


@test
async def loads_an_image_and_signs(dut: HierarchyObject) -> None:
    host = await loaded(dut, "secp256k1")
    key, nonce, message = checks.scalar(host), checks.scalar(host), random.randbytes(100)
    await host.give(key, nonce=nonce, digest=int.from_bytes(hashlib.sha256(message).digest()))
    await host.start("sign")
    assert await host.finish() == 0
    r, s = await host.output("signature_r"), await host.output("signature_s")
    assert openssl.verifies(key, message, r, s)
    assert not openssl.verifies(key, message + b"!", r, s)
    assert await host.bus.read(SLOTS["Key"]) == REFUSED


@test
async def refusals_change_nothing(dut: HierarchyObject) -> None:
    await checks.refusals_change_nothing(await loaded(dut, "hoard"))


@test
async def interrupt_follows_done(dut: HierarchyObject) -> None:
    await checks.interrupt_follows_done(dut, await loaded(dut, "hoard"))


if IS_AHB:

    @test
    async def pipelined_transfers_keep_their_order_around_errors(dut: HierarchyObject) -> None:
        host = await loaded(dut, "hoard")
        accesses, expected = [], []
        for _ in range(100):
            value = random.getrandbits(32)
            for access, answer in [
                ((REGISTERS["Budget"], value), ZERO),
                *random.sample([((SLOTS["Key"], None), REFUSED)], random.randint(0, 1)),
                ((REGISTERS["Budget"], None), Answer(okay=True, data=value)),
            ]:
                accesses.append(access)
                expected.append(answer)
        assert await host.bus.pipelined(accesses) == expected
