"""A work or a pair as one user sees it, with the choices that the address names.

Synopsis, overview and exports all start from this, and so they show the same.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from threading import Lock
from typing import Any, TypeVar, cast

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode

from alignment.comparing import Ignore, Synopsis, pair_between
from alignment.edition import Edition
from annotations import access
from annotations.layers.as_edition import edition_of
from annotations.layers.overlay import shown_run
from annotations.layers.remarks import remarks_on
from annotations.models import Layer, Pair, Role, Run, Segmentation, Version
from annotations.texts.clause_notices import clause_notices
from annotations.views.pairs import pair_context
from annotations.views.request import Request
from annotations.works.arranging import arrangement_of, compared

SWITCHES = ("spelling", "case", "punctuation")

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Seen:
    pair: Pair
    layer: Layer | None
    run: Run | None

    @property
    def versions(self) -> set[Version]:
        return {self.pair.a.version, self.pair.b.version}

    @property
    def state(self) -> tuple[object, ...]:
        """A layer without decisions counts as none, since opening the workbench makes one."""
        edits = (self.layer.uuid, self.layer.revision) if self.layer and self.layer.revision else ()
        return self.pair.a.stamp, self.pair.b.stamp, self.run and self.run.pk, *edits

    @property
    def has_links(self) -> bool:
        """A pair that waits for its first run must not look as if all its text were cut."""
        by_hand = self.layer and (self.layer.revision or not self.layer.shows_proposals)
        return self.pair.is_segmented and bool(self.run or by_hand)


class Comparison:
    """`aligned` are the versions that links connect, and `columns` those of them on screen.

    `base` and `leading` are positions in `columns`, as are the versions of `edition`.
    """

    def __init__(self, request: Request, of: str, pk: int) -> None:
        self.request, self.of, self.pk = request, of, pk
        self.pair = access.pair_for(request.user, pk) if of == "pair" else None
        if self.pair:
            self.work, pairs, base = self.pair.work, [self.pair], None
            self.versions = [self.pair.a.version, self.pair.b.version]
        else:
            self.work = access.work_for(request.user, pk)
            arrangement = arrangement_of(self.work)
            self.versions, base = arrangement.versions(), arrangement.base
            pairs = list(self.work.pairs.with_versions().listed().filter(level=arrangement.level))
        layers = {pair: access.shown_layer(request.user, pair) for pair in pairs}
        self.pairs = [Seen(pair, layer, shown_run(pair, layer)) for pair, layer in layers.items()]
        self.seen = _connected([seen for seen in self.pairs if seen.has_links])
        self.aligned = [v for v in self.versions if any(v in seen.versions for seen in self.seen)]
        self._choose(base)

    def _choose(self, usual_base: Version | None) -> None:
        given = self.request.GET
        chosen = [version for version in self.aligned if str(version.pk) in given.getlist("show")]
        self.columns = chosen if len(chosen) > 1 else self.aligned
        keys = [str(version.pk) for version in self.columns]
        usual = str(usual_base.pk) if usual_base else "chain"
        base, leading = given.get("base", usual), given.get("lead", "")
        self.base = keys.index(base) if base in keys else None
        self.leading = keys.index(leading) if leading in keys else self.base or 0
        self.switches = [switch for switch in SWITCHES if switch in given.getlist("ignore")]
        self.ignore = Ignore(**dict.fromkeys(self.switches, True))
        choices = {
            "show": keys if self.columns != self.aligned else [],
            "base": [base] if base != usual and base in (*keys, "chain") else [],
            "lead": [leading] if self.leading != (self.base or 0) else [],
            "ignore": self.switches,
        }
        self.query = urlencode(choices, doseq=True)

    @cached_property
    def state(self) -> str:
        """Changes whenever anything that can be shown does."""
        versions = [(v.pk, v.siglum, v.title, v.date, v.language) for v in self.aligned]
        links = [seen.state for seen in self.seen]
        links += [Seen(layer.pair, layer, None).state for layer in self.remarked]
        return sha256(repr((self.work.title, versions, links)).encode()).hexdigest()[:20]

    @cached_property
    def remarked(self) -> list[Layer]:
        return access.layers_with_remarks(self.request.user, self.work)

    def remembered(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        """Made once for these links and columns, however many requests ask at the same time."""
        return _remembered((self.state, tuple(v.pk for v in self.columns), self.base, key), make)

    def segmentation(self, version: Version) -> Segmentation:
        sides = (side for seen in self.seen for side in (seen.pair.a, seen.pair.b))
        return next(side for side in sides if side.version_id == version.pk)

    def between(self, one: Version, other: Version) -> Seen | None:
        return next((seen for seen in self.seen if seen.versions == {one, other}), None)

    @property
    def stored(self) -> Edition:
        """All `aligned` versions, with the pairs of `seen` as they are stored."""
        shown = [(seen.pair, seen.layer) for seen in self.seen]
        order = [self.segmentation(version) for version in self.aligned]
        return _remembered(self.state, lambda: edition_of(shown, order))

    @property
    def ends(self) -> list[tuple[int, int]]:
        return compared(range(len(self.columns)), self.base)

    @property
    def edition(self) -> Edition:
        return self.remembered("edition", lambda: self.arranged(self.ends))

    def arranged(self, ends: list[tuple[int, int]]) -> Edition:
        """The columns with these pairs, whose links may be derived through hidden versions."""
        stored, at = self.stored, [self.aligned.index(version) for version in self.columns]
        pairs = (replace(pair_between(stored, at[a], at[b]), a=a, b=b) for a, b in ends)
        used = [{self.columns[a], self.columns[b]} for a, b in ends]
        shown = {
            seen.layer: {(link.a, link.b) for link in pair.links}
            for seen, pair in zip(self.seen, stored.pairs, strict=True)
            if seen.layer and seen.layer in self.remarked and seen.versions in used
        }
        remarks = (remarks_on(self.segmentation(v), self.remarked, shown) for v in self.columns)
        versions = (replace(stored.versions[n], remarks=next(remarks)) for n in at)
        return replace(stored, versions=tuple(versions), pairs=tuple(pairs))

    def in_sequence(self) -> Edition:
        """From each column to the next, whatever the base text, as the crossing lines run."""
        return self.arranged(compared(range(len(self.columns)), None))

    @property
    def synopsis(self) -> Synopsis:
        key = "synopsis", self.leading
        return self.remembered(key, lambda: Synopsis(self.edition, self.leading))

    def derived(self) -> list[tuple[Version, Version]]:
        """The versions that are compared on screen although nobody aligned them."""
        ends = ((self.columns[a], self.columns[b]) for a, b in self.ends)
        return [two for two in ends if not self.between(*two)]

    @cached_property
    def role(self) -> Role:
        return access.require(self.request.user, self.work.project_id)

    def may_edit(self, seen: Seen) -> bool:
        if seen.layer is None:
            return self.role != Role.READER and seen.pair.is_in_use
        seen.layer.pair = seen.pair
        return access.may_edit(self.request.user, seen.layer)

    def golds(self) -> list[Pair]:
        return [one.pair for one in self.seen if one.layer and one.layer.kind == Layer.Kind.GOLD]

    def url(self, name: str, **more: Any) -> str:
        """The address of one of this comparison's `routes`, with the same choices."""
        query = "&".join(filter(None, (self.query, urlencode(more, doseq=True))))
        return reverse(f"{self.of}-{name}", args=[self.pk]) + (f"?{query}" if query else "")

    def status(self) -> dict[str, Any]:
        """What `synopsis/_status.html` needs."""
        return {
            "comparison": self,
            "aligning": [
                (seen.pair, run)
                for seen in self.pairs
                if (run := Run.objects.seen_from(seen.pair, seen.layer).unfinished().last())
            ],
            "clause_notices": clause_notices(seen.pair for seen in self.seen),
            "status_url": self.url("status", state=self.state if self.seen else ""),
        }

    def render(self, template: str, context: Callable[[], dict[str, Any]]) -> HttpResponse:
        """The page in its tab, or one that waits while there are no links."""
        frame = self.status() | {
            "work": self.work,
            "frame": "pairs/base.html" if self.pair else "synopsis/work_base.html",
            "kept_query": f"?{self.query}" if self.query else "",
            "is_lead": self.role == Role.LEAD,
            "version_count": len(self.versions),
            "unaligned": [version for version in self.versions if version not in self.aligned],
        }
        if self.pair:
            frame |= pair_context(self.request, self.pair, self.pairs[0].layer)
            frame["level_route"] = "pair-synopsis"
        if not self.seen:
            return render(self.request, "synopsis/waiting.html", frame)
        return render(self.request, template, frame | context())


