"""The rules of TransAmerica."""
