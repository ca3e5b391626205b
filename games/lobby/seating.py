"""Games before they start: making one, taking a seat, leaving it, and starting early."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Exists, OuterRef

from accounts import attempts, players
from accounts.codes import clean_code, new_code
from accounts.errors import Invalid, Refusal, first_or_refuse
from accounts.models import Player, save_changes
from accounts.schools import access as schools
from games import decks
from games.engine import table as engine
from games.engine.kinds import KINDS, version_for
from games.engine.rules import Setup
from games.leaderboards import ranking
from games.lobby import playmates
from games.models import CardList, Deck, Decline, Game, Seat
from games.play import access, deadlines
from games.play.recorder import Recorder
from games.safety import who_may_play

MAX_UNFINISHED_GAMES = 100
PLAYERS_GAMES_A_DAY, SCHOOLS_GAMES_A_DAY = 1000, 20_000


@transaction.atomic
def create(
    creator: Player,
    kind: str,
    options: Mapping[str, Any],
    *,
    seat_count: int | None = None,
    local_players: Sequence[str] = (),
    bots: Sequence[str] = (),
    deck_id: str = decks.BOX_ID,
    seed: str = "",
    deck: Deck | None = None,
    seat_name: str = "",
    invited_ids: Sequence[str] = (),
    **details: Any,
) -> Game:
    """Makes a game, and starts it if no seat is open. A drawn `deck` takes the place of a `deck_id`."""
    if seed or seat_name or any(local_players):  # All are typed text.
        players.require_unmanaged(creator)
    seats = [Seat(type=Seat.Type.PLAYER, player=creator, local_name=seat_name)]
    seats += [Seat(type=Seat.Type.LOCAL, player=creator, local_name=name) for name in local_players]
    seats += [Seat(type=Seat.Type.BOT, bot_level=level) for level in bots]
    make_room(creator)
    if invited_ids or padded(kind, seats, seat_count)[-1].type == Seat.Type.OPEN:
        if creator.at_home:
            raise Refusal("out_of_scope")
        who_may_play.require_not_suspended(creator)
    seats = padded(kind, seats + playmates.seats_for(creator, invited_ids), seat_count)
    game = draft(creator, kind, deck or decks.chosen_deck(creator, deck_id), options, seats, seed, **details)
    game.school_id = schools.school_id_of_pupil(creator)
    if creator.type == Player.Type.PUPIL and not game.ask_totals:
        game.ask_totals = not schools.live_classes_of_pupil(creator).filter(ask_totals=False).exists()
    if game.open_seats:
        game.join_code = new_code()
    return open_game(game)


def padded(kind: str, named: list[Seat], seat_count: int | None) -> list[Seat]:
    """Adds open seats after the named ones, up to `seat_count` or the game's minimum."""
    rules = KINDS[kind]
    count = max(len(named), rules.min_seats) if seat_count is None else seat_count
    if not rules.min_seats <= count <= rules.max_seats:
        raise Invalid("seat_count", "seats_out_of_range", low=rules.min_seats, high=rules.max_seats)
    if count < len(named):
        raise Invalid("seat_count", "too_few_seats", needed=len(named))
    return named + [Seat(type=Seat.Type.OPEN) for _ in range(count - len(named))]


def draft(
    creator: Player,
    kind: str,
    deck: Deck,
    options: Mapping[str, Any],
    seats: list[Seat],
    seed: str = "",
    calls: bool = False,
    **details: Any,
) -> Game:
    """Builds a game with its seats and settled options, without storing it. `details` are its own fields."""
    game = Game(
        kind=kind,
        rules_version=version_for(kind, calls),
        creator=creator,
        deck_id=deck.id,
        card_list=CardList.of(deck.cards),
        options=decks.settle_options(deck, kind, len(seats), options),
        seed=seed or secrets.token_hex(16),
        **details,
    )
    while not seed and deck.id != decks.BOX_ID and _ends_at_the_deal(game, len(seats)):
        game.seed = secrets.token_hex(16)
    for number, seat in enumerate(seats):
        seat.game, seat.game_created_at, seat.number = game, game.created_at, number
        seat.welcome()
    game.seats = seats
    game.unranked_reason = "chosen_seed" if seed else ranking.reason_from_setup(game)
    return game


def _ends_at_the_deal(game: Game, seat_count: int) -> bool:
    """Whether the seed leaves nobody a first move, as some deals of a playable deck do."""
    setup = Setup(game.kind, game.rules_version, game.options, game.seed, seat_count)
    return engine.deal(setup, game.cards)[0].result is not None


def open_game(game: Game) -> Game:
    """Store a draft, and start it if no seat is open."""
    if settings.ADDICAT_RATE_LIMITS:
        own = Seat.objects.filter(player=game.creator_id, type=Seat.Type.PLAYER)
        attempts.check_day(own, "game_created_at", PLAYERS_GAMES_A_DAY)
    store([dealt(game)])
    return game


def dealt(game: Game) -> Recorder:
    """Logs a draft's players, and deals if no seat is open. Nothing is stored, so it needs no lock."""
    recorder = Recorder(game)
    for seat in game.seats:
        if seat.type != Seat.Type.OPEN:
            recorder.joined(seat.number)
    if not game.open_seats:
        recorder.start()
    return recorder


def store(recorders: Sequence[Recorder]) -> None:
    """Stores new games, all of one school or of none. Call it in a transaction."""
    games = [recorder.game for recorder in recorders]
    if settings.ADDICAT_RATE_LIMITS and (school_id := games[0].school_id):
        of_school = Game.objects.filter(school=school_id)
        attempts.check_day(of_school, "created_at", SCHOOLS_GAMES_A_DAY, len(games))
    for cards in sorted({game.card_list for game in games}, key=str):
        decks.keep(cards)
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(seat for game in games for seat in game.seats)
    for recorder in recorders:
        recorder.save()


