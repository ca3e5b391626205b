"""The links that show a replay without a token."""

from functools import partial

from django.db.models import QuerySet
from rest_framework.request import Request

from accounts import families
from accounts.schools import access as schools
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Id, Items
from addicat_service.api.core.json import compressed
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import OpenRoute, Route, operation
from addicat_service.api.core.paging import PageQuery, page, page_of
from addicat_service.api.core.shapes import Json, Shape, moment, text, word
from addicat_service.api.games import replays
from addicat_service.api.games.kinds import NAMES
from addicat_service.api.schools.schools import ADMINS_ONLY
from games.models import ShareLink
from games.play import access
from games.replays import frames

# A cursor ends up in proxies' logs, so the order leaves out the link's secret.
LINK_ORDER = ("-ended_at", "game_id", "player_id")


class ShareLinkShape(Shape):
    """A link to a replay. Anyone who has it can watch."""

    code = text("The link's secret.")
    url = text("The replay in this API. Its frames are at `/frames` below it.")
    viewer_url = text("The page that plays it in a browser. Add `?frame=N` to open at a moment.")

    def get_url(self, link: ShareLink) -> str:
        return f"{self.context['site']}api/v1/shared-replays/{link.code}"

    def get_viewer_url(self, link: ShareLink) -> str:
        return f"{self.context['site']}#/watch/{link.code}"


class GameLinkShape(ShareLinkShape):
    """A link, with the game that it opens."""

    game_id = text("The game.")
    kind = word("Which game it is.", NAMES, source="game.kind")
    ended_at = moment("When the game ended.", source="game.ended_at")
    maker_id = text("Who shared it.", source="player_id")


class SchoolLinkShape(GameLinkShape):
    """A link to one of a school's games. Its maker may have left the school."""

    maker_name = text("Their display name, or else their username or alias.", source="player.staff_name")


class OwnLinkShape(ShareLinkShape):
    """A link that the caller has made."""

    game_id = text("The game.")


class OwnLinkQuery(PageQuery):
    game_ids = Items(Id(), 1, 50, required=False, help_text="Only the links to these games.")


def _page_of_links(request: Request, query: Json, links: QuerySet[ShareLink], shape: type[Shape]) -> Json:
    return page(request, query, links, partial(shape.of, site=request.build_absolute_uri("/")), LINK_ORDER)


class Share(Route, url="games/<id:game_id>/replay/share"):
    @operation(
        "shareReplay",
        "Share a replay",
        reply=ShareLinkShape,
        status=201,
        refusals=["managed_account", "class_archived", *replays.NO_REPLAY],
    )
    def post(self, game_id: str) -> Json:
        """Makes a link to the game's replay. Each player has one, so asking again gives the same link.

        A teacher who has the game only among an archived class's records can watch it, but not share it.
        """
        link = frames.share(self.player, access.access_game(self.player, game_id))
        return ShareLinkShape.of(link, site=self.request.build_absolute_uri("/"))

    @operation("unshareReplay", "Revoke my link to a replay", refusals=["managed_account", *ADMINS_ONLY])
    def delete(self, game_id: str) -> None:
        """Revokes the caller's link to the replay for good. Sharing again makes another.

        A school admin of the game's school, or the parent of a child in it, revokes every link to it.
        """
        frames.unshare(self.player, game_id)


class OwnLinks(Route, url="me/share-links"):
    @operation("listMyLinks", "List my links to replays", query=OwnLinkQuery, lists=OwnLinkShape)
    def get(self, query: Json) -> Json:
        """Lists the links that the caller has made, newest game first."""
        links = frames.with_games(self.player.share_links.all())
        if "game_ids" in query:
            links = links.filter(game__in=query["game_ids"])
        return _page_of_links(self.request, query, links, OwnLinkShape)


class ChildLinks(Route, url="me/children/<id:child_id>/share-links", tag="Children"):
    @operation("listChildLinks", "List the links to a child's games", lists=GameLinkShape)
    def get(self, child_id: str, query: Json) -> Json:
        """Lists every link to the child's games, whoever made it, newest game first.

        The parent withdraws a game's links with `unshareReplay`.
        """
        seats = families.access_child(self.player, child_id).seats
        links = frames.with_games(ShareLink.objects.filter(game__in=seats.values("game")))
        return _page_of_links(self.request, query, links, GameLinkShape)


class SchoolLinks(Route, url="schools/<id:school_id>/share-links", tag="Schools"):
    @operation(
        "listSchoolLinks", "List the links to a school's games", lists=SchoolLinkShape, refusals=ADMINS_ONLY
    )
    def get(self, school_id: str, query: Json) -> Json:
        """Lists every link to the school's games, newest game first, including those of past staff."""
        links = frames.links_of(schools.access_school(self.player, school_id, as_admin=True).school)
        return _page_of_links(self.request, query, links, SchoolLinkShape)

    @operation("withdrawSchoolLinks", "Withdraw all the links to a school's games", refusals=ADMINS_ONLY)
    def delete(self, school_id: str) -> None:
        """Revokes every link to the school's games for good. It goes in the audit log."""
        frames.withdraw_links(schools.access_school(self.player, school_id, as_admin=True), school_id)


class SchoolLink(Route, url="schools/<id:school_id>/share-links/<id:share_code>", tag="Schools"):
    @operation("withdrawSchoolLink", "Withdraw a link to a school's game", refusals=ADMINS_ONLY)
    def delete(self, school_id: str, share_code: str) -> None:
        """Revokes one link for good, whoever made it. It goes in the audit log."""
        frames.withdraw_link(schools.access_school(self.player, school_id, as_admin=True), share_code)


class SharedReplay(OpenRoute, url="shared-replays/<id:share_code>"):
    @compressed
    @operation("getSharedReplay", "Get a shared replay", reply=replays.ReplayShape)
    def get(self, share_code: str) -> Json:
        """Returns the replay that a link opens, with aliases, and no ids, seed, typed text or dates."""
        return replays.show_replay(frames.access_shared(share_code), None)


class SharedFrames(OpenRoute, url="shared-replays/<id:share_code>/frames"):
    @compressed
    @operation(
        "listSharedFrames",
        "Get a shared replay's frames",
        query=replays.FrameQuery,
        reply=page_of(replays.ReplayFrameShape),
        lane=HEAVY,
    )
    def get(self, share_code: str, query: Json) -> Json:
        """Lists a shared replay's frames as `listFrames` does, but their events have no times."""
        rates.buckets.take(f"frames {rates.address_of(self.request)}", burst=5000, per_second=50)
        return replays.show_frames(self.request, frames.access_shared(share_code), query, dated=False)
