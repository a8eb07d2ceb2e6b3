unit_tests += [
  ['campaign', files('test-campaign.c'), []],
  ['level-import', files('test-import.c'), []],
  ['level-library', files('test-library.c'), []],
  ['level-proof', files('test-proof.c'), []],
]

isolated_tests += ['campaign', 'level-library']
script_tests += files('test_levels_window.py')

benchmark('levels', python, args: files('bench_levels.py'), depends: programs, env: test_env, timeout: 600)
