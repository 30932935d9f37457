"""The parts that Blokparty’s screen is put together from."""
