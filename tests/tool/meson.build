script_tests += files('test_tool.py')
