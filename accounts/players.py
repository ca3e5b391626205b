"""Signs players up and in, changes their profiles and credentials, and blanks them when they are erased."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cache

from django.contrib.auth.hashers import Argon2PasswordHasher, check_password, make_password
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError
from django.db import IntegrityError, OperationalError, transaction
from django.utils import timezone

from accounts import tokens
from accounts.aliases import new_alias
from accounts.attempts import SIGN_INS
from accounts.errors import Invalid, Refusal
from accounts.models import OwnerCode, PasswordReset, Player, Token, save_changes
from accounts.plain_sql import prepared_cursor

VISIT_PRECISION = timedelta(hours=1)
SIGN_UP_REPEATS_FOR = timedelta(hours=1)

_common_passwords = cache(CommonPasswordValidator)


class Hasher(Argon2PasswordHasher):
    """Argon2id with 19 MiB and one lane. Django's 100 MiB is too much when a whole class signs in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def require_uncommon(password: str) -> None:
    """Refuse a password that is on Django's list of the 20,000 most used."""
    try:
        _common_passwords().validate(password)
    except ValidationError:
        raise Invalid("password", "common_password") from None


def sign_up(
    username: str | None = None,
    password: str | None = None,
    display_name: str = "",
    email: str = "",
    protected: bool | None = None,
    device_name: str = "",
) -> tokens.Session:
    """Make an account, or a guest when there is neither a username nor a password.

    A repeat of a recent sign-up is a sign-in, and so is under the limit on wrong passwords.
    """
    fields: dict[str, object] = {"type": Player.Type.GUEST, "email": email}
    if username or password or protected:
        fields |= _account_fields(Player(**fields), username, password, email, protected)
    player = Player(display_name=display_name, **fields)
    with suppress(IntegrityError), transaction.atomic():
        player.save(force_insert=True)
        return tokens.issue(player, device_name=device_name)
    recent = Player.objects.filter(created_at__gt=timezone.now() - SIGN_UP_REPEATS_FOR)
    same = recent.filter(
        username_key=player.username_key, username=username, display_name=display_name, email=email
    )
    if username and password and same.exists():
        try:
            return sign_in(username, password, device_name)
        except Refusal as refusal:
            if refusal.code != "invalid_credentials":
                raise
    raise Refusal("username_taken")


def sign_in(username: str, password: str, device_name: str = "") -> tokens.Session:
    """Give an account a new token. A hash that was made with older settings is replaced."""
    fresh_hashes: list[str] = []
    # Usernames that do not exist are limited too, and cost a hash too, so neither tells which ones do.
    with SIGN_INS.guard(username_key(username), "invalid_credentials"):
        player = find_account(username)
        stored = player.password if player and player.password else make_password(None)
        matches = check_password(password, stored, lambda right: fresh_hashes.append(make_password(right)))
        if player is None or not matches:
            raise Refusal("invalid_credentials")
    with transaction.atomic():
        if _lock_unchanged(player):
            if fresh_hashes:
                save_changes(player, password=fresh_hashes[0])
            SIGN_INS.clear(username_key(username))
            return tokens.issue(player, device_name=device_name)
    # The hash changed during the check. Another sign-in may only have upgraded it.
    return sign_in(username, password, device_name)


def find_account(username: str) -> Player | None:
    return Player.objects.filter(username_key=username_key(username)).first()


def time_zone_of(player: Player) -> str:
    """Returns a player's time zone. A pupil's is the school's, and a child with none has the parent's."""
    if player.type == Player.Type.PUPIL:
        return player.pupil.school.time_zone
    return player.time_zone or (player.parent and player.parent.time_zone) or "UTC"


def note_visit(player: Player) -> None:
    """Records that a guest was seen, at most once an hour. Guests who stay away for long are erased."""
    now = timezone.now()
    if player.type == Player.Type.GUEST and now - player.last_seen_at > VISIT_PRECISION:
        with suppress(OperationalError):  # A full disk must not stop a read.
            Player.objects.filter(pk=player.pk).update(last_seen_at=now)


def require_unmanaged(player: Player) -> None:
    """Refuses a child or a pupil."""
    if player.is_managed:
        raise Refusal("managed_account")


def require_account(player: Player) -> None:
    require_unmanaged(player)
    if player.type != Player.Type.ACCOUNT:
        raise Refusal("account_required")


def require_password(account: Player, password: str, field: str = "password") -> None:
    """Refuse a password that is not the account's. A wrong one counts as a failed sign-in."""
    with SIGN_INS.guard(account.username_key or account.id, "wrong_password"):
        if not check_password(password, account.password):
            raise Invalid(field, "wrong_password")


@transaction.atomic
def update_profile(player: Player, **changes: str | bool) -> None:
    lock(player)
    if changes.get("email") == player.email:
        del changes["email"]
    if "email" in changes:
        # A protected account's caller has confirmed this change.
        statuses = Player.EmailStatus
        changes["email_status"] = statuses.GIVEN if player.is_protected else statuses.DOUBTFUL
        end_codes([player])
    save_changes(player, **changes)


