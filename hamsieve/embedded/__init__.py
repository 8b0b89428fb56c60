"""The private Redis server that Hamsieve runs when REDIS_URL is not set."""
