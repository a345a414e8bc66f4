"""The names that the server needs from asyncssh, and that asyncssh does not promise to keep."""

import asyncio

import asyncssh

from cardtui.engine import Unreadable
from cardtui.engine.words import listed

_HOOKS = ("send_userauth_success", "send_userauth_failure", "_transport")
"""The first two let a password follow a proved key. The last tells how much output a stalled link holds."""
_TESTED_VERSION = "2.26"


def require_hooks(host_key: asyncssh.SSHKey) -> None:
    """Raises `Unreadable` if the installed asyncssh lacks one. It must be called on the event loop."""
    options = asyncssh.SSHServerConnectionOptions(
        server_host_keys=[host_key], config=None, gss_host=None, x509_trusted_certs=None, login_timeout=0
    )
    try:
        # This connection has no socket. It is made because only an instance has `_transport`.
        connection = asyncssh.SSHServerConnection(asyncio.get_running_loop(), options)
    except TypeError:
        missing = ["SSHServerConnection(loop, options)"]
    else:
        missing = [name for name in _HOOKS if not hasattr(connection, name)]
    if missing:
        raise Unreadable(
            f"asyncssh {asyncssh.__version__} lacks {listed(missing)}, which the server needs: "
            f"upgrade cardtui, or install asyncssh {_TESTED_VERSION}"
        )
