"""Prometheus metrics: `timings` counts requests as they pass, and `scrape` adds the blog's state."""