def routes(route: str, view: Callable[..., HttpResponse], name: str) -> list[URLPattern]:
    """The same view for a work and for a pair, named "work-…" and "pair-…"."""
    return [
        path(f"{of}s/<int:pk>/{route}", view, {"of": of}, name=f"{of}-{name}")
        for of in ("work", "pair")
    ]


def number_in(request: Request, name: str, below: int) -> int | None:
    """A parameter that counts from zero, if it is one and lies in range."""
    given = request.GET.get(name, "")
    is_number = given.isascii() and given.isdigit() and len(given) < 10
    return int(given) if is_number and int(given) < below else None


def _connected(pairs: list[Seen]) -> list[Seen]:
    """The first pair, and all that links lead to from there."""
    reached = set(pairs[0].versions) if pairs else set()
    for _round in pairs:
        reached = reached.union(*(seen.versions for seen in pairs if seen.versions & reached))
    return [seen for seen in pairs if seen.versions <= reached]


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    value: object = None


@lru_cache(maxsize=32)
def _slot(key: Hashable) -> _Slot:
    return _Slot()


def _remembered(key: Hashable, make: Callable[[], _Value]) -> _Value:
    slot = _slot(key)
    with slot.lock:
        if slot.value is None:
            slot.value = make()
        return cast(_Value, slot.value)
