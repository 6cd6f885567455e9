"""Inputs that are small or cheap to make, and would be huge or endless to take in.

    python tests/python/bombs.py [NAME]

It prints the code of each refusal and the seconds that it took, under a cap on memory.
"""

import base64
import io
import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from functools import partial
from pathlib import Path

import bloodberets as bb

MIB = 1 << 20
MEMORY = 512 * MIB
# No refusal takes a tenth of this. It only ends one that would go on for ever.
SECONDS = 60


def load(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return lambda: bb.Rules.load(name)


def sparse(name):
    with open(name, "wb") as file:
        file.truncate(1 << 36)
    return lambda: bb.Rules.load(name)


def workbook(part, chunks):
    """A sound workbook, with one part replaced or added."""
    bb.Rules().save("sound.xlsx")
    packed = io.BytesIO()
    with zipfile.ZipFile("sound.xlsx") as old, zipfile.ZipFile(packed, "w", 8, True, 1) as new:
        for name in {*old.namelist()} - {part}:
            new.writestr(name, old.read(name))
        with new.open(part, "w") as stream:
            for chunk in chunks:
                stream.write(chunk.encode())
    return load("bomb.xlsx", packed.getvalue())


def sheet(rows):
    return workbook(SHEET, ["<worksheet><sheetData>", rows, "</sheetData></worksheet>"])


def repeated_ods():
    cell = f'<table:table-cell table:number-columns-repeated="{10**6}" office:value-type="float"'
    row = f'<table:table-row table:number-rows-repeated="{10**6}">{cell} office:value="1"/>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<table:table>{row}</table:table-row></table:table>")
    return file.getvalue()


def greedy_agent():
    """Its memory has another budget than it does, under a checksum that matches."""
    agent = bb.Agent("search", budget=10)
    agent.choose(bb.Game("descent"))
    saved = json.loads(agent.save())
    saved["agent"]["seats"][1]["memory"]["budget"] = 2**32 - 1
    fnv = 0xCBF29CE484222325
    for byte in json.dumps(saved["agent"], separators=(",", ":"), ensure_ascii=False).encode():
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    return json.dumps({**saved, "checksum": f"{fnv:016x}"})


def checkpoint(chunks):
    """A study of one game, whose record unpacks to these, under a CRC that matches."""
    path = Path("study.bb")
    study = partial(bb.simulate, "descent", 1, checkpoint=path)
    study()
    magic, about, record = path.read_bytes().split(b"\n", 2)
    body = record[8:40] + packed(chunks)
    path.write_bytes(
        b"\n".join([magic, about, struct.pack("<II", len(body), zlib.crc32(body)) + body])
    )
    return study


def packed(chunks):
    packer = zlib.compressobj(1)
    return b"".join(map(packer.compress, chunks)) + packer.flush()


def save(**parts):
    """A sound save, with some parts replaced by these texts."""
    text = json.dumps({**json.loads(bb.Game("descent").save()), **{k: f"@{k}" for k in parts}})
    for key, part in parts.items():
        text = text.replace(f'"@{key}"', part)
    return lambda: bb.Game.load(text)


def listed(item, count):
    return "[" + ",".join([item] * count) + "]"


def tweak(changes, system="blood_berets"):
    return lambda: bb.Rules(system).tweak(changes)


def copies(base):
    return {f"copy{n}": {"base": base} for n in range(900)}


def position(**parts):
    whole = {"map": ["...."], "figures": [{"id": "b4", "at": [0, 0]}], **parts}
    return lambda: bb.Game.from_position(whole)


def tiled(inside, side=60, infinite=0, legend=None):
    size = f'width="{side}" height="{side}" tilewidth="8" tileheight="8" infinite="{infinite}"'
    Path("a.tmx").write_text(f'<map orientation="orthogonal" {size}>{inside}</map>')
    return lambda: bb.read_map("a.tmx", legend)


def layer(mebibytes=0, side=60):
    """One that holds this much, or else just its tiles."""
    tiles = base64.b64encode(packed([bytes(MIB)] * mebibytes or [bytes(4 * side * side)])).decode()
    data = f'<data encoding="base64" compression="zlib">{tiles}</data>'
    return f'<layer width="{side}" height="{side}">{data}</layer>'


def template_of_itself():
    Path("a.tx").write_text('<template><object template="a.tx"/></template>')
    return tiled('<objectgroup><object template="a.tx"/></objectgroup>')


SHEET = "xl/worksheets/sheet1.xml"
# Sixty levels, each of which costs hundreds of bytes of memory.
ONION = '{"":' * 60 + "0" + "}" * 60
KEYS = ".a" * 30
# Brackets and dotted keys, each within the limits of the TOML library.
BRAID = ("{" + "a." * 70 + "a=") * 70 + "1" + "}" * 70
TOUGH = {"profiles.trooper.actions": 20, "weapons.invader.multiplier": 10}

BOMBS = {
    "a huge file": lambda: sparse("huge.toml"),
    "a huge workbook": lambda: sparse("huge.xlsx"),
    "JSON of many numbers": lambda: load("a.json", listed("0", 8_000_000)),
    "JSON of many objects": lambda: load("a.json", listed(ONION, 50_000)),
    "JSON of just few enough objects": lambda: load("a.json", listed(ONION, 8_000)),
    "deep JSON": lambda: load("a.json", "[" * 400_000),
    "TOML of many numbers": lambda: load("a.toml", "a = " + listed("0", 8_000_000)),
    "TOML of many lines": lambda: load("a.toml", "\n" * 16_000_000),
    "TOML of tables": lambda: load("a.toml", "".join(f"[t{n}{KEYS}]\n" for n in range(15_000))),
    "TOML of many lists": lambda: load("a.toml", "a = " + listed("[" * 30 + "]" * 30, 15_000)),
    "TOML of brackets and keys": lambda: load("a.toml", "a = " + BRAID),
    "a cell of brackets and keys": lambda: load("a.csv", "weapon,bands\nknife," + BRAID),
    "deep TOML": lambda: load("a.toml", "a = " + "[" * 400_000),
    "CSV of many cells": lambda: load("a.csv", "id,shooting\n" + "a,1\n" * 4_000_000),
    "CSV with a heading of control characters": lambda: load(
        "a.csv", "id,name,base," + "\x1b" * 200 + "\nx,X,trooper,1\n"
    ),
    "CSV of one wide row": lambda: load("a.csv", "," * 16_000_000),
    "CSV of long cells": lambda: load("a.csv", ("é" * 127 + "," + "(" * 250 + "\n") * 32_000),
    "CSV of many entries": lambda: load(
        "a.csv", "id,base\n" + "".join(f"copy{n},trooper\n" for n in range(99_000))
    ),
    "CSV of deep cells": lambda: load(
        "a.csv",
        "weapon,bands\n"
        + "".join(f'w{n},"{listed("[" * 60 + "]" * 60, 250)}"\n' for n in range(500)),
    ),
    "xlsx that unpacks to a gigabyte": lambda: workbook(SHEET, [" " * MIB] * 1024),
    "xlsx with a far corner": lambda: sheet(
        '<row><c t="str"><v>id</v></c><c t="str"><v>armour</v></c></row>'
        '<row><c r="XFD1048576"><v>1</v></c></row>'
    ),
    "xlsx of many cells": lambda: sheet("<row>" + "<c><v>1</v></c>" * 500_000 + "</row>"),
    "xlsx that claims many texts": lambda: workbook(
        "xl/sharedStrings.xml", ['<sst count="4000000000" uniqueCount="4000000000"></sst>']
    ),
    "xlsx of long texts": lambda: workbook(
        "xl/sharedStrings.xml", ["<sst>", ("<si><t>" + "é" * 2000 + "</t></si>") * 999, "</sst>"]
    ),
    "xlsx with a formula shared by every cell": lambda: sheet(
        '<row><c r="A1"><f t="shared" ref="A1:XFD1048576" si="4000000000">B1</f></c></row>'
    ),
    "a save of many actions": lambda: save(actions=listed('{"type":"end"}', 1_000_000)),
    "a save with a heavy action": lambda: save(actions=f'[{{"type":{listed(ONION, 8000)}}}]'),
    "a save with a heavy state": lambda: save(state=listed(ONION, 8000)),
    "a save with heavy rules": lambda: save(rules=listed(ONION, 8000)),
    "a save with a heavy position": lambda: save(source=f'{{"position":{listed(ONION, 8000)}}}'),
    "many copies of a long name": lambda: tweak(
        {"profiles": {"trooper": {"name": "x" * MIB}, **copies("trooper")}}
    ),
    "many copies of a long list": lambda: tweak(
        {"profiles": {"trooper": {"equipment": ["knife"] * 100_000}, **copies("trooper")}}
    ),
    "many models with a long name": lambda: tweak(
        {"profiles.drover.name": "x" * MIB, "missions": copies("kourat_qadam")}, "alkemy"
    ),
    "many figures with a long list": lambda: tweak(
        {"profiles.trooper.equipment": ["knife"] * 80_000, "missions": copies("descent")}
    ),
    "many profiles": lambda: tweak({"profiles": {f"p{n}": {} for n in range(100_000)}}),
    "one long text many times": lambda: tweak({"profiles.trooper.equipment": ["x" * MIB] * 99_999}),
    "an endless list": lambda: tweak({"profiles.trooper.equipment": range(10**15)}),
    "many figures": lambda: position(figures=[{"id": "b4", "at": [0, 0]}] * 90_000),
    "a vast map": lambda: position(map=["." * 3000] * 3000),
    "a vast Tiled map": lambda: tiled("", side=10**9),
    "a Tiled layer that unpacks to a gigabyte": lambda: tiled(layer(1024)),
    "a Tiled layer far larger than its map": lambda: tiled(layer(256, side=8192)),
    "many Tiled layers": lambda: tiled(layer() * 20_000),
    "deep Tiled groups": lambda: tiled("<group>" * 400_000),
    "many Tiled objects": lambda: tiled(f"<objectgroup>{'<object/>' * 200_000}</objectgroup>"),
    "a slip beside a long Tiled name": lambda: tiled(
        f'<objectgroup name="{"x" * MIB}"/>', legend={"x" * 200: "#"}
    ),
    "a slip among many long names": lambda: position(
        areas={f"{n:x>150}": [[0, 0], [1, 0]] for n in range(20)},
        goals=[{"side": "berets", "reach": "east"}],
    ),
    "many Tiled chunks": lambda: tiled(
        '<layer><data encoding="csv">'
        + "".join(f'<chunk x="{n}0" y="0" width="1" height="1">0</chunk>' for n in range(99_000))
        + "</data></layer>",
        infinite=1,
    ),
    "a Tiled template of itself": template_of_itself,
    "a long expression": lambda: tweak({"abilities.a": {"modifies": "move", "add": "1+" * MIB}}),
    "a deep expression": lambda: tweak({"abilities.a": {"modifies": "move", "add": "(" * 499}}),
    "an expression of control characters": lambda: tweak(
        {"abilities.a": {"modifies": "move", "add": "1 " + "\x1b" * 498}}
    ),
    "many effects": lambda: tweak({"abilities.a": {"on": "use", "do": ["heal(self, 1)"] * 90_000}}),
    "abilities that each include the next twice": lambda: tweak(
        {f"abilities.a{n}": {"includes": [f"a{n + 1}"] * 2} for n in range(900)}
        | {"abilities.a900": {"modifies": "move", "add": 1}, "profiles.trooper.abilities": ["a0"]}
    ),
    "many goals": lambda: tweak(
        {"missions.ambush.goals": [{"side": "berets", "kill": "l1"}] * 9000}
    ),
    "a heavy agent": lambda: partial(
        bb.Agent.load, f'{{"format":1,"agent":{{"seats":{listed(ONION, 50_000)}}}}}'
    ),
    "an agent that remembers a large budget": lambda: partial(bb.Agent.load, greedy_agent()),
    "a checkpoint that unpacks to a gigabyte": lambda: checkpoint([b" " * MIB] * 1024),
    "a checkpoint of many lists": lambda: checkpoint([listed("[]", 2_700_000).encode()]),
    "a large catalogue": lambda: partial(bb.Language, "de", "a = b\n" * MIB),
    "a deep catalogue": lambda: partial(bb.Language, "de", "turn-began = " + "{" * 100_000),
    "a long cursor": lambda: partial(bb.Game("descent").updates, "berets", "9" * MIB),
    "ods with one cell repeated for ever": lambda: load("a.ods", repeated_ods()),
    "a long path": lambda: (
        lambda: position(active="b4")().apply({"type": "move", "path": [[1, 0], [0, 0]] * 80_000})
    ),
    "odds of many dice": lambda: (
        lambda: bb.odds(
            "trooper",
            "nepharite",
            attacks=20,
            rules=bb.Rules().tweak({**TOUGH, "profiles.nepharite.wounds": 99}),
        )
    ),
    "many games": lambda: lambda: bb.simulate("descent", 10**12),
    "many rows": lambda: lambda: bb.simulate("descent", 10**7, rows=True),
    "many threads": lambda: lambda: bb.simulate("descent", 10**6, threads=10**6),
    "many points": lambda: lambda: bb.sweep("descent", {"options.aim_bonus": range(10**15)}),
    "many games over a sweep": lambda: (
        lambda: bb.sweep("descent", {"options.aim_bonus": range(99)}, games=10**7)
    ),
    "a large budget": lambda: lambda: bb.Agent("search", budget=10**12),
}


def refuse(name):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        bomb, start = BOMBS[name](), time.process_time()
        try:
            bomb()
        except bb.Error as refusal:
            print(f"{refusal.code} {time.process_time() - start:.2f} s, {name}: {refusal}")
        else:
            sys.exit(f"{name} was accepted")


if __name__ == "__main__":
    if sys.argv[1:]:
        refuse(sys.argv[1])
    else:
        for name in BOMBS:
            subprocess.run([sys.executable, __file__, name], check=True)
