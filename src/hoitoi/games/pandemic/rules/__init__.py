"""The rules of Pandemic. They know no bot."""
