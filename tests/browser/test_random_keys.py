"""A key means what it would mean if the server answered at once, or the page says it refused it.

Each seed types the same keys into two equal pairs: in a hurry over a bad network, and then one by
one over a perfect one. `KEY_TEST_SEEDS=100-200` tries other seeds.
"""

import os
from random import Random

import pytest

from annotations.models import Project
from annotations.workbench.panes import rows_of
from tests import texts
from tests.browser.bench import Bench
from tests.browser.typist import NETWORK, listen, random_keys, stored
from tests.building import overlay_of
from tests.marked_pair import layer_on
from tests.source_files import tei

_FIRST, _LAST = map(int, os.environ.get("KEY_TEST_SEEDS", "0-3").split("-"))
_COMMANDS = 45
_DELAY = 120


def with_notes(count, word):
    """As many segments, of which a third are the author's notes."""
    sentences = [f"{word} Nummer {n} steht hier für sich allein." for n in range(1, count + 1)]
    running = count - count // 3
    for n, note in enumerate(sentences[running:]):
        sentences[2 * n] += f'<note place="foot">{note}</note>'
    return tei(f"<p>{' '.join(sentences[:running])}</p>")


def make_layer(project, lead, seed, count, has_notes):
    """Links in order, moved ones, 1:n and n:m groups, gaps, and further candidates."""
    random = Random(seed)
    links, others = {}, set()
    for n in range(count):
        near = min(n + 1, count - 1)
        ends = random.choices([[n], [], [n, near], [random.randrange(count)]], [5, 1, 2, 1])[0]
        links |= {(n, end): random.choice([0.5, 0.6, 0.7, 0.85, 0.97]) for end in ends}
        others |= {(n, near), (n, random.randrange(count))}
    words = ("Satz", "Zeile")
    files = [
        with_notes(count, w) if has_notes else texts.numbered(count, w).encode() for w in words
    ]
    return layer_on(project, lead, *files, links, sorted(others - links.keys()))


def open_bench(visit, lead, layer, height):
    page = visit(lead, viewport={"width": 1280, "height": height})
    page.add_init_script(NETWORK)
    bench = Bench(page, layer)
    listen(page)
    return bench


def type_in_a_hurry(bench, keys, random, *, with_cuts):
    page, is_cut = bench.page, False
    page.evaluate("(values) => Object.assign(network, values)", {"delay": _DELAY})
    for key in keys:
        if with_cuts and random.random() < (0.08 if is_cut else 0.04):
            # Now and then the typist catches up first, or no cut would ever meet an idle page.
            if random.random() < 0.7:
                page.evaluate("caughtUp()")
            is_cut = not is_cut
            cut_network(page, is_cut)
        if random.random() < (0.6 if is_cut else 0.1):
            page.evaluate("caughtUp()")
        bench.press(key)
    page.evaluate("caughtUp()")
    cut_network(page, False)


def cut_network(page, is_cut):
    page.evaluate(
        "(isCut) => (network.isCut = isCut) || dispatchEvent(new Event('online'))", is_cut
    )


def type_patiently(bench, keys, said):
    for position, key in enumerate(keys):
        if position in said["refused"]:
            continue
        if stayed := said["stayed"].get(str(position)):
            bench.page.evaluate("stayAt", stayed)
        bench.press(key)
        bench.page.evaluate("atRest()")


def outcome(bench, layer):
    """What is stored and where the focus is, after a check that the screen shows just that."""
    bench.page.evaluate("atRest()")
    overlay = overlay_of(layer)
    rows = {row.id: row for row in rows_of(overlay, overlay.places())}
    for name, *shown in bench.page.evaluate("shown()"):
        assert shown == [rows[name].state, rows[name].links, rows[name].mark, rows[name].note], name
    return stored(layer) | {"place": bench.page.evaluate("place()")}


@pytest.mark.parametrize("seed", range(_FIRST, _LAST + 1))
def test_keys_mean_the_same_over_a_bad_network(visit, project, lead, tolerated, seed):
    tolerated.append("422")
    random, is_long, with_cuts, has_notes = Random(seed), seed & 1, seed & 2, seed & 4
    rule = random.choice([{}, {}, {}, {"one_to_one": True}, {"many_to_many": True}])
    Project.objects.filter(pk=project.pk).update(**rule)
    # A notice takes room from the texts, so with cuts "on screen" is the same only if all fits.
    count, height = (130, 720) if is_long else (9, 2000 if with_cuts else 720)
    of_the_screen = not (is_long and with_cuts)
    keys = random_keys(random, _COMMANDS, of_the_screen=of_the_screen, of_notes=has_notes)
    layers = [make_layer(project, lead, seed, count, has_notes) for _ in range(2)]

    hurried = open_bench(visit, lead, layers[0], height)
    type_in_a_hurry(hurried, keys, random, with_cuts=with_cuts)
    hurried.page.evaluate("atRest()")
    said = hurried.page.evaluate("said")
    assert not said["unsaid"]
    assert with_cuts or not said["refused"]

    patient = open_bench(visit, lead, layers[1], height)
    type_patiently(patient, keys, said)
    typed = " ".join(f"[{key}]" if n in said["refused"] else key for n, key in enumerate(keys))
    print(f"Typed, with refused keys in brackets: {typed}\nStayed: {said['stayed']}")
    result = outcome(hurried, layers[0])
    assert result == outcome(patient, layers[1])

    # Two pages whose keys are dead would agree too, and so would one that refuses all after a cut.
    assert with_cuts or result["history"]
    hurried.press("n", "z", "Enter")
    assert len(outcome(hurried, layers[0])["history"]) == len(result["history"]) + 1
