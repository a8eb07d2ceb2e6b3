paddle_sources = files(
  'paddle-pilot.c',
  'paddle-rules.c',
  'paddle-scene.c',
  'paddle.c',
)

paddle = declare_dependency(
  link_with: static_library('paddle', paddle_sources, dependencies: core),
  include_directories: '.',
  dependencies: core,
)
