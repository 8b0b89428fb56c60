"""One archive of everything, the way back from it, and the lessons as files."""
