script_tests += files('test_layout.py', 'test_translations.py')
