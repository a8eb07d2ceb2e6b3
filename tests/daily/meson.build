unit_tests += [['arena', files('test-arena.c'), [daily]]]
script_tests += files('test_daily.py')

benchmark('arena', executable('bench-arena', 'bench-arena.c', dependencies: daily))
