import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("s", ["shithead", "spider", "seahaven", "simon", "scorpion", "stats", "solve", "simulate", "serve"]),
        ("rules p", ["pyramid", "palace"]),
        ("kings --da", ["--daily", "--date"]),
        ("palace --level h", ["hard"]),
        ("palace --set rev", ["reverse=5", "reverse=7", "reverse=none"]),
        ("palace --set reverse =", ["5", "7", "none"]),
        ("palace --set players = 3 --set gamble = t", ["true"]),
        ("palace --set = gamble = t", ["true"]),
        ("palace --set = gam", ["gamble=true", "gamble=false"]),
        ("machiavelli --deal x --set pr", ["preset=italian"]),
        ("simulate machiavelli --set dec", ["decks=2", "decks=4"]),
        ("simulate shithead --seats easy,h", ["easy,hard", "easy,hint"]),
        ("simulate shithead --jo", ["--jobs"]),
        ("simulate nothing --set d", []),
    ],
)
def test_completion(cardtui, monkeypatch, typed, offered):
    monkeypatch.setenv("_CARDTUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"cardtui {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert [line.removeprefix("plain,") for line in cardtui().out.split()] == offered


@pytest.mark.parametrize(("shell", "own_part"), [("bash", ""), ("zsh", "compset -P"), ("fish", "split --max 1")])
def test_the_script_for_a_shell(cardtui, shell, own_part):
    script = cardtui("completion", shell).out
    assert f"_CARDTUI_COMPLETE={shell}_complete" in script and own_part in script


@pytest.mark.parametrize("shell", ["zsh", "fish"])
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("--set=players=3", "--set=players=3"), ("--level=ha", "--level=hard"), ("--set gamble=t", "gamble=true")],
)
def test_shells_that_replace_the_whole_word_keep_the_option(cardtui, monkeypatch, shell, typed, offered):
    words = ["cardtui", "palace", *typed.split()]
    monkeypatch.setenv("_CARDTUI_COMPLETE", f"{shell}_complete")
    monkeypatch.setenv("COMP_WORDS", " ".join(words))
    monkeypatch.setenv("COMP_CWORD", str(len(words) - 1) if shell == "zsh" else words[-1])
    assert cardtui().out.replace(",", "\n").split()[:2] == ["plain", offered]


def test_with_no_shell_the_choices_are_named_on_one_line(cardtui):
    assert cardtui("completion").complaint.endswith("Choose from: bash, zsh, fish")
