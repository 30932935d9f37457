"""A game in hand: rules, record, session, clock and Play. No browser and no storage."""
