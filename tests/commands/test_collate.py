import json
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from django.core.management import CommandError

from alignment.collating import Collation, decide
from alignment.edition import Edition, WordDecision, WordLink
from alignment.exchange import write
from tests import source_files
from tests.commands.test_align import run
from tests.engine.editions import pair, version
from tests.engine.reading.samples import tei

TEXT = "Die Fähre legte um {} Uhr ab. Niemand winkte ihr nach, als sie im {} verschwand."


def collate(*arguments):
    out, _ = run("collate", *arguments, "--model", "none")
    return [json.loads(line) for line in out.splitlines()]


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / f"{n}.txt" for n in range(3)]
    words = [("sieben", "Thal"), ("acht", "Tal"), ("acht", "Thal")]
    for path, own in zip(paths, words, strict=True):
        path.write_text(TEXT.format(*own), encoding="utf-8")
    return paths


def test_a_translation_has_findings_and_an_export_keeps_them(tmp_path, real_model):
    texts = {
        "de.txt": "Am Ufer warten drei Boote. Der Fährmann kommt heute nicht zu uns.",
        "en.txt": "Four boats are waiting on the bank. The ferryman comes to us today.",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    files, export = [tmp_path / name for name in texts], tmp_path / "both.jsonl"
    out, _ = run("collate", *files, "--finding", "number", "--finding", "negation")
    found = [json.loads(line) for line in out.splitlines()]
    assert [(one["finding"], one["readings"], one["confirmed"]) for one in found] == [
        ("number", {"A": "drei", "B": "Four"}, False),
        ("negation", {"A": "nicht", "B": ""}, False),
    ]
    run("collate", *files, "--format", "jsonl", "--output", export)
    assert [one for one in collate(export) if "finding" in one] == found
    out, warnings = run("collate", *files, "--model", "none")
    assert "no findings across two languages" in warnings
    assert '"finding"' not in out


def test_word_links_go_out_as_numbers_and_peoples_links_are_completed(tmp_path):
    versions = version("A", ["Die Fähre kam spät."]), version("B", ["Das Boot kam sehr spät."])
    ends = {"a": (4, 9), "b": (4, 8)}
    own = replace(
        pair(0, 1, [(0, 0)]),
        word_links=(WordLink(**ends, origin="single"),),
        word_decisions=(WordDecision(kind="link", a=(ends["a"],), b=(ends["b"],)),),
    )
    export, output = tmp_path / "both.jsonl", tmp_path / "links.zip"
    export.write_bytes(write(Edition(versions=versions, pairs=(own,)), "jsonl").content)
    run("collate", export, "--model", "none", "--format", "pharaoh-zip", "--output", output)
    with zipfile.ZipFile(output) as archive:
        lines = [archive.read(name).decode() for name in archive.namelist()]
    assert "1-1 2-2 3-4 4-5\n" in lines


def test_each_variant_is_a_line(files):
    first, second = collate(*files, "--format", "variants")
    assert first == {
        "lemma": "sieben",
        "readings": {"A": "sieben", "B": "acht", "C": "acht"},
        "kind": "substitution",
        "in_note": False,
        "place": {"chapter": "", "page": "", "line": "", "note": "", "segment": 0},
        "before": "um",
        "after": "Uhr",
        "groups": [["A"], ["B", "C"]],
        "kinds": {"B": "substitution", "C": "substitution"},
        "spans": {"A": [19, 25], "B": [19, 23], "C": [19, 23]},
        "lacunae": [],
        "category": "",
        "note": "",
        "dismissed": False,
    }
    assert (second["kind"], second["groups"]) == ("spelling", [["A", "C"], ["B"]])


@pytest.mark.parametrize(
    "ignored", [["case", "spelling"], ["case,spelling"], ["spelling", "--ignore", "case"]]
)
def test_another_base_and_what_to_ignore(files, ignored):
    (variant,) = collate(*files, "--base", "C", "--ignore", *ignored)
    assert (variant["lemma"], variant["groups"]) == ("acht", [["C", "B"], ["A"]])


def test_thirty_versions_have_a_siglum_each(files):
    (variant,) = collate(*[files[0]] * 29, files[2])
    assert (len(variant["readings"]), variant["groups"][1]) == (30, ["AD"])


def test_the_witnesses_of_one_file(tmp_path):
    path = tmp_path / "edition.xml"
    path.write_bytes(source_files.apparatus("xyz"))
    (variant,) = collate(path, "--base", "y")
    assert (variant["lemma"], variant["readings"]) == ("2", {"x": "1", "y": "2", "z": "3"})
    assert variant["place"]["chapter"] == "Morgen"
    named = ("--witness", "z", "--witness", "x")
    assert collate(path, *named)[0]["readings"] == {"z": "3", "x": "1"}
    assert collate(path, path, *named)[0]["readings"] == {"A": "3", "B": "1"}


def test_a_lacuna_is_named_and_makes_no_line(tmp_path):
    path = tmp_path / "edition.xml"
    lost = '<app><rdg wit="#a">ihr lange nach</rdg><rdg wit="#b"><gap reason="lost"/></rdg></app>'
    header = '<listWit><witness xml:id="a"/><witness xml:id="b"/></listWit>'
    path.write_text(tei(f"<p>Niemand winkte {lost} am Ufer.</p>", header), encoding="utf-8")
    out, err = run("collate", path, "--model", "none")
    assert out == ""
    assert "b has lost text" in err


def test_the_output_goes_to_a_file_but_never_over_an_input(files, tmp_path):
    assert collate(*files, "--output", tmp_path / "variants.jsonl") == []
    lines = (tmp_path / "variants.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line) for line in lines] == collate(*files)
    with pytest.raises(CommandError, match="would overwrite"):
        collate(*files, "--output", files[2])


def test_the_apparatus_in_each_format_has_the_sigla_and_the_base_that_were_given(files, tmp_path):
    named = ("--siglum", "H", "--siglum", "D1", "--siglum", "D2", "--base", "D1", "--model", "none")
    out, _ = run("collate", *files, *named, "--format", "tei-parallel")
    assert '<lem wit="#D1 #D2">acht</lem><rdg wit="#H">sieben</rdg>' in out
    assert "\\edtext{acht}" in run("collate", *files, *named, "--format", "latex")[0]
    out, err = run("collate", *files, *named, "--format", "latex-parallel")
    assert f"{{{Path(files[0]).stem}; on the " in out
    assert "reledpar" in out and "Only the first pair" in err
    run("collate", *files, *named, "--output", tmp_path / "apparatus.docx")
    assert b"sieben" in zipfile.ZipFile(tmp_path / "apparatus.docx").read("word/footnotes.xml")


def test_the_figures_count_what_the_filters_keep(files):
    (found,) = collate(*files, "--format", "figures", "--kind", "spelling")
    assert (found["base"], found["kinds"]) == ("A", {"spelling": 1})
    assert [(one["version"], one["variants"]) for one in found["versions"]] == [("B", 1), ("C", 0)]
    assert [one["differing"] for one in found["closeness"]] == [1, 1, 0]


def test_the_suggested_spellings_are_a_list_of_equivalences(files, tmp_path):
    files[1].write_text(TEXT.format("sieben", "Thal").replace("winkte", "winkt"), "utf-8")
    collate(*files[:2], "--format", "spellings", "--output", tmp_path / "list.csv")
    (variant,) = collate(*files[:2], "--equivalences", tmp_path / "list.csv")
    assert (variant["lemma"], variant["kind"]) == ("winkte", "spelling")


def test_the_word_synopsis_has_every_version_and_the_title(files, tmp_path):
    collate(*files, "--format", "docx-synopsis", "--title", "Die Fähre", "--output", tmp_path / "s")
    document = docx.Document(str(tmp_path / "s"))
    assert (document.paragraphs[0].text, len(document.tables[0].columns)) == ("Die Fähre", 4)


def test_a_list_of_equivalences_and_the_filters(files, tmp_path):
    (tmp_path / "list.txt").write_text("sieben = acht\n", encoding="utf-8")
    listed = collate(*files, "--equivalences", tmp_path / "list.txt")
    assert [one["kind"] for one in listed] == ["spelling", "spelling"]
    for given in (["--kind", "substitution"], ["--differing", "C"], ["--search", "ach*"]):
        assert [one["lemma"] for one in collate(*files, *given)] == ["sieben"]


@pytest.mark.parametrize("format", ["jsonl", "tei"])
def test_an_export_keeps_its_links_and_decisions(tmp_path, format):
    texts = "Es regnete.|Wir blieben heute da.", "Es goss.|Wir blieben morgen da.", "Es goss.|Aus."
    edition = Edition(
        versions=tuple(map(version, "HDE", texts)),
        pairs=(pair(0, 1, [(0, 0), (1, 1)]), pair(1, 2, [(0, 0)])),
    )
    collation = Collation(edition)
    found = {one.lemma: one for one in collation.variants()}
    collation = decide(collation, [found["regnete"]], dismissed=True)
    collation = decide(collation, [found["heute"]], note="Der Tag")
    path = tmp_path / "export"
    path.write_bytes(write(collation.edition, format).content)
    assert [one["lemma"] for one in collate(path, "--dismissed", "only")] == ["regnete"]
    (variant,) = collate(path, "--witness", "D", "--witness", "H")
    assert (variant["readings"], variant["note"]) == ({"D": "morgen", "H": "heute"}, "Der Tag")
    if format == "jsonl":
        with pytest.raises(CommandError, match="This is an export"):
            collate(path, path)


@pytest.mark.parametrize(
    ("count", "options", "cause"),
    [
        (1, [], "two files or more"),
        (31, [], "At most 30 versions"),
        (2, ["--base", "C"], "Choose one of A, B"),
        (2, ["--ignore", "commas"], "and not “commas”"),
        (3, ["--language", "de", "--language", "en"], "once for all versions"),
        (1, ["missing.txt"], "missing.txt"),
        (2, ["--equivalences", "missing.csv"], "missing.csv"),
        (2, ["--siglum", "H", "--siglum", "H"], "each time with another name"),
        (2, ["--output", "edition.pdf"], "makes no PDF"),
        (2, ["--differing", "X"], "Choose one of A, B"),
        (2, ["--format", "latex", "--kind", "move"], "--kind filters a list"),
    ],
)
def test_bad_input_names_its_cause(files, count, options, cause):
    with pytest.raises(CommandError, match=cause):
        collate(*[files[0]] * count, *options)
