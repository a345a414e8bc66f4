"""The entry point of the `cardtui` command and of `python -m cardtui`."""

import gc
import os


def run() -> None:
    try:
        import signal

        # A KeyboardInterrupt inside an import can come out as any other error, or as a traceback that nothing catches.
        # Code that has something to save or to restore sets a handler of its own.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, _interrupted)
    except KeyboardInterrupt:
        _interrupted()
    # Importing makes many objects and hardly any garbage, so collecting meanwhile would only slow the start.
    gc.disable()
    from cardtui.cli import main

    gc.freeze()
    # A command goes on to import what it needs, so collections stay rare. They are full, so that no garbage piles up.
    gc.set_threshold(50_000, 1, 1)
    gc.enable()
    try:
        main()
    finally:
        # Python would otherwise examine every object as it exits, only to free memory that the system takes back.
        gc.freeze()


def _interrupted(*_: object) -> None:
    if os.isatty(2):
        os.write(2, b"\n")  # Otherwise the shell's prompt would follow the ^C on its line.
    os._exit(130)


if __name__ == "__main__":
    run()
