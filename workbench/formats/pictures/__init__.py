"""A folder of pictures, with a sub-folder for each class."""
