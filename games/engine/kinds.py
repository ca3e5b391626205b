"""The registry of games. `register` fills these tables, and everything else looks a game up in them."""

from collections.abc import Mapping
from typing import Any

from games.engine.game_type import GameType, Strategy
from games.engine.rules import EVENT_TYPES, REASONS, Rules

GAME_TYPES: dict[str, GameType] = {}
# The rules that new games follow, without calls and with them.
KINDS: dict[str, Rules[Any]] = {}
KINDS_WITH_CALLS: dict[str, Rules[Any]] = {}
# The games that have a strategy, a rating, and leaderboards of turns.
STRATEGIES: dict[str, Strategy] = {}
RATED_KINDS: set[str] = set()
KINDS_WITH_TURNS: set[str] = set()

_VERSIONS: dict[tuple[str, int], Rules[Any]] = {}


def register(game: GameType) -> None:
    """Adds a game to the engine. Raises ValueError if its name, or an event's or ending's, is taken."""
    kind = game.kind
    require_unclaimed(GAME_TYPES, {kind: game})
    require_unclaimed(EVENT_TYPES, game.events)
    require_unclaimed(REASONS, game.endings)
    GAME_TYPES[kind] = game
    KINDS[kind], KINDS_WITH_CALLS[kind] = game.rules, game.rules_with_calls
    _VERSIONS.update({(kind, rules.version): rules for rules in game.versions})
    EVENT_TYPES.update(game.events)
    REASONS.update(game.endings)
    if game.strategy:
        STRATEGIES[kind] = game.strategy
    if game.rated:
        RATED_KINDS.add(kind)
    if game.ranks_turns:
        KINDS_WITH_TURNS.add(kind)


def require_unclaimed(known: Mapping[str, object], added: Mapping[str, object]) -> None:
    """Raises ValueError if `added` would give another meaning to a name in `known`."""
    if taken := [name for name, meaning in added.items() if known.get(name, meaning) != meaning]:
        raise ValueError(f"These names already mean something else: {', '.join(taken)}.")


def version_for(kind: str, calls: bool) -> int:
    """Gives the version of the rules that a new game follows."""
    return (KINDS_WITH_CALLS if calls else KINDS)[kind].version


def rules_for(kind: str, version: int) -> Rules[Any]:
    return _VERSIONS[kind, version]
