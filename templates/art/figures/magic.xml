<!-- The figures that any deck can name with art="ID". Released ids stay for good.
     A creature is layers, back to front, each with its middle at x across and y down a square of 100. -->
<figures>
  <wizard id="candle-wizard" holds="candle" hat="crooked" robe="collar" skin="#f6d0b1" hair="sideComed" locks="longWavy" hair-color="#c9491a" eyes="happy" brows="happy" mouth="smile" cloth="#8f1d2c"/>
  <wizard id="pepper-wizard" holds="hot-pepper" turn="-25" hat="wide" robe="scarf" skin="#c98f63" hair="spiky" beard="moustacheTwirl" hair-color="#2c1b18" eyes="wink" brows="raised" mouth="laugh" cloth="#b8321a"/>
  <wizard id="comet-wizard" holds="comet" turn="-38" hat="pointed" robe="mantle" skin="#eab98f" hair="undercut" locks="shoulderHigh" beard="longBeard" hair-color="#f1eef4" eyes="wide" brows="raised" mouth="laugh" cloth="#6d1730"/>
  <wizard id="firecracker-wizard" holds="firecracker" turn="-42" hat="top" robe="collar" skin="#9a6440" hair="bun" locks="neckHigh" hair-color="#2c1b18" eyes="wide" brows="happy" mouth="laugh" cloth="#3b1620" trim="#ff9a2e"/>

  <wizard id="snowflake-wizard" holds="snowflake" hat="crown" robe="collar" skin="#a86f48" hair="sideComed" locks="longStraight" hair-color="#eef4ff" eyes="happy" brows="neutral" mouth="smile" cloth="#2a6fc4" trim="#cdeeff"/>
  <wizard id="ice-cube-wizard" holds="ice-cube" hat="horns" robe="mantle" skin="#f6d0b1" hair="spiky" locks="neckHigh" beard="fullBeard" hair-color="#d9822b" eyes="bow" brows="happy" mouth="laugh" cloth="#27508f" trim="#c9d8e6"/>
  <wizard id="snow-cone-wizard" holds="shaved-ice" hat="fur" robe="scarf" skin="#eab98f" hair="bun" locks="shoulderHigh" hair-color="#f08bb8" eyes="wink" brows="happy" mouth="laugh" cloth="#1c8fb5" trim="#ffffff"/>
  <wizard id="penguin-wizard" holds="penguin" hat="top" robe="scarf" skin="#c98f63" hair="undercut" beard="chinMoustache" hair-color="#dfe3ea" eyes="wide" brows="raised" mouth="laugh" spectacles="true" cloth="#1b2f5e" trim="#8fd8ff"/>

  <wizard id="lightning-wizard" holds="zap" hat="crown" robe="mantle" skin="#8a5738" hair="spiky" hair-color="#ffe25c" eyes="wide" brows="angry" mouth="laugh" cloth="#5526a8"/>
  <wizard id="umbrella-wizard" holds="umbrella" hat="wide" robe="collar" skin="#f6d0b1" hair="undercut" locks="neckHigh" beard="fullBeard" hair-color="#8d8a99" eyes="happy" brows="neutral" mouth="laugh" cloth="#33256e"/>
  <wizard id="tornado-wizard" holds="tornado" hat="crooked" robe="scarf" skin="#c98f63" hair="bun" locks="longWavy" hair-color="#3cc2c9" eyes="bow" brows="raised" mouth="laugh" cloth="#6a2fb0" trim="#ffd6f4"/>
  <wizard id="kite-wizard" holds="kite" turn="38" hat="pointed" robe="scarf" skin="#eab98f" hair="sideComed" hair-color="#5b3320" eyes="wide" brows="happy" mouth="smile" spectacles="true" cloth="#4738b8"/>

  <wizard id="sunflower-wizard" holds="sunflower" hat="wide" robe="mantle" skin="#9a6440" hair="sideComed" locks="longWavy" hair-color="#33201a" eyes="happy" brows="happy" mouth="laugh" cloth="#3f8f2f"/>
  <wizard id="apple-wizard" holds="apple" hat="hood" robe="mantle" skin="#f6d0b1" hair="bun" locks="neckHigh" hair-color="#e9e6ee" eyes="bow" brows="happy" mouth="smile" spectacles="true" cloth="#2c6b3f" trim="#f6d9a0"/>
  <wizard id="clover-wizard" holds="four-leaf-clover" hat="top" robe="collar" skin="#f6d0b1" hair="spiky" beard="chin" hair-color="#d2601c" eyes="wink" brows="raised" mouth="laugh" cloth="#1c7a45"/>
  <wizard id="toadstool-wizard" holds="mushroom" hat="crooked" robe="scarf" skin="#c98f63" hair="undercut" locks="shoulderHigh" beard="longBeard" hair-color="#6b4426" eyes="happy" brows="neutral" mouth="laugh" cloth="#5d7a24" trim="#e8552f"/>

  <wizard id="scroll-wizard" holds="scroll" hat="pointed" robe="collar" skin="#8a5738" hair="undercut" beard="longBeard" hair-color="#e9e6ee" eyes="happy" brows="raised" mouth="laugh" spectacles="true" cloth="#23479c"/>
  <wizard id="owl-wizard" holds="owl" hat="hood" robe="collar" skin="#eab98f" hair="sideComed" locks="longStraight" hair-color="#7a3f1d" eyes="wide" brows="neutral" mouth="smile" cloth="#a8700f" trim="#fff0b8"/>
  <wizard id="trident-wizard" holds="trident" hat="crown" robe="mantle" skin="#c98f63" hair="undercut" locks="shoulderHigh" beard="fullBeard" hair-color="#2f8f9c" eyes="wide" brows="angry" mouth="laugh" cloth="#1b5f8f"/>
  <wizard id="crystal-ball-wizard" holds="orb" hat="turban" robe="mantle" skin="#a86f48" hair="bun" locks="longWavy" hair-color="#2c1b18" eyes="wink" brows="raised" mouth="smile" cloth="#3450b5"/>

  <wizard id="bone-wizard" holds="bone" turn="45" hat="top" robe="mantle" skin="#efd9cf" hair="sideComed" beard="moustacheTwirl" hair-color="#26202b" eyes="wide" brows="raised" mouth="laugh" cloth="#2a2736" trim="#b9e8c4"/>
  <wizard id="moon-wizard" holds="crescent-moon" turn="15" hat="pointed" robe="collar" skin="#9a6440" hair="bun" locks="longStraight" hair-color="#b9a4ee" eyes="happy" brows="neutral" mouth="smile" cloth="#232552" trim="#e8ecff"/>
  <wizard id="spider-wizard" holds="spider" hat="hood" robe="scarf" skin="#eab98f" hair="spiky" hair-color="#26202b" eyes="wide" brows="angry" mouth="smile" cloth="#3a3148" trim="#9be06a"/>
  <wizard id="rose-wizard" holds="wilted-flower" hat="crooked" robe="mantle" skin="#f6dcc9" hair="sideComed" locks="shoulderHigh" hair-color="#1f1a26" eyes="wink" brows="sad" mouth="smile" cloth="#42203f" trim="#e0506a"/>

  <wizard id="scales-wizard" holds="scales" hat="crown" robe="scarf" skin="#c98f63" hair="sideComed" locks="longWavy" hair-color="#4a2618" eyes="humble" brows="neutral" mouth="smile" cloth="#8f3b1c"/>
  <wizard id="hourglass-wizard" holds="hourglass-flowing-sand" hat="turban" robe="collar" skin="#9a6440" hair="undercut" beard="longBeard" hair-color="#cfcbd4" eyes="happy" brows="happy" mouth="laugh" cloth="#b5571c"/>
  <wizard id="compass-wizard" holds="compass" hat="wide" robe="scarf" skin="#f6d0b1" hair="bun" locks="neckHigh" hair-color="#e0b65a" eyes="wide" brows="raised" mouth="laugh" cloth="#6e4424" trim="#2fa89c"/>
  <wizard id="feather-wizard" holds="feather" turn="-38" hat="hood" robe="mantle" skin="#eab98f" hair="undercut" beard="chinMoustache" hair-color="#2c1b18" eyes="bow" brows="happy" mouth="laugh" cloth="#9c2f25"/>

  <creature id="fire-dragon">
    <part name="dragon" color="#2f8f6b"/>
    <part name="breath" x="-2" y="43" size="36"/>
  </creature>
  <creature id="phoenix">
    <emoji name="phoenix" color="#c41f4a"/>
  </creature>
  <creature id="fire-fox">
    <emoji name="fire" x="10" y="56" size="56" turn="-28"/>
    <emoji name="fire" x="90" y="56" size="56" turn="28" flip="true"/>
    <emoji name="fire" y="26" size="66"/>
    <emoji name="fox-face" eyes="2" color="#e0531a" y="62" size="82"/>
  </creature>
  <creature id="lava-rex">
    <emoji name="t-rex" color="#5b4a6e"/>
    <part name="eye" x="26" y="11" size="9"/>
    <part name="lava" x="50" y="98" size="140"/>
  </creature>

  <creature id="frost-mammoth">
    <part name="icicles" color="#8fd8ff" x="62" y="28" size="66"/>
    <emoji name="mammoth" eyes="1" color="#5d8fd1" y="58"/>
  </creature>
  <creature id="icicle-snowman">
    <part name="icicles" color="#62bdf5" y="66" size="104"/>
    <emoji name="snowman-without-snow" eyes="2"/>
    <part name="grin" y="42.5" size="12"/>
  </creature>
  <creature id="polar-king">
    <part name="icicles" color="#62bdf5" y="60" size="124"/>
    <emoji name="polar-bear" eyes="2" y="64" size="80"/>
    <emoji name="crown" y="16" size="40"/>
  </creature>
  <creature id="ice-wolf">
    <part name="icicles" color="#aee6ff" x="18" y="52" size="62" turn="-70"/>
    <part name="icicles" color="#aee6ff" x="82" y="52" size="62" turn="70"/>
    <emoji name="wolf" eyes="2" color="#4f86c9" size="92"/>
    <icon name="mdi-snowflake" color="#ffffff" y="30" size="15"/>
  </creature>

  <creature id="thunder-kraken">
    <emoji name="zap" x="-4" y="18" size="36" flip="true" turn="-12"/>
    <emoji name="zap" x="104" y="18" size="36" turn="12"/>
    <part name="kraken" color="#e0509c" size="108"/>
  </creature>
  <creature id="lightning-shark">
    <emoji name="zap" x="106" y="22" size="44" turn="10"/>
    <emoji name="zap" x="-4" y="76" size="30"/>
    <part name="shark" color="#4f9fd1" size="120"/>
  </creature>
  <creature id="cloud-whale">
    <emoji name="zap" x="-10" y="44" size="40" flip="true"/>
    <emoji name="zap" x="112" y="50" size="40"/>
    <emoji name="whale" eyes="1" y="42" size="88"/>
    <part name="cloud" color="#eee6ff" y="88" size="116"/>
  </creature>
  <creature id="spark-serpent">
    <emoji name="zap" x="102" y="30" size="48" turn="10"/>
    <emoji name="snake" eyes="1" color="#2fc4c0"/>
    <emoji name="zap" x="-4" y="56" size="38" flip="true"/>
  </creature>

  <creature id="blossom-stag">
    <emoji name="deer" eyes="2"/>
    <emoji name="cherry-blossom" x="8" y="14" size="22"/>
    <emoji name="cherry-blossom" x="92" y="14" size="22"/>
    <emoji name="cherry-blossom" x="30" y="4" size="15"/>
    <emoji name="cherry-blossom" x="70" y="4" size="15"/>
    <emoji name="tulip" x="6" y="84" size="32" turn="-12"/>
    <emoji name="tulip" x="94" y="84" size="32" turn="12" flip="true"/>
  </creature>
  <creature id="tree-turtle">
    <emoji name="deciduous-tree" color="#7cc242" x="62" y="16" size="60"/>
    <emoji name="apple" x="50" y="14" size="11"/>
    <emoji name="apple" x="66" y="0" size="11"/>
    <emoji name="apple" x="74" y="20" size="11"/>
    <emoji name="mushroom" x="86" y="48" size="18" turn="28"/>
    <emoji name="turtle" eyes="1" y="72" size="108"/>
    <emoji name="blossom" x="40" y="50" size="15"/>
  </creature>
  <creature id="frog-prince">
    <emoji name="lotus" x="2" y="88" size="40"/>
    <emoji name="lotus" x="98" y="88" size="40"/>
    <emoji name="frog" y="64" size="90"/>
    <part name="grin" y="88" size="34"/>
    <emoji name="crown" y="16" size="36" turn="6"/>
  </creature>
  <creature id="rainbow-unicorn">
    <emoji name="unicorn-face" eyes="1" size="96"/>
    <part name="mane" x="84" y="54" size="100"/>
    <part name="cloud" color="#ffffff" x="76" y="100" size="84"/>
  </creature>

  <creature id="boulder-troll">
    <part name="troll" color="#6fae5a"/>
  </creature>
  <creature id="lamp-genie">
    <emoji name="sparkles" x="6" y="30" size="26"/>
    <emoji name="sparkles" x="96" y="20" size="20" flip="true"/>
    <part name="genie" color="#4f9ff0"/>
    <part name="lamp" color="#f2b92e" x="80" y="101" size="40"/>
  </creature>
  <creature id="pegasus">
    <emoji name="wing" x="62" y="14" size="50" turn="-30"/>
    <emoji name="racehorse" color="#dfe6f5" y="56"/>
    <emoji name="wing" x="74" y="26" size="56"/>
  </creature>
  <creature id="winged-lion">
    <emoji name="wing" x="-2" y="42" size="62" flip="true"/>
    <emoji name="wing" x="102" y="42" size="62"/>
    <emoji name="lion-face" eyes="2" y="56" size="88"/>
  </creature>

  <creature id="candle-ghost">
    <emoji name="ghost"/>
    <emoji name="candle" x="-8" y="72" size="48"/>
    <emoji name="candle" x="108" y="78" size="38" flip="true"/>
  </creature>
  <creature id="pumpkin-king">
    <part name="bat-wing" color="#4a2c6e" x="0" y="52" size="50" turn="-15"/>
    <part name="bat-wing" color="#4a2c6e" x="100" y="52" size="50" turn="15" flip="true"/>
    <emoji name="jack-o-lantern" y="60" size="86"/>
    <emoji name="crown" x="52" y="16" size="42" turn="8"/>
  </creature>
  <creature id="moon-cat">
    <emoji name="crescent-moon" x="116" y="22" size="34"/>
    <emoji name="black-cat" x="40" y="56" size="92"/>
  </creature>
  <creature id="dapper-skull">
    <emoji name="bone" y="70" size="76" turn="-20"/>
    <emoji name="bone" y="70" size="76" turn="20" flip="true"/>
    <emoji name="skull" y="58" size="70"/>
    <emoji name="tophat" x="56" y="12" size="54" turn="12"/>
  </creature>
</figures>
