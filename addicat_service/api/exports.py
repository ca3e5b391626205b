"""Downloads of everything that is stored about a player or a school."""

from collections.abc import Iterator

from django.db.models import Q
from django.http import StreamingHttpResponse
from django.views.decorators.gzip import gzip_page
from rest_framework.request import Request

from accounts import families
from accounts.models import Player
from accounts.schools import audit, keys, pupils
from accounts.schools.access import access_pupil, access_school
from accounts.schools.models import HomeCode, HomeLink, RosterPlace, School
from addicat_service.api.accounts.identities import IdentityShape
from addicat_service.api.accounts.me import ProfileShape
from addicat_service.api.core import json
from addicat_service.api.core.lanes import BULK, HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import (
    Json,
    Shape,
    day,
    flag,
    many,
    moment,
    number,
    one,
    present,
    text,
    whole,
)
from addicat_service.api.games.blocks import BlockShape
from addicat_service.api.games.decks import DeckShape
from addicat_service.api.games.leaderboards import PlayerStatsShape
from addicat_service.api.games.player_reports import ReportShape
from addicat_service.api.games.shapes import GameShape, MoveShape
from addicat_service.api.games.shared_replays import SchoolLinkShape
from addicat_service.api.games.view import show_game
from addicat_service.api.progress.answers import AnswerRecordShape, OtherAnswerRecordShape
from addicat_service.api.progress.player_report import AwardShape
from addicat_service.api.progress.practices import PracticeShape, show_practice
from addicat_service.api.schools.assignments import (
    AssignmentShape,
    MyAssignmentShape,
    assignment_records,
    show_to_staff,
)
from addicat_service.api.schools.classes import SchoolClassShape, with_details
from addicat_service.api.schools.homes import HomeLinkShape
from addicat_service.api.schools.keys import KeyShape
from addicat_service.api.schools.pupils import PupilRoute, PupilShape
from addicat_service.api.schools.schools import ADMINS_ONLY, AuditEntryShape, SchoolShape
from addicat_service.api.schools.staff import InvitationShape, StaffMemberShape
from games.models import Game, LogEntry
from games.play import access
from games.progress import answers, awards
from games.progress.models import Practice
from games.replays import frames
from games.safety import blocks, typed_names


class TokenRecordShape(Shape):
    """A token that was issued. The token itself is not stored."""

    created_at = moment("When it was issued.")
    expires_at = moment("When it stops working, if it ever does.", required=False)
    tablet_id = text("What a pupil's app sent as they signed in.", required=False)
    device_name = text("The name that was given at sign-in.", required=False)
    last_used_at = moment("When it was last used, if that was after its first hour.", required=False)
    link_id = text("For a home token: the parent's link that it came from.", required=False)


class HomeCodeRecordShape(Shape):
    """A home code that was made. The code itself is not stored."""

    pupil_id = text("Whom it is for.")
    uses = whole("How many accounts it has linked.")
    expires_at = moment("When it stops working.")


class MoveRecordShape(MoveShape):
    """A move that the player made."""

    at = moment("When it was made.")


class GameRecordShape(Shape):
    """A game in which the player has a seat."""

    game = one(GameShape, "The game as the player sees it.")
    moves = many(MoveRecordShape, "The moves made with the player's token.")
    seed = text("Once the game is over: its seed, as in its replay.", required=False)
    name = text("The name that the player had on sitting down, by which friends know them.", required=False)
    share_code = text("The player's link to its replay.", required=False)


class TryRecordShape(Shape):
    """A try in a practice that does not count for progress: a second try, or copying a sum card."""

    number = whole("The question's number.")
    card = text("Its card's label.")
    total = whole("What the player answered. A pass has none.", required=False)
    elapsed_ms = whole("How long the copying took, if it was timed.", required=False)


class PracticeRecordShape(PracticeShape):
    """A practice, with all its tries."""

    other_tries = many(TryRecordShape, "The tries that are not among its `answers`.")


class DayRecordShape(Shape):
    """What the player answered on one date."""

    date = day("The date.")
    zone = text("The time zone that the player had then.")
    began_at = moment("When its first answer was given.")
    answers = whole("Answers given.")
    correct = whole("How many of them were right.")
    seconds = number("Time spent in practices, with long pauses left out.")


class DeclineRecordShape(Shape):
    """An invitation that the player declined within the last day."""

    game_id = text("The game.")
    inviter_id = text("Who had asked.")
    expires_at = moment("Until when they may not ask again.")


class PlaceRecordShape(Shape):
    """A place in a class that a synced roster gives to a pupil or a teacher."""

    class_id = text("The class.", source="school_class_id")
    begins = day("Its first day, if the roster gave one.", required=False)
    ends = day("The first day without it, if the roster gave one.", required=False)


