"""Rulings that version 0.1.0 stored, in a database that its own code wrote.

Each project has the two test texts and two annotators. The first dispute was ruled twice and the
second once. The project's name says what happened next.
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.server import open_installation
from tests import texts

SPLIT = [[1], [3, 4], "layer", "first", "One was split"]
CUT = [[2], [5], "neither", None, "Only a topic"]
EDITED = [[[4], [], "neither", None, ""], [[], [1], "neither", None, ""]]


@pytest.fixture(scope="module")
def golds(tmp_path_factory):
    folder, packed = tmp_path_factory.mktemp("old"), Path(__file__).parent / "rulings-0.1.0.gz"
    (folder / "crossline.sqlite3").write_bytes(gzip.decompress(packed.read_bytes()))
    command = [sys.executable, "-m", __name__, folder]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


@pytest.mark.parametrize(
    ("name", "rulings", "links"),
    [
        ("plain", [SPLIT, CUT], texts.LINKS),
        ("far end", [SPLIT, [[2], [5], "new", None, "Also there"]], texts.LINKS | {(2, 2)}),
        ("edited", [SPLIT, CUT, *EDITED], texts.LINKS - {(4, 1)}),
        (
            "imported",
            [[[1], [3, 4], "layer", "annotator-1", "One was split"], CUT, *EDITED],
            texts.LINKS - {(4, 1)},
        ),
        (
            "split",
            [[[2], *SPLIT[1:]], [[3], *CUT[1:]], [[0, 1], [2], "new", None, ""]],
            {(0, 2), (1, 2), (2, 3), (2, 4), (4, 0), (5, 1)},
        ),
    ],
)
def test_a_complete_gold_stays_as_it_was_with_its_rulings(golds, name, rulings, links):
    gold = golds[name]
    assert sorted(gold["rulings"]) == sorted(rulings)
    assert (gold["doubts"], gold["is_unchanged"]) == ([], True)
    assert set(map(tuple, gold["links"])) == links


def test_a_ruling_that_was_changed_or_undone_stays_on_record(golds):
    assert golds["undone"]["rulings"] == [SPLIT]
    assert golds["undone"]["ended"] == ["At first sight", "Only a topic"]
    assert golds["undone"]["doubts"] == ["dispute"]


def test_a_ruling_that_a_withdrawal_overwrote_comes_back_for_the_lead_to_confirm(golds):
    assert golds["overwritten"]["rulings"] == [SPLIT, CUT]
    assert golds["overwritten"]["doubts"] == ["misfit"]
    assert golds["overwritten"]["can_be_put_back"] == ["first"]


def describe():
    from annotations.models import Pair, User
    from annotations.studies.adjudicating import look_at_gold
    from annotations.studies.submissions import decisions_of
    from annotations.studies.succession import set_aside_since

    for pair in Pair.objects.with_versions():
        stored = decisions_of(pair, pair.layers.get(kind="gold"))
        gold = look_at_gold(pair=pair, actor=User.objects.get(username="lead"))
        rulings = [
            [*map(one.numbers, "ab"), r.choice, r.chosen and r.chosen.author, r.reason]
            for one, r in ((one, one.ruling) for one in gold.rulings)
        ]
        found = {
            "rulings": rulings,
            "ended": [one.reason for one in gold.layer.rulings.filter(active=False)],
            "doubts": list(gold.doubts_by_kind),
            "links": sorted(gold.decisions.links),
            "can_be_put_back": [k.author for k in pair.layers.all() if set_aside_since(k)],
            "is_unchanged": stored == gold.decisions,
        }
        yield pair.work.project.name, found


if __name__ == "__main__":
    open_installation(Path(sys.argv[1]), CROSSLINE_MODELS="none")
    print(json.dumps(dict(describe())))
