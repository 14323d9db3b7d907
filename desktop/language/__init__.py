"""The person's language: words, dates and money."""
