<!-- Defences and feats of spirit, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="bamboo-guard">
    <part name="arrow" color="#e23b3b" x="132" y="22" size="30" turn="160"/>
    <part name="arrow" color="#e23b3b" x="134" y="74" size="30" turn="190"/>
    <fighter spine="44 46 42 70" kind="bear" turn="6" eyes="keen" mouth="grin" skin="#b9773f" cloth="#4cb648" trim="#ffd23f" belt="#37324a" girth="1.3" head-size="1.1">
      <arm at="56 68 78 70" end="fist" front="true"/>
      <arm at="68 56 82 52" end="fist"/>
      <leg at="32 90 14 90" end="point"/>
      <leg at="62 76 62 92" end="stand"/>
    </fighter>
    <part name="leaf" color="#4cb648" x="90" y="8" size="20" turn="50"/>
    <part name="leaf" color="#a6e04a" x="112" y="8" size="20" turn="-40"/>
    <part name="bamboo" color="#a6e04a" x="86" y="56" size="80"/>
    <part name="bamboo" color="#4cb648" x="95" y="54" size="88"/>
    <part name="bamboo" color="#a6e04a" x="104" y="54" size="90"/>
    <part name="bamboo" color="#4cb648" x="113" y="56" size="80"/>
    <path d="M81 36Q100 40 118 36M81 76Q100 80 118 76" brush="3.4" color="#e0a860"/>
    <part name="burst" color="#ffd23f" x="121" y="50" size="22"/>
    <part name="arrow" color="#e23b3b" x="136" y="47" size="30" turn="172"/>
  </creature>
  <creature id="turtle-shell">
    <part name="burst" color="#ffd23f" x="30" y="24" size="28"/>
    <part name="star" color="#ffd23f" x="10" y="44" size="12" turn="20"/>
    <part name="arrow" color="#e23b3b" x="14" y="10" size="28" turn="-150"/>
    <path d="M26 82L8 76" brush="7 1" color="#a6e04a"/>
    <path d="M42 80L36 92M92 80L98 92" brush="15" color="#a6e04a"/>
    <path d="M100 72Q114 72 120 60" brush="16" color="#a6e04a"/>
    <path d="M20 78Q22 22 68 22Q112 22 114 78z" color="#2a7d3c"/>
    <path d="M54 40H80L88 56 78 70H56L46 56zM56 35L52 27Q68 22 84 27L79 35zM42 53L30 48Q35 35 46 30L50 38zM92 53L105 48Q100 35 89 30L84 38zM42 59L51 71H25Q25 62 28 54zM92 59L83 71H109Q109 62 106 54z" color="#4cb648"/>
    <path d="M20 78Q68 86 114 78" brush="8" color="#ffd23f"/>
    <icon name="yin-yang" x="67" y="55" size="18" color="#fff8ea"/>
    <head kind="round" x="126" y="50" size="44" turn="8" eyes="wink" mouth="grin" skin="#a6e04a" band="#ffd23f" gaze="3"/>
  </creature>
  <creature id="horse-stance">
    <path d="M88 72Q120 56 128 70Q132 78 142 76" brush="5 12 1" color="#3b2418"/>
    <part name="puff" color="#fff8ea" x="24" y="94" size="22"/>
    <part name="puff" color="#fff8ea" x="126" y="94" size="22"/>
    <fighter spine="75 46 75 72" kind="horse" eyes="fierce" skin="#c07a3e" paws="#6b4026" cloth="#fff8ea" trim="#e23b3b" belt="#37324a" gaze="0" girth="1.25">
      <arm at="44 56 56 66" end="fist"/>
      <arm at="106 56 94 66" end="fist"/>
      <leg at="42 72 44 92" end="stand"/>
      <leg at="108 72 106 92" end="stand"/>
    </fighter>
  </creature>
  <creature id="stone-wall">
    <fighter spine="75 34 75 60" kind="human" eyes="keen" mouth="grin" skin="#a86f48" hair="scarf" hair-color="#1fb5ad" cloth="#ffd23f" trim="#1fb5ad" belt="#1fb5ad" gaze="0">
      <arm at="46 42 40 26" end="fist"/>
      <arm at="104 42 110 26" end="fist"/>
    </fighter>
    <path d="M8 52H142V100H8z" color="#7d889e"/>
    <path d="M6 48H36V64H6zM68 50H100V65H68zM120 66H144V82H120zM22 66H54V82H22zM38 84H70V100H38zM104 84H144V100H104z" color="#b9c4d6"/>
    <path d="M38 50H66V64H38zM102 48H144V64H102zM56 67H86V82H56zM6 84H36V100H6z" color="#d8d2c4"/>
    <path d="M6 66H20V82H6zM88 67H118V82H88zM72 84H102V100H72z" color="#9aa6bc"/>
    <path d="M14 49L18 55 15 59M112 49L116 54 113 58M44 66L40 72 44 76M82 100L86 94 83 90" brush="0.8" edge="false"/>
    <part name="leaf" color="#4cb648" x="12" y="44" size="14" turn="-50"/>
    <part name="leaf" color="#a6e04a" x="136" y="96" size="14" turn="-50"/>
    <part name="burst" color="#ffd23f" x="122" y="64" size="24"/>
    <part name="arrow" color="#e23b3b" x="138" y="60" size="30" turn="165"/>
    <part name="burst" color="#ffd23f" x="30" y="76" size="20"/>
    <part name="arrow" color="#e23b3b" x="12" y="72" size="30" turn="10"/>
  </creature>
  <creature id="deep-breath">
    <path d="M48 52Q4 58 6 34Q8 20 20 24Q26 30 18 34" brush="1 6 2" color="#8fdcff"/>
    <path d="M42 96H108" brush="14" color="#e23b3b"/>
    <fighter spine="75 48 75 76" kind="human" eyes="calm" mouth="oh" skin="#cf9566" hair="bob" hair-color="#5b3320" cloth="#ff8a1e" trim="#fff8ea" belt="#37324a" gaze="0" head-size="1.15" girth="1.2">
      <arm at="50 68 40 70" end="open" turn="20"/>
      <arm at="100 68 110 70" end="open" turn="20"/>
      <leg at="42 78 66 90" end="point"/>
      <leg at="108 78 84 90" end="point"/>
    </fighter>
    <path d="M80 43Q104 54 126 46Q146 38 138 24Q128 16 124 28" brush="1 7 2" color="#8fdcff"/>
    <path d="M82 41Q106 42 112 26Q114 12 104 14" brush="1 4 1.5" color="#ffffff"/>
    <emoji name="cherry-blossom" x="14" y="80" size="15"/>
    <emoji name="cherry-blossom" x="136" y="80" size="15"/>
  </creature>
  <creature id="battle-cry">
    <path d="M92 30Q104 48 92 68" brush="1 5 1" color="#ffd23f"/>
    <path d="M104 18Q124 48 104 80" brush="1 7 1" color="#ff8a1e"/>
    <path d="M118 4Q146 48 118 94" brush="1 8 1" color="#e23b3b"/>
    <part name="leaf" color="#a6e04a" x="142" y="20" size="13" turn="-30"/>
    <part name="leaf" color="#a6e04a" x="144" y="76" size="13" turn="30"/>
    <path d="M40 82Q16 92 8 76Q4 68 12 66" brush="3 1.5" color="#ff8fb8"/>
    <fighter spine="50 58 46 78" kind="mouse" turn="-6" eyes="squeezed" mouth="roar" skin="#c4bccf" paws="#ffc9d0" cloth="#e23b3b" trim="#fff8ea" belt="#37324a" head-size="1.45" size=".9">
      <arm at="26 68 18 56" end="fist"/>
      <arm at="72 72 82 66" end="fist"/>
      <leg at="32 86 26 96" end="stand"/>
      <leg at="62 86 64 96" end="stand"/>
    </fighter>
  </creature>
  <creature id="porcupine-pose">
    <path d="M96 70L140 88M98 63L146 67M98 56L144 46M95 50L134 26M89 45L118 9M82 42L98 0M75 41L75 -4M67 42L51 0M60 45L31 9M54 50L15 26M51 56L5 46M51 63L3 67M53 70L9 88" brush="5 6 .5" color="#fff8ea"/>
    <path d="M90 65L127 74M90 60L128 58M89 56L124 42M86 52L114 28M82 49L100 18M77 48L83 12M72 48L66 12M67 49L49 18M63 52L35 28M60 56L25 42M59 60L21 58M59 65L22 74" brush="8 7 .5" color="#6b4026"/>
    <oval x="75" y="58" width="66" height="56" color="#6b4026"/>
    <fighter spine="75 54 75 76" kind="porcupine" eyes="keen" mouth="smirk" skin="#f0c896" cloth="#1fb5ad" trim="#ffd23f" belt="#ffd23f" gaze="0" head-size="1.05">
      <arm at="52 66 42 54" end="chop"/>
      <arm at="98 66 108 54" end="chop"/>
      <leg at="72 88 72 98" end="stand"/>
      <leg at="98 80 86 88" end="point"/>
    </fighter>
  </creature>
  <creature id="temple-gong">
    <path d="M52 14V96M132 14V96" brush="7" color="#e23b3b"/>
    <path d="M38 2Q92 14 146 2L140 16H44z" color="#37324a"/>
    <path d="M80 16L84 28M104 16L100 28" brush="1.6" color="#e0a860"/>
    <oval x="92" y="56" width="62" height="62" color="#f0a81e"/>
    <oval x="92" y="56" width="50" height="50" color="#ffd23f"/>
    <head x="92" y="50" size="46" eyes="shock" mouth="oh"/>
    <path d="M140 36Q148 54 140 74M146 28Q158 54 146 82" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="burst" color="#ffffff" x="66" y="66" size="22"/>
    <fighter spine="22 56 18 76" kind="human" turn="6" eyes="happy" mouth="laugh" skin="#85553a" hair="buns" hair-color="#2c1b18" cloth="#fff8ea" trim="#ff8a1e" belt="#ff8a1e" size=".85">
      <arm at="4 64 2 54" end="fist"/>
      <arm at="36 70 44 72" end="fist" front="true"/>
      <leg at="8 86 4 95" end="stand"/>
      <leg at="30 86 30 95" end="stand"/>
      <path d="M36 76L62 67" brush="3" color="#a8683a"/>
      <oval x="62" y="67" width="12" height="13" color="#e23b3b"/>
    </fighter>
  </creature>
  <creature id="perfect-balance">
    <oval x="75" y="98" width="40" height="11" color="#7d889e"/>
    <oval x="74" y="90" width="27" height="9" color="#b9c4d6"/>
    <path d="M10 46L140 46" brush="2.6" color="#e0a860"/>
    <fighter spine="75 38 75 61" kind="elephant" eyes="calm" skin="#b4bedc" cloth="#e23b3b" trim="#fff8ea" belt="#ffd23f" gaze="0" size=".92" girth="1.4">
      <arm at="56 48 42 46" end="fist"/>
      <arm at="94 48 108 46" end="fist"/>
      <leg at="72 72 74 82" end="stand"/>
      <leg at="98 70 112 64" end="point"/>
      <emoji name="teapot" x="18" y="33" size="27" flip="true"/>
      <emoji name="tea" x="132" y="37" size="17"/>
      <emoji name="tangerine" x="132" y="23" size="13"/>
    </fighter>
    <part name="butterfly" color="#ff8fb8" x="122" y="6" size="13" turn="20"/>
  </creature>
</figures>
