"""The queue, the decisions made in it, and what is reported about them."""
