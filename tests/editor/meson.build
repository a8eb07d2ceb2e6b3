drawing = files('drawing.c')

unit_tests += [
  ['editor-checks', files('test-checks.c') + drawing, editor],
  ['editor-history', files('test-history.c') + drawing, editor],
  ['editor-tools', files('test-tools.c') + drawing, editor],
  ['editor-view', files('test-view.c') + drawing, editor],
]

script_tests += files('test_check.py', 'test_editor.py')

bench = files('bench.c') + drawing

benchmark('editor',
  executable('bench-editor', 'bench-editor.c', bench, dependencies: [editor, support]),
  timeout: 300,
)
benchmark('editor-window', python,
  args: [
    files('bench_window.py'),
    executable('bench-canvas', 'bench-canvas.c', bench, dependencies: [ui, support]),
  ],
  depends: programs,
  env: test_env,
  timeout: 300,
)
