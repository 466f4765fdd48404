"""The appendices' share of the book."""

from rulebook.api import Part
from rulebook.games.nogum.appendices import comparisons, economy, readings

APPENDICES = Part(
    directives={
        "readings": readings.readings_table,
        "reading-chart": readings.reading_chart,
        "distribution": readings.distribution_table,
        "compare": comparisons.compare_table,
        "twists": comparisons.twists_table,
    },
    figures={
        "reading": readings.reading_figure,
        "twist": comparisons.twist_figure,
        "economy": economy.economy_figure,
        "build": economy.build_figure,
        "earned": economy.earned_figure,
    },
)
