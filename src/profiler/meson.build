profiler_sources = files(
  'krait-capture-csv-read.c',
  'krait-capture-csv.c',
  'krait-capture-file.c',
  'krait-capture-trace.c',
  'krait-capture.c',
  'krait-frame.c',
  'krait-marks.c',
  'krait-recorder.c',
  'krait-summary-text.c',
  'krait-summary.c',
)

sysprof = dependency('sysprof-capture-4', required: false)

profiler = declare_dependency(
  link_with: static_library('profiler', profiler_sources,
    c_args: sysprof.found() ? ['-DHAVE_SYSPROF'] : [],
    dependencies: [store, libm, sysprof],
  ),
  include_directories: '.',
  dependencies: [store, libm],
)
