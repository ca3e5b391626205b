"""Properties of random play, which a game inherits by being registered."""

import json
import re
from collections import Counter
from copy import copy
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from games.engine import table as engine
from games.engine.cards import value_of
from games.engine.decks import BOX
from games.engine.kinds import KINDS, version_for
from games.engine.rules import EVENT_TYPES, REASONS, Unplayable
from games.engine.table import Action
from tests.games.engine.driver import Game, action_for, fitting

GAMES_PER_KIND = 120
# War can run to the move limit, so the clock ends the long games here.
PATIENCE = 150

# What the suite knows of particular games. A game that is missing here is still tested.
OPTIONS = {
    "memory": [{"pairs": 2}, {"pairs": 3}, {"pairs": 5}],
    "war": [{"round_limit": 4}],
    "quick": [{"either_pile": True}],
}
DEALS_PART_OF_THE_DECK = {"memory"}


class Kind(NamedTuple):
    name: str
    calls: bool


ALL_KINDS = [Kind(name, False) for name in KINDS] + [Kind(name, True) for name in KINDS]
every_kind = pytest.mark.parametrize(
    "kind", ALL_KINDS, ids=lambda kind: kind.name + "_with_calls" * kind.calls
)


class Record(NamedTuple):
    cards: list[str]
    actions: list[Action]
    # The game after the deal and after each action.
    moments: list[Game]


def random_deck(chance):
    """Often small, with few values and many repeats, so that ties and blocks are common."""
    if chance.random() < 0.3:
        return chance.sample(BOX, chance.randint(26, len(BOX)))
    totals = chance.sample(range(12), chance.randint(1, 8))
    stock = [label for total in totals for label in (str(total), f"{total // 2}+{total - total // 2}")]
    return chance.choices(stock, k=chance.choice([chance.randint(2, 14), chance.randint(26, 34)]))


def random_action(game, chance, unrest):
    seat = chance.choice(game.to_move)
    if chance.random() >= unrest:
        if game.calls and chance.random() < 0.6:
            card = next(call.card for call in game.calls if call.seat == seat)
            return Action("move", seat, game.table.turn, {"type": "call", "total": value_of(card)})
        if game.setup.kind == "quick" and not game.calls and chance.random() < 0.6:
            return action_for(chance.choice(fitting(game, seat)))
        return action_for(chance.choice(game.legal_moves(seat)))
    if chance.random() < 0.8:
        return engine.timeout_action(game.setup, game.table, seat)
    if chance.random() < 0.1:
        return Action("stop")
    return Action(
        "resign", chance.choice(sorted(set(range(game.setup.seat_count)) - set(game.table.resigned)))
    )


def play(kind, number):
    chance, rules = Random(f"{kind.name}/{number}"), KINDS[kind.name]
    seat_count = rules.min_seats + number % (rules.max_seats - rules.min_seats + 1)
    bots = [seat for seat in range(1, seat_count) if chance.random() < 0.3]
    while True:
        cards, options = random_deck(chance), chance.choice([{}, *OPTIONS.get(kind.name, [])])
        try:
            game = Game(kind.name, seat_count, cards, str(number), bots, kind.calls, **options)
            break
        except Unplayable:
            continue
    record, unrest = Record(cards, [], [copy(game)]), chance.choice([0, 0.1, 0.5])
    while game.result is None:
        late = len(record.actions) >= PATIENCE and "time_limit_seconds" in game.setup.options
        record.actions.append(Action("time_up") if late else random_action(game, chance, unrest))
        game.apply(record.actions[-1])
        record.moments.append(copy(game))
        assert len(record.actions) < 2_000, "the game does not end"
    return record


