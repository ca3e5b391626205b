"""Describes and shows a player's own profile."""

from accounts import players
from accounts.models import Player
from accounts.schools.access import live_classes_of_pupil
from addicat_service.api.resources.players import (
    EXAMPLE_PLAYER,
    PlayerShape,
    show_player,
)
from addicat_service.api.resources.schools import ROLES
from addicat_service.api.shapes import Json, Shape, flag, many, moment, present, text, word
from games import access, company

PLAYS_WITH = {
    "family": "Only the parent, brothers and sisters, whatever `listed` says.",
    "friends": "Also anyone with whom a game's code is shared.",
}


class OwnClassShape(Shape):
    """One of a pupil's live classes."""

    id = text("The class's id.")
    name = text("Its name.")
    show_leaderboard = flag("Whether its pupils may see its leaderboard.")


class MembershipShape(Shape):
    """A school that a player belongs to."""

    id = text("The school's id.")
    name = text("Its name.")
    role = word("What the player is there.", ROLES | {"pupil": "Plays, and sees only their own progress."})
    classes = many(OwnClassShape, "A pupil's live classes.", required=False)


class ProfileShape(PlayerShape):
    """All that players see of themselves."""

    example = EXAMPLE_PLAYER | {
        "listed": True,
        "calls": True,
        "time_zone": "UTC",
        "schools": [],
        "created_at": "2026-03-02T09:14:00Z",
    }

    email = text("The address for password resets.", required=False)
    email_verified = flag("Of an account: whether `email` is verified, as resets need.", required=False)
    protected = flag("Of an account: whether sensitive changes need `POST /me/confirm`.", required=False)
    has_password = flag("Of an account: whether it has a password.", required=False)
    listed = flag("Whether the player appears on public leaderboards.")
    calls = flag(
        "Whether apps should ask for games with calls, as the player, a parent or a class chose. "
        "The server does not apply it."
    )
    time_zone = text(
        "Where their days begin: their own choice, their parent's or their school's, or else UTC."
    )
    plays_with = word("Whom a child may meet.", PLAYS_WITH, required=False)
    suspended = flag(
        "Present while an operator keeps the player's family from play with others.", required=False
    )
    barred = flag("Present while an operator keeps the player off the leaderboards.", required=False)
    schools = many(MembershipShape, "The schools that the player belongs to.")
    current_game_id = text("The newest unfinished game, a teacher's table first.", required=False)
    created_at = moment("When the player signed up.")


def show_profile(player: Player) -> Json:
    is_account = player.type == Player.Type.ACCOUNT
    return show_player(player) | present(
        email=player.email,
        email_verified=player.email_verified if is_account else None,
        protected=player.protected if is_account else None,
        has_password=bool(player.password) if is_account else None,
        listed=player.listed,
        calls=_wants_calls(player),
        time_zone=players.time_zone_of(player),
        plays_with=player.plays_with if player.type == Player.Type.CHILD else None,
        suspended=company.is_suspended(player) or None,
        barred=player.barred or None,
        schools=_show_schools(player),
        current_game_id=access.current_game_id(player),
        created_at=player.created_at,
    )


def _wants_calls(player: Player) -> bool:
    if player.type == Player.Type.PUPIL:
        return not live_classes_of_pupil(player).filter(calls=False).exists()
    return player.calls


def _show_schools(player: Player) -> list[Json]:
    if player.type == Player.Type.PUPIL:
        school = player.pupil.school
        classes = live_classes_of_pupil(player).order_by("name_key").values("id", "name", "show_leaderboard")
        return [{"id": school.id, "name": school.name, "role": "pupil", "classes": list(classes)}]
    posts = player.posts.select_related("school").order_by("created_at")
    return [{"id": post.school.id, "name": post.school.name, "role": post.role} for post in posts]
