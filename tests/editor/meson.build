drawing = files('drawing.c')

unit_tests += [
  ['editor-checks', files('test-checks.c') + drawing, editor],
  ['editor-history', files('test-history.c') + drawing, editor],
  ['editor-tools', files('test-tools.c') + drawing, editor],
]

script_tests += files('test_check.py')

benchmark('editor', executable('bench-editor', 'bench-editor.c', drawing,
  dependencies: [editor, support],
), timeout: 300)
