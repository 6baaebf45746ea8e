from datetime import timedelta

from django.urls import reverse

from annotations.people.accounts import issue_sign_in_token, owner


def link_for(user, **options):
    return reverse("sign-in-link", args=[issue_sign_in_token(user=user, **options)])


def test_the_first_user_has_no_default_password(db):
    assert not owner().has_usable_password()
    assert owner() == owner()


def test_a_link_signs_in_once(client, lead):
    link = link_for(lead)
    assert client.get(link, follow=True).context["user"] == lead
    client.logout()
    assert "used already" in client.get(link, follow=True).text
    assert client.get("/").status_code == 302


def test_an_old_link_signs_nobody_in(client, lead):
    client.get(link_for(lead, life=timedelta(seconds=-1)))
    assert client.get("/").status_code == 302


def test_a_script_that_is_signed_out_gets_401_and_no_page(client, db):
    assert client.get("/", headers={"HX-Request": "true"}).status_code == 401
