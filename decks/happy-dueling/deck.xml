<?xml version="1.0" encoding="UTF-8"?>
<deck cdl="1" id="happy-dueling" game="duel"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../duel.xsd">
  <name>Happy Dueling</name>
  <name xml:lang="fr">Joyeux Duels</name>
  <rules mode="basic" rounds="3" health="2000" team="4" damage="200 400 800 1600 2000"
         zero-loses="false" own-monsters="false" hand="3" life-bonus="turn"/>

  <!-- The traditional sums. Only those for 90 and 85 are the original game's; the rest are a reconstruction. -->
  <fizzle accuracy="90" sums="5">
    <note>The original game also lists 3 to 10 and 12 as hits (33 in 36). This deck fizzles on 5 (32 hits in 36).</note>
    <note xml:lang="fr">Le jeu d’origine donne aussi 3 à 10 et 12 comme réussites (33 sur 36). Ce paquet rate sur 5 (32 réussites sur 36).</note>
  </fizzle>
  <fizzle accuracy="85" sums="7"/>
  <fizzle accuracy="80" sums="3 6"/>
  <fizzle accuracy="75" sums="5 6"/>
  <fizzle accuracy="70" sums="6 7"/>

  <!-- These seven ids come with a rank, a colour, an icon and a scene. Any school can give its own. -->
  <school id="balance" accuracy="85" wild="true"><name>Balance</name><name xml:lang="fr">Équilibre</name></school>
  <school id="death" accuracy="85"><name>Death</name><name xml:lang="fr">Ombre</name><ability type="drain" value="150" stacks="true"/></school>
  <school id="life" accuracy="90"><name>Life</name><name xml:lang="fr">Vie</name><ability type="regenerate" value="100" stacks="true"/></school>
  <school id="myth" accuracy="80"><name>Myth</name><name xml:lang="fr">Mythe</name><ability type="reroll" value="2"/></school>
  <school id="storm" accuracy="70"><name>Storm</name><name xml:lang="fr">Tempête</name><ability type="critical" value="250" from="10"/></school>
  <school id="ice" accuracy="80"><name>Ice</name><name xml:lang="fr">Glace</name><ability type="ward" value="50"/></school>
  <school id="fire" accuracy="75"><name>Fire</name><name xml:lang="fr">Feu</name><ability type="boost" value="100" stacks="true"/></school>

  <wizard id="queen-libra-scales" school="balance" health="600" count="2" code="BW1" art="scales-wizard">
    <name>Queen Libra Scales</name>
    <name xml:lang="fr">Reine Justine</name>
    <flavor>Fair is fair, even when I win.</flavor>
    <flavor xml:lang="fr">C’est toujours juste, surtout si je gagne.</flavor>
  </wizard>
  <wizard id="tariq-hourglass" school="balance" health="600" count="2" code="BW2" art="hourglass-wizard">
    <name>Tariq Hourglass</name>
    <name xml:lang="fr">Tariq Sablier</name>
    <flavor>There is always time for one more round.</flavor>
    <flavor xml:lang="fr">On a bien le temps pour une autre manche.</flavor>
  </wizard>
  <wizard id="cleo-compass" school="balance" health="600" count="2" code="BW3" art="compass-wizard">
    <name>Cleo Compass</name>
    <name xml:lang="fr">Cléo Boussole</name>
    <flavor>Every way is the right way.</flavor>
    <flavor xml:lang="fr">Je ne perds jamais le nord.</flavor>
  </wizard>
  <wizard id="brother-feather" school="balance" health="600" count="2" code="BW4" art="feather-wizard">
    <name>Brother Feather</name>
    <name xml:lang="fr">Frère Duvet</name>
    <flavor>Travel light. Land softly.</flavor>
    <flavor xml:lang="fr">Voyager léger, atterrir en douceur.</flavor>
  </wizard>

  <wizard id="morty-bones" school="death" health="900" count="2" code="DW1" art="bone-wizard">
    <name>Morty Bones</name>
    <name xml:lang="fr">Oscar Osselet</name>
    <flavor>I find this all quite humerus.</flavor>
    <flavor xml:lang="fr">Avec moi, vous tombez sur un os.</flavor>
  </wizard>
  <wizard id="luna-moonrise" school="death" health="900" count="2" code="DW2" art="moon-wizard">
    <name>Luna Moonrise</name>
    <name xml:lang="fr">Luna Clairdelune</name>
    <flavor>I do my best work after bedtime.</flavor>
    <flavor xml:lang="fr">Je brille quand tout le monde dort.</flavor>
  </wizard>
  <wizard id="webb-spiderkin" school="death" health="900" count="2" code="DW3" art="spider-wizard">
    <name>Webb Spiderkin</name>
    <name xml:lang="fr">Arsène Latoile</name>
    <flavor>Eight legs good. Hugs are better.</flavor>
    <flavor xml:lang="fr">Passez-moi donc un coup de fil.</flavor>
  </wizard>
  <wizard id="rosa-wilt" school="death" health="900" count="2" code="DW4" art="rose-wizard">
    <name>Rosa Wilt</name>
    <name xml:lang="fr">Rosa Fanée</name>
    <flavor>It is only resting.</flavor>
    <flavor xml:lang="fr">Elle fait juste une petite sieste.</flavor>
  </wizard>

  <wizard id="sunny-sunflower" school="life" health="700" count="2" code="LW1" art="sunflower-wizard" scene="hills">
    <name>Sunny Sunflower</name>
    <name xml:lang="fr">Sol Tournesol</name>
    <flavor>Face the light and grow.</flavor>
    <flavor xml:lang="fr">Chacun sa place au soleil.</flavor>
  </wizard>
  <wizard id="granny-apple" school="life" health="700" count="2" code="LW2" art="apple-wizard">
    <name>Granny Apple</name>
    <name xml:lang="fr">Mamie Reinette</name>
    <flavor>One a day keeps the trolls away.</flavor>
    <flavor xml:lang="fr">Avec moi, jamais de pépin.</flavor>
  </wizard>
  <wizard id="lucky-clover" school="life" health="700" count="2" code="LW3" art="clover-wizard" scene="hills">
    <name>Lucky Clover</name>
    <name xml:lang="fr">Félix Trèfle</name>
    <flavor>I make my own luck. From seed.</flavor>
    <flavor xml:lang="fr">La chance, ça se cultive.</flavor>
  </wizard>
  <wizard id="bram-toadstool" school="life" health="700" count="2" code="LW4" art="toadstool-wizard">
    <name>Bram Toadstool</name>
    <name xml:lang="fr">Basile Bolet</name>
    <flavor>There is always mushroom for a friend.</flavor>
    <flavor xml:lang="fr">J’appuie sur le champignon !</flavor>
  </wizard>

  <wizard id="sage-longscroll" school="myth" health="1200" count="2" code="MW1" art="scroll-wizard">
    <name>Sage Longscroll</name>
    <name xml:lang="fr">Sage Parchemin</name>
    <flavor>I have read how this one ends.</flavor>
    <flavor xml:lang="fr">J’ai déjà lu la fin.</flavor>
  </wizard>
  <wizard id="olive-owlwise" school="myth" health="1200" count="2" code="MW2" art="owl-wizard">
    <name>Olive Owlwise</name>
    <name xml:lang="fr">Olive Hulotte</name>
    <flavor>Ask not why. Ask who.</flavor>
    <flavor xml:lang="fr">La magie, c’est chouette.</flavor>
  </wizard>
  <wizard id="king-trident" school="myth" health="1200" count="2" code="MW3" art="trident-wizard">
    <name>King Trident</name>
    <name xml:lang="fr">Roi Trident</name>
    <flavor>Let me make three points.</flavor>
    <flavor xml:lang="fr">Mon discours tient en trois pointes.</flavor>
  </wizard>
  <wizard id="madame-crystal" school="myth" health="1200" count="2" code="MW4" art="crystal-ball-wizard">
    <name>Madame Crystal</name>
    <name xml:lang="fr">Madame Cristal</name>
    <flavor>I knew you would read this.</flavor>
    <flavor xml:lang="fr">Je savais que vous liriez ceci.</flavor>
  </wizard>

  <wizard id="zed-lightning" school="storm" health="1100" count="2" code="SW1" art="lightning-wizard">
    <name>Zed Lightning</name>
    <name xml:lang="fr">Zed Léclair</name>
    <flavor>Blink and you have missed me.</flavor>
    <flavor xml:lang="fr">Entre nous, c’est le coup de foudre.</flavor>
  </wizard>
  <wizard id="captain-brolly" school="storm" health="1100" count="2" code="SW2" art="umbrella-wizard">
    <name>Captain Brolly</name>
    <name xml:lang="fr">Capitaine Pébroc</name>
    <flavor>I bring my own weather.</flavor>
    <flavor xml:lang="fr">Je fais la pluie et le beau temps.</flavor>
  </wizard>
  <wizard id="tess-twister" school="storm" health="1100" count="2" code="SW3" art="tornado-wizard" scene="clouds">
    <name>Tess Twister</name>
    <name xml:lang="fr">Tess Tornade</name>
    <flavor>Let us take this for a spin.</flavor>
    <flavor xml:lang="fr">On va faire un petit tour ?</flavor>
  </wizard>
  <wizard id="kit-kitestring" school="storm" health="1100" count="2" code="SW4" art="kite-wizard" scene="clouds">
    <name>Kit Kitestring</name>
    <name xml:lang="fr">Kit Cerf-Volant</name>
    <flavor>The higher it blows, the higher I go.</flavor>
    <flavor xml:lang="fr">Je suis toujours dans le vent.</flavor>
  </wizard>

  <wizard id="nia-snowflake" school="ice" health="500" count="2" code="IW1" art="snowflake-wizard">
    <name>Nia Snowflake</name>
    <name xml:lang="fr">Nia Flocon</name>
    <flavor>There is nobody else like me.</flavor>
    <flavor xml:lang="fr">Il n’y en a pas deux comme moi.</flavor>
  </wizard>
  <wizard id="bjorn-icecube" school="ice" health="500" count="2" code="IW2" art="ice-cube-wizard">
    <name>Bjorn Icecube</name>
    <name xml:lang="fr">Björn Glaçon</name>
    <flavor>Cold? This is my summer hat.</flavor>
    <flavor xml:lang="fr">Froid ? C’est mon bonnet d’été.</flavor>
  </wizard>
  <wizard id="lolly-snowcone" school="ice" health="500" count="2" code="IW3" art="snow-cone-wizard">
    <name>Lolly Snowcone</name>
    <name xml:lang="fr">Lili Sorbet</name>
    <flavor>Victory is best served with syrup.</flavor>
    <flavor xml:lang="fr">La victoire se mange glacée.</flavor>
  </wizard>
  <wizard id="professor-penguin" school="ice" health="500" count="2" code="IW4" art="penguin-wizard">
    <name>Professor Penguin</name>
    <name xml:lang="fr">Professeur Manchot</name>
    <flavor>Always dress for the occasion.</flavor>
    <flavor xml:lang="fr">Tenue de soirée exigée.</flavor>
  </wizard>

  <wizard id="cora-candlewick" school="fire" health="1100" count="2" code="FW1" art="candle-wizard">
    <name>Cora Candlewick</name>
    <name xml:lang="fr">Cora Chandelle</name>
    <flavor>One small flame is all it takes.</flavor>
    <flavor xml:lang="fr">Vous allez en voir trente-six.</flavor>
  </wizard>
  <wizard id="rico-pepperpot" school="fire" health="1100" count="2" code="FW2" art="pepper-wizard">
    <name>Rico Pepperpot</name>
    <name xml:lang="fr">Rico Piment</name>
    <flavor>Too hot? I have barely started.</flavor>
    <flavor xml:lang="fr">Ça pique ? Je m’échauffe à peine.</flavor>
  </wizard>
  <wizard id="old-man-comet" school="fire" health="1100" count="2" code="FW3" art="comet-wizard">
    <name>Old Man Comet</name>
    <name xml:lang="fr">Papi Comète</name>
    <flavor>I drop by once a century.</flavor>
    <flavor xml:lang="fr">Je passe une fois par siècle.</flavor>
  </wizard>
  <wizard id="fizz-firecracker" school="fire" health="1100" count="2" code="FW4" art="firecracker-wizard">
    <name>Fizz Firecracker</name>
    <name xml:lang="fr">Fifi Pétard</name>
    <flavor>Stand well back, please.</flavor>
    <flavor xml:lang="fr">Reculez, je suis de mèche.</flavor>
  </wizard>

  <monster id="candle-ghost" school="death" count="2" code="DM1" art="timid-ghost">
    <name>Candle Ghost</name>
    <name xml:lang="fr">Fantôme à bougie</name>
    <flavor>It is afraid of the dark.</flavor>
    <flavor xml:lang="fr">Il a peur du noir.</flavor>
  </monster>
  <monster id="pumpkin-king" school="death" count="2" code="DM2" art="pumpkin-monarch">
    <name>Pumpkin King</name>
    <name xml:lang="fr">Roi Citrouille</name>
    <flavor>He rules one night a year.</flavor>
    <flavor xml:lang="fr">Il règne une nuit par an.</flavor>
  </monster>
  <monster id="midnight-cat" school="death" count="2" code="DM3" art="moonlit-cat">
    <name>Midnight Cat</name>
    <name xml:lang="fr">Chat de minuit</name>
    <flavor>Nine lives, and all of them naps.</flavor>
    <flavor xml:lang="fr">Neuf vies, neuf siestes.</flavor>
  </monster>
  <monster id="dapper-skull" school="death" count="2" code="DM4" art="hat-tipping-skull">
    <name>Dapper Skull</name>
    <name xml:lang="fr">Crâne coquet</name>
    <flavor>No body dresses better.</flavor>
    <flavor xml:lang="fr">Il a de quoi crâner.</flavor>
  </monster>

  <monster id="blossom-stag" school="life" count="2" code="LM1" art="prancing-stag">
    <name>Blossom Stag</name>
    <name xml:lang="fr">Cerf fleuri</name>
    <flavor>Spring follows in his hoofprints.</flavor>
    <flavor xml:lang="fr">Le printemps le suit à la trace.</flavor>
  </monster>
  <monster id="orchard-turtle" school="life" count="2" code="LM2" art="apple-turtle">
    <name>Orchard Turtle</name>
    <name xml:lang="fr">Tortue-verger</name>
    <flavor>It stood still a little too long.</flavor>
    <flavor xml:lang="fr">Elle a fini par prendre racine.</flavor>
  </monster>
  <monster id="frog-prince" school="life" count="2" code="LM3" art="waving-frog" scene="hills">
    <name>Frog Prince</name>
    <name xml:lang="fr">Prince Grenouille</name>
    <flavor>No kisses, thank you.</flavor>
    <flavor xml:lang="fr">Pas de bisous, merci.</flavor>
  </monster>
  <monster id="rainbow-unicorn" school="life" count="2" code="LM4" art="rearing-unicorn" scene="hills">
    <name>Rainbow Unicorn</name>
    <name xml:lang="fr">Licorne arc-en-ciel</name>
    <flavor>Lovely, but mind the sharp end.</flavor>
    <flavor xml:lang="fr">Adorable, mais gare au bout pointu.</flavor>
  </monster>

  <monster id="boulder-troll" school="myth" count="2" code="MM1" art="rock-troll" scene="mountains">
    <name>Boulder Troll</name>
    <name xml:lang="fr">Troll des rochers</name>
    <flavor>He collects rocks. Then he shares.</flavor>
    <flavor xml:lang="fr">Sa collection de cailloux ? Il la partage.</flavor>
  </monster>
  <monster id="lamp-genie" school="myth" count="2" code="MM2" art="wishing-genie" scene="dunes">
    <name>Lamp Genie</name>
    <name xml:lang="fr">Génie de la lampe</name>
    <flavor>You will wish you had ducked.</flavor>
    <flavor xml:lang="fr">Qui s’y frotte s’y pique.</flavor>
  </monster>
  <monster id="pegasus" school="myth" count="2" code="MM3" art="soaring-pegasus" scene="clouds">
    <name>Pegasus</name>
    <name xml:lang="fr">Pégase</name>
    <flavor>It has never lost a shoe.</flavor>
    <flavor xml:lang="fr">Il n’a jamais usé un seul fer.</flavor>
  </monster>
  <monster id="winged-lion" school="myth" count="2" code="MM4" art="roaring-lion">
    <name>Winged Lion</name>
    <name xml:lang="fr">Lion ailé</name>
    <flavor>The roar arrives from above.</flavor>
    <flavor xml:lang="fr">Ça rugit à l’étage du dessus.</flavor>
  </monster>

  <monster id="thunder-kraken" school="storm" count="2" code="SM1" art="drumming-kraken">
    <name>Thunder Kraken</name>
    <name xml:lang="fr">Kraken tonnant</name>
    <flavor>Eight arms make a loud clap.</flavor>
    <flavor xml:lang="fr">Huit bras : un tonnerre de bravos.</flavor>
  </monster>
  <monster id="lightning-shark" school="storm" count="2" code="SM2" art="leaping-shark">
    <name>Lightning Shark</name>
    <name xml:lang="fr">Requin-foudre</name>
    <flavor>First the flash, then the chomp.</flavor>
    <flavor xml:lang="fr">D’abord l’éclair, puis les dents.</flavor>
  </monster>
  <monster id="cloud-whale" school="storm" count="2" code="SM3" art="rain-whale" scene="clouds">
    <name>Cloud Whale</name>
    <name xml:lang="fr">Baleine-nuage</name>
    <flavor>Now you know where rain comes from.</flavor>
    <flavor xml:lang="fr">Voilà d’où vient la pluie.</flavor>
  </monster>
  <monster id="spark-serpent" school="storm" count="2" code="SM4" art="coiled-serpent">
    <name>Spark Serpent</name>
    <name xml:lang="fr">Serpent électrique</name>
    <flavor>Its hiss makes hair stand on end.</flavor>
    <flavor xml:lang="fr">Il est toujours au courant.</flavor>
  </monster>

  <monster id="frost-mammoth" school="ice" count="2" code="IM1" art="snowball-mammoth">
    <name>Frost Mammoth</name>
    <name xml:lang="fr">Mammouth givré</name>
    <flavor>It never forgets a snowball.</flavor>
    <flavor xml:lang="fr">Il n’oublie jamais une boule de neige.</flavor>
  </monster>
  <monster id="icicle-snowman" school="ice" count="2" code="IM2" art="skating-snowman">
    <name>Icicle Snowman</name>
    <name xml:lang="fr">Bonhomme de neige</name>
    <flavor>Do not mention the carrot.</flavor>
    <flavor xml:lang="fr">Pas un mot sur la carotte.</flavor>
  </monster>
  <monster id="polar-king" school="ice" count="2" code="IM3" art="polar-bear-king">
    <name>Polar King</name>
    <name xml:lang="fr">Roi polaire</name>
    <flavor>His welcome is never warm.</flavor>
    <flavor xml:lang="fr">Son accueil est glacial.</flavor>
  </monster>
  <monster id="blizzard-wolf" school="ice" count="2" code="IM4" art="howling-wolf">
    <name>Blizzard Wolf</name>
    <name xml:lang="fr">Loup du blizzard</name>
    <flavor>That was not the wind howling.</flavor>
    <flavor xml:lang="fr">Ce n’était pas le vent qui hurlait.</flavor>
  </monster>

  <monster id="cinder-dragon" school="fire" count="2" code="FM1" art="sneezing-dragon">
    <name>Cinder Dragon</name>
    <name xml:lang="fr">Dragon des cendres</name>
    <flavor>It only meant to sneeze.</flavor>
    <flavor xml:lang="fr">Il voulait juste éternuer.</flavor>
  </monster>
  <monster id="dawn-phoenix" school="fire" count="2" code="FM2" art="rising-phoenix">
    <name>Dawn Phoenix</name>
    <name xml:lang="fr">Phénix de l’aube</name>
    <flavor>Down today, up tomorrow.</flavor>
    <flavor xml:lang="fr">Grillé ce soir, tout neuf demain.</flavor>
  </monster>
  <monster id="ember-fox" school="fire" count="2" code="FM3" art="pouncing-fox">
    <name>Ember Fox</name>
    <name xml:lang="fr">Renard de braise</name>
    <flavor>Too clever to catch, too hot to hold.</flavor>
    <flavor xml:lang="fr">Qui l’attrape s’y brûle les doigts.</flavor>
  </monster>
  <monster id="lava-rex" school="fire" count="2" code="FM4" art="stomping-rex">
    <name>Lava Rex</name>
    <name xml:lang="fr">Volcanosaure</name>
    <flavor>Short arms. Shorter temper.</flavor>
    <flavor xml:lang="fr">Petits bras, grosses colères.</flavor>
  </monster>
</deck>
