"""Which cells a formula reads."""

from dataclasses import dataclass

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from openpyxl.utils.cell import range_boundaries
from openpyxl.xml.constants import MAX_COLUMN, MAX_ROW


@dataclass(frozen=True)
class Area:
    """A rectangle of cells. Columns and rows are numbered from 1."""

    tab: str | None  # None stands for any
    columns: range
    rows: range

    def holds(self, tab: str, row: int, column: int) -> bool:
        """Tell whether the cell in this `tab`, `row` and `column` lies here."""
        return self.tab in (None, tab) and row in self.rows and column in self.columns


ANYWHERE = Area(None, range(1, MAX_COLUMN + 1), range(1, MAX_ROW + 1))


def read_by(formula: str, tab: str, names: dict[str, str]) -> list[Area]:
    """Return the areas that `formula`, which stands in `tab`, may read.

    `names` holds the address of each defined name. What we can't follow may read anywhere.
    """
    areas = []
    try:
        for token in Tokenizer(formula).items:
            is_computed = token.type == Token.FUNC and ":" in token.value  # as in A1:INDEX(…)
            if is_computed or token.value.upper() in ("INDIRECT(", "OFFSET("):
                return [ANYWHERE]
            if token.value in names:
                areas += read_by(f"={names[token.value]}", tab, {})
            elif token.subtype == Token.RANGE:
                areas.append(_area(token.value, tab))
    except (TokenizerError, ValueError, IndexError):
        return [ANYWHERE]
    return areas


def _area(address: str, own_tab: str) -> Area:
    tab, _, cells = address.rpartition("!")
    left, top, right, bottom = range_boundaries(cells)
    is_a_name = ":" not in cells and not (left and top)  # a short one looks like a column
    if is_a_name or ":" in tab:  # or it spans several tabs
        return ANYWHERE
    return Area(
        tab.strip("'").replace("''", "'") or own_tab,
        range(left, right + 1) if left else ANYWHERE.columns,
        range(top, bottom + 1) if top else ANYWHERE.rows,
    )
