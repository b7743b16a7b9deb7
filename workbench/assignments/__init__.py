"""Write an assignment, do it, and mark a class. The saved types are in `workbench.project.coursework`."""