@cache
def records(kind):
    return [play(kind, number) for number in range(GAMES_PER_KIND // (2 if kind.calls else 1))]


def moments(kind, every=1):
    return [game for record in records(kind) for game in record.moments][::every]


def cards_in(value):
    if isinstance(value, dict):
        return [value["label"]] if "label" in value else cards_in(list(value.values()))
    return [label for item in value for label in cards_in(item)] if isinstance(value, list) else []


def cards_on_board(game):
    board = game.reveal()
    if game.setup.kind == "war":
        for pile in board["piles"]:
            # The last card shown is also in the pot or in a pile.
            pile.pop("card", None)
    return Counter(cards_in(board))


def memory_attempts(game, seat):
    places = game.view(seat)["table"]
    first = engine.dump(game.table)["state"]["first"]
    for position in range(-1, len(places) + 1):
        code = None
        if position not in range(len(places)):
            code = "no_such_position"
        elif places[position]["face"] in ("matched", "taken") or position == first:
            code = "card_not_face_down"
        yield {"type": "flip", "position": position}, code


def quick_attempts(game, seat):
    board = game.view(seat)
    hand = {card["label"]: card["value"] for card in board["hands"][seat]["cards"]}
    tops = [pile["top"]["value"] for pile in board["piles"]]
    calls = game.setup.version == version_for("quick", calls=True)
    for card in sorted({*hand, *BOX[::9]}):
        for pile in -1, 0, 1, 2:
            code = None
            if pile not in (0, 1):
                code = "no_such_pile"
            elif card not in hand:
                code = "card_not_in_hand"
            elif not calls and all(
                abs(hand[card] - top) != 1
                for top in (tops if game.setup.options["either_pile"] else [tops[pile]])
            ):
                code = "not_adjacent"
            yield {"type": "place", "card": card, "pile": pile}, code


def attempts(game, seat):
    """Moves that a seat might send, each with the code that the rule book gives it, or None if legal."""
    if game.calls:
        highest = game.table.state.highest
        other = {"type": next(iter(KINDS[game.setup.kind].move_fields))}
        calls = [({"type": "call", "total": total}, None) for total in range(highest + 1)]
        return [*calls, ({"type": "pass"}, None), (other, "wrong_move_type")]
    early = [({"type": "call", "total": 7}, "wrong_move_type"), ({"type": "pass"}, "wrong_move_type")]
    judge = {"memory": memory_attempts, "quick": quick_attempts}.get(game.setup.kind)
    if judge:
        return [*judge(game, seat), *early]
    return [(action_for(move).move, None) for move in game.legal_moves(seat)] + early


@every_kind
def test_no_card_is_made_or_lost(kind):
    for record in records(kind):
        dealt = cards_on_board(record.moments[0])
        assert (
            dealt <= Counter(record.cards)
            if kind.name in DEALS_PART_OF_THE_DECK
            else dealt == Counter(record.cards)
        )
        assert all(cards_on_board(game) == dealt for game in record.moments)


@every_kind
def test_each_legal_move_is_accepted_and_each_other_refused_with_its_reason(kind):
    for game in moments(kind, every=5):
        for seat in game.to_move:
            legal = [action_for(move) for move in game.legal_moves(seat)]
            accepted = []
            for move, code in attempts(game, seat):
                action = Action("move", seat, game.table.turn, move)
                refusal = game.refusal(action)
                assert (refusal and refusal[:2]) == (code and ("IllegalMove", code))
                accepted += [] if refusal else [action]
            assert legal
            assert sorted(map(repr, legal)) == sorted(map(repr, accepted))


@every_kind
def test_a_move_at_the_wrong_time_is_refused(kind):
    for game in moments(kind, every=3):
        turn, move = game.table.turn, {"type": next(iter(KINDS[kind.name].move_fields))}
        for seat in range(game.setup.seat_count):
            for other in turn - 1, turn + 1:
                code = game.refusal(Action("move", seat, other, move))[1]
                assert code == ("game_over" if game.result else "stale_turn")
            if seat not in game.to_move:
                code = game.refusal(Action("move", seat, turn, move))[1]
                assert code == ("game_over" if game.result else "not_your_turn")
                assert game.legal_moves(seat) == []


@every_kind
def test_a_seat_moves_at_most_once_a_turn_and_never_after_resigning(kind):
    for record in records(kind):
        moves = [(action.seat, action.turn) for action in record.actions if action.type == "move"]
        assert len(moves) == len(set(moves))
        assert Counter(seat for seat, _ in moves) == Counter(dict(enumerate(record.moments[-1].table.moves)))
        assert not any(set(game.to_move) & set(game.table.resigned) for game in record.moments)


@every_kind
def test_every_game_ends_with_its_seats_ranked(kind):
    for record in records(kind):
        game = record.moments[-1]
        result, resigned, seat_count = game.result, game.table.resigned, game.setup.seat_count
        assert result.reason in REASONS
        assert game.events[-1] == {
            "type": "game_ended",
            "reason": result.reason,
            "winners": list(result.winners),
        }
        assert list(result.ranks) == [
            1 + sum(other < rank for other in result.ranks) for rank in result.ranks
        ]
        assert all(result.ranks[seat] == seat_count - len(resigned) + 1 for seat in resigned)
        if seat_count > 1:
            assert result.winners == tuple(seat for seat in range(seat_count) if result.ranks[seat] == 1)
    assert {"completed", "resignation"} <= {record.moments[-1].result.reason for record in records(kind)}


@every_kind
def test_every_action_has_an_event(kind):
    assert all(game.events for game in moments(kind))


@pytest.mark.parametrize("name", KINDS)
def test_a_call_offers_the_same_totals_whatever_the_card(name):
    asked = 0
    for record in records(Kind(name, True)):
        totals = list(range(max(20, *map(value_of, record.cards)) + 1))
        for game in record.moments:
            assert not (game.calls and game.result)
            for seat in game.to_move if game.calls else ():
                assert [move.get("total") for move in game.legal_moves(seat)] == [*totals, None]
                asked += 1
            assert all("+" in call.card and call.seat not in game.table.resigned for call in game.calls)
    assert asked > 200


@every_kind
def test_the_actions_rebuild_the_game_through_json(kind):
    for record in records(kind):
        setup = record.moments[0].setup
        table, events = engine.deal(setup, record.cards)
        for action, game in zip([None, *record.actions], record.moments, strict=True):
            if action:
                table, events = engine.apply(setup, table, action)
            table = engine.load(setup, json.loads(json.dumps(engine.dump(table))))
            assert (table, events) == (game.table, game.events)


@every_kind
def test_the_stored_table_does_not_grow_as_the_game_goes_on(kind):
    for record in records(kind):
        sizes = [len(json.dumps(engine.dump(game.table))) for game in record.moments]
        assert max(sizes) < sizes[0] + (250 if kind.calls else 150)


def test_events_match_their_descriptions_and_each_field_has_one_type():
    fields, types = {}, {}
    for kind in ALL_KINDS:
        for game in moments(kind):
            assert json.loads(json.dumps(game.events)) == game.events
            for event in game.events:
                fields.setdefault(event["type"], set()).update(event.keys() - {"type"})
                for name, value in event.items():
                    assert types.setdefault(name, type(value)) is type(value)
    assert fields == {name: set(re.findall(r"`(\w+)`", text)) for name, text in EVENT_TYPES.items()}


@every_kind
def test_a_board_is_plain_json_without_nulls(kind):
    for game in moments(kind, every=7):
        boards = [game.view(), game.view(0), game.reveal()]
        assert json.loads(json.dumps(boards)) == boards
        assert "null" not in json.dumps(boards)


def with_cards_swapped(game, swaps):
    def swap(value):
        if isinstance(value, list):
            return [swap(item) for item in value]
        return " ".join(swaps.get(word, word) for word in value.split()) if isinstance(value, str) else value

    return copy(game).arrange(**{name: swap(value) for name, value in game.table.state.dump().items()})


def all_a_seat_can_learn(game, seat):
    tried = [Action("move", seat, game.table.turn, move) for move, _ in attempts(game, seat)]
    return (
        game.view(seat),
        game.legal_moves(seat),
        game.to_move,
        game.scores,
        game.calls,
        list(map(game.refusal, tried)),
    )


@every_kind
def test_cards_that_a_seat_has_not_seen_change_nothing_it_can_learn(kind):
    chance, rules, changed = Random(kind.name), KINDS[kind.name], 0
    for seat_count in range(rules.min_seats, rules.max_seats + 1):
        for seat in range(seat_count):
            # No label is repeated in the box, so a label stands for one card.
            game = Game(kind.name, seat_count, seed=f"{seat_count}/{seat}", calls=kind.calls)
            hands = game.reveal().get("hands", [])
            seen = set(cards_in([hand for hand in hands if hand["seat"] == seat]))
            for _ in range(40):
                seen.update(cards_in(game.events))
                if kind.name == "quick":
                    seen.update(cards_in(game.reveal()["hands"][seat]))
                unseen = sorted(cards_on_board(game).keys() - seen)
                other = with_cards_swapped(
                    game, dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
                )
                assert all_a_seat_can_learn(other, seat) == all_a_seat_can_learn(game, seat)
                assert other.view() == game.view()
                changed += other.reveal() != game.reveal()
                if game.result:
                    break
                game.apply(random_action(game, chance, unrest=0.05))
    assert changed > 20
