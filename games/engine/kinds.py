"""The registry of games."""

from typing import Any

from games.engine import memory, quick, war
from games.engine.calling.memory import MemoryWithCalls
from games.engine.calling.quick import QuickWithCalls
from games.engine.calling.war import WarWithCalls
from games.engine.rules import Rules

# A version that has been played stays here for its replays, ahead of the one that follows it.
_PLAIN: tuple[Rules[Any], ...] = (memory.Memory(), war.War(), quick.Quick())
_WITH_CALLS: tuple[Rules[Any], ...] = (MemoryWithCalls(), WarWithCalls(), QuickWithCalls())

# The rules that new games follow, without calls and with them.
KINDS: dict[str, Rules[Any]] = {rules.kind: rules for rules in _PLAIN}
KINDS_WITH_CALLS: dict[str, Rules[Any]] = {rules.kind: rules for rules in _WITH_CALLS}

_VERSIONS = {(rules.kind, rules.version): rules for rules in (*_PLAIN, *_WITH_CALLS)}

__all__ = ["KINDS", "KINDS_WITH_CALLS", "Rules", "rules_for", "version_for"]


def version_for(kind: str, calls: bool) -> int:
    """The version that a new game follows."""
    return (KINDS_WITH_CALLS if calls else KINDS)[kind].version


def rules_for(kind: str, version: int) -> Rules[Any]:
    return _VERSIONS[kind, version]
