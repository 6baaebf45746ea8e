"""A project's members, and the links with which people get in."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.forms.studies import InvitationForm, JoinForm
from annotations.models import Membership, Project, Role, User
from annotations.refusals import Refused
from annotations.services import team
from annotations.services.passwords import issue_password_link
from annotations.views.passwords import BACKEND, expired_link, handover
from annotations.views.request import Request
from annotations.views.studies._pages import study_page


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
    membership = _membership(request, pk)
    role = request.POST.get("role")
    if role not in (*Role.values, "none"):
        raise Refused(_("Choose a role."))
    team.set_role(membership=membership, actor=request.user, role=None if role == "none" else role)
    messages.success(request, _("The change is saved."))
    if membership.user == request.user and role != Role.LEAD:
        return redirect("studies")
    return redirect("people", membership.project_id)


@require_POST
def password_link(request: Request, pk: int) -> HttpResponse:
    membership = _membership(request, pk)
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


def _membership(request: Request, pk: int) -> Membership:
    membership = get_object_or_404(Membership.objects.select_related("project", "user"), pk=pk)
    access.require(request.user, membership.project_id, Role.LEAD)
    return membership


def _people_page(
    request: Request, project: Project, link: str = "", **more: object
) -> HttpResponse:
    context = {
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
