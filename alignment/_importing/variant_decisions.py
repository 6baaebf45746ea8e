"""An editor's decisions on variants and list of spellings, as files hold them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from alignment._files.storable import storable
from alignment._files.xml import Element, below, pointers, text_of
from alignment.edition import Edition, VariantDecision
from alignment.messages import InputError, Message

FLAGS = {"bounded": "is_bounded", "dismissed": "dismissed", "as_spelling": "as_spelling"}
"""A decision's fields that are true or false, by their names in files."""


def decision_details(decision: VariantDecision) -> dict[str, Any]:
    return {
        "spans": [[version, *span] for version, span in decision.spans],
        "agreeing": [[version, *span] for version, span in decision.agreeing],
        "kind": decision.kind,
        **{name: getattr(decision, field) for name, field in FLAGS.items()},
        "category": decision.category,
        "note": decision.note,
    }


def detailed_decision(details: Mapping[str, Any]) -> VariantDecision:
    """The inverse of `decision_details`."""
    flags: dict[str, Any] = {field: details.get(name) is True for name, field in FLAGS.items()}
    return VariantDecision(
        spans=tuple((version, (start, end)) for version, start, end in details["spans"]),
        agreeing=tuple((at, (start, end)) for at, start, end in details.get("agreeing") or ()),
        kind=str(details.get("kind") or ""),
        category=str(details.get("category") or ""),
        note=str(details.get("note") or ""),
        **flags,
    )


def decisions_in_tei(
    root: Element, anchors: Mapping[str, tuple[int, int]]
) -> Iterator[VariantDecision]:
    """`anchors` has the version and the offset of each. An unknown one gives the version -1."""
    for group in root.iterfind("{*}standOff/{*}spanGrp[@type='variant']"):
        spans: dict[str, list[tuple[int, int, int]]] = {"spans": [], "agreeing": []}
        for span in below(group, "span"):
            (version, start), (other, end) = (
                anchors.get("".join(pointers(span, key)), (-1, 0)) for key in ("from", "to")
            )
            own = spans["agreeing" if span.get("type") == "agreeing" else "spans"]
            own.append((version if version == other else -1, start, end))
        said = {note.get("type"): text_of(note) for note in below(group, "desc")}
        flags = {term.removeprefix("decision."): True for term in pointers(group, "ana")}
        yield detailed_decision({**said, **flags, **spans, "kind": group.get("subtype")})


def equivalences_in_tei(root: Element) -> tuple[tuple[str, ...], ...]:
    items = root.iterfind("{*}standOff/{*}list[@type='equivalences']/{*}item")
    return tuple(tuple(map(text_of, below(item, "w"))) for item in items)


def placed(
    decisions: list[VariantDecision], positions: Mapping[int, int], notices: list[Message]
) -> tuple[VariantDecision, ...]:
    """With the new `positions` of those versions whose words are still where they were."""
    for one in decisions:
        if not 0 < len(one.spans) == len(dict(one.spans)) and -1 not in dict(one.spans):
            raise _unfit()
    kept = tuple(filter(None, (one.among(positions) for one in decisions)))
    if lost := len(decisions) - len(kept):
        notices.append(
            Message(
                "Decisions on variants that were left out, since their words are no longer in the "
                "file: %(count)s.",
                count=lost,
            )
        )
    return kept


def checked_decisions(edition: Edition) -> Edition:
    lists = (tuple(storable(word).strip() for word in same) for same in edition.equivalences)
    return replace(
        edition,
        equivalences=tuple(same for same in lists if len(same) > 1 and all(same)),
        variant_decisions=tuple(_checked(one, edition) for one in edition.variant_decisions),
    )


def _checked(decision: VariantDecision, edition: Edition) -> VariantDecision:
    for version, (start, end) in (*decision.spans, *decision.agreeing):
        length = len(edition.versions[version].text)
        if not (type(start) is type(end) is int and 0 <= start <= end <= length):
            raise _unfit()
    return replace(
        decision,
        kind=decision.kind if re.fullmatch("[a-z]{1,20}", decision.kind) else "",
        category=storable(decision.category).strip(),
        note=storable(decision.note),
    )


def _unfit() -> InputError:
    return InputError(
        "A decision on a variant must name a span within the text of each of its versions. "
        "Export the file again."
    )
