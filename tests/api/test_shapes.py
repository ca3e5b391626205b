"""A shape renders an object from its fields' declarations alone."""

from types import SimpleNamespace as Thing

import pytest

from addicat_service.api.core.shapes import GIVEN, Shape, flag, many, one, text, whole


class CatShape(Shape):
    name = text("Its name.", required=False)
    value = whole("Its worth.", required=False)
    asleep = flag("Whether it sleeps.", required=False)


class BasketShape(Shape):
    owner = text("Whose it is.", source="keeper.name")
    count = whole("How many cats.", source=lambda basket: len(basket.cats))
    keeper = one(CatShape, "Who keeps it.")
    cats = many(CatShape, "Who is in it.")
    code = text("Its code.", required=False, source=GIVEN)
    yours = flag("Whether the viewer keeps it.")

    def get_yours(self, basket):
        return self.context.get("viewer") is basket.keeper


ADDI = Thing(name="Addi", value=None, asleep=None, secret="fish")


def test_none_and_empty_text_are_absent_but_zero_and_false_stay():
    assert CatShape.of(Thing(name="", value=0, asleep=False)) == {"value": 0, "asleep": False}
    assert CatShape.of(ADDI) == {"name": "Addi"}


def test_a_field_reads_a_path_a_function_a_nested_shape_a_keyword_or_a_method():
    assert BasketShape.of(Thing(keeper=ADDI, cats=[ADDI, {"name": "Tom"}]), code="K7", viewer=ADDI) == {
        "owner": "Addi",
        "count": 2,
        "keeper": {"name": "Addi"},
        "cats": [{"name": "Addi"}, {"name": "Tom"}],
        "code": "K7",
        "yours": True,
    }


def test_one_callers_context_never_reaches_the_next():
    basket = Thing(keeper=ADDI, cats=[])
    BasketShape.of(basket, code="K7", viewer=ADDI)
    shown = BasketShape.of(basket)
    assert ("code" in shown, shown["yours"], shown["cats"]) == (False, False, [])


def test_a_field_that_the_object_lacks_is_an_error_even_if_optional():
    with pytest.raises(AttributeError, match="asleep"):
        CatShape.of(Thing(name="Addi", value=1))
