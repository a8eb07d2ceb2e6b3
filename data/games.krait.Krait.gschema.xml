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
    <key name="display-style" type="s">
      <choices>
        <choice value="smooth"/>
        <choice value="retro"/>
      </choices>
      <default>"smooth"</default>
      <summary>How the board is drawn</summary>
    </key>
    <key name="theme" type="s">
      <default>"garden"</default>
      <summary>The board's colour theme</summary>
    </key>
    <key name="whole-cells" type="b">
      <default>false</default>
      <summary>Whether things move in whole cells, even if the system allows animations</summary>
    </key>
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.7</default>
      <summary>How loud the sound effects are</summary>
    </key>
    <key name="mute" type="b">
      <default>false</default>
      <summary>Whether the sound effects are off</summary>
    </key>
    <key name="screen-buttons" type="s">
      <choices>
        <choice value="touch"/>
        <choice value="always"/>
        <choice value="never"/>
      </choices>
      <default>"touch"</default>
      <summary>When a game's buttons show under the board</summary>
    </key>
    <key name="keys" type="a{s(qq)}">
      <default>{}</default>
      <summary>The keys that the player has changed</summary>
      <description>Two Linux event codes, with 0 for none, for a name such as "snake/0/up": the game, the player (0 for one who plays alone) and the action.</description>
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
