<!-- A guest at the hotel. Its colour comes from the list, and each `low` colour is for printing in low ink. -->
<layout version="1" width="63" height="88" fill="wall">
  <color name="wall" full="{color}" low="none"/>
  <color name="edge" full="#fff8e4" low="{color} 40"/>
  <color name="paper" full="#fff8e4" low="white"/>
  <color name="chip" full="{color} 30" low="white"/>
  <color name="on-chip" full="white" low="{color} 28"/>
  <color name="strong" full="{color} 28"/>
  <color name="ink" full="#2a1c22"/>
  <color name="quiet" full="#664736" low="#3a3336"/>

  <box left="3" right="3" top="3" bottom="3" corner="6" clip="true" fill="paper">
    <box top="9" height="45">
      <picture unless="low-ink" color="{color}" top="0" bottom="0"/>
      <image unless="low-ink" src="../art/garden.svg" bottom="0" height="47.5"/>
      <image src="{art}" left="2" right="2" top="2" bottom="2.6" fit="contain"/>
    </box>
    <box top="0" height="10.5" fill="paper" pad="0.8 3 0 3" valign="middle">
      <text font="title" size="16" color="strong">{name}</text>
    </box>
    <box slot="words" top="54" bottom="0" fill="paper" pad="6 2.4 1.6 2.4" gap="0.4">
      <box grow="1" valign="middle">
        <text size="11" color="ink">{text}</text>
        <text size="11" color="ink" bold-color="strong">{reminder}</text>
      </box>
      <text size="7" italic="true" color="quiet">{flavor}</text>
    </box>
    <box top="51" height="8.4" left="6" right="6" corner="4.2" fill="chip" stroke="edge" stroke-width="0.6" pad="0 2">
      <text size="14" bold="true" color="on-chip">{worth}</text>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" corner="6" stroke="edge" stroke-width="0.7"/>

  <!-- Cards with several names tell which kind they are, and a Ladybird how many spots it has. -->
  <box if="type=Ladybird" left="20" right="20" top="11.6" height="3.8" corner="1.9" fill="paper">
    <text size="7" bold="true" upper="true" color="strong">{type}</text>
  </box>
  <box if="type=Butterfly" left="20" right="20" top="11.6" height="3.8" corner="1.9" fill="paper">
    <text size="7" bold="true" upper="true" color="strong">{type}</text>
  </box>
  <box if="spots" left="4.2" top="4.2" width="9" height="9" shape="circle" fill="chip" stroke="strong">
    <text size="17" bold="true" color="on-chip">{spots}</text>
  </box>
</layout>
