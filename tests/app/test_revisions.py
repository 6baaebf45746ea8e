"""A correction stores little, and every revision reads as it was written."""

import json
import random
from functools import reduce
from itertools import pairwise

import pytest

from alignment import _revising
from alignment._words import token_spans
from alignment.reading import read, with_notes
from annotations.installation.backups import restore_backup, write_backup
from annotations.models import Text, works
from annotations.models.deltas import Damaged, Fields, checksum_of
from annotations.texts.corrections import correct_text
from annotations.texts.places import carry_since
from annotations.texts.steps import carrier_of
from annotations.works.archiving import set_archived
from annotations.works.deleting import delete_work
from annotations.works.storing import Source, create_work
from tests import texts

WORDS = ["", " ", "𝔛", "\n\n", "neu. Und ", '"\\', "a", "aa", "Ж", "12", "\u2028"]


def tei(seed, count):
    paragraphs = (
        f'<pb n="{n}"/><p><s>Satz {n} aaa<note>Zu {n * seed}</note>.</s> <s>Ende {n}.</s></p>'
        for n in range(count)
    )
    body = f"<body><div><head>Kopf</head>{''.join(paragraphs)}</div></body>"
    file = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text>{body}</text></TEI>'
    return with_notes(read(file.encode(), "a"))


@pytest.fixture
def version(project, lead):
    sources = [Source(reading=tei(1, 40), siglum="A", language="de")]
    return create_work(project=project, actor=lead, title="Buch", sources=sources).versions.get()


def fix(version, lead, start, end, words):
    text = version.current_text()
    content = text.content[:start] + words + text.content[end:]
    return correct_text(version=version, actor=lead, number=text.number, content=content)


def fields_of(text):
    """All of them, so that a field which is added later is held to the same promise."""
    names = [field.attname for field in Text._meta.concrete_fields if field.name != "delta"]
    return json.loads(json.dumps({name: getattr(text, name) for name in names}))


