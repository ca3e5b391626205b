"""Error codes about decks, games and moves."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "built_in_deck": Sentence(
        403, "The built-in deck cannot be changed.", "Le paquet d’origine ne peut pas être modifié."
    ),
    "not_your_seat": Sentence(403, "That seat is not yours.", "Cette place n’est pas la tienne."),
    "cannot_stop": Sentence(
        403,
        "Other people are playing this game, so you cannot stop it.",
        "D’autres personnes jouent cette partie : tu ne peux pas l’arrêter.",
    ),
    "not_creator": Sentence(
        403,
        "Only whoever made the game can start it.",
        "Seule la personne qui a créé la partie peut la lancer.",
    ),
    "too_few_players": Sentence(
        409,
        "This game needs {needed} players. Wait, or add a bot.",
        "Il faut {needed} joueurs. Attends, ou ajoute un robot.",
    ),
    "unknown_code": Sentence(
        404,
        "This code is not right. Check it and try again.",
        "Ce code n’est pas le bon. Vérifie-le et réessaie.",
    ),
    "too_many_decks": Sentence(
        409,
        "You can keep {limit} decks. Delete one first.",
        "Vous pouvez garder {limit} paquets. Supprimez-en un d’abord.",
    ),
    "too_many_waiting": Sentence(
        409,
        "You can have {limit} requests waiting at once.",
        "Vous pouvez avoir {limit} requêtes en attente à la fois.",
    ),
    "too_many_games": Sentence(
        409,
        "You can have {limit} unfinished games. Finish or leave one first.",
        "Tu peux avoir {limit} parties en cours. Termines-en ou quittes-en une d’abord.",
    ),
    "declined_today": Sentence(
        409,
        "They said no today. You can ask again tomorrow, or they can ask you.",
        "On t’a dit non aujourd’hui. Tu pourras redemander demain, ou attendre une invitation.",
    ),
    "too_many_invitations": Sentence(
        409,
        "You have asked {limit} times today with no answer. Try again tomorrow.",
        "Tu as demandé {limit} fois aujourd’hui sans réponse. Réessaie demain.",
    ),
    "game_full": Sentence(
        409, "Every seat in this game is taken.", "Toutes les places de cette partie sont prises."
    ),
    "game_not_started": Sentence(409, "This game has not started.", "Cette partie n’a pas commencé."),
    "game_over": Sentence(409, "This game is over.", "Cette partie est terminée."),
    "game_not_over": Sentence(409, "This game is not over yet.", "Cette partie n’est pas encore terminée."),
    "not_your_turn": Sentence(409, "It is not your turn.", "Ce n’est pas ton tour."),
    "stale_turn": Sentence(409, "That move is for another turn.", "Ce coup est pour un autre tour."),
    "wrong_move_type": Sentence(
        422,
        "This turn needs another type of move: {expected}.",
        "Ce tour demande un autre type de coup : {expected}.",
    ),
    "card_not_face_down": Sentence(422, "That card is not face down.", "Cette carte n’est pas face cachée."),
    "no_such_position": Sentence(
        422, "There is no card in that place.", "Il n’y a pas de carte à cette place."
    ),
    "card_not_in_hand": Sentence(
        422, "That card is not in your hand.", "Cette carte n’est pas dans ta main."
    ),
    "no_such_pile": Sentence(422, "There is no such pile.", "Cette pile n’existe pas."),
    "not_adjacent": Sentence(
        422,
        "Your card must be one more or one less than the pile.",
        "Ta carte doit valoir un de plus ou un de moins que la pile.",
    ),
}

FIELD_ERRORS = {
    "invalid_card": Sentence(
        400,
        "Write a card as 3+4 (each number 0 to 100) or as 7 (0 to 200).",
        "Écrivez une carte comme 3+4 (nombres de 0 à 100) ou comme 7 (de 0 à 200).",
    ),
    "cards_or_recipe": Sentence(
        400, "Give either cards or a recipe.", "Donnez soit des cartes, soit une recette."
    ),
    "empty_recipe": Sentence(
        400, "No addition fits this recipe.", "Aucune addition ne correspond à cette recette."
    ),
    "too_few_pairs": Sentence(
        400,
        "This game needs {needed} pairs with different totals, and the deck has {found}.",
        "Ce jeu demande {needed} paires de totaux différents, et le paquet en a {found}.",
    ),
    "too_few_cards": Sentence(
        400,
        "This game needs {needed} cards, and the deck has {found}.",
        "Ce jeu demande {needed} cartes, et le paquet en a {found}.",
    ),
    "seats_out_of_range": Sentence(
        400, "This game is for {low} to {high} players.", "Ce jeu se joue de {low} à {high} joueurs."
    ),
    "too_few_seats": Sentence(
        400, "The players named need {needed} seats.", "Il faut {needed} places pour les joueurs indiqués."
    ),
    "invited_twice": Sentence(400, "This player is invited already.", "Ce joueur est déjà invité."),
    "too_many_bots": Sentence(
        400,
        "There are more bots than open seats ({open}).",
        "Il y a plus de robots que de places libres ({open}).",
    ),
    "other_kind": Sentence(
        400,
        "This does not apply to a game of kind {kind}.",
        "Cela ne s’applique pas à une partie de type {kind}.",
    ),
}
