title: The Overgrown Stores
