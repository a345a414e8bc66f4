"""Codes that work once: the host's invitation, which enrols a key, and a member's code, which links a further key."""

from __future__ import annotations

import hashlib
import time
from sqlite3 import Connection

from cardtui.engine import Unreadable
from cardtui.server.club import members

LENGTH = 12
MOST_INVITATIONS, MOST_KEYS = 100, 5
LINK_MINUTES = 10
_INVITATION = ""
"""An invitation is stored as a code that belongs to no member."""


def add_invitation(code: str, seconds: float, sql: Connection) -> None:
    """Raises `Unreadable` if there are too many."""
    _add(code, _INVITATION, seconds, sql)
    if sql.execute("SELECT count(*) FROM codes WHERE member = ?", (_INVITATION,)).fetchone()[0] > MOST_INVITATIONS:
        raise Unreadable(f"{MOST_INVITATIONS} invitations have yet to be used or to expire, and that is the limit")


def is_invitation(code: str, sql: Connection) -> bool:
    return _member_with(code, sql) == _INVITATION


def enrol(code: str, key: str, sql: Connection) -> None:
    """Use the invitation up for this key, if it still holds. It also lets a member back in who was removed."""
    if is_invitation(code, sql):
        sql.execute("DELETE FROM codes WHERE digest = ?", (_digest(code),))
        members.add_key(key, sql)
        sql.execute("UPDATE keys SET is_enrolled = 1 WHERE id = ?", (key,))
        sql.execute("UPDATE members SET is_removed = 0 WHERE id = ?", (members.key_with(key, sql).member,))


def add_link_code(code: str, member: str, sql: Connection) -> None:
    """A member has one such code at a time."""
    sql.execute("DELETE FROM codes WHERE member = ?", (member,))
    _add(code, member, 60 * LINK_MINUTES, sql)


def member_to_link(code: str, key: str, sql: Connection) -> str:
    """The member to whom this code would link the key. Raises `Unreadable` if it cannot."""
    if not (member := _member_with(code, sql)):
        raise Unreadable(f"that code is wrong, used, or over {LINK_MINUTES} minutes old: ask for a new one")
    own = members.key_with(key, sql).member
    if own == member:
        raise Unreadable("this key is yours already: give the code on the other computer")
    if members.further_keys(own, sql):
        raise Unreadable("this key is linked to others already: ask for a code here, and give it on the new computer")
    if members.further_keys(member, sql) + 1 >= MOST_KEYS:
        raise Unreadable(f"you have {MOST_KEYS} keys, and that is the limit")
    return member


def link(code: str, key: str, sql: Connection) -> str:
    """Give the key, and all that was played with it, to the code's member, whose name is returned."""
    ids = {"key": key, "member": member_to_link(code, key, sql)}
    sql.execute("DELETE FROM codes WHERE member IN (:key, :member)", ids)
    members.add_key(key, sql)
    sql.execute("UPDATE keys SET member = :member WHERE id = :key", ids)
    _uncount_games_against(ids, sql)
    sql.execute("UPDATE seats SET member = :member WHERE member = :key", ids)
    sql.execute("UPDATE OR IGNORE daily SET member = :member WHERE member = :key", ids)
    # Two ratings cannot be added, so the member's own stands.
    sql.execute(
        """INSERT INTO standings SELECT game, period, :member, played, won, rated, mu, sigma FROM standings
        WHERE member = :key
        ON CONFLICT (game, period, member) DO UPDATE SET played = played + excluded.played, won = won + excluded.won""",
        ids,
    )
    for table, column in (("standings", "member"), ("daily", "member"), ("names", "member"), ("members", "id")):
        sql.execute(f"DELETE FROM {table} WHERE {column} = :key", ids)
    return members.name_of(ids["member"], sql)


def _uncount_games_against(ids: dict[str, str], sql: Connection) -> None:
    """A game in which both keys had a seat counts once, as the member played it."""
    both = "member = :key AND number IN (SELECT number FROM seats WHERE member = :member)"
    uncount = """UPDATE standings SET played = played - 1, won = won - ?
        WHERE game = ? AND period IN ('', ?) AND member = ?"""
    seats = sql.execute(f"SELECT won, game, month, member FROM seats WHERE {both}", ids).fetchall()
    sql.executemany(uncount, seats)
    sql.execute(f"UPDATE seats SET member = '' WHERE {both}", ids)


def _add(code: str, member: str, seconds: float, sql: Connection) -> None:
    sql.execute("DELETE FROM codes WHERE expires <= ?", (time.time(),))
    sql.execute("INSERT INTO codes VALUES (?, ?, ?)", (_digest(code), member, time.time() + seconds))


def _member_with(code: str, sql: Connection) -> str | None:
    query = "SELECT member FROM codes WHERE digest = ? AND expires > ?"
    found = sql.execute(query, (_digest(code), time.time())).fetchone()
    return found[0] if found else None


def _digest(code: str) -> str:
    """Only a digest is stored, so that a copy of the file lets nobody in."""
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
