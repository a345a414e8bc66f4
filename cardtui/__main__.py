"""The entry point of the `cardtui` command and of `python -m cardtui`."""

import gc


def run() -> None:
    # Importing makes many objects and hardly any garbage, so collecting meanwhile would only slow the start.
    gc.disable()
    from cardtui.cli import main

    gc.freeze()
    gc.enable()
    main()


if __name__ == "__main__":
    run()
