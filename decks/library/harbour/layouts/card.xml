<!-- A Harbour card. Its colour comes from the list, and each `low` colour is for printing in low ink. -->
<layout version="1" width="63" height="88" fill="hull">
  <color name="hull" full="#14284b" low="none"/>
  <color name="brass" full="#e8bd5a" low="{color} 40"/>
  <color name="coin" full="#ffdf6b" low="white"/>
  <color name="coin-foot" full="#eda921" low="white"/>
  <color name="flag" full="{color} 32" low="white"/>
  <color name="on-flag" full="white" low="{color} 28"/>
  <color name="canvas" full="#fdf3dc" low="white"/>
  <color name="ink" full="#14203a"/>
  <color name="quiet" full="#6b5238" low="#3a3336"/>

  <box left="3" right="3" top="3" bottom="3" corner="2" clip="true" fill="canvas">
    <box top="0" height="55">
      <picture unless="low-ink" color="{color}" top="0" bottom="0" pad="10 0 0 0"/>
      <box unless="low-ink" bottom="0" height="47.5">
        <image if="type=Ship" src="../art/sea.svg" top="0" bottom="0"/>
        <image unless="type=Ship" src="../art/quay.svg" top="0" bottom="0"/>
      </box>
      <image src="{art}" left="2" right="2" bottom="0.6" height="44.2" fit="contain"/>
    </box>
    <box slot="words" top="54" bottom="0" fill="canvas" pad="3.6 2.4 1.4 2.4" gap="0.6">
      <box grow="1" valign="middle"><text size="13" color="ink">{text}</text></box>
      <text size="7" italic="true" color="quiet">{flavor}</text>
    </box>
    <box top="53.4" height="1.2" fill="flag" stroke="brass" stroke-width="0.25"/>
    <box top="51.4" height="5.2" left="15" right="15" shape="banner" corner="1.8" fill="flag" stroke="brass" flow="across" gap="1" pad="0 3">
      <icon if="type=Coin" name="mdi-circle-multiple" width="3.4" color="on-flag"/>
      <icon if="type=Ship" name="mdi-sail-boat" width="3.4" color="on-flag"/>
      <icon if="type=Crew" name="mdi-anchor" width="3.4" color="on-flag"/>
      <icon if="type=Building" name="mdi-home" width="3.4" color="on-flag"/>
      <text size="8" bold="true" upper="true" color="on-flag">{type}</text>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" corner="2" stroke="brass" stroke-width="0.5"/>

  <box left="9" right="4.5" top="4.8" height="8.4" shape="banner" corner="2.2" fill="canvas" stroke="ink" stroke-width="0.3" pad="0.3 3 0.3 7.4">
    <text font="title" size="14" color="ink">{name}</text>
  </box>
  <box left="3.6" top="3.2" width="12" height="12" shape="circle" fill="coin" fill-to="coin-foot" stroke="ink" stroke-width="0.4">
    <box left="1.1" right="1.1" top="1.1" bottom="1.1" shape="circle" stroke="#b97a12" stroke-width="0.25"/>
    <text size="19" bold="true" color="ink">{cost}</text>
  </box>
</layout>
