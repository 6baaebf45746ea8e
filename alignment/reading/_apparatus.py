"""Which reading of each `app` a witness has."""

import re
from collections import Counter

from alignment._files.xml import (
    XML_ID,
    Element,
    below,
    has,
    name_of,
    pointers,
    text_of,
    whole_number,
)
from alignment.messages import InputError
from alignment.reading._left_out import excerpt

BREAKS_OFF = ("witEnd", "lacunaStart")
RESUMES = ("witStart", "lacunaEnd")
_LOSS = re.compile(r"\b(?:lac|lacun\w*|lost|loss|damaged?|illegible|lücke)\b", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\W*(?:lac|lacuna|def|deficit|deest|desunt|lücke)?\W*", re.IGNORECASE)


def unknown_witness(siglum: str, known: tuple[str, ...]) -> InputError:
    if not known:
        return InputError(
            "The file has no apparatus, so there is no witness “%(siglum)s”. Choose none.",
            siglum=siglum,
        )
    return InputError(
        "There is no witness “%(siglum)s”. Choose one of %(known)s.",
        siglum=siglum,
        known=", ".join(known),
    )


class Apparatus:
    """`witness` is `None` while the lemmas are read. `base` then stands in where there is none."""

    def __init__(self, root: Element, chosen: str | None) -> None:
        self._declared = {
            siglum: witness
            for witness in below(root, "witness")
            if (
                siglum := witness.get(XML_ID)
                or witness.get("id")
                or witness.get("n")
                or witness.get("sigil")
            )
        }
        groups = {group.get(XML_ID) for group in below(root, "listWit")}
        cited = [
            siglum for entry in below(root, "lem", "rdg", "rdgGrp") for siglum in _sigla(entry)
        ]
        apps = list(below(root, "app"))
        sigla = dict.fromkeys([*self._declared, *(s for s in cited if s and s not in groups)])
        self.witnesses = tuple(sigla) if apps or len(sigla) > 1 else ()
        self._details: dict[str | None, list[Element]] = {}
        for detail in below(root, "witDetail"):
            for target in pointers(detail, "target"):
                self._details.setdefault(target, []).append(detail)
        self.has_lemmas = 2 * sum(1 for _ in below(root, "lem")) >= len(apps)
        self.base = self._base(root, cited)
        self.witness = self._chosen(chosen) if chosen else None if self.has_lemmas else self.base
        self._names = self._with_groups(self.witness or self.base)

    def names(self) -> tuple[str, ...]:
        return tuple(excerpt(text_of(self._declared.get(siglum)), 120) for siglum in self.witnesses)

    def pick(self, app: Element, *, first_state: bool) -> Element | None:
        entries = readings_of(app)
        lemma = next((entry for entry in entries if name_of(entry) == "lem"), None)
        if self.witness is None and lemma is not None:
            return lemma
        # A witness's own siglum counts before that of its group.
        for name in self._names:
            if own := [entry for entry in entries if name in _sigla(entry)]:
                own.sort(key=lambda entry: whole_number(entry.get("varSeq")))
                return own[-1] if own[-1].get("varSeq") and not first_state else own[0]
        if lemma is not None:
            return lemma
        return next((entry for entry in entries if not _sigla(entry)), None)

    def concerns(self, marker: Element) -> bool:
        """Whether a `lacunaStart` or its like is about the witness that is read."""
        if self.witness is None:
            return False
        return any(name in owners_of(marker) for name in self._names)

    def is_lost(self, app: Element, chosen: Element | None) -> bool:
        """Whether an entry says that the witness has no reading here because it is damaged."""
        details = [*app.iterchildren("{*}witDetail"), *self._details.get(app.get(XML_ID), ())]
        for entry in readings_of(app):
            details += [
                *entry.iterchildren("{*}witDetail"),
                *self._details.get(entry.get(XML_ID), ()),
            ]
        lost = any(self.concerns(detail) and _names_loss(detail) for detail in details)
        if chosen is None:
            return lost
        if is_blank(chosen):
            return lost or _names_loss(chosen) or has(chosen, "space", "damage", "unclear")
        # A detail about a witness that the reading names, too, is about a part of that reading.
        placeholder = _names_loss(chosen) and _PLACEHOLDER.fullmatch(text_of(chosen))
        return bool(placeholder) or (lost and not self.concerns(chosen))

    def _base(self, root: Element, cited: list[str]) -> str | None:
        for siglum, witness in self._declared.items():
            if any("base" in witness.get(key, "").lower() for key in ("n", "type", "ana")):
                return siglum
        for_lemma = Counter(siglum for lemma in below(root, "lem") for siglum in _sigla(lemma))
        for_lemma.subtract(Counter(cited) - for_lemma)
        if not self.has_lemmas:
            return next(filter(set(cited).__contains__, self.witnesses), None)
        return max(self.witnesses, key=for_lemma.__getitem__, default=None)

    def _chosen(self, chosen: str) -> str:
        wanted = chosen.strip().removeprefix("#")
        if wanted in self.witnesses:
            return wanted
        matches = [
            siglum for siglum in self.witnesses if wanted.casefold() in self._aliases(siglum)
        ]
        if len(matches) != 1:
            raise unknown_witness(chosen, self.witnesses)
        return matches[0]

    def _aliases(self, siglum: str) -> set[str]:
        aliases = [siglum]
        if (witness := self._declared.get(siglum)) is not None:
            aliases += [witness.get("n", ""), *map(text_of, below(witness, "abbr", "idno"))]
        return {alias.strip().casefold() for alias in aliases}

    def _with_groups(self, siglum: str | None) -> list[str]:
        if not siglum or siglum not in self._declared:
            return [siglum] if siglum else []
        groups = self._declared[siglum].iterancestors("{*}listWit", "{*}witness")
        return [siglum, *filter(None, (group.get(XML_ID) for group in groups))]


def readings_of(app: Element) -> list[Element]:
    entries = []
    for child in app:
        if name_of(child) in ("lem", "rdg"):
            entries.append(child)
        elif name_of(child) == "rdgGrp":
            entries += readings_of(child)
    return entries


def owners_of(marker: Element) -> list[str]:
    """The witnesses that a marker names, or else the reading in or after which it stands."""
    owners = [marker]
    for outer in marker.iterancestors("{*}rdg", "{*}lem", "{*}wit"):
        owners += outer.itersiblings(preceding=True) if name_of(outer) == "wit" else [outer]
    return next(filter(None, map(_sigla, owners)), [])


def is_blank(entry: Element) -> bool:
    """Whether a reading has no words of the author's."""
    remarks = below(entry, "note", "desc", "witDetail", "wit")
    return len("".join(text_of(entry).split())) <= sum(
        len("".join(text_of(remark).split())) for remark in remarks
    )


def _names_loss(element: Element) -> bool:
    said = [element.get(key, "") for key in ("type", "subtype", "cause", "ana", "reason")]
    if name_of(element) == "witDetail" and not any(said):
        said = [text_of(element)]
    return bool(_LOSS.search(" ".join(said)))


def _sigla(entry: Element) -> list[str]:
    own, parent = pointers(entry, "wit"), entry.getparent()
    return own or (_sigla(parent) if parent is not None and name_of(parent) == "rdgGrp" else [])
