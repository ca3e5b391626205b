"""Reads and writes models with plain SQL: for the statements that every move runs, and for large imports.

The ORM builds a query afresh each time, which costs more than all the rest of a move. Use it everywhere else.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC
from typing import Any, Generic, TypeVar

import orjson
from django.core.exceptions import FieldDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models.base import ModelState

from accounts.codes import new_id

Row = TypeVar("Row", bound=models.Model)

# PostgreSQL expects ten values in a list, so while a table is small it plans to scan it, and it keeps that
# plan as the table grows. Behind a limit that it cannot read it expects one value, and takes the index.
FEW = "LIMIT (SELECT 2147483647)"
# All that an old SQLite takes.
MOST_PARAMETERS = 999
MOST_CURSORS = 100


def prepared_cursor() -> CursorWrapper:
    """Returns a cursor whose statements PostgreSQL plans once, until the connection's next rollback."""
    database = connections[DEFAULT_DB_ALIAS]
    if not _prepares(database):
        return database.cursor()
    import psycopg  # Slow to import, and a server on SQLite never needs it.

    # Django's own kind of cursor puts the values into the text, so no two statements are the same.
    with database.wrap_database_errors:
        cursor = psycopg.Cursor(database.connection)
    # Django reads times with Python code. psycopg's own reader is compiled, and the session is in UTC too.
    times = psycopg.adapters.types["timestamptz"].oid
    cursor.adapters.register_loader(times, psycopg.adapters.get_loader(times, psycopg.pq.Format.TEXT))  # type: ignore[arg-type]
    return CursorWrapper(cursor, database)


def _prepares(database: BaseDatabaseWrapper) -> bool:
    # Django's log of queries cannot show a prepared one.
    if database.vendor != "postgresql" or database.queries_logged:
        return False
    database.ensure_connection()
    return database.connection.prepare_threshold is not None  # Preparing is turned off behind a pooler.


def run(sql: str, params: Sequence[Any] = ()) -> list[Any]:
    """Runs a frequent statement with a small result, and returns its rows, if it has any."""
    database = connections[DEFAULT_DB_ALIAS]
    if not _prepares(database):
        with database.cursor() as cursor:
            cursor.execute(sql, params)
            return cursor.fetchall() if cursor.description else []
    # A cursor that is given the very same string again keeps its converters, which nearly halves its work.
    kept = vars(database.connection).setdefault("kept_cursors", {})
    if sql not in kept:
        if len(kept) >= MOST_CURSORS:
            kept.clear()
        kept[sql] = sql, prepared_cursor().cursor
    sql, cursor = kept[sql]
    CursorWrapper(cursor, database).execute(sql, params)
    return [] if cursor.rownumber is None else cursor.fetchall()


def among(values: Collection[str] | Collection[int]) -> tuple[str, Any]:
    """Returns the SQL that tests whether a column is one of `values`, and its one parameter.

    The text is the same for any number of values, so one plan serves. An empty list is one of texts.
    """
    if connection.vendor == "postgresql":
        kind = "bigint" if isinstance(next(iter(values), ""), int) else "text"
        return f"IN (SELECT unnest(%s::{kind}[]) {FEW})", list(values)
    return "IN (SELECT value FROM json_each(%s))", orjson.dumps(list(values)).decode()


class Columns(Generic[Row]):
    """Some of a model's columns, in the model's own order. The ORM fetches any other if it is asked for."""

    def __init__(self, model: type[Row], *, only: Collection[str] = (), but: Collection[str] = ()) -> None:
        known = {field.name: field for field in model._meta.concrete_fields}
        if unknown := {*only, *but} - known.keys():
            raise FieldDoesNotExist(f"{model.__name__} has no field named {min(unknown)!r}.")
        fields = [field for name, field in known.items() if name in (only or known) and name not in but]
        self._model = model
        self._attributes = [field.attname for field in fields]
        self._json = [index for index, field in enumerate(fields) if isinstance(field, models.JSONField)]
        self._times = [index for index, field in enumerate(fields) if isinstance(field, models.DateTimeField)]
        self._dates = [index for index, field in enumerate(fields) if type(field) is models.DateField]
        self.names = [f'"{field.column}"' for field in fields]
        self.table = model._meta.db_table
        self.selected = ", ".join(f"{self.table}.{name}" for name in self.names)

    def read(self, row: Sequence[Any]) -> Row:
        """Builds a model instance from a row that starts with these columns."""
        values = list(row[: len(self.names)])
        for index in self._json:
            if values[index] is not None:
                values[index] = orjson.loads(values[index])
        for index in self._times:
            # SQLite keeps no time zone.
            if values[index] is not None and values[index].tzinfo is None:
                values[index] = values[index].replace(tzinfo=UTC)
        # The constructor is skipped, as in unpickling: it would take ten times as long.
        instance = self._model.__new__(self._model)
        instance.__dict__.update(zip(self._attributes, values, strict=True))
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance

    def after(self, row: Sequence[Any]) -> Sequence[Any]:
        """The rest of a row that starts with these columns."""
        return row[len(self.names) :]

    def values(self, instance: Row) -> list[Any]:
        """Returns an instance's values for these columns, as the database takes them."""
        values = [getattr(instance, attribute) for attribute in self._attributes]
        for index in self._json:
            if values[index] is not None:
                values[index] = orjson.dumps(values[index]).decode()
        adapt = connection.ops.adapt_datetimefield_value
        for index in self._times:
            values[index] = adapt(values[index])
        for index in self._dates:
            values[index] = connection.ops.adapt_datefield_value(values[index])
        return values

    def insertion(self, instances: Sequence[Row]) -> tuple[str, list[Any]]:
        """Returns the statement that inserts some rows, and its parameters."""
        rows = ", ".join([f"({', '.join(['%s'] * len(self.names))})"] * len(instances))
        values = [value for instance in instances for value in self.values(instance)]
        return f"INSERT INTO {self.table} ({', '.join(self.names)}) VALUES {rows}", values

    def insert(self, instances: Sequence[Row], conflict: str = "") -> None:
        """Inserts any number of rows. `conflict` is the statement's ON CONFLICT clause."""
        at_once = MOST_PARAMETERS // len(self.names)
        for start in range(0, len(instances), at_once):
            sql, values = self.insertion(instances[start : start + at_once])
            run(f"{sql} {conflict}", values)


