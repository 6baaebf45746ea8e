"""What the dialog "Words" is given."""

from django.urls import reverse

from annotations.layers.commands.linking import Link, Reject
from annotations.layers.commands.words import DecideWords
from annotations.models import Layer
from annotations.works.pairs import own_layer
from tests.building import do, ends
from tests.linking_words import propose_words
from tests.translated_work import GLOSSARY, STRETCH, translated_pairs


def shown(client, layer, **query):
    return client.get(reverse("correct-words", args=[layer.pk]), query).context


def cursor_of(context):
    words = (word for side in context["shown"].sides for word in side.words)
    return next(word.text for word in words if word.id == context["cursor"])


def test_it_goes_past_unlinked_segments_and_from_one_open_finding_to_the_next(
    client, project, lead
):
    (pair,) = translated_pairs(project, lead)
    propose_words(pair, GLOSSARY)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Reject(ends(layer, (1, 1))))
    client.force_login(lead)
    assert cursor_of(shown(client, layer, at="a-5")) == "𝔉ähre"
    assert shown(client, layer, at="a2")["shown"] is None
    assert cursor_of(shown(client, layer, at="b3", go="previous")) == "Die"
    assert shown(client, layer, at="a5", go="next")["said"] == "This is the last passage."

    third = shown(client, layer, at="a1", go="next", backwards=1)
    (finding,) = third["shown"].findings
    assert (finding.name, finding.quotes[0][1]) == ("words added", STRETCH)
    assert cursor_of(third) == cursor_of(shown(client, layer, at="a1", go="finding")) == "während"
    spans = [tuple(map(int, word.split("-")[1:])) for word in finding.words]
    do(layer, DecideWords("no-counterpart", spans))
    assert cursor_of(shown(client, layer, at="a1", go="finding")) == "drei"
    last = shown(client, layer, at="a4", go="finding")
    assert last["said"] == "No later passage has an open finding."


def test_somebody_who_annotates_blind_is_given_no_proposal_and_no_finding(client, project, lead):
    (pair,) = translated_pairs(project, lead)
    propose_words(pair, GLOSSARY)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 0), (2, 2))))
    Layer.objects.filter(pk=layer.pk).update(shows_proposals=False)
    client.force_login(lead)
    passage = shown(client, layer, at="a3")["shown"]
    assert {word.state for side in passage.sides for word in side.words} == {"open"}
    assert passage.findings == []
    assert cursor_of(shown(client, layer, at="a1", go="finding")) == "Die"
