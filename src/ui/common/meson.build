ui_sources += files(
  'krait-columns.c',
  'krait-compat.c',
  'krait-help.c',
  'krait-style.c',
  'krait-thumbnail.c',
  'krait-widget.c',
)
ui_sources += gnome.compile_resources('common-resources', 'common.gresource.xml', c_name: 'krait_common')
