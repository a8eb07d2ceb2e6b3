blocks_sources = files(
  'blocks-pilot.c',
  'blocks-rules.c',
  'blocks-scene.c',
  'blocks-score.c',
  'blocks-well.c',
  'blocks.c',
)

blocks = declare_dependency(
  link_with: static_library('blocks', blocks_sources, dependencies: core),
  include_directories: '.',
  dependencies: core,
)
