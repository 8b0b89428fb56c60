"""Runs Hamsieve from a checkout: `python app.py ARGS` is `hamsieve ARGS`."""

from hamsieve.cli import main

if __name__ == "__main__":
    main()
