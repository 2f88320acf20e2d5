"""The rules of To Court the King. They know no bot."""
