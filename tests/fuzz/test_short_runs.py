"""Each of the fuzzer's targets on seeded mutations, which needs no atheris."""

import os
import random

import pytest

from tests.fuzz.targets import TARGETS

TRIES = 40
FEWER_TRIES = {"projects": 6}


def mutated(content, words, chance):
    start = chance.randrange(len(content) + 1)
    end = start + chance.choice([0, 0, 1, 1, 2, 8])
    inserts = [b"", content[start:end] * 2, bytes([chance.randrange(256)]), chance.choice(words).encode()]
    return content[:start] + chance.choice(inserts) + content[end:]


@pytest.mark.parametrize("name", TARGETS)
def test_changed_input_is_read_or_clearly_refused(name, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    target, chance, outcomes = TARGETS[name], random.Random(1), set()
    seeds = target.seeds()
    with target.setting():
        for _ in range(FEWER_TRIES.get(name, TRIES)):
            content = mutated(chance.choice(seeds), target.words or ["?"], chance)
            try:
                outcomes.add(target.accepts(content, tmp_path))
            except Exception as fault:
                fault.add_note(f"The input was {content!r}")
                raise
    assert True in outcomes, "no input got past the first check"
