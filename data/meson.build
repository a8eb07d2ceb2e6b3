subdir('levels')

schema = files(app_id + '.gschema.xml')
schema_dir = meson.current_source_dir()
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)
