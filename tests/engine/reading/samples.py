"""Small files of every format, built from a few lines of markup."""

import zipfile
from io import BytesIO

from alignment.reading import ReadingOptions, read

PROSE = (
    "Im März fuhr die Fähre zum ersten Mal wieder über den Fluss, obwohl das Eis noch in großen "
    "Schollen trieb. Der Fährmann – ein schweigsamer Mensch – zählte die Gäste zweimal.\n\n"
    "„Wer übersetzen will, zahlt vorher“, rief er. Niemand widersprach ihm, denn am Ost-Ufer "
    "warteten schon die Händler mit ihren Obst- und Gemüsekörben auf die nächste Überfahrt."
)
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def reading(content, name="sample", **options):
    content = content.encode() if isinstance(content, str) else content
    return read(content, name, ReadingOptions(**options))


def text(content, **options):
    return reading(content, **options).text


def pieces(found, spans):
    return [found.text[start:end] for start, end in spans]


def notes(found):
    """Each note with the word that it follows."""
    return [(found.text[: note.offset].split()[-1], note.text) for note in found.notes]


def marked(found, *kinds):
    """The words of each span, of a reading or of a note, with its value or else its kind."""
    return [
        (found.text[one.start : one.end], one.value or one.kind)
        for one in found.markup
        if one.kind in kinds or not kinds
    ]


def signed(found):
    return [(note.kind, note.label, note.text) for note in found.notes]


def pages(found):
    """Each page number with the first word on the page."""
    return [(page.text, found.text[page.offset :].split()[0]) for page in found.pages]


def offers(found):
    return {offer.option: offer.taken for offer in found.offers}


def left_out(found):
    return " ".join(map(str, found.left_out))


def zipped(files):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tei(body, header=""):
    return (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Die '
        f"Fähre</title></titleStmt><sourceDesc><p>Erfunden.</p>{header}</sourceDesc></fileDesc>"
        f"</teiHeader><text><body>{body}</body></text></TEI>"
    )


def run(words, tag="t", look=""):
    look = look and f"<w:rPr>{look}</w:rPr>"
    return f'<w:r>{look}<w:{tag} xml:space="preserve">{words}</w:{tag}></w:r>'


def docx(body, **parts):
    relations = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
    return zipped(
        {
            "word/document.xml": f"<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{relations}</Relationships>",
            **{
                f"word/{name}.xml": f"<w:{name} {W}>{xml}</w:{name}>" for name, xml in parts.items()
            },
        }
    )


def flat_odt(body, root="document", styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "table", "draw", "dc", "style", "fo")
    )
    return (
        f"<office:{root} {spaces}>{styles}<office:body><office:text>{body}</office:text>"
        f"</office:body></office:{root}>"
    )


def odt(body):
    content = flat_odt(body, "document-content")
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def epub(*spine, **others):
    """The bodies of 1.xhtml, 2.xhtml etc., and of pages outside the spine. All share `css`."""
    sheet = others.pop("css", "")
    bodies = {str(number): body for number, body in enumerate(spine, 1)} | others
    items = "".join(
        f'<item id="{name}" href="text/{name}.xhtml" media-type="application/xhtml+xml"/>'
        for name in bodies
    )
    order = "".join(f'<itemref idref="{name}"/>' for name in list(bodies)[: len(spine)])
    head = '<head><title/><link rel="stylesheet" href="../book.css"/></head>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
            "b/p.opf": f"<package>{items}{order}</package>",
            "b/book.css": sheet,
            **{
                f"b/text/{name}.xhtml": f"<html>{head}<body>{body}</body></html>"
                for name, body in bodies.items()
            },
        }
    )


def page_xml(*regions, order=""):
    """A region is its type, then its lines."""
    written = ""
    for number, (kind, *lines) in enumerate(regions):
        written += f'<TextRegion id="r{number}" type="{kind}">'
        for line in lines:
            words = "".join(f"<Word>{_equivalent(word)}</Word>" for word in line.split())
            written += f"<TextLine>{words}{_equivalent(line)}</TextLine>"
        written += _equivalent("\n".join(lines)) + "</TextRegion>"
    return f'<PcGts xmlns="urn:page"><Page>{order}{written}</Page></PcGts>'.encode()


def _equivalent(words):
    return f"<TextEquiv><Unicode>{words}</Unicode></TextEquiv>"


