import textwrap

import pytest

from tests.engine.reading.samples import (
    PROSE,
    docx,
    flat_odt,
    left_out,
    notes,
    odt,
    offers,
    pages,
    pieces,
    reading,
    run,
    text,
    zipped,
)

WORD_CHANGES = docx(
    f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Das ')}<w:del>{run('alte ', 'delText')}"
    f"</w:del><w:moveTo>{run('dicke ')}</w:moveTo></w:p><w:p>{run('Eis ')}<w:moveFrom>"
    f"{run('dicke ')}</w:moveFrom><w:ins>{run('taut')}</w:ins></w:p>"
)
WRITER_CHANGES = (
    '<text:tracked-changes><text:changed-region text:id="d"><text:deletion><office:change-info>'
    "<dc:creator>Lektorat</dc:creator></office:change-info><text:p>alte</text:p><text:p/>"
    '</text:deletion></text:changed-region><text:changed-region text:id="i"><text:insertion/>'
    '</text:changed-region></text:tracked-changes><text:p>Das <text:change text:change-id="d"/>'
    '<text:change-start text:change-id="i"/>dicke <text:change-end text:change-id="i"/>Eis</text:p>'
)
RTF_CHANGES = r"{\rtf1 Das {\deleted alte\par }{\revised dicke }Eis}"


@pytest.mark.parametrize(
    ("content", "final", "first"),
    [
        (WORD_CHANGES, "Das dicke Eis taut", "Das alte\n\nEis dicke"),
        (odt(WRITER_CHANGES), "Das dicke Eis", "Das alte\n\nEis"),
        (flat_odt(WRITER_CHANGES), "Das dicke Eis", "Das alte\n\nEis"),
        (RTF_CHANGES, "Das dicke Eis", "Das alte\n\nEis"),
    ],
    ids=["docx", "odt", "fodt", "rtf"],
)
def test_tracked_changes_give_two_states(content, final, first):
    assert (text(content), text(content, state="first")) == (final, first)
    assert offers(reading(content))["state"] == "final"


def test_word_keeps_headings_tables_and_notes_and_drops_the_rest():
    found = reading(
        docx(
            f'<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr>{run("Eins 3")}</w:p>'
            f'<w:p><w:pPr><w:pStyle w:val="Own"/></w:pPr>{run("Eins")}</w:p>'
            f"<w:p>{run('Ost')}<w:r><w:noBreakHyphen/></w:r>{run('Ufer')}{run('PAGE', 'instrText')}"
            '<w:r><w:footnoteReference w:id="2"/></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>geheim'
            f"</w:t></w:r></w:p><w:tbl><w:tr><w:tc><w:p>{run('Zelle')}</w:p></w:tc></w:tr></w:tbl>",
            footnotes=f'<w:footnote w:id="2"><w:p>{run("Bei Ebbe.")}</w:p></w:footnote>',
            header=f"<w:p>{run('Entwurf')}</w:p>",
            styles='<w:style w:styleId="Own"><w:basedOn w:val="H"/></w:style><w:style '
            'w:styleId="H"><w:name w:val="heading 2"/></w:style><w:style w:styleId="TOC1">'
            '<w:name w:val="toc 1"/></w:style>',
        )
    )
    assert found.text == "Eins\n\nOst-Ufer\n\nZelle"
    assert pieces(found, found.headings) == ["Eins"]
    assert notes(found) == [("Ost-Ufer", "Bei Ebbe.")]
    assert all(word in left_out(found) for word in ("Entwurf", "geheim", "Eins 3"))
    assert "state" not in offers(found)


def test_printed_lines_pasted_into_word_become_paragraphs_again():
    lines = [line for part in PROSE.split("\n\n") for line in [*textwrap.wrap(part, 45), ""]]
    assert text(docx("".join(f"<w:p>{run(line)}</w:p>" for line in lines))) == PROSE


def test_each_paragraph_in_word_can_be_a_segment():
    found = reading(docx(f"<w:p>{run('Ja. Nein')}</w:p><w:p>{run('doch')}</w:p>"), lines="segments")
    assert pieces(found, found.sentences) == ["Ja. Nein", "doch"]


def test_writer_keeps_notes_and_comments_beside_the_text():
    found = reading(
        odt(
            "<text:h>Eins</text:h><text:p>Eis<text:note><text:note-citation>1</text:note-citation>"
            "<text:note-body><text:p>Dünn.</text:p></text:note-body></text:note><text:s/>taut"
            "<office:annotation><dc:creator>L</dc:creator><text:p>Wann?</text:p>"
            "</office:annotation>.</text:p>"
        )
    )
    assert (found.text, found.headings) == ("Eins\n\nEis taut.", ((0, 4),))
    assert notes(found) == [("Eis", "Dünn."), ("taut", "Wann?")]


