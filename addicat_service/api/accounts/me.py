"""The caller's own profile and credentials, and confirming a token before a sensitive change."""

from operator import attrgetter

from django.db import transaction

from accounts import families, owner_codes, players, tokens
from accounts.errors import Invalid
from accounts.models import TARGETS, Player
from accounts.oidc import identities
from accounts.schools.access import live_classes_of_pupil
from addicat_service.api.accounts import oidc
from addicat_service.api.accounts.players import (
    Email,
    Password,
    PlayerShape,
    Username,
    device_name_field,
    display_name_field,
    protected_field,
)
from addicat_service.api.core.fields import Body, Flag, Text
from addicat_service.api.core.lanes import HEAVY, PROVIDER
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import GIVEN, Json, Shape, flag, many, mark, moment, text, whole, word
from addicat_service.api.schools.schools import ROLES, Target, TimeZone
from addicat_service.privacy.erasure import erase_player
from games.leaderboards import standings
from games.play import access
from games.progress import teaching
from games.safety.who_may_play import is_suspended

PLAYS_WITH = {
    "family": "Only the parent, brothers and sisters, whatever `listed` says.",
    "friends": "Also anyone with whom a game's code is shared.",
}


@transaction.atomic
def update(player: Player, **changes: str | bool) -> None:
    players.update_profile(player, **changes)
    if "listed" in changes:
        standings.player_changed(player)


class OwnClassShape(Shape):
    """One of a pupil's live classes."""

    id = text("The class's id.")
    name = text("Its name.")
    show_leaderboard = flag("Whether its pupils may see its leaderboard.")


class MembershipShape(Shape):
    """A school that a player belongs to."""

    id = text("The school's id.")
    name = text("Its name.")
    role = word(
        "What the player is there.",
        ROLES | {"pupil": "Plays, and sees only their own progress."},
        source=GIVEN,
    )
    classes = many(OwnClassShape, "A pupil's live classes.", required=False, source=GIVEN)


def _wants_calls(player: Player) -> bool:
    if player.type == Player.Type.PUPIL:
        return not live_classes_of_pupil(player).filter(calls=False).exists()
    return player.calls


def _memberships(player: Player) -> list[Json]:
    if player.type == Player.Type.PUPIL:
        school = player.pupil.school
        classes = live_classes_of_pupil(player).order_by("name_key")
        return [MembershipShape.of(school, role="pupil", classes=classes)]
    posts = player.posts.select_related("school").order_by("created_at")
    return [MembershipShape.of(post.school, role=post.role) for post in posts]


class ProfileShape(PlayerShape):
    """All that players see of themselves."""

    email = text("The address for password resets.", required=False)
    email_verified = flag("Of an account: whether `email` is verified, as resets need.", required=False)
    protected = flag("Of an account: whether sensitive changes need `POST /me/confirm`.", required=False)
    has_password = flag("Of an account: whether it has a password.", required=False)
    listed = flag("Whether the player appears on public leaderboards.")
    calls = flag(
        "Whether apps should ask for games with calls, as the player, a parent or a class chose. "
        "The server does not apply it.",
        source=_wants_calls,
    )
    time_zone = text(
        "Where their days begin: their own choice, their parent's or their school's, or else UTC.",
        source=players.time_zone_of,
    )
    totals_up_to = whole("The largest total that they are taught: their own, their class's, or else 20.")
    plays_with = word("Whom a child may meet.", PLAYS_WITH, required=False)
    suspended = mark(
        "Present while an operator keeps the player's family from play with others.", is_suspended
    )
    barred = mark("Present while an operator keeps the player off the leaderboards.", attrgetter("barred"))
    schools = many(MembershipShape, "The schools that the player belongs to.", source=_memberships)
    current_game_id = text(
        "The newest unfinished game, a teacher's table first.", required=False, source=access.current_game_id
    )
    created_at = moment("When the player signed up.")

    def get_totals_up_to(self, player: Player) -> int:
        if player.type == Player.Type.PUPIL:
            return teaching.of([player.id])[player.id].totals_up_to
        return player.totals_up_to or TARGETS[-1]

    def get_email_verified(self, player: Player) -> bool | None:
        return player.email_verified if player.type == Player.Type.ACCOUNT else None

    def get_protected(self, player: Player) -> bool | None:
        return player.protected if player.type == Player.Type.ACCOUNT else None

    def get_has_password(self, player: Player) -> bool | None:
        return bool(player.password) if player.type == Player.Type.ACCOUNT else None

    def get_plays_with(self, player: Player) -> str | None:
        return player.plays_with if player.type == Player.Type.CHILD else None


class ProfileChange(Body):
    """The changes to make to a profile. An empty string clears text."""

    example = {"display_name": "Sam", "listed": False}

    display_name = display_name_field()
    email = Email()
    protected = protected_field()
    listed = Flag(required=False, help_text="Whether to appear on public leaderboards.")
    calls = Flag(required=False, help_text="Whether apps should ask for games with calls.")
    time_zone = TimeZone(required=False, help_text="Where the player's days begin, such as `Europe/Paris`.")
    totals_up_to = Target("By default 20.")


