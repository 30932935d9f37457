"""What benchmarks share: `table` prints, `browser` opens the site, `pyodide` runs our Python."""
