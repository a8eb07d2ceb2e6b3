test_env.set('KRAIT_SANITIZERS', '@0@'.format(get_option('b_sanitize')))
script_tests += files('test_limits.py')

benchmark('limits', python,
  args: files('bench_limits.py'),
  depends: programs,
  env: test_env,
  timeout: 300,
)
