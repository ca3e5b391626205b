"""The admin site's actions on players, and its read-only pages of games, where hidden cards stay hidden."""

from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import LookUpAdmin, PlayerAdmin
from accounts.codes import clean_code
from accounts.models import Player
from accounts.players import username_key
from games.engine.kinds import KINDS
from games.leaderboards import standings
from games.models import Deck, Game, LogEntry, Report, Seat
from games.safety.admin import ReportAdmin, Suspending

MOST_LISTED = 1000

admin.site.register(Report, ReportAdmin)


class LongListAdmin(LookUpAdmin):
    """A list that stops counting at `MOST_LISTED`, for tables too large to count on every page."""

    show_facets = admin.ShowFacets.NEVER

    def get_paginator(self, request: HttpRequest, queryset: QuerySet, *args: Any, **kwargs: Any) -> Paginator:
        paginator = super().get_paginator(request, queryset, *args, **kwargs)
        if self.is_bounded(request):
            return paginator
        found = queryset.order_by().values("pk")[: MOST_LISTED + 1].count()
        paginator.count = min(found, MOST_LISTED)
        if found > MOST_LISTED:
            messages.info(request, f"Only the first {MOST_LISTED:,} are listed. Search to find others.")
        return paginator

    def is_bounded(self, request: HttpRequest) -> bool:
        """Whether the list is of one game or one player, and so is given in full."""
        return bool(request.GET.get("q", "").strip() or request.GET.get("game__id__exact"))


class KindFilter(admin.SimpleListFilter):
    """A filter by kind of game. Django's own would read every game to learn the kinds."""

    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [(kind, kind) for kind in KINDS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(kind=self.value()) if self.value() else queryset


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [(status.value, str(status.label)) for status in Game.Status]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() in Game.UNFINISHED:
            # Only unfinished games have deadlines, and those have an index.
            due = Game.objects.filter(deadline__isnull=False, status=self.value())
            return queryset.filter(pk__in=due.values("pk"))
        return queryset.filter(status=self.value()) if self.value() else queryset


@admin.register(Deck)
class DeckAdmin(LookUpAdmin):
    list_display = ("id", "name", "owner", "created_at")
    fields = (*list_display, "recipe", "cards")
    search_fields = ["id__exact", "name", "owner__id__exact", "owner__username"]
    ordering = ["-created_at"]


class SeatInline(admin.TabularInline):
    model = Seat


@admin.register(Game)
class GameAdmin(LongListAdmin):
    list_display = ("id", "kind", "status", "creator", "created_at", "ended_at")
    fields = (*list_display, "rules_version", "deck_id", "options", "unranked_reason", "deadline", "move_log")
    list_filter = [StatusFilter, KindFilter]
    search_fields = ["id"]
    search_help_text = "A game's id or join code, or a player's id or whole username."
    ordering = ["-created_at"]
    inlines = [SeatInline]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        """Finds games by id, join code or player.

        It is a union of look-ups by index. Joined with OR, they would read every game.
        """
        if not (term := search_term.strip()):
            return queryset, False
        named = Game.objects.filter(Q(pk=term) | Q(join_code=clean_code(term)))
        players = Player.objects.filter(Q(pk=term) | Q(username_key=username_key(term)))
        seats = Seat.objects.filter(player__in=players).order_by()
        return queryset.filter(pk__in=named.values("pk").union(seats.values("game"))), False

    @admin.display
    def move_log(self, game: Game) -> str:
        url = reverse("admin:games_logentry_changelist", query={"game__id__exact": game.id})
        return format_html('<a href="{}">{} entries</a>', url, game.log_length)


@admin.register(LogEntry)
class LogEntryAdmin(LongListAdmin):
    list_display = ("index", "game", "at", "type", "by", "seat", "turn", "move")
    fields = (*list_display, "events")
    search_fields = ["game__id__exact"]
    ordering = ["game_id", "index"]


# The actions are added here because `accounts` cannot import the standings that they change.
admin.site.unregister(Player)


@admin.register(Player)
class BarringPlayerAdmin(Suspending, PlayerAdmin):
    """The list of players, with the actions that bar them from the leaderboards or suspend them."""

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
