"""The free retellings beside this file, linked to their verses or to each other."""

from collections.abc import Callable, Iterator
from pathlib import Path

from scripts.fit_aligner.reworking import Draft, Segment

_PARTS = "abc"
_FOLDER = Path(__file__).with_name("retellings")


def retellings(name: str) -> dict[str, Draft]:
    """The chapters of one file, by their heading."""
    return dict(parts(_FOLDER / f"{name}.txt", _segment))


def parts(file: Path, segment: Callable[[str, int], Segment]) -> Iterator[tuple[str, Draft]]:
    """Each heading with the lines below it, which are read with their paragraph's number."""
    for part in file.read_text(encoding="utf-8").split("\n# ")[1:]:
        heading, _, text = part.partition("\n")
        paragraphs = enumerate(text.strip().split("\n\n"))
        yield (
            heading,
            [segment(line, k) for k, own in paragraphs for line in own.splitlines() if line],
        )


def tellings(name: str) -> dict[str, dict[str, Draft]]:
    """The stories of a file whose headings name a story and a manner of telling it."""
    stories: dict[str, dict[str, Draft]] = {}
    for heading, draft in retellings(name).items():
        story, manner = heading.split(": ")
        stories.setdefault(story, {})[manner] = draft
    return stories


def chapter(reference: str, references: list[str], verses: list[str]) -> Draft:
    numbered = (
        (int(name.removeprefix(f"{reference}.")), text)
        for name, text in zip(references, verses, strict=True)
        if name.startswith(f"{reference}.")
    )
    return [_segment(f"{verse} {text}", verse // 7) for verse, text in numbered]


def _segment(line: str, paragraph: int) -> Segment:
    tags, _, text = line.partition(" ")
    facts = {
        len(_PARTS) * int(tag.rstrip(_PARTS)) + _PARTS.index(part)
        for tag in tags.split(",")
        if tag != "-"
        for part in tag.lstrip("0123456789") or _PARTS
    }
    return Segment(text, frozenset(facts), paragraph)
