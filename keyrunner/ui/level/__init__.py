"""What is seen of a level in play: the board, the bars, and the help drawn over it."""
