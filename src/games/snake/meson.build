snake_sources = files(
  'snake-cycle.c',
  'snake-food.c',
  'snake-pilot.c',
  'snake-rules.c',
  'snake-scene.c',
  'snake-search.c',
  'snake-start.c',
  'snake.c',
)

snake = declare_dependency(
  link_with: static_library('snake', snake_sources, dependencies: [core, libm]),
  include_directories: '.',
  dependencies: core,
)
