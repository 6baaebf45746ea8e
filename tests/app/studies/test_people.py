from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotations.models import Membership, Role, User
from annotations.models.people import Invitation
from annotations.refusals import Refused
from annotations.services import team
from annotations.services.accounts import create_project, issue_sign_in_token
from tests.building import member
from tests.studying import assign

JOINING = {"username": "newcomer", "password1": "a long ferry", "password2": "a long ferry"}
NEW_PASSWORD = {"new_password1": "a new bridge", "new_password2": "a new bridge"}


def invitation(project, lead, role=Role.ANNOTATOR):
    return reverse("join", args=[team.invite(project=project, actor=lead, role=role)])


def password_link(project, lead, user):
    membership = project.memberships.get(user=user)
    return reverse(
        "new-password", args=[team.issue_password_link(membership=membership, actor=lead)]
    )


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


def test_a_password_link_works_once_and_signs_out_other_sessions(client, project, lead, annotator):
    elsewhere = Client()
    elsewhere.force_login(annotator)
    link = password_link(project, lead, annotator)
    client.post(link, NEW_PASSWORD)
    assert User.objects.get(pk=annotator.pk).check_password("a new bridge")
    assert elsewhere.get(reverse("home")).status_code == 302
    assert Client().get(link).status_code == 404


def test_a_lead_cannot_take_over_an_account_with_rights_elsewhere(client, project, lead, annotator):
    made_before = password_link(project, lead, annotator)
    other = create_project(actor=annotator, name="Their own")
    Membership.objects.create(project=other, user=lead, role=Role.READER)
    assert client.post(made_before, NEW_PASSWORD).status_code == 404
    administrator = member(project, "administrator", Role.READER)
    User.objects.filter(pk=administrator.pk).update(is_superuser=True)
    for user in (annotator, administrator):
        with pytest.raises(Refused, match="rights outside"):
            password_link(project, lead, user)


def test_a_sign_in_link_lets_its_user_replace_a_lost_password(client, outsider):
    outsider.set_password("forgotten")
    outsider.save()
    client.get(reverse("sign-in-link", args=[issue_sign_in_token(user=outsider)]))
    assert client.post(reverse("account"), NEW_PASSWORD).status_code == 302
    assert b"old_password" in client.get(reverse("account")).content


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
