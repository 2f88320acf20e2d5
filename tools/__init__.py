"""Scripts for contributors. Each says at its top how it is run."""
