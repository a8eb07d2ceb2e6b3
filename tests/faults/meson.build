# It is preloaded into programs that lack the sanitizers' runtime, too.
mishaps = shared_module('mishaps', 'mishaps.c',
  dependencies: meson.get_compiler('c').find_library('dl', required: false),
  override_options: ['b_sanitize=none'],
)
test_env.set('KRAIT_MISHAPS_MODULE', mishaps.full_path())
programs += mishaps

script_tests += files('test_kills.py', 'test_mishaps.py', 'test_names.py')
