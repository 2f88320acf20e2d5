"""Buy lists: reading them and their conditions, and the bot that follows one."""
