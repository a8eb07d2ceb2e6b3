ui_sources += files(
  'krait-capture-files.c',
  'krait-capture-view.c',
  'krait-chart.c',
  'krait-figure-table.c',
  'krait-frame-graph.c',
  'krait-frame-watch.c',
  'krait-headlines.c',
  'krait-histogram.c',
  'krait-profile-job.c',
  'krait-profiler-dock.c',
  'krait-profiler-panel.c',
  'krait-repaint-switches.c',
  'krait-repaints.c',
  'krait-stutter-list.c',
)
ui_sources += gnome.compile_resources('profiler-resources', 'profiler.gresource.xml',
  c_name: 'krait_profiler',
)
ui_dependencies += profiler
