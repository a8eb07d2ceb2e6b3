subdir('snake')

games = declare_dependency(
  link_with: static_library('games', 'krait-games.c', dependencies: snake),
  include_directories: '.',
  dependencies: core,
)
