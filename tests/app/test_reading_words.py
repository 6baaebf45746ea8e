"""Word links and findings are the same by the page and whole, and for any base text."""

import os
import random

import pytest

from alignment._differing.deriving import turned
from annotations.layers.commands.linking import Link, Reject
from annotations.layers.commands.undoing import Undo
from annotations.layers.commands.words import DecideWords
from annotations.models import Pair, Role, Work
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_passage
from annotations.word_links import findings
from annotations.word_links.linking import prepare_findings, with_all_words
from annotations.word_links.passages import PairWords, layer_passages
from annotations.works.pairs import own_layer
from annotations.works.storing import add_versions
from tests.api.calling import Api
from tests.app.three import aligned
from tests.building import do, ends, fresh, member, source
from tests.linking_words import propose_words
from tests.small_models import save_bert
from tests.studying import assign, finish, gold, released
from tests.translated import ENGLISH, GERMAN, GLOSSARY, translated_pair

FISHER = "und der alte Fischer flickte schweigend seine Netze"
RAIN = "und kalter Regen peitschte schwarze Dächer"
SAME_PLACES = [(n, n) for n in range(6)]


@pytest.fixture
def translation(project, lead):
    return translated_pair(project, lead, glossary=GLOSSARY)


def compared(user, pair, **choices):
    return Comparison(user, Work.objects.get(pk=pair.work_id), ViewChoices(**choices))


def found(comparison, at=0):
    edition = comparison.synopsis.edition
    pair = edition.pairs[at]
    a, b = edition.versions[pair.a].text, edition.versions[pair.b].text
    return [(one.kind, a[slice(*one.a)], b[slice(*one.b)]) for one in pair.word_findings]


def with_second_german(translation, lead):
    """It is aligned with the first only, so its links to the English are derived."""
    (second,) = add_versions(work=translation.work, actor=lead, sources=[source(" ".join(GERMAN))])
    return aligned(translation.a.version, second, lead, SAME_PLACES)


def test_findings_turn_with_the_base_text_and_reach_derived_pairs(translation, lead):
    german, english = translation.a.version, translation.b.version
    forth = [("number", "Drei", "Four"), ("dropped", FISHER, ""), ("dropped", RAIN, "")]
    back = [("number", "Four", "Drei"), ("added", "", FISHER), ("added", "", RAIN)]
    assert found(compared(lead, translation, base=german.pk)) == forth
    with_second_german(translation, lead)
    comparison = compared(lead, translation, base=english.pk)
    assert found(comparison, 0) == found(comparison, 1) == back
    ours = comparison.word_passages(comparison.edition.pairs[0], [1])[0]
    theirs = layer_passages(translation, None, [("b", 1)])[0]
    assert (ours.a, set(ours.links)) == (theirs.b, set(map(turned, theirs.links)))
    assert sum(bool(one.finding) for one in comparison.variants) >= 3


def test_an_edit_looks_again_only_at_its_own_passage_and_those_beside_it(
    project, lead, monkeypatch
):
    pair = translated_pair(project, lead, GERMAN * 5, ENGLISH * 5, GLOSSARY)
    before = compared(lead, pair)
    assert len(found(before)) == 15
    order, laid, lay = before.order, [], PairWords.laid

    def noting(words, passages, **how):
        laid.extend(a[0] for a, _b in passages)
        return lay(words, passages, **how)

    monkeypatch.setattr(PairWords, "laid", noting)
    number = layer_passages(pair, None, [("a", 13)])[0].findings
    number = next(one for one in number if one.kind == "number")
    assert laid == [12, 13, 14]
    do(own_layer(pair=pair, actor=lead), DecideWords("dismissed", [number.a], [number.b]))
    laid.clear()
    after = compared(lead, pair)
    assert (len(found(after)), laid) == (14, [11, 12, 13, 14, 15])
    assert after.order != order


