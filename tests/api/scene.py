"""A project in which every operation has something to act on, and a request for each that works."""

from dataclasses import asdict
from functools import cached_property

from alignment.aligning import Settings
from annotations.imports import layer_import
from annotations.layers.commands.mark_rest import MarkRest
from annotations.models import Role, Run, User
from annotations.models.comments import Comment
from annotations.models.evaluations import Evaluation
from annotations.models.studies import BoundaryReport, BulkImport, Release, Withdrawal
from annotations.people import team
from annotations.people.accounts import create_project
from annotations.reuse import judging, recall
from annotations.studies.assigning import withdraw
from annotations.studies.submitting import report_boundary
from annotations.texts.corrections import correct_passage
from tests import studying, texts
from tests.api.calling import at, links
from tests.app.deciding import named, seen
from tests.app.three import add_third, aligned
from tests.building import do, fresh, make_pair, member, propose
from tests.commenting import ask_about
from tests.exporting import export_of_member
from tests.publishing import tiny_snapshot
from tests.reusing import searched

_LEAVING = texts.FIRST[: texts.FIRST.index(".") + 1]
TMX = f"""<tmx version="1.4"><header srclang="de"/><body><tu>
<tuv xml:lang="de"><seg>{_LEAVING}</seg></tuv>
<tuv xml:lang="de"><seg>{_LEAVING.replace("sechs", "sieben")}</seg></tuv>
</tu></body></tmx>""".encode()
KNOWN = b"1\tDer Zug fuhr am Abend langsam aus der Stadt.\tDer Zug fuhr leise aus der Stadt."


def proposed_pair(project, lead, title):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND, title)
    propose(pair, texts.LINKS, alternatives=[(0, 3)])
    return pair


