<?xml version="1.0" encoding="UTF-8"?>
<deck cdl="1" id="tickle" game="tickle"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../tickle.xsd">
  <name>Tickle Tournament</name>
  <name xml:lang="fr">Tournoi de Chatouilles</name>
  <rules life="30" breath="20" breath-limit="-20" hand="8"/>

  <!-- Gigglers -->
  <giggler id="fizzpop" toughness="7" colors="red"
           code="GG1" art="fizzpop" scene="circus">
    <name>Fizzpop</name>
    <name xml:lang="fr">Pétillon</name>
    <flavor>Do not shake before opening.</flavor>
    <flavor xml:lang="fr">Ne pas secouer avant d’ouvrir.</flavor>
    <ability when="activate" cost="2"><wound value="1" target="opponent"/></ability>
  </giggler>
  <giggler id="drizzle" toughness="7" colors="blue"
           code="GG2" art="drizzle" scene="clouds">
    <name>Drizzle</name>
    <name xml:lang="fr">Crachin</name>
    <flavor>Happy tears. Bring a towel.</flavor>
    <flavor xml:lang="fr">Il pleure de rire. Prévoir une serviette.</flavor>
    <ability when="dawn"><tickle value="1" target="opponents"/></ability>
  </giggler>
  <giggler id="big-belly-bo" toughness="10" colors="green"
           code="GG3" art="big-belly-bo" scene="meadow">
    <name>Big Belly Bo</name>
    <name xml:lang="fr">Bob Bedon</name>
    <flavor>You feel it before you hear it.</flavor>
    <flavor xml:lang="fr">On le sent rire avant de l’entendre.</flavor>
    <ability when="dawn"><heal value="1" target="you"/></ability>
  </giggler>
  <giggler id="squeaky-pip" toughness="7" colors="mauve"
           code="GG4" art="squeaky-pip" scene="bedroom">
    <name>Squeaky Pip</name>
    <name xml:lang="fr">Pip Couic</name>
    <flavor>Startled by everything, including being startled.</flavor>
    <flavor xml:lang="fr">Tout le fait sursauter, même ses sursauts.</flavor>
    <ability when="activate" cost="2"><tickle value="1" target="character"/></ability>
  </giggler>
  <giggler id="blush" toughness="7" colors="yellow"
           code="GG5" art="blush" scene="meadow">
    <name>Blush</name>
    <name xml:lang="fr">Pivoine</name>
    <flavor>Hee. Sorry. Hee hee.</flavor>
    <flavor xml:lang="fr">Hi. Pardon. Hi hi.</flavor>
    <ability when="activate" cost="5"><draw value="1" target="you"/></ability>
  </giggler>
  <giggler id="sizzle-and-sniff" toughness="8" colors="red blue"
           code="GG6" art="sizzle-and-sniff" scene="circus">
    <name>Sizzle and Sniff</name>
    <name xml:lang="fr">Duo Pif-Snif</name>
    <flavor>One tells the joke. One gets it.</flavor>
    <flavor xml:lang="fr">L’un raconte la blague. L’autre la comprend.</flavor>
    <ability when="activate" cost="1"><wound value="3" if="tangled" target="opponents"/></ability>
  </giggler>
  <giggler id="peekaboo" toughness="8" colors="yellow mauve"
           code="GG7" art="peekaboo" scene="meadow">
    <name>Peekaboo</name>
    <name xml:lang="fr">Coucou</name>
    <flavor>If it cannot see you, it wins.</flavor>
    <flavor xml:lang="fr">S’il ne vous voit pas, il a gagné.</flavor>
    <ability when="always"><boost tickle-toughness="1" target="your-characters"/></ability>
  </giggler>

  <!-- Instruments, which every list shares -->
  <instrument id="downy-feather" laughs="1" restriction="3"
              code="IN1" art="downy-feather" scene="clouds">
    <name>Downy Feather</name>
    <name xml:lang="fr">Plumette</name>
    <flavor>Small, but it knows where the toes are.</flavor>
    <flavor xml:lang="fr">Petite, mais elle sait où sont les orteils.</flavor>
  </instrument>
  <instrument id="pom-pom" laughs="2" restriction="3"
              code="IN2" art="pom-pom" scene="circus">
    <name>Pom-Pom</name>
    <name xml:lang="fr">Pompon</name>
    <flavor>Give me an H! Give me an A!</flavor>
    <flavor xml:lang="fr">Donnez-moi un H ! Donnez-moi un A !</flavor>
  </instrument>
  <instrument id="paintbrush" laughs="2" restriction="2"
              code="IN3" art="paintbrush" scene="meadow">
    <name>Paintbrush</name>
    <name xml:lang="fr">Pinceau</name>
    <flavor>A work of art in every giggle.</flavor>
    <flavor xml:lang="fr">Chaque fou rire est une œuvre d’art.</flavor>
  </instrument>
  <instrument id="feather-duster" laughs="3" restriction="2"
              code="IN4" art="feather-duster" scene="circus">
    <name>Feather Duster</name>
    <name xml:lang="fr">Plumeau</name>
    <flavor>Has never met any dust.</flavor>
    <flavor xml:lang="fr">Il n’a jamais vu un grain de poussière.</flavor>
  </instrument>
  <instrument id="woolly-glove" laughs="3" restriction="1"
              code="IN5" art="woolly-glove" scene="glacier">
    <name>Woolly Glove</name>
    <name xml:lang="fr">Gant de laine</name>
    <flavor>Five fingers, all of them up to something.</flavor>
    <flavor xml:lang="fr">Cinq doigts, et pas un de sage.</flavor>
  </instrument>
  <instrument id="peacock-plume" laughs="4" restriction="1"
              code="IN6" art="peacock-plume" scene="blossom">
    <name>Peacock Plume</name>
    <name xml:lang="fr">Plume de paon</name>
    <flavor>For special occasions.</flavor>
    <flavor xml:lang="fr">Pour les grandes occasions.</flavor>
  </instrument>
  <instrument id="tickle-machine" laughs="5" restriction="1"
              code="IN7" art="tickle-machine" scene="circus">
    <name>Tickle Machine</name>
    <name xml:lang="fr">Machine à guilis</name>
    <flavor>There is no off switch.</flavor>
    <flavor xml:lang="fr">Il n’y a pas de bouton d’arrêt.</flavor>
  </instrument>

  <!-- Slapstick -->
  <character id="pillow-pup" cost="2 red" power="2" toughness="1" tickle="0" tickle-toughness="1"
             code="RD1" art="pillow-pup" scene="bedroom">
    <name>Pillow Pup</name>
    <name xml:lang="fr">Toutou Polochon</name>
    <flavor>His bark is fluffier than his bite.</flavor>
    <flavor xml:lang="fr">Il aboie tout doux et mord tout mou.</flavor>
  </character>
  <character id="bonk-goblin" cost="3 red" power="3" toughness="1" tickle="1" tickle-toughness="1"
             code="RD2" art="bonk-goblin" scene="circus">
    <name>Bonk Goblin</name>
    <name xml:lang="fr">Gobelin Cognetout</name>
    <flavor>Squeak. Squeak. SQUEAK.</flavor>
    <flavor xml:lang="fr">Pouic. Pouic. POUIC.</flavor>
  </character>
  <character id="pie-flinger" cost="4 red" power="2" toughness="2" tickle="1" tickle-toughness="2"
             code="RD3" art="pie-flinger" scene="circus">
    <name>Pie Flinger</name>
    <name xml:lang="fr">Entarteur</name>
    <flavor>Three arms. No plates.</flavor>
    <flavor xml:lang="fr">Trois bras. Pas d’assiette.</flavor>
    <ability when="play"><wound value="2" target="character"/></ability>
  </character>
  <character id="bumper-ram" cost="4 red" power="2" toughness="2" tickle="0" tickle-toughness="2"
             code="RD4" art="bumper-ram" scene="circus">
    <name>Bumper Ram</name>
    <name xml:lang="fr">Bélier tamponneur</name>
    <flavor>The sign said not to bump.</flavor>
    <flavor xml:lang="fr">Le panneau disait de ne pas foncer.</flavor>
    <ability when="attack"><boost power="2" target="this"/></ability>
  </character>
  <character id="wobbly-yeti" cost="5 red" power="4" toughness="3" tickle="2" tickle-toughness="2"
             code="RD5" art="wobbly-yeti" scene="glacier">
    <name>Wobbly Yeti</name>
    <name xml:lang="fr">Yéti flagada</name>
    <flavor>Do not ask him to stand still.</flavor>
    <flavor xml:lang="fr">Ne lui demandez pas de tenir en place.</flavor>
    <ability when="activate" cost="2"><boost power="1" target="this"/></ability>
  </character>
  <character id="cannonball-critter" cost="6 red" power="4" toughness="2" tickle="0" tickle-toughness="3"
             code="RD6" art="cannonball-critter" scene="circus">
    <name>Cannonball Critter</name>
    <name xml:lang="fr">Bestiole-canon</name>
    <flavor>Landing is next week's lesson.</flavor>
    <flavor xml:lang="fr">L’atterrissage, c’est la prochaine leçon.</flavor>
    <ability when="play"><wound value="2" target="opponents"/></ability>
  </character>
  <character id="hiccup-dragon" cost="7 red red" power="6" toughness="4" tickle="1" tickle-toughness="3"
             code="RD7" art="hiccup-dragon" scene="volcano">
    <name>Hiccup Dragon</name>
    <name xml:lang="fr">Dragon à hoquet</name>
    <flavor>Hic. Sorry about the curtains.</flavor>
    <flavor xml:lang="fr">Hic ! Désolé pour les rideaux.</flavor>
    <ability when="dawn"><wound value="1" target="opponents"/></ability>
  </character>
  <trick id="custard-pie" cost="2 red" quick="true"
         code="RD8" art="custard-pie" scene="circus">
    <name>Custard Pie</name>
    <name xml:lang="fr">Tarte à la crème</name>
    <flavor>Best served in the face.</flavor>
    <flavor xml:lang="fr">À servir en pleine figure.</flavor>
    <wound value="3" target="character"/>
  </trick>
  <trick id="pillow-fight" cost="3 red"
         code="RD9" art="pillow-fight" scene="bedroom">
    <name>Pillow Fight</name>
    <name xml:lang="fr">Bataille d’oreillers</name>
    <flavor>Nobody wins but the feathers.</flavor>
    <flavor xml:lang="fr">Tout le monde y laisse des plumes.</flavor>
    <wound value="2" target="all-characters"/>
  </trick>
  <trick id="water-balloon" cost="2 red" quick="true"
         code="RD10" art="water-balloon" scene="meadow">
    <name>Water Balloon</name>
    <name xml:lang="fr">Bombe à eau</name>
    <flavor>It does not want to go either.</flavor>
    <flavor xml:lang="fr">Elle non plus ne veut pas y aller.</flavor>
    <wound value="3" target="opponent"/>
  </trick>
  <trick id="spring-glove" cost="1 red" quick="true"
         code="RD11" art="spring-glove" scene="circus">
    <name>Spring Glove</name>
    <name xml:lang="fr">Gant à ressort</name>
    <flavor>Boing.</flavor>
    <flavor xml:lang="fr">Boïng.</flavor>
    <boost power="3" target="character"/>
  </trick>
  <state id="rowdy-parade" cost="2 red"
         code="RD12" art="rowdy-parade" scene="circus">
    <name>Rowdy Parade</name>
    <name xml:lang="fr">Fanfare en folie</name>
    <flavor>Everyone has a drum. Nobody has a plan.</flavor>
    <flavor xml:lang="fr">Chacun son tambour, chacun son air.</flavor>
    <ability when="always"><boost power="1" target="your-characters"/></ability>
  </state>
  <list id="slapstick" giggler="fizzpop">
    <name>Slapstick</name>
    <name xml:lang="fr">Patatras</name>
    <flavor>Hit fast with wounds, until their life runs out.</flavor>
    <flavor xml:lang="fr">Infligez vite des blessures, jusqu’à leur dernier point de vie.</flavor>
    <item card="downy-feather" count="2"/>
    <item card="pom-pom" count="4"/>
    <item card="paintbrush" count="3"/>
    <item card="feather-duster" count="3"/>
    <item card="pillow-pup" count="3"/>
    <item card="bonk-goblin" count="3"/>
    <item card="pie-flinger" count="3"/>
    <item card="bumper-ram" count="3"/>
    <item card="wobbly-yeti" count="2"/>
    <item card="cannonball-critter" count="2"/>
    <item card="hiccup-dragon" count="1"/>
    <item card="custard-pie" count="3"/>
    <item card="pillow-fight" count="2"/>
    <item card="water-balloon" count="2"/>
    <item card="spring-glove" count="2"/>
    <item card="rowdy-parade" count="2"/>
  </list>

  <!-- Breathless -->
  <character id="wiggle-worm" cost="1 blue" power="0" toughness="1" tickle="2" tickle-toughness="1"
             code="BL1" art="wiggle-worm" scene="meadow">
    <name>Wiggle Worm</name>
    <name xml:lang="fr">Ver Gigoteur</name>
    <flavor>All wiggle, no elbows.</flavor>
    <flavor xml:lang="fr">Il se tord de rire toute la journée.</flavor>
  </character>
  <character id="giggle-guppy" cost="2 blue" power="1" toughness="1" tickle="2" tickle-toughness="2"
             code="BL2" art="giggle-guppy" scene="clouds">
    <name>Giggle Guppy</name>
    <name xml:lang="fr">Guppy hilare</name>
    <flavor>It started the whole school off.</flavor>
    <flavor xml:lang="fr">Il a fait pouffer tout le banc.</flavor>
    <ability when="attack"><tickle value="1" target="opponents"/></ability>
  </character>
  <character id="feather-squid" cost="3 blue" power="1" toughness="2" tickle="3" tickle-toughness="2"
             code="BL3" art="feather-squid" scene="clouds">
    <name>Feather Squid</name>
    <name xml:lang="fr">Calmar à plumes</name>
    <flavor>It traded its ink for feathers.</flavor>
    <flavor xml:lang="fr">Il a troqué son encre contre des plumes.</flavor>
  </character>
  <character id="joke-parrot" cost="3 blue" power="1" toughness="2" tickle="2" tickle-toughness="2"
             code="BL4" art="joke-parrot" scene="forest">
    <name>Joke Parrot</name>
    <name xml:lang="fr">Perroquet blagueur</name>
    <flavor>Stop me if you have heard this one.</flavor>
    <flavor xml:lang="fr">Arrêtez-moi si vous la connaissez.</flavor>
    <ability when="activate" cost="2"><tickle value="2" target="opponent"/></ability>
  </character>
  <character id="bubble-walrus" cost="4 blue" power="2" toughness="4" tickle="3" tickle-toughness="3"
             code="BL5" art="bubble-walrus" scene="glacier">
    <name>Bubble Walrus</name>
    <name xml:lang="fr">Morse à bulles</name>
    <flavor>Take a deep breath. Take two.</flavor>
    <flavor xml:lang="fr">Respirez un bon coup. Ou deux.</flavor>
    <ability when="play"><breathe value="3" target="you"/></ability>
  </character>
  <character id="finger-centipede" cost="5 blue" power="1" toughness="3" tickle="5" tickle-toughness="3"
             code="BL6" art="finger-centipede" scene="meadow">
    <name>Finger Centipede</name>
    <name xml:lang="fr">Mille-doigts</name>
    <flavor>It buys gloves by the sack.</flavor>
    <flavor xml:lang="fr">Il achète ses gants au kilo.</flavor>
  </character>
  <character id="fuzzy-jellyfish" cost="7 blue blue" power="2" toughness="5" tickle="7" tickle-toughness="4"
             code="BL7" art="fuzzy-jellyfish" scene="clouds">
    <name>Fuzzy Jellyfish</name>
    <name xml:lang="fr">Méduse duveteuse</name>
    <flavor>No sting. Much worse.</flavor>
    <flavor xml:lang="fr">Elle ne pique pas. C’est bien pire.</flavor>
    <ability when="attack"><tickle value="1" target="enemy-characters"/></ability>
  </character>
  <trick id="knock-knock" cost="3 blue"
         code="BL8" art="knock-knock" scene="hills">
    <name>Knock, Knock</name>
    <name xml:lang="fr">Toc-toc</name>
    <flavor>Who is there? The door.</flavor>
    <flavor xml:lang="fr">Qui est là ? La porte.</flavor>
    <tickle value="5" target="opponent"/>
  </trick>
  <trick id="punchline" cost="1 blue" quick="true"
         code="BL9" art="punchline" scene="circus">
    <name>Punchline</name>
    <name xml:lang="fr">Mot de la fin</name>
    <flavor>Wait for it.</flavor>
    <flavor xml:lang="fr">Attendez la chute…</flavor>
    <tickle value="5" if="tangled" target="opponent"/>
    <draw value="1" target="you"/>
  </trick>
  <trick id="giggle-bubbles" cost="4 blue"
         code="BL10" art="giggle-bubbles" scene="clouds">
    <name>Giggle Bubbles</name>
    <name xml:lang="fr">Bain de fou rire</name>
    <flavor>Each one pops with a snort.</flavor>
    <flavor xml:lang="fr">Chaque bulle éclate… de rire.</flavor>
    <tickle value="2" target="opponents"/>
    <tickle value="2" target="enemy-characters"/>
  </trick>
  <state id="comedy-club" cost="3 blue"
         code="BL11" art="comedy-club" scene="circus">
    <name>Comedy Club</name>
    <name xml:lang="fr">Café-théâtre</name>
    <flavor>Open all night. Funny by morning.</flavor>
    <flavor xml:lang="fr">Ouvert toute la nuit. Drôle vers l’aube.</flavor>
    <ability when="dawn"><tickle value="2" target="opponents"/></ability>
  </state>
  <state id="party-mood" cost="2 blue"
         code="BL12" art="party-mood" scene="circus">
    <name>Party Mood</name>
    <name xml:lang="fr">Air de fête</name>
    <flavor>It is somebody's birthday somewhere.</flavor>
    <flavor xml:lang="fr">C’est forcément l’anniversaire de quelqu’un.</flavor>
    <ability when="always"><boost tickle="1" target="your-characters"/></ability>
  </state>
  <list id="breathless" giggler="drizzle">
    <name>Breathless</name>
    <name xml:lang="fr">À bout de souffle</name>
    <flavor>Tickle and joke until they have no breath left.</flavor>
    <flavor xml:lang="fr">Chatouillez et blaguez jusqu’à leur couper le souffle.</flavor>
    <item card="downy-feather" count="2"/>
    <item card="pom-pom" count="4"/>
    <item card="paintbrush" count="3"/>
    <item card="feather-duster" count="3"/>
    <item card="wiggle-worm" count="3"/>
    <item card="giggle-guppy" count="3"/>
    <item card="feather-squid" count="3"/>
    <item card="joke-parrot" count="2"/>
    <item card="bubble-walrus" count="3"/>
    <item card="finger-centipede" count="2"/>
    <item card="fuzzy-jellyfish" count="1"/>
    <item card="knock-knock" count="3"/>
    <item card="punchline" count="2"/>
    <item card="giggle-bubbles" count="2"/>
    <item card="comedy-club" count="2"/>
    <item card="party-mood" count="2"/>
  </list>

  <!-- Heavyweights -->
  <character id="sprout-sprite" cost="2 green" power="1" toughness="1" tickle="0" tickle-toughness="2"
             code="GR1" art="sprout-sprite" scene="meadow">
    <name>Sprout Sprite</name>
    <name xml:lang="fr">Lutin Bourgeon</name>
    <flavor>Mighty chuckles from little acorns grow.</flavor>
    <flavor xml:lang="fr">Petit rire deviendra grand.</flavor>
    <ability when="activate"><laugh value="1" target="you"/></ability>
  </character>
  <character id="moss-muncher" cost="3 green" power="2" toughness="2" tickle="1" tickle-toughness="2"
             code="GR2" art="moss-muncher" scene="forest">
    <name>Moss Muncher</name>
    <name xml:lang="fr">Croque-mousse</name>
    <flavor>You are what you eat.</flavor>
    <flavor xml:lang="fr">On devient ce que l’on mange.</flavor>
  </character>
  <character id="walking-hedge" cost="4 green" power="1" toughness="5" tickle="0" tickle-toughness="4"
             code="GR3" art="walking-hedge" scene="hills">
    <name>Walking Hedge</name>
    <name xml:lang="fr">Haie baladeuse</name>
    <flavor>Mind the nest.</flavor>
    <flavor xml:lang="fr">Attention au nid.</flavor>
  </character>
  <character id="shaggy-hippo" cost="6 green" power="4" toughness="3" tickle="1" tickle-toughness="3"
             code="GR4" art="shaggy-hippo" scene="meadow">
    <name>Shaggy Hippo</name>
    <name xml:lang="fr">Hippo hirsute</name>
    <flavor>There is a hippo in there somewhere.</flavor>
    <flavor xml:lang="fr">Il y a un hippopotame là-dessous.</flavor>
  </character>
  <character id="belly-bear" cost="8 green" power="4" toughness="4" tickle="2" tickle-toughness="4"
             code="GR5" art="belly-bear" scene="forest">
    <name>Belly Bear</name>
    <name xml:lang="fr">Ours Bidou</name>
    <flavor>Always room for a hug, and for pudding.</flavor>
    <flavor xml:lang="fr">Toujours partant pour un câlin ou un dessert.</flavor>
    <ability when="play"><heal value="2" target="you"/></ability>
  </character>
  <character id="woolly-whopper" cost="10 green" power="6" toughness="6" tickle="3" tickle-toughness="5"
             code="GR6" art="woolly-whopper" scene="mountains">
    <name>Woolly Whopper</name>
    <name xml:lang="fr">Mastodonte laineux</name>
    <flavor>Three eyes, and still trips over barns.</flavor>
    <flavor xml:lang="fr">Trois yeux, et il trébuche sur les granges.</flavor>
  </character>
  <character id="mount-fuzzy" cost="11 green green" power="9" toughness="8" tickle="5" tickle-toughness="8"
             code="GR7" art="mount-fuzzy" scene="clouds">
    <name>Mount Fuzzy</name>
    <name xml:lang="fr">Mont Poilu</name>
    <flavor>The villagers thought it was a hill.</flavor>
    <flavor xml:lang="fr">Au village, on le prenait pour une colline.</flavor>
  </character>
  <trick id="second-helping" cost="2 green"
         code="GR8" art="second-helping" scene="meadow">
    <name>Second Helping</name>
    <name xml:lang="fr">Rab de dessert</name>
    <flavor>Just a small one, then.</flavor>
    <flavor xml:lang="fr">Une toute petite part, alors.</flavor>
    <heal value="4" target="you"/>
    <breathe value="4" target="you"/>
  </trick>
  <trick id="growth-spurt" cost="2 green" quick="true"
         code="GR9" art="growth-spurt" scene="hills">
    <name>Growth Spurt</name>
    <name xml:lang="fr">Crise de croissance</name>
    <flavor>It fitted this morning.</flavor>
    <flavor xml:lang="fr">Ça m’allait encore ce matin.</flavor>
    <boost power="2" toughness="3" target="character"/>
  </trick>
  <trick id="big-stomp" cost="1 green"
         code="GR10" art="big-stomp" scene="hills">
    <name>Big Stomp</name>
    <name xml:lang="fr">Gros Patapoum</name>
    <flavor>Was something there?</flavor>
    <flavor xml:lang="fr">Il y avait quelque chose, là ?</flavor>
    <destroy target="state"/>
    <draw value="1" target="you"/>
  </trick>
  <trick id="snack-attack" cost="4 green"
         code="GR11" art="snack-attack" scene="meadow">
    <name>Snack Attack</name>
    <name xml:lang="fr">Petit creux</name>
    <flavor>A little dry.</flavor>
    <flavor xml:lang="fr">C’est un peu sec.</flavor>
    <destroy target="instrument"/>
  </trick>
  <state id="cosy-jumpers" cost="2 green"
         code="GR12" art="cosy-jumpers" scene="glacier">
    <name>Cosy Jumpers</name>
    <name xml:lang="fr">Tricot douillet</name>
    <flavor>You will grow into it.</flavor>
    <flavor xml:lang="fr">Il t’ira très bien l’an prochain.</flavor>
    <ability when="always"><boost toughness="1" tickle-toughness="1" target="your-characters"/></ability>
  </state>
  <list id="heavyweights" giggler="big-belly-bo">
    <name>Heavyweights</name>
    <name xml:lang="fr">Poids lourds</name>
    <flavor>Laugh loudly, and play the biggest creatures there are.</flavor>
    <flavor xml:lang="fr">Riez fort et jouez les plus grosses créatures qui soient.</flavor>
    <item card="pom-pom" count="3"/>
    <item card="feather-duster" count="4"/>
    <item card="woolly-glove" count="1"/>
    <item card="peacock-plume" count="2"/>
    <item card="tickle-machine" count="2"/>
    <item card="sprout-sprite" count="3"/>
    <item card="moss-muncher" count="3"/>
    <item card="walking-hedge" count="2"/>
    <item card="shaggy-hippo" count="3"/>
    <item card="belly-bear" count="3"/>
    <item card="woolly-whopper" count="2"/>
    <item card="mount-fuzzy" count="1"/>
    <item card="second-helping" count="2"/>
    <item card="growth-spurt" count="3"/>
    <item card="big-stomp" count="2"/>
    <item card="snack-attack" count="2"/>
    <item card="cosy-jumpers" count="2"/>
  </list>

  <!-- Bedtime -->
  <character id="boo-bat" cost="2 mauve" power="1" toughness="1" tickle="2" tickle-toughness="1"
             code="MV1" art="boo-bat" scene="graveyard">
    <name>Boo Bat</name>
    <name xml:lang="fr">Frousse-souris</name>
    <flavor>It mostly frightens itself.</flavor>
    <flavor xml:lang="fr">Elle se fait surtout peur à elle-même.</flavor>
  </character>
  <character id="squeaky-spider" cost="3 mauve" power="1" toughness="2" tickle="3" tickle-toughness="1"
             code="MV2" art="squeaky-spider" scene="bedroom">
    <name>Squeaky Spider</name>
    <name xml:lang="fr">Araignée qui couine</name>
    <flavor>Eight knees, and every one needs oil.</flavor>
    <flavor xml:lang="fr">Huit genoux, tous à huiler.</flavor>
  </character>
  <character id="sleepy-sheep" cost="3 mauve" power="1" toughness="3" tickle="2" tickle-toughness="3"
             code="MV3" art="sleepy-sheep" scene="bedroom">
    <name>Sleepy Sheep</name>
    <name xml:lang="fr">Mouton Dodo</name>
    <flavor>One. Two. Thr...</flavor>
    <flavor xml:lang="fr">Un. Deux. Tr…</flavor>
    <ability when="activate" cost="4 mauve"><faint target="character"/></ability>
  </character>
  <character id="jack-in-the-box" cost="4 mauve" power="1" toughness="2" tickle="3" tickle-toughness="2"
             code="MV4" art="jack-in-the-box" scene="circus">
    <name>Jack-in-the-Box</name>
    <name xml:lang="fr">Diable à ressort</name>
    <flavor>You know it is coming. You still jump.</flavor>
    <flavor xml:lang="fr">On s’y attend. On sursaute quand même.</flavor>
    <ability when="play"><faint target="character"/></ability>
  </character>
  <character id="wardrobe-lurker" cost="4 mauve" power="2" toughness="2" tickle="3" tickle-toughness="2"
             code="MV5" art="wardrobe-lurker" scene="bedroom">
    <name>Wardrobe Lurker</name>
    <name xml:lang="fr">Rôdeur du placard</name>
    <flavor>So that is where your scarf went.</flavor>
    <flavor xml:lang="fr">Voilà donc où était votre écharpe.</flavor>
    <ability when="attack"><boost power="-1" target="enemy-characters"/></ability>
  </character>
  <character id="under-bed-monster" cost="5 mauve" power="3" toughness="3" tickle="5" tickle-toughness="3"
             code="MV6" art="under-bed-monster" scene="bedroom">
    <name>Under-Bed Monster</name>
    <name xml:lang="fr">Monstre sous le lit</name>
    <flavor>It only wants its socks back.</flavor>
    <flavor xml:lang="fr">Il veut juste récupérer ses chaussettes.</flavor>
  </character>
  <character id="dream-moth" cost="7 mauve mauve" power="3" toughness="4" tickle="6" tickle-toughness="4"
             code="MV7" art="dream-moth" scene="clouds">
    <name>Dream Moth</name>
    <name xml:lang="fr">Papillon de nuit</name>
    <flavor>It leaves the night light on.</flavor>
    <flavor xml:lang="fr">Il laisse la veilleuse allumée.</flavor>
    <ability when="play"><tickle value="3" target="enemy-characters"/></ability>
  </character>
  <trick id="boo" cost="1 mauve" quick="true"
         code="MV8" art="boo" scene="bedroom">
    <name>Boo!</name>
    <name xml:lang="fr">Bouh</name>
    <flavor>It took all week to iron the sheet.</flavor>
    <flavor xml:lang="fr">Une semaine pour repasser le drap.</flavor>
    <faint target="character"/>
  </trick>
  <trick id="lullaby" cost="6 mauve"
         code="MV9" art="lullaby" scene="clouds">
    <name>Lullaby</name>
    <name xml:lang="fr">Berceuse</name>
    <flavor>Nobody has ever heard the second verse.</flavor>
    <flavor xml:lang="fr">Nul n’a jamais entendu le second couplet.</flavor>
    <faint target="enemy-characters"/>
  </trick>
  <trick id="alarm-clock" cost="1 mauve" quick="true"
         code="MV10" art="alarm-clock" scene="bedroom">
    <name>Alarm Clock</name>
    <name xml:lang="fr">Réveille-matin</name>
    <flavor>Rise and squeak!</flavor>
    <flavor xml:lang="fr">Debout, là-dedans !</flavor>
    <wake target="character"/>
    <draw value="1" target="you"/>
  </trick>
  <trick id="trapdoor" cost="5 mauve"
         code="MV11" art="trapdoor" scene="circus">
    <name>Trapdoor</name>
    <name xml:lang="fr">Trappe</name>
    <flavor>Stand just there, would you?</flavor>
    <flavor xml:lang="fr">Mettez-vous juste là, voulez-vous ?</flavor>
    <destroy target="character"/>
  </trick>
  <state id="spooky-night" cost="3 mauve"
         code="MV12" art="spooky-night" scene="graveyard">
    <name>Spooky Night</name>
    <name xml:lang="fr">Nuit de frissons</name>
    <flavor>What was that? And what was THAT?</flavor>
    <flavor xml:lang="fr">C’était quoi, ça ? Et ÇA ?</flavor>
    <ability when="always"><boost power="-1" tickle-toughness="-1" target="enemy-characters"/></ability>
  </state>
  <list id="bedtime" giggler="squeaky-pip">
    <name>Bedtime</name>
    <name xml:lang="fr">Bonne nuit</name>
    <flavor>Make their characters faint, and tiptoe past.</flavor>
    <flavor xml:lang="fr">Envoyez leurs personnages dans les pommes et passez à pas de loup.</flavor>
    <item card="downy-feather" count="2"/>
    <item card="pom-pom" count="3"/>
    <item card="paintbrush" count="2"/>
    <item card="feather-duster" count="4"/>
    <item card="peacock-plume" count="1"/>
    <item card="boo-bat" count="3"/>
    <item card="squeaky-spider" count="3"/>
    <item card="sleepy-sheep" count="2"/>
    <item card="jack-in-the-box" count="3"/>
    <item card="wardrobe-lurker" count="2"/>
    <item card="under-bed-monster" count="3"/>
    <item card="dream-moth" count="1"/>
    <item card="boo" count="3"/>
    <item card="lullaby" count="2"/>
    <item card="alarm-clock" count="2"/>
    <item card="trapdoor" count="2"/>
    <item card="spooky-night" count="2"/>
  </list>

  <!-- Pranks -->
  <character id="shy-snail" cost="2 yellow" power="1" toughness="3" tickle="1" tickle-toughness="3"
             code="YL1" art="shy-snail" scene="meadow">
    <name>Shy Snail</name>
    <name xml:lang="fr">Escargot timide</name>
    <flavor>It will come out when you stop looking.</flavor>
    <flavor xml:lang="fr">Il sortira quand vous ne regarderez plus.</flavor>
  </character>
  <character id="dust-bunny" cost="3 yellow" power="2" toughness="1" tickle="1" tickle-toughness="1"
             code="YL2" art="dust-bunny" scene="hills">
    <name>Dust Bunny</name>
    <name xml:lang="fr">Lapin de poussière</name>
    <flavor>It found your missing card under the sofa.</flavor>
    <flavor xml:lang="fr">Il a retrouvé votre carte sous le canapé.</flavor>
    <ability when="play"><draw value="1" target="you"/></ability>
  </character>
  <character id="prankster-imp" cost="3 yellow" power="3" toughness="1" tickle="2" tickle-toughness="1"
             code="YL3" art="prankster-imp" scene="circus">
    <name>Prankster Imp</name>
    <name xml:lang="fr">Diablotin farceur</name>
    <flavor>Who, me?</flavor>
    <flavor xml:lang="fr">Qui ça, moi ?</flavor>
  </character>
  <character id="juggling-chameleon" cost="4 yellow" power="2" toughness="3" tickle="2" tickle-toughness="2"
             code="YL4" art="juggling-chameleon" scene="forest">
    <name>Juggling Chameleon</name>
    <name xml:lang="fr">Caméléon jongleur</name>
    <flavor>One eye on each ball.</flavor>
    <flavor xml:lang="fr">Un œil sur chaque balle.</flavor>
    <ability when="activate" cost="1"><ready target="instrument"/></ability>
  </character>
  <character id="riddle-fuzz" cost="6 yellow" power="3" toughness="3" tickle="2" tickle-toughness="3"
             code="YL5" art="riddle-fuzz" scene="clouds">
    <name>Riddle Fuzz</name>
    <name xml:lang="fr">Boule à énigmes</name>
    <flavor>What has fur, and too many questions?</flavor>
    <flavor xml:lang="fr">Mon premier est poilu, mon second aussi.</flavor>
    <ability when="dawn"><draw value="1" target="you"/></ability>
  </character>
  <character id="top-hat-trickster" cost="6 yellow" power="5" toughness="3" tickle="3" tickle-toughness="3"
             code="YL6" art="top-hat-trickster" scene="circus">
    <name>Top-Hat Trickster</name>
    <name xml:lang="fr">Filou au chapeau</name>
    <flavor>The rabbit does all the work.</flavor>
    <flavor xml:lang="fr">C’est le lapin qui fait tout.</flavor>
  </character>
  <trick id="whoopee-cushion" cost="1 yellow" quick="true"
         code="YL7" art="whoopee-cushion" scene="circus">
    <name>Whoopee Cushion</name>
    <name xml:lang="fr">Coussin péteur</name>
    <flavor>Do have a seat.</flavor>
    <flavor xml:lang="fr">Asseyez-vous donc.</flavor>
    <wound value="1" target="character"/>
    <tickle value="2" target="character"/>
  </trick>
  <trick id="squirting-flower" cost="2 yellow" quick="true"
         code="YL8" art="squirting-flower" scene="meadow">
    <name>Squirting Flower</name>
    <name xml:lang="fr">Fleur arroseuse</name>
    <flavor>Go on, smell it.</flavor>
    <flavor xml:lang="fr">Allez-y, sentez-la.</flavor>
    <wound value="2" target="opponent"/>
    <draw value="1" target="you"/>
  </trick>
  <trick id="bag-of-tricks" cost="2 yellow"
         code="YL9" art="bag-of-tricks" scene="circus">
    <name>Bag of Tricks</name>
    <name xml:lang="fr">Sac à malices</name>
    <flavor>Bigger on the inside, and stickier.</flavor>
    <flavor xml:lang="fr">Plus grand dedans, et plus collant.</flavor>
    <draw value="2" target="you"/>
  </trick>
  <trick id="cup-of-cocoa" cost="1 yellow"
         code="YL10" art="cup-of-cocoa" scene="glacier">
    <name>Cup of Cocoa</name>
    <name xml:lang="fr">Chocolat chaud</name>
    <flavor>The marshmallow got in first.</flavor>
    <flavor xml:lang="fr">La guimauve a plongé la première.</flavor>
    <wake target="your-giggler"/>
    <breathe value="4" target="you"/>
  </trick>
  <trick id="bucket-on-the-door" cost="2 yellow"
         code="YL11" art="bucket-on-the-door" scene="hills">
    <name>Bucket on the Door</name>
    <name xml:lang="fr">Seau sur la porte</name>
    <flavor>After you. No, I insist.</flavor>
    <flavor xml:lang="fr">Après vous. Si, si, j’insiste.</flavor>
    <wound value="4" target="character"/>
  </trick>
  <state id="joke-shop" cost="1 yellow"
         code="YL12" art="joke-shop" scene="hills">
    <name>Joke Shop</name>
    <name xml:lang="fr">Bazar à blagues</name>
    <flavor>No refunds. No straight faces.</flavor>
    <flavor xml:lang="fr">Ni repris, ni échangé, ni sérieux.</flavor>
    <ability when="activate" cost="2"><wound value="2" target="opponent"/></ability>
  </state>
  <list id="pranks" giggler="blush">
    <name>Pranks</name>
    <name xml:lang="fr">Canulars</name>
    <flavor>Keep a trick up your sleeve for every occasion.</flavor>
    <flavor xml:lang="fr">Ayez toujours plus d’une farce dans votre sac.</flavor>
    <item card="downy-feather" count="2"/>
    <item card="pom-pom" count="4"/>
    <item card="paintbrush" count="2"/>
    <item card="feather-duster" count="3"/>
    <item card="woolly-glove" count="1"/>
    <item card="shy-snail" count="2"/>
    <item card="dust-bunny" count="3"/>
    <item card="prankster-imp" count="3"/>
    <item card="juggling-chameleon" count="2"/>
    <item card="riddle-fuzz" count="2"/>
    <item card="top-hat-trickster" count="2"/>
    <item card="whoopee-cushion" count="3"/>
    <item card="squirting-flower" count="3"/>
    <item card="bag-of-tricks" count="2"/>
    <item card="cup-of-cocoa" count="2"/>
    <item card="bucket-on-the-door" count="2"/>
    <item card="joke-shop" count="2"/>
  </list>
</deck>
