"""Tells players of a change to a game in their inbox and by webhook, even if they are not following it."""

from collections.abc import Collection, Sequence

from django.conf import settings

from accounts import notices
from games.models import Game, LogEntry, Webhook


def drafts(type: str, player_ids: Collection[str], **ids: str) -> list[Webhook]:
    """Builds a list of one unsaved webhook, or of none if they are off or it would concern nobody."""
    if not (settings.ADDICAT_WEBHOOK_URL and player_ids):
        return []
    return [Webhook(type=type, data={"player_ids": sorted(player_ids), **ids})]


def queue(webhooks: Sequence[Webhook]) -> None:
    if webhooks:
        Webhook.objects.bulk_create(webhooks)


class Announcement:
    """The inbox notices and webhooks that one change to a game causes.

    Make it before the game changes, `prepare` it afterwards, and `send` it in the change's transaction.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._was_over, self._awaited, self._invited = game.is_over, game.awaited_absentees, game.invited_ids
        self._player_ids: set[str] = set()
        self.webhooks: list[Webhook] = []

    def prepare(self, entries: Sequence[LogEntry]) -> None:
        """Works out whom the new log entries concern, and drafts their webhooks.

        With no entries, a seat has gone away or come back at a table that logs no such thing.
        """
        game = self._game
        ended = game.is_over and not self._was_over
        # A move at a live table changes nobody's inbox.
        only_moves = entries and not ended and all(entry.type == LogEntry.Type.MOVE for entry in entries)
        self._player_ids = game.absentees if only_moves else game.player_ids | self._invited
        if not settings.ADDICAT_WEBHOOK_URL:
            return
        self.webhooks = drafts("your_turn", game.awaited_absentees - self._awaited, game_id=game.id)
        if entries and entries[0].index == 0:
            self.webhooks += drafts("invited", self._invited, game_id=game.id)
        if ended and (game.started_at or not game.public):
            living = {seat.living_player.id for seat in game.seats if seat.living_player}
            self.webhooks += drafts("game_ended", living, game_id=game.id)

    def send(self) -> None:
        notices.tell(self._player_ids)
        queue(self.webhooks)
