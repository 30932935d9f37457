"""Pictures in the browser: opening, keeping, loading and choosing them."""
