unit_tests += [
  ['profiler-summary', files('test-summary.c'), profiler],
  ['profiler-capture', files('test-capture.c'), profiler],
  ['profiler-recorder', files('test-recorder.c'), profiler],
]

script_tests += files('test_profile_tool.py', 'test_profiler_window.py')

benchmark('recording', executable('bench-recording', 'bench-recording.c', dependencies: profiler))
bench_frame_cost = executable('bench-frame-cost', 'bench-frame-cost.c', dependencies: ui)
benchmark('profiler-cost', python,
  args: [files('bench_cost.py'), bench_frame_cost, 'recording', 'panel'],
  depends: programs,
  env: test_env,
  timeout: 300,
)
