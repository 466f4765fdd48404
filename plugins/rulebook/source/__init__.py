"""Files to typed values that remember their file and line."""
