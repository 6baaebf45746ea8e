"""Word links and decisions on words, out to files and back."""

import io
import json
import re
import zipfile
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from lxml import etree

from alignment.edition import Edition, WordDecision, WordFinding, WordLink
from alignment.exchange import carry_over, read, write
from alignment.messages import InputError
from alignment.word_links._passages import linked_wordings
from tests.engine.editions import pair, version
from tests.engine.marked_editions import marked_editions, play

GERMAN = "𝔄ch, mein Herz ist schwer.|Die Gartentür steht offen, wie du weißt.|Ich gehe."
ENGLISH = "My head is heavy.|The garden door is open.|I go."
KEEPING = ["jsonl", "tei"]


def at(one, words):
    return tuple(re.search(re.escape(word), one.text).span() for word in words.split())


def translation():
    a, b = version("DE", GERMAN, language="de"), version("EN", ENGLISH, language="en")

    def links(ours, theirs, **said):
        return [WordLink(a=x, b=y, **said) for x in at(a, ours) for y in at(b, theirs)]

    word_links = (
        *links("mein", "My", score=0.875),
        *links("Herz", "head", origin="single"),
        *links(".", ".", score=1.0),
        *links("Gartentür", "garden door", origin="imported"),
        *links("gehe", "go"),
    )
    decisions = (
        WordDecision(kind="link", a=at(a, "Herz"), b=at(b, "head")),
        WordDecision(kind="link", a=at(a, "Gartentür"), b=at(b, "garden door"), origin="imported"),
        WordDecision(kind="no-counterpart", a=at(a, "wie du weißt")),
        WordDecision(kind="unlinked", a=at(a, "𝔄ch"), b=at(b, "heavy")),
        WordDecision(kind="dismissed", b=at(b, "go")),
    )
    (stretch,), end = at(a, "wie"), at(b, "open")[0][1]
    finding = WordFinding(kind="dropped", a=(stretch[0], 66), b=(end, end), confirmed=True)
    linked = pair(0, 1, [(0, 0), (1, 1), (2, 2)])
    linked = replace(linked, word_links=word_links, word_decisions=decisions)
    return Edition(versions=(a, b), pairs=(replace(linked, word_findings=(finding,)),))


def worded(a, b, one):
    def said(version, spans):
        return " ".join(version.text[start:end] for start, end in spans)

    return (
        [(said(a, [x.a]), said(b, [x.b]), x.origin, x.score) for x in one.word_links],
        [(x.kind, said(a, x.a), said(b, x.b), x.origin) for x in one.word_decisions],
    )


def read_back(content, **options):
    imported = read([("file", content)], **options)
    (edition,) = imported.editions
    return edition, [str(notice) for notice in imported.notices]


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


@pytest.mark.parametrize("name", KEEPING)
def test_links_decisions_and_findings_come_back_as_they_were(name):
    assert read_back(write(translation(), name).content) == (translation(), [])


def all_words_linked(edition):
    def links(one):
        for a, b in linked_wordings(edition, one):
            yield from (WordLink(a=x, b=y) for x, y in zip(a.spans, b.spans[::-1], strict=False))

    ordered = (sorted(links(one), key=lambda link: (link.a, link.b)) for one in edition.pairs)
    pairs = (replace(p, word_links=tuple(x)) for p, x in zip(edition.pairs, ordered, strict=True))
    return replace(edition, pairs=tuple(pairs))


@settings(derandomize=True, max_examples=15, deadline=None, phases=[Phase.generate])
@given(st.just(play()) | marked_editions())
def test_words_that_markup_pages_and_notes_divide_come_back_and_change_nothing_else(edition):
    linked = all_words_linked(edition)
    plain, _ = read_back(write(edition, "tei").content)
    back, _ = read_back(write(linked, "tei").content)
    assert back.versions == plain.versions
    assert [one.word_links for one in back.pairs] == [one.word_links for one in linked.pairs]


