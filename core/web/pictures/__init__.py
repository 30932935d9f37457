"""The browser's and the worker's picture decoders."""
