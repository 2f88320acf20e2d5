"""The rules of 6 nimmt!, which know no bot."""
