"""Who a session's cookie stands for."""

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone


def is_signed_in(client):
    return client.get("/").wsgi_request.user.is_authenticated


def test_whoever_signed_in_before_the_upgrade_stays_signed_in(client, lead, settings):
    earlier = SessionStore()
    earlier["_auth_user_id"] = str(lead.pk)
    earlier["_auth_user_backend"] = "django.contrib.auth.backends.ModelBackend"
    earlier["_auth_user_hash"] = lead.get_session_auth_hash()
    earlier.create()
    client.cookies[settings.SESSION_COOKIE_NAME] = earlier.session_key
    assert is_signed_in(client)


def test_a_session_ends_when_it_expires(client, lead):
    client.force_login(lead)
    assert is_signed_in(client)
    Session.objects.update(expire_date=timezone.now())
    assert not is_signed_in(client)


def test_a_session_ends_when_its_account_is_closed(client, lead):
    client.force_login(lead)
    assert is_signed_in(client)
    lead.is_active = False
    lead.save()
    assert not is_signed_in(client)
