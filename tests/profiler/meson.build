unit_tests += [
  ['profiler-summary', files('test-summary.c'), profiler],
  ['profiler-capture', files('test-capture.c'), profiler],
  ['profiler-recorder', files('test-recorder.c'), profiler],
]

benchmark('recording', executable('bench-recording', 'bench-recording.c', dependencies: profiler))
