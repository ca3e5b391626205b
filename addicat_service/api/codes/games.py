"""Error codes about decks, games, moves, leaderboards and safe play."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "built_in_deck": Sentence(403, "The built-in deck cannot be changed."),
    "not_your_seat": Sentence(403, "That seat is not yours."),
    "cannot_stop": Sentence(403, "Other people are playing this game, so you cannot stop it."),
    "not_creator": Sentence(403, "Only whoever made the game can start it."),
    "too_few_players": Sentence(409, "This game needs {needed} players. Wait, or add a bot."),
    "unknown_code": Sentence(404, "This code is not right. Check it and try again."),
    "too_many_decks": Sentence(409, "You can keep {limit} decks. Delete one first."),
    "too_many_waiting": Sentence(409, "You can have {limit} requests waiting at once."),
    "too_many_games": Sentence(409, "You can have {limit} unfinished games. Finish or leave one first."),
    "daily_limit": Sentence(429, "Only {limit} can be made in a day. Try again in {retry_after}."),
    "declined_today": Sentence(409, "They said no today. You can ask again tomorrow, or they can ask you."),
    "too_many_invitations": Sentence(
        409, "You have asked {limit} times today with no answer. Try again tomorrow."
    ),
    "game_full": Sentence(409, "Every seat in this game is taken."),
    "game_has_calls": Sentence(409, "In this game, everyone calls the totals. You can play it with calls."),
    "game_not_started": Sentence(409, "This game has not started."),
    "game_over": Sentence(409, "This game is over."),
    "game_not_over": Sentence(409, "This game is not over yet."),
    "not_your_turn": Sentence(409, "It is not your turn."),
    "stale_turn": Sentence(409, "That move is for another turn."),
    "wrong_move_type": Sentence(422, "This turn needs another type of move: {expected}."),
    "card_not_face_down": Sentence(422, "That card is not face down."),
    "no_such_position": Sentence(422, "There is no card in that place."),
    "card_not_in_hand": Sentence(422, "That card is not in your hand."),
    "no_such_pile": Sentence(422, "There is no such pile."),
    "not_adjacent": Sentence(422, "Your card must be one more or one less than the pile."),
    "suspended": Sentence(
        403, "You cannot play with other people for now. You can still play alone, or with a robot."
    ),
    "blocked_by_you": Sentence(409, "You have blocked someone who was in this game."),
    "own_family": Sentence(409, "You cannot block or report yourself, or someone in your family."),
    "too_many_blocks": Sentence(409, "A player can block {limit} others."),
    "too_many_reports": Sentence(409, "A player can send {limit} reports a day."),
}

FIELD_ERRORS = {
    "invalid_card": Sentence(400, "Write a card as 3+4 (each number 0 to 100) or as 7 (0 to 200)."),
    "cards_or_recipe": Sentence(400, "Give either cards or a recipe."),
    "empty_recipe": Sentence(400, "No addition fits this recipe."),
    "too_few_pairs": Sentence(
        400, "This game needs {needed} pairs with different totals, and the deck has {found}."
    ),
    "too_few_cards": Sentence(400, "This game needs {needed} cards, and the deck has {found}."),
    "too_few_neighbours": Sentence(
        400,
        "This game needs {needed} cards worth one more or one less than another, and the deck has {found}.",
    ),
    "equal_totals": Sentence(
        400, "Too many cards make {total}, so every round could be a tie. This game needs other totals too."
    ),
    "seats_out_of_range": Sentence(400, "This game is for {low} to {high} players."),
    "too_few_seats": Sentence(400, "The players named need {needed} seats."),
    "invited_twice": Sentence(400, "This player is invited already."),
    "too_many_bots": Sentence(400, "There are more bots than open seats ({open})."),
    "other_kind": Sentence(400, "This does not apply to a game of kind {kind}."),
    "no_such_board": Sentence(400, "The game {kind} has no leaderboard for {metric}."),
    "all_time_only": Sentence(400, "Ratings are kept for all time only."),
    "turns_only": Sentence(400, "This applies only to the leaderboard of turns."),
}