def alto(*lines):
    """`|` ends a line with ALTO's own element for the hyphen."""
    written = ""
    for line in lines:
        strings = "<SP/>".join(f'<String CONTENT="{word}"/>' for word in line.strip("|").split())
        written += f"<TextLine>{strings}{'<HYP/>' * line.endswith('|')}</TextLine>"
    return f"<alto><Layout><Page><TextBlock>{written}</TextBlock></Page></Layout></alto>".encode()


def pdf(*sheets, password=None, form=""):
    """A sheet is a list of (x, y, size, words), or of drawing instructions.

    Font /F is Helvetica. In /U a code is a code point and half an em wide, but U+E000 is the
    ligature lam-alef. /V is the same in vertical writing. /I and /B are Helvetica's italic and
    bold. `form` is drawn by `/Form Do`.
    """
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, read_object

    writer = PdfWriter()

    def parsed(source):
        return read_object(BytesIO(source.encode()), writer)

    def stream(content, entries="<<>>"):
        made = DecodedStreamObject()
        made.set_data(content.encode("cp1252"))
        made.update(parsed(entries))
        return f"{writer._add_object(made.flate_encode()).idnum} 0 R"

    letters = stream("1 beginbfchar\n<E000> <06440627>\nendbfchar")
    wide = f"/Subtype/Type0/ToUnicode {letters}/DescendantFonts[<</DW 500>>]"
    shape = stream(form, "<</Subtype/Form/Matrix[1 0 0 1 0 -12]>>")
    picture = stream("", "<</Subtype/Image>>")
    resources = parsed(
        "<</Font<</F<</Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
        "/I<</Subtype/Type1/BaseFont/Helvetica-Oblique/Encoding/WinAnsiEncoding>>"
        "/B<</Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>"
        f"/U<<{wide}/Encoding/Identity-H>>/V<<{wide}/Encoding/Identity-V>>>>"
        f"/XObject<</Form {shape}/Picture {picture}>>/Properties<</Named<</ActualText(st)>>>>>>"
    )
    for sheet in sheets:
        drawn = (
            row if isinstance(row, str) else "BT /F {2} Tf {0} {1} Td ({3}) Tj ET".format(*row)
            for row in sheet
        )
        page = writer.add_blank_page(420, 595)
        page.update(parsed(f"<</Contents {stream(chr(10).join(drawn))}>>"))
        page[parsed("/Resources ")] = DictionaryObject(resources)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    buffer = BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def one_of_each():
    first, second = PROSE.split("\n\n")
    changed = f"<w:del>{run('alt', 'delText')}</w:del><w:ins>{run(second)}</w:ins>"
    return {
        "text": PROSE.encode("cp1252"),
        "markdown": f"---\ntitle: T\n---\n# A\n\n*{first}*[^1]\n\n> {second}\n\n[^1]: N".encode(),
        "html": f'<html><h1>A</h1><p>{first}<a href="#fn">1</a><p id="fn">N<pre>{second}'.encode(),
        "tei": tei(
            f'<div><head>Eins</head><pb n="1"/><p>{first}<note>N</note><delSpan spanTo="#e"/>x'
            '<anchor xml:id="e"/><app><lem>Ab-<lb/>fahrt</lem><rdg wit="b"><del>y</del></rdg></app>'
            f"</p><sp><l>{second}<choice><sic>a</sic><corr>b</corr></choice></l></sp></div>"
        ).encode(),
        "docx": docx(f"<w:p>{run(first)}</w:p><w:p>{changed}</w:p>"),
        "odt": odt(f"<text:h>Eins</text:h><text:p>{first}<text:s/>{second}</text:p>"),
        "epub": epub(
            f'<p>{first}[<a href="2.xhtml#n" id="r">1</a>]<b class="lnum">5</b><i class="h">x</i>',
            '<h1>Noten</h1><p id="n"><a href="1.xhtml#r">1</a> <math><mi>N</mi></math></p>',
            css="@media print { .h { float: left } } .h { display: none }",
        ),
        "rtf": rb"{\rtf1\ansi{\fonttbl{\f0 A;}}F\'e4hre{\footnote N}\par \u8222?Wer{\deleted x}}",
        "pdf": pdf([(40, 500 - 14 * n, 10, first[n * 60 : n * 60 + 60]) for n in range(3)]),
        "page": page_xml(("page-number", "7"), ("paragraph", first, second)),
        "alto": alto("7", first + "|", second),
        "rs3": f"<rst><body><segment>{first}</segment></body></rst>".encode(),
        "disrpt": ("1\tJa" + "\t_" * 7 + "\tBeginSeg=Yes\n2\t!" + "\t_" * 8 + "\n").encode(),
    }
