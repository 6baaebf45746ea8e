"""The export `tei-sources` as an edition again, also after the editor went on with the files."""

from dataclasses import replace
from urllib.parse import unquote

from alignment._files.xml import Element, below, parse_xml_file, pointers, text_of
from alignment._importing import tei_frame as frame
from alignment._importing.tei_stand_off import read_stand_off
from alignment.edition import Edition, Original, Version
from alignment.exchange._source import Source
from alignment.messages import InputError, Message
from alignment.reading import ReadingOptions, marked_text, read_files
from alignment.reading._files import tei_leaves
from alignment.reading._parts import part
from alignment.reading._tei_tracing import Tracing
from alignment.spans import Span


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    witnesses = frame.read_witnesses(root)
    described = dict(zip(witnesses, below(root, "witness"), strict=True))
    versions, ids = {}, []
    for group in below(root, "spanGrp"):
        (name,) = pointers(group, "corresp")
        original = _original(described[name], source)
        versions[name], own = _version(witnesses[name], original, group, source.notices)
        ids.append(own)
    return [frame.read_edition(root, versions, ids, source.origin)]


def _original(witness: Element, source: Source) -> Original:
    folder = source.file.name.rpartition("/")[0]
    given = {file.name.removeprefix(f"{folder}/"): file.content for file in source.others}
    files = []
    for address in witness.iterfind("{*}ptr[@type='file']"):
        name = unquote(address.get("target"))
        # A browser sends files without their folders.
        content = given.get(name) or given.get(name.rpartition("/")[2])
        if content is None:
            raise InputError(
                "The links point into “%(name)s”, which is missing. Add that file, too.", name=name
            )
        files.append((name, content))
    options = {one.get("n"): text_of(one) for one in witness.iterfind("{*}note[@type='reading']")}
    return Original(tuple(files), options)


def _version(
    witness: Version, original: Original, group: Element, notices: list[Message]
) -> tuple[Version, list[str]]:
    """And the id by which links name each of its segments."""
    spans, options = list(below(group, "span")), ReadingOptions(**original.options)
    names = [pointers(span, "from")[0] for span in spans]
    if not any(span.get("to") for span in spans):
        (name, content), *_ = original.files
        (version,) = read_stand_off(parse_xml_file(content, name), "proposal", notices).versions
        return replace(version, siglum=witness.siglum), names
    read_files(original.files, options)  # For its refusals, which name the file.
    tracing = Tracing(tei_leaves(original.files, options), options)
    found = _spans(tracing, spans)
    if not any(found):
        raise InputError(
            "The file has none of the anchors that the links point at. Take the one that was "
            "exported with them.",
            file=original.files[0][0],
        )
    reading, marked = tracing.reading, marked_text(tracing.reading)
    if group.get("subtype") == "part":
        running = [span for span in found if span and span[1] <= len(reading.text)]
        start, end = min(running)[0], max(running)[1]
        marked = marked_text(part(reading, (start, end)))
        found = _within(found, tracing, (start, end), marked.notes_start)
        original = replace(original, options={**original.options, "start": start, "end": end})
    segments = _in_order(found, len(marked.text))
    if lost := sum(start == end for (start, end), _ in segments):
        notices.append(
            Message(
                "Segments of %(siglum)s whose anchors or words are not in the file were left out "
                "with their links: %(count)s.",
                siglum=witness.siglum,
                count=lost,
            )
        )
    version = replace(
        witness,
        segments=tuple(span for span, _ in segments),
        original=original,
        **marked.marked_fields(),
    )
    return version, [names[number] for _, number in segments]


def _spans(tracing: Tracing, spans: list[Element]) -> list[Span | None]:
    steps = {name: step for leaf in tracing.leaves for name, step in leaf.anchors.items()}
    found: list[Span | None] = []
    for span in spans:
        first, last = (steps.get(pointers(span, end)[0]) for end in ("from", "to"))
        if first is None or last is None:
            found.append(None)
        else:
            found.append(tracing.span(first, last, in_note=span.get("type") == "note"))
    return found


def _within(
    found: list[Span | None], tracing: Tracing, running: Span, notes_start: int
) -> list[Span | None]:
    """From offsets in all the text to those in a part, whose notes follow at `notes_start`."""
    notes = tracing.notes_of(running)
    shifts = [(running, -running[0]), (notes, notes_start - notes[0])]

    def moved(span: Span) -> Span | None:
        inside = (by for (low, high), by in shifts if low <= span[0] and span[1] <= high)
        return next(((span[0] + by, span[1] + by) for by in inside), None)

    return [span and moved(span) for span in found]


def _in_order(found: list[Span | None], length: int) -> list[tuple[Span, int]]:
    """Each with its number. The editor may have moved text, so a segment ends at the next one."""
    kept = sorted((span, number) for number, span in enumerate(found) if span)
    limits = [*(span[0] for span, _ in kept[1:]), length]
    cut = [((a, min(b, limit)), n) for ((a, b), n), limit in zip(kept, limits, strict=False)]
    return cut + [((length, length), number) for number, span in enumerate(found) if not span]
