<!-- Tricks and charms, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="banana-peel">
    <path d="M64 88Q72 90 80 86M16 70Q26 84 48 84" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <fighter spine="44 38 66 48" kind="human" turn="-42" eyes="shock" mouth="shout" skin="#f8d5b8" hair="spiky" hair-color="#d2601c" cloth="#8d4fc9" trim="#fff8ea" belt="#ffd23f">
      <arm at="30 58 14 58" end="open"/>
      <arm at="58 18 72 8" end="open"/>
      <leg at="82 32 100 20" end="kick" size="1.2"/>
      <leg at="88 50 108 40" end="kick" size="1.2"/>
    </fighter>
    <path d="M104 80Q84 72 76 80Q90 92 110 88zM124 78Q138 68 148 76Q138 88 120 88z" color="#f0b81e"/>
    <path d="M104 62Q114 50 124 62Q126 88 150 94Q134 104 122 92Q114 110 106 92Q92 104 76 96Q102 88 104 62z" color="#ffd23f"/>
    <path d="M114 57L117 52" brush="4.5" color="#6b4026"/>
    <head x="114" y="74" size="25" eyes="wink" mouth="laugh"/>
    <part name="star" color="#ffd23f" x="130" y="18" size="15" turn="15"/>
    <part name="star" color="#ffd23f" x="140" y="42" size="12"/>
  </creature>
  <creature id="pressure-point">
    <fighter spine="112 42 114 70" kind="bull" turn="12" eyes="shock" mouth="wobble" skin="#9a6a4a" cloth="#ff8a1e" trim="#37324a" belt="#37324a" girth="1.7" size="1.1" flip="true">
      <arm at="82 40 78 24" end="open"/>
      <arm at="140 48 142 32" end="open"/>
      <leg at="98 82 96 94" end="stand"/>
      <leg at="132 78 134 90" end="stand"/>
    </fighter>
    <part name="burst" color="#ffd23f" x="94" y="62" size="26"/>
    <oval x="94" y="62" width="6" height="6" color="#e23b3b"/>
    <fighter spine="32 56 28 76" kind="human" turn="6" eyes="sly" mouth="smirk" skin="#eebb8f" hair="bob" hair-color="#2c1b18" band="#ff8fb8" cloth="#fff8ea" trim="#ff8fb8" belt="#37324a" size=".88">
      <arm at="12 64 18 72" end="fist"/>
      <arm at="54 64 72 63" end="point" size="1.25"/>
      <leg at="16 86 8 95" end="stand"/>
      <leg at="44 84 46 95" end="stand"/>
    </fighter>
  </creature>
  <creature id="smoke-bomb">
    <part name="puff" color="#b9a8d8" x="104" y="60" size="76"/>
    <head kind="human" x="106" y="28" size="42" turn="10" eyes="wink" skin="#a86f48" hair="mask" hair-color="#8d4fc9" band="#ffd23f"/>
    <part name="puff" color="#eeeaf2" x="122" y="68" size="54"/>
    <part name="puff" color="#d8ccee" x="88" y="74" size="58"/>
    <part name="puff" color="#eeeaf2" x="140" y="34" size="18"/>
    <part name="puff" color="#eeeaf2" x="66" y="16" size="20"/>
    <path d="M30 40Q26 26 16 24" brush="2.4" color="#e0a860"/>
    <part name="burst" color="#ff8a1e" x="14" y="20" size="22"/>
    <path d="M24 38L37 36 39 46 26 48z" color="#7d889e"/>
    <oval x="36" y="68" width="52" height="52" color="#6c6690"/>
    <oval x="20" y="56" width="6" height="11" turn="40" color="#ffffff" alpha="0.5" edge="false"/>
    <head x="38" y="66" size="44" turn="-6" eyes="keen" mouth="grin"/>
  </creature>
  <creature id="eagle-eye">
    <path d="M56 80Q14 84 0 44L14 52Q4 36 8 22L20 40Q18 24 26 14Q32 46 56 52zM94 80Q136 84 150 44L136 52Q146 36 142 22L130 40Q132 24 124 14Q118 46 94 52z" color="#6b4026"/>
    <path d="M52 56H98Q108 94 75 96Q42 94 52 56z" color="#a8683a"/>
    <path d="M64 92L58 99M64 92V100M64 92L70 99M86 92L80 99M86 92V100M86 92L92 99" brush="4" color="#ffd23f"/>
    <path d="M75 0Q110 0 112 38L114 66 102 61 98 78 86 70 75 84 64 70 52 78 48 61 36 66 38 38Q40 0 75 0z" color="#ffffff"/>
    <path d="M46 12Q75 2 104 12L109 21Q75 11 41 21z" color="#e23b3b"/>
    <head x="75" y="36" size="72" eyes="fierce"/>
    <path d="M104 48L124 70" brush="6" color="#a8683a"/>
    <oval x="92" y="35" width="36" height="36" color="#ffd23f"/>
    <oval x="92" y="35" width="29" height="29" color="#ffffff"/>
    <oval x="91" y="36" width="20" height="20" color="#ff8a1e"/>
    <oval x="91" y="36" width="11" height="11"/>
    <oval x="87" y="32" width="5" height="5" color="#ffffff" edge="false"/>
    <path d="M73 44Q88 48 86 58Q82 68 73 76Q64 68 60 58Q58 46 73 44z" color="#ffd23f"/>
    <path d="M63 59Q69 60 73 68Q78 60 83 59" brush="0.8" edge="false"/>
    <part name="sparkle" color="#ffffff" x="108" y="18" size="18"/>
  </creature>
  <creature id="blindfold">
    <part name="burst" color="#ffd23f" x="122" y="40" size="28"/>
    <emoji name="apple" x="134" y="26" size="20" turn="30"/>
    <part name="leaf" color="#a6e04a" x="16" y="78" size="15" turn="20"/>
    <path d="M22 12Q14 22 20 36M12 8Q2 22 10 40" brush="1 3 1" color="#ffd23f"/>
    <fighter spine="66 48 62 72" kind="human" mouth="smirk" skin="#a86f48" hair="curls" hair-color="#7a3f1d" cloth="#fff8ea" trim="#2f7fe0" belt="#2f7fe0" wears="blindfold" head-size="1.25">
      <arm at="40 62 30 54" end="chop"/>
      <arm at="92 56 106 46" end="open" size="1.25"/>
      <leg at="42 82 32 94" end="stand"/>
      <leg at="84 78 88 94" end="stand"/>
    </fighter>
  </creature>
  <creature id="jade-amulet">
    <path d="M75 20Q40 24 16 12Q6 2 18 0M75 20Q110 24 134 12Q144 2 132 0" brush="3.4" color="#e23b3b"/>
    <oval x="52" y="20" width="8" height="8" color="#ffd23f"/>
    <oval x="98" y="20" width="8" height="8" color="#ffd23f"/>
    <oval x="39" y="18" width="10" height="10" color="#4cb648"/>
    <oval x="111" y="18" width="10" height="10" color="#4cb648"/>
    <path d="M22 40H28L33 66H17zM122 40H128L133 66H117z" color="#e23b3b"/>
    <path d="M25 16V38M125 16V38" brush="2" color="#e23b3b"/>
    <oval x="25" y="39" width="9" height="9" color="#ffd23f"/>
    <oval x="125" y="39" width="9" height="9" color="#ffd23f"/>
    <path d="M23 48L22 65M27 48L28 65M123 48L122 65M127 48L128 65" brush="0.8" edge="false"/>
    <oval x="75" y="60" width="80" height="80" color="#ffd23f"/>
    <oval x="75" y="60" width="70" height="70" color="#2fb67c"/>
    <oval x="75" y="60" width="58" height="58" color="#b4f5d2"/>
    <emoji name="dragon" x="75" y="60" size="46" color="#2fb67c" eyes="1"/>
    <oval x="75" y="20" width="13" height="12" color="#ffd23f"/>
    <part name="sparkle" color="#ffffff" x="50" y="38" size="18"/>
    <part name="sparkle" color="#ffffff" x="126" y="86" size="20"/>
    <part name="sparkle" color="#ffd23f" x="24" y="86" size="18"/>
  </creature>
  <creature id="lucky-cat">
    <part name="coin" x="20" y="84" size="24"/>
    <part name="coin" x="130" y="84" size="24"/>
    <part name="coin" x="14" y="52" size="17" turn="20"/>
    <part name="coin" x="136" y="52" size="17" turn="-20"/>
    <part name="coin" x="26" y="22" size="13"/>
    <oval x="75" y="76" width="60" height="48" color="#ffffff"/>
    <path d="M98 66Q116 58 114 30" brush="16" color="#ffffff"/>
    <oval x="114" y="31" width="7" height="6" color="#ff8fb8"/>
    <oval x="110" y="26" width="3" height="3" color="#ff8fb8" edge="false"/>
    <oval x="114" y="25" width="3" height="3" color="#ff8fb8" edge="false"/>
    <oval x="118" y="26" width="3" height="3" color="#ff8fb8" edge="false"/>
    <oval x="54" y="96" width="22" height="12" color="#ffffff"/>
    <oval x="96" y="96" width="22" height="12" color="#ffffff"/>
    <path d="M54 56Q75 68 96 56" brush="6" color="#e23b3b"/>
    <head kind="cat" x="73" y="34" size="58" turn="-4" eyes="happy" mouth="laugh" skin="#ffffff"/>
    <path d="M78 9Q92 10 97 22Q82 26 78 9z" color="#ff8a1e" edge="false"/>
    <oval x="75" y="66" width="10" height="10" color="#ffd23f"/>
    <oval x="68" y="84" width="22" height="28" turn="-12" color="#ffd23f"/>
    <part name="star" color="#ff8a1e" x="68" y="84" size="13"/>
    <path d="M48 68Q46 80 56 80" brush="13" color="#ffffff"/>
    <path d="M128 18Q134 26 130 38" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="paper-fan">
    <path d="M98 78L48 46Q66 10 100 12Q138 14 152 52z" color="#fff8ea"/>
    <path d="M48 46Q66 10 100 12Q138 14 152 52L143 56Q130 24 100 22Q72 20 57 52z" color="#e23b3b"/>
    <path d="M98 78L63 27 80 15zM98 78L100 12 122 17zM98 78L140 32 152 52z" color="#ff8fb8" alpha="0.45" edge="false"/>
    <path d="M98 78L63 27M98 78L80 15M98 78L100 12M98 78L122 17M98 78L140 32" brush="0.8" edge="false"/>
    <emoji name="cherry-blossom" x="100" y="36" size="16"/>
    <emoji name="cherry-blossom" x="124" y="44" size="12"/>
    <emoji name="cherry-blossom" x="78" y="42" size="12"/>
    <path d="M98 80L80 66Q98 50 118 68z" color="#a8683a"/>
    <path d="M102 81L48 46M94 80L152 52" brush="3" color="#6b4026"/>
    <fighter spine="32 50 32 74" kind="human" turn="8" eyes="wink" mouth="smile" skin="#f8d5b8" hair="ponytail" hair-color="#6a3fb0" cloth="#ffd23f" trim="#e23b3b" belt="#e23b3b">
      <arm at="10 58 6 46" end="chop"/>
      <arm at="64 68 90 78" end="fist" front="true"/>
      <leg at="18 84 10 95" end="stand"/>
      <leg at="46 86 46 96" end="stand"/>
    </fighter>
    <path d="M108 92Q140 98 146 80Q144 72 136 76" brush="1 3.5 1" color="#8fdcff"/>
  </creature>
</figures>
