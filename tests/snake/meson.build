unit_tests += [
  ['snake-rules', files('test-rules.c'), [snake]],
  ['snake-pilot', files('test-pilot.c'), []],
]
