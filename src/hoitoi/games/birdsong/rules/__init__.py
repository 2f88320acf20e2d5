"""The rules of Birdsong. They know no bot."""
