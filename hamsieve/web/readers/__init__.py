"""What anyone can open: posts, comments and feeds."""
