import json

import pytest
from django.core.management import CommandError

from tests.commands.test_align import run
from tests.teaching import sentences

NONE = ("--model", "none")


def record(seed, count):
    a, b, links = sentences(seed, count)
    return {"id": seed, "a": a, "b": b, "links": sorted(map(list, links))}


NEW = record(9, 12)


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("pairs.jsonl", NEW, NEW)
    write("gold.jsonl", record(1, 75))
    for side in "ab":
        (tmp_path / f"{side}.txt").write_text(" ".join(NEW[side]))


def write(name, *records):
    with open(name, "w") as file:  # noqa: PTH123
        file.writelines(json.dumps(one) + "\n" for one in records)


def test_pairs_are_aligned_in_the_manner_of_the_gold_and_the_gain_is_told():
    out, err = run("align", "--pairs", "pairs.jsonl", "--learn-from", "gold.jsonl", *NONE)
    assert [json.loads(line)["links"] for line in out.splitlines()] == [NEW["links"]] * 2
    assert err.startswith("Learned from 50 checked links: their link F1 rises from 0.800 to ")


def test_where_the_checking_stopped_the_rest_is_not_taken_for_unlinked():
    begun = record(1, 150)
    write("gold.jsonl", begun | {"links": begun["links"][:50]})
    out, err = run("collate", "a.txt", "b.txt", "--learn-from=gold.jsonl", "--format=jsonl", *NONE)
    assert json.loads(out)["links"] == NEW["links"]
    assert "from 0.800" in err


@pytest.mark.parametrize("level", ["sentence", "edu"])
def test_of_an_export_only_what_people_decided_counts(level, tmp_path):
    whole, options = record(1, 90), ("--level", level, "--language", "de", *NONE)
    for side in "ab":
        (tmp_path / f"whole-{side}.txt").write_text(" ".join(whole[side]))
    export = json.loads(run("align", "whole-a.txt", "whole-b.txt", "--format=jsonl", *options)[0])
    write("gold.jsonl", export)
    with pytest.raises(CommandError, match=r"gold\.jsonl: This export has only proposals"):
        run("align", "a.txt", "b.txt", "--learn-from", "gold.jsonl", *options)

    confirmed, proposed = whole["links"][:54], [[n, n] for n in range(81, 90)]
    export["links"] = confirmed + proposed
    export["link_details"] = [{"confirmed": link in confirmed} for link in export["links"]]
    alone = range(0, 81, 3)
    export["marks"] = [{"side": "a", "segment": n, "state": "no-counterpart"} for n in alone]
    write("gold.jsonl", export)
    out, err = run("align", "a.txt", "b.txt", "--learn-from", "gold.jsonl", *options)
    assert "Learned from 54 checked links" in err
    assert json.loads(out)["links"] == NEW["links"]


def test_a_gold_that_teaches_nothing_changes_nothing():
    write("gold.jsonl", record(1, 50) | {"links": [[n, n] for n in range(50)]})
    out, err = run("align", "a.txt", "b.txt", "--learn-from", "gold.jsonl", *NONE)
    assert err.startswith("Nothing was learned from 50 checked links")
    assert out == run("align", "a.txt", "b.txt", *NONE)[0]


@pytest.mark.parametrize(
    ("gold", "options", "cause"),
    [
        (NEW, (), "gold.jsonl: Learning needs at least 50 checked links, and there are 8"),
        ({"a": [], "b": []}, (), 'gold.jsonl: In line 1, "links" must be'),
        (NEW | {"links": [[0, 12]]}, (), "gold.jsonl: In line 1, the link"),
        ({"a": ["Yes"], "b": ["Ja"], "sure": [[0, 0]]}, (), "gold.jsonl: The file links words"),
        (NEW, ("--learn-from", "gone.jsonl"), "gone.jsonl: The file cannot be read"),
        (NEW, ("--method", "context-window"), "^Only the method crossline"),
        (NEW, ("--level", "word"), "Word links are not learned"),
        (NEW, ("--output", "gold.jsonl"), "gold.jsonl"),
    ],
)
def test_bad_input_is_named_and_the_gold_is_kept(gold, options, cause, tmp_path):
    write("gold.jsonl", gold)
    with pytest.raises(CommandError, match=cause):
        run("align", "--pairs", "pairs.jsonl", "--learn-from", "gold.jsonl", *options, *NONE)
    assert json.loads((tmp_path / "gold.jsonl").read_text()) == gold
