<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="games.krait.Krait" path="/games/krait/Krait/">
    <key name="game" type="s">
      <default>"snake"</default>
      <summary>The game chosen on the Play page</summary>
    </key>
    <key name="level" type="s">
      <default>"classic"</default>
      <summary>The level chosen on the Play page: a built-in name or a path</summary>
    </key>
    <key name="options" type="a{sv}">
      <default>{}</default>
      <summary>For each game, its options as a string such as "speed=fast food=3"</summary>
    </key>
    <key name="player-name" type="s">
      <default>""</default>
      <summary>The name that new replays carry</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(900, 800)</default>
      <summary>The window's width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