class Scene:
    """Three works: one `done` and released, one `open` for annotation, and one `free`."""

    def __init__(self, project, lead, annotator):
        self.project, self.lead, self.annotator = project, lead, annotator
        self.colleague = member(project, "colleague", Role.ANNOTATOR)
        self.done, self.open, self.free = (
            proposed_pair(project, lead, title) for title in ("Done", "Open", "Free")
        )
        self._finish_a_study()
        self._prepare_the_free_work()
        self.at_work = {
            u: studying.assign(self.open, lead, u, shown=True) for u in (lead, annotator)
        }
        for layer in self.at_work.values():
            do(layer, MarkRest())
        self.queued = Run.objects.create(pair=self.open, settings=asdict(Settings(model=None)))
        stranger = User.objects.create_user("stranger")
        elsewhere = create_project(actor=stranger, name="Elsewhere")
        self.invitation = team.invite(project=elsewhere, actor=stranger, role=Role.READER)
        own = team.find_invitation(team.invite(project=project, actor=lead, role=Role.READER))
        left = studying.assign(self.open, lead, self.colleague)
        withdraw(assignment=left.assignment, actor=lead)
        tiny_snapshot(project, annotator, lead)
        self.ids = {
            "ruling": self.gold.rulings.filter(active=True).first().pk,
            "withdrawal": Withdrawal.objects.get(layer=left).pk,
            "project": project.pk,
            "work": self.done.work_id,
            "version": self.free.a.version_id,
            "pair": self.done.pk,
            "run": self.open.runs.earliest("pk").pk,
            "member": self.colleague.memberships.get().pk,
            "invitation": own.pk,
            "bulk_import": BulkImport.objects.get(project=project).pk,
            "assignment": self.at_work[annotator].assignment.pk,
            "report": BoundaryReport.objects.get(pair=self.done).pk,
            "release": Release.objects.get(project=project).pk,
            "export": export_of_member(self.done, lead, lead).pk,
            "snapshot": tiny_snapshot(project, lead, lead).pk,
            "category": project.categories.create(name="Style").pk,
            "thread": (thread := ask_about(self.done, lead)).pk,
            "comment": thread.comments.get().pk,
            "side": "a",
            "number": 1,
            **self._search_for_reuse(),
        }

    def _finish_a_study(self):
        project, lead, pair = self.project, self.lead, self.done
        self.own = studying.annotate(pair, lead, self.annotator, shown=True)
        self.theirs = studying.annotate(pair, lead, self.colleague, studying.OTHER_LINKS)
        studying.annotate(pair, lead, lead)
        studying.settle(pair, lead, 0, 0, reason="The coffee is in both.")
        studying.settle(pair, lead, 1, 1)
        studying.released(project, lead)
        studying.imported(project, lead, {"alone.txt": b"Alone."})
        studying.measured(project)
        self.gold = studying.gold(pair)
        report_boundary(layer=self.own, actor=self.annotator, place=("a", 0), remark="")
        evaluation = Evaluation.objects.create(layer=self.gold, started_by=lead, model_names=[""])
        studying.carried_out(evaluation)

    def _prepare_the_free_work(self):
        on = {"pair": self.free, "actor": self.lead}
        found = layer_import.read_onto(files=[("a.tmx", TMX)], confirmed=True, **on).pair
        self.imported = layer_import.import_layer(found=found, name="a.tmx", **on)
        version, third = self.free.a.version, add_third(self.free, self.lead).b.version
        aligned(version, third, self.lead, {(0, 0)})
        version.uploads.create(name="a.txt", content=texts.FIRST.encode())
        correct_passage(version=version, actor=self.lead, number=1, span=(0, 3), words="Eine")

    def _search_for_reuse(self):
        versions = [self.done.a.version, self.done.b.version]
        search = searched(self.project, self.annotator, versions=versions, between="versions")
        on = {"search": search, "actor": self.lead}
        judges = [self.lead, self.annotator]
        sample = judging.draw_sample(groupings=["qt"], judges=judges, seed=0, **on)
        for judge in sample.judges.all():
            for item in sample.items:
                judging.mark(judge=judge, actor=judge.user, finding_id=item, right=True)
        recall.start_trial(name="known.tsv", content=KNOWN, **on)
        studying.carried_out(search.trials.get())
        return {"search": search.pk, "sample": sample.pk, "finding": sample.items[0]}

    def _dismissal(self):
        name, state = named(seen(self.lead, self.done.work), "Stahl")
        return {"action": "decide", "variants": [{"name": name, "state": state}], "dismissed": True}

    def request(self, name, user):
        """The ids for an operation's path, and what to send to it."""
        usual = self.own if user == self.annotator else self.gold
        working = self.at_work.get(user, self.gold)
        layers = dict.fromkeys(["edit", "submit", "report_boundary"], working)
        layers["take_over"] = self.imported if user == self.lead else usual
        layer = layers.get(name, usual)
        ids = self.ids | {"layer": layer.pk} | self._other_ids.get(name, {})
        if name in ("get_export", "cancel_export", "download_export"):
            ids["export"] = export_of_member(self.done, user, self.lead).pk
        if name == "change_comment" and user:
            written = {"thread_id": ids["thread"], "text": "So"}
            ids["comment"] = Comment.objects.get_or_create(author=user, **written)[0].pk
        if name in ("get_snapshot", "cancel_snapshot", "download_snapshot"):
            ids["snapshot"] = tiny_snapshot(self.project, user, self.lead).pk
        revised = ("edit", "rule", "confirm_ruling", "take_back_ruling")
        revision = {"revision": fresh(layer).token} if name in revised else {}
        return ids, self._bodies.get(name, {}) | revision

    @cached_property
    def _other_ids(self):
        in_free_work = ("add_versions", "arrange", "create_pair", "list_contradictions")
        return {
            **dict.fromkeys(in_free_work, {"work": self.free.work_id}),  # noqa: RUF024
            "assign_pair": {"pair": self.free.pk},
            "import_links": {"pair": self.free.pk},
            "start_run": {"pair": self.open.pk},
            "cancel_run": {"run": self.queued.pk},
            "score_run": {"run": self.done.runs.get().pk},
            "take_out_submission": {"assignment": self.theirs.assignment.pk},
            "reopen_assignment": {"assignment": self.theirs.assignment.pk},
        }

    @cached_property
    def _bodies(self):
        order = [version.pk for version in self.free.work.versions.all()]
        return {
            **{
                name.format(of): {"search": "Kaffee"} | more
                for of in ("work", "pair", "project")
                for name, more in (
                    ("get_{}_concordance", {}),
                    ("list_{}_occurrences", {}),
                    ("export_{}_concordance", {"format": "csv"}),
                )
            },
            "take_side": {"revision": "0.1.1", "side": "a", "number": 1},
            "start_thread": {
                "text": "Why?",
                "passages": [{"version": self.done.a.version_id, "start": 0, "end": 3}],
            },
            "change_thread": {"resolved": True},
            **{name: {"text": "Because."} for name in ("add_comment", "change_comment")},
            "search_in_works": {"words": "e"},
            "change_tags": {"works": [self.done.work_id], "add": ["Essay"]},
            "create_project": {"name": "Another"},
            "change_project": {"shapes": "n:m"},
            "switch_learning": {"is_on": False},
            "set_abbreviations": {"abbreviations": ["Hauptm."]},
            "change_spellings": {"add": [["hab", "habe"]]},
            "import_spellings": {"file": {"a.csv": b"hab,habe"}},
            "add_category": {"name": "Misprint"},
            "change_category": {"name": "Tone"},
            "change_member": {"role": "reader"},
            "invite": {"role": "annotator"},
            "accept_invitation": {"url": f"/join/{self.invitation}/"},
            "create_work": {"title": "New"},
            "change_work": {"title": "Renamed"},
            "arrange": {"order": order, "base": order[0], "level": "sentence"},
            "describe_version": {"date": "1948"},
            "create_pair": {"a": order[0], "b": order[1], "level": "edu"},
            "preview": {"text": texts.FIRST, "language": "de"},
            "add_single_texts": {"text": texts.FIRST, "language": "de"},
            "add_versions": {"text": texts.FIRST, "language": "de"},
            "correct_text": {"revision": 2, "old": "sechs", "new": "acht"},
            "upload_revision": {"file": {"a.txt": texts.FIRST.encode() + b" Ende."}, "force": True},
            "take_back_revision": {"take_back": 2},
            "edit": {"action": "link", "links": links((1, 3))},
            "export_work": {"format": "tei"},
            "export_pair": {"format": "csv"},
            "export_work_variants": {"format": "xlsx"},
            "export_pair_variants": {"format": "jsonl"},
            **dict.fromkeys(["edit_work_variants", "edit_pair_variants"], self._dismissal()),
            "get_work_words": {"segment": 1},
            "get_pair_words": {"segment": 2},
            "start_work_export": {"format": "tei"},
            "start_pair_export": {"format": "csv"},
            "import_links": {"file": {"a.tmx": TMX}, "kind": "run"},
            "import_works": {"file": {"a.tmx": TMX}},
            "start_bulk_import": {"file": {"a.txt": b"One."}},
            "assign_pairs": {"annotators": ["annotator", "colleague"]},
            "assign_pair": {"annotator": "colleague"},
            "change_assignment": {"shows_proposals": False},
            "report_boundary": {"segment": at("b2")},
            "rule": {"choice": "neither"},
            "publish_snapshot": {"address": "ferry"},
            "start_release": {"name": "Ferry 2.0", "licence": "CC0 1.0"},
            "start_search": {"between": "anywhere"},
            "change_search": {"archived": True},
            "export_findings": {"format": "tsv"},
            "draw_sample": {"judges": ["lead"]},
            "set_judges": {"judges": ["lead"]},
            "delete_work": {"title": "Done"},
            "put_back_submission": {"dry_run": True},
            "hand_over_pairs": {"annotator": "annotator", "successor": "colleague"},
            "mend_a_boundary": {"action": "merge", "segment": at("a1")},
            "mark_finding": {"right": False},
            "start_recall_trial": {"file": {"known.tsv": KNOWN}},
        }
