import pytest

from alignment import exchange
from alignment.edition import Edition, Link, Pair, Version
from alignment.messages import InputError
from alignment.segmenting import segment_reading
from tests.engine.reading.samples import left_out, notes, offers, pages, pieces, reading, tei, text

WITNESSES = (
    '<listWit><witness xml:id="a">Druck</witness><listWit xml:id="radio">'
    '<witness xml:id="b">Sendung</witness><witness xml:id="c"/></listWit></listWit>'
)


def witness(body, siglum=None):
    return text(tei(body, WITNESSES), witness=siglum)


def test_a_word_is_joined_across_catchword_note_page_and_running_head():
    found = reading(
        tei(
            '<pb n="1"/><p><hi>D</hi>ie Über-<lb/><fw type="catch">fahrt</fw><lb/>'
            '<note place="foot">Im Früh-<lb/>jahr.</note>\n<pb n="2"/>\n<fw>Die Fähre</fw><lb/>'
            "fahrt <note>Kurz.</note>, sagte er.</p>"
        )
    )
    assert found.text == "Die Überfahrt, sagte er."
    assert [note.text for note in found.notes] == ["Im Frühjahr.", "Kurz."]
    assert pages(found) == [("1", "Die"), ("2", "fahrt,")]
    assert found.title == "Die Fähre"
    assert "catchwords: 2" in left_out(found)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('Über\n  <lb break="no"/>fahrt', "Überfahrt"),
        ('Ost-<lb break="no"/>Ufer', "Ost-Ufer"),
        ("Über-<pb/>fahrt am U<pb/>fer", "Überfahrt am Ufer"),
        ("<hi>Über-</hi><lb/><hi>fahrt</hi>", "Überfahrt"),
        ('fer<g ref="char:EOLhyphen"/>ry', "ferry"),
        ("<index><term>Eis</term></index>Eis<metamark>^</metamark>", "Eis"),
        ("<orig>Fehre</orig> <supplied>und</supplied> <surplus>und</surplus> Eis", "Fehre und Eis"),
        ("<w>Das</w><w>Eis</w>\n<pc>,</pc><w>ja</w>", "Das Eis, ja"),
        ("Das <figure><head>Bild</head></figure> Eis<gap/>", "Das Eis"),
        ('</p><p next="#y">Das</p><pb/><p prev="#x">Eis', "Das Eis"),
        ('Das<lb/></p><p part="I">Eis</p><fw>7</fw><p part="F">taut', "Das\n\nEis taut"),
        ("F&auml;hre &amp; Eis", "Fähre & Eis"),
    ],
)
def test_markup_leaves_only_the_running_text(markup, expected):
    assert text(tei(f"<p>{markup}</p>")) == expected


@pytest.mark.parametrize(
    ("choice", "expected"),
    [(None, "Eis u. Thau"), ("original", "Eiz u. Thau"), ("edited", "Eis und Tau")],
)
def test_one_child_of_choice_is_read(choice, expected):
    body = (
        "<p><choice>\n<sic>Eiz</sic> <corr>Eis</corr></choice> <choice><abbr>u.</abbr><expan>und"
        "</expan><expan>unter</expan></choice> <choice><reg>Tau</reg><orig>Thau</orig></choice></p>"
    )
    assert text(tei(body), choice=choice) == expected


def test_a_manuscript_has_a_first_and_a_final_state():
    page = (
        '<surface xmlns="http://www.tei-c.org/ns/1.0"><zone type="pagination"><line>5</line></zone>'
        "<zone><line>The bo<mod>\n <del>ot</del>\n <add>at</add>\n</mod> drift</line>"
        '<line>ed <delSpan spanTo="#end"/>far and</line><line>wide<anchor xml:id="end"/>'
        '<anchor xml:id="here"/> <restore><del>away</del></restore> <del>now</del>.</line></zone>'
        '<zone type="left_margin" corresp="#here"><line><add>slowly</add></line></zone></surface>'
    )
    assert text(page) == "The boat drifted slowly away."
    assert text(page, state="first") == "The boot drifted far and wide away now."
    assert offers(reading(page))["state"] == "final"
    assert pages(reading(page)) == [("5", "The")]


def test_each_witness_is_a_version():
    body = (
        '<p>Die <app><lem>alte <app><lem>Fähre</lem><rdg wit="#c">Barke</rdg></app></lem>'
        '<rdg wit="#a">Brücke</rdg><note>Unsicher.</note></app> <app><lem>dort</lem><rdgGrp '
        'wit="#radio"><rdg/></rdgGrp></app>.</p>'
    )
    assert [witness(body, siglum) for siglum in (None, "a", "#b", "C")] == [
        "Die alte Fähre dort.",
        "Die Brücke dort.",
        "Die alte Fähre.",
        "Die alte Barke.",
    ]
    found = reading(tei(body, WITNESSES))
    assert (found.witnesses, found.witness_names) == (("a", "b", "c"), ("Druck", "Sendung", ""))
    assert notes(found) == [("Fähre", "Unsicher.")]


