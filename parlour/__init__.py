"""The command that sets up, builds, serves and tests the site. It never runs in the browser."""
