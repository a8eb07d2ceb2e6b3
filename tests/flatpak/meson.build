unit_tests += [['sandbox', files('test-sandbox.c'), store]]

test('desktop_files', python,
  args: [files('test_desktop_files.py'), translated_data],
  depends: programs,
  env: test_env,
  suite: 'scripts',
  timeout: 300,
)

script_tests += files('test_help.py')

run_target('help-pictures',
  command: [python, files('help_pictures.py')],
  depends: programs,
  env: test_env,
)
