"""Learning as a worker carries it out. The earlier lessons hold until all new ones are there."""

from collections.abc import Iterator
from dataclasses import replace

from django.conf import settings as site
from django.db.models import Max

from alignment.aligning import CheckedPair, Settings, learn
from alignment.aligning._limits import check_side
from alignment.messages import InputError, Progress
from annotations import jobs
from annotations.learning.checked import Stock
from annotations.learning.requesting import stocks_to_learn_from
from annotations.models import Pair, Run
from annotations.models.lessons import Learning, StoredLesson
from annotations.refusals import Stale
from annotations.runs.aligning import side_of
from annotations.runs.embeddings import StoredEmbeddings
from annotations.runs.requesting import default_settings


def carry_out(learning: Learning, report: Progress) -> None:
    report("collecting", 0, 1)
    stocks = stocks_to_learn_from(learning.project_id)
    pairs = [list(_for_the_engine(stock)) for stock in stocks]
    rows = []
    for stock, checked in zip(stocks, pairs, strict=True):
        lessons = (
            learn(checked, settings, cache=StoredEmbeddings(), progress=report)
            for settings in _settings(stock)
        )
        # A model that cannot be loaded gives a second lesson for wording alone.
        for lesson in {one.model: one for one in lessons}.values():
            kind = {"level": stock.level, "languages": stock.languages, "checked": stock.links}
            rows.append(StoredLesson(learning=learning, content=lesson.to_json(), **kind))
    with jobs.holding(learning):
        StoredLesson.objects.bulk_create(rows)
        jobs.finish(learning)
        Learning.objects.filter(project=learning.project_id, pk__lt=learning.pk).delete()


def _for_the_engine(stock: Stock) -> Iterator[CheckedPair]:
    for pair, checked in stock.checked.items():
        a, b, people = side_of(pair.a), side_of(pair.b), checked.annotation
        if Pair.objects.with_versions().get(pk=pair.pk).revisions != pair.revisions:
            raise Stale  # The links were counted on other segments.
        try:
            check_side(a)
            check_side(b)
        except InputError:
            continue  # One pair that is too long to align must not stop the others from teaching.
        yield CheckedPair(
            a=a,
            b=b,
            links=people.links,
            decided_a=people.decided_a,
            decided_b=people.decided_b,
            rejected=checked.rejected,
        )


def _settings(stock: Stock) -> list[Settings]:
    """For the model that new pairs get, and for each other one that a checked pair has now."""
    usual = default_settings(next(iter(stock.checked)))
    project = next(iter(stock.checked)).work.project_id
    runs = Run.objects.done().filter(pair__work__project=project, is_draft=False, imported_from="")
    last = runs.filter(pk__in=runs.values("pair").annotate(last=Max("pk")).values("last"))
    checked = {pair.pk for pair in stock.checked}
    used = {asked["model"] for pk, asked in last.values_list("pair", "settings") if pk in checked}
    others = (name for name in (*site.EMBEDDING_MODELS, None) if name in used)
    return [replace(usual, model=name) for name in dict.fromkeys([usual.model, *others])]
