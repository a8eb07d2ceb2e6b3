ui_sources += files(
  'krait-attempt.c',
  'krait-controls.c',
  'krait-game-page.c',
  'krait-game-view.c',
  'krait-play-request.c',
  'krait-pointer.c',
  'krait-result-card.c',
  'krait-swipe.c',
)
ui_sources += gnome.compile_resources('game-resources', 'game.gresource.xml', c_name: 'krait_game')
