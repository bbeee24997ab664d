<?xml version="1.0" encoding="UTF-8"?>
<deck cdl="1" id="score-pad"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../any-game.xsd">
  <name>Score Pad</name>
  <name xml:lang="fr">Carnet de scores</name>
</deck>
