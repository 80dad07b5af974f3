"""Microcode that several files run."""

import ecc19

P = 0xFFFFFFFF00000001000000000000000000000000FFFFFFFFFFFFFFFFFFFFFFFF
N = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551

SOURCE = """\
.curve  P-256
.const  one, mont_n(1)
.input  a
.input  b
.output result

.entry add
    LOAD        r1, a
    LOAD        r2, b
    ADDP        r3, r1, r2
    STORE       r3, result
    HALT

.entry reveal
    LOAD        r1, one
    MUL_PRV_KEY r1, r1
    STORE       r1, result
    HALT

.entry refuse
    FAIL        19

.entry spin
    JMP         spin
"""
PROGRAM = ecc19.assemble(SOURCE)


def add(engine, a, b):
    return engine.run(PROGRAM, "add", {"a": a, "b": b}).outputs["result"]
