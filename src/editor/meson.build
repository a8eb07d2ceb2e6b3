editor_sources = files(
  'krait-checks-text.c',
  'krait-checks.c',
  'krait-clip.c',
  'krait-delta.c',
  'krait-flood.c',
  'krait-generate.c',
  'krait-history.c',
  'krait-mirror.c',
  'krait-marking.c',
  'krait-pieces.c',
  'krait-resize.c',
  'krait-sketch-selection.c',
  'krait-sketch.c',
  'krait-stencil.c',
  'krait-trial.c',
  'krait-viewport.c',
)

editor = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: [engine, libm]),
  include_directories: '.',
  dependencies: engine,
)
