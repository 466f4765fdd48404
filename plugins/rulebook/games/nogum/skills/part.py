"""The skills' share of the book."""

from rulebook.api import Part
from rulebook.games.nogum.data import SKILLS
from rulebook.games.nogum.skills import checks, figures, listing

SKILL_LIST = Part(
    datasets=(SKILLS, figures.GRID),
    checks=(checks.check_skill_ids, checks.check_signatures),
    directives={"skills": listing.skills_directive, "signatures": listing.signatures_directive},
    figures={
        "branch": figures.branch_figure,
        "fold": figures.fold_figure,
        "reach": figures.reach_figure,
    },
)
