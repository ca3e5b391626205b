"""What a parent has at home: the printed sheet, a child's time zone, and decks that teach."""

import os
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.players import family, practise
from tests.web.table import start, unfold, worth


def printed(visitor, name):
    """The words on the sheet, which is the only one on either paper."""
    for paper in ("A4", "Letter"):
        pdf = visitor.page.pdf(format=paper)
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, f"{name}-{paper}.pdf").write_bytes(pdf)
        [sheet] = PdfReader(BytesIO(pdf)).pages
    return squeezed(sheet.extract_text())


def squeezed(text):
    return "".join(filter(str.isalnum, text.replace("ﬁ", "fi").replace("ﬂ", "fl")))


@pytest.mark.parametrize("locale", ["en-GB", "es-MX", "fr-FR"])
def test_a_childs_progress_prints_on_one_sheet_with_no_answers_and_with_many_needs(visit, server, locale):
    parent, child = family(server)
    path = f"/children/{child['player']['id']}/progress"
    visitor = visit(path, sessions=[parent], locale=locale)
    page = visitor.page
    page.locator(".home-sheet").wait_for()
    game = "Memoria" if locale == "es-MX" else "Memory"
    assert game in printed(visitor, f"sheet-empty-{locale}")

    for _ in range(2):
        practise(server.client(child["token"]), lambda card: card["value"] + 2, length=30)
    with page.expect_response(f"**/me{path}") as reply:
        page.reload()
    progress = reply.value.json()
    expect(page.locator(".home-tips li")).to_have_count(3)
    visitor.inspect(f"sheet-{locale}")
    words = printed(visitor, f"sheet-{locale}")
    assert progress["concerns"]
    told = [concern["detail"] for concern in progress["concerns"]]
    told += [text for tip in progress["tips"] for text in (tip["fact"], tip["hint"]["detail"])]
    assert [text for text in ["Mia", *told] if squeezed(text) not in words] == []
    cards = page.locator(".home-pairs span").all_inner_texts()
    assert cards[::2] == progress["home_game"]
    assert [worth(card) for card in cards[::2]] == [int(card) for card in cards[1::2]]
    assert len(set(cards)) == 10

    # More than any one child is told: three long concerns, every family to practise, and both marks.
    progress["concerns"] = [progress["concerns"][0] | {"detail": "A long concern. " * 12}] * 3
    progress["help"] = [{"family": each["family"]} for each in progress["families"]]
    progress["facts"][0] |= {"provisional": True, "review_due": True}
    page.route(f"**/me{path}", lambda request: request.fulfill(json=progress))
    page.reload()
    expect(page.locator(".home-concern")).to_have_count(3)
    assert game in printed(visitor, f"sheet-full-{locale}")


def test_a_parent_keeps_their_own_time_zone_and_sets_a_childs(visit, server):
    session, child = family(server)
    parent = server.client(session["token"])
    parent.call("PATCH", "/me", {"time_zone": "Europe/Paris"}, expect=200)
    visitor = visit("/account", sessions=[session], zone="Asia/Tokyo")
    visitor.button("Change Mia").click()
    zone = visitor.page.get_by_label("Time zone")
    expect(zone).to_have_value("Europe/Paris")
    zone.select_option("America/Toronto")
    visitor.page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(zone).to_have_count(0)
    assert server.client(child["token"]).get("/me").json()["time_zone"] == "America/Toronto"
    assert parent.get("/me").json()["time_zone"] == "Europe/Paris"


def test_a_child_plays_with_a_familys_cards_or_suited_ones_and_then_with_the_box_again(visit, server):
    visitor = visit("/new/quick", sessions=[family(server)[1]])
    cards = visitor.page.get_by_label("Cards", exact=True)
    expect(cards).to_be_hidden()
    unfold(visitor)
    cards.select_option(label="Doubles")
    visitor.inspect("home-decks")
    with visitor.page.expect_request("**/api/v1/games") as asked:
        start(visitor, server)
    assert asked.value.post_data_json["family"] == "doubles"

    for choice, sent in (("adaptive", {"adaptive"}), (None, set())):
        unfold(visitor.open("/new/memory"))
        if choice:
            cards.select_option(choice)
        with visitor.page.expect_request("**/api/v1/games") as asked:
            start(visitor, server)
        assert asked.value.post_data_json.keys() & {"family", "adaptive"} == sent
