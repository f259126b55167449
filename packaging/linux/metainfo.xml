<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tictac_desktop.tictac</id>
  <name>TicTac</name>
  <summary>Tic-tac-toe and Line choice for two or three</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The TicTac developers</developer_name>
  <description>
    <p>
      Get your marks in a row on any board from 3×3 to 26×26, against other people at the same
      computer or against six levels of computer player.
    </p>
    <p>
      In Classic you may play any empty square. In Line choice, whoever has just played picks the
      row or column that the next player must play in.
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
