snake_sources = files(
  'snake-aim.c',
  'snake-body.c',
  'snake-cycle.c',
  'snake-duel.c',
  'snake-food.c',
  'snake-match.c',
  'snake-mode-daily.c',
  'snake-mode-peaceful.c',
  'snake-mode-poison.c',
  'snake-mode-portal.c',
  'snake-mode-time-attack.c',
  'snake-mode-twin.c',
  'snake-mode-walls.c',
  'snake-obstacle.c',
  'snake-pilot.c',
  'snake-race.c',
  'snake-rules.c',
  'snake-scene.c',
  'snake-search.c',
  'snake-solo.c',
  'snake-start.c',
  'snake.c',
)

snake = declare_dependency(
  link_with: static_library('snake', snake_sources,
    # Packing the tick's few stores into vectors takes more instructions than it saves.
    c_args: cc.get_supported_arguments('-fno-tree-slp-vectorize'),
    dependencies: [core, libm],
  ),
  include_directories: '.',
  dependencies: core,
)
