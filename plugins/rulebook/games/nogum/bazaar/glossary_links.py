"""The glossary terms that explain an item's tags and the rules of the tally."""

from rulebook.api import Context, Inlines, Ref, glossary_of, marked_like

# By a tag's subject, a rule of the tally, or a kind of effect.
TERMS = {
    "access": "access",
    "plain": "access",
    "damage": "tags",
    "dodge": "tags",
    "soak": "tags",
    "soak-cap": "tags",
    "reaper": "reaper",
    "permit": "permit",
    "bonus": "purse",
    "level": "square-ladder",
    "grid": "exchange-rate",
    "companion": "quick-sheet",
    "covered": "key",
    "adjustment": "adjustment",
    "free": "single-use",
    "single-use": "single-use",
    "harms-user": "purse",
}
# Where the glossary's own section is not the one that sets the rule.
SECTIONS = {"bonus": "5.4", "companion": "5.6", "covered": "5.4", "harms-user": "5.4"}


def see_also(context: Context, subject: str) -> Inlines:
    """A closing link to the term and its section; nothing in a book whose glossary lacks it."""
    glossaries = context.shelf.values(glossary_of(context.game)).values()
    for term in (each for glossary in glossaries for each in glossary.terms):
        if term.id == TERMS[subject]:
            whole = context.name(term.name)
            short = marked_like(whole, whole.partition(" (")[0])
            name = context.ref("term", term.id, short, optional=True)
            number = SECTIONS.get(subject, term.section)
            return (f" {context.say('nogum.item.see')} ", name, *_section(context, number), ".")
    return ()


def _section(context: Context, number: str | None) -> tuple[str | Ref, ...]:
    return (", ", context.ref("section", number, f"§{number}", optional=True)) if number else ()
