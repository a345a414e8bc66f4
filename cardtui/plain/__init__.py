"""Plain mode: playing line by line, for screen readers, pipes and terminals that only print."""
