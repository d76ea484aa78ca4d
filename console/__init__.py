"""The admin console: everything from which one person runs the service."""
