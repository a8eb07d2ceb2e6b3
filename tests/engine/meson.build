unit_tests += [
  ['clock', files('test-clock.c'), []],
  ['session', files('test-session.c'), []],
]
