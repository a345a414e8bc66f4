"""The docs that are made from the program's own texts. `UPDATE_SNAPSHOTS=1` rewrites them."""

import os
import re
from pathlib import Path

import pytest

from cardtui import games
from cardtui.games.manual import manual

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("name", games.names())
def test_the_rules_page_is_the_text_of_the_help(name):
    page, text = ROOT / "docs" / "rules" / f"{name}.md", manual(games.find(name))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        page.write_text(text, encoding="utf-8")
    assert page.read_text(encoding="utf-8") == text


def test_every_link_leads_to_a_file():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)", page.read_text(encoding="utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_example_of_the_python_interface_prints_what_it_says(capsys):
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(from cardtui\.engine.*?)```", text, re.DOTALL)[1]
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)
