ui_sources += files(
  'krait-replays-page.c',
  'krait-run-commands.c',
  'krait-run-list.c',
  'krait-run-query.c',
  'krait-run-row.c',
  'krait-run-text.c',
  'krait-table-chooser.c',
)
ui_sources += gnome.compile_resources('replays-resources', 'replays.gresource.xml', c_name: 'krait_replays')
