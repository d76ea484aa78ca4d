"""The admin's login, which allows only so many wrong passwords."""

from math import ceil
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from api_schema.base import Problem
from runtime.addresses import address_of
from runtime.limits import Rate

BY_ADDRESS = Rate("admin_login_address", 10, 900)
# Wider, so that one address alone cannot lock an admin out.
BY_USERNAME = Rate("admin_login_username", 30, 900)


class SignInForm(AdminAuthenticationForm):
    retry_after = 0

    def clean(self) -> dict[str, Any]:
        assert self.request, "the login view hands its form the request"
        if self.errors:
            return self.cleaned_data
        username = self.cleaned_data["username"].casefold()
        keys = {BY_ADDRESS: address_of(self.request), BY_USERNAME: username}
        # Counted first and refunded after, so that guesses sent together cannot all slip in.
        try:
            for rate, key in keys.items():
                rate.spend(key)
        except Problem as refusal:
            self.retry_after = int(str(refusal.extra["retry_after"]))
            raise ValidationError(
                f"Too many failed attempts. Try again in {ceil(self.retry_after / 60)} min."
            ) from None
        cleaned = super().clean()
        for rate, key in keys.items():
            rate.refund(key)
        return cleaned
