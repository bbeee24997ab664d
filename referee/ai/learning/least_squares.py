"""Ridge regression on sparse rows of features. It uses no threads, so the same rows always give the same weights."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

K = TypeVar("K", bound=Hashable)
Vector = NDArray[np.float64]
_STEPS = 30  # Of conjugate gradients.


class SparseRows(Generic[K]):
    """A sparse matrix, with a column for each feature that any row has."""

    def __init__(self, rows: Sequence[Sequence[tuple[K, float]]]) -> None:
        entries = list(chain.from_iterable(rows))
        columns: dict[K, int] = {}
        self._columns = np.array([columns.setdefault(key, len(columns)) for key, _value in entries], dtype=np.intp)
        self._values = np.array([value for _key, value in entries], dtype=np.float64)
        self._rows = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        self.features, self._height = list(columns), len(rows)

    def times(self, weights: Vector) -> Vector:
        """Each row's weighted sum."""
        return _sums(self._rows, self._values * weights[self._columns], self._height)

    def transposed_times(self, amounts: Vector) -> Vector:
        """Each feature's sum over the rows, with each row counted by its amount."""
        return _sums(self._columns, self._values * amounts[self._rows], len(self.features))

    def squares(self, amounts: Vector) -> Vector:
        """Each feature's sum of squares, with each row counted by its amount."""
        return _sums(self._columns, self._values**2 * amounts[self._rows], len(self.features))

    def usual_squares(self) -> Vector:
        """Each feature's mean square where it is not 0. Weights are held back by this, so that units do not matter."""
        present = _sums(self._columns, (self._values != 0).astype(np.float64), len(self.features))
        return np.maximum(self.squares(np.ones(self._height)) / np.maximum(present, 1), 1e-12)

    def named(self, weights: Vector) -> Iterable[tuple[K, float]]:
        return zip(self.features, weights.tolist(), strict=True)


def solve(apply: Callable[[Vector], Vector], target: Vector, diagonal: Vector) -> Vector:
    """The x for which `apply(x)` is the target, where that is a symmetric matrix with about this diagonal."""
    solution, residual = np.zeros_like(target), target.copy()
    direction = residual / diagonal
    size = float(np.sum(residual * direction))
    for _step in range(_STEPS):
        image = apply(direction)
        curvature = float(np.sum(direction * image))
        if curvature <= 1e-20:
            break
        solution += size / curvature * direction
        residual -= size / curvature * image
        scaled = residual / diagonal
        size, last_size = float(np.sum(residual * scaled)), size
        direction = scaled + size / last_size * direction
    return solution


def _sums(groups: NDArray[np.intp], values: Vector, size: int) -> Vector:
    return np.bincount(groups, values, size).astype(np.float64, copy=False)
