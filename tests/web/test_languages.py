"""With one new file and nothing else, no page is left in English, and a page loads only its own language.

Nothing that these tests type has a Latin word, so any that a page shows was left untranslated.
"""

import re
from contextlib import closing
from types import SimpleNamespace

import polib
import pytest
from playwright.sync_api import expect

from tests import made_up_language
from tests.caller import PASSWORD
from tests.made_up_language import CODE, FRENCH, latin_words, said
from tests.rigs.server import Site
from tests.web.classroom import answer_the_grid, cannot_bridge
from tests.web.players import played, practise, sign_up
from tests.web.source import load_modules
from tests.web.table import OPEN_CALL, PLAYABLE, asked_total, at_new_game

# Counts the requests under way, apart from polls, which wait on purpose.
COUNT_REQUESTS = """
    window.requests = 0;
    const send = fetch;
    window.fetch = (address, options) => {
        if (/wait=[1-9]/.test(address.url ?? "")) return send(address, options);
        requests++;
        return send(address, options).finally(() => requests--);
    };
"""
# Waits until the page has loaded, and gives all that can be read or heard on it. It leaves out commands, and
# the names of other products, of languages and of time zones.
READ = """async () => {
    const deadline = Date.now() + 30_000;
    for (let calm = 0; calm < 4; calm++) {
        await new Promise(requestAnimationFrame);
        if (requests || !document.querySelector("main") || document.querySelector(".loading")) calm = -1;
        if (Date.now() > deadline) throw new Error(`${location.hash} does not finish loading.`);
    }
    const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    const leftOut = "code, script, noscript, [translate=no], option[lang], [name=time_zone] *";
    const texts = [...document.body.querySelectorAll("*")]
        .filter(part => !part.matches(leftOut))
        .flatMap(part => [
            ...names.map(name => part.getAttribute(name) ?? ""),
            ...[...part.childNodes].filter(node => node instanceof Text).map(node => node.data),
            part instanceof HTMLInputElement && part.type === "text" ? part.value : "",
        ]);
    return [document.title, ...texts].join(" ");
}"""

# The addresses that each reader opens. After " > " comes the English name of something to press there.
TOURS = {
    "teacher": """
        /desk
        /classes/{room}
        /classes/{room}/import
        /classes/{room}/cards
        /classes/{room}/lesson
        /classes/{room}/assignments
        /classes/{room}/home
        /classes/{room}/settings
        /classes/{room}/progress
        /classes/{room}/progress?wrong=bridging_ten
        /classes/{room}/leaderboard
        /pupils/{pupil}
        /pupils/{pupil}/progress
        /pupils/{pupil}/certificates/5
        /pupils/{pupil}/report
        /schools/{school}
        /schools/{school}/import
        /schools/{school}/staff
        /schools/{school}/inactive
        /schools/{school}/links
        /schools/{school}/keys
        /schools/{school}/log
        /schools/{school}/settings
    """,
    "parent": """
        /
        /desk
        /guest-games
        /account
        /children/{child}/progress
        /children/{child}/certificates/5
        /letter
        /linked/{pupil}/progress
        /linked/{pupil}/certificates/5
        /children/{child}/games
        /blocks
        /games
        /games/{replayed}/replay?frame=3
        /games/{waiting}
        /leaderboards
        /decks
        /decks/box
        /decks/{deck} > Type or paste > Recipe
        /new/memory > Robot
        /new/war > Together
        /new/quick > Ask a friend
    """,
    "pupil": """
        /
        /progress
        /new/war > Classmates
        /join
        /practice > Help me
        /card/{card}
    """,
    "stranger": """
        /
        /desk
        /leaderboards
        /sign-in > Forgotten your password? > I have a code
        /sign-in?new
        /sign-in/unknown
        /join/{join_code}
        /letter/{join_code}
        /watch/{share_code}
        /class
        /card
        /class/{class_code} > 明
        /nowhere
    """,
}


@pytest.fixture(scope="module")
def translated(tmp_path_factory, migrated_site):
    folder = tmp_path_factory.mktemp("languages")
    made_up_language.write(folder)
    with closing(Site(tmp_path_factory.mktemp("translated"), like=migrated_site)) as site:
        yield site.serve(env={"ADDICAT_LANGUAGES_DIR": str(folder)})


@pytest.fixture(scope="module")
def world(translated):
    """A school and a family with something on every page: each reader's sessions, and the tours' blanks."""
    sessions, blanks = {"stranger": []}, {}
    add_school(translated, sessions, blanks)
    add_family(translated, sessions, blanks)
    return SimpleNamespace(sessions=sessions, blanks=blanks)


