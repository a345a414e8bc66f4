"""The members, with their names and their SSH keys. A member's id is that of their first key."""

from __future__ import annotations

import unicodedata
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from cardtui.settings.names import name_from

NAMES_KEPT = 5
"""A member's latest names all stay theirs."""


class Key(NamedTuple):
    """What the club knows about one SSH key."""

    member: str
    is_enrolled: bool = False
    """Whether it came with an invitation, and so needs neither the keys file nor the password."""
    password: str = ""
    """The digest of the password that it last gave."""
    is_removed: bool = False


def key_with(id: str, sql: Connection) -> Key:
    found = sql.execute("SELECT member, is_enrolled, password FROM keys WHERE id = ?", (id,)).fetchone()
    key = Key(*found) if found else Key(id)
    removal = sql.execute("SELECT 1 FROM members WHERE id = ? AND is_removed", (key.member,)).fetchone()
    return key._replace(is_removed=bool(removal))


def add_key(id: str, sql: Connection) -> None:
    sql.execute("INSERT OR IGNORE INTO keys (id, member) VALUES (?, ?)", (id, id))


def further_keys(member: str, sql: Connection) -> int:
    """How many keys have been linked to the member's first."""
    return int(sql.execute("SELECT count(*) FROM keys WHERE member = ? AND id != member", (member,)).fetchone()[0])


def remember_password(id: str, digest: str, most_members: int, sql: Connection) -> None:
    if sql.execute("SELECT count(*) FROM keys WHERE id = member").fetchone()[0] < most_members:
        add_key(id, sql)
    sql.execute("UPDATE keys SET password = ? WHERE id = ?", (digest, id))


def name_of(member: str, sql: Connection) -> str:
    """It is "" for anybody who is not a member."""
    found = sql.execute("SELECT name FROM members WHERE id = ?", (member,)).fetchone()
    return found[0] if found else ""


def owner_of(name: str, sql: Connection) -> str:
    """The id of the member to whom the name belongs, or ""."""
    found = sql.execute("SELECT member FROM names WHERE folded = ?", (folded(name),)).fetchone()
    return found[0] if found else ""


def folded(name: str) -> str:
    """Names that differ only in case, or in the width of their letters, are the same name."""
    return unicodedata.normalize("NFKC", name).casefold()


def are_there_any(sql: Connection) -> bool:
    return bool(sql.execute("SELECT 1 FROM members").fetchone())


def has_room_for(member: str, most_members: int, sql: Connection) -> bool:
    return bool(name_of(member, sql)) or sql.execute("SELECT count(*) FROM members").fetchone()[0] < most_members


def name_for(member: str, wanted: str, sql: Connection) -> str:
    """The wanted name if it is nobody else's. Or else the member's present name, or the wanted one with a number."""
    numbered = (name_from(wanted, f" {number}") for number in count(2))
    for name in filter(None, (wanted, name_of(member, sql))):
        if owner_of(name, sql) in ("", member):
            return name
    return next(name for name in numbered if not owner_of(name, sql))


def take_name(member: str, wanted: str, sql: Connection) -> str:
    """Give the member the name that `name_for` chooses, and return it. This makes a newcomer a member."""
    name = name_for(member, wanted, sql)
    sql.execute(
        "INSERT INTO members (id, name) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = ?", (member, name, name)
    )
    sql.execute("REPLACE INTO names VALUES (?, ?)", (folded(name), member))
    latest = "SELECT rowid FROM names WHERE member = :id ORDER BY rowid DESC LIMIT :kept"
    sql.execute(f"DELETE FROM names WHERE member = :id AND rowid NOT IN ({latest})", {"id": member, "kept": NAMES_KEPT})
    return name


def remove(member: str, sql: Connection) -> None:
    """Shut all the member's keys out, and free their names. Their games are kept, in case they are invited back."""
    sql.execute("UPDATE members SET is_removed = 1 WHERE id = ?", (member,))
    sql.execute("UPDATE keys SET is_enrolled = 0, password = '' WHERE member = ?", (member,))
    sql.execute("DELETE FROM names WHERE member = ?", (member,))
    sql.execute("DELETE FROM codes WHERE member = ?", (member,))


def removed(sql: Connection) -> set[str]:
    return {id for (id,) in sql.execute("SELECT id FROM members WHERE is_removed")}
