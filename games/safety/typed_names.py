"""Decides whose typed words a player may read: names, and a game's seed."""

from django.db.models import Q, QuerySet

from accounts import aliases
from accounts.models import Player
from addicat_languages import t
from games.models import Game, Seat


def are_family(one: Player, other: Player) -> bool:
    """Whether two players are the same, a parent and their child, or children of one parent."""
    return (one.parent_id or one.id) == (other.parent_id or other.id)


def family_of(player: Player) -> QuerySet[Player]:
    """The player with their parent, brothers and sisters, or with their children."""
    head = player.parent_id or player.id
    return Player.objects.filter(Q(pk=head) | Q(parent=head))


def are_accounts(one: Player, other: Player) -> bool:
    """Whether both are accounts, who alone may swap typed words with strangers. Any guest may be a child."""
    return one.type == other.type == Player.Type.ACCOUNT


def name_seen_by(viewer: Player, player: Player) -> str:
    """A player's name outside any game: the typed one for their family, and the alias for anyone else."""
    return (player.display_name if are_family(viewer, player) else "") or aliases.translated(player.alias)


def seat_name(game: Game, seat: Seat, viewer: Player | None) -> str | None:
    """A seat's name for one viewer, in their language. With no viewer it is fit to be shared."""
    if seat.type == Seat.Type.BOT:
        return t("Robo Cat {number}", number=seat.number + 1)
    if seat.player is None:
        return None
    typed = viewer and _reads_words_of(seat.player, game, viewer) and _typed_name(seat, viewer)
    if seat.type == Seat.Type.LOCAL:
        return typed or t("Kitten {number}", number=seat.number + 1)
    return typed or aliases.translated(seat.player.alias)


def seed_seen_by(game: Game, viewer: Player) -> str | None:
    """A game's seed, unless it was typed by someone whose words the viewer may not read."""
    typed = game.unranked_reason == "chosen_seed"
    return game.seed if not typed or _reads_words_of(game.creator, game, viewer) else None


def _reads_words_of(author: Player, game: Game, viewer: Player) -> bool:
    if game.public:
        return False
    # Only a school's own pupils and staff can open its games.
    if game.school_id or are_family(author, viewer):
        return True
    # The author chose to play with those who hold a seat, not with a parent who watches.
    if not (are_accounts(author, viewer) and game.seats_of(viewer)):
        return False
    # A guest who has since become an account may have been a child at this table.
    return not any(seat.as_guest for seat in game.seats if seat.player_id in (author.id, viewer.id))


def _typed_name(seat: Seat, viewer: Player) -> str:
    """Returns the typed name that a viewer reads at a seat.

    Others go on reading the name that a player had on sitting down, so that renaming sends no message.
    """
    assert seat.player
    if seat.local_name or seat.type == Seat.Type.LOCAL:
        return seat.local_name
    return seat.player.display_name if seat.player.is_managed or seat.player == viewer else seat.name
