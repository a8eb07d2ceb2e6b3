ui_sources += files('krait-keys-group.c', 'krait-preferences.c', 'krait-shortcuts.c')
ui_sources += gnome.compile_resources('preferences-resources', 'preferences.gresource.xml',
  c_name: 'krait_preferences',
)
