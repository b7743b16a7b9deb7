"""Save a small model of every scheme in the suite over all plugins, with its answers.

Run `python -m tests.tools.write_saved_models` after adding a plugin. Files that are there stay as
they are, since they stand for the files that users have. `--afresh` writes them all again, which
is right only for a format version that has not been released.
"""

import json
import shutil
import sys
import zlib

from tests.saved.models import ANSWERS, VERSION_1, answers_of, small_model, suite, targets_of
from workbench import open_table
from workbench.formats.arff import write_arff


def write_models(folder, schemes):
    """Adds to the folder, and returns its list of answers."""
    folder.mkdir(exist_ok=True)
    listing = folder / ANSWERS
    entries = json.loads(listing.read_text("utf-8")) if listing.exists() else {}
    for scheme in schemes:
        for target in targets_of(scheme):
            name = f"{scheme.title}-{_digest(f'{scheme.full_text} {target}')}.model"
            if name not in entries:
                model, new = small_model(scheme, target)
                model.save(folder / name)
                text = "".join(write_arff(new))
                rows = folder / f"rows-{_digest(text)}.arff"
                rows.write_bytes(text.encode())
                answers = answers_of(model, open_table(rows).data)
                entries[name] = {"scheme": str(scheme), "rows": rows.name, "answers": answers}
    lines = (f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
    listing.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return entries


def _digest(text):
    return f"{zlib.crc32(text.encode()):08x}"


if __name__ == "__main__":
    if "--afresh" in sys.argv:
        shutil.rmtree(VERSION_1, ignore_errors=True)
    count = len(write_models(VERSION_1, suite("classifier", "clusterer", "filter")))
    print(f"{count} models, {sum(path.stat().st_size for path in VERSION_1.iterdir()) / 1000:,.0f} kB")
