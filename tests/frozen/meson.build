unit_tests += [['frozen-formats', files('test-formats.c'), profiler]]
