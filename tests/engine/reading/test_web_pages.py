import pytest

from tests.engine.reading.samples import epub, left_out, notes, pages, reading, text

MARKS_AND_NOTES = {
    "EPUB 3": (
        '<a epub:type="noteref" href="{there}#n">1</a>',
        '<section epub:type="endnotes"><h2>Noten</h2><ol><li id="n"><p>Dünn. '
        '<a epub:type="backlink" href="{here}#r">zum Text</a></p></li></ol></section>',
    ),
    "ARIA": (
        '<a role="doc-noteref" href="{there}#n">[Anm. 1]</a>',
        '<aside role="doc-footnote" id="n">Dünn.</aside>',
    ),
    "calibre": (
        '<a class="calibre3" id="r" href="{there}#filepos9">1</a>',
        '<h1>Noten</h1><p id="filepos9"><a href="{here}#r">1</a>. Dünn.</p>',
    ),
    "calibre from Word": (
        '<sup><a id="back_note_1" href="{there}#note_1" class="noteref">1</a></sup>',
        '<dl id="note_1" class="footnote"><dt>[<a href="{here}#back_note_1">←1</a>]</dt>'
        "<dd><p>Dünn.</p></dd></dl>",
    ),
    "InDesign": (
        '<span><span id="b"><a class="_idFootnoteLink" href="{there}#f-0">1</a></span></span>',
        '<div class="_idFootnotes"><div id="f-0" class="_idFootnote"><p>'
        '<a class="_idFootnoteAnchor" href="{here}#b">1</a> Dünn.</p></div></div>',
    ),
    "Word": (
        '<a href="{there}#_ftn1" name="_ftnref1"><span><span>[1]</span></span></a>',
        '<div id="ftn1"><p><a href="{here}#_ftnref1" name="_ftn1">[1]</a> Dünn.</p></div>',
    ),
    "Gutenberg": (
        '<a id="FNanchor_1"/><a href="{there}#Footnote_1" class="fnanchor">[A]</a>',
        '<div class="footnotes"><h3>FOOTNOTES:</h3><div class="footnote"><p><a id="Footnote_1"/>'
        '<a href="{here}#FNanchor_1"><span>[A]</span></a> Dünn.</p></div></div>',
    ),
    "an anchor before the note": (
        '<a href="{there}#linknote-1">1</a>',
        '<p><a id="linknote-1"/></p><p>Dünn.</p>',
    ),
    "an anchor between paragraphs": (
        '<a href="{there}#n"><sup>iv</sup></a>',
        '<a id="n"/><p>Dünn.',
    ),
    "a table": (
        '<sup>(<a href="{there}#n">a</a>)</sup>',
        '<table><tr><td><a id="n" href="{here}#r">a</a></td><td>Dünn.</td></tr></table>',
    ),
    "brackets outside": ('[<a href="{there}#fn1">1</a>]', '<p id="fn1">Dünn.</p>'),
    "a raised digit": ('<a href="{there}#n">¹</a>', '<p id="n" class="note">Dünn.</p>'),
    "a picture": ('<a epub:type="noteref" href="{there}#n"><img/></a>', '<p id="n">Dünn.</p>'),
    "an encoded name": ('<sup><a href="{there}#%C3%A4">*</a></sup>', '<p id="ä">Dünn.</p>'),
    "a wrapper that is called a note": (
        '<sup class="footnote">[<a href="{there}#_footnotedef_1">1</a>]</sup>',
        '<div class="footnote" id="_footnotedef_1"><a href="{here}#r">1</a>. Dünn.</div>',
    ),
}


@pytest.mark.parametrize("layout", ["page", "one file", "two files", "outside the spine"])
@pytest.mark.parametrize("maker", MARKS_AND_NOTES)
def test_a_note_goes_to_its_mark_wherever_it_stands(maker, layout):
    there = {"page": "", "one file": "1.xhtml", "two files": "../text/2.xhtml"}.get(
        layout, "n.xhtml"
    )
    mark, note = (
        part.format(there=there, here=there and "1.xhtml") for part in MARKS_AND_NOTES[maker]
    )
    body = f"<p>Das Eis{mark} taut.</p>"
    content = {
        "page": f"<html>{body}{note}",
        "one file": epub(body + note),
        "two files": epub(body, note),
        "outside the spine": epub(body, n=note),
    }[layout]
    found = reading(content)
    assert (found.text, notes(found)) == ("Das Eis taut.", [("Eis", "Dünn.")])


