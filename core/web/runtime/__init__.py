"""The interpreter in the browser: its globals, scopes, downloads and worker."""
