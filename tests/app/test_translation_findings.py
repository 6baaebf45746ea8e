"""What word links show in a translation, in the filters, the overview and the variants."""

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from alignment.reading import read
from annotations.layers.commands.words import DecideWords
from annotations.layers.segment_names import id_of
from annotations.works.pairs import own_layer
from annotations.works.storing import Source
from tests.app.test_variant_table import _TEI, exported, get, line_by_line
from tests.app.test_variants_outlast import fix
from tests.building import do, propose
from tests.linking_words import propose_words
from tests.studying import assign

GERMAN = (
    "Mein Herz ist still, seit unser alter Fährmann gestern plötzlich starb. "
    "Drei Boote warten hier.",
    "Der Mann rudert heute nicht über den Fluss.",
)
ENGLISH = "My heart is calm. Four boats wait here.", "The man rows across the river today."
_WORDS = """Mein:My Herz:heart ist:is still:calm Boote:boats warten:wait hier:here Der:The Mann:man
rudert:rows heute:today über:across den:the Fluss:river"""
GLOSSARY = dict(one.split(":") for one in _WORDS.split())


def translated_pair(project, lead):
    sources = [
        Source(reading=read(_TEI.format(7, one, 8, other).encode(), "text.xml"), language=language)
        for (one, other), language in ((GERMAN, "de"), (ENGLISH, "en"))
    ]
    return line_by_line(project, lead, sources)


@pytest.fixture
def pair(client, project, lead):
    client.force_login(lead)
    pair = translated_pair(project, lead)
    propose_words(pair, GLOSSARY)
    return pair


def text_of(response):
    return " ".join(strip_tags(response.content.decode()).split())


def counted(client, pair):
    """The kinds that the overview, the synopsis's filter and the table each have."""
    (translation,) = get(client, pair, "overview").context["translations"]
    options = get(client, pair, "synopsis").context["options"]["change"]
    return (
        [one.found.kind for one in translation.kinds],
        [one.value.removeprefix("finding-") for one in options if one.value.startswith("finding-")],
        [one.value for one in get(client, pair).context["options"]["finding"]],
    )


def test_each_figure_of_the_overview_leads_to_its_rows(client, pair):
    response = get(client, pair, "overview")
    (translation,) = response.context["translations"]
    assert "words dropped 1 7 0 of 1" in text_of(response)
    assert [client.get(one.url).context["found"] for one in translation.kinds] == [1, 1, 1]
    chapters = {bar.label: [rows for rows, _ in own] for bar, own in translation.chapters}
    assert chapters == {"Am Morgen": [1, 1, 0], "Am Abend": [0, 0, 1]}
    assert "rudert" in text_of(client.get(translation.chapters[1][1][2][1]))
    assert "3 of them were found by word links" in text_of(get(client, pair, "figures"))
    assert get(client, pair, "synopsis", q="Fährmann", **{"in": "cut"}).context["found"] == 1


def test_a_finding_that_is_dismissed_in_the_table_is_gone_everywhere_until_undone(client, pair):
    kinds = ["dropped", "number", "negation"]
    assert counted(client, pair) == (kinds,) * 3
    (row,) = get(client, pair, finding="number").context["rows"]
    assert (row.kinds, row.review) == ("substitution, number differs", "proposal")
    assert "Four B (number differs, proposal)" in text_of(client.get(row.apparatus_url))
    assert exported(client, pair, finding="number")[0]["Review"] == "proposal"

    def marked():
        return get(client, pair, "synopsis", change="finding-number").context["found"]

    decide = reverse("pair-variants-decide", args=[pair.pk])
    client.post(decide, {"action": "dismiss", "variant": f"{row.name}:{row.state}"})
    assert (counted(client, pair), marked()) == ((["dropped", "negation"],) * 3, 0)
    assert len(get(client, pair, dismissed="only").context["rows"]) == 1
    client.post(decide, {"action": "undo"})
    assert (counted(client, pair), marked()) == ((kinds,) * 3, 1)


def test_it_leaves_the_workbench_and_the_dialog_too_unless_that_would_tell(
    client, pair, lead, annotator
):
    segment = id_of(pair, ("a", 2))

    def shown(layer):
        def asked(name, **query):
            return client.get(reverse(name, args=[layer.pk]), query)

        client.force_login(layer.annotator)
        return (
            [one["kind"] for one in asked("counterparts", of=segment).json()["findings"]],
            asked("next-finding", at=segment).json()["segment"] == segment,
            len(asked("correct-words", at=segment).context["shown"].findings),
        )

    own = own_layer(pair=pair, actor=lead)
    assert shown(own) == (["number"], True, 1)
    (row,) = get(client, pair, finding="number").context["rows"]
    sent = {"action": "dismiss", "variant": f"{row.name}:{row.state}"}
    client.post(reverse("pair-variants-decide", args=[pair.pk]), sent)
    assert shown(own) == ([], False, 0)
    start = pair.a.version.current_text().content.index("Drei")
    do(own, DecideWords("no-counterpart", [(start, start + 4)]))
    assert shown(own)[1]
    assert shown(assign(pair, lead, annotator, shown=True)) == (["number"], True, 1)


def test_a_confirmed_finding_is_told_apart_and_a_dismissal_outlasts_a_typo_fix(client, pair, lead):
    assert get(client, pair).context["options"]["review"] == []
    start = pair.a.version.current_text().content.index("hier")
    do(own_layer(pair=pair, actor=lead), DecideWords("no-counterpart", [(start, start + 4)]))
    (row,) = get(client, pair, review="confirmed").context["rows"]
    assert (row.variant.lemma, row.kinds, row.review) == ("hier", "omission", "confirmed")
    assert "words dropped 2 8 1 of 2" in text_of(get(client, pair, "overview"))

    (row,) = get(client, pair, finding="negation").context["rows"]
    sent = {"action": "dismiss", "variant": f"{row.name}:{row.state}"}
    client.post(reverse("pair-variants-decide", args=[pair.pk]), sent)
    fix(pair.a.version, lead, "Morgen", "Vormittag")
    assert counted(client, pair) == (["dropped", "number"],) * 3
    assert len(get(client, pair, dismissed="only").context["rows"]) == 1


def test_whole_passages_are_counted_apart_from_words(client, pair):
    propose(pair, [(n, n) for n in range(4)])
    said = text_of(get(client, pair, "overview"))
    assert "passages added 1 7 0 of 1 whole passages cut 1 8 0 of 1 words dropped 1 7" in said


def test_without_a_model_the_overview_says_why_there_are_no_findings(client, project, lead):
    client.force_login(lead)
    pair = translated_pair(project, lead)
    assert counted(client, pair) == ([],) * 3
    said = text_of(get(client, pair, "overview"))
    assert "only with a language model" in said
    assert "Nothing was found" not in said
