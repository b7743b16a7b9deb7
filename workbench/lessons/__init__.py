"""What the lessons of the Learn tab compute. Their words are in resources/lessons."""
