"""Django's session and its user, read by queries that are written once.

Every request reads both, and Django's own queries would be a quarter of what a key press costs.
"""

from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import BigIntegerField, CharField
from django.utils import timezone

from annotations.models import User
from annotations.models.prepared import Prepared, Slot

_SESSION = Prepared(lambda: Session.objects.filter(pk=Slot("key", CharField())))
_USER = Prepared(lambda: User.objects.filter(pk=Slot("pk", BigIntegerField())))


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _USER(pk=user_id)), None)


# The name of the class is part of each stored session's signature.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _SESSION(key=self.session_key or "")
        if not found or found[0].expire_date <= timezone.now():
            return super().load()
        session = self.decode(found[0].session_data)
        if BACKEND_SESSION_KEY in session:
            # Those of 0.1.0 name Django's own, and would be signed out.
            session[BACKEND_SESSION_KEY] = f"{__name__}.{Backend.__name__}"
        return session
