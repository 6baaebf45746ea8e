import re
from datetime import UTC, datetime

import pytest
from django.conf import settings
from playwright.sync_api import expect

from annotations.models.tokens import ApiToken
from annotations.people.tokens import issue_token

LATE = datetime(2024, 7, 31, 23, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "locale", "shown"),
    [
        ("Europe/Berlin", "de-DE", r"01\.08\.2024 ·\s+.* 01\.08\.2024, 01:30\s*$"),
        ("America/New_York", "en-US", r"Jul 31, 2024 ·\s+.* Jul 31, 2024, 7:30\sPM\s*$"),
    ],
)
def test_times_are_in_the_readers_zone_on_the_first_page_and_in_fragments(
    visit, lead, zone, locale, shown
):
    issue_token(actor=lead, name="Script")
    ApiToken.objects.update(created_at=LATE, last_used_at=LATE)
    page = visit(lead, timezone_id=zone, locale=locale)
    page.goto("/tokens/")
    line = page.locator(".hint:has(time)")
    expect(line).to_have_text(re.compile(shown))
    line.evaluate("(line) => line.replaceChildren()")
    page.evaluate("htmx.ajax('GET', location.href, { target: 'main', select: 'main > *' })")
    expect(line).to_have_text(re.compile(shown))


def test_no_page_writes_a_time_in_the_servers_zone():
    pages = settings.TEMPLATES[0]["DIRS"][0].rglob("*.html")
    by_the_server = re.compile(r"\|(date|time)\b|_at }}|{% now ")
    assert [page.name for page in pages if by_the_server.search(page.read_text("utf-8"))] == []
