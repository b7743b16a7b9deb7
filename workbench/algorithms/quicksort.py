"""The textbook quicksort with the median of three (Sedgewick, 1978), for where the order of ties shows."""

from typing import Any

import numpy as np

from workbench.data import Array


def quicksort_order(values: Array) -> Array:
    """The positions that sort a short array. Equal values come out in the order that Weka's do."""
    order = list(range(len(values)))
    sort_positions(values.tolist(), order)
    return np.array(order, dtype=np.intp)


def sort_positions(keys: Any, order: Any) -> None:
    """In place, on lists or arrays without NaN. It is written so that it can be a kernel too."""
    waiting = [(0, len(order) - 1)]
    while waiting:
        low, high = waiting.pop()
        middle = (low + high) // 2
        for first, second in ((low, middle), (low, high), (middle, high)):
            if low < high and keys[order[first]] > keys[order[second]]:
                order[first], order[second] = order[second], order[first]
        if high - low < 3:
            continue
        order[middle], order[high - 1] = order[high - 1], order[middle]
        pivot, left, right = keys[order[high - 1]], low, high - 1
        while left < right:
            left, right = left + 1, right - 1
            while keys[order[left]] < pivot:
                left += 1
            while keys[order[right]] > pivot:
                right -= 1
            if left < right:
                order[left], order[right] = order[right], order[left]
        order[left], order[high - 1] = order[high - 1], order[left]
        waiting.append((low, left - 1))
        waiting.append((left + 1, high))
