"""How operators sign in to the admin site."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext

from accounts.attempts import OPERATOR_SIGN_INS, OPERATOR_SIGN_INS_OF_ADDRESS
from accounts.errors import Refusal
from accounts.players import username_key
from addicat_service.api.codes import say
from addicat_service.api.core.rates import address_of


class SignInForm(AdminAuthenticationForm):
    """The admin site's sign-in, with a limit on wrong passwords for each username and each address."""

    request: HttpRequest

    def clean(self) -> dict[str, Any]:
        if self.errors:  # A field is missing, so no password is tried.
            return self.cleaned_data
        username = username_key(self.cleaned_data["username"])
        limits = {OPERATOR_SIGN_INS: username, OPERATOR_SIGN_INS_OF_ADDRESS: address_of(self.request)}
        try:
            for limit, subject in limits.items():
                limit.check(subject)
            super().clean()
        except Refusal as refusal:
            raise ValidationError(say(refusal.code, **refusal.params), refusal.code) from None
        except ValidationError:
            for limit, subject in limits.items():
                limit.count(subject)
            raise
        OPERATOR_SIGN_INS.clear(username)
        self._warn_if_weak()
        return self.cleaned_data

    def _warn_if_weak(self) -> None:
        """Warns of a password that the validators never saw, or that its owner insisted on."""
        try:
            validate_password(self.cleaned_data["password"], self.get_user())
        except ValidationError as error:
            link = reverse("admin:password_change")
            warning = format_html(
                '{} <a href="{}">{}</a>', " ".join(error.messages), link, gettext("Change password")
            )
            messages.warning(self.request, warning)
