"""The built-in plugins. The registry imports every module here whose name has no leading underscore."""
