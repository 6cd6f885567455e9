"""Damaged tables are read or refused, and nothing else. BLOODBERETS_MUTATIONS sets how many."""

import os
import random
import re

import pytest
from test_tables import CLEAN, rezipped

import bloodberets as bb

MUTATIONS = int(os.environ.get("BLOODBERETS_MUTATIONS", "100"))
PIECES = [
    *(b",", b";", b"\t", b'"', b"\n", b"\r", b"\x00", b"\xff\xfe", b"\xc3", b"[[", b"{", b"#"),
    *(b".", b"'=", b"-1", b"0", b"1e999", b"4294967296", b"9" * 30, b"XFD1048577", b"ZZZZZZZZ1"),
    *(b"id", b"name", b"base", b"key,value\n", b"system", b"none", b"trooper", b"equipment.b1"),
    *(b"<c>", b"</row>", b"<f/>", b' t="s"', b' t="e"', b"&#0;", b"_xD800_", b""),
]


def mutated(dice, content):
    content = bytearray(content)
    for _ in range(dice.choice([1, 1, 2, 8])):
        words = [found.span() for found in re.finditer(rb"\w+", content)] or [(0, 0)]
        (start, end), (other, other_end) = dice.choice(words), dice.choice(words)
        match dice.randrange(6):
            case 0:
                content[start:end] = dice.choice(PIECES)
            case 1:
                content[end:end] = dice.choice(PIECES)
            case 2:
                content[start:end] = content[other:other_end]
            case 3:
                content[start:start] = content[other : other + dice.randrange(200)]
            case 4:
                del content[start : start + dice.choice([1, 20, 10**6])]
            case _:
                content[end : end + 1] = dice.randbytes(1)
    return bytes(content)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_damaged_table_is_read_or_refused(tmp_path, extension):
    path, again = tmp_path / f"rules.{extension}", tmp_path / f"again.{extension}"
    samples = [CLEAN.encode()] if extension == "csv" else []
    for system in ("blood_berets", "alkemy"):
        bb.Rules(system).save(path)
        samples.append(path.read_bytes())
    refusals = 0
    for seed in range(MUTATIONS):
        dice = random.Random(seed)
        content = dice.choice(samples)
        if extension == "xlsx" and seed % 5:
            part = dice.choice(["sheet1", f"sheet{dice.randint(2, 6)}", "Strings", "workbook"])
            content = rezipped(
                content, lambda n, old, d=dice, p=part: mutated(d, old) if p in n else old
            )
        else:
            content = mutated(dice, content)
        path.write_bytes(content)
        try:
            rules = bb.Rules.load(path)
        except bb.RulesError as refusal:
            refusals += 1
            message = str(refusal)
        else:
            rules.save(again)
            assert bb.Rules.load(again) == rules, seed
            continue
        assert message.startswith(str(path)), seed
        assert len(message) < 1000, seed
    assert 0 < refusals < MUTATIONS
