"""Django's PostgreSQL backend, made to fail fast and to recover by itself."""
