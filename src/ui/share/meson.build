ui_sources += files(
  'krait-destination.c',
  'krait-export-dialog.c',
  'krait-share-in.c',
  'krait-share-out.c',
)
ui_sources += gnome.compile_resources('share-resources', 'share.gresource.xml', c_name: 'krait_share')
ui_dependencies += export
