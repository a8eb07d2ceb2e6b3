script_tests += files('test_monkey.py')

test('reopen', python,
  args: [files('test_reopen.py'), executable('reopen', 'reopen.c', dependencies: [ui, support])],
  depends: programs,
  env: test_env,
  suite: 'scripts',
  timeout: 900,
)
