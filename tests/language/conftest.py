import pytest

from workbench.language import catalogues, choice, figures, messages
from workbench.locations import user_folder

_HEAD = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


@pytest.fixture
def speak(monkeypatch, tmp_path):
    """Changes this process's language, but for what it said on import. `entries` are the user's own catalogue."""

    def forget():
        for cached in (
            choice.spoken,
            catalogues.catalogue,
            figures.locale,
            figures._decimal_mark,
            messages._translation,
        ):
            cached.cache_clear()

    def change(language, entries=None):
        monkeypatch.setenv("WORKBENCH_LANGUAGE", language)
        if entries is not None:
            (folder := user_folder() / "languages").mkdir(parents=True, exist_ok=True)
            (folder / f"{language}.po").write_text(_HEAD + entries, "utf-8")
        forget()

    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "home"))
    yield change
    forget()
