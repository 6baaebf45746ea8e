"""What colleagues did in a project."""

from rest_framework import serializers

from annotations.api.fields import Choice
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.models import Project
from annotations.news import visits
from annotations.news.deeds import DEEDS
from annotations.news.entries import News

route = Routes("Projects")


class DeedSerializer(serializers.Serializer):
    kind = Choice(dict.fromkeys(DEEDS.values()))
    count = serializers.IntegerField(help_text="How many edits.")
    wording = serializers.CharField()
    pair = serializers.IntegerField(source="pair.pk", allow_null=True)
    thread = serializers.IntegerField(source="thread.pk", allow_null=True)


class NewsSerializer(serializers.Serializer):
    actor = serializers.CharField()
    work = serializers.IntegerField(source="work.pk", allow_null=True)
    time = serializers.DateTimeField(help_text="Of the last edit.")
    is_new = serializers.BooleanField()
    deeds = DeedSerializer(many=True)


class NewsQuery(PageQuery):
    since = serializers.DateTimeField(
        required=False,
        help_text="What is later is new. By default, your last visit. The list begins "
        "30 days before.",
    )


@route("GET projects/{project}/news/", takes=NewsQuery, gives=[NewsSerializer])
def list_news(call: Call, project: Project) -> Listing:
    """What others did, by day, work and person, newest first. Asking counts as no visit."""
    news = News(
        call.user, project, call.given.get("since") or visits.last_visit(call.user, project)
    )
    return Listing(news.heads, news.entries)
