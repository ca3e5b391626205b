"""Measures what an answer and a class's report cost, against a move and at ten times the history."""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext
from datetime import UTC, datetime, timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from addicat_service.demo.pupils import SimulatedPupil
from benchmarks.scale.__main__ import DATABASES, cluster
from benchmarks.scale.measures import API, TENFOLD_TARGET, Figure, Timer, figure
from games.progress.facts import GRID
from tests.rigs.server import Site

PUPILS, A_SITTING, BATCH = 30, 30, 500
FEW, MANY = 200, 2000
DISTINCT_FACTS = 10_000
NOW = datetime.now(UTC)


class Caller:
    """One token on one connection."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token, self.seconds = port, token, 0.0

    def ask(self, path: str, body: Any = None) -> Any:
        """A request with a body is a POST. Its time, connecting left out, is left in `seconds`."""
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=600)) as connection:
            connection.connect()
            began = time.perf_counter()
            data = None if body is None else json.dumps(body)
            connection.request("POST" if data else "GET", API + path, data, headers)
            response = connection.getresponse()
            reply = response.read()
            self.seconds = time.perf_counter() - began
        if response.status not in (200, 201):
            raise RuntimeError(f"{path}: {response.status} {reply[:500]!r}")
        return json.loads(reply)

    def signed_in(self, path: str, body: Any) -> "Caller":
        return Caller(self.port, self.ask(path, body)["token"])

    def timed(self, path: str) -> float:
        self.ask(path)
        return self.seconds


def send(pupil: Caller, cards: list[str], mind: SimulatedPupil, first_id: int = 0) -> None:
    """As sittings four days apart, the last of them yesterday."""
    answers = []
    for number, card in enumerate(cards):
        sitting, place = divmod(number, A_SITTING)
        at = NOW - timedelta(days=1 + 4 * sitting, seconds=10 * place)
        details = {"id": str(first_id + number), "card": card, "answered_at": at.isoformat()}
        answers.append(details | mind.answer(card)._asdict())
    for start in range(0, len(answers), BATCH):
        pupil.ask("/me/answers", {"answers": answers[start : start + BATCH]})


def add_class(teacher: Caller, school_id: str, answers: int) -> tuple[str, list[Caller]]:
    room, pupils = teacher.ask(f"/schools/{school_id}/classes", {"name": f"Class of {answers}"}), []
    for number in range(PUPILS):
        added = teacher.ask(f"/classes/{room['id']}/pupils", {"first_name": f"Cat {number}"})
        sign_in = {"class_code": room["code"], "pupil_id": added["id"], "pictures": added["pictures"]}
        pupils.append(teacher.signed_in("/pupil-tokens", sign_in))
        # Pupils differ in how far they are past their last stored estimate.
        send(pupils[-1], Random(number).choices(GRID, k=answers - number), SimulatedPupil(number))
    return f"/classes/{room['id']}/progress", pupils


def with_distinct_facts(site: Site, player: Caller) -> Caller:
    cards = [f"{a}+{b}" for a, b in product(range(101), repeat=2)][:DISTINCT_FACTS]
    for start in range(0, DISTINCT_FACTS, MANY):
        send(player, cards[start : start + MANY], SimulatedPupil(0), start)
        # Past the daily limit on offline answers.
        site.sql(
            "UPDATE progress_answer SET received_at = %s WHERE received_at > %s",
            site.moment(-90_000),
            site.moment(-3600),
        )
    return player


def practice_answers(pupil: Caller) -> Timer:
    """First tries at additions, one in five of them wrong."""

    def run() -> Iterator[float]:
        while True:
            practice = pupil.ask("/practices", {})
            while question := practice.get("question"):
                number, attempt, card = question["number"], question["attempt"], question["card"]
                total = card["value"] + (attempt == 1 and number % 5 == 0)
                body = {"number": number, "attempt": attempt, "total": total, "elapsed_ms": 2000}
                practice = pupil.ask(f"/practices/{practice['id']}/answers", body)["practice"]
                if attempt == 1 and "addends" in card:
                    yield pupil.seconds

    return partial(next, run())


def moves(player: Caller, calls: bool = False) -> Timer:
    """Flips in Beggar-my-neighbour, or with `calls` the first tries that are stored as answers."""

    def run() -> Iterator[float]:
        while True:
            game = player.ask("/games", {"kind": "war", "local_players": [""], "calls": calls})
            while game["legal_moves"]:
                move, pending = game["legal_moves"][0], game.get("pending_calls")
                if pending:
                    move["total"] = pending[0]["card"]["value"]
                game = player.ask(f"/games/{game['id']}/moves", move)["game"]
                if not calls or (pending and move["seat"] == 0):
                    yield player.seconds

    return partial(next, run())


def measure(site: Site, rounds: int) -> Iterator[Figure]:
    anyone = Caller(site.serve().port)
    teacher = anyone.signed_in("/players", {"username": "teacher", "password": "three plus four"})
    school_id = teacher.ask("/schools", {"name": "School"})["id"]
    (short, few), (long, many) = (add_class(teacher, school_id, answers) for answers in (FEW, MANY))
    wide = with_distinct_facts(site, anyone.signed_in("/players", {}))
    past = f"?as_of={(NOW - timedelta(days=7)).date()}"
    pairs: dict[str, tuple[Timer, Timer, float | None]] = {
        "a class report, x10 history": (
            partial(teacher.timed, short),
            partial(teacher.timed, long),
            TENFOLD_TARGET,
        ),
        "a past day's, x10 history": (
            partial(teacher.timed, short + past),
            partial(teacher.timed, long + past),
            TENFOLD_TARGET,
        ),
        "a practice answer / a move": (moves(teacher), practice_answers(few[0]), 2),
        "a call / a move": (moves(teacher), moves(few[1], calls=True), None),
        "a practice answer, x10 history": (
            practice_answers(few[2]),
            practice_answers(many[2]),
            TENFOLD_TARGET,
        ),
        "a call, x10 history": (moves(few[3], calls=True), moves(many[3], calls=True), TENFOLD_TARGET),
        "a practice answer, 10,000 facts": (practice_answers(few[4]), practice_answers(wide), None),
    }
    for name, (base, other, target) in pairs.items():
        yield figure(name, base, other, target, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench history", description=__doc__)
    parser.add_argument("--database", choices=DATABASES, help="measure on this one only")
    parser.add_argument("--rounds", type=int, default=200, help="the most times that each thing is timed")
    options = parser.parse_args()
    for database in [options.database] if options.database else DATABASES:
        print(f"\n{database + ', median ms':36}{'base':>9}{'other':>9}{'ratio':>7}  target")
        with (
            cluster() if database == "postgresql" else nullcontext(),
            tempfile.TemporaryDirectory(prefix="addicat-history-") as folder,
            closing(Site(Path(folder))) as site,
        ):
            for found in measure(site, max(options.rounds, 1)):
                print(
                    "{name:36}{base_ms:9.2f}{ms:9.2f}{ratio:7.2f} ".format(**found),
                    found["target"] or "",
                    flush=True,
                )


if __name__ == "__main__":
    main()
