import io
import json
import zipfile

import pytest
from django.core.management import CommandError, call_command

from alignment.aligning import _limits
from alignment.exchange import read
from tests.engine.anchoring import enclosed, unzipped, without_anchors
from tests.engine.ferry import ENGLISH, GERMAN, IN_ORDER, REVISED
from tests.engine.reading.samples import tei

STRAIGHT = sorted(map(list, IN_ORDER))
PAIR = {"id": "ferry", "a": ENGLISH, "b": REVISED, "links": STRAIGHT, "licence": "ignored"}


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


@pytest.fixture
def files(tmp_path):
    for name, sentences in (("en.txt", ENGLISH), ("revised.txt", REVISED), ("de.txt", GERMAN)):
        (tmp_path / name).write_text(" ".join(sentences), encoding="utf-8")
    return tmp_path / "en.txt", tmp_path / "revised.txt"


@pytest.fixture
def jsonl(tmp_path):
    def jsonl(*records):
        lines = (record if isinstance(record, str) else json.dumps(record) for record in records)
        (tmp_path / "pairs.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig")
        return tmp_path / "pairs.jsonl"

    return jsonl


def test_two_languages_are_aligned_with_the_default_model(files, tmp_path):
    found = json.loads(run("align", files[0], tmp_path / "de.txt")[0])
    assert (found["a"], found["b"], found["links"]) == (list(ENGLISH), list(GERMAN), STRAIGHT)
    assert len(found["scores"]) == 10
    assert "MiniLM" in found["signature"]


def test_edus_lose_no_character(files):
    found = json.loads(run("align", *files, "--level", "edu", "--model", "none")[0])
    assert len(found["a"]) > len(ENGLISH)
    assert " ".join(found["a"]) == " ".join(ENGLISH)


def test_a_missing_model_is_reported_beside_the_result(files, tmp_path):
    out, err = run("align", *files, "--model", tmp_path / "gone")
    assert json.loads(out)["links"] == STRAIGHT
    assert "wording alone" in err


def test_the_text_format_shows_each_link(files):
    out, _ = run("align", *files, "--model", "none", "--format", "text")
    assert out.index(ENGLISH[0]) < out.index(REVISED[0]) < out.index(ENGLISH[1])
    assert "10 of 10" in out


def test_an_output_file_takes_the_format_of_its_ending(files, tmp_path):
    assert run("align", *files, "--model", "none", "--output", tmp_path / "links.tsv")[0] == ""
    assert f"\t{REVISED[3]}" in (tmp_path / "links.tsv").read_text(encoding="utf-8")


def test_the_output_never_replaces_an_input(files):
    with pytest.raises(CommandError, match="overwrite"):
        run("align", *files, "--output", files[0])


def test_one_file_is_not_enough(files):
    with pytest.raises(CommandError, match="two files"):
        run("align", files[0])


def test_the_links_of_pairs_are_never_read(jsonl):
    path = jsonl(PAIR | {"links": "nonsense"}, "", {"a": [], "b": ["Alone."]})
    lines = map(json.loads, run("align", "--pairs", path, "--model", "none")[0].splitlines())
    assert [(line["id"], line["links"]) for line in lines] == [("ferry", STRAIGHT), (3, [])]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("{", "not a JSON object"),
        (PAIR | {"a": "text"}, "list of texts"),
        (PAIR | {"b_par": [0]}, "each segment"),
        (PAIR | {"links": [[0, True]]}, "list of"),
        (PAIR | {"links": [[0, 10]]}, "does not exist"),
        (PAIR | {"id": [1]}, "id"),
    ],
)
def test_a_bad_gold_is_refused_with_its_file_and_line(jsonl, record, cause):
    with pytest.raises(CommandError, match=rf"pairs\.jsonl: .*ine 2.*{cause}"):
        run("evaluate", jsonl(PAIR, record))


def test_evaluate_compares_methods_and_lists_their_errors(jsonl):
    path = jsonl(PAIR | {"links": STRAIGHT[1:]})
    options = "--model", "none", "--method", "all", "--errors", "--grid"
    found = json.loads(run("evaluate", path, *options)[0])
    assert (found["link_precision"], found["link_recall"], found["group_recall"]) == (0.9, 1, 1)
    assert [(error["kind"], error["a"]) for error in found["errors"]] == [("wrong", ENGLISH[0])]
    assert [len({p["window"] for p in row["grid"]}) for row in found["results"]] == [1, 1, 6, 1]
    assert "paraphrase-mining" in run("evaluate", path, *options, "--format", "text")[0]


@pytest.mark.parametrize("level", ["sentence", "edu"])
def test_a_file_that_is_too_long_is_refused_by_name_before_any_model_is_loaded(
    files, level, monkeypatch
):
    monkeypatch.setattr(_limits, "MOST_SENTENCES", len(ENGLISH))
    monkeypatch.setenv("CROSSLINE_EDU_MODEL", str(files[0].parent / "no-model"))
    files[1].write_text("The cat sat on the old mat. " * 20)
    with pytest.raises(CommandError, match=r"revised\.txt: This is too long to align"):
        run("align", *files, "--level", level)


