core_sources = files(
  'krait-error.c',
  'krait-level-identity.c',
  'krait-level-medals.c',
  'krait-level-reach.c',
  'krait-level.c',
  'krait-pace.c',
  'krait-scene.c',
  'krait-setup.c',
  'krait-text.c',
)

core = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: glib),
  include_directories: '.',
  dependencies: glib,
)
