"""For Schemathesis: mix real ids and values into its requests, so that they reach the subjects."""

import json
from pathlib import Path
from random import Random

import schemathesis

_REQUESTS = json.loads(Path("requests.json").read_text())


@schemathesis.hook
def before_call(context, case, kwargs):
    ids, working = _REQUESTS[case.operation.definition.raw["operationId"]]
    chance = Random(repr((case.path_parameters, case.query, case.body)))
    if chance.random() < 0.9:
        case.path_parameters = {name: ids[name] for name in case.path_parameters or ()}
    is_get = case.method.upper() == "GET"
    sent = case.query if is_get else case.body
    if not isinstance(sent, dict) or chance.random() < 0.2:
        return
    sent, is_edit = dict(sent), "action" in sent
    for name, value in list(sent.items()):
        sent[name] = 1 if name == "page" else _small(value, chance)
        # Of many random choices together, one is nearly always refused.
        if not is_edit and name not in working and chance.random() < 0.5:
            del sent[name]
    for name in (name for name in working if name != "action" and (name in sent or not is_edit)):
        if chance.random() < (0.9 if name == "revision" else 0.5):
            is_file = name == "file"
            sent[name] = [t.encode() for t in working[name].values()] if is_file else working[name]
    setattr(case, "query" if is_get else "body", sent)


def _small(value, chance):
    """The scene's segments and versions have numbers of one digit."""
    if isinstance(value, dict):
        return {name: _small(inner, chance) for name, inner in value.items()}
    if isinstance(value, list):
        return [_small(inner, chance) for inner in value]
    return value % 7 + 1 if type(value) is int and chance.random() < 0.9 else value
