"""Networks in torch, their data and their trainers."""
