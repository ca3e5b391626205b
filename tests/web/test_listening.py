"""A child who cannot read plays each game, doing only what the voice has asked.

With SCREENSHOTS set to a folder, each test saves its transcript and a picture of each step.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.source import drawing
from tests.web.table import PLAYABLE, asked_total, at_new_game, worth
from tests.web.voices import VOICES, with_voices

# This voice takes its time, and notes a sentence only once it has said all of it.
SLOW_VOICE = """
window.heard = [];
window.cut = [];
let saying;
speechSynthesis.speak = (utterance) => {
    if (!utterance.text) return;
    utterance.onstart();
    const end = () => { saying = undefined; heard.push(utterance.text); utterance.onend(); };
    saying = {text: utterance.text, timer: setTimeout(end, Math.min(2900, 70 * utterance.text.length))};
};
speechSynthesis.cancel = () => { clearTimeout(saying?.timer); cut.push(saying?.text); };
"""
DEVICES = pytest.mark.parametrize(("size", "locale"), [("tablet", "en-GB"), ("phone", "fr-FR")])


class Listener:
    def __init__(self, visit, server, size, locale, cards, voice=SLOW_VOICE, **game):
        def with_voice(address, **options):
            visitor = visit("/nowhere", **options)
            visitor.page.add_init_script(with_voices(VOICES) + voice)
            visitor.page.reload()
            visitor.hurry()
            return visitor.open(address)

        browser = {"size": size, "locale": locale, "touch": True}
        self.visitor = at_new_game(with_voice, server, browser, cards, calls=True, **game)
        self.page, self.french, self.place = self.visitor.page, locale == "fr-FR", 0
        self.name = f"{game['kind']}-{game['seed']}-{size}"

    def hears(self, english, french, sign=None):
        """Waits for a sentence later than the last one heard, and for the picture that goes with it."""
        pattern = (french if self.french else english).replace(" ", r"\s")
        self.place = self.page.wait_for_function(
            "([from, pattern]) => 1 + heard.findIndex((words, n) => n >= from && words.match(pattern))",
            arg=[self.place, pattern],
        ).json_value()
        if sign:
            expect(self.page.locator(".play-bar .board-sign")).to_have_text(sign)
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{self.name}-{self.place:02}.png")
            (Path(folder) / f"{self.name}.txt").write_text("\n".join(self.transcript()))

    def calls(self, mistake=0):
        total = asked_total(self.page.locator(".call"))
        for digit in str(total + mistake):
            self.page.locator(".call-pad").get_by_role("button", name=digit).tap()
        self.page.locator(".call-check").tap()

    def transcript(self):
        assert self.page.evaluate("cut") == []
        return self.page.evaluate("heard")


@DEVICES
def test_a_lost_war_is_told_from_its_rule_to_its_result(visit, server, size, locale):
    game = {"kind": "war", "bots": ["hard"], "war": {"round_limit": 1}, "seed": "lost"}
    child = Listener(visit, server, size, locale, ["2+3", "8+5", "4+4", "9+9"], **game)
    page = child.page
    child.hears("The highest card wins", "La plus forte carte gagne", sign="9>2")
    child.hears("Your turn! Tap your pile", "À toi ! Touche ton paquet")
    page.locator(PLAYABLE).tap()
    child.hears(r"plus \d \?", r"plus \d \?")
    child.calls(mistake=1)
    child.hears("Not quite", "Pas tout à fait")
    expect(page.locator(".call-miss s")).to_be_visible()
    child.hears(".", ".")  # The hint.
    child.calls()
    child.hears(r"wins the cards. \d+ beats \d", r"gagne les cartes. \d+ bat \d")
    child.hears("won this time. Good try", "a gagné cette fois")
    child.hears("light bulb", "l’ampoule")
    expect(page.locator(f"{drawing('party')}, .play-reasons small")).to_have_count(0)
    expect(page.locator(".play-ending > .board-sign").locator(drawing("robot"))).to_have_count(1)
    played = child.visitor.client.get(child.visitor.game).json()
    link = f"#/practice?game={played['id']}&player={played['seats'][0]['player_id']}"
    expect(page.locator("a[href*='practice?']")).to_have_attribute("href", link)
    assert sum(" plus " in words and "?" in words for words in child.transcript()) == 1


@DEVICES
def test_a_rounds_winner_stays_in_sight_until_the_next_round(visit, server, size, locale):
    game = {"kind": "war", "bots": ["hard"], "war": {"round_limit": 2}, "seed": "lost"}
    child = Listener(visit, server, size, locale, ["2+3", "8+5", "4+4", "9+9"], **game)
    child.page.locator(PLAYABLE).tap()
    child.hears("2 plus 3", "2 plus 3")
    child.calls()
    child.hears("18 beats 5", "18 bat 5")
    child.hears("Tap your pile", "Touche ton paquet", sign="18>5")
    expect(child.page.locator(".play-bar .board-sign").locator(drawing("robot"))).to_have_count(1)


@DEVICES
def test_each_battle_is_announced(visit, server, size, locale):
    game = {"kind": "war", "bots": ["hard"], "seed": "a"}
    child = Listener(visit, server, size, locale, ["8+5"] * 19 + ["2"], **game)
    for _ in range(2):
        child.hears("Tap your pile", "Touche ton paquet")
        child.page.wait_for_timeout(50)  # Any sooner would be a double tap.
        child.page.locator(PLAYABLE).tap()
        child.hears("8 plus 5", "8 plus 5")
        child.calls()
        child.hears("Equal. Battle!", "Égalité. Bataille", sign="=")
    assert sum(bool(re.search("Bat(tle|aille)", words)) for words in child.transcript()) == 2


@DEVICES
def test_a_won_memory_is_told_from_its_rule_to_its_result(visit, server, size, locale):
    game = {"kind": "memory", "memory": {"pairs": 2}, "seed": "won"}
    child = Listener(visit, server, size, locale, ["2+3", "5", "4+4", "8"], **game)

    def turn(*places):
        asked = [("Tap a card", "Touche une carte"), ("Tap another card", "Touche une autre carte")]
        for place, words in zip(places, asked, strict=True):
            child.hears(*words)
            child.page.locator(f"[data-spot=place-{place}]").tap()
            if "+" in child.page.locator(f"[data-spot=place-{place}] .up").inner_text():
                child.hears(r"plus \d \?", r"plus \d \?")
                child.calls()

    child.hears("Find two cards", "Trouve deux cartes", sign="1+1=2")
    turn(0, 2)
    child.hears("Not the same", "[Pp]as pareil", sign="≠")
    turn(1, 0)
    child.hears("You found a pair! .* is the same as", "Tu as trouvé une paire .* pareil que")
    turn(2, 3)
    child.hears("You win!", "gagné")
    expect(child.page.locator(drawing("party"))).to_be_visible()
    child.hears("round arrow", "flèche ronde")
    expect(child.page.locator("a[href*='practice?']")).to_have_count(0)
    assert sum(bool(re.search("another card|autre carte", words)) for words in child.transcript()) == 3
    assert not any("+" in words for words in child.transcript())


@DEVICES
def test_refusals_say_what_would_fit_and_the_next_hand_waits_for_its_child(visit, server, size, locale):
    game = {"kind": "quick", "local_players": ["Sam"], "seed": "calls"}
    child = Listener(visit, server, size, locale, ["8+5", "7+7"] * 15, **game)
    page, hand = child.page, child.page.locator(".board-hand button")
    piles, notice = page.locator(".board-piles button"), page.locator(".play-notice > .primary")
    child.hears("one more or one less", "un de plus ou un de moins", sign="456")
    for _ in range(2):
        child.hears("Tap a card, then a pile", "Touche une carte, puis une pile")
        first = page.locator(".board-hand.playable").get_attribute("aria-label")
        top = piles.first.locator(".card").get_attribute("aria-label")
        hand.filter(has_text=top).first.tap()
        piles.first.tap()
        child.hears(r"plus \d \?", r"plus \d \?")
        child.calls()
        total = worth(top)
        child.hears(
            f"{total} is right, but it does not fit there. {total - 1} or {total + 1} would fit",
            f"bien {total}, mais cette carte ne va pas là. Il faudrait {total - 1} ou {total + 1}",
        )
        expect(page.locator(".play-fits")).to_have_text([f"{total - 1}", f"{total + 1}"])
        assert hand.first.bounding_box()["width"] >= 44
        notice.tap()
    child.hears("Now it is .*Tap your cat", "Maintenant, c’est à .*Touche ton chat")
    child.visitor.touch(hand.last)
    expect(page.locator(".board-hand.playable")).to_have_attribute("aria-label", first)
    notice.tap()
    child.hears("Your turn, .*Tap a card", "À toi, .*Touche une carte")
    expect(page.locator(".board-hand.playable")).not_to_have_attribute("aria-label", first)
    expect(page.locator(".board-hand [aria-pressed=true]")).to_have_count(0)
    assert not {"Yes!", "Oui !"} & {" ".join(words.split()) for words in child.transcript()}


@DEVICES
def test_a_skipped_turn_is_told(visit, server, size, locale):
    game = {"kind": "quick", "bots": ["hard"], "seed": "e"}
    child = Listener(visit, server, size, locale, ["8+5"] * 28 + ["7+7"] * 2, **game)
    child.hears("one more or one less", "un de plus ou un de moins")
    child.hears("None of your cards fits, so you miss a turn", "tu passes ton tour")
    child.hears("lays 7 plus 7", "pose 7 plus 7")
    child.hears("Your turn! Tap a card", "À toi ! Touche une carte", sign="7+7")
    told = child.transcript()
    assert told.count(told[0]) == 1


def test_a_voice_that_never_answers_does_not_stall_the_game(visit, server):
    game = {"kind": "war", "bots": ["hard"], "war": {"round_limit": 1}, "seed": "lost"}
    dumb = "speechSynthesis.speak = () => {};"
    child = Listener(visit, server, "tablet", "en-GB", ["2+3", "8+5", "4+4", "9+9"], dumb, **game)
    child.page.locator(PLAYABLE).tap()
    child.calls()
    expect(child.visitor.button("Play again")).to_be_visible()
