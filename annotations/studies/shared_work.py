"""What a project's shared layers may have told somebody who is now given a pair."""

from collections import defaultdict

from django.db.models import Max, Min

from annotations.models import Change, Decision, Layer, Membership, Pair, Role
from annotations.models.layers import Bookmark
from annotations.models.word_decisions import StoredWordDecision

_WORK = "layer__pair__work"


class SharedWork:
    """As it stands once the study runs."""

    def __init__(self, project_id: int) -> None:
        history = Change.objects.filter(project=project_id)
        shared = {"layer__kind": Layer.Kind.SHARED, f"{_WORK}__project": project_id}
        edits = history.filter(**shared)
        self._opened = set(Bookmark.objects.filter(**shared).values_list(_WORK, "user"))
        # For each work: whose decisions came into a shared layer, and the key of that change.
        self._arrivals: dict[int, list[tuple[int | None, int]]] = defaultdict(list)
        for work, user, first in edits.values_list(_WORK, "actor").annotate(Min("pk")):
            self._arrivals[work].append((user, first))
            self._opened.add((work, user))
        copies = edits.filter(details__has_key="layer").values_list(_WORK, "details__layer", "pk")
        sources = Layer.objects.in_bulk([source for _work, source, _pk in copies])
        for work, source, pk in copies:
            self._arrivals[work].append((sources[source].annotator_id, pk))
        self._begun = {
            begun
            for rows in (Decision.objects, StoredWordDecision.objects)
            for begun in rows.filter(**shared).values_list("layer__pair", "author").distinct()
        }
        self._start = history.filter(action="start-study").aggregate(pk=Max("pk"))["pk"] or 0
        # Leads and readers see the shared layers during a study, whatever they become later.
        leads = Membership.objects.filter(project=project_id, role=Role.LEAD)
        recast = history.filter(action="set-role", pk__gt=self._start)
        self._in_sight = {one.user_id for one in leads} | {one.details["user"] for one in recast}
        joins = history.filter(action="join", work=None).values_list("actor").annotate(Min("pk"))
        self._latecomers = {user for user, first in joins if first > self._start}

    def began(self, pair: Pair, user: int) -> bool:
        return (pair.pk, user) in self._begun

    def saw_proposals(self, work_id: int, user: int) -> bool:
        """A shared layer always shows them."""
        return (work_id, user) in self._opened

    def could_see_others(self, work_id: int, user: int) -> bool:
        """Whoever has been an annotator since the study began has seen nothing of it since."""
        others = [pk for author, pk in self._arrivals[work_id] if author != user]
        if user in self._in_sight:
            return bool(others)
        return user not in self._latecomers and any(pk < self._start for pk in others)
