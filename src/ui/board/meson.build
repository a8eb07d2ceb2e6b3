ui_sources += files(
  'krait-board.c',
  'krait-scene-nodes.c',
  'krait-score-bar.c',
)
