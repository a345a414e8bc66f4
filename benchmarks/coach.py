"""Every game's win rates and thinking times: `python -m benchmarks.coach [--games N] [GAME...]`."""

import argparse
from importlib import import_module
from importlib.util import find_spec

from benchmarks import further_coach
from cardtui import games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all of them by default")
    parser.add_argument("--games", type=int, metavar="N", help="by default, as many as the docs' figures rest on")
    args = parser.parse_args()
    if unknown := set(args.names) - set(games.names()):
        parser.error(f"no game called {', '.join(sorted(unknown))}")
    for name in args.names or games.names():
        print(f"\n# {games.find(name).title}", flush=True)
        if find_spec(f"benchmarks.{name}_coach"):
            import_module(f"benchmarks.{name}_coach").main(args.games)
        else:
            further_coach.main(name, args.games)


if __name__ == "__main__":
    main()
