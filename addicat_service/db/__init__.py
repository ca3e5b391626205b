"""The database backends, and bringing a database up to date."""
