"""A score is a thousand times the judge's. A win is WIN less the marks that it takes."""

WIN = 30_000
MOST_JUDGED = 20_000
