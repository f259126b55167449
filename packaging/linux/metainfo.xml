<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tictac_desktop.tictac</id>
  <name>TicTac</name>
  <summary>Tic-tac-toe games for the family</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The TicTac developers</developer_name>
  <description>
    <p>
      Get your marks in a row on any board from 3×3 to 26×26, against other people at the same
      computer or against a ladder of six robots.
    </p>
    <p>
      The games are classic tic-tac-toe, five in a row, Line choice, Ultimate, Drop four and
      Vanishing. Each has a course, and a coach says why a game was won.
    </p>
  </description>
  <launchable type="desktop-id">tictac-desktop.desktop</launchable>
  <provides>
    <binary>tictac-desktop</binary>
    <binary>pbrain-tictac</binary>
    <mediatype>application/x-tictac</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
