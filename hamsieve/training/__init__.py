"""Lessons in SQL, and the model that Redis holds of them."""
