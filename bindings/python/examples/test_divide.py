"""Tests divide.e19 against Python's own integers: `pytest test_divide.py`."""

from collections.abc import Iterator
from pathlib import Path

import pytest

import ecc19

P = 2**256 - 2**32 - 977
CORNERS = [1, 2, 2**128, P - 1, P + 1, 2**256 - 1]
PROGRAM = ecc19.assemble_file(Path(__file__).with_name("divide.e19"))


@pytest.fixture(scope="module", params=["standard", "compact"])
def engine(request: pytest.FixtureRequest) -> Iterator[ecc19.Engine]:
    with ecc19.Engine(core=request.param) as engine:
        yield engine


@pytest.mark.parametrize("b", CORNERS, ids=hex)
def test_quotients_are_right_and_take_one_time(engine: ecc19.Engine, b: int) -> None:
    runs = {a: engine.run(PROGRAM, "divide", {"a": a, "b": b}) for a in [0, *CORNERS]}
    for a, outcome in runs.items():
        assert outcome.outputs == {"quotient": a * pow(b, -1, P) % P}
    assert len({outcome.cycles for outcome in runs.values()}) == 1


@pytest.mark.parametrize("b", [0, P], ids=hex)
def test_zero_is_refused(engine: ecc19.Engine, b: int) -> None:
    with pytest.raises(ecc19.Trap) as raised:
        engine.run(PROGRAM, "divide", {"a": 1, "b": b})
    assert (raised.value.cause, raised.value.code) == ("Fail", 1)


def test_the_checker_finds_nothing() -> None:
    assert PROGRAM.check() == []
