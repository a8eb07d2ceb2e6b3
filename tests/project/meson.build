script_tests += files('test_layout.py')
