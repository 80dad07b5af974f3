import subprocess

import pytest

import ecc19
from programs import PROGRAM, SOURCE, add

CONSTANT = ".const c, VALUE\n.output x\n.entry main\nLOAD r1, c\nSTORE r1, x\nHALT\n"


def test_a_program_describes_itself():
    assert (PROGRAM.curve, PROGRAM.inputs, PROGRAM.outputs) == ("P-256", ["a", "b"], ["result"])
    entries = {name: (it.inputs, it.outputs, it.uses_key) for name, it in PROGRAM.entries.items()}
    assert entries == {
        "add": (["a", "b"], ["result"], False),
        "reveal": ([], ["result"], True),
        "refuse": ([], [], False),
        "spin": ([], [], False),
    }


def test_images_are_the_commands(command, engine, tmp_path):
    source, image = tmp_path / "main.e19", tmp_path / "main.bin"
    source.write_text(SOURCE)
    subprocess.run([command, "asm", source, "-o", image], check=True)
    assert PROGRAM.to_bytes() == image.read_bytes()
    program = ecc19.Program.from_bytes(image.read_bytes())
    assert engine.run(program, "add", {"a": 2, "b": 3}).outputs == {"result": add(engine, 2, 3)}
    with pytest.raises(ecc19.Error, match="needs a source"):
        program.check()
    with pytest.raises(ecc19.Error, match="is an image"):
        ecc19.assemble_file(image)
    with pytest.raises(ValueError):
        ecc19.Program.from_bytes(image.read_bytes()[:-1])


@pytest.mark.parametrize("value", [0, 128, -128, -129, 2**200, -(2**200)])
def test_defines_are_any_integers(engine, value):
    text = ".curve P-256\n.equ VALUE, GIVEN + 2 ** 200\n" + CONSTANT
    program = ecc19.assemble(text, defines={"GIVEN": value})
    assert engine.run(program).outputs == {"x": value + 2**200}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_editors_save_them(engine, tmp_path, encoding):
    (tmp_path / "parts").mkdir()
    texts = {
        "main.e19": '.curve P-256 ; ü\n.include "parts/a.e19"\n.include "parts/b.e19"\n' + CONSTANT,
        "parts/a.e19": '.include "../parts/b.e19"\n',
        "parts/b.e19": ".equ VALUE, 19\n",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
    assert engine.run(ecc19.assemble_file(tmp_path / "main.e19")).outputs == {"x": 19}


def test_a_string_includes_the_library_and_may_have_a_byte_order_mark():
    assert "generate" in ecc19.assemble('\ufeff.curve P-256, 256\n.include "vault.e19"').entries


def test_an_error_has_its_place():
    with pytest.raises(ecc19.AssemblyError, match="FROB r1") as raised:
        ecc19.assemble(".curve P-256\n.entry main\n  FROB r1")
    assert (raised.value.file, raised.value.line, raised.value.column) == ("<string>", 3, 3)


@pytest.mark.parametrize("secret", ["c9afa9d845ba7516" * 4, "correct horse battery"])
def test_what_may_be_a_secret_is_never_quoted(tmp_path, secret):
    (tmp_path / "key").write_text(secret)
    (tmp_path / "main.e19").write_text('.curve P-256\n.include "key"')
    for attempt in [
        lambda: ecc19.assemble(secret),
        lambda: ecc19.assemble_file(tmp_path / "key"),
        lambda: ecc19.assemble_file(tmp_path / "main.e19"),
    ]:
        with pytest.raises(ecc19.AssemblyError) as raised:
            attempt()
        assert secret[:7] not in repr((raised.value, vars(raised.value)))


def test_unreadable_files_are_named(tmp_path):
    (tmp_path / "long.e19").write_bytes(b"\n" * (4 << 20) + b"\n")
    for name, cause in [("absent.e19", "cannot read"), ("long.e19", "too long")]:
        with pytest.raises(ecc19.Error, match=cause) as raised:
            ecc19.assemble_file(tmp_path / name)
        assert name in str(raised.value)


def test_the_checker_sees_the_key_reach_an_output():
    [leak] = [finding for finding in PROGRAM.check() if finding.kind == "secret"]
    assert SOURCE.splitlines()[leak.line - 1].split() == ["STORE", "r1,", "result"]
    assert leak.message in str(leak)
