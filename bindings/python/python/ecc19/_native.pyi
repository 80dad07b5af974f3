from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, Self, SupportsIndex, TypeAlias, final

from ecc19.bus import Bus

__all__ = [
    "CORES",
    "CURVES",
    "SCHEMES",
    "Engine",
    "Entry",
    "Finding",
    "Outcome",
    "PrivateKey",
    "Program",
    "PublicKey",
    "SealedKey",
    "__version__",
    "assemble",
    "assemble_file",
    "read_key",
    "read_public_key",
]

_Bytes: TypeAlias = bytes | bytearray
_Path: TypeAlias = str | PathLike[str]
_Integers: TypeAlias = Mapping[str, SupportsIndex]

__version__: str
CORES: tuple[str, ...]
CURVES: tuple[str, ...]
SCHEMES: tuple[str, ...]

def assemble(text: str, *, defines: _Integers | None = None) -> Program: ...
def assemble_file(path: _Path, *, defines: _Integers | None = None) -> Program: ...
def read_key(path: _Path, *, password: _Bytes | None = None) -> PrivateKey | SealedKey: ...
def read_public_key(path: _Path) -> PublicKey: ...

@final
class Program:
    @staticmethod
    def from_bytes(data: _Bytes) -> Program: ...
    def to_bytes(self) -> bytes: ...
    @property
    def curve(self) -> str: ...
    @property
    def inputs(self) -> list[str]: ...
    @property
    def outputs(self) -> list[str]: ...
    @property
    def entries(self) -> dict[str, Entry]: ...
    def check(self) -> list[Finding]: ...

@final
class Entry:
    @property
    def inputs(self) -> list[str]: ...
    @property
    def outputs(self) -> list[str]: ...
    @property
    def uses_key(self) -> bool: ...

@final
class Finding:
    @property
    def kind(self) -> str: ...
    @property
    def message(self) -> str: ...
    @property
    def file(self) -> str: ...
    @property
    def line(self) -> int: ...

@final
class Outcome:
    @property
    def outputs(self) -> dict[str, int]: ...
    @property
    def cycles(self) -> int: ...
    @property
    def core(self) -> str: ...

@final
class PrivateKey:
    def __new__(cls, curve: str, secret: _Bytes) -> Self: ...
    @staticmethod
    def generate(curve: str) -> PrivateKey: ...
    @property
    def curve(self) -> str: ...
    def secret_bytes(self) -> bytes: ...

@final
class PublicKey:
    def __new__(cls, curve: str, data: _Bytes) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def curve(self) -> str: ...
    def to_bytes(self) -> bytes: ...
    def to_pem(self) -> str: ...

@final
class SealedKey:
    @property
    def curve(self) -> str: ...
    def to_pem(self) -> str: ...

@final
class Engine:
    def __new__(
        cls,
        kind: Literal["interp", "jit", "rtl"] = "interp",
        *,
        core: str | None = None,
        root_secret: _Bytes | None = None,
        entropy_seed: int | None = None,
    ) -> Self: ...
    @staticmethod
    def on_port(port: _Path, *, baud: int | None = None) -> Engine: ...
    @staticmethod
    def on_bus(bus: Bus) -> Engine: ...
    @property
    def core(self) -> str | None: ...
    def run(
        self,
        program: Program,
        entry: str | None = None,
        inputs: Mapping[str, SupportsIndex | Sequence[SupportsIndex]] | None = None,
        *,
        key: SupportsIndex | PrivateKey | SealedKey | None = None,
        message: _Bytes | None = None,
        budget: int | None = None,
    ) -> Outcome: ...
    def public_key(self, key: PrivateKey | SealedKey) -> PublicKey: ...
    def sign(
        self,
        key: PrivateKey | SealedKey,
        message: _Bytes,
        *,
        scheme: str | None = None,
        hash: str | None = None,
        prehashed: bool = False,
        der: bool = False,
        verify_after: bool = True,
        context: _Bytes | None = None,
    ) -> bytes: ...
    def verify(
        self,
        key: PublicKey,
        message: _Bytes,
        signature: _Bytes,
        *,
        scheme: str | None = None,
        hash: str | None = None,
        prehashed: bool = False,
        der: bool = False,
        low_s: bool = False,
        context: _Bytes | None = None,
    ) -> bool: ...
    def recover(
        self,
        curve: str,
        message: _Bytes,
        signature: _Bytes,
        *,
        hash: str | None = None,
        prehashed: bool = False,
    ) -> PublicKey: ...
    def agree(
        self, key: PrivateKey | SealedKey, peer: PublicKey, *, cofactor: bool = False
    ) -> bytes: ...
    def generate_sealed(self, curve: str) -> SealedKey: ...
    def seal(self, key: PrivateKey) -> SealedKey: ...
    def close(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
