<?xml version="1.0" encoding="UTF-8"?>
<deck cdl="1" id="happy-dueling" game="duel"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../duel.xsd">
  <name>Happy Dueling</name>
  <rules mode="basic" rounds="3" health="2000" team="4" damage="200 400 800 1600 2000"
         zero-loses="false" own-monsters="false" hand="3" life-bonus="turn"/>

  <!-- The traditional sums. Only those for 90 and 85 are the original game's; the rest are a reconstruction. -->
  <fizzle accuracy="90" sums="5">
    <note>The original game also lists 3 to 10 and 12 as hits (33 in 36). This deck fizzles on 5 (32 hits in 36).</note>
  </fizzle>
  <fizzle accuracy="85" sums="7"/>
  <fizzle accuracy="80" sums="3 6"/>
  <fizzle accuracy="75" sums="5 6"/>
  <fizzle accuracy="70" sums="6 7"/>

  <!-- These seven ids come with a rank, a colour, an icon and a scene. Any school can give its own. -->
  <school id="balance" accuracy="85" wild="true"><name>Balance</name></school>
  <school id="death" accuracy="85"><name>Death</name><ability type="drain" value="100" stacks="true"/></school>
  <school id="life" accuracy="90"><name>Life</name><ability type="regenerate" value="100" stacks="true"/></school>
  <school id="myth" accuracy="80"><name>Myth</name><ability type="reroll" value="1"/></school>
  <school id="storm" accuracy="70"><name>Storm</name><ability type="critical" value="200" from="9"/></school>
  <school id="ice" accuracy="80"><name>Ice</name><ability type="ward" value="50"/></school>
  <school id="fire" accuracy="75"><name>Fire</name><ability type="boost" value="100" stacks="true"/></school>

  <wizard id="queen-libra-scales" school="balance" health="500" count="2" code="BW1" art="scales-wizard">
    <name>Queen Libra Scales</name>
    <flavor>Fair is fair, even when I win.</flavor>
  </wizard>
  <wizard id="tariq-hourglass" school="balance" health="500" count="2" code="BW2" art="hourglass-wizard">
    <name>Tariq Hourglass</name>
    <flavor>There is always time for one more round.</flavor>
  </wizard>
  <wizard id="cleo-compass" school="balance" health="500" count="2" code="BW3" art="compass-wizard">
    <name>Cleo Compass</name>
    <flavor>Every way is the right way.</flavor>
  </wizard>
  <wizard id="brother-feather" school="balance" health="500" count="2" code="BW4" art="feather-wizard">
    <name>Brother Feather</name>
    <flavor>Travel light. Land softly.</flavor>
  </wizard>

  <wizard id="morty-bones" school="death" health="600" count="2" code="DW1" art="bone-wizard">
    <name>Morty Bones</name>
    <flavor>I find this all quite humerus.</flavor>
  </wizard>
  <wizard id="luna-moonrise" school="death" health="600" count="2" code="DW2" art="moon-wizard">
    <name>Luna Moonrise</name>
    <flavor>I do my best work after bedtime.</flavor>
  </wizard>
  <wizard id="webb-spiderkin" school="death" health="600" count="2" code="DW3" art="spider-wizard">
    <name>Webb Spiderkin</name>
    <flavor>Eight legs good. Hugs are better.</flavor>
  </wizard>
  <wizard id="rosa-wilt" school="death" health="600" count="2" code="DW4" art="rose-wizard">
    <name>Rosa Wilt</name>
    <flavor>It is only resting.</flavor>
  </wizard>

  <wizard id="sunny-sunflower" school="life" health="600" count="2" code="LW1" art="sunflower-wizard" scene="hills">
    <name>Sunny Sunflower</name>
    <flavor>Face the light and grow.</flavor>
  </wizard>
  <wizard id="granny-apple" school="life" health="600" count="2" code="LW2" art="apple-wizard">
    <name>Granny Apple</name>
    <flavor>One a day keeps the trolls away.</flavor>
  </wizard>
  <wizard id="lucky-clover" school="life" health="600" count="2" code="LW3" art="clover-wizard" scene="hills">
    <name>Lucky Clover</name>
    <flavor>I make my own luck. From seed.</flavor>
  </wizard>
  <wizard id="bram-toadstool" school="life" health="600" count="2" code="LW4" art="toadstool-wizard">
    <name>Bram Toadstool</name>
    <flavor>There is always mushroom for a friend.</flavor>
  </wizard>

  <wizard id="sage-longscroll" school="myth" health="600" count="2" code="MW1" art="scroll-wizard">
    <name>Sage Longscroll</name>
    <flavor>I have read how this one ends.</flavor>
  </wizard>
  <wizard id="olive-owlwise" school="myth" health="600" count="2" code="MW2" art="owl-wizard">
    <name>Olive Owlwise</name>
    <flavor>Ask not why. Ask who.</flavor>
  </wizard>
  <wizard id="king-trident" school="myth" health="600" count="2" code="MW3" art="trident-wizard">
    <name>King Trident</name>
    <flavor>Let me make three points.</flavor>
  </wizard>
  <wizard id="madame-crystal" school="myth" health="600" count="2" code="MW4" art="crystal-ball-wizard">
    <name>Madame Crystal</name>
    <flavor>I knew you would read this.</flavor>
  </wizard>

  <wizard id="zed-lightning" school="storm" health="400" count="2" code="SW1" art="lightning-wizard">
    <name>Zed Lightning</name>
    <flavor>Blink and you have missed me.</flavor>
  </wizard>
  <wizard id="captain-brolly" school="storm" health="400" count="2" code="SW2" art="umbrella-wizard">
    <name>Captain Brolly</name>
    <flavor>I bring my own weather.</flavor>
  </wizard>
  <wizard id="tess-twister" school="storm" health="400" count="2" code="SW3" art="tornado-wizard" scene="clouds">
    <name>Tess Twister</name>
    <flavor>Let us take this for a spin.</flavor>
  </wizard>
  <wizard id="kit-kitestring" school="storm" health="400" count="2" code="SW4" art="kite-wizard" scene="clouds">
    <name>Kit Kitestring</name>
    <flavor>The higher it blows, the higher I go.</flavor>
  </wizard>

  <wizard id="nia-snowflake" school="ice" health="500" count="2" code="IW1" art="snowflake-wizard">
    <name>Nia Snowflake</name>
    <flavor>There is nobody else like me.</flavor>
  </wizard>
  <wizard id="bjorn-icecube" school="ice" health="500" count="2" code="IW2" art="ice-cube-wizard">
    <name>Bjorn Icecube</name>
    <flavor>Cold? This is my summer hat.</flavor>
  </wizard>
  <wizard id="lolly-snowcone" school="ice" health="500" count="2" code="IW3" art="snow-cone-wizard">
    <name>Lolly Snowcone</name>
    <flavor>Victory is best served with syrup.</flavor>
  </wizard>
  <wizard id="professor-penguin" school="ice" health="500" count="2" code="IW4" art="penguin-wizard">
    <name>Professor Penguin</name>
    <flavor>Always dress for the occasion.</flavor>
  </wizard>

  <wizard id="cora-candlewick" school="fire" health="500" count="2" code="FW1" art="candle-wizard">
    <name>Cora Candlewick</name>
    <flavor>One small flame is all it takes.</flavor>
  </wizard>
  <wizard id="rico-pepperpot" school="fire" health="500" count="2" code="FW2" art="pepper-wizard">
    <name>Rico Pepperpot</name>
    <flavor>Too hot? I have barely started.</flavor>
  </wizard>
  <wizard id="old-man-comet" school="fire" health="500" count="2" code="FW3" art="comet-wizard">
    <name>Old Man Comet</name>
    <flavor>I drop by once a century.</flavor>
  </wizard>
  <wizard id="fizz-firecracker" school="fire" health="500" count="2" code="FW4" art="firecracker-wizard">
    <name>Fizz Firecracker</name>
    <flavor>Stand well back, please.</flavor>
  </wizard>

  <monster id="candle-ghost" school="death" count="2" code="DM1" art="candle-ghost">
    <name>Candle Ghost</name>
    <flavor>It is afraid of the dark.</flavor>
  </monster>
  <monster id="pumpkin-king" school="death" count="2" code="DM2" art="pumpkin-king">
    <name>Pumpkin King</name>
    <flavor>He rules one night a year.</flavor>
  </monster>
  <monster id="midnight-cat" school="death" count="2" code="DM3" art="moon-cat">
    <name>Midnight Cat</name>
    <flavor>Nine lives, and all of them naps.</flavor>
  </monster>
  <monster id="dapper-skull" school="death" count="2" code="DM4" art="dapper-skull">
    <name>Dapper Skull</name>
    <flavor>No body dresses better.</flavor>
  </monster>

  <monster id="blossom-stag" school="life" count="2" code="LM1" art="blossom-stag">
    <name>Blossom Stag</name>
    <flavor>Spring follows in his hoofprints.</flavor>
  </monster>
  <monster id="orchard-turtle" school="life" count="2" code="LM2" art="tree-turtle">
    <name>Orchard Turtle</name>
    <flavor>It stood still a little too long.</flavor>
  </monster>
  <monster id="frog-prince" school="life" count="2" code="LM3" art="frog-prince" scene="hills">
    <name>Frog Prince</name>
    <flavor>No kisses, thank you.</flavor>
  </monster>
  <monster id="rainbow-unicorn" school="life" count="2" code="LM4" art="rainbow-unicorn" scene="hills">
    <name>Rainbow Unicorn</name>
    <flavor>Lovely, but mind the sharp end.</flavor>
  </monster>

  <monster id="boulder-troll" school="myth" count="2" code="MM1" art="boulder-troll" scene="mountains">
    <name>Boulder Troll</name>
    <flavor>He collects rocks. Then he shares.</flavor>
  </monster>
  <monster id="lamp-genie" school="myth" count="2" code="MM2" art="lamp-genie" scene="dunes">
    <name>Lamp Genie</name>
    <flavor>You will wish you had ducked.</flavor>
  </monster>
  <monster id="pegasus" school="myth" count="2" code="MM3" art="pegasus" scene="clouds">
    <name>Pegasus</name>
    <flavor>It has never lost a shoe.</flavor>
  </monster>
  <monster id="winged-lion" school="myth" count="2" code="MM4" art="winged-lion">
    <name>Winged Lion</name>
    <flavor>The roar arrives from above.</flavor>
  </monster>

  <monster id="thunder-kraken" school="storm" count="2" code="SM1" art="thunder-kraken">
    <name>Thunder Kraken</name>
    <flavor>Eight arms make a loud clap.</flavor>
  </monster>
  <monster id="lightning-shark" school="storm" count="2" code="SM2" art="lightning-shark">
    <name>Lightning Shark</name>
    <flavor>First the flash, then the chomp.</flavor>
  </monster>
  <monster id="cloud-whale" school="storm" count="2" code="SM3" art="cloud-whale" scene="clouds">
    <name>Cloud Whale</name>
    <flavor>Now you know where rain comes from.</flavor>
  </monster>
  <monster id="spark-serpent" school="storm" count="2" code="SM4" art="spark-serpent">
    <name>Spark Serpent</name>
    <flavor>Its hiss makes hair stand on end.</flavor>
  </monster>

  <monster id="frost-mammoth" school="ice" count="2" code="IM1" art="frost-mammoth">
    <name>Frost Mammoth</name>
    <flavor>It never forgets a snowball.</flavor>
  </monster>
  <monster id="icicle-snowman" school="ice" count="2" code="IM2" art="icicle-snowman">
    <name>Icicle Snowman</name>
    <flavor>Do not mention the carrot.</flavor>
  </monster>
  <monster id="polar-king" school="ice" count="2" code="IM3" art="polar-king">
    <name>Polar King</name>
    <flavor>His welcome is never warm.</flavor>
  </monster>
  <monster id="blizzard-wolf" school="ice" count="2" code="IM4" art="ice-wolf">
    <name>Blizzard Wolf</name>
    <flavor>That was not the wind howling.</flavor>
  </monster>

  <monster id="cinder-dragon" school="fire" count="2" code="FM1" art="fire-dragon">
    <name>Cinder Dragon</name>
    <flavor>It only meant to sneeze.</flavor>
  </monster>
  <monster id="dawn-phoenix" school="fire" count="2" code="FM2" art="phoenix">
    <name>Dawn Phoenix</name>
    <flavor>Down today, up tomorrow.</flavor>
  </monster>
  <monster id="ember-fox" school="fire" count="2" code="FM3" art="fire-fox">
    <name>Ember Fox</name>
    <flavor>Too clever to catch, too hot to hold.</flavor>
  </monster>
  <monster id="lava-rex" school="fire" count="2" code="FM4" art="lava-rex">
    <name>Lava Rex</name>
    <flavor>Short arms. Shorter temper.</flavor>
  </monster>
</deck>