def mark(number, page=""):
    return f'<a class="noteref" href="{page}#n{number}">{number}</a>'


@pytest.mark.parametrize(
    ("content", "running", "beside"),
    [
        (f'<p>Eis{mark(1)} und Eis{mark(1)}</p><p id="n1">A</p>', "Eis und Eis", ["A"]),
        (f'<p>Eis<sup>{mark(1)}, {mark(2)}</sup>.<p id="n1">A<p id="n2">B', "Eis.", ["A", "B"]),
        (f'<p>Eis{mark(1)}<sup>,</sup>{mark(2)}.<p id="n1">A<p id="n2">B', "Eis.", ["A", "B"]),
        (f'<p>Eis{mark(1)}{mark(2)}<p id="n1">A<p>B<p id="n2">C', "Eis", ["A\n\nB", "C"]),
        (f'<p>Eis{mark(1)}<p id="n1">A<p>Tau{mark(2)}<p id="n2">B', "Eis\n\nTau", ["A", "B"]),
        (f'<p>Eis{mark(1)}<p id="n1">A{mark(2)}<p id="n2">B', "Eis", ["A [B]"]),
        (
            f'<p>Eis{mark(1)}{mark(2)}<p id="n1">Wie <a href="#n2">2</a>.<p id="n2">B',
            "Eis",
            ["Wie 2.", "B"],
        ),
        (f'<p>Eis<span hidden>{mark(1)}</span></p><p id="n1">A</p>', "Eis", ["A"]),
        (
            f'<p>Eis{mark(1)} wie Anm. <a href="#fn1">1</a><p id="n1"><a id="fn1"></a>A',
            "Eis wie Anm. 1",
            ["A"],
        ),
        (f'<p>Eis{mark(1)}<p id="n1">Auf S. <a href="#s">23</a>.', "Eis", ["Auf S. 23."]),
        ('<p>Es taut <a href="#note1">so</a> sehr<p id="note1">A', "Es taut so sehr", ["A"]),
        ('<style>.endnote{display:none}</style><p>Eis<i class="endnote">A</i>', "Eis", ["A"]),
        ('<p>9 m<sup>2</sup><div class="note"><p>2 Boote', "9 m2\n\n2 Boote", []),
        ('<p>Louis<sup>th</sup><div class="note"><p>the end', "Louisth\n\nthe end", []),
        ("<p>Eis. <sup>2</sup>Tau.<hr><p><sup>2</sup>Nun", "Eis. 2Tau.\n\n2Nun", []),
        (f'<pre>Eis{mark(1)} taut.</pre><p id="n1">A</p>', "Eis taut.", ["A"]),
        ('<p><a role="doc-noteref" href="#n">Das Eis</a> taut<p id="n">A', "Das Eis taut", ["A"]),
        (f'<p>Eis{mark(1)}<span class="footnote" id="n1">Dünn</span> taut', "Eis taut", ["Dünn"]),
        ("<p>Eis<sup>1</sup> m<sup>2</sup><hr><p><sup>1</sup> A", "Eis m2", ["A"]),
        ('<p>Eis<sup>*</sup></p><div class="notes"><p>* A</p></div>', "Eis", ["A"]),
        (f'<p>Eis{mark(1)}<h2>Noten</h2><p>Vorab<p id="n1">A', "Eis\n\nNoten\n\nVorab", ["A"]),
        (f'<h2>Eis{mark(1)}</h2><p id="n1">A</p><h2>Tau</h2>', "Eis\n\nTau", ["A"]),
        (epub('<aside id="n1">A</aside>', f"<p>Eis{mark(1, '1.xhtml')}"), "Eis", ["A"]),
        (epub('<p>Eis<a epub:type="noteref" href="2.xhtml">1</a>', "<p>Dünn"), "Eis", ["Dünn"]),
        (
            epub(*(f'<p>Eis{mark(1)}<p id="n1">{n}{n}{n}' for n in "AB")),
            "Eis\n\nEis",
            ["AAA", "BBB"],
        ),
        (
            epub(
                '<p>Eis <a class="s" href="2.xhtml#n">1</a>.',
                '<p id="n">Dünn',
                css=".s { vertical-align: super }",
            ),
            "Eis.",
            ["Dünn"],
        ),
    ],
)
def test_notes_and_text_are_kept_apart_and_nothing_is_lost(content, running, beside):
    found = reading(content)
    assert (found.text, [note.text for note in found.notes]) == (running, beside)


