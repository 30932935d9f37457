"""The pages that all games share: My games, Progress and the calendar of dailies."""
