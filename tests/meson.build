test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

# The system's own Python comes first, since it has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3')
test_env.set('KRAIT', krait.full_path())
test_env.set('KRAIT_TOOL', krait_tool.full_path())
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')

subdir('support')

# A folder adds its GTest programs as [name, sources, dependencies], and its Python files.
unit_tests = []
script_tests = []
isolated_tests = [] # the names of those that use G_TEST_OPTION_ISOLATE_DIRS

subdir('project')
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
subdir('flatpak')
subdir('desktop')
subdir('daily')
subdir('arcade')
subdir('portable')
subdir('monkey')
subdir('journeys')
subdir('faults')
subdir('limits')
subdir('frozen')
subdir('verifier')
subdir('fuzz')

foreach unit : unit_tests
  program = executable('test-' + unit[0], unit[1], dependencies: [unit[2], support])
  unit_env = test_env
  if unit[0] in isolated_tests
    # Only a full unwind sees through GLib to the leak that leaks.supp names.
    unit_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')
  endif
  test(unit[0], program, env: unit_env, suite: 'unit', timeout: 300)
endforeach

foreach script : script_tests
  test(import('fs').stem(script).replace('test_', ''), python,
    args: script,
    depends: programs,
    env: test_env,
    suite: 'scripts',
    timeout: 900,
  )
endforeach
