unit_tests += [
  ['snake-rules', files('test-rules.c', 'board.c'), [snake]],
  ['snake-modes', files('test-modes.c', 'board.c'), [snake]],
  ['snake-matches', files('test-matches.c', 'board.c'), [snake]],
  ['snake-properties', files('test-properties.c', 'board.c'), [snake]],
  ['snake-sight', files('test-sight.c', 'board.c'), [snake]],
  ['snake-view', files('test-view.c'), [render]],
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

benchmark('autopilot',
  executable('bench-autopilot', 'bench-autopilot.c', dependencies: [libm, support]),
  env: test_env,
  timeout: 600,
)

benchmark('match', python, args: files('bench_match.py'), depends: programs, env: test_env, timeout: 600)
script_tests += files('test_match_window.py')
