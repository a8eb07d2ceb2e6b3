schema_folder = declare_dependency(
  compile_args: '-DSCHEMA_FOLDER="@0@"'.format(import('fs').parent(schemas.full_path())),
  sources: schemas,
)
unit_tests += [['controls', files('test-controls.c'), [ui, schema_folder]]]
script_tests += files('test_desktop.py')

if manette.found()
  fake_manette = shared_module('fake-manette', 'fake-manette.c',
    dependencies: [gio, manette.partial_dependency(compile_args: true)],
    override_options: ['b_sanitize=none'],
  )
  # A copy, since Meson would put a library itself on the path of every test.
  programs += custom_target(
    input: fake_manette,
    output: 'libmanette-0.2.so.0',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    build_by_default: true,
  )
  test_env.set('FAKE_MANETTE', meson.current_build_dir())
endif
