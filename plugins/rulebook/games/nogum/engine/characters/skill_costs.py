"""What skills cost from scratch, and how far a Grid level reaches (2.2, 2.4, 3.2, A.10)."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Economy:
    """The points for each step of the pyramid, and how many of a step fold into the one above."""

    domain: int
    discipline: int
    signature: int
    accordion: int
    domains_per_sphere: int

    @property
    def mastery(self) -> int:
        """A Signature and its Discipline, under a Domain that is already paid for."""
        return self.discipline + self.signature

    def branches(self) -> dict[str, int]:
        """The points to reach each step, counting the ones beneath it."""
        return {
            "domain": self.domain,
            "discipline": self.domain + self.discipline,
            "signature": self.domain + self.mastery,
        }

    def folds(self) -> dict[str, int]:
        """The points to fold each step. A Domain is paid for once, whatever hangs from it."""
        discipline = self.discipline + self.accordion * self.signature
        domain = self.domain + self.accordion * discipline
        return {
            "discipline": self.domain + discipline,
            "domain": domain,
            "sphere": self.domains_per_sphere * domain,
        }

    def build(self, domains: int, signatures: int) -> int:
        """So many Domains, and so many Signatures, each in a Discipline of its own."""
        return domains * self.domain + signatures * self.mastery


def reach(level: int, factor: int) -> int:
    """How many times an ordinary person's, on the tangible reading."""
    return int(factor ** (level - 1))
