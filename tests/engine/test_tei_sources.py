"""The editor's TEI files come back with nothing but anchors added."""

import re
from dataclasses import replace

import pytest
from lxml import etree

from alignment import exchange
from alignment._files.splicing import Encoded
from alignment._revising import carry_marked, carry_span, replacements
from alignment.edition import Link, Mark, Original, VariantDecision
from alignment.messages import InputError
from alignment.reading import read, read_files
from tests.engine.anchoring import (
    bracketed,
    edition,
    enclosed,
    exported,
    imported,
    letters,
    version,
    without_anchors,
)
from tests.engine.reading.samples import tei, zipped

OTHER = version("B", tei("<p>Die Fähre kam spät. Niemand stieg aus. Es regnete.</p>"))
WITNESSES = '<listWit><witness xml:id="a"/><witness xml:id="b"/></listWit>'
CHAPTERS = tei(
    "<div><head>Eins</head><p>Es regnete.<note>Im März.</note></p></div>"
    "<div><head>Zwei</head><p>Es regnete.<note>Im Mai.</note> Sie ging.</p></div>"
    "<div><head>Drei</head><p>Es schneite.<note>Im Juni.</note></p></div>"
)


def anchored(content, **options):
    return exported(edition(version("A", content, **options), OTHER))[0]["A.xml"]


def body(content, siglum="A"):
    return re.search("<body>(.*)</body>", bracketed(content, siglum), re.DOTALL)[1]


def corrected(one, old, new):
    text = one.text.replace(old, new)
    changes = replacements(one.text, text, one.segments)
    spans = (carry_span(span, one.text, text, changes) for span in one.segments)
    fields = carry_marked(one, text, changes).marked_fields()
    return replace(one, segments=tuple(span for span in spans if span[0] < span[1]), **fields)


@pytest.mark.parametrize(
    "marked",
    [
        "<p>⟦Es war spät.⟧ <!-- Ja. <b> --> ⟦„Die Fähre kam.“⟧<?page 2?></p>",
        '<p n="a>b">⟦&#196;pfel &amp; Birnen&#x2E;⟧\r\n⟦&Uuml;ber-<lb/>\r\nfahrt&excl;⟧</p>',
        "<p><hi>⟦D</hi>ie Fähre <hi>kam.⟧ ⟦Sie</hi> ging.⟧</p>",
        "<p>⟦<choice><sic>Dei</sic><corr>Die</corr></choice> Fähre kam.⟧</p>",
        "<p>⟦Sie <subst><del>ging.</del><add>kam.</add></subst>⟧ ⟦Es regnete.⟧</p>",
        "<p>⟦Sie <app><lem>kam.⟧ ⟦Es</lem><rdg>ging, es</rdg></app> regnete.⟧</p>",
        "<p>⟦<w>Sie</w><w>kam</w><pc>.</pc>⟧⟦<w>Es</w><w>regnete</w><pc>.</pc>⟧</p>",
        "<p>⟦Sie kam.⟧<note>⟦Spät.⟧ ⟦Sehr spät.⟧</note> ⟦Es regnete.⟧</p>",
        '<p>⟦Sie kam<note resp="#editor">So im Druck.</note>.⟧</p>',
        '<p>⟦Sie kam.⟧<ref target="#n">1</ref></p><note xml:id="n">⟦Spät.⟧</note><p>⟦Ja.⟧</p>',
        '<p>⟦Sie<note xml:id="m" next="#n">⟦Im März.⟧ ⟦Im</note> kam.⟧'
        '<note xml:id="n" prev="#m">Mai.⟧</note></p>',
        "<p>⟦Sie kam.⟧<note>⟦Im März<note>Oder Mai</note>⟧</note></p>",
        '<p>⟦<sic corr="Die">Dei</sic> Fähre kam.⟧</p>',
        "<p>⟦<![CDATA[Sie <kam>.]]>⟧</p>",
        "<p>⟦Die Fä<!-- ? -->h<?x?>re<hi/> kam.⟧<note/> ⟦Die Fäh-<lb/><fw>3</fw><pb/>re ging.⟧</p>",
        '<p>⟦Sie kam.⟧<ptr target="#b"/> ⟦Er ging.⟧<ptr target="#a"/></p>'
        '<div><note xml:id="a"><p>⟦Früh.⟧</p></note><note xml:id="b">⟦Spät.⟧</note></div>',
        "<sp><speaker>⟦Ann</speaker><stage>leise.</stage><l>Still!⟧</l></sp>",
        "<p>⟦Sie kam.⟧ <del>Sie ging.</del><fw>12</fw> ⟦Es regnete.⟧</p>",
    ],
)
def test_anchors_stand_around_each_segment_and_all_else_stays(marked):
    original = tei(re.sub("[⟦⟧]", "", marked)).encode()
    content = anchored(original)
    assert body(content) == marked
    assert without_anchors(content) == original
    assert read(content, "A.xml") == read(original, "A.xml")
    assert anchored(content) == content


