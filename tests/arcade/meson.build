arcade_runs = files('runs.c')

unit_tests += [
  ['blocks', [files('test-blocks.c'), arcade_runs], [blocks]],
  ['paddle', [files('test-paddle.c'), arcade_runs], [blocks, paddle]],
]

script_tests += files('test_arcade_window.py', 'test_options.py')

benchmark('arcade-replays',
  executable('bench-arcade', 'bench-arcade.c', arcade_runs, dependencies: [blocks, support]),
  timeout: 300,
)
benchmark('arcade-window', python,
  args: files('bench_arcade_window.py'),
  depends: programs,
  env: test_env,
  timeout: 600,
)
