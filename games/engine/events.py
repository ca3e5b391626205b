"""Events: flat records of what everyone at the table saw."""

from typing import Any

Event = dict[str, Any]

EVENT_TYPES: dict[str, str] = {
    "game_started": "The cards are dealt to `seat_count` seats.",
    "seat_resigned": "`seat` left the game; with `timeout` if the clock resigned it.",
    "game_ended": "The game is over for `reason`, and the seats in `winners` won.",
    "total_called": "`seat` called `total` for `card` at try number `attempt`, and `correct` says whether it "
    "was right. A pass has no total. With `timeout`, the clock passed and the call has failed.",
    # Memory
    "card_turned": "`seat` turned up `card` at `position`; with `timeout` if the clock moved.",
    "card_hidden": "The card at `position` went back face down.",
    "pair_found": "`seat` matched the cards at `positions`; with `timeout` if the clock moved.",
    "pair_missed": "The cards `seat` turned at `positions` differ, or a call failed, perhaps on the first "
    "card; with `timeout` if the clock moved.",
    # Beggar-my-neighbour
    "seat_ready": "`seat` flipped, and its card waits for the others; with `timeout` if the clock moved.",
    "card_staked": "`seat` laid a card face down in a battle.",
    "card_shown": "`seat` laid `card` face up.",
    "battle_started": "The highest cards are equal, and `seats` flip again.",
    "pot_taken": "`seat` won `round` and put `count` cards under its pile.",
    "pot_carried": "Nobody could win `round`, or its winner's call failed, so its"
    " `count` cards stay on the table.",
    "seat_out": "`seat` has no cards left and is out.",
    "cards_returned": "The game is cut short, and `seat` took back the `count` cards it had on the table.",
    # The quick game
    "card_placed": "`seat` laid `card` on `pile`; with `timeout` if the clock moved.",
    "card_offered": "`seat` showed `card` to lay it on `pile`. It stays in the hand until it is placed.",
    "card_refused": "The `card` that `seat` offered does not fit `pile`.",
    "card_drawn": "`seat` laid nothing this turn, and drew a card face down from the stock of `pile`.",
    "turn_missed": "The clock ended the turn of `seat`, which had offered no card; always with `timeout`.",
    "seat_skipped": "`seat` has no card to lay and is skipped.",
    "stock_turned": "`card` was turned from a stock onto `pile`.",
    "stocks_reshuffled": "The `count` cards outside the hands were shuffled into two new stocks.",
}