@pytest.mark.parametrize(
    ("encoding", "declared", "start"),
    [
        ("utf-8", "UTF-8", "\ufeff"),
        ("utf-16-le", "UTF-16", "\ufeff"),
        ("utf-16-be", "UTF-16", "\ufeff"),
        ("latin-1", "ISO-8859-1", ""),
    ],
)
def test_the_encoding_and_the_prolog_stay(encoding, declared, start):
    prolog = (
        f'{start}<?xml version="1.0" encoding="{declared}"?>\r\n<!DOCTYPE TEI [<!-- ]> -->]>\r\n'
    )
    original = (prolog + tei("<p>Öde Straße. Über die Brücke.</p>")).encode(encoding)
    content = anchored(original)
    assert without_anchors(content, encoding) == original
    assert enclosed(content, encoding=encoding) == ["ÖdeStraße.", "ÜberdieBrücke."]


@pytest.mark.parametrize("encoding", ["shift_jis", "iso-2022-jp"])
def test_a_japanese_encoding_is_kept(encoding):
    original = (
        f'<?xml version="1.0" encoding="{encoding}"?><TEI><text><p>雨だ。雪だ。</p></text></TEI>'
    )
    content = anchored(original.encode(encoding))
    assert bracketed(content, encoding=encoding) == re.sub("(.だ。)", r"⟦\1⟧", original)


def test_a_byte_that_is_wrong_in_the_file_stays_wrong():
    file = Encoded(b"F\xc3\xa4hre k\xe4m. Ja.", "utf-8")
    assert file.edited([(7, 7, "<a/>"), (10, 10, "<b/>")]) == b"F\xc3\xa4hre k<a/>\xe4m.<b/> Ja."


@pytest.mark.parametrize(
    ("original", "anchor"),
    [
        (
            '<t:TEI xmlns:t="http://www.tei-c.org/ns/1.0"><t:text><t:p>Ja.</t:p></t:text></t:TEI>',
            "t:",
        ),
        ('<!DOCTYPE TEI.2 SYSTEM "tei2.dtd"><TEI.2><text><p>&Auml;h &odd;.</p></text></TEI.2>', ""),
        (tei('<p><b xmlns="urn:other">Ja.</b></p>'), ""),
    ],
)
def test_anchors_are_in_the_namespace_of_the_file(original, anchor):
    files, _ = exported(edition(one := version("A", original), OTHER))
    assert f"<{anchor}anchor ".encode() in files["A.xml"]
    root = etree.fromstring(files["A.xml"], etree.XMLParser(resolve_entities=False))
    namespaces = {etree.QName(found).namespace for found in root.iter("{*}anchor")}
    assert namespaces == {etree.QName(root).namespace}
    assert imported(files).versions[0] == one


def test_a_cdata_section_is_cut_only_where_a_segment_ends_within_it():
    original = tei("<p><![CDATA[Sie kam <spät>. Es regnete.]]></p>")
    content = anchored(original)
    assert enclosed(content) == ["Siekam<spät>.", "Esregnete."]
    assert etree.canonicalize(without_anchors(content).decode()) == etree.canonicalize(original)
    assert anchored(content) == content


