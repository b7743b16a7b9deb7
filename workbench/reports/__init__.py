"""Results in words: Weka's text report, and a reading for beginners."""
