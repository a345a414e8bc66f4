"""Playing through OpenSSH, against a server of the test's own on loopback."""

import getpass
import hashlib
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.terminal.waiting import LIMIT, exit_code, see, table_of, type_in, until

SSHD = shutil.which("sshd", path=f"{os.environ.get('PATH', '')}:/usr/sbin:/usr/local/sbin")
GUIDE = Path(__file__).parents[2] / "docs" / "terminals.md"

pytestmark = pytest.mark.skipif(
    not (SSHD and shutil.which("ssh") and shutil.which("ssh-keygen")), reason="needs OpenSSH's sshd, ssh and ssh-keygen"
)


class Host:
    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        (folder / "known_hosts").write_text(f"[127.0.0.1]:{self.port} {self.new_key('host')}\n")

    def new_key(self, name):
        subprocess.run(
            ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", self.folder / name], check=True
        )
        return (self.folder / f"{name}.pub").read_text().strip()

    @contextmanager
    def serving(self, authorized_keys, config=""):
        (self.folder / "authorized_keys").write_text(authorized_keys + "\n")
        (self.folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {self.folder}/host\nPidFile none\nStrictModes no\n"
            f"AuthorizedKeysFile {self.folder}/authorized_keys\nAuthenticationMethods publickey\n"
            f"SetEnv HOME={self.folder} LANG=C.UTF-8\n{config}"
        )
        if os.getuid() == 0:
            # Run by root, sshd wants this empty folder, which its service would have made.
            Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
        log = self.folder / "sshd.log"
        log.touch()
        with subprocess.Popen([SSHD, "-D", "-f", self.folder / "sshd_config", "-E", log]) as server:
            try:
                deadline = time.monotonic() + LIMIT
                while "Server listening" not in log.read_text():
                    assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                    time.sleep(0.01)
                yield
            finally:
                server.terminate()

    def ssh(self, key, command):
        options = ["BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none", "UpdateHostKeys=no"]
        options.append(f"UserKnownHostsFile={self.folder}/known_hosts")
        login = ["-i", str(self.folder / key), "-p", str(self.port), f"{getpass.getuser()}@127.0.0.1"]
        return ["ssh", "-t", "-F", "none", *(f"-o{option}" for option in options), *login, command]


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


def cards_on(term):
    """Each card on the table and where it lies."""
    lines = table_of(term)
    return {(card[0], card.start(), y) for y, line in enumerate(lines) for card in re.finditer(r"\w+[♠♥♦♣]", line)}


def has_ended(pid):
    """An orphan stays a zombie where nothing collects it, as in some containers."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


def test_a_game_survives_a_cut_connection(host, player):
    pid_file = host.folder / "pid"
    game = f"echo $$ > {pid_file}; exec env CARDTUI_HOME={player.home} {shlex.join(player.program)} kings"
    with host.serving(host.new_key("key")):
        term = player.open(host.ssh("key", f"{game} --deal 1"))
        see(term, "Reserve")
        type_in(term, "d2d5d")
        see(term, "You draw J♥")
        until(term, lambda: {"7♠", "5♣", "J♥"} <= {card for card, _, _ in cards_on(term)})
        position = cards_on(term)
        os.kill(term.pid, signal.SIGKILL)
        until(term, lambda: has_ended(pid_file.read_text().strip()))

        term = player.open(host.ssh("key", game))
        until(term, lambda: cards_on(term) == position)
        type_in(term, "5\x03")
        assert exit_code(term) == 0
    assert player.saved_moves() == ["draw", "drawn > king2", "draw", "drawn > reserve1", "draw", "drawn > reserve2"]


def from_the_guide(block, replacements):
    text = re.search(rf"```{block}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def test_the_guides_forced_command_gives_each_key_its_own_games_whatever_is_set_before_it(host, player):
    earlier = "PermitUserEnvironment no\nExposeAuthInfo no\n"
    folder = host.folder / "players"
    script = from_the_guide("sh", {"/srv/cardtui": str(folder), "/usr/local/bin/cardtui": shlex.join(player.program)})
    (host.folder / "cardtui-by-key").write_text(script)
    (host.folder / "cardtui-by-key").chmod(0o755)
    config = from_the_guide(
        "sshd_config", {"User cards": f"User {getpass.getuser()}", "/usr/local/bin": str(host.folder)}
    )
    public = {name: host.new_key(name) for name in ("first", "second")}
    keys = from_the_guide(
        "authorized_keys", {f"ssh-ed25519 {name.upper()}-PUBLIC-KEY": public[name] for name in public}
    )
    with host.serving(keys, earlier + config):
        for name, moves in (("first", "d"), ("second", "d5d")):
            term = player.open(host.ssh(name, "echo something else"))
            see(term, "Machiavelli")
            type_in(term, "\r")
            see(term, "Reserve")
            # Ctrl+Z has no shell to go to.
            type_in(term, f"\x1a{moves}\x03")
            assert exit_code(term) == 0
        without_a_terminal = [word for word in host.ssh("first", "echo something else") if word != "-t"]
        refused = subprocess.run(without_a_terminal, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert (refused.returncode, refused.stdout) == (2, "") and "ssh -t" in refused.stderr
        line_by_line = subprocess.run([*without_a_terminal[:-1], "plain"], input="1\n", capture_output=True, text=True)
        assert "deck: 47 cards face down" in line_by_line.stdout

    def moves_of(name):
        key = " ".join(public[name].split()[:2])
        player.env["CARDTUI_HOME"] = str(folder / hashlib.sha256(f"publickey {key}\n".encode()).hexdigest()[:16])
        return player.saved_moves()

    assert moves_of("first") == ["draw"]
    assert moves_of("second") == ["draw", "drawn > reserve1", "draw"]
