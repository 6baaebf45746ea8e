import csv
import io
import json

import pytest
from django.core.management import CommandError, call_command
from sklearn.metrics import cohen_kappa_score

A, B = ["Eins.", "Zwei.", "Drei.", "Vier."], ["One.", "Two and three.", "Five."]
MERGED, PLAIN = [[0, 0], [1, 1], [2, 1]], [[0, 0], [1, 1]]


def pair(id, links, a=A):
    return {"id": id, "a": a, "b": B, "links": links}


@pytest.fixture
def run(tmp_path):
    def run(*annotators, options=()):
        paths = [tmp_path / f"annotator{n}.jsonl" for n in range(len(annotators))]
        for path, pairs in zip(paths, annotators, strict=True):
            path.write_text("\n".join(map(json.dumps, pairs)), encoding="utf-8")
        out, err = io.StringIO(), io.StringIO()
        call_command("agreement", *map(str, (*paths, *options)), stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    return run


def test_pairs_are_matched_by_id_and_strays_are_reported(run):
    out, err = run(
        [pair("x", MERGED), pair(7, PLAIN)], [pair("stray", []), pair("7", PLAIN), pair("x", PLAIN)]
    )
    found = json.loads(out)
    assert (found["pairs"], found["items"], found["link_f1"]) == (2, 14, 8 / 9)
    assert found["interval"]["low"] < found["kappa"] < 1
    assert {one["id"]: one["kappa_a"] for one in found["per_pair"]} == {7: 1, "x": 7 / 11}
    assert "annotator1.jsonl" in err
    assert "1 of 3, such as “stray”" in err


def test_kappa_can_be_recomputed_from_the_saved_item_table(run, tmp_path):
    table = tmp_path / "items.csv"
    first, second = [pair("=x", MERGED), pair("y", PLAIN)], [pair("=x", PLAIN), pair("y", [])]
    found = json.loads(run(first, second, options=["--items", table])[0])
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert rows[0]["pair"] == "'=x"
    for side in "ab":
        labels = [(row["first"], row["second"]) for row in rows if row["side"] == side]
        assert cohen_kappa_score(*zip(*labels, strict=True)) == pytest.approx(
            found[f"kappa_{side}"]
        )


def test_the_item_table_never_overwrites_an_annotators_file(run, tmp_path):
    with pytest.raises(CommandError, match="overwrite"):
        run([pair("x", [])], [pair("x", [])], options=["--items", tmp_path / "annotator1.jsonl"])


def test_three_annotators_get_alpha_and_each_couples_kappa(run):
    annotators = [pair("x", MERGED), pair("y", PLAIN)], [pair("x", PLAIN)], [pair("y", PLAIN)]
    found = json.loads(run(*annotators)[0])
    kappas = [one["kappa"] for one in found["comparisons"]]
    assert (len(kappas), found["kappa"], found["items"]) == (2, sum(kappas) / 2, 14)
    assert 0 < found["alpha"] < 1
    assert f"alpha: {found['alpha']:.3f}" in run(*annotators, options=["--format=text"])[0]


def test_undefined_agreement_gives_its_reason(run):
    found = json.loads(run([pair("x", [])], [pair("x", [])])[0])
    assert (found["kappa"], found["link_f1"]) == (None, None)
    assert found["reason"] in run([pair("x", [])], [pair("x", [])], options=["--format=text"])[0]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ([pair("x", [], a=A[:3])], r"annotator1\.jsonl: .*version a has 3 segments, but 4"),
        ([pair("x", [], a=[*A[:3], "Fünf."])], r"annotator1\.jsonl: .*segment 3 of version a"),
        ([pair("x", []), pair("x", [])], r"annotator1\.jsonl: The id “x” occurs twice"),
        ([pair("y", [])], r"annotator0\.jsonl: None of its ids"),
    ],
)
def test_files_that_do_not_fit_together_are_refused_with_the_cause(run, second, cause):
    with pytest.raises(CommandError, match=cause):
        run([pair("x", PLAIN)], second)