def test_an_entity_stays_a_reference_and_a_boundary_within_it_is_named():
    prolog = '<!DOCTYPE TEI [<!ENTITY f "<hi>F&#228;hre</hi>"><!ENTITY two "kam. Die &f;">]>'
    files, said = exported(edition(version("A", prolog + tei("<p>&f; ahoi. Ja.</p>")), OTHER))
    assert (body(files["A.xml"]), said) == ("<p>⟦&f; ahoi.⟧ ⟦Ja.⟧</p>", "")
    files, said = exported(edition(version("A", prolog + tei("<p>Er &two; ging.</p>")), OTHER))
    assert body(files["A.xml"]) == "<p>⟦Er &two;⟧ ⟦ging.⟧</p>"
    assert said.endswith("at the nearest place: 2.")


def test_no_anchor_stands_where_the_schema_forbids_it():
    files, said = exported(
        edition(version("A", tei("<p>Bei <idno>uns. Die</idno> kam.</p>")), OTHER)
    )
    assert body(files["A.xml"]) == "<p>⟦Bei <idno>uns. Die</idno>⟧ ⟦kam.⟧</p>"
    assert "where no anchor may stand" in said


def test_ids_of_the_editor_stay_and_so_does_an_anchor_that_the_file_points_at():
    original = tei(
        '<p xml:id="crossline-A-1">Sie kam.<anchor xml:id="crossline-A-1-end"/>'
        '<anchor xml:id="crossline-old-7"></anchor><ptr target="#crossline-A-1-end"/></p>'
    )
    content = anchored(original)
    assert re.findall('xml:id="crossline-([^"]*)', content.decode()) == [
        *("A-1", "A-1_", "A-1-end_", "A-1-end")
    ]
    assert anchored(content) == content


def test_an_anchor_that_the_editor_has_added_to_stays():
    mine = '<anchor xml:id="crossline-A-1" n="Anfang"/>'
    content = anchored(original := tei(f"<p>{mine}Sie kam.</p>").encode())
    assert without_anchors(content) == original
    assert anchored(content) == content


def test_the_anchors_in_a_passage_that_the_editor_copied_are_replaced_too():
    word = '<p>Die Fäh<anchor xml:id="crossline-A-7"/><lb/>re kam.</p>'
    plain = without_anchors(copied := tei(word * 2).encode())
    assert read(copied, "A.xml") == read(plain, "A.xml")
    assert anchored(copied) == anchored(plain)


def test_an_export_with_other_segments_leaves_none_of_the_old_anchors():
    original = tei("<p>Sie kam, weil es regnete. Er ging, obwohl es schneite.</p>")
    clauses = edition(version("C", original, "edu"), OTHER, level="edu")
    files, _ = exported(clauses)
    assert len(enclosed(files["C.xml"], "C")) == 4
    assert imported(files) == clauses
    assert anchored(files["C.xml"]) == anchored(original)


def test_witnesses_of_one_file_each_get_a_copy_that_has_the_anchors_of_all():
    original = tei(
        '<p>Sie <app><rdg wit="#a">kam. Es</rdg><rdg wit="#b">ging, und es</rdg></app> '
        "<subst><del>schneite</del><add>regnete</add></subst>.</p>",
        WITNESSES,
    )
    choices = {
        "A": {"witness": "a"},
        "B": {"witness": "b"},
        "C": {"witness": "b", "state": "first"},
    }
    three = edition(*(version(siglum, original, **own) for siglum, own in choices.items()))
    files, said = exported(three)
    assert (files["A.xml"], files["A.xml"], said) == (files["B.xml"], files["C.xml"], "")
    for one in three.versions:
        found = enclosed(files["A.xml"], one.siglum, **choices[one.siglum])
        assert found == list(map(letters, one.segment_texts()))
    assert imported(files) == three
    assert exported(imported(files))[0] == files


