"""Cards, fact families and decks."""

import pytest

from games.engine.cards import Card, InvalidCard, parse_card, show_card
from games.engine.decks import BOX, families_of, from_recipe


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("3+4", Card("3+4", 7, (3, 4))),
        (" 4 +\N{NO-BREAK SPACE}3 ", Card("4+3", 7, (4, 3))),
        ("007", Card("7", 7, None)),
        ("0+0", Card("0+0", 0, (0, 0))),
        ("100+100", Card("100+100", 200, (100, 100))),
        ("200", Card("200", 200, None)),
    ],
)
def test_a_label_is_read_into_its_canonical_card(text, card):
    assert parse_card(text) == card


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "3+",
        "+4",
        "-1",
        "1 2",
        "1+2+3",
        "3.0",
        "1_0",
        "٣",
        "²",
        "7\0",
        "\ud800",
        "201",
        "101+0",
        "0+101",
    ],
    ids=ascii,
)
def test_text_that_names_no_card_is_refused(text):
    with pytest.raises(InvalidCard):
        parse_card(text)


def test_a_huge_number_is_refused_as_a_card():
    with pytest.raises(InvalidCard):
        parse_card("9" * 1_000_000)


def test_only_an_addition_card_shows_addends():
    assert show_card("3+4") == {"label": "3+4", "value": 7, "addends": [3, 4]}
    assert show_card("7") == {"label": "7", "value": 7}


@pytest.mark.parametrize(
    ("a", "b", "families"),
    [
        (2, 1, {"plus_one", "plus_two", "near_doubles"}),
        (5, 5, {"doubles", "bonds_to_ten"}),
        (9, 10, {"near_doubles", "plus_ten"}),
        (8, 3, {"bridging_ten"}),
        (3, 5, set()),
    ],
)
def test_an_addition_belongs_to_every_family_it_fits(a, b, families):
    assert set(families_of(a, b)) == families


def test_the_box_has_the_hundred_additions_and_nineteen_sums():
    additions = [f"{a}+{b}" for a in range(1, 11) for b in range(1, 11)]
    assert sorted(BOX) == sorted(additions + [str(total) for total in range(2, 21)])


def test_a_recipe_joins_tables_and_families_then_cuts_at_the_highest_total():
    deck = from_recipe(tables=[1], families=["doubles"], max_total=4)
    assert deck == ("1+1", "1+2", "1+3", "2+1", "2+2", "3+1", "2", "3", "4")


def test_a_recipe_that_names_nothing_draws_on_every_addition():
    assert from_recipe(max_total=3) == ("1+1", "1+2", "2+1", "2", "3")


def test_a_recipe_can_leave_no_card():
    assert from_recipe(families=["bridging_ten"], max_total=10) == ()
