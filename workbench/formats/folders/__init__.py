"""A folder of text files, with a sub-folder for each class."""