def test_a_mark_without_a_note_is_reported():
    found = reading(f"<p>Das Eis{mark(7, 'anhang.html')} taut.</p>")
    assert found.text == "Das Eis taut."
    assert "marks without a note: 1, such as “7”" in left_out(found)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ('<p><a id="t" href="2.xhtml#k">1</a></p>', '<p id="k"><a href="1.xhtml#t">1</a> Es taut.'),
        ('<p>Siehe Seite <a href="2.xhtml#p3">3</a></p>', '<p><a id="p3"/>Es taut.</p>'),
        ('<p>Siehe <a href="2.xhtml#p3">[3]</a></p>', '<p><a id="p3"/>Es taut.</p>'),
        ('<p>Kapitel <a href="2.xhtml">II</a></p>', "<p>Es taut.</p>"),
        ('<p>Kapitel <a href="2.xhtml#k">2</a></p>', '<div id="k"><h2>2</h2>Es taut.</div>'),
        ('<p>Kapitel <a id="t" href="2.xhtml#k">I</a>', '<p id="k"><a href="1.xhtml#t">Es taut.'),
        (
            '<p id="a">Siehe <a href="2.xhtml#b">9</a>',
            '<p id="b">Wie § <a href="1.xhtml#a">3</a>. Es taut.',
        ),
        ("<p><sup>1</sup>Am Anfang <sup>2</sup>war Eis.</p>", "<p><sup>2</sup>Es taut.</p>"),
    ],
)
def test_other_links_take_nothing_out_of_the_text(first, second):
    found = reading(epub(first, second))
    assert found.text.endswith("Es taut.") and not found.notes and not found.left_out


@pytest.mark.parametrize(
    "number",
    [
        *(f'<span class="{name}">5</span>' for name in ("lnum", "lineNumber", "ws-poem-versenum")),
        '<span class="wst-pline"><b>5</b></span>',
        '<span style="float: right">5</span>',
        '<small style="position:absolute; left:1em">[5]</small>',
        '<span class="rand">5</span>',
    ],
)
def test_a_line_number_is_left_out_and_reported(number):
    found = reading(
        f"<style>.rand {{ float: left }}</style><p>Das Eis,{number}<br>{number}es taut."
    )
    assert found.text == "Das Eis,\nes taut."
    assert "line numbers, catchwords: 2" in left_out(found)


