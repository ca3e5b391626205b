"""Play Beggar-my-neighbour against a bot, and do the adding yourself: python call.py [URL] [ROUNDS]"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 5
headers = {"Content-Type": "application/json"}
NAMES = ["You", "The bot"]


def post(path, body):
    try:
        with urlopen(Request(f"{url}/api/v1{path}", json.dumps(body).encode(), headers)) as reply:
            return json.load(reply)
    except HTTPError as error:
        sys.exit(error.read().decode())


def ask(call):
    """A call of the total that was typed. Anything else asks for help."""
    if "hint" in call:
        print("Hint:", call["hint"]["detail"])
    asked_at = time.monotonic()
    try:
        typed = input(f"{call['card']['label']} = ").strip()
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nGoodbye.")
    move = {"type": "call", "total": int(typed)} if typed.isdecimal() and len(typed) < 5 else {"type": "pass"}
    return move | {"elapsed_ms": min(round(1000 * (time.monotonic() - asked_at)), 3_600_000)}


def tell(event):
    if event["type"] == "card_shown":
        print(NAMES[event["seat"]], "turned", event["card"]["label"])
    elif (
        event["type"] == "total_called" and event["seat"] == 0 and (event["correct"] or event["attempt"] == 2)
    ):
        print("Yes!" if event["correct"] else f"It makes {event['card']['value']}.")
    elif event["type"] == "pot_taken":
        print(NAMES[event["seat"]], f"took {event['count']} cards.\n")
    elif event["type"] == "pot_carried":
        print("The cards stay on the table.\n")


headers["Authorization"] = "Bearer " + post("/players", {})["token"]
game = post("/games", {"kind": "war", "calls": True, "bots": ["easy"], "war": {"round_limit": rounds}})
print("Type each total, or just press Enter for help.\n")

while game["status"] == "playing":
    mine = [call for call in game["pending_calls"] if call["seat"] == 0]
    move = ask(mine[0]) if mine else {"type": "flip"}
    update = post(f"/games/{game['id']}/moves", move | {"seat": 0, "turn": game["turn"]})
    for event in update["events"]:
        tell(event)
    game = update["game"]

print(" and ".join(NAMES[seat] for seat in game["result"]["winners"]), "won.")
