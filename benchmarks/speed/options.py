"""The command line."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from dataclasses import dataclass

from addicat_service.server.launch import default_workers

DATABASES = ("postgresql", "sqlite")
# In the order of play, which keeps those that are compared close together.
CONTENDERS = {
    "followed": "the service on PostgreSQL, with both players of each game on a stream",
    "peer": "boardgame.io on PostgreSQL",
    "postgresql": "the service on PostgreSQL",
    "floor_postgresql": "a bare DRF view that commits one row to PostgreSQL",
    "sqlite": "the service on SQLite",
    "floor_sqlite": "the same bare view on SQLite",
}
TRIALS = {
    "call": "calls, with their evidence, against flips at the same tables, on PostgreSQL",
    "streams": "moves beside idle clients that wait on streams",
    "polls": "moves beside idle clients that wait on 30-second long polls",
    "flood": "moves beside one flooding player, with rate limits on",
    "long_game": "move 5,000 of a War game against move 10, and late replay frames against the first",
}
NAMES = CONTENDERS | TRIALS
QUICK = [*CONTENDERS, "call"]


@dataclass
class Options:
    contenders: list[str]
    trials: list[tuple[str, str]]
    """Each with its database."""
    seconds: float
    waiting_seconds: float
    rounds: int
    workers: int
    clients: int
    waiting: int
    json: bool


def read(arguments: list[str]) -> Options:
    given = _parser().parse_args(arguments)
    names = given.only or (QUICK if given.quick else NAMES)
    databases = [given.database] if given.database else list(DATABASES)
    return Options(
        contenders=[name for name in CONTENDERS if name in names and _database_of(name) in databases],
        trials=[
            (name, database)
            for name in TRIALS
            for database in databases
            if name in names and (name, database) != ("call", "sqlite")
        ],
        seconds=given.seconds or (2.5 if given.quick else 5),
        # A stream's heartbeat comes every 12 seconds, and a shorter round could miss them all.
        waiting_seconds=given.seconds or 15,
        rounds=given.rounds,
        workers=given.workers,
        clients=given.clients,
        waiting=given.waiting,
        json=given.json,
    )


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="script/bench",
        description="Plays games over loopback, and compares speeds within the one run.\n"
        "`script/bench scale` measures a large database instead, `script/bench lesson` a school at play, "
        "and `script/bench stalls` what slow clients cost.\n"
        "After one run, `uv run --isolated --python 3.14 -m benchmarks.speed` measures another Python.",
        epilog="names:\n" + "\n".join(f"  {name:18}{meaning}" for name, meaning in NAMES.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--quick", action="store_true", help="only the first seven names, in about three minutes")
    add("--json", action="store_true", help="end with the figures as one line of JSON")
    add("--only", type=_names, metavar="NAME[,NAME]", help="measure only these")
    add("--database", choices=DATABASES, help="leave out the other database")
    add("--seconds", type=within(float, 0.1, 60), help="length of a round")
    add("--rounds", type=within(int, 1, 50), default=5, help="rounds of each contender (5)")
    add("--workers", type=within(int, 1, 16), default=default_workers(), help="processes (one a core)")
    add("--clients", type=within(int, 1, 400), default=32, help="games in play at once (32)")
    add("--waiting", type=within(int, 2, 20_000), default=5000, help="waiting clients (5000)")
    return parser


def _database_of(contender: str) -> str:
    return "sqlite" if contender.endswith("sqlite") else "postgresql"


def _names(text: str) -> list[str]:
    for name in (names := text.split(",")):
        if name not in NAMES:
            raise ArgumentTypeError(f"{name!r} is not one of {', '.join(NAMES)}")
    return names


def within(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number
