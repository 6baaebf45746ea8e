"""Decisions on words laid over proposals, and the findings that are left."""

from dataclasses import replace

from alignment._importing.assembling import assembled
from alignment._words import token_spans
from alignment.aligning import Candidate
from alignment.edition import Edition, Link, Pair, WordDecision
from alignment.word_links import with_word_links
from alignment.word_links._decided import word_passages
from alignment.word_links._passages import linked_wordings

A = ["Der Fährmann zählte die Gäste, während seine Tochter heißen Kaffee verkaufte."]
B = ["The ferryman counted the guests."]
GLOSSES = {"Fährmann": "ferryman", "zählte": "counted", "Gäste": "guests", "Boote": "boats"}
GLOSSES |= {"drei": "four", "sah": "saw", "Er": "He"}
CLAUSE = "während seine Tochter heißen Kaffee verkaufte"


def edition(a=A, b=B, links=((0, 0),), language="en"):
    first = replace(assembled("A", a), language="de")
    second = replace(assembled("B", b), language=language)
    pair = Pair(a=0, b=1, links=tuple(Link(a=i, b=j) for i, j in links))
    return Edition(versions=(first, second), pairs=(pair,))


def on(one, kind, a="", b=""):
    def spans(version, words):
        at = version.text.index(words)
        return tuple((at + start, at + end) for start, end in token_spans(words))

    return WordDecision(kind=kind, a=spans(one.versions[0], a), b=spans(one.versions[1], b))


def laid(one, *decisions, awaiting=(), **options):
    wordings = linked_wordings(one, one.pairs[0])
    proposals = [
        [
            Candidate(i, b.words.index(GLOSSES[word]), 0.99)
            for i, word in enumerate(a.words)
            if GLOSSES.get(word) in b.words
        ]
        for a, b in wordings
    ]
    proposals = [None if n in awaiting else own for n, own in enumerate(proposals)]
    return word_passages(one.versions, wordings, proposals, decisions, **options)


def found(one, *decisions, **options):
    a, b = (version.text for version in one.versions)
    return [
        (f.kind, a[slice(*f.a)], b[slice(*f.b)], f.confirmed)
        for passage in laid(one, *decisions, **options)
        for f in passage.findings
    ]


def test_the_lacking_side_stands_after_the_counterpart_of_the_word_before():
    one = edition()
    assert found(one) == [("dropped", CLAUSE, "", False)]
    assert laid(one)[0].findings[0].b == (B[0].index("."),) * 2
    (first, _clause) = laid(one, on(one, "no-counterpart", "Der"))[0].findings
    assert first.b == (0, 0)


def test_people_confirm_findings_or_silence_them_in_whole_or_part():
    one = edition()
    assert found(one, on(one, "no-counterpart", CLAUSE)) == [("dropped", CLAUSE, "", True)]
    assert found(one, on(one, "unlinked", CLAUSE)) == found(one, on(one, "dismissed", CLAUSE)) == []
    assert found(one, on(one, "unlinked", "während seine Tochter")) == [
        ("dropped", "heißen Kaffee verkaufte", "", False)
    ]
    assert found(one, on(one, "dismissed", CLAUSE.removesuffix(" verkaufte"))) == []


def test_a_number_keeps_its_links_when_dismissed_and_its_name_when_confirmed():
    one = edition(["Er sah drei Boote."], ["He saw four boats."])
    assert found(one) == [("number", "drei", "four", False)]
    (dismissed,) = laid(one, on(one, "dismissed", "drei", "four"))
    assert (len(dismissed.links), dismissed.findings) == (4, ())
    lacking = on(one, "no-counterpart", "drei", "four")
    assert found(one, lacking) == [("number", "drei", "four", True)]


def test_only_confirmed_findings_need_no_proposals_of_a_translation():
    one, lacking = edition(), on(edition(), "no-counterpart", b="guests")
    damaged = replace(one.versions[1], lacunae=((B[0].index("guests"), ""),))
    for kind, options in [
        (one, {"awaiting": [0]}),
        (one, {"finds": False}),
        (edition(language="de"), {}),
    ]:
        assert found(kind, lacking, **options) == [("added", "", "guests", True)]
    assert found(replace(one, versions=(one.versions[0], damaged))) == []


def test_a_neighbour_that_awaits_its_proposals_may_hold_what_a_passage_lacks():
    b = [*B, "Meanwhile his daughter sold hot coffee, and he saw boats."]
    assert found(edition([*A, "Er sah Boote."], b, [(0, 0), (1, 1)]), awaiting=[1]) == []


def test_a_finding_is_cut_at_the_edge_of_a_segment():
    one = edition(
        ["Er sah Boote, sehr alte.", "Sie lagen am Ufer."], ["He saw boats."], [(0, 0), (1, 0)]
    )
    lacking = on(one, "no-counterpart", "sehr alte. Sie lagen am Ufer")
    assert [words for _kind, words, *_ in found(one, lacking)] == [
        "sehr alte.",
        "Sie lagen am Ufer",
    ]


def test_a_phrase_holds_while_half_of_its_words_are_left():
    one = edition()
    phrase = on(one, "link", "Der Fährmann", "ferryman")
    (passage,) = laid(one, replace(phrase, a=((0, 0), phrase.a[1])))
    assert passage.decisions == (replace(phrase, a=phrase.a[1:]),)
    (passage,) = laid(one, replace(phrase, a=((0, 0), (0, 0))))
    assert [lapse.cause for lapse in passage.lapsed] == ["changed"] and not passage.decisions


def test_an_edition_gets_its_links_under_its_decisions_and_says_what_is_missing():
    one, notices = edition(["Anna sah Rom."], ["Anna saw Rom."]), []
    pair = replace(one.pairs[0], word_decisions=(on(one, "link", "sah Rom", "saw"),))
    linked = with_word_links(replace(one, pairs=(pair, pair)), None, notify=notices.append)
    origins = [link.origin for link in linked.pairs[0].word_links]
    assert origins == ["proposal", "single", "single", "proposal"]
    assert list(map(str, notices)) == [
        "Without a model there are no findings across two languages."
    ]
