"""What a server remembers: its members, their shared games and standings, and the daily board.

A function that takes `sql` is one query or change. Run it through `ClubDatabase`, and never on the event loop.
"""