def test_a_chapter_gets_anchors_only_in_itself_and_its_notes():
    two = edition(version("A", CHAPTERS, chapter=2), OTHER)
    files, said = exported(two)
    assert (enclosed(files["A.xml"]), said) == (["Zwei", "Esregnete.", "Sieging.", "ImMai."], "")
    assert imported(files) == two


@pytest.mark.parametrize(
    "chosen", [{"chapter": 2}, {"first_page": "2", "last_page": "2"}, {"start": 32, "end": 62}]
)
@pytest.mark.parametrize("typo", ["kam", "kamm"])
def test_a_part_whose_text_occurs_twice_gets_its_anchors_where_it_was_chosen(chosen, typo):
    chapter = '<div><pb n="{}"/><head>Lied</head><p>Die Fähre kam ganz spät.</p></div>'.format
    one = version("A", tei(chapter(1) + chapter(2) + chapter(3)), **chosen)
    one = replace(corrected(one, "kam", typo), original=Original(one.original.files, chosen))
    files, _ = exported(edition(one, OTHER))
    middle = chapter(2).replace("Lied", "⟦Lied⟧").replace("Die", "⟦Die").replace("t.", "t.⟧")
    assert body(files["A.xml"]) == chapter(1) + middle + chapter(3)
    assert exported(imported(files))[0]["A.xml"] == files["A.xml"]


@pytest.mark.parametrize("is_packed", [False, True])
def test_a_version_of_several_files_comes_back_as_a_folder(is_packed):
    leaves = {
        "ms/Blatt 10.xml": "<surface><line>fahrt begann.</line></surface>",
        "ms/Blatt 9.xml": "<surface><line>Sie kam. Die Über-</line></surface>",
    }
    two = edition(version("A", {"ms.zip": zipped(leaves)} if is_packed else leaves), OTHER)
    files, _ = exported(two)
    assert set(files) == {"A/Blatt 9.xml", "A/Blatt 10.xml", "B.xml", "links.xml"}
    assert "<line>⟦Sie kam.⟧ ⟦Die Über-</line>" in bracketed(files["A/Blatt 9.xml"])
    assert b'to="A/Blatt%2010.xml#crossline-A-2-end"' in files["links.xml"]
    assert imported(files) == two
    assert exported(imported(files))[0] == files


def test_no_name_of_an_upload_leads_out_of_its_folder():
    leaf = "<surface><line>Sie kam.</line></surface>"
    names = ("../../a.xml", "/etc/b?.xml", "/etc/B*.xml", "c:\\d.xml")
    files, _ = exported(edition(version("A", dict.fromkeys(names, leaf)), OTHER))
    assert len({name.lower() for name in files}) == 6
    assert all(re.fullmatch(r"A(/\w[\w.]*)+", name) for name in files if name.startswith("A"))


def test_any_siglum_gives_a_file_and_ids_of_its_own():
    sigla = ("links", "1818", "H¹ <a>/b", "LINKS")
    four = edition(*(version(one, tei(f"<p>Fassung {n}.</p>")) for n, one in enumerate(sigla)))
    files, _ = exported(four)
    assert set(files) == {"links_.xml", "1818.xml", "H¹__a__b.xml", "LINKS__.xml", "links.xml"}
    assert all(etree.fromstring(content) is not None for content in files.values())
    assert imported(files) == four


def test_corrections_stay_out_of_the_file_and_the_anchors_still_fit():
    original = tei("<p>Dei Fähre kam spät.<note>Im Mräz.</note> Niemand stieg aus. Es regnete.</p>")
    fixed = corrected(corrected(version("A", original), "Dei", "Die"), "Mräz", "März")
    files, said = exported(edition(fixed, OTHER))
    assert files["A.xml"] == anchored(original)
    assert said.endswith("as after a correction, that is left out: A.")
    assert said.encode() in files["links.xml"]


