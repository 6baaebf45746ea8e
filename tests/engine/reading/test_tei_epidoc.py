import pytest

from tests.engine.reading.samples import left_out, reading, tei, text


def div(kind, words, more=""):
    return f'<div type="{kind}" {more}><ab>{words}</ab></div>'


EDITION = div("edition", "Vale", 'xml:lang="la"')
ENGLISH = div("translation", "Farewell", 'xml:lang="en"')
COMMENTARY = div("commentary", "Lost") + div("apparatus", "1 Uale") + div("bibliography", "CIL")


def test_only_the_edition_is_text():
    found = reading(tei('<head xml:lang="en">Rome</head>' + ENGLISH + EDITION + COMMENTARY))
    assert (found.text, found.language) == ("Vale", "la")
    assert "beside the edited text: 5" in left_out(found)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (EDITION + div("edition", "valeo", 'subtype="simple-lemmatized"'), "Vale"),
        (EDITION + div("edition", "Χαῖρε", 'xml:lang="grc"'), "Vale Χαῖρε"),
        (div("translation", "Farewell", 'n="urn:cts:latinLit:x.y"') + COMMENTARY, "Farewell"),
        (EDITION + div("images", "Stone") + ENGLISH, "Vale Stone"),
        (div("introduction", "Why") + ENGLISH + div("commentary", "Lost"), "Why Farewell Lost"),
        ("<p>Vale</p>" + ENGLISH + div("commentary", "Lost"), "Vale Farewell Lost"),
        (
            div("chapter", "One") + '<div type="edition"><p>Ours</p></div>' + ENGLISH,
            "One Ours Farewell",
        ),
        (div("edition", "") + ENGLISH, "Farewell"),
        (div("commentary", "Lost"), "Lost"),
        (div("chapter", "One") + ENGLISH + div("commentary", "Lost"), "One Farewell Lost"),
    ],
)
def test_a_division_is_left_out_only_beside_the_text_that_it_is_about(body, expected):
    assert text(tei(body)).split() == expected.split()


def test_one_of_several_translations_is_read_only_in_a_file_that_names_epidoc():
    content = tei(ENGLISH + div("translation", "Addio", 'xml:lang="it"'))
    assert text(content) == "Farewell\n\nAddio"
    assert text(f'<?xml-model href="tei-epidoc.rng"?>{content}') == "Farewell"


def test_an_apparatus_beside_the_edition_still_gives_the_witnesses():
    body = div("edition", '<seg xml:id="x">Vale</seg>') + div(
        "apparatus", '<app from="#x"><lem>Vale</lem><rdg wit="#b">Ave</rdg></app>'
    )
    assert (text(tei(body)), text(tei(body), witness="b")) == ("Vale", "Ave")
