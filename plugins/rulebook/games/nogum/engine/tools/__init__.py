"""What each tool in the browser asks of the engine."""
