"""The SSH server, and the tables that its visitors share."""
