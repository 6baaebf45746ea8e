"""Chromium on a live server. Any console error, and so any CSP violation, fails the test."""

import threading

import pytest
from django.db import connection
from django.urls import reverse
from playwright.sync_api import expect

from annotations.people.accounts import issue_sign_in_token
from scripts.chromium import chromium, find_chromium
from tests.building import work_off_tasks

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("Chromium is not on the PATH, so this browser test did not run")
    # Playwright runs an event loop in this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        with chromium() as browser:
            yield browser


@pytest.fixture
def tolerated():
    """Add parts of the console errors that a test provokes, such as "409"."""
    # htmx logs these two for a request that a page gave up for a newer one. For a request that
    # failed it also logs a third, which is not tolerated.
    return ["htmx:sendAbort", "htmx:afterRequest"]


@pytest.fixture
def visit(browser, live_server, transactional_db, tolerated):
    """`visit(user)` gives a page in a browser of that user's own. `None` is signed out."""
    contexts, errors = [], []

    def visit(user, **options):
        options = {"viewport": {"width": 1280, "height": 720}, "locale": "en"} | options
        context = browser.new_context(base_url=live_server.url, **options)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda event: errors.append(event.error.stack))
        contexts.append(context)
        if user:
            link = reverse("sign-in-link", args=[issue_sign_in_token(user=user)])
            context.request.get(link, max_redirects=0)
        return context.new_page()

    yield visit
    seen = [error for error in errors if not any(part in error for part in tolerated)]
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture
def page(visit, lead):
    return visit(lead)


@pytest.fixture
def worker(transactional_db):
    """Carries out background tasks for as long as the test runs."""
    finished = threading.Event()

    def work():
        while not finished.wait(0.1):
            work_off_tasks()
        connection.close()

    thread = threading.Thread(target=work)
    thread.start()
    yield
    finished.set()
    thread.join()
