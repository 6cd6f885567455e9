"""The npm package: the wasm32 build, its binding, and TypeScript types made from the schemas."""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .common import WORK, fresh, run
from .notices import write_licences
from .platforms import Platform
from .schemas import definitions

CONVERTER = "json-schema-to-typescript@15.0.4"
MOST_GZIPPED = 1_000_000
BANNER = "// Made from the JSON Schemas of bloodberets. Do not edit."


def package(_: list[Platform], out: Path) -> Iterator[Path]:
    folder = fresh(WORK / "npm")
    run("sh", "packages/npm/build.sh", folder.as_posix(), env={"WASM_OPT": "wasm-opt"})
    size = len(gzip.compress((folder / "bloodberets.wasm").read_bytes()))
    if size >= MOST_GZIPPED:
        sys.exit(f"the wasm download must stay under {MOST_GZIPPED:,} bytes, and is {size:,}")
    write_licences(folder)
    (folder / "types.d.ts").write_text(types(), "utf-8")
    yield out / run("npm", "pack", "--silent", "--pack-destination", out, cwd=folder).strip()


def types() -> str:
    named = definitions("position")
    bundle = {"title": "Data", "$defs": _plain(named)}
    bundle["anyOf"] = [{"$ref": f"#/$defs/{name}"} for name in named]
    source = WORK / "types.json"
    source.write_text(json.dumps(bundle), "utf-8")
    options = ["--input", source, "--additionalProperties=false", "--bannerComment", BANNER]
    text = run("npx", "--yes", "--package", CONVERTER, "json2ts", *options)
    # The union of them all is there only to make the converter write each.
    head, _, rest = text.partition("export type Data =")
    return head + rest.partition(";\n")[2]


def _plain(schema: Any) -> Any:
    """The converter copies a type whose reference has anything beside it, under a numbered name."""
    if isinstance(schema, list):
        return [_plain(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema and len(schema) > 1:
        return {"description": schema.get("description", ""), "allOf": [{"$ref": schema["$ref"]}]}
    return {key: _plain(value) for key, value in schema.items()}
