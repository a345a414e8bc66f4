"""A store that fills the menu and the statistics as far as they can be filled."""

from datetime import date, timedelta

from cardtui.engine import Record
from cardtui.games import find
from cardtui.play.daily import today
from cardtui.store.saves import Save
from cardtui.store.store import Store


def play_a_lot(folder, name="machiavelli"):
    """Finish games at every level, with long times and deal numbers, and leave one in progress."""
    game = find(name)
    rules = game.rules()
    record, levels = Record(rules, rules.deal(1), (), 999_999), game.levels or [""]
    with Store(folder, timeout=30) as store:
        for n in range(30):
            how = {"level": levels[n % len(levels)], "assisted": n % 7 == 0, "score": 40 * n, "seconds": 3700 + n}
            result = "won" if n % 3 else "lost"
            store.save(Save(f"game{n}", name, record, 0, moves=100 + n, result=result, over=True, **how))
        store.save(Save("present", name, record, 0, moves=112))
        store.earn(name, [each.key for each in game.achievements()[::3]])
        store.earn(f"daily {name}", [str(date.fromisoformat(today()) - timedelta(n)) for n in range(1, 13)])
        assert store.flush(30)
