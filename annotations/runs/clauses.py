"""Cutting the clauses of a pair in two languages alike, or each by its own rules again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from django.db.models import Q
from django.utils.translation import gettext as _

from alignment._clauses import Clauses, can_be_cut_alike, find_alike
from alignment._differing.groups import are_two_languages
from alignment.aligning import Settings
from alignment.embedding import EmbeddingCache
from alignment.messages import Message, Progress
from alignment.segmenting._cutting import cut
from alignment.spans import Span
from alignment.word_links._passages import Wording, text_of
from annotations import jobs
from annotations.layers.as_edition import version_of
from annotations.layers.study_results import is_held_by_study, pairs_on
from annotations.models import Level, Pair, Run, Segmentation
from annotations.refusals import Refused, Stale
from annotations.texts.segmenting import found_in, store_starts
from annotations.texts.segments import segments_of
from annotations.word_links.linking import link_texts
from annotations.word_links.proposals import Proposals, Source, Texts

_BEGUN = Message(
    "Each language keeps its own clauses, since people had begun to work on them. "
    "A lead can have them cut alike under “Align again”."
)
_STUDIED = Message("The clauses were not cut alike, since a study had begun on them.")


def has_clauses_of_two_languages(pair: Pair) -> bool:
    languages = pair.a.version.language, pair.b.version.language
    return pair.level == Level.EDU and are_two_languages(*languages)


def may_be_cut_alike(side: Segmentation) -> bool:
    """Whether it has clauses that the machine found, and that are compared with a translation."""
    return bool(side.found_for) and any(map(has_clauses_of_two_languages, pairs_on(side)))


def usual_cuts(pair: Pair) -> str:
    """For a run for which nobody chose any. It takes over what an unfinished one was to do.

    Within one language, a version follows clauses that were cut for a translation. If what seemed
    a translation turns out to be none, both get their own again.
    """
    if pair.level != Level.EDU:
        return ""
    runs = pair.runs.filter(guided_by=None, is_draft=False, imported_from="").order_by("pk")
    if pair.a.is_due or pair.b.is_due or not (last := runs.last()):
        may_differ = has_clauses_of_two_languages(pair) or any(
            may_be_cut_alike(side) or (side.found_for and side.is_due) for side in (pair.a, pair.b)
        )
        return Run.Cuts.UNTOUCHED if may_differ and _free_sides(pair) else ""
    return last.cuts if last.is_unfinished or last.cuts == Run.Cuts.UNTOUCHED else ""


def check_cuts(pair: Pair, cuts: str, settings: Settings) -> None:
    if not has_clauses_of_two_languages(pair):
        raise Refused(_("Only the clauses of two languages can be cut anew."))
    if cuts == Run.Cuts.ALIKE and not settings.model:
        raise Refused(_("Cutting clauses alike needs a language model."))
    if not _free_sides(pair):
        raise Refused(
            _(
                "Neither version’s clauses can be cut anew. Those stay that a file brought, that "
                "another pair uses, or that a study rests on."
            )
        )


def cut_anew(run: Run, pair: Pair, cache: EmbeddingCache, report: Progress) -> None:
    """Do what the run's `cuts` ask for, once. Its `notices` then say what stood in the way."""
    free, is_translation = _free_sides(pair), has_clauses_of_two_languages(pair)
    own = {side: found_in(side).segments for side in free}
    a, b = (_clauses(side, own.get(side)) for side in (pair.a, pair.b))
    follows = not is_translation and any(_is_recut(s) for s in (pair.a, pair.b) if s not in free)
    notices: tuple[Message, ...] = ()
    edus: dict[Segmentation, tuple[Span, ...]] = {}
    if not free:
        is_studied = is_translation and any(map(is_held_by_study, (pair.a, pair.b)))
        notices = (_STUDIED,) if is_studied else ()
    elif run.cuts == Run.Cuts.OWN or not (follows or can_be_cut_alike(a, b)):
        edus = own
    elif _yields_to_people(run, pair):
        notices = (_BEGUN,) if is_translation else ()
    else:
        linker = partial(_word_links, pair, (a, b), report) if is_translation else None
        alike = find_alike(a, b, Settings(**run.settings), cache, report, linker)
        if not alike.edus:
            # The wish stays, and so the next run that has a model fulfils it.
            run.notices = [one.to_json() for one in alike.notices]
            return
        edus, notices = dict(zip((pair.a, pair.b), alike.edus, strict=True)), alike.notices
    with jobs.holding(run):
        sides = Segmentation.objects.filter(pk__in=[pair.a_id, pair.b_id]).order_by("pk")
        list(sides.select_for_update(no_key=True).values_list("pk"))
        today = Pair.objects.with_versions().get(pk=pair.pk)
        is_same = (today.revisions, _free_sides(today)) == (pair.revisions, free)
        if not is_same or (edus and edus is not own and _yields_to_people(run, today)):
            raise Stale
        for side in filter(edus.__contains__, free):
            _store(side, edus[side])
        run.cuts, run.notices = "", [notice.to_json() for notice in notices]
        run.save(update_fields=["cuts", "notices"])


def _word_links(
    pair: Pair,
    clauses: tuple[Clauses, Clauses],
    report: Progress,
    passages: Sequence[tuple[Wording, Wording]],
    model: str,
) -> list[Proposals]:
    """They are stored as they come, so a book's run can step aside as it does while it embeds."""
    source = Source(pair.work_id, model, prefers_imported=False)
    a, b = (one.version for one in clauses)
    texts = [Texts(text_of(a, x.segments), text_of(b, y.segments)) for x, y in passages]
    linked = source.linked()
    missing = [one for one in texts if one.digest not in linked]
    link_texts(source, missing, lambda _stage, done, total: report("embedding", done, total))
    found = source.proposals(texts)
    return [found.get(one, ()) for one in texts]


def _store(side: Segmentation, edus: tuple[Span, ...]) -> None:
    """A person's split or merge stays theirs even where the machine agrees for a while."""
    starts, earlier = set(side.starts), set(side.automatic)
    splits, merges = starts - earlier, earlier - starts
    automatic = {start for start, _end in edus} - splits | merges
    if automatic != earlier:
        store_starts(side, side.text, automatic - merges | splits, automatic=automatic)


def _is_recut(side: Segmentation) -> bool:
    own = {start for start, _end in found_in(side).segments} if side.found_for else None
    return own not in (None, set(side.automatic))


def _free_sides(pair: Pair) -> list[Segmentation]:
    """The others keep their clauses, and these follow them."""
    return [
        side
        for side in (pair.a, pair.b)
        if (side.found_for or not side.revision)
        and not side.text.edus
        and len(pairs_on(side)) == 1
        and not is_held_by_study(side)
    ]


def _yields_to_people(run: Run, pair: Pair) -> bool:
    begun = pair.layers.filter(Q(decisions__active=True) | Q(word_decisions__active=True))
    return run.cuts == Run.Cuts.UNTOUCHED and begun.exists()


def _clauses(side: Segmentation, own: tuple[Span, ...] | None) -> Clauses:
    sentences = segments_of(side.version.segmentations.get(level=Level.SENTENCE)).spans()
    version = replace(version_of(side), segments=sentences)
    # A person may have joined two clauses across the end of a sentence.
    edus = cut(version.text, sentences, (start for start, _end in own or segments_of(side).spans()))
    return Clauses(version, tuple(edus), fixed=own is None)
