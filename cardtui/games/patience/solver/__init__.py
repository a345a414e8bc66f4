"""One solver and one hint planner for any patience of columns. They are driven by its rules alone."""