def add_school(server, sessions, blanks):
    session, teacher = sign_up(server, username="t1t1", password=PASSWORD)
    school = teacher.post("/schools", {"name": "校"}, 201).json()
    room = teacher.post(
        f"/schools/{school['id']}/classes", {"name": "一", "show_leaderboard": True}, 201
    ).json()
    other = teacher.post(f"/schools/{school['id']}/classes", {"name": "二"}, 201).json()
    path = f"/classes/{room['id']}"
    pupils = [teacher.post(f"{path}/pupils", {"first_name": name}, 201).json()["id"] for name in "李明王陳林"]
    teacher.call("DELETE", f"{path}/pupils/{pupils[4]}", expect=204)
    teacher.post(f"/classes/{other['id']}/pupils", {"first_name": "張"}, 201)
    cards = {card["first_name"]: card["card_secret"] for card in teacher.pages(f"{path}/cards")}
    pupil = server.client().post("/pupil-tokens", {"card_secret": cards["李"]}, 201).json()
    practise(server.client(pupil["token"]))
    answer_the_grid(server.client(pupil["token"]), cannot_bridge)
    teacher.post(f"{path}/assignments", {"kind": "war", "games": 2, "due_date": "2099-01-01"}, 201)
    teacher.post(f"{path}/games", {"kind": "memory", "pupil_ids": pupils[2:4]}, 201)
    game = played(server.client(pupil["token"]), 1, kind="war", bots=["easy"])
    teacher.post(f"/games/{game}/replay/share", expect=None)
    teacher.post(f"/schools/{school['id']}/keys", {"name": "鍵", "scope": "read"}, 201)
    letters = teacher.post(f"{path}/home-codes", {"pupil_ids": pupils[:1]}, 201).json()["results"]
    blanks["home_code"] = letters[0]["code"]
    sessions |= {"teacher": [session], "pupil": [pupil]}
    blanks |= {"school": school["id"], "room": room["id"], "class_code": room["code"]}
    blanks |= {"pupil": pupils[0], "card": cards["明"]}


def add_family(server, sessions, blanks):
    session, parent = sign_up(server, username="p1p1", password=PASSWORD)
    parent.post("/me/pupils", {"code": blanks["home_code"]}, 201)
    child_id = parent.post("/me/children", {"display_name": "美"}, 201).json()["id"]
    child = server.client(parent.post(f"/me/children/{child_id}/tokens", expect=201).json()["token"])
    answer_the_grid(child, cannot_bridge)
    for player in (parent, child):
        host = server.sign_up()
        game = host.post("/games", {"kind": "war"}, 201).json()
        player.post("/games/join", {"code": game["join_code"]})
        host.post(f"/games/{game['id']}/resign")
    replayed = played(parent, 4, kind="memory")
    link = parent.post(f"/games/{replayed}/replay/share", expect=None).json()["viewer_url"]
    waiting = parent.post("/games", {"kind": "war"}, 201).json()
    deck = parent.post("/decks", {"name": "牌", "cards": ["3+4", "7"]}, 201).json()
    guest_session, guest = sign_up(server)
    played(guest, 1, kind="memory")
    sessions |= {"parent": [session], "kept guest": guest_session}
    blanks |= {"child": child_id, "deck": deck["id"], "replayed": replayed, "share_code": link.split("/")[-1]}
    blanks |= {"waiting": waiting["id"], "join_code": waiting["join_code"]}


@pytest.fixture
def reader(visit, translated):
    """`reader()` is a visitor whose browser asks for the made-up language."""

    def reader(address="/", *, at=translated, **options):
        visitor = visit(address, at=at, locale=CODE, **options)
        visitor.context.add_init_script(COUNT_REQUESTS)
        visitor.page.reload()
        return visitor

    return reader


def english(visitor, *codes):
    """The Latin words on the page, apart from the product's name, addresses and the given codes."""
    text = visitor.page.evaluate(READ)
    for code in codes:
        text = re.sub(r"\W?".join(code), " ", text)
    return latin_words(re.sub(r"Addi Cat's|http://\S+", " ", text))


def press(visitor, name):
    label = {"name": said(name), "exact": True}
    radio = visitor.page.get_by_role("radio", **label)
    visitor.button(**label).or_(visitor.link(**label)).or_(radio).first.click()


def stops(tour):
    return [line.strip().split(" > ") for line in tour.strip().splitlines()]


def test_the_tours_pass_every_address(reader):
    addresses = [re.sub(r"[{}]|\?.*", "", stop[0]) for tour in TOURS.values() for stop in stops(tour)]
    page = reader().page
    load_modules(page, "routes.js", "core/router.js")
    missed = page.evaluate(
        """addresses => {
            const { ROUTES, match } = source;
            return Object.keys(ROUTES).filter(pattern => !addresses.some(address => match(pattern, address)));
        }""",
        addresses,
    )
    assert missed == []


