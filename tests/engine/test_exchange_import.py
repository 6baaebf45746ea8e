import json
from dataclasses import replace

import pytest

from alignment.edition import Edition, Mark
from alignment.exchange import FORMATS, carry_over, read, write
from alignment.messages import InputError
from tests.engine.editions import by_equal_text, ends, pair, version

TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>{}</teiHeader><text>{}</text></TEI>'
OURS = version("A", "Eins.|Zwei."), version("B", "One, two.")


def imported(*files, **options):
    named = [
        (f"file{n}", file) if isinstance(file, str | bytes) else file
        for n, file in enumerate(files)
    ]
    return read([(n, c.encode() if isinstance(c, str) else c) for n, c in named], **options)


def summary(*files, **options):
    (edition,) = imported(*files, **options).editions
    return [one.segment_texts() for one in edition.versions], ends(edition.pairs[0])


MERGED = [["Eins.", "Zwei."], ["One, two."]], [(0, 0), (1, 0)]


def test_intertext_is_read_with_its_texts_in_any_order_and_no_dtd_is_fetched():
    files = [
        (
            "w.en.xml",
            '<!DOCTYPE doc SYSTEM "no.dtd"><doc><s id="1">One,&nbsp;<i>two</i>.</s></doc>',
        ),
        ("w.de.xml", '<doc><p id="1"><s id="1:1">Eins.</s><s id="1:2">Zwei.</s></p></doc>'),
        "<linkGrp toDoc='w.en.xml' fromDoc='w.de.xml'>"
        "<link xtargets='1;1:1 1:2' status='man'/></linkGrp>",
    ]
    assert summary(*files) == MERGED
    assert imported(*files).editions[0].pairs[0].links[0].confirmed
    with pytest.raises(InputError, match=r"w\.en\.xml.*Add that file"):
        imported(*files[1:])


def test_vecalign_finds_out_which_text_is_which_and_takes_no_cost_for_a_score():
    files = [("t.en", "One, two.\n"), "[0, 1]:[0]:0.31\n", ("t.de", "Eins.\r\nZwei.\r\n")]
    assert summary(*files) == MERGED
    assert imported(*files).editions[0].pairs[0].links[0].score is None


@pytest.mark.parametrize(
    "content", ["[0, 1]:[0]", '{"links": [[0, 0], [1, 0]]}', "segment_a,segment_b\n1,1\n2,1"]
)
def test_numbers_alone_are_read_against_the_given_versions(content):
    assert summary(content, versions=OURS) == MERGED
    with pytest.raises(InputError, match="only the numbers"):
        imported(content)
    with pytest.raises(InputError, match="does not have"):
        imported(content, versions=OURS[::-1])


def test_links_count_as_confirmed_only_if_the_file_or_the_user_says_so():
    for confirmed in (False, True):
        (edition,) = imported("[0]:[0]", versions=OURS, confirmed=confirmed).editions
        assert edition.pairs[0].links[0].confirmed is confirmed


def test_tmx_loses_its_formatting_codes_and_says_so():
    result = imported(
        '<tmx><body><tu><tuv xml:lang="de"><seg>Ei<ph>&lt;b/></ph>ns.</seg></tuv>'
        '<tuv lang="EN"><seg><hi>One</hi>.</seg></tuv></tu></body></tmx>'.encode("utf-16")
    )
    assert [one.text for one in result.editions[0].versions] == ["Eins.", "One."]
    assert "Formatting codes" in str(result.notices[0])


def test_a_tmx_file_that_was_edited_after_its_export_keeps_the_edit():
    content = write(by_equal_text("one|two", "one|two"), "tmx").content.replace(b">two<", b">four<")
    assert summary(content) == ([["one", "four"]] * 2, [(0, 0), (1, 1)])
    assert "was changed" in str(imported(content).notices[0])


