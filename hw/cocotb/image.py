"""A reader of image files that follows docs/integration.md and shares no code with the writer."""

import io
import zlib
from pathlib import Path

from manual import SLOTS

ENTRY, INPUT, SECRET_INPUT, OUTPUT = 2, 3, 4, 5
SIZES = ["Bits", "CodeEnd", "ConstantEnd", "InputEnd", "ScratchEnd", "DataEnd"]


class Image:
    """An image of those that run.py has assembled into the simulator's folder."""

    def __init__(self, name: str) -> None:
        contents = Path(f"{name}.bin").read_bytes()
        body, checksum = contents[:-4], int.from_bytes(contents[-4:], "little")
        assert zlib.crc32(body) == checksum
        stream = io.BytesIO(body)

        def take(limbs: int = 1) -> int:
            return int.from_bytes(stream.read(4 * limbs), "little")

        assert stream.read(4) == b"\x89E19"
        version, length, self.field = take(), take(), take()
        assert (version, length) == (1, len(contents))

        self.registers = {name: take() for name in SIZES} | {"Checksum": checksum}
        limbs = 2 * -(-self.registers["Bits"] // 64)
        self.slots = {name: take(limbs) for name in SLOTS if name != "Key"}
        self.code = [take() for _ in range(self.registers["CodeEnd"])]
        self.constants = [take(limbs) for _ in range(self.registers["ConstantEnd"])]

        symbols = []
        while stream.tell() < len(body):
            kind, address, size = take(), take(), take()
            symbols.append((kind, stream.read(size + -size % 4)[:size].decode(), address))

        def named(*kinds: int) -> dict[str, int]:
            return {name: address for kind, name, address in symbols if kind in kinds}

        self.entries = named(ENTRY)
        self.inputs = named(INPUT, SECRET_INPUT)
        self.outputs = named(OUTPUT)
