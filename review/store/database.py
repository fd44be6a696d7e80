"""A SQLite file of ours: opening it without harming it, transactions, and its faults in words."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import ClassVar, Self

from sqlalchemy import Connection, NullPool, create_engine, exc

from review import migrations
from review.places import NoQueue
from review.workflow import Refused
from runtime.errors import InputError, quoted
from runtime.formats.files import reason_for
from runtime.i18n import mark, tr

LOCK_PATIENCE = 5.0
"""Seconds that a command waits for another to finish writing."""

# Looking for damage reads every page, which past this size would hold up each command.
_LARGEST_SCANNED = 32 * 1024 * 1024

_LOCKED = mark("is locked by another program; close that and try again")
_DAMAGED = mark("is damaged, and was left as it is; restore it from a backup")
_FAULTS = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: mark("is damaged or is not a database, and was left as it is"),
    sqlite3.SQLITE_READONLY: mark("cannot be written: it or its folder is read-only"),
    sqlite3.SQLITE_FULL: mark("cannot be written: the disk is full"),
    sqlite3.SQLITE_CANTOPEN: mark("cannot be opened; check its permissions and its folder's"),
}


class Damaged(Exception):
    """Raised within a transaction, by whatever finds that the stored data makes no sense."""


class Database:
    """Holds no connection between transactions, so any thread may use it and none must close it.

    It is a queue's, unless a subclass gives another history.
    """

    history: ClassVar[migrations.History] = migrations.QUEUE
    if_foreign: ClassVar[str] = mark("is not a Roomwright review queue, and was left as it is")

    def __init__(self, path: Path) -> None:
        self._path = path
        self._uri = path.absolute().as_uri()
        self._scanned = False
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @classmethod
    def open(cls, path: Path) -> Self:
        database = cls(path)
        if database._is_vacant():
            raise database._vacancy()
        database._refuse_foreign()
        with database._transaction("BEGIN") as connection:
            version = database._version(connection)
        if version != cls.history.versions[-1]:
            database._migrate()
        return database

    def back_up(self, to: Path) -> None:
        """The copy has its name only once it is whole, and known to be sound."""
        if os.path.lexists(to):
            raise InputError(tr("already exists, and a backup replaces nothing"), str(to))
        draft = to.with_name(f".{secrets.token_hex(6)}.saving")
        try:
            draft.touch()
            shutil.copymode(self._path, draft)
            with self.reading() as connection, closing(sqlite3.connect(draft)) as copy:
                _scan(connection)
                source = connection.connection.driver_connection
                assert isinstance(source, sqlite3.Connection)
                source.backup(copy)
            draft.replace(to)
        except (OSError, sqlite3.Error) as error:
            reason = reason_for(error) if isinstance(error, OSError) else str(error)
            raise InputError(tr("cannot be written: {reason}", reason=reason), str(to)) from error
        finally:
            with suppress(OSError):
                draft.unlink()

    def _migrate(self) -> None:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            version = self._version(connection)
            if version != self.history.versions[-1]:  # Another program may have been first.
                name = f"{self._path.name}.format-{version}"
                copies = (self._path.with_name(f"{name}.{n}.backup") for n in count(1))
                self.back_up(next(each for each in copies if not os.path.lexists(each)))
                self.history.upgrade(connection)

    @contextmanager
    def creating(self) -> Iterator[Connection]:
        """One transaction that makes the tables, for the caller to put the first rows in."""
        if not self._is_vacant():
            self._refuse_foreign()
        else:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.touch()
            except OSError as error:
                cause = tr("cannot be written: {reason}", reason=reason_for(error))
                raise self._error(cause) from error
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if _has_tables(connection):
                self._version(connection)
                raise Refused(tr("There is already a queue at {place}.", place=self._path))
            self.history.upgrade(connection)
            yield connection

    def reading(self) -> AbstractContextManager[Connection]:
        return self._current("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that what it reads stays true until it commits."""
        with self._current("BEGIN IMMEDIATE") as connection:
            if not self._scanned and self._path.stat().st_size <= _LARGEST_SCANNED:
                _scan(connection)
                self._scanned = True
            yield connection

    @contextmanager
    def _current(self, begin: str) -> Iterator[Connection]:
        with self._transaction(begin) as connection:
            self._version(connection)  # A newer release may have migrated it since it was opened.
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except (Damaged, exc.NoResultFound) as error:
            raise self._error(tr(_DAMAGED)) from error
        except exc.DBAPIError as error:
            fault = _FAULTS.get(getattr(error.orig, "sqlite_errorcode", 0) & 0xFF)
            cause = tr(fault) if fault else tr("cannot be used: {reason}", reason=error.orig)
            raise self._error(cause) from error

    def _connect(self) -> sqlite3.Connection:
        # `mode=rw` never creates the file. With no isolation level, BEGIN is ours to send.
        connection = sqlite3.connect(
            f"{self._uri}?mode=rw", LOCK_PATIENCE, uri=True, isolation_level=None
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # What is removed leaves the file too.
        return connection

    def _is_vacant(self) -> bool:
        try:
            size = self._path.stat().st_size
        except FileNotFoundError:
            return True
        except OSError as error:
            raise self._error(tr("cannot be read: {reason}", reason=reason_for(error))) from error
        if not self._path.is_file():
            raise self._error(tr("is not a file"))
        if size == 1:  # SQLite would take it for empty, and write over it.
            raise self._error(tr(self.if_foreign))
        return size == 0

    def _refuse_foreign(self) -> None:
        """Looks without locking, since an ordinary read may fold in another program's journal."""
        try:
            with closing(sqlite3.connect(f"{self._uri}?mode=ro&immutable=1", uri=True)) as peek:
                (owner,) = peek.execute("PRAGMA application_id").fetchone()
        except sqlite3.Error:
            return  # Perhaps caught in mid-write. Opening it properly will tell.
        if owner != self.history.application_id:
            raise self._error(tr(self.if_foreign))

    def _version(self, connection: Connection) -> str:
        if not _has_tables(connection):
            raise self._vacancy()
        query = f"SELECT version_num FROM {migrations.VERSION_TABLE}"
        version = str(connection.exec_driver_sql(query).scalar_one())
        if version not in self.history.versions:
            cause = tr(
                "was written by a newer Roomwright (format {version}), and was left as it is; "
                "update to open it",
                version=quoted(version),
            )
            raise self._error(cause)
        return version

    def _vacancy(self) -> NoQueue:
        cause = tr("there is no review queue here; 'roomwright review init' makes one")
        return NoQueue(cause, str(self._path))

    def _error(self, cause: str) -> InputError:
        return InputError(cause, str(self._path))


def _has_tables(connection: Connection) -> bool:
    return connection.exec_driver_sql("SELECT 1 FROM sqlite_master LIMIT 1").first() is not None


def _scan(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise Damaged
