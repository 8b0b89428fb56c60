from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hamsieve.models import Base, db

# Made by plain SQL, since the models cannot describe them.
FOR_SEARCH = ("comment_words", "ix_comments_words", "ix_comments_email")


def test_the_migrations_build_what_the_models_describe(blog, recwarn):
    def is_modelled(name, _kind, _parents):
        return not str(name).startswith(FOR_SEARCH)

    with blog.app.app_context():
        context = MigrationContext.configure(db.session.connection(), opts={"include_name": is_modelled})
        assert compare_metadata(context, Base.metadata) == []
