from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotations.models import Role
from annotations.models.people import Invitation
from annotations.people import team
from annotations.people.accounts import create_project
from annotations.refusals import Refused
from tests.building import member
from tests.studying import assign

JOINING = {"username": "newcomer", "password1": "a long ferry", "password2": "a long ferry"}


def invitation(project, lead, role=Role.ANNOTATOR):
    return reverse("join", args=[team.invite(project=project, actor=lead, role=role)])


def test_an_invitation_survives_a_look_and_admits_one_person(client, project, lead):
    link = invitation(project, lead)
    assert Client().get(link).status_code == 200
    assert client.post(link, JOINING | {"password2": "typo"}).status_code == 200
    assert client.post(link, JOINING, follow=True).resolver_match.url_name == "queue"
    assert project.memberships.get(user__username="newcomer").role == Role.ANNOTATOR
    assert Client().post(link, JOINING | {"username": "second"}).status_code == 404


def test_an_existing_account_joins_and_a_member_keeps_their_role(client, project, lead, outsider):
    link = invitation(project, lead, Role.READER)
    for user in (lead, outsider):
        client.force_login(user)
        client.post(link)
    assert dict(project.memberships.values_list("user", "role")) == {
        lead.pk: Role.LEAD,
        outsider.pk: Role.READER,
    }


def test_an_invitation_dies_with_age_and_with_its_issuers_role(client, project, lead):
    old = invitation(project, lead)
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    deputy = member(project, "deputy", Role.LEAD)
    orphaned = invitation(project, deputy, Role.LEAD)
    create_project(actor=deputy, name="Elsewhere")
    team.set_role(membership=project.memberships.get(user=deputy), actor=lead, role=Role.READER)
    assert [client.get(link).status_code for link in (old, orphaned)] == [404, 404]


def test_the_last_lead_stays(project, lead):
    with pytest.raises(Refused, match="needs a lead"):
        team.set_role(membership=project.memberships.get(), actor=lead, role=None)


def test_removing_an_annotator_frees_their_pairs_and_keeps_their_layer(pair, lead, annotator):
    layer = assign(pair, lead, annotator)
    team.set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    assert not pair.assignments.exists()
    assert pair.layers.get() == layer


def test_a_lone_editor_sees_no_study_but_can_find_it(client, lead, layer):
    client.force_login(lead)
    assert b"stud" not in client.get(layer.get_absolute_url()).content.lower()
    assert client.get(reverse("home")).content.count(b"Team and studies") == 1