def test_an_apparatus_without_lemmas_reads_as_its_first_witness():
    body = '<p>Es <app><rdg wit="#b">taut</rdg><rdg wit="#a">friert</rdg></app>.</p>'
    assert (witness(body), witness(body, "c")) == ("Es friert.", "Es.")
    assert offers(reading(tei(body, WITNESSES)))["witness"] == "a"


def test_a_fragment_has_only_what_survives():
    def marker(name):
        return f'<app><lem/><rdg wit="#b"><{name}/></rdg></app>'

    body = f"<p>Eins {marker('witStart')}zwei {marker('lacunaStart')}drei</p>"
    body += f"<p>vier {marker('lacunaEnd')}fünf {marker('witEnd')}sechs</p>"
    assert witness(body, "b") == "zwei\n\nfünf"
    assert witness(body, "a") == "Eins zwei drei\n\nvier fünf sechs"


def test_an_apparatus_that_points_into_the_text_is_applied():
    body = (
        '<p>Die <anchor xml:id="x"/>alte<anchor xml:id="y"/> <seg xml:id="z">Fähre</seg> sank.</p>'
        '<listApp><app from="#x" to="#y"><lem>alte</lem><rdg wit="#a">neue</rdg></app>'
        '<app from="#z"><rdg wit="#a">Barke</rdg></app></listApp>'
    )
    assert (witness(body, "a"), witness(body, "b")) == (
        "Die neue Barke sank.",
        "Die alte Fähre sank.",
    )


def test_each_witness_has_its_own_page_numbers():
    body = '<p><pb edRef="#a" n="3"/>Es <pb edRef="#b" n="9"/><app><lem>taut</lem></app></p>'
    assert pages(reading(tei(body, WITNESSES), witness="b")) == [("9", "taut")]


@pytest.mark.parametrize("content", [tei("<p><app><lem>Eis</lem></app></p>", WITNESSES), "Eis."])
def test_an_unknown_witness_is_refused(content):
    with pytest.raises(InputError, match="no witness “z”"):
        reading(content, witness="z")


def test_notes_kept_elsewhere_come_to_their_place():
    found = reading(
        tei(
            '<p>Eis<ref target="#n1">1</ref> und Tau<note xml:id="n2">Zwei</note>.</p><div>'
            '<note xml:id="n1">Eins.</note><note prev="#n2">Teile.</note></div>'
        )
    )
    assert found.text == "Eis und Tau."
    assert notes(found) == [("Eis", "Eins."), ("Tau", "Zwei Teile.")]


def test_speech_runs_across_lines_and_begins_with_speaker_and_stage():
    play = tei(
        "<sp><speaker>Wirt</speaker><stage>leise</stage><l>Das Eis <stage>zeigt</stage> ist</l>"
        "<l>zu dünn. Bleibt!</l></sp><p>Eins. Zwei.</p>"
    )
    found = reading(play)
    assert found.text == "Wirt\n\nleise\n\nDas Eis ist\nzu dünn. Bleibt!\n\nEins. Zwei."
    assert notes(found) == [("Eis", "zeigt")]
    opening, prose = "Wirt\n\nleise\n\nDas Eis ist", ["Eins.", "Zwei."]
    by_sentence = segment_reading(found, "sentence").segments
    assert pieces(found, by_sentence) == [f"{opening}\nzu dünn.", "Bleibt!", *prose]
    by_line = segment_reading(reading(play, lines="segments"), "sentence", "de").segments
    assert pieces(found, by_line) == [opening, "zu dünn. Bleibt!", *prose]


@pytest.mark.parametrize("level", ["sentence", "edu"])
@pytest.mark.parametrize("format", ["tei", "tei-parallel"])
def test_an_own_export_gives_each_version_back(format, level):
    a = Version(siglum="A", text="Es taut. Nicht\n\nüberall.", segments=((0, 2), (3, 14), (16, 24)))
    b = Version(siglum="1948 b", text="Es  friert. Sehr.", segments=((0, 17),))
    pair = Pair(a=0, b=1, links=(Link(a=1, b=0),))
    export = exchange.write(Edition(versions=(a, b), pairs=(pair,), level=level), format)
    for version in (a, b):
        found = reading(export.content, witness=version.siglum)
        segments = segment_reading(found, level, "de").segments
        assert [piece.split() for piece in pieces(found, segments)] == [
            piece.split() for piece in version.segment_texts()
        ]
        if format == "tei":
            assert (found.text, segments) == (version.text, version.segments)


@pytest.mark.parametrize("format", ["tei", "tei-parallel"])
def test_an_own_export_that_lost_a_part_is_refused_with_the_cause(format):
    versions = tuple(Version(siglum=name, text="Es taut.", segments=((0, 8),)) for name in "AB")
    edition = Edition(versions=versions, pairs=(Pair(a=0, b=1, links=(Link(a=0, b=0),)),))
    content = exchange.write(edition, format).content.replace(b"body", b"front")
    with pytest.raises(InputError, match=f"^sample: The file looks like {format}, but parts"):
        reading(content)
