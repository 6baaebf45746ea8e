"""Remarks in formats that have a place only for notes on links and on segments."""

from dataclasses import replace

from alignment.edition import Edition, Mark, Remark


def remarks_as_notes(edition: Edition) -> Edition:
    """Each becomes a line of its segment's note, in the first pair that has the version."""
    pairs, done = [], set()
    for pair in edition.pairs:
        marks = {(mark.side, mark.segment): mark for mark in pair.marks}
        for side, at in (("a", pair.a), ("b", pair.b)):
            for remark in edition.versions[at].remarks if at not in done else ():
                place = side, remark.segment
                mark = marks.get(place) or Mark(side=side, segment=remark.segment)
                marks[place] = replace(mark, note=f"{mark.note}\n{_line(remark)}".strip())
            done.add(at)
        pairs.append(replace(pair, marks=tuple(marks.values())))
    return replace(edition, pairs=tuple(pairs))


def _line(remark: Remark) -> str:
    tags = "; ".join(filter(None, (remark.change, *remark.labels)))
    return " ".join(filter(None, (f"{remark.about}:", tags and f"[{tags}]", remark.note)))
