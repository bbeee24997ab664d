<!-- Bad luck, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="noodle-arms">
    <path d="M64 48C44 30 40 70 26 56S34 20 16 24S14 60 8 74M86 48C104 28 108 60 120 44S146 30 138 52S112 70 126 82" brush="7" color="#ffe08a"/>
    <path d="M64 48C44 30 40 70 26 56S34 20 16 24S14 60 8 74M86 48C104 28 108 60 120 44S146 30 138 52S112 70 126 82" brush="1" color="#e0a860" edge="false"/>
    <part name="hand-open" color="#eebb8f" x="7" y="81" size="17" turn="100"/>
    <part name="hand-open" color="#eebb8f" x="132" y="88" size="17" turn="50"/>
    <fighter spine="75 44 75 68" kind="human" turn="10" eyes="worried" mouth="wobble" skin="#eebb8f" hair="short" hair-color="#2c1b18" cloth="#1fb5ad" trim="#fff8ea" belt="#ff8a1e" gaze="0" wears="sweat" head-size="1.1">
      <leg at="68 82 58 93" end="stand"/>
      <leg at="82 82 92 93" end="stand"/>
    </fighter>
  </creature>
  <creature id="paper-armour">
    <part name="puff" color="#b9c4d6" x="126" y="12" size="40"/>
    <part name="drop" color="#8fdcff" x="114" y="34" size="9"/>
    <part name="drop" color="#8fdcff" x="128" y="40" size="9"/>
    <part name="drop" color="#8fdcff" x="141" y="32" size="9"/>
    <fighter spine="62 50 62 74" kind="human" turn="-4" eyes="worried" mouth="grit" skin="#a86f48" hair="bob" hair-color="#2c1b18" cloth="#e23b3b" trim="#fff8ea" belt="#37324a" gaze="4">
      <arm at="38 60 30 52" end="fist"/>
      <arm at="86 62 98 62" end="fist"/>
      <leg at="50 85 46 96" end="stand"/>
      <leg at="74 85 78 96" end="stand"/>
      <path d="M46 54H78L80 80 74 76 69 83 63 77 57 83 51 77 44 81zM50 50L34 58 48 62zM74 50L90 58 76 62z" color="#ffffff"/>
      <path d="M48 61H76V62H48zM48 66H77V67H48zM48 71H77V72H48z" color="#2f7fe0" alpha="0.6" edge="false"/>
      <path d="M34 24L60-6 88 20z" color="#ffffff"/>
      <path d="M30 22L92 17 84 27 40 31z" color="#eeeaf2"/>
      <path d="M60-6L61 19" brush="0.8" edge="false"/>
      <path d="M27 45L22 28 8 26" brush="7 5" color="#ffffff"/>
      <path d="M20 47L34 42" brush="3" color="#e0a860"/>
    </fighter>
    <path d="M94 50H128V66L118 64 122 72 114 74 118 84Q110 92 108 92Q92 80 94 50z" color="#ffffff"/>
    <path d="M124 74L134 70 130 88 124 86z" color="#eeeaf2"/>
    <path d="M100 51H101V82H100z" color="#e23b3b" alpha="0.7" edge="false"/>
    <path d="M96 57H126V58H96zM96 63H116V64H96zM97 69H116V70H97zM99 75H112V76H99z" color="#2f7fe0" alpha="0.6" edge="false"/>
    <emoji name="scissors" x="14" y="78" size="24" turn="-60"/>
  </creature>
  <creature id="angry-ancestor">
    <emoji name="zap" x="14" y="22" size="28" turn="-10" flip="true"/>
    <emoji name="zap" x="140" y="70" size="26"/>
    <path d="M74 60Q76 92 50 88Q30 80 14 92" brush="32 22 10 1" color="#b8f0ec"/>
    <path d="M0 100Q-6 88 4 82H20Q30 88 24 100z" color="#2f7fe0"/>
    <path d="M2 82H22" brush="3.5" color="#ffd23f"/>
    <fighter spine="74 46 74 70" kind="human" turn="6" eyes="fierce" mouth="shout" skin="#dcfaf6" hair="topknot" hair-color="#ffffff" beard="full" cloth="#8fdde0" trim="#ffffff" belt="#2f7fe0" head-size="1.25" girth="1.2">
      <arm at="44 58 58 68" end="fist"/>
      <arm at="104 58 114 42" end="point" size="1.4"/>
    </fighter>
    <path d="M104 6Q110 12 116 6M104 20Q110 14 116 20M102 8Q107 13 102 18M118 8Q113 13 118 18" brush="2.6" color="#e23b3b"/>
    <path d="M128 24Q134 30 132 40M134 20Q142 30 138 42" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
</figures>
