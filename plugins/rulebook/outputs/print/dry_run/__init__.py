"""What would stop the printing, found without typesetting, for `rulebook check`."""
