"""The public items of the core crate, read from the pages that rustdoc writes."""

import html
import json
import re
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# How rustdoc's anchors start, for the members of each kind of item.
MEMBERS = {
    "enum": "variant",
    "struct": "structfield",
    "trait": "(?:tymethod|method|associatedtype|associatedconstant)",
}


def plain(markup):
    text = " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())
    # rustdoc wraps long signatures, with a trailing comma.
    return re.sub(r",? ([)}])", r"\1", text.replace("( ", "(")).replace(" ⓘ", "").rstrip(",")


@cache
def pages():
    """The markup of each item's page, by a name such as `berets/enum.Action`."""
    cargo = "--locked --workspace"
    subprocess.run(["cargo", "clean", "--quiet", "--doc"], cwd=ROOT, check=True)
    subprocess.run(f"cargo doc {cargo} --all-features --no-deps".split(), cwd=ROOT, check=True)
    metadata = subprocess.check_output(
        ["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=ROOT
    )
    docs = Path(json.loads(metadata)["target_directory"]) / "doc/bloodberets_core"
    found = {it.relative_to(docs).with_suffix(""): it.read_text() for it in docs.rglob("*.*.html")}
    return {item: page for item, page in found.items() if 'http-equiv="refresh"' not in page}


def rust():
    """Every declaration that rustdoc shows, but for what the compiler and other crates add."""
    for item, page in pages().items():
        text = re.split(r'<h2 id="(?:synthetic|blanket)-implementations"', page)[0]
        own, _, traits = text.partition('<h2 id="trait-implementations"')
        yield str(item)
        lines = re.findall(r'<h4 class="code-header">(.*?)</h4>', own, re.S)
        lines += re.findall(
            r'id="(?:structfield|variant\.\w+\.field)\..*?<code>(.*?)</code>', own, re.S
        )
        lines += re.findall(r'<h3 class="code-header">(.*?)</h3>', own + traits, re.S)
        if item.name.startswith(("fn.", "type.", "constant.")):
            lines += re.findall(r'item-decl"><code>(.*?)</code>', own, re.S)
        yield from (f"{item}: {plain(line)}" for line in lines)


def rust_shapes():
    """What a Rust user relies on beyond the names.

    A variant, struct, enum or trait that is not `non_exhaustive` can be written out in full, so it
    is one line with all its members, and gaining one is a break. So is losing `Send` or `Sync`.
    """
    for item, page in pages().items():
        kind, name = item.name.split(".")
        path = "::".join([*item.parent.parts, name])
        for trait, header in re.findall(r'id="impl-(Send|Sync)-for-(.*?)</h3>', page, re.S):
            if f"!{trait}" not in plain(header):
                yield f"{path} is {trait}"
        declaration = plain(re.search(r'item-decl">(.*?)</pre>', page, re.S)[1])
        if kind in MEMBERS and not declaration.startswith("#[non_exhaustive]"):
            own = page.partition('<h2 id="implementors"')[0]
            names = re.findall(rf'id="{MEMBERS[kind]}\.(\w+)"', own)
            if names or kind != "struct":
                yield shape(kind, path, names)
        variants = re.findall(r'id="variant\.(\w+)".*?code-header">(.*?)</h3>', page, re.S)
        for variant, header in variants:
            if "non_exhaustive" not in header and "(" not in header:
                fields = re.findall(rf'id="variant\.{variant}\.field\.(\w+)"', page)
                yield shape("variant", f"{path}::{variant}", fields)


def shape(kind, path, members):
    return f"{kind} {path} {{{', '.join(sorted(set(members)))}}}"
