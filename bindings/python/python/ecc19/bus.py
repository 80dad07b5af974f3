"""What `Engine.on_bus` needs of a connection to a core."""

from typing import Protocol


class Bus(Protocol):
    """A core's register port. Addresses count bytes from its start, and values have 32 bits.

    Both methods block until the access is over, and raise if the core refuses it.
    """

    def read(self, address: int, /) -> int: ...
    def write(self, address: int, value: int, /) -> object: ...