def test_a_jsonl_export_whose_text_was_changed_shifts_no_segment():
    content = write(by_equal_text("Tür|zu", "Tür|zu"), "jsonl").content.decode()
    content = content.replace("ü", "u\u0308")
    assert summary(content)[0] == [["Tu\u0308r", "zu"]] * 2
    assert "no longer agrees" in str(imported(content).notices[0])


def test_collatex_witnesses_may_be_text_or_tokens():
    witnesses = [{"id": "A", "content": "a b"}, {"id": "B", "tokens": [{"t": "a"}, {"t": "c"}]}]
    assert summary(json.dumps({"witnesses": witnesses}, indent=2)) == ([["a b"], ["a c"]], [(0, 0)])


def test_tei_links_may_point_into_other_files():
    german = TEI.format("", '<body><p><s xml:id="s1">Eins.</s> <s xml:id="s2">Zwei.</s></p></body>')
    english = TEI.format("", '<body><p xml:id="s1">One,<note>sic</note>\n two.</p></body>')
    links = '<linkGrp><link target="de.xml#s1 de.xml#s2 en.xml#s1"/></linkGrp>'
    assert summary(links, ("de.xml", german), ("en.xml", english)) == MERGED


def test_an_apparatus_gives_a_version_for_each_witness():
    witnesses = '<listWit><witness xml:id="A"/><witness xml:id="B"/></listWit>'
    text = (
        '<body><p>The mill stood <app><lem wit="#A">still. The night was long</lem>'
        '<rdg wit="#B">still, and the night was long</rdg></app>. It rained.</p></body>'
    )
    texts, links = summary(TEI.format(witnesses, text))
    assert texts[1] == ["The mill stood still, and the night was long.", "It rained."]
    assert links == [(0, 0), (1, 0), (2, 1)]


def test_each_plain_jsonl_record_is_an_edition_and_empty_segments_shift_no_link():
    record = {"id": "x", "a": ["One.", " ", "Two."], "b": ["Two."], "links": [[2, 0]]}
    first, _ = imported(f"{json.dumps(record)}\n\n{json.dumps(record)}\n").editions
    assert (first.title, ends(first.pairs[0])) == ("x", [(1, 0)])


@pytest.mark.parametrize(
    "content",
    [
        "text_a;text_b\r\nTür, zu;Door\r\n".encode("cp1252"),
        '\ufeffMy table\n\n Text A ,Text B,extra\n"Tür, zu",Door,1\n,,\n'.encode(),
        "sep=;\nSource;Target\nTür, zu;Door".encode(),
        "Tür, zu\tDoor\n".encode("utf-16"),
    ],
)
def test_tables_are_read_as_spreadsheets_save_them(content):
    assert summary(content) == ([["Tür, zu"], ["Door"]], [(0, 0)])


