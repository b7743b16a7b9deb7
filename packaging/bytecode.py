"""python bytecode.py SOURCES CACHE: as compileall, but no file is compiled twice, whatever the build or system.

An installed folder may be read-only, and installing changes the files' times, so those are not checked.
"""

import hashlib
import importlib.util
import py_compile
import shutil
import sys
from pathlib import Path


def compile_all(sources: Path, cache: Path) -> None:
    for source in sources.rglob("*.py"):
        name = source.relative_to(sources).as_posix()
        content = source.read_bytes().replace(b"\r\n", b"\n")
        stored = cache / hashlib.sha256(importlib.util.MAGIC_NUMBER + name.encode() + content).hexdigest()
        if not stored.exists():
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(source), str(stored), name, doraise=True, invalidation_mode=unchecked)
        compiled = Path(importlib.util.cache_from_source(str(source)))
        compiled.parent.mkdir(exist_ok=True)
        shutil.copyfile(stored, compiled)


if __name__ == "__main__":
    compile_all(*map(Path, sys.argv[1:]))
