"""A project's members, and the links with which people get in."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from annotations import access
from annotations.forms.studies import InvitationForm, JoinForm, SuccessorForm, annotators_of
from annotations.models import Project, Role, User
from annotations.models.studies import Withdrawal
from annotations.people import team
from annotations.people.passwords import issue_password_link
from annotations.refusals import Refused
from annotations.studies import consequences
from annotations.studies.succession import layers_in_study
from annotations.views.passwords import BACKEND, expired_link, handover
from annotations.views.request import Request
from annotations.views.studies._pages import asked_first, study_page


def people(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    if request.method != "POST":
        return _people_page(request, project)
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _people_page(request, project, form=form)
    token = team.invite(project=project, actor=request.user, **form.cleaned_data)
    return _people_page(request, project, link=reverse("join", args=[token]))


@require_POST
def revoke(request: Request, pk: int, invitation: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    team.revoke_invitation(project=project, actor=request.user, pk=invitation)
    return redirect("people", pk)


@require_POST
def set_role(request: Request, pk: int) -> HttpResponse:
    membership = access.membership_for(request.user, pk)
    role = request.POST.get("role")
    if role not in (*Role.values, "none"):
        raise Refused(_("Choose a role."))
    project, person = membership.project, membership.user
    touched = consequences.of_leaving(membership) if role in ("none", Role.READER) else []
    action = _("Remove %(name)s") if role == "none" else _("Make %(name)s a reader")
    others = annotators_of(project).exclude(pk=person.pk)
    form, way_back = (
        SuccessorForm(request.POST, people=others),
        reverse("people", args=[project.pk]),
    )
    form.fields["successor"].help_text = _(
        "A successor gets these pairs and begins them anew. You can also name one later."
    )
    action %= {"name": person.username}
    if page := asked_first(request, action, touched, project=project, way_back=way_back, form=form):
        return page
    if not form.is_valid():
        raise Refused(_("Choose a successor."))
    given = None if role == "none" else role
    team.set_role(membership=membership, actor=request.user, role=given, **form.cleaned_data)
    messages.success(request, _("The change is saved."))
    handed = Withdrawal.objects.filter(layer__annotator=person).exclude(successor=None)
    left = {one.pair.pk for one in touched} - set(handed.values_list("layer__pair", flat=True))
    if left and person != request.user:
        sentence = ngettext(
            "%(count)d pair has no successor yet.",
            "%(count)d pairs have no successor yet.",
            len(left),
        )
        messages.warning(request, sentence % {"count": len(left)})
        return redirect("person-pairs", project.pk, person.pk)
    if membership.user == request.user and role != Role.LEAD:
        return redirect("studies")
    return redirect("people", membership.project_id)


@require_POST
def password_link(request: Request, pk: int) -> HttpResponse:
    membership = access.membership_for(request.user, pk)
    token = issue_password_link(user=membership.user, actor=request.user)
    link = reverse("new-password", args=[token])
    return _people_page(request, membership.project, link=link, owner=membership.user)


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Looking at the link uses nothing up, since mail and chat programs open links unasked."""
    invitation = team.find_invitation(token)
    if invitation is None:
        return expired_link(request)
    is_post = request.method == "POST"
    form = JoinForm(request.POST if is_post else None)
    if isinstance(request.user, User) and is_post:
        team.accept_invitation(invitation=invitation, user=request.user)
    elif form.is_valid():
        user = form.save(commit=False)
        team.accept_invitation(invitation=invitation, user=user)
        login(request, user, BACKEND)
    else:
        return render(request, "accounts/join.html", {"invitation": invitation, "form": form})
    return redirect("study", invitation.project_id)


def _people_page(
    request: Request, project: Project, link: str = "", **more: object
) -> HttpResponse:
    annotating = User.objects.filter(pk__in=layers_in_study(project.pk).values("annotator"))
    context = {
        "annotating": set(annotating),
        "former": annotating.exclude(memberships__project=project).order_by("username"),
        "members": project.memberships.select_related("user").order_by("pk"),
        "invitations": team.open_invitations(project),
        "roles": Role.choices,
        "form": InvitationForm(),
    }
    return study_page(request, project, "people", context | handover(request, link) | more)


urlpatterns = [
    path("projects/<int:pk>/people/", people, name="people"),
    path(
        "projects/<int:pk>/invitations/<int:invitation>/revoke/", revoke, name="revoke-invitation"
    ),
    path("members/<int:pk>/role/", set_role, name="set-role"),
    path("members/<int:pk>/password-link/", password_link, name="password-link"),
    path("join/<str:token>/", join, name="join"),
]
