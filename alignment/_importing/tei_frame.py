"""What both forms of Crossline's own TEI share: the witnesses, and the links in `standOff`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from alignment._files.xml import XML_ID, XML_LANG, Element, below, pointers, text_of
from alignment._importing.assembling import detailed_link
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.marked_text import Aside

FORMATTED = "source:formatted"
"""The `ana` of a witness whose source records emphasis."""


def is_own(root: Element) -> bool:
    return any(program.get("ident") == "Crossline" for program in below(root, "application"))


def read_witnesses(root: Element) -> dict[str, Version]:
    """By `xml:id`, each still without its text."""
    return {
        witness.get(XML_ID, ""): Version(
            siglum=witness.get("n") or witness.get(XML_ID, ""),
            text="",
            segments=(),
            title=text_of(witness.find("{*}title")),
            date=text_of(witness.find("{*}date")),
            records_emphasis=witness.get("ana") == FORMATTED,
            language=next(
                (language.get("mainLang", "") for language in below(witness, "textLang")),
                witness.get(XML_LANG, ""),
            ),
        )
        for witness in below(root, "witness")
    }


def read_asides(root: Element, witness: str) -> list[tuple[str, Aside]]:
    """Each with the `xml:id` of its place, and still without its offset."""
    return [
        ("".join(pointers(note, "target")), Aside(0, text_of(note), note.get("subtype", "")))
        for note in root.iterfind("{*}standOff/{*}note[@type='aside']")
        if pointers(note, "source") == [witness]
    ]


def read_edition(
    root: Element, versions: Mapping[str, Version], ids: Sequence[Sequence[str]], origin: str
) -> Edition:
    """`ids` are the `xml:id` of each version's segments."""
    positions = {name: n for n, name in enumerate(versions)}
    numbers = [{name: n for n, name in enumerate(names)} for names in ids]
    notes: dict[str, list[Element]] = {}
    for note in root.iterfind("{*}standOff/{*}note"):
        about = pointers(note, "corresp", "target")
        notes.setdefault("".join(about[:1]), []).append(note)
    pairs = []
    for group in below(root, "linkGrp"):
        # Crossline 0.1.0 named the witnesses in `domains`.
        a, b = (positions[name] for name in pointers(group, "corresp", "domains"))
        sides = {"a": numbers[a], "b": numbers[b]}
        links = tuple(_read_link(link, sides, notes, origin) for link in below(group, "link"))
        pair = Pair(a=a, b=b, links=links)
        pairs.append(_with_notes(pair, notes.get(group.get(XML_ID, ""), []), sides))
    return Edition(
        versions=tuple(versions.values()),
        pairs=tuple(pairs),
        title=text_of(next(below(root, "title"), None)),
        level=next((unit.get("n", "") for unit in below(root, "segmentation")), ""),
    )


def _read_link(
    link: Element, sides: dict[str, dict[str, int]], notes: dict[str, list[Element]], origin: str
) -> Link:
    a, b = pointers(link, "target")
    said = [(note.get("type", ""), text_of(note)) for note in notes.get(link.get(XML_ID, ""), ())]
    details = {
        "origin": link.get("type"),
        "score": link.get("cert"),
        "labels": [text for kind, text in said if kind == "label"],
        **dict(said),
    }
    return detailed_link(sides["a"].get(a, -1), sides["b"].get(b, -1), details, origin)


def _with_notes(pair: Pair, notes: list[Element], sides: dict[str, dict[str, int]]) -> Pair:
    marks = tuple(
        Mark(
            side=note.get("n", ""),
            segment=sides[note.get("n", "")].get(pointers(note, "target")[0], -1),
            state=note.get("type", ""),
            note=text_of(note),
            inferred=note.get("subtype") == "inferred",
        )
        for note in notes
        if note.get("corresp")
    )
    signature = "".join(text_of(note) for note in notes if note.get("type") == "signature")
    return replace(pair, marks=marks, signature=signature)
