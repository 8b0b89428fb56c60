"""The JSON API: `spam` and `classifiers` declare calls, and `openapi` describes what they declared."""
