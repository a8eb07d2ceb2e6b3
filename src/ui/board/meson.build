ui_sources += files(
  'krait-board.c',
  'krait-retro-nodes.c',
  'krait-scene-nodes.c',
  'krait-score-bar.c',
  'krait-standings.c',
  'krait-tile-layer.c',
)
