"""A small integer program. This is the only module that uses the solver HiGHS."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

_SETTINGS: Mapping[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    # The other settings only save time: on programs this small, these features cost more than the search.
    "presolve": "off",
    "mip_detect_symmetry": False,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_pool_soft_limit": 10,
    "mip_pscost_minreliable": 0,
}


class IntegerProgram:
    """Chooses a whole number for each column, so that each row's sum is within its bounds and the cost is least."""

    def __init__(self) -> None:
        self._rows: dict[Hashable, int] = {}
        self._bounds: list[tuple[int, int]] = []
        self._columns: list[Counter[int]] = []
        self._costs: list[float] = []
        self._most: list[float] = []

    def row(self, name: Hashable, least: int, most: int) -> None:
        self._rows[name] = len(self._bounds)
        self._bounds.append((least, most))

    def column(self, adds: Iterable[Hashable], cost: int, most: int, takes: Iterable[Hashable] = ()) -> int:
        """Add a variable from 0 to `most`, which counts towards the rows in `adds` and against those in `takes`."""
        column = Counter(self._rows[name] for name in adds)
        column.subtract(self._rows[name] for name in takes)
        self._columns.append(column)
        self._costs.append(cost)
        self._most.append(most)
        return len(self._columns) - 1

    def solve(self) -> list[int] | None:
        """The value of each column in the cheapest solution, or None if there is no solution."""
        if not self._columns:
            return [] if all(least <= 0 <= most for least, most in self._bounds) else None
        # Allowing fractions makes the program far quicker to solve, and the solution is often whole anyway.
        values = self._run(whole=False)
        if values and any(abs(value - round(value)) > 1e-6 for value in values):
            values = self._run(whole=True)
        return None if values is None else [round(value) for value in values]

    def _run(self, whole: bool) -> list[float] | None:
        import highspy

        model = highspy.HighsLp()
        model.num_col_, model.num_row_ = len(self._columns), len(self._bounds)
        model.col_cost_, model.col_lower_, model.col_upper_ = self._costs, [0.0] * len(self._most), self._most
        model.row_lower_ = [least for least, _ in self._bounds]
        model.row_upper_ = [most for _, most in self._bounds]
        starts = [0]
        for column in self._columns:
            starts.append(starts[-1] + len(column))
        model.a_matrix_.start_ = starts
        model.a_matrix_.index_ = [row for column in self._columns for row in column]
        model.a_matrix_.value_ = [times for column in self._columns for times in column.values()]
        if whole:
            model.integrality_ = [highspy.HighsVarType.kInteger] * len(self._columns)
        highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in _SETTINGS.items():
            if highs.setOptionValue(name, value) != highspy.HighsStatus.kOk:
                raise RuntimeError(f"HiGHS {highs.version()} refuses the option {name}")
        if highspy.HighsStatus.kError in (highs.passModel(model), highs.run()):
            raise RuntimeError("HiGHS refuses the program")
        status = highs.getModelStatus()
        if status == highspy.HighsModelStatus.kInfeasible:
            return None
        if status != highspy.HighsModelStatus.kOptimal:
            raise RuntimeError(f"HiGHS gave no answer: {highs.modelStatusToString(status)}")
        return list(highs.getSolution().col_value)
