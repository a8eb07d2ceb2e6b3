ui_sources += files(
  'krait-bindings.c',
  'krait-devices.c',
  'krait-hint.c',
  'krait-key-names.c',
  'krait-pad-menus.c',
  'krait-pad.c',
  'krait-screen-buttons.c',
  'krait-symbols.c',
)

# Only its headers: the library is loaded after the first frame.
manette = dependency('manette-0.2', required: get_option('gamepads'))
if manette.found()
  ui_sources += files('krait-pad-monitor.c')
  ui_dependencies += manette.partial_dependency(compile_args: true)
endif
ui_dependencies += [
  gmodule,
  declare_dependency(compile_args: '-DHAVE_GAMEPADS=@0@'.format(manette.found().to_int())),
]