def test_notes_are_aligned_under_keys_of_their_own(tmp_path):
    for name, note in (("a.xml", "So the ferryman says."), ("b.xml", "So his widow says.")):
        body = f"<p>{ENGLISH[0]}<note>{note}</note> {ENGLISH[1]}</p>"
        (tmp_path / name).write_text(f"<TEI><text><body>{body}</body></text></TEI>", "utf-8")
    command = "align", tmp_path / "a.xml", tmp_path / "b.xml", "--model", "none"
    found = json.loads(run(*command)[0])
    assert (found["a"], found["links"]) == (list(ENGLISH[:2]), [[0, 0], [1, 1]])
    assert (found["b_notes"], found["note_links"]) == (["So his widow says."], [[2, 2]])
    assert "[note] So his widow says." in run(*command, "--format", "text")[0]


def test_tei_sources_gives_the_files_back_as_they_were_read(tmp_path):
    body = (
        '<p>Sie <app><rdg wit="#a">kam. Es</rdg><rdg wit="#b">kam, und es</rdg></app> regnete.</p>'
    )
    (source := tmp_path / "both.xml").write_bytes(original := tei(body).encode())
    options = "--witness", "a", "--witness", "b", "--model", "none", "--format", "tei-sources"
    run("align", source, source, *options, "--output", tmp_path / "out.zip")
    files = unzipped((tmp_path / "out.zip").read_bytes())
    assert without_anchors(files["A.xml"]) == without_anchors(files["B.xml"]) == original
    assert enclosed(files["B.xml"], "B", witness="b") == ["Siekam,undesregnete."]
    assert b'target="A.xml#crossline-A-1 B.xml#crossline-B-1"' in files["links.xml"]


def test_tei_sources_of_plain_texts_is_refused(files, tmp_path):
    with pytest.raises(CommandError, match=r"no version \(A, B\) was read from one"):
        run("align", *files, "--format", "tei-sources", "--output", tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


WORDS = {"id": "w", "a": ["Das", "Seil", "."], "b": ["The", "long", "rope", "."]}


def test_the_words_of_given_passages_are_linked(jsonl):
    arguments = "align", "--pairs", jsonl(WORDS, WORDS | {"b": []}), "--level", "word"
    first, second = map(json.loads, run(*arguments)[0].splitlines())
    assert (first["id"], first["links"], second["links"]) == ("w", [[0, 0], [1, 2], [2, 3]], [])
    assert min(first["scores"]) > 0.5 and "level:word" in first["signature"]
    assert run(*arguments, "--format", "pharaoh")[0] == "0-0 1-2 2-3\n\n"


def test_the_word_links_of_two_files_are_the_same_in_each_format(files, tmp_path):
    for name in ("words.jsonl", "words.xml", "words.zip"):
        run("align", *files, "--level", "word", "--model", "none", "--output", tmp_path / name)
    lines = [json.loads(one) for one in (tmp_path / "words.jsonl").read_text("utf-8").splitlines()]
    with zipfile.ZipFile(tmp_path / "words.zip") as archive:
        numbered = archive.read("A.B.align").decode().splitlines()
    assert numbered == [" ".join(f"{i}-{j}" for i, j in line["links"]) for line in lines]
    (edition,) = read([("words.xml", (tmp_path / "words.xml").read_bytes())]).editions
    assert [[list(link.a), list(link.b)] for link in edition.pairs[0].word_links] == [
        [line["a_spans"][i], line["b_spans"][j]] for line in lines for i, j in line["links"]
    ]


def test_the_word_links_of_two_files_name_their_places_and_serve_as_a_gold(files, tmp_path):
    words = tmp_path / "words.jsonl"
    run("align", *files, "--level", "word", "--model", "none", "--output", words)
    second = json.loads(words.read_text("utf-8").splitlines()[1])
    text = files[1].read_text("utf-8")
    assert second["a_segments"] == second["b_segments"] == [1]
    assert [text[start:end] for start, end in second["b_spans"]] == second["b"]
    assert [second["a"].index("captain"), second["b"].index("captain")] in second["links"]
    assert json.loads(run("evaluate", words, "--model", "none")[0])["error_rate"] == 0


def test_a_gold_of_words_gives_the_error_rate(jsonl):
    gold = jsonl(WORDS | {"sure": [[1, 1], [1, 2]], "possible": [[0, 0]]})
    found = json.loads(run("evaluate", gold, "--errors")[0])
    assert (found["level"], found["link_recall"], found["error_rate"]) == ("word", 0.5, 0.4)
    assert [(one["kind"], one["b"]) for one in found["errors"]] == [
        ("wrong", "."),
        ("missed", "long"),
    ]
    assert "0.400" in run("evaluate", gold, "--format", "text")[0]


@pytest.mark.parametrize(
    ("more", "arguments", "cause"),
    [
        ({}, ["align", "--format", "pharaoh", "--pairs"], "needs --level word"),
        ({}, ["align", "--level", "word", "--format", "tei", "--pairs"], "json or pharaoh"),
        ({"sure": []}, ["evaluate", "--grid"], "no --grid"),
        ({"sure": [[0, 9]]}, ["evaluate"], r"line 1, the link \[0, 9\]"),
        ({"sure": [], "possible": "0-0"}, ["evaluate"], '"possible" must be a list'),
    ],
)
def test_what_cannot_be_done_with_words_is_named(jsonl, more, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments, jsonl(WORDS | more))
