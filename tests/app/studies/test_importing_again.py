"""Files that are sent a second time, mended or not."""

import json
import re

import pytest
from django.urls import reverse

from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link
from annotations.models import Pair, Role, Upload, Version, Work
from annotations.people.accounts import create_project
from annotations.refusals import Refused
from annotations.texts.corrections import correct_text
from annotations.texts.segments import sides_of
from annotations.works import revising
from annotations.works.pairs import own_layer
from annotations.works.storing import rename_work, set_archived
from tests import texts
from tests.building import anchor, do, ends, member, source, states
from tests.releasing import outcomes, said
from tests.studying import annotate, imported, zipped

A, B = texts.FIRST.encode(), texts.SECOND.encode()
C = B.replace(b"Beton", b"Holz").replace(b"montags", b"freitags")
TYPO = B.replace(b"Beton", b"Betton")
THREE = {"x_a.txt": A, "x_b.txt": B, "x_c.txt": C}


def sent(project, lead, files, **options):
    report = imported(project, lead, {"all.zip": zipped(files)}, **options)
    return {name.removeprefix("all/"): entry for name, entry in report.items()}


def held():
    """The texts of the only work."""
    versions = Work.objects.get().versions.all()
    return {version.siglum: version.current_text().content.encode() for version in versions}


def line(b, name="one"):
    return json.dumps({"id": name, "a": ["Es regnete.", "Wir blieben daheim."], "b": b}).encode()


@pytest.mark.parametrize("bad", THREE)
@pytest.mark.parametrize("is_missing", [False, True])
def test_a_mended_zip_adds_the_version_that_was_lacking(project, lead, bad, is_missing):
    first = {name: text for name, text in THREE.items() if name != bad}
    sent(project, lead, first if is_missing else first | {bad: b""})
    layer = own_layer(pair=Pair.objects.get(), actor=lead)
    do(layer, Link(ends(layer, (0, 0))))
    report = sent(project, lead, THREE)
    assert report[bad]["outcome"] == "imported"
    assert held() == {"a": A, "b": B, "c": C}
    assert {"a ↔ b", "a ↔ c"} <= {str(pair) for pair in Pair.objects.exclude(runs=None)}
    assert states(layer) == {(0, 0): "confirmed"}
    assert set(outcomes(sent(project, lead, THREE)).values()) == {"known"}


def test_a_mended_text_becomes_a_revision_and_keeps_the_links(project, lead):
    sent(project, lead, THREE | {"x_b.txt": TYPO})
    layer = own_layer(pair=Pair.objects.first(), actor=lead)
    do(layer, Link(ends(layer, (0, 2), (4, 1))))
    report = sent(project, lead, THREE)
    assert outcomes(report) == {"x_a.txt": "known", "x_b.txt": "updated", "x_c.txt": "known"}
    assert "now need a review: 1." in said(report["x_b.txt"])
    assert held() == {"a": A, "b": B, "c": C}
    assert states(layer) == {(0, 2): "confirmed", (4, 1): "flagged"}
    assert bytes(Upload.objects.get(version__siglum="b").content) == B
    sent(project, lead, THREE | {"x_b.txt": TYPO})
    assert held()["b"] == TYPO


def test_every_file_that_a_mended_one_replaced_can_still_be_downloaded(client, project, lead):
    for text in (TYPO, B + b" Ende.", B):
        sent(project, lead, THREE | {"x_b.txt": text})
    version = Version.objects.get(siglum="b")
    client.force_login(member(project, "reader", Role.READER))
    page = client.get(reverse("revisions", args=[version.pk])).text
    links = re.findall(r'href="([^"]*/replaced-files/[^"]*)"', page)
    assert [client.get(link).getvalue() for link in links] == [B + b" Ende.", TYPO]
    assert client.get(reverse("uploaded-file", args=[version.pk])).getvalue() == B
    client.force_login(member(create_project(actor=lead, name="Other"), "stranger", Role.LEAD))
    assert client.get(links[0]).status_code == 404


