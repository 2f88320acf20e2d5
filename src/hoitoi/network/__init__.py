"""The one neural network, and its file. It needs NumPy, and so is imported only when it is used."""