def test_rtf_decodes_every_way_of_writing_a_letter():
    found = reading(
        r"{\rtf1\ansi{\fonttbl{\f1\fcharset204 A;}}{\stylesheet{\s1 heading 1;}}{\*\generator X;}"
        r"{\header Entwurf\par}\pard\s1 Eins\par\pard F\'e4h\-re {\f1 \'e4\'e0} \u8222\'84so"
        r"\uc0\u8220  \u-10179\u-8704 {\pict\bin2 }}}{\footnote\chftn  Dort.} \{"
        r"{\field{\*\fldinst HYPERLINK x}{\fldrslt hier}}\}}"
    )
    assert found.text == "Eins\n\nFähre да „so“ 😀 {hier}"
    assert (found.headings, notes(found)) == (((0, 4),), [("😀", "Dort.")])


def test_a_web_page_gives_its_prose():
    found = reading(
        '<!doctype html><meta charset="iso-8859-1"><title>T</title><nav>Start</nav><h1>Eins</h1>'
        '<p>Die F&auml;h<span class="pagenum">[Pg 4]</span>re<sup><a href="#n">1</a></sup> – kam'
        '<script>x()</script><span style="display: none">geheim</span>.<br><br>Vers<br>Zeile'
        '<ol><li id="n"><a href="#r">&uarr;</a> Spät.</ol></body></html><p>Schluss'.encode("cp1252")
    )
    assert found.text == "Eins\n\nDie Fähre – kam.\n\nVers\nZeile\n\nSchluss"
    assert (notes(found), pages(found)) == ([("Fähre", "Spät.")], [("4", "re")])


def test_a_link_to_a_chapter_does_not_make_it_a_note():
    assert text('<p><a href="#k">1</a></p><p id="k">Es taut.</p>') == "1\n\nEs taut."


def test_markdown_loses_its_markup_and_no_word():
    found = reading(
        "---\ntitle: Fähre\n---\n# Eins {#a}\n\n3. März: *Eis* am [Ufer](u.html).[^1]\n\n"
        "Dann:\n\n    Es <taute> nicht.<!-- prüfen -->\n\n[^1]: Dünn.\n",
        "notes.txt",
    )
    assert found.text == "Eins\n\n3. März: Eis am Ufer.\n\nDann:\n\nEs <taute> nicht."
    assert (found.format, found.title, notes(found)) == ("markdown", "Fähre", [("Ufer.", "Dünn.")])


def test_a_line_block_in_markdown_is_verse():
    assert text("# Eins\n\n| Das Eis\n| taut.") == "Eins\n\nDas Eis\ntaut."


def test_the_format_can_be_chosen():
    assert text("# Eins\n\n**Eis**", format="text") == "# Eins\n\n**Eis**"


def test_an_ebook_is_read_in_the_order_of_its_spine():
    book = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
        "b/p.opf": '<package><item id="x" href="x.html"/><item id="y" href="y%20.html"/>'
        '<itemref idref="y"/><itemref idref="x"/></package>',
        "b/x.html": "<html><head><title/></head><body><p>Zwei.</p></body></html>",
        "b/y .html": "<p>Eins.</p>",
    }
    assert text(zipped(book)) == "Eins.\n\nZwei."


def test_rs3_segments_are_edus_in_the_order_of_the_file():
    found = reading(
        '<rst><body><segment id="9">Eis & Schnee ,</segment><segment id="1">weil es warm ist .'
        '</segment><group id="3"/></body></rst>'
    )
    assert pieces(found, found.edus) == ["Eis & Schnee ,", "weil es warm ist ."]


@pytest.mark.parametrize("label", ["BeginSeg=Yes", "Seg=B-seg"])
def test_disrpt_gives_sentences_and_edus(label):
    rows = [("1", "Geh", label), ("2-3", "zum", "_"), ("2", "zu", label), ("3", "dem", "_")]
    rows += [("4", "Eis", "SpaceAfter=No"), ("5", "!", "_"), None, ("1", "Ja", label)]
    lines = ["\t".join([*row[:2], *"_" * 7, row[2]]) if row else "" for row in rows]
    found = reading("# sent_id = 1\n" + "\n".join(lines))
    assert pieces(found, found.sentences) == ["Geh zum Eis!", "Ja"]
    assert pieces(found, found.edus) == ["Geh", "zum Eis!", "Ja"]
