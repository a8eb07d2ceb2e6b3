unit_tests += [['frozen-formats', files('test-formats.c'), profiler]]
unit_tests += [['frozen-rules', files('test-rules.c'), []]]
