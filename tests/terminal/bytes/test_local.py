from cardtui.terminal import local
from cardtui.terminal.capabilities import TRUE_COLOUR, Capabilities


def test_cardtui_home_holds_everything(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDTUI_HOME", str(tmp_path))
    assert local.data_folder() == local.config_folder() == local.settings_file().parent == tmp_path
    monkeypatch.setenv("CARDTUI_HOME", "")
    assert "cardtui" in local.data_folder().parts
    assert "cardtui" in local.config_folder().parts


def test_a_player_over_ssh_is_remote(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    assert not local.is_remote()
    monkeypatch.setenv("SSH_CONNECTION", "1 2 3 4")
    assert local.is_remote()


def test_a_browser_shows_everything_whatever_the_servers_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "vt100")
    monkeypatch.setenv("TEXTUAL_DRIVER", "textual.drivers.web_driver:WebDriver")
    monkeypatch.setattr("sys.__stdout__", None)
    assert local.capabilities() == Capabilities(True, TRUE_COLOUR)
