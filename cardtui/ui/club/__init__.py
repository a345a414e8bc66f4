"""The pages and dialogs of a server's club."""
