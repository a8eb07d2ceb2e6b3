<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait/levels">
    <file>classic.kraitlevel</file>
    <file>courtyard.kraitlevel</file>
    <file>endless.kraitlevel</file>
    <file>huge.kraitlevel</file>
    <file>large.kraitlevel</file>
    <file>medium.kraitlevel</file>
    <file>small.kraitlevel</file>
    <file compressed="true">arena.kraitlevel</file>
    <file compressed="true">stadium.kraitlevel</file>
    <file alias="first-bites.kraitlevel" compressed="true">campaign/first-bites.kraitlevel</file>
    <file alias="orchard.kraitlevel" compressed="true">campaign/orchard.kraitlevel</file>
    <file alias="over-the-edge.kraitlevel" compressed="true">campaign/over-the-edge.kraitlevel</file>
    <file alias="four-rooms.kraitlevel" compressed="true">campaign/four-rooms.kraitlevel</file>
    <file alias="snail-shell.kraitlevel" compressed="true">campaign/snail-shell.kraitlevel</file>
    <file alias="slalom.kraitlevel" compressed="true">campaign/slalom.kraitlevel</file>
    <file alias="looking-glass.kraitlevel" compressed="true">campaign/looking-glass.kraitlevel</file>
    <file alias="long-tail.kraitlevel" compressed="true">campaign/long-tail.kraitlevel</file>
    <file alias="last-bite.kraitlevel" compressed="true">campaign/last-bite.kraitlevel</file>
    <file alias="roundabout.kraitlevel" compressed="true">campaign/roundabout.kraitlevel</file>
    <file alias="trapdoors.kraitlevel" compressed="true">campaign/trapdoors.kraitlevel</file>
    <file alias="harvest.kraitlevel" compressed="true">campaign/harvest.kraitlevel</file>
    <file alias="hourglass.kraitlevel" compressed="true">campaign/hourglass.kraitlevel</file>
    <file alias="wild-cards.kraitlevel" compressed="true">campaign/wild-cards.kraitlevel</file>
    <file alias="compass.kraitlevel" compressed="true">campaign/compass.kraitlevel</file>
    <file alias="banquet.kraitlevel" compressed="true">campaign/banquet.kraitlevel</file>
    <file alias="comb.kraitlevel" compressed="true">campaign/comb.kraitlevel</file>
    <file alias="corkscrew.kraitlevel" compressed="true">campaign/corkscrew.kraitlevel</file>
    <file alias="keyholes.kraitlevel" compressed="true">campaign/keyholes.kraitlevel</file>
    <file alias="motorway.kraitlevel" compressed="true">campaign/motorway.kraitlevel</file>
    <file alias="archipelago.kraitlevel" compressed="true">campaign/archipelago.kraitlevel</file>
    <file alias="wet-paint.kraitlevel" compressed="true">campaign/wet-paint.kraitlevel</file>
    <file alias="crossed-wires.kraitlevel" compressed="true">campaign/crossed-wires.kraitlevel</file>
    <file alias="hedge-maze.kraitlevel" compressed="true">campaign/hedge-maze.kraitlevel</file>
    <file alias="snakes-and-ladders.kraitlevel" compressed="true">campaign/snakes-and-ladders.kraitlevel</file>
    <file alias="full-house.kraitlevel" compressed="true">campaign/full-house.kraitlevel</file>
    <file alias="needles-eye.kraitlevel" compressed="true">campaign/needles-eye.kraitlevel</file>
    <file alias="no-return.kraitlevel" compressed="true">campaign/no-return.kraitlevel</file>
    <file alias="ouroboros.kraitlevel" compressed="true">campaign/ouroboros.kraitlevel</file>
    <file alias="the-citadel.kraitlevel" compressed="true">campaign/the-citadel.kraitlevel</file>
  </gresource>
</gresources>
