"""The people at this device: their page, their faces to tap, and the score between them."""
