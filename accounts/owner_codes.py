"""Codes that are typed while signed in: one verifies an account's address, and one confirms a token."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from accounts import mail, tokens
from accounts.attempts import CODE_MAILS, CODE_MAILS_TO_ADDRESS, OWNER_CODES
from accounts.codes import clean_code, keyed_digest, new_code
from accounts.errors import Invalid, Refusal
from accounts.models import Player, Token
from accounts.oidc import providers
from addicat_languages import Words

SUBJECT = Words("Your Addi Cat's code")
TO_VERIFY = Words(
    "To verify this address, enter this code in Addi Cat's within an hour:\n\n{code}\n\n"
    "If you did not ask for it, give it to nobody.\n"
)
TO_CONFIRM = Words(
    "To confirm that it is you, enter this code in Addi Cat's within an hour:\n\n{code}\n\n"
    "If you did not ask for it, someone else is using your account. Give the code to nobody, "
    "and disconnect your other devices under My account.\n"
)
LIFETIME = timedelta(hours=1)
# A code's purpose is this, or else the address that it verifies.
CONFIRMING = "confirming"


def issue(account: Player, purpose: str, lifetime: timedelta = LIFETIME) -> str:
    """Makes a code that works once. Earlier ones go on working, since mail can arrive in any order."""
    code = new_code()
    account.codes.create(digest=keyed_digest(purpose, code), expires_at=timezone.now() + lifetime)
    return code


def mail_to_verify(token: Token) -> None:
    """Mails a code to the account's own address."""
    account = token.player
    if not account.email:
        raise Refusal("no_address")
    if account.email_status == Player.EmailStatus.DOUBTFUL:
        # An intruder who typed their own address could otherwise verify it, and then reset the password.
        tokens.require_if_protected(token)
    _mail(account, {account.email}, account.email, TO_VERIFY)


def verify_address(account: Player, code: str) -> None:
    """Marks the account's address as verified. Once it is, a repeat changes nothing."""
    if not account.email_verified:
        _spend(account, account.email, code)
        Player.objects.filter(pk=account.pk, email=account.email).update(
            email_status=Player.EmailStatus.VERIFIED
        )
        account.refresh_from_db()


def mail_to_confirm(account: Player) -> None:
    """Mails a code to the addresses that the account's providers have verified."""
    verified = account.identities.filter(email_verified=True, provider__in=providers.listed())
    if not (addresses := set(verified.values_list("email", flat=True))):
        raise Refusal("no_address")
    _mail(account, addresses, CONFIRMING, TO_CONFIRM)


def confirm(token: Token, code: str) -> datetime:
    _spend(token.player, CONFIRMING, code)
    return tokens.confirm(token)


def _mail(account: Player, addresses: set[str], purpose: str, words: Words) -> None:
    if not settings.EMAIL_HOST:
        raise Refusal("no_mail_server")
    limits = [(CODE_MAILS, account.id), *((CODE_MAILS_TO_ADDRESS, each.lower()) for each in addresses)]
    for limit, subject in limits:
        limit.check(subject)
        limit.count(subject)
    text = words.said(code=issue(account, purpose))
    for address in addresses:
        mail.send(address, SUBJECT.said(), text)


def _spend(account: Player, purpose: str, code: str) -> None:
    with OWNER_CODES.guard(account.id, "wrong_code"):
        digest = keyed_digest(purpose, clean_code(code))
        used, _ = account.codes.filter(digest=digest, expires_at__gt=timezone.now()).delete()
        if not used:
            raise Invalid("code", "wrong_code")