def test_a_mended_file_brings_its_own_sentences_and_headings(project, lead):
    sent(project, lead, {"x_a.md": A, "x_b.md": B})
    sent(project, lead, {"x_a.md": A, "x_b.md": b"# Das Dorf\n\n" + B + b" Das war alles."})
    side = sides_of(Pair.objects.get())["b"]
    assert (side.text_of(0), side.texts()[-1]) == ("Das Dorf", "Das war alles.")
    assert side.is_heading(0)


def test_a_file_with_only_a_note_mended_is_not_here_already(project, lead):
    def with_note(note):
        return {"x_a.md": A, "x_b.md": B + b"[^1]\n\n[^1]: " + note}

    sent(project, lead, with_note(b"Sonntgs nie."))
    results = [sent(project, lead, with_note(b"Sonntags nie."))["x_b.md"] for _ in "12"]
    assert [entry["outcome"] for entry in results] == ["updated", "known"]
    marked = Version.objects.get(siglum="b").current_text().marked
    assert marked.text[marked.notes_start :] == "Sonntags nie."


def test_files_that_were_mixed_up_or_all_mended_make_no_second_work(project, lead):
    sent(project, lead, {"x_a.txt": B, "x_b.txt": A})
    sent(project, lead, {"x_a.txt": A + b" Ende.", "x_b.txt": B})
    assert held() == {"a": A + b" Ende.", "b": B}
    sent(project, lead, {"x_a.txt": A, "x_b.txt": TYPO})
    assert held() == {"a": A, "b": TYPO}


def test_a_renamed_work_is_still_recognised(project, lead):
    sent(project, lead, {"x_a.txt": A, "x_b.txt": B})
    rename_work(work=Work.objects.get(), actor=lead, title="Die Fähre")
    Version.objects.filter(siglum="b").update(siglum="R")
    sent(project, lead, THREE | {"x_b.txt": TYPO})
    assert held() == {"a": A, "R": TYPO, "c": C}


def test_works_that_only_share_their_title_stay_apart(project, lead):
    old = {"2/x_a.txt": A, "2/x_b.txt": B}
    sent(project, lead, old, layout="ending")
    report = sent(project, lead, {"1/x_a.txt": A, "1/x_b.txt": C} | old, layout="ending")
    assert list(outcomes(report).values()) == ["imported"] * 2 + ["known"] * 2
    other = {"x_a.txt": texts.numbered(9).encode(), "x_b.txt": texts.numbered(8).encode()}
    assert "same title" in said(sent(project, lead, other)["x_a.txt"])
    assert Work.objects.count() == 3


def test_a_correction_that_was_made_here_outlasts_the_files(project, lead):
    sent(project, lead, THREE | {"x_b.txt": TYPO})
    correct_text(
        version=Version.objects.get(siglum="b"), actor=lead, number=1, content=texts.SECOND
    )
    old = sent(project, lead, THREE | {"x_b.txt": TYPO})["x_b.txt"]
    assert (old["outcome"], "corrected since" in said(old)) == ("known", True)
    other = sent(project, lead, THREE | {"x_b.txt": B + b" Ende."})["x_b.txt"]
    assert (other["outcome"], "corrected here" in said(other)) == ("failed", True)
    assert held() == {"a": A, "b": B, "c": C}


def test_the_same_file_leaves_a_text_alone_that_an_earlier_release_read_otherwise(project, lead):
    files = {"x_a.md": A, "x_b.md": B}
    sent(project, lead, files)
    files["x_b.md"] += b"[^1]\n\n[^1]: Sonntags nie."
    Upload.objects.filter(version__siglum="b").update(content=files["x_b.md"])
    Version.objects.update(read_as=None)
    assert set(outcomes(sent(project, lead, files)).values()) == {"known"}
    assert held() == {"a": A, "b": B}


