"""The admin site's actions that bar players from the leaderboards."""

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Player
from games.leaderboards import standings
from games.safety.admin import SuspendingPlayerAdmin

# The actions are added here because `accounts` cannot import the standings that they change.
admin.site.unregister(Player)


@admin.register(Player)
class BarringPlayerAdmin(SuspendingPlayerAdmin):
    actions = ["bar", "unbar", "suspend", "lift"]

    def has_bar_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description="Bar from the leaderboards", permissions=["bar"])
    def bar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, True, "Barred from the leaderboards")

    @admin.action(description="Allow back on the leaderboards", permissions=["bar"])
    def unbar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, False, "Allowed back on the leaderboards")

    def _set_barred(self, request: HttpRequest, players: QuerySet[Player], barred: bool, done: str) -> None:
        changing = list(players.exclude(barred=barred))
        for player in changing:
            with transaction.atomic():
                player.barred = barred
                player.save(update_fields=["barred"])
                # The operators' history outlives an erasure, so it gets the id and no name.
                self.log_change(request, Player(id=player.id, alias=player.id), done)
                standings.player_changed(player)
        self.message_user(request, f"{done}: {len(changing)}.")
