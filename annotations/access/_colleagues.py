"""Whether somebody works alone, and so is spared names and news."""

from annotations.models import Membership, User


def has_colleagues(user: User, project_id: int) -> bool:
    return Membership.objects.filter(project=project_id).exclude(user=user).exists()
