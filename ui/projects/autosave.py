"""Each window's copy of its unsaved work, and the copies that a crash has left."""

import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from workbench.jobs import Failure, WorkerPool
from workbench.locations import user_folder
from workbench.project.saved.autosave import About, about_autosave, void_autosave, write_autosave
from workbench.project.saved.project import Project

from ..tasks import Task

AUTOSAVE_SECONDS = 30.0


class Claim:
    """A folder that is one window's for as long as it holds the lock, which ends with its process."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = QLockFile(f"{folder}.lock")
        # However old a lock is, it counts while its process lives.
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        return self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        """It is void at once. Deleting large files waits for the disk, so a thread does that."""
        void_autosave(self.folder)
        Thread(target=shutil.rmtree, args=(self.folder, True), name="discard").start()
        self.release()


def abandoned() -> Iterator[tuple[Claim, About]]:
    """The copies whose window is gone, the latest first. Each is claimed as it is given."""
    folders = [(about_autosave(folder), folder) for folder in _home().glob("*/")]
    for about, folder in sorted(folders, key=lambda pair: str(pair[0] and pair[0].time), reverse=True):
        if (claim := Claim(folder)).take():
            if (about := about_autosave(folder)) is None:
                claim.discard()
            else:
                yield claim, about


class Autosave(QObject):
    """`due` asks for a copy, a while after the first change that the last one lacks."""

    due = Signal()

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self.task = Task(pool, self)
        self._claim: Claim | None = None
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self.due)

    def schedule(self) -> None:
        if not self._delay.isActive():
            self._delay.start(round(AUTOSAVE_SECONDS * 1000))

    def write(self, project: Project, about: About) -> None:
        try:
            if self._claim is None:
                _home().mkdir(mode=0o700, parents=True, exist_ok=True)
                self._claim = Claim(_home() / secrets.token_hex(8))
                self._claim.take()
            self._claim.folder.mkdir(exist_ok=True)
        except OSError as fault:
            self.task.failed.emit(Failure(str(fault.strerror)))
        else:
            self.task.start(write_autosave, project, about, self._claim.folder)

    def adopt(self, claim: Claim) -> None:
        """A recovered copy stays until its work is saved or discarded."""
        self.clear()
        self._claim = claim

    def leave_behind(self) -> str:
        """For another window to take up. Gives the name of its folder."""
        assert self._claim is not None
        claim, self._claim = self._claim, None
        claim.release()
        return claim.folder.name

    def clear(self) -> None:
        self._delay.stop()
        self.task.stop()
        if self._claim is not None:
            self._claim.discard()
            self._claim = None


def _home() -> Path:
    return user_folder() / "recovery"
