ui_sources += files(
  'krait-home.c',
  'krait-libraries.c',
  'krait-toasts.c',
  'krait-unsaved.c',
  'krait-window-actions.c',
  'krait-window-open.c',
  'krait-window.c',
)
ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'krait_window')
