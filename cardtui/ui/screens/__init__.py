"""The screens. None builds another: it posts a route, or dismisses with a result."""
