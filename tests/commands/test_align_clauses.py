import json

import pytest

from alignment.exchange import read
from tests.commands.test_align import run

ENGLISH = ["The old captain told the doctor", "that the engine had been broken for weeks."]
GERMAN = ["Der alte Kapitän sagte dem Arzt,", "dass der Motor seit Wochen kaputt war."]
FRENCH = [
    "Le vieux capitaine a dit au médecin",
    "que le moteur était en panne depuis des semaines.",
]


@pytest.fixture
def aligned(tmp_path):
    def aligned(other, *options):
        files = tmp_path / "a.txt", tmp_path / "b.txt"
        for file, clauses in zip(files, (ENGLISH, other), strict=True):
            file.write_text(" ".join(clauses), encoding="utf-8")
        out, err = run("align", *files, "--level", "edu", *options)
        return json.loads(out), err

    return aligned


@pytest.mark.parametrize("other", [GERMAN, FRENCH])
def test_the_clauses_of_two_languages_are_cut_alike(aligned, other):
    found, err = aligned(other)
    assert (found["a"], found["b"], found["links"]) == (ENGLISH, other, [[0, 0], [1, 1]])
    assert "|edus:alike|" in found["signature"]
    assert "split into sentences" not in err


def test_collate_cuts_alike_as_align_does(aligned, tmp_path):
    expected, _ = aligned(FRENCH)

    def collated(*options):
        files = sorted(tmp_path.glob("*.txt"))
        out, _ = run("collate", *files, "--level", "edu", "--format", "jsonl", *options)
        (edition,) = read([("both.jsonl", out.encode())]).editions
        french = edition.versions[1]
        return [french.text[start:end] for start, end in french.segments], edition.pairs[
            0
        ].signature

    assert collated() == (FRENCH, expected["signature"])
    clauses, signature = collated("--own-edus")
    assert (clauses, "alike" in signature) == ([" ".join(FRENCH)], False)


@pytest.mark.parametrize(
    "options", [["--own-edus"], ["--model", "none"], ["--language", "en"], ["--model", "/gone"]]
)
def test_each_version_keeps_its_edus_if_asked_or_without_a_model_or_in_one_language(
    aligned, options
):
    found, err = aligned(FRENCH, *options)
    assert (found["a"], found["b"]) == (ENGLISH, [" ".join(FRENCH)])
    assert "alike" not in found["signature"]
    assert err.count("wording alone") == ("/gone" in options)
