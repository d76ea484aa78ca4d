"""How the published contract is made from the server's types, and checked."""
