<!-- Punches, kicks and weapons, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="quick-jab">
    <part name="burst" color="#ffd23f" x="128" y="47" size="42"/>
    <path d="M72 27H100M66 70H96M84 35H106M82 60H104" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="hand-fist" color="#cf9566" x="112" y="20" size="17" turn="-18"/>
    <part name="hand-fist" color="#cf9566" x="110" y="75" size="17" turn="18"/>
    <fighter spine="52 43 44 67" kind="human" turn="6" eyes="keen" mouth="shout" skin="#cf9566" hair="ponytail" hair-color="#2c1b18" band="#ffd23f" cloth="#1fb5ad" trim="#fff8ea" belt="#37324a">
      <arm at="32 58 46 58" end="fist" front="true" turn="-25"/>
      <arm at="80 48 103 47" end="fist" size="1.8"/>
      <leg at="28 78 14 89" end="stand"/>
      <leg at="64 74 66 90" end="stand"/>
    </fighter>
  </creature>
  <creature id="iron-fist">
    <part name="burst" color="#ffd23f" x="104" y="50" size="98" turn="10"/>
    <fighter spine="40 44 36 70" kind="human" turn="-4" eyes="fierce" mouth="grin" skin="#85553a" hair-color="#2c1b18" beard="full" band="#ffd23f" cloth="#27407f" trim="#ffd23f" belt="#ffd23f" girth="1.3">
      <arm at="12 54 8 40" end="fist"/>
      <arm at="66 56 88 56" end="fist" size="1.6"/>
      <leg at="20 80 14 92" end="stand"/>
      <leg at="54 80 56 92" end="stand"/>
    </fighter>
    <path d="M76 44L90 34V76L76 68z" color="#7d889e"/>
    <part name="fist" color="#b9c4d6" x="108" y="52" size="60" turn="6"/>
    <oval x="92" y="36" width="4" height="4" color="#7d889e"/>
    <oval x="105" y="35" width="4" height="4" color="#7d889e"/>
    <oval x="118" y="37" width="4" height="4" color="#7d889e"/>
    <oval x="130" y="42" width="4" height="4" color="#7d889e"/>
    <part name="sparkle" color="#ffffff" x="134" y="24" size="20"/>
  </creature>
  <creature id="crane-kick">
    <part name="burst" color="#ffd23f" x="134" y="58" size="32"/>
    <path d="M58 50Q30 52 6 32L18 33Q4 24 2 12L16 19Q10 10 12 0Q26 16 42 20Q58 28 64 42z" color="#ffffff"/>
    <path d="M6 32L18 33Q4 24 2 12L16 19Q10 10 12 0L23 11Q20 26 24 43Q14 39 6 32z" color="#37324a"/>
    <path d="M72 50Q104 50 126 28L114 30Q128 20 130 8L116 16Q122 8 120-2Q106 16 90 22Q76 28 68 42z" color="#ffffff"/>
    <path d="M126 28L114 30Q128 20 130 8L116 16Q122 8 120-2L109 10Q113 24 108 41Q118 36 126 28z" color="#37324a"/>
    <path d="M30 26Q38 36 50 38M28 36Q38 44 50 44M102 26Q94 36 84 38M104 35Q94 43 84 44" brush="0.8" edge="false"/>
    <path d="M54 60L30 62 38 67 30 74 42 74 40 81 60 72z" color="#37324a"/>
    <path d="M64 72L60 86 64 98" brush="4 3" color="#ff8a1e"/>
    <path d="M54 100L64 98 76 100" brush="3" color="#ff8a1e"/>
    <path d="M74 68L98 70 122 60" brush="5 3.4" color="#ff8a1e"/>
    <path d="M122 60L124 48M122 60L132 53M122 60L131 65" brush="3 2" color="#ff8a1e"/>
    <oval x="66" y="59" width="36" height="32" color="#ffffff"/>
    <path d="M50 63Q66 70 83 62" brush="5" color="#37324a"/>
    <path d="M68 67L62 79M68 67L76 79" brush="3.4" color="#37324a"/>
    <path d="M67 50Q74 40 66 32Q60 26 64 18" brush="13 9 11" color="#ffffff"/>
    <oval x="65" y="16" width="27" height="25" color="#ffffff"/>
    <path d="M54 9Q64-2 76 9Q64 6 54 9z" color="#e23b3b"/>
    <path d="M68 19L98 23 68 28Q64 24 68 19z" color="#ffd23f"/>
    <path d="M70 23L90 23" brush="0.8" edge="false"/>
    <head x="66" y="14" size="28" eyes="fierce"/>
  </creature>
  <creature id="tiger-claw">
    <path d="M112 4Q146 30 136 76M102 14Q132 42 122 90M94 32Q116 56 106 98" brush="0.5 8 0.5" color="#ffd23f"/>
    <path d="M40 72Q10 76 12 56Q14 46 6 42" brush="7" color="#eeeaf2"/>
    <path d="M24 70L23 76M10 62L16 60M9 50L14 48" brush="2" edge="false"/>
    <fighter spine="60 46 46 70" kind="tiger" turn="8" eyes="fierce" mouth="fangs" skin="#f4f1fa" cloth="#2f7fe0" trim="#ffd23f" belt="#37324a" head-size="1.2">
      <arm at="34 50 26 34" end="claw" size="1.3"/>
      <arm at="82 56 96 48" end="claw" size="1.9" front="true"/>
      <leg at="34 84 20 92" end="stand"/>
      <leg at="68 78 68 92" end="stand"/>
    </fighter>
  </creature>
  <creature id="viper-kick">
    <part name="burst" color="#ffd23f" x="132" y="28" size="36"/>
    <path d="M84 88Q120 84 136 56M96 94Q128 90 144 62" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M40 36Q26 56 34 76Q44 96 72 88Q92 80 98 58Q102 44 116 36" brush="13 17 15 11 8" color="#4cb648"/>
    <path d="M42 46Q32 60 39 75Q48 90 70 84" brush="3 7 6 2" color="#fff0a0" edge="false"/>
    <path d="M82 78L90 86M90 66L100 71M95 54L104 58" brush="3" color="#2a7d3c" edge="false"/>
    <path d="M24 68L43 65" brush="6" color="#37324a"/>
    <path d="M32 68L20 82M32 68L36 84" brush="3.5" color="#37324a"/>
    <part name="foot-kick" color="#4cb648" x="120" y="27" size="26" turn="-32"/>
    <path d="M108 35L115 45" brush="6" color="#fff8ea"/>
    <head kind="round" x="44" y="28" size="52" turn="-8" eyes="fierce" mouth="fangs" skin="#4cb648" band="#e23b3b" gaze="6"/>
    <path d="M50 48Q60 58 72 50M72 50L79 44M72 50L80 52" brush="2.4 1.4" color="#e23b3b"/>
  </creature>
  <creature id="dragon-punch">
    <path d="M100 58Q80 88 108 90Q124 84 134 90Q144 94 150 82" brush="22 20 14 2" color="#e23b3b"/>
    <path d="M100 58Q80 88 108 90Q124 84 134 90Q144 94 150 82" brush="19 15 9 1" color="#4cb648"/>
    <path d="M104 28L84 10 88 26 72 22 80 36 68 42 80 50 70 64 88 62 86 78 106 62z" color="#e23b3b"/>
    <path d="M104 22Q98 8 84 2M116 20Q116 8 108-2" brush="6 1" color="#fff8ea"/>
    <path d="M108 44L150 36 142 66 108 62z" color="#5a1428"/>
    <path d="M98 52Q120 66 144 62Q148 74 128 76Q102 76 92 62z" color="#4cb648"/>
    <path d="M124 43L128 53 133 42zM137 41L141 50 145 39zM128 63L132 56 136 63z" color="#ffffff"/>
    <path d="M86 40Q88 14 112 16Q124 18 128 26Q134 18 146 22Q156 30 150 39L116 47Q112 60 98 62Q84 58 86 40z" color="#4cb648"/>
    <oval x="143" y="28" width="3.4" height="4"/>
    <oval x="111" y="31" width="14" height="14" color="#ffffff"/>
    <oval x="113" y="32" width="7.5" height="9" edge="false"/>
    <oval x="111" y="30" width="3" height="3" color="#ffffff" edge="false"/>
    <path d="M102 21L121 28" brush="2 4" edge="false"/>
    <path d="M134 36Q124 40 120 36M148 36Q160 46 154 60" brush="2.6 .6" color="#ffd23f"/>
    <fighter spine="42 48 30 70" kind="human" turn="10" eyes="fierce" mouth="shout" skin="#eebb8f" hair="spiky" hair-color="#2c1b18" band="#ffffff" cloth="#27407f" trim="#ffd23f" belt="#e23b3b">
      <arm at="20 54 10 60" end="fist"/>
      <arm at="62 54 80 52" end="fist" size="1.7"/>
      <leg at="14 82 0 90" end="point"/>
      <leg at="54 76 52 92" end="stand"/>
    </fighter>
  </creature>
  <creature id="leg-sweep">
    <path d="M14 84Q50 108 132 88" brush=".5 7 .5" color="#8fdcff"/>
    <part name="puff" color="#fff8ea" x="14" y="84" size="24"/>
    <part name="burst" color="#ffd23f" x="122" y="74" size="30"/>
    <fighter spine="128 34 116 48" kind="cat" turn="32" eyes="shock" mouth="oh" skin="#b4bedc" cloth="#2f7fe0" trim="#fff8ea" belt="#fff8ea" size=".72">
      <arm at="118 24 110 16" end="open"/>
      <arm at="140 44 148 50" end="open"/>
      <leg at="104 42 96 46" end="kick"/>
      <leg at="112 60 102 62" end="kick"/>
    </fighter>
    <fighter spine="44 52 54 74" kind="human" turn="-14" eyes="keen" mouth="grin" skin="#85553a" hair="curls" hair-color="#2c1b18" band="#ffd23f" cloth="#ffd23f" trim="#37324a" belt="#37324a">
      <arm at="26 66 22 80" end="open"/>
      <arm at="66 54 74 44" end="chop"/>
      <leg at="36 78 46 88" end="stand"/>
      <leg at="84 80 108 82" end="kick" size="1.3"/>
    </fighter>
  </creature>
  <creature id="whirlwind-kick">
    <path d="M30 68Q76 50 122 68M44 82Q76 68 108 82" brush="1 7 1" color="#8fdcff"/>
    <path d="M34 66Q76 80 118 66Q100 90 78 102Q74 104 70 104Q58 86 34 66z" color="#d8f3ff"/>
    <path d="M22 66Q70 96 130 66M42 84Q76 102 110 82M58 98Q76 106 94 96" brush="1 6 1" color="#ffffff"/>
    <part name="leaf" color="#a6e04a" x="12" y="34" size="14" turn="40"/>
    <part name="leaf" color="#a6e04a" x="136" y="80" size="14" turn="-30"/>
    <part name="leaf" color="#a6e04a" x="24" y="88" size="12" turn="-10"/>
    <path d="M8 54Q2 36 30 22M120 16Q146 22 146 36" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="70 40 74 62" kind="human" turn="-8" eyes="squeezed" mouth="laugh" skin="#f8d5b8" hair="braids" hair-color="#d2601c" cloth="#8d4fc9" trim="#fff8ea" belt="#ffd23f">
      <arm at="46 40 36 28" end="fist"/>
      <arm at="92 36 102 24" end="fist"/>
      <leg at="50 66 26 60" end="point" size="1.2"/>
      <leg at="102 60 126 50" end="kick" size="1.3"/>
    </fighter>
  </creature>
  <creature id="flying-kick">
    <part name="burst" color="#ffd23f" x="134" y="62" size="44"/>
    <path d="M0 46H22M2 60H32M-2 74H30M16 92H60" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="48 46 64 68" kind="human" turn="-16" eyes="keen" mouth="shout" skin="#eebb8f" hair="topknot" hair-color="#eeeaf2" cloth="#ff8fb8" trim="#fff8ea" belt="#37324a" wears="glasses" size="1.15">
      <arm at="24 56 12 44" end="fist"/>
      <arm at="76 42 88 30" end="fist"/>
      <leg at="48 88 72 88" end="point"/>
      <leg at="94 66 118 64" end="kick" size="1.5"/>
    </fighter>
  </creature>
  <creature id="thunder-palm">
    <emoji name="zap" x="132" y="14" size="32" turn="30"/>
    <emoji name="zap" x="140" y="58" size="30" turn="80"/>
    <emoji name="zap" x="120" y="88" size="28" turn="150"/>
    <emoji name="zap" x="88" y="12" size="26" turn="-30"/>
    <part name="burst" color="#8fdcff" x="108" y="50" size="74"/>
    <fighter spine="52 44 36 62" kind="human" turn="12" eyes="fierce" mouth="grin" skin="#a86f48" hair="bob" hair-color="#8fdcff" cloth="#37324a" trim="#ffd23f" belt="#ffd23f">
      <arm at="26 40 12 30" end="fist"/>
      <arm at="70 58 92 66" end="open" size="2.9" turn="-78" front="true"/>
      <leg at="20 72 4 68" end="point"/>
      <leg at="52 76 40 88" end="point"/>
    </fighter>
  </creature>
  <creature id="board-breaker">
    <part name="burst" color="#ffd23f" x="96" y="68" size="52"/>
    <path d="M52 80H70V100H52zM124 80H142V100H124z" color="#7d889e"/>
    <path d="M50 66L92 80 88 84 92 87 86 91 47 77zM144 66L102 80 106 84 102 87 108 91 147 77z" color="#e0a860"/>
    <path d="M54 72L80 81M140 72L114 81" brush="0.8" edge="false"/>
    <path d="M76 52L83 58 78 60zM120 52L114 60 121 59zM130 42L124 48 131 48z" color="#e0a860"/>
    <path d="M112 8Q128 24 118 44M122 8Q138 22 132 36" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="50 42 36 66" kind="human" turn="14" eyes="squeezed" mouth="shout" skin="#f8d5b8" hair="buns" hair-color="#2c1b18" cloth="#fff8ea" trim="#e23b3b" belt="#4cb648" head-size="1.1">
      <arm at="24 44 16 32" end="fist"/>
      <arm at="80 44 92 58" end="chop" size="1.6" front="true" turn="20"/>
      <leg at="22 78 10 90" end="stand"/>
      <leg at="44 80 38 91" end="stand"/>
    </fighter>
  </creature>
  <creature id="monkey-staff">
    <path d="M58 68Q26 78 22 58Q22 46 32 48Q38 52 32 57" brush="5" color="#d99a3a"/>
    <part name="puff" color="#ffffff" x="54" y="94" size="28"/>
    <part name="puff" color="#ffffff" x="90" y="94" size="28"/>
    <part name="puff" color="#ffffff" x="72" y="95" size="30"/>
    <fighter spine="72 42 68 66" kind="monkey" turn="6" eyes="wink" mouth="laugh" skin="#d99a3a" paws="#ffd9b0" cloth="#1fb5ad" trim="#ffd23f" trousers="#27407f" belt="#ffd23f" wears="circlet" head-size="1.1">
      <arm at="46 54 50 64" end="fist" front="true"/>
      <arm at="94 58 102 50" end="fist" front="true"/>
      <leg at="50 78 60 86" end="stand"/>
      <leg at="92 72 82 85" end="stand"/>
      <path d="M6 84L144 30" brush="4.5" color="#e23b3b"/>
      <path d="M4 85L16 80M134 34L146 29" brush="6.5" color="#ffd23f"/>
    </fighter>
    <path d="M116 12Q136 10 146 20M2 70Q-2 56 6 44" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="nunchuck-flurry">
    <path d="M22 18L-2 22M24 22L18 52M128 12L152 10M128 16L134 46" brush="6" color="#ffd23f" alpha="0.55" edge="false"/>
    <path d="M-4 28Q-4 50 12 58M154 16Q160 40 140 52" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="75 44 75 68" kind="fox" eyes="keen" mouth="grin" skin="#f58a2e" paws="#fff3e0" cloth="#27407f" trim="#fff8ea" belt="#ffd23f" gaze="0">
      <arm at="54 58 42 50" end="fist" front="true"/>
      <arm at="96 58 108 50" end="fist" front="true"/>
      <leg at="56 76 48 90" end="stand"/>
      <leg at="94 76 102 90" end="stand"/>
      <path d="M36 26Q32 12 22 20M114 26Q118 12 128 14" brush="2" color="#b9c4d6"/>
      <path d="M38 58L36 28M21 21L4 44M112 58L114 28M130 14L150 34" brush="6.5" color="#ffd23f"/>
      <path d="M36 31L36 28M21 21L19 24M114 31L114 28M130 14L132 16" brush="7" color="#e23b3b"/>
    </fighter>
  </creature>
  <creature id="star-storm">
    <path d="M76 36L104 20M88 52H116M78 68L100 80M104 40L128 34" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="40 42 44 66" kind="raccoon" turn="-10" eyes="keen" mouth="smirk" skin="#a9adc0" paws="#6c6684" cloth="#8d4fc9" trim="#ffd23f" belt="#ffd23f">
      <arm at="16 48 10 34" end="fist"/>
      <arm at="64 46 78 42" end="open" size="1.2"/>
      <leg at="32 80 18 82" end="point"/>
      <leg at="66 68 58 84" end="point"/>
    </fighter>
    <part name="throwing-star" color="#b9c4d6" x="8" y="16" size="20" turn="20"/>
    <part name="throwing-star" color="#eeeaf2" x="112" y="14" size="28" turn="15"/>
    <part name="throwing-star" color="#ffd23f" x="132" y="56" size="38" turn="30"/>
    <part name="throwing-star" color="#eeeaf2" x="108" y="84" size="28" turn="50"/>
    <part name="throwing-star" color="#b9c4d6" x="142" y="24" size="18" turn="60"/>
    <part name="throwing-star" color="#b9c4d6" x="138" y="90" size="17" turn="10"/>
    <part name="throwing-star" color="#ffd23f" x="86" y="12" size="14" turn="10"/>
  </creature>
  <creature id="sumo-slam">
    <part name="burst" color="#ffd23f" x="116" y="88" size="42"/>
    <part name="puff" color="#fff8ea" x="140" y="92" size="22"/>
    <path d="M12 30Q8 44 12 56M4 36Q0 46 4 56" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="76 40 78 72" kind="pig" turn="8" eyes="fierce" mouth="grit" skin="#ffb9c4" cloth="#ffb9c4" band="#27407f" girth="2.1" size="1.15" gaze="0">
      <arm at="42 42 34 26" end="open" size="1.3"/>
      <arm at="112 48 122 36" end="open" size="1.3"/>
      <leg at="44 68 24 66" end="kick" size="1.3"/>
      <leg at="106 74 110 88" end="stand" size="1.3"/>
      <oval x="78" y="63" width="58" height="38" color="#ffb9c4"/>
      <path d="M54 73Q78 85 102 72" brush="9" color="#27407f"/>
      <path d="M68 78H88V96H68z" color="#27407f"/>
      <oval x="78" y="88" width="8" height="8" color="#ffd23f"/>
      <path d="M76 68Q78 70 80 68" brush="0.8" edge="false"/>
    </fighter>
  </creature>
  <creature id="shadow-strike">
    <oval x="76" y="46" width="88" height="88" color="#fff0b0"/>
    <path d="M118 10Q146 26 144 48M120 92Q140 82 144 68" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="burst" color="#ffd23f" x="136" y="56" size="26"/>
    <path d="M66 46Q44 30 28 40Q16 46 2 34" brush="6 8 1" color="#e23b3b"/>
    <fighter spine="78 46 58 62" kind="human" turn="12" eyes="fierce" skin="#eebb8f" hair="mask" hair-color="#37324a" cloth="#37324a" trim="#5b5478" belt="#e23b3b" band="#e23b3b">
      <arm at="58 36 46 24" end="fist"/>
      <arm at="102 56 118 56" end="chop" size="1.4"/>
      <leg at="36 66 16 74" end="point"/>
      <leg at="72 80 56 88" end="point"/>
    </fighter>
    <part name="puff" color="#b9a8d8" x="22" y="90" size="30"/>
  </creature>
  <creature id="mantis-chop">
    <part name="burst" color="#ffd23f" x="126" y="62" size="34"/>
    <part name="bamboo" color="#4cb648" x="130" y="84" size="36"/>
    <part name="bamboo" color="#4cb648" x="138" y="36" size="36" turn="35"/>
    <path d="M52 72L36 78 30 98M60 74L52 86 52 98M66 72L82 80 84 98" brush="4 3" color="#a6e04a"/>
    <path d="M64 62Q34 50 6 66Q30 88 66 76z" color="#4cb648"/>
    <path d="M20 61Q18 68 22 73M32 59Q29 68 34 78M44 58Q41 68 46 79" brush="0.8" edge="false"/>
    <path d="M66 42L61 70" brush="13 15" color="#a6e04a"/>
    <path d="M53 66L69 69" brush="5" color="#37324a"/>
    <path d="M61 68L56 80M61 68L68 80" brush="3" color="#37324a"/>
    <path d="M60 48L38 48 28 28M72 48L92 52 102 32" brush="6" color="#a6e04a"/>
    <path d="M24 28Q30 8 48 10L42 15 43 18 38 19 38 23 34 24 32 31zM98 30Q120 24 126 56L119 50 116 52 114 45 110 46 108 39 101 37z" color="#4cb648"/>
    <head kind="mantis" x="70" y="27" size="42" turn="8" eyes="fierce" mouth="grin" skin="#a6e04a" band="#e23b3b" gaze="3"/>
    <path d="M110 14Q126 18 130 30" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="flying-wok">
    <path d="M66 74H94M72 84H104M76 30Q84 20 94 16" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M100 46Q96 26 106 26T112 10M112 46Q122 36 116 28T128 14M124 50Q136 44 134 34" brush="2.6" color="#fff0a0"/>
    <emoji name="broccoli" x="142" y="22" size="16" turn="20"/>
    <emoji name="fried-shrimp" x="94" y="10" size="16"/>
    <emoji name="carrot" x="120" y="4" size="15"/>
    <path d="M98 48L82 44" brush="6" color="#6b4026"/>
    <path d="M94 46L150 58Q140 84 116 78Q94 72 94 46z" color="#37324a"/>
    <oval x="122" y="52" width="58" height="14" turn="12" color="#7d889e"/>
    <oval x="122" y="52" width="44" height="8" turn="12" color="#ffc860"/>
    <path d="M101 60Q106 72 118 73" brush=".5 2.4 .5" color="#ffffff" alpha="0.4" edge="false"/>
    <fighter spine="40 50 34 72" kind="human" turn="6" eyes="keen" mouth="laugh" skin="#cf9566" hair="bob" hair-color="#7a3f1d" cloth="#fff8ea" trim="#e23b3b" trousers="#37324a" belt="#e23b3b" wears="chef-hat" girth="1.25">
      <arm at="16 56 10 44" end="fist"/>
      <arm at="58 62 68 58" end="open"/>
      <leg at="20 82 10 92" end="stand"/>
      <leg at="52 82 54 93" end="stand"/>
    </fighter>
  </creature>
</figures>
