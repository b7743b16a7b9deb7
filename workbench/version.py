"""The release's number, which is written in pyproject.toml only."""

from importlib.metadata import version

__version__ = version("explorer-workbench")