def test_another_process_starts_from_the_stored_findings(translation, lead, monkeypatch):
    monkeypatch.setattr(findings, "_WORTH_STORING", 2)
    prepare_findings(translation)
    with monkeypatch.context() as patch:
        patch.delattr(PairWords, "laid")
        assert len(found(compared(lead, translation))) == 3
    propose_words(translation, GLOSSARY | {"Drei": ""})
    assert found(compared(lead, translation)) == [
        (one.kind, " ".join(GERMAN)[slice(*one.a)], " ".join(ENGLISH)[slice(*one.b)])
        for passage in layer_passages(translation, None)
        for one in passage.findings
    ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SYNOPSIS_SEEDS", 1))))
def test_after_any_edits_a_page_has_what_the_whole_has(project, lead, seed):
    pair = translated_pair(project, lead, GERMAN * 2, ENGLISH * 2, GLOSSARY)
    layer, chance = own_layer(pair=pair, actor=lead), random.Random(seed)
    project.many_to_many = True
    project.save()
    for step in range(10):
        layer = fresh(layer)
        passage = chance.choice(layer_passages(layer.pair, layer))
        i, j = passage.a.segments[0], passage.b.segments[0]
        match step % 5:
            case 0:
                do(layer, Reject(ends(layer, (i, j))))
            case 1:
                do(layer, Link(ends(layer, (i, j), (i, (j + chance.choice([1, 4])) % 12))))
            case 2:
                do(layer, DecideWords("no-counterpart", passage.a.spans[1:3]))
            case 3:
                text = pair.a.version.current_text()
                correct_passage(
                    version=pair.a.version,
                    actor=lead,
                    number=text.number,
                    span=passage.a.spans[1],
                    words="Kahn",
                )
            case 4:
                do(layer, DecideWords("unlinked", passage.a.spans[2:3]))
                do(layer, Undo())
        layer = fresh(layer)
        if chance.random() < 0.7:
            propose_words(layer.pair, GLOSSARY, layer)
        whole, comparison = layer_passages(layer.pair, layer), compared(lead, pair)
        shown = comparison.synopsis.edition.pairs[0]
        assert set(shown.word_findings) == {f for one in whole for f in one.findings}
        for one in whole:
            assert layer_passages(layer.pair, layer, [("b", one.b.segments[-1])]) == [one]
            (own,) = comparison.word_passages(shown, one.a.segments[:1])
            assert (own.links, set(own.findings)) == (one.links, set(one.findings))


def test_who_annotates_unaided_gets_no_proposals_by_any_way(translation, lead, annotator):
    other = with_second_german(translation, lead)
    english = translation.b.version.pk
    assert found(compared(annotator, translation, base=english), 1)
    layer = assign(translation, lead, annotator)
    do(layer, Link(ends(layer, (1, 1))))
    do(layer, DecideWords("link", [(25, 30)], [(26, 31)]))
    do(layer, DecideWords("no-counterpart", [(46, 49)]))
    if not other.layers.filter(annotator=annotator).exists():
        assign(other, lead, annotator, shown=True)
    comparison = compared(annotator, translation, base=english)
    assert (found(comparison, 0), found(comparison, 1)) == ([("added", "", "und")], [])
    assert comparison.word_progress.total == 0
    api = Api(annotator)
    for path in f"works/{other.work_id}", f"pairs/{translation.pk}", f"layers/{layer.pk}":
        passages = [one for one in api.all(f"{path}/word-links/") if english in _versions(one)]
        assert {link["origin"] for one in passages for link in one["links"]} <= {"single"}
        assert all(f["confirmed"] for one in passages for f in one["findings"])
        assert api.get(f"{path}/word-links/progress/")["total"] <= 6 * path.startswith("works")
    derived = comparison.word_passages(comparison.edition.pairs[1])
    assert not any(one.links or one.awaits_proposals for one in derived)


def _versions(passage):
    return passage["a"]["version"], passage["b"]["version"]


def test_a_gold_keeps_the_word_links_for_those_who_read_it(translation, lead, annotator, reader):
    layer = assign(translation, lead, annotator)
    do(layer, Link(ends(layer, (1, 1))))
    do(layer, DecideWords("dismissed", [(20, 24)], [(21, 25)]))
    finish(layer, {*SAME_PLACES} - {(1, 1)})
    released(translation.work.project, lead)
    comparison = compared(reader, translation)
    assert comparison.seen[0].layer == gold(translation)
    assert len(found(comparison)) == 2
    assign(translation, lead, member(translation.work.project, "colleague", Role.ANNOTATOR))
    whole = layer_passages(translation, gold(translation))
    assert len(found(compared(reader, translation))) == sum(len(p.findings) for p in whole) == 3


def test_a_worker_completes_an_edition_with_its_decisions(project, lead, settings, tmp_path):
    settings.EMBEDDING_MODELS = [save_bert(tmp_path / "model")]
    pair = translated_pair(project, lead)
    do(own_layer(pair=pair, actor=lead), DecideWords("link", [(4, 9)], [(4, 9)]))
    asked = compared(lead, pair)
    edition, source = asked.with_word_links(asked.edition), asked.words.source((0, 1))
    assert len(edition.pairs[0].word_links) == 1
    completed, lacks = with_all_words(edition, edition.pairs[0], source, lambda *progress: None)
    assert not lacks
    later = compared(lead, Pair.objects.get())
    assert later.word_progress.done == 6
    assert completed.word_links == later.with_word_links(later.edition).pairs[0].word_links


def test_the_api_pages_and_filters_passages(translation, lead):
    api, path = Api(lead), f"pairs/{translation.pk}/word-links/"
    page = api.get(path, page=2, page_size=1)
    (passage,) = page["results"]
    assert (page["count"], passage["a"]["segments"], passage["awaits_proposals"]) == (6, [2], False)
    assert passage["b"]["words"][0] == {"text": "Four", "span": [21, 25]}
    ends = {"a": [20, 24], "b": [21, 25]}
    assert passage["links"][0] == ends | {"origin": "proposal", "score": 0.95}
    assert passage["findings"][0] == ends | {"kind": "number", "confirmed": False}
    assert [one["a"]["segments"] for one in api.all(path, finding="dropped")] == [[2], [4]]
    english = translation.b.version_id
    assert len(api.all(path, finding="added", base=english)) == 2
    layer = own_layer(pair=translation, actor=lead)
    (same,) = api.all(f"layers/{layer.pk}/word-links/", version=english, segment=2)
    assert same["links"] == passage["links"]
    assert "both a version and" in api.get(path, segment=2, expect=422)["detail"]
    assert api.get(f"{path}progress/") == {
        "total": 6,
        "done": 6,
        "is_under_way": False,
        "has_failed": False,
        "notice": "",
    }
