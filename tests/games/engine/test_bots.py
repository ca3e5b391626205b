"""Bots: their strength, what they may know, and what they keep."""

import json
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from games.engine import bots
from games.engine import table as engine
from games.engine.decks import BOX
from games.engine.kinds import GAME_TYPES, KINDS
from games.engine.rules import OutOfTurn
from tests.games.engine.driver import Game
from tests.games.engine.players import Bot, contest, play, share_and_error, turns
from tests.games.engine.samples import PERFECT_MEMORY, solo_memory

QUICK_DECKS = {
    "box": BOX,
    "smallest": BOX[:26],
    "two_values": ["0", "1"] * 20,
    "far_from_the_box": [f"{a}+{total - a}" for total in range(100, 104) for a in range(40, 60)],
    "largest": [str(number % 201) for number in range(500)],
}


def assert_beyond_chance(points):
    share, error = share_and_error(points)
    assert share > 0.5 + 3 * error


# Memory's levels are far apart, so few games tell them apart. The benchmark plays thousands.
@pytest.mark.parametrize(("kind", "games"), [("memory", 100), ("quick", 2000)])
@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "medium"), ("medium", "easy")])
@pytest.mark.slow
def test_each_level_beats_the_one_below(kind, games, stronger, weaker):
    assert_beyond_chance(contest(kind, stronger, weaker, games))


@pytest.mark.parametrize("pairs", [4, 8])
def test_a_model_of_a_young_child_beats_easy_at_memory(pairs):
    assert_beyond_chance(contest("memory", "child", "easy", 120, pairs=pairs))


@pytest.mark.parametrize(("pairs", "mean"), PERFECT_MEMORY.items())
@pytest.mark.slow
def test_hard_plays_solo_memory_as_a_perfect_memory_does(pairs, mean):
    taken = [play(solo_memory(pairs, seed), ["hard"]).view()["turns"] for seed in range(100)]
    assert fmean(taken) == pytest.approx(mean, abs=4 * stdev(taken) / len(taken) ** 0.5)


def quick_choices(level, hand, tops, rival_lacks=()):
    """The cards a bot lays from this hand, over several seeds."""
    cards = set()
    for seed in range(20):
        game = Game("quick", seed=str(seed)).arrange(hands=[hand, "9"], piles=tops, seat=0)
        notes = {"tops": [0, 0], "seen": [], "rival_lacks": list(rival_lacks)}
        cards.add(bots.choose(game.setup, game.table, 0, level, notes)["card"])
    return cards


@pytest.mark.parametrize(("level", "cards"), [("hard", {"20"}), ("medium", {"20", "11"}), ("easy", {"11"})])
def test_hard_sheds_a_rare_card_first_and_easy_keeps_it(level, cards):
    assert quick_choices(level, "20 11", ["19", "10"]) == cards


@pytest.mark.parametrize(("lacks", "card"), [((9, 11), "10"), ((11, 13), "12")])
def test_hard_lays_the_card_that_its_rival_cannot_follow(lacks, card):
    assert quick_choices("hard", "10 12", ["11", "2"], lacks) == {card}


def test_what_a_bot_infers_from_skips_is_true_of_its_rivals_hand():
    inferred = 0
    for seed in range(20):
        game = Game("quick", seed=str(seed))
        for bot in turns(game, ["hard", "hard"]):
            held = {card["value"] for card in game.reveal()["hands"][1 - bot.seat]["cards"]}
            assert held.isdisjoint(bot.memory["rival_lacks"])
            inferred += len(bot.memory["rival_lacks"])
    assert inferred


def move_unseen_memory_cards(state, seat, turned, chance):
    unseen = [place for place in range(len(state.cards)) if place not in turned]
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return state._replace(
        cards=tuple(state.cards[swaps.get(place, place)] for place in range(len(state.cards)))
    )


def replace_unseen_quick_cards(state, seat, turned, chance):
    def others(cards):
        return tuple(chance.sample(BOX, len(cards)))

    hands = tuple(hand if holder == seat else others(hand) for holder, hand in enumerate(state.hands))
    return state._replace(
        hands=hands, stocks=tuple(map(others, state.stocks)), set_aside=others(state.set_aside)
    )


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("kind", "change"), [("memory", move_unseen_memory_cards), ("quick", replace_unseen_quick_cards)]
)
def test_changing_cards_a_bot_has_not_seen_never_changes_its_move(kind, change, level):
    chance, changed = Random(0), 0
    for seed in range(8):
        game, turned = Game(kind, seed=str(seed)), set()
        for bot in turns(game, [level] * 2):
            turned |= {event["position"] for event in game.events if event["type"] == "card_turned"}
            other = game.table._replace(state=change(game.table.state, bot.seat, turned, chance))
            changed += other != game.table
            assert bots.choose(game.setup, other, bot.seat, level, bot.memory) == bot.choose()
    assert changed > 50


