"""Fuzz one parser with atheris: `python -m tests.fuzz arff --seconds 60`.

A fault does not end the run. The shortest input for each kind is kept with its traceback, and
`--replay FILE` reads one again. The status is 1 if there was any.
"""

import argparse
import hashlib
import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris

MOST_MEMORY = 3 * 1024**3
MOST_SECONDS_AN_INPUT = 5
LONGEST_INPUT = 4096


class Hang(BaseException):
    """No `Exception`, so that nothing on the way takes it for damage."""


class Run:
    def __init__(self, target, folder, seconds):
        self.target, self.folder, self.seconds = target, folder, seconds
        self.started = time.monotonic()
        self.tried = self.accepted = 0
        self.shortest = {}

    def feed(self, content):
        self.tried += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS_AN_INPUT)
        try:
            self.accepted += self.target.accepts(content, self.folder / "scratch")
        except (Exception, Hang) as fault:
            self._keep(content, fault)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if time.monotonic() > self.started + self.seconds:
            print(f"{self.tried:,} inputs, {self.accepted:,} accepted, {len(self.shortest)} kinds of fault")
            print(f"The corpus and any faults are in {self.folder}", flush=True)
            # libFuzzer never returns.
            os._exit(bool(self.shortest))

    def _keep(self, content, fault):
        place = traceback.extract_tb((fault.__cause__ or fault).__traceback__)[-1:]
        kind = f"{type(fault).__name__} {[(frame.name, frame.lineno) for frame in place] or fault}"
        if len(content) < self.shortest.get(kind, LONGEST_INPUT + 1):
            self.shortest[kind] = len(content)
            path = self.folder / f"fault-{hashlib.sha1(kind.encode()).hexdigest()[:8]}"
            path.write_bytes(content)
            report = "".join(traceback.format_exception(fault))
            path.with_suffix(".txt").write_text(f"{report}{content!r}\n", errors="backslashreplace")


def _hang(number, frame):
    raise Hang


def main():
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    with atheris.instrument_imports(include=["workbench"], enable_loader_override=False):
        from tests.fuzz.targets import TARGETS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--folder", type=Path, help="keeps the corpus from one run to the next")
    parser.add_argument("--replay", type=Path)
    given = parser.parse_args()
    target, folder = TARGETS[given.target], given.folder or Path(tempfile.mkdtemp(prefix="fuzz-"))
    for name in ("corpus", "scratch"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    with atheris.instrument_imports(include=["workbench"], enable_loader_override=False), target.setting():
        if given.replay:
            print("read" if target.accepts(given.replay.read_bytes(), folder / "scratch") else "refused")
            return
        for number, seed in enumerate(target.seeds()):
            (folder / "corpus" / f"seed-{number}").write_bytes(seed)
        words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
        (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        signal.signal(signal.SIGVTALRM, _hang)
        # Waiting for the disk would take most of the time.
        os.fsync = lambda descriptor: None
        flags = [f"-max_len={LONGEST_INPUT}", f"-artifact_prefix={folder}/", "-verbosity=0"]
        # Piling up changes leaves few inputs that a strict format accepts.
        flags += ["-mutate_depth=2"]
        flags += [f"-dict={folder / 'words'}"] * bool(target.words)
        atheris.Setup([sys.argv[0], str(folder / "corpus"), *flags], Run(target, folder, given.seconds).feed)
        atheris.Fuzz()


main()
