"""Find the attributes that say most about the class."""
