"""The games themselves, with no Django, no I/O and no clock."""
