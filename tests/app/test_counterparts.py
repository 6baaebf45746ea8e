"""What the synopsis and the workbench are told of word links."""

from django.urls import reverse

from annotations.layers.commands.linking import Link
from annotations.layers.commands.words import DecideWords
from annotations.models import Layer, Pair
from annotations.texts.segments import segment_id, sides_of
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import create_work
from tests.building import do, ends, make_pair, propose, source
from tests.linking_words import propose_words
from tests.translated_work import GLOSSARY, STRETCH, translated_pairs


def told(client, route, pk, segments):
    """The phrases and findings in words."""
    answer = client.get(reverse(route, args=[pk]), {"of": ",".join(segments)}).json()
    words = dict(word for one in answer["segments"].values() for word in one["words"])
    phrases = [{words[one] for one in phrase["words"]} for phrase in answer["phrases"]]
    return phrases, [(one["told"], one["sides"][0].get("text")) for one in answer["findings"]]


def test_somebody_who_annotates_blind_sees_only_their_own_word_links(client, project, lead):
    (pair,) = translated_pairs(project, lead)
    propose_words(pair, GLOSSARY)
    layer, third = own_layer(pair=pair, actor=lead), sides_of(pair)["a"].span(2)
    client.force_login(lead)
    asked = [
        ("counterparts", layer.pk, [segment_id("a", third)]),
        ("pair-counterparts", pair.pk, [segment_id(str(pair.a.version_id), third)]),
    ]
    for one in asked:
        phrases, findings = told(client, *one)
        assert {"Kaffee", "coffee"} in phrases
        assert findings == [("words dropped, not in B, the machine’s proposal", STRETCH)]

    start = sides_of(pair)["b"].starts[2]
    do(layer, Link(ends(layer, (2, 2))))
    do(layer, DecideWords("link", [(third[0], third[0] + 5)], [(start, start + 3)]))
    Layer.objects.filter(pk=layer.pk).update(shows_proposals=False)
    for one in asked:
        assert told(client, *one) == ([{"Seine", "His"}], [])


def test_a_moved_passage_brings_its_counterpart_and_a_stale_id_nothing(client, project, lead):
    pair = make_pair(project, lead, "Es regnet sehr. Wir gehen.", "Wir gehen. Es regnet kaum.")
    propose(pair, [(0, 1), (1, 0)])
    client.force_login(lead)
    name = pair.b.version_id
    phrases, findings = told(client, "work-counterparts", pair.work_id, [f"{name}-11-26"])
    assert {"regnet"} in phrases and {"gehen"} not in phrases and not findings
    stale = [f"{name}-11-20", f"{name}-{'9' * 30}-1", f"{name}-²", "", "a-0-15"]
    assert told(client, "work-counterparts", pair.work_id, stale) == ([], [])


def test_the_workbench_stops_once_at_each_finding_of_passages_that_interlock(client, project, lead):
    german = ["Drei Boote kamen.", "Der Hund sah sieben Möwen.", "Sie lagen am Ufer."]
    english = ["Four boats came and lay on the shore.", "The dog saw nine gulls."]
    sources = [source(" ".join(german)), source(" ".join(english), language="en")]
    a, b = create_work(project=project, actor=lead, title="Boote", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, [(0, 0), (1, 1), (2, 0)])
    ours = "Drei Boote kamen lagen am Ufer Der Hund sah sieben Möwen"
    theirs = "Four boats came lay on shore The dog saw nine gulls"
    propose_words(pair, dict(zip(ours.split(), theirs.split(), strict=True)))
    url = reverse("next-finding", args=[own_layer(pair=pair, actor=lead).pk])
    client.force_login(lead)

    def after(at, word="", direction=1):
        return client.get(url, {"at": at, "word": word, "direction": direction}).json().get("word")

    three, seven = "a-0-4", "a-31-37"
    assert [after("a1"), after("a1", three), after("a2", seven)] == [three, seven, None]
    assert [after("a2", seven, -1), after("a1", three, -1)] == [three, None]
