unit_tests += [
  ['render', files('test-render.c'), [render]],
  ['retro', files('test-retro.c'), [render]],
]
