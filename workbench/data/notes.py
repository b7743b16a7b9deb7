"""Remarks that travel with data and results."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    """Something the user should know. A warning means that the figures or values may mislead."""

    text: str
    warning: bool = False
