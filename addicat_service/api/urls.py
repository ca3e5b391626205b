"""The routes under /api/v1."""

from importlib import import_module

# Django tries patterns in turn, so the busiest come first.
MODULES = [
    "games.moves",
    "games.events",
    "progress.practices",
    "games.inbox",
    "accounts.players",
    "accounts.oidc",
    "accounts.identities",
    "server",
    "accounts.password_resets",
    "accounts.me",
    "exports",
    "accounts.children",
    "games.blocks",
    "games.player_reports",
    "games.game_kinds",
    "games.decks",
    "games.games",
    "games.lobby",
    "games.invitations",
    "games.replays",
    "games.shared_replays",
    "games.leaderboards",
    "schools.schools",
    "schools.staff",
    "schools.keys",
    "schools.homes",
    "schools.classes",
    "schools.pupils",
    "schools.pupil_sign_in",
    "schools.rosters",
    "schools.assignments",
    "schools.lessons",
    "progress.answers",
    "progress.player_report",
    "progress.class_report",
]

# One flat list: each `include` that does not match costs Django an exception.
urlpatterns = [
    pattern for module in MODULES for pattern in import_module(f"addicat_service.api.{module}").urlpatterns
]
