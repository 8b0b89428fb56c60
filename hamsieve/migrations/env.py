"""Run by `database.migrate`, which supplies the connection and owns the transaction."""

from alembic import context

from hamsieve.models import Base

context.configure(connection=context.config.attributes["connection"], target_metadata=Base.metadata)
context.run_migrations()
