"""The window: draws state, forwards input and plays sounds. Nothing else imports arcade."""
