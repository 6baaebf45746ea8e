"""A project's row of tabs. A study leads with its steps, and an edition folds them away."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from annotations import access
from annotations.concordance.translations import translated_works
from annotations.models import Project, Role
from annotations.models.studies import Assignment, Study
from annotations.templatetags._rows_of_tabs import Row, Tab
from annotations.templatetags.questions import questions_on

register = template.Library()

_BELONGS_TO = {"password-link": "people", "import-report": "bulk-import", "thread": "questions"}


def has_study(project: Project) -> bool:
    """Whether one is running, or has left assignments."""
    is_running = Study.objects.filter(project=project, is_running=True).exists()
    return is_running or Assignment.objects.within(project.pk).exists()


@register.simple_tag(takes_context=True)
def project_tabs(context: Any, project: Project) -> Row:
    request = context["request"]
    role, route = access.require(request.user, project.pk), request.resolver_match.url_name
    here, is_lead = _BELONGS_TO.get(route, route), role == Role.LEAD

    def tab(name: str, label: str, count: int = 0) -> Tab:
        return Tab(label, reverse(name, args=[project.pk]), name == here, count)

    asked = questions_on(context, project)
    edition = [
        tab("news", _("What’s new")),
        Tab(_("Works"), reverse("home", query={"project": project.pk})),
        tab("questions", _("Questions"), asked.open if asked else 0),
        tab("web-edition", _("Web edition")),
    ]

    def leads(*named: tuple[str, str]) -> list[Tab]:
        return [tab(*one) for one in named if is_lead]

    overview, rules = leads(("study", _("Overview"))), leads(("study-set-up", _("Rules")))
    people, imports = leads(("people", _("People"))), leads(("bulk-import", _("Import")))
    steps = leads(("assign", _("Assign")), ("agreement", _("Agreement and statistics")))
    if access.gets_results(role):
        steps.append(tab("releases", _("Releases")))
    own = Assignment.objects.of(request.user).within(project.pk)
    if role == Role.ANNOTATOR or (is_lead and own.exists()):
        steps.append(tab("queue", _("My queue")))
    is_translated = here == "project-concordance" or translated_works(project)
    concordance = [tab("project-concordance", _("Concordance"))] if is_translated else []
    learning = leads(("learning", _("Learning")))
    if has_study(project):
        shown = overview + people + rules + imports + steps + concordance
        return Row(shown, _("More"), edition + learning)
    shown = edition + concordance + people + imports + learning
    return Row(shown, _("Study"), overview + rules + steps)
