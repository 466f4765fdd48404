"""The case files (9.5): checked character sheets, and a blank one."""