def join(player: Player, code: str, calls: bool = True) -> Game:
    who_may_play.require_not_suspended(player)
    # Pupils play only schoolmates: to anyone else, a pupils' game does not exist, and the other way round.
    within_reach = Game.objects.filter(school=schools.school_id_of_pupil(player))
    game_id = first_or_refuse(within_reach.filter(join_code=clean_code(code)).only("pk"), "unknown_code").pk
    with access.changing_game(player, game_id, invited=True) as recorder:
        who_may_play.require_welcome(player, recorder.game, "unknown_code")
        check_calls(recorder.game, player, calls)
        take_seat(recorder, player)
    return recorder.game


def check_calls(game: Game, player: Player, calls: bool) -> None:
    """Refuses a newcomer who wants no calls at a game that has them, if nothing else keeps them out."""
    if game.calls and not calls and _open_to(game, player) and not (game.is_over or game.seats_of(player)):
        raise Refusal("game_has_calls")


def take_seat(recorder: Recorder, player: Player) -> None:
    """Seat a player in the seat kept for them, or else the lowest open one, unless they have one."""
    game = recorder.game
    lowest = next((seat.number for seat in game.kept_for(player) or _open_to(game, player)), 0)
    held_until = deadlines.new_hold() if game.seats_wanted else None
    seat = Seat(number=lowest, type=Seat.Type.PLAYER, player=player, held_until=held_until)
    take_seats(recorder, player, [seat])


def take_seats(recorder: Recorder, player: Player, wanted: list[Seat]) -> None:
    """Put `wanted` in the places of the open seats with the same numbers, unless the player is seated."""
    game = recorder.game
    if game.seats_of(player):
        return
    free = {seat.number for seat in _open_to(game, player)}
    if not free.issuperset(seat.number for seat in wanted):
        raise Refusal("game_full")
    if game.is_over:
        raise Refusal("game_over")
    make_room(player)
    if game.kept_for(player):
        # The inviter wants to play after all, whatever they said to this player earlier.
        Decline.objects.filter(inviter=player, player=game.creator_id).delete()
    for seat in wanted:
        recorder.seat(seat)
    if not game.open_seats:
        recorder.start()


def leave(recorder: Recorder, player: Player) -> None:
    """Leave a waiting game. Its creator calls it off by leaving, unless it is a public one."""
    game = recorder.game
    if player.id == game.creator_id and not game.seats_wanted:
        recorder.abandon("cancelled")
    else:
        recorder.unseat(game.seats_of(player))


def start_early(player: Player, game_id: str, bots: Sequence[str] = ()) -> Game:
    """Give open seats to bots, drop the rest, and deal. Doing so again changes nothing."""
    with access.changing_game(player, game_id) as recorder:
        game = recorder.game
        if player.id != game.creator_id:
            raise Refusal("not_creator")
        if game.is_over:
            raise Refusal("game_over")
        if game.status == Game.Status.WAITING:
            free = game.open_seats
            if len(bots) > len(free):
                raise Invalid("bots", "too_many_bots", open=len(free))
            for seat, level in zip(free, bots, strict=False):
                recorder.seat(Seat(number=seat.number, type=Seat.Type.BOT, bot_level=level))
            _drop_open_seats(game)
            decks.settle_options(Deck(cards=game.cards), game.kind, len(game.seats), game.options)
            recorder.withdraw_rematch()
            recorder.start()
    return game


def make_room(player: Player) -> None:
    """Keep a player within the cap on unfinished games, by giving up the oldest that nobody else is in."""
    players.lock(player)
    unfinished = access.unfinished_games_of(player)
    if unfinished.count() < MAX_UNFINISHED_GAMES:
        return
    others = Seat.objects.filter(game=OuterRef("pk"), type=Seat.Type.PLAYER).exclude(player=player)
    # A game that is locked is in use, and waiting for it while holding another lock could deadlock.
    spare = unfinished.filter(~Exists(others)).select_for_update(of=["self"], no_key=True, skip_locked=True)
    oldest = spare.order_by("created_at").first()
    if oldest is None:
        raise Refusal("too_many_games", limit=MAX_UNFINISHED_GAMES)
    recorder = Recorder(oldest)
    recorder.abandon("displaced")
    recorder.save()


def make_room_for_all(player_ids: Sequence[str]) -> None:
    """Does as `make_room` for many players, in a few statements."""
    everyone = Player.objects.filter(pk__in=player_ids)
    list(everyone.select_for_update(no_key=True).values_list("pk"))
    seats = access.unfinished_seats().filter(player__in=player_ids)
    full = seats.values("player").annotate(games=Count("pk")).filter(games__gte=MAX_UNFINISHED_GAMES)
    for player in everyone.filter(pk__in=full.values("player")):
        make_room(player)


def _open_to(game: Game, player: Player) -> list[Seat]:
    return [seat for seat in game.open_seats if seat.invited_id in (None, player.id)]


def _drop_open_seats(game: Game) -> None:
    game.seats = [seat for seat in game.seats if seat.type != Seat.Type.OPEN]
    if len(game.seats) < KINDS[game.kind].min_seats:
        raise Refusal("too_few_players", needed=KINDS[game.kind].min_seats)
    game.seat_set.filter(type=Seat.Type.OPEN).delete()
    for number, seat in enumerate(game.seats):
        if seat.number != number:
            save_changes(seat, number=number)