BATCH_CACHE_KIB = 64_000
USUAL_CACHE_KIB = 2000


class Batch(ExitStack):
    """A set of inserts and updates, of which nothing is stored until `write`. Use it in a `with` block.

    On SQLite the rows wait in temporary tables. Those take no lock, and no other connection sees them.
    """

    def __init__(self) -> None:
        super().__init__()
        self._statements: list[tuple[str, list[str]]] = []

    def insert(self, rows: Sequence[models.Model]) -> None:
        """Queues new rows of one model. A primary key that the database gives is not read back."""
        if rows:
            meta = rows[0]._meta
            names = [field.name for field in meta.concrete_fields if field is not meta.auto_field]
            columns, source, params = self._stage(rows, names)
            listed = ", ".join(columns)
            sql = f"INSERT INTO {meta.db_table} ({listed}) SELECT {listed} FROM {source} AS staged"
            self._statements.append((sql, params))

    def update(self, rows: Sequence[models.Model], fields: Collection[str]) -> None:
        """Queues a change to some fields of stored rows of one model."""
        if not rows:
            return
        meta = rows[0]._meta
        table, key = meta.db_table, f'"{meta.pk.column}"'
        columns, source, params = self._stage(rows, [meta.pk.name, *fields])
        columns.remove(key)
        same_row = f"FROM {source} AS staged WHERE staged.{key} = {table}.{key}"
        if connection.vendor == "postgresql":
            changes = ", ".join(f"{column} = staged.{column}" for column in columns)
            sql = f"UPDATE {table} SET {changes} {same_row}"
        else:
            # An old SQLite has no UPDATE FROM.
            _run(f"CREATE INDEX temp.{source}_key ON {source} ({key})")
            listed = ", ".join(columns)
            sql = (
                f"UPDATE {table} SET ({listed}) = (SELECT {listed} {same_row}) "
                f"WHERE {key} IN (SELECT {key} FROM {source})"
            )
        self._statements.append((sql, params))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Opens the transaction in which to `write`.

        It is kept short on SQLite, where it holds up every other writer. SQLite checks no foreign key in it,
        so the caller must first see that the rows referred to remain.
        """
        if connection.vendor == "sqlite":
            # With room for all its pages, it writes each only once.
            _run(f"PRAGMA cache_size = -{BATCH_CACHE_KIB}")
            self.callback(_run, f"PRAGMA cache_size = -{USUAL_CACHE_KIB}")
            if not connection.in_atomic_block:
                # Starting on an empty log, its commit seldom has to checkpoint as well.
                _run("PRAGMA wal_checkpoint")
        with connection.constraint_checks_disabled(), transaction.atomic():
            yield

    def write(self) -> None:
        """Runs the inserts and updates in the order given. Call it within `transaction`."""
        for sql, params in self._statements:
            _run(sql, params)

    def _stage(
        self, rows: Sequence[models.Model], names: Collection[str]
    ) -> tuple[list[str], str, list[str]]:
        """Makes the rows readable by SQL, and returns their columns, a source and its parameters."""
        columns = Columns(type(rows[0]), only=names)
        values = orjson.dumps([columns.values(row) for row in rows]).decode()
        if connection.vendor == "postgresql":
            fields = [field for field in rows[0]._meta.concrete_fields if field.name in names]
            cells = ", ".join(
                f'(value ->> {index})::{field.db_type(connection)} AS "{field.column}"'
                for index, field in enumerate(fields)
            )
            return columns.names, f"(SELECT {cells} FROM jsonb_array_elements(%s::jsonb))", [values]
        cells = ", ".join(
            f"json_extract(value, '$[{index}]') AS {name}" for index, name in enumerate(columns.names)
        )
        table = f"staged_{new_id()}"
        # The first column leads an index, which is filled fastest in its own order.
        _run(f"CREATE TEMP TABLE {table} AS SELECT {cells} FROM json_each(%s) ORDER BY 1", [values])
        self.callback(_run, f"DROP TABLE IF EXISTS temp.{table}")
        return columns.names, table, []


def _run(sql: str, params: Sequence[Any] = ()) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