GAMES = {
    "memory_of_four": {"kind": "memory", "seat_count": 4, "pairs": 19},
    "memory_alone": {"kind": "memory", "seat_count": 1, "pairs": 2},
    "war_of_six": {"kind": "war", "seat_count": 6, "cards": BOX[:18]},
    **{
        f"quick_{deck}_{either}": {"kind": "quick", "cards": cards, "either_pile": either}
        for deck, cards in QUICK_DECKS.items()
        for either in (False, True)
    },
}


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_bots_play_to_the_end_with_a_small_memory_that_survives_json(name, level):
    for seed in range(3):
        game = Game(seed=str(seed), **GAMES[name])
        for bot in turns(game, [level] * game.setup.seat_count):
            stored = json.dumps(bot.memory)
            assert json.loads(stored) == bot.memory
            assert len(stored) < 1500
        assert game.result.reason in ("completed", "stalemate")


def test_a_bots_memory_stops_growing_however_many_cards_are_turned():
    game = Game("quick")
    bot = Bot("hard", game, 0)
    for value in range(2000):
        game.events = [
            {"type": "stock_turned", "pile": value % 2, "card": {"value": value % 201}},
            {"type": "seat_skipped", "seat": 1},
        ]
        bot.watch()
    assert len(json.dumps(bot.memory)) < 1500


@pytest.mark.parametrize("kind", ["memory", "quick"])
def test_remembering_leaves_the_earlier_memory_as_it_was(kind):
    game, kept = Game(kind), []
    for bot in turns(game, ["hard", "easy"]):
        kept.append((bot.memory, json.dumps(bot.memory)))
    assert [json.dumps(memory) for memory, _ in kept] == [stored for _, stored in kept]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_bots_finish_memory_after_a_seat_resigns_with_one_card_turned(level):
    game = Game("memory", 3)
    for count, bot in enumerate(turns(game, [level] * 3)):
        if count == 1:
            game.resign(bot.seat)
            break
    assert play(game, [level] * 3).result.reason == "completed"


def test_the_levels_are_alike_in_war():
    tables = [play(Game("war", round_limit=30), [level] * 2).table for level in bots.LEVELS]
    assert tables[0] == tables[1] == tables[2]


def test_a_game_without_a_strategy_gets_random_legal_moves(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "memory", replace(GAME_TYPES["memory"], strategy=None))
    games = [Game("memory", 1, seed=str(seed), pairs=2) for seed in range(40)]
    assert {Bot("hard", game, 0).choose()["position"] for game in games} == {0, 1, 2, 3}
    assert play(games[0], ["hard"]).result.reason == "completed"


def test_a_bot_that_is_not_due_is_refused_a_move():
    game = Game("quick")
    waiting = 1 - engine.to_move(game.setup, game.table)[0]
    with pytest.raises(OutOfTurn) as refusal:
        Bot("hard", game, waiting).choose()
    assert refusal.value.code == "not_your_turn"


def test_clients_pause_for_a_bot_except_in_war():
    assert {kind for kind in KINDS if bots.pause_ms(kind) >= 1000} == {"memory", "quick"}
    assert bots.pause_ms("war") == 0


@pytest.mark.parametrize(("level", "rate"), [("easy", 0.25), ("medium", 0.12), ("hard", 0.04)])
def test_bots_miss_first_calls_at_their_levels_rate(level, rate):
    game, missed = Game("war", calls=True, round_limit=600), []
    for _ in turns(game, [level, level]):
        missed += [not event["correct"] for event in game.events if event.get("attempt") == 1]
    assert sum(missed) / len(missed) == pytest.approx(rate, abs=4 * (rate * (1 - rate) / len(missed)) ** 0.5)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("either_pile", [False, True])
def test_a_bot_offers_only_cards_that_fit(level, either_pile):
    game, seen = Game("quick", calls=True, either_pile=either_pile), set()
    for _ in turns(game, [level, level]):
        seen.update(event["type"] for event in game.events)
    assert "card_placed" in seen
    assert "card_refused" not in seen
