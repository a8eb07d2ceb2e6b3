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
  link_with: static_library('snake', snake_sources,
    # Packing the tick's few stores into vectors takes more instructions than it saves.
    c_args: cc.get_supported_arguments('-fno-tree-slp-vectorize'),
    dependencies: [core, libm],
  ),
  include_directories: '.',
  dependencies: core,
)
