"""Cards in requests and replies."""

from typing import Any

from addicat_service.api.fields import Text, invalid
from addicat_service.api.shapes import Shape, many, text, whole
from games.engine.cards import InvalidCard, parse_card


class CardLabel(Text):
    """A card named by its label, with or without spaces."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(40, **kwargs)

    def read(self, text: str) -> str:
        try:
            return parse_card(text).label
        except InvalidCard:
            raise invalid("invalid_card") from None


class AdditionLabel(CardLabel):
    """An addition card's label. In a query string, a plus that was not escaped arrives as a space."""

    def read(self, text: str) -> str:
        label = super().read(text.replace(" ", "+") if self.in_query() and "+" not in text else text)
        if "+" not in label:
            raise invalid("not_an_addition")
        return label


class CardShape(Shape):
    """An addition card or a sum card."""

    example = {"label": "3+4", "value": 7, "addends": [3, 4]}

    label = text("What the card shows, and its name in requests.")
    value = whole("What it is worth.")
    addends = many(int, "The two numbers of an addition card. A sum card has none.", required=False)
