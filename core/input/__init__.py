"""Pointer and key events as plain values."""