@pytest.mark.parametrize("who", TOURS)
def test_no_page_is_left_in_english(reader, world, who):
    visitor = reader(sessions=world.sessions[who])
    if who == "parent":
        keep = "guest => localStorage.setItem('addicat.guest', JSON.stringify(guest))"
        visitor.page.evaluate(keep, world.sessions["kept guest"])
        visitor.page.reload()
        # The guest's alias was stored in English, and a change of language must translate it too.
        for code in ("en", CODE):
            visitor.page.locator("select.language").select_option(code)
            visitor.page.evaluate(READ)
    found, dialogs = {}, 0

    def read(place):
        if words := english(visitor, world.blanks["class_code"], world.blanks["join_code"]):
            found[place] = words

    for address, *presses in stops(TOURS[who]):
        visitor.open(filled := address.format(**world.blanks))
        read(address)
        # A refusal or another page in its place would prove nothing about this one.
        assert address.startswith("/card") or visitor.page.url.split("#")[1].startswith(filled.split("?")[0])
        assert visitor.page.locator(".note.bad").count() == (address == "/sign-in/unknown"), address
        for button in visitor.page.locator("button[aria-haspopup=dialog]:enabled").element_handles():
            button.dispatch_event("click")
            read(f"{address} > {visitor.page.locator('dialog h2').first.inner_text()}")
            visitor.page.locator("dialog .dialog-close").dispatch_event("click")
            dialogs += 1
        for name in presses:
            press(visitor, name)
            read(f"{address} > {name}")
    assert found == {}
    assert dialogs or who in ("pupil", "stranger")


def test_the_preview_of_a_class_list_is_not_left_in_english(reader, world):
    visitor = reader(f"/classes/{world.blanks['room']}/import", sessions=world.sessions["teacher"])
    visitor.page.locator("textarea").fill("李\n安 娜\n安 娜\n7 7\n")
    press(visitor, "Check the list")
    visitor.page.locator(".teacher-counts").wait_for()
    assert english(visitor, world.blanks["class_code"]) == set()


def test_the_request_for_a_password_is_not_left_in_english(reader, world):
    visitor = reader(sessions=world.sessions["parent"])
    load_modules(visitor.page, "ui/confirmation.js", "core/language.js")
    ask = "as => source.language.load().then(() => void source.askToConfirm(as))"
    visitor.page.evaluate(ask, world.sessions["parent"][0])
    visitor.page.locator("dialog [name=password]").wait_for()
    assert english(visitor) == set()


@pytest.mark.parametrize("kind", ["memory", "war", "quick"])
def test_no_table_is_left_in_english_from_a_call_and_its_hint_to_the_ending(reader, translated, kind):
    cards = ["8+5", "13", "7+7", "14"] if kind == "memory" else ["8+5", "7+7"] * 15
    visitor = at_new_game(reader, translated, None, cards, kind=kind, bots=["easy"], calls=True, seed="1")
    page = visitor.page
    visitor.hurry()
    page.locator(PLAYABLE).first.wait_for()
    assert english(visitor) == set()

    page.locator(PLAYABLE).first.click()
    if kind == "quick":
        visitor.button(said("Lay on")).first.click()
    page.locator(OPEN_CALL).wait_for()
    assert english(visitor) == set()
    for answer_to_a_miss in (".call-hint", ".call-total"):
        page.locator(OPEN_CALL).wait_for()
        page.keyboard.type(f"{asked_total(page) + 20}\n")
        page.locator(answer_to_a_miss).wait_for()
        assert english(visitor) == set()

    page.locator(".call-total").click()
    press(visitor, "Leave")
    assert english(visitor) == set()
    press(visitor, "End the game")
    visitor.button(said("Play again")).wait_for()
    assert english(visitor) == set()


def test_one_text_that_the_catalogue_lacks_is_found(reader):
    def without_one_text(route):
        catalogue = route.fetch().json()
        del catalogue["messages"]["Join a friend"]
        route.fulfill(json=catalogue)

    visitor = reader()
    assert english(visitor) == set()
    visitor.page.route(f"**/languages/{CODE}.json", without_one_text)
    visitor.page.reload()
    assert english(visitor) == {"Join", "friend"}


def test_no_text_of_the_pages_is_a_piece_to_glue_to_another():
    texts = [entry.msgid for entry in polib.pofile(FRENCH) if any(".js" in at for at, _ in entry.occurrences)]
    assert len(texts) > 500
    assert [text for text in texts if re.search(r"^[\s,.?%]|\s$", text)] == []


def test_a_page_loads_only_its_own_language_and_offers_the_others(visit, translated):
    visitor = visit(at=translated)
    fetched = "performance.getEntriesByType('resource').flatMap(it => it.name.split('/languages/').slice(1))"
    menu = visitor.page.locator("select.language")
    expect(menu.locator("option")).to_contain_text(["English", "Español", "Français", said("English")])
    assert visitor.page.evaluate(fetched) == []

    menu.select_option(CODE)
    expect(visitor.link(said("Memory"))).to_be_visible()
    visitor.page.reload()
    expect(visitor.link(said("Memory"))).to_be_visible()
    assert visitor.page.evaluate(fetched) == [f"{CODE}.json"]
    visitor.resize("small-phone")
    assert not visitor.scrolls()[0]
