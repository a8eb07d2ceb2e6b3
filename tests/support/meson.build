support = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: store),
  include_directories: '.',
  dependencies: store,
)
