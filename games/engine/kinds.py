"""The traits in which games differ, and the registry in which everything else looks a game up."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from games.engine.calls import WithCalls
from games.engine.rules import EVENT_TYPES, REASONS, Event, Move, Options, Rules

# The pages have six colours of cat.
MOST_SEATS = 6

# Makes a deck's labels from addition facts and the options that were asked for, which may lack defaults.
DrawDeck = Callable[[Sequence[str], Options, Random], list[str]]


class Sight(NamedTuple):
    """All that a person in this seat would have in front of them."""

    seat: int
    board: Mapping[str, Any]
    moves: Sequence[Move]
    options: Options


class Strategy(Protocol):
    """How bots play one game. `memory` is plain JSON values, None at first, and never changed in place."""

    pause_ms: int

    def remember(
        self, seat: int, level: str, memory: Any, events: Sequence[Event], chance: Random
    ) -> Any: ...

    def choose(self, sight: Sight, level: str, memory: Any, chance: Random) -> Move:
        """Picks one of `sight.moves`, of which there are at least two."""


@dataclass(frozen=True, kw_only=True)
class GameType:
    """The traits of one kind of game. None has a default, so a game that leaves one out cannot be loaded."""

    # What new games follow, without calls and with them.
    rules: Rules[Any]
    rules_with_calls: WithCalls[Any]
    # Versions that new games no longer follow, which their replays still need.
    earlier_rules: tuple[Rules[Any], ...]
    # The types of event, and the reasons for ending, that the game adds to the common ones, with meanings.
    events: Mapping[str, str]
    endings: Mapping[str, str]
    # With None, bots of every level make random legal moves, and clients show them without a pause.
    strategy: Strategy | None
    # Finds the labels of a seat's own hand in its view of the board. It is None if no hands are dealt.
    hand_in: Callable[[Mapping[str, Any]], list[str]] | None

    # A deck for practising one fact family, from that family's facts.
    family_deck: DrawDeck
    # A deck that suits a table, from all the facts in the order in which its players need them.
    adaptive_deck: DrawDeck
    # The option that can ask more of a deck than it has, which a refusal then names.
    deck_option: str | None

    # Whether skill decides the game, so that it has a rating as well as a leaderboard of wins.
    rated: bool
    # Whether solo games are ranked by the `turns` of their view, with a leaderboard for each `pairs` option.
    ranks_turns: bool
    # The options with which a game does not count for the leaderboards.
    unranked_options: tuple[str, ...]

    def __post_init__(self) -> None:
        # The name is stored in 20 characters, and an assignment's kind may also be "practice".
        if not re.fullmatch("[a-z][a-z0-9_]{0,19}", self.kind) or self.kind == "practice":
            raise ValueError(f"A game cannot be called {self.kind!r}.")
        # Matching strangers and seating a class both start from tables of two.
        if not 1 <= self.rules.min_seats <= 2 <= self.rules.max_seats <= MOST_SEATS:
            raise ValueError(f"{self.kind} must allow a table of two, and at most {MOST_SEATS} seats.")
        if any(rules.kind != self.kind for rules in self.versions):
            raise ValueError(f"Some rules of {self.kind} are of another kind.")
        if len({rules.version for rules in self.versions}) < len(self.versions):
            raise ValueError(f"Two rules of {self.kind} have the same version.")
        if self.ranks_turns and "pairs" not in self.rules.defaults:
            raise ValueError(f"To rank turns, {self.kind} needs a `pairs` option with a default.")

    @property
    def kind(self) -> str:
        return self.rules.kind

    @property
    def versions(self) -> tuple[Rules[Any], ...]:
        return (*self.earlier_rules, self.rules, self.rules_with_calls)


GAME_TYPES: dict[str, GameType] = {}
# The rules that new games without calls follow.
KINDS: dict[str, Rules[Any]] = {}
_VERSIONS: dict[tuple[str, int], Rules[Any]] = {}


def register(game: GameType) -> None:
    """Adds a game to the engine. Raises ValueError if its name, or an event's or ending's, is taken."""
    kind = game.kind
    require_unclaimed(GAME_TYPES, {kind: game})
    require_unclaimed(EVENT_TYPES, game.events)
    require_unclaimed(REASONS, game.endings)
    GAME_TYPES[kind], KINDS[kind] = game, game.rules
    _VERSIONS.update({(kind, rules.version): rules for rules in game.versions})
    EVENT_TYPES.update(game.events)
    REASONS.update(game.endings)


def require_unclaimed(known: Mapping[str, object], added: Mapping[str, object]) -> None:
    """Raises ValueError if `added` would give another meaning to a name in `known`."""
    if taken := [name for name, meaning in added.items() if known.get(name, meaning) != meaning]:
        raise ValueError(f"These names already mean something else: {', '.join(taken)}.")


def version_for(kind: str, calls: bool) -> int:
    """Gives the version of the rules that a new game follows."""
    return (GAME_TYPES[kind].rules_with_calls if calls else KINDS[kind]).version


def rules_for(kind: str, version: int) -> Rules[Any]:
    return _VERSIONS[kind, version]
