level_resources = gnome.compile_resources('krait-level-resources', 'levels.gresource.xml',
  c_name: 'krait_level',
)
