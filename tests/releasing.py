"""The promise that a release imports as it was made, as one check for any project."""

from collections import Counter
from dataclasses import replace
from itertools import count

from alignment.messages import Message
from alignment.release import read_release
from annotations.models import Layer, Pair, Text
from annotations.models.studies import Release
from annotations.people.accounts import create_project
from annotations.studies.adjudicating import released_rulings
from annotations.studies.figures import complete_gold
from annotations.studies.releasing import start_release
from annotations.studies.submissions import decisions_of
from annotations.texts.segments import segments_of
from tests.studying import carried_out, imported, released

_numbers = count(1)


def assert_imports_as_made(project, lead, *, with_texts=True, over=None):
    """Release the project, import that elsewhere, and compare the two projects and their releases.

    The release goes into a new project, or `over` one that has had earlier releases and no other
    work. Gives that project, or `None` if no pair was complete. The lead must not be blind.
    """
    name = f"Check {next(_numbers)}"
    job = start_release(
        project=project, actor=lead, name=name, licence="CC0 1.0", with_texts=with_texts
    )
    if carried_out(job).state != "done":
        assert "No pair has a complete gold" in job.error, job.error
        assert not studied_pairs(project)
        return None
    content, there = bytes(job.content), over or create_project(actor=lead, name=name)
    texts = [] if with_texts else _released_texts(project, content)
    files = {"release.zip": content} | {f"{n}.txt": text.encode() for n, text in enumerate(texts)}
    made = read_release(content, texts=texts)
    for expected in ({"imported", "updated", "known"} if over else {"imported"}, {"known"}):
        report = imported(there, lead, files)
        assert set(report) == {pair.id for pair in made.pairs}, report
        assert {entry["outcome"] for entry in report.values()} <= expected, report
    assert Release.objects.filter(project=there, checksum=job.checksum).exists()

    ours, theirs = (Counter(studied_pairs(one, reasons=with_texts)) for one in (project, there))
    assert ours.total() == len(made.pairs)
    assert ours <= theirs if over else ours == theirs, (ours - theirs, theirs - ours)
    if not over:
        again = read_release(
            released(there, lead, f"{name} again", with_texts=with_texts), texts=texts
        )
        assert _comparable(again) == _comparable(made)
    return there


def outcomes(report):
    return {name: entry["outcome"] for name, entry in report.items()}


def said(entry):
    """The notices in a row of an import's report."""
    return " ".join(str(Message.from_json(notice)) for notice in entry["notices"]).replace(
        "\xa0", " "
    )


def studied_pairs(project, *, reasons=True):
    """What the database holds of each pair with a complete gold, without anybody's name."""
    found = []
    for pair in Pair.objects.in_use().with_versions().filter(work__project=project):
        gold = pair.layers.filter(kind=Layer.Kind.GOLD).first()
        if decided := complete_gold(pair, gold):
            found.append(_described(pair, gold, decided, reasons))
    return found


def _described(pair, gold, decided, reasons):
    submitted = {
        one.layer_id: (
            decisions_of(pair, one.layer),
            *(one.layer.saw_proposals, one.began_earlier, one.could_see_others),
        )
        for one in pair.assignments.submitted()
    }
    rulings = Counter(
        (one.a, one.b, submitted.get(_number(one.choice), one.choice), reasons and one.reason)
        for one in released_rulings(gold, {pk: str(pk) for pk in submitted})
    )
    sides = tuple(
        (
            *(side.version.siglum, side.version.title, side.version.date, side.version.language),
            segments_of(side).text,
            segments_of(side).spans(),
            segments_of(side.version.segmentations.get(level="sentence")).spans(),
        )
        for side in (pair.a, pair.b)
    )
    layers = frozenset(Counter(submitted.values()).items())
    return pair.level, sides, decided, layers, frozenset(rulings.items())


def _number(choice):
    return int(choice) if choice.isdigit() else None


def _released_texts(project, content):
    every = list(
        Text.objects.filter(version__work__project=project).values_list("content", flat=True)
    )
    return sorted({version.text for version in read_release(content, texts=every).versions})


def _comparable(contents):
    """Pairs come work by work, and the machine's proposals are no part of a release."""
    pairs = sorted(contents.pairs, key=lambda pair: (pair.a, pair.b, pair.level))
    agreement = [
        [row[key] for key in ("first", "second", "pairs", "items")] + [round(row["kappa"] or 0, 9)]
        for level in contents.figures["levels"]
        for row in level["annotators"]
    ]
    rules = contents.guidelines, contents.shapes
    nameless = [replace(pair, id="") for pair in pairs]
    return rules, contents.versions, contents.version_keys, nameless, agreement
