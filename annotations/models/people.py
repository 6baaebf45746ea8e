from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    def works_in_a_team(self) -> bool:
        """Whether any of the user's projects has another member, or is a study."""
        shared = ~models.Q(user=self) | models.Q(project__study__is_running=True)
        return Membership.objects.filter(shared, project__memberships__user=self).exists()

    def projects_with_open_work(self) -> models.QuerySet["Project"]:
        waiting = self.layers.filter(
            assignment__isnull=False,
            assignment__submitted_at=None,
            pair__work__archived_at=None,
            pair__a__version__archived_at=None,
            pair__b__version__archived_at=None,
        )
        return Project.objects.filter(pk__in=waiting.values("pair__work__project"))


class SignInLink(models.Model):
    """A way in that works once. Only a digest of its token is stored."""

    user = models.ForeignKey(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class Project(models.Model):
    name = models.CharField(_("name"), max_length=200)
    many_to_many = models.BooleanField(_("allow links of several to several"), default=False)
    one_to_one = models.BooleanField(_("allow only links of one to one"), default=False)
    abbreviations = models.JSONField(_("abbreviations"), default=list, blank=True)
    uses_lessons = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    LEAD = "lead", _("lead")
    ANNOTATOR = "annotator", _("annotator")
    READER = "reader", _("reader")


class Membership(models.Model):
    """The member last read the news at `news_read_at`, and that visit began after `news_since`."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    news_read_at = models.DateTimeField(default=timezone.now)
    news_since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "user"], name="one_role_each")]


class _HandedLink(models.Model):
    """A link that somebody hands over. It works once, and only while its issuer has the right."""

    issuer = models.ForeignKey(User, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    class Meta:
        abstract = True


class Invitation(_HandedLink):
    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=Role)
    label = models.CharField(max_length=100, blank=True)


class PasswordLink(_HandedLink):
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
