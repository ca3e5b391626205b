"""Reading aloud. Headless Chromium has no voice, so these tests use a stand-in."""

import pytest
from playwright.sync_api import expect

from tests.web.table import PLAYABLE, at_new_game
from tests.web.voices import VOICES, hears, with_voices


def at_table(visit, server, script, **browser):
    game = {"kind": "war", "bots": ["hard"], "calls": True, "seed": "a"}
    visitor = at_new_game(visit, server, browser, ["8+5"] * 19 + ["2"], **game)
    visitor.page.locator(PLAYABLE).wait_for()
    visitor.page.add_init_script(script)
    visitor.page.reload()
    visitor.page.locator(PLAYABLE).wait_for()
    return visitor


@pytest.mark.parametrize(
    ("locale", "your_turn"), [("en-GB", "Your turn! Tap your pile."), ("fr-FR", "À toi ! Touche ton paquet.")]
)
def test_the_turn_the_card_and_the_hint_are_read_in_the_pages_language(visit, server, locale, your_turn):
    page = at_table(visit, server, with_voices(VOICES), locale=locale).page
    hears(page, f"{locale} {your_turn}")
    page.locator(PLAYABLE).click()
    hears(page, f"{locale} 8 plus 5 ?")
    page.locator(".call-help").click()
    hears(page, f"{locale} {page.locator('.call-hint p').text_content()}")
    assert not any("13" in words for words in page.evaluate("said"))


def apple(*identifiers):
    """Voices as Safari lists them, each marked as the default. Those with no region are American."""
    return [
        {
            "voiceURI": f"com.apple.{each}",
            "lang": each.split(".")[-2] if "-" in each else "en-US",
            "default": True,
        }
        for each in identifiers
    ]


SAFARI = apple(
    "voice.compact.en-AU.Karen",
    "eloquence.en-GB.Rocko",
    "voice.compact.en-GB.Daniel",
    "speech.synthesis.voice.BadNews",
    "speech.synthesis.voice.Fred",
    "voice.compact.en-US.Samantha",
    "eloquence.fr-CA.Eddy",
    "voice.compact.fr-CA.Amelie",
    "eloquence.fr-FR.Grandma",
    "voice.compact.fr-FR.Thomas",
)
CHROME = [
    {"voiceURI": "Eddy (English (UK))", "lang": "en-GB"},
    {"voiceURI": "Karen", "lang": "en-AU"},
    {"voiceURI": "Moira", "lang": "en-IE", "default": True},
    {"voiceURI": "Daniel", "lang": "en_GB"},
]


@pytest.mark.parametrize(
    ("voices", "locale", "name"),
    [
        (SAFARI, "en-GB", "Daniel"),
        (SAFARI, "en-US", "Samantha"),
        (SAFARI, "fr-CA", "Amelie"),
        (SAFARI, "fr-BE", "Thomas"),
        (CHROME, "en-GB", "Daniel"),
        (CHROME, "en-NZ", "Moira"),
        (apple("eloquence.fr-FR.Grandma"), "fr-FR", "Grandma"),
    ],
)
def test_the_voice_is_a_plain_one_of_the_nearest_region(visit, server, voices, locale, name):
    script = with_voices([voice | {"localService": True} for voice in voices])
    page = at_table(visit, server, script, locale=locale).page
    assert page.wait_for_function("() => window.speaker?.voiceURI").json_value().endswith(name)


def test_muting_is_remembered(visit, server):
    visitor = at_table(visit, server, with_voices(VOICES))
    page = visitor.page
    visitor.button("Mute").click()
    page.reload()
    page.locator(PLAYABLE).click()
    visitor.button("Help me").wait_for()
    visitor.inspect("muted")
    assert page.evaluate("said") == []
    visitor.button("Mute", pressed=True).click()
    hears(page, "en-GB 8 plus 5 ?")


@pytest.mark.parametrize(
    "script",
    [
        "window.said = []; delete window.speechSynthesis; delete window.SpeechSynthesisUtterance",
        with_voices([{"lang": "de-DE", "localService": True}, {"lang": "en-GB", "localService": False}]),
    ],
    ids=["no speech", "only foreign and online voices"],
)
def test_without_a_voice_the_game_is_silent_and_playable(visit, server, script):
    visitor = at_table(visit, server, script)
    page = visitor.page
    page.locator(PLAYABLE).click()
    visitor.button("Help me").click()
    page.locator(".call-hint").wait_for()
    page.keyboard.type("13\n")
    expect(page.get_by_text("Battle!")).to_be_visible()
    expect(visitor.button("Mute")).to_have_count(0)
    assert page.evaluate("said") == []