def test_a_table_that_was_sorted_and_ticked_off_in_a_spreadsheet_keeps_its_order():
    table = "segment_a;text_a;segment_b;text_b;confirmed;origin;score\n"
    table += "2;Zwei.;1;One, two.;JA;proposal;0,5\n1,0;Eins.;1;One, two.;no;proposal;75%\n"
    assert summary(table) == MERGED
    links = imported(table).editions[0].pairs[0].links
    assert [(link.confirmed, link.score) for link in links] == [(False, 0.75), (True, 0.5)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" ", "empty"),
        ("Just a text, with commas.\nAnd more of it.", "no alignment"),
        ("segment_a,text_a,text_b\nx,a,b", "Row 2.*segment_a"),
        ("segment_a,text_a,text_b\n1,a,b\n1,c,d", "different texts"),
        ('text_a,text_b\n"a,b\nc,d', "never closed"),
        ("segment_a,text_a,text_b\n1,a,b\n7,,", "Row 3.*nothing in the column text_a"),
        ('{"a": ["x"], "b": ["y"], "links": [[0, null]]}', "in place of a segment's number"),
        ("[0]:[0]\nnonsense", "Line 2"),
        ('{"a": ["x"], "b": ["y"], "links": [[0, 1]]}', "does not exist"),
        ('{"a": ["x"], "b": ["y"], "links": [[0, -1]]}', "does not exist"),
        ('{"a": [1], "b": [2], "links": []}', "list of texts"),
        ('{"a": ["x"], "b": ["y"], "links": [], "marks": [1]}', "another form"),
        ('{"format": "crossline", "format_version": 2, "links": []}', "newer"),
        ("<tmx><body>", "malformed"),
        (TEI.format("", "<body><p>Text.</p></body>"), "no links"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_with_its_cause(content, cause):
    with pytest.raises(InputError, match=f"file0: .*{cause}"):
        imported(content, versions=OURS)


@pytest.mark.parametrize(
    "name", [name for name, one in FORMATS.items() if one.readable and not one.needs_sources]
)
def test_a_file_that_was_cut_off_never_crashes_the_import(name):
    content = write(by_equal_text("one|two", "two|one"), name).content
    for size in range(1, len(content), len(content) // 25 + 1):
        try:
            imported(content[:size], versions=OURS)
        except InputError as error:
            assert error.file


def test_an_entity_cannot_read_a_local_file(tmp_path):
    (tmp_path / "secret").write_text("hidden")
    content = (
        f'<!DOCTYPE tmx [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]><tmx><tu>'
        '<tuv lang="de"><seg>a&e;</seg></tuv><tuv lang="en"><seg>b</seg></tuv></tu></tmx>'
    )
    with pytest.raises(InputError) as refusal:
        imported(content)
    assert "hidden" not in str(refusal.value)


OLD = version("A", "The miller slept late.|He woke; the wheel stood still.|Nobody came that day.")
NEW = version("B", "Nobody came.|The miller slept long.|He woke.|The wheel was still.")


def theirs(old, new, links, marks=()):
    return Edition(
        versions=(version("1", old), version("2", new)), pairs=(pair(0, 1, links, marks),)
    )


def test_links_carry_over_from_texts_that_were_spaced_divided_and_ordered_otherwise():
    edition = theirs(
        "the miller slept late .|he woke ;|the wheel stood still .|Nobody carne that day .",
        "The miller slept long .|He woke .|The wheel was still .|Nobody came .",
        [(n, n) for n in range(4)],
    )
    carried = carry_over(edition, OLD, NEW)
    assert (ends(carried.pair), carried.unplaced) == ([(0, 1), (1, 2), (1, 3), (2, 0)], ())


def test_the_sides_are_swapped_if_the_other_tool_had_them_the_other_way_round():
    edition = Edition(versions=(NEW, OLD), pairs=(pair(0, 1, [(0, 2)]),))
    assert ends(carry_over(edition, OLD, NEW).pair) == [(2, 0)]


def test_what_did_not_fit_is_reported():
    edition = theirs(
        "He woke; the wheel stood still.|Something else entirely.|Nobody came that day.",
        "Nobody came.|He woke. The wheel was still.",
        [(0, 1), (1, 0)],
        [Mark(side="a", segment=2, state="lacuna")],
    )
    carried = carry_over(edition, OLD, NEW)
    assert (ends(carried.pair), carried.pair.marks) == ([(1, 2), (1, 3)], edition.pairs[0].marks)
    assert carried.unplaced == (("Something else entirely.", "Nobody came."),)
    assert [dict(notice.values) for notice in carried.notices] == [{"count": 1}] * 2


def test_repeated_sentences_keep_their_own_links():
    ours = version("A", "Yes.|No.|Yes.|Yes."), version("B", "Ja.|Ja.|Nein.|Ja.")
    edition = Edition(versions=ours, pairs=(pair(0, 1, [(0, 3), (2, 0), (3, 1)]),))
    assert carry_over(edition, *ours).pair == edition.pairs[0]


def test_links_for_other_texts_are_refused():
    edition = theirs("Ganz andere Worte.", "Quite other words.", [(0, 0)])
    with pytest.raises(InputError, match="None of the links"):
        carry_over(replace(edition, title="other"), OLD, NEW)
