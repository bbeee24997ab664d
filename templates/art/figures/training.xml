<!-- Ways to learn, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="waterfall-training">
    <path d="M10 92L16 50 26 40 24 14 44 2H106L126 12 124 38 136 52 140 92z" color="#7d889e"/>
    <path d="M16 50L26 40 34 52 30 70 14 66zM124 38L136 52 138 68 120 64 116 48zM27 22L40 18 39 36 27 38z" color="#b9c4d6"/>
    <path d="M20 16Q24-2 48 0V12Q34 10 20 16zM130 16Q126-2 102 0V12Q116 10 130 16z" color="#4cb648"/>
    <path d="M46 0Q75-5 104 0L110 92H40z" color="#5cc8f5"/>
    <path d="M52 4L49 60M62 2V24M88 2V24M98 4L101 60" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <oval x="75" y="92" width="146" height="16" color="#5cc8f5"/>
    <path d="M75 8L82 16 94 8 94 20 108 18 100 34H50L42 18 56 20 56 8 68 16z" color="#ffffff"/>
    <fighter spine="75 52 75 78" kind="human" eyes="squeezed" mouth="grit" skin="#cf9566" hair="topknot" hair-color="#2c1b18" cloth="#e23b3b" trim="#fff8ea" belt="#37324a" gaze="0">
      <arm at="46 70 68 70" end="none" front="true"/>
      <arm at="104 70 82 70" end="none" front="true"/>
      <leg at="48 84 70 88" end="point"/>
      <leg at="102 84 80 88" end="point"/>
    </fighter>
    <part name="praying-hands" color="#cf9566" x="75" y="65" size="20"/>
    <part name="puff" color="#ffffff" x="30" y="88" size="30"/>
    <part name="puff" color="#ffffff" x="120" y="88" size="30"/>
    <part name="drop" color="#8fdcff" x="38" y="34" size="10" turn="-100"/>
    <part name="drop" color="#8fdcff" x="112" y="34" size="10" turn="100"/>
    <emoji name="tropical-fish" x="138" y="72" size="20" turn="30"/>
  </creature>
  <creature id="ancient-scroll">
    <path d="M20 18Q48 10 75 18T130 18V82Q102 90 75 82T20 82z" color="#fbe8b8"/>
    <oval x="112" y="30" width="12" height="12" color="#e23b3b"/>
    <fighter spine="66 46 62 62" kind="human" turn="-8" eyes="keen" mouth="shout" skin="#f8d5b8" hair="ponytail" hair-color="#2c1b18" cloth="#e23b3b" trim="#37324a" belt="#37324a" size=".62">
      <arm at="48 52 42 44" end="fist"/>
      <arm at="78 50 84 44" end="fist"/>
      <leg at="56 70 54 77" end="stand"/>
      <leg at="80 62 98 56" end="kick"/>
    </fighter>
    <path d="M32 26V40M37 26V34M108 66H122M104 71H122M112 76H122" brush="0.8" edge="false"/>
    <path d="M18 4V96M132 4V96" brush="5" color="#6b4026"/>
    <path d="M18 18V82M132 18V82" brush="13" color="#f3cf8a"/>
    <oval x="18" y="4" width="9" height="9" color="#ffd23f"/>
    <oval x="132" y="4" width="9" height="9" color="#ffd23f"/>
    <oval x="18" y="96" width="9" height="9" color="#ffd23f"/>
    <oval x="132" y="96" width="9" height="9" color="#ffd23f"/>
    <part name="sparkle" color="#ffffff" x="50" y="4" size="16"/>
    <part name="sparkle" color="#ffd23f" x="100" y="96" size="15"/>
    <part name="sparkle" color="#ffffff" x="104" y="6" size="10"/>
  </creature>
  <creature id="wise-master">
    <path d="M34 96L32 30Q32 14 22 18Q16 24 24 28" brush="3.5 4 5" color="#a8683a"/>
    <fighter spine="75 46 75 76" kind="human" turn="-4" eyes="happy" mouth="smile" skin="#85553a" hair="tufts" hair-color="#eeeaf2" beard="long" wears="bushy-brows" cloth="#1fb5ad" trim="#ffd23f" belt="#ffd23f" gaze="0" head-size="1.15" girth="1.3">
      <arm at="50 64 38 58" end="fist"/>
      <arm at="102 62 110 48" end="point" size="1.15"/>
      <leg at="44 86 70 90" end="point"/>
      <leg at="106 86 80 90" end="point"/>
    </fighter>
    <part name="sparkle" color="#ffd23f" x="120" y="20" size="20"/>
    <emoji name="teapot" x="132" y="86" size="26"/>
    <emoji name="bird" x="22" y="8" size="15" flip="true"/>
  </creature>
</figures>
