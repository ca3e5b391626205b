"""The routes under /api/v1."""

from importlib import import_module

from django.urls import path

from addicat_service.api.core.operations import VIEWS

# Each module, with its views' tag in the reference. Django tries patterns in turn, so the busiest come first.
MODULES = {
    "games.moves": "Play",
    "games.events": "Play",
    "progress.practices": "Practice",
    "games.inbox": "Inbox",
    "accounts.players": "Players",
    "accounts.oidc": "Players",
    "accounts.identities": "Players",
    "server": "Players",
    "accounts.password_resets": "Players",
    "accounts.me": "Players",
    "exports": "Players",
    "accounts.children": "Children",
    "games.blocks": "Safety",
    "games.player_reports": "Safety",
    "games.game_kinds": "Games",
    "games.decks": "Decks",
    "games.games": "Games",
    "games.lobby": "Games",
    "games.invitations": "Inbox",
    "games.replays": "Replays",
    "games.shared_replays": "Replays",
    "games.leaderboards": "Leaderboards",
    "schools.schools": "Schools",
    "schools.staff": "Schools",
    "schools.keys": "Schools",
    "schools.homes": "Home",
    "schools.classes": "Classes",
    "schools.pupils": "Pupils",
    "schools.pupil_sign_in": "Pupil sign-in",
    "schools.rosters": "Schools",
    "schools.assignments": "Assignments",
    "schools.lessons": "Lessons",
    "progress.answers": "Progress",
    "progress.player_report": "Progress",
    "progress.class_report": "Progress",
}

# One flat list: each `include` that does not match costs Django an exception.
urlpatterns = [
    path(url, view.as_view(tag=view.tag or tag))
    for module, tag in MODULES.items()
    for url, view in VIEWS[import_module(f"addicat_service.api.{module}").__name__].items()
]
