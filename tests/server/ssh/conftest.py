import shutil
from contextlib import ExitStack

import pytest

from tests.server.ssh.host import Host
from tests.terminal.driver import require_pty


@pytest.fixture
def host(tmp_path):
    """A server that has not been started yet."""
    require_pty()
    if not shutil.which("ssh"):
        pytest.skip("needs the OpenSSH client")
    with ExitStack() as cleanup:
        yield Host(tmp_path, cleanup)
