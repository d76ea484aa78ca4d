"""Wire conventions: types, errors, DRF glue and the published contract."""