@pytest.mark.parametrize(
    "line", ["Eis<i>{}</i><br>", "<div><b>{}</b> Eis</div>", "<tr><td>Eis</td><td>{}</td></tr>"]
)
def test_numbers_that_count_the_lines_need_no_name(line):
    poem = "".join(line.format("" if n % 5 else n) for n in range(1, 12))
    assert text(f"<html>{poem}").split() == ["Eis"] * 11


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p><b>5</b> Boote<br><b>10</b> Kisten", "5 Boote\n10 Kisten"),
        ('<p><span style="float:left">1</span>914 taute es.', "1914 taute es."),
        ('<p><span style="float:right">1650</span> Es taute.', "1650 Es taute."),
        (
            "".join(f'<p><span style="float:left">{n}.</span> Eis' for n in (1, 2, 3)),
            "1. Eis\n\n2. Eis\n\n3. Eis",
        ),
        (
            "".join(f'<p>Eis <span style="float:right">{n}</span>' for n in (20, 75)),
            "Eis 20\n\nEis 75",
        ),
        ('<p><span class="page-break">Es taut</span> nun', "Es taut nun"),
        ('<p class="no-page-break">12</p><p class="with-page-number">Eis', "12\n\nEis"),
        ('<style>.H {display: none}</style><p>Das Eis<i class="h">!</i>', "Das Eis!"),
        (
            '<style>@media print {a:after {content: "}"} .a {display: none}}</style>'
            '<p>Das Eis<i class="a">!</i>',
            "Das Eis!",
        ),
        ('<h2><span class="no">5</span></h2><p>Eis', "5\n\nEis"),
        ('<p>Im Jahr <span class="underline">1914</span>', "Im Jahr 1914"),
        ('<p><span style="visibility:hidden">___</span>Das Eis', "Das Eis"),
        ('<style>p .a, .b {display: none}</style><p>Das Eis<i class="b">x</i>', "Das Eis"),
        (
            '<style>@media print {.a {display: none}}</style><p>Das Eis<i class="a">!</i>',
            "Das Eis!",
        ),
        (
            '<style>.a{display:none} .a.b{display:inline}</style><p>Das Eis<i class="a b">!</i>',
            "Das Eis!",
        ),
        ('<style>.a {display: none}</style><p>Ja<p class="a">Das Eis', "Ja\n\nDas Eis"),
        ('<p>Eis<p class="page-break">Ende<div class="page-break"></div>gut', "Eis\n\nEnde\n\ngut"),
        ('<p>Zeuge <font face="Symbol">a</font> und b', "Zeuge α und b"),
        ("<p>Zeuge <span style='font-family:\"Symbol\"'><i>b</i></span>", "Zeuge β"),
    ],
)
def test_a_page_is_read_as_it_is_shown(markup, expected):
    assert text(f"<html>{markup}") == expected


@pytest.mark.parametrize(
    "tag",
    [
        *("a", "span", "div", "sup", "aside", "nav", "svg", "select", "script", "textarea"),
        *("noscript", "noframes", "iframe", "object", "template", "video", "button", "style"),
    ],
)
def test_a_self_closed_tag_holds_nothing(tag):
    assert text(epub(f'<p>Eins.</p><{tag} hidden="hidden"/><p>Zwei.</p>')) == "Eins.\n\nZwei."


def test_a_broken_page_outside_the_spine_does_not_stop_the_book():
    assert text(epub("<p>Eis</p>", rest="<div>" * 300)) == "Eis"


def test_character_data_in_an_ebook_is_text():
    assert text(epub("<p>Eis <![CDATA[& <Schnee>]]></p>")) == "Eis & <Schnee>"


@pytest.mark.parametrize(
    "page",
    [
        '<span epub:type="pagebreak" title="36"/>',
        '<span class="pagenum" id="36" title="Page:X/40"/>',
        '<span role="doc-pagebreak" aria-label="Page 36"/>',
        '<span class="x-ebookmaker-pageno" title="{36}"/>',
        '<span class="PageNumber">[<b><a href="/wiki/Seite:X">36</a></b>]</span>',
        '<span class="ws-pagenum" data-page-number="36" title="Page:X/40">&#8203;</span>',
    ],
)
def test_a_page_number_is_kept_beside_the_text(page):
    found = reading(epub(f"<p>Das {page}Eis</p>"))
    assert (found.text, pages(found)) == ("Das Eis", [("36", "Eis")])


def test_a_short_poem_on_wikisource_loses_all_that_surrounds_it():
    long = "Viele Worte. " * 20
    found = reading(
        f'<html><main><header><h1 id="firstHeading">Tauwetter</h1><div>Sprachen</div></header>'
        f'<div>{long}</div><div id="mw-content-text"><div class="mw-parser-output">'
        f'<div class="ws-noexport">{long * 9}</div><p>Das Eis<sup class="reference">'
        '<a href="https://wiki.example/Tau#cite_note-1">[1]</a></sup> taut.</p><h2>Anmerkungen</h2>'
        '<ol class="references"><li id="cite_note-1"><span class="mw-cite-backlink">↑ '
        '<a href="#cite_ref-1">1,0</a></span> Dünn.</li></ol><div class="licenseContainer">Frei'
        '</div></div><div class="printfooter">Abgerufen</div></div><div>Kategorien</div></main>'
    )
    assert (found.text, notes(found)) == ("Tauwetter\n\nDas Eis taut.", [("Eis", "Dünn.")])
