unit_tests += [
  ['attempt', files('test-attempt.c'), [ui]],
  ['input', files('test-input.c'), [ui]],
]
script_tests += files('test_play.py')

benchmark('window', python,
  args: files('bench_window.py'),
  depends: programs,
  env: test_env,
  timeout: 900,
)

benchmark('soak', python, args: files('bench_soak.py'), depends: programs, env: test_env, timeout: 900)
