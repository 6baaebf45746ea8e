"""Limits on strangers and uploads, who may load a model, and the administrators' history."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from axes.models import AccessAttempt
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from aligner_site import limits
from alignment.aligning import Settings
from annotations.models import Change, Work
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.texts.segments import segment_id
from tests import texts
from tests.building import anchor, fresh

_MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def clock(settings, monkeypatch):
    """Three of anything a minute, and a minute that ends only when the test says so."""
    settings.UPLOADS_A_MINUTE = settings.STRANGERS_REQUESTS_A_MINUTE = 3
    cache.clear()
    monkeypatch.setattr(limits, "time", clock := SimpleNamespace(time=lambda: 0))
    return clock


def upload(client, content=b"", **options):
    files = {f"{side}-file": SimpleUploadedFile("text.txt", content) for side in "ab"}
    return client.post("/new/", files, **options)


def test_five_wrong_passwords_lock_one_name_at_one_address_for_a_while(client, lead, settings):
    settings.AXES_ENABLED = True
    lead.set_password("the right one")
    lead.save()

    def sign_in(password, address="127.0.0.1", name="lead"):
        given = {"username": name, "password": password}
        return client.post("/sign-in/", given, REMOTE_ADDR=address)

    assert [sign_in("wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    assert "quarter of an hour" in sign_in("the right one").text
    assert sign_in("wrong", name="colleague").status_code == 200
    assert sign_in("the right one", "127.0.0.2").status_code == 302
    client.logout()
    assert sign_in("the right one").status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in("the right one").status_code == 302


def test_a_stranger_who_keeps_asking_waits_a_minute(client, db, clock):
    assert [client.get(f"/sign-in/{n}/").status_code for n in range(4)] == [302, 302, 302, 429]
    assert client.get("/sign-in/", REMOTE_ADDR="127.0.0.2").status_code == 200
    assert client.get("/health/").status_code == 200
    clock.time = lambda: 60
    assert client.get("/sign-in/").status_code == 200


def test_uploads_are_limited_but_rapid_keys_are_not(client, layer, lead, clock):
    client.force_login(lead)
    assert [upload(client).status_code for _ in range(4)] == [200, 200, 200, 429]
    at = segment_id(*anchor(layer, "a", 0))
    for number in range(8):
        edit = {"action": "note", "segment": at, "text": str(number), "token": fresh(layer).token}
        path = f"/layers/{layer.pk}/"
        assert client.post(f"{path}edits/", edit, "application/json").status_code == 200
        assert client.post(f"{path}focus/", {"at": at}).status_code == 204
        assert client.get(f"{path}details/", {"at": at}).status_code == 200


def test_an_expired_session_that_keeps_sending_does_not_block_signing_in(client, layer, clock):
    for _ in range(5):
        sent = client.post(f"/layers/{layer.pk}/edits/", headers={"HX-Request": "true"})
        assert sent.status_code == 401
    assert client.get("/sign-in/").status_code == 200


@pytest.mark.parametrize(("headers", "status"), [({}, 413), ({"HX-Request": "true"}, 422)])
def test_too_large_an_upload_is_explained(client, lead, settings, headers, status):
    settings.UPLOAD_LIMIT = 2**20
    client.force_login(lead)
    answer = upload(client, texts.FIRST.encode() * 2000, headers=headers)
    assert (answer.status_code, Work.objects.count()) == (status, 0)
    assert "Up to 1 MB" in answer.text


def test_only_an_administrator_loads_a_model_that_is_not_listed(pair, lead):
    with pytest.raises(Refused, match="administrator"):
        start_run(pair=pair, actor=lead, settings=Settings(model="somebody/model"))


def test_no_page_may_run_an_inline_or_foreign_script(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';") and "script-src" not in policy


def test_administrators_read_the_history_and_cannot_change_it(client, layer, django_user_model):
    Change.objects.create(
        project=layer.pair.work.project, layer=layer, actor=layer.annotator, details=[_MARKUP]
    )
    Work.objects.update(title=_MARKUP)
    changes = "/admin/annotations/change/"
    one = f"{changes}{Change.objects.latest('pk').pk}/"
    assert client.get(changes, follow=True).request["PATH_INFO"] == "/sign-in/"
    client.force_login(layer.annotator)
    assert client.get(changes, follow=True).status_code == 403

    client.force_login(django_user_model.objects.create_superuser("administrator"))
    for path in (changes, f"{one}change/", "/admin/annotations/run/", f"{changes}?q=script"):
        page = client.get(path).text
        assert "&lt;script&gt;" in page and _MARKUP not in page
    for path in (f"{one}change/", f"{one}delete/", f"{changes}add/"):
        assert client.post(path, {"post": "yes"}).status_code == 403
