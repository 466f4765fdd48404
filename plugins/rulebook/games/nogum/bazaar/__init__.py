"""The Bazaar: its checks, its pages and the `price` command."""
