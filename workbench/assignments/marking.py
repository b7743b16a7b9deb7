"""The automatic part of marking a class. Only workers open a hand-in, each for a limited time."""

import hashlib
import math
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.export.bounding import showable
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.limits import MAX_ANSWER_LENGTH, MAX_RERUN_SECONDS
from workbench.plugins import Progress
from workbench.project.coursework.assignment import Key, Procedure
from workbench.project.coursework.work import Answer, HandIn
from workbench.threads import available_threads
from workbench.wording import quoted

from .files import HAND_IN, digest
from .gathering import Found, gathered
from .guard import Stopped, guarded, within
from .judging import Judge, Verdict
from .pictures import MOST_PICTURES, plain_png
from .procedures import Rerun, procedure_digest, rerun
from .variants import LONGEST_ID, Variant, checked_id

_MOST_WORKERS = 4


@dataclass(frozen=True, eq=False)
class Paper:
    """A hand-in with a verdict for each question. `student` is the `plain_id`, and `digest` the file's.

    `answers` has a digest of each answer, which a given mark holds for.
    """

    file: str
    digest: str
    student: str
    hand_in: HandIn
    verdicts: dict[str, Verdict]
    answers: dict[str, str]

    def answer_to(self, question: str) -> Answer:
        return self.hand_in.answers.get(question) or Answer()


@dataclass(frozen=True)
class SetAside:
    """A file that is not marked. With `paper`, it is one that could count in place of another."""

    file: str
    reason: str
    paper: Paper | None = None


class Marker:
    """`seconds` is the limit for reading one hand-in, and for running each of its results again."""

    def __init__(self, key: Key, pool: WorkerPool, seconds: float = MAX_RERUN_SECONDS) -> None:
        self._key, self._pool, self._seconds = key, pool, seconds
        self._stop = threading.Event()
        self._reruns: dict[tuple[object, ...], Rerun | str] = {}

    def stop(self) -> None:
        """From any thread. `mark` then raises `Stopped`."""
        self._stop.set()

    def mark(self, source: Path, told: Callable[[int], object] = lambda done: None) -> list[Paper | SetAside]:
        """In the order of the files. `told` hears how many are done."""
        workers = min(available_threads(), _MOST_WORKERS)
        done: list[Paper | SetAside] = []
        waiting: deque[Future[Paper | SetAside]] = deque()
        with self._pool.keeping(workers), ThreadPoolExecutor(workers, "marking") as threads:
            try:
                for found in gathered(source):
                    waiting.append(threads.submit(self._paper, found))
                    # Only so many files are held at once.
                    if len(waiting) > 4 * workers:
                        done.append(waiting.popleft().result())
                        told(len(done))
                return [*done, *(each.result() for each in waiting)]
            except BaseException:
                self.stop()
                raise

    def _paper(self, found: Found) -> Paper | SetAside:
        if self._stop.is_set():
            raise Stopped
        if found.fault:
            return SetAside(found.file_name, found.fault)
        task = self._key.assignment
        names = [question.name for question in task.questions]
        try:
            hand_in, answers = within(
                self._seconds, self._pool, self._stop, read_hand_in, found.content, task.name, names
            )
        except WorkbenchError as fault:
            return SetAside(found.file_name, fault.message)
        variant = Variant(task, checked_id(hand_in.student))
        judge = Judge(
            self._key,
            variant,
            lambda procedure: self._rerun(procedure, variant, variant.seed, math.inf),
            lambda procedure: self._rerun(procedure, variant, None, self._seconds),
        )
        verdicts = {q.name: judge.verdict(q, hand_in.answers.get(q.name) or Answer()) for q in task.questions}
        content = hashlib.sha256(found.content).hexdigest()
        return Paper(found.file_name, content, variant.student, hand_in, verdicts, answers)

    def _rerun(self, procedure: Procedure, variant: Variant, seed: int | None, seconds: float) -> Rerun:
        """Questions share results, and a student's result is often the key's own."""
        place = (variant.origin_key, procedure_digest(procedure), seed)
        found = self._reruns.get(place)
        # A student's copy of the key's procedure may have run out of time, which the key's own does not.
        if found is None or (isinstance(found, str) and seconds == math.inf):
            bare = Variant(replace(variant.assignment, pictures={}), variant.student)
            try:
                found = within(seconds, self._pool, self._stop, rerun, procedure, bare, seed, None)
                if seconds == math.inf:
                    self._reruns[variant.origin_key, found.procedure, None] = found
            except WorkbenchError as fault:
                found = fault.message
            self._reruns[place] = found
        if isinstance(found, str):
            raise WorkbenchError(found)
        return found


def read_hand_in(
    content: bytes, assignment: str, questions: list[str], progress: Progress
) -> tuple[HandIn, dict[str, str]]:
    """With only what the key asks for, each part of a size that can be shown; and each answer's digest."""
    with guarded():
        try:
            read: HandIn = HAND_IN.read(Path("?"), content)
        except WorkbenchError as fault:
            raise WorkbenchError(fault.message.removeprefix("?: ")) from fault
        if read.assignment != assignment:
            raise WorkbenchError(tr("It is for another assignment, {title}.", title=quoted(read.title)))
        checked_id(read.student)
        answers = {name: read.answers.get(name) or Answer() for name in questions}
        if any(len(a.text) > MAX_ANSWER_LENGTH or len(a.pictures) > MOST_PICTURES for a in answers.values()):
            raise WorkbenchError(tr("An answer is longer than the window allows."))
        digests = {
            name: digest(each.text.strip(), each.pictures, each.result and each.result.procedure.settings)
            for name, each in answers.items()
        }
        redrawn = {name: _redrawn(answer) for name, answer in answers.items()}
        student, name = (showable(text[:LONGEST_ID]).strip() for text in (read.student, read.student_name))
        time = read.time.astimezone()
        return HandIn(assignment, "", read.edition[:64], student, name, time, redrawn), digests


def _redrawn(answer: Answer) -> Answer:
    pictures = tuple(plain_png(each.tobytes()) for each in answer.pictures)
    return replace(answer, text=showable(answer.text), pictures=pictures)
