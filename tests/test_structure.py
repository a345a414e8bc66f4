"""How the source hangs together. import-linter holds the order of the packages."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import cardtui

ROOT = Path(cardtui.__file__).parent


def module_name(path):
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): ast.parse(path.read_bytes()) for path in ROOT.rglob("*.py")}
PROCESS_WIDE = {
    *("signal", "gc", "termios", "fcntl"),
    *("os.environ", "os.getenv", "os.putenv", "os.kill", "os._exit", "os.dup2", "os.read", "os.write", "os.chdir"),
    *("sys.stdin", "sys.stdout", "sys.stderr", "sys.__stdout__", "sys.exit", "sys.setswitchinterval"),
}


def names_used(tree):
    """All that is imported, anywhere in the file, and each `module.attribute`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield from [name] if name in SOURCES else [name, node.module]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield f"{node.value.id}.{node.attr}"


def test_no_files_import_each_other_in_a_circle_not_even_inside_a_function():
    imports = {name: {used for used in names_used(tree) if used in SOURCES} for name, tree in SOURCES.items()}
    assert "cardtui.ui.screens.help" in imports["cardtui.ui.navigator"], "imports inside functions are not seen"
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_no_front_end_reaches_through_the_controller_to_its_table():
    def reaches_through(node):
        return isinstance(node, ast.Attribute) and ast.unparse(node).endswith("controller.table")

    reaching = {name for name, tree in SOURCES.items() if any(map(reaches_through, ast.walk(tree)))}
    assert reaching == {"cardtui.play.action_list"}


def test_a_worker_is_given_a_function_because_a_coroutine_that_never_starts_would_warn_in_the_servers_log():
    calls = (node for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.Call))
    works = [call.args[0] for call in calls if isinstance(call.func, ast.Attribute) and call.func.attr == "run_worker"]
    assert works and not [ast.unparse(work) for work in works if isinstance(work, ast.Call)]


def test_only_the_command_line_and_the_local_terminal_touch_the_process():
    touching = {name for name, tree in SOURCES.items() if PROCESS_WIDE & set(names_used(tree))}
    local_terminal = {f"cardtui.terminal.{name}" for name in ("driver", "tty", "local")}
    assert {name for name in touching if not name.startswith("cardtui.cli")} == {"cardtui.__main__", *local_terminal}
