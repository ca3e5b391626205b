"""Answers to chosen facts, stored without the games that would have had to deal them."""

from itertools import count

from games.progress import estimates
from games.progress.facts import fact_of
from games.progress.models import Answer

EVENTS = count(1)


def drill(player_id, facts, off_by=0, elapsed_ms=2000, game_id="drill"):
    for fact in facts:
        given = {"card": fact, "total": fact_of(fact).total + off_by, "correct": not off_by}
        estimates.store(
            Answer(player_id=player_id, game_id=game_id, event=next(EVENTS), elapsed_ms=elapsed_ms, **given)
        )


def answer(caller, practice, off_by=0, **fields):
    """A try at a practice's question, right unless it is `off_by` something. Gives `{correct, practice}`."""
    question = practice["question"]
    total = question["card"]["value"] + off_by
    body = {"number": question["number"], "attempt": question["attempt"], "total": total, "elapsed_ms": 2000}
    return caller.post(f"/practices/{practice['id']}/answers", body | fields)


def past_copying(caller, practice):
    while "addends" not in practice["question"]["card"]:
        practice = answer(caller, practice)["practice"]
    return practice


def finish(caller, practice, pupil=None, day=0):
    """Answers right to the end, or with first tries from a simulated pupil."""
    while question := practice.get("question"):
        card, reply = question["card"]["label"], {}
        if pupil and question["attempt"] == 1:
            reply = (pupil.answer(card, day) if "+" in card else pupil.copy(card))._asdict()
        practice = answer(caller, practice, **reply)["practice"]
    return practice
