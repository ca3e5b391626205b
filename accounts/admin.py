"""The admin site's read-only pages for players and schools. Pupils' pictures and cards are not shown."""

from django.contrib import admin
from django.http import HttpRequest

from accounts.models import Player
from accounts.schools.models import School, Staff


class LookUpAdmin(admin.ModelAdmin):
    """A page of the admin site on which rows can be found and read, but not changed.

    Only the service writes them, as it alone keeps them consistent.
    """

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(Player)
class PlayerAdmin(LookUpAdmin):
    list_display = ("id", "type", "alias", "display_name", "username", "created_at")
    fields = (*list_display, "email", "parent", "plays_with", "listed", "barred", "suspended")
    list_filter = ["type", "barred", "suspended"]
    search_fields = ["id__exact", "alias", "display_name", "username", "email"]
    ordering = ["-created_at"]


class StaffInline(admin.TabularInline):
    model = Staff


@admin.register(School)
class SchoolAdmin(LookUpAdmin):
    list_display = ("id", "name", "time_zone", "retention_days", "created_at")
    search_fields = ["id__exact", "name", "staff__player__username"]
    ordering = ["name"]
    inlines = [StaffInline]
