"""Why the store cannot be used, in a player's words."""

import errno
import sqlite3

from cardtui.store.database import error_code
from cardtui.store.schema import Damaged, Newer
from cardtui.store.size_limit import OverLimit

LOCKED = "another program has locked the saved games"
SILENT = "the disk does not answer"
UNSAVED = "you chose to play without saving"


def cause_of(error: Exception) -> str:
    code, number = error_code(error), getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return LOCKED
    if isinstance(error, OverLimit):
        return str(error)
    if isinstance(error, Newer):
        return "the saved games are from a newer cardtui, and are left alone"
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if code == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    if isinstance(error, Damaged) or isinstance(error.__context__, Damaged):
        return "the saved games are damaged, and cannot be replaced"
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the data folder is read-only"
    if isinstance(error, sqlite3.Error):
        return "the file of saved games cannot be opened"
    return "the data folder cannot be written to"
