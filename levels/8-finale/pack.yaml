title: The Last Lock
