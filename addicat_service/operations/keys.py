"""Ties the database to its secret key. With another key, no pupil's roster id would match again."""

from django.conf import settings
from django.db import connection, transaction

from accounts.codes import digest
from accounts.schools.models import Pupil
from addicat_service import environment
from addicat_service.models import Installation


def check() -> None:
    """Refuses any key but the database's, whatever the version of its tables.

    A database that has yet to note its key takes the one that it is given. A key is made for it only if it
    holds nothing that was hashed with another.
    """
    tables = connection.introspection.table_names()
    known = Installation._meta.db_table in tables and _known()
    if not environment.has_key():
        if known or (Pupil._meta.db_table in tables and Pupil.objects.exclude(outside_key="").exists()):
            raise environment.wrong_key()
        environment.make_key()
    if known and known != _present():
        raise environment.wrong_key()
    if not known and Installation._meta.db_table in tables:
        note(_present())


def note(key_digest: str) -> None:
    Installation.objects.update_or_create(pk=1, defaults={"key_digest": key_digest})


@transaction.atomic
def accept_new() -> int:
    """Makes the present key the database's, and returns how many roster ids had to be forgotten.

    An import takes a pupil who has another id for another child, but matches one who has none by name.
    """
    if not environment.has_key():
        environment.make_key()
    note(_present())
    return Pupil.objects.exclude(outside_key="").update(outside_key="")


def _known() -> str | None:
    return Installation.objects.values_list("key_digest", flat=True).first()


def _present() -> str:
    return digest(str(settings.SECRET_KEY))
