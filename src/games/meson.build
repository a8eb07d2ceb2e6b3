subdir('snake')
subdir('blocks')
subdir('paddle')

games = declare_dependency(
  link_with: static_library('games', 'krait-games.c', dependencies: [snake, blocks, paddle]),
  include_directories: '.',
  dependencies: core,
)
