"""A client that holds every answer to the published schema."""

import json
import re
from functools import cache

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from jsonschema import Draft4Validator

from annotations.people.tokens import issue_token

ROOT = "/api/v1/"


@cache
def schema():
    """With OpenAPI's `nullable` in the words of JSON Schema."""

    def plain(part):
        return {"anyOf": [{"type": "null"}, part]} if part.pop("nullable", False) else part

    return json.loads(Client().get(f"{ROOT}schema/").content, object_hook=plain)


@cache
def operations():
    """For each operation's name, its method and its path below `ROOT`."""
    return {
        described["operationId"]: (method.upper(), path.removeprefix(ROOT))
        for path, methods in schema()["paths"].items()
        for method, described in methods.items()
    }


class Api:
    """Each verb returns the answer's JSON or bytes, once its status is the one to `expect`."""

    def __init__(self, user=None):
        token = user and issue_token(actor=user, name="Tests")
        self.client = Client(headers={"Authorization": f"Bearer {token}"} if user else {})

    def send(self, method, path, /, **given):
        """`file` is a dictionary of names and bytes."""
        url = ROOT + path
        if method == "GET":
            response = self.client.get(url, given)
        elif "file" in given:
            files = [SimpleUploadedFile(*one) for one in given["file"].items()]
            response = self.client.post(url, given | {"file": files})
        else:
            response = self.client.generic(method, url, json.dumps(given), "application/json")
        _check(method, response)
        return response

    def ask(self, method, path, /, expect=None, **given):
        response = self.send(method, path, **given)
        status = response.status_code
        assert status == expect if expect else status < 300, (status, response.content[:500])
        is_json = response.get("Content-Type") == "application/json"
        return response.json() if is_json else response.content

    def get(self, path, /, **given):
        return self.ask("GET", path, **given)

    def post(self, path, /, **given):
        return self.ask("POST", path, **given)

    def patch(self, path, /, **given):
        return self.ask("PATCH", path, **given)

    def all(self, path, /, **given):
        return self.get(path, page_size=1000, **given)["results"]

    def edit(self, layer, action, /, **given):
        path = f"layers/{getattr(layer, 'pk', layer)}/"
        given = {"action": action, "revision": self.get(path)["revision"]} | given
        return self.post(f"{path}edits/", **given)


def links(*cells):
    return [{"a": a, "b": b} for a, b in cells]


def at(name):
    return {"side": name[0], "number": int(name[1:])}


def _check(method, response):
    path = re.sub(r"<\w+:(\w+)>", r"{\1}", f"/{response.wsgi_request.resolver_match.route}")
    answers = schema()["paths"][path][method.lower()]["responses"]
    status = str(response.status_code)
    described = answers.get(status) or answers[f"{status[0]}XX"]
    kinds = described.get("content", {})
    if response.get("Content-Type") == "application/json":
        whole = kinds["application/json"]["schema"] | {"components": schema()["components"]}
        Draft4Validator(whole).validate(response.json())
    else:
        assert "*/*" in kinds or status == "204"
