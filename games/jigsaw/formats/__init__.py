"""The files that Jigsaw reads and writes."""
