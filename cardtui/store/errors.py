"""The reasons why the store cannot be used, and how each is put to a player."""

import errno
import sqlite3

LOCKED = "another program has locked the saved games"
SILENT = "the disk does not answer"
UNSAVED = "you chose to play without saving"


class Damaged(Exception):
    """The file is not a sound store."""


class Refused(Exception):
    """The store is from a later release, or would outgrow a server's limit. The message is written for a player."""


def error_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


def cause_of(error: Exception, other_file: str = "") -> str:
    """`other_file` names the database, if it is not that of the saved games."""
    code, number = error_code(error), getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return f"another program has locked {other_file}" if other_file else LOCKED
    if isinstance(error, Refused):
        return str(error)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if code == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    if isinstance(error, Damaged) or isinstance(error.__context__, Damaged):
        return "the saved games are damaged, and cannot be replaced"
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the data folder is read-only"
    if isinstance(error, sqlite3.Error):
        return f"{other_file or 'the file of saved games'} cannot be opened"
    return "the data folder cannot be written to"
