"""The caller, their projects, and who belongs to these."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment import __version__
from annotations.api.fields import Choice, Input, strings, words
from annotations.api.resources.consequences import ConsequenceSerializer
from annotations.api.routing import Call, Listing, Routes
from annotations.evaluations.requesting import offered_models
from annotations.layers.shapes import shapes_of
from annotations.models import Membership, Project, Role
from annotations.models.people import Invitation
from annotations.models.studies import Study
from annotations.people import accounts, team
from annotations.refusals import Refused
from annotations.studies import consequences, setting_up

route = Routes("Projects")
_SHAPES = ("1:1", "1:n", "n:m")


class AccountSerializer(serializers.Serializer):
    username = serializers.CharField()
    models = strings(help_text="The language models that a run may name.")
    upload_limit = serializers.IntegerField(help_text="The most bytes in one request.")
    program_version = serializers.CharField()


class ProjectSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    role = Choice(Role.values, help_text="Yours.")
    shapes = Choice(_SHAPES, help_text="The links that are allowed. `1:n` includes n:1.")
    study_running = serializers.BooleanField()


class ProjectDetailSerializer(ProjectSerializer):
    guidelines = serializers.CharField(help_text="In Markdown.")


class NewProjectSerializer(Input):
    name = serializers.CharField(max_length=200)


class ProjectChangeSerializer(Input):
    name = serializers.CharField(max_length=200, required=False)
    shapes = Choice(_SHAPES, required=False)
    guidelines = words(100_000, help_text="Empty brings the default ones back.")


class MemberSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    username = serializers.CharField(source="user.username")
    role = Choice(Role.values)


class ChangedMemberSerializer(MemberSerializer):
    touched = ConsequenceSerializer(many=True)


class MemberChangeSerializer(Input):
    role = Choice(Role.values)


class InvitationSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    role = Choice(Role.values)
    label = serializers.CharField()
    expires_at = serializers.DateTimeField()


class IssuedInvitationSerializer(InvitationSerializer):
    url = serializers.CharField(help_text="The link to hand over. It is not shown again.")


class NewInvitationSerializer(Input):
    role = Choice(Role.values)
    label = words(100, help_text="To remind you whom it was for.")


class AcceptanceSerializer(Input):
    url = serializers.CharField(max_length=500, help_text="The invitation's link.")


@route("GET account/", gives=AccountSerializer)
def get_account(call: Call) -> dict[str, Any]:
    """Who you are, and what this installation offers."""
    return {
        "username": call.user.username,
        "models": filter(None, offered_models()),
        "upload_limit": settings.UPLOAD_LIMIT,
        "program_version": __version__,
    }


@route("GET projects/", gives=[ProjectSerializer])
def list_projects(call: Call) -> Listing:
    """Your projects."""
    return Listing(_memberships(call), lambda page: map(_project, page))


@route("POST projects/", takes=NewProjectSerializer, gives=ProjectDetailSerializer, status=201)
def create_project(call: Call) -> dict[str, Any]:
    """Make a project with you as its lead."""
    return get_project(call, accounts.create_project(actor=call.user, **call.given))


@route("GET projects/{project}/", gives=ProjectDetailSerializer)
def get_project(call: Call, project: Project) -> dict[str, Any]:
    """A project with its rules."""
    guidelines = setting_up.guidelines_of(project)
    return _project(_memberships(call).get(project=project)) | {"guidelines": guidelines}


@route(
    "PATCH projects/{project}/",
    Role.LEAD,
    takes=ProjectChangeSerializer,
    gives=ProjectDetailSerializer,
)
def change_project(call: Call, project: Project) -> dict[str, Any]:
    """Change a project's name or rules."""
    study = Study.objects.filter(project=project).first() or Study()
    rules = {"shapes": shapes_of(project), "guidelines": study.guidelines}
    setting_up.set_up(
        project=project, actor=call.user, **rules | {"name": project.name} | call.given
    )
    return get_project(call, project)


@route("GET projects/{project}/members/", Role.LEAD, gives=[MemberSerializer])
def list_members(call: Call, project: Project) -> QuerySet[Membership]:
    """A project's members."""
    return project.memberships.select_related("user").order_by("pk")


@route(
    "PATCH members/{member}/",
    Role.LEAD,
    takes=MemberChangeSerializer,
    gives=ChangedMemberSerializer,
)
def change_member(call: Call, member: Membership) -> dict[str, Any]:
    """Give a member another role.

    A reader loses the assignments that they have not submitted.
    """
    role = call.given["role"]
    touched = consequences.of_leaving(member) if role == Role.READER else []
    team.set_role(membership=member, actor=call.user, role=role)
    return {"id": member.pk, "user": member.user, "role": role, "touched": touched}


@route("DELETE members/{member}/", Role.LEAD)
def remove_member(call: Call, member: Membership) -> None:
    """Remove a member, whose layers stay.

    They lose their open assignments. `GET members/{member}/consequences/` names these beforehand.
    """
    team.set_role(membership=member, actor=call.user, role=None)


@route("GET projects/{project}/invitations/", Role.LEAD, gives=[InvitationSerializer])
def list_invitations(call: Call, project: Project) -> QuerySet[Invitation]:
    """The invitations that can still be used."""
    return team.open_invitations(project)


@route(
    "POST projects/{project}/invitations/",
    Role.LEAD,
    takes=NewInvitationSerializer,
    gives=IssuedInvitationSerializer,
    status=201,
)
def invite(call: Call, project: Project) -> dict[str, Any]:
    """Make a link with which one person can join."""
    token = team.invite(project=project, actor=call.user, **call.given)
    url = call.request.build_absolute_uri(reverse("join", args=[token]))
    return vars(_invitation(token)) | {"url": url}


@route("DELETE invitations/{invitation}/", Role.LEAD)
def revoke_invitation(call: Call, invitation: Invitation) -> None:
    """Revoke an invitation."""
    team.revoke_invitation(project=invitation.project, actor=call.user, pk=invitation.pk)


@route("POST invitations/accept/", takes=AcceptanceSerializer, gives=ProjectDetailSerializer)
def accept_invitation(call: Call) -> dict[str, Any]:
    """Join the project to which you were invited."""
    invitation = _invitation(call.given["url"].rstrip("/").rpartition("/")[2])
    team.accept_invitation(invitation=invitation, user=call.user)
    return get_project(call, invitation.project)


def _invitation(token: str) -> Invitation:
    if invitation := team.find_invitation(token):
        return invitation
    raise Refused(_("That link has been used already, or is too old."))


def _memberships(call: Call) -> QuerySet[Membership]:
    return call.user.memberships.select_related("project__study").order_by("project")


def _project(membership: Membership) -> dict[str, Any]:
    project = membership.project
    return {
        "id": project.pk,
        "name": project.name,
        "role": membership.role,
        "shapes": shapes_of(project),
        "study_running": hasattr(project, "study") and project.study.is_running,
    }