@pytest.mark.parametrize("seed", range(6))
def test_after_any_corrections_every_revision_is_as_it_was_written(
    version, lead, seed, monkeypatch
):
    monkeypatch.setattr(works, "_REVISIONS_A_WHOLE_ONE", 12)
    rng, written = random.Random(seed), {1: fields_of(version.current_text())}
    while len(written) < 30:
        if rng.random() < 0.1:
            file = tei(rng.randrange(3), rng.choice([3, 40, 41]))
            text = correct_text(
                version=version, actor=lead, number=len(written), content=file.text, reading=file
            )
        else:
            length = len(written[len(written)]["content"])
            start = rng.choice([0, length, *rng.choices(range(length), k=4)])
            end = start + rng.choice([0, 1, 5, length // 9])
            text = fix(version, lead, start, end, rng.choice(WORDS))
        written[text.number] = fields_of(text)
    assert version.texts.filter(content="").count() > 12
    assert {text.number: fields_of(text) for text in version.texts.all()} == written
    checksums = dict(version.texts.checksums("number"))
    for number, fields in written.items():
        assert checksums[number] == checksum_of(fields["content"])
        assert number in version.texts.reading(fields["content"]).values_list("number", flat=True)
        assert fields_of(version.texts.only("notes").get(number=number)) == fields
        start = rng.randrange(len(fields["content"]))
        steps = pairwise(written[later] for later in range(number, len(written) + 1))
        assert carry_since(version.current_text(), number, (start, start + 1)) == reduce(
            lambda span, step: carrier_of(step[1]["replacements"], step[1]["carried"]).spans(
                step[0]["content"], step[1]["content"]
            )(span),
            steps,
            (start, start + 1),
        )


def test_a_typo_fix_leaves_a_small_row_though_it_moves_all_pages_notes_and_sentences(version, lead):
    first = version.current_text()
    assert min(map(len, (first.pages, first.author_notes, first.sentences))) >= 40
    for _ in range(4):
        fix(version, lead, 8, 8, "x")
    rows = version.texts.order_by("number").values()
    first, *between, last = (len(json.dumps(row)) for row in rows)
    assert max(between) < 1000 < 3000 < min(first, last)


def test_whole_copies_of_an_earlier_release_stay_and_can_be_corrected(version, lead, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(Text, "shortened", lambda text: {})
        written = [fields_of(fix(version, lead, 8, 8, word)) for word in "abc"]
    written += [fields_of(fix(version, lead, 30, 30, word)) for word in "def"]
    assert [fields_of(text) for text in version.texts.order_by("number")[1:]] == written
    assert set(version.texts.filter(content="").values_list("number", flat=True)) == {4, 5, 6}


def test_a_damaged_revision_is_never_read_wrongly_and_harms_no_later_one(version, lead):
    for word in "abc":
        fix(version, lead, 8, 8, word)
    first = version.texts.filter(number=1)
    first.update(content=first.get().content.replace("Ende 7", "Ende 8"))
    with pytest.raises(Damaged):
        version.texts.get(number=2)
    written = [fields_of(fix(version, lead, 8, 8, word)) for word in "def"]
    assert [fields_of(text) for text in version.texts.order_by("number")[4:]] == written


def test_any_value_beside_a_text_is_shortened_without_being_named():
    def row(shift):
        spans = [
            {"span": [n + shift * (n > 50), n + 3 + shift * (n > 50)], "level": n % 3, "on": True}
            for n in range(0, 5000, 10)
        ]
        return {
            "markup": {"spans": spans, "source": None},
            "apparatus": "Note. " * 99 + "x" * shift,
        }

    delta = Fields(row(0)).shorten(row(2))
    fields = Fields(row(0))
    fields.apply(json.loads(json.dumps(delta)))
    assert {name: fields.value(name) for name in row(0)} == row(2)
    assert len(json.dumps(delta)) < 400


def test_a_delta_that_is_already_stored_reads_as_it_did(version):
    """The spelling of deltas is a stored format: old rows must give the same text."""
    content, pages = "Die Fähre 𝔛 legt ab.", [[0, "ſ1"], [12, "2"]]
    Text.objects.create(version=version, number=2, content="Die Fahre 𝔛 legt ab.", pages=pages)
    checksum = checksum_of('[[0,"\\u017f1"],[13,"2"],[4,"3"]]')
    delta = {
        "content": {"start": 5, "end": 6, "new": "ä", "checksum": checksum_of(content)},
        "pages": {"start": 17, "end": 22, "new": '3,"2"],[4,"3"', "checksum": checksum},
    }
    Text.objects.create(version=version, number=3, delta=delta)
    text = version.texts.get(number=3)
    assert (text.content, text.pages) == (content, [[0, "ſ1"], [13, "2"], [17, "3"]])


@pytest.mark.django_db(transaction=True)
def test_revisions_come_back_from_a_backup_and_a_fix_can_then_be_taken_back(
    version, lead, tmp_path
):
    written = [fields_of(version.current_text())]
    written += [fields_of(fix(version, lead, 8, 8, word)) for word in ("𝔛", '"\\', "\u2028")]
    write_backup(tmp_path / "backup.zip")
    fix(version, lead, 0, 4, "Lost")
    restore_backup(tmp_path / "backup.zip", replace=True)
    written += [fields_of(fix(version, lead, 8, 8 + length, "")) for length in (1, 2, 1)]
    assert [fields_of(text) for text in version.texts.order_by("number")] == written
    assert written[-1]["content"] == written[0]["content"]
    assert version.texts.filter(content="").count() == 5

    set_archived(work=version.work, actor=lead, archived=True)
    delete_work(work=version.work, actor=lead)
    assert not Text.objects.exists()


def test_a_typo_fix_in_a_book_splits_only_its_surroundings_into_words(monkeypatch):
    split, book = [], texts.numbered(3000)
    monkeypatch.setattr(_revising, "token_spans", lambda t: split.append(t) or token_spans(t))
    at = book.index("1500")
    changes = _revising.replacements(book, book.replace("1500", "MD"))
    assert changes == [(at, at + 4, at, at + 2)]
    assert max(map(len, split)) < len(book) / 20
