title: The Foundry
