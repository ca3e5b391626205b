"""Decides which games count for the leaderboards, and counts them when they finish."""

from datetime import UTC

from games.decks import BOX_ID
from games.engine import table
from games.engine.kinds import GAME_TYPES
from games.leaderboards import standings
from games.leaderboards.models import Result
from games.models import Game, Seat

MIN_MOVES = 5


def unranked_reasons() -> dict[str, str]:
    """Lists every reason for which a registered game may be unranked, with its meaning."""
    options = [option for game_type in GAME_TYPES.values() for option in game_type.unranked_options]
    return {
        "chosen_seed": "Its creator chose the seed, and so could know the deal.",
        "custom_deck": "It is not played with the built-in deck.",
        **{option: f"It is played with the `{option}` option." for option in options},
        "local_players": "One token plays several seats.",
        "bots": "A bot has a seat.",
        "stopped": "It was stopped.",
        "too_short": f"A limit or a resignation ended it before every seat had moved {MIN_MOVES} times.",
        "abandoned": "It was abandoned.",
    }


def reason_from_setup(game: Game) -> str:
    seat_types = {seat.type for seat in game.seats}
    if game.deck_id != BOX_ID:
        return "custom_deck"
    for option in GAME_TYPES[game.kind].unranked_options:
        if game.options.get(option):
            return option
    if Seat.Type.LOCAL in seat_types:
        return "local_players"
    if Seat.Type.BOT in seat_types:
        return "bots"
    return ""


def reason_from_ending(game: Game) -> str:
    if game.status == Game.Status.ABANDONED:
        return "abandoned"
    if game.end_reason == "stopped":
        return "stopped"
    cut_short = game.end_reason not in ("completed", "stalemate")
    if game.unplayed or (cut_short and min(game.table.moves) < MIN_MOVES):
        return "too_short"
    return ""


def count(game: Game) -> None:
    """Records a game on the leaderboards, unless it is unranked. Call it in the transaction that ends it."""
    if game.unranked_reason:
        return
    ending = game.table.result
    assert ending
    assert game.ended_at
    result = Result(
        game_id=game.id,
        kind=game.kind,
        day=game.ended_at.astimezone(UTC).date(),
        places=[[seat.player_id, ending.ranks[seat.number]] for seat in game.seats],
    )
    if len(game.seats) == 1:
        if not GAME_TYPES[game.kind].ranks_turns or ending.reason != "completed":
            return
        result.pairs = game.options["pairs"]
        result.turns = table.view(game.setup, game.table, ())["turns"]
    standings.count(result)
