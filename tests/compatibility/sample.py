"""Fills a server, through its API, with a little of everything that users store."""

import random

from tests.caller import PASSWORD
from tests.compatibility.stage import play
from tests.rigs.client import PREFIX

OPTIONS = {"memory": {"pairs": 3}, "war": {"round_limit": 6, "time_limit_seconds": 86_400}, "quick": {}}


class Sample:
    """`credentials` open it, `reads` are the requests whose replies to keep, and `unfinished` its games."""

    def __init__(self, server, issuer):
        self.server = server
        self.chance = random.Random(1)
        self.credentials = {"tokens": {}, "sign_ins": []}
        self.reads = []
        self.unfinished = {}
        self._players()
        self._games()
        self._standings()
        self._school()
        self._calls()
        self._practices()
        self._family(issuer)
        self._strangers()
        self._district()
        self._home()
        for who in ("ann", "ben", "child", "pupil", "parent", "adopted"):
            self._read(who, "/me", "/me/stats")

    def _client(self, who):
        return self.server.client(self.credentials["tokens"][who])

    def _make(self, who, path, body=None):
        return self._client(who).post(path, body, 201).json()

    def _read(self, who, *paths):
        self.reads += [(who, path) for path in paths]

    def _keep(self, who, session, *sign_ins):
        self.credentials["tokens"][who] = session["token"]
        for path, body in sign_ins:
            self.credentials["sign_ins"].append({"path": path, "body": body, "id": session["player"]["id"]})

    def _players(self):
        anyone = self.server.client()
        for who in ("ann", "teacher"):
            body = {"username": who, "password": PASSWORD}
            session = anyone.post("/players", body | {"display_name": who.title()}, 201).json()
            self._keep(who, session, ("/tokens", body))
        self._keep("ben", anyone.post("/players", {}, 201).json())
        child = self._make("ann", "/me/children", {"display_name": "Zoé"})
        self._keep("child", self._make("ann", f"/me/children/{child['id']}/tokens"))
        self.deck = self._make("ann", "/decks", {"name": "Up to seven", "recipe": {"max_total": 7}})
        self._read("ann", "/me/children", f"/decks/{self.deck['id']}")

    def _play(self, game, players, **limit):
        game = play(game["id"], [self._client(who) for who in players], self.chance, **limit)
        path = f"/games/{game['id']}"
        self._read(players[0], path, f"{path}/events")
        if limit:
            assert game["status"] == "playing", game
            self.unfinished[game["id"]] = players
        else:
            assert game["status"] == "finished", game
            self._read(players[0], f"{path}/replay", f"{path}/replay/frames")

    def _games(self):
        for kind, options in OPTIONS.items():
            body = {"kind": kind, kind: options, "deck_id": self.deck["id"], "seed": "sample"}
            finished = self._make("ann", "/games", body | {"bots": ["medium"]})
            self._play(finished, ["ann"])
            with_a_bot = self._make("ann", "/games", body | {"bots": ["easy"], "turn_seconds": 86_400})
            self._play(with_a_bot, ["ann"], moves=1)
            # The clock plays a turn of this one before the record is made.
            hurried = self._make("ann", "/games", body | {"seat_count": 2, "turn_seconds": 600})
            self._client("ben").post("/games/join", {"code": hurried["join_code"]})
            self._play(hurried, ["ann", "ben"], moves=1)
        code = self._make("ann", f"/games/{finished['id']}/replay/share")["code"]
        self._read(None, f"/shared-replays/{code}", f"/shared-replays/{code}/frames")

    def _standings(self):
        for who in ("ann", "ben"):
            game = self._client(who).post("/games/match", {"kind": "memory"}).json()
        # Perfect memory, or a ranked game would fill the record.
        seen, path = {}, f"/games/{game['id']}"
        while game["status"] == "playing":
            for client in map(self._client, ("ann", "ben")):
                game = client.get(path).json()
                while game["legal_moves"]:
                    move = _best_flip(game, seen)
                    update = client.post(f"{path}/moves", move).json()
                    game = update["game"]
                    seen[move["position"]] = next(e["card"] for e in update["events"] if "card" in e)["value"]
        for metric in ("wins", "rating"):
            board = f"/leaderboards/memory?metric={metric}"
            assert self._client("ann").get(board).json()["results"]
            self._read("ann", board)
        self._read("ann", path)

    def _school(self):
        school = self._make("teacher", "/schools", {"name": "Hill", "time_zone": "Europe/Paris"})
        school_path = f"/schools/{school['id']}"
        room = self._make("teacher", f"{school_path}/classes", {"name": "Year 2", "show_leaderboard": True})
        path = f"/classes/{room['id']}"
        for name in ("Léa", "Samira"):
            self._make("teacher", f"{path}/pupils", {"first_name": name, "last_name": "O'Neill"})
        work = {"kind": "memory", "family": "doubles", "games": 2, "memory": {"pairs": 2}}
        assignment = self._make("teacher", f"{path}/assignments", work)
        self.set_practice = self._make("teacher", f"{path}/assignments", {"practice": True})
        self._make("teacher", f"{school_path}/invitations", {})
        self.room_path = path
        self._read("teacher", school_path, f"{school_path}/staff", f"{school_path}/audit-log")
        self._read("teacher", path, f"{path}/pupils", f"/assignments/{assignment['id']}")
        for who, card in zip(
            ("pupil", "classmate"), self._client("teacher").pages(f"{path}/cards"), strict=True
        ):
            by_pictures = {key: card[key] for key in ("class_code", "pupil_id", "pictures")}
            ways = [("/pupil-tokens", by_pictures), ("/pupil-tokens", {"card_secret": card["card_secret"]})]
            self._keep(who, self.server.client().post(*ways[0], 201).json(), *ways)
            game = self._make(who, "/games", {"assignment_id": assignment["id"]})
            play(game["id"], [self._client(who)], self.chance)
            self._answer(who, game)
            self._read(who, "/me/assignments", "/me/export")
        self._read("pupil", "/me/progress")
        self._client("teacher").get(f"{school_path}/export")  # For the audit log.

    def _answer(self, who, game):
        """The first answer is wrong, and the others right."""
        client, path = self._client(who), f"/games/{game['id']}"
        events = client.get(f"{path}/events").json()["events"]
        shown = [event for event in events if "addends" in event.get("card", {})]
        assert shown
        for event in shown:
            total = event["card"]["value"] + (event is shown[0])
            answer = {"event": event["seq"], "card": event["card"]["label"], "total": total}
            client.post(f"{path}/answers", answer | {"seat": 0, "elapsed_ms": 2400})

    def _calls(self):
        """Games with calls. Each unfinished one stops at a second try, with its hint showing."""
        for kind, options in OPTIONS.items():
            body = {"kind": kind, kind: options, "deck_id": self.deck["id"], "bots": ["easy"], "calls": True}
            self._play(self._make("ann", "/games", body | {"seed": "calls"}), ["ann"])
            unfinished = self._make("ann", "/games", body | {"seed": "calls", "turn_seconds": 86_400})
            while not unfinished.get("pending_calls") or unfinished["pending_calls"][0]["attempt"] == 1:
                passes = [move for move in unfinished["legal_moves"] if move["type"] == "pass"]
                move = self.chance.choice(passes or unfinished["legal_moves"])
                unfinished = self._client("ann").post(f"/games/{unfinished['id']}/moves", move).json()["game"]
            self._play(unfinished, ["ann"], moves=0)

    def _practices(self):
        """A finished practice that was set, one left half-way, and an answer given offline."""
        for who, body, answers in [
            ("pupil", {"assignment_id": self.set_practice["id"]}, 99),
            ("child", {}, 3),
        ]:
            client, path = self._client(who), f"/practices/{self._make(who, '/practices', body)['id']}"
            for count in range(answers):
                if not (question := client.get(path).json().get("question")):
                    break
                answer = {key: question[key] for key in ("number", "attempt")}
                client.post(f"{path}/answers", answer | {"total": question["card"]["value"] + (count == 1)})
            self._read(who, path, "/practices")
        self._client("child").post(
            "/me/answers", {"answers": [{"id": "tablet-1", "card": "3+4", "total": 7}]}
        )
        self._read("child", "/me/progress", "/me/progress/answers")

    def _family(self, issuer):
        """A protected account with a linked identity, whose child was once a guest."""
        anyone, body = self.server.client(), {"username": "parent", "password": PASSWORD}
        session = anyone.post("/players", body | {"protected": True, "device_name": "Kitchen"}, 201).json()
        self._keep("parent", session, ("/tokens", body))
        parent = self._client("parent")
        parent.post("/me/confirm", {"password": PASSWORD})
        parent.call("PUT", "/me/identities/google", issuer.proof(anyone, email="parent@example.org"), 200)
        guest = anyone.post("/players", {}, 201).json()["token"]
        child = self._make("parent", "/me/children", {"display_name": "Noé", "guest_token": guest})
        self._keep("adopted", self._make("parent", f"/me/children/{child['id']}/tokens"))
        self.child_path = f"/me/children/{child['id']}"
        declined = self._make("parent", "/games", {"kind": "war", "invited_ids": [child["id"]]})
        self._client("adopted").post(f"/games/{declined['id']}/decline")
        self._read("parent", "/me/identities", "/me/children", "/me/playmates", f"/games/{declined['id']}")

    def _strangers(self):
        """A player whom a parent has reported, and blocked for their child."""
        self._keep("stranger", session := self.server.client().post("/players", {}, 201).json())
        game = self._make("stranger", "/games", {"kind": "war", "war": OPTIONS["war"]})
        self._client("adopted").post("/games/join", {"code": game["join_code"]})
        self._play(game, ["adopted", "stranger"])
        stranger_id = session["player"]["id"]
        self._make(
            "parent", "/reports", {"player_id": stranger_id, "game_id": game["id"], "reason": "pestering"}
        )
        self._client("parent").call("PUT", f"{self.child_path}/blocks/{stranger_id}", expect=200)
        self._read("parent", f"{self.child_path}/blocks", f"{self.child_path}/games")

    def _district(self):
        """A school that a roster key keeps in step, with a leaver, and a key that reads it."""
        path = f"/schools/{self._make('parent', '/schools', {'name': 'Vale'})['id']}"
        for scope in ("roster", "read"):
            key = self._make("parent", f"{path}/keys", {"name": f"Our {scope} key", "scope": scope})
            self.credentials["tokens"][scope] = key["key"]
        rows = [
            b"Student ID,First name,Last name,Class ID,Class\n",
            b"S1,Ana,Ruiz,C1,2A\n",
            b"S2,Bo,Lee,C1,2A\n",
        ]
        headers = {"Authorization": f"Bearer {self._client('roster').token}", "Content-Type": "text/csv"}
        for night in map(b"".join, (rows, rows[:2])):
            reply = self.server.client().fetch(f"{PREFIX}{path}/roster?sync=true", "POST", night, headers)
            assert reply.status == 200, reply.body
        self._read("read", f"{path}/classes", f"{path}/pupils", f"{path}/pupils?outside_id=S1")
        self._read("parent", f"{path}/audit-log")

    def _home(self):
        """A pupil with a language of their own, a linked parent, and a home device with a practice ready."""
        pupil_id = self._client("pupil").get("/me").json()["id"]
        self._client("teacher").call(
            "PATCH", f"/pupils/{pupil_id}", {"language": "es", "totals_up_to": 10}, 200
        )
        [letter] = self._make("teacher", f"{self.room_path}/home-codes", {"pupil_ids": [pupil_id]})["results"]
        self._make("parent", "/me/pupils", {"code": letter["code"]})
        self._keep("at_home", self._make("parent", f"/me/pupils/{pupil_id}/tokens"))
        self._read(
            "at_home", "/me", f"/practices/{self._make('at_home', '/practices', {'offline': True})['id']}"
        )
        self._read("parent", "/me/pupils", f"/me/pupils/{pupil_id}/progress")
        self._read("teacher", f"{self.room_path}/home-links")


def _best_flip(game, seen):
    moves = {move["position"]: move for move in game["legal_moves"]}
    last = next(reversed(seen), None)
    second = len(moves) % 2
    partners = [place for place in moves if second and seen.get(place) == seen[last]]
    position = (partners or [place for place in moves if place not in seen] or list(moves))[0]
    seen.pop(position, None)  # So that the latest flip is always last.
    return moves[position]
