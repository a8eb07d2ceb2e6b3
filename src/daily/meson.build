daily = declare_dependency(
  link_with: static_library('daily', 'krait-arena.c', 'krait-day.c', dependencies: core),
  include_directories: '.',
  dependencies: core,
)
