# `compare` makes its own builds of this; here it meets the warnings and the analyzer.
executable('portable-runs', 'runs.c', 'random-run.c', dependencies: [daily, engine, games])
