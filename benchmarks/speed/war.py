"""What children do in Beggar-my-neighbour with calls."""

import random
from typing import Any

WRONG_FIRST_TRIES = 0.2


def pending_call(game: dict[str, Any]) -> dict[str, Any] | None:
    """The call that the next seat to move must make. Without one, that seat flips."""
    return next((call for call in game.get("pending_calls", ()) if call["seat"] == game["to_move"][0]), None)


def is_first_try(game: dict[str, Any]) -> bool:
    call = pending_call(game)
    return call is not None and call["attempt"] == 1


def next_move(game: dict[str, Any], chance: random.Random) -> dict[str, Any]:
    move = {"type": "flip", "seat": game["to_move"][0], "turn": game["turn"]}
    if not (call := pending_call(game)):
        return move
    slip = call["attempt"] == 1 and chance.random() < WRONG_FIRST_TRIES
    total = call["card"]["value"] + slip
    return move | {"type": "call", "total": total, "elapsed_ms": chance.randint(1500, 6000)}
