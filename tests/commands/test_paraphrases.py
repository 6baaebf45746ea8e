import io
import json

import pytest
from django.core.management import CommandError, call_command

METRICS = ["edit", "ngram", "exclusive_ngram", "bleu", "sumo"]
PRINT = "The keeper lit the lamp at dusk and went down to mend his nets. Nobody had ordered coal."
BROADCAST = "Nobody had ordered coal. It rained all week. The keeper lit the lamp at dusk."


def run(*arguments):
    out = io.StringIO()
    call_command("paraphrases", *map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


@pytest.fixture
def texts(tmp_path):
    paths = [tmp_path / "print.txt", tmp_path / "broadcast.txt"]
    for path, text in zip(paths, (PRINT, BROADCAST), strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


@pytest.fixture
def positives(tmp_path):
    path = tmp_path / "pairs.tsv"
    rows = (f"1\ta{n} b{n} c{n} d{n} e{n}\ta{n} b{n} c{n} d{n} f{n}\n" for n in range(20))
    path.write_text("".join(rows), encoding="utf-8")
    return path


def test_score_prints_the_five_metrics():
    found = json.loads(run("score", "one two three four", "One two three."))
    assert list(found) == METRICS
    assert (found["edit"], found["sumo"]) == (1, pytest.approx(0.2075, abs=1e-4))
    assert "sumo            0.415" in run("score", "a b c d", "a b c", "--alpha=1", "--format=text")


def test_a_list_of_paraphrases_can_be_balanced_and_evaluated(positives):
    with pytest.raises(CommandError, match=r"pairs\.tsv: .*there are 20 and 0"):
        run("evaluate", positives)
    positives.write_text(run("balance", positives, "--equal", 0.5), encoding="utf-8")
    found = json.loads(run("evaluate", positives))
    assert list(found) == METRICS
    assert (found["sumo"]["accuracy"], found["sumo"]["f1"], found["bleu"]["accuracy"]) == (
        1,
        1,
        0.75,
    )
    assert 1 <= found["edit"]["threshold"] < 5
    assert found["sumo"]["p_better_than"]["bleu"] < 0.01
    assert "100.00%" in run("evaluate", positives, "--format=text")


def test_mine_gives_each_pair_with_its_places(texts):
    (pair,) = json.loads(run("mine", *texts, "--across", "--asymmetric"))["pairs"]
    second = pair["b"]
    assert (second["source"], second["segment"]) == (str(texts[1]), 2)
    assert BROADCAST[second["start"] : second["end"]] == second["text"]
    assert json.loads(run("mine", *texts, "--format=jsonl")) == pair
    assert second["text"] in run("mine", *texts, "--format=text")


@pytest.mark.parametrize("method", ["qt", "single", "complete"])
def test_mine_clusters_rewordings_and_copies(texts, method):
    found = json.loads(run("mine", *texts, "--cluster", method, "--copies"))
    assert [[p["segment"] for p in one["passages"]] for one in found["clusters"]] == [
        [0, 2],
        [1, 0],
    ]


def test_mine_draws_a_sample_to_judge(texts):
    assert len(run("mine", *texts, "--copies", "--sample=1", "--format=tsv").splitlines()) == 2
    assert run("mine", texts[0], "--cluster=qt", "--format=tsv").startswith("cluster\t")


def test_recall_finds_known_pairs_among_the_sentences_of_a_text(positives, texts):
    found = json.loads(run("recall", positives, texts[0], "--hide", 10))
    assert (found["qt"]["hidden"], found["qt"]["recall"]) == (10, 1)


@pytest.mark.parametrize("action", ["evaluate", "mine"])
def test_a_missing_file_is_named(action, tmp_path):
    with pytest.raises(CommandError, match=r"gone\.txt: "):
        run(action, tmp_path / "gone.txt")


@pytest.mark.parametrize("option", ["--threshold=0", "--alpha=7", "--across", "--sample=0"])
def test_an_impossible_option_is_refused_in_a_sentence(texts, option):
    with pytest.raises(CommandError, match=r"\.$"):
        run("mine", texts[0], option)
