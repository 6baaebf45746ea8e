"""Which changes are news to a member."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from annotations import access
from annotations.models import Change, Membership, Project, User
from annotations.news.deeds import DEEDS

_A_VISIT = timedelta(minutes=30)


def told_to(user: User) -> QuerySet[Change]:
    """What colleagues did, in all of the user's projects."""
    return access.visible_changes(user).filter(action__in=DEEDS).exclude(actor=user)


def projects_with_news(user: User) -> list[Project]:
    others = Membership.objects.exclude(user=user).values("project")
    teams = user.memberships.filter(project__in=others).select_related("project")
    if not teams:
        return []
    told = told_to(user)
    return [
        own.project
        for own in teams
        if told.filter(project=own.project, created_at__gt=own.news_read_at).exists()
    ]


def last_visit(user: User, project: Project) -> datetime:
    """Coming back to the news within half an hour is the same visit, so that it stays marked."""
    own = Membership.objects.get(user=user, project=project)
    return own.news_since if timezone.now() - own.news_read_at < _A_VISIT else own.news_read_at


def note_visit(*, project: Project, actor: User) -> datetime:
    """Returns the time of the visit before."""
    access.require(actor, project.pk)
    since = last_visit(actor, project)
    own = Membership.objects.filter(user=actor, project=project)
    own.update(news_since=since, news_read_at=timezone.now())
    return since
