"""Posts, comments and their markup."""
