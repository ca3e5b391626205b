"""The lists that the page is sent, against worked examples."""

from addicat_service.web.views import lists


def test_the_page_is_told_what_each_familys_deck_is_like():
    decks = {kind: facts["family_decks"] for kind, facts in lists()["kinds"].items()}
    padded = {
        kind: [name for name, deck in decks[kind].items() if deck["half_other_facts"]] for kind in decks
    }
    assert padded == {
        "memory": [],
        "war": ["bonds_to_ten"],
        "quick": ["doubles", "near_doubles", "bonds_to_ten"],
    }
    pairs = {name: deck["defaults"]["pairs"] for name, deck in decks["memory"].items()}
    assert (pairs.pop("bonds_to_ten"), set(pairs.values())) == (4, {8})
    assert [family["totals"] for family in lists()["families"].values()] == [10, 10, 10, 9, 1, 10, 8]
