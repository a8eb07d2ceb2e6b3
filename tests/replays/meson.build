unit_tests += [
  ['timeline', files('test-timeline.c'), []],
  ['run-library', files('test-run-library.c'), []],
  ['run-query', files('test-run-query.c'), ui],
]

script_tests += files('test_replays_window.py')

benchmark('seek', executable('bench-seek', 'bench-seek.c', dependencies: support), timeout: 300)

make_library = executable('make-library', 'make-library.c', dependencies: support)
test_env.set('KRAIT_MAKE_LIBRARY', make_library.full_path())
programs += make_library

benchmark('library', python, args: files('bench_library.py'), depends: programs, env: test_env, timeout: 600)
