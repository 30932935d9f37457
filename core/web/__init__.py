"""The browser side of the engine: the only package that imports js, pyodide or pyscript."""
