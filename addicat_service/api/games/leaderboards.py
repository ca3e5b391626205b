"""The public leaderboards, each class's own, and a player's totals and standings."""

from drf_spectacular.utils import OpenApiParameter

from accounts import aliases
from accounts.errors import Invalid, Refusal
from addicat_service.api.core.fields import Choice, Whole
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, next_url, page_of, read_cursor
from addicat_service.api.core.shapes import Json, Shape, day, many, present, text, whole, word
from addicat_service.api.games.kinds import KINDS, NAMES
from games.engine.memory.rules import MAX_PAIRS, MIN_PAIRS
from games.leaderboards import boards, pages, standings
from games.progress import class_boards

KIND = OpenApiParameter(
    "kind", location=OpenApiParameter.PATH, description="A kind of game, such as `memory`."
)


class BoardQuery(PageQuery):
    metric = Choice(
        boards.METRICS,
        default="wins",
        help_text="Games won; a `rating`, in games of skill; or the fewest `turns` in solo Memory.",
    )
    period = Choice(
        boards.PERIODS,
        default="all",
        help_text="The present UTC day, week (from Monday) or month, or all time. A rating has only `all`.",
    )
    pairs = Whole(MIN_PAIRS, MAX_PAIRS, required=False, help_text="Required with `turns`, and only with it.")
    around = Choice(
        ["me"],
        required=False,
        help_text="Start at the page around the caller, or at the top if they are not on the board.",
    )


class StandingShape(Shape):
    """One player on a leaderboard."""

    rank = whole("1 is best. Equal values share a rank: two players ranked 1 are followed by rank 3.")
    player_id = text("The player's id.")
    name = text("Their alias in the request's language, never a typed name.")
    value = whole("Their wins, rating or turns.")


class ClassBoardQuery(PageQuery):
    metric = Choice(
        class_boards.METRICS, default="games", help_text="Games played, games won, or facts made secure."
    )
    period = Choice(
        boards.PERIODS,
        default="all",
        help_text="The present day, week (from Monday) or month in the school's time zone, or all time.",
    )


class ClassStandingShape(Shape):
    """One pupil on a class's leaderboard."""

    rank = whole("1 is best. Equal values share a rank: two pupils ranked 1 are followed by rank 3.")
    player_id = text("The pupil's id.")
    name = text("Their first name, with the least that tells namesakes apart.")
    value = whole("Their games, wins or facts.")


class KindTotalsShape(Shape):
    """A player's finished games of one kind."""

    kind = word("The kind of game.", NAMES)
    games = whole("Games finished, ranked or not.")
    wins = whole("Those won, alone or shared. A solo game is won by completing it.")
    ranked_games = whole("Those that were ranked.")


class OwnStandingShape(Shape):
    """A player's value on one current leaderboard, whether or not they are listed."""

    kind = word("The kind of game.", NAMES)
    metric = text("`wins`, `rating` or `turns`.")
    period = text("`day`, `week`, `month` or `all`.")
    period_start = day("The period's first day, in UTC.", required=False)
    pairs = whole("With `turns`: the number of pairs.", required=False)
    value = whole("The player's wins, rating or fewest turns.")


class PlayerStatsShape(Shape):
    """A player's totals."""

    kinds = many(KindTotalsShape, "One for each kind of game.", source=standings.totals_of)
    standings = many(
        OwnStandingShape,
        "Ratings, wins and best solo games, from ranked games only.",
        source=standings.of_player,
    )


class Leaderboard(Route, url="leaderboards/<str:kind>"):
    @operation(
        "getLeaderboard",
        "Read a leaderboard",
        query=BoardQuery,
        reply=page_of(StandingShape),
        parameters=[KIND],
    )
    def get(self, kind: str, query: Json) -> Json:
        """Ranks players by their ranked games, best first.

        Unlisted, barred and erased players take up no rank.
        """
        if kind not in KINDS:
            raise Refusal("not_found")
        board = boards.current(kind, query["metric"], query["period"], query.get("pairs"))
        if "cursor" in query:
            key, score, player_id = read_cursor(self.request, query["cursor"])
            if key != board.key:
                raise Invalid("cursor", "invalid_cursor")
            page = pages.after(board, (score, player_id), query["limit"])
        elif "around" in query:
            page = pages.around(board, self.player, query["limit"])
        else:
            page = pages.after(board, None, query["limit"])
        return present(
            results=[row._asdict() | {"name": aliases.translated(row.name)} for row in page.rows],
            next=next_url(self.request, [board.key, *page.last]) if page.last else None,
        )


class ClassLeaderboard(Route, url="classes/<id:class_id>/leaderboard"):
    @operation(
        "getClassLeaderboard",
        "Read a class's leaderboard",
        query=ClassBoardQuery,
        reply=page_of(ClassStandingShape),
        lane=HEAVY,
    )
    def get(self, class_id: str, query: Json) -> Json:
        """Ranks every pupil of the class, best first. Games with bots count.

        Pupils can read it once the class's `show_leaderboard` is on.
        """
        school_class = class_boards.access_board(self.player, class_id)
        rows = class_boards.rows(school_class, query["metric"], query["period"])
        if "cursor" in query:
            last = tuple(read_cursor(self.request, query["cursor"]))
            rows = [row for row in rows if class_boards.place(row) > last]
        shown = rows[: query["limit"]]
        return present(
            results=[row._asdict() for row in shown],
            next=next_url(self.request, class_boards.place(shown[-1])) if len(rows) > len(shown) else None,
        )


class Stats(Route, url="me/stats", tag="Players"):
    @operation("getMyStats", "Get my totals", reply=PlayerStatsShape)
    def get(self) -> Json:
        """Returns the caller's games, wins and standings. Unranked games count in the totals too."""
        return PlayerStatsShape.of(self.player)
