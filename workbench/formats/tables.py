"""Open and save a table in whichever format the file's name asks for."""

import gzip
from dataclasses import replace
from os import PathLike
from pathlib import Path

from workbench.data import Dataset
from workbench.errors import FileError, WorkbenchError

from .arff import read_arff, write_arff
from .files import decode, read_bytes, replacing_file
from .opened import Opened


def open_table(path: str | PathLike[str]) -> Opened:
    """Read a file. Its last attribute is the class."""
    path = Path(path)
    try:
        opened = read_arff(decode(read_bytes(path)))
    except WorkbenchError as fault:
        raise FileError(f"{path.name}: {fault.message}", fault.advice) from fault
    return replace(opened, data=opened.data.with_class(-1))


def save_table(data: Dataset, path: str | PathLike[str]) -> None:
    path = Path(path)
    with replacing_file(path) as stream:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) as packed:
                packed.writelines(text.encode() for text in write_arff(data))
        else:
            stream.writelines(text.encode() for text in write_arff(data))
