"""A class whose pupils have given chosen answers, for the progress pages."""

import uuid
from datetime import UTC, datetime, timedelta

from games.engine.cards import value_of
from tests.web.teachers import new_account

GRID = [(first, second) for first in range(1, 11) for second in range(1, 11)]


class Classroom:
    def __init__(self, server):
        self.server = server
        self.session = new_account(server)
        self.teacher = server.client(self.session["token"])
        school = self.teacher.post("/schools", {"name": "Hillside"}, 201).json()
        self.room = self.teacher.post(f"/schools/{school['id']}/classes", {"name": "Year 2"}, 201).json()
        self.path = f"/classes/{self.room['id']}"

    def add(self, first_name, **names):
        return self.teacher.post(f"{self.path}/pupils", {"first_name": first_name, **names}, 201).json()

    def sign_in(self, pupil):
        body = {"class_code": self.room["code"], "pupil_id": pupil["id"], "pictures": pupil["pictures"]}
        return self.server.client().post("/pupil-tokens", body, 201).json()

    def answer(self, pupil, fact, totals):
        """One game for each total, with a deck that puts that fact in every hand."""
        player = self.server.client(self.sign_in(pupil)["token"])
        cards = [fact] * 20 + [str(value_of(fact) + 1)] * 6
        deck = self.teacher.post("/decks", {"name": fact, "cards": cards}, 201).json()
        for total in totals:
            seating = {"kind": "quick", "deck_id": deck["id"], "pupil_ids": [pupil["id"]]}
            self.teacher.post(f"{self.path}/games", seating, 201)
            game = player.get("/games?limit=1").json()["results"][0]
            answer = {"seat": 0, "event": 0, "card": fact, "total": total, "elapsed_ms": 2400}
            player.post(f"/games/{game['id']}/answers", answer)
            self.teacher.post(f"{self.path}/games/stop")

    def add_dara(self):
        """She knows 3+3 by heart, and always gets 8+5 wrong."""
        dara = self.add("Dara", last_name="<b>李")
        self.answer(dara, "3+3", [6] * 4)
        self.answer(dara, "8+5", [3] * 8)
        return dara


def cannot_bridge(first, second):
    bridges = first + second > 10 and max(first, second) < 10
    return first + second - bridges


def send(player, answers, days_ago=0):
    """Answers given offline, as (first, second, total)."""
    start = datetime.now(UTC) - timedelta(days=days_ago, minutes=30)
    batch = [
        {
            "id": uuid.uuid4().hex,
            "card": f"{first}+{second}",
            "total": total,
            "elapsed_ms": 3000,
            "answered_at": (start + timedelta(seconds=10 * place)).isoformat(),
        }
        for place, (first, second, total) in enumerate(answers)
    ]
    player.post("/me/answers", {"answers": batch})


def answer_the_grid(player, says):
    mixed = [GRID[37 * place % 100] for place in range(100)]
    send(player, [(*fact, says(*fact)) for fact in mixed])
