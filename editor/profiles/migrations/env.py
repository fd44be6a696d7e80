"""Alembic runs this file to migrate the connection that `upgrade` hands it."""

from alembic import context

from review.migrations import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,
    transactional_ddl=True,
)
context.run_migrations()
