"""Listing and exporting variants, and the project's lists."""

import json

import pytest

from annotations.works.new_comparisons import compare_sources
from tests.app.test_translation_findings import GLOSSARY, translated_pair
from tests.app.test_variant_table import paged_pair
from tests.building import propose, source
from tests.linking_words import propose_words


@pytest.fixture
def pair(project, lead):
    return paged_pair(project, lead)


def test_variants_are_filtered_and_exported_alike(api, pair):
    path, second = f"works/{pair.work.pk}/variants/", pair.b.version_id
    wanted = {"chapter": "Am Abend", "kind": "substitution", "version": second}
    (one,) = api.all(path, **wanted)
    assert (one["entry"], one["place"]["cited"]) == ("Kerl] Mann B", "Am Abend, p. 8")
    assert (one["readings"][1]["version"], one["readings"][1]["text"]) == (second, "Mann")
    line = json.loads(api.get(f"{path}export/", format="jsonl", **wanted))
    assert line["readings"] == {"A": "Kerl", "B": "Mann"}
    assert [one["kind"] for one in api.all(path, search="herz*", within="added")] == ["addition"]
    api.get(path, version=pair.a.version_id, expect=422)


def test_findings_in_a_translation_are_variants_rows_and_figures(api, project, lead):
    pair = translated_pair(project, lead)
    propose_words(pair, GLOSSARY)
    path = f"pairs/{pair.pk}/"
    (one,) = api.all(f"{path}variants/", finding="number", review="proposal")
    assert (one["kind"], one["finding"], one["lemma"]) == ("substitution", "number", "Drei")
    (row,) = api.all(f"{path}synopsis/", finding="number")
    spans = [reading["span"] for reading in one["readings"]]
    assert [[found["a"], found["b"]] for found in row["cells"][1]["findings"]] == [spans]
    assert api.get(f"{path}totals/")["findings"] == {"dropped": 1, "number": 1, "negation": 1}
    first = api.all(f"{path}changes/")[0]
    assert (first["cut"], first["findings"][0]["words"]) == (7, 7)


def test_all_but_one_of_thirty_versions_can_be_chosen(api, project, lead):
    sources = [source(f"Die Fähre kam um {hour} Uhr an.") for hour in range(30)]
    pairs = compare_sources(project=project, actor=lead, title="Die Fähre", sources=sources)
    for pair in pairs:
        propose(pair, {(0, 0)})
    work = pairs[0].work
    chosen = [version.pk for version in work.versions.all()][:29]
    (variant,) = api.all(f"works/{work.pk}/variants/", versions=chosen)
    assert [reading["version"] for reading in variant["readings"]] == chosen


def test_q_finds_letters_and_search_whole_words(api, pair):
    def count(**given):
        return api.get(f"pairs/{pair.pk}/synopsis/", **given)["count"]

    assert (count(q="erz"), count(search="erz"), count(search="herz")) == (2, 0, 1)


def test_a_passage_comes_word_by_word(api, pair):
    columns = api.get(f"pairs/{pair.pk}/words/", segment=5)["columns"]
    words = [[word["text"] for word in column["words"]] for column in columns]
    assert words[1:4] == [["Kerl", "Mann"], ["rudert", "rudert"], ["", "herzhaft"]]
    api.get(f"pairs/{pair.pk}/words/", segment=6, expect=422)


def test_an_imported_list_makes_spellings_until_its_entry_is_removed(api, project, pair):
    path = f"projects/{project.pk}/spellings/"

    def spellings():
        return [one["lemma"] for one in api.all(f"pairs/{pair.pk}/variants/", kind="spelling")]

    (row,) = api.post(f"{path}import/", file={"list.txt": b"Kerl = Mann"})["changed"]
    assert spellings() == ["seyn", "Kerl"]
    assert api.get(f"{path}export/").endswith(b"Kerl,Mann\r\n")
    api.post(path, remove=[row["id"]], add=[["Herz*", "Hertz*"]], expect=422)
    api.post(path, remove=[row["id"]])
    assert spellings() == ["seyn"]
