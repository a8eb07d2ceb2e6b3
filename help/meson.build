help_pages = [
  'blocks.page',
  'campaign.page',
  'command-line.page',
  'controls.page',
  'daily.page',
  'editor-rules.page',
  'editor-test.page',
  'editor.page',
  'index.page',
  'looks.page',
  'modes.page',
  'paddle.page',
  'profiler-figures.page',
  'profiler.page',
  'replays.page',
  'rivals.page',
  'scores.page',
  'sharing.page',
  'snake.page',
  'verified.page',
]

help_pictures = [
  'figures/blocks.png',
  'figures/editor.png',
  'figures/levels.png',
  'figures/paddle.png',
  'figures/profiler.png',
  'figures/replay.png',
  'figures/retro.png',
  'figures/rivals.png',
  'figures/snake.png',
]

gnome.yelp('krait', sources: help_pages, media: help_pictures)

# Laid out as if installed, so that F1 works from the build folder.
run_command('mkdir', '-p', meson.current_build_dir() / 'help/C', check: true)
run_command('ln', '-sfn', meson.current_source_dir() / 'C', meson.current_build_dir() / 'help/C/krait',
  check: true,
)
