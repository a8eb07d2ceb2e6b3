render_sources = files(
  'krait-camera.c',
  'krait-layout.c',
  'krait-painter.c',
  'krait-picture.c',
  'krait-retro-font.c',
  'krait-retro-shapes.c',
  'krait-retro.c',
  'krait-shapes-blocks.c',
  'krait-shapes-board.c',
  'krait-shapes-court.c',
  'krait-shapes-marks.c',
  'krait-shapes-patterns.c',
  'krait-shapes-snake.c',
  'krait-shapes-treats.c',
  'krait-shapes.c',
  'krait-theme.c',
  'krait-themes.c',
  'krait-tiles.c',
)

render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: [core, cairo, libm]),
  include_directories: '.',
  dependencies: [core, cairo],
)
