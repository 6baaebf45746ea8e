"""Tokens, errors, paging and limits: what holds for every route."""

import re

import pytest
from django.core.management import call_command
from django.urls import reverse

from annotations.api.resources import projects
from annotations.installation.backups import check_backup, write_backup
from annotations.models import User
from annotations.models.tokens import ApiToken
from tests.api.calling import ROOT, Api, schema
from tests.operations.test_guards import clock

__all__ = ["clock"]


def refusal(response):
    assert response["Content-Type"] == "application/json"
    return response.status_code, response.json()["code"]


def test_the_schema_is_valid_and_raises_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")


def test_the_schema_offers_files_only_in_forms():
    kinds = schema()["paths"][f"{ROOT}previews/"]["post"]["requestBody"]["content"]
    names = {kind: body["schema"]["$ref"].rpartition("/")[2] for kind, body in kinds.items()}
    bodies = schema()["components"]["schemas"]
    with_file = {kind: "file" in bodies[name]["properties"] for kind, name in names.items()}
    assert with_file == {"multipart/form-data": True, "application/json": False}


def test_a_token_is_shown_once_and_works_until_it_is_revoked(client, lead, outsider):
    client.force_login(lead)
    assert reverse("tokens") in client.get(reverse("account")).text
    page = client.post(reverse("tokens"), {"name": "<b>Import"}).text
    (token,) = re.findall(r'value="(crossline_[\w-]+)"', page)
    assert "never used" in page and "&lt;b&gt;Import" in page
    assert token not in repr(ApiToken.objects.values().get())

    def ask(header=f"Bearer {token}"):
        return client.get(f"{ROOT}account/", headers={"Authorization": header})

    assert ask().json()["username"] == "lead"
    page = client.get(reverse("tokens")).text
    assert "last used" in page and token not in page
    # The client is also signed in, which must not count.
    for header in ("", token, f"Bearer {token}x", "Bearer ä", f"Basic {token}"):
        assert refusal(ask(header)) == (401, "unauthenticated")

    revoke = reverse("revoke-token", args=[ApiToken.objects.get().pk])
    client.force_login(outsider)
    assert (client.post(revoke).status_code, ask().status_code) == (404, 200)
    client.force_login(lead)
    assert (client.post(revoke).status_code, ask().status_code) == (302, 401)


def test_a_token_opens_no_page_and_ends_with_its_account(api):
    assert api.client.get(reverse("tokens")).status_code == 302
    User.objects.update(is_active=False)
    api.get("account/", expect=401)


@pytest.mark.django_db(transaction=True)
def test_a_backup_holds_the_tokens(api, tmp_path):
    write_backup(tmp_path / "backup.zip")
    assert check_backup(tmp_path / "backup.zip")["tables"]["annotations.apitoken"]["rows"] == 1


def test_a_list_comes_in_pages(api):
    for number in range(3):
        api.post("projects/", name=str(number))
    first = api.get("projects/", page_size=2)
    last = api.client.get(first["next"]).json()
    assert [one["name"] for one in first["results"] + last["results"]] == ["0", "1", "2"]
    assert (first["count"], last["next"]) == (3, None)
    api.get("projects/", page=2, expect=404)
    assert "page_size" in api.get("projects/", page_size=1001, expect=400)["invalid"]


def test_a_mistake_is_named(api, layer):
    misspelt = api.post(f"pairs/{layer.pair_id}/runs/", treshold=0.5, expect=400)
    assert misspelt["detail"].startswith("treshold: ") and " threshold," in misspelt["detail"]
    half = api.edit(layer, "link", links=[{"a": 1}], expect=400)
    assert half["invalid"] == {"links.0.b": ["This field is required."]}
    assert "mark-rest" in api.edit(layer, "lnk", expect=400)["detail"]
    assert "tei" in api.get(f"pairs/{layer.pair_id}/export/", format="x", expect=400)["detail"]


@pytest.mark.parametrize(
    "body",
    [
        *(b"{", b"[]", b"null", b"\xff", b"[" * 100_000, b'{"name": NaN}'),
        *(rb'{"name": "a\u0000"}', rb'{"name": "\ud800"}', rb'{"\ud800": 1}'),
        b'{"name": %s}' % (b"9" * 5000),
    ],
    ids=lambda body: str(body[:20]),
)
def test_a_body_that_cannot_be_read_or_stored_is_refused(api, layer, body):
    for path in ("projects/", f"layers/{layer.pk}/edits/"):
        assert refusal(api.client.post(ROOT + path, body, "application/json")) == (400, "invalid")


def test_every_other_error_is_json_too(api, monkeypatch):
    client = api.client
    assert refusal(client.post(f"{ROOT}projects")) == (404, "not-found")
    assert refusal(client.get(f"{ROOT}projects/{10**30}/")) == (404, "not-found")
    assert refusal(client.delete(f"{ROOT}projects/")) == (405, "method-not-allowed")
    assert refusal(client.post(f"{ROOT}docs/")) == (405, "method-not-allowed")
    assert refusal(client.post(f"{ROOT}projects/", {"name": "Form"}))[0] == 415
    assert refusal(client.post(f"{ROOT}previews/", "text=Eins.", "text/plain"))[0] == 415
    assert refusal(client.post(f"{ROOT}previews/", "x", "multipart/form-data")) == (400, "invalid")
    assert client.get(f"{ROOT}account/", headers={"Accept": "text/csv"}).status_code == 200
    client.raise_request_exception = False
    monkeypatch.setattr(projects, "offered_models", None)
    assert refusal(client.get(f"{ROOT}account/")) == (500, "server-error")


def test_uploads_count_against_the_tokens_user_and_strangers_block_no_token(
    api, lead, clock, settings
):
    def upload(api, content=b"One."):
        return api.send("POST", "previews/", file={"a.txt": content}, language="en")

    assert [upload(api).status_code for _ in range(3)] == [200] * 3
    waiting = upload(Api(lead))
    assert refusal(waiting) == (429, "too-many-requests") and waiting["Retry-After"]
    clock.time = lambda: 60  # Fetching the schema above may have counted as a stranger's call.
    assert [upload(Api()).status_code for _ in range(4)] == [401, 401, 401, 429]
    api.get("account/")
    settings.UPLOAD_LIMIT = 2**20
    assert refusal(upload(api, bytes(2**20))) == (413, "too-large")
