gmodule = dependency('gmodule-no-export-2.0')
gstreamer = dependency('gstreamer-app-1.0', version: '>= 1.20')

# giflib has no pkg-config file, so it is looked for where GLib is, and then in the usual places.
giflib = cc.find_library('gif', dirs: glib.get_variable('libdir'))
gif_header = glib.get_variable('includedir') / 'gif_lib.h'
if import('fs').exists(gif_header)
  giflib = declare_dependency(
    dependencies: giflib,
    include_directories: include_directories(glib.get_variable('includedir'), is_system: true),
  )
endif

encoder_sources = files(
  'krait-caption.c',
  'krait-encode-gif.c',
  'krait-encode-png.c',
  'krait-encode-webm.c',
  'krait-encoder.c',
  'krait-film.c',
  'krait-palette.c',
)

encoder_dependencies = [store, render, gio_unix, dependency('pangocairo'), giflib, gstreamer]
encoder_library = static_library('encoders', encoder_sources,
  dependencies: encoder_dependencies,
  gnu_symbol_visibility: 'hidden',
)
encoders = declare_dependency(
  link_with: encoder_library,
  include_directories: '.',
  dependencies: encoder_dependencies,
)

module_folder = get_option('libdir') / 'krait'
export_module = shared_module('krait-export',
  link_whole: encoder_library,
  dependencies: encoder_dependencies,
  name_prefix: '',
  install: true,
  install_dir: module_folder,
)

# The way to the module from the programs' folder, once they are installed.
module_from_programs = run_command('realpath', '--canonicalize-missing', '--no-symlinks',
  '--relative-to', get_option('prefix') / get_option('bindir'), get_option('prefix') / module_folder,
  check: true,
).stdout().strip()

export = declare_dependency(
  link_with: static_library('export', 'krait-export.c',
    c_args: [
      '-DMODULE_IN_BUILD="../export/krait-export.so"',
      '-DMODULE_INSTALLED="@0@/krait-export.so"'.format(module_from_programs),
    ],
    dependencies: [store, gmodule],
  ),
  include_directories: '.',
  dependencies: store,
)
