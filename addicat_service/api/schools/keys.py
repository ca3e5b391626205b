"""A school's keys, with which its own programs read its data or import its rosters."""

from accounts.errors import Refusal
from accounts.schools import access, keys
from accounts.schools.models import NAME_LENGTH
from addicat_service.api.core.fields import Body, Choice, Text
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import page
from addicat_service.api.core.shapes import GIVEN, Json, Shape, moment, text, word
from addicat_service.api.schools.schools import ADMINS_ONLY

SCOPES = {
    "read": "Reads classes, pupils, assignments, progress, answers, games and replays, but no secret.",
    "roster": "Imports rosters.",
}


class KeyShape(Shape):
    """A bearer token for one school, which is no person's."""

    id = text("The key's id, by which the audit log names it.", source="player_id")
    name = text("What it is for.", source="player.display_name")
    scope = word("What it may do.", SCOPES)
    key = text("The token. It is given once, when it is made.", required=False, source=GIVEN)
    maker_id = text("The school admin who made it. It ends with their role.", source="maker.player_id")
    maker_name = text("Their name.", source="maker.player.staff_name")
    created_at = moment("When it was made.")
    last_used_at = moment("When it was last used, to within an hour. Absent until then.", required=False)


class NewKey(Body):
    """A key to make."""

    example = {"name": "District dashboard", "scope": "read"}

    name = Text(NAME_LENGTH, help_text="What it is for. The audit log shows this.")
    scope = Choice(SCOPES, help_text="What it may do.")


class Keys(Route, url="schools/<id:school_id>/keys"):
    @operation("listKeys", "List a school's keys", lists=KeyShape, refusals=ADMINS_ONLY)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists the keys that work, newest first."""
        school = access.access_school(self.player, school_id, as_admin=True).school
        return page(self.request, query, keys.of_school(school), KeyShape.of)

    @operation(
        "createKey",
        "Make a key",
        body=NewKey,
        reply=KeyShape,
        status=201,
        refusals=[*ADMINS_ONLY, "too_many_keys", "confirmation_required"],
    )
    def post(self, school_id: str, body: Json) -> Json:
        """Makes a key. It ends when its maker stops being a school admin, or resets their password."""
        admin = access.access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        key, secret = keys.make(admin, self.token, **body)
        return KeyShape.of(key, key=secret)


class OneKey(Route, url="schools/<id:school_id>/keys/<id:key_id>"):
    @operation("endKey", "End a key", refusals=ADMINS_ONLY)
    def delete(self, school_id: str, key_id: str) -> None:
        """Ends a key at once, whichever school admin made it."""
        school = access.access_school(self.player, school_id, as_admin=True).school
        if not keys.end(self.player, keys.of_school(school).filter(player=key_id)):
            raise Refusal("not_found")
