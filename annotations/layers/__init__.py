"""What people decided on a pair, laid over the proposals, and the one way to change it."""
