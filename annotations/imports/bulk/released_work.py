"""One work of a release, laid over what the project has of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from django.db import transaction

from alignment.messages import InputError, Message
from alignment.release import Contents, ReleasedPair
from alignment.release._changes import PairWithTexts, changes
from annotations import access
from annotations.imports.bulk import restored_pairs
from annotations.imports.bulk.annotator_names import Namesakes
from annotations.imports.bulk.arrivals import redescribe
from annotations.imports.bulk.import_report import Entry, explained, failed
from annotations.imports.bulk.mending_versions import studied
from annotations.imports.bulk.storing_versions import (
    Brought,
    find_pair,
    store_pair,
    store_version,
    store_work,
)
from annotations.layers.segment_names import segment_name
from annotations.models import Layer, Pair, Project, User, Work
from annotations.works.from_editions import released_sources
from annotations.works.recognising import Stored, Wanted, find_versions


class ReleasedWork:
    """`met` gathers the project's pairs that the release holds, whether or not they could come."""

    def __init__(
        self, project: Project, actor: User, contents: Contents, pairs: Sequence[ReleasedPair]
    ) -> None:
        self._project, self._actor, self._contents, self._pairs = project, actor, contents, pairs
        self._sources = released_sources(contents, pairs)
        self._keys = {n: key for n, key in enumerate(contents.version_keys) if n in self._sources}
        title, keys = contents.versions[pairs[0].a].work_title, list(self._keys.values())
        self.wanted = Wanted(title, list(self._sources.values()), keys)
        self.met: set[int] = set()

    def restore(self, work: Work | None, namesakes: Namesakes) -> list[Entry]:
        """In one transaction, since its pairs share their texts and segments."""
        self._pairs = [namesakes.renamed(pair) for pair in self._pairs]
        try:
            with explained(self.wanted.title), transaction.atomic():
                if work:
                    # Assigning and editing wait, so that what is found untouched stays so.
                    Project.objects.select_for_update().get(pk=self._project.pk)
                    list(Layer.objects.select_for_update(of=["self"]).filter(pair__work=work))
                return list(self._restore(work))
        except InputError as error:
            return [failed(one.id, error, work) for one in self._pairs]

    def _restore(self, work: Work | None) -> Iterator[Entry]:
        stored = dict(zip(self._sources, find_versions(work, self.wanted), strict=True))
        in_study = set(studied(Pair.objects.with_versions().filter(work=work)))
        replaceable = {pair.pk for pair in in_study if restored_pairs.is_as_restored(pair)}
        coming: list[tuple[ReleasedPair, PairWithTexts | None]] = []
        for released in self._pairs:
            a, b = stored[released.a], stored[released.b]
            pair = find_pair(a.version, b.version, released.level) if a and b else None
            self.met |= {pair.pk} if pair else set()
            if refusal := self._refusal(pair, a, b):
                yield Entry(released.id, "failed", [refusal], work)
            elif not (a and pair and pair in in_study):
                coming.append((released, None))
            else:
                new = self._as_released(released, is_mirrored=pair.a.version_id != a.version.pk)
                old = restored_pairs.as_it_stands(pair, new.pair)
                if pair.pk in replaceable:
                    coming.append((released, old))
                else:
                    yield self._beside_peoples_work(pair, old, self._keeping_reasons(new, old))
        if coming:
            brought = self._versions(work, stored, [one for one, _old in coming], replaceable)
            for number in brought.keys() & self._keys.keys():
                brought[number].version.arrivals.update(key=self._keys[number])
            first, *others = [self._pair(released, brought, old) for released, old in coming]
            yield replace(first, notices=[*first.notices, *self._unsettled(in_study)])
            yield from others

    def _unsettled(self, before: set[Pair]) -> Iterator[Message]:
        """Pairs of an earlier release that share a version which this one has changed."""
        for pair in sorted(before, key=lambda one: one.pk):
            if pair.pk not in self.met and pair.revisions != Pair.objects.get(pk=pair.pk).revisions:
                yield Message(
                    "%(pair)s is not in this release, and its gold may no longer fit.",
                    pair=str(pair),
                )

    def _refusal(self, pair: Pair | None, *ends: Stored | None) -> Message | None:
        for version in (end.version for end in ends if end):
            if version.archived_at:
                return Message(
                    "The version %(siglum)s is in the archive. Restore it first.",
                    siglum=version.siglum,
                )
        if pair and access.is_blind(self._actor, pair):
            return Message("You are annotating this work. Submit your pairs of it first.")
        return None

    def _beside_peoples_work(self, pair: Pair, old: PairWithTexts, new: PairWithTexts) -> Entry:
        here = old
        if not self._contents.version_keys and restored_pairs.has_reasons(pair, new.pair):
            # Crossline 0.1.0 released no edits in the workbench as rulings, and misplaced others.
            here = replace(old, pair=replace(old.pair, rulings=new.pair.rulings))
        if here.essence() == new.essence() and not pair.assignments.open().exists():
            return Entry(new.pair.id, "known", work=pair.work)
        notices = [
            Message(
                "People have worked on this pair here, so it stays as it is. To import the "
                "release’s as well, put the work in the archive first, or use a new project."
            )
        ]
        if (old.texts, old.pair.a_spans, old.pair.b_spans) != (
            (new.texts, new.pair.a_spans, new.pair.b_spans)
        ):
            notices.append(Message("The release has other texts or segments."))
        if differences := changes(old, new, partial(segment_name, pair)):
            notices += [Message("It would have changed the following."), *differences]
        return Entry(new.pair.id, "failed", notices, pair.work)

    def _versions(
        self,
        work: Work | None,
        stored: Mapping[int, Stored | None],
        pairs: Sequence[ReleasedPair],
        replaceable: set[int],
    ) -> dict[int, Brought]:
        sources = released_sources(self._contents, pairs)
        if work is None:
            brought = store_work(self._project, self._actor, self.wanted)
            return dict(zip(sources, brought, strict=True))
        # First of all, since a new version may take a siglum that another gives up.
        described = {
            number: redescribe(one.version, self._actor, source)
            for number, source in sources.items()
            if (one := stored[number])
        }
        versions = {}
        for number, source in sources.items():
            versions[number] = store_version(
                work, self._actor, self.wanted.title, source, stored[number], replaceable
            )
            if notice := described.get(number):
                versions[number].outcome = "updated"
                versions[number].notices.append(notice)
        return versions

    def _pair(
        self, released: ReleasedPair, brought: Mapping[int, Brought], old: PairWithTexts | None
    ) -> Entry:
        a, b = brought[released.a], brought[released.b]
        pair = store_pair(a.version, b.version, self._actor, released.level)[0]
        self.met.add(pair.pk)
        new = self._as_released(released, is_mirrored=pair.a.version_id != a.version.pk)
        notices = list(dict.fromkeys([*a.notices, *b.notices]))
        if old:
            new = self._keeping_reasons(new, old)
            notices += changes(old, new, partial(segment_name, pair))
        is_the_same = old is not None and old.essence() == new.essence()
        if not is_the_same:
            restored_pairs.restore_pair(pair, self._actor, new.pair)
        restored_pairs.note_restored(pair, self._contents.name)
        if old is None:
            return Entry(released.id, "imported", notices, pair.work)
        is_known = is_the_same and "updated" not in (a.outcome, b.outcome)
        return Entry(released.id, "known" if is_known else "updated", notices, pair.work)

    def _as_released(self, released: ReleasedPair, *, is_mirrored: bool) -> PairWithTexts:
        a, b = (self._contents.versions[number].text for number in (released.a, released.b))
        given = PairWithTexts(released, (a, b))
        return given.mirrored() if is_mirrored else given

    def _keeping_reasons(self, new: PairWithTexts, old: PairWithTexts) -> PairWithTexts:
        return new if self._contents.with_texts else new.with_reasons_of(old)