class CredentialsChange(Body):
    """New credentials.

    A guest gives a username and a password. An account gives its present password and a new one.
    """

    example = {"username": "sam.parent", "password": "three plus four"}

    username = Username(required=False)
    password = Password(min_length=8, help_text="The new password, of at least 8 characters.")
    current_password = Password(required=False, help_text="Required of an account that has one.")
    email = Email()
    protected = protected_field()
    device_name = device_name_field()


class EmailCode(Body):
    """The code that was mailed to the account's address."""

    example = {"code": "K7M2QXRD4"}

    code = Text(60, help_text="Case, spaces and hyphens do not matter.")


class OwnerProof(Body):
    """What shows that the account's owner is at the device: a password, a code or a provider's ID token."""

    example = {"password": "three plus four"}

    password = Password(required=False, help_text="The account's password.")
    code = Text(60, required=False, help_text="From `POST /me/confirm/code`, or from the server's operator.")
    provider = oidc.provider_field(required=False)
    id_token = oidc.id_token_field(required=False)
    nonce = oidc.nonce_field(required=False)


class ConfirmationShape(Shape):
    """A token's confirmation."""

    confirmed_until = moment("When the token will need to be confirmed again.")


class Me(Route, url="me"):
    @operation("getMe", "Get my profile", reply=ProfileShape)
    def get(self) -> Json:
        """Returns the caller's profile. An app that starts up can go straight to its `current_game_id`."""
        return ProfileShape.of(self.player)

    @operation(
        "updateMe",
        "Change my profile",
        body=ProfileChange,
        reply=ProfileShape,
        refusals=["managed_account", "account_required", "confirmation_required"],
    )
    def patch(self, body: Json) -> Json:
        """Changes the caller's profile. Fields that are left out stay as they are."""
        players.require_unmanaged(self.player)
        if body.get("protected"):
            players.require_account(self.player)
        tokens.require_for_changes(self.token, body.get("email"), body.get("protected"))
        update(self.player, **body)
        return ProfileShape.of(self.player)

    @operation(
        "eraseMe",
        "Erase me",
        refusals=["managed_account", "last_admin", "confirmation_required"],
        lane=HEAVY,
    )
    def delete(self) -> None:
        """Resigns unfinished games, and erases the caller and their children for good.

        Opponents keep their games and replays, in which the seat has a new alias and no id.
        """
        players.require_unmanaged(self.player)
        self.require_confirmation()
        erase_player(self.player)


class Credentials(Route, url="me/credentials"):
    @operation(
        "setCredentials",
        "Set my username and password",
        body=CredentialsChange,
        reply=ProfileShape,
        refusals=["managed_account", "username_taken", "confirmation_required"],
    )
    def put(self, body: Json) -> Json:
        """Makes a guest an account, or changes an account's password.

        A guest keeps their history, and may safely repeat the request. Other devices are signed out, as by
        `DELETE /tokens`. An account that has no password yet needs `POST /me/confirm` first.
        """
        device_name = body.pop("device_name", None)
        players.set_credentials(self.token, **body)
        if device_name is not None:
            families.rename(self.token, device_name)
        return ProfileShape.of(self.player)


class SendEmailCode(Route, url="me/email/code"):
    @operation(
        "sendEmailCode",
        "Mail a code to verify my address",
        status=202,
        for_accounts=True,
        refusals=["confirmation_required", "no_address", "no_mail_server"],
    )
    def post(self) -> None:
        """Mails a code for `POST /me/email/verify`, which works within an hour.

        An address that was stored without a password or a confirmation needs `POST /me/confirm` first.
        """
        owner_codes.mail_to_verify(self.token)


class VerifyEmail(Route, url="me/email/verify"):
    @operation("verifyEmail", "Verify my address", body=EmailCode, reply=ProfileShape, for_accounts=True)
    def post(self, body: Json) -> Json:
        """Verifies the account's address, so that reset codes can go to it. It is safe to send again."""
        owner_codes.verify_address(self.player, body["code"])
        return ProfileShape.of(self.player)


class Confirm(Route, url="me/confirm"):
    @operation(
        "confirmMe",
        "Confirm that it is me",
        body=OwnerProof,
        reply=ConfirmationShape,
        for_accounts=True,
        refusals=["identity_not_linked", *oidc.ID_TOKEN_CODES],
        lane=PROVIDER,
    )
    def post(self, body: Json) -> Json:
        """Confirms this token alone, for five minutes. Then repeat what got `confirmation_required`."""
        if "code" in body:
            return {"confirmed_until": owner_codes.confirm(self.token, body["code"])}
        if "password" in body:
            players.require_password(self.player, body["password"])
            return {"confirmed_until": tokens.confirm(self.token)}
        for field in ("provider", "id_token", "nonce") if body else ("password",):
            if field not in body:
                raise Invalid(field, "required")
        return {"confirmed_until": identities.confirm(self.token, oidc.verified(**body))}


class SendConfirmationCode(Route, url="me/confirm/code"):
    @operation(
        "sendConfirmationCode",
        "Mail a code to confirm that it is me",
        status=202,
        for_accounts=True,
        refusals=["no_address", "no_mail_server"],
    )
    def post(self) -> None:
        """Mails a code for `POST /me/confirm` to the address of each identity that has `email_verified`.

        It works once, within an hour. It is for providers such as Google, whose ID tokens cannot confirm.
        """
        owner_codes.mail_to_confirm(self.player)
