class Expectations:
    start = None
    def __init__(self, s): pass
    def advance(self, c, p): return 0.0, None
