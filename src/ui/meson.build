# A folder for each page. Each adds its sources, with its compiled resources, and what it uses.
ui_sources = [icon_resources]
ui_dependencies = [store, render, gtk, adwaita, libm]
ui_includes = include_directories(
  'board',
  'common',
  'daily',
  'editor',
  'game',
  'input',
  'levels',
  'library',
  'play',
  'preferences',
  'profiler',
  'replays',
  'share',
  'sound',
  'viewer',
  'window',
)

subdir('board')
subdir('common')
subdir('daily')
subdir('editor')
subdir('game')
subdir('input')
subdir('levels')
subdir('library')
subdir('play')
subdir('preferences')
subdir('profiler')
subdir('replays')
subdir('share')
subdir('sound')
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
