"""A queue kept in a database. Only this package and the migrations import SQLAlchemy."""
