unit_tests += [
  ['clock', files('test-clock.c'), []],
  ['ghost', files('test-ghost.c'), []],
  ['session', files('test-session.c'), []],
]
