unit_tests += [
  ['timeline', files('test-timeline.c'), []],
  ['run-library', files('test-run-library.c'), []],
]

script_tests += files('test_format.py')

benchmark('seek', executable('bench-seek', 'bench-seek.c', dependencies: support), timeout: 300)
