"""Reports of a player to the operator."""

from addicat_service.api.core.fields import Body, Choice, Id
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, moment, text, word
from games.safety import player_reports

REASONS = {
    "name": "A name that they typed is offensive.",
    "pestering": "They will not leave someone alone.",
    "cheating": "They do not play fairly.",
}


class NewReport(Body):
    """A report to the operator of what a player did in a game. It has no free text."""

    example = {
        "player_id": "p7fy3ul2gq6bxe5sr4ndom7a",
        "game_id": "k5xq2m7vab3tn6hj4wzrdc2e",
        "reason": "name",
    }

    player_id = Id(help_text="The player to report, who has a seat in the game.")
    game_id = Id(help_text="A game that the caller or their child sat in, or was invited to.")
    reason = Choice(REASONS, help_text="What is wrong.")


class ReportShape(Shape):
    """A report that was sent to the operator."""

    id = text("The report's id.")
    player_id = text("The player who was reported.")
    game_id = text("The game.")
    reason = word("What was wrong.", REASONS)
    created_at = moment("When it was sent.")


class Reports(Route, url="reports"):
    @operation(
        "reportPlayer",
        "Report a player",
        body=NewReport,
        reply=ReportShape,
        status=201,
        refusals=["managed_account", "not_found", "own_family", "too_many_reports"],
    )
    def post(self, body: Json) -> Json:
        """Reports a player to the operator.

        The operator sees the name as the caller did. The player is neither told nor blocked.

        A repeat gives the same report. A player can send 20 a day, and a pupil none.
        """
        return ReportShape.of(player_reports.report(self.player, **body))
