"""Who someone is: accounts, tokens, blocks, bans, and the apps that push to their devices."""
