"""The summary for a reviewer: what differs, from the code that can run to the words of a page."""
