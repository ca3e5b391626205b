"""Describes and shows the links that share a replay."""

from rest_framework.request import Request

from addicat_service.api.kinds import NAMES
from addicat_service.api.shapes import Json, Shape, moment, text, word
from games.models import ShareLink


class ShareLinkShape(Shape):
    """A link to a replay. Anyone who has it can watch."""

    example = {
        "code": "r6zc2hy7km4wq3xb5tdn7vje",
        "url": "https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje",
        "viewer_url": "https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje",
    }

    code = text("The link's secret.")
    url = text("The replay in this API. Its frames are at `/frames` below it.")
    viewer_url = text("The page that plays it in a browser. Add `?frame=N` to open at a moment.")


class GameLinkShape(ShareLinkShape):
    """A link, with the game that it opens."""

    example = ShareLinkShape.example | {
        "game_id": "g3xk6vq2nd7wc5hy4zbm7tre",
        "kind": "memory",
        "ended_at": "2026-03-02T09:15:00Z",
        "maker_id": "p7fy3ul2gq6bxe5sr4ndom7a",
    }

    game_id = text("The game.")
    kind = word("Which game it is.", NAMES)
    ended_at = moment("When the game ended.")
    maker_id = text("Who shared it.")


class SchoolLinkShape(GameLinkShape):
    """A link to one of a school's games. Its maker may have left the school."""

    example = GameLinkShape.example | {"maker_name": "year2.teacher"}

    maker_name = text("Their display name, or else their username or alias.")


def show_school_link(request: Request, link: ShareLink) -> Json:
    return show_game_link(request, link) | {"maker_name": link.player.staff_name}


def show_game_link(request: Request, link: ShareLink) -> Json:
    return show_link(request, link.code) | {
        "game_id": link.game_id,
        "kind": link.game.kind,
        "ended_at": link.game.ended_at,
        "maker_id": link.player_id,
    }


def show_link(request: Request, code: str) -> Json:
    return {
        "code": code,
        "url": request.build_absolute_uri(f"/api/v1/shared-replays/{code}"),
        "viewer_url": f"{request.build_absolute_uri('/')}#/watch/{code}",
    }
