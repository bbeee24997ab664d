<!-- Power-ups, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="attack-power">
    <path d="M30 96Q6 76 14 46L24 56Q18 28 36 10L42 28Q52 6 76-6Q98 8 108 28L114 10Q132 28 126 56L136 46Q144 76 120 96z" color="#e23b3b"/>
    <path d="M42 95Q24 80 28 62L38 68Q34 44 44 32L52 44Q58 20 76 10Q92 22 98 44L106 32Q116 44 112 68L122 62Q126 80 108 95z" color="#ffd23f" edge="false"/>
    <fighter spine="75 48 75 72" kind="human" eyes="fierce" mouth="shout" skin="#a86f48" hair="braids" hair-color="#2c1b18" cloth="#2f7fe0" trim="#fff8ea" belt="#37324a" band="#e23b3b" gaze="0" girth="1.15">
      <arm at="42 60 34 42" end="fist" size="1.7"/>
      <arm at="108 60 116 42" end="fist" size="1.7"/>
      <leg at="54 80 46 93" end="stand"/>
      <leg at="96 80 104 93" end="stand"/>
    </fighter>
  </creature>
  <creature id="counter-attack-power">
    <path d="M146 86H112Q88 84 88 62" brush="3 9" color="#ffd23f"/>
    <path d="M88 56Q90 24 124 22" brush="6 11" color="#e23b3b"/>
    <path d="M120 6L148 22 120 38z" color="#e23b3b"/>
    <part name="burst" color="#ffd23f" x="90" y="58" size="44"/>
    <fighter spine="44 44 40 68" kind="human" turn="-6" eyes="sly" mouth="grin" skin="#eebb8f" hair="short" hair-color="#eeeaf2" beard="full" cloth="#2a7d3c" trim="#fff8ea" belt="#37324a" girth="1.2">
      <arm at="18 54 26 64" end="fist"/>
      <arm at="70 64 76 48" end="chop" size="1.4" front="true"/>
      <leg at="22 80 12 92" end="stand"/>
      <leg at="60 76 62 92" end="stand"/>
    </fighter>
    <emoji name="boxing-glove" x="120" y="58" size="30" turn="-90"/>
    <path d="M134 48H150M136 58H152M134 68H150" brush="0.4 2.4 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="reincarnation">
    <path d="M24 88Q-6 52 20 16" brush="1 8" color="#1fb5ad"/>
    <path d="M8 10L32 2 28 26z" color="#1fb5ad"/>
    <path d="M126 8Q156 46 132 80" brush="1 8" color="#1fb5ad"/>
    <path d="M144 86L120 94 124 70z" color="#1fb5ad"/>
    <path d="M72 48Q52 2 30 24Q26 46 56 52Q36 58 44 70Q62 78 72 56zM78 48Q98 2 120 24Q124 46 94 52Q114 58 106 70Q88 78 78 56z" color="#8fdcff"/>
    <fighter spine="75 44 75 66" kind="human" eyes="happy" mouth="laugh" skin="#cf9566" hair="curls" hair-color="#2c1b18" cloth="#fff8ea" trim="#ffd23f" belt="#ffd23f" gaze="0" size=".9">
      <arm at="56 46 46 36" end="open"/>
      <arm at="94 46 104 36" end="open"/>
    </fighter>
    <path d="M75 96Q44 102 32 80Q52 72 75 96zM75 96Q106 102 118 80Q98 72 75 96z" color="#ff8fb8"/>
    <path d="M75 96Q48 90 50 66Q72 70 75 96zM75 96Q102 90 100 66Q78 70 75 96z" color="#ffb8d4"/>
    <path d="M75 97Q56 82 75 66Q94 82 75 97z" color="#ffe0ec"/>
  </creature>
  <creature id="invisibility">
    <path d="M56 22L55 28M56 34L59 39M63 44L68 46M84 46L89 43M93 39L95 34M96 28L95 22M62 7L67 4M73 3H79M85 4L90 7M38 44L37 40M35 37L31 36M28 37L26 41M26 45L29 49M112 44L113 40M115 37L119 36M122 37L124 41M124 45L121 49" brush="1.3" edge="false"/>
    <oval x="76" y="25" width="40" height="43" color="#ffffff" alpha="0.45" edge="false"/>
    <head x="76" y="26" size="44" eyes="wink" mouth="grin" band="#e23b3b"/>
    <fighter spine="75 50 75 73" skin="#37324a" paws="#fff8ea" cloth="#2f7fe0" trim="#fff8ea" belt="#ffd23f">
      <arm at="50 60 36 48" end="none"/>
      <arm at="100 60 114 48" end="none"/>
      <leg at="58 82 50 94" end="stand"/>
      <leg at="92 82 100 94" end="stand"/>
    </fighter>
    <part name="sparkle" color="#ffffff" x="14" y="22" size="18"/>
    <part name="sparkle" color="#ffd23f" x="134" y="18" size="16"/>
    <part name="sparkle" color="#ffffff" x="132" y="76" size="20"/>
    <part name="sparkle" color="#ffd23f" x="20" y="74" size="14"/>
  </creature>
  <creature id="x-ray-vision">
    <path d="M46 30L104 10V90z" color="#5ff2d0" alpha="0.6" edge="false"/>
    <path d="M94 10H146V92H94z" color="#ffd23f"/>
    <path d="M98 14H142V88H98z" color="#1c4a6e"/>
    <path d="M120 44V68M109 51Q120 56 131 51M110 57Q120 62 130 57M112 63Q120 67 128 63M116 70L110 84M124 70L130 84M108 48L103 36M132 48L137 36" brush="3" color="#ffffff"/>
    <emoji name="skull" x="120" y="30" size="26"/>
    <fighter spine="36 50 30 73" kind="human" turn="8" mouth="laugh" skin="#85553a" hair="ponytail" hair-color="#2c1b18" cloth="#e23b3b" trim="#fff8ea" belt="#37324a" wears="goggles" head-size="1.25">
      <arm at="10 58 18 68" end="fist"/>
      <arm at="58 64 72 62" end="point"/>
      <leg at="16 84 10 95" end="stand"/>
      <leg at="46 82 48 95" end="stand"/>
    </fighter>
  </creature>
  <creature id="health-pack">
    <path d="M56 28Q56 8 75 8T94 28" brush="6" color="#37324a"/>
    <path d="M30 60L14 52 10 40M120 60L136 52 140 40M56 84L52 96M94 84L98 96" brush="6" color="#ffffff"/>
    <part name="hand-open" color="#ffffff" x="9" y="36" size="18" turn="-100"/>
    <part name="hand-open" color="#ffffff" x="141" y="36" size="18" turn="100" flip="true"/>
    <oval x="48" y="98" width="20" height="9" color="#e23b3b"/>
    <oval x="102" y="98" width="20" height="9" color="#e23b3b"/>
    <path d="M36 24H114Q124 24 124 34V78Q124 88 114 88H36Q26 88 26 78V34Q26 24 36 24z" color="#fff8ea"/>
    <path d="M36 24H114Q124 24 124 34V48H26V34Q26 24 36 24z" color="#4cb648"/>
    <path d="M71 26H79V32H85V40H79V46H71V40H65V32H71z" color="#ffffff"/>
    <path d="M38 43H47V54H38zM103 43H112V54H103z" color="#ffd23f"/>
    <head x="75" y="62" size="50" eyes="open" mouth="laugh"/>
    <part name="heart" color="#e23b3b" x="14" y="14" size="18" turn="-15"/>
    <part name="heart" color="#e23b3b" x="136" y="14" size="18" turn="15"/>
  </creature>
  <creature id="magic-medicine">
    <path d="M106 70L142 88" brush="4" color="#b9c4d6"/>
    <oval x="106" y="66" width="26" height="13" turn="20" color="#b9c4d6"/>
    <oval x="106" y="64" width="18" height="7" turn="20" color="#8d4fc9"/>
    <path d="M50 16H70V32Q94 40 94 66Q92 98 60 98T26 66Q26 40 50 32z" color="#d8f3ff"/>
    <path d="M31 56Q46 48 60 55T89 54Q96 92 60 93Q26 92 31 56z" color="#ff5fa8"/>
    <path d="M48 17H72" brush="6" color="#d8f3ff"/>
    <head x="60" y="68" size="46" eyes="wink" mouth="laugh"/>
    <oval x="38" y="48" width="5" height="11" turn="40" color="#ffffff" alpha="0.8" edge="false"/>
    <path d="M76 0L90 6 84 16 74 11z" color="#e0a860"/>
    <oval x="58" y="7" width="9" height="9" color="#ff8fb8"/>
    <oval x="47" y="1" width="7" height="7" color="#ff8fb8"/>
    <oval x="38" y="10" width="6" height="6" color="#8fdcff"/>
    <part name="star" color="#a6e04a" x="22" y="10" size="14" turn="-10"/>
    <part name="heart" color="#ff8fb8" x="14" y="36" size="18" turn="-15"/>
    <part name="star" color="#ffd23f" x="110" y="22" size="20" turn="15"/>
    <part name="heart" color="#e23b3b" x="130" y="44" size="17" turn="15"/>
    <part name="sparkle" color="#ffffff" x="10" y="72" size="18"/>
    <part name="sparkle" color="#8fdcff" x="136" y="12" size="13"/>
    <oval x="100" y="42" width="7" height="7" color="#8fdcff"/>
  </creature>
</figures>