def set_credentials(
    token: Token,
    password: str,
    username: str | None = None,
    current_password: str | None = None,
    email: str | None = None,
    protected: bool | None = None,
) -> None:
    """Turn a guest into an account, or set an account's password. Other devices are signed out."""
    player = token.player
    require_unmanaged(player)
    if not player.password:
        if player.type == Player.Type.ACCOUNT:
            tokens.require_confirmed(token)
    elif current_password is None:
        _require_repeat(player, username, password, email, protected)
        return
    else:
        require_password(player, current_password, "current_password")
    tokens.require_for_changes(token, email, protected)
    changes = _account_fields(player, username or player.username, password, email, protected)
    try:
        with transaction.atomic():
            lock(player)
            if saving := _lock_unchanged(player):
                tokens.require_unrevoked(token)
                save_changes(player, **changes)
                tokens.revoke_others(token)
                end_codes([player])
    except IntegrityError:
        raise Refusal("username_taken") from None
    player.refresh_from_db()
    if not saving:  # Another request came first, such as the other half of a double tap.
        set_credentials(token, password, username, current_password, email, protected)


def blank(erased: Sequence[Player]) -> None:
    """Take all that is personal from players' rows. Even the alias changes, as friends knew it."""
    changes: dict[str, object] = {"listed": False, "erased_at": timezone.now()}
    changes |= dict.fromkeys(("display_name", "username", "password", "email", "time_zone", "language"), "")
    changes |= dict.fromkeys(("username_key", "totals_up_to", "parent"))
    for player in erased:
        player.alias = new_alias()
        for field, value in changes.items():
            setattr(player, field, value)
    Player.objects.filter(pk__in=[player.pk for player in erased]).update(**changes)
    Player.objects.bulk_update(erased, ["alias"])
    Token.objects.filter(player__in=erased).delete()
    end_codes(erased)


def end_codes(owners: Sequence[Player]) -> None:
    """Makes every code useless that was mailed to these players, or that an operator gave them."""
    for model in (PasswordReset, OwnerCode):
        model.objects.filter(player__in=owners).delete()


def lock(player: Player) -> None:
    """Locks a player's row, so that neither a limit nor an erasure can be raced.

    It refuses an erased player. Take it before any lock on a game.
    """
    with prepared_cursor() as cursor:
        # SQLite needs no lock, as a transaction there holds the whole database.
        locking = " FOR NO KEY UPDATE" if cursor.db.vendor == "postgresql" else ""
        cursor.execute(
            f"SELECT type FROM accounts_player WHERE id = %s AND erased_at IS NULL{locking}", [player.pk]
        )
        found = cursor.fetchall()
    if not found:
        raise Refusal("invalid_token")
    if found[0][0] == Player.Type.CHILD and not player.is_managed:
        # A guest was adopted during this request. Sent again, it is judged as a child's.
        raise Refusal("unavailable", retry_after=1)


def lock_holder(token: Token) -> None:
    """Locks a token's player, and refuses the token if it was revoked after the request began."""
    lock(token.player)
    tokens.require_unrevoked(token)


def username_key(username: str) -> str:
    return unicodedata.normalize("NFKC", username).casefold()


def _require_repeat(
    account: Player, username: str | None, password: str, email: str | None, protected: bool | None
) -> None:
    """Let a request without the present password pass only if it asks for what is already stored."""
    changes_settings = email not in (None, account.email) or protected not in (None, account.protected)
    if username != account.username or changes_settings:
        raise Invalid("current_password", "required")
    # The reply tells whether the password is right, so a wrong one counts as a guess.
    with SIGN_INS.guard(username_key(account.username), "required"):
        if not check_password(password, account.password):
            raise Invalid("current_password", "required")


def _lock_unchanged(player: Player) -> bool:
    """Lock a player's row, or return False if their type or password has changed since it was read.

    Checking a password is slow, so it is done before any lock is taken.
    """
    unchanged = Player.objects.filter(pk=player.pk, type=player.type, password=player.password)
    return bool(unchanged.select_for_update(no_key=True).values("pk"))


def _account_fields(
    player: Player, username: str | None, password: str | None, email: str | None, protected: bool | None
) -> dict[str, object]:
    """The changes that make a player an account with these credentials."""
    if not username:
        raise Invalid("username", "required")
    if not password:
        raise Invalid("password", "required")
    require_uncommon(password)
    fields: dict[str, object] = {"type": Player.Type.ACCOUNT, "password": make_password(password)}
    if email is not None and not (email == player.email and player.email_verified):
        fields.update(email=email, email_status=Player.EmailStatus.GIVEN)
    if protected is not None or player.type == Player.Type.GUEST:
        fields.update(protected=protected is not False)
    return fields | {"username": username, "username_key": username_key(username)}
