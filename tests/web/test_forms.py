"""What is typed or pasted into a form."""

from playwright.sync_api import expect


def test_a_pasted_link_serves_as_a_games_code(server, visit):
    game = server.sign_up().post("/games", {"kind": "war"}, expect=201).json()
    visitor = visit("/join")
    visitor.page.get_by_label("Game code").focus()
    visitor.page.keyboard.insert_text(f"Come and play: {server.url}/#/join/{game['join_code']}.")
    visitor.button("Join").click()
    expect(visitor.page).to_have_url(f"{server.url}/#/games/{game['id']}")


def test_a_pasted_class_link_finds_the_class_from_either_box(server, visit, room):
    for address, label, button in (("/class", "Class code", "Next"), ("/join", "Game code", "Join")):
        visitor = visit(address)
        visitor.page.get_by_label(label).focus()
        visitor.page.keyboard.insert_text(f"{server.url}/#/class/{room.code}")
        visitor.button(button).click()
        expect(visitor.button("Zoé")).to_be_visible()


def test_another_language_keeps_what_was_typed_and_chosen(visit, room):
    visitor = visit("/new/war")
    page = visitor.page
    page.get_by_role("radio", name="Together").check()
    page.get_by_label("Player 2").fill("Sam")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Length").select_option("5")
    visitor.choose_language("Français")
    expect(page.get_by_role("radio", name="Ensemble")).to_be_checked()
    expect(page.get_by_label("Joueur 2")).to_have_value("Sam")
    expect(page.get_by_label("Durée")).to_have_value("5")
    expect(page).to_have_title("La bataille · Addi Cat's")

    teacher = visit(f"{room.path}/settings", sessions=[room.session])
    teacher.page.get_by_label("Class’s name").fill("Owls")
    teacher.page.get_by_label("Pace").select_option("10")
    teacher.choose_language("Français")
    expect(teacher.page.get_by_label("Nom de la classe")).to_have_value("Owls")
    expect(teacher.page.get_by_label("Rythme")).to_have_value("10")


def test_another_language_keeps_a_pupils_pictures_and_renames_them(server, visit, room):
    first = room.cards["Léa"]["pictures"][0]
    reply = server.client().fetch("/api/v1/pictures", headers={"Accept-Language": "fr"})
    pictures = reply.json()["results"]
    french = next(picture["name"] for picture in pictures if picture["id"] == first)
    visitor = visit(f"/class/{room.code}")
    visitor.button("Léa").click()
    visitor.button(room.picture_names[first], exact=True).click()
    visitor.choose_language("Français")
    expect(visitor.button(french, exact=True)).to_have_attribute("aria-pressed", "true")
