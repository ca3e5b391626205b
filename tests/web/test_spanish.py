"""The pages in Spanish, whose texts are longer than the English: what a child hears, and what must fit."""

import re

import polib
from playwright.sync_api import expect

from tests.caller import PASSWORD
from tests.made_up_language import FRENCH
from tests.web.players import sign_up
from tests.web.table import PLAYABLE
from tests.web.teachers import new_class
from tests.web.test_home_learning import printed, squeezed
from tests.web.test_speech import at_table
from tests.web.voices import VOICES, hears, with_voices


def test_a_child_hears_the_turn_the_card_and_a_hint_that_fits(visit, server):
    visitor = at_table(visit, server, with_voices(VOICES), locale="es-MX")
    page = visitor.page
    hears(page, "es-MX ¡Te toca! Toca tu montón.")
    page.locator(PLAYABLE).click()
    hears(page, "es-MX 8 más 5 ?")
    visitor.button("Ayúdame").click()
    hears(page, "es-MX Mueve 2 para formar 10. Ahora suma 10 y 3.")
    visitor.assert_fits("hint-spanish")


def test_the_letter_for_home_prints_on_one_page(visit, server):
    room = new_class(server, ["María Guadalupe"])
    teacher = visit(f"{room.path}/home", sessions=[room.session], locale="es-ES")
    teacher.button("Escribir 1 carta").click()
    expect(teacher.page.get_by_role("article")).to_contain_text("A la familia de María Guadalupe")
    assert squeezed("Escriba el código y toque «Seguir su progreso».") in printed(teacher, "letter-spanish")


def test_the_top_bar_fits_a_small_phone_with_its_menu_of_languages(visit, server):
    parent, _ = sign_up(server, username="guadalupe", password=PASSWORD)
    for sessions in ([], [parent]):
        visitor = visit(sessions=sessions, size="small-phone")
        visitor.choose_language("Español")
        expect(visitor.page.get_by_role("heading", name="¡A jugar!")).to_be_visible()
        assert not visitor.scrolls()[0]
    assert visitor.page.locator(".who bdi").evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_text_quotes_only_names_that_are_on_the_pages():
    texts = {entry.msgstr or entry.msgstr_plural[1] for entry in polib.pofile(FRENCH.with_name("es.po"))}
    quoted = {name for text in texts for name in re.findall(r"«(\w[^»]*)»", text)}
    assert quoted - texts == {"Nombre, Apellidos"}
