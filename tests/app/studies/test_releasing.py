import io
import json
from hashlib import sha256
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import reverse

from alignment.messages import InputError
from alignment.release import read_gold, read_release
from annotations.layers.commands.linking import AcceptAbove, Mark
from annotations.models.studies import Release
from annotations.people.accounts import create_project
from annotations.refusals import Refused
from annotations.studies.releasing import start_release
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import add_versions
from tests import texts
from tests.building import anchor, do, make_pair, propose, source
from tests.studying import (
    annotate,
    assign,
    carried_out,
    finish,
    gold,
    imported,
    released,
    unzipped,
    zipped,
)

FIRST_FORMAT = Path(__file__).with_name("release-format-1.zip")


def command(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), "--format", "json", stdout=out)
    return json.loads(out.getvalue())


def test_a_release_holds_the_gold_under_checksums_and_pseudonyms(project, settled, lead):
    files = unzipped(released(project, lead))
    record = json.loads(files["gold.jsonl"])
    assert {tuple(link) for link in record["links"]} == texts.LINKS
    assert (record["a_no_counterpart"], record["b_no_counterpart"]) == ([2], [5])
    assert files["texts/0000.txt"].decode() == texts.FIRST
    assert {"layers/annotator-1.jsonl", "layers/annotator-2.jsonl", "guidelines.md"} < set(files)
    assert (
        b"CC0 1.0" in files["README.md"] and b"| annotator-1, annotator-2 |" in files["README.md"]
    )
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: sha256(content).hexdigest() for name, content in files.items()}
    assert not any(b"colleague" in files[name] for name in files if name != "guidelines.md")


def test_only_complete_and_reviewed_pairs_enter_a_release(project, disputed, lead, annotator):
    job = carried_out(start_release(project=project, actor=lead, name="Ferry 1.0", licence="CC0"))
    assert "No pair has a complete gold" in job.error
    single, unreviewed = (make_pair(project, lead, texts.FIRST, texts.SECOND, t) for t in "SU")
    for pair in (single, unreviewed):
        propose(pair, texts.LINKS)
    annotate(single, lead, annotator, {(0, 2)}, shown=True)
    do(own_layer(pair=unreviewed, actor=lead), AcceptAbove(0))
    contents = read_release(released(project, lead))
    assert [(pair.id, pair.gold.links) for pair in contents.pairs] == [("S/A-B/sentence", {(0, 2)})]
    assert contents.left_out == 2


def test_a_release_that_fails_names_the_pair(client, project, disputed, lead):
    job = start_release(project=project, actor=lead, name="Ferry 1.0", licence="CC0")
    (third,) = add_versions(work=disputed.work, actor=lead, sources=[source("Die Fähre sank.")])
    layer = assign(create_pair(a=disputed.a.version, b=third, actor=lead), lead, lead)
    assert carried_out(job).state == "failed"
    finish(layer, {(0, 0)})
    client.force_login(lead)
    page = client.get(reverse("releases", args=[project.pk])).text
    assert "could not be made. Die Fähre (A ↔ B): Whoever began" in page
    assert read_release(released(project, lead)).left_out == 1


def test_a_release_never_changes(project, settled, lead):
    content = released(project, lead)
    do(gold(settled), Mark([anchor(gold(settled), "a", 2)], "lacuna"), lead)
    with pytest.raises(Refused, match="never changes"):
        released(project, lead)
    assert released(project, lead, "Ferry 1.1") != content
    assert bytes(Release.objects.get(name="Ferry 1.0").content) == content


def test_a_release_imports_into_an_empty_project_unchanged(project, settled, lead, outsider):
    partial = make_pair(project, lead, texts.FIRST, texts.SECOND)
    layer = assign(partial, lead, lead)
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    finish(layer, texts.LINKS)
    content = released(project, lead)
    empty = create_project(actor=outsider, name="Elsewhere")
    for outcome in ("imported", "known"):
        report = imported(empty, outsider, {"ferry.zip": content})
        assert [entry["outcome"] for entry in report.values()] == [outcome] * 2
    assert bytes(Release.objects.get(project=empty).content) == content
    first, again = unzipped(content), unzipped(released(empty, outsider, "Again"))
    differing = {name for name in first | again if first.get(name) != again.get(name)}
    # The machine's proposals are no part of a release, so agreement with them is not either.
    assert differing == {"README.md", "manifest.json", "SHA256SUMS", "agreement.json"}
    one, two = (json.loads(files["agreement.json"]) for files in (first, again))
    assert one["levels"][0]["annotators"] == two["levels"][0]["annotators"]


def test_an_offsets_only_release_quotes_nothing_and_opens_with_the_texts(project, settled, lead):
    content = released(project, lead, with_texts=False)
    assert not any(b"Kaffee" in file for file in unzipped(content).values())
    empty = create_project(actor=lead, name="Elsewhere")
    (entry,) = imported(empty, lead, {"ferry.zip": content}).values()
    assert entry["outcome"] == "failed"
    files = {"ferry.zip": content, "1.txt": texts.SECOND.encode(), "2.txt": texts.FIRST.encode()}
    (entry,) = imported(empty, lead, files).values()
    assert entry["outcome"] == "imported"
    assert read_release(released(empty, lead, "Again")).pairs[0].gold.links == texts.LINKS


def test_the_commands_read_a_releases_files(project, settled, lead, tmp_path):
    files = unzipped(released(project, lead))
    for name, content in files.items():
        (tmp_path / Path(name).name).write_bytes(content)
    assert command("evaluate", tmp_path / "gold.jsonl", "--model", "none")["link_f1"] > 0.8
    kappa = command("agreement", *sorted(tmp_path.glob("annotator-*.jsonl")))["kappa"]
    assert kappa == json.loads(files["agreement.json"])["levels"][0]["annotators"][0]["kappa"]


def test_a_release_of_the_first_format_still_opens(project, lead):
    (pair,) = read_release(FIRST_FORMAT.read_bytes()).pairs
    assert (pair.gold.links, len(pair.layers), len(pair.rulings)) == (texts.LINKS, 2, 2)
    assert read_gold(FIRST_FORMAT)[0].annotation.links == texts.LINKS
    (entry,) = imported(project, lead, {"old.zip": FIRST_FORMAT.read_bytes()}).values()
    assert entry["outcome"] == "imported"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("texts/0000.txt", b"Another text.", "was changed"),
        ("manifest.json", b'{"format": "crossline-release", "format_version": 2}', "newer"),
        ("manifest.json", b"[]", "not a gold release"),
        ("SHA256SUMS", b"", "missing"),
    ],
)
def test_a_release_that_was_tampered_with_is_refused(name, content, cause):
    files = unzipped(FIRST_FORMAT.read_bytes()) | {name: content}
    with pytest.raises(InputError, match=cause):
        read_release(zipped(files), "ferry.zip")
