"""Median-of-three quicksort (Sedgewick, 1978). Unlike a stable sort, it leaves ties in Weka's order."""

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def quicksort(keys: Array, order: Array) -> None:
    """Sorts the positions in `order` by their keys, none of which is NaN."""
    pending = [(0, len(order) - 1)]
    while pending:
        low, high = pending.pop()
        middle = (low + high) // 2
        for first, second in ((low, middle), (low, high), (middle, high)):
            if first < second and keys[order[first]] > keys[order[second]]:
                order[first], order[second] = order[second], order[first]
        if high - low > 2:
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
            pending.append((low, left - 1))
            pending.append((left + 1, high))