class PlayerExportShape(Shape):
    """Everything stored about a player, but for hashes of secrets."""

    profile = one(ProfileShape, "The player.")
    last_seen_at = moment("A guest's last visit, to within an hour.", required=False)
    barred = flag("Whether an operator keeps the player off the leaderboards.")
    parent_id = text("A child's parent.", required=False)
    adopted_at = moment("When a guest became this child.", required=False)
    children = many(ProfileShape, "An account's children, each of whom has an export of their own.")
    pupil = one(PupilShape, "What a pupil's school holds.", required=False)
    in_roster = flag("Once a sync has matched a pupil: whether the roster still has them.", required=False)
    roster_places = many(PlaceRecordShape, "The places that syncs have given to the player.")
    assignments = many(MyAssignmentShape, "A pupil's assignments.")
    home_links = many(HomeLinkShape, "A pupil's links to parents, or an account's to pupils.")
    home_codes = many(HomeCodeRecordShape, "The home codes for a pupil.")
    tokens = many(TokenRecordShape, "The player's tokens.")
    identities = many(IdentityShape, "An account's links to sign-in providers.")
    decks = many(DeckShape, "The player's own decks.")
    stats = one(PlayerStatsShape, "Totals and standings.")
    answers = many(AnswerRecordShape, "Every total that the player gave in a game as evidence of progress.")
    other_answers = many(OtherAnswerRecordShape, "The rest of that evidence: passes, practice and offline.")
    practices = many(PracticeRecordShape, "Every practice, oldest first.")
    days = many(DayRecordShape, "Every day with answers, oldest first.")
    awards = many(AwardShape, "Every award, oldest first.")
    declines = many(DeclineRecordShape, "The invitations that the player has lately declined.")
    blocks = many(BlockShape, "Those whom the player has blocked.")
    reports = many(ReportShape, "The reports that the player has sent.")
    games = many(GameRecordShape, "Every game, oldest first.")


class SchoolExportShape(Shape):
    """Everything stored about a school."""

    school = one(SchoolShape, "Its settings.")
    staff = many(StaffMemberShape, "Its staff.")
    invitations = many(InvitationShape, "Its unused invitations.")
    keys = many(KeyShape, "Its keys.")
    classes = many(SchoolClassShape, "Its classes, archived ones too.")
    assignments = many(AssignmentShape, "Their assignments.")
    pupils = many(PlayerExportShape, "Each pupil's own export.")
    share_links = many(SchoolLinkShape, "The links to its games' replays.")
    audit_log = many(AuditEntryShape, "Its audit log, oldest first.")


def _show_export(player: Player) -> Json:
    """Shows everything stored about a player. The long lists are iterators, for `json.pieces`."""
    games = access.with_seats(access.history_of(player).reverse())
    places = RosterPlace.objects.filter(Q(pupil=player.id) | Q(staff__in=player.posts.all()))
    links = HomeLink.objects.filter(Q(pupil=player.id) | Q(parent=player))
    share_codes = dict(player.share_links.values_list("game_id", "code"))
    return present(
        profile=ProfileShape.of(player),
        last_seen_at=player.last_seen_at if player.type == Player.Type.GUEST else None,
        barred=player.barred,
        parent_id=player.parent_id,
        adopted_at=player.adopted_at,
        children=[ProfileShape.of(child) for child in player.children.order_by("created_at")],
        pupil=PupilShape.of(player.pupil) if player.type == Player.Type.PUPIL else None,
        in_roster=player.pupil.in_roster if player.type == Player.Type.PUPIL else None,
        roster_places=map(PlaceRecordShape.of, places.order_by("pk")),
        assignments=assignment_records(player),
        home_links=map(HomeLinkShape.of, links.order_by("created_at")),
        home_codes=map(
            HomeCodeRecordShape.of, HomeCode.objects.filter(pupil=player.id).order_by("expires_at")
        ),
        tokens=map(TokenRecordShape.of, player.tokens.order_by("created_at")),
        identities=map(IdentityShape.of, player.identities.order_by("pk")),
        decks=[DeckShape.of(deck) for deck in player.decks.order_by("created_at")],
        stats=PlayerStatsShape.of(player),
        answers=answers.of_player(player),
        other_answers=answers.others_of_player(player),
        practices=map(
            _show_practice, player.practices.filter(expires_at=None).order_by("created_at").iterator()
        ),
        days=map(DayRecordShape.of, player.days.order_by("date")),
        awards=map(AwardShape.of, awards.of_player(player)),
        declines=map(DeclineRecordShape.of, player.declines.order_by("pk")),
        blocks=[BlockShape.of(block, viewer=player) for block in blocks.blocks_of(player).order_by("pk")],
        reports=map(ReportShape.of, player.reports_made.order_by("created_at")),
        games=(
            _show_record(game, player, share_codes.get(game.id)) for game in games.iterator(chunk_size=100)
        ),
    )


