"""NOGUM on paper: the Bazaar as one chapter, and the handouts."""
