<?xml version="1.0" encoding="UTF-8"?>
<deck cdl="1" id="cardfu" game="cardfu"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../cardfu.xsd">
  <name>CardFu</name>
  <name xml:lang="fr">CardFu</name>
  <rules health="80" max-health="80" shield="0" attack="0" counter-attack="2" hand="5" games="3"
         round-limit="20" penalty="1" penalty-every="10" knockout-points="5"/>

  <level experience="6" counter-attack="1"/>
  <level experience="14" attack="1" cures="poison"/>
  <level experience="22" shield="1"/>
  <level experience="32" shield="1" attack="1" counter-attack="1" cures="poison curse"/>

  <!-- Attacks -->
  <card id="quick-jab" count="4" code="AT1" art="quick-jab" scene="dojo">
    <name>Quick Jab</name>
    <name xml:lang="fr">Direct éclair</name>
    <flavor>Blink, and you have already been hit.</flavor>
    <flavor xml:lang="fr">Un clin d’œil, et c’est déjà trop tard.</flavor>
    <modifier kind="attack" value="6"/>
    <modifier kind="experience" attribute="experience" value="3"/>
  </card>
  <card id="iron-fist" count="4" starter="4" code="AT2" art="iron-fist" scene="mountains">
    <name>Iron Fist</name>
    <name xml:lang="fr">Poing de fer</name>
    <flavor>He cracks walnuts by looking at them.</flavor>
    <flavor xml:lang="fr">Il casse les noix d’un seul regard.</flavor>
    <modifier kind="attack" value="9"/>
  </card>
  <card id="crane-kick" count="3" starter="3" code="AT3" art="crane-kick" scene="temple">
    <name>Crane Kick</name>
    <name xml:lang="fr">Coup de la grue</name>
    <flavor>One leg to stand on is plenty.</flavor>
    <flavor xml:lang="fr">Faire le pied de grue, c’est tout un art.</flavor>
    <modifier kind="attack" value="13" probability="70"/>
  </card>
  <card id="tiger-claw" count="3" starter="3" code="AT4" art="tiger-claw" scene="bamboo">
    <name>Tiger Claw</name>
    <name xml:lang="fr">Griffe du tigre</name>
    <flavor>Left paw. Right paw. Nap.</flavor>
    <flavor xml:lang="fr">Patte gauche. Patte droite. Sieste.</flavor>
    <modifier kind="attack" value="5"/>
    <modifier kind="attack" value="5"/>
  </card>
  <card id="viper-kick" count="3" starter="3" code="AT5" art="viper-kick" scene="dunes">
    <name>Viper Kick</name>
    <name xml:lang="fr">Coup de la vipère</name>
    <flavor>Nobody expects the snake to have a foot.</flavor>
    <flavor xml:lang="fr">Qui a dit qu’un serpent n’avait pas de pied ?</flavor>
    <modifier kind="attack" value="5"/>
    <modifier kind="poison" attribute="health" value="-3" longevity="3" probability="50"/>
  </card>
  <card id="dragon-punch" count="2" starter="2" code="AT6" art="dragon-punch" scene="clouds">
    <name>Dragon Punch</name>
    <name xml:lang="fr">Poing du dragon</name>
    <flavor>Stand back. It comes with a dragon.</flavor>
    <flavor xml:lang="fr">Reculez : le dragon est fourni.</flavor>
    <modifier kind="attack" value="19" probability="50"/>
  </card>
  <card id="leg-sweep" count="2" code="AT7" art="leg-sweep" scene="dojo">
    <name>Leg Sweep</name>
    <name xml:lang="fr">Balayette</name>
    <flavor>The floor would like a word.</flavor>
    <flavor xml:lang="fr">Le sol aimerait vous dire deux mots.</flavor>
    <modifier kind="attack" value="5"/>
    <effect type="skip-turn" probability="50"/>
  </card>
  <card id="whirlwind-kick" count="3" starter="3" code="AT8" art="whirlwind-kick" scene="clouds">
    <name>Whirlwind Kick</name>
    <name xml:lang="fr">Pied tourbillon</name>
    <flavor>There is enough for everyone.</flavor>
    <flavor xml:lang="fr">Il y en aura pour tout le monde.</flavor>
    <modifier kind="attack" value="8" target="opponents"/>
  </card>
  <card id="flying-kick" count="2" code="AT9" art="flying-kick" scene="mountains">
    <name>Flying Kick</name>
    <name xml:lang="fr">Coup de pied volant</name>
    <flavor>Grandma never takes the stairs.</flavor>
    <flavor xml:lang="fr">Mamie ne prend jamais l’escalier.</flavor>
    <modifier kind="attack" value="14" probability="70"/>
    <modifier kind="magic" attribute="shield" value="-2" longevity="1" longevity-type="round"/>
  </card>
  <card id="thunder-palm" count="2" code="AT10" art="thunder-palm" scene="clouds">
    <name>Thunder Palm</name>
    <name xml:lang="fr">Paume du tonnerre</name>
    <flavor>The sound of one hand clapping.</flavor>
    <flavor xml:lang="fr">Une seule main suffit pour applaudir.</flavor>
    <modifier kind="attack" value="7"/>
    <modifier kind="curse" attribute="attack" value="-3" longevity="1" longevity-type="attack"/>
  </card>
  <card id="board-breaker" count="2" starter="2" code="AT11" art="board-breaker" scene="dojo">
    <name>Board Breaker</name>
    <name xml:lang="fr">Brise-planche</name>
    <flavor>That was the last of the shelves.</flavor>
    <flavor xml:lang="fr">C’était la dernière étagère.</flavor>
    <modifier kind="magic" attribute="shield" value="0" value-type="absolute" target="opponent" reverts="true"/>
    <modifier kind="attack" value="8"/>
  </card>
  <card id="monkey-staff" count="3" starter="3" code="AT12" art="monkey-staff" scene="clouds">
    <name>Monkey Staff</name>
    <name xml:lang="fr">Bâton du singe</name>
    <flavor>One end bops. The other end blocks.</flavor>
    <flavor xml:lang="fr">Un bout qui cogne, un bout qui pare.</flavor>
    <modifier kind="attack" value="7"/>
    <modifier kind="magic" attribute="shield" value="3" longevity="1"/>
  </card>
  <card id="nunchuck-flurry" count="2" starter="1" code="AT13" art="nunchuck-flurry" scene="dojo">
    <name>Nunchuck Flurry</name>
    <name xml:lang="fr">Nunchaku en folie</name>
    <flavor>Some of those were on purpose.</flavor>
    <flavor xml:lang="fr">Certains coups étaient voulus.</flavor>
    <modifier kind="attack" value="6" probability="60"/>
    <modifier kind="attack" value="6" probability="60"/>
    <modifier kind="attack" value="6" probability="60"/>
  </card>
  <card id="star-storm" count="2" starter="2" code="AT14" art="star-storm" scene="temple">
    <name>Star Storm</name>
    <name xml:lang="fr">Pluie d’étoiles</name>
    <flavor>Make a wish, then duck.</flavor>
    <flavor xml:lang="fr">Faites un vœu, puis baissez-vous.</flavor>
    <modifier kind="attack" value="14" target="opponents" probability="60"/>
  </card>
  <card id="sumo-slam" count="2" code="AT15" art="sumo-slam" scene="temple">
    <name>Sumo Slam</name>
    <name xml:lang="fr">Plongeon du sumo</name>
    <flavor>Getting up again takes a while.</flavor>
    <flavor xml:lang="fr">Le plus long, c’est de se relever.</flavor>
    <modifier kind="attack" value="19" probability="75"/>
    <effect type="skip-turn" target="self"/>
  </card>
  <card id="shadow-strike" count="2" code="AT16" art="shadow-strike" scene="temple">
    <name>Shadow Strike</name>
    <name xml:lang="fr">Frappe de l’ombre</name>
    <flavor>Who said that?</flavor>
    <flavor xml:lang="fr">Qui a dit ça ?</flavor>
    <modifier kind="attack" value="6"/>
    <effect type="invisible" longevity="1"/>
  </card>
  <card id="mantis-chop" count="2" code="AT17" art="mantis-chop" scene="bamboo">
    <name>Mantis Chop</name>
    <name xml:lang="fr">Coup de la mante</name>
    <flavor>It was not praying. It was aiming.</flavor>
    <flavor xml:lang="fr">Elle ne priait pas. Elle visait.</flavor>
    <modifier kind="attack" value="5"/>
    <effect type="paralyze" probability="50"/>
  </card>
  <card id="flying-wok" count="2" starter="2" code="AT18" art="flying-wok" scene="temple">
    <name>Flying Wok</name>
    <name xml:lang="fr">Wok volant</name>
    <flavor>Dinner is served.</flavor>
    <flavor xml:lang="fr">À table !</flavor>
    <modifier kind="attack" value="6"/>
    <modifier kind="health" attribute="health" value="3"/>
  </card>

  <!-- Magic -->
  <card id="bamboo-guard" count="2" starter="2" code="MA1" art="bamboo-guard" scene="bamboo">
    <name>Bamboo Guard</name>
    <name xml:lang="fr">Garde du bambou</name>
    <flavor>Bend, but do not break.</flavor>
    <flavor xml:lang="fr">Je plie, et ne romps pas.</flavor>
    <modifier kind="magic" attribute="shield" value="5" longevity="3"/>
  </card>
  <card id="turtle-shell" count="2" code="MA2" art="turtle-shell" scene="sea">
    <name>Turtle Shell</name>
    <name xml:lang="fr">Carapace</name>
    <flavor>Nobody is home.</flavor>
    <flavor xml:lang="fr">Il n’y a personne.</flavor>
    <modifier kind="magic" attribute="shield" value="4" longevity="2" longevity-type="defense"/>
  </card>
  <card id="horse-stance" count="2" code="MA3" art="horse-stance" scene="hills">
    <name>Horse Stance</name>
    <name xml:lang="fr">Posture du cheval</name>
    <flavor>Neigh shall you pass.</flavor>
    <flavor xml:lang="fr">Très à cheval sur la défense.</flavor>
    <modifier kind="magic" attribute="shield" value="1"/>
    <modifier kind="experience" attribute="experience" value="2"/>
  </card>
  <card id="stone-wall" count="1" code="MA4" art="stone-wall" scene="mountains">
    <name>Stone Wall</name>
    <name xml:lang="fr">Mur de granit</name>
    <flavor>Take it up with the wall.</flavor>
    <flavor xml:lang="fr">Autant parler à un mur.</flavor>
    <modifier kind="magic" attribute="shield" value="12" value-type="at-least" longevity="3" longevity-type="round"/>
  </card>
  <card id="deep-breath" count="2" code="MA5" art="deep-breath" scene="blossom">
    <name>Deep Breath</name>
    <name xml:lang="fr">Grande inspiration</name>
    <flavor>In through the nose. Out through the fist.</flavor>
    <flavor xml:lang="fr">Inspirez par le nez. Expirez par le poing.</flavor>
    <modifier kind="magic" attribute="attack" value="200" value-type="percentage" longevity="1" longevity-type="attack" probability="75"/>
  </card>
  <card id="battle-cry" count="2" code="MA6" art="battle-cry" scene="mountains">
    <name>Battle Cry</name>
    <name xml:lang="fr">Cri de guerre</name>
    <flavor>SQUEAK!</flavor>
    <flavor xml:lang="fr">COUIC !</flavor>
    <modifier kind="magic" attribute="attack" value="4" longevity="2" longevity-type="attack"/>
  </card>
  <card id="porcupine-pose" count="2" code="MA7" art="porcupine-pose" scene="forest">
    <name>Porcupine Pose</name>
    <name xml:lang="fr">Pose du porc-épic</name>
    <flavor>Free hugs.</flavor>
    <flavor xml:lang="fr">Câlins gratuits.</flavor>
    <modifier kind="magic" attribute="counter-attack" value="3" longevity="2" longevity-type="defense"/>
  </card>
  <card id="temple-gong" count="1" code="MA8" art="temple-gong" scene="temple">
    <name>Temple Gong</name>
    <name xml:lang="fr">Gong du temple</name>
    <flavor>Pardon? I said, WHAT A NICE GONG.</flavor>
    <flavor xml:lang="fr">Pardon ? Je disais : QUEL JOLI GONG !</flavor>
    <modifier kind="magic" attribute="health" value="-3" target="everyone"/>
    <effect type="clear-modifiers" kinds="magic" target="opponents"/>
  </card>
  <card id="perfect-balance" count="1" code="MA9" art="perfect-balance" scene="bamboo">
    <name>Perfect Balance</name>
    <name xml:lang="fr">Équilibre parfait</name>
    <flavor>Nobody sneeze.</flavor>
    <flavor xml:lang="fr">Que personne n’éternue.</flavor>
    <modifier kind="magic" attribute="health" value="30" value-type="absolute" target="everyone" probability="40"/>
  </card>

  <!-- Healing -->
  <card id="green-tea" count="3" starter="3" code="HE1" art="green-tea" scene="bamboo">
    <name>Green Tea</name>
    <name xml:lang="fr">Thé vert</name>
    <flavor>No fight is too urgent for a cup.</flavor>
    <flavor xml:lang="fr">Le combat attendra la fin de la tasse.</flavor>
    <modifier kind="health" attribute="health" value="6"/>
  </card>
  <card id="noodle-bowl" count="2" starter="2" code="HE2" art="noodle-bowl" scene="dojo">
    <name>Noodle Bowl</name>
    <name xml:lang="fr">Bol de nouilles</name>
    <flavor>It is all one noodle.</flavor>
    <flavor xml:lang="fr">En fait, il n’y en a qu’une.</flavor>
    <modifier kind="health" attribute="health" value="3" longevity="3"/>
  </card>
  <card id="hot-spring" count="2" code="HE3" art="hot-spring" scene="mountains">
    <name>Hot Spring</name>
    <name xml:lang="fr">Source chaude</name>
    <flavor>Five more minutes.</flavor>
    <flavor xml:lang="fr">Encore cinq minutes.</flavor>
    <modifier kind="health" attribute="health" value="3"/>
    <effect type="clear-modifiers"/>
  </card>
  <card id="peach-of-life" count="1" code="HE4" art="peach-of-life" scene="blossom">
    <name>Peach of Life</name>
    <name xml:lang="fr">Pêche de vie</name>
    <flavor>Ripe once in a thousand years. Today, in fact.</flavor>
    <flavor xml:lang="fr">De quoi avoir la pêche pendant mille ans.</flavor>
    <modifier kind="health" attribute="health" value="20" value-type="at-least"/>
    <modifier kind="health" attribute="health" value="2"/>
  </card>
  <card id="dumpling-feast" count="1" starter="1" code="HE5" art="dumpling-feast" scene="dojo">
    <name>Dumpling Feast</name>
    <name xml:lang="fr">Festin de raviolis</name>
    <flavor>The cook gets seconds.</flavor>
    <flavor xml:lang="fr">Le chef a droit à du rab.</flavor>
    <modifier kind="health" attribute="health" value="2" target="everyone"/>
    <modifier kind="health" attribute="health" value="6"/>
  </card>

  <!-- Poison -->
  <card id="scorpion-sting" count="2" starter="2" code="PO1" art="scorpion-sting" scene="dunes">
    <name>Scorpion Sting</name>
    <name xml:lang="fr">Dard du scorpion</name>
    <flavor>The point is at the end.</flavor>
    <flavor xml:lang="fr">Il arrive dare-dare.</flavor>
    <modifier kind="poison" attribute="health" value="-5" longevity="3" probability="60"/>
  </card>
  <card id="pufferfish-lunch" count="2" code="PO2" art="pufferfish-lunch" scene="sea">
    <name>Pufferfish Lunch</name>
    <name xml:lang="fr">Fugu du jour</name>
    <flavor>The chef was almost sure.</flavor>
    <flavor xml:lang="fr">Le chef était presque sûr de lui.</flavor>
    <modifier kind="poison" attribute="health" value="-7" probability="60" longevity="2" longevity-type="round"/>
  </card>
  <card id="stinky-socks" count="2" starter="2" code="PO3" art="stinky-socks" scene="dojo">
    <name>Stinky Socks</name>
    <name xml:lang="fr">Chaussette fétide</name>
    <flavor>Unwashed since the yellow belt.</flavor>
    <flavor xml:lang="fr">Pas lavée depuis la ceinture jaune.</flavor>
    <modifier kind="poison" attribute="health" value="-2" longevity="4" target="opponents"/>
  </card>
  <card id="wasabi-surprise" count="1" code="PO4" art="wasabi-surprise" scene="volcano">
    <name>Wasabi Surprise</name>
    <name xml:lang="fr">Wasabi surprise</name>
    <flavor>That was not avocado.</flavor>
    <flavor xml:lang="fr">Ce n’était pas de l’avocat.</flavor>
    <modifier kind="poison" attribute="health" value="-4" longevity="2" longevity-type="attack"/>
  </card>

  <!-- Curses -->
  <card id="noodle-arms" count="2" code="CU1" art="noodle-arms" scene="dojo">
    <name>Noodle Arms</name>
    <name xml:lang="fr">Bras en nouille</name>
    <flavor>Cooked two minutes too long.</flavor>
    <flavor xml:lang="fr">Deux minutes de cuisson en trop.</flavor>
    <modifier kind="curse" attribute="attack" value="50" value-type="percentage" longevity="2" longevity-type="attack"/>
  </card>
  <card id="paper-armour" count="2" code="CU2" art="paper-armour" scene="clouds">
    <name>Paper Armour</name>
    <name xml:lang="fr">Armure de papier</name>
    <flavor>Beautifully folded, though.</flavor>
    <flavor xml:lang="fr">Mais quel joli pliage !</flavor>
    <modifier kind="curse" attribute="shield" value="0" value-type="absolute" longevity="3"/>
    <modifier kind="curse" attribute="health" value="-4" longevity="2" longevity-type="defense"/>
  </card>
  <card id="angry-ancestor" count="1" code="CU3" art="angry-ancestor" scene="graveyard">
    <name>Angry Ancestor</name>
    <name xml:lang="fr">Ancêtre en colère</name>
    <flavor>You never visit. You never write.</flavor>
    <flavor xml:lang="fr">Jamais une visite. Jamais une lettre.</flavor>
    <modifier kind="curse" attribute="health" value="-10" longevity="forever" impact="once" reverts="true"/>
  </card>

  <!-- Training -->
  <card id="waterfall-training" count="2" code="EX1" art="waterfall-training" scene="mountains">
    <name>Waterfall Training</name>
    <name xml:lang="fr">Leçon de la cascade</name>
    <flavor>Lesson one: bring a towel.</flavor>
    <flavor xml:lang="fr">Règle numéro un : prévoir une serviette.</flavor>
    <modifier kind="experience" attribute="experience" value="8"/>
  </card>
  <card id="ancient-scroll" count="2" code="EX2" art="ancient-scroll" scene="temple">
    <name>Ancient Scroll</name>
    <name xml:lang="fr">Rouleau ancien</name>
    <flavor>The secret is on the last page.</flavor>
    <flavor xml:lang="fr">Le secret est tout à la fin.</flavor>
    <modifier kind="experience" attribute="experience" value="3" longevity="4"/>
  </card>
  <card id="wise-master" count="2" code="EX3" art="wise-master" scene="blossom">
    <name>Wise Master</name>
    <name xml:lang="fr">Vieux maître</name>
    <flavor>He has forgotten more than you know. Such as lunch.</flavor>
    <flavor xml:lang="fr">Il sait tout, sauf où sont ses lunettes.</flavor>
    <modifier kind="experience" attribute="experience" value="6"/>
    <effect type="clear-modifiers" value="1"/>
  </card>

  <!-- Tricks -->
  <card id="banana-peel" count="1" code="TR1" art="banana-peel" scene="hills">
    <name>Banana Peel</name>
    <name xml:lang="fr">Peau de banane</name>
    <flavor>The oldest school of all.</flavor>
    <flavor xml:lang="fr">La plus ancienne de toutes les écoles.</flavor>
    <effect type="skip-turn" probability="85"/>
    <modifier kind="experience" attribute="experience" value="3"/>
  </card>
  <card id="pressure-point" count="1" code="TR2" art="pressure-point" scene="dojo">
    <name>Pressure Point</name>
    <name xml:lang="fr">Point sensible</name>
    <flavor>Boop.</flavor>
    <flavor xml:lang="fr">Pouêt.</flavor>
    <effect type="paralyze"/>
    <modifier kind="curse" attribute="health" value="-2" reverts="false"/>
  </card>
  <card id="smoke-bomb" count="2" code="TR3" art="smoke-bomb" scene="temple">
    <name>Smoke Bomb</name>
    <name xml:lang="fr">Fumigène</name>
    <flavor>Exit, coughing.</flavor>
    <flavor xml:lang="fr">Il sort en toussant.</flavor>
    <effect type="invisible"/>
  </card>
  <card id="eagle-eye" count="1" code="TR4" art="eagle-eye" scene="mountains">
    <name>Eagle Eye</name>
    <name xml:lang="fr">Regard d’aigle</name>
    <flavor>I spy, with my enormous eye.</flavor>
    <flavor xml:lang="fr">C’est pour mieux te voir, mon enfant.</flavor>
    <effect type="show-cards" target="opponents" value="3" longevity="2"/>
    <modifier kind="magic" attribute="attack" value="4" longevity="2"/>
  </card>
  <card id="blindfold" count="1" code="TR5" art="blindfold" scene="bamboo">
    <name>Blindfold</name>
    <name xml:lang="fr">Colin-maillard</name>
    <flavor>Warmer. Warmer. No, that is a tree.</flavor>
    <flavor xml:lang="fr">Tu chauffes… Non, ça, c’est un arbre.</flavor>
    <effect type="hide-cards" target="opponent" viewers="holder" longevity="3"/>
  </card>
  <card id="jade-amulet" count="1" code="TR6" art="jade-amulet" scene="rays">
    <name>Jade Amulet</name>
    <name xml:lang="fr">Amulette de jade</name>
    <flavor>Keep away from children, snakes and ghosts.</flavor>
    <flavor xml:lang="fr">Tenir hors de portée des serpents et des fantômes.</flavor>
    <effect type="immune" longevity="5"/>
    <modifier kind="health" attribute="health" value="3"/>
  </card>
  <card id="lucky-cat" count="1" code="TR7" art="lucky-cat" scene="blossom">
    <name>Lucky Cat</name>
    <name xml:lang="fr">Chat porte-bonheur</name>
    <flavor>She has eight more where that came from.</flavor>
    <flavor xml:lang="fr">Il lui en reste huit en réserve.</flavor>
    <effect type="reincarnate" value="2"/>
  </card>
  <card id="paper-fan" count="1" code="TR8" art="paper-fan" scene="blossom">
    <name>Paper Fan</name>
    <name xml:lang="fr">Éventail</name>
    <flavor>No peeking.</flavor>
    <flavor xml:lang="fr">On ne regarde pas !</flavor>
    <effect type="hide-cards" longevity="3"/>
    <modifier kind="magic" attribute="shield" value="3" longevity="3"/>
  </card>

  <!-- Power-ups. Four of each are printed, so that every player can hold one. -->
  <power-up id="attack-power" cost="40" excludes="counter-attack-power" count="4" code="PU1" art="attack-power" scene="volcano">
    <name>Attack Power</name>
    <name xml:lang="fr">Super-attaque</name>
    <flavor>Now with extra oomph.</flavor>
    <flavor xml:lang="fr">Nouvelle formule, encore plus de punch.</flavor>
    <modifier kind="power-up" attribute="attack" value="2" longevity="forever"/>
  </power-up>
  <power-up id="counter-attack-power" cost="30" count="4" code="PU2" art="counter-attack-power" scene="dojo">
    <name>Counter-Attack Power</name>
    <name xml:lang="fr">Super-contre-attaque</name>
    <flavor>Return to sender.</flavor>
    <flavor xml:lang="fr">Retour à l’envoyeur.</flavor>
    <modifier kind="power-up" attribute="counter-attack" value="2" longevity="forever"/>
  </power-up>
  <power-up id="reincarnation" cost="70" count="4" code="PU3" art="reincarnation" scene="blossom">
    <name>Reincarnation</name>
    <name xml:lang="fr">Réincarnation</name>
    <flavor>Now, where were we?</flavor>
    <flavor xml:lang="fr">Bon, où en étions-nous ?</flavor>
    <effect type="reincarnate" value="30"/>
  </power-up>
  <power-up id="invisibility" cost="15" count="4" code="PU4" art="invisibility" scene="temple">
    <name>Invisibility</name>
    <name xml:lang="fr">Invisibilité</name>
    <flavor>You look well. Probably.</flavor>
    <flavor xml:lang="fr">Vous avez bonne mine. Sans doute.</flavor>
    <effect type="invisible" longevity="2"/>
  </power-up>
  <power-up id="x-ray-vision" cost="2" count="4" code="PU5" art="x-ray-vision" scene="dojo">
    <name>X-Ray Vision</name>
    <name xml:lang="fr">Rayon X</name>
    <flavor>Nice bones.</flavor>
    <flavor xml:lang="fr">Joli squelette.</flavor>
    <effect type="show-cards" target="opponent" viewers="source"/>
  </power-up>
  <power-up id="health-pack" cost="45" count="4" code="PU6" art="health-pack" scene="hills">
    <name>Health Pack</name>
    <name xml:lang="fr">Trousse de secours</name>
    <flavor>Plasters, and a biscuit.</flavor>
    <flavor xml:lang="fr">Des pansements et un biscuit.</flavor>
    <modifier kind="health" attribute="health" value="20"/>
  </power-up>
  <power-up id="magic-medicine" cost="35" count="4" code="PU7" art="magic-medicine" scene="clouds">
    <name>Magic Medicine</name>
    <name xml:lang="fr">Sirop magique</name>
    <flavor>The worse it tastes, the better it works.</flavor>
    <flavor xml:lang="fr">Plus c’est mauvais, mieux ça marche.</flavor>
    <effect type="clear-modifiers" kinds="poison curse"/>
    <effect type="immune" kinds="poison curse"/>
  </power-up>
</deck>
