"""The ways in which the rules refuse something."""


class RuleError(Exception):
    """A refusal with a stable code, and the values needed to explain it. These never name a hidden card."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params: dict[str, int | str] = params


class IllegalMove(RuleError):
    """The seat is due to move, but the move breaks a rule.

    Codes, with their params: `wrong_move_type` (expected), `no_such_position` (position),
    `card_not_face_down` (position), `no_such_pile` (pile), `card_not_in_hand` (card),
    `not_adjacent` (card, top).
    """


class OutOfTurn(RuleError):
    """The action comes at the wrong time: `game_over`, `stale_turn` or `not_your_turn`, in that order."""


class Unplayable(RuleError):
    """The deck cannot serve the game.

    Codes, with their params: `too_few_pairs`, `too_few_cards` and `too_few_neighbours` (needed, found), and
    `equal_totals` (total).
    """
