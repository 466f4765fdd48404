"""The rules of Accelerated. Every function that a tool needs takes and gives plain JSON."""
