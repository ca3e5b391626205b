"""Real things for generated requests to work on. Each is made through the API when it is first needed."""

import secrets
from functools import cached_property

from accounts.codes import digest
from tests.caller import PASSWORD

SMALL_GAMES = [
    {"kind": "memory", "memory": {"pairs": 2}},
    {"kind": "war", "bots": ["easy"], "calls": True},
    {"kind": "quick", "bots": ["easy"]},
    {"kind": "memory", "memory": {"pairs": 2}, "calls": True},
    {"kind": "war", "bots": ["easy"]},
    {"kind": "quick", "bots": ["easy"], "calls": True},
]


class World:
    """One account, which is a parent, a player, and the admin and a teacher of a school."""

    def __init__(self, site, server, game, issuer):
        self.issuer = issuer
        self.site = site
        self.server = server
        self.game = game
        self.kind = game["kind"]
        self.username, self.owner_id, self.owner = self._account()

    def _account(self):
        username = f"user.{secrets.token_hex(6)}"
        body = {"username": username, "password": PASSWORD}
        session = self.server.client().post("/players", body, 201).json()
        client = self.server.client(session["token"])
        client.post("/me/confirm", {"password": PASSWORD})
        return username, session["player"]["id"], client

    def make(self, path, body=None):
        return self.owner.post(path, body, 201).json()

    @cached_property
    def child_id(self):
        return self.make("/me/children", {})["id"]

    @cached_property
    def token_id(self):
        self.make(f"/me/children/{self.child_id}/tokens")
        return self.owner.get("/tokens").json()["results"][0]["id"]

    @cached_property
    def provider(self):
        """Linking and unlinking it need a confirmation."""
        self.owner.post("/me/confirm", {"password": PASSWORD})
        return "google"

    @cached_property
    def deck_id(self):
        return self.make("/decks", {"name": "Small", "recipe": {"max_total": 6}})["id"]

    @cached_property
    def practice_id(self):
        return self.make("/practices", {})["id"]

    def new_game(self):
        return self.make("/games", self.game)

    @cached_property
    def game_id(self):
        """A game with calls is played up to its first."""
        game = self.new_game()
        while game["calls"] and game["legal_moves"] and not game.get("pending_calls"):
            # Always the first move could turn the same two sum cards for ever.
            move = secrets.choice(game["legal_moves"])
            game = self.owner.post(f"/games/{game['id']}/moves", move).json()["game"]
        return game["id"]

    @cached_property
    def waiting_game(self):
        return self.make("/games", {"kind": self.kind, "seat_count": 2})

    @cached_property
    def invited_game_id(self):
        """The owner's child invites the owner."""
        child = self.server.client(self.make(f"/me/children/{self.child_id}/tokens")["token"])
        body = {"kind": self.kind, "calls": "calls" in self.game, "invited_ids": [self.owner_id]}
        return child.post("/games", body | {"seat_count": 2}, 201).json()["id"]

    @cached_property
    def finished_game_id(self):
        game = self.new_game()
        self.owner.post(f"/games/{game['id']}/moves", game["legal_moves"][0])
        self.owner.post(f"/games/{game['id']}/stop")
        return game["id"]

    @cached_property
    def share_code(self):
        return self.make(f"/games/{self.finished_game_id}/replay/share")["code"]

    def school_share_code(self):
        """A new link to a pupil's game."""
        seated = self.make(f"/classes/{self.class_id}/games", {"kind": "memory", "tables": [[self.pupil_id]]})
        path = f"/games/{seated['results'][0]['id']}"
        self.owner.post(f"{path}/stop")
        return self.make(f"{path}/replay/share")["code"]

    @cached_property
    def school_id(self):
        return self.make("/schools", {"name": "Hill", "time_zone": "Europe/Paris"})["id"]

    @cached_property
    def invitation(self):
        return self.make(f"/schools/{self.school_id}/invitations", {})

    @property
    def invitation_id(self):
        return self.invitation["id"]

    @cached_property
    def player_id(self):
        """A colleague."""
        _, player_id, colleague = self._account()
        code = self.make(f"/schools/{self.school_id}/invitations", {})["code"]
        colleague.post("/schools/join", {"code": code})
        return player_id

    @cached_property
    def room(self):
        """Its first pupil signs in at once, before a request can change the code or the pictures."""
        room = self.make(f"/schools/{self.school_id}/classes", {"name": "Year 2", "show_leaderboard": True})
        names = [{"first_name": name, "last_name": "Stone"} for name in ("Samira", "Al")]
        pupils = [self.make(f"/classes/{room['id']}/pupils", name) for name in names]
        sign_in = {"class_code": room["code"], "pupil_id": pupils[0]["id"], "pictures": pupils[0]["pictures"]}
        token = self.make("/pupil-tokens", sign_in)["token"]
        return room | {"pupils": pupils, "sign_in": sign_in, "token": token}

    @property
    def class_id(self):
        return self.room["id"]

    @property
    def class_code(self):
        return self.room["code"]

    @property
    def pupil_id(self):
        return self.room["pupils"][0]["id"]

    @property
    def pupil(self):
        return self.server.client(self.room["token"])

    @cached_property
    def stranger(self):
        return self._account()[2]

    @cached_property
    def meeting(self):
        """A stranger, and the game in which the owner met them."""
        game = self.make("/games", {"kind": "war"})
        seats = self.stranger.post("/games/join", {"code": game["join_code"]}).json()["seats"]
        return {"player_id": seats[1]["player_id"], "game_id": game["id"]}

    @cached_property
    def key_id(self):
        return self.make(f"/schools/{self.school_id}/keys", {"name": "Dashboard", "scope": "read"})["id"]

    @cached_property
    def home_code(self):
        """The first pupil's, which the owner has used to follow them."""
        code = self.make(f"/classes/{self.class_id}/home-codes", {"pupil_ids": [self.pupil_id]})["results"][
            0
        ]["code"]
        self.make("/me/pupils", {"code": code})
        return code

    @cached_property
    def link_id(self):
        return self.home_code and next(self.owner.pages(f"/classes/{self.class_id}/home-links"))["id"]

    @cached_property
    def assignment_id(self):
        return self.make(f"/classes/{self.class_id}/assignments", {"kind": "quick"})["id"]

    def hold_lesson(self):
        """Gives the reports and the inbox something to show."""
        body = {"assignment_id": self.assignment_id, "bots": ["easy"]}
        game = self.pupil.post("/games", body, 201).json()
        for answer in answers_to(game):
            self.pupil.post(f"/games/{game['id']}/answers", answer)
        self.pupil.post(f"/games/{game['id']}/stop")
        self.owner.post("/me/answers", {"answers": [{"id": "first", "card": "3+4", "total": 8}]})
        self.owner.get(f"/games/{self.invited_game_id}")

    def give_addresses(self):
        """Verified ones, of its own and at a provider. With those, verifying succeeds whatever the code."""
        update = (
            "UPDATE accounts_player SET email = 'own@example.org', email_status = 'verified' WHERE id = %s"
        )
        self.site.sql(update, self.owner_id)
        proof = self.issuer.proof(self.owner, sub=self.owner_id, email="at@example.org", email_verified=True)
        self.owner.call("PUT", f"/me/identities/{self.provider}", proof, 200)

    def new_reset_code(self):
        """Behind the server's back, since it has no mail server."""
        code = "2345678923456789"
        self.site.sql("DELETE FROM accounts_passwordreset")
        self.site.sql(
            "INSERT INTO accounts_passwordreset (player_id, digest, expires_at) VALUES (%s, %s, %s)",
            *(self.owner_id, digest(code), self.site.moment(3600)),
        )
        return code


def answers_to(game):
    """For the addition cards of the first seat's hand in a new game of Quick."""
    cards = [card for card in game["quick"]["hands"][0]["cards"] if "addends" in card]
    return [
        {"seat": 0, "event": 0, "card": card["label"], "total": card["value"], "elapsed_ms": 2000}
        for card in cards
    ]
