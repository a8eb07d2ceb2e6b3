script_tests += files('test_verifier.py')
