unit_tests += [['render', files('test-render.c'), [render]]]
