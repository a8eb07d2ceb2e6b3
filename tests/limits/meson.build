test_env.set('KRAIT_SANITIZERS', '@0@'.format(get_option('b_sanitize')))
script_tests += files('test_limits.py')
