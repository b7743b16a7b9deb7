"""What the user has typed, pasted or opened for one model, which outlasts its page and is in the project."""

from typing import Any

from ...workspace import Workspace


class TypedRows:
    """`key` is a result's key, or the path of a saved model."""

    def __init__(self, workspace: Workspace, key: str) -> None:
        self._workspace, self._key = workspace, key

    def get(self, name: str) -> Any:
        return self._workspace.new_rows.get(self._key, {}).get(name)

    def put(self, name: str, value: Any) -> None:
        """None takes it away."""
        values = {**self._workspace.new_rows.get(self._key, {}), name: value}
        self._workspace.new_rows[self._key] = {k: v for k, v in values.items() if v is not None}
        self._workspace.edited.emit()
