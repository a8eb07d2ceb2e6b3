test('desktop_files', python,
  args: [files('test_desktop_files.py'), translated_data],
  depends: programs,
  env: test_env,
  suite: 'scripts',
  timeout: 300,
)
