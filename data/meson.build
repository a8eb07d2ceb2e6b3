subdir('icons')
subdir('levels')

schema = files(app_id + '.gschema.xml')
schema_dir = meson.current_source_dir()
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

# Each is [what its source adds to the ID, what the installed file adds, its syntax, its folder].
translated_data = []
foreach file : [
  ['.desktop.in', '.desktop', 'desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  translated_data += i18n.merge_file(
    input: app_id + file[0],
    output: app_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file[3],
  )
endforeach

configure_file(
  input: app_id + '.service.in',
  output: '@BASENAME@',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: get_option('datadir') / 'dbus-1/services',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
