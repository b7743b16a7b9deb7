"""The system may delete the temporary files at any time, and none may outlast the application."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from tests.jobs import work
from tests.jobs.test_pool import outcome
from workbench.jobs import Listener, WorkerPool, transport


@pytest.fixture
def values():
    return np.arange(100_000.0)


@pytest.fixture
def place(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def delete_files(folder):
    for file in folder.iterdir():
        file.unlink()


@pytest.mark.skipif(os.name == "nt", reason="Nobody can delete a file that a worker maps.")
@pytest.mark.parametrize("clean", [delete_files, shutil.rmtree])
def test_files_that_go_between_two_jobs_are_written_anew(pool, values, clean):
    _, returned, _ = outcome(pool, work.echo, values)
    for array in (values, returned):
        clean(pool.folder)
        same, more, was_mapped = outcome(pool, work.echo, array)
        assert same is array and was_mapped and (more == array + 1).all()


def test_files_may_go_while_a_request_or_an_answer_is_on_its_way(pool, values):
    assert (outcome(pool, work.second, work.DeletesOnArrival(pool.folder), values) == values).all()
    assert (outcome(pool, work.answer_that_is_deleted, pool.folder)[1] == values).all()
    assert outcome(pool, work.total, values) == values.sum()


def test_a_full_disk_does_not_stop_a_job(pool, values, monkeypatch):
    def save_a_part(file, _):
        file.write_bytes(b"part")
        parts.append(file)
        raise OSError(errno.ENOSPC, "No space left on device")

    parts = []
    monkeypatch.setattr(np, "save", save_a_part)
    assert outcome(pool, work.total, values) == values.sum()
    assert not parts[0].exists()


@pytest.mark.skipif(os.name == "nt", reason="Each user has a temporary folder apart.")
def test_no_data_goes_to_a_folder_that_others_can_read(tmp_path, values):
    tmp_path.chmod(0o755)
    assert (transport.unpack(transport.pack(values, tmp_path)) == values).all()
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "darwin", reason="It does not tell which files are mapped.")
def test_nothing_is_left_where_mapped_files_cannot_be_deleted(place, values, monkeypatch):
    def unlink_as_windows(file, **where):
        processes = [psutil.Process(), *psutil.Process().children()]
        living = [process for process in processes if process.status() != psutil.STATUS_ZOMBIE]
        if Path(file).name in {Path(part.path).name for process in living for part in process.memory_maps()}:
            raise PermissionError(errno.EACCES, "Access is denied")
        unlink(file, **where)

    unlink = os.unlink
    monkeypatch.setattr(os, "unlink", unlink_as_windows)
    monkeypatch.setattr(transport, "_MAPPED_FILES_STAY", True)
    with closing(WorkerPool(spare=False)) as pool:
        _, returned, _ = outcome(pool, work.echo, values)
    assert not list(place.iterdir())
    assert (returned == values + 1).all() and not returned.flags.writeable


def test_a_job_for_a_closed_pool_writes_nothing(place, values):
    pool = WorkerPool(spare=False)
    pool.close()
    assert pool.submit(work.total, (values,), Listener()).wait(60)
    assert not list(place.iterdir())


def test_a_start_sweeps_up_after_a_crash_and_spares_the_living(place):
    def left(name, long_ago=False):
        (folder := place / f"explorer-workbench-{name}").mkdir(0o700)
        (folder / "data.npy").touch()
        if long_ago:
            os.utime(folder, (0, 0))
        return folder

    with subprocess.Popen([sys.executable, "-c", ""]) as crashed:
        left(f"{crashed.pid}-0000abcd")
    left(f"{os.getpid()}-0000abcd", long_ago=True)  # Its number has gone to another process since.
    left("x_9kq2ab", long_ago=True)
    kept = {
        left(f"{os.getpid()}-1111abcd"),
        left("y_9kq2ab"),
        left("my-own-notes", long_ago=True),
    }
    with closing(WorkerPool(spare=False)) as living:
        WorkerPool(spare=False).close()
        assert set(place.iterdir()) == kept | {living.folder}
