import contextlib

import pytest

from tests.support.servers import PostgresServer


@pytest.fixture
def own_postgres():
    with contextlib.closing(PostgresServer()) as server:
        yield server


@pytest.fixture
def serve(make_blog, install):
    """Starts a real server on a blog that is already trained."""
    return lambda **settings: install(**make_blog(**settings).settings).start()
