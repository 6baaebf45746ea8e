"""A release's files. The same contents give the same files."""

import io
import json
import re
import zipfile
from collections import defaultdict
from dataclasses import replace
from typing import Any

from alignment import __version__
from alignment._files.json_lines import json_lines
from alignment.marked_text import STYLES, MarkedText, Markup
from alignment.release._card import data_card
from alignment.release._contents import Contents, Decisions, ReleasedPair, checksum
from alignment.release._word_files import word_files

FORMAT = "crossline-release"
FORMAT_VERSION = 1
SAID = ("name", "licence", "date", "description", "shapes", "with_texts", "left_out")
CIRCUMSTANCES = ("saw_proposals", "began_earlier", "could_see_others")
_NAMED = ("person", "place", "organisation")


def write_release(contents: Contents) -> bytes:
    """Without texts, the rulings' reasons and the words beside the texts go too: they quote."""
    files = {name: text.encode() for name, text in _files(contents).items()}
    sums = (f"{checksum(content)}  {name}\n" for name, content in files.items())
    files["SHA256SUMS"] = "".join(sums).encode()
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def text_file(number: int) -> str:
    return f"texts/{number:04}.txt"


def _files(contents: Contents) -> dict[str, str]:
    manifest = {"format": FORMAT, "format_version": FORMAT_VERSION, "program": __version__}
    manifest |= {key: getattr(contents, key) for key in SAID}
    manifest |= {"study_key": contents.study_key, "version_keys": contents.version_keys}
    versions = (
        {"number": number, **vars(version), "text": text_file(number)}
        | {"sha256": checksum(version.text.encode()), "length": len(version.text)}
        | ({} if contents.with_texts else _without_words(version))
        for number, version in enumerate(contents.versions)
    )
    rulings = (
        {"id": pair.id, **vars(ruling if contents.with_texts else replace(ruling, reason=""))}
        for pair in contents.pairs
        for ruling in pair.rulings
    )
    files = {
        "README.md": data_card(contents),
        "LICENSE.txt": f"{contents.licence}\n",
        "manifest.json": json.dumps(manifest, ensure_ascii=False, indent=2),
        "guidelines.md": contents.guidelines,
        "agreement.json": json.dumps(contents.figures, ensure_ascii=False, indent=1),
        "versions.jsonl": json_lines(versions),
        "gold.jsonl": json_lines(_record(contents, pair, pair.gold) for pair in contents.pairs),
        "rulings.jsonl": json_lines(rulings),
    }
    layers = defaultdict(list)
    for pair in contents.pairs:
        for layer in pair.layers:
            said = {key: getattr(layer, key) for key in CIRCUMSTANCES}
            layers[layer.annotator].append(_record(contents, pair, layer.decisions) | said)
    files |= {f"layers/{name}.jsonl": json_lines(layers[name]) for name in sorted(layers)}
    files |= word_files(contents)
    if contents.with_texts:
        files |= {text_file(n): version.text for n, version in enumerate(contents.versions)}
    return files


def _without_words(version: MarkedText) -> dict[str, Any]:
    """Places and kinds stay. Asides, and struck words that the text lacks, are only words."""
    return {
        "lacunae": [(at, "") for at, _lost in version.lacunae],
        "markup": [
            one._replace(name="", value=one.value if _is_no_word(one) else "")
            for one in version.markup
            if one.start < one.end
        ],
        "notes": [note._replace(label="") for note in version.notes],
        "asides": [],
    }


def _is_no_word(markup: Markup) -> bool:
    if markup.kind == "line":
        return re.fullmatch(r"[\d.]+[a-z]?", markup.value) is not None
    return markup.value in {"emphasis": STYLES, "name": _NAMED}.get(markup.kind, ())


def _record(contents: Contents, pair: ReleasedPair, decisions: Decisions) -> dict[str, Any]:
    record: dict[str, Any] = {"id": pair.id, "level": pair.level, "links": sorted(decisions.links)}
    marks = {"no_counterpart": decisions.no_counterpart, "lacunae": decisions.lacunae}
    for side in "ab":
        record[f"{side}_number"] = getattr(pair, side)
        record[f"{side}_spans"] = getattr(pair, f"{side}_spans")
        for key, places in marks.items():
            record[f"{side}_{key}"] = sorted(number for on, number in places if on == side)
        if contents.with_texts:
            read = contents.side(pair, side)
            record |= {side: read.segments, f"{side}_par": read.paragraphs}
            record |= {f"{side}_sent": read.sentences} if read.sentences else {}
    return record
