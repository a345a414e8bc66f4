"""Choosing a chain without knowing the order of the stock."""

from cardtui.games.golf.table import Chain, Table


def best_chain(table: Table, stock: list[int]) -> Chain:
    best: Chain = []
    ways = {((0,) * len(table.columns), table.waste): best}
    while ways:
        best = next(iter(ways.values()))
        longer = {}
        for (taken, top), chain in ways.items():
            for place, column in enumerate(table.columns):
                if taken[place] < len(column) and column[taken[place]] in table.follows[top]:
                    after = (*taken[:place], taken[place] + 1, *taken[place + 1 :])
                    longer[after, column[taken[place]]] = [*chain, place]
        ways = longer
    return best
