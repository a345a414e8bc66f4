"""The SSH server. Nothing else imports asyncssh."""
