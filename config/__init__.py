"""The project as it runs: settings, routes, the server and its background work."""