def test_a_program_that_knows_only_links_between_segments_finds_no_others():
    edition = translation()
    bare = replace(edition, pairs=(pair(0, 1, [(0, 0), (1, 1), (2, 2)]),))
    new, old = (json.loads(write(one, "jsonl").content) for one in (edition, bare))
    assert set(new) - set(old) == {"word_links", "word_decisions", "word_findings"}
    assert {key: new[key] for key in old} == old
    root = etree.fromstring(write(edition, "tei").content)
    assert [len(list(root.iter(f"{{*}}{name}"))) for name in ("linkGrp", "link")] == [1, 3]
    assert ["".join(one.itertext()) for one in root.iter("{*}s")][:3] == GERMAN.split("|")
    assert b"word" not in write(bare, "tei").content.replace(b"reworded", b"")


def test_in_tei_links_stay_on_their_words_when_the_text_is_corrected():
    content = write(translation(), "tei").content.decode()
    content = content.replace(">My<", ">Mine own<").replace(" ist ", " war sehr ")
    content = re.sub(r'<w xml:id="[^"]*">Herz</w>', "Haupt", content)
    edition, notices = read_back(content.encode())
    links, decisions = worded(*edition.versions, edition.pairs[0])
    assert [one[:2] for one in links] == [
        *[("mein", "Mine"), ("mein", "own"), (".", ".")],
        *[("Gartentür", "garden"), ("Gartentür", "door"), ("gehe", "go")],
    ]
    assert decisions == worded(*translation().versions, translation().pairs[0])[1][1:]
    assert "no whole words of the text were left out: 1 decided, 0 proposed" in notices[0]


def test_entries_that_do_not_fit_are_counted_and_the_rest_comes_in():
    record = json.loads(write(translation(), "jsonl").content)
    record["word_links"] += [[1, 2, 0, 2], "0-0", [5, 9, 900, 902], [5, 9, 18, 21]]
    record["word_links"].append(["15", 18.0, 8, 10, "single", "sure"])
    record["word_decisions"] += [{"kind": "perhaps", "a": [[5, 9]]}, {"kind": "link"}, 7]
    edition, notices = read_back(jsonl(record))
    links, decisions = worded(*edition.versions, edition.pairs[0])
    assert len(links) == 7 and decisions[5:] == [("link", "ist", "is", "single")]
    assert notices == [
        "Word links that name no whole words of the text were left out: 0 decided, 3 proposed.",
        "Word links whose words are not in one linked passage were left out: 0 decided, "
        "1 proposed. One is “mein ↔ The”.",
        "Decisions on words that were left out, since their kind is unknown or does not suit "
        "their words: 3.",
    ]
    with pytest.raises(InputError, match="“word_links” must be a list"):
        read_back(jsonl(record | {"word_links": "0-0"}))


def test_a_small_file_does_not_unfold_into_millions_of_links():
    record = json.loads(write(translation(), "jsonl").content)
    huge = {"kind": "link", "a": [[5, 9]] * 200, "b": [[0, 2]] * 200}
    with pytest.raises(InputError, match="links phrases of hundreds of words"):
        read_back(jsonl(record | {"word_decisions": [huge] * 3}))
    content = write(translation(), "tei").content.decode()
    content = content.replace('target="#DE.w.2"', f'target="{"#DE.w.2 " * 5000}"', 1)
    assert "0 decided, 1 proposed" in read_back(content.encode())[1][0]


def test_a_score_is_a_chance():
    record = json.loads(write(translation(), "jsonl").content)
    links = [[5, 9, 0, 2, "proposal", 87], [15, 18, 8, 10, "proposal", -3]]
    edition, _ = read_back(jsonl(record | {"word_links": links, "word_decisions": []}))
    assert [link.score for link in edition.pairs[0].word_links] == [1, 0]


def test_in_tei_a_word_without_an_id_becomes_no_part_of_another():
    content = write(translation(), "tei").content.decode()
    content = content.replace(">Herz</w> ist ", '>He</w><w prev="#DE.w.3">rz</w> <w>ist</w> ')
    assert read_back(content.encode()) == (translation(), [])


@pytest.mark.parametrize("times", [1, 2], ids=["in the segments", "and in the text"])
def test_offsets_do_not_count_once_a_script_has_changed_words(times):
    content = write(translation(), "jsonl").content
    edition, notices = read_back(content.replace(b"mein Herz", b"o, o mein Herz", times))
    assert worded(*edition.versions, edition.pairs[0]) == ([], [])
    assert "The word links of line 1 were left out" in notices[-1]


