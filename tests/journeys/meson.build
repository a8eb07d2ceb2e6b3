script_tests += files('test_journeys.py')
