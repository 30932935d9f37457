"""What can be known from the open numbers alone. Nothing here sees the hidden mines."""
