"""Games between people on their own devices, who send each other links."""
