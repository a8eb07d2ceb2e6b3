unit_tests += [
  ['snake-rules', files('test-rules.c'), [snake]],
  ['snake-pilot', files('test-pilot.c'), []],
]

benchmark('tick', python,
  args: [files('bench_tick.py'), executable('bench-tick', 'bench-tick.c', dependencies: support)],
  env: test_env,
  timeout: 300,
)

benchmark('rivals', executable('bench-rivals', 'bench-rivals.c', dependencies: [snake, support]),
  env: test_env,
  timeout: 600,
)
