"""The admin site's queue of reports, its actions on players, and its read-only pages of games."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import LookUpAdmin, PlayerAdmin
from accounts.codes import clean_code
from accounts.models import Player, save_changes
from accounts.players import username_key
from games.engine.kinds import KINDS
from games.leaderboards import standings
from games.models import Deck, Game, LogEntry, Report, Seat
from games.play.access import unfinished_games
from games.safety import player_reports, who_may_play

MOST_LISTED = 1000
Action = Callable[[Player], None]


class LongListAdmin(LookUpAdmin):
    """A list that stops counting at `MOST_LISTED`, for tables too large to count on every page."""

    show_facets = admin.ShowFacets.NEVER

    def get_paginator(self, request: HttpRequest, queryset: QuerySet, *args: Any, **kwargs: Any) -> Paginator:
        paginator = super().get_paginator(request, queryset, *args, **kwargs)
        if request.GET.get("q", "").strip() or request.GET.get("game__id__exact"):
            return paginator  # A list of one game or one player is given in full.
        found = queryset.order_by().values("pk")[: MOST_LISTED + 1].count()
        paginator.count = min(found, MOST_LISTED)
        if found > MOST_LISTED:
            messages.info(request, f"Only the first {MOST_LISTED:,} are listed. Search to find others.")
        return paginator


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
            return queryset.filter(pk__in=unfinished_games().filter(status=self.value()).values("pk"))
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
    # Neither the state nor the seed is shown, so hidden cards stay hidden.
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
        """Searches by a union of look-ups by index. Joined with OR, they would read every game."""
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


class Suspending(LookUpAdmin):
    """The actions that suspend the players of the chosen rows, and let them play again."""

    def players_in(self, rows: QuerySet[Any]) -> QuerySet[Player]:
        return rows

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description="Suspend the player's family from play with others", permissions=["moderate"])
    def suspend(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        chosen = self.players_in(rows).filter(erased_at=None)
        if chosen.filter(type=Player.Type.PUPIL).exists():
            self.message_user(request, "Pupils were left out: their school answers for them.", "warning")
        self._apply(request, chosen.exclude(type=Player.Type.PUPIL), player_reports.suspend, "Suspended")

    @admin.action(description="Lift the player's suspension", permissions=["moderate"])
    def lift(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        players = filter(who_may_play.is_suspended, self.players_in(rows))
        self._apply(request, players, player_reports.lift_suspension, "Suspension lifted")

    def _apply(self, request: HttpRequest, chosen: Iterable[Player], act: Action, done: str) -> None:
        players = list(chosen)
        for player in players:
            act(player)
            # The operators' history outlives an erasure, so it gets the id and no name.
            self.log_change(request, Player(id=player.id, alias=player.id), done)
        self.message_user(request, f"{done}: {len(players)}.")


class OutcomeFilter(admin.SimpleListFilter):
    """Shows the open reports unless others are asked for."""

    title = parameter_name = "outcome"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [*((outcome.value, str(outcome.label)) for outcome in Report.Outcome), ("all", "All")]

    def value(self) -> str:
        return super().value() or Report.Outcome.OPEN.value

    def choices(self, changelist: Any) -> Iterator[Any]:
        """Lists the choices without Django's own "All", which would lead back to the open reports."""
        return iter(list(super().choices(changelist))[1:])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset if self.value() == "all" else queryset.filter(outcome=self.value())


@admin.register(Report)
class ReportAdmin(Suspending):
    list_display = ("created_at", "reason", "name_seen", "about", "reporters", "is_suspended", "outcome")
    fields = (*list_display, "reporter", "game", "closed_at")
    list_filter = [OutcomeFilter, "reason"]
    search_fields = ["id__exact", "name_seen", "player__id__exact", "reporter__id__exact"]
    ordering = ["created_at"]
    actions = ["suspend", "dismiss", "lift"]
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        alike = Report.objects.filter(player=OuterRef("player")).values("player")
        reporters = Subquery(alike.annotate(found=Count("reporter", distinct=True)).values("found"))
        rows: QuerySet[Report] = super().get_queryset(request)
        return rows.select_related("player").annotate(reporter_count=reporters)

    def players_in(self, rows: QuerySet[Report]) -> QuerySet[Player]:
        return Player.objects.filter(pk__in=rows.values("player"))

    @admin.action(description="Dismiss the report", permissions=["moderate"])
    def dismiss(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        self.message_user(request, f"Dismissed: {player_reports.close(rows, Report.Outcome.DISMISSED)}.")

    @admin.display(description="Player now")
    def about(self, report: Report) -> str:
        url = reverse("admin:accounts_player_change", args=[report.player_id])
        return format_html('<a href="{}">{}</a> ({})', url, report.player.name, report.player.type)

    @admin.display(description="People who reported them", ordering="reporter_count")
    def reporters(self, report: Any) -> int:
        return int(report.reporter_count)

    @admin.display(description="Suspended", boolean=True)
    def is_suspended(self, report: Report) -> bool:
        return who_may_play.is_suspended(report.player)


# The actions are added here because `accounts` cannot import the standings that they change.
admin.site.unregister(Player)


@admin.register(Player)
class BarringPlayerAdmin(Suspending, PlayerAdmin):
    """The list of players, with the actions that bar them from the leaderboards or suspend them."""

    actions = ["bar", "unbar", "suspend", "lift"]

    @admin.action(description="Bar from the leaderboards", permissions=["moderate"])
    def bar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._apply(request, players.filter(barred=False), _toggle_bar, "Barred from the leaderboards")

    @admin.action(description="Allow back on the leaderboards", permissions=["moderate"])
    def unbar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._apply(request, players.filter(barred=True), _toggle_bar, "Allowed back on the leaderboards")


@transaction.atomic
def _toggle_bar(player: Player) -> None:
    save_changes(player, barred=not player.barred)
    standings.player_changed(player)
