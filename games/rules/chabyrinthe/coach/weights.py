WEIGHTS = {}
ALONE = {}
