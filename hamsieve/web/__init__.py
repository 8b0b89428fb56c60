"""The pages and the APIs. Only this package sees a request."""

import importlib
import pkgutil

from flask import Flask

from hamsieve.config import Config
from hamsieve.core import open_blog
from hamsieve.web import access, error_pages, headers, proxy, templating

LARGEST_BODY = 2 * 1024 * 1024


def create_app(config: Config | None = None) -> Flask:
    app = open_blog(config)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, MAX_FORM_MEMORY_SIZE=LARGEST_BODY, MAX_FORM_PARTS=2000)
    for part in (proxy, access, headers, templating, error_pages):
        part.install(app)
    # A module joins the site by having a `blueprint`.
    for found in pkgutil.walk_packages(__path__, f"{__name__}."):
        blueprint = getattr(importlib.import_module(found.name), "blueprint", None)
        if blueprint and blueprint.name not in app.blueprints:
            app.register_blueprint(blueprint)
    return app
