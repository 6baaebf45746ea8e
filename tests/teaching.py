"""A project with a manner of its own: it links a sentence only if hardly a word of it changed."""

import random
from functools import cache

from alignment.aligning import CheckedPair, Settings, Side, learn
from annotations import jobs
from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.learning.requesting import switch_lessons
from annotations.models import Run
from annotations.runs.requesting import start_run
from annotations.works.pairs import layer_to_edit
from tests.building import do, ends, make_pair


def sentences(seed, count):
    """Two versions and their links. The aligner also links every third sentence, unless taught."""
    chance = random.Random(seed)

    def word():
        return "".join(chance.choice("bdgklmnrst") + chance.choice("aeiou") for _ in range(3))

    def changed(words, share):
        places = chance.sample(range(len(words)), share)
        return [word() if n in places else one for n, one in enumerate(words)]

    first = [[word() for _ in range(12)] for _ in range(count)]
    second = [changed(words, 1 if n % 3 else 6) for n, words in enumerate(first)]
    a, b = ([" ".join(words).capitalize() + "." for words in side] for side in (first, second))
    return a, b, frozenset((n, n) for n in range(count) if n % 3)


def strict_pair(project, lead, seed, count=9):
    a, b, links = sentences(seed, count)
    return make_pair(project, lead, " ".join(a), " ".join(b), f"Heft {seed}"), links


def check(layer, links, actor=None):
    do(layer, Link(ends(layer, *sorted(links))), actor)
    do(layer, MarkRest(), actor)


def checked_pair(project, lead, seed, count=45):
    pair, links = strict_pair(project, lead, seed, count)
    check(layer_to_edit(pair=pair, actor=lead), links, lead)
    return pair


def work_off_runs():
    while run := Run.objects.filter(state="queued").order_by("pk").first():
        jobs.execute(Run, run.pk, patient=False)


def aligned(pair, actor, **asked):
    run = start_run(pair=pair, actor=actor, **asked)
    work_off_runs()
    run.refresh_from_db()
    assert run.state == "done", run.error
    return run


@cache
def lesson():
    found = [sentences(seed, 45) for seed in range(4)]
    pairs = [CheckedPair(a=Side(tuple(a)), b=Side(tuple(b)), links=links) for a, b, links in found]
    return learn(pairs, Settings(model=None))


def teach(project, lead, **changed):
    """As if it had learned from four such pairs, and was switched on."""
    learning = project.learnings.create(started_by=lead, state="done")
    kind = {"level": "sentence", "languages": "de", "checked": 120}
    stored = learning.lessons.create(content=lesson().to_json(), **kind)
    switch_lessons(project=project, actor=lead, on=True)
    stored.content |= changed
    stored.save()
