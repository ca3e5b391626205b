"""Family and adaptive decks give games worth playing."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from games.engine import table as engine
from games.engine.cards import parse_card, value_of
from games.engine.decks import FAMILIES, families_of
from games.engine.kinds import KINDS
from games.progress import questions
from games.progress.facts import GRID
from games.progress.mastery import Mastery
from games.progress.plans import chosen_cards, family_deck
from tests.games.progress.test_choosing import with_gap

SOURCES = [*FAMILIES, "adaptive"]


def in_family(label, family):
    addends = parse_card(label).addends
    return bool(addends) and family in families_of(*addends)


def cards_from(source, kind, seed, pairs=None):
    if source == "adaptive":
        mastery = with_gap(list(FAMILIES)[seed % 7]) if seed % 8 else Mastery()
        return chosen_cards(
            [questions.most_useful(mastery, Random(seed), GRID)], kind, {"pairs": pairs}, Random(seed)
        )
    return family_deck(source, kind, {"pairs": pairs}, Random(seed))


def played(kind, cards, seats, seed, **asked):
    """The last table and all the events of a game of random legal moves."""
    options = KINDS[kind].settle_options(cards, seats, asked)
    KINDS[kind].check_contest(cards, seats)
    setup = engine.Setup(kind, KINDS[kind].version, options, str(seed), seats, frozenset())
    table, events = engine.deal(setup, cards)
    chance = Random(seed)
    while not table.result:
        move = chance.choice(engine.legal_moves(setup, table, engine.to_move(setup, table)[0]))
        table, more = engine.apply(
            setup, table, engine.Action("move", move.pop("seat"), move.pop("turn"), move)
        )
        events += more
    return table, Counter(event["type"] for event in events)


@pytest.mark.parametrize("source", SOURCES)
def test_the_quick_game_is_played_to_an_empty_hand(source):
    games = [played("quick", cards_from(source, "quick", seed), 2, seed) for seed in range(40)]
    assert sum(table.result.reason == "completed" for table, _ in games) >= 39
    assert min(events["card_placed"] for _, events in games) >= 12


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("seats", range(2, 7))
def test_most_rounds_of_war_are_won_without_a_battle(source, seats):
    chance = Random(seats)
    decks = [list(map(value_of, cards_from(source, "war", seed))) for seed in range(7)]
    rounds = [chance.sample(deck, seats) for deck in decks for _ in range(100)]
    assert fmean(shown.count(max(shown)) > 1 for shown in rounds) < 0.4
    assert all(len(deck) // seats >= 8 for deck in decks)


@pytest.mark.parametrize("source", SOURCES)
def test_memory_can_have_any_number_of_pairs(source):
    for pairs in range(2, 20):
        cards = cards_from(source, "memory", pairs, pairs)
        assert KINDS["memory"].settle_options(cards, 4, {"pairs": pairs}) == {"pairs": pairs}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("kind", ["war", "quick"])
def test_at_least_half_the_cards_are_the_familys(family, kind):
    assert fmean(in_family(card, family) for card in cards_from(family, kind, 1)) >= 0.5


@pytest.mark.parametrize("family", FAMILIES)
def test_memory_deals_only_the_family_but_for_bonds_which_have_one_total(family):
    table, _ = played("memory", cards_from(family, "memory", 1), 1, 1)
    own = [in_family(card, family) for card in table.state.cards if "+" in card]
    assert (sum(own), len(own)) == ((1, 4) if family == "bonds_to_ten" else (8, 8))


@pytest.mark.parametrize("kind", KINDS)
def test_an_adaptive_deck_has_what_each_player_at_the_table_needs_most(kind):
    wishes = [questions.most_useful(with_gap(family), Random(0), GRID) for family in ("doubles", "plus_one")]
    cards = chosen_cards(wishes, kind, {}, Random(0))
    assert all(sum(in_family(card, family) for card in set(cards)) >= 3 for family in ("doubles", "plus_one"))
