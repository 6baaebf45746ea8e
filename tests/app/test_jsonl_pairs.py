"""A line of JSONL is the same pair to the commands, an imported alignment and the bulk import."""

import json

import pytest

from alignment import exchange
from alignment.evaluation import read_gold
from alignment.messages import InputError
from alignment.pairs_file import read_pairs
from annotations.layers.as_edition import version_of
from annotations.models import Pair
from tests.commands.test_align import run
from tests.releasing import said
from tests.studying import imported

A, B = ["Es regnete,", "als er kam.", "Wir blieben."], ["Es goss.", "Wir blieben."]
PAIR = {"id": "rain", "a": A, "b": B, "links": [[0, 0], [2, 1]]}


def line(**more):
    return json.dumps(PAIR | more)


def described(version):
    return version.segment_texts(), version.segment_paragraphs()


@pytest.mark.parametrize(
    ("text", "level", "paragraphs"),
    [
        (line(), "sentence", [0, 0, 0]),
        (line(a_sent=[0, 0, 1]), "edu", [0, 0, 0]),
        (line(b_sent=[0, 1]), "edu", [0, 0, 0]),
        (line(level="edu"), "edu", [0, 0, 0]),
        (line(a_sent=None, a_par=None, b_par=[]), "sentence", [0, 0, 0]),
        (line(a_par=[0, 0, 1]), "sentence", [0, 0, 1]),
        (line(a_par=["p1", "p2", "p2"]), "sentence", [0, 1, 1]),
        (line(links=[[0.0, "0"], [2, 1]]), "sentence", [0, 0, 0]),
        (json.dumps(PAIR, indent=2), "sentence", [0, 0, 0]),
        (json.dumps([PAIR], indent=2), "sentence", [0, 0, 0]),
        (f"\ufeff\r\n{line()}\r\n", "sentence", [0, 0, 0]),
    ],
)
def test_a_line_is_the_same_pair_wherever_it_is_read(
    project, lead, tmp_path, text, level, paragraphs
):
    path, content = tmp_path / "pairs.jsonl", text.encode()
    path.write_bytes(content)
    expected = "rain", level, (A, paragraphs), (B, [0, 0])

    (record,), (gold,) = read_pairs(path), read_gold(path)
    for one in (record, gold):
        sides = [
            (list(side.segments), list(side.paragraphs or [0] * len(side.segments)))
            for side in (one.a, one.b)
        ]
        assert (one.id, one.level, *sides) == expected
    assert json.loads(run("evaluate", path, "--model", "none")[0])["level"] == level

    (edition,) = exchange.read([(path.name, content)]).editions
    assert (edition.title, edition.level, *map(described, edition.versions)) == expected
    links = {(link.a, link.b) for link in edition.pairs[0].links}
    assert links == record.links == {(0, 0), (2, 1)}

    imported(project, lead, {path.name: content})
    pair = Pair.objects.with_versions().get()
    stored = (described(version_of(side)) for side in (pair.a, pair.b))
    assert (pair.work.title, pair.level, *stored) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Line 2 is not a JSON object"),
        (line(a="text"), 'In line 2, "a" must be a list of texts'),
        (line(b=["one", 2]), 'In line 2, "b" must be a list of texts'),
        (line(a_par=[0]), 'In line 2, "a_par" must hold'),
        (line(b_sent=[0, 0, 0]), 'In line 2, "b_sent" must hold'),
        (line(id=["rain"]), 'In line 2, "id" must be'),
        (line(format="crossline", format_version=2), "newer Crossline"),
    ],
)
def test_a_bad_line_is_refused_in_the_same_words_everywhere(project, lead, tmp_path, text, cause):
    path, content = tmp_path / "pairs.jsonl", f"{line()}\n{text}\n{line(id='more')}".encode()
    path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_pairs(path)
    with pytest.raises(InputError, match=cause):
        exchange.read([(path.name, content)])
    report = imported(project, lead, {path.name: content})
    assert cause in said(report["pairs.jsonl:2"])
    assert [pair.work.title for pair in Pair.objects.order_by("pk")] == ["rain", "more"]


def test_a_fault_in_an_indented_file_is_named_by_its_own_line():
    content = json.dumps(PAIR, indent=2).replace('"Es goss."', "Es goss.").encode()
    with pytest.raises(InputError, match="Line 9 "):
        exchange.read([("pair.json", content)])
