<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tictac">
    <comment>TicTac game</comment>
    <comment xml:lang="de">TicTac-Partie</comment>
    <comment xml:lang="es">Partida de TicTac</comment>
    <comment xml:lang="fr">Partie de TicTac</comment>
    <sub-class-of type="application/json"/>
    <icon name="tictac-desktop"/>
    <glob pattern="*.tictac"/>
  </mime-type>
</mime-info>
