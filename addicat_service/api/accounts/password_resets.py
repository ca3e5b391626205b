"""Routes that send a reset code for a forgotten password, and set a new password with it."""

from django.utils.translation import get_language

from accounts import resets
from accounts.attempts import CODES_OF_ADDRESS
from accounts.errors import Invalid
from addicat_service.api.accounts.players import Email, Password, SessionShape, device_name_field
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Body, Text
from addicat_service.api.core.operations import OpenRoute, operation
from addicat_service.api.core.shapes import Json


class NewPasswordReset(Body):
    """Whose password is forgotten: a username, an address or both."""

    example = {"username": "sam.parent"}

    username = Text(150, required=False, help_text="The account's username.")
    email = Email("Each account that verified it gets a mail that gives its username. Case does not matter.")


class NewPassword(Body):
    """A reset code and the password to set."""

    example = {"code": "K7M2QXRD4-W9TB3ZHN6", "password": "five plus five"}

    code = Text(60, help_text="From the e-mail, or from the server's operator. It works once.")
    password = Password(min_length=8, help_text="At least 8 characters.")
    device_name = device_name_field()


class PasswordResets(OpenRoute, url="password-resets"):
    @operation("requestPasswordReset", "Ask for a reset code", body=NewPasswordReset, status=202)
    def post(self, body: Json) -> None:
        """Mails a code that lasts an hour, if the account has a verified address and the server sends mail.

        The reply is the same either way.
        """
        if not any(body.values()):
            raise Invalid("username", "required")
        rates.count_arrival(self.request, "reset")
        resets.request_by_mail(body.get("username", ""), get_language(), body.get("email", ""))


class Confirmation(OpenRoute, url="password-resets/confirm"):
    @operation(
        "confirmPasswordReset", "Set a password with a reset code", body=NewPassword, reply=SessionShape
    )
    def post(self, body: Json) -> Json:
        """Sets the new password, signs the account in here, and signs it out everywhere else.

        It also unlinks the account's identities, ends its invitations, keys, home codes and links to
        pupils, and turns protection on.
        """
        with CODES_OF_ADDRESS.guard(rates.address_of(self.request), "wrong_code"):
            return SessionShape.of(resets.confirm(**body))
