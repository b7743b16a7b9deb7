"""How long a job will take, by what it has said of its progress."""

import time
from collections.abc import Callable

from workbench.language import tr, trn

LONG_SECONDS = 60
_EARLIEST_SECONDS = 3
_SECONDS_OF_SILENCE = 15
_SILENCES_IN_A_RUN = 10
"""What a run that says nothing is taken to need, for the size of a sample."""


class Pace:
    """Make one as the job starts. `clock` gives seconds."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._first = self._latest = (clock(), 0.0)
        self._is_paused = False

    def note(self, share: float, pause: bool = False) -> None:
        """A `pause`, as for the compiler, says nothing of the work, so timing starts again after it."""
        if pause or self._is_paused or share < self._latest[1]:
            self._first = self._latest = (self._clock(), share)
        elif share > self._latest[1]:
            self._latest = (self._clock(), share)
        self._is_paused = pause

    def seconds_left(self) -> float | None:
        """None where it is too early to tell, or the job has said nothing that holds."""
        (began, first), (moved, share), spent = self._first, self._latest, self._spent
        if spent < _EARLIEST_SECONDS or share <= first:
            return None
        # Progress comes in steps, so a wait for the next one counts only once that is overdue.
        left = max(moved - began, spent / 2) * (1 - first) / (share - first) - spent
        return left if left > 0 else None

    def long_run_seconds(self) -> float | None:
        """The whole time, if that is over a minute and enough of it is left to be worth saving."""
        left, spent = self.seconds_left(), self._spent
        if left is None:
            return spent * _SILENCES_IN_A_RUN if spent >= _SECONDS_OF_SILENCE else None
        return spent + left if spent + left > LONG_SECONDS and left > LONG_SECONDS / 2 else None

    def time_left(self) -> str:
        """A few words for a progress bar, and none for a job of under a minute."""
        left = self.seconds_left()
        if left is None or left + self._spent <= LONG_SECONDS:
            return ""
        minutes = round(left / 60)
        if left < 45:
            return tr("Less than a minute left")
        if minutes < 90:
            minutes = minutes if minutes < 10 else 5 * round(minutes / 5)
            return trn("About {n} minute left", "About {n} minutes left", minutes)
        if minutes < 24 * 60:
            return trn("About {n} hour left", "About {n} hours left", round(minutes / 60))
        return tr("More than a day left")

    @property
    def _spent(self) -> float:
        return 0.0 if self._is_paused else self._clock() - self._first[0]
