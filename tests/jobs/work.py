"""Jobs for the tests. A worker has to be able to import them."""

import functools
import os
import shutil
import time

import numpy as np

from workbench import WorkbenchError


def process_id(progress):
    return os.getpid()


def endless(progress):
    while True:
        progress(0.5, str(os.getpid()))
        time.sleep(0.02)


def echo(values, progress):
    return values, values + 1, isinstance(values.base, np.memmap)


def refuse(progress):
    raise WorkbenchError("No good.", "Try this.")


def crash(progress):
    return 1 / 0


def die(progress):
    os._exit(3)


@functools.cache
def _kept():
    return np.arange(100_000.0)


def kept_array(progress):
    return _kept()


def names_in(value, progress):
    return list(vars(value))


def total(values, progress):
    return values.sum()


class DeletesOnArrival:
    """Stands for a cleaner that comes while a message is on its way."""

    def __init__(self, folder):
        self.folder = folder

    def __reduce__(self):
        return shutil.rmtree, (self.folder, True)


def second(first, values, progress):
    return values


def answer_that_is_deleted(folder, progress):
    return DeletesOnArrival(folder), np.arange(100_000.0)


def abort(progress):
    os.abort()
