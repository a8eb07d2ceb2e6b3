test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')

# A folder adds its GTest programs as [name, sources, dependencies], and its Python files.
unit_tests = []
script_tests = []

subdir('snake')
subdir('engine')
subdir('store')
subdir('render')
subdir('tool')
subdir('window')
subdir('replays')
subdir('sharing')
subdir('editor')
subdir('levels')
subdir('profiler')

foreach unit : unit_tests
  program = executable('test-' + unit[0], unit[1], dependencies: [unit[2], support])
  test(unit[0], program, env: test_env, suite: 'unit', timeout: 300)
endforeach