def _download(content: Json, name: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="addicat-{name}.json"'}
    return StreamingHttpResponse(json.pieces(content), content_type="application/json", headers=headers)


def export_of(request: Request, player: Player) -> StreamingHttpResponse:
    """Sends a player's export, compressed unless it holds pictures, a share code or a join code."""
    download = _download(_show_export(player), player.id)
    waiting = access.unfinished_games_of(player).filter(status=Game.Status.WAITING, join_code__isnull=False)
    if player.type == Player.Type.PUPIL or player.share_links.exists() or waiting.exists():
        return download
    return gzip_page(lambda _: download)(request)


def _show_practice(practice: Practice) -> Json:
    tries = []
    for place, asked in enumerate(practice.questions, 1):
        copied = "+" not in asked["card"]
        for total in asked["tries"][0 if copied else 1 :]:
            elapsed_ms = asked["elapsed_ms"] if copied else None
            tries.append(present(number=place, card=asked["card"], total=total, elapsed_ms=elapsed_ms))
    return show_practice(practice) | {"other_tries": tries}


def _show_record(game: Game, player: Player, share_code: str | None) -> Json:
    return present(
        game=show_game(game, player),
        moves=_show_moves(game, player),
        seed=typed_names.seed_seen_by(game, player) if game.is_over else None,
        name=own.name or None if (own := game.own_seat(player)) else None,
        share_code=share_code,
    )


def _show_moves(game: Game, player: Player) -> Iterator[Json]:
    held = [seat.number for seat in game.seats_of(player)]
    own = game.log.filter(type=LogEntry.Type.MOVE, by=LogEntry.By.PLAYER, seat__in=held).order_by("index")
    for move, seat, turn, at in own.values_list("move", "seat", "turn", "at"):
        yield {**(move or {}), "seat": seat, "turn": turn, "at": at}


def _pupils_exports(school: School) -> Iterator[Json]:
    """Yields each pupil's export, read only then, so none stays in memory and an erased one is skipped."""
    for pupil_id in school.pupils.order_by(*pupils.IN_ORDER).values_list("pk", flat=True):
        for pupil in school.pupils.filter(pk=pupil_id).select_related("player"):
            yield _show_export(pupil.player)


def _assignments_of(school: School) -> Iterator[Json]:
    """Yields every assignment. A class's games are counted once for all of its own."""
    for school_class in school.classes.exclude(assignments=None).order_by("name_key"):
        yield from show_to_staff(school_class, list(school_class.assignments.order_by("created_at")))


class Export(Route, url="me/export"):
    @operation("exportMe", "Export my data", reply=PlayerExportShape, lane=HEAVY)
    def get(self) -> StreamingHttpResponse:
        """Returns everything stored about the caller, as one JSON file."""
        return export_of(self.request, self.player)


class ChildExport(Route, url="me/children/<id:child_id>/export", tag="Children"):
    @operation("exportChild", "Export a child's data", reply=PlayerExportShape, lane=HEAVY)
    def get(self, child_id: str) -> StreamingHttpResponse:
        """Returns everything stored about the child, as one JSON file."""
        return export_of(self.request, families.access_child(self.player, child_id))


class PupilExport(PupilRoute, url="pupils/<id:pupil_id>/export", tag="Pupils"):
    @operation("exportPupil", "Export a pupil's data", reply=PlayerExportShape, lane=HEAVY)
    def get(self, pupil_id: str) -> StreamingHttpResponse:
        """Returns everything stored about the pupil, as one JSON file. It goes in the audit log."""
        pupil = access_pupil(self.player, pupil_id)
        audit.record(pupil.school_id, self.player, "pupil_exported", pupil.pk)
        return export_of(self.request, pupil.player)


class SchoolExport(Route, url="schools/<id:school_id>/export", tag="Schools"):
    @operation(
        "exportSchool",
        "Export a school's data",
        reply=SchoolExportShape,
        refusals=[*ADMINS_ONLY, "confirmation_required"],
        lane=BULK,
    )
    def get(self, school_id: str) -> StreamingHttpResponse:
        """Returns all that is stored about the school and its pupils, as one JSON file.

        It goes in the audit log.
        """
        admin = access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        school, site = admin.school, self.request.build_absolute_uri("/")
        audit.record(school.id, self.player, "school_exported", school.id)
        content = {
            "school": SchoolShape.of(admin),
            "staff": map(StaffMemberShape.of, school.staff.select_related("player").order_by("created_at")),
            "invitations": map(InvitationShape.of, school.invitations.order_by("created_at")),
            "keys": map(KeyShape.of, keys.of_school(school).order_by("created_at")),
            "classes": map(SchoolClassShape.of, with_details(school.classes.order_by("name_key"))),
            "pupils": _pupils_exports(school),
            "assignments": _assignments_of(school),
            "share_links": (
                SchoolLinkShape.of(link, site=site) for link in frames.links_of(school).iterator()
            ),
            "audit_log": map(AuditEntryShape.of, audit.entries(school).order_by("created_at").iterator()),
        }
        return _download(content, school.id)
