"""The operator's queue of reports, and suspending players from it or from the list of players."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import LookUpAdmin
from accounts.models import Player
from games.models import Report
from games.safety import player_reports, who_may_play


class Suspending(LookUpAdmin):
    """The actions that suspend the players of the chosen rows, and let them play again."""

    def players_in(self, rows: QuerySet[Any]) -> QuerySet[Player]:
        return rows

    def has_suspend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description="Suspend the player's family from play with others", permissions=["suspend"])
    def suspend(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        chosen = self.players_in(rows).filter(erased_at=None)
        if chosen.filter(type=Player.Type.PUPIL).exists():
            self.message_user(request, "Pupils were left out: their school answers for them.", "warning")
        players = list(chosen.exclude(type=Player.Type.PUPIL))
        for player in players:
            player_reports.suspend(player)
        self._note(request, players, "Suspended")

    @admin.action(description="Lift the player's suspension", permissions=["suspend"])
    def lift(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        players = list(filter(who_may_play.is_suspended, self.players_in(rows)))
        for player in players:
            player_reports.lift_suspension(player)
        self._note(request, players, "Suspension lifted")

    def _note(self, request: HttpRequest, players: list[Player], done: str) -> None:
        # The operators' history outlives an erasure, so it gets the id and no name.
        nameless: Any = [Player(id=player.id, alias=player.id) for player in players]
        LogEntry.objects.log_actions(str(request.user.pk), nameless, CHANGE, done)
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

    @admin.action(description="Dismiss the report", permissions=["suspend"])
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
