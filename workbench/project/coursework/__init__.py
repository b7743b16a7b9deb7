"""What is saved of assignments, in projects and in files of their own. `workbench.assignments` works with it."""

from . import assignment, marks, work  # noqa: F401 - A saved type is known once it is imported.