def test_a_sentence_that_only_crossline_has_gets_two_anchors_with_nothing_between():
    stored = version("A", tei("<p>Sie kam spät. Er wartete am Ufer. Es regnete stark.</p>"))
    file = Original((("a.xml", tei("<p>Sie kam spät. Es regnete stark.</p>").encode()),))
    files, _ = exported(edition(replace(stored, original=file), OTHER))
    assert body(files["A.xml"]) == "<p>⟦Sie kam spät.⟧⟦⟧ ⟦Es regnete stark.⟧</p>"
    back = exchange.read(files.items())
    assert [(link.a, link.b) for link in back.editions[0].pairs[0].links] == [(0, 0), (1, 2)]
    assert "not in the file were left out with their links: 1" in str(back.notices[0])


def test_a_version_that_was_stored_without_its_notes_is_not_said_to_differ():
    now = version("A", CHAPTERS)
    text, segments = now.text[: now.notes_start].rstrip(), now.segments[: now.running_count]
    files, said = exported(edition(replace(now, text=text, segments=segments, notes=()), OTHER))
    assert (len(enclosed(files["A.xml"])), said) == (7, "")


def test_a_version_from_another_format_is_written_as_new_tei():
    mixed = edition(version("A", {"a.txt": "Die Fähre kam. Es regnete."}), OTHER)
    files, said = exported(mixed)
    assert said == "Not read from a TEI file of yours, and so written as new TEI: A."
    assert b'target="A.xml#A.2 B.xml#crossline-B-2"' in files["links.xml"]
    assert b'<s xml:id="A.2">Es regnete.</s>' in files["A.xml"]
    assert imported(files) == mixed
    decision = VariantDecision(spans=((0, (14, 14)), (1, (14, 18))), note="Später")
    assert exported(replace(mixed, variant_decisions=(decision,)))[0] == files


def test_without_any_tei_the_versions_are_named_and_another_format_is_advised():
    plain = version("A", {"a.txt": "Die Fähre kam."})
    with pytest.raises(InputError, match=r"no version \(A, B\) was read from one. Choose"):
        exported(edition(plain, replace(OTHER, original=None)))


def test_all_that_is_said_of_links_comes_back_from_the_zip():
    two = edition(version("A", CHAPTERS), OTHER)
    link = Link(a=7, b=0, origin="single", score=0.5, labels=("<x>",), note="Verschoben & neu")
    marks = (Mark(side="a", segment=1, state="no-counterpart", note="Gestrichen"),)
    two = replace(two, pairs=(replace(two.pairs[0], links=(link,), marks=marks, signature="s"),))
    back = exchange.read([("out.zip", exchange.write(two, "tei-sources").content)])
    assert (back.editions, back.format, back.notices) == ((two,), "tei-sources", ())


def test_links_follow_their_anchors_when_the_editor_goes_on_with_the_file():
    original = tei("<p>Sie kam.</p><p>Er ging.</p><p>Es regnete.</p>")
    files, _ = exported(edition(version("A", original), OTHER))
    first, _second, third = re.findall("<p><anchor.*?</p>", files["A.xml"].decode())
    files["A.xml"] = tei(f"{third}<p>Neu.</p>{first.replace('kam', 'kam spät')}").encode()
    back = imported(files)
    texts = back.versions[0].segment_texts()
    linked = {link.b: texts[link.a] for link in back.pairs[0].links}
    assert linked == {0: "Sie kam spät.", 2: "Es regnete."}


def test_an_import_names_the_file_that_is_missing_or_has_no_anchors():
    files, _ = exported(edition(version("A", CHAPTERS), OTHER))
    with pytest.raises(InputError, match=r"A\.xml: The file has none of the anchors"):
        imported(files | {"A.xml": CHAPTERS.encode()})
    del files["B.xml"]
    with pytest.raises(InputError, match=r"“B\.xml”, which is missing"):
        imported(files)


def test_the_whole_export_is_not_taken_for_one_version():
    files, _ = exported(edition(version("A", CHAPTERS), OTHER))
    for given in ({"out.zip": zipped(files)}, files, {"links.xml": files["links.xml"]}):
        with pytest.raises(InputError, match=r"links\.xml: This file holds the links of an export"):
            read_files(list(given.items()))
