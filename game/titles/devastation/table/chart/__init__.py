"""Any valid map as a picture: its shapes, the camera over it, its ground, and what is laid on its regions."""