def test_words_are_carried_to_corrected_clauses_in_the_other_order():
    a = version("E", "Oh, my  head is heavy.|The gar den door is open.")
    b = version("D", "𝔄ch,|mein Hertz ist schwer.|Die Gartentür steht offen,|wie du weißt.")
    imported = translation()
    carried = carry_over(imported, a, b)
    links, decisions = worded(a, b, carried.pair)
    assert links[:2] == [("my", "mein", "proposal", 0.875), ("head", "Hertz", "single", None)]
    assert decisions[:2] == [
        ("link", "head", "Hertz", "single"),
        ("link", "gar den door", "Gartentür", "imported"),
    ]
    assert ("unlinked", "heavy", "𝔄ch", "single") in decisions
    assert any(str(one).endswith("1 decided, 1 proposed. One is “go”.") for one in carried.notices)


def test_a_word_that_was_replaced_loses_its_link_and_a_stretch_keeps_its_other_words():
    imported = translation()
    a = version("DE", GERMAN.replace("Herz", "Hals").replace("du ", ""))
    carried = carry_over(imported, a, imported.versions[1])
    _, decisions = worded(a, imported.versions[1], carried.pair)
    assert [one[1] for one in decisions] == ["Gartentür", "wie weißt", "𝔄ch", ""]
    assert [str(one).partition(":")[2] for one in carried.notices[-2:]] == [
        " 1 decided, 0 proposed. One is “Herz ↔ head”.",
        " 1.",
    ]


def test_the_usual_form_comes_with_the_words_that_it_counts():
    export = write(translation(), "pharaoh-zip")
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        files = {name: archive.read(name).decode().splitlines() for name in archive.namelist()}
    assert files["DE.EN.align"] == ["2-0 3-1 6-4", "1-1 1-2", "1-1"]
    assert files["DE.EN.src-tgt"][0] == "𝔄ch , mein Herz ist schwer . ||| My head is heavy ."
    assert (files["DE.EN.src"][2], files["DE.EN.tgt"][2]) == ("Ich gehe .", "I go .")
    with pytest.raises(InputError, match=r"DE\.EN\.align: Word links of the form 0-0 1-2 cannot"):
        read_back(export.content)


def test_lines_of_words_make_one_pair_with_their_own_spacing_and_order():
    line = {"level": "word", "links": [[0, 0]], "scores": [0.75]}
    first = {"a": ["Ja", "."], "b": ["Yes", "."], "a_spans": [[0, 2], [2, 3]]}
    second = {"a": ["Nein"], "b": ["No"], "a_spans": [[4, 8]], "b_spans": [[0, 2]]}
    content = jsonl(line | first | {"b_spans": [[3, 6], [6, 7]]}, line | second)
    edition, _ = read_back(content)
    assert [one.text for one in edition.versions] == ["Ja. Nein", "No Yes."]
    assert [(link.a, link.b) for link in edition.pairs[0].links] == [(0, 1), (1, 0)]
    assert worded(*edition.versions, edition.pairs[0]) == (
        [("Ja", "Yes", "proposal", 0.75), ("Nein", "No", "proposal", 0.75)],
        [],
    )
    assert len(read_back(content, confirmed=True)[0].pairs[0].word_decisions) == 3
    with pytest.raises(InputError, match="Line 3 links segments, while others link words"):
        read_back(content + jsonl({"a": ["Ja."], "b": ["Yes."], "links": [[0, 0]]}))
    with pytest.raises(InputError, match="Line 1 links words by their numbers, but lacks"):
        read_back(jsonl({"links": [[0, 0]], "signature": "method:crossline|level:word"}))


def test_a_gold_of_words_is_peoples_and_fits_a_text_with_other_tokens():
    gold = {"a": ["ich", "gehe", "ja", "nicht"], "b": ["i", "do", "n't", "go"]}
    links = {"sure": [[0, 0], [1, 3], [3, 2]], "possible": [[1, 1]]}
    edition, notices = read_back(jsonl(gold | links))
    assert notices == ["Word links that are only possible were left out: 1."]
    a, b = version("A", "Ich gehe ja nicht"), version("B", "I don't go")
    assert [one[:3] for one in worded(a, b, carry_over(edition, a, b).pair)[1]] == [
        ("unlinked", "ja", ""),
        *[("link", "Ich", "I"), ("link", "gehe", "go"), ("link", "nicht", "don't")],
    ]
