"""What a column's name suggests. English on purpose: these are words in users' files."""

import re

_NUMBER = {
    "id",
    "idx",
    "key",
    "no",
    "nr",
    "num",
    "number",
    "code",
    "row",
    "rowid",
    "serial",
    "uid",
    "uuid",
    "#",
}
_ROW = {
    "id",
    "index",
    "idx",
    "key",
    "no",
    "nr",
    "row",
    "rowid",
    "serial",
    "uid",
    "uuid",
    "unnamed",
    "#",
    "name",
}
_SOMEONE = {
    *("patient", "subject", "participant", "speaker", "respondent", "person", "individual", "volunteer"),
    *("student", "pupil", "customer", "client", "user", "employee", "player", "writer", "household"),
    *("animal", "mouse", "rat", "specimen", "device", "subj", "paciente", "sujeto", "proband"),
}
_TIME = {"date", "time", "timestamp", "year", "quarter", "month", "week", "day", "period", "fecha", "jahr"}
_SCALE = {*_TIME, "hour", "minute", "second", "age", "step", "t", "x", "rank", "dose", "size", "level"}
_BIRTH = {"birth", "born", "dob", "birthday", "birthdate", "nacimiento", "naissance", "geburtsdatum"}


class Name:
    def __init__(self, name: str) -> None:
        self._words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|#", name)]

    @property
    def is_id(self) -> bool:
        """As `customerID` or `row`, but not `body mass index` or `no of rooms`."""
        words = self._words
        is_whole = set(words) <= _ROW or self.is_someone
        return bool(words) and (is_whole or words[-1] in _ROW - {"index"} or words[0] == "id")

    @property
    def is_someone(self) -> bool:
        """As `patient` or `subject_id`, but not `patient age`."""
        rest = [word for word in self._words if word not in _NUMBER and word != "name"]
        return len(rest) == 1 and rest[0] in _SOMEONE

    @property
    def is_time(self) -> bool:
        return (
            bool(self._words)
            and set(self._words) <= _TIME | _NUMBER - {"id"}
            and not _TIME.isdisjoint(self._words)
        )

    @property
    def is_scale(self) -> bool:
        return not _SCALE.isdisjoint(self._words)

    @property
    def is_birth(self) -> bool:
        return not _BIRTH.isdisjoint(self._words)


_ENDINGS = tuple(_ROW | _NUMBER | _SOMEONE | _TIME)


def says_something(name: str) -> bool:
    """Quick enough for thousands of columns, since most end in no word that counts."""
    return name.lower().endswith(_ENDINGS) and (Name(name).is_id or Name(name).is_time)
