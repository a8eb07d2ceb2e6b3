unit_tests += [
  ['timeline', files('test-timeline.c'), []],
  ['run-library', files('test-run-library.c'), []],
]

benchmark('seek', executable('bench-seek', 'bench-seek.c', dependencies: support), timeout: 300)
