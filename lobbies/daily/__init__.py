"""The daily deal: the same cards for everyone, and one ranked attempt each."""
