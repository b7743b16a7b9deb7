"""Save a small model, with its answers, of each plugin that has none in tests/saved.

Run `python -m tests.tools.write_saved_models` after adding a plugin. Files that are there stay as
they are, since they stand for the files that users have.
"""

import json
import zlib

from tests.saved.models import (
    ANSWERS,
    LATER_PLUGINS,
    VERSION_1,
    answers_of,
    listed,
    small_model,
    targets_of,
    without_a_file,
)
from workbench import open_table
from workbench.formats.arff import write_arff


def write_models(folder, schemes):
    """Adds to the folder, and returns its list of answers."""
    folder.mkdir(exist_ok=True)
    entries = listed(folder)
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
    (folder / ANSWERS).write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return entries


def _digest(text):
    return f"{zlib.crc32(text.encode()):08x}"


if __name__ == "__main__":
    count = len(write_models(LATER_PLUGINS, without_a_file(VERSION_1, LATER_PLUGINS)))
    print(f"{count} models, {sum(path.stat().st_size for path in LATER_PLUGINS.iterdir()) / 1000:,.0f} kB")