def test_a_text_that_has_only_gained_markup_or_has_returned_takes_a_mended_file(project, lead):
    def files(word):
        return {"x_a.md": A, "x_b.md": B.replace(b"Beton", word)}

    def version():
        return Version.objects.get(siglum="b")

    def save(plan):
        revising.revise(plan=plan, actor=lead, number=plan.step.old.number)

    sent(project, lead, files(b"*Betton*"))
    version().texts.update(markup=[], records_emphasis=False)
    save(revising.plan_markup(lead, version()))
    assert sent(project, lead, files(b"*Betton*"))["x_b.md"]["outcome"] == "known"
    save(revising.plan_upload(lead, version(), source(texts.SECOND + " Ende.")))
    assert "as a new revision" in said(sent(project, lead, files(b"*Beton*"))["x_b.md"])
    save(revising.plan_return(lead, version(), 3))
    assert sent(project, lead, files(b"**Betton**"))["x_b.md"]["outcome"] == "updated"
    assert sent(project, lead, files(b"*Beton*"))["x_b.md"]["outcome"] == "updated"
    assert held()["b"] == B
    with pytest.raises(Refused, match="An import has replaced"):
        revising.plan_return(lead, version(), 2)


def test_a_mended_text_does_not_unsettle_a_study(project, lead, annotator):
    sent(project, lead, {"x_a.txt": A, "x_b.txt": TYPO})
    annotate(Pair.objects.get(), lead, annotator)
    report = sent(project, lead, THREE)
    assert outcomes(report) == {"x_a.txt": "known", "x_b.txt": "failed", "x_c.txt": "imported"}
    assert "a ↔ b" in said(report["x_b.txt"])
    assert held() == {"a": A, "b": TYPO, "c": C}


def test_quite_another_text_replaces_only_one_that_nobody_has_worked_on(project, lead):
    wrong = THREE | {"x_b.txt": texts.numbered(9).encode()}
    sent(project, lead, wrong)
    assert "quite another text" in said(sent(project, lead, THREE)["x_b.txt"])
    layer = own_layer(pair=Pair.objects.first(), actor=lead)
    do(layer, Link(ends(layer, (1, 3), (1, 4))))
    assert sent(project, lead, wrong)["x_b.txt"]["outcome"] == "failed"
    assert (held()["b"], set(states(layer).values())) == (B, {"confirmed"})


def test_another_level_is_not_called_here_already(project, lead):
    sent(project, lead, THREE, language="de")
    report = sent(project, lead, THREE, level="edu")
    assert "a ↔ b" in said(report["x_b.txt"]) and report["x_b.txt"]["outcome"] == "updated"
    assert (Work.objects.count(), Pair.objects.count()) == (1, 4)


def test_an_archived_work_makes_room_for_a_new_import(project, lead):
    sent(project, lead, THREE)
    set_archived(work=Work.objects.get(), actor=lead, archived=True)
    assert set(outcomes(sent(project, lead, THREE)).values()) == {"imported"}


def test_a_mended_line_updates_its_pair_and_another_text_does_not(project, lead):
    def result(*b):
        return imported(project, lead, {"p.jsonl": line(b)})["p.jsonl:1"]["outcome"]

    assert result("Es regnte. Wir blieben.") == "imported"
    assert result("Es regnete. Wir blieben.") == "updated"
    assert result("Es regnete.", "Wir blieben.") == "updated"
    assert sides_of(Pair.objects.get())["b"].texts() == ("Es regnete.", "Wir blieben.")
    layer = own_layer(pair=Pair.objects.get(), actor=lead)
    do(layer, Merge(anchor(layer, "b", 0)))
    assert result("Es regnete.", "Wir blieben.") == "known"
    assert Pair.objects.get().b.count == 1
    assert result("Draußen war schlechtes Wetter, also gingen alle ins Haus.") == "imported"
    assert Work.objects.count() == 2


def test_a_line_that_comes_twice_makes_one_pair(project, lead):
    report = imported(project, lead, {"p.jsonl": b"\n".join([line(["Regen."])] * 2)})
    assert list(outcomes(report).values()) == ["imported", "known"]
