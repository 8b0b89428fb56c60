"""Every test gets a new blog, on a real Redis and a real database."""

import contextlib
import itertools
import os
import shutil

import pytest

from tests.support.blog import Blog
from tests.support.servers import Installation, RedisServer, new_database


@pytest.fixture(scope="session")
def shared_redis():
    server = RedisServer()
    yield server
    server.close()


@pytest.fixture
def own_redis():
    """A server that the test may fill, stop or kill."""
    server = RedisServer()
    yield server
    server.close()


@pytest.fixture(scope="session")
def starter_model(shared_redis, tmp_path_factory):
    blog = Blog({"HAMSIEVE_HOME": str(tmp_path_factory.mktemp("starter")), "REDIS_URL": shared_redis.url})
    blog.retrain()
    blog.close()
    prefix = blog.services.namespace.encode()
    return {
        key[len(prefix) :]: shared_redis.client.dump(key)
        for key in shared_redis.client.keys(prefix + b":spam*")
    }


@pytest.fixture
def make_blog(shared_redis, starter_model, tmp_path):
    """Makes trained blogs; keyword arguments are environment settings."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:
        stack.callback(shared_redis.client.flushall)

        def make(**settings):
            defaults = {
                "HAMSIEVE_HOME": str(tmp_path / f"blog-{next(numbers)}"),
                "HAMSIEVE_RATE_LIMIT": "off",
                "REDIS_URL": shared_redis.url,
            }
            blog = Blog(defaults | stack.enter_context(new_database()) | settings)
            stack.callback(blog.close)
            blog.adopt_model(starter_model)
            return blog

        yield make


@pytest.fixture
def blog(make_blog):
    return make_blog()


@pytest.fixture
def reader(blog):
    return blog.reader()


@pytest.fixture
def moderator(blog):
    return blog.staff("mod", "moderator")


@pytest.fixture
def admin(blog):
    return blog.staff("boss", "admin")


@pytest.fixture
def install(tmp_path):
    """Makes installations as a user's first command finds them: empty, with the embedded Redis."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def make(**settings):
            folder = tmp_path / f"install-{next(numbers)}"
            folder.mkdir()
            installation = Installation(folder, **(stack.enter_context(new_database()) | settings))
            stack.callback(installation.stop)
            return installation

        yield make


@pytest.fixture
def command(blog, install):
    """The command line, on the same state as `blog`."""
    return install(**blog.settings)


@pytest.fixture
def server(command):
    """A real server, on the same state as `blog`."""
    return command.start()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip("Chromium is not on PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def page(browser):
    """A browser tab. A script error or a breach of the content security policy fails the test."""
    with browser.new_context() as context:
        tab, faults = context.new_page(), []
        tab.set_default_timeout(60_000)
        tab.on("pageerror", faults.append)
        tab.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield tab
        assert faults == []
