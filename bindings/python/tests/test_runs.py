import hashlib
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ecc19
from programs import PROGRAM, N, P, add

PORTS = ecc19.assemble("""
.curve P-256
.output word
.entry digest
    SHA256
    MESSAGE
    DIGEST  r1
    STORE   r1, word
    HALT
.entry draw
    GATHER
    ENTROPY r1
    STORE   r1, word
    HALT
""")


@pytest.fixture(scope="module", params=["interp", "jit", "rtl", "port"])
def each(request):
    if request.param == "port":
        engine = ecc19.Engine.on_port(request.getfixturevalue("port"))
    else:
        engine = ecc19.Engine(request.param)
    with engine:
        yield engine


def test_every_engine_computes_and_counts_alike(each, engine):
    inputs = {"a": P - 1, "b": 2**255}
    outcome = each.run(PROGRAM, "add", inputs)
    assert outcome.outputs == {"result": 2**255 - 1}
    assert (outcome.core, outcome.cycles) == ("standard", engine.run(PROGRAM, "add", inputs).cycles)


def test_a_trap_has_its_cause_and_its_line(each):
    with pytest.raises(ecc19.Trap, match="FAIL 19") as raised:
        each.run(PROGRAM, "refuse")
    trap = pickle.loads(pickle.dumps(raised.value))
    assert (trap.cause, trap.code, trap.address) == ("Fail", 19, 9)
    assert (trap.place, trap.source_line.split()) == ("<string>:21", ["FAIL", "19"])
    with pytest.raises(ecc19.Trap) as raised:
        each.run(PROGRAM, "spin", budget=10)
    assert raised.value.cause == "Budget"


def test_every_engine_refuses_an_unreduced_operand(each):
    with pytest.raises(ecc19.UnreducedOperand) as raised:
        add(each, P, 1)
    assert raised.value.source_line.startswith("ADDP")
    assert add(each, 2, 3) == 5


def test_a_key_serves_one_run_and_is_never_shown(each):
    for key in [N - 1, ecc19.PrivateKey("P-256", (N - 1).to_bytes(32))]:
        outcome = each.run(PROGRAM, "reveal", key=key)
        assert outcome.outputs == {"result": N - 1}
        assert repr(outcome) == f"<ecc19.Outcome of {outcome.cycles} cycles on standard: result>"
    with pytest.raises(ValueError, match="needs `key`"):
        each.run(PROGRAM, "reveal")
    with pytest.raises(ValueError, match=r"^the key is not below the curve's order n$"):
        each.run(PROGRAM, "reveal", key=N)


def test_the_core_follows_the_program_unless_it_is_named(engine):
    outcome = engine.run(PORTS, "digest", message=b"abc" * 100)
    assert outcome.outputs["word"].to_bytes(32) == hashlib.sha256(b"abc" * 100).digest()
    assert outcome.core == "vault"
    assert engine.run(PROGRAM, "add", {"a": 1, "b": 2}).core == "standard"
    with pytest.raises(ecc19.Error, match="compact"):
        ecc19.Engine(core="compact").run(PORTS, "digest")


def test_an_array_takes_a_list():
    text = ".curve P-256\n.input xs, 2\n.output y\n.entry main\nLOAD r1, xs + 1\nSTORE r1, y\nHALT"
    program, engine = ecc19.assemble(text), ecc19.Engine()
    assert engine.run(program, inputs={"xs": [3, 4]}).outputs == {"y": 4}
    with pytest.raises(ValueError, match="takes 2 values, not 1"):
        engine.run(program, inputs={"xs": 3})


def test_a_seed_repeats_the_entropy():
    seeds = [1, 1, 2, None, None]
    words = [ecc19.Engine(entropy_seed=it).run(PORTS, "draw").outputs["word"] for it in seeds]
    assert words[0] == words[1] and len(set(words)) == 4


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"entry": None}, ValueError, "several entries"),
        ({"entry": "sub"}, ValueError, "no entry `sub`"),
        ({"inputs": {"a": 1}}, ValueError, "needs more inputs: b"),
        ({"inputs": {"a": 1, "c": 1}}, ValueError, "no input `c`"),
        ({"inputs": {"a": -1}}, ValueError, "negative"),
        ({"inputs": {"a": 2**256}}, ValueError, "does not fit"),
        ({"inputs": {"a": 1.0}}, TypeError, "`a` must be an int, not float"),
        ({"inputs": [1, 2]}, TypeError, "Mapping"),
        ({"budget": -1}, ValueError, "budget"),
        ({"budget": 2**32}, ValueError, "budget"),
        ({"key": -1}, ValueError, "negative"),
        ({"key": 2**9999}, ValueError, "not below"),
        ({"key": b"\x07"}, TypeError, "not bytes"),
        ({"key": ecc19.PrivateKey("secp256k1", b"\x07")}, ValueError, "is for P-256"),
        ({"message": "text"}, TypeError, "bytes"),
    ],
)
def test_bad_arguments_are_named(engine, arguments, error, cause):
    with pytest.raises(error, match=cause):
        engine.run(PROGRAM, **{"entry": "add", "inputs": {"a": 1, "b": 2}, **arguments})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"kind": "fpga"}, "interp, jit, rtl"),
        ({"core": "huge"}, "standard"),
        ({"root_secret": b"short"}, "32 bytes, but this has 5"),
        ({"root_secret": bytes(32)}, "all zeros"),
        ({"entropy_seed": 1, "core": "fast"}, "vault"),
        ({"entropy_seed": -1}, "entropy_seed"),
    ],
)
def test_bad_engines_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        ecc19.Engine(**arguments)


def test_a_closed_engine_says_so(engine):
    engine.close()
    with pytest.raises(ecc19.Error, match="closed"):
        add(engine, 1, 2)


def test_threads_share_an_engine_and_keep_their_keys(engine):
    def reveal(key):
        return engine.run(PROGRAM, "reveal", key=key).outputs["result"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(reveal, range(400))) == list(range(400))


def test_python_goes_on_during_a_run(engine, request):
    # With no switch by the clock, this thread runs again only if the other gives up the GIL.
    interval = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(interval))
    sys.setswitchinterval(1000)
    endings = []

    def spin():
        with pytest.raises(ecc19.Trap) as raised:
            engine.run(PROGRAM, "spin", budget=10_000_000)
        endings.append(raised.value.cause)

    thread = threading.Thread(target=spin)
    thread.start()
    during = list(endings)
    thread.join()
    assert (during, endings) == ([], ["Budget"])
