"""The main journey in Firefox, and where it differs from Chromium. Any console error fails."""

import csv
from contextlib import contextmanager
from importlib.resources import files
from threading import Event

import pytest
from django.core.signals import request_started
from django.urls import reverse

from annotations.people.accounts import issue_sign_in_token
from tests.browser.firefox import (
    BACKSPACE,
    CONTROL,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    SHIFT,
    find_firefox,
    firefox,
)
from tests.building import overlay_of
from tests.translated import GLOSSARY, translated_pair

READY = "body:has(#workbench[data-ready]) .focused"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    if not find_firefox():
        pytest.skip("Firefox is not on the PATH, so this browser test did not run")
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture
def tab(running, live_server, transactional_db, project, lead):
    running.goto(live_server.url + reverse("sign-in-link", args=[issue_sign_in_token(user=lead)]))
    yield running
    running.goto("about:blank")
    assert running.take_errors() == []


@contextmanager
def stalled(ending):
    """The server holds these requests back. It gives an event that tells of the first."""
    arrived, released = Event(), Event()

    def hold(environ, **_):
        if environ["PATH_INFO"].endswith(ending):
            arrived.set()
            released.wait()

    request_started.connect(hold)
    try:
        yield arrived
    finally:
        released.set()
        request_started.disconnect(hold)


def segment(number):
    return f'#pane-a [data-number="{number}"]'


def test_two_files_become_a_corrected_export_in_firefox(tab, worker):
    tab.click("main a", "New comparison")
    sample = files("annotations.installation") / "sample"
    for side, name in (("a", "essay-broadcast.txt"), ("b", "essay-print.txt")):
        tab.choose_file(f"[name={side}-file]", sample / name)
        tab.find(f"fieldset:has([name={side}-file]) .preview", "words")
    tab.click("button", "Compare")
    tab.find(".tally", "links, 0 of them confirmed")
    tab.find(".figure .scatterlayer path")
    assert tab.download("button", "PNG").startswith(b"\x89PNG")

    tab.click("a", "Review the links")
    tab.find(READY)
    tab.press(HOME, *"jjjj", "x", CONTROL + "z", HOME, *"jjj", "a", HOME, *"jjj")
    tab.press("n", *"Über", SHIFT + ENTER, *"all", ENTER)
    tab.find(f"{segment(4)} .note", "Über all")
    tab.find("#saving[data-state=saved]")
    tab.reload()
    tab.find(f"{segment(4)}[data-state=confirmed] .note", "Über all")
    tab.find(f"{segment(5)}[data-state=proposed]")

    tab.click("a", "Synopsis")
    tab.click("#controls [name=q]")
    tab.press(*"über all", ENTER)
    tab.find("#found", "1 of")

    tab.click("a", "Export")
    tab.click("summary", "Other formats")
    table = tab.download("a", "CSV").decode("utf-8-sig")
    rows = csv.DictReader(table.splitlines(keepends=True))
    assert {row["segment_a"] for row in rows if row["confirmed"] == "yes"} == {"4"}


def test_a_note_that_is_typed_ahead_can_be_corrected_in_firefox(tab, live_server, layer):
    tab.goto(live_server.url + layer.get_absolute_url())
    tab.find(READY)
    with stalled("/split/"):
        tab.press("s", ESCAPE, "n", *"ee ltter", *[LEFT] * 4, "e", HOME, "s", END, *" of Mai")
        tab.press(CONTROL + BACKSPACE, *"Mayy", SHIFT + LEFT, "!", ENTER)
    tab.find(f"{segment(1)} .note", "e")
    tab.find("#saving[data-state=saved]")
    assert overlay_of(layer).note(("a", 0)) == "see letter of May!"


def test_a_link_that_cuts_a_request_short_is_not_taken_for_a_dead_server(tab, live_server, layer):
    with stalled("/details/") as arrived:
        tab.goto(live_server.url + layer.get_absolute_url())
        assert arrived.wait(60)
        arrived.clear()
        tab.send(
            "script.evaluate",
            expression=f"location.assign('{reverse('export', args=[layer.pair_id, 'csv'])}')",
            target={"context": tab.context},
            awaitPromise=False,
        )
        assert arrived.wait(30)
    tab.find("body:has(#trouble[hidden]) #details:not(.outdated)", "Fähre")


def test_a_word_is_pointed_at_and_corrected_in_firefox(tab, live_server, project, lead):
    pair = translated_pair(project, lead, glossary=GLOSSARY)
    tab.goto(live_server.url + reverse("pair-synopsis", args=[pair.pk]))
    tab.click(".row mark.differs", "Drei")
    tab.press(".", ".")
    tab.find("#said", "Boote · B: boats")
    tab.press("e", "0", ESCAPE)
    tab.find(".row del.decided", "Boote")
