"""A bus written in Python from docs/serial.md, with the simulated board's Verilog behind it."""

import os
import random
import re
import select
import struct
import tty
import zlib

import pytest

import ecc19
from programs import PROGRAM, P, add

DATA = 0x20000


class Serial:
    def __init__(self, line):
        self.line, self.tag, self.writes, self.reads = line, random.getrandbits(31), [], []
        self.before_write = lambda: None

    def read(self, address):
        self.reads.append(address)
        return self.exchange(address)[0]

    def write(self, address, value):
        self.before_write()
        self.writes.append((address, value))
        self.exchange(1 << 31 | address, value)

    def exchange(self, *limbs):
        self.tag += 1
        body = struct.pack(f"<{1 + len(limbs)}I", self.tag, *limbs)
        body += struct.pack("<I", zlib.crc32(body))
        os.write(self.line, b"~" + body.replace(b"}", b"}]").replace(b"~", b"}^") + b"~")
        received = b""
        while not (frame := re.search(rb"~([^~]+)~", received)):
            assert select.select([self.line], [], [], 60)[0], "the board is silent"
            received += os.read(self.line, 64)
        reply = frame[1].replace(b"}^", b"~").replace(b"}]", b"}")
        tag, *values, accesses, _ = struct.unpack(f"<{len(reply) // 4}I", reply)
        assert (tag, accesses) == (self.tag, 1)
        return values

    def result(self):
        """The low limb of the program's output, as the next host would read it."""
        return self.read(min(address for address in self.reads if address >= DATA))


@pytest.fixture
def bus(port):
    line = os.open(port, os.O_RDWR | os.O_NOCTTY)
    tty.setraw(line)
    yield Serial(line)
    os.close(line)


def test_a_bus_runs_guarded_loads_once_and_is_wiped_at_exit(bus):
    with ecc19.Engine.on_bus(bus) as engine:
        assert (engine.core, add(engine, 2, 3)) == ("standard", 5)
        bus.writes.clear()
        with pytest.raises(ecc19.UnreducedOperand):
            add(engine, P, 0)
        assert (bus.writes, bus.result()) == ([], 5)
    assert bus.result() == 0


@pytest.mark.parametrize("budget", [None, 1])
def test_the_key_slot_is_cleared_however_a_run_ends(bus, budget):
    with ecc19.Engine.on_bus(bus) as engine:
        try:
            engine.run(PROGRAM, "reveal", key=0xC0FFEE, budget=budget)
        except ecc19.Trap:
            assert budget
        [slot] = [address for address, value in bus.writes if value == 0xC0FFEE]
        assert dict(bus.writes)[slot] == 0


def test_a_forgotten_engine_is_wiped_while_an_exception_rises(bus):
    def used():
        engine = ecc19.Engine.on_bus(bus)
        assert add(engine, 2, 3) == bus.result() == 5
        return engine

    with pytest.raises(ZeroDivisionError):
        _ = (used(), 1 // 0)
    assert bus.result() == 0


@pytest.mark.parametrize("error", [OSError("the cable"), KeyboardInterrupt()], ids=repr)
def test_the_buss_exception_comes_back_and_the_engine_recovers(bus, error):
    def fail():
        raise error

    with ecc19.Engine.on_bus(bus) as engine:
        bus.before_write = fail
        for attempt in [
            lambda: add(engine, 2, 3),
            lambda: engine.sign(ecc19.PrivateKey.generate("P-256"), b""),
        ]:
            with pytest.raises(type(error)) as raised:
                attempt()
            assert raised.value is error
        bus.before_write = lambda: None
        assert add(engine, 2, 3) == 5


def test_a_bus_that_uses_its_own_engine_gets_an_error(bus):
    with ecc19.Engine.on_bus(bus) as engine:
        bus.before_write = engine.close
        with pytest.raises(ecc19.Error, match="its bus cannot use it"):
            add(engine, 2, 3)
        bus.before_write = lambda: None


async def coroutine(*_):
    return 0


@pytest.mark.parametrize(
    ("read", "error", "cause"),
    [
        (None, TypeError, "no method `read`"),
        (coroutine, TypeError, "cocotb.function"),
        (lambda *_: None, TypeError, "must be an int"),
        (lambda *_: 2**32, ValueError, "between"),
        (lambda *_: 0, ecc19.Error, "no ecc19 core"),
    ],
)
def test_what_is_no_bus_is_refused(read, error, cause):
    with pytest.raises(error, match=cause):
        ecc19.Engine.on_bus(type("Bus", (), {"read": read, "write": print})())


def test_a_bad_port_is_named(tmp_path):
    with pytest.raises(ecc19.Error, match="absent"):
        ecc19.Engine.on_port(tmp_path / "absent")
    with pytest.raises(ValueError, match="baud"):
        ecc19.Engine.on_port(tmp_path / "absent", baud=0)
