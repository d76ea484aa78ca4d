from django.contrib.auth.models import User


def advice() -> str:
    """What to tell whoever starts the server. Empty once there is an admin."""
    if User.objects.filter(is_staff=True, is_active=True).exists():
        return ""
    return "There is no admin yet. Run `tablee createsuperuser`, then sign in at /admin/."
