"""Ends the secrets that a restore revives, and tells the operator what else it undoes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import OwnerCode, PasswordReset, Player, Token
from accounts.schools.models import HomeCode, Invitation, School
from games.models import Block

NAME = "COALESCE(NULLIF(p.username, ''), NULLIF(p.display_name, ''), p.alias)"
PLAYER = f"p.type || ' ' || p.id || ' (' || {NAME} || ')'"
AT_SCHOOL = " || ' at ' || s.name"
CLASS = f"'class ' || c.id || ' (' || c.name || ')'{AT_SCHOOL}"
FROM_CLASS = f"{PLAYER} || ' from ' || {CLASS}"
FROM_PARENT = f"{PLAYER} || ' from account ' || h.parent_id"
PLAYERS = "accounts_player p"
POSTS = f"{PLAYERS} JOIN schools_staff t ON t.player_id = p.id JOIN schools_school s ON s.id = t.school_id"
PUPILS = f"{PLAYERS} JOIN schools_pupil u ON u.player_id = p.id JOIN schools_school s ON s.id = u.school_id"
CLASSES = "schools_schoolclass c JOIN schools_school s ON s.id = c.school_id"
ITS_CLASS = "JOIN schools_schoolclass c ON c.id = e.schoolclass_id"
TEACHING = f"{POSTS} JOIN schools_schoolclass_teachers e ON e.staff_id = t.id {ITS_CLASS}"
ENROLLED = f"{PUPILS} JOIN schools_schoolclass_pupils e ON e.pupil_id = p.id {ITS_CLASS}"
HOMES = f"{PLAYERS} JOIN schools_homelink h ON h.pupil_id = p.id"
SHARES = f"{PLAYERS} JOIN games_sharelink l ON l.player_id = p.id"
# Each is a heading, how a row is shown, the columns that are compared, and where the rows are.
# The SQL is plain, since the replaced database may be of any release.
ERASURES = [
    ("Erased school", "s.id || ' (' || s.name || ')'", "s.id", "schools_school s"),
    ("Erased", PLAYER + AT_SCHOOL, "p.id", PUPILS),
    ("Erased", PLAYER, "p.id", f"{PLAYERS} WHERE p.erased_at IS NULL AND p.type <> 'pupil'"),
    ("Deleted", CLASS, "c.id", CLASSES),
]
REMOVALS = [
    ("Removed from the staff", PLAYER + AT_SCHOOL, "p.id, s.id", POSTS),
    ("No longer an admin", PLAYER + AT_SCHOOL, "p.id, s.id", f"{POSTS} WHERE t.role = 'admin'"),
    ("Teacher taken off a class", FROM_CLASS, "p.id, s.id, c.id", TEACHING),
    ("Pupil taken out of a class", FROM_CLASS, "p.id, c.id", ENROLLED),
    ("Parent unlinked", FROM_PARENT, "p.id, h.parent_id", HOMES),
    ("New class code", CLASS, "c.id, c.code", CLASSES),
    ("New card", PLAYER + AT_SCHOOL, "p.id, u.card_secret", PUPILS),
    ("New password or e-mail", PLAYER, "p.id, p.password, p.email", f"{PLAYERS} WHERE p.type = 'account'"),
    ("Provider unlinked", PLAYER, "p.id, i.subject", f"{PLAYERS} JOIN oidc_identity i ON i.player_id = p.id"),
    ("Replay link withdrawn", PLAYER, "p.id, l.code", SHARES),
    ("Suspended", PLAYER, "p.id", f"{PLAYERS} WHERE NOT p.suspended"),
    ("Kept to family", PLAYER, "p.id", f"{PLAYERS} WHERE p.type = 'child' AND p.plays_with <> 'family'"),
    ("Operator removed or changed", "username", "username, password, is_active", "auth_user"),
]


@transaction.atomic
def make_safe() -> None:
    """Ends whatever may have been revoked or used since the backup. A guest has only a token, so theirs stay.

    Retention waits too, since a school may have lengthened it, or taken a pupil back.
    """
    Token.objects.exclude(player__type=Player.Type.GUEST).delete()
    for model in (PasswordReset, OwnerCode, Invitation, HomeCode, Session):
        model.objects.all().delete()
    School.objects.update(grace_from=timezone.now())


def report(replaced: str | None) -> str:
    """Says what `make_safe` did, and what was removed between the backup and the replaced database."""
    lines = ["Everyone but guests is signed out. Schools' keys, codes and invitations no longer work."]
    unknown = "Whoever was erased or removed since the backup is back, and they cannot be listed"
    if not replaced:
        return f"{lines[0]}\n{unknown} without the database that it replaces."
    try:
        with closing(_connect(replaced)) as later:
            if not _follows_backup(later):
                lines.append(f"{unknown}: the replaced database is older, or another installation's.")
            elif undone := list(_undone(later)):
                lines += ["These changes since the backup are undone. Have them made again:", *undone]
            else:
                lines.append("No removal or erasure was undone.")
    except connection.Database.Error as error:  # type: ignore[attr-defined]
        lines.append(f"{unknown}: the replaced database cannot be read ({str(error).splitlines()[0]}).")
    return "\n".join(lines)


def _connect(replaced: str) -> Any:
    if connection.vendor == "sqlite":
        return sqlite3.connect(f"{Path(replaced).absolute().as_uri()}?mode=ro", uri=True)
    import psycopg  # Slow to import, and a server on SQLite never needs it.

    arguments: dict[str, Any] = connection.get_connection_params() | {"dbname": replaced}
    return psycopg.connect(**arguments, autocommit=True)


def _follows_backup(later: Any) -> bool:
    """Whether the replaced database knows the backup's newest player. Even an erased player leaves a row."""
    newest = Player.objects.order_by("created_at").last()
    return not newest or (newest.id,) in later.execute("SELECT id FROM accounts_player")


def _undone(later: Any) -> Iterator[str]:
    gone: set[str] = set()  # What else was lost with an erased school, player or class goes without saying.
    for heading, shown, columns, source in ERASURES + REMOVALS:
        try:
            kept = set(later.execute(f"SELECT {columns} FROM {source}"))
        except connection.Database.Error:  # type: ignore[attr-defined]
            yield f"  {heading}: cannot be read from the replaced database"
            continue
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {shown}, {columns} FROM {source} ORDER BY 1")
            lost = [row for row in cursor.fetchall() if row[1:] not in kept and gone.isdisjoint(row[1:])]
        yield from (f"  {heading}: {row[0]}" for row in lost)
        if (heading, shown, columns, source) in ERASURES:
            gone.update(row[1] for row in lost)
    with suppress(connection.Database.Error):  # type: ignore[attr-defined]  # Release 0.1.0 had no blocks.
        blocks = set(later.execute("SELECT player_id, blocked_id FROM games_block"))
        for player, blocked in sorted(blocks - set(Block.objects.values_list("player", "blocked"))):
            yield f"  Block: player {player} blocked player {blocked}"
