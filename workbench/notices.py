"""Whose work comes with the product."""

from .formats.samples import samples
from .language import tr
from .locations import BUNDLED_NOTICES, came_from_installer, resource


def notices() -> str:
    """From source or a wheel no library is bundled: each is installed with its own licence."""
    parts = [tr("The sample data comes from these sources:")]
    parts += [f"{name}: {sample.credit}" for name, sample in samples().items()]
    for file in sorted(resource("samples").glob("*.NOTICE.txt")):
        parts += [file.name, file.read_text("utf-8").strip()]
    if came_from_installer():
        parts.append(tr("This software is bundled, each part under its own licence:"))
        parts.append(resource(BUNDLED_NOTICES).read_text("utf-8"))
    return "\n\n".join(parts)
