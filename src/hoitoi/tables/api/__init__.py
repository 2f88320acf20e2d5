"""The table service's endpoints, each declared once for every host."""
