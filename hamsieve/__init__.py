"""A self-hosted blog that publishes real comments at once and holds only likely spam."""
