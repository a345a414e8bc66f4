"""`cardtui serve`. The server itself is loaded only to run it."""

from __future__ import annotations

import ipaddress
from collections.abc import Sequence
from pathlib import Path

import click

from cardtui.cli.output import Output
from cardtui.cli.parameters import Number
from cardtui.engine.errors import error_prefix, quoted
from cardtui.server.lobby.limits import MOST, Limits


@click.command(short_help="Let friends play together, over plain ssh.")
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Listen here; 'all' is every IPv4 and IPv6 address. By default only this machine can come.",
)
@click.option("--port", type=Number(0, 65535), default=2222, metavar="N", help="By default 2222; 0 takes any free one.")
@click.option(
    "--keys", type=click.Path(readable=False), metavar="FILE", help="Let in those in this authorized_keys file."
)
@click.option("--password", is_flag=True, help="Let in those who know the password, which is made on first use.")
@click.option("--open", "to_all", is_flag=True, help="Let in anybody.")
@click.option("--name", metavar="HOST", help="What friends call this machine, for the line that invites them.")
@click.option("--limit", "limits", metavar="NAME=N", multiple=True, help="Change a limit; may be repeated.")
@click.pass_obj
def serve(
    out: Output,
    host: str,
    port: int,
    keys: str | None,
    password: bool,
    to_all: bool,
    name: str | None,
    limits: Sequence[str],
) -> int:
    """Run an SSH server at which friends play together, or alone, with nothing to install."""
    guarded, is_loopback = keys is not None or password, _is_loopback(host)
    if to_all and guarded:
        raise click.UsageError(f"--open and {'--password' if password else '--keys'} cannot be used together")
    if not (is_loopback or guarded or to_all):
        advice = "add --keys FILE or --password, or --open to let in anybody"
        raise click.UsageError(f"other machines can reach {quoted(host)}, so say who may come: {advice}")
    with error_prefix("--limit"):
        chosen = Limits().changed_by(limits)
        if is_loopback:
            # On loopback every visitor comes from one address, as they do through a tunnel.
            chosen = chosen._replace(per_address=MOST, arrivals_a_minute=MOST).changed_by(limits)
    from cardtui.cli.listening import ServerOptions
    from cardtui.cli.server_process import serve_until_stopped

    options = ServerOptions(host, port, None if keys is None else Path(keys), password, name, chosen, is_loopback)
    return serve_until_stopped(options, out)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
