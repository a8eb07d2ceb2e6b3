ui_sources += files(
  'krait-deletion.c',
  'krait-name-popover.c',
  'krait-shelf.c',
)
ui_sources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'krait_library')
