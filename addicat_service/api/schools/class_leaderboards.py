"""The route of a class's own leaderboard."""

from django.urls import path
from rest_framework.request import Request

from addicat_service.api.core.fields import Choice
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, next_url, page_of, read_cursor
from addicat_service.api.core.shapes import Json, Shape, present, text, whole
from games.leaderboards.boards import PERIODS
from games.progress import class_boards


class ClassBoardQuery(PageQuery):
    metric = Choice(
        class_boards.METRICS, default="games", help_text="Games played, games won, or facts made secure."
    )
    period = Choice(
        PERIODS,
        default="all",
        help_text="The present day, week (from Monday) or month in the school's time zone, or all time.",
    )


class ClassStandingShape(Shape):
    """One pupil on a class's leaderboard."""

    example = {"rank": 1, "player_id": "u4kb6wm2xe7qz3hd5ncy2rvf", "name": "Léa M.", "value": 12}

    rank = whole("1 is best. Equal values share a rank: two pupils ranked 1 are followed by rank 3.")
    player_id = text("The pupil's id.")
    name = text("Their first name, with the least that tells namesakes apart.")
    value = whole("Their games, wins or facts.")


class ClassLeaderboard(Route):
    tag = "Leaderboards"

    @operation(
        "getClassLeaderboard",
        "Read a class's leaderboard",
        query=ClassBoardQuery,
        reply=page_of(ClassStandingShape),
        lane=HEAVY,
    )
    def get(self, request: Request, class_id: str, query: Json) -> Json:
        """Ranks every pupil of the class, best first. Games with bots count.

        Pupils can read it once the class's `show_leaderboard` is on.
        """
        school_class = class_boards.access_board(self.player, class_id)
        rows = class_boards.rows(school_class, query["metric"], query["period"])
        if "cursor" in query:
            last = tuple(read_cursor(request, query["cursor"]))
            rows = [row for row in rows if class_boards.place(row) > last]
        shown = rows[: query["limit"]]
        return present(
            results=[row._asdict() for row in shown],
            next=next_url(request, class_boards.place(shown[-1])) if len(rows) > len(shown) else None,
        )


urlpatterns = [path("classes/<id:class_id>/leaderboard", ClassLeaderboard.as_view())]
