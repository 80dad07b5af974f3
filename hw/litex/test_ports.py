"""`Ecc19` connects every port of a core."""

import re
import unittest

from litex.build.generic_platform import Pins
from litex.build.sim import SimPlatform
from migen import Instance

from ecc19_litex import VERILOG, Ecc19


def platform() -> SimPlatform:
    return SimPlatform("sim", [("sys_clk", 0, Pins(1))])


class Ports(unittest.TestCase):
    def test_every_port_is_connected_in_its_direction(self) -> None:
        for core in ("standard", "vault"):
            top = VERILOG / core / "wishbone.v"
            declared = re.findall(r"^  (input|output) .* (\w+),?$", top.read_text("utf-8"), re.M)
            specials = Ecc19(platform(), core, top).get_fragment().specials
            (instance,) = (it for it in specials if isinstance(it, Instance))
            connected = [(type(it).__name__.lower(), it.name) for it in instance.items]
            self.assertCountEqual(connected, declared)

    def test_vault_needs_a_file_with_a_rom(self) -> None:
        with self.assertRaisesRegex(ValueError, "ecc19 verilog --core vault"):
            Ecc19(platform(), "vault")
