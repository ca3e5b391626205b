"""Resetting a forgotten password, with a code that comes by e-mail or from an operator."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet, Value
from django.db.models.functions import Lower
from django.utils import timezone, translation

from accounts import mail, players, tokens
from accounts.attempts import RESET_MAILS, SIGN_INS
from accounts.codes import clean_code, digest, new_code
from accounts.errors import Invalid, Refusal
from accounts.models import PasswordReset, Player, Token
from accounts.schools import access, homes, keys
from accounts.schools.models import HomeCode, Invitation
from addicat_languages import Words

SUBJECT = Words("Your Addi Cat's password")
WITH_A_CODE = Words(
    "To choose a new password for {username}, enter this code within an hour:\n\n{code}\n\n"
    "If you did not ask for it, do nothing: your password stays as it is.\n"
)
WITHOUT_A_PASSWORD = Words(
    "Your account has no password. Sign in as you did when you made it, such as with Google or Microsoft.\n"
)
MOST_ACCOUNTS_OF_AN_ADDRESS = 10


def new_reset_code(account: Player, lifetime: timedelta, mailed: bool = False) -> str:
    """Makes and stores a reset code for the account, which replaces any earlier one."""
    halves = [new_code(), new_code()]
    reset = {"digest": digest("".join(halves)), "expires_at": timezone.now() + lifetime, "mailed": mailed}
    PasswordReset.objects.update_or_create(player=account, defaults=reset)
    return "-".join(halves)


def request_by_mail(username: str, language: str, email: str = "") -> None:
    """Mails a code to the verified address of each account with this username or address, if any."""
    named = players.find_account(username) if username else None
    with translation.override(language):
        for account in {*_accounts_at(email), *([named] if named else [])}:
            _mail_code(account)


def confirm(code: str, password: str, device_name: str = "") -> tokens.Session:
    """Sets the password and signs in, and ends every other way in that an intruder could have left."""
    resets = PasswordReset.objects.filter(digest=digest(clean_code(code)), expires_at__gt=timezone.now())
    reset = resets.select_related("player").first()
    if reset is None:
        raise Invalid("code", "wrong_code")
    account = reset.player
    players.require_uncommon(password)
    account.password = make_password(password)
    with transaction.atomic():
        players.lock(account)
        access.lock_schools_of(account)
        used, _ = resets.delete()
        if not used:
            raise Invalid("code", "wrong_code")
        account.protected = True
        if not reset.mailed:  # The address may be the intruder's, who could reset the password again.
            account.email_status = Player.EmailStatus.DOUBTFUL
        account.save(update_fields=["password", "protected", "email_status"])
        account.identities.all().delete()
        Invitation.objects.filter(invited_by__player=account).delete()
        HomeCode.objects.filter(maker__player=account).delete()
        homes.end(account, account.home_links.all())
        keys.end(account, Token.objects.filter(maker__player=account))
        players.end_codes([account])
        tokens.revoke(tokens.of_family(account))
        SIGN_INS.clear(players.username_key(account.username))
        return tokens.issue(account, device_name=device_name)


def _accounts_at(email: str) -> QuerySet[Player]:
    # The first two conditions are those of the index.
    found = Player.objects.alias(address=Lower("email")).filter(
        email__gt="", address=Lower(Value(email)), email_status=Player.EmailStatus.VERIFIED
    )
    return found.order_by("created_at")[:MOST_ACCOUNTS_OF_AN_ADDRESS]


def _mail_code(account: Player) -> None:
    if not (account.email_verified and settings.EMAIL_HOST):
        return
    try:
        RESET_MAILS.check(account.id)
    except Refusal:
        return
    RESET_MAILS.count(account.id)
    if account.password:
        code = new_reset_code(account, timedelta(hours=1), mailed=True)
        text = WITH_A_CODE.said(username=account.username, code=code)
    else:  # A first password needs a confirmation, and a code would be a way round it.
        text = WITHOUT_A_PASSWORD.said()
    mail.send(account.email, SUBJECT.said(), text)
