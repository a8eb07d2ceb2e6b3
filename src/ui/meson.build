# A folder for each page. Each adds its sources, with its compiled resources, and what it uses.
ui_sources = []
ui_dependencies = [store, render, gtk, adwaita, libm]
ui_includes = include_directories(
  'board',
  'common',
  'editor',
  'game',
  'levels',
  'play',
  'profiler',
  'replays',
  'share',
  'viewer',
  'window',
)

subdir('board')
subdir('common')
subdir('editor')
subdir('game')
subdir('levels')
subdir('play')
subdir('profiler')
subdir('replays')
subdir('share')
subdir('viewer')
subdir('window')

ui = declare_dependency(
  # Whole, because nothing refers to the constructors that register the resources.
  link_whole: static_library('ui', ui_sources,
    include_directories: ui_includes,
    dependencies: ui_dependencies,
  ),
  include_directories: ui_includes,
  dependencies: ui_dependencies,
)
