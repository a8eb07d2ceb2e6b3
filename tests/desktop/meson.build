schema_folder = declare_dependency(
  compile_args: '-DSCHEMA_FOLDER="@0@"'.format(import('fs').parent(schemas.full_path())),
  sources: schemas,
)
unit_tests += [['controls', files('test-controls.c'), [ui, schema_folder]]]
script_tests += files('test_desktop.py')

if manette.found()
  fake_manette = shared_library('manette-0.2', 'fake-manette.c',
    dependencies: [gio, manette.partial_dependency(compile_args: true)],
    override_options: ['b_sanitize=none'],
    soversion: 0,
  )
  programs += fake_manette
  test_env.set('FAKE_MANETTE', meson.current_build_dir())
endif
