"""The licences of all that an installer bundles, gathered from the packages themselves."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from tools import HERE

_NOTICE = re.compile(r"(licen[cs]es?|copying|copyright|notice)\b(?!.*\.(py|docx|rtf)$)", re.IGNORECASE)


@dataclass(frozen=True)
class Notice:
    title: str
    licence: str
    texts: list[str]


def of_wheels(packages: Path) -> list[Notice]:
    """What a wheel leaves unsaid is in notices/, under its name."""
    found = []
    for wheel in distributions(path=[str(packages)]):
        facts = wheel.metadata
        files = [
            Path(str(file.locate()))
            for file in wheel.files or ()
            if _NOTICE.match(file.name.replace("_", "-")) or "licenses" in file.parts
        ]
        # Qt's wheels hold only the terms for those who have bought a licence.
        files = [file for file in files if "Qt-Commercial" not in file.name]
        files += (HERE / "notices").glob(f"{wheel.name.lower().replace('_', '-')}.txt")
        if not files:
            raise SystemExit(f"{wheel.name} comes without its licence. Add it in packaging/notices.")
        classifiers = [
            each.split(" :: ")[-1] for each in facts.get_all("Classifier", []) if "License ::" in each
        ]
        licence = facts.get("License-Expression") or ", ".join(classifiers) or facts.get("License", "")
        found.append(Notice(f"{wheel.name} {wheel.version}", licence.partition("\n")[0], _read(files)))
    return found


def of_conda(python: Path, trimmed: Path) -> list[Notice]:
    """Python and the libraries under it, as far as something of them is left."""
    found = []
    for file in python.glob("conda-meta/*.json"):
        facts = json.loads(file.read_text("utf-8"))
        if any((trimmed / name).is_file() for name in facts["files"]):
            licences = Path(facts["extracted_package_dir"], "info", "licenses").rglob("*")
            texts = _read([each for each in licences if each.suffix.lower() not in (".docx", ".rtf")])
            found.append(Notice(f"{facts['name']} {facts['version']}", facts["license"], texts))
    return found


def write(file: Path, notices: list[Notice]) -> None:
    notices = sorted(notices, key=lambda notice: notice.title.lower())
    parts = ["\n".join(f"{notice.title}: {notice.licence}" for notice in notices)]
    for notice in notices:
        parts += [f"{'=' * 72}\n{notice.title}\n{'=' * 72}", *(notice.texts or [notice.licence])]
    file.write_text("\n\n".join(parts) + "\n", "utf-8")


def _read(files: list[Path]) -> list[str]:
    texts = (file.read_text("utf-8", "replace").strip() for file in sorted(files) if file.is_file())
    return list(dict.fromkeys(texts))
