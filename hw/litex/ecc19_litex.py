"""An ecc19 core as a LiteX module."""

from pathlib import Path

from litex.build.generic_platform import GenericPlatform
from litex.gen import LiteXModule
from litex.soc.integration.soc import SoC, SoCRegion
from litex.soc.interconnect import wishbone
from litex.soc.interconnect.csr_eventmanager import EventManager, EventSourceLevel
from migen import ClockSignal, Instance, ResetSignal, Signal

VERILOG = Path(__file__).resolve().parent.parent / "verilog"
LIMB_ADDRESS_BITS = 16
REGION_BYTES = 4 << LIMB_ADDRESS_BITS


class Ecc19(LiteXModule):
    """A core in the `sys` clock domain, with the Wishbone slave `bus` and the event `ev.done`.

    `verilog` is a file from `ecc19 verilog --bus wishbone` for the same core, such as one with a
    preloaded image. Without it, the sources come from `hw/verilog`.

    `vault` needs such a file, for its ROM. The SoC drives its signals `root_secret`,
    `entropy_valid` and `entropy_bit`, and reads `entropy_ready`.
    """

    def __init__(
        self, platform: GenericPlatform, core: str = "standard", verilog: Path | None = None
    ) -> None:
        self.bus = bus = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.ev = EventManager()
        self.ev.done = EventSourceLevel(description="The core's interrupt line.")
        self.ev.finalize()

        top = f"ecc19_{core}_wishbone"
        if core == "vault" and not verilog:
            raise ValueError(
                "vault has a ROM; pass the file that "
                "`ecc19 verilog --core vault --bus wishbone` writes as `verilog`"
            )
        parts = (f"{core}/wishbone.v", f"{core}/core.v", "shared/wishbone_bridge.v")
        sources = [verilog] if verilog else [VERILOG / part for part in parts]
        if not sources[0].is_file() or f"module {top} " not in sources[0].read_text("utf-8"):
            raise ValueError(
                f"{sources[0]} does not hold the module {top}; "
                f"`ecc19 verilog --core {core} --bus wishbone` writes a file that does"
            )
        for source in sources:
            platform.add_source(str(source))

        granted, refused = Signal(), Signal()
        self.specials += Instance(
            top,
            i_clk=ClockSignal("sys"),
            i_reset=ResetSignal("sys"),
            i_wb_cyc=bus.cyc,
            i_wb_stb=bus.stb,
            i_wb_we=bus.we,
            i_wb_adr=bus.adr[:LIMB_ADDRESS_BITS],
            i_wb_sel=bus.sel,
            i_wb_dat_w=bus.dat_w,
            o_wb_dat_r=bus.dat_r,
            o_wb_ack=granted,
            o_wb_err=refused,
            o_irq=self.ev.done.trigger,
            **(self._vault_ports() if core == "vault" else {}),
        )
        # VexRiscv ends an access only on `ack`, and would stall on a bare `err`. The drivers notice
        # a refusal from the core's status.
        self.comb += [bus.ack.eq(granted | refused), bus.err.eq(refused)]

    def _vault_ports(self) -> dict[str, Signal]:
        self.root_secret = Signal(256)
        self.entropy_valid, self.entropy_bit, self.entropy_ready = Signal(), Signal(), Signal()
        return {
            "i_root_secret": self.root_secret,
            "i_entropy_valid": self.entropy_valid,
            "i_entropy_bit": self.entropy_bit,
            "o_entropy_ready": self.entropy_ready,
        }


def free_origin(soc: SoC) -> int:
    """The first uncached address with room for a core.

    LiteX's own search overlooks the CSRs, which get their region only when the SoC is finalised.
    Without a CPU they lie at the first address that it tries.
    """
    csrs = SoCRegion(origin=soc.mem_map["csr"], size=4 << soc.csr.address_width)
    taken = [csrs, *(region for region in soc.bus.regions.values() if not region.linker)]
    for space in soc.bus.io_regions.values():
        first = space.origin + -space.origin % REGION_BYTES
        for start in range(first, space.origin + space.size - REGION_BYTES + 1, REGION_BYTES):
            end = start + REGION_BYTES
            if all(end <= it.origin or it.origin + it.size_pow2 <= start for it in taken):
                return start
    raise ValueError("the SoC has no uncached addresses left for the core")


def add_ecc19(
    soc: SoC,
    name: str = "ecc19",
    core: str = "standard",
    verilog: Path | None = None,
    origin: int | None = None,
) -> Ecc19:
    """Adds a core to `soc`, uncached, at `origin` or at a free address.

    LiteX's headers then define `<NAME>_BASE` and, if the CPU has interrupts, `<NAME>_INTERRUPT`.
    """
    module = Ecc19(soc.platform, core, verilog)
    soc.add_module(name, module)
    origin = free_origin(soc) if origin is None else origin
    region = SoCRegion(origin=origin, size=REGION_BYTES, cached=False)
    soc.bus.add_slave(name, module.bus, region)
    if soc.irq.enabled:
        soc.irq.add(name, use_loc_if_exists=True)
    return module
