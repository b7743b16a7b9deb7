"""What Windows and macOS say of the user's languages. It is asked before any text is, so it imports none."""

from PySide6.QtCore import QLocale


def system_tags() -> list[str]:
    """The most wanted first. The display language's territory is often not the user's, as Windows' es-ES in Peru."""
    system = QLocale.system()
    language, _, territory = system.name().partition("_")
    is_refined = language != "zh" and territory
    return [
        system.name() if is_refined and tag.split("-")[0] == language else tag for tag in system.uiLanguages()
    ]
