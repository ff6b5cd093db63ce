"""Playing, without a window: input, time, difficulty, score and records."""
