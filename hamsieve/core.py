"""Opens a blog: the application that commands, jobs and the web pages all build on."""

from flask import Flask
from sqlalchemy.exc import DBAPIError

from hamsieve import database
from hamsieve.config import ASSETS, Config
from hamsieve.errors import Unavailable
from hamsieve.models import Site, db
from hamsieve.services import Services


def open_blog(config: Config | None = None) -> Flask:
    """An app with no routes, on a database that is migrated and, if new, furnished."""
    config = config or Config.from_environment()
    config.make_home()
    app = Flask(
        "hamsieve",
        template_folder=ASSETS / "templates",
        static_folder=ASSETS / "static",
        instance_path=str(config.home),
    )
    database.attach(app, database.url_of(config))
    with app.app_context():
        try:
            site = _prepared_site()
        except DBAPIError as error:
            raise Unavailable(f"Cannot open the database: {database.cause(error)}.") from error
        except OSError as error:
            raise Unavailable(f"Cannot open the database: {error}.") from error
        app.secret_key = site.secret
        app.extensions["hamsieve"] = Services(config, site.blog_id)
    return app


def _prepared_site() -> Site:
    if not database.schema_is_current():
        from hamsieve.blog.welcome import write_welcome_post

        with database.writing():
            database.migrate()
            if db.session.get(Site, 1) is None:
                db.session.add(Site())
                write_welcome_post()
    return Site.current()
