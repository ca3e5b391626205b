"""Makes players and their games through the API, and takes the steps that the players' pages share."""

import uuid

from tests.rigs.waiting import wait_until

PASSWORD = "three plus four"


def sign_up(server, **details):
    """A session and its client. An account's is confirmed, so its pages do not stop to ask."""
    session = server.client().post("/players", details, expect=201).json()
    client = server.client(session["token"])
    if "password" in details:
        client.post("/me/confirm", {"password": details["password"]})
    return session, client


def played(client, moves, **wishes):
    """A game that is stopped after so many of its first legal moves."""
    game = client.post("/games", wishes, expect=201).json()
    for _ in range(moves):
        game = client.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()["game"]
    client.post(f"/games/{game['id']}/stop")
    return game["id"]


def story(visitor):
    return visitor.page.locator(".replay-story")


def table_of(server, seats, **wishes):
    """A started game, with each seat's session and client. They are accounts, who read each other's names."""
    players = [
        sign_up(server, display_name=name, username=f"p{uuid.uuid4().hex[:12]}", password=PASSWORD)
        for name in ("Ann", "Ben", "Cat")[:seats]
    ]
    game = players[0][1].post("/games", {"seat_count": seats} | wishes, expect=201).json()
    for _, client in players[1:]:
        client.post("/games/join", {"code": game["join_code"]})
    return f"/games/{game['id']}", players


def flip(client, path):
    client.post(f"{path}/moves", client.get(path).json()["legal_moves"][0])


def age_seat(site, session, seconds):
    update = "UPDATE games_seat SET heard_at = %s WHERE player_id = %s RETURNING present"
    [(present,)] = site.sql(update, site.moment(-seconds), session["player"]["id"])
    return present


def send_away(site, session):
    """Again and again, since the server may have yet to store the player's last request."""
    wait_until(lambda: not age_seat(site, session, 30), "the seat to be away")


def sign_in(visitor, username, password):
    visitor.page.get_by_label("Username").fill(username)
    visitor.page.get_by_label("Password").fill(password)
    visitor.button("Sign in").click()


def confirm_as_owner(visitor, password):
    visitor.page.get_by_label("Your password").fill(password)
    visitor.button("Confirm", exact=True).click()


def family(server):
    """A parent's session and client, and their child's session."""
    session, parent = sign_up(server, username=f"p{uuid.uuid4().hex[:12]}", password="three plus four")
    child = parent.post("/me/children", {"display_name": "Mia"}, expect=201).json()
    return session, parent.post(f"/me/children/{child['id']}/tokens", expect=201).json()


def practise(client, reply=lambda card: card["value"], length=10):
    """A whole practice through the API, with `reply` for each addition."""
    practice = client.post("/practices", {"length": length}, expect=201).json()
    while question := practice.get("question"):
        card = question["card"]
        total = reply(card) if "addends" in card else card["value"]
        answer = {"number": question["number"], "attempt": question["attempt"], "total": total}
        path = f"/practices/{practice['id']}/answers"
        practice = client.post(path, answer | {"elapsed_ms": 2000}, expect=200).json()["practice"]
    return practice
