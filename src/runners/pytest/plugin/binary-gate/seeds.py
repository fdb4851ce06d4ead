# The numbers of the conditions `seed` and `shuffle`, for pytest and unittest.
import hashlib
import random


def number_from(*parts):
    return int.from_bytes(hashlib.sha256(ascii(parts).encode()).digest()[:8], "big")


def place_of(seed, keys):
    """It is the same whichever tests run. An even seed reverses the odd one before it."""
    return [number_from((seed + 1) // 2, *key) * (seed % 2 or -1) for key in keys]


class Seeds:
    def __init__(self, asked):
        self.asked = asked
        self.is_projects = False
        self.set_seed = random.seed

    def take_over(self):
        """Returns the way to give `random.seed` back."""

        def seed(a=None, *args, **kwargs):
            # From here on the numbers are the project's choice, in later tests too.
            self.is_projects = self.is_projects or a is not None
            if self.is_projects:
                self.set_seed(a, *args, **kwargs)

        random.seed = seed
        return lambda: setattr(random, "seed", self.set_seed)

    def reseed(self, *key):
        """Each test gets numbers of its own, so that it draws the same whatever runs with it."""
        if "seed" in self.asked and not self.is_projects:
            self.set_seed(number_from(self.asked["seed"], *key))
