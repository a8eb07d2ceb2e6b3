unit_tests += [['input', files('test-input.c'), [ui]]]
script_tests += files('test_play.py')
