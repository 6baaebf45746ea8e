import re

import pytest
from django.test import Client
from django.urls import reverse

from annotations.models import Membership, Role, User
from annotations.people.accounts import create_project, home_project, issue_sign_in_token, owner
from annotations.people.passwords import issue_password_link
from annotations.refusals import Refused
from tests.building import member

NEW_PASSWORD = {"new_password1": "a new bridge", "new_password2": "a new bridge"}


def password_link(actor, user):
    return reverse("new-password", args=[issue_password_link(user=user, actor=actor)])


def test_a_password_link_works_once_and_signs_out_other_sessions(client, project, lead, annotator):
    elsewhere = Client()
    elsewhere.force_login(annotator)
    link = password_link(lead, annotator)
    client.post(link, NEW_PASSWORD)
    assert User.objects.get(pk=annotator.pk).check_password("a new bridge")
    assert elsewhere.get(reverse("home")).status_code == 302
    assert Client().get(link).status_code == 404


def test_a_lead_cannot_take_over_an_account_with_rights_elsewhere(client, project, lead, annotator):
    made_before = password_link(lead, annotator)
    other = create_project(actor=annotator, name="Their own")
    Membership.objects.create(project=other, user=lead, role=Role.READER)
    assert client.post(made_before, NEW_PASSWORD).status_code == 404
    administrator = member(project, "administrator", Role.READER)
    administrator.is_superuser = True
    administrator.save()
    for user in (annotator, administrator):
        with pytest.raises(Refused, match="rights outside"):
            password_link(lead, user)


def test_a_sign_in_link_lets_its_user_replace_a_lost_password(client, outsider):
    outsider.set_password("forgotten")
    outsider.save()
    client.get(reverse("sign-in-link", args=[issue_sign_in_token(user=outsider)]))
    assert client.post(reverse("account"), NEW_PASSWORD).status_code == 302
    assert b"old_password" in client.get(reverse("account")).content


def test_a_lead_learns_whom_to_ask_about_somebody_with_works_of_their_own(client, lead, annotator):
    home_project(actor=annotator)
    administrator = owner()
    client.force_login(lead)
    membership = annotator.memberships.get(role=Role.ANNOTATOR)
    page = client.post(reverse("password-link", args=[membership.pk])).text
    assert f"Ask an administrator of this Crossline ({administrator.username})" in page


def test_an_administrator_resets_any_password_in_the_browser(client, annotator):
    home_project(actor=annotator)
    client.force_login(owner())
    assert reverse("accounts") in client.get(reverse("account")).text
    making = reverse("account-password-link", args=[annotator.pk])
    assert making in client.get(reverse("accounts")).text
    link = re.search(r"/new-password/[\w-]+/", client.post(making).text)[0]
    Client().post(link, NEW_PASSWORD)
    assert User.objects.get(pk=annotator.pk).check_password("a new bridge")


def test_a_link_ends_with_its_issuers_right(client, project, lead, annotator, outsider):
    administrator = owner()
    links = [password_link(lead, annotator), password_link(administrator, outsider)]
    project.memberships.filter(user=lead).update(role=Role.READER)
    User.objects.filter(pk=administrator.pk).update(is_superuser=False)
    assert [client.get(link).status_code for link in links] == [404, 404]
