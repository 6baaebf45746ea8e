"""The data card with which a release introduces itself."""

from collections.abc import Iterator, Mapping
from typing import Any

from alignment.release._contents import Contents
from alignment.release._word_files import whole_passages

_SHAPES = {"1:1": "1:1 only", "1:n": "1:1, 1:n and n:1", "n:m": "1:1, 1:n, n:1 and n:m"}
_FILES = """
## Files

Segments are numbered from zero. Offsets count Unicode code points, and an end is not included.

| File | Content |
|---|---|
| `gold.jsonl` | One pair a line: segments, `links`, and the segments with no counterpart |
| `layers/` | Each annotator's submitted work in the same form, under a pseudonym |
| `rulings.jsonl` | How each dispute was settled |
| `versions.jsonl` | Each version's description, sentences, markup, notes and SHA-256 checksum |
| `texts/` | The versions in UTF-8, each followed by its author's notes, unless they are withheld |
| `agreement.json` | Statistics and agreement, pooled and for each pair |
| `guidelines.md`, `LICENSE.txt`, `SHA256SUMS` | Guidelines, licence, and every file's checksum |
"""
_WORDS = """People decided each of them, and no proposal is among them. The gold has what the
adjudicator decided, and on other words what all annotators of the pair agree on. They count for no
figure of agreement.

| File | Content |
|---|---|
| `words/gold.jsonl` | One passage a line, where all its words were decided: `sure` links |
| `words/layers/` | The same of each annotator |
| `words/decisions.jsonl` | Every decision on words by their offsets, also in the other passages |
"""
_ITEM = (
    "An item is a segment that both annotators decided, other than a lacuna. Its label is the set "
    "of segments that it is linked to, or “no counterpart”. Kappa is the mean of Cohen's kappa "
    "over each version's segments."
)


def data_card(contents: Contents) -> str:
    return "\n".join([*_facts(contents), *_agreement(contents.figures), _FILES, *_words(contents)])


def _words(contents: Contents) -> Iterator[str]:
    pairs = contents.pairs
    layers = [layer.words for pair in pairs for layer in pair.layers if layer.words]
    if not (layers or any(pair.gold_words for pair in pairs)):
        return
    whole = [one for p in pairs for one in whole_passages(contents, p, p.gold, p.gold_words)]
    yield "## Word links\n"
    yield f"- Gold word links: {sum(len(pair.gold_words.links) for pair in pairs)}"
    yield f"- Passages whose words the gold decides whole: {len(whole)}"
    yield f"- Layers with decisions on words: {len(layers)}"
    yield f"- Word links in them: {sum(len(words.links) for words in layers)}\n"
    yield _WORDS


def _facts(contents: Contents) -> Iterator[str]:
    pairs = contents.pairs
    layers = [layer for pair in pairs for layer in pair.layers]
    languages = ", ".join(sorted({version.language for version in contents.versions}))
    yield f"# {contents.name}\n"
    if contents.description:
        yield f"{contents.description}\n"
    yield f"A gold standard of links between versions, made with Crossline on {contents.date}."
    yield "Each link and each “no counterpart” in it was decided by an annotator or adjudicator.\n"
    yield f"- Licence: {contents.licence.strip().splitlines()[0]}"
    yield f"- Pairs: {len(pairs)}, of {len(contents.versions)} versions ({languages})"
    yield f"- Pairs annotated more than once: {sum(len(pair.layers) > 1 for pair in pairs)}"
    yield f"- Pairs of the project that had no complete gold, and are left out: {contents.left_out}"
    yield f"- Gold links: {sum(len(pair.gold.links) for pair in pairs)}"
    yield f"- Allowed link shapes: {_SHAPES[contents.shapes]}"
    yield f"- Annotators: {len({layer.annotator for layer in layers})}, with {len(layers)} layers"
    yield f"- Layers made with machine proposals on screen: {sum(k.saw_proposals for k in layers)}"
    yield f"- Layers begun before they were assigned: {sum(k.began_earlier for k in layers)}"
    yield f"- Layers that may not have been blind: {sum(k.could_see_others for k in layers)}"
    if not contents.with_texts:
        yield "- The texts are withheld. Offsets refer to the texts with the listed checksums."


def _agreement(figures: Mapping[str, Any]) -> Iterator[str]:
    yield "\n## Agreement\n"
    rows = [(at["level"], row) for at in figures.get("levels", ()) for row in at["annotators"]]
    if not rows:
        yield "No pair was annotated twice, so agreement was not measured."
        return
    yield f"{_ITEM} Proposals that both annotators saw raise their agreement.\n"
    yield "| Level | Annotators | Pairs | Items | Kappa | 95% interval | Link F1 |"
    yield "|---|---|---|---|---|---|---|"
    for level, row in rows:
        interval = row["interval"] and f"{row['interval']['low']:.3f}–{row['interval']['high']:.3f}"
        kappa = row["reason"] or f"{row['kappa']:.3f}"
        link_f1 = "–" if row["link_f1"] is None else f"{row['link_f1']:.3f}"
        cells = [level, f"{row['first']}, {row['second']}", row["pairs"], row["items"], kappa]
        yield f"| {' | '.join(map(str, [*cells, interval or '–', link_f1]))} |"
